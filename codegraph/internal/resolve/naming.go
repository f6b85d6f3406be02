package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// naming lists the bindings that give a name to each symbol of a file, and to what each use site means.
type naming struct {
	ofSymbol map[fact.SymbolID][]bindingID
	ofUse    map[fact.ExprID][]bindingID
}

// namings returns the names that are certain: those of definitions, and of aliases that are no symbols.
func (f *file) namings() *naming {
	if f.naming != nil {
		return f.naming
	}
	f.naming = &naming{map[fact.SymbolID][]bindingID{}, map[fact.ExprID][]bindingID{}}
	for i := range f.Bindings {
		b, id := &f.Bindings[i], bindingID(i)
		if b.Symbol != 0 {
			f.naming.ofSymbol[b.Symbol] = append(f.naming.ofSymbol[b.Symbol], id)
		} else if b.Kind == fact.BindAlias {
			f.naming.ofUse[b.Value] = append(f.naming.ofUse[b.Value], id)
		}
		if value := &f.Exprs[b.Value]; b.Kind == fact.BindAlias && value.Op == fact.OpBody {
			symbol := f.bodyValue(value.Scope).ref().Symbol
			f.naming.ofSymbol[symbol] = append(f.naming.ofSymbol[symbol], id)
		}
	}
	return f.naming
}

// carried returns the variables that may hold a function, as in `x = f`, `x = f or g`
// and `x = memo(f)`. Only its value tells whether one does.
func (f *file) carried() *naming {
	if f.carriers != nil {
		return f.carriers
	}
	f.carriers = &naming{map[fact.SymbolID][]bindingID{}, map[fact.ExprID][]bindingID{}}
	for i := range f.Bindings {
		b := &f.Bindings[i]
		isNameForValue := b.Kind <= fact.BindReceiver || b.Kind == fact.BindAlias && f.Exprs[b.Value].Relation == 0
		if isNameForValue && b.Value != 0 {
			f.noteCarrier(bindingID(i), b.Value, 0)
		}
		if class := f.classOf(b.Type); isNameForValue && class != 0 {
			f.noteCarrier(bindingID(i), class, 0)
		}
	}
	return f.carriers
}

// classOf returns the C of an annotation such as `typeof C` or `type[C]`.
func (f *file) classOf(annotation fact.ExprID) fact.ExprID {
	switch expr := &f.Exprs[annotation]; {
	case expr.Op == fact.OpOperator && expr.Name == "typeof":
		return expr.X
	case expr.Op == fact.OpIndex && expr.Args != 0 && strings.EqualFold(f.Exprs[expr.X].Name, "type"):
		return f.List(expr.Args)[0]
	}
	return 0
}

func (f *file) noteCarrier(variable bindingID, id fact.ExprID, depth int) {
	const deepest = 3
	switch expr := &f.Exprs[id]; {
	case expr.Op == fact.OpName, expr.Op == fact.OpMember:
		f.carriers.ofUse[id] = append(f.carriers.ofUse[id], variable)
	case expr.Op == fact.OpBody:
		if symbol := f.Scopes[expr.Scope].Symbol; symbol != 0 {
			f.carriers.ofSymbol[symbol] = append(f.carriers.ofSymbol[symbol], variable)
		} else if loaded := f.lazilyLoaded(expr.Scope); loaded != 0 {
			f.noteCarrier(variable, loaded, depth+1)
		}
	case depth < deepest && (expr.Op == fact.OpCall || expr.Op == fact.OpUnion):
		if callee := &f.Exprs[expr.X]; callee.Op == fact.OpMember && callee.Name == "bind" {
			f.noteCarrier(variable, callee.X, depth+1)
		}
		for _, arg := range f.List(expr.Args) {
			f.noteCarrier(variable, arg, depth+1)
		}
	}
}

// lazilyLoaded returns the default export that a closure such as `() => import("./Page")` loads.
func (f *file) lazilyLoaded(closure fact.ScopeID) fact.ExprID {
	if ids := f.named(closure, defaultExport); len(ids) > 0 {
		return f.Bindings[ids[0]].Value
	}
	return 0
}

// isQualifier reports whether an expression only leads to a member, or is part of an annotation or a test of a class.
func (f *file) isQualifier(id fact.ExprID) bool {
	if f.qualifiers != nil {
		return f.qualifiers[id]
	}
	marks := make([]bool, len(f.Exprs))
	for i := range f.Bindings {
		marks[f.Bindings[i].Type] = true
	}
	for i := range f.Scopes {
		marks[f.Scopes[i].Type] = f.Scopes[i].Kind == fact.ScopeFunction || marks[f.Scopes[i].Type]
	}
	for i, expr := range slices.Backward(f.Exprs) { // an expression comes after its parts
		isTest := expr.Name == "isinstance" || expr.Op == fact.OpCall && f.Exprs[expr.X].Name == "isinstance"
		isCompound := expr.Op == fact.OpIndex || expr.Op == fact.OpUnion || expr.Op == fact.OpTuple || expr.Op == fact.OpBuiltin
		if isTest || marks[i] && isCompound {
			marks[expr.X] = true
			for _, part := range f.List(expr.Args) {
				marks[part] = true
			}
		}
		if expr.Op == fact.OpMember && expr.Relation != fact.RelationImplicit {
			marks[expr.X] = true
		}
	}
	f.qualifiers = marks
	return marks[id]
}
