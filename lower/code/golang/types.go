package golang

import (
	gen "dipgen/gen/golang"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// typeExpr lowers a type. A pointer is taken for what it points to.
func (l *lowering) typeExpr(n syntax.Node) fact.ExprID {
	c := n.Cursor()
	if name := c.Token(gen.GoLexerNAME); name != nil {
		return l.namedType(name, &c)
	}
	return l.typeLiteral(n.FirstChild())
}

// namedType lowers the type that starts with a name and goes on at c.
func (l *lowering) namedType(name *harness.Token, c *syntax.Cursor) fact.ExprID {
	x := l.name(name)
	if c.Skip(gen.GoLexerDOT) {
		x = l.Member(x, c.Token(gen.GoLexerNAME))
	}
	if brackets := c.Child(gen.GoParserRULE_brackets); brackets.Exists() {
		return l.brackets(x, brackets)
	}
	if arguments := c.Child(gen.GoParserRULE_typeArguments); arguments.Exists() {
		mark := l.Mark()
		for argument := range arguments.Children() {
			l.Push(l.typeExpr(argument))
		}
		return l.Apply(fact.OpIndex, "", x, l.Since(mark)...)
	}
	return x
}

func (l *lowering) typeLiteral(n syntax.Node) fact.ExprID {
	switch n.Rule() {
	case gen.GoParserRULE_typeExpr:
		return l.typeExpr(n)
	case gen.GoParserRULE_sliceType:
		l.expression(n.Child(gen.GoParserRULE_expression))
		return l.Builtin("[]", l.typeExpr(n.Child(gen.GoParserRULE_typeExpr)))
	case gen.GoParserRULE_channelType:
		return l.Builtin("chan", l.typeExpr(n.FirstChild()))
	case gen.GoParserRULE_mapType:
		mark := l.Mark()
		for part := range n.Children() {
			l.Push(l.typeExpr(part))
		}
		return l.Builtin("map", l.Since(mark)...)
	case gen.GoParserRULE_signature:
		return l.functionLiteral(n, n.Child(syntax.NoRule))
	case gen.GoParserRULE_structType, gen.GoParserRULE_interfaceType:
		kind := fact.ScopeType
		if n.Rule() == gen.GoParserRULE_interfaceType {
			kind = fact.ScopeInterface
			if !n.FirstChild().Exists() {
				return l.Builtin("any")
			}
		}
		scope := l.Open(kind)
		l.members(n)
		l.close()
		return l.Body(scope)
	}
	return 0
}

func (l *lowering) functionLiteral(signature, body syntax.Node) fact.ExprID {
	scope := l.Open(fact.ScopeFunction)
	l.signature(signature)
	l.statements(body)
	l.close()
	return l.Body(scope)
}

// members lowers a struct or interface into the current scope. Only those of a
// named type at the top level are symbols.
func (l *lowering) members(n syntax.Node) {
	local := l.Scopes[l.Scope].Symbol == 0
	mark := l.Mark()
	for member := range n.Children() {
		var embedded fact.ExprID
		if member.Rule() == gen.GoParserRULE_field {
			embedded = l.field(member, local)
		} else {
			embedded = l.interfaceElement(member, local)
		}
		if embedded != 0 {
			l.Relate(embedded, fact.RelationInherits)
			l.Push(embedded)
		}
	}
	l.Scopes[l.Scope].Bases = l.ListOf(l.Since(mark)...)
}

// field returns the type that it embeds, if it does.
func (l *lowering) field(n syntax.Node, local bool) (embedded fact.ExprID) {
	if !isNamed(n) {
		embedded = l.parameterType(n)
		var name *harness.Token
		for i, token := range n.Span() {
			if token.Type == gen.GoLexerLBRACK {
				break
			} else if token.Type == gen.GoLexerNAME {
				name = &n.Span()[i]
			}
		}
		l.Bind(fact.Binding{Name: l.Text(name), Type: embedded})
		return embedded
	}
	fieldType := l.parameterType(n)
	for name := range n.Tokens() {
		if name.Type == gen.GoLexerNAME {
			l.Bind(fact.Binding{Name: l.Text(name), Type: fieldType, Symbol: l.declare(local, "field", name, n.Start(), n.End(), n.End())})
		}
	}
	return 0
}

func (l *lowering) interfaceElement(n syntax.Node, local bool) (embedded fact.ExprID) {
	c := n.Cursor()
	name := c.Token(gen.GoLexerNAME)
	if signature := c.Child(gen.GoParserRULE_signature); signature.Exists() {
		symbol := l.declare(local, "method", name, n.Start(), n.End(), n.End())
		value := l.functionLiteral(signature, n.Child(syntax.NoRule))
		l.Bind(fact.Binding{Kind: fact.BindDefinition, Name: l.Text(name), Symbol: symbol, Value: value})
		return 0
	}
	embedded = l.namedType(name, &c)
	if terms := n.Child(gen.GoParserRULE_constraint); terms.Exists() {
		l.constraint(terms)
		return 0
	}
	return embedded
}

// constraint returns the type of a constraint that has just one.
func (l *lowering) constraint(n syntax.Node) (only fact.ExprID) {
	for term := range n.Children() {
		only = l.typeExpr(term)
	}
	if n.Has(gen.GoLexerPIPE) {
		return 0
	}
	return only
}

// declaresTypeParameters tells `type T[P any] …` from `type T [N]…`.
func declaresTypeParameters(n syntax.Node) bool {
	return n.Has(gen.GoLexerCOMMA) || n.FirstChild().Child(gen.GoParserRULE_constraint).Exists()
}

func (l *lowering) typeParameters(n syntax.Node) {
	if !n.Exists() {
		return
	}
	if l.Scopes[l.Scope].Kind != fact.ScopeFunction && !declaresTypeParameters(n) {
		l.arrayLength(n.FirstChild())
		return
	}
	next := len(l.Bindings)
	for parameter := range n.Children() { // all at once, since a constraint may name a later one
		l.bind(parameter.Token(gen.GoLexerNAME), fact.Binding{Kind: fact.BindTypeParameter})
	}
	waiting := next
	for parameter := range n.Children() {
		next++
		if parameter.FirstChild().Exists() {
			bound := l.constraint(parameter.Child(gen.GoParserRULE_constraint))
			for ; waiting < next; waiting++ {
				l.Bindings[waiting].Type = bound
			}
		}
	}
}

func (l *lowering) arrayLength(n syntax.Node) {
	if n.Rule() == gen.GoParserRULE_expression {
		l.expression(n)
		return
	}
	x := l.name(n.Token(gen.GoLexerNAME))
	for c := n.FirstChild().Cursor(); c.More(); {
		switch token, child := c.Next(); {
		case token != nil && token.Type == gen.GoLexerNAME:
			x = l.Member(x, token)
		case child.Rule() == gen.GoParserRULE_arguments:
			l.arguments(x, child)
		default:
			l.expression(child)
		}
	}
}

// signature lowers parameters and results into the current scope. Their names
// come into sight after it, for `func(url url.URL) url.URL` is legal.
func (l *lowering) signature(n syntax.Node) {
	type named struct {
		name    *harness.Token
		binding fact.Binding
	}
	all := make([]named, 0, 8)
	mark, kind := l.Mark(), fact.BindParameter
	for part := range n.Children() {
		if part.Rule() == gen.GoParserRULE_typeExpr {
			l.Push(l.typeExpr(part))
			break
		}
		hasNames, waiting := false, len(all)
		for parameter := range part.Children() {
			hasNames = hasNames || isNamed(parameter)
		}
		for parameter := range part.Children() {
			all = append(all, named{binding: fact.Binding{Kind: kind, From: n.End()}})
			if hasNames {
				all[len(all)-1].name = parameter.Token(gen.GoLexerNAME)
				if !isNamed(parameter) {
					continue // it shares the next one's type
				}
			}
			for parameterType := l.parameterType(parameter); waiting < len(all); waiting++ {
				all[waiting].binding.Type = parameterType
				if kind != fact.BindParameter {
					l.Push(parameterType)
				}
			}
		}
		kind = fact.BindVariable
	}
	var result fact.ExprID
	if results := l.Since(mark); len(results) == 1 {
		result = results[0]
	} else if len(results) > 1 {
		result = l.Add(fact.Expr{Op: fact.OpTuple, Args: l.ListOf(results...)})
	}
	l.Scopes[l.Scope].Type = result
	for _, parameter := range all {
		l.bind(parameter.name, parameter.binding)
	}
}

// isNamed reports whether a parameter or field has both a name and a type.
func isNamed(n syntax.Node) bool {
	return n.First().Type == gen.GoLexerNAME && n.Child(gen.GoParserRULE_typeExpr).Exists()
}

// parameterType lowers the type of a parameter or field.
func (l *lowering) parameterType(n syntax.Node) fact.ExprID {
	written := n.Child(gen.GoParserRULE_typeExpr)
	if !written.Exists() {
		c := n.Cursor()
		return l.namedType(c.Token(gen.GoLexerNAME), &c)
	}
	brackets := n.Child(gen.GoParserRULE_brackets)
	l.expression(brackets.FirstChild())
	if brackets.Exists() || n.Has(gen.GoLexerELLIPSIS) {
		return l.Builtin("[]", l.typeExpr(written))
	}
	return l.typeExpr(written)
}
