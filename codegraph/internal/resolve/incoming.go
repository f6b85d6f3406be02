package resolve

import (
	"iter"
	"slices"

	"dipgen/internal/form/fact"
)

// The uses of a symbol are found by a worklist of the names that it goes by. For
// each name the index gives the files that use it, and each site of that name is
// resolved and compared with the symbol. A site that gives the symbol another
// name, as an import or a constant may, adds that name to the list.

// Incoming returns the use sites of a symbol, with those that reach it by
// dispatch and those that are a Guess. For a file, which need not be a source
// file, it returns the imports of it.
func (r *Resolver) Incoming(ref Ref) []Edge { return r.IncomingInto(nil, ref) }

// IncomingInto is Incoming in the room of an earlier answer.
func (r *Resolver) IncomingInto(room []Edge, ref Ref) []Edge {
	return byPlace(slices.AppendSeq(room[:0], r.IncomingSeq(ref)))
}

// IncomingSeq is Incoming in the order of search, which stops when the caller does.
func (r *Resolver) IncomingSeq(ref Ref) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		s, isUsed := r.newSearch(ref), false
		for _, edge := range s.sites() {
			isUsed = isUsed || edge.Confidence != Guess
			if !yield(edge) {
				return
			}
		}
		for edge := range s.unwrittenUses(isUsed) {
			if !yield(edge) {
				return
			}
		}
	}
}

// search is one search for the use sites of a symbol or file.
type search struct {
	*Resolver
	wanted Ref
	home   *file   // nil for a file that is no source
	own    binding // none for a file
	// isModule is set if an import may mean it: it is a file, or all that its file exports.
	isModule bool
	// overrides are the methods through which a call may reach the symbol.
	overrides []override

	pending []alias // the worklist
	asked   map[alias]bool
	// guessable holds the names by which an open use may mean the symbol, with the binding that gives each.
	guessable map[string][]binding
	rebound   map[binding]bool // see noteRivals
	done      map[site]bool
}

// alias is a name that the symbol goes by, everywhere or in just one file.
type alias struct {
	name string
	only *file
}

type site struct {
	file *file
	id   fact.ExprID
}

func (s site) use() *fact.Expr { return &s.file.Exprs[s.id] }

func (r *Resolver) newSearch(ref Ref) *search {
	s := &search{
		Resolver: r, wanted: ref, home: r.file(ref.Path),
		asked: map[alias]bool{}, done: map[site]bool{}, rebound: map[binding]bool{},
	}
	s.isModule = s.home == nil || ref.Symbol == 0 || s.home.Symbols[ref.Symbol].Kind == "package"
	switch {
	case s.home == nil:
		s.ask(nil, pathWords(ref.Path)[0], embedKey)
	case s.isModule:
		s.wanted.Symbol = 0
		s.ask(nil, append(s.home.rules.importWords(s.home), embedKey)...)
	default:
		s.askForSymbol()
	}
	return s
}

func (s *search) askForSymbol() {
	f, name := s.home, s.home.Symbols[s.wanted.Symbol].Name
	s.own = f.bindingOf(s.wanted.Symbol)
	s.ask(nil, name)
	for _, id := range f.namings().ofSymbol[s.wanted.Symbol] {
		s.goesBy(binding{f, id})
	}
	if s.own.file == nil {
		return
	}
	s.guessable = map[string][]binding{name: {s.own}}
	s.addOverrides(s.own)
	s.noteRivals(s.own)
	if f.rules.isDynamic() && s.own.get().Kind == fact.BindDefinition {
		s.followCarriers(f, f.carried().ofSymbol[s.wanted.Symbol])
	}
}

func (s *search) ask(only *file, names ...string) {
	for _, name := range names {
		if name != "" && !s.asked[alias{name, nil}] && !s.asked[alias{name, only}] {
			s.asked[alias{name, only}] = true
			s.pending = append(s.pending, alias{name, only})
		}
	}
}

