package svg

import (
	"cmp"
	"slices"

	"dipgen/backends/picture"
	"dipgen/ir/diagram"
)

// rank gives each arrow its direction and span. Left to itself, Graphviz breaks
// cycles anywhere and lets a node sink far below what leads to it. Here the main
// flow reads one way, and each node stands as early as it can. One that the
// start does not reach, such as a caller, stands next to what it leads to.
func (s *scene) rank() {
	after, others, unreached := s.followFlow()
	rank := after.ranks(unreached)
	for _, a := range others { // they go along with the flow's order, so that they do not upset it
		after.add(a, cmp.Or(rank[a.to]-rank[a.from], a.to-a.from) < 0)
	}
	rank = after.ranks(unreached)
	for _, a := range s.arrows {
		a.span = max(rank[a.to]-rank[a.from], rank[a.from]-rank[a.to])
	}
}

// followFlow orients the main flow, from the start on, and the side routes that
// are the way to a node. It returns their graph, the other side routes, and
// which nodes no start leads to.
func (s *scene) followFlow() (after dag, others []*arrow, unreached []bool) {
	out := make([][]*arrow, len(s.boxes))
	for _, a := range s.arrows {
		if a.from != a.to {
			out[a.from] = append(out[a.from], a)
		}
	}
	after = make(dag, len(s.boxes))
	seen, unreached := make([]bool, len(s.boxes)), make([]bool, len(s.boxes))
	var fromStart bool
	var sideRoutes []*arrow
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v], unreached[v] = true, !fromStart
		for _, a := range out[v] {
			if picture.OnMainFlow(a.Edge) {
				after.add(a, after.reaches(a.to, a.from))
				visit(a.to)
			} else {
				sideRoutes = append(sideRoutes, a)
			}
		}
	}
	for _, fromStart = range []bool{true, false} {
		for v, b := range s.boxes {
			if fromStart && !b.node.Marks.Has(diagram.MarkStart|diagram.MarkFocus) {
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
	return after, others, unreached
}

// dag lists the successors of each vertex of a graph without cycles.
type dag [][]int

func (g dag) add(a *arrow, backward bool) {
	a.backward = backward
	if backward {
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

// ranks puts each vertex as early as it can stand, or, if it is late, just
// before its first successor.
func (g dag) ranks(late []bool) []int {
	waiting, rank := make([]int, len(g)), make([]int, len(g))
	for _, successors := range g {
		for _, v := range successors {
			waiting[v]++
		}
	}
	var order []int
	for v := range g {
		if waiting[v] == 0 {
			order = append(order, v)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, v := range g[order[i]] {
			rank[v] = max(rank[v], rank[order[i]]+1)
			waiting[v]--
			if waiting[v] == 0 {
				order = append(order, v)
			}
		}
	}
	for _, v := range slices.Backward(order) {
		if late[v] && len(g[v]) > 0 {
			rank[v] = rank[slices.MinFunc(g[v], func(x, y int) int { return rank[x] - rank[y] })] - 1
		}
	}
	return rank
}
