package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// Method resolution, as rustc does it: at each step of dereferencing a receiver,
// its inherent impls come first, and then the traits that are in scope.

const (
	maxDerefs = 6   // ends a ring of Deref impls
	maxImpls  = 200 // among more members of one type and name, none is chosen
)

// associated finds a field, method, constant or associated type, through as many dereferences as it takes.
func (rs *rust) associated(of *value, q query) found {
	if of.kind == kindTuple && q.space == fact.SpaceFields {
		return rs.common.member(of, q)
	}
	if q.name == "0" && of.kind == kindInstance && extractors.has(of.name) && isPointer(of) {
		return found{value: of.arg(0)}
	}
	t := of
	if pinned := of.arg(0); of.is(kindInstance) && of.name == "Pin" && pinned != nil {
		// A method may take `self: Pin<&mut Self>`.
		if m := rs.direct(pinned, q); m.file != nil {
			return m
		}
	}
	for range maxDerefs {
		if m := rs.direct(t, q); m.file != nil || m.ok() && !m.value.foreign() {
			return m
		}
		if inner := t.arg(0); inner != nil && inner.file != nil && isPointer(t) && isOwnedByFew(q.name) {
			if m := rs.direct(inner, q); m.file != nil {
				return m
			}
		}
		next := rs.deref(t, q)
		if next == nil {
			break
		}
		t = next
	}
	if m := rs.beyondSight(t, q); m.ok() {
		return m
	}
	isOfUnknownPointee := isPointer(t) && t.kind == kindInstance && !pointerHas(q.name) && !isOfResult(q.name)
	if q.space == fact.SpaceFields || t.kind == kindFunction || isOfUnknownPointee {
		return found{}
	}
	if q.name == "clone" || t.name == "slice" && of.name == "Vec" {
		t = of
	}
	if q.space == fact.SpaceTypes {
		return found{value: rs.foreignAssociatedType(t, q.name)}
	}
	// It is derived, or that of a foreign type or trait.
	return found{value: &value{kind: kindType, name: q.name, self: t, unsure: t.unsure && t.kind == kindType}}
}

func (rs *rust) direct(t *value, q query) found {
	var m found
	switch t.kind {
	case kindUnion:
		for _, trait := range t.args {
			m = rs.direct(trait, q)
			if m.file != nil {
				return m
			}
		}
		return found{}
	case kindParameter:
		if bound := rs.boundOf(t); bound != nil {
			m = rs.direct(bound, q)
			m.self = t
		}
	default:
		m = rs.common.member(t, q)
	}
	if m.file == nil && q.space != fact.SpaceFields {
		return rs.throughTrait(t, q)
	}
	return m
}

func (rs *rust) deref(t *value, q query) *value {
	switch {
	case t.kind != kindInstance:
		return nil
	case t.file != nil:
		if q.name == "clone" {
			return nil
		}
		return instanceOf(rs.valueOf(rs.own(t, query{name: "Target", space: fact.SpaceTypes, from: q.from, member: true})))
	case t.name == "Vec" || t.name == "String":
		return sliceOf(t)
	case t.name == "Guard" && isOfResult(q.name):
		return nil
	case isPointer(t) && (q.space != fact.SpaceValues || !pointerHas(q.name)):
		return t.arg(0)
	}
	return nil
}

// own finds a member in a type's body or in one of its impls.
func (rs *rust) own(t *value, q query) found {
	if t.file != nil {
		if b := rs.pick(t.file, t.file.named(t.scope, q.name), q); b.file != nil {
			return found{binding: b, self: t, env: rs.envOf(t)}
		}
	}
	if q.space == fact.SpaceFields {
		return found{}
	}
	all := rs.extensions(t, q.name)
	if len(all) > maxImpls {
		return found{}
	}
	candidates := slices.DeleteFunc(slices.Clone(all), func(b binding) bool {
		return !b.get().Space.Meets(q.space) || !fits(rs.extended(b.file, b.get().Scope), t, 0)
	})
	candidates = preferring(candidates, rs.builtFor(q))
	candidates = preferring(candidates, func(b binding) bool { return takesArguments(b, t, q) })
	candidates = preferring(candidates, func(b binding) bool { return b.scope().Bases == 0 || rs.inSight(rs.traitOf(b), q) })
	if len(candidates) > 1 && candidates[0].scope().Bases != 0 {
		return rs.amongTraits(t, candidates, q)
	}
	hasSeveralInherent := len(candidates) > 1 && candidates[1].scope().Bases == 0
	if hasSeveralInherent && candidates[0].get().When == 0 && q.space != fact.SpaceTypes {
		return found{} // of impls for several type arguments, which are not known
	}
	if len(candidates) == 0 || t.file == nil && !rs.mayShadowStandard(candidates[0], q) {
		return found{}
	}
	return rs.throughExtension(candidates[0], t)
}

