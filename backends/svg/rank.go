package svg

import (
	"cmp"

	"dipgen/backends/picture"
	"dipgen/ir"
)

// rank gives each arrow its direction and span. Left to itself, Graphviz breaks
// cycles anywhere and lets a node sink far below what leads to it. Here the main
// flow reads one way, and each node stands as early as it can.
func (s *scene) rank() {
	after, others := s.followFlow()
	rank := after.depths()
	for _, a := range others { // they go along with the flow's order, so that they do not upset it
		after.add(a, cmp.Or(rank[a.to]-rank[a.from], a.to-a.from) < 0)
	}
	rank = after.depths()
	for _, a := range s.arrows {
		a.span = max(rank[a.to]-rank[a.from], rank[a.from]-rank[a.to])
	}
}

// followFlow orients the main flow, from the start on, and the side routes that
// are the way to a node. It returns their graph, and the other side routes.
func (s *scene) followFlow() (after dag, others []*arrow) {
	out := make([][]*arrow, len(s.boxes))
	for _, a := range s.arrows {
		if a.from != a.to {
			out[a.from] = append(out[a.from], a)
		}
	}
	after = make(dag, len(s.boxes))
	seen := make([]bool, len(s.boxes))
	var sideRoutes []*arrow
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, a := range out[v] {
			if picture.OnMainFlow(a.DiagramEdge) {
				after.add(a, after.reaches(a.to, a.from))
				visit(a.to)
			} else {
				sideRoutes = append(sideRoutes, a)
			}
		}
	}
	for _, startsOnly := range []bool{true, false} {
		for v, b := range s.boxes {
			if startsOnly && !b.node.Marks.Has(ir.MarkStart|ir.MarkFocus) {
				continue
			}
			for visit(v); len(sideRoutes) > 0; sideRoutes = sideRoutes[1:] {
				if a := sideRoutes[0]; seen[a.to] {
					others = append(others, a)
				} else {
					after.add(a, false)
					visit(a.to)
				}
			}
		}
	}
	return after, others
}

// dag lists the successors of each vertex of a graph without cycles.
type dag [][]int

func (g dag) add(a *arrow, backward bool) {
	if a.backward = backward; backward {
		g[a.to] = append(g[a.to], a.from)
	} else {
		g[a.from] = append(g[a.from], a.to)
	}
}

func (g dag) reaches(from, to int) bool {
	if len(g[from]) == 0 {
		return false
	}
	seen := make([]bool, len(g))
	for pending := []int{from}; len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, next := range g[v] {
			if next == to {
				return true
			} else if !seen[next] {
				seen[next], pending = true, append(pending, next)
			}
		}
	}
	return false
}

// depths returns the length of the longest path to each vertex.
func (g dag) depths() []int {
	waiting, depth := make([]int, len(g)), make([]int, len(g))
	for _, successors := range g {
		for _, v := range successors {
			waiting[v]++
		}
	}
	var ready []int
	for v := range g {
		if waiting[v] == 0 {
			ready = append(ready, v)
		}
	}
	for ; len(ready) > 0; ready = ready[1:] {
		for _, v := range g[ready[0]] {
			depth[v] = max(depth[v], depth[ready[0]]+1)
			if waiting[v]--; waiting[v] == 0 {
				ready = append(ready, v)
			}
		}
	}
	return depth
}
