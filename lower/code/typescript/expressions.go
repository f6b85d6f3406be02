package typescript

import (
	"cmp"
	"slices"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
)

// A union or an array literal is known by its first few items.
const maxAlternatives = 8

func (w *walker) instance(t fact.ExprID) fact.ExprID { return w.Apply(fact.OpInstance, "", t) }

// anyOf returns the union of the values of which something is known.
func (w *walker) anyOf(values ...fact.ExprID) fact.ExprID {
	values = slices.Compact(slices.DeleteFunc(values, func(id fact.ExprID) bool { return id == 0 }))
	switch len(values) {
	case 0:
		return 0
	case 1:
		return values[0]
	}
	return w.Add(fact.Expr{Op: fact.OpUnion, Args: w.ListOf(values[:min(len(values), maxAlternatives)]...)})
}

func (w *walker) expressions(n syntax.Node) (last fact.ExprID) {
	for expression := range n.Children() {
		last = w.expression(expression, 0)
	}
	return last
}

// expression returns what is known of a value. Where its place asks for a
// type, expected is a value of that type, which closures take their parameters from.
func (w *walker) expression(n syntax.Node, expected fact.ExprID) (value fact.ExprID) {
	var operator syntax.Node
	cast, castTo := n.Child(rCast), fact.ExprID(0)
	if cast.Exists() {
		castTo = w.typeOf(cast.FirstChild())
		expected = cmp.Or(w.instance(castTo), expected)
	}
	for part := range n.Children() {
		switch part.Rule() {
		case rOperator:
			operator = part
		case rOperand:
			right := w.operand(part, expected)
			if part == n.FirstChild() {
				value = right
				w.narrowByGuard(n, value)
			} else {
				value = w.binary(n, value, operator, right)
			}
		case rCast:
			if part != cast {
				castTo = w.typeOf(part.FirstChild())
			}
			if part.First().Type == tAs && !part.Has(tConst) {
				value = w.instance(castTo)
			}
		case rInitializer:
			value = w.assignment(n, value, part.FirstChild())
		case rConditional:
			mark := w.Mark()
			for branch := range part.Children() {
				w.Push(w.expression(branch, expected))
			}
			value = w.anyOf(w.Since(mark)...)
		}
	}
	return value
}

func (w *walker) binary(whole syntax.Node, left fact.ExprID, operator syntax.Node, right fact.ExprID) fact.ExprID {
	switch w.Text(operator.First()) {
	case "||", "??", "||=", "??=":
		return w.anyOf(left, right)
	case "&&":
		return right
	case "instanceof":
		if whole == w.narrowing && w.Exprs[left].Op == fact.OpName {
			w.narrow(left, fact.Binding{Type: right})
		}
	}
	return w.primitive
}

func (w *walker) operand(n syntax.Node, expected fact.ExprID) fact.ExprID {
	var isNew, awaited, computed bool
	var value fact.ExprID
	result := w.primitive // of a prefix operator
prefixes:
	for token := range n.Tokens() {
		switch token.Type {
		case tName:
			if path := w.requirePath(token); path != nil {
				value = w.whole(w.importOf(path))
			} else if w.Text(token) != "undefined" {
				value = w.Name(token)
			}
		case tThis:
			value = w.this
		case tSuper:
			value = w.Apply(fact.OpOperator, "super", w.this)
		case tNumber, tString, tRegex:
			value = w.primitive
		case tValue, tYield:
		case tVoid:
			computed, result = true, 0
			continue prefixes
		case tNew, tAwait, tModifier:
			isNew, awaited = isNew || token.Type == tNew, awaited || token.Type == tAwait
			continue prefixes
		default:
			computed = computed || token.Index < n.FirstChild().First().Index || !n.FirstChild().Exists()
			continue prefixes
		}
		break
	}
	if n.FirstChild().Exists() {
		value = w.suffixes(n, value, expected, isNew)
	} else if isNew {
		value = w.construct(value, 0)
	}
	switch {
	case computed:
		return result
	case awaited:
		return w.Apply(fact.OpOperator, "await", value)
	}
	return value
}

