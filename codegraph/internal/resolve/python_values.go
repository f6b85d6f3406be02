package resolve

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dipgen/internal/form/fact"
)

// The operators are "list", "dict" and "generator" for what holds other values, "with",
// "await", "isinstance" and "not isinstance" for what a test shows, and "super" in the scope of its use.

// shortName makes typing.List, list and their like one name.
func shortName(v *value) string {
	if !v.foreign() {
		return ""
	}
	return strings.ToLower(lastPart(v.name))
}

func isMapping(v *value) bool {
	name := shortName(v)
	endsName := func(ending string) bool { return strings.HasSuffix(name, ending) }
	return slices.ContainsFunc([]string{"dict", "mapping", "dictionary", "chainmap"}, endsName)
}

func listOf(element *value) *value     { return foreignInstance("list", element) }
func tupleOf(members ...*value) *value { return &value{kind: kindTuple, args: members} }

func (p *python) evaluate(f *file, id fact.ExprID) *value {
	expr := &f.Exprs[id]
	if expr.Space == fact.SpaceFixtures {
		return p.provided(p.common.evaluate(f, id))
	}
	if expr.Op == fact.OpIndex && expr.Name != "" {
		if x := p.eval(f, expr.X); x.is(kindTuple) {
			return p.member(x, query{name: expr.Name}).value
		}
	}
	if expr.Op != fact.OpOperator {
		return p.common.evaluate(f, id)
	}
	switch expr.Name {
	case "list", "dict", "generator":
		return foreignInstance(expr.Name, p.evalAll(f, f.List(expr.Args))...)
	case "isinstance", "not isinstance":
		return p.narrowed(p.eval(f, expr.X), p.typeOf(f, f.List(expr.Args)[0]), expr.Name == "isinstance")
	case "super":
		if class, ok := f.enclosing(expr.Scope, fact.ScopeType); ok {
			return &value{kind: kindSuper, self: instanceOf(f.bodyValue(class))}
		}
		return nil
	}
	return each(p.eval(f, expr.X), func(x *value) *value {
		switch {
		case expr.Name != "await":
			return p.entered(x, f)
		case slices.Contains([]string{"awaitable", "coroutine", "task", "future"}, shortName(x)):
			return x.arg(len(x.args) - 1)
		}
		return x // an async function is taken to give its result
	})
}

// entered returns what `with manager as x` gives.
func (p *python) entered(manager *value, f *file) *value {
	switch {
	case manager.foreign() && len(manager.args) == 0:
		return manager
	case manager.foreign():
		return manager.arg(0) // a context manager, or the generator that was made one
	}
	return union(p.special(manager, "__enter__", f), p.special(manager, "__aenter__", f))
}

// narrowed returns what x can be if it is, or is not, of one of the classes.
func (p *python) narrowed(x, classes *value, is bool) *value {
	kept := each(x, func(v *value) *value {
		fits := slices.ContainsFunc(alternatives(classes), func(class *value) bool {
			isNamesake := v.foreign() && shortName(v) == shortName(class)
			return class != nil && (v.key() == class.key() || hasType(p.ancestorsOf(v), class) || isNamesake)
		})
		if fits != is {
			return nil
		}
		return v
	})
	if kept == nil && is {
		return classes
	}
	return kept
}

// special calls a method such as __iter__, if the repository defines it.
func (p *python) special(x *value, name string, f *file) *value {
	m := p.common.member(x, query{name: name, from: f})
	if method := p.valueOf(m); m.file != nil && method.is(kindFunction) {
		return p.common.call(method, f, nil)
	}
	return nil
}

// bound adds to a local's value what inner functions assign to it, which they may do at any time.
func (p *python) bound(b binding) *value {
	f, v := b.file, p.assigned(b)
	if own := b.get(); own.Kind <= fact.BindParameter && b.scope().Kind == fact.ScopeFunction {
		siblings := f.named(own.Scope, own.Name)
		for _, id := range siblings[:min(len(siblings), maxSiblings)] {
			if sibling := &f.Bindings[id]; isRebinding(f, sibling) {
				v = union(v, p.eval(f, sibling.Value))
			}
		}
	}
	return v
}

var (
	// bareQualifiers are annotations that say nothing of a type, and qualifiers those that wrap one.
	bareQualifiers = words("typealias final classvar")
	qualifiers     = words("annotated classvar final required notrequired initvar mapped")
)

