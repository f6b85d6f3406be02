package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// variables holds the values that a path knows, as sorted lines of name=value in
// one string, so that paths can be compared.
type variables string

const variableEnd = "\x02"

func (vs variables) get(name string) Text {
	for line := range strings.SplitSeq(string(vs), variableEnd) {
		if value, found := strings.CutPrefix(line, name+"="); found {
			return Text(value)
		}
	}
	return Unknown
}

func (vs variables) with(name string, value Text) variables {
	const longestValue = 200
	lines := slices.DeleteFunc(strings.Split(string(vs), variableEnd), func(line string) bool {
		return line == "" || strings.HasPrefix(line, name+"=")
	})
	if value != Unknown && len(value) <= longestValue && !strings.Contains(string(value), variableEnd) {
		lines = append(lines, name+"="+string(value))
	}
	slices.Sort(lines)
	return variables(strings.Join(lines, variableEnd))
}

// printedVariables finds the variables that are worth following: those that an
// echo or printf names, and that only plain assignments change.
func printedVariables(file *syntax.File) map[string]bool {
	printed := map[string]bool{}
	syntax.Walk(file, func(node syntax.Node) bool {
		call, ok := node.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 || call.Args[0].Lit() != "echo" && call.Args[0].Lit() != "printf" {
			return true
		}
		syntax.Walk(call, func(node syntax.Node) bool {
			if parameter, ok := node.(*syntax.ParamExp); ok && parameter.Param != nil && syntax.ValidName(parameter.Param.Value) {
				printed[parameter.Param.Value] = true
			}
			return true
		})
		return false
	})
	if len(printed) == 0 {
		return nil
	}
	changed, anyChanged := changedIndirectly(file)
	for name := range printed {
		if anyChanged || changed[name] {
			delete(printed, name)
		}
	}
	return printed
}

// changedIndirectly finds the variables that something other than name=value may
// change, and reports whether that can be any variable.
func changedIndirectly(file *syntax.File) (changed map[string]bool, anyChanged bool) {
	changed = map[string]bool{}
	markAll := func(within syntax.Node) {
		syntax.Walk(within, func(node syntax.Node) bool {
			if literal, ok := node.(*syntax.Lit); ok {
				changed[literal.Value] = true
			}
			return true
		})
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, *syntax.CStyleLoop, *syntax.DeclClause:
			markAll(node)
		case *syntax.WordIter:
			markAll(node.Name)
		case *syntax.Assign:
			if node.Name != nil && (node.Append || node.Index != nil || node.Array != nil) {
				markAll(node.Name)
			}
		case *syntax.ParamExp:
			if node.Param != nil && node.Exp != nil && (node.Exp.Op == syntax.AssignUnset || node.Exp.Op == syntax.AssignUnsetOrNull) {
				markAll(node.Param)
			}
		case *syntax.CallExpr:
			if len(node.Args) == 0 {
				break
			}
			switch node.Args[0].Lit() {
			case "eval", ".", "source", "trap":
				anyChanged = true
			case "read", "getopts", "unset", "mapfile", "readarray":
				markAll(node)
			case "printf":
				anyChanged = anyChanged || len(node.Args) > 1 && node.Args[1].Lit() == "-v"
			}
		}
		return true
	})
	return changed, anyChanged
}

// variableOf returns the name in a word that is just $name or "$name", or "".
func variableOf(word *syntax.Word) string {
	parts := word.Parts
	if len(parts) == 1 {
		if quoted, ok := parts[0].(*syntax.DblQuoted); ok {
			parts = quoted.Parts
		}
	}
	if len(parts) == 1 {
		if parameter, ok := parts[0].(*syntax.ParamExp); ok && isPlain(parameter) {
			return parameter.Param.Value
		}
	}
	return ""
}

// isSplit reports whether the shell splits a word into fields, or matches it with file names.
func isSplit(word *syntax.Word) bool {
	return slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool {
		switch part := part.(type) {
		case *syntax.SglQuoted, *syntax.ArithmExp:
			return false
		case *syntax.DblQuoted:
			return variableOf(&syntax.Word{Parts: part.Parts}) == "@"
		case *syntax.Lit:
			return strings.ContainsAny(part.Value, "*?[")
		}
		return true
	})
}

func isPlain(p *syntax.ParamExp) bool {
	return p.Param != nil && !p.Excl && !p.Length && p.Index == nil && p.Slice == nil && p.Repl == nil && p.Exp == nil && p.Names == 0
}

// narrow divides paths into those on which a variable may match a pattern, where
// it then does, and those on which it may not.
func (w *walker) narrow(paths []path, name string, pattern Text) (matching, others []path) {
	if !w.tracked[name] {
		return paths, paths
	}
	for _, p := range paths {
		value := p.variables.get(name)
		if value != pattern || !value.Known() {
			others = append(others, p)
		}
		switch {
		case value.Known() && !pattern.Matches(string(value)), pattern.Known() && !value.Matches(string(pattern)):
			continue
		case pattern.Known() || value == Unknown:
			p.variables = p.variables.with(name, pattern)
		}
		matching = append(matching, p)
	}
	return matching, others
}

// expand returns the text of a word, with a gap for all that it cannot know.
func (w *walker) expand(word *syntax.Word, known variables) Text {
	if word == nil {
		return ""
	}
	if w.script.HasPlaceholder(word) {
		return Unknown
	}
	return expandParts(word.Parts, known.get, false)
}

func expandParts(parts []syntax.WordPart, valueOf func(name string) Text, quoted bool) (text Text) {
	for _, part := range parts {
		piece := Unknown
		switch part := part.(type) {
		case *syntax.Lit:
			piece = expandLiteral(part.Value, quoted)
		case *syntax.SglQuoted:
			if !part.Dollar {
				piece = Text(part.Value)
			}
		case *syntax.DblQuoted:
			piece = expandParts(part.Parts, valueOf, true)
		case *syntax.ParamExp:
			if isPlain(part) {
				piece = valueOf(part.Param.Value)
			}
			if !quoted && strings.ContainsAny(string(piece), space+"*?[") { // it is split into words, and globbed
				piece = Unknown
			}
		}
		text = text.Then(piece)
	}
	return text
}

var unescapeQuoted = strings.NewReplacer(`\"`, `"`, `\$`, `$`, `\\`, `\`, "\\`", "`", "\\\n", "")

func expandLiteral(literal string, quoted bool) (text Text) {
	switch {
	case quoted:
		return Text(unescapeQuoted.Replace(literal))
	case literal != "[" && strings.ContainsAny(literal, `[~\`):
		return Unknown
	}
	for i, piece := range strings.Split(strings.ReplaceAll(literal, "?", "*"), "*") {
		if i > 0 {
			text = text.Then(Unknown)
		}
		text += Text(piece)
	}
	return text
}
