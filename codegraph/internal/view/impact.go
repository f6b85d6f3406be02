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

// Package returns the files beside a package clause that have the same one. Of any other symbol it returns none.
func (v *View) Package(clause Ref) (paths []string) {
	if v.Symbol(clause).Kind != "package" {
		return nil
	}
	for _, path := range v.Files(directory(clause.Path)) {
		if file := v.File(path); file != nil && file.Package == v.File(clause.Path).Package {
			paths = append(paths, path)
		}
	}
	return paths
}

// Add takes a symbol as changed, or a file and all its symbols.
func (m *Impact) Add(ref Ref) {
	m.add(ref)
	if ref.Symbol == 0 {
		for symbol := range m.view.File(ref.Path).All() {
			m.add(symbol)
		}
	}
}

func (m *Impact) add(ref Ref) {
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

// AddChanges takes as changed all that edits did.
func (m *Impact) AddChanges(c *Changes) {
	for _, ref := range c.Symbols {
		m.add(ref)
	}
	for _, path := range slices.Concat(c.Statements, c.Opaque) {
		m.Add(Ref{Path: path})
	}
	for _, path := range c.Paths {
		m.files[path] = true
	}
	for _, edge := range m.Guesses.Filter(c.Users) {
		m.reach(edge, 1)
	}
}

// Spread follows uses from all that was added, up to a depth.
func (m *Impact) Spread(maxDepth int) {
	level := m.changed
	var uses []resolve.Edge
	for depth := 1; depth <= maxDepth && len(level)+len(m.frontier) > 0; depth++ {
		for _, ref := range level {
			if m.view.Err() != nil {
				return
			}
			uses = m.view.users(uses, ref)
			for _, edge := range m.Guesses.Filter(uses) {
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
func (v *View) users(room []resolve.Edge, ref Ref) []resolve.Edge {
	switch symbol := v.Symbol(ref); symbol.Kind {
	case "node":
		return []resolve.Edge{{Source: Ref{Path: ref.Path, Symbol: symbol.Parent}, Confidence: resolve.Exact}}
	case "workflow":
		return append(v.Uses(ref), v.Uses(Ref{Path: ref.Path})...)
	case "package":
		return nil
	}
	return v.Resolver.IncomingInto(room, ref)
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
