package main

import (
	"slices"

	"dipgen/ir"
)

func dipRules(keywords, conditionWords []string) []rule {
	const (
		word    = `[A-Za-z0-9][\w./-]*`
		wordEnd = `(?![\w./-])`
		lineEnd = `\s*(?:$|(?<=\s)#)`
		// A block goes on while its lines are blank, or wider than its key.
		blockLine = `^(?=\1[ \t]|\s*$)`
	)
	fields, maps := fieldNames()
	remark := rule{Name: comment, Match: `(?:^|(?<=\s))#.*`}
	placeholder := rule{Name: variable, Match: `\$\{\w+\.[^}]*\}`}
	text := rule{Name: quoted, Begin: `"`, End: `"|$`, Patterns: []rule{{Name: escape, Match: `\\.`}, placeholder}}
	singleQuoted := rule{Name: quoted, Match: `(?<![\w"])'(?:[^']|'')*'`}
	literals := []rule{
		{Name: number, Match: `(?<=:)\s*` + numberPattern + `(?=` + lineEnd + `)`},
		{Name: constant, Match: `(?<=:)\s*(?:true|false)(?=` + lineEnd + `)`},
	}
	field := func(names, scope string) rule {
		return rule{Begin: `^\s*(` + names + `)\s*:`, BeginCaptures: groups(scope), End: `$`, ContentName: plainText,
			Patterns: append(slices.Clip(literals), remark, text, singleQuoted, placeholder)}
	}
	block := func(names, content string, patterns ...rule) rule {
		return rule{Begin: `^([ \t]*)(` + names + `)\s*:[ \t]*((?<=\s)#.*)?$`, BeginCaptures: groups("", property, comment), While: blockLine,
			ContentName: content, Patterns: patterns}
	}
	return []rule{
		remark,
		field(anyOf(maps), property),
		block("command", shellScript, placeholder, rule{Include: "source.shell"}),
		block(word, plainText, placeholder),
		field(anyOf(fields), property),
		field(word, variable),
		{Match: `^\s*(` + anyOf(keywords) + `)` + wordEnd + `(?!\s*->)`, Captures: groups(keyword)},
		{Name: keyword, Match: `^\s*else(?=\s*->)`},
		{Begin: `(?<=\s)when` + wordEnd, BeginCaptures: map[int]rule{0: {Name: keyword}}, End: `$|(?=\s(?:loop` + lineEnd + `|` + anyOf(fields) + `\s*:))`,
			Patterns: []rule{remark, text, singleQuoted,
				{Name: operator, Match: `(?<=\s)` + anyOf(conditionWords) + wordEnd + `|[=!<>]=?`},
				{Name: variable, Match: `\w+\.[\w.-]+`},
				{Name: plainText, Match: word}}},
		{Match: `(?<=\s)(on)\s+(` + word + `)`, Captures: groups(keyword, plainText)},
		{Name: keyword, Match: `(?<=\s)(?<!-> )loop` + wordEnd},
		{Match: `(` + anyOf(fields) + `)\s*:\s*(` + word + `)?`, Captures: groups(property, plainText)},
		{Name: operator, Match: `->|<-`},
		text, singleQuoted,
		{Name: number, Match: `\d+` + wordEnd},
		{Name: nodeName, Match: word},
	}
}

// fieldNames lists every field in both format versions, and those that hold further fields.
func fieldNames() (all, maps []string) {
	fields := slices.Concat(ir.HeaderFields(), ir.DefaultsFields(), ir.InputFields(), ir.BranchFields(), ir.EdgeFields())
	for _, kind := range ir.Kinds() {
		fields = append(fields, ir.NodeFields(kind)...)
	}
	for _, field := range fields {
		all = append(all, field.Key(1), field.Name)
		if field.Type == ir.MapField {
			maps = append(maps, field.Key(1), field.Name)
		}
	}
	return all, maps
}
