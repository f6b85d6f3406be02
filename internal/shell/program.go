package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/form/spelling"
)

// Program is a name that the shell would look up on PATH.
type Program struct {
	Name   string // empty if there is none
	Offset int
}

// preamble is the shell's own words, and what scripts call before their real work.
var preamble = []string{
	":", "[", "[[", "alias", "bg", "break", "case", "cd", "continue", "declare", "do", "done", "echo", "else", "esac",
	"eval", "exec", "exit", "export", "false", "fg", "fi", "for", "getopts", "hash", "if", "jobs", "kill", "let", "local",
	"mkdir", "printf", "pwd", "read", "readonly", "return", "set", "shift", "test", "then", "times", "trap", "true",
	"type", "typeset", "ulimit", "umask", "unset", "wait", "while",
}

// After a sourced file, any name may be a function.
func sourcesFile(name string) bool { return name == "." || name == "source" }

// FirstProgram returns the first outside program that the script calls, if its
// name is certain.
func (s *Script) FirstProgram() Program {
	var first *syntax.Word
	var skipsFunctions bool
	var functions []string
	syntax.Walk(s.File, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FuncDecl:
			if node.Name != nil {
				functions = append(functions, node.Name.Value)
			}
		case *syntax.CallExpr:
			if first != nil {
				break
			}
			if word := callee(node.Args); word != nil && word.Lit() != "" && !slices.Contains(preamble, word.Lit()) {
				first, skipsFunctions = word, word != node.Args[0]
			}
		}
		return true
	})
	if first == nil || sourcesFile(first.Lit()) || s.HasPlaceholder(first) || !skipsFunctions && slices.Contains(functions, first.Lit()) {
		return Program{}
	}
	return Program{Name: first.Lit(), Offset: int(first.Pos().Offset())}
}

// callee returns the word that names what a simple command runs, or nil.
func callee(words []*syntax.Word) *syntax.Word {
	if len(words) == 0 {
		return nil
	}
	if words[0].Lit() != "command" {
		return words[0]
	}
	for _, word := range words[1:] {
		if flag := word.Lit(); !strings.HasPrefix(flag, "-") {
			return word
		} else if strings.ContainsAny(flag, "vV") { // it only asks about the name
			break
		}
	}
	return nil
}

// GuessFirstProgram is FirstProgram for a command that does not parse.
func GuessFirstProgram(command string) Program {
	offset := 0
	for word := range strings.FieldsSeq(command) {
		offset += strings.Index(command[offset:], word)
		if sourcesFile(word) {
			break
		}
		if word[0] != '-' && spelling.MadeOf(word, "_./-+") && !slices.Contains(preamble, word) {
			return Program{Name: word, Offset: offset}
		}
		offset += len(word)
	}
	return Program{}
}
