package script

import (
	slashpath "path"
	"slices"
	"strings"
)

// habit says when a program writes to stdout.
type habit uint8

const (
	unknown habit = iota
	silent
	printsOnSuccess
	printsOnFailure
	printsAlways
)

// commandLine is the words of a simple command. One that is not known is empty.
type commandLine []string

// program returns the name by which a program is known. A project's own ./test is not the shell's.
func (words commandLine) program() string {
	folder, name := slashpath.Split(words[0])
	absoluteOrNested := slashpath.IsAbs(folder) || strings.Contains(slashpath.Clean(folder), "/")
	if strings.HasSuffix(folder, "bin/") && absoluteOrNested {
		return name
	}
	return words[0]
}

func (words commandLine) has(arguments ...string) bool {
	return slices.ContainsFunc(words[1:], func(word string) bool { return slices.Contains(arguments, word) })
}

// hasLetter reports whether one of some letters is among the short options.
func (words commandLine) hasLetter(letters string) bool {
	return slices.ContainsFunc(words[1:], func(word string) bool {
		return strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") && strings.ContainsAny(word, letters)
	})
}

// hasOnly reports whether it has no options but some.
func (words commandLine) hasOnly(options ...string) bool {
	return !slices.ContainsFunc(words[1:], func(word string) bool { return strings.HasPrefix(word, "-") && !slices.Contains(options, word) })
}

// subcommand returns the line from the word that follows git's or go's own options.
func (words commandLine) subcommand() commandLine {
	rest := words[1:]
	for len(rest) > 2 && (rest[0] == "-C" || rest[0] == "-c") {
		rest = rest[2:]
	}
	if len(rest) > 1 && rest[0] == "--no-pager" {
		rest = rest[1:]
	}
	if len(rest) == 0 {
		return commandLine{""}
	}
	return rest
}

// rarelyFails reports whether a program fails only on a broken machine.
func (words commandLine) rarelyFails() bool {
	return slices.Contains([]string{"mkdir", "touch", "sleep", "date", "pwd", "unset", "umask", "sync", "tee", "tr", "wc", "sort", "cut", "head", "tail"}, words.program()) ||
		words.program() == "rm" && words.hasLetter("f")
}

// printsMuch reports whether a program's output has no practical limit.
func (words commandLine) printsMuch() bool {
	switch words.program() {
	case "cat", "tee":
		return slices.ContainsFunc(words[1:], func(word string) bool { return strings.HasSuffix(word, "log") || strings.HasSuffix(word, ".out") })
	case "git":
		return words.has("diff", "show") && !words.has("--stat", "--name-only", "--name-status", "--shortstat")
	}
	return words.habit() == printsAlways
}

// habit knows the programs that tools commonly run. Proofs rest on silent, so a
// program is that only with arguments under which it never prints.
func (words commandLine) habit() habit {
	has, hasLetter := words.has, words.hasLetter
	unless := func(quiet bool, otherwise habit) habit {
		if quiet {
			return silent
		}
		return otherwise
	}
	switch words.program() {
	case "[", "test", "unset", "shift", "read", "wait", "sleep", "sync":
		return silent
	case "cd", "export", "local", "readonly", "kill", "umask":
		return unless(len(words) > 1 && !has("-", "-p", "-l", "-S"), unknown)
	case "mkdir", "rmdir", "rm", "cp", "mv", "ln", "touch", "chmod", "chown":
		return unless(!hasLetter("v") && !has("--verbose", "/dev/stdout"), printsOnSuccess)
	case "cat", "tee", "ls", "head", "tail", "wc", "date", "pwd", "sort", "uniq", "cut", "tr", "jq", "du", "df", "which", "env", "seq", "mktemp":
		return unless(words[0] == "sort" && hasLetter("o"), printsOnSuccess)
	case "grep", "egrep", "rg":
		return unless(hasLetter("q") || has("--quiet", "--silent"), printsOnSuccess)
	case "sed":
		return unless(hasLetter("i"), printsOnSuccess)
	case "curl":
		return unless((hasLetter("oO") || has("--output")) && !hasLetter("w") && !has("-", "-o-", "/dev/stdout", "--write-out"), printsOnSuccess)
	case "cmp", "diff":
		return unless(words[0] == "cmp" && hasLetter("s"), printsOnFailure)
	case "command":
		if has("-v", "-V") {
			return printsOnSuccess
		}
	case "find":
		if !has("-exec", "-execdir", "-delete") {
			return printsOnSuccess
		}
	case "pytest", "jest", "vitest", "rspec", "tox", "mvn", "gradle":
		return printsAlways
	case "make":
		if !hasLetter("s") {
			return printsAlways
		}
	case "npm", "pnpm", "yarn", "cargo", "dotnet", "swift", "python", "python3":
		if has("test", "pytest") || has("run", "install", "ci") && words[0] == "npm" && !has("-s", "--silent") {
			return printsAlways
		}
	case "go":
		return goHabit(words.subcommand())
	case "git":
		return gitHabit(words.subcommand())
	}
	return unknown
}

func goHabit(words commandLine) habit {
	switch name := words[0]; {
	case name == "test":
		return printsAlways
	case words.has("-json", "-diff"):
	case name == "build", name == "vet", name == "mod" && words.has("tidy", "download", "vendor", "init"): // they report on stderr
		return silent
	}
	return unknown
}

func gitHabit(words commandLine) habit {
	quiet := words.has("--quiet", "-q")
	switch name := words[0]; {
	case name == "add" && words.hasOnly("-A", "--all", "-u", "-f", "--"),
		name == "tag" && len(words) > 1 && words.hasOnly("-a", "-m", "-s"),
		(name == "push" || name == "fetch") && !words.has("--porcelain") && (quiet || !words.has("-u", "--set-upstream", "--all")),
		quiet && slices.Contains([]string{"diff", "checkout", "init", "reset"}, name),
		quiet && name == "stash" && !words.has("list", "show"):
		return silent
	case (name == "commit" || name == "merge") && quiet: // they still say that there is nothing to commit, or a conflict
		return printsOnFailure
	case name == "commit" || name == "merge":
		return printsAlways
	case slices.Contains([]string{"log", "show", "diff", "status", "rev-parse", "init"}, name) && !quiet:
		return printsOnSuccess
	}
	return unknown
}
