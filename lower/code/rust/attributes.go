package rust

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func (w *walker) attribute(n syntax.Node, h *head) {
	h.signature = w.Code[min(int(n.Last().Index)+1, len(w.Code)-1)].Start
	switch name := w.Text(lastName(n.FirstChild())); name {
	case "cfg":
		condition := w.Source[n.Start():n.End()]
		h.test = h.test || condition == "#[cfg(test)]" || strings.HasPrefix(condition, "#[cfg(all(test,")
		h.when = w.Add(fact.Expr{Op: fact.OpOperator, Name: "all", Args: w.conditions(n.FirstChild().FirstChild(), h.when)})
	case "macro_export":
		h.public = true
	case "path":
		h.path = n.FirstChild().Token(tString)
	case "cfg_attr":
		h.test = h.test || w.addsTest(n.FirstChild().FirstChild())
		w.namesIn(n)
	case "ctor", "dtor":
		h.setup = true
	default:
		h.hasFixtures = h.hasFixtures || name == "rstest" || name == "fixture"
		h.test = h.test || marksTest(name) || marksTest(w.Text(n.FirstChild().Token(tName)))
		w.namesIn(n)
	}
}

// marksTest goes by a word of an attribute's path, since every test library and many a repository has its own.
func marksTest(name string) bool {
	switch name {
	case "bench", "quickcheck", "rstest", "proptest", "traced_test", "parameterized":
		return true
	}
	return slices.Contains(strings.Split(name, "_"), "test")
}

// addsTest reports whether the attribute that a #[cfg_attr(condition, attribute)] adds marks a test.
func (w *walker) addsTest(arguments syntax.Node) bool {
	afterCondition := false
	for token := range arguments.Tokens() {
		afterCondition = afterCondition || token.Type == tComma
		if afterCondition && token.Type == tName && marksTest(w.Text(token)) {
			return true
		}
	}
	return false
}

// fixture adds the call that gives a parameter of an rstest its value: of its own name, or of that in #[from(name)].
func (w *walker) fixture(parameter syntax.Node) {
	name := parameter.Child(rPattern).Last()
	for attribute := range parameter.Children() {
		if attribute.Rule() != rAttribute {
			break
		}
		switch w.Text(attribute.FirstChild().Token(tName)) {
		case "case", "values", "files", "context", "ignore":
			return
		case "from":
			name = lastName(attribute.FirstChild().FirstChild())
		}
	}
	if name != nil && name.Type == tName {
		use := w.segment(0, name, fact.SpaceValues)
		w.Exprs[use].Scope = w.Scopes[w.function].Parent
		w.Relate(use, fact.RelationCalls)
	}
}

// attributes reads those of a field, a variant or a parameter.
func (w *walker) attributes(n syntax.Node) {
	for child := range n.Children() {
		if child.Rule() == rAttribute {
			w.namesIn(child)
		}
	}
}

// namesIn adds the uses in an attribute. Its syntax is its macro's own, so a path
// counts only where it is likely code: after `=`, before `(` or `::`, or capitalised.
func (w *walker) namesIn(attribute syntax.Node) {
	tokens := attribute.Span()
	if len(tokens) < 4 || isInert(w.Text(&tokens[2])) {
		return
	}
	depth := 0
	for i := 2; i < len(tokens)-1; i++ {
		token, previous := &tokens[i], &tokens[i-1]
		depth += nesting(token.Type)
		switch {
		case token.Type == tString && previous.Type == tAssign && takesPath(w.Text(&tokens[i-2])):
			w.quotedPath(token)
		case token.Type == tName && previous.Type != tDot:
			last := i
			for last+2 < len(tokens) && tokens[last+1].Type == tColons && tokens[last+2].Type == tName {
				last += 2
			}
			next := tokens[min(last+1, len(tokens)-1)].Type
			isCalled := next == tLParen && (previous.Type == tAssign || !isSetting(w.Text(token)))
			isValue := next != tAssign && (previous.Type == tAssign || last > i || fact.IsCapitalised(w.Text(token)))
			if isValue || isCalled && depth > 0 || depth == 0 && !isSetting(w.Text(token)) {
				w.attributePath(tokens[i : last+1])
			}
			i = last
		}
	}
}

// attributePath adds a reference to a path, whose tokens are its names and the colons between them.
func (w *walker) attributePath(tokens []harness.Token) {
	var x fact.ExprID
	for i := 0; i < len(tokens)-1; i += 2 {
		x = w.segment(x, &tokens[i], fact.SpaceTypes)
	}
	w.segment(x, &tokens[len(tokens)-1], fact.SpaceAny)
}

// quotedPath reads the "a::b" of #[serde(default = "a::b")].
func (w *walker) quotedPath(literal *harness.Token) {
	var names []harness.Token
	at := literal.Start + 1
	for name := range strings.SplitSeq(strings.Trim(w.Text(literal), `"`), "::") {
		if !extract.IsIdentifier(name) {
			return
		}
		names = append(names, harness.Token{Extent: harness.Extent{Start: at, End: at + int32(len(name))}}, harness.Token{})
		at += int32(len(name) + len("::"))
	}
	w.attributePath(names[:len(names)-1])
	if w.Text(&w.Code[literal.Index-2]) == "with" { // a module that has both
		module := fact.ExprID(len(w.Exprs) - 1)
		for _, function := range [...]string{"serialize", "deserialize"} {
			w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: function, Pos: literal.Start, X: module})
		}
	}
}

// isInert reports whether an attribute is the compiler's own, and names no code.
func isInert(name string) bool {
	switch name {
	case "allow", "warn", "deny", "forbid", "expect", "doc", "inline", "cold", "must_use", "deprecated", "repr", "non_exhaustive",
		"test", "ignore", "should_panic", "macro_use", "no_mangle", "link", "target_feature", "track_caller", "default", "cfg", "path":
		return true
	}
	return false
}

// takesPath reports whether a setting's string names a function, type or module.
func takesPath(key string) bool {
	switch key {
	case "default", "with", "from", "try_from", "into", "skip_serializing_if", "getter", "remote", "function", "custom",
		"validator", "guard", "parser", "complexity", "strategy", "validate", "as":
		return true
	}
	return strings.HasSuffix(key, "_with") || strings.HasSuffix(key, "_fn")
}

// isSetting reports whether a word before parentheses groups settings, rather than calls a function.
func isSetting(word string) bool {
	switch word {
	case "all", "any", "not", "derive", "serde", "skip", "fields", "bound", "rename", "rename_all", "length", "range", "custom",
		"err", "ret", "from", "into", "setter", "params", "responses", "env", "default", "group", "args", "parse", "schema":
		return true
	}
	return false
}

// conditions lists those of a #[cfg(…)], after another if there is one. A plain
// one is a builtin such as "unix" or "feature=std"; `all`, `any` and `not` are operators.
func (w *walker) conditions(tree syntax.Node, other fact.ExprID) fact.ListID {
	mark := w.Mark()
	if other != 0 {
		w.Push(other)
	}
	var word string
	for token, inner := range tree.Parts() {
		switch {
		case token == nil:
			w.Push(w.Add(fact.Expr{Op: fact.OpOperator, Name: word, Args: w.conditions(inner, 0)}))
			word = ""
		case token.Type == tName:
			word = w.Text(token)
		case token.Type == tString:
			word += "=" + strings.Trim(w.Text(token), `"`)
		case word != "" && token.Type != tAssign:
			w.Push(w.Builtin(word))
			word = ""
		}
	}
	return w.ListOf(w.Since(mark)...)
}
