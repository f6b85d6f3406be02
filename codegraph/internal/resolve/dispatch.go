package resolve

import (
	"cmp"
	"slices"

	"dipgen/internal/form/fact"
)

// A call of a method may run any that overrides it, in any type that conforms to
// the receiver's. This is class hierarchy analysis, done for one method at a time.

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
			if r.takesPlaceOf(other, b) {
				refs = append(refs, other.ref())
			}
		}
	}
	refs = slices.DeleteFunc(refs, func(found Ref) bool { return found.Path == "" })
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Or(cmp.Compare(a.Path, b.Path), int(a.Symbol-b.Symbol)) })
	return slices.Compact(refs)
}

// takesPlaceOf reports whether one method takes the place of another, by more than a guess.
func (r *Resolver) takesPlaceOf(method, declared binding) bool {
	rules := declared.file.rules
	if method.file.rules != rules || method.get().Kind != fact.BindDefinition {
		return false
	}
	if !slices.Contains(rules.overridden(method), declared) {
		return false
	}
	owner := r.ownerOf(method)
	return owner == nil || rules.dispatchDoubt(owner, declared) != probably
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
	if t.key() == base.key() {
		return true
	}
	for _, ancestor := range c.ancestorsOf(t) {
		if ancestor.key() == base.key() {
			return c.argumentsAgree(ancestor, base)
		}
	}
	if c.language.isStructural(base) {
		return c.hasMembersOf(t, base)
	}
	return hasType(c.language.subtypes(base), t)
}

// argumentsAgree reports whether two uses of a generic type could be one, as far as their arguments are known.
func (c *common) argumentsAgree(a, b *value) bool {
	for i, x := range a.args {
		y := b.arg(i)
		if !x.is(kindInstance) || !y.is(kindInstance) || x.key() == y.key() {
			continue
		}
		switch {
		case x.file == nil && y.file == nil:
			if scalarTypes.has(x.name) && scalarTypes.has(y.name) {
				return false
			}
		case x.file == nil || y.file == nil:
			if scalarTypes.has(x.name+y.name) && len(c.ancestorsOf(x))+len(c.ancestorsOf(y)) == 0 {
				return false
			}
		case x.ref().Symbol == 0 || y.ref().Symbol == 0:
		case !c.isSubtype(x, y) && !c.isSubtype(y, x):
			return false
		}
	}
	return true
}

// scalarTypes are foreign types of which no one stands for another.
var scalarTypes = words(`
	string number boolean str bytes int String bool char u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64`)

func (c *common) isSubtype(t, base *value) bool {
	return hasType(c.ancestorsOf(t), base) || c.language.isStructural(base) && c.hasMembersOf(t, base)
}

func (c *common) implementsForeign(method binding, foreign *value) bool {
	if foreign.name == "" {
		return false
	}
	return hasType(c.ancestorsOf(method.file.bodyValue(method.get().Scope)), foreign)
}

func (c *common) dispatchDoubt(owner *value, declared binding) likelihood {
	if declarer := c.ownerOf(declared); c.language.isStructural(declarer) && !hasType(c.ancestorsOf(owner), declarer) {
		return c.structuralDoubt(owner, declared)
	}
	return never
}

// override is a method of an interface or base class, and the member that takes its place in some type.
type override struct{ declared, member binding }

func (s *search) addOverrides(member binding) {
	if !holdsMembers(member.scope().Kind) || member == s.own && member.get().Kind != fact.BindDefinition {
		return
	}
	for _, declared := range s.home.rules.overridden(member) {
		s.overrides = append(s.overrides, override{declared, member})
	}
}

// dispatches reports whether a use of another method may run the wanted one, and how doubtful that is.
func (s *search) dispatches(at site, t *target) (likelihood, bool) {
	if t.meant.value.foreign() {
		return perhaps, s.dispatchesFromForeign(t)
	}
	for _, o := range s.overrides {
		if o.declared.ref() != t.Ref || t.receiver == nil {
			continue
		}
		owner := s.ownerOf(o.member)
		if owner == nil { // only a macro knows it
			return perhaps, true
		}
		if s.mayReceive(at, owner, t.receiver) && s.servesArguments(o, t.meant.env) {
			return s.home.rules.dispatchDoubt(owner, o.declared), true
		}
	}
	return never, false
}

// mayReceive reports whether the receiver at a site may be of a type at run time, or be that type.
func (s *search) mayReceive(at site, t, receiver *value) bool {
	switch {
	case receiver.kind == kindParameter:
		return true
	case receiver.kind == kindType:
		isOpenEnded := isInterface(receiver) || s.holdsClass(at.file, at.use().X)
		return isOpenEnded && s.home.rules.conforms(t, receiver)
	}
	return receiver.kind == kindInstance && s.home.rules.conforms(t, receiver)
}

// holdsClass reports whether a class is written as `cls` or `this.constructor` is, and so may be a subclass.
func (r *Resolver) holdsClass(f *file, id fact.ExprID) bool {
	if !f.rules.isDynamic() {
		return false
	}
	for f.Exprs[id].Op == fact.OpIndex && r.eval(f, f.Exprs[id].X).is(kindType) {
		id = f.Exprs[id].X
	}
	m := r.follow(r.find(f, id))
	return m.file == nil || m.get().Kind != fact.BindDefinition
}

// servesArguments reports whether an override is one of a generic type with the arguments that a use gives it.
func (s *search) servesArguments(o override, arguments env) bool {
	generic := s.ownerOf(o.declared)
	if generic == nil || generic.file == nil || len(arguments) == 0 {
		return true
	}
	applied := generic.withArgs(mapped(generic.typeParameters(), arguments.get))
	implementer := s.ownerOf(o.member)
	if o.member.scope().Kind == fact.ScopeExtension && o.member.scope().Bases != 0 { // the impl says which it serves
		implementer = o.member.file.bodyValue(o.member.get().Scope)
	}
	return s.home.rules.conforms(implementer, applied)
}

// dispatchesFromForeign reports whether a use of a foreign type's method may run the wanted one.
func (s *search) dispatchesFromForeign(t *target) bool {
	owner, declarer, receiver := s.owner(), t.meant.value.self, t.receiver
	if owner == nil || t.meant.sought.name != s.own.get().Name || !receiver.is(kindInstance) && !receiver.is(kindParameter) {
		return false
	}
	if declarer.is(kindParameter) && declarer.parameter.file != nil { // it is known by its bound
		declarer = s.typeOf(declarer.parameter.file, declarer.parameter.get().Type)
	}
	if receiver.file != nil { // it inherits the foreign method, or embeds what has it
		implements := isInterface(receiver) && s.home.rules.conforms(owner, receiver)
		if !implements && !hasType(s.ancestorsOf(owner), receiver) {
			return false
		}
	}
	return declarer.foreign() && s.home.rules.implementsForeign(s.own, declarer)
}

// overridden looks in the trait of the method's extension, or else in its type's
// ancestors and in the structural types that it fits.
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
	if c.language.isDynamic() {
		all = c.appendStructural(all, method)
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
	if c.language.isStructural(t) {
		all = append(all, slices.DeleteFunc(c.lookalikes(t), func(other *value) bool { return seen[other.key()] })...)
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
	f.heirs = heirs
	if cuts != c.evaluation.cuts && c.evaluation.depth > 0 {
		c.evaluation.undo = append(c.evaluation.undo, func() { f.heirs = nil })
	}
	return heirs
}
