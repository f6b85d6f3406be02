package resolve

import (
	"cmp"

	"dipgen/internal/form/fact"
)

// Evaluation is abstract interpretation with memoisation: each expression, binding
// and function result is worked out once, when something first asks for it.

// maxDepth is how far one value may depend on others. Beyond it, it is unknown.
const maxDepth = 400

// evaluation guards against values that depend on themselves. Such a ring is cut
// by answering "unknown". What was worked out from that answer is kept only until
// the outermost question ends, so that it can come out whole when asked for itself.
type evaluation struct {
	depth int
	cuts  int
	undo  []func()
}

func (e *evaluation) enter() bool {
	if e.depth >= maxDepth {
		return false
	}
	e.depth++
	return true
}

func (e *evaluation) leave() {
	e.depth--
	if e.depth == 0 {
		for _, undo := range e.undo {
			undo()
		}
		e.undo = e.undo[:0]
	}
}

// Marks in the tables of results, where nil stands for one that nothing has asked for.
var (
	underway = new(value)
	unknown  = new(value)
)

// remember returns the result in slot, working it out the first time. A final
// result is kept even if a ring was cut on the way to it.
func (e *evaluation) remember(slot **value, final bool, work func() *value) *value {
	switch *slot {
	case nil:
	case underway:
		e.cuts++
		return nil
	case unknown:
		return nil
	default:
		return *slot
	}
	if !e.enter() {
		return nil
	}
	*slot = underway
	cuts := e.cuts
	v := work()
	*slot = cmp.Or(v, unknown)
	if cuts != e.cuts && !final {
		e.undo = append(e.undo, func() { *slot = nil })
	}
	e.leave()
	return v
}

// eval returns the value of an expression.
func (r *Resolver) eval(f *file, id fact.ExprID) *value {
	if id == 0 {
		return nil
	}
	if f.exprValues == nil {
		f.exprValues = make([]*value, len(f.Exprs))
	}
	return r.evaluation.remember(&f.exprValues[id], false, func() *value { return f.rules.evaluate(f, id) })
}

// typeOf returns a value of the type that an annotation names.
func (r *Resolver) typeOf(f *file, id fact.ExprID) *value {
	if t := r.eval(f, id); t != nil {
		return f.rules.typed(t)
	}
	return nil
}

func (r *Resolver) evalAll(f *file, ids []fact.ExprID) []*value {
	return mapped(ids, func(id fact.ExprID) *value { return r.eval(f, id) })
}

func (r *Resolver) typesOf(f *file, ids []fact.ExprID) []*value {
	return mapped(ids, func(id fact.ExprID) *value { return r.typeOf(f, id) })
}

// valueOfBinding returns a binding's value, in terms of the type parameters around it.
func (r *Resolver) valueOfBinding(b binding) *value {
	f := b.file
	if f.bindingValues == nil {
		f.bindingValues = make([]*value, len(f.Bindings))
	}
	final := b.get().Kind == fact.BindVariable // these form large rings, too costly to go round again
	return r.evaluation.remember(&f.bindingValues[b.id], final, func() *value { return f.rules.bound(b) })
}

// resultOf returns what a function gives, in terms of the type parameters around it.
func (r *Resolver) resultOf(function *value) *value {
	f := function.file
	if f.results == nil {
		f.results = make([]*value, len(f.Scopes))
	}
	work := func() *value { return f.rules.result(f.bodyValue(function.scope)) }
	return r.evaluation.remember(&f.results[function.scope], true, work)
}

// valueOf returns the value of what a lookup found.
func (r *Resolver) valueOf(m found) *value {
	if m.file == nil {
		return m.value
	}
	v := r.valueOfBinding(m.binding)
	if m.self == nil || v == nil {
		return v
	}
	v = substitute(v, m.env)
	if v.is(kindFunction) && v.self == nil {
		v = v.copy()
		v.self = m.self
		if m.get().Has(fact.FlagGetter) {
			return m.file.rules.call(v, m.file, nil)
		}
	}
	return v
}

func (c *common) evaluate(f *file, id fact.ExprID) *value {
	expr := &f.Exprs[id]
	args := f.List(expr.Args)
	switch expr.Op {
	case fact.OpName, fact.OpImport:
		return c.valueOf(c.find(f, id))
	case fact.OpMember:
		return each(c.eval(f, expr.X), func(of *value) *value { return c.valueOf(c.language.member(of, f.query(expr))) })
	case fact.OpBody:
		return f.bodyValue(expr.Scope)
	case fact.OpCall:
		return each(c.eval(f, expr.X), func(callee *value) *value { return c.language.call(callee, f, args) })
	case fact.OpInstance:
		return c.typeOf(f, expr.X)
	case fact.OpIndex:
		if v, ok := c.genericAlias(f, expr); ok {
			return v
		}
		return each(c.eval(f, expr.X), func(x *value) *value { return c.language.index(x, f, args) })
	case fact.OpElement:
		return each(c.eval(f, expr.X), c.language.element)
	case fact.OpTuple:
		return &value{kind: kindTuple, args: c.evalAll(f, args)}
	case fact.OpUnion:
		return union(c.evalAll(f, args)...)
	case fact.OpBuiltin:
		return foreignType(expr.Name, c.typesOf(f, args)...)
	}
	return nil
}

func (c *common) bound(b binding) *value {
	switch own := b.get(); {
	case own.Kind == fact.BindTypeParameter:
		return &value{kind: kindParameter, parameter: b}
	case own.Type != 0:
		return c.typeOf(b.file, own.Type)
	case own.Kind == fact.BindParameter && own.Value == 0:
		return c.fromCaller(b)
	default:
		return c.eval(b.file, own.Value)
	}
}

func (c *common) result(function *value) *value {
	f := function.file
	if declared := function.body().Type; declared != 0 {
		return c.typeOf(f, declared)
	}
	var returned *value
	for _, id := range f.named(function.scope, "") {
		if b := &f.Bindings[id]; b.Kind == fact.BindReturn {
			returned = union(returned, c.eval(f, b.Value))
		}
	}
	return returned
}

// call makes an instance of a type that the repository defines. Only the language knows foreign ones.
func (c *common) call(callee *value, f *file, args []fact.ExprID) *value {
	switch {
	case callee.file == nil:
		return nil
	case callee.kind == kindType:
		return instanceOf(callee)
	case callee.kind != kindFunction:
		return nil
	}
	result := c.resultOf(callee)
	if !isGeneric(result, 0) {
		return result
	}
	return substitute(result, c.withDefaults(callee, c.infer(callee, f, args)))
}

// index gives a type or function its type arguments, and takes an element of anything else.
func (c *common) index(x *value, f *file, args []fact.ExprID) *value {
	switch x.kind {
	case kindType:
		return x.withArgs(c.typesOf(f, args))
	case kindFunction:
		applied := x.copy()
		applied.env = x.env.with(x.typeParameters(), c.typesOf(f, args))
		return applied
	}
	return c.language.element(x)
}

// element takes a foreign type's last argument, which is right for most containers.
func (c *common) element(x *value) *value {
	switch {
	case x.kind == kindTuple:
		return union(x.args...)
	case x.foreign():
		return x.arg(len(x.args) - 1)
	}
	return nil
}