// assigned returns what a binding is given, or declared to hold. An attribute or a global may hold any of its values.
func (p *python) assigned(b binding) *value {
	f, own := b.file, b.get()
	if own.Kind != fact.BindVariable {
		return p.common.bound(b)
	}
	siblings := f.named(own.Scope, own.Name)
	siblings = siblings[:min(len(siblings), maxSiblings)]
	var v *value
	switch kind := b.scope().Kind; {
	case kind == fact.ScopeFunction || kind == fact.ScopeBlock:
		// What is assigned to a local says more than its annotation, unless it is an empty container.
		v = p.eval(f, own.Value)
		if v != nil && !v.foreign() {
			return v
		}
	case kind == fact.ScopeType && !own.Has(fact.FlagHidden) && p.isEnum(f.bodyValue(own.Scope)):
		return instanceOf(f.bodyValue(own.Scope))
	}
	for _, id := range append([]bindingID{b.id}, siblings...) {
		sibling := &f.Bindings[id]
		if sibling.Type == 0 || id != b.id && isRebinding(f, sibling) {
			continue
		}
		if declared := p.typeOf(f, sibling.Type); !bareQualifiers.has(shortName(declared)) {
			return declared
		}
	}
	awaitsValue := own.Value == 0 && own.From != 0 // as `x = None` does
	if kind := b.scope().Kind; kind == fact.ScopeType || kind == fact.ScopeModule || awaitsValue {
		for _, id := range siblings {
			v = union(v, p.eval(f, f.Bindings[id].Value))
		}
	}
	return v
}

func (p *python) isEnum(class *value) bool {
	return slices.ContainsFunc(p.ancestorsOf(class), func(base *value) bool { return firstPart(base.name) == "enum" })
}

func (p *python) typed(t *value) *value {
	return each(t, func(t *value) *value {
		switch name := shortName(t); {
		case t.kind == kindInstance && t.name == "str", name == "any":
			return nil
		case name == "self":
			return selfType(nil)
		case name == "type":
			return each(t.arg(0), func(v *value) *value {
				if v.kind != kindInstance {
					return nil
				}
				return v.withKind(kindType)
			})
		}
		return instanceOf(t)
	})
}

// result takes `return self` and `return cls(…)` to give the receiver's own class.
func (p *python) result(function *value) *value {
	f, v := function.file, p.common.result(function)
	receivers := f.ofKind(function.scope, fact.BindReceiver)
	if len(receivers) == 0 || function.body().Type != 0 {
		return v
	}
	for _, b := range f.ofKind(function.scope, fact.BindReturn) {
		returned := &f.Exprs[b.get().Value]
		if returned.Op == fact.OpCall {
			returned = &f.Exprs[returned.X]
		}
		if returned.Op != fact.OpName || returned.Name != receivers[0].get().Name {
			return v
		}
	}
	return each(v, selfType)
}

func (p *python) index(x *value, f *file, args []fact.ExprID) *value {
	switch name := shortName(x); {
	case x.kind == kindTuple:
		return union(x.args...)
	case x.kind != kindType && isMapping(x):
		return x.arg(1)
	case x.kind != kindType && x.foreign():
		return x.arg(0)
	case x.kind != kindType:
		if item := p.special(x, "__getitem__", f); item != nil {
			return item
		}
		return each(p.foreignBase(x), func(base *value) *value { return p.index(base, f, args) })
	case name == "optional" || name == "union":
		return union(p.evalAll(f, args)...)
	case len(args) > 0 && qualifiers.has(name):
		return p.eval(f, args[0])
	case name == "tuple" && len(args) == 2 && args[1] == 0:
		return foreignType("list", p.typeOf(f, args[0]))
	case name == "tuple":
		return tupleOf(p.typesOf(f, args)...)
	case x.file != nil && p.isEnum(x):
		return instanceOf(x)
	}
	return p.common.index(x, f, args)
}

// foreignBase returns the container that a class is built on, if any.
func (p *python) foreignBase(x *value) *value {
	for _, base := range p.ancestorsOf(x) {
		if name := shortName(base); base.foreign() && len(base.args) > 0 && name != "generic" && name != "protocol" {
			return substitute(base, p.envOf(x))
		}
	}
	return nil
}

