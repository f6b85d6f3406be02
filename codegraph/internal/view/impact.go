package view

import (
	"maps"
	"slices"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Impact is what a change reaches.
type Impact struct {
	Guesses Guesses

	Reached         []Reached // nearest first
	Implementations []Ref
	Beyond          int // symbols at the last depth, whose own users were not looked for

	view     *View
	files    map[string]bool
	listed   map[Ref]bool
	changed  []Ref
	frontier []Ref // reached, and not yet followed
}

// Reached is a symbol that uses something changed, or something that does.
type Reached struct {
	Ref
	Depth      int
	Via        Ref
	Confidence resolve.Confidence
}

// NewImpact starts with nothing changed.
func NewImpact(v *View, guesses bool) *Impact {
	return &Impact{view: v, Guesses: Guesses{Wanted: guesses}, files: map[string]bool{}, listed: map[Ref]bool{}}
}

// AddFile takes a file and all its symbols as changed.
func (m *Impact) AddFile(path string) {
	m.Add(Ref{Path: path})
	if file := m.view.File(path); file != nil {
		for i := 1; i < len(file.Symbols); i++ {
			m.Add(Ref{Path: path, Symbol: fact.SymbolID(i)})
		}
	}
}

// AddPackage takes as changed the files beside a package clause that have the same one.
func (m *Impact) AddPackage(clause Ref) {
	for _, path := range m.view.Files(directory(clause.Path)) {
		if file := m.view.File(path); file != nil && file.Package == m.view.File(clause.Path).Package {
			m.AddFile(path)
		}
	}
}

// Add takes a symbol as changed.
func (m *Impact) Add(ref Ref) {
	if m.listed[ref] {
		return
	}
	m.files[ref.Path], m.listed[ref] = true, true
	m.changed = append(m.changed, ref)
	for _, implementation := range m.view.Resolver.Implementations(ref) {
		m.Implementations = append(m.Implementations, implementation)
		m.files[implementation.Path] = true
	}
}

// AddChanges takes as changed the symbols of a diff against base, whose edges
// it does not need. What used a removed symbol is known only to base.
func (m *Impact) AddChanges(base *View, d *Diff) {
	for _, ref := range d.Touched(base, m.view) {
		m.Add(ref)
	}
	gone := slices.Clone(d.Removed)
	for _, moved := range d.Moved {
		gone = append(gone, moved.Before)
	}
	for _, ref := range gone {
		m.files[ref.Path] = true
		for _, edge := range m.Guesses.Filter(base.users(ref)) {
			for _, user := range m.view.Find(base.ID(edge.Source)) {
				m.reach(resolve.Edge{Relation: edge.Relation, Source: user, Confidence: edge.Confidence}, 1)
			}
		}
	}
}

// Touch counts a file as affected.
func (m *Impact) Touch(path string) { m.files[path] = true }

// Spread follows uses from all that was added, up to a depth.
func (m *Impact) Spread(maxDepth int) {
	level := m.changed
	for depth := 1; depth <= maxDepth && len(level)+len(m.frontier) > 0; depth++ {
		for _, ref := range level {
			if m.view.Err() != nil {
				return
			}
			for _, edge := range m.Guesses.Filter(m.view.users(ref)) {
				m.reach(edge, depth)
			}
		}
		level, m.frontier = m.frontier, nil
	}
	m.Beyond = len(level)
	slices.SortFunc(m.Implementations, compareRefs)
	m.Implementations = slices.Compact(m.Implementations)
}

// users follows a node to its workflow, and a workflow to those that refer to
// its file. The nodes that route to a changed one are not changed by it.
func (v *View) users(ref Ref) []resolve.Edge {
	switch symbol := v.Symbol(ref); symbol.Kind {
	case "node":
		return []resolve.Edge{{Source: Ref{Path: ref.Path, Symbol: symbol.Parent}, Confidence: resolve.Exact}}
	case "workflow":
		return append(v.Uses(ref), v.Uses(Ref{Path: ref.Path})...)
	case "package":
		return nil
	}
	return v.Uses(ref)
}

func (m *Impact) reach(edge resolve.Edge, depth int) {
	user := edge.Source
	m.files[user.Path] = true
	if m.listed[user] || user.Symbol == 0 && edge.Relation == fact.RelationImports {
		return
	}
	m.listed[user] = true
	m.Reached = append(m.Reached, Reached{Ref: user, Depth: depth, Via: edge.Via, Confidence: edge.Confidence})
	if user.Symbol != 0 {
		m.frontier = append(m.frontier, user)
	}
}

// Files returns the affected files, in order.
func (m *Impact) Files() []string { return slices.Sorted(maps.Keys(m.files)) }

// KeepTests narrows the answer to tests, including those that were changed themselves.
func (m *Impact) KeepTests() {
	var tests []Reached
	for _, ref := range m.changed {
		tests = append(tests, Reached{Ref: ref, Confidence: resolve.Exact})
	}
	m.Reached = slices.DeleteFunc(append(tests, m.Reached...), func(r Reached) bool { return !m.view.isTest(r.Ref) })
	m.Implementations = nil
	maps.DeleteFunc(m.files, func(path string, _ bool) bool { return !isTestFile(path) })
	for _, test := range m.Reached {
		m.files[test.Path] = true
	}
}
