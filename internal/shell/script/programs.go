package script

import (
	"path/filepath"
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

func (words commandLine) program() string { return filepath.Base(words[0]) }

func (words commandLine) has(arguments ...string) bool {
	return slices.ContainsFunc(words[1:], func(word string) bool { return slices.Contains(arguments, word) })
}

func (words commandLine) hasLetter(letter string) bool {
	return slices.ContainsFunc(words[1:], func(word string) bool {
		return strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") && strings.Contains(word, letter)
	})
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

// habit knows the programs that tools commonly run.
func (words commandLine) habit() habit {
	has, hasLetter := words.has, words.hasLetter
	unless := func(quiet bool, otherwise habit) habit {
		if quiet {
			return silent
		}
		return otherwise
	}
	switch words.program() {
	case "[", "test", "cd", "export", "unset", "local", "readonly", "shift", "read", "wait", "kill", "sleep", "umask", "sync":
		return silent
	case "mkdir", "rmdir", "rm", "cp", "mv", "ln", "touch", "chmod", "chown":
		return unless(!hasLetter("v"), printsOnSuccess)
	case "cat", "tee", "ls", "head", "tail", "wc", "date", "pwd", "sort", "uniq", "cut", "tr", "jq", "du", "df", "which", "env", "seq", "mktemp":
		return unless(words[0] == "sort" && hasLetter("o"), printsOnSuccess)
	case "grep", "egrep", "rg":
		return unless(hasLetter("q") || has("--quiet", "--silent"), printsOnSuccess)
	case "sed":
		return unless(hasLetter("i"), printsOnSuccess)
	case "curl":
		return unless(hasLetter("o") || hasLetter("O") || has("--output"), printsOnSuccess)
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
		switch {
		case has("test"):
			return printsAlways
		case has("build", "vet", "mod"): // they report on stderr
			return silent
		}
	case "git":
		switch {
		case has("add", "tag", "push", "fetch") && len(words) > 2, has("--quiet", "-q") && has("diff", "commit", "checkout", "init", "merge", "reset", "stash"):
			return silent
		case has("commit", "merge"):
			return printsAlways
		case has("log", "show", "diff", "status", "rev-parse", "init") && !has("--quiet", "-q"):
			return printsOnSuccess
		}
	}
	return unknown
}