func (p *python) element(x *value) *value {
	switch {
	case x.kind == kindTuple:
		return union(x.args...)
	case x.foreign():
		return x.arg(0)
	case x.file == nil:
		return nil
	case x.kind == kindType && p.isEnum(x):
		return instanceOf(x)
	}
	iterator := union(p.special(x, "__iter__", x.file), p.special(x, "__aiter__", x.file), p.foreignBase(x))
	return each(iterator, func(iterator *value) *value {
		if iterator.foreign() {
			return iterator.arg(0)
		}
		return union(p.special(iterator, "__next__", x.file), p.special(iterator, "__anext__", x.file))
	})
}

// unpacked returns what `a, b = x` gives at an index.
func (p *python) unpacked(x *value, index string) *value {
	if !slices.ContainsFunc(p.ancestorsOf(x), func(base *value) bool { return shortName(base) == "namedtuple" }) {
		return p.element(x)
	}
	fields := x.file.ofKind(x.scope, fact.BindVariable)
	if at, _ := strconv.Atoi(index); at < len(fields) {
		return p.valueOfBinding(fields[at])
	}
	return nil
}

func (p *python) call(callee *value, f *file, args []fact.ExprID) *value {
	if callee.foreign() {
		if result := p.callLibrary(callee, f, args); result != nil {
			return result
		}
	}
	switch {
	case shortName(callee) == "__new__" && len(args) > 0:
		return instanceOf(p.eval(f, args[0]))
	case callee.foreign() && callee.self.is(kindInstance):
		return p.callContainer(callee.self, shortName(callee))
	case callee.foreign():
		return p.callForeign(callee, f, args)
	case callee.kind == kindInstance:
		return p.special(callee, "__call__", f)
	case callee.kind == kindType && len(callee.args) == 0:
		return p.construct(callee, f, args)
	}
	return p.common.call(callee, f, args)
}

// construct takes a generic class's type arguments from those of its __init__.
func (p *python) construct(class *value, f *file, args []fact.ExprID) *value {
	parameters := class.typeParameters()
	if len(parameters) == 0 {
		return instanceOf(class)
	}
	init := p.valueOf(p.own(class, query{name: "__init__", from: f, member: true}))
	if !init.is(kindFunction) {
		return instanceOf(class)
	}
	return instanceOf(class).withArgs(mapped(parameters, p.infer(init, f, args).get))
}

// callContainer gives the result of a foreign object's method.
func (p *python) callContainer(x *value, method string) *value {
	switch {
	case method == "copy", x.name == "str":
		return x
	case isMapping(x) && (method == "get" || method == "pop" || method == "setdefault"):
		return x.arg(1)
	case isMapping(x) && method == "values":
		return listOf(x.arg(1))
	case isMapping(x) && method == "items":
		return listOf(tupleOf(x.arg(0), x.arg(1)))
	case method == "keys":
		return listOf(x.arg(0))
	case method == "pop", method == "popleft", method == "get", method == "get_nowait", method == "result":
		return x.arg(0)
	}
	return nil
}

func (p *python) callForeign(callee *value, f *file, args []fact.ExprID) *value {
	arg := func(i int) *value {
		if i >= len(args) {
			return nil
		}
		return p.eval(f, args[i])
	}
	elements := func(i int) *value { return each(arg(i), p.element) }
	short := lastPart(callee.name)
	switch short {
	case "Callable":
		return callee.arg(len(callee.args) - 1)
	case "cast":
		return p.typed(arg(0))
	case "copy", "deepcopy", "replace", "partial", "closing", "aclosing", "nullcontext",
		"wait_for", "shield", "cache", "staticmethod":
		return arg(0)
	case "list", "set", "frozenset", "tuple", "sorted", "reversed", "iter", "deque", "islice", "chain":
		return listOf(elements(0))
	case "run", "run_until_complete", "create_task", "ensure_future":
		if firstPart(callee.name) == "asyncio" {
			return arg(0)
		}
	case "filter":
		return listOf(elements(1))
	case "next", "min", "max":
		return elements(0)
	case "enumerate":
		return listOf(tupleOf(outside, elements(0)))
	case "zip":
		return listOf(tupleOf(elements(0), elements(1), elements(2)))
	case "type":
		return p.typed(foreignType("type", arg(0)))
	case "str", "repr", "int", "float", "bytes", "dict", "open":
		return instanceOf(callee)
	}
	if short != "" && unicode.IsUpper(rune(short[0])) { // a class, by its spelling
		return instanceOf(callee)
	}
	return nil
}
