package script

import (
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// call follows a simple command.
func (w *walker) call(paths []path, statement *syntax.Stmt, call *syntax.CallExpr, at place) []path {
	words := make([]string, len(call.Args))
	allLiteral := true
	for i, arg := range call.Args {
		if text, ok := literal(arg); ok && !w.script.HasPlaceholder(arg) {
			words[i] = text
		} else {
			allLiteral = false
		}
	}
	if len(words) == 0 {
		return eitherStatus(paths)
	}
	if body, defined := w.functions[words[0]]; defined {
		return w.function(paths, words[0], body, at)
	}
	switch words[0] {
	case "exit", "return", "break", "continue":
		return leave(paths, words)
	case "true", ":", "false":
		return withStatus(paths, words[0] != "false")
	case "set":
		return withStatus(setOptions(paths, words[1:]), true)
	case "exec": // it replaces the shell, or redirects all that follows
		w.lost = w.lost || len(words) > 1 || at.muted
		return withStatus(paths, true)
	case "trap":
		action := strings.Join(words, " ")
		w.lost = w.lost || strings.Contains(action, "echo") || strings.Contains(action, "printf")
		return withStatus(paths, true)
	case "echo", "printf":
		if !at.muted {
			paths = w.print(paths, statement, words, allLiteral)
		}
		return withStatus(paths, true)
	}
	habit := habitOf(words)
	if at.muted && !at.leaks || habit == silent {
		return eitherStatus(paths)
	}
	w.opaque = true
	if at.muted { // as in `make 2>&1 >log`, which leaves the errors on stdout
		return changed(eitherStatus(paths), func(p *path) { p.printUnknown(statement, false, true) })
	}
	succeeded, failed := withStatus(paths, true), withStatus(paths, false)
	return append(
		changed(succeeded, func(p *path) {
			p.printUnknown(statement, habit == printsOnSuccess || habit == printsAlways, habit != printsOnFailure)
		}),
		changed(failed, func(p *path) {
			p.printUnknown(statement, habit == printsOnFailure || habit == printsAlways, habit != printsOnSuccess)
		})...)
}

func (w *walker) function(paths []path, name string, body *syntax.Stmt, at place) []path {
	delete(w.functions, name) // a call of itself is then an unknown program
	defer func() { w.functions[name] = body }()
	return changed(w.statement(paths, body, at), func(p *path) {
		if p.flow == returned {
			p.flow = running
		}
	})
}

func leave(paths []path, words []string) []path {
	to := map[string]flow{"exit": exited, "return": returned, "break": broke, "continue": continued}[words[0]]
	switch {
	case to == broke || to == continued:
		paths = withStatus(paths, true)
	case len(words) > 1 && words[1] == "": // the status is computed
		paths = eitherStatus(paths)
	case len(words) > 1:
		paths = withStatus(paths, words[1] == "0")
	}
	return changed(paths, func(p *path) { p.flow = to })
}

func setOptions(paths []path, options []string) []path {
	for i, option := range options {
		named := option == "errexit" && i > 0
		if named {
			option = options[i-1]
		}
		if on := strings.HasPrefix(option, "-"); (on || strings.HasPrefix(option, "+")) && (named || strings.Contains(option, "e")) {
			paths = changed(paths, func(p *path) { p.errexit = on })
		}
	}
	return paths
}

func (w *walker) print(paths []path, statement *syntax.Stmt, words []string, allLiteral bool) []path {
	text, known := printed(words)
	if !known || !allLiteral {
		w.opaque = true
		return changed(paths, func(p *path) { p.printUnknown(statement, true, true) })
	}
	return changed(paths, func(p *path) {
		if !p.opaque {
			p.text += text
			w.printed = append(w.printed, trim(p.text))
		}
		switch value := trim(text); {
		case w.isMarker(value):
			p.marker = value
		case value != "" || p.marker == "" && text != "":
			p.blame(statement, true)
		}
	})
}

func (p *path) printUnknown(statement *syntax.Stmt, certain, possible bool) {
	if p.text, p.opaque = "", true; possible {
		p.blame(statement, certain)
	}
}

func (p *path) blame(culprit syntax.Node, certain bool) {
	if p.culprit == nil || certain && !p.certain {
		p.culprit, p.certain, p.before = culprit, certain, p.marker == ""
	}
}

// printed returns what an echo or printf of literal words writes.
func printed(words []string) (text string, known bool) {
	name, args := words[0], words[1:]
	if name == "echo" {
		ending := "\n"
		for ; len(args) > 0 && (args[0] == "-n" || args[0] == "-e"); args = args[1:] {
			if args[0] == "-n" {
				ending = ""
			}
		}
		text = strings.Join(args, " ")
		return text + ending, !strings.Contains(text, `\`) // shells differ on escapes
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return "", true
	}
	pieces := strings.Split(strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(args[0]), "%s")
	if len(pieces) != len(args) || strings.ContainsAny(strings.Join(pieces, ""), `%\`) {
		return "", false
	}
	for i, arg := range args[1:] {
		pieces[i] += arg
	}
	return strings.Join(pieces, ""), true
}

// literal returns the text of a word that needs no expansion.
func literal(word *syntax.Word) (text string, ok bool) {
	return joinLiterals(word.Parts, "*?[~\\")
}

func joinLiterals(parts []syntax.WordPart, special string) (string, bool) {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			if part.Value != "[" && strings.ContainsAny(part.Value, special) || strings.Contains(part.Value, `\"`) || strings.Contains(part.Value, `\$`) {
				return "", false
			}
			text.WriteString(part.Value)
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			inner, ok := joinLiterals(part.Parts, "")
			if !ok {
				return "", false
			}
			text.WriteString(inner)
		default:
			return "", false
		}
	}
	return text.String(), true
}

// habit says when a program writes to stdout.
type habit uint8

const (
	unknown habit = iota
	silent
	printsOnSuccess
	printsOnFailure
	printsAlways
)

// habitOf knows the programs that tools commonly run. A word that is not literal is empty.
func habitOf(words []string) habit {
	has := func(options ...string) bool {
		return slices.ContainsFunc(words[1:], func(word string) bool { return slices.Contains(options, word) })
	}
	hasLetter := func(letter string) bool {
		return slices.ContainsFunc(words[1:], func(word string) bool {
			return strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") && strings.Contains(word, letter)
		})
	}
	unless := func(quiet bool, otherwise habit) habit {
		if quiet {
			return silent
		}
		return otherwise
	}
	switch filepath.Base(words[0]) {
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
