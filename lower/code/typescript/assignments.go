package typescript

import (
	"slices"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// assignment reads `target = right`, with which JavaScript declares exports,
// fields and the methods of a prototype.
func (w *walker) assignment(whole syntax.Node, target fact.ExprID, right syntax.Node) fact.ExprID {
	left, place := whole.FirstChild(), w.Exprs[target]
	switch {
	case place.Op == fact.OpName:
		value := w.expression(right, 0)
		if at, ok := w.untyped[place.Name]; ok && value != 0 && w.Within(w.Bindings[at].Scope) {
			w.reassign(&w.Bindings[at], value)
		}
		return value
	case place.Op != fact.OpMember || place.Pos != left.Last().Start:
		return w.expression(right, 0)
	case w.isModuleExports(target):
		return w.exportWhole(wholeModule, left.Last(), headAt(whole), whole, right)
	case place.Name == "prototype" && right.First().Type == tLBrace:
		w.prototypeOf = place.X
		return w.expression(right, 0)
	}

	of := w.Exprs[place.X]
	isExport := w.isModuleExports(place.X) || of.Op == fact.OpName && of.Name == "exports"
	isField := place.X == w.this && w.owner != 0
	owner, kind := place.X, "function"
	binding := fact.Binding{Name: place.Name, Flags: fact.FlagHidden, Type: w.docType("@type", "")}
	if of.Op == fact.OpMember && of.Name == "prototype" {
		owner, kind, w.receiver = of.X, "method", w.instance(of.X)
	} else if !isField && !isExport {
		binding.Flags, w.receiver = binding.Flags|fact.FlagStatic, owner
	} else if isField && of.Op == fact.OpBody { // `this` is the class itself
		binding.Flags |= fact.FlagStatic
	}
	if callable(right).Exists() {
		h := head{start: whole.Start(), signature: whole.Start(), exported: isExport}
		binding.Kind, binding.Symbol = fact.BindDefinition, w.declareValue(kind, left.Last(), h, whole, right)
		w.Exprs[target].Relation = 0
		if !isExport && !isField {
			w.Symbols[binding.Symbol].Owner = w.Exprs[owner].Name
		}
	}
	binding.Value = w.valueOf(binding.Symbol, right, target)
	w.receiver = 0

	switch {
	case isExport:
		binding.Flags |= fact.FlagPublic
		if w.isAlias(binding.Value) {
			binding.Kind = fact.BindAlias
			w.exportName(binding.Value)
		}
		if binding.Value != 0 { // compilers first set every export to `void 0`
			w.BindIn(0, binding)
		}
	case isField:
		w.BindIn(w.owner, binding)
	case binding.Symbol != 0:
		w.Scopes[w.Open(fact.ScopeExtension)].Type = owner
		w.Bind(binding)
		w.Close()
	}
	return binding.Value
}

// reassign gives a variable its first value, or a new object beside those that it has had.
func (w *walker) reassign(variable *fact.Binding, value fact.ExprID) {
	earlier := []fact.ExprID{variable.Value}
	if union := w.Exprs[variable.Value]; union.Op == fact.OpUnion {
		earlier = slices.Clone(w.List(union.Args))
	}
	if variable.Value == 0 || w.Exprs[value].Op == fact.OpInstance && value != w.primitive {
		variable.Value = w.anyOf(append(earlier, value)...)
	}
}

func (w *walker) isModuleExports(id fact.ExprID) bool {
	member := &w.Exprs[id]
	return member.Op == fact.OpMember && member.Name == "exports" && w.Exprs[member.X].Op == fact.OpName && w.Exprs[member.X].Name == "module"
}
