package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// call follows a simple command.
func (w *walker) call(paths []path, statement *syntax.Stmt, call *syntax.CallExpr, at place) []path {
	paths = changed(paths, func(p *path) { p.last = statement })
	if len(call.Args) == 0 {
		return w.assign(paths, call)
	}
	words := w.wordsOf(call)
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
		w.lost = w.lost || strings.Contains(action, "echo") || strings.Contains(action, "printf") || strings.Contains(action, "exit") ||
			slices.ContainsFunc(words, func(word string) bool { return w.functions[word] != nil })
		return withStatus(paths, true)
	case "[", "test":
		return w.test(paths, call.Args, words)
	case "echo", "printf":
		if !at.muted {
			paths = changed(paths, func(p *path) { w.print(p, statement, call.Args) })
		}
		return withStatus(paths, true)
	}
	return w.program(paths, statement, words, at)
}

func (w *walker) wordsOf(call *syntax.CallExpr) commandLine {
	words := make(commandLine, len(call.Args))
	for i, arg := range call.Args {
		if text := w.expand(arg, ""); text.Known() {
			words[i] = string(text)
		}
	}
	return words
}

// program follows a call of anything but the shell's own commands.
func (w *walker) program(paths []path, statement *syntax.Stmt, words commandLine, at place) []path {
	succeeded, failed := withStatus(paths, true), withStatus(paths, false)
	if words.rarelyFails() && !at.tested {
		failed = nil
	}
	prints, gap := words.habit(), Unknown
	switch {
	case at.muted && !at.leaks || prints == silent:
		return append(succeeded, failed...)
	case at.muted: // as in `make 2>&1 >log`, which leaves the errors on stdout
		prints = unknown
	case words.printsMuch(), words[0] == "cat" && slices.ContainsFunc(words, func(word string) bool { return w.logs[word] }):
		gap = long
	}
	printing := func(usual, never habit) func(*path) {
		return func(p *path) {
			w.write(p, gap)
			if prints != never {
				p.blame(statement, prints == usual || prints == printsAlways)
			}
		}
	}
	return append(changed(succeeded, printing(printsOnSuccess, printsOnFailure)), changed(failed, printing(printsOnFailure, printsOnSuccess))...)
}

// assign follows name=value. Only a command substitution in it can fail.
func (w *walker) assign(paths []path, call *syntax.CallExpr) []path {
	for _, assignment := range call.Assigns {
		if assignment.Name != nil && w.tracked[assignment.Name.Value] {
			paths = changed(paths, func(p *path) {
				value := w.expand(assignment.Value, p.variables)
				if value == Unknown && w.capturesLog(assignment.Value) {
					value = long
				}
				p.variables = p.variables.with(assignment.Name.Value, value)
			})
		}
	}
	mayFail := false
	syntax.Walk(call, func(node syntax.Node) bool {
		substitution, ok := node.(*syntax.CmdSubst)
		if ok && len(substitution.Stmts) > 0 {
			mayFail = mayFail || !rarelyFails(substitution.Stmts[len(substitution.Stmts)-1])
		}
		return !ok
	})
	if mayFail {
		return eitherStatus(paths)
	}
	return withStatus(paths, true)
}

// rarelyFails reports whether a statement ends in a command that does, as in `grep x f || true`.
func rarelyFails(statement *syntax.Stmt) bool {
	switch command := statement.Cmd.(type) {
	case *syntax.BinaryCmd:
		return command.Op != syntax.AndStmt && rarelyFails(command.Y)
	case *syntax.CallExpr:
		return len(command.Args) > 0 && slices.Contains([]string{"true", ":", "echo", "printf", "date", "pwd", "mktemp"}, command.Args[0].Lit())
	}
	return false
}

// test follows `[ "$name" = word ]` and its negation. Any other test may go either way.
func (w *walker) test(paths []path, args []*syntax.Word, words commandLine) []path {
	comparison := words[0] == "test" && len(words) == 4 || words[0] == "[" && len(words) == 5
	if !comparison || words[2] != "=" && words[2] != "!=" || words[3] == "" {
		return eitherStatus(paths)
	}
	equal, unequal := w.narrow(paths, variableOf(args[1]), Text(words[3]))
	return append(withStatus(equal, words[2] == "="), withStatus(unequal, words[2] != "=")...)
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

// print follows an echo or a printf.
func (w *walker) print(p *path, statement *syntax.Stmt, args []*syntax.Word) {
	var words []Text
	uncounted := false // some argument may be no word, or several
	for _, arg := range args {
		word, splits := w.expand(arg, p.variables), isSplit(arg)
		if word != "" || !splits {
			words = append(words, word)
		}
		uncounted = uncounted || splits && !word.Known()
	}
	text := formatted(words[1:])
	switch {
	case words[0] == "echo":
		text = echoed(words[1:])
	case uncounted && (len(words) > 3 || strings.Count(string(words[1]), "%") > 1): // it is not known which goes where
		text = Unknown
	}
	w.write(p, text)
	switch value := text.TrimRight(); {
	case value.Known() && w.isMarker(string(value)):
		p.marker = string(value)
	case value != "" || p.marker == "" && text != "":
		p.blame(statement, true)
	}
}

func (w *walker) write(p *path, text Text) {
	const longestText = 4096
	p.text = p.text.Then(text)
	if len(p.text) > longestText {
		p.text = p.text.lastLine()
	}
	if len(w.printed) <= maxPaths {
		w.printed[p.text] = true
	}
}

func (p *path) blame(culprit syntax.Node, certain bool) {
	if p.culprit == nil || certain && !p.certain {
		p.culprit, p.certain, p.before = culprit, certain, p.marker == ""
	}
}

// echoed returns what echo writes.
func echoed(args []Text) (text Text) {
	ending := Text("\n")
	for ; len(args) > 0 && (args[0] == "-n" || args[0] == "-e"); args = args[1:] {
		if args[0] == "-n" {
			ending = ""
		}
	}
	for i, arg := range args {
		if i > 0 && !args[i-1].isGap() && !arg.isGap() { // an unknown word may be no word at all
			text += " "
		}
		if before, _, escaped := strings.Cut(string(arg), `\`); escaped { // shells differ on escapes
			return text.Then(Text(before)).Then(Unknown)
		}
		text = text.Then(arg)
	}
	return text + ending
}

// formatted returns what printf writes. It repeats the format while arguments are left.
func formatted(args []Text) (text Text) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return ""
	}
	format, args := string(args[0]), args[1:]
	for {
		once, rest := formatOnce(format, args)
		text = text.Then(once)
		if len(rest) == 0 || len(rest) == len(args) {
			return text
		}
		args = rest
	}
}

var formatEscapes = map[string]Text{`\n`: "\n", `\t`: "\t", `\r`: "\r", `\\`: `\`, "%%": "%"}

func formatOnce(format string, args []Text) (text Text, rest []Text) {
	for {
		at := strings.IndexAny(format, `%\`)
		if at < 0 {
			return text.Then(Text(format)), args
		}
		text, format = text.Then(Text(format[:at])), format[at:]
		if escaped, known := formatEscapes[format[:min(2, len(format))]]; known {
			text, format = text+escaped, format[2:]
			continue
		}
		verb := strings.IndexAny(format, "sdiubcxXofeg")
		if format[0] != '%' || verb < 0 {
			return text.Then(Unknown), nil
		}
		arg := Text("")
		if len(args) > 0 {
			arg, args = args[0], args[1:]
		}
		if format[:verb+1] != "%s" {
			arg = Unknown
		}
		text, format = text.Then(arg), format[verb+1:]
	}
}
