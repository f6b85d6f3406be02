package main

func ragRules(keywords []string) []rule {
	const name = `[A-Za-z_]\w*`
	return []rule{
		{Name: comment, Match: `//.*`},
		{Name: quoted, Begin: `"""[ \t]*$`, End: `^[ \t]*"""`},
		{Name: quoted, Begin: `"`, End: `"|$`, Patterns: []rule{{Name: escape, Match: `\\.`}}},
		// No word is reserved, so a keyword is a name wherever a name must stand.
		{Match: `\b(` + name + `)\s*(->)\s*(` + name + `)`, Captures: groups(nodeName, operator, nodeName)},
		{Match: `(->)\s*(` + name + `)`, Captures: groups(operator, nodeName)},
		{Match: `\b(graph|node|start|next|goto|send)[ \t]+(` + name + `)`, Captures: groups(keyword, nodeName)},
		{Match: `\b(kind)[ \t]+(` + name + `)`, Captures: groups(keyword, constant)},
		{Name: keyword, Match: `\b` + anyOf(keywords) + `\b`},
		{Name: number, Match: `(?<!\w)` + numberPattern + `\b`},
	}
}
