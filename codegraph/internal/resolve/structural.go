package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// Structural typing: a class or object implements a TypeScript interface or a
// Python protocol by having its members, whether or not it names it. Members are
// compared by name alone, so what follows from a match is never exact.

// requiredMembers returns those that every value of a structural type has.
func (r *Resolver) requiredMembers(shape *value) (members []binding) {
	for _, part := range append([]*value{shape}, r.ancestorsOf(shape)...) {
		if part.file == nil {
			continue
		}
		for _, id := range part.file.bindingsIn(part.scope) {
			b := &part.file.Bindings[id]
			isNamed := b.Name != "" && b.Name != callSignature && b.Name != indexSignature
			if isNamed && b.Kind != fact.BindTypeParameter && !b.Has(fact.FlagOptional) {
				members = append(members, binding{part.file, id})
			}
		}
	}
	return members
}

func (c *common) hasMembersOf(t, shape *value) bool {
	if t.file == nil {
		return false
	}
	return !slices.ContainsFunc(c.requiredMembers(shape), func(wanted binding) bool {
		return !c.member(t, query{name: wanted.get().Name, from: t.file}).ok()
	})
}

// appendStructural adds the methods of the same name of the structural types that a method's own type fits.
func (c *common) appendStructural(declarations []binding, method binding) []binding {
	owner := c.ownerOf(method)
	if !owner.is(kindInstance) || c.language.isStructural(owner) || c.language.isConstructor(method.get().Name) {
		return declarations
	}
	for _, declared := range c.membersNamed(method.get().Name) {
		if declared.file.rules != c.language || slices.Contains(declarations, declared) {
			continue
		}
		if shape := c.ownerOf(declared); c.language.isStructural(shape) && c.hasMembersOf(owner, shape) {
			declarations = append(declarations, declared)
		}
	}
	return declarations
}

// structuralDoubt is high where a type may fit by chance: the member is optional, the type
// has a foreign base that is trusted to supply the others, or it is written as another type.
func (r *Resolver) structuralDoubt(owner *value, declared binding) likelihood {
	shape := r.ownerOf(declared)
	if body := owner.body(); body.Kind == fact.ScopeObject {
		isShape := func(t *value) bool { return t != nil && (t.key() == shape.key() || hasType(r.ancestorsOf(t), shape)) }
		switch writtenAs := r.eval(owner.file, body.Type); {
		case slices.ContainsFunc(alternatives(writtenAs), isShape):
			return perhaps
		case writtenAs.is(kindInstance) && writtenAs.ref().Symbol != 0:
			return probably
		}
	}
	lacks := func(wanted binding) bool {
		return owner.file.rules.member(owner, query{name: wanted.get().Name, from: owner.file}).file == nil
	}
	if declared.get().Has(fact.FlagOptional) || slices.ContainsFunc(r.requiredMembers(shape), lacks) {
		return probably
	}
	return perhaps
}

// lookalikes returns the classes that have a structural type's members, among those with its rarest method.
func (c *common) lookalikes(shape *value) (classes []*value) {
	methods := slices.DeleteFunc(c.requiredMembers(shape), func(b binding) bool { return b.get().Symbol == 0 })
	if len(methods) == 0 {
		return nil
	}
	for _, method := range c.membersNamed(c.rarest(methods).get().Name) {
		if method.file.rules != c.language {
			continue
		}
		class := c.ownerOf(method)
		if class.ref().Symbol != 0 && !c.language.isStructural(class) && c.hasMembersOf(class, shape) {
			classes = append(classes, class)
		}
	}
	return classes
}

// rarest returns the method whose name the fewest files define.
func (r *Resolver) rarest(methods []binding) binding {
	files := func(method binding) int { return len(r.definers(method.get().Name)) }
	return slices.MinFunc(methods, func(a, b binding) int { return files(a) - files(b) })
}
