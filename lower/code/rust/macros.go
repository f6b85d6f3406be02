package rust

import (
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// Macros are not expanded. Their rules and their arguments are read as the code
// that they mostly are, and the functions among them are taken to be declared.

// macroDefinition gives a macro the value of its last rule that has one.
func (w *walker) macroDefinition(n syntax.Node, h head) {
	binding := w.declare("macro", n, h, n.FirstChild(), fact.SpaceMacros)
	quoting, defining := w.quoting, w.defining
	w.quoting, w.defining = true, binding.Symbol != 0
	w.Open(fact.ScopeBlock)
	mark := w.Mark()
	w.macroArguments(n.Child(rMacroArguments))
	for _, value := range w.Since(mark) {
		if value != 0 {
			binding.Value = value
		}
	}
	w.Close()
	w.quoting, w.defining = quoting, defining
	w.define(binding)
}

// macroCall reads `path!(…)`. Outside a function, the items among the arguments
// are taken to be declared, as they are by cfg_if! and its like.
func (w *walker) macroCall(path, call syntax.Node) fact.ExprID {
	macro, arguments := w.path(path, fact.SpaceMacros), call.FirstChild()
	w.Relate(macro, fact.RelationCalls)
	name := w.Exprs[macro].Name
	if literal := arguments.FirstChild().Sole(tString); literal != nil && strings.HasPrefix(name, "include") {
		w.Embed(strings.Trim(w.Text(literal), `"`), literal.Start)
	}
	mark := w.Mark()
	if w.function == 0 {
		w.macroArguments(arguments)
		w.Since(mark)
		return 0
	}
	outer := w.quoting
	w.quoting = true
	w.Open(fact.ScopeBlock)
	w.macroArguments(arguments)
	w.Close()
	w.quoting = outer

	values := w.Since(mark)
	w.formatted(arguments, values)
	first := append(values, 0)[0]
	switch name {
	case "vec":
		return w.builtin("Vec", first)
	case "format":
		return w.builtin("String")
	case "try", "tri":
		return w.Apply(fact.OpOperator, "?", first)
	case "dbg", "pin", "ready":
		return first
	case "assert_eq", "assert_ne":
		w.implicit(first, "eq", path.Start())
	case "join", "try_join":
		return w.joined(name, values)
	}
	return w.Apply(fact.OpOperator, "expand", macro)
}

// joined returns what several futures give together.
func (w *walker) joined(macro string, futures []fact.ExprID) fact.ExprID {
	results := make([]fact.ExprID, len(futures))
	for i, future := range futures {
		results[i] = w.Apply(fact.OpOperator, "await", future)
		if macro == "try_join" {
			results[i] = w.Apply(fact.OpOperator, "?", results[i])
		}
	}
	tuple := w.Add(fact.Expr{Op: fact.OpTuple, Args: w.ListOf(results...)})
	if macro == "try_join" {
		return w.builtin("Result", tuple)
	}
	return tuple
}

// macroArguments pushes the value of each argument, even one before a semicolon, as in vec![x; n].
func (w *walker) macroArguments(n syntax.Node) {
	w.macros++
	for part := range n.Children() {
		statement := part.FirstChild()
		switch rule := statement.FirstChild().Rule(); {
		case part.Rule() == rMacroArguments:
			mark := w.Mark()
			w.macroArguments(part)
			w.Since(mark)
			w.Push(0)
		case rule == rExpression && w.isSelectArm(statement.FirstChild()):
			w.selectArm(statement.FirstChild())
			w.Push(0)
		case rule == rExpression || rule == rBlockStatement:
			w.Push(w.expression(statement.FirstChild()))
		default:
			w.Push(w.statement(statement))
		}
	}
	w.macros--
}

// isSelectArm reports whether an expression is the `pattern = future` before the arrow of a select!.
func (w *walker) isSelectArm(n syntax.Node) bool {
	operator := n.Child(rOperator)
	return operator.Sole(tAssign) != nil && w.after(n) == tFatArrow && w.function != 0
}

// selectArm binds the patterns `name` and `Some(name)`, or their like.
func (w *walker) selectArm(n syntax.Node) {
	var future fact.ExprID
	for operand := range n.Children() {
		if operand != n.FirstChild() && operand.Rule() == rOperand {
			future = w.operand(operand)
		}
	}
	pattern, value := n.FirstChild().Span(), w.Apply(fact.OpOperator, "await", future)
	if len(pattern) == 4 && pattern[1].Type == tLParen {
		variant := w.segment(0, &pattern[0], fact.SpaceValues)
		pattern, value = pattern[2:3], w.field(w.Apply(fact.OpOperator, "match", variant, value), "0")
	}
	if len(pattern) > 1 {
		value = 0
	}
	for i := range pattern {
		if name := w.Text(&pattern[i]); pattern[i].Type == tName && !fact.IsCapitalised(name) {
			w.Bind(fact.Binding{Name: name, Space: fact.SpaceValues, From: n.End(), Value: value})
		}
	}
}

// isStrayMethod reports whether a function takes self but stands in no impl, as one among a macro's arguments may.
func (w *walker) isStrayMethod(function syntax.Node) bool {
	kind := w.Scopes[w.Scope].Kind
	receiver := function.Child(rParameters).FirstChild().Child(rPattern)
	return kind != fact.ScopeExtension && kind != fact.ScopeInterface && w.Text(receiver.Last()) == "self"
}
