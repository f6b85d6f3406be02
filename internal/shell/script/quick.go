package script

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

var quickPrograms = []string{
	":", "[", "awk", "basename", "break", "cat", "cd", "chmod", "cmp", "command", "continue", "cp", "cut", "date", "diff", "dirname",
	"echo", "exit", "expr", "false", "find", "grep", "head", "jq", "ln", "ls", "mkdir", "mktemp", "mv", "paste", "printf", "pwd", "read",
	"return", "rm", "sed", "seq", "set", "shift", "sort", "tail", "tee", "test", "touch", "tr", "trap", "true", "uniq", "unset", "wc", "which",
}

// Quick reports whether a script calls only programs that take a moment: the shell's
// own commands, the usual tools for text and files, and git without the network.
func Quick(file *syntax.File) bool {
	quick, functions := true, map[string]bool{}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FuncDecl:
			if node.Name != nil {
				functions[node.Name.Value] = true
			}
		case *syntax.CallExpr:
			if len(node.Args) == 0 {
				break
			}
			name := node.Args[0].Lit()
			remote := func(arg *syntax.Word) bool {
				return slices.Contains([]string{"clone", "fetch", "pull", "push", "submodule", "commit"}, arg.Lit()) // a commit runs hooks
			}
			quick = quick && (slices.Contains(quickPrograms, name) || functions[name] || name == "git" && !slices.ContainsFunc(node.Args, remote))
		}
		return quick
	})
	return quick
}
