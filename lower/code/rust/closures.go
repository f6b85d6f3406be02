package rust

import (
	"strconv"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// A closure takes the types of its parameters from its place: a field, a variable,
// a result or an argument. It may be wrapped there, as in `Some(Box::new(|x| …))`.

func (w *walker) isClosure(expression syntax.Node) bool {
	return expression.FirstChild().FirstChild().Rule() == rClosure
}

// expecting reads an expression. If that is a closure, place gives a value of the type that it must have.
func (w *walker) expecting(n syntax.Node, place func() fact.ExprID) fact.ExprID {
	bindings := len(w.Bindings)
	value := w.expression(n)
	w.expect(value, bindings, place)
	return value
}

// expect types the parameters of the closure that a value is, which are among the bindings from some index on.
func (w *walker) expect(value fact.ExprID, bindings int, place func() fact.ExprID) {
	for w.isWrapping(w.Exprs[value]) {
		value = w.List(w.Exprs[value].Args)[0]
	}
	closure := w.Exprs[value]
	if closure.Op != fact.OpBody || w.Scopes[closure.Scope].Kind != fact.ScopeFunction {
		return
	}
	expected, index := place(), 0
	for i := bindings; i < len(w.Bindings); i++ {
		if b := &w.Bindings[i]; b.Scope == closure.Scope && b.Kind == fact.BindParameter {
			b.Value = w.parameterOf(expected, index) // over what a wrapper's own call has said
			index++
		}
	}
}

func (w *walker) isWrapping(call fact.Expr) bool {
	if call.Op != fact.OpCall || len(w.List(call.Args)) != 1 {
		return false
	}
	callee := &w.Exprs[call.X]
	pointer := w.Exprs[callee.X].Name
	return callee.Name == "Some" || callee.Name == "Ok" || callee.Name == "new" && (pointer == "Box" || pointer == "Arc" || pointer == "Rc")
}

// parameterOf adds a value of the type of a parameter of a function, or of what points to one.
func (w *walker) parameterOf(function fact.ExprID, index int) fact.ExprID {
	return w.field(w.Apply(fact.OpOperator, "parameters", function), strconv.Itoa(index))
}
