package view

import (
	"cmp"
	"slices"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Uses returns the use sites of a symbol.
func (v *View) Uses(ref Ref) []resolve.Edge { return v.Resolver.Incoming(ref) }

// References returns the use sites of a symbol and, of an interface, the
// types that implement it without naming it, as Go's do.
func (v *View) References(ref Ref) []resolve.Edge {
	edges := v.Uses(ref)
	if v.Symbol(ref).Kind != "interface" {
		return edges
	}
	searched := map[string]bool{}
	for _, implementation := range v.Resolver.Implementations(ref) {
		if searched[implementation.Path] {
			continue
		}
		searched[implementation.Path] = true
		for _, edge := range v.Resolver.Edges(implementation.Path) {
			if edge.Relation == fact.RelationImplements && edge.Target == ref && !slices.Contains(edges, edge) {
				edges = append(edges, edge)
			}
		}
	}
	return edges
}

// Guesses decides whether answers hold guessed edges, and counts those left out.
type Guesses struct {
	Wanted  bool
	Omitted int
}

// Filter returns the edges that belong in an answer.
func (g *Guesses) Filter(edges []resolve.Edge) []resolve.Edge {
	return slices.DeleteFunc(edges, g.omits)
}

func (g *Guesses) omits(edge resolve.Edge) bool {
	omit := edge.Confidence == resolve.Guess && !g.Wanted
	if omit {
		g.Omitted++
	}
	return omit
}

// Call is a line of a call tree.
type Call struct {
	resolve.Edge
	Depth    int
	Cycle    bool // its far end is one of its own ancestors
	Repeated bool // the calls of its far end are listed elsewhere
}

// CallTree lists calls to or from a symbol, each followed by those beyond it.
// A symbol is expanded once, where it is nearest the root, so the tree has no
// more lines than the graph has edges.
type CallTree struct {
	Outgoing bool
	Guesses  Guesses
	Most     int // calls after which the search stops, unless it is 0

	Stopped    bool
	Calls      []Call
	Unresolved int // calls of the root that have no target in the repository

	found  int
	groups map[Ref][][]resolve.Edge // the sites of an expanded symbol, by far end
	parent map[Ref]Ref
}

// Build fills in the tree.
func (t *CallTree) Build(v *View, root Ref, depth int) {
	t.groups, t.parent = map[Ref][][]resolve.Edge{}, map[Ref]Ref{root: {}}
	for level := []Ref{root}; depth > 0 && len(level) > 0; depth-- {
		var next []Ref
		for _, ref := range level {
			if v.Err() != nil || t.Stopped {
				break
			}
			for _, sites := range t.expand(v, ref, ref == root) {
				t.groups[ref] = append(t.groups[ref], sites)
				// A file is a caller by its top-level code, which nothing calls.
				far := t.farEnd(sites[0])
				if _, seen := t.parent[far]; !seen && far.Symbol != 0 {
					t.parent[far] = ref
					next = append(next, far)
				}
			}
		}
		level = next
	}
	t.list([]Ref{root})
}

func (t *CallTree) farEnd(edge resolve.Edge) Ref {
	if t.Outgoing {
		return edge.Target
	}
	return edge.Source
}

func (t *CallTree) expand(v *View, ref Ref, isRoot bool) (groups [][]resolve.Edge) {
	uses := v.Resolver.IncomingSeq(ref)
	if t.Outgoing {
		uses = slices.Values(v.Resolver.Outgoing(ref))
	}
	var calls []resolve.Edge
	for edge := range uses {
		switch {
		case edge.Relation != fact.RelationCalls:
		case edge.Target.Path == "":
			if isRoot {
				t.Unresolved++
			}
		case t.Guesses.omits(edge):
		default:
			calls, t.found = append(calls, edge), t.found+1
		}
		t.Stopped = t.Most > 0 && t.found >= t.Most
		if t.Stopped {
			break
		}
	}
	slices.SortStableFunc(calls, func(a, b resolve.Edge) int { return cmp.Or(cmp.Compare(a.Source.Path, b.Source.Path), a.Line-b.Line) })
	group := map[Ref]int{}
	for _, edge := range calls {
		i, known := group[t.farEnd(edge)]
		if !known {
			i, groups = len(groups), append(groups, nil)
			group[t.farEnd(edge)] = i
		}
		groups[i] = append(groups[i], edge)
	}
	return groups
}

func (t *CallTree) list(ancestors []Ref) {
	near := ancestors[len(ancestors)-1]
	for _, sites := range t.groups[near] {
		far := t.farEnd(sites[0])
		cycle := slices.Contains(ancestors, far)
		expandedHere := !cycle && t.parent[far] == near
		for _, edge := range sites {
			t.Calls = append(t.Calls, Call{
				Edge: edge, Depth: len(ancestors), Cycle: cycle,
				Repeated: !cycle && !expandedHere && len(t.groups[far]) > 0,
			})
		}
		if expandedHere {
			t.list(append(ancestors, far))
		}
	}
}
