package rust

import (
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

func (w *walker) macroDefinition(n syntax.Node, h head) {
	binding := w.declare("macro", n, h, n.FirstChild(), fact.SpaceMacros)
	outer := w.quoting
	w.quoting = true
	w.Open(fact.ScopeBlock)
	w.macroArguments(n.Child(rMacroArguments))
	w.Close()
	w.quoting = outer
	w.define(binding)
}

// macroCall reads `path!(…)`. Outside a function, the items among the arguments
// are taken to be declared, as they are by cfg_if! and its like.
func (w *walker) macroCall(path, call syntax.Node) fact.ExprID {
	macro := w.path(path, fact.SpaceMacros)
	w.Relate(macro, fact.RelationCalls)
	if w.function == 0 {
		w.macroArguments(call.FirstChild())
		return 0
	}
	outer := w.quoting
	w.quoting = true
	w.Open(fact.ScopeBlock)
	first := w.macroArguments(call.FirstChild())
	w.Close()
	w.quoting = outer

	switch w.Exprs[macro].Name {
	case "vec":
		return w.builtin("Vec", first)
	case "format":
		return w.builtin("String")
	case "try", "tri":
		return w.Apply(fact.OpOperator, "?", first)
	case "dbg", "pin", "ready":
		return first
	}
	return 0
}

// macroArguments returns the value of the first argument.
func (w *walker) macroArguments(n syntax.Node) (first fact.ExprID) {
	w.macros++
	for part := range n.Children() {
		statement := part.FirstChild()
		switch {
		case part.Rule() == rMacroArguments:
			w.macroArguments(part)
		case part == n.FirstChild() && statement.FirstChild().Rule() == rExpression:
			first = w.expression(statement.FirstChild()) // even before a semicolon, as in vec![x; n]
		default:
			w.statement(statement)
		}
	}
	w.macros--
	return first
}
