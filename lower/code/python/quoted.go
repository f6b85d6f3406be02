package python

import (
	"strings"

	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Names that are written in strings: for patch, for settings, for getattr and its like.

func (l *lowering) content(literal *harness.Token) string {
	start, end := content(l.Source, literal)
	return l.Source[start:end]
}

// dottedName returns the parts of "a.b.c" or "a.b:c", or nil for any other text.
func dottedName(text string) []string {
	const longest = 200
	if len(text) > longest || strings.ContainsAny(text, " /-") {
		return nil
	}
	parts := strings.Split(strings.Replace(text, ":", ".", 1), ".")
	for _, part := range parts {
		if !extract.IsIdentifier(part) {
			return nil
		}
	}
	return parts
}

// quotedPath adds a reference for a string that reads like the full name of something.
func (l *lowering) quotedPath(literal *harness.Token) {
	text := l.content(literal)
	if !strings.ContainsAny(text, ".:") {
		return
	}
	parts := dottedName(text)
	if parts == nil {
		return
	}
	x := l.Add(fact.Expr{Op: fact.OpImport, Name: parts[0]})
	for _, part := range parts[1:] {
		x = l.AddIn(fact.SpaceQuoted, fact.Expr{Op: fact.OpMember, Name: part, Pos: literal.Start, X: x})
	}
	l.Exprs[x].Relation = fact.RelationReferences
}

// byName lowers the names that a call takes as strings, and returns the one that it gives back, if any.
func (l *lowering) byName(callee string, arguments syntax.Node, given []fact.ExprID) (result fact.ExprID) {
	index := 0
	for argument := range arguments.Children() {
		literal := argument.Sole(gen.PythonLexerSTRING)
		name := l.content(literal)
		index++
		switch {
		case literal == nil:
		case callee == "usefixtures":
			l.fixture(name, literal.Start)
		case callee == "getfixturevalue", callee == "lazy_fixture":
			return l.fixture(name, literal.Start)
		case callee == "import_module", callee == "importorskip":
			if index == 1 && dottedName(name) != nil {
				return l.Import(name, literal.Start)
			}
		case index == 2 && len(given) > 1 && extract.IsIdentifier(name):
			member := l.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: name, Pos: literal.Start, X: given[0]})
			if callee == "getattr" && len(given) == 2 { // or else it may give its default
				return member
			}
		}
	}
	return 0
}

func takesNames(callee string) bool {
	switch callee {
	case "usefixtures", "getfixturevalue", "lazy_fixture", "import_module", "importorskip",
		"getattr", "hasattr", "setattr", "delattr", "object", "spy":
		return true
	}
	return false
}
