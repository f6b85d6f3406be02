package resolve

import (
	"iter"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// Some functions run though no site names them. A constructor runs when its class
// is called, which is certain. For the others the nearest thing that is named
// stands in, as a guess: the users of a method's type, the decorator that
// registers a function, the symbol that holds it, a module that is passed around,
// or a file that may have JSX.

// unwrittenUses yields those of the symbol. isUsed says whether any site was bound to it.
func (s *search) unwrittenUses(isUsed bool) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		if s.own.file == nil {
			return
		}
		for _, edges := range [...]func(bool) []Edge{s.constructions, s.usersOfOwner, s.holders, s.usersOfModule, s.elements} {
			for _, edge := range edges(isUsed) {
				edge.Target = s.wanted
				if !yield(edge) {
					return
				}
			}
		}
	}
}

// owner returns a value of the named type that the symbol is a method of, or nil.
func (s *search) owner() *value {
	if s.own.get().Kind != fact.BindDefinition || !holdsMembers(s.own.scope().Kind) {
		return nil
	}
	if t := s.ownerOf(s.own); t.ref().Symbol != 0 {
		return t
	}
	return nil
}

// constructions returns the calls of the classes that have the symbol for their
// constructor, and a guess for each place where one is handed to other code.
func (s *search) constructions(bool) (edges []Edge) {
	rules, name := s.home.rules, s.own.get().Name
	if !rules.isConstructor(name) || s.owner() == nil {
		return nil
	}
	for _, class := range append([]*value{s.owner()}, rules.subtypes(s.owner())...) {
		m := rules.constructor(class, query{name: name, from: s.home})
		if class.ref().Symbol == 0 || m.file == nil || m.ref() != s.wanted && !rules.twins(m.ref(), s.wanted) {
			continue
		}
		for at, edge := range s.newSearch(class.ref()).sites() {
			isCall := edge.Relation == fact.RelationCalls
			if !isCall && !isPassedOn(at) {
				continue
			}
			edge.Relation, edge.Via = fact.RelationCalls, edge.Target
			if !isCall || m.doubt != never {
				edge.Confidence = Guess
			}
			edges = append(edges, edge)
		}
	}
	return edges
}

// isPassedOn reports whether a site takes a class or module as a value, rather than as a type or for a member.
func isPassedOn(at site) bool {
	use := at.use()
	isValue := use.Relation == fact.RelationReferences && use.Space != fact.SpaceTypes && use.Op != fact.OpImport
	return isValue && !at.file.isQualifier(at.id) && !isImportOrExport(at)
}

func (c *common) constructor(class *value, q query) found { return c.member(class, q) }

// usersOfOwner returns a guess for each user of a type whose method is called from outside.
func (s *search) usersOfOwner(isUsed bool) []Edge {
	owner := s.owner()
	if owner == nil || owner.body().Kind == fact.ScopeInterface && !s.home.rules.isDynamic() {
		return nil
	}
	switch fromOutside := s.home.rules.calledFromOutside(s.own); {
	case fromOutside == surely:
	case isUsed, fromOutside == never && !s.home.rules.handedOutside(s.own):
		return nil
	}
	listed := map[Ref]bool{s.wanted: true}
	for at := range s.done {
		if at.use().Op != fact.OpImport { // it is listed already, and better
			listed[Ref{at.file.path, at.file.userOf(at.use())}] = true
		}
	}
	edges := slices.DeleteFunc(slices.Clone(s.usersOfType(owner.ref())), func(edge Edge) bool { return listed[edge.Source] })
	for i := range edges {
		if !isDestructor(s.own) {
			edges[i].Confidence = Guess
		}
	}
	return edges
}

// isDestructor reports whether a method runs on every value of its type that is made.
func isDestructor(method binding) bool {
	name := method.get().Name
	return name == "__del__" || name == "drop" && method.file.Language == "rust"
}

// usersOfType returns a call from each symbol that names a type, other than to import
// it or to give it methods. One from the body of a function is inferred, and the others are guesses.
func (r *Resolver) usersOfType(t Ref) []Edge {
	edges, known := r.standIns[t]
	if known {
		return edges
	}
	listed := map[Ref]int{}
	for at, edge := range r.newSearch(t).sites() {
		if user := r.symbol(edge.Source); user.Kind == "field" { // encoders reach it through its struct
			edge.Source.Symbol = user.Parent
		}
		isExtended := at.file.Scopes[at.use().Scope].Kind == fact.ScopeExtension && edge.Relation != fact.RelationCalls
		if isExtended || isImportOrExport(at) || edge.Source == t {
			continue
		}
		if _, seen := listed[edge.Source]; !seen {
			listed[edge.Source] = len(edges)
			edges = append(edges, Edge{
				Relation: fact.RelationCalls, Source: edge.Source, Line: edge.Line, Name: edge.Name, Via: t, Confidence: Guess,
			})
		}
		isInBody := edge.Relation == fact.RelationCalls || at.file.Scopes[at.use().Scope].Kind == fact.ScopeBlock
		if isInBody && edge.Confidence != Guess && r.symbol(edge.Source).Kind != "type" {
			edges[listed[edge.Source]].Confidence = Inferred
		}
	}
	r.standIns[t] = edges
	return edges
}

