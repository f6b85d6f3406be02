package typescript

import (
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// annotation returns the type after the colon among a node's children, if any.
func (w *walker) annotation(n syntax.Node) fact.ExprID {
	return w.typeOf(n.Child(rAnnotation).FirstChild())
}

// typeOf reads a type. An intersection counts as a union, since either has the members of both.
func (w *walker) typeOf(n syntax.Node) fact.ExprID {
	if !n.Exists() {
		return 0
	}
	outer, mark := w.Space, w.Mark()
	w.Space = fact.SpaceTypes
	predicate, tested := n.Has(tIs), n.Has(tQuestion)
	for part := range n.Children() {
		switch {
		case part.Rule() == rTypeOperand && predicate: // it names a parameter
		case part.Rule() == rTypeOperand && tested:
			w.typeOperand(part)
		case part.Rule() == rTypeOperand:
			w.Push(w.typeOperand(part))
		case w.Code[part.First().Index-1].Type == tExtends:
			w.typeOf(part)
		default:
			w.Push(w.typeOf(part))
		}
	}
	w.Space = outer
	t := w.anyOf(w.Since(mark)...)
	if predicate {
		return w.Builtin("is", t)
	}
	return t
}

func (w *walker) typeOperand(n syntax.Node) (t fact.ExprID) {
	switch first := n.First(); first.Type {
	case tThis:
		t = w.Apply(fact.OpOperator, "this", w.this)
	case tString, tNumber, tSign:
		t = w.primitive
	case tTypeof:
		w.Space = fact.SpaceValues
		defer func() { w.Space = fact.SpaceTypes }()
	case tTypeWord:
		if w.Text(first) == "infer" {
			return 0
		}
		defer func() { t = w.primitive }()
	}
	for part := range n.Children() {
		switch part.Rule() {
		case rTypeName:
			t = w.typeName(part)
			if n.First().Type == tTypeof {
				t = w.Apply(fact.OpOperator, "typeof", t)
			}
		case rMembers:
			w.Open(fact.ScopeInterface)
			t = w.members(part, w.Symbols[w.Symbol].Kind == "type")
			w.Close()
		case rFunctionType:
			doc := w.doc
			w.doc = nil
			t, w.doc = w.readFunction(part, callee{frame: frame{this: w.this}}), doc
		case rType:
			t = w.typeOf(part)
		case rTuple:
			t = w.Add(fact.Expr{Op: fact.OpTuple, Args: w.typeList(part)})
		case rTemplateType:
			w.typeList(part)
			t = w.primitive
		case rTypeIndex:
			t = w.typeIndex(t, part.FirstChild())
		}
	}
	return t
}

func (w *walker) typeIndex(t fact.ExprID, key syntax.Node) fact.ExprID {
	switch token := key.First(); {
	case !key.Exists():
		return w.Builtin("Array", t)
	case token == key.Last() && (token.Type == tString || token.Type == tNumber):
		return w.Apply(fact.OpMember, unquoted(w.Text(token)), w.instance(t))
	}
	w.typeOf(key)
	return w.Apply(fact.OpOperator, "subscript", w.instance(t))
}

func (w *walker) typeName(n syntax.Node) (t fact.ExprID) {
	if name := n.First(); name.Type == tName {
		switch w.Text(name) {
		case "any", "unknown", "never", "undefined", "object":
			return 0
		case "string", "number", "boolean":
			return w.scalar(w.Text(name))
		case "bigint", "symbol":
			return w.primitive
		}
		t = w.Name(name)
	}
	for part := range n.Children() {
		switch part.Rule() {
		case rImportCall:
			t = w.importCall(part)
			if part.Last() == n.Last() || !n.Child(rAccess).Exists() {
				t = w.whole(t)
			}
		case rAccess:
			t = w.Member(t, part.Token(tName))
		case rTypeArguments:
			t = w.withTypeArguments(t, part)
		}
	}
	return t
}

// scalar returns a primitive that is known by its type, which may tell Store<string> from Store<number>.
func (w *walker) scalar(name string) fact.ExprID {
	if w.scalars[name] == 0 {
		w.scalars[name] = w.instance(w.Builtin(name))
	}
	return w.scalars[name]
}

// typeList reads the types within a node, but not the labels of a tuple.
func (w *walker) typeList(n syntax.Node) fact.ListID {
	mark := w.Mark()
	for t := range n.Children() {
		after := w.Code[t.Last().Index+1:]
		if len(after) < 2 || after[0].Type != tColon && (after[0].Type != tQuestion || after[1].Type != tColon) {
			w.Push(w.typeOf(t))
		}
	}
	return w.ListOf(w.Since(mark)...)
}

func (w *walker) withTypeArguments(generic fact.ExprID, arguments syntax.Node) fact.ExprID {
	if args := w.typeList(arguments); args != 0 && generic != 0 {
		return w.Add(fact.Expr{Op: fact.OpIndex, X: generic, Args: args})
	}
	return generic
}

func (w *walker) typeParameters(n syntax.Node) {
	for parameter := range n.Children() {
		binding := fact.Binding{Name: w.Text(parameter.Token(tName)), Kind: fact.BindTypeParameter, Space: fact.SpaceTypes}
		for t := range parameter.Children() {
			if t == parameter.FirstChild() && parameter.Has(tExtends) {
				binding.Type = w.typeOf(t)
			} else {
				binding.Value = w.typeOf(t)
			}
		}
		w.Bind(binding)
	}
}
