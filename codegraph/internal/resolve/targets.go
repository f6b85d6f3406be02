package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// A use site has one of four outcomes. It is bound to a symbol or file; it names
// a local; it leaves the repository; or it is open, and a matter for guesses.go.
// A site has several targets if its receiver is a union, if it calls a variable
// that is known to hold a function, or if it stands for several implicit calls.

// target is one meaning of a use site.
type target struct {
	Ref             // zero unless it is bound
	meant    found  // behind any aliases
	receiver *value // for a member
	local    bool
	open     sought // zero unless it is open
	spare    bool   // it is open beside one that is bound, which alone makes an outgoing edge
	// unwritten marks a function that the site runs without naming it.
	unwritten bool
	via       Ref // the symbol that the site names in its place
}

func (t *target) isBound() bool { return t.Path != "" }
func (t *target) isOpen() bool  { return t.open.name != "" }

func hasTarget(targets []target, ref Ref) bool {
	return slices.ContainsFunc(targets, func(t target) bool { return t.Ref == ref })
}

// targetsOf returns the meanings of a site, in the room of an earlier answer.
func (r *Resolver) targetsOf(room []target, f *file, id fact.ExprID) []target {
	use := &f.Exprs[id]
	if use.Relation == fact.RelationImplicit {
		return r.implicitTargets(room[:0], f, use)
	}
	targets := r.namedTargets(room[:0], f, id)
	if use.Relation == fact.RelationCalls && isVariable(targets[0].meant.binding) {
		return r.appendHeld(targets, f, id)
	}
	return targets
}

func isVariable(b binding) bool { return b.file != nil && b.get().Kind <= fact.BindReceiver }

// namedTargets returns what the name at a site means: one thing, or one for each member of a union.
func (r *Resolver) namedTargets(targets []target, f *file, id fact.ExprID) []target {
	use := &f.Exprs[id]
	if use.Op != fact.OpMember {
		return append(targets, r.targetOf(f, use, nil, r.find(f, id)))
	}
	r.evaluation.enter() // the outermost question, so it cannot be too deep
	defer r.evaluation.leave()
	for _, receiver := range alternatives(r.eval(f, use.X)) {
		var m found
		if receiver != nil {
			m = f.rules.member(receiver, f.query(use))
		}
		t := r.targetOf(f, use, receiver, r.takenFrom(f, use, receiver, m))
		switch {
		case len(targets) == 0:
			targets = append(targets, t)
		case !targets[0].isBound():
			if t.isBound() || t.isOpen() {
				targets[0] = t
			}
		case t.isBound() && !hasTarget(targets, t.Ref):
			t.meant.doubt, targets[0].meant.doubt = max(t.meant.doubt, perhaps), max(targets[0].meant.doubt, perhaps)
			targets = append(targets, t)
		}
	}
	if targets[0].isBound() && f.rules.isDynamic() && r.isPartlyUnknown(f, use.X) {
		targets = append(targets, target{open: sought{use.Name, amongMembers}, spare: true})
	}
	return targets
}

// isPartlyUnknown reports whether a receiver is one of several values, of which some are not known.
func (r *Resolver) isPartlyUnknown(f *file, id fact.ExprID) bool {
	if f.Exprs[id].Op == fact.OpName {
		variable := r.find(f, id).binding
		if !isVariable(variable) || variable.get().Type != 0 {
			return false
		}
		f, id = variable.file, variable.get().Value
	}
	return f.Exprs[id].Op == fact.OpUnion && slices.Contains(r.evalAll(f, f.List(f.Exprs[id].Args)), nil)
}

func (r *Resolver) targetOf(f *file, use *fact.Expr, receiver *value, named found) target {
	m := r.follow(named)
	t := target{meant: m, receiver: receiver}
	if m.binding != named.binding {
		receiver = nil // the alias was its member, and what that stands for is not
	}
	switch {
	case m.file != nil && m.file.isLibrary():
	case m.file != nil && m.get().Symbol != 0:
		t.Ref = r.twinBuiltWith(f.query(use), m.binding)
	case m.file != nil && m.get().Kind == fact.BindDefinition && m.scope().Kind == fact.ScopeInterface:
		t.local, t.open = true, sought{m.get().Name, amongMembers} // any type may implement an interface that has no name
	case m.file != nil && holdsMembers(m.scope().Kind) && m.scope().Kind != fact.ScopeObject && f.rules.isDynamic():
		t.local, t.open = true, sought{m.get().Name, amongFunctions} // a subtype may make a getter of a field
	case m.file != nil:
		t.local = true
	case m.asset != "":
		if !strings.HasPrefix(m.asset, "../") { // or else it is outside the repository
			t.Path = m.asset
		}
	case m.value.is(kindModule) && use.Relation != fact.RelationImports:
		t.local = true // the import has the edge
	case m.value.is(kindModule):
		t.Ref = m.value.ref()
	case m.value.ref().Path != "" && !m.value.is(kindInstance) && (use.Op != fact.OpMember || receiver == nil):
		t.Ref = m.value.ref()
	case use.Op == fact.OpImport, use.Name == defaultExport && f.Exprs[use.X].Op == fact.OpImport:
	case use.Space == fact.SpaceQuoted, use.Space == fact.SpaceFixtures:
	case !m.value.foreign() || m.value.unsure || !f.rules.leaves(m.value, receiver):
		t.open = m.seeking(use.Name, amongTopLevel).sought
	}
	return t
}

