package resolve

import (
	"slices"
	"strconv"

	"dipgen/internal/form/fact"
)

// A member is sought in a type's own body, then in the extensions that add to it,
// then in its ancestors, in the language's method resolution order.

// maxAncestors keeps a ring of bases, or an absurd chain, cheap.
const maxAncestors = 64

func (c *common) member(of *value, q query) found {
	q.member, q.static = true, of.kind == kindType || of.kind == kindSuper && of.self.is(kindType)
	switch of.kind {
	case kindModule:
		if of.file != nil {
			return c.inModule(of, q)
		}
	case kindTuple:
		if at, err := strconv.Atoi(q.name); err == nil {
			return found{value: of.arg(at)}
		}
		return found{value: outside}
	case kindParameter:
		m := memberOfAny(c.boundOf(of), q)
		if m.file != nil {
			m.self = of
		}
		return m
	case kindSuper:
		return c.inherited(of.self, q, found{})
	case kindType, kindInstance:
		m := c.language.own(of, q)
		if m.file != nil || of.file == nil {
			return m
		}
		return c.inherited(of, q, m)
	}
	return found{}
}

// boundOf returns what a value of a type parameter's type is at least.
func (c *common) boundOf(parameter *value) *value {
	for range maxAliases {
		if !parameter.is(kindParameter) {
			return each(parameter, withoutParameter) // a union of bounds could hold the parameter itself
		}
		if b := parameter.parameter; b.file != nil {
			parameter = c.typeOf(b.file, b.get().Type)
		} else {
			parameter = parameter.arg(0)
		}
	}
	return nil
}

func withoutParameter(v *value) *value {
	if v.kind == kindParameter {
		return nil
	}
	return v
}

// inherited searches a type's ancestors. A foreign one answers if no other
// does, or if it comes first and is known to have the member.
func (c *common) inherited(of *value, q query, fallback found) found {
	ancestors := c.ancestorsOf(of)
	for i, ancestor := range ancestors {
		m := c.ofAncestor(of, ancestor, q)
		if m.file == nil {
			if !fallback.ok() {
				fallback = m
			}
			continue
		}
		for _, earlier := range ancestors[:i] {
			if !earlier.foreign() {
				continue
			}
			m.doubt = max(m.doubt, c.language.hides(earlier, ancestor, q.name))
			if m.doubt == surely {
				return c.ofAncestor(of, earlier, q)
			}
		}
		m.self = of
		return m
	}
	return fallback
}

// ofAncestor finds an ancestor's own member, in terms of the type arguments of its heir.
func (c *common) ofAncestor(heir, ancestor *value, q query) found {
	m := c.language.own(ancestor, q)
	if m.ok() && (len(ancestor.args) > 0 || len(ancestor.env) > 0) {
		m = c.language.own(substitute(ancestor, c.envOf(heir)), q)
	}
	return m
}

func (c *common) own(t *value, q query) found {
	if t.file != nil {
		if b := c.language.pick(t.file, t.file.named(t.scope, q.name), q); b.file != nil {
			return found{binding: b, self: t, env: c.envOf(t)}
		}
	}
	if added := c.extensions(t, q.name); len(added) > 0 {
		return c.throughExtension(added[0], t)
	}
	if t.file == nil {
		return foreignMember(t, q.name)
	}
	return found{}
}

// foreignMember names a member after its owner, as in "typing.Optional".
func foreignMember(of *value, name string) found {
	const longest = 100 // or a long chain would take quadratic room
	switch {
	case of.name != "" && len(of.name) <= longest:
		return found{value: &value{kind: kindType, name: of.name + "." + name, self: of, unsure: of.unsure}}
	case of.unsure:
		return found{value: elsewhere}
	}
	return found{value: outside}
}

func (c *common) throughExtension(member binding, t *value) found {
	m := found{binding: member, self: t}
	if len(t.args) > 0 {
		c.unify(c.extended(member.file, member.get().Scope), instanceOf(t), &m.env, 0)
	}
	return m
}

// extended returns a value of the type that an extension scope adds to.
func (c *common) extended(f *file, extension fact.ScopeID) *value {
	return c.typeOf(f, f.Scopes[extension].Type)
}

// extensions returns the members of a name that extension scopes add to a type, with those of no trait first.
func (c *common) extensions(t *value, name string) []binding {
	if t.file == nil && t.name == "" {
		return nil
	}
	key := memberKey{typeKey: t.key(), member: name}
	added, known := c.members[key]
	if known {
		return added
	}
	cuts := c.evaluation.cuts
	for _, path := range c.language.extenders(t, c.definers(name)) {
		if f := c.file(path); f != nil && f.rules == c.language {
			added = append(added, c.extensionsIn(f, name)[t.key()]...)
		}
	}
	slices.SortStableFunc(added, func(a, b binding) int { return int(min(a.scope().Bases, 1) - min(b.scope().Bases, 1)) })
	if cuts == c.evaluation.cuts {
		c.members[key] = added
	}
	return added
}

// extensionsIn returns the members of a name in a file's extension scopes, by the type that they add to.
func (c *common) extensionsIn(f *file, name string) map[typeKey][]binding {
	byType, known := f.extensions[name]
	if known {
		return byType
	}
	byType, cuts := map[typeKey][]binding{}, c.evaluation.cuts
	for _, id := range f.membersNamed(name) {
		if b := (binding{f, id}); b.scope().Kind == fact.ScopeExtension {
			if target := c.extended(f, b.get().Scope); target != nil {
				byType[target.key()] = append(byType[target.key()], b)
			}
		}
	}
	if f.extensions == nil {
		f.extensions = map[string]map[typeKey][]binding{}
	}
	if cuts == c.evaluation.cuts {
		f.extensions[name] = byType
	}
	return byType
}

func (c *common) bases(t *value) []*value {
	var all []*value
	for _, id := range t.file.List(t.body().Bases) {
		base := c.typeOf(t.file, id)
		if base == nil {
			base = elsewhere // who knows what it has
		}
		for _, v := range alternatives(base) {
			if v.is(kindInstance) || v.is(kindModule) && v.file != nil { // an object may spread a module
				all = append(all, v)
			}
		}
	}
	return all
}

// ancestorsOf returns the ancestors of a type or its instance, in terms of its own type parameters.
func (r *Resolver) ancestorsOf(t *value) []*value {
	if t == nil || t.file == nil {
		return nil
	}
	key := t.key()
	all, known := r.ancestry[key]
	if !known && r.evaluation.enter() {
		defer r.evaluation.leave()
		r.ancestry[key] = nil // bases may form a ring
		cuts := r.evaluation.cuts
		all = t.file.rules.ancestors(t.file.bodyValue(t.scope))
		all = all[:min(len(all), maxAncestors)]
		r.ancestry[key] = all
		if cuts != r.evaluation.cuts {
			r.evaluation.undo = append(r.evaluation.undo, func() { delete(r.ancestry, key) })
		}
	}
	return all
}

// ancestors goes depth first, but a shared base comes after all that inherit it.
func (c *common) ancestors(t *value) []*value {
	var all []*value
	for _, base := range c.language.bases(t) {
		line, arguments := []*value{base}, c.envOf(base)
		for _, ancestor := range c.ancestorsOf(base) {
			line = append(line, substitute(ancestor, arguments))
		}
		all = slices.DeleteFunc(all, func(earlier *value) bool { return hasType(line, earlier) })
		all = append(all, line...)
		if len(all) >= maxAncestors {
			break
		}
	}
	return all
}

func hasType(types []*value, t *value) bool {
	return slices.ContainsFunc(types, func(other *value) bool { return other.key() == t.key() })
}
