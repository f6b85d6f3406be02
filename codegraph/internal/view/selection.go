package view

import (
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Selection finds the tests that may run something changed. It follows every
// use, guesses too, and would rather take a test too many than miss one.
type Selection struct {
	Tests     []Reached // nearest first
	Fallbacks []Fallback
	Depth     int  // of the farthest step
	Stopped   bool // at the limit given to Spread

	view      *View
	steps     steps
	at        int32 // the step that is being followed
	gated     bool
	fallbacks map[int32][]Fallback // by the step that led to them
}

// Fallback is a change that could not be placed, and the folder whose tests were taken for it.
type Fallback struct{ Change, Reason, Folder string }

// NewSelection starts with nothing changed.
func NewSelection(v *View) *Selection {
	return &Selection{view: v, steps: newSteps(), fallbacks: map[int32][]Fallback{}}
}

// The ways in which a step follows from another, besides by a use.
var (
	changed  = Reached{Confidence: resolve.Exact}
	itself   = Reached{}
	implied  = Reached{Depth: 1, Confidence: resolve.Inferred}
	untraced = Reached{Depth: 1, Confidence: resolve.Guess}
)

func (s *Selection) take(ref Ref, what affected, how Reached) { s.takeThrough(0, ref, what, how) }

func (s *Selection) takeThrough(gate int32, ref Ref, what affected, how Reached) {
	to := s.steps.find(step{ref, what})
	if arcs := s.steps.arcs[s.at]; len(arcs) == 0 || arcs[len(arcs)-1].to != to || arcs[len(arcs)-1].gate != gate {
		s.steps.arcs[s.at] = append(arcs, arc{to, gate, how})
	}
}

// Add takes a symbol as changed, or a whole file.
func (s *Selection) Add(ref Ref) {
	switch file := s.view.File(ref.Path); {
	case ref.Symbol != 0:
		s.take(ref, running, changed)
	case file == nil:
		s.addOpaque(ref.Path)
	default:
		s.take(ref, loading, changed)
		s.takeSymbols(file, changed)
	}
}

func (s *Selection) takeSymbols(file *File, how Reached) {
	for ref := range file.All() {
		s.take(ref, running, how)
	}
}

// AddChanges takes as changed all that edits did.
func (s *Selection) AddChanges(c *Changes) {
	for _, ref := range c.Symbols {
		s.Add(ref)
	}
	for _, file := range c.Statements {
		s.Add(Ref{Path: file})
	}
	for _, file := range c.Loaded {
		s.take(Ref{Path: file}, loading, changed)
	}
	for _, file := range c.Opaque {
		s.addOpaque(file)
	}
	for _, edge := range c.Users {
		s.takeUser(0, edge, edge.Relation == fact.RelationImports)
	}
}

// Spread follows all that was added. If limit is not 0, it stops after so many steps.
func (s *Selection) Spread(limit int) {
	s.gated = limit == 0 // a gate that is not followed to its end would pass too few
	for s.at = 1; int(s.at) < len(s.steps.all) && s.view.Err() == nil && !s.Stopped; s.at++ {
		switch at := s.steps.all[s.at]; at.what {
		case running, holding:
			s.followRunning(at.Ref, at.what)
		case loading:
			s.followLoading(at.Path)
		case starting:
			s.followStarting(at.Path)
		case anyTest:
			s.takeTestsIn(s.view.Under(at.Path), itself)
		}
		s.Stopped = int(s.at) == limit
	}
	how, order := s.steps.nearest()
	s.Fallbacks = s.fallbacks[0]
	for _, i := range order {
		s.Depth, s.Fallbacks = max(s.Depth, how[i].Depth), append(s.Fallbacks, s.fallbacks[i]...)
	}
	for _, test := range s.steps.passing(slices.DeleteFunc(order, func(i int32) bool { return s.steps.all[i].what != testing })) {
		s.Tests = append(s.Tests, how[test])
	}
	slices.SortStableFunc(s.Tests, func(a, b Reached) int { return a.Depth - b.Depth })
}

// Files returns the files of the tests, in order.
func (s *Selection) Files() []string {
	files := map[string]bool{}
	for _, test := range s.Tests {
		files[test.Path] = true
	}
	return slices.Sorted(maps.Keys(files))
}

func (s *Selection) followRunning(ref Ref, what affected) {
	v, symbol, file := s.view, s.view.Symbol(ref), Ref{Path: ref.Path}
	owners, isTest := v.owners(ref), v.isTest(ref)
	switch {
	case isTest:
		s.takeTest(ref, itself)
	case v.isTest(file):
		s.take(file, testing, itself)
	case symbol.Setup && len(owners) == 0:
		s.take(file, loading, implied)
	case symbol.Kind == "class" && isTestFile(ref.Path):
		s.takeTestsOf(ref, implied)
	}
	uses, gate := v.users(nil, ref), int32(-1)
	for _, edge := range uses {
		switch {
		case v.onlyDeclares(edge), what == holding && v.onlyAnnotates(edge):
			continue
		case what == holding && edge.Relation == fact.RelationInherits && edge.Source.Symbol != 0:
			s.take(edge.Source, holding, implied)
		case edge.Confidence != resolve.Guess && edge.Via == Ref{}:
			s.takeUser(0, edge, false)
		default:
			if gate < 0 {
				gate = s.gateOf(ref, owners)
			}
			s.takeUser(gate, edge, false)
		}
		if v.calledOnLoading(edge) {
			s.takeTopLevel(0, edge.Source.Path, edge.Line, implied)
		}
	}
	// What is made in a function or an object is run by those that use it, and a
	// method that no call names by those that use its type.
	for _, owner := range owners {
		if kind := v.Symbol(owner).Kind; kind != "module" && !isTest && (!IsType(kind) || len(uses) == 0 || symbol.Setup) {
			s.take(owner, v.roleOf(owner), implied)
		}
	}
	switch family := v.File(ref.Path).Family(); {
	case len(owners) > 0:
	case symbol.Name == "main" && symbol.Kind == "function" && (family == "go" || family == "rust"):
		if folder := s.packageOf(ref.Path); slices.ContainsFunc(v.Under(folder), isTestFile) {
			s.fallBack(v.ID(ref), "tests may run the program", folder)
		}
	case len(uses) == 0 && !isTest && v.actsOnLoading(ref):
		s.takeTopLevel(0, ref.Path, v.File(ref.Path).Line(symbol.Pos), implied)
	case family == "javascript" && symbol.Exported && !slices.ContainsFunc(uses, func(use resolve.Edge) bool { return !v.onlyDeclares(use) }):
		s.fallBackIfLoaded(ref.Path, v.Uses(file)) // a runner calls what its scripts export
	}
}

// gateOf returns the step without which a test cannot run a symbol, or 0 if none is certain.
func (s *Selection) gateOf(ref Ref, owners []Ref) int32 {
	v := s.view
	if s.gated && len(owners) == 0 && namedAsTest(ref.Path) && !isTestData(ref.Path) && isDynamic(v.File(ref.Path)) {
		return s.steps.find(step{Ref{Path: ref.Path}, loading})
	}
	if !s.gated || len(owners) != 1 || v.Symbol(ref).Kind == "field" {
		return 0
	}
	owner := owners[0]
	switch symbol := v.Symbol(owner); {
	case symbol.Kind == "module", symbol.Kind == "interface", symbol.Kind == "trait":
		return 0
	case IsType(symbol.Kind) && symbol.Parent == 0 && !isTestFile(owner.Path) && !v.usedByProduct(owner):
		return 0 // so it may be found by its name or its base, as a plug-in is
	}
	return s.steps.find(step{owner, v.roleOf(owner)})
}

// roleOf returns what a test must do with an owner in order to run its members.
func (v *View) roleOf(owner Ref) affected {
	if v.Symbol(owner).Kind == "class" {
		return holding
	}
	return running
}

// usedByProduct reports whether something that is no test uses a type, its own methods aside.
func (v *View) usedByProduct(t Ref) bool {
	for edge := range v.Resolver.IncomingSeq(t) {
		if !isTestFile(edge.Source.Path) && !v.onlyDeclares(edge) && !v.onlyAnnotates(edge) && edge.Source != t && !slices.Contains(v.owners(edge.Source), t) {
			return true
		}
	}
	return false
}

func (s *Selection) takeUser(gate int32, edge resolve.Edge, imports bool) {
	how := Reached{Depth: 1, Via: edge.Via, Confidence: edge.Confidence}
	source := edge.Source
	if source.Symbol != 0 && (imports || s.view.Symbol(source).Kind != "module" || !isRust(source.Path)) {
		s.takeThrough(gate, source, running, how)
	} else {
		s.takeTopLevel(gate, source.Path, edge.Line, how)
	}
}

// takeTopLevel takes what runs a line outside any function. A script's block does
// not run on loading.
func (s *Selection) takeTopLevel(gate int32, path string, line int, how Reached) {
	if file := s.view.File(path); file == nil || !file.inScriptBlock(line) {
		s.takeThrough(gate, Ref{Path: path}, loading, how)
	} else {
		s.takeThrough(gate, Ref{Path: path}, starting, how)
	}
}

// followStarting takes the test files that are named after a script or, for a
// package's __main__.py, that start programs.
func (s *Selection) followStarting(script string) {
	name := strings.TrimSuffix(path.Base(script), ".py")
	starters := s.view.paths(func(file string) bool { return strings.Contains(path.Base(file), strings.Trim(name, "_")) })
	if name == "__main__" {
		starters = slices.Concat(starters, s.view.Using("subprocess"), s.view.Using("runpy"))
	}
	s.takeTestsIn(starters, untraced)
}

// takeTest also takes what runs a method as a test: a Go suite's runner is among
// the users of its type, and a Python class runs the tests that it inherits.
func (s *Selection) takeTest(test Ref, how Reached) {
	s.take(test, testing, how)
	for _, owner := range s.view.owners(test) {
		if s.view.Symbol(test).Owner != "" {
			s.take(owner, running, how)
		}
		for _, heir := range s.view.Resolver.Implementations(owner) {
			s.take(heir, testing, how)
		}
	}
}

// takeTestsOf takes the tests of a class, with those that it inherits or passes on.
func (s *Selection) takeTestsOf(class Ref, how Reached) {
	for _, method := range s.view.Methods(class) {
		if s.view.isTest(method) {
			s.takeTest(method, how)
		}
	}
	for _, edge := range s.view.Resolver.Outgoing(class) {
		if edge.Relation == fact.RelationInherits && edge.Source == class && isTestFile(edge.Target.Path) && s.view.hasTests(edge.Target, 0) {
			s.take(class, testing, how)
		}
	}
}

// hasTests reports whether a class or one of its bases has a test.
func (v *View) hasTests(class Ref, depth int) bool {
	const deepest = 16
	return slices.ContainsFunc(v.Methods(class), v.isTest) || depth < deepest && slices.ContainsFunc(v.Resolver.Outgoing(class), func(e resolve.Edge) bool {
		return e.Relation == fact.RelationInherits && e.Source == class && e.Target.Symbol != 0 && v.hasTests(e.Target, depth+1)
	})
}

// followLoading takes every test that cannot start without loading a file.
func (s *Selection) followLoading(file string) {
	v, dir := s.view, directory(file)
	s.takeTestsIn([]string{file}, itself)
	var together []string // files that are not loaded without this one
	switch {
	case path.Ext(file) == ".go" && isTestFile(file):
		s.takeTestsIn(v.Files(dir), implied)
		return
	case path.Ext(file) == ".go":
		if first := v.goPackageIn(dir); len(first) > 0 && first[0].Path != file { // which stands for the package
			s.take(Ref{Path: first[0].Path}, loading, itself)
			return
		}
		s.takeTestsIn(v.Files(dir), implied)
	case isRust(file): // nothing runs on loading, but its items may mean something else
		s.takeSymbols(v.File(file), itself)
		return
	case isConftest(file), path.Base(file) == "__init__.py":
		together = v.Under(dir)
	}
	for _, other := range together {
		if path.Ext(other) == ".py" {
			s.take(Ref{Path: other}, loading, implied)
		}
	}
	importers := v.Uses(Ref{Path: file})
	for _, edge := range importers {
		s.takeUser(0, edge, true)
	}
	s.fallBackIfLoaded(file, importers)
}

func (s *Selection) takeTestsIn(paths []string, how Reached) {
	for _, path := range paths {
		if !isTestFile(path) && !isRust(path) || isTestData(path) && !namedAsTest(path) {
			continue
		}
		if file := (Ref{Path: path}); s.view.isTest(file) {
			s.take(file, testing, how)
		}
		for ref, symbol := range s.view.File(path).All() {
			if s.view.isTest(ref) {
				s.take(ref, testing, how)
			} else if symbol.Kind == "class" && symbol.Parent == 0 {
				s.takeTestsOf(ref, how)
			}
		}
	}
}

// isRust files may hold tests anywhere.
func isRust(file string) bool { return path.Ext(file) == ".rs" }
