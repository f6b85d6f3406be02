package coverage

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
)

// printedLiterals returns the distinct literals that a command echoes or prints
// to its own standard output. One that does not parse has none.
func printedLiterals(command string) []string {
	script, err := shell.Parse(command, syntax.LangBash)
	if err != nil {
		return nil
	}
	var outputs []string
	seen := map[string]bool{"": true}
	syntax.Walk(script.File, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.CmdSubst, *syntax.ProcSubst:
			return false
		case *syntax.BinaryCmd:
			return node.Op != syntax.Pipe && node.Op != syntax.PipeAll
		case *syntax.Stmt:
			return !slices.ContainsFunc(node.Redirs, redirectsStdout)
		case *syntax.CallExpr:
			for _, output := range printedBy(script, node) {
				if isBareVerb := len(output) <= 3 && strings.HasPrefix(output, "%"); !seen[output] && !isBareVerb {
					outputs, seen[output] = append(outputs, output), true
				}
			}
		}
		return true
	})
	return outputs
}

func redirectsStdout(redirect *syntax.Redirect) bool {
	switch redirect.Op {
	case syntax.RdrAll, syntax.AppAll:
		return true
	case syntax.RdrOut, syntax.AppOut, syntax.DplOut, syntax.RdrClob, syntax.RdrInOut:
		return redirect.N == nil || redirect.N.Value == "1"
	}
	return false
}

func printedBy(script *shell.Script, call *syntax.CallExpr) []string {
	words := make([]string, len(call.Args))
	for i, word := range call.Args {
		if !script.HasPlaceholder(word) {
			words[i] = literal(word)
		}
	}
	switch {
	case len(words) < 2:
	case words[0] == "echo":
		return slices.DeleteFunc(words[1:], func(word string) bool { return word == "-n" || word == "-e" || word == "-E" || word == "--" })
	case words[0] == "printf" && len(words) == 3 && (words[1] == "%s" || words[1] == `%s\n`):
		return words[2:]
	case words[0] == "printf":
		return []string{strings.TrimSuffix(words[1], `\n`)}
	}
	return nil
}

// literal returns the text of a word of one part with no expansion, or "".
func literal(word *syntax.Word) string {
	parts := word.Parts
	if quoted, ok := parts[0].(*syntax.DblQuoted); ok && len(parts) == 1 {
		parts = quoted.Parts
	}
	if len(parts) != 1 {
		return ""
	}
	switch part := parts[0].(type) {
	case *syntax.Lit:
		return part.Value
	case *syntax.SglQuoted:
		return part.Value
	}
	return ""
}
