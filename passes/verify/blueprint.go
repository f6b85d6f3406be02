package verify

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// Blueprints verifies the valid graphs of a .rag file. They have no counters
// and no context, so plain walks of their routes say all there is to say.
func Blueprints(source *load.Source, runtime *stepper.Runtime, options Options) *Report {
	report := newReport(runtime)
	report.Bound.CostReason = "a .rag graph holds no prices"
	var graphs []*routeGraph
	var ids []string
	for _, blueprint := range source.Blueprints {
		g := newRouteGraph(blueprint, report, len(source.Blueprints) > 1)
		g.checkOptions()
		g.checkCycles()
		g.checkJoins()
		graphs, ids = append(graphs, g), append(ids, g.ids...)
	}
	if len(graphs) == 0 {
		return report
	}
	header := graphs[0].Span
	for _, rule := range slices.Concat(requirementsIn(source, report), options.Require) {
		before := len(report.Findings)
		if d, faulty := rule.undeclared(ids, header); faulty {
			report.add(d, nil)
			continue
		}
		for _, g := range graphs {
			g.checkRequirement(rule)
		}
		if len(report.Findings) == before {
			report.Proved = append(report.Proved, rule)
		}
	}
	if options.MaxCost != nil {
		report.checkMaxCost(*options.MaxCost, header)
	}
	report.Bound.Ends = report.Bound.Reason == ""
	if !slices.ContainsFunc(report.Findings, func(d diag.Diagnostic) bool { return d.Code == noRoute.Code }) {
		report.Holds = append(report.Holds, "every option has a route")
	}
	report.Findings.SortByPosition()
	return report
}

// routeGraph is one Blueprint's routing.
type routeGraph struct {
	*ir.Blueprint
	report   *Report
	ids      []string
	vertices map[string]int
	prefix   string // tells its nodes from those of the file's other graphs
	start    int
	limit    int
	out      [][]route
	next     digraph.Graph
	tree     []arrival // by node, how a shortest run gets there
}

// route is a way out of a node that its handler can choose.
type route struct {
	label string
	to    int // negative at the end of the run
	span  diag.Span
	sent  bool // it starts a branch
}

// arrival is the last step of a shortest run to somewhere.
type arrival struct {
	from    *arrival
	node    int
	by      route // out of from
	visited int   // nodes so far, this one included; 0 if no run gets here
}

func newRouteGraph(b *ir.Blueprint, report *Report, several bool) *routeGraph {
	g := &routeGraph{Blueprint: b, report: report, vertices: map[string]int{ir.End: -1, "": -1}, out: make([][]route, len(b.Nodes))}
	g.limit, _ = b.RecursionLimit()
	if several {
		g.prefix = b.ID.Text + "."
	}
	for v, node := range b.Nodes {
		g.ids = append(g.ids, node.Name.Text)
		if node.Name.Text != ir.End {
			g.vertices[node.Name.Text] = v
		}
	}
	for v, node := range b.Nodes {
		for _, r := range node.Routing.Routes {
			if canGive(node, r.Label.Text) {
				g.out[v] = append(g.out[v], route{label: r.Label.Text, to: g.vertices[r.Target.Text], span: r.Label.Span.To(r.Target.Span)})
			}
		}
		if len(node.Routing.Routes) == 0 {
			g.out[v] = []route{{to: g.vertices[node.Routing.Next.Text], span: node.Routing.Next.Span}}
		}
		for _, send := range node.Sends { // the host starts these
			g.out[v] = append(g.out[v], route{to: g.vertices[send.Target.Text], span: send.Target.Span, sent: true})
		}
	}
	for _, link := range b.Links() {
		if from := g.vertices[link.From.Text]; link.Kind == ir.LinkJoin && from >= 0 {
			g.out[from] = append(g.out[from], route{to: g.vertices[link.To.Text], span: link.From.Span})
		}
	}
	g.next = successors(g.out)
	g.start = max(g.vertices[b.Start.Text], 0)
	g.tree = g.walk(g.start, g.limit, func(int, route, bool) bool { return false })
	return g
}

func successors(out [][]route) digraph.Graph {
	graph := make(digraph.Graph, len(out))
	for v, routes := range out {
		for _, r := range routes {
			if r.to >= 0 {
				graph[v] = append(graph[v], r.to)
			}
		}
	}
	return graph
}

// canGive reports whether a node can give a label. One with options gives only those.
func canGive(node *ir.NodeSpec, label string) bool {
	return len(node.Options) == 0 || slices.ContainsFunc(node.Options, func(option ir.Term) bool { return option.Text == label })
}

// walk searches breadth first, for at most limit nodes, with one flag that each
// route may change. The arrival at node v with the flag raised is at v+len(Nodes).
func (g *routeGraph) walk(root, limit int, flag func(from int, by route, raised bool) bool) []arrival {
	n := len(g.Nodes)
	tree := make([]arrival, 2*n)
	tree[root] = arrival{node: root, visited: 1}
	for pending := []int{root}; len(pending) > 0; pending = pending[1:] {
		from := &tree[pending[0]]
		for _, r := range g.out[from.node] {
			slot := r.to
			if flag(from.node, r, pending[0] >= n) {
				slot += n
			}
			if r.to >= 0 && tree[slot].visited == 0 && from.visited != limit {
				tree[slot], pending = arrival{from, r.to, r, from.visited + 1}, append(pending, slot)
			}
		}
	}
	return tree
}

