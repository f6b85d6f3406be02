package simulate

import (
	"fmt"
	"slices"

	"dipgen/ir"
	"dipgen/passes/routes"
)

// The limits of listing paths.
const (
	maxPaths   = 100
	maxEdges   = 200
	maxEntries = 2         // of one node on one path
	maxTries   = 2_000_000 // arcs, since loops can hold ever more paths that lead nowhere
)

// AllPaths lists the paths from the start, whatever their guards. cut says
// which limits left some out, other than that on repeating a loop.
func AllPaths(graph *ir.Graph) (paths []*Result, cut []string) {
	w := &walk{graph: graph, entries: make([]int, graph.Len()), ways: make([][]ir.Arc, graph.Len())}
	for v := range graph.Workflow.Nodes {
		w.ways[v] = waysOut(graph, v)
	}
	w.measure()
	w.visit(graph.Vertex(graph.Workflow.Start))
	if w.tooLong {
		cut = append(cut, fmt.Sprintf("paths of more than %d edges are left out", maxEdges))
	}
	if w.tooMany {
		cut = append(cut, fmt.Sprintf("there are more than %d paths", maxPaths))
	}
	if w.tries > maxTries {
		cut = append(cut, fmt.Sprintf("the search stopped after %d steps", maxTries))
	}
	return w.paths, cut
}

func waysOut(graph *ir.Graph, v int) []ir.Arc {
	out, w := graph.Out(v), graph.Workflow
	if graph.ID(v) == w.Exit {
		return nil
	}
	leavesOnlyFailure := func(arc ir.Arc) bool {
		test, ok := arc.Guard().Predicate.(ir.Comparison)
		return ok && (test.Variable == "ctx.outcome" || test.Variable == "outcome") &&
			test.Holds(Success) && !test.Holds("fail") && (test.Op == "!=" || test.Value == Success)
	}
	if w.Else == "" || len(out) == 0 || slices.ContainsFunc(out, func(arc ir.Arc) bool { return arc.Guard() == nil }) ||
		routes.Exhaustive(out) || slices.ContainsFunc(out, leavesOnlyFailure) {
		return out
	}
	return append(out, ir.Arc{From: v, To: graph.Vertex(w.Else)})
}

type walk struct {
	graph    *ir.Graph
	ways     [][]ir.Arc
	distance []int // the fewest edges to the end of a path; -1 if there is none
	entries  []int
	taken    []ir.Arc
	paths    []*Result

	tries            int
	tooLong, tooMany bool
}

// measure lets the walk drop a path as soon as it cannot end in time. Without
// that, stacked branches have exponentially many beginnings that are all too long.
func (w *walk) measure() {
	w.distance = slices.Repeat([]int{-1}, w.graph.Len())
	sources := make([][]int, w.graph.Len())
	var queue []int
	for v := range w.graph.Workflow.Nodes {
		if len(w.ways[v]) == 0 {
			w.distance[v], queue = 0, append(queue, v)
		}
		for _, arc := range w.ways[v] {
			sources[arc.To] = append(sources[arc.To], v)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, source := range sources[queue[0]] {
			if w.distance[source] < 0 {
				w.distance[source], queue = w.distance[queue[0]]+1, append(queue, source)
			}
		}
	}
}

func (w *walk) visit(v int) {
	switch {
	case w.entries[v] == maxEntries || w.distance[v] < 0:
		return
	case len(w.taken)+w.distance[v] > maxEdges:
		w.tooLong = true
		return
	case len(w.ways[v]) == 0:
		w.tooMany = len(w.paths) == maxPaths
		if !w.tooMany {
			w.record(v)
		}
		return
	}
	w.entries[v]++
	for _, arc := range w.ways[v] {
		w.tries++
		if w.tooMany || w.tries > maxTries {
			break
		}
		w.taken = append(w.taken, arc)
		w.visit(arc.To)
		w.taken = w.taken[:len(w.taken)-1]
	}
	w.entries[v]--
}

func (w *walk) record(last int) {
	workflow := w.graph.Workflow
	path := Start(fmt.Sprintf("sim-path-%03d", len(w.paths)+1), workflow.Name)
	pass := func(v int) {
		path.Enter(workflow, w.graph.Node(v))
		path.Exit(w.graph.ID(v), Success)
	}
	for _, arc := range w.taken {
		pass(arc.From)
		path.Traverse(w.graph.ID(arc.From), w.graph.ID(arc.To), arc.Edge)
	}
	pass(last)
	if w.graph.ID(last) == workflow.Exit {
		path.End(Success)
	} else {
		path.End(DeadEnd)
	}
	w.paths = append(w.paths, path)
}