// suffixes reads the rules of an operand: its start, unless that is the token
// behind value, and then what is applied to it.
func (w *walker) suffixes(n syntax.Node, value, expected fact.ExprID, isNew bool) fact.ExprID {
	var asserted fact.ExprID
	for part := range n.Children() {
		switch part.Rule() {
		case rAccess:
			if name := part.Last(); name.Type == tName {
				value = w.Member(value, name)
			}
		case rArguments:
			if w.Exprs[value].Op == fact.OpImport && part == n.FirstChild() {
				continue // require's own
			}
			args := w.arguments(part, value)
			module := w.libraryCall(value, part, w.List(args))
			if isNew {
				value, isNew = w.construct(value, args), false
			} else {
				w.Relate(value, fact.RelationCalls)
				value = cmp.Or(module, w.Call(value, args))
			}
		case rIndex:
			value = w.index(value, part.FirstChild())
		case rCallTypes, rTypeArguments:
			value = w.withTypeArguments(value, part)
		case rTemplate:
			for embedded := range part.Children() {
				w.implicit(w.expressions(embedded), "toString", embedded.Start())
			}
			if part.First() == n.First() {
				value = w.primitive
			} else {
				value = w.Call(value, 0)
			}
		case rAssertion:
			for t := range part.Children() {
				asserted = w.typeOf(t)
			}
		case rArrow, rFunction:
			value, asserted = w.functionExpression(part, expected), 0
		default:
			value = w.primary(part, expected)
		}
	}
	if isNew {
		value = w.construct(value, 0)
	}
	return cmp.Or(w.instance(asserted), value)
}

func (w *walker) primary(n syntax.Node, expected fact.ExprID) fact.ExprID {
	switch n.Rule() {
	case rGroup:
		var value fact.ExprID
		for expression := range n.FirstChild().Children() {
			value = w.expression(expression, expected)
		}
		return cmp.Or(w.instance(w.tagType(w.docs.before(n.Start()), "@type", "")), value)
	case rArray:
		mark := w.Mark()
		expected = w.Apply(fact.OpElement, "", expected)
		for item := range n.Children() {
			value := w.expression(item, expected)
			if w.Code[item.First().Index-1].Type == tEllipsis {
				w.implicit(value, iterating, item.Start())
				value = w.Apply(fact.OpElement, "", value)
			}
			w.Push(value)
		}
		items, array := w.Since(mark), fact.Expr{Op: fact.OpOperator, Name: "array"}
		if w.follows(n, "all") && !n.Has(tEllipsis) { // Promise.all keeps each in its place
			array.Args = w.ListOf(items...)
		}
		array.X = w.anyOf(items...)
		return w.Add(array)
	case rObject:
		return w.object(n, expected)
	case rClass:
		return w.classExpression(n)
	case rImportCall:
		return w.Apply(fact.OpOperator, "async", w.importCall(n))
	case rElement:
		w.element(n)
	case rExpression: // after yield
		w.expression(n, 0)
	}
	return 0
}

func (w *walker) construct(class fact.ExprID, args fact.ListID) fact.ExprID {
	if class == 0 {
		return 0
	}
	w.Relate(class, fact.RelationCalls)
	return w.Add(fact.Expr{Op: fact.OpInstance, X: class, Args: args})
}

func (w *walker) arguments(n syntax.Node, callee fact.ExprID) fact.ListID {
	mark := w.Mark()
	for argument := range n.Children() {
		var expected fact.ExprID
		if argument.First().Type == tLBrace { // a closure is left to the resolver, which infers generics too
			expected = w.Item(w.Apply(fact.OpOperator, "parameters", callee), w.Mark()-mark)
		}
		w.Push(w.expression(argument, expected))
	}
	return w.ListOf(w.Since(mark)...)
}

// index reads x["name"] and x[0] as members.
func (w *walker) index(x fact.ExprID, subscript syntax.Node) fact.ExprID {
	if token := subscript.First(); token == subscript.Last() && (token.Type == tString || token.Type == tNumber) {
		name := unquoted(w.Text(token))
		if extract.IsIdentifier(name) {
			return w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: name, Pos: token.Start, X: x})
		}
		return w.Apply(fact.OpMember, name, x)
	}
	w.expressions(subscript)
	return w.Apply(fact.OpOperator, "subscript", x)
}

// element counts `<Component>` as a call. A plain lower-case tag is HTML's.
func (w *walker) element(n syntax.Node) {
	var component fact.ExprID
	for part := range n.Children() {
		switch part.Rule() {
		case rTag:
			if part.FirstChild().Exists() || fact.IsCapitalised(w.Text(part.First())) {
				component = w.suffixes(part, w.Name(part.First()), 0, false)
				w.Relate(component, fact.RelationCalls)
			}
		case rTypeArguments:
			w.withTypeArguments(0, part)
		case rExpressions:
			w.expressions(part)
		case rAttribute:
			w.prop(component, w.Text(part.Token(tName)), part.FirstChild())
		case rEmbedded:
			w.prop(component, "children", part)
		default:
			w.element(part)
		}
	}
}

// prop reads what is passed to a component. A closure takes its parameters from the component's own.
func (w *walker) prop(component fact.ExprID, name string, value syntax.Node) {
	closure := value.FirstChild().OnlyChild()
	if value.Rule() != rEmbedded || !callable(closure).Exists() {
		w.element(value)
		return
	}
	props := w.Item(w.Apply(fact.OpOperator, "parameters", component), 0)
	w.expression(closure, w.Apply(fact.OpMember, name, props))
}
