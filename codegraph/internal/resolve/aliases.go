package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// The other names that a symbol goes by: those of imports and exports, of variables
// that hold it, and of members that it becomes. A search asks for each in its turn.

func (s *search) goesBy(b binding) {
	switch name, kind := b.get().Name, b.scope().Kind; {
	case name == wholeModule:
		s.isModule = true
		s.ask(nil, b.file.rules.importWords(b.file)...)
	case kind == fact.ScopeFunction || kind == fact.ScopeBlock:
		s.ask(b.file, name)
	default:
		s.ask(nil, name)
	}
}

// followNames adds to the worklist the names that a use of the symbol gives it.
func (s *search) followNames(at site, edge Edge) {
	use := at.use()
	isCall := use.Relation == fact.RelationCalls && use.Space != fact.SpaceFixtures
	if isCall || use.Relation == fact.RelationImplicit {
		return
	}
	f := at.file
	for _, id := range f.namings().ofUse[at.id] {
		b := binding{f, id}
		switch {
		case edge.Confidence == Guess && b.scope().Kind == fact.ScopeObject:
		case b.scope().Kind == fact.ScopeObject:
			s.becomesMember(b)
		default:
			s.goesBy(b)
			s.noteRivals(b)
		}
	}
	if s.own.file != nil && s.own.get().Kind == fact.BindDefinition && edge.Relation != fact.RelationImports {
		s.followCarriers(f, f.carried().ofUse[at.id])
	}
}

// becomesMember handles `{save}` and `{save: write}`, which make a function a method of an object.
func (s *search) becomesMember(member binding) {
	name := member.get().Name
	s.goesBy(member)
	if s.own.file == nil || !s.valueOfBinding(s.own).is(kindFunction) {
		return
	}
	s.guessable[name] = append(s.guessable[name], s.own)
	known := len(s.overrides)
	s.addOverrides(member)
	if len(s.overrides) > known {
		s.askAgain(name)
	}
}

// askAgain is for a name of which more sites may match now.
func (s *search) askAgain(name string) {
	if !slices.Contains(s.pending, alias{name: name}) {
		s.pending = append(s.pending, alias{name: name})
	}
}

// followCarriers asks for those of some variables that hold the symbol.
func (s *search) followCarriers(f *file, ids []bindingID) {
	for _, id := range ids {
		b := binding{f, id}
		holds := slices.ContainsFunc(alternatives(s.valueOfBinding(b)), func(v *value) bool {
			return v.ref() == s.wanted && v.kind != kindInstance
		})
		if holds || isCopy(b) && b.scope().Kind != fact.ScopeModule && !holdsMembers(b.scope().Kind) {
			s.goesBy(b)
		}
	}
}

// noteRivals notes a name of the symbol that its scope also imports from elsewhere, on another branch or in another build.
func (s *search) noteRivals(b binding) {
	own := b.get()
	if own.From == 0 && own.When == 0 || holdsMembers(b.scope().Kind) {
		return
	}
	siblings := b.file.named(own.Scope, own.Name)
	isRival := func(id bindingID) bool { return id != b.id && (isImport(own) || isImport(&b.file.Bindings[id])) }
	if slices.ContainsFunc(siblings[:min(len(siblings), maxSiblings)], isRival) {
		s.rebound[b] = true
		s.askAgain(own.Name)
	}
}

// passesRival reports whether a site goes through another binding of a name that
// is also the symbol's, as one of the two imports in a try and its except is.
func (s *search) passesRival(at site) bool {
	if len(s.rebound) == 0 || at.use().Relation == fact.RelationImplicit {
		return false
	}
	if !s.home.rules.builtTogether(at.file.query(at.use()), s.wanted) {
		return false
	}
	m := s.find(at.file, at.id)
	if m.file != nil && !s.home.rules.isDynamic() && s.isRivalImport(at.use(), m.binding) {
		return true
	}
	for hops := 0; m.file != nil && hops < maxAliases; hops++ {
		for _, id := range m.file.named(m.get().Scope, m.get().Name) {
			if s.rebound[binding{m.file, id}] {
				return true
			}
		}
		if !isImport(m.get()) {
			break
		}
		m = s.find(m.file, m.get().Value)
	}
	return false
}

// isRivalImport reports whether a use means what a rival of its name imports. Rust's lookups give no step between.
func (s *search) isRivalImport(use *fact.Expr, meant binding) bool {
	for b := range s.rebound {
		if b.get().Name != use.Name {
			continue
		}
		for _, id := range b.file.named(b.get().Scope, use.Name) {
			if rival := (binding{b.file, id}); isImport(rival.get()) && s.inSpace(found{binding: rival}, use.Space).binding == meant {
				return true
			}
		}
	}
	return false
}
