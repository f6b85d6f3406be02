package script

import (
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Extension is a use of something that POSIX sh lacks.
type Extension struct {
	What string
	Node syntax.Node
}

// Extensions returns the first use of each extension in a script that was
// parsed as Bash. It passes `local`, which every sh in use has.
func Extensions(file *syntax.File) []Extension {
	var found []Extension
	restarts := false
	syntax.Walk(file, func(node syntax.Node) bool {
		what := extension(node)
		if what != "" && !slices.ContainsFunc(found, func(e Extension) bool { return e.What == what }) {
			found = append(found, Extension{what, node})
		}
		if call, ok := node.(*syntax.CallExpr); ok && len(found) == 0 && len(call.Args) > 1 && call.Args[0].Lit() == "exec" {
			restarts = restarts || slices.ContainsFunc(call.Args[1:], func(arg *syntax.Word) bool { return filepath.Base(arg.Lit()) == "bash" })
		}
		return true
	})
	if restarts { // it hands itself to Bash before it needs it
		return nil
	}
	return found
}

// Interpreter returns the program that a script's #! line names, if that is no shell.
func Interpreter(text string) string {
	line, _, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
	line, found := strings.CutPrefix(line, "#!")
	if !found {
		return ""
	}
	for _, word := range strings.Fields(line) {
		switch name := filepath.Base(word); {
		case slices.Contains([]string{"sh", "bash", "dash", "ash", "ksh", "zsh"}, name):
			return ""
		case name != "env" && !strings.HasPrefix(word, "-"):
			return name
		}
	}
	return ""
}

func extension(node syntax.Node) string {
	switch node := node.(type) {
	case *syntax.TestClause:
		return "[[ ]]"
	case *syntax.ArithmCmd, *syntax.CStyleLoop:
		return "(( ))"
	case *syntax.ArrayExpr:
		return "arrays"
	case *syntax.ProcSubst:
		return "process substitution"
	case *syntax.LetClause:
		return "let"
	case *syntax.ExtGlob:
		return "extended globs"
	case *syntax.CoprocClause:
		return "coproc"
	case *syntax.FuncDecl:
		return when(node.RsrvWord, "the function keyword")
	case *syntax.ForClause:
		return when(node.Select, "select")
	case *syntax.SglQuoted:
		return when(node.Dollar, "$'…'")
	case *syntax.BinaryCmd:
		return when(node.Op == syntax.PipeAll, "|&")
	case *syntax.CaseItem:
		return when(node.Op != syntax.Break, node.Op.String())
	case *syntax.Redirect:
		return when(node.Op == syntax.WordHdoc || node.Op == syntax.RdrAll || node.Op == syntax.AppAll, node.Op.String())
	case *syntax.Assign:
		return when(node.Index != nil, "arrays") + when(node.Index == nil && node.Append, "+=")
	case *syntax.DeclClause:
		return when(!slices.Contains([]string{"local", "export", "readonly"}, node.Variant.Value), node.Variant.Value)
	case *syntax.ParamExp:
		return parameterExtension(node)
	case *syntax.WordIter:
		return when(slices.ContainsFunc(node.Items, hasBraces), "brace expansion")
	case *syntax.CallExpr:
		return commandExtension(node.Args)
	}
	return ""
}

func when(condition bool, what string) string {
	if condition {
		return what
	}
	return ""
}

func hasBraces(word *syntax.Word) bool {
	expanded := *word
	syntax.SplitBraces(&expanded)
	return slices.ContainsFunc(expanded.Parts, func(part syntax.WordPart) bool {
		_, braces := part.(*syntax.BraceExp)
		return braces
	})
}

func parameterExtension(parameter *syntax.ParamExp) string {
	switch {
	case parameter.Index != nil:
		return "arrays"
	case parameter.Slice != nil:
		return "${name:offset}"
	case parameter.Repl != nil:
		return "${name/old/new}"
	case parameter.Excl:
		return "${!name}"
	case parameter.Exp != nil:
		changesCase := slices.Contains([]syntax.ParExpOperator{syntax.UpperFirst, syntax.UpperAll, syntax.LowerFirst, syntax.LowerAll}, parameter.Exp.Op)
		return when(changesCase, "${name"+parameter.Exp.Op.String()+"}")
	case parameter.Param != nil && slices.Contains([]string{"PIPESTATUS", "BASH_SOURCE", "BASH_REMATCH", "RANDOM"}, parameter.Param.Value):
		return "$" + parameter.Param.Value
	}
	return ""
}

func commandExtension(args []*syntax.Word) string {
	if len(args) == 0 {
		return ""
	}
	has := func(text string) bool {
		return slices.ContainsFunc(args[1:], func(arg *syntax.Word) bool { return arg.Lit() == text })
	}
	if slices.ContainsFunc(args, hasBraces) {
		return "brace expansion"
	}
	switch name := args[0].Lit(); name {
	case "source", "shopt", "mapfile", "readarray", "pushd", "popd":
		return name
	case "set":
		return when(has("pipefail"), "pipefail")
	case "[", "test":
		return when(has("=="), "== in a test")
	case "read":
		return when(has("-a") || has("-ra") || has("-d"), "read -a or -d")
	case "echo":
		return when(len(args) > 1 && args[1].Lit() == "-e", "echo -e")
	case "trap":
		return when(has("ERR"), "trap ERR")
	}
	return ""
}