// twinBuiltWith returns a symbol or, if no build has it together with a use, its twin that one does.
func (r *Resolver) twinBuiltWith(use query, symbol binding) Ref {
	rules := use.from.rules
	if !rules.builtTogether(use, symbol.ref()) {
		for _, other := range r.symbolsNamed(symbol.get().Name) {
			if rules.twins(symbol.ref(), other.ref()) && rules.builtTogether(use, other.ref()) {
				return other.ref()
			}
		}
	}
	return symbol.ref()
}

// appendHeld adds the functions and classes that a called variable is known to
// hold. If none is, a variable that is no symbol may hold any of its own name.
func (r *Resolver) appendHeld(targets []target, f *file, id fact.ExprID) []target {
	variable, held := targets[0], r.eval(f, id)
	if source := variable.meant; variable.local && isCopy(source.binding) {
		// As after `const {save} = store`, the call is one of what the variable was taken from.
		for _, t := range r.namedTargets(nil, source.file, source.get().Value) {
			if t.isBound() || t.isOpen() && !t.local && !t.spare {
				t.meant.doubt, t.unwritten = max(t.meant.doubt, perhaps), t.isBound()
				targets = append(targets, t)
			}
		}
	}
	for _, v := range alternatives(held) {
		ref := v.ref()
		if ref.Symbol != 0 && (v.kind == kindFunction || v.kind == kindType) && !hasTarget(targets, ref) {
			targets = append(targets, target{Ref: ref, meant: found{doubt: perhaps}, unwritten: true, via: variable.Ref})
		}
	}
	targets[0].open = sought{}
	name := variable.meant.get().Name
	isExplained := func(t target) bool { return t.isBound() || t.open.name == name }
	if !variable.local || !f.rules.isDynamic() || slices.ContainsFunc(targets, isExplained) {
		return targets
	}
	if !isAccountedFor(variable.meant.binding, held) {
		targets[0].open = sought{name, amongFunctions}
	}
	return targets
}

// isCopy reports whether a variable is given just what a use site names.
func isCopy(variable binding) bool {
	return variable.written().Relation == fact.RelationReferences || variable.written().Space == fact.SpaceFixtures
}

// isAccountedFor reports whether a variable holds a closure that is written there, or a library's function.
func isAccountedFor(variable binding, held *value) bool {
	if held != nil && held.file != nil && held.file.isLibrary() {
		return true
	}
	return variable.get().Kind == fact.BindVariable && variable.written().Op == fact.OpBody
}

// implicitTargets returns those of the methods that an implicit call lists which its receiver has.
func (r *Resolver) implicitTargets(targets []target, f *file, use *fact.Expr) []target {
	r.evaluation.enter()
	defer r.evaluation.leave()
	q := f.query(use)
	for _, receiver := range alternatives(r.eval(f, use.X)) {
		if receiver == nil || receiver.kind == kindType || receiver.kind == kindModule {
			continue
		}
		for choice := range strings.FieldsSeq(use.Name) {
			for q.name = range strings.SplitSeq(choice, "|") {
				methods := f.rules.implicit(receiver, q)
				for _, m := range methods {
					if m.file != nil && m.get().Symbol != 0 && !m.file.isLibrary() && !hasTarget(targets, m.ref()) {
						m.doubt = max(m.doubt, perhaps)
						targets = append(targets, target{Ref: m.ref(), meant: m, receiver: receiver, unwritten: true})
					}
				}
				if len(methods) > 0 {
					break
				}
			}
		}
	}
	return targets
}

func (c *common) implicit(receiver *value, q query) []found {
	if m := c.language.member(receiver, q); m.file != nil && m.get().Kind == fact.BindDefinition {
		return []found{m}
	}
	return nil
}