// steps returns the run to an arrival, where the node then gives a label.
func (g *routeGraph) steps(at *arrival, label string) []trace.Step {
	var steps []trace.Step
	for ; at != nil; at, label = at.from, at.by.label {
		steps = append(steps, trace.Step{Node: g.prefix + g.ids[at.node], Outcome: label})
	}
	slices.Reverse(steps)
	return steps
}

// checkOptions finds VER001 and VER006.
func (g *routeGraph) checkOptions() {
	for v, node := range g.Nodes {
		at, name := &g.tree[v], node.Name.Text
		if at.visited == 0 {
			continue
		}
		for _, option := range node.Options {
			routed := slices.ContainsFunc(node.Routing.Routes, func(r ir.RouteSpec) bool { return r.Label.Text == option.Text })
			if !routed && len(node.Routing.Routes) > 0 {
				run := &Trace{Steps: g.steps(at, option.Text)}
				run.Steps[at.visited-1].Then = "no route has that label, and the run stops with an error"
				g.report.add(noRoute.At(option.Span, "%s offers %q but has no route for it, so the run stops with an error", name, option.Text).
					WithHelp("add it to the routes of %s", name), run)
			}
		}
		for _, r := range node.Routing.Routes {
			if !canGive(node, r.Label.Text) {
				g.report.add(deadEdge.At(r.Label.Span, "no run takes %s -> %s: %s is none of the node's options", name, r.Target.Text, r.Label.Text).
					WithHelp("add it to the options of %s, or remove the route", name), nil)
			}
		}
		for _, r := range g.out[v] {
			if r.to >= 0 && at.visited == g.limit {
				g.report.add(deadEdge.At(r.span, "no run takes %s -> %s: the recursion_limit of %d is reached first", name, g.ids[r.to], g.limit).
					WithHelp("raise recursion_limit"), nil)
			}
		}
	}
}

// checkCycles finds VER002, and the bound.
func (g *routeGraph) checkCycles() {
	component := g.next.Components()
	reported := map[int]bool{}
	for v := range g.Nodes {
		visits := bound.Count(min(g.tree[v].visited, 1))
		stays := func(to int) bool { return component[to] == component[v] }
		switch {
		case visits == 0 || !slices.ContainsFunc(g.next[v], stays):
		case g.limit == 0:
			visits, g.report.Bound.Reason = bound.Unbounded, "a run may never end"
		case slices.Contains(g.next[v], v):
			visits += bound.Count(g.limit - g.tree[v].visited)
		default: // a turn takes two nodes at least
			visits += bound.Count(g.limit-g.tree[v].visited) / 2
		}
		g.report.Bound.Nodes = append(g.report.Bound.Nodes, bound.Node{ID: g.prefix + g.ids[v], Visits: visits, Runs: visits})
		if visits == bound.Unbounded && !reported[component[v]] && len(reported) < maxFindings {
			reported[component[v]] = true
			g.reportCycle(v)
		}
	}
}

// unattended returns the graph of the moves that need no person.
func (g *routeGraph) unattended() digraph.Graph {
	graph := slices.Clone(g.next)
	for v, node := range g.Nodes {
		if node.Kind.Text == "human" || node.Kind.Text == "interrupt" {
			graph[v] = nil
		}
	}
	return graph
}

// onCycle reports whether a part of the routes has a cycle in a node's component.
func (g *routeGraph) onCycle(part digraph.Graph, v int) bool {
	whole, component := g.next.Components(), part.Components()
	for from, successors := range part {
		if whole[from] == whole[v] && slices.ContainsFunc(successors, func(to int) bool { return component[to] == component[from] }) {
			return true
		}
	}
	return false
}

func (g *routeGraph) reportCycle(v int) {
	var last *arrival
	var closing route
	around := g.walk(v, 0, func(int, route, bool) bool { return false })
	for from, routes := range g.out {
		for _, r := range routes {
			if at := &around[from]; r.to == v && at.visited > 0 && (last == nil || at.visited < last.visited) {
				last, closing = at, r
			}
		}
	}
	before, cycle := g.steps(&g.tree[v], ""), g.steps(last, closing.label)
	var names []string
	for _, step := range append(cycle, cycle[0]) {
		names = append(names, step.Node)
	}
	d := endlessRun.At(closing.span, "the run can go round %s for ever", strings.Join(names, " → ")).
		WithHelp("set recursion_limit in the defaults of %s", g.ID.Text)
	if !g.onCycle(g.unattended(), v) {
		d.Severity, d.Message = diag.Hint, d.Message+", as long as a person keeps choosing to"
	}
	g.report.add(d, &Trace{Steps: append(before[:len(before)-1], cycle...), Cycle: len(cycle)})
}

// checkRequirement finds VER009. A node has succeeded unless its label is one that means failure.
func (g *routeGraph) checkRequirement(rule Requirement) {
	node, declared := g.vertices[rule.Node]
	if !declared || node < 0 {
		return
	}
	tree := g.walk(g.start, g.limit, func(from int, by route, passed bool) bool {
		if g.ids[from] != rule.After {
			return passed
		}
		return !slices.Contains([]string{"fail", "failed", "failure", "error", "retry", "reject", "rejected", "no"}, strings.ToLower(by.label))
	})
	if at := &tree[node]; at.visited > 0 {
		steps := g.steps(at, "")
		ran := slices.ContainsFunc(steps[:len(steps)-1], func(step trace.Step) bool { return step.Node == g.prefix+rule.After })
		d, then := rule.broken(at.by.span.Or(g.Nodes[node].Span), ran)
		g.report.add(d, (&Trace{Steps: steps}).EndingIn(then))
	}
}
