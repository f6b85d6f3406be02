package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// Generics are inferred in one pass, by unifying each declared parameter with its
// argument. The first argument that tells a type parameter settles it.

// env gives type parameters their arguments. The zero binding stands for Self.
type env []typeArgument

type typeArgument struct {
	parameter binding
	value     *value
}

func (e env) get(parameter binding) *value {
	for _, argument := range e {
		if argument.parameter == parameter {
			return argument.value
		}
	}
	return nil
}

// with returns e and more.
func (e env) with(parameters []binding, values []*value) env {
	e = slices.Clip(e)
	for i, parameter := range parameters[:min(len(parameters), len(values))] {
		if values[i] != nil {
			e = append(e, typeArgument{parameter, values[i]})
		}
	}
	return e
}

// envOf returns the type arguments of a type or its instance.
func (c *common) envOf(t *value) env {
	if t.file == nil || len(t.args) == 0 {
		return t.env
	}
	return t.env.with(t.typeParameters(), t.args)
}

// isGeneric reports whether substitute could change v.
func isGeneric(v *value, depth int) bool {
	if v == nil || depth > maxTypeDepth/2 {
		return false
	}
	return v.kind == kindParameter || capturesEnv(v) ||
		slices.ContainsFunc(v.args, func(arg *value) bool { return isGeneric(arg, depth+1) })
}

// capturesEnv reports whether v is a function or nameless type, which may use the type parameters around it.
func capturesEnv(v *value) bool {
	return v.file != nil && (v.kind == kindFunction || v.kind <= kindInstance && v.body().Symbol == 0)
}

// substitute replaces the type parameters in v.
func substitute(v *value, arguments env) *value { return arguments.apply(v, 0) }

func (e env) apply(v *value, depth int) *value {
	const longest = 24
	switch {
	case len(e) == 0 || !isGeneric(v, depth):
		return v
	case v.kind == kindParameter:
		if argument := e.get(v.parameter); argument != nil {
			return argument
		}
		return v
	}
	args := mapped(v.args, func(arg *value) *value { return e.apply(arg, depth+1) })
	if v.kind == kindUnion {
		return union(args...)
	}
	changed := v.withArgs(args)
	if capturesEnv(v) {
		changed.env = make(env, 0, len(v.env)+len(e))
		for _, argument := range v.env {
			changed.env = append(changed.env, typeArgument{argument.parameter, e.apply(argument.value, depth+2)})
		}
		changed.env = append(changed.env, e...)
		changed.env = changed.env[:min(len(changed.env), longest)]
	}
	return changed
}

// infer returns the type arguments of a call: those known, and those that its arguments show.
func (c *common) infer(function *value, f *file, args []fact.ExprID) env {
	arguments := slices.Clip(function.env)
	if function.self != nil {
		arguments = append(arguments, typeArgument{value: instanceOf(function.self)})
	}
	parameters := function.parameters()
	for i, parameter := range parameters[:min(len(parameters), len(args))] {
		if parameter.get().Type == 0 {
			continue
		}
		if wanted := c.typeOf(parameter.file, parameter.get().Type); isGeneric(wanted, 0) {
			c.unify(wanted, c.eval(f, args[i]), &arguments, 0)
		}
	}
	return arguments
}

// withDefaults gives the type parameters of a function that have no argument their defaults.
func (c *common) withDefaults(function *value, arguments env) env {
	for _, parameter := range function.typeParameters() {
		if fallback := parameter.get().Value; fallback != 0 && arguments.get(parameter) == nil {
			arguments = append(arguments, typeArgument{parameter, substitute(c.typeOf(function.file, fallback), arguments)})
		}
	}
	return arguments
}

