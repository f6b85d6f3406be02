package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// Pointers are not in the facts: *T is T. The builtin types are "[]", "map" and
// "chan", and the operator "key" gives the first variable of a range.

func (g *golang) evaluate(f *file, id fact.ExprID) *value {
	expr := &f.Exprs[id]
	if expr.Op != fact.OpOperator {
		return g.common.evaluate(f, id)
	}
	switch x := g.underlying(g.eval(f, expr.X)); {
	case x.is(kindFunction):
		return g.parameterOf(g.parameterOf(x, 0), 0)
	case !x.foreign():
		return nil
	case x.name == "[]":
		return outside
	case len(x.args) == 0:
		return derivedFrom(x)
	default:
		return x.arg(0)
	}
}

// bound makes the type parameters of a receiver those of its type, which have the constraints.
func (g *golang) bound(b binding) *value {
	if b.get().Kind != fact.BindTypeParameter || b.scope().Kind != fact.ScopeExtension {
		return g.common.bound(b)
	}
	t := g.eval(b.file, b.file.Exprs[b.scope().Type].X)
	if t == nil || t.file == nil {
		return nil
	}
	declared := t.typeParameters()
	if at := slices.Index(b.file.ofKind(b.get().Scope, fact.BindTypeParameter), b); at < len(declared) {
		return g.common.bound(declared[at])
	}
	return nil
}

func (g *golang) element(x *value) *value {
	x = g.underlying(x)
	switch {
	case x.is(kindFunction):
		return g.parameterOf(g.parameterOf(x, 0), 1)
	case !x.foreign():
		return nil
	case len(x.args) == 0:
		return derivedFrom(x)
	}
	return x.arg(len(x.args) - 1)
}

func (g *golang) index(x *value, f *file, args []fact.ExprID) *value {
	if x.foreign() && x.self != nil && x.self.kind == kindInstance { // a field, not a generic type
		return derivedFrom(x)
	}
	return g.common.index(x, f, args)
}

func (g *golang) call(callee *value, f *file, args []fact.ExprID) *value {
	switch {
	case callee.foreign():
		return g.callForeign(callee, f, args)
	case callee.kind == kindInstance || callee.kind == kindParameter:
		if under := g.underlying(callee); under.is(kindFunction) {
			callee = under
		} else if callee.kind == kindParameter {
			return callee // a conversion
		}
	}
	return g.common.call(callee, f, args)
}

// callForeign knows the generic functions that hand a caller's own types back.
func (g *golang) callForeign(callee *value, f *file, args []fact.ExprID) *value {
	first := func() *value { return g.eval(f, append(args[:len(args):len(args)], 0)[0]) }
	switch callee.name {
	case "[]", "map", "chan":
		return instanceOf(callee)
	case "make", "new":
		return instanceOf(first())
	case "append", "min", "max", "cmp.Or", "maps.Clone", "maps.All", "sync.OnceValue", "sync.OnceValues",
		"slices.All", "slices.Backward", "slices.Clone", "slices.Clip", "slices.Concat", "slices.Compact",
		"slices.CompactFunc", "slices.Delete", "slices.DeleteFunc", "slices.Grow", "slices.Insert":
		return first()
	case "slices.Collect", "slices.Sorted", "slices.SortedFunc", "slices.SortedStableFunc":
		return foreignInstance("[]", each(first(), g.element))
	case "slices.Values", "maps.Values":
		return foreignInstance("iter.Seq", each(first(), g.element))
	case "slices.Chunk":
		return foreignInstance("iter.Seq", first())
	case "maps.Keys":
		return foreignInstance("iter.Seq", g.underlying(first()).arg(0))
	case "slices.MinFunc", "slices.MaxFunc":
		return each(first(), g.element)
	case "errors.AsType":
		return &value{kind: kindTuple, args: []*value{callee.arg(0), outside}}
	case "sync/atomic.Pointer.Load", "sync/atomic.Pointer.Swap", "unique.Handle.Value", "weak.Pointer.Value":
		return callee.self.arg(0)
	}
	if len(callee.args) > 0 || callee.self != nil && len(callee.self.args) > 0 {
		return nil
	}
	return derivedFrom(callee)
}
