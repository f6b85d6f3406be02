package rust

import (
	"cmp"
	"strconv"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

func (w *walker) let(n syntax.Node) {
	declared := w.annotation(n)
	value := w.expecting(n.Child(rExpression), func() fact.ExprID { return w.Apply(fact.OpInstance, "", declared) })
	w.block(n.Child(rBlock))
	w.bindPattern(n.FirstChild(), fact.Binding{From: n.End(), Type: declared, Value: value})
}

func (w *walker) parameter(n, pattern syntax.Node) {
	w.attributes(n)
	w.expression(n.Child(rExpression))
	binding := fact.Binding{Kind: fact.BindParameter, Space: fact.SpaceValues, Type: w.annotation(n)}
	if name := pattern.Last(); w.Text(name) == "self" {
		binding.Name, binding.Kind, binding.Type = "self", fact.BindReceiver, cmp.Or(binding.Type, w.segment(0, name, fact.SpaceTypes))
		if own := &w.Exprs[binding.Type]; own.Pos == name.Start {
			own.Name = "Self"
		}
	} else if binding.Name = w.boundName(pattern); binding.Name == "" {
		binding.Name = "#" + strconv.Itoa(len(w.Bindings)) // it keeps its place under a name that no code can use
		defer w.bindPattern(pattern, fact.Binding{Value: w.Add(fact.Expr{Op: fact.OpName, Name: binding.Name, Pos: n.Start()})})
	}
	w.Bind(binding)
}

// boundName returns the variable that a pattern is, if it is one. By
// convention a capital starts a constant or a variant.
func (w *walker) boundName(pattern syntax.Node) string {
	if pattern.Rule() == rPattern {
		pattern = pattern.OnlyChild()
	}
	path := pattern.FirstChild()
	if path.Rule() != rPath || path.First() != path.Last() || path.Last() != pattern.Last() && !pattern.Has(tAt) {
		return ""
	}
	if name := w.identifier(path.First()); name != "" && (name[0] < 'A' || name[0] > 'Z') {
		return name
	}
	return ""
}

// bindPattern binds the variables of a pattern that matches binding's Type or Value.
func (w *walker) bindPattern(n syntax.Node, binding fact.Binding) {
	if n.Rule() == rPattern {
		for alternative := range n.Children() {
			w.bindPattern(alternative, binding)
		}
		return
	}
	if name := w.boundName(n); name != "" {
		binding.Name, binding.Space = name, fact.SpaceValues
		if name != "_" {
			w.Bind(binding)
		}
		w.bindPattern(n.Child(rSimplePattern), binding)
		return
	}
	whole := cmp.Or(w.Apply(fact.OpInstance, "", binding.Type), binding.Value)
	binding.Type = 0
	for part := range n.Children() {
		switch part.Rule() {
		case rPath:
			whole = w.patternPath(n, part, whole)
		case rTuplePattern:
			w.tuplePattern(part, whole, binding, part == n.FirstChild())
		case rStructPattern:
			w.structPattern(part, whole, binding)
		case rSlicePattern:
			binding.Value = w.Apply(fact.OpElement, "", whole)
			for item := range part.Children() {
				w.bindPattern(item, binding)
			}
		case rSimplePattern:
			w.bindPattern(part, binding)
		}
	}
}

// patternPath returns what holds the fields of a struct or variant that is matched against whole.
func (w *walker) patternPath(pattern, path syntax.Node, whole fact.ExprID) fact.ExprID {
	switch w.after(path) {
	case tNot:
		return w.macroCall(path, pattern.Child(rMacroCall))
	case tLBrace:
		return w.Apply(fact.OpOperator, "match", w.path(path, fact.SpaceTypes), whole)
	case tLParen:
		return w.Apply(fact.OpOperator, "match", w.path(path, fact.SpaceValues), whole)
	}
	w.path(path, fact.SpaceValues)
	return 0
}

func (w *walker) tuplePattern(n syntax.Node, whole fact.ExprID, binding fact.Binding, bare bool) {
	index := 0
	for item := range n.Children() {
		switch {
		case item.First().Type == tOpenRange:
			whole = 0 // the rest count from the end
		case bare && !n.Has(tComma):
			binding.Value = whole
		default:
			binding.Value = w.field(whole, strconv.Itoa(index))
		}
		w.bindPattern(item, binding)
		index++
	}
}

func (w *walker) structPattern(n syntax.Node, whole fact.ExprID, binding fact.Binding) {
	for field := range n.Children() {
		name := w.identifier(cmp.Or(field.Token(tName), field.Token(tNumber)))
		binding.Value = w.field(whole, name)
		if field.FirstChild().Rule() == rPattern {
			w.bindPattern(field.FirstChild(), binding)
		} else if field.Rule() == rFieldPattern {
			binding.Name, binding.Space = name, fact.SpaceValues
			w.define(binding)
		}
	}
}

func (w *walker) field(of fact.ExprID, name string) fact.ExprID {
	w.Space = fact.SpaceFields
	id := w.Apply(fact.OpMember, name, of)
	w.Space = fact.SpaceValues
	return id
}