// The names of the bindings that an import of a module gives: CommonJS's module.exports, and a default export.
const (
	wholeModule   = "export="
	defaultExport = "default"
)

// sites yields each use site of the symbol, and its edge.
func (s *search) sites() iter.Seq2[site, Edge] {
	return func(yield func(site, Edge) bool) {
		var targets []target
		for len(s.pending) > 0 {
			next := s.pending[0]
			s.pending = s.pending[1:]
			for at := range s.sitesNamed(next) {
				targets = s.targetsOf(targets, at.file, at.id)
				edge, ok := s.match(at, targets)
				if ok || at.use().Op == fact.OpImport {
					s.done[at] = true
				}
				if !ok {
					continue
				}
				if s.wanted.Symbol != 0 {
					s.followNames(at, edge)
				}
				if !yield(at, edge) {
					return
				}
			}
		}
	}
}

// sitesNamed yields the sites of a name that could be of the symbol, and are not known to be.
func (s *search) sitesNamed(a alias) iter.Seq[site] {
	return func(yield func(site) bool) {
		known := s.sitesOf(a.name)
		if a.only == nil && s.own.file != nil && !s.isModule && len(s.rebound) == 0 && known.worthGrouping() {
			for _, at := range s.candidates(known, a.name) {
				if !s.done[at] && !yield(at) {
					return
				}
			}
			return
		}
		var paths []string
		if a.only != nil {
			paths = []string{a.only.path}
		} else {
			paths = s.repo.Using(a.name)
		}
		for _, path := range paths {
			if s.home != nil && a.name != embedKey && !s.home.rules.reaches(path, s.wanted) {
				continue
			}
			f := s.file(path)
			if f == nil || s.wanted.Symbol != 0 && f.rules != s.home.rules {
				continue
			}
			ids := f.usesNamed(a.name)
			known.visits += len(ids)
			if s.isModule {
				ids = inOrder(ids, f.imports())
			}
			for _, id := range ids {
				if !s.done[site{f, id}] && !yield(site{f, id}) {
					return
				}
			}
		}
	}
}

// match returns the edge from a site to the symbol, if one of its targets is that or may be.
func (s *search) match(at site, targets []target) (Edge, bool) {
	f, use := at.file, at.use()
	if use.Space == fact.SpaceFiles {
		t := target{Ref: s.wanted}
		return s.edge(f, use, &t), s.wanted.Symbol == 0 && embeds(f, use, s.wanted.Path)
	}
	for i := range targets {
		if t := &targets[i]; t.Ref == s.wanted || s.isTwin(at, t) {
			t.Ref = s.wanted
			return s.edge(f, use, t), true
		}
	}
	if s.own.file == nil {
		return Edge{}, false
	}
	if mayOverride(at, s.own) || s.passesRival(at) {
		return s.edge(f, use, &target{Ref: s.wanted, via: targets[0].Ref, meant: found{doubt: probably}}), true
	}
	for i := range targets {
		t := &targets[i]
		doubt, dispatches := s.dispatches(at, t)
		mayMean := func(b binding) bool { return f.mayMean(use, t, b) }
		if dispatches || t.isOpen() && slices.ContainsFunc(s.guessable[t.open.name], mayMean) {
			if dispatches {
				t.open, t.meant.doubt = sought{}, max(t.meant.doubt, doubt)
			}
			edge := s.edge(f, use, t)
			edge.Target, edge.Via = s.wanted, t.Ref
			if isGetter(s.own) && use.Op == fact.OpMember {
				edge.Relation = fact.RelationCalls
			}
			return edge, true
		}
	}
	return Edge{}, false
}

// isTwin reports whether a target is the symbol under another overload, or in another build.
func (s *search) isTwin(at site, t *target) bool {
	return t.isBound() && s.home != nil && s.home.rules.twins(t.Ref, s.wanted) &&
		s.home.rules.builtTogether(at.file.query(at.use()), s.wanted)
}