// unify adds to arguments what makes the wanted type fit the given value.
func (c *common) unify(wanted, given *value, arguments *env, depth int) {
	if wanted == nil || given == nil || depth > maxTypeDepth/2 {
		return
	}
	switch {
	case wanted.kind == kindParameter:
		if wanted.parameter.file != nil && arguments.get(wanted.parameter) == nil {
			*arguments = append(*arguments, typeArgument{wanted.parameter, given})
			if bound := c.boundOf(wanted); bound.is(kindFunction) { // F: Fn() -> R tells R too
				c.unify(bound, given, arguments, depth+1)
			}
		}
	case wanted.kind == kindUnion:
		for _, member := range wanted.args {
			c.unify(member, given, arguments, depth+1)
		}
	case wanted.kind == kindFunction && given.kind == kindFunction:
		c.unify(substitute(c.resultOf(wanted), wanted.env), substitute(c.resultOf(given), given.env), arguments, depth+1)
	case wanted.kind == kindFunction && given.kind == kindType && given.file != nil: // a class, as a constructor
		c.unify(substitute(c.resultOf(wanted), wanted.env), instanceOf(given), arguments, depth+1)
	case isInterface(wanted) && wanted.body().Symbol == 0 && given.file != nil && wanted.key() != given.key():
		for _, field := range wanted.file.ofKind(wanted.scope, fact.BindVariable) {
			if inner := substitute(c.valueOfBinding(field), wanted.env); isGeneric(inner, 0) {
				member := c.language.member(given, query{name: field.get().Name, from: given.file})
				c.unify(inner, c.valueOf(member), arguments, depth+1)
			}
		}
	case wanted.key() == given.key() || wanted.file == nil && given.file == nil:
		for i, arg := range wanted.args {
			c.unify(arg, given.arg(i), arguments, depth+1)
		}
	case len(wanted.args) > 0 && given.kind == kindInstance:
		for _, ancestor := range c.ancestorsOf(given) {
			if ancestor.key() == wanted.key() {
				c.unify(wanted, substitute(ancestor, c.envOf(given)), arguments, depth+1)
			}
		}
	}
}

// genericAlias evaluates A[T] for an alias A with type parameters, which are
// those of the scope in which its value is written.
func (c *common) genericAlias(f *file, index *fact.Expr) (*value, bool) {
	if op := f.Exprs[index.X].Op; op != fact.OpName && op != fact.OpMember {
		return nil, false
	}
	m := c.follow(c.find(f, index.X))
	if m.file == nil || m.get().Kind != fact.BindAlias {
		return nil, false
	}
	aliased := &m.file.Exprs[m.get().Value]
	scope := aliased.Scope
	if aliased.Op == fact.OpBody {
		scope = m.file.Scopes[scope].Parent
	}
	parameters := m.file.ofKind(scope, fact.BindTypeParameter)
	if scope == m.get().Scope || len(parameters) == 0 {
		return nil, false
	}
	arguments := c.typesOf(f, f.List(index.Args))
	for _, omitted := range parameters[min(len(arguments), len(parameters)):] {
		arguments = append(arguments, c.typeOf(omitted.file, omitted.get().Value))
	}
	return substitute(c.valueOfBinding(m.binding), env{}.with(parameters, arguments)), true
}

// argument is a place in a call.
type argument struct {
	call  fact.ExprID
	index int
}

// fromCaller types a closure's parameter by the call that the closure is passed to.
func (c *common) fromCaller(parameter binding) *value {
	f, scope := parameter.file, parameter.get().Scope
	if f.arguments == nil {
		f.arguments = map[fact.ScopeID]argument{}
		for id := range f.Exprs {
			if op := f.Exprs[id].Op; op != fact.OpCall && op != fact.OpInstance {
				continue
			}
			for i, arg := range f.List(f.Exprs[id].Args) {
				if f.Exprs[arg].Op == fact.OpBody {
					f.arguments[f.Exprs[arg].Scope] = argument{fact.ExprID(id), i}
				}
			}
		}
	}
	closure, ok := f.arguments[scope]
	if !ok {
		return nil
	}
	return c.language.passed(f, closure, slices.Index(f.ofKind(scope, fact.BindParameter), parameter))
}

func (c *common) passed(f *file, closure argument, parameter int) *value {
	call := &f.Exprs[closure.call]
	callee := c.eval(f, call.X)
	if !callee.is(kindFunction) {
		return nil
	}
	wanted := substitute(c.parameterOf(callee, closure.index), c.infer(callee, f, f.List(call.Args)[:closure.index]))
	return each(wanted, func(signature *value) *value {
		if signature.kind == kindParameter {
			signature = c.boundOf(signature)
		}
		return c.parameterOf(signature, parameter)
	})
}

// parameterOf returns a value of the declared type of a function's parameter.
func (c *common) parameterOf(function *value, index int) *value {
	if !function.is(kindFunction) {
		return nil
	}
	parameters := function.parameters()
	if index >= len(parameters) {
		return nil
	}
	return substitute(c.typeOf(function.file, parameters[index].get().Type), function.env)
}
