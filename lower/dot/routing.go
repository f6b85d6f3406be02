package dot

import (
	"fmt"
	"slices"

	"dipgen/ir"
)

// readRouting marks the loops that a dialect leaves unmarked, and reports dead ends.
func (r *reader) readRouting() {
	routes := ir.NewGraph(r.workflow)
	r.markLoops(routes)
	for v, node := range r.workflow.Nodes {
		if len(routes.Out(v)) == 0 && r.workflow.Exit != "" && !r.workflow.IsExit(node.ID) {
			r.report(deadEnd.At(node.Source.Span, "%q has no edge out and is not the exit, so a run that gets there fails", node.ID))
		}
	}
}

// step is a node on the path of the depth-first search.
type step struct {
	vertex, nextArc int
	// How many nodes of the path, up to this one, choose their way out by a guard
	// or a person, and how many by labels or weights.
	deciders, steerers int
}

// markLoops makes a loop edge of each back edge whose cycle has a way out.
func (r *reader) markLoops(routes *ir.Graph) {
	const unseen, finished = 0, -1
	depth := make([]int, routes.Len())      // a node's place on the path, from 1
	path := make([]step, 1, routes.Len()+1) // the zeroth step counts nothing
	enter := func(v int) {
		last := path[len(path)-1]
		next := step{vertex: v, deciders: last.deciders, steerers: last.steerers}
		if decides(routes, v) {
			next.deciders++
		} else if steers(routes.Out(v)) {
			next.steerers++
		}
		depth[v], path = len(path), append(path, next)
	}
	var marked []*ir.Edge
	for i := -1; i < len(r.workflow.Nodes); i++ {
		root := i
		if i < 0 {
			root = routes.Vertex(r.workflow.Start)
		}
		if root >= 0 && depth[root] == unseen {
			enter(root)
		}
		for len(path) > 1 {
			top := &path[len(path)-1]
			out := routes.Out(top.vertex)
			if top.nextArc == len(out) {
				depth[top.vertex], path = finished, path[:len(path)-1]
				continue
			}
			arc := out[top.nextArc]
			top.nextArc++
			switch at := depth[arc.To]; {
			case arc.Loop() || at == finished:
			case at == unseen:
				enter(arc.To)
			case arc.Edge == nil:
			case top.deciders > path[at-1].deciders:
				arc.Edge.Restart, marked = true, append(marked, arc.Edge)
			case top.steerers > path[at-1].steerers:
				arc.Edge.Restart = true
				r.report(unguardedLoop.At(arc.Edge.Source.Span, "%s -> %s closes a loop that only labels or weights steer", arc.Edge.From, arc.Edge.To).
					WithHelp("give the way out a condition"))
			}
		}
	}
	r.reportLoops(marked)
}

func decides(routes *ir.Graph, v int) bool {
	node := routes.Node(v)
	return node != nil && node.Kind() == ir.Human || slices.ContainsFunc(routes.Out(v), func(arc ir.Arc) bool { return arc.Guard() != nil })
}

func steers(out []ir.Arc) bool {
	return len(out) > 1 && slices.ContainsFunc(out, func(arc ir.Arc) bool {
		return arc.Edge != nil && (arc.Edge.Label != "" || arc.Edge.Weight != 0)
	})
}

// One hint serves the file, since unmarked loops are how these pipelines are written.
func (r *reader) reportLoops(marked []*ir.Edge) {
	if len(marked) == 0 {
		return
	}
	first := marked[0]
	hint := loopFound.At(first.Source.Span, "%s -> %s goes back, and is read as a loop edge", first.From, first.To).
		WithHelp("nothing is needed; .dip marks such an edge `loop`")
	if len(marked) > 1 {
		hint.Message += fmt.Sprintf(" (%d edges in all)", len(marked))
	}
	r.report(hint)
}