// preferring keeps the candidates that pass a test, if there is a choice and some do.
func preferring(candidates []binding, test func(binding) bool) []binding {
	if len(candidates) > 1 && slices.ContainsFunc(candidates, test) {
		return slices.DeleteFunc(candidates, func(b binding) bool { return !test(b) })
	}
	return candidates
}

// takesArguments reports whether a function has as many parameters as the call at q gives it.
func takesArguments(function binding, receiver *value, q query) bool {
	f := function.file
	wanted := len(f.ofKind(f.Exprs[function.get().Value].Scope, fact.BindParameter))
	if receiver.kind == kindType && takesSelf(function) {
		wanted++
	}
	return wanted == len(q.from.argumentsAt(q.pos))
}

func takesSelf(function binding) bool {
	return len(function.file.named(function.file.Exprs[function.get().Value].Scope, "self")) > 0
}

// traitOf returns the trait of a member's impl, or nil.
func (rs *rust) traitOf(member binding) *value {
	if bases := member.file.List(member.scope().Bases); len(bases) > 0 {
		return rs.typeOf(member.file, bases[0])
	}
	return nil
}

// byFirstArgument finds the impl that a call such as Display::fmt(x, f) of a foreign trait runs.
func (rs *rust) byFirstArgument(trait *value, q query) found {
	args := q.from.argumentsAt(q.pos)
	if len(args) == 0 || len(rs.definers(q.name)) == 0 {
		return found{}
	}
	receiver := rs.eval(q.from, args[0])
	for receiver != nil && isPointer(receiver) && q.name != "clone" {
		receiver = receiver.arg(0)
	}
	if !receiver.is(kindInstance) || receiver.file == nil {
		return found{}
	}
	members := slices.DeleteFunc(slices.Clone(rs.extensions(receiver, q.name)), func(member binding) bool {
		own := rs.traitOf(member)
		return own == nil || own.key() != trait.key() || !takesSelf(member)
	})
	if len(members) != 1 {
		return found{}
	}
	return found{binding: members[0]}
}

// mayShadowStandard reports whether a use on a foreign type means a member that
// the repository adds to it, rather than one of the type's own.
func (rs *rust) mayShadowStandard(member binding, q query) bool {
	if member.scope().Bases == 0 || q.space == fact.SpaceTypes {
		return true
	}
	if trait := rs.traitOf(member); trait == nil || trait.file == nil { // one of many impls of a foreign trait
		return rs.acceptsArgument(member, q) == surely
	}
	return !hasInherent(q.name) && rs.inSight(rs.traitOf(member), q)
}

// amongTraits chooses between impls of several traits, or of one generic trait.
func (rs *rust) amongTraits(t *value, candidates []binding, q query) found {
	best := never
	var chosen []binding
	for _, candidate := range candidates {
		switch fit := rs.acceptsArgument(candidate, q); {
		case fit > best:
			best, chosen = fit, []binding{candidate}
		case fit == best:
			chosen = append(chosen, candidate)
		}
	}
	if best == never || t.file == nil && best != surely && len(rs.overridden(chosen[0])) == 0 {
		return found{}
	}
	if len(chosen) > 1 && q.space != fact.SpaceTypes {
		if declared := rs.overridden(chosen[0]); len(declared) > 0 {
			return found{binding: declared[0], self: t}
		}
		return found{}
	}
	return rs.throughExtension(chosen[0], t)
}

// acceptsArgument compares a function's first parameter with the first argument of the call at q.
func (rs *rust) acceptsArgument(function binding, q query) likelihood {
	args, wanted := q.from.argumentsAt(q.pos), rs.parameterOf(rs.valueOfBinding(function), 0)
	if len(args) == 0 || wanted == nil {
		return perhaps
	}
	switch given := instanceOf(rs.eval(q.from, args[0])); {
	case given == nil || wanted.kind != kindInstance || given.kind != kindInstance || given.name == "number":
		return perhaps
	case wanted.key() == given.key() && fits(wanted, given, 0):
		return surely
	}
	return never
}

// argumentsAt returns the arguments of the call whose callee's last name is at pos.
func (f *file) argumentsAt(pos int32) []fact.ExprID {
	if f.calls == nil {
		f.calls = map[int32]fact.ListID{}
		for i := range f.Exprs {
			if call := &f.Exprs[i]; call.Op == fact.OpCall {
				f.calls[f.Exprs[call.X].Pos] = call.Args
			}
		}
		delete(f.calls, 0)
	}
	return f.List(f.calls[pos])
}

// fits reports whether a type could be the one that an impl is written for, as far as both are known.
func fits(written, t *value, depth int) bool {
	if written == nil || t == nil || written.kind > kindInstance || t.kind > kindInstance || depth > maxTypeDepth/2 {
		return true
	}
	if t.name == "number" { // a literal, of any such type
		return isNumber(written)
	}
	for i, arg := range written.args {
		if !fits(arg, t.arg(i), depth+1) {
			return false
		}
	}
	return written.key() == t.key()
}
