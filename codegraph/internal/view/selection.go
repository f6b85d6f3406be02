package view

import (
	"maps"
	"path"
	"slices"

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

	view  *View
	seen  map[step]bool
	queue []queued
	files map[string]bool
}

// Fallback is a change that could not be placed, and the folder whose tests were taken for it.
type Fallback struct{ Change, Reason, Folder string }

// step is one thing that a change affects.
type step struct {
	Ref
	what affected
}

type affected uint8

const (
	running affected = iota // the symbol
	loading                 // the file, by anything that imports it
	testing                 // with this test
)

type queued struct {
	Reached
	what affected
}

// NewSelection starts with nothing changed.
func NewSelection(v *View) *Selection {
	return &Selection{view: v, seen: map[step]bool{}, files: map[string]bool{}}
}

var changed = Reached{Confidence: resolve.Exact}

// take queues a step, as reached in the given way.
func (s *Selection) take(ref Ref, what affected, how Reached) {
	if !s.seen[step{ref, what}] {
		s.seen[step{ref, what}], how.Ref = true, ref
		s.queue = append(s.queue, queued{how, what})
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
		s.takeUser(edge, 1, edge.Relation == fact.RelationImports)
	}
}

// Spread follows all that was added. If limit is not 0, it stops after so many steps.
func (s *Selection) Spread(limit int) {
	for i := 0; i < len(s.queue) && s.view.Err() == nil; i++ {
		s.Stopped = limit > 0 && i == limit
		if s.Stopped {
			break
		}
		at := s.queue[i]
		s.Depth = max(s.Depth, at.Depth)
		switch at.what {
		case testing:
			s.Tests = append(s.Tests, at.Reached)
		case loading:
			s.followLoading(at.Reached)
		default:
			s.followRunning(at.Reached)
		}
	}
	slices.SortStableFunc(s.Tests, func(a, b Reached) int { return a.Depth - b.Depth })
}

// Files returns the files of the tests, in order.
func (s *Selection) Files() []string {
	for _, test := range s.Tests {
		s.files[test.Path] = true
	}
	return slices.Sorted(maps.Keys(s.files))
}

func (s *Selection) followRunning(at Reached) {
	v, symbol := s.view, s.view.Symbol(at.Ref)
	owners := v.owners(at.Ref)
	next := Reached{Depth: at.Depth + 1, Confidence: resolve.Inferred}
	switch file := (Ref{Path: at.Path}); {
	case v.isTest(at.Ref):
		s.takeTest(at)
	case v.isTest(file):
		s.take(file, testing, at)
	case symbol.Setup:
		s.followSetup(at.Ref, owners, next)
	case symbol.Kind == "class" && isTestFile(at.Path):
		s.takeTestsOf(at.Ref, next)
	}
	uses := v.users(at.Ref)
	for _, edge := range uses {
		if !v.onlyDeclares(edge) {
			s.takeUser(edge, at.Depth+1, false)
		}
	}
	// What is made in a function or an object is run by those that use it, and a
	// method that no call names by those that use its type.
	for _, owner := range owners {
		if kind := v.Symbol(owner).Kind; kind != "module" && !v.isTest(at.Ref) && (!IsType(kind) || len(uses) == 0) {
			s.take(owner, running, next)
		}
	}
	switch family := v.File(at.Path).Family(); {
	case symbol.Parent != 0 || symbol.Owner != "":
	case symbol.Name == "main" && symbol.Kind == "function" && (family == "go" || family == "rust"):
		if folder := s.packageOf(at.Path); slices.ContainsFunc(v.Under(folder), isTestFile) {
			s.fallBack(v.ID(at.Ref), "tests may run the program", folder, next)
		}
	case len(uses) == 0 && !v.isTest(at.Ref) && v.actsOnLoading(at.Ref):
		s.take(Ref{Path: at.Path}, loading, next)
	}
}

func (s *Selection) takeUser(edge resolve.Edge, depth int, imports bool) {
	how := Reached{Depth: depth, Via: edge.Via, Confidence: edge.Confidence}
	switch source := edge.Source; {
	case source.Symbol != 0 && (imports || s.view.Symbol(source).Kind != "module" || s.view.File(source.Path).Language != "rust"):
		s.take(source, running, how)
	default:
		s.take(Ref{Path: source.Path}, loading, how)
	}
}

