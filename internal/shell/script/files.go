package script

import (
	slashpath "path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
)

// FileUse is a place where a script certainly reads or writes a file.
type FileUse struct {
	Path    Text
	Written bool
	Word    syntax.Node
}

// Files lists the files that a script reads and writes through redirections and
// common programs. It puts in the variables that have one constant value.
func Files(script *shell.Script) []FileUse {
	constants := constantsOf(script)
	var uses []FileUse
	add := func(written bool, words ...*syntax.Word) {
		for _, word := range words {
			name := expandParts(word.Parts, constants.get, false)
			if name != "" && name != Unknown && !script.HasPlaceholder(word) && !strings.HasPrefix(string(name), "/dev/") {
				uses = append(uses, FileUse{Text(slashpath.Clean(string(name))), written, word})
			}
		}
	}
	syntax.Walk(script.File, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Redirect:
			switch node.Op {
			case syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll:
				add(true, node.Word)
			case syntax.RdrIn:
				add(false, node.Word)
			}
		case *syntax.CallExpr:
			read, written := fileOperands(node.Args)
			add(false, read...)
			add(true, written...)
		}
		return true
	})
	return uses
}

// fileOperands returns the arguments of a command that name the files that it reads and writes.
func fileOperands(args []*syntax.Word) (read, written []*syntax.Word) {
	if len(args) < 2 {
		return nil, nil
	}
	operands := slices.DeleteFunc(slices.Clone(args[1:]), func(arg *syntax.Word) bool { return strings.HasPrefix(arg.Lit(), "-") })
	last := len(operands) - 1
	switch args[0].Lit() {
	case "cat", "head", "tail", "wc", "diff", "cmp":
		return operands, nil
	case "grep", "egrep", "jq", "awk", "sed": // the first is a pattern or a program
		return operands[max(last, min(1, len(operands))):], nil
	case "tee", "touch":
		return nil, operands
	case "curl":
		for i, arg := range args[:len(args)-1] {
			if flag := arg.Lit(); flag == "--output" || strings.HasPrefix(flag, "-") && !strings.HasPrefix(flag, "--") && strings.HasSuffix(flag, "o") {
				written = append(written, args[i+1])
			}
		}
	case "cp", "mv":
		return operands[:max(last, 0)], operands[max(last, 0):]
	case "[", "test":
		for i, arg := range args[:len(args)-1] {
			if slices.Contains([]string{"-f", "-s", "-e", "-r"}, arg.Lit()) {
				read = append(read, args[i+1])
			}
		}
	}
	return read, written
}

// constantValues holds the values of the variables that a script assigns once.
type constantValues map[string]Text

func (c constantValues) get(name string) Text {
	if value, assigned := c[name]; assigned {
		return value
	}
	return Unknown
}

func constantsOf(script *shell.Script) constantValues {
	constants := constantValues{}
	syntax.Walk(script.File, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.WordIter:
			constants[node.Name.Value] = Unknown
		case *syntax.Assign:
			if node.Name == nil {
				break
			}
			value := Unknown
			if _, assigned := constants[node.Name.Value]; !assigned && node.Value != nil && !script.HasPlaceholder(node.Value) {
				value = expandParts(node.Value.Parts, constants.get, false)
			}
			constants[node.Name.Value] = value
		}
		return true
	})
	return constants
}
