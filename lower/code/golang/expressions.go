package golang

import (
	gen "dipgen/gen/golang"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// discard lowers an expression whose value nothing needs.
func (l *lowering) discard(n syntax.Node) {
	if name := n.Sole(gen.GoLexerNAME); name == nil || l.local(name.Text(l.Source)) == nil {
		l.Drop(l.expression(n))
	}
}

// expression lowers an expression or headerExpression. Arithmetic has the type of its first typed operand.
func (l *lowering) expression(n syntax.Node) fact.ExprID {
	if !n.Exists() {
		return 0
	}
	c := n.Cursor()
	x := l.term(&c)
	for compared := false; c.More(); {
		operator, _ := c.Next()
		compared = compared || operator != nil && operator.Type == gen.GoLexerCOMPARE
		var y fact.ExprID
		if rest := c.Child(gen.GoParserRULE_headerExpression); rest.Exists() {
			y = l.expression(rest)
		} else {
			y = l.term(&c)
		}
		switch {
		case compared:
			x = 0
			l.Drop(y)
		case x == 0:
			x = y
		}
	}
	return x
}

// term lowers one operand, with its prefixes and suffixes.
func (l *lowering) term(c *syntax.Cursor) (x fact.ExprID) {
	received := false
	for c.More() {
		token, child := c.Next()
		if token == nil {
			x = l.operand(child)
			break
		} else if token.Type == gen.GoLexerNAME {
			x = l.name(token)
			break
		} else if token.Type >= gen.GoLexerNUMBER && token.Type <= gen.GoLexerSTRING {
			break
		}
		received = received || token.Type == gen.GoLexerARROW
	}
	for c.More() {
		if c.Skip(gen.GoLexerDOT) {
			if name := c.Token(gen.GoLexerNAME); name != nil {
				x = l.Member(x, name)
			}
		} else if c.Peek() == 0 {
			_, suffix := c.Next()
			x = l.suffix(x, suffix)
		} else {
			break
		}
	}
	if received {
		return l.Apply(fact.OpElement, "", x)
	}
	return x
}

func (l *lowering) operand(n syntax.Node) fact.ExprID {
	switch first := n.FirstChild(); first.Rule() {
	case gen.GoParserRULE_expression:
		return l.expression(first)
	case gen.GoParserRULE_signature:
		return l.functionLiteral(first, n.Child(gen.GoParserRULE_block))
	default:
		return l.suffix(l.typeLiteral(first), n.Child(gen.GoParserRULE_literal))
	}
}

func (l *lowering) suffix(x fact.ExprID, n syntax.Node) fact.ExprID {
	switch n.Rule() {
	case gen.GoParserRULE_arguments:
		return l.arguments(x, n)
	case gen.GoParserRULE_brackets:
		return l.brackets(x, n)
	case gen.GoParserRULE_literal:
		return l.literal(x, n)
	case gen.GoParserRULE_assertion:
		if asserted := n.FirstChild(); asserted.Exists() {
			return l.Apply(fact.OpInstance, "", l.typeExpr(asserted))
		}
	}
	return x
}

func (l *lowering) arguments(callee fact.ExprID, n syntax.Node) fact.ExprID {
	mark := l.Mark()
	for argument := range n.Children() {
		l.Push(l.expression(argument))
	}
	l.Relate(callee, fact.RelationCalls) // f[T](), and table[i]() as well
	arguments := l.list(mark)
	l.implicitCalls(callee, l.List(arguments))
	return l.Call(callee, arguments)
}

func (l *lowering) brackets(x fact.ExprID, n syntax.Node) fact.ExprID {
	mark := l.Mark()
	for index := range n.Children() {
		l.Push(l.expression(index))
	}
	if indexes := l.Since(mark); !n.Has(gen.GoLexerCOLON) {
		return l.Apply(fact.OpIndex, "", x, indexes...)
	}
	return x
}

// literal lowers a composite literal. A bare name before a colon is a field, unless the type is plainly a map or array.
func (l *lowering) literal(literalType fact.ExprID, n syntax.Node) fact.ExprID {
	value := l.Apply(fact.OpInstance, "", literalType)
	var keyType, elementType fact.ExprID
	container := l.Exprs[literalType].Op == fact.OpBuiltin
	if parts := l.List(l.Exprs[literalType].Args); container && len(parts) > 0 {
		keyType, elementType = parts[0], parts[len(parts)-1]
	}
	for c := n.Cursor(); c.More(); {
		_, element := c.Next()
		if !element.Exists() {
			continue
		}
		isKey := c.Peek() == gen.GoLexerCOLON
		switch name := element.Sole(gen.GoLexerNAME); {
		case element.Rule() == gen.GoParserRULE_literal && isKey:
			l.elided(keyType, element)
		case element.Rule() == gen.GoParserRULE_literal:
			if elementType == 0 {
				elementType = l.Apply(fact.OpElement, "", value)
			}
			l.elided(elementType, element)
		case isKey && name != nil && !container:
			l.Member(value, name)
		default:
			l.discard(element)
		}
	}
	return value
}

// elided lowers an inner literal that leaves out its type.
func (l *lowering) elided(literalType fact.ExprID, n syntax.Node) {
	if value := l.literal(literalType, n); value != 0 && int(value) == len(l.Exprs)-1 {
		l.Exprs = l.Exprs[:value] // a row of a table of constants leaves nothing behind
	}
}
