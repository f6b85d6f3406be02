package pipeline

import (
	"cmp"
	"fmt"
	"slices"

	"dipgen/runtimes/stepper"
)

// Branches is a set of edges that run at once, in the order of their targets' IDs.
type Branches struct {
	Edges []*Edge
	Join  int // where they meet, or None
}

type joinFinder struct {
	known   map[string]*Branches
	toFanIn []bool // whether a node leads to a fan-in
}

// NewBranches returns some edges as branches that meet at a node.
func NewBranches(edges []*Edge, join int) *Branches {
	byID := func(a, b *Edge) int { return cmp.Compare(a.Edge.To, b.Edge.To) }
	return &Branches{Edges: slices.SortedStableFunc(slices.Values(edges), byID), Join: join}
}

// Meeting returns some edges as branches that are chains. They meet at the
// nearest fan-in shape that all reach, or else at the nearest node of any kind
// with which none of them starts.
func (p *Pipeline) Meeting(edges []*Edge) *Branches {
	f := &p.joins
	if f.known == nil {
		var fanIns []int
		for v := range p.Nodes {
			if p.isFanInShape(v) {
				fanIns = append(fanIns, v)
			}
		}
		f.known, f.toFanIn = map[string]*Branches{}, p.flow.Reversed().Reach(fanIns...)
	}
	var key []byte
	for _, edge := range edges {
		key = fmt.Appendf(key, "%p", edge)
	}
	if f.known[string(key)] == nil {
		join := stepper.None
		if !slices.ContainsFunc(edges, func(edge *Edge) bool { return !f.toFanIn[edge.To] }) {
			join = p.nearest(edges, func(v, _ int) bool { return p.isFanInShape(v) })
		}
		if join == stepper.None {
			join = p.nearest(edges, func(_, distance int) bool { return distance > 0 })
		}
		f.known[string(key)] = NewBranches(edges, join)
	}
	return f.known[string(key)]
}

func (p *Pipeline) isFanInShape(v int) bool { return p.Nodes[v].Shape() == "tripleoctagon" }

// nearest searches from all branches in step, so that it stops at the first
// distance at which all have reached one node. The least sum of distances
// breaks a tie, and then the least ID.
func (p *Pipeline) nearest(edges []*Edge, counts func(v, distance int) bool) int {
	type arrival struct{ branch, node int }
	seen, reachedBy, sums := map[arrival]bool{}, map[int]int{}, map[int]int{}
	var level []arrival
	for branch, edge := range edges {
		level, seen[arrival{branch, edge.To}] = append(level, arrival{branch, edge.To}), true
	}
	for distance := 0; len(level) > 0; distance++ {
		var met []int
		for _, at := range level {
			if counts(at.node, distance) {
				sums[at.node] += distance
				reachedBy[at.node]++
				if reachedBy[at.node] == len(edges) {
					met = append(met, at.node)
				}
			}
		}
		if len(met) > 0 {
			return slices.MinFunc(met, func(a, b int) int {
				return cmp.Or(cmp.Compare(sums[a], sums[b]), cmp.Compare(p.Graph.ID(a), p.Graph.ID(b)))
			})
		}
		var next []arrival
		for _, at := range level {
			for _, to := range p.flow[at.node] {
				if further := (arrival{at.branch, to}); !seen[further] {
					next, seen[further] = append(next, further), true
				}
			}
		}
		level = next
	}
	return stepper.None
}
