package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// What macros and outside crates add to a type cannot be seen. But the code
// compiles, so a member that nothing else explains must come from one of them.

// isMadeByMacro reports whether a function is written in a macro's rules, or is a method among a macro's arguments.
func isMadeByMacro(b binding) bool {
	hasNoOwner := b.scope().Kind == fact.ScopeExtension && b.scope().Type == 0
	return b.file.Language == "rust" && (hasNoOwner || b.file.Symbols[b.symbol().Parent].Kind == "macro")
}

// beyondSight finds a member that a type has by means that are not read.
func (rs *rust) beyondSight(t *value, q query) (m found) {
	switch {
	case q.space == fact.SpaceTypes, q.space == fact.SpaceValues && standardMethods.has(q.name) && q.name != "new":
	case t.file == nil && t.kind == kindInstance && len(t.args) > 0:
		m = rs.throughWrapper(t, q)
	case q.space == fact.SpaceValues && t.kind <= kindInstance && (t.file != nil || t.unsure):
		m = rs.generated(t, q)
	}
	if m.file == nil {
		return found{}
	}
	m.doubt = max(m.doubt, perhaps)
	return m
}

// throughWrapper takes an unknown generic type from outside for a pointer to its argument.
func (rs *rust) throughWrapper(wrapper *value, q query) found {
	if prelude.has(wrapper.name) || wrapper.name == "slice" || isMap(wrapper) || !rs.evaluation.enter() {
		return found{}
	}
	defer rs.evaluation.leave()
	for _, inner := range slices.Backward(wrapper.args) {
		if inner == nil {
			continue
		}
		if m := rs.associated(inner, q); m.file != nil {
			return m
		}
	}
	return found{}
}

// generated finds the only trait in sight that has a method, or else the only such method that a macro makes.
func (rs *rust) generated(t *value, q query) found {
	var declared, made []binding
	for _, member := range rs.symbolsNamed(q.name) {
		switch {
		case member.file.rules != rs.language || !member.get().Space.Meets(q.space):
		case isMadeByMacro(member):
			made = append(made, member)
		case member.scope().Kind == fact.ScopeInterface && rs.inSight(member.file.bodyValue(member.get().Scope), q):
			declared = append(declared, member)
		}
	}
	switch {
	case len(declared) == 1 && t.file != nil && (len(made) > 0 || rs.isImplementedByMacro(rs.ownerOf(declared[0]))):
		return found{binding: declared[0], self: t}
	case len(declared) == 0 && len(made) == 1 && (t.file != nil || q.name != "new"):
		return found{binding: made[0], self: t}
	}
	return found{}
}

// overridden takes a method among a macro's arguments to implement any trait that has its name.
func (rs *rust) overridden(method binding) []binding {
	if scope := method.scope(); !isMadeByMacro(method) || scope.Bases != 0 || method.symbol().Owner != "" {
		return rs.common.overridden(method)
	}
	return slices.DeleteFunc(slices.Clone(rs.membersNamed(method.get().Name)), func(other binding) bool {
		return other.file.rules != rs.language || other.scope().Kind != fact.ScopeInterface
	})
}

// isImplementedByMacro reports whether the rules of some macro hold an impl of a trait.
func (rs *rust) isImplementedByMacro(trait *value) bool {
	return slices.ContainsFunc(rs.definers(heirKey(rs.symbol(trait.ref()).Name)), func(path string) bool {
		f := rs.file(path)
		if f == nil || f.rules != rs.language {
			return false
		}
		return slices.ContainsFunc(rs.heirsIn(f)[trait.key()], func(scope fact.ScopeID) bool {
			return f.Scopes[scope].Kind == fact.ScopeExtension && f.Scopes[scope].Type == 0
		})
	})
}
