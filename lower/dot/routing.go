package dot

import (
	"fmt"
	"slices"

	"dipgen/ir"
)

// readRouting marks the loops that a dialect leaves unmarked, and reports the
// routes that mean something else in .dip.
func (r *reader) readRouting() {
	routes := ir.NewGraph(r.workflow)
	r.markLoops(routes)
	for v, node := range r.workflow.Nodes {
		out := routes.Out(v)
		if len(out) == 0 && node.ID != r.workflow.Exit && r.workflow.Exit != "" {
			r.report(deadEnd.At(node.Source.Span, "%q has no edge out and is not the exit, so a run that gets there fails", node.ID))
		}
		if kind := node.Kind(); kind != ir.Parallel && kind != ir.Human {
			r.checkUnguarded(node, out)
		}
		if node.Kind() == ir.Conditional {
			r.checkOutcomeTests(node, out)
		}
	}
}

// separateChoices puts a node on the way of each edge that only its label tells
// from an earlier one, as when two answers at a gate lead to one node.
func (r *reader) separateChoices() {
	type route struct{ from, to, guard, label string }
	w := r.workflow
	taken, offered := map[route]bool{}, map[route]bool{}
	labels := map[string]bool{} // few nodes have any, and the rest cost nothing
	for _, edge := range w.Edges {
		if edge.Label != "" {
			labels[edge.From] = true
		}
	}
	for _, edge := range w.Edges {
		_, fansOut := r.targets[edge.From]
		if _, joins := r.sources[edge.To]; !labels[edge.From] || fansOut || joins {
			continue
		}
		way := route{from: edge.From, to: edge.To}
		if edge.Condition != nil {
			way.guard = edge.Condition.Raw
		}
		choice := way
		if choice.label = edge.Label; taken[way] && !offered[choice] {
			at := ir.Source{Span: edge.Source.Span}
			via := &ir.Node{ID: r.newID("to_" + edge.To), Label: edge.Label, Config: &ir.ConditionalConfig{}, Source: at}
			r.report(respelt.At(at.Span, "labels do not tell edges apart in .dip, so this %s -> %s passes through the new node %q", edge.From, edge.To, via.ID))
			w.Nodes, w.Edges = append(w.Nodes, via), append(w.Edges, &ir.Edge{From: via.ID, To: edge.To, Restart: edge.Restart, Source: at})
			edge.To, edge.Restart = via.ID, false
		}
		taken[way], offered[choice] = true, true
	}
}

func (r *reader) checkUnguarded(node *ir.Node, out []ir.Arc) {
	var plain []*ir.Edge
	for _, arc := range out {
		if arc.Edge != nil && arc.Guard() == nil {
			plain = append(plain, arc.Edge)
		}
	}
	if len(plain) > 1 {
		r.reportOnce(node.ID, oneEdgeTaken.At(plain[1].Source.Span, "%q has %d edges with no condition, and only one is taken", node.ID, len(plain)).
			WithRelated(plain[0].Source.Span, "the first of them").
			WithHelp("give each a condition, or run them all from a parallel node"))
	}
}

func (r *reader) checkOutcomeTests(node *ir.Node, out []ir.Arc) {
	for _, arc := range out {
		for comparison := range arc.Guard().Comparisons() {
			if comparison.Variable == "ctx.outcome" {
				r.reportOnce("conditional", outcomeHidden.At(arc.Edge.Source.Field("when"), "in .dip the conditional %q always succeeds, so this tests its own outcome", node.ID).
					WithHelp("to test the node before a conditional, move the edges to that node"))
				return
			}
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
