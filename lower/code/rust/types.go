package rust

import (
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// builtin adds a value of one of the language's own types.
func (w *walker) builtin(name string, args ...fact.ExprID) fact.ExprID {
	return w.Apply(fact.OpInstance, "", w.Builtin(name, args...))
}

func (w *walker) annotation(n syntax.Node) fact.ExprID {
	return w.typeOf(n.Child(rAnnotation).FirstChild())
}

// typeOf reads a type. A reference or pointer counts as what it points to.
func (w *walker) typeOf(n syntax.Node) (t fact.ExprID) {
	for part := range n.Children() {
		switch part.Rule() {
		case rTypePath:
			if call := n.Child(rMacroCall); call.Exists() {
				return w.macroCall(part, call)
			}
			if w.Text(part.First()) != "_" {
				t = w.path(part, fact.SpaceTypes)
			}
		case rTupleType:
			items := w.typeList(part)
			if len(items) == 1 && !part.Has(tComma) {
				return items[0]
			}
			t = w.Add(fact.Expr{Op: fact.OpTuple, Args: w.ListOf(items...)})
		case rArrayType:
			w.expression(part.Child(rExpression))
			t = w.Builtin("slice", w.typeOf(part.FirstChild()))
		case rFunctionType:
			t = w.functionType(part.FirstChild())
		case rBounds:
			t = w.allOf(w.bounds(part))
		}
	}
	return t
}

// typeList reads the types within a node, but no names of parameters or of
// associated types. The list is good until the next Push.
func (w *walker) typeList(n syntax.Node) []fact.ExprID {
	mark := w.Mark()
	for part := range n.Children() {
		switch after := w.after(part); {
		case part.Rule() == rBounds:
			w.Push(w.allOf(w.bounds(part)))
		case part.Rule() == rType && after != tColon && after != tAssign:
			w.Push(w.typeOf(part))
		}
	}
	return w.Since(mark)
}

// after returns the type of the token that follows a node.
func (w *walker) after(n syntax.Node) int16 {
	return w.Code[min(int(n.Last().Index)+1, len(w.Code)-1)].Type
}

func (w *walker) withTypeArguments(generic fact.ExprID, arguments syntax.Node) fact.ExprID {
	if args := w.typeList(arguments); len(args) > 0 {
		return w.Apply(fact.OpIndex, "", generic, args...)
	}
	return generic
}

// qualifiedType reads `<T>` as T, and `<T as Trait>` as the trait.
func (w *walker) qualifiedType(n syntax.Node) (t fact.ExprID) {
	for part := range n.Children() {
		t = w.typeOf(part)
	}
	if t == 0 { // or the next name would be taken for the first
		return w.Add(fact.Expr{})
	}
	return t
}

// functionType reads the `(A) -> B` of a function pointer or of the Fn traits.
func (w *walker) functionType(sugar syntax.Node) fact.ExprID {
	scope := w.Open(fact.ScopeFunction)
	for _, t := range w.typeList(sugar.FirstChild()) {
		w.Bind(fact.Binding{Name: "_", Kind: fact.BindParameter, Type: t})
	}
	result := w.typeOf(sugar.Child(rResult).FirstChild())
	w.Scopes[scope].Type = result
	w.Close()
	return w.Body(scope)
}

// bounds returns the traits of a list, which is good until the next Push.
func (w *walker) bounds(n syntax.Node) []fact.ExprID {
	mark := w.Mark()
	for bound := range n.Children() {
		if trait := w.typeOf(bound.Child(rType)); trait != 0 && !bound.Has(tQuestion) {
			w.Push(trait)
		}
	}
	return w.Since(mark)
}

// allOf gives a type the members of several traits, as a union has them.
func (w *walker) allOf(traits []fact.ExprID) fact.ExprID {
	switch len(traits) {
	case 0:
		return 0
	case 1:
		return traits[0]
	}
	return w.Add(fact.Expr{Op: fact.OpUnion, Args: w.ListOf(traits...)})
}

// generics binds an item's type parameters, with the bounds of its where clause.
func (w *walker) generics(item syntax.Node) {
	for parameter := range item.Child(rTypeParameters).Children() {
		if parameter.Rule() != rTypeParameter {
			continue
		}
		name, bound := w.identifier(parameter.Token(tName)), w.allOf(w.bounds(parameter.Child(rBounds)))
		binding := fact.Binding{Name: name, Kind: fact.BindTypeParameter, Space: fact.SpaceTypes, Type: bound, Value: w.typeOf(parameter.Child(rType))}
		w.typeParameters[name] = len(w.Bindings)
		w.Bind(binding)
	}
	for predicate := range item.Child(rWhere).Children() {
		subject := predicate.Child(rType)
		w.typeOf(subject)
		bound := w.allOf(w.bounds(predicate.Child(rBounds)))
		if at, ok := w.typeParameters[w.Source[subject.Start():subject.End()]]; ok && bound != 0 && w.Within(w.Bindings[at].Scope) {
			if known := w.Bindings[at].Type; known != 0 {
				bound = w.allOf([]fact.ExprID{known, bound})
			}
			w.Bindings[at].Type = bound
		}
	}
}
