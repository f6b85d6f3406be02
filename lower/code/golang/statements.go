package golang

import (
	gen "dipgen/gen/golang"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// statements lowers a block into the current scope.
func (l *lowering) statements(n syntax.Node) {
	for statement := range n.Children() {
		l.statement(statement)
	}
}

func (l *lowering) block(n syntax.Node) {
	l.Open(fact.ScopeBlock)
	l.statements(n)
	l.close()
}

func (l *lowering) statement(n syntax.Node) {
	switch first := n.FirstChild(); first.Rule() {
	case gen.GoParserRULE_expression:
		if first.Sole(gen.GoLexerNAME) != nil && n.Has(gen.GoLexerCOLON) { // a label
			l.statement(n.Child(gen.GoParserRULE_statement))
		} else {
			l.simple(n)
		}
	case gen.GoParserRULE_block:
		l.block(first)
	case gen.GoParserRULE_ifStatement, gen.GoParserRULE_forStatement, gen.GoParserRULE_switchStatement:
		l.control(first)
	default:
		l.declaration(first)
	}
}

// control lowers an if, for or switch. One scope serves all the headers of a
// chain of else-ifs, since each name comes into sight only after its own.
func (l *lowering) control(n syntax.Node) {
	l.Open(fact.ScopeBlock)
	var switched typeSwitch
	for part := range n.Children() {
		switch {
		case part.Rule() == gen.GoParserRULE_block:
			l.block(part)
		case part.Rule() == gen.GoParserRULE_clause:
			l.clause(part, switched)
		case isTypeSwitch(part):
			c := part.Cursor()
			switched.name = c.Child(gen.GoParserRULE_headerExpression).Sole(gen.GoLexerNAME)
			c.Skip(gen.GoLexerDEFINE)
			switched.value = l.expression(c.Child(gen.GoParserRULE_headerExpression))
		default:
			l.simple(part)
		}
	}
	l.close()
}

// typeSwitch is the `name := value.(type)` of a switch.
type typeSwitch struct {
	name  *harness.Token
	value fact.ExprID
}

func isTypeSwitch(header syntax.Node) bool {
	tokens := header.Span()
	return len(tokens) > 4 && tokens[1].Type == gen.GoLexerDEFINE && tokens[len(tokens)-2].Type == gen.GoLexerTYPE
}

func (l *lowering) clause(n syntax.Node, switched typeSwitch) {
	l.Open(fact.ScopeBlock)
	guard := n.Child(gen.GoParserRULE_guard)
	binding := fact.Binding{Value: switched.value, From: n.Start()}
	if only := guard.OnlyChild(); only.Exists() {
		binding.Type = l.expression(only)
	} else {
		l.simple(guard)
	}
	if guard.Exists() {
		binding.From = guard.End()
	}
	l.bind(switched.name, binding)
	for part := range n.Children() {
		if part.Rule() == gen.GoParserRULE_statement {
			l.statement(part)
		}
	}
	l.close()
}

// simple lowers a statement, header or guard that is made of expressions.
func (l *lowering) simple(n syntax.Node) {
	if !n.Has(gen.GoLexerDEFINE) {
		for part := range n.Children() {
			if part.Rule() != gen.GoParserRULE_statement {
				l.discard(part)
			}
		}
		return
	}
	names := make([]*harness.Token, 0, 4)
	c := n.Cursor()
	for c.More() && !c.Skip(gen.GoLexerDEFINE) {
		if _, target := c.Next(); target.Exists() {
			names = append(names, target.Sole(gen.GoLexerNAME))
		}
	}
	var values []fact.ExprID
	if c.Skip(gen.GoLexerRANGE) {
		x := l.expression(c.Child(gen.GoParserRULE_headerExpression))
		values = append(make([]fact.ExprID, 0, 2), l.Apply(fact.OpOperator, "key", x), l.Apply(fact.OpElement, "", x))
	} else {
		values = l.values(&c, len(names))
	}
	for i, name := range names[:min(len(names), len(values))] {
		// In a statement, := only assigns to a name that the block has already.
		if known := l.local(l.Text(name)); known == nil || known.scope != l.Scope || n.Rule() != gen.GoParserRULE_statement {
			l.bind(name, fact.Binding{Value: values[i], From: n.End()})
		}
	}
}

// values lowers the expressions left at c into one value for each of so many
// names. They are good until the next list starts.
func (l *lowering) values(c *syntax.Cursor, names int) []fact.ExprID {
	mark := l.Mark()
	var last fact.ExprID
	for c.More() {
		if _, n := c.Next(); n.Exists() {
			last = l.expression(n)
			l.Push(last)
		}
	}
	if l.Mark() == mark+1 && names > 1 && l.Exprs[last].Op == fact.OpCall {
		l.Since(mark)
		for i := range names {
			l.Push(l.Item(last, i))
		}
	}
	for l.Mark() < mark+names {
		l.Push(0)
	}
	return l.Since(mark)
}