func isImportOrExport(at site) bool {
	isOfModule := func(id bindingID) bool { return binding{at.file, id}.scope().Kind == fact.ScopeModule }
	return at.use().Relation == fact.RelationImports || slices.ContainsFunc(at.file.namings().ofUse[at.id], isOfModule)
}

// holders returns a guess for what may run a function that nothing names: the
// repository's own object that decorates it, and the symbol that it is written in.
func (s *search) holders(isUsed bool) (edges []Edge) {
	f, symbol := s.home, s.own.symbol()
	if s.own.get().Kind != fact.BindDefinition {
		return nil
	}
	heldBy := func(holder Ref) {
		if holder != s.wanted {
			line := s.file(holder.Path).Line(s.symbol(holder).Pos)
			edges = append(edges, Edge{
				Relation: fact.RelationCalls, Source: holder, Line: line, Name: symbol.Name, Confidence: Guess,
			})
		}
	}
	for _, decorator := range s.decoratorsOf(s.own) {
		if registry := s.registryOf(site{f, decorator}); registry.Symbol != 0 {
			heldBy(registry)
		}
	}
	switch parent := f.Symbols[symbol.Parent].Kind; {
	case parent == "macro", isMadeByMacro(s.own) && !isUsed:
		heldBy(Ref{f.path, symbol.Parent})
	case isUsed || !f.rules.isDynamic():
	case s.own.scope().Kind == fact.ScopeObject, slices.Contains([]string{"function", "method", "const", "var"}, parent):
		heldBy(Ref{f.path, symbol.Parent})
	}
	return edges
}

// decoratorsOf returns the calls that are written between the start of a definition and its name.
func (r *Resolver) decoratorsOf(definition binding) []fact.ExprID {
	if definition.file == nil {
		return nil
	}
	f, symbol := definition.file, definition.symbol()
	if !f.rules.isDynamic() || symbol.Pos == symbol.Start {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.usesBetween(symbol.Start, symbol.Pos)), func(id fact.ExprID) bool {
		return f.Exprs[id].Relation != fact.RelationCalls
	})
}

// registryOf returns the `app` of a decorator such as `@app.get`, if the repository defines it.
func (r *Resolver) registryOf(decorator site) Ref {
	f, use := decorator.file, decorator.use()
	if use.Op != fact.OpMember || f.Exprs[use.X].Relation == 0 {
		return Ref{}
	}
	m := r.follow(r.find(f, use.X))
	if m.file != nil && !m.file.isLibrary() && m.scope().Kind == fact.ScopeModule && m.symbol().Kind != "class" {
		return m.ref()
	}
	return Ref{}
}

// usersOfModule returns a guess for each use of the symbol's module as a value, which may take any export from it.
func (s *search) usersOfModule(bool) []Edge {
	isExportedValue := s.own.get().Scope == 0 && s.own.symbol().Exported && s.own.get().Space != fact.SpaceTypes
	if !s.home.rules.isDynamic() || !isExportedValue {
		return nil
	}
	module := Ref{Path: s.home.path}
	edges, known := s.standIns[module]
	if !known {
		edges = s.moduleAsValue(s.home)
		s.standIns[module] = edges
	}
	return edges
}

func (r *Resolver) moduleAsValue(module *file) (edges []Edge) {
	for at := range r.newSearch(Ref{Path: module.path}).sites() {
		f := at.file
		for _, id := range f.namings().ofUse[at.id] {
			name := f.Bindings[id].Name
			for _, use := range f.usesNamed(name) {
				expr := &f.Exprs[use]
				if expr.Op != fact.OpName || !isPassedOn(site{f, use}) || r.eval(f, use) != module.bodyValue(0) {
					continue
				}
				edges = append(edges, Edge{
					Relation: fact.RelationReferences, Source: Ref{f.path, f.userOf(expr)}, Line: f.Line(expr.Pos),
					Name: name, Via: Ref{Path: module.path}, Confidence: Guess,
				})
			}
		}
	}
	return edges
}

// extendsForeign judges a method of a class with a foreign base. One that calls its namesake is taken to override that.
func extendsForeign(method binding) likelihood {
	if method.file.usesWithinNamed(method.get().Symbol, method.get().Name) {
		return surely
	}
	return perhaps
}

// isAmongTests reports whether a file's classes may be fakes, which are called in the place of others.
func isAmongTests(f *file) bool {
	isInPath := func(word string) bool { return strings.Contains(f.path, word) }
	return slices.ContainsFunc([]string{"test", ".spec.", "mock", "fake"}, isInPath)
}
