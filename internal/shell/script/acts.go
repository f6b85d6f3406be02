package script

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// Acts reports whether a script may do more than print a message and end.
func Acts(file *syntax.File) (acts bool) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.CallExpr:
			acts = acts || len(node.Args) > 0 && !slices.Contains([]string{"echo", "printf", "true", "false", ":", "exit", "set", "test", "[", "cat"}, node.Args[0].Lit())
		case *syntax.Redirect:
			acts = acts || (node.Op == syntax.RdrOut || node.Op == syntax.AppOut) && node.Word.Lit() != "/dev/null"
		}
		return !acts
	})
	return acts
}
