package python

import (
	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// exports is what a module's statements put in __all__.
type exports struct {
	names    []string
	computed bool // in part, so that it may hold any name
}

// noteExports reads a statement that starts with __all__.
func (l *lowering) noteExports(n syntax.Node) {
	var source syntax.Node
	for part := range n.Children() {
		source = part
	}
	for _, token := range source.Span() {
		switch token.Type {
		case gen.PythonLexerSTRING:
			start, end := content(l.Source, &token)
			l.exports.names = append(l.exports.names, l.Source[start:end])
		case gen.PythonLexerNAME:
			l.exports.computed = true
		}
	}
}

// bindExports lists the names of __all__, if all are known.
func (l *lowering) bindExports() {
	if l.exports.computed || len(l.exports.names) == 0 {
		return
	}
	listed := l.Open(fact.ScopeObject)
	for _, name := range l.exports.names {
		l.Bind(fact.Binding{Name: name})
	}
	l.Close()
	l.Bind(fact.Binding{Name: fact.WildcardList, Flags: fact.FlagHidden, Value: l.Body(listed)})
}