// takeTest also takes what runs a method as a test: a Go suite's runner is among
// the users of its type, and a Python class runs the tests that it inherits.
func (s *Selection) takeTest(test Reached) {
	s.take(test.Ref, testing, test)
	for _, owner := range s.view.owners(test.Ref) {
		if s.view.Symbol(test.Ref).Owner != "" {
			s.take(owner, running, test)
		}
		for _, heir := range s.view.Resolver.Implementations(owner) {
			s.take(heir, testing, test)
		}
	}
}

// takeTestsOf takes the tests of a class, with those that it inherits or passes on.
func (s *Selection) takeTestsOf(class Ref, how Reached) {
	for _, method := range s.view.Methods(class) {
		how.Ref = method
		if s.view.isTest(method) {
			s.takeTest(how)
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

// followSetup takes the tests around which a symbol runs without being named.
func (s *Selection) followSetup(setup Ref, owners []Ref, how Reached) {
	if len(owners) == 0 {
		s.take(Ref{Path: setup.Path}, loading, how)
	}
	for _, owner := range owners {
		s.take(owner, running, how)
	}
}

// followLoading takes every test that cannot start without loading a file.
func (s *Selection) followLoading(at Reached) {
	v, dir := s.view, directory(at.Path)
	file, next := v.File(at.Path), Reached{Depth: at.Depth + 1, Confidence: resolve.Inferred}
	s.takeTestsIn([]string{at.Path}, at)
	var together []string // files that are not loaded without this one
	switch {
	case path.Ext(at.Path) == ".go":
		s.takeTestsIn(v.Files(dir), next)
		if isTestFile(at.Path) {
			return
		}
		together = v.Files(dir)
	case path.Ext(at.Path) == ".rs": // nothing runs on loading, but its items may mean something else
		s.takeSymbols(file, at)
		return
	case isConftest(at.Path), path.Base(at.Path) == "__init__.py":
		together = v.Under(dir)
	}
	for _, other := range together {
		if path.Ext(other) == path.Ext(at.Path) {
			s.take(Ref{Path: other}, loading, next)
		}
	}
	importers := v.Uses(Ref{Path: at.Path})
	for _, edge := range importers {
		s.takeUser(edge, at.Depth+1, true)
	}
	if len(importers) == 0 && !v.isTest(Ref{Path: at.Path}) && readByRunners(at.Path) {
		s.fallBack(at.Path, "a test runner may load it", s.projectOf(at.Path), next)
	}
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

// onlyDeclares reports whether a use outside any function runs nothing: an import
// or export of a name, the head of an impl, or Go's `var _ Saver = &Disk{}`.
func (v *View) onlyDeclares(use resolve.Edge) bool {
	file := v.File(use.Source.Path)
	switch kind := v.Symbol(use.Source).Kind; {
	case kind != "file" && kind != "module", use.Relation == fact.RelationCalls && use.Confidence != resolve.Guess:
		return false
	case use.Relation == fact.RelationImports, file.Language == "rust":
		return true
	case file.Language == "go":
		return IsType(v.Symbol(use.Target).Kind)
	}
	return slices.ContainsFunc(file.Bindings, func(b fact.Binding) bool {
		value := &file.Exprs[b.Value]
		return b.Kind == fact.BindAlias && value.Name == use.Name && file.Line(value.Pos) == use.Line
	})
}

// actsOnLoading reports whether defining a symbol calls something, which may keep it: a decorator, or its value.
func (v *View) actsOnLoading(ref Ref) bool {
	file, symbol := v.File(ref.Path), v.Symbol(ref)
	end := symbol.Pos
	if symbol.Kind == "var" || symbol.Kind == "const" {
		end = symbol.End
	}
	return file.Language != "rust" && slices.ContainsFunc(file.Exprs, func(e fact.Expr) bool {
		return e.Pos >= symbol.Start && e.Pos < end && (e.Relation == fact.RelationCalls || e.Relation != 0 && e.Pos < symbol.Pos && file.Language != "go")
	})
}
