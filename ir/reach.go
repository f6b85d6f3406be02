package ir

import "dipgen/internal/digraph"

// Routes is a set of the kinds of route between nodes. Whether a node can be
// reached depends on which kinds count. Guards never do.
type Routes uint

// The kinds of route.
const (
	ForwardEdges   Routes = 1 << iota // the written edges that are not loop edges
	LoopEdges                         // the written edges that are
	FanRoutes                         // those that a parallel or fan_in list implies
	ElseRoute                         // from the start to the `else` target
	OnFailureRoute                    // from the start to the `on_failure` target
	RetryRoutes                       // from a node to its retry and fallback targets
)

// The sets that the checks and analyses use.
const (
	// ForwardRoutes decide which nodes are upstream of a node.
	ForwardRoutes = ForwardEdges | FanRoutes
	// SuccessRoutes must lead from the start to the exit (DIP105).
	SuccessRoutes = ForwardRoutes | ElseRoute
	// DeclaredRoutes must lead from the start to every node of a .dip file (DIP004).
	DeclaredRoutes = SuccessRoutes | LoopEdges | OnFailureRoute
	// AllRoutes are those that some run might take.
	AllRoutes = DeclaredRoutes | RetryRoutes
)

// Reach marks the vertices that the roots reach over some routes, themselves
// included. A root of -1 is skipped.
func (g *Graph) Reach(routes Routes, roots ...int) []bool {
	return digraph.Graph(g.Successors(routes)).Reach(roots...)
}

// ReachBack marks the vertices that reach one of the targets over some routes,
// the targets included.
func (g *Graph) ReachBack(routes Routes, targets ...int) []bool {
	return digraph.Graph(g.Successors(routes)).Reversed().Reach(targets...)
}

// Successors lists, for each vertex, where some routes lead from it.
func (g *Graph) Successors(routes Routes) [][]int {
	w, start := g.Workflow, g.Vertex(g.Workflow.Start)
	successors := make([][]int, g.Len())
	all := make([]int, 0, len(g.out.arcs)) // the lists share it
	jump := func(kind Routes, id string) {
		if routes&kind != 0 && id != "" && g.Vertex(id) >= 0 {
			all = append(all, g.Vertex(id))
		}
	}
	for v := range successors {
		first := len(all)
		for _, arc := range g.Out(v) {
			if routes&arc.kind() != 0 {
				all = append(all, arc.To)
			}
		}
		if node := g.Node(v); node != nil {
			jump(RetryRoutes, node.Retry.RetryTarget)
			jump(RetryRoutes, node.Retry.FallbackTarget)
		}
		if v == start {
			jump(ElseRoute, w.Else)
			jump(OnFailureRoute, w.Defaults.OnFailure)
		}
		successors[v] = all[first:len(all):len(all)]
	}
	return successors
}

func (a Arc) kind() Routes {
	switch {
	case a.Edge == nil:
		return FanRoutes
	case a.Edge.Restart:
		return LoopEdges
	}
	return ForwardEdges
}
