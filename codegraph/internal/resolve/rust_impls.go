package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// Which types have a trait, and where its methods can be called.

// impl is an `impl Trait for Type`.
type impl struct {
	file   *file
	scope  fact.ScopeID
	target *value
}

// throughTrait finds a member that a trait declares, and that the type has by implementing it.
func (rs *rust) throughTrait(t *value, q query) found {
	for _, member := range rs.membersNamed(q.name) {
		isOfTrait := member.file.rules == rs.language && member.scope().Kind == fact.ScopeInterface
		if !isOfTrait || !member.get().Space.Meets(q.space) {
			continue
		}
		trait := member.file.bodyValue(member.get().Scope)
		if !rs.inSight(trait, q) || t.file == nil && t.kind != kindParameter && hasInherent(q.name) {
			continue
		}
		if by, ok := rs.implementation(t, trait, 0); ok {
			if ids := by.file.named(by.scope, q.name); len(ids) > 0 && q.space == fact.SpaceTypes {
				member = binding{by.file, ids[0]}
			}
			return found{binding: member, self: t}
		}
		if rs.narrows(t, trait) {
			return found{binding: member, self: t}
		}
	}
	return found{}
}

// narrows reports whether t is known only by a trait that another inherits. An
// associated type is: the code would not compile if it lacked the other's method.
func (rs *rust) narrows(t, trait *value) bool {
	return t.kind == kindInstance && isInterface(t) && hasType(rs.ancestorsOf(trait), t)
}

// inSight reports whether a trait's methods can be called where q is: it is
// imported by its name or as `_`, or it is being implemented.
func (rs *rust) inSight(trait *value, q query) bool {
	if q.space == fact.SpaceTypes || trait == nil {
		return trait != nil
	}
	f := q.from
	is := func(v *value) bool { return v != nil && v.key() == trait.key() }
	q.name, q.space, q.member = trait.name, fact.SpaceTypes, false
	if trait.file != nil {
		q.name = trait.file.Symbols[trait.body().Symbol].Name
	}
	if q.name != "" && !isFormatting(trait) && is(rs.valueOf(rs.lookup(q))) {
		return true
	}
	for scope := q.scope; ; scope = f.Scopes[scope].Parent {
		for _, id := range slices.Concat(f.named(scope, "_"), f.named(scope, q.name)) {
			if isImport(&f.Bindings[id]) && is(rs.valueOfBinding(binding{f, id})) {
				return true
			}
		}
		if f.Scopes[scope].Kind == fact.ScopeExtension && hasType(rs.bases(f.bodyValue(scope)), trait) {
			return true
		}
		if scope == 0 {
			return false
		}
	}
}

// implementation finds the impl that gives a type a trait: its own, or one for every type within bounds.
func (rs *rust) implementation(t, trait *value, depth int) (impl, bool) {
	const deepest = 2
	all := rs.implsOf(trait)
	for _, by := range all {
		areTuples := by.target.kind == kindTuple && t.kind == kindTuple
		if areTuples || by.target.kind == kindInstance && t.kind <= kindInstance && fits(by.target, t, 0) {
			return by, true
		}
	}
	isUnmet := func(bound *value) bool { return !rs.satisfies(t, bound, depth+1) }
	for _, by := range all {
		isBlanket := by.target.kind == kindParameter
		if isBlanket && depth < deepest && !slices.ContainsFunc(alternatives(rs.boundOf(by.target)), isUnmet) {
			return by, true
		}
	}
	return impl{}, false
}

// satisfies takes a foreign trait on trust, since a derive or a foreign impl may supply it.
func (rs *rust) satisfies(t, bound *value, depth int) bool {
	if bound == nil || bound.file == nil {
		return true
	}
	if bound.kind == kindFunction {
		return t.kind == kindFunction
	}
	known := t
	if t.kind == kindParameter {
		known = rs.boundOf(t)
	}
	for _, trait := range alternatives(known) {
		if trait != nil && (trait.key() == bound.key() || hasType(rs.ancestorsOf(trait), bound)) {
			return true
		}
	}
	_, ok := rs.implementation(t, bound, depth)
	return ok
}

func (rs *rust) implsOf(trait *value) []impl {
	all, known := rs.impls[trait.key()]
	if known {
		return all
	}
	cuts := rs.evaluation.cuts
	for _, path := range rs.definers(heirKey(trait.file.Symbols[trait.body().Symbol].Name)) {
		f := rs.file(path)
		if f == nil || f.rules != rs.language {
			continue
		}
		for i, scope := range f.Scopes {
			if id := fact.ScopeID(i); scope.Kind == fact.ScopeExtension && hasType(rs.bases(f.bodyValue(id)), trait) {
				if target := rs.extended(f, id); target != nil {
					all = append(all, impl{f, id, target})
				}
			}
		}
	}
	rs.impls[trait.key()] = all
	if cuts != rs.evaluation.cuts {
		rs.evaluation.undo = append(rs.evaluation.undo, func() { delete(rs.impls, trait.key()) })
	}
	return all
}
