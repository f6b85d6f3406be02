package resolve

import (
	"iter"
	"slices"

	"dipgen/internal/form/fact"
)

// Incoming returns the use sites of a symbol, with those that reach it by
// dispatch and those that are a Guess. For a file, which need not be a source
// file, it returns the imports of it.
func (r *Resolver) Incoming(ref Ref) []Edge { return byPlace(slices.Collect(r.IncomingSeq(ref))) }

// IncomingSeq is Incoming in the order of search, which stops when the caller does.
func (r *Resolver) IncomingSeq(ref Ref) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		s := &search{Resolver: r, wanted: ref, home: r.file(ref.Path), seen: map[site]bool{}}
		switch {
		case s.home == nil:
			s.ask(pathWords(ref.Path)[0])
		case ref.Symbol == 0 || s.home.Symbols[ref.Symbol].Kind == "package":
			s.wanted.Symbol = 0
			s.ask(s.home.rules.importWords(s.home)...)
		default:
			s.prepare()
		}
		for i := 0; i < len(s.names); i++ { // aliases lengthen the list
			for _, path := range r.repo.Using(s.names[i]) {
				if s.home == nil || s.home.rules.reaches(path, s.wanted) {
					s.scan(r.file(path), s.names[i])
				}
				for _, edge := range s.edges {
					if !yield(edge) {
						return
					}
				}
				s.edges = s.edges[:0]
			}
		}
	}
}

// search is one call of Incoming.
type search struct {
	*Resolver
	wanted     Ref
	home       *file
	member     bool
	owner      *value // of a method
	overridden []binding

	names []string // by which the symbol goes
	seen  map[site]bool
	edges []Edge
}

type site struct {
	file *file
	id   fact.ExprID
}

func (s *search) ask(names ...string) {
	for _, name := range names {
		if name != "" && !slices.Contains(s.names, name) {
			s.names = append(s.names, name)
		}
	}
}

func (s *search) prepare() {
	f := s.home
	s.ask(f.Symbols[s.wanted.Symbol].Name)
	for _, id := range f.namings().ofSymbol[s.wanted.Symbol] {
		s.goesBy(binding{f, id})
	}
	if b := f.bindingOf(s.wanted.Symbol); b.file != nil && holdsMembers(b.scope().Kind) {
		s.member = true
		if s.owner = s.ownerOf(b); s.owner != nil && b.get().Kind == fact.BindDefinition {
			s.overridden = f.rules.overridden(b)
		}
	}
}

// wholeModule names the binding that an import of its module gives, as CommonJS's module.exports does.
const wholeModule = "export="

func (s *search) goesBy(b binding) {
	if b.get().Name == wholeModule {
		s.ask(b.file.rules.importWords(b.file)...)
	} else {
		s.ask(b.get().Name)
	}
}

func (s *search) scan(f *file, name string) {
	if f == nil || s.wanted.Symbol != 0 && f.rules != s.home.rules {
		return
	}
	var targets []target
	for _, id := range f.usesNamed(name) {
		if s.seen[site{f, id}] {
			continue
		}
		s.seen[site{f, id}] = true
		targets = s.appendTargets(targets[:0], f, id)
		edge, ok := s.match(f, &f.Exprs[id], targets)
		if !ok {
			continue
		}
		s.edges = append(s.edges, edge)
		if edge.Confidence != Guess && s.wanted.Symbol != 0 {
			for _, alias := range f.namings().ofUse[id] {
				s.goesBy(binding{f, alias})
			}
		}
	}
}

func (s *search) match(f *file, use *fact.Expr, targets []target) (Edge, bool) {
	for _, t := range targets {
		if t.Ref == s.wanted || t.Path != "" && s.home != nil && s.home.rules.twins(t.Ref, s.wanted) {
			t.Ref = s.wanted
			return s.edge(f, use, t), true
		}
	}
	for _, t := range targets {
		if s.dispatches(t) || !t.explained && s.mayBe(use, t) {
			edge := s.edge(f, use, t)
			edge.Target, edge.Via = s.wanted, t.Ref
			return edge, true
		}
	}
	return Edge{}, false
}

// mayBe reports whether a use that nothing explains could be of the wanted member.
func (s *search) mayBe(use *fact.Expr, t target) bool {
	if !s.member || use.Op != fact.OpMember || t.receiver.is(kindModule) {
		return false
	}
	isField := s.home.Symbols[s.wanted.Symbol].Kind == "field"
	return isField || use.Relation == fact.RelationCalls
}

// dispatches reports whether a use of another method may run the wanted one.
func (s *search) dispatches(t target) bool {
	if !slices.ContainsFunc(s.overridden, func(b binding) bool { return b.ref() == t.Ref }) {
		return false
	}
	switch receiver := t.receiver; {
	case receiver.is(kindParameter):
		return true
	case receiver.is(kindInstance), receiver.is(kindType) && receiver.file != nil && receiver.body().Kind == fact.ScopeInterface:
		return s.home.rules.conforms(s.owner, receiver)
	}
	return false
}
