package typescript

import (
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// ifStatement narrows x within the first branch, where the condition starts
// with `x instanceof T` or `isT(x)` and has no `||`.
func (w *walker) ifStatement(n syntax.Node) {
	outer, test := w.Scope, n.FirstChild().FirstChild()
	w.Open(fact.ScopeBlock)
	w.narrowing = test
	for operator := range test.Children() {
		if operator.Rule() == rOperator && operator.First().Type == tOrElse {
			w.narrowing = syntax.Node{}
		}
	}
	for child := range n.Children() {
		w.control(child)
		if child.Rule() == rStatement {
			w.Scope = outer
		}
	}
	w.Scope = outer
}

// narrowByGuard leaves it to the resolver whether the function is a type guard.
func (w *walker) narrowByGuard(condition syntax.Node, call fact.ExprID) {
	if condition != w.narrowing || w.Exprs[call].Op != fact.OpCall || !strings.HasPrefix(w.Exprs[w.Exprs[call].X].Name, "is") {
		return
	}
	if args := w.List(w.Exprs[call].Args); len(args) > 0 && w.Exprs[args[0]].Op == fact.OpName {
		w.narrow(args[0], fact.Binding{Value: w.Apply(fact.OpOperator, "guard", call, args[0])})
	}
}

func (w *walker) narrow(variable fact.ExprID, binding fact.Binding) {
	binding.Name, binding.Space, binding.From = w.Exprs[variable].Name, fact.SpaceValues, w.Exprs[variable].Pos+1
	w.Bind(binding)
	w.narrowing = syntax.Node{}
}
