// Package validate checks a workflow's structure: DIP001 to DIP010. It is the
// compiler's inside, not an API.
package validate

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Check runs every check, whatever the others find.
func Check(graph *ir.Graph) diag.List {
	c := &checker{Graph: graph, w: graph.Workflow}
	c.duplicateNodes()
	start := c.terminal(noStart, "start", c.w.Start)
	exit := c.terminal(noExit, "exit", c.w.Exit)
	c.unknownNodes()
	if exit >= 0 {
		c.edgesOutOf(exit)
	}
	c.duplicateEdges()
	if start >= 0 {
		c.reachability(start)
		c.cycles()
	}
	c.pairs()
	c.guards()
	return c.found
}

// Under checks a workflow as a runtime's own validator does, or else as Check does.
func Under(runtime *stepper.Runtime, graph *ir.Graph) diag.List {
	if runtime.Validate != nil {
		return runtime.Validate(graph)
	}
	found := Check(graph)
	for i := range found {
		if runtime.Accepts != nil && runtime.Accepts(graph, found[i].Code) {
			found[i].Severity = diag.Warning
		}
	}
	return found
}

// Fold drops the cycles that an edge out of the exit closes, since they have one cause.
func Fold(found diag.List) diag.List {
	leaving := map[diag.Span]bool{}
	for _, d := range found {
		if d.Code == leavesExit.Code {
			leaving[d.Span] = true
		}
	}
	return slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return d.Code == cycle.Code && leaving[d.Span] })
}

type checker struct {
	*ir.Graph
	w           *ir.Workflow
	found       diag.List
	ids         []string
	suggestions int
	searches    int
}

func (c *checker) duplicateNodes() {
	for v, node := range c.w.Nodes {
		if first := c.Vertex(node.ID); first != v {
			earlier := c.Node(first).Source.Span
			c.found.Add(duplicateNode.At(node.Source.Span, "node %q is already declared at line %d", node.ID, earlier.Position().Line).
				WithRelated(earlier, "first declared here").WithHelp("rename or remove one of them"))
		}
	}
}

func (c *checker) terminal(rule *codes.Rule, field, id string) int {
	if id == "" {
		c.found.Add(rule.At(c.w.Source.Field(field), "the workflow has no %s node", field).WithHelp("add `%s: NODE` under the workflow line", field))
		return -1
	}
	c.requireDeclared(rule, id, &c.w.Source, field, "the "+field+" node")
	return c.Vertex(id)
}

func (c *checker) unknownNodes() {
	if c.Len() > len(c.w.Nodes) {
		for _, edge := range c.w.Edges {
			c.requireDeclared(unknownNode, edge.From, &edge.Source, "from", "the source of the edge "+edge.From+" -> "+edge.To)
			c.requireDeclared(unknownNode, edge.To, &edge.Source, "to", "the target of the edge "+edge.From+" -> "+edge.To)
		}
	}
	if target := c.w.Defaults.OnFailure; target != "" {
		c.requireDeclared(unknownNode, target, &c.w.Defaults.Source, "on_failure", "the on_failure target")
	}
	if c.w.Else != "" {
		c.requireDeclared(unknownNode, c.w.Else, &c.w.Source, "else", "the else target")
	}
}

func (c *checker) requireDeclared(rule *codes.Rule, id string, source *ir.Source, field, role string) {
	if c.Vertex(id) >= 0 {
		return
	}
	finding := rule.At(source.Value(field), "%s, %q, is not declared", role, id)
	if near := c.nearestID(id); near != "" {
		c.found.Add(finding.WithHelp("did you mean %q?", near))
	} else {
		c.found.Add(finding.WithHelp("declare a node %q, or name another", id))
	}
}

// nearestID searches every node, so it stops helping after a few screens of errors.
func (c *checker) nearestID(id string) string {
	const mostSuggestions = 50
	c.suggestions++
	if c.suggestions > mostSuggestions {
		return ""
	}
	for _, node := range c.w.Nodes[len(c.ids):] {
		c.ids = append(c.ids, node.ID)
	}
	return suggest.Nearest(id, c.ids)
}

func (c *checker) edgesOutOf(exit int) {
	for _, arc := range c.Out(exit) {
		at := c.Node(exit).Source.Span
		if arc.Edge != nil {
			at = arc.Edge.Source.Span
		}
		c.found.Add(leavesExit.At(at, "the exit node %q has an edge to %q", c.w.Exit, c.ID(arc.To)).
			WithHelp("a run ends at the exit node; remove the edge, or choose a later exit"))
	}
}

func (c *checker) duplicateEdges() {
	type route struct {
		to    int
		guard string
	}
	repeated := map[*ir.Edge]*ir.Edge{}
	for v := range c.Len() {
		seen := map[route]*ir.Edge{} // on the stack, for a node's usual few edges
		for _, arc := range c.Out(v) {
			key := route{to: arc.To}
			if arc.Guard() != nil {
				key.guard = arc.Guard().Raw
			}
			if first := seen[key]; first == nil {
				seen[key] = arc.Edge
			} else if arc.Edge != nil {
				repeated[arc.Edge] = first
			}
		}
	}
	for _, edge := range c.w.Edges {
		if first := repeated[edge]; first != nil {
			c.found.Add(duplicateEdge.At(edge.Source.Span, "the edge %s -> %s repeats the one at line %d", edge.From, edge.To, first.Source.Span.Position().Line).
				WithRelated(first.Source.Span, "first written here").WithHelp("remove one, or give them different guards"))
		}
	}
}

