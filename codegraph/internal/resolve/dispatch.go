package resolve

import (
	"cmp"
	"slices"

	"dipgen/internal/form/fact"
)

// Implementations returns the types that implement or inherit a type, however
// indirectly, or the methods that implement or override a method.
func (r *Resolver) Implementations(ref Ref) []Ref {
	f := r.file(ref.Path)
	if f == nil {
		return nil
	}
	b := f.bindingOf(ref.Symbol)
	if b.file == nil {
		return nil
	}
	var refs []Ref
	if v := r.valueOfBinding(b); v.is(kindType) && v.ref() == ref {
		for _, subtype := range f.rules.subtypes(v) {
			refs = append(refs, subtype.ref())
		}
	} else if holdsMembers(b.scope().Kind) {
		for _, other := range r.membersNamed(b.get().Name) {
			if other.file.rules == f.rules && other.get().Kind == fact.BindDefinition && slices.Contains(f.rules.overridden(other), b) {
				refs = append(refs, other.ref())
			}
		}
	}
	refs = slices.DeleteFunc(refs, func(found Ref) bool { return found.Path == "" })
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Or(cmp.Compare(a.Path, b.Path), int(a.Symbol-b.Symbol)) })
	return slices.Compact(refs)
}

// ownerOf returns a value of the type that has a member.
func (r *Resolver) ownerOf(member binding) *value { return r.typeAt(member.file, member.get().Scope) }

// typeAt returns a value of the type whose members a scope holds.
func (r *Resolver) typeAt(f *file, scope fact.ScopeID) *value {
	if f.Scopes[scope].Kind == fact.ScopeExtension {
		return r.typeOf(f, f.Scopes[scope].Type)
	}
	return instanceOf(f.bodyValue(scope))
}

func (c *common) conforms(t, base *value) bool {
	return t.key() == base.key() || hasType(c.ancestorsOf(t), base) || hasType(c.language.subtypes(base), t)
}

// overridden looks in the trait of the method's extension, or else in its type's ancestors.
func (c *common) overridden(method binding) []binding {
	f, scope := method.file, method.get().Scope
	if f.Scopes[scope].Kind == fact.ScopeExtension && f.Scopes[scope].Bases == 0 {
		return nil
	}
	var all []binding
	for _, ancestor := range c.ancestorsOf(f.bodyValue(scope)) {
		if ancestor.file == nil {
			continue
		}
		for _, id := range ancestor.file.named(ancestor.scope, method.get().Name) {
			if b := &ancestor.file.Bindings[id]; b.Symbol != 0 && (b.Flags^method.get().Flags)&fact.FlagStatic == 0 {
				all = append(all, binding{ancestor.file, id})
			}
		}
	}
	return all
}

func (c *common) subtypes(t *value) []*value {
	all, known := c.descendants[t.key()]
	if known {
		return all
	}
	seen := map[typeKey]bool{t.key(): true}
	for queue := []*value{t}; len(queue) > 0; queue = queue[1:] {
		for _, heir := range c.heirs(queue[0]) {
			if !seen[heir.key()] {
				seen[heir.key()] = true
				all, queue = append(all, heir), append(queue, heir)
			}
		}
	}
	c.descendants[t.key()] = all
	return all
}

// heirs returns the types that name t as a base, by its own name or the one that their file imports it as.
func (c *common) heirs(t *value) []*value {
	if t.ref().Symbol == 0 {
		return nil
	}
	var all []*value
	for _, path := range c.definers(heirKey(t.file.Symbols[t.body().Symbol].Name)) {
		f := c.file(path)
		if f == nil || f.rules != c.language {
			continue
		}
		for _, scope := range c.heirsIn(f)[t.key()] {
			if heir := c.typeAt(f, scope); heir.is(kindInstance) {
				all = append(all, heir)
			}
		}
	}
	return all
}

// heirsIn returns the scopes of a file that have bases, by base.
func (c *common) heirsIn(f *file) map[typeKey][]fact.ScopeID {
	if f.heirs != nil {
		return f.heirs
	}
	heirs, cuts := map[typeKey][]fact.ScopeID{}, c.evaluation.cuts
	for i, scope := range f.Scopes {
		if id := fact.ScopeID(i); scope.Bases != 0 && scope.Kind != fact.ScopeObject {
			for _, base := range c.bases(f.bodyValue(id)) {
				heirs[base.key()] = append(heirs[base.key()], id)
			}
		}
	}
	if f.heirs = heirs; cuts != c.evaluation.cuts && c.evaluation.depth > 0 {
		c.evaluation.undo = append(c.evaluation.undo, func() { f.heirs = nil })
	}
	return heirs
}