func (c *checker) reachability(start int) {
	declared := c.Reach(ir.DeclaredRoutes, start)
	possible := sync.OnceValue(func() []bool { return c.Reach(ir.AllRoutes, start) })
	for v, node := range c.w.Nodes {
		switch {
		case declared[v] || c.Vertex(node.ID) != v:
		case possible()[v]:
			c.found.Add(unreachable.At(node.Source.Span, "only a retry or fallback target leads to node %q from the start node %q", node.ID, c.w.Start).
				WithHelp("add an edge to it: a .dip file needs a path of edges to every node"))
		default:
			c.found.Add(unreachable.At(node.Source.Span, "node %q cannot be reached from the start node %q", node.ID, c.w.Start).
				WithHelp("add an edge to it, or remove it"))
		}
	}
}

// cycles searches depth-first, without recursion, since a chain may be a
// million nodes long.
func (c *checker) cycles() {
	const unseen, finished = 0, -1
	depth := make([]int, c.Len()) // a vertex on the path has its place there, from 1
	reported := make([]bool, c.Len())
	tried := make([]int, c.Len()) // how many of its arcs
	path := make([]int, 0, c.Len())
	enter := func(v int) {
		path = append(path, v)
		depth[v] = len(path)
	}
	for root := range c.w.Nodes {
		if depth[root] == unseen {
			enter(root)
		}
		for last := len(path) - 1; last >= 0; last = len(path) - 1 {
			v := path[last]
			if tried[v] == len(c.Out(v)) {
				depth[v], path = finished, path[:last]
				continue
			}
			arc := c.Out(v)[tried[v]]
			tried[v]++
			switch {
			case arc.Edge == nil || arc.Loop():
			case depth[arc.To] == unseen:
				enter(arc.To)
			case depth[arc.To] != finished && !reported[arc.To]:
				reported[arc.To] = true
				c.found.Add(cycle.At(arc.Edge.Source.Span, "the cycle %s has no loop edge", c.describeCycle(path[depth[arc.To]-1:])).
					WithHelp("if %s -> %s is meant to repeat work, mark it `loop`", arc.Edge.From, arc.Edge.To))
			}
		}
	}
}

// describeCycle leaves out the middle of a long one: nested cycles would
// otherwise print a quadratic amount.
func (c *checker) describeCycle(path []int) string {
	const shownAtEachEnd = 15
	var ids []string
	for i := 0; i < len(path); i++ {
		if i == shownAtEachEnd && len(path) > 2*shownAtEachEnd {
			ids, i = append(ids, "…"), len(path)-shownAtEachEnd
		}
		ids = append(ids, c.ID(path[i]))
	}
	return strings.Join(append(ids, ids[0]), " → ")
}

func (c *checker) pairs() {
	type fan struct {
		node *ir.Node
		list string
	}
	var parallels, fanIns []fan
	opened, closed := map[string]bool{}, map[string]bool{}
	sorted := func(ids []string) string { return strings.Join(slices.Sorted(slices.Values(ids)), "\n") }
	for _, node := range c.w.Nodes {
		switch config := node.Config.(type) {
		case *ir.ParallelConfig:
			list := sorted(config.Targets)
			parallels, opened[list] = append(parallels, fan{node, list}), true
		case *ir.FanInConfig:
			list := sorted(config.Sources)
			fanIns, closed[list] = append(fanIns, fan{node, list}), true
		}
	}
	report := func(fans []fan, partners map[string]bool, partner ir.Kind, arrow string) {
		for _, f := range fans {
			if list := strings.ReplaceAll(f.list, "\n", ", "); !partners[f.list] {
				finding := unpaired.At(f.node.Source.Span, "%s %q lists [%s], and no %s lists the same nodes", f.node.Kind(), f.node.ID, list, partner)
				if meeting := c.meeting(f.node); meeting != "" {
					finding.Message += fmt.Sprintf("; its branches meet at %q", meeting)
				}
				c.found.Add(finding.WithHelp("its partner would be `%s NAME %s %s`", partner, arrow, list))
			}
		}
	}
	report(parallels, closed, ir.FanIn, "<-")
	report(fanIns, opened, ir.Parallel, "->")
}

func (c *checker) guards() {
	for _, edge := range c.w.Edges {
		if guard := edge.Condition; guard != nil && guard.Problem != "" {
			c.found.Add(BadGuard.At(edge.Source.Value("when"), "the guard `%.200s` of the edge %s -> %s does not parse: %s", guard.Raw, edge.From, edge.To, guard.Problem).
				WithHelp("the operators are %s; join comparisons with and, or, not", operators))
		}
	}
}
