package ragcheck

import (
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// topology checks the names and routing of one graph.
type topology struct {
	*checker
	graph *ir.Blueprint
	nodes declarations
	names []string
	edges map[string]ir.EdgeSpec // the first from each node
}

func (c *checker) structure(b *ir.Blueprint) {
	t := topology{checker: c, graph: b, nodes: make(declarations, len(b.Nodes)), edges: make(map[string]ir.EdgeSpec, len(b.Edges))}
	for _, node := range b.Nodes {
		c.declare(t.nodes, duplicateNode, "node", node.Name, node.Span)
		t.names = append(t.names, node.Name.Text)
	}
	if b.Start.Text == "" {
		c.found.Add(missingStart.At(b.Span, "graph %q has no start", b.ID.Text).WithHelp("add `start NODE`, naming the node that runs first"))
	} else if t.source(b.Start) {
		t.reachability()
	}
	for _, edge := range b.Edges {
		t.edge(edge)
	}
	for _, node := range b.Nodes {
		t.node(node)
	}
	for _, join := range b.Joins {
		for _, source := range join.Sources {
			t.source(source)
		}
		t.target(join.Target)
	}
}

// source checks a name that must be a node.
func (t *topology) source(name ir.Term) bool {
	_, known := t.nodes[name.Text]
	if !known {
		unknown := unknownNode.At(name.Span, "graph %q has no node %q", t.graph.ID.Text, name.Text)
		if strings.EqualFold(name.Text, ir.End) {
			t.found.Add(unknown.WithHelp("END, in capitals, ends a run; it can only be a destination"))
		} else {
			t.misspelt(unknown, name.Text, t.names)
		}
	}
	return known
}

// target checks a name that must be a node or End.
func (t *topology) target(name ir.Term) {
	if name.Text != ir.End {
		t.source(name)
	}
}

func (t *topology) edge(edge ir.EdgeSpec) {
	t.source(edge.From)
	t.target(edge.To)
	if first, repeated := t.edges[edge.From.Text]; repeated {
		t.found.Add(multipleEdges.At(extent(edge), "a second edge leaves %q", edge.From.Text).
			WithRelated(extent(first), "the first is here").
			WithHelp("use `routes` to choose one successor, or `sends` to start several"))
	} else {
		t.edges[edge.From.Text] = edge
	}
}

func extent(edge ir.EdgeSpec) diag.Span { return edge.From.Span.To(edge.To.Span) }

func (t *topology) node(node *ir.NodeSpec) {
	if name := node.Name; name.Text == ir.End || name.Text == "START" {
		t.found.Add(reservedName.At(name.Span, "%s marks an end of a run, and should not name a node", name.Text).WithHelp("rename the node"))
	}
	labels := declarations{}
	for _, route := range node.Routing.Routes {
		t.declare(labels, duplicateRoute, "route", route.Label, route.Label.Span)
		t.target(route.Target)
	}
	for _, send := range node.Sends {
		t.target(send.Target)
	}
	for _, source := range node.JoinSources {
		t.source(source)
	}
	t.successor(node)
}

// successor checks that a node says in at most one way where to go next.
func (t *topology) successor(node *ir.NodeSpec) {
	var ways []diag.Related
	if routes := node.Routing.Routes; len(routes) > 0 {
		ways = append(ways, diag.Related{Span: routes[0].Label.Span, Message: "routes"})
	}
	var jump ir.Term
	if node.Command != nil {
		jump = node.Command.Goto
	}
	edge, hasEdge := t.edges[node.Name.Text]
	if next := node.Routing.Next; next.Text != "" && next != jump && next != edge.To {
		t.target(next)
		ways = append(ways, diag.Related{Span: next.Span, Message: "next"})
	}
	if jump.Text != "" {
		t.target(jump)
		ways = append(ways, diag.Related{Span: jump.Span, Message: "goto"})
	}
	if hasEdge {
		ways = append(ways, diag.Related{Span: extent(edge), Message: "an edge"})
	}
	if len(ways) > 1 {
		conflict := conflictingRouting.At(node.Span, "node %q has both %s and %s", node.Name.Text, ways[0].Message, ways[1].Message)
		conflict.Related = ways
		t.found.Add(conflict.WithHelp("keep only one way to say where the run goes next"))
	}
}

func (t *topology) reachability() {
	successors := make(map[string][]string, len(t.graph.Nodes))
	for _, link := range t.graph.Links() {
		successors[link.From.Text] = append(successors[link.From.Text], link.To.Text)
	}
	for _, edge := range t.graph.Edges { // so that a second edge is one mistake, not two
		successors[edge.From.Text] = append(successors[edge.From.Text], edge.To.Text)
	}
	reached := map[string]bool{t.graph.Start.Text: true}
	for pending := []string{t.graph.Start.Text}; len(pending) > 0; pending = pending[1:] {
		for _, next := range successors[pending[0]] {
			if !reached[next] && next != ir.End {
				reached[next], pending = true, append(pending, next)
			}
		}
	}
	for _, node := range t.graph.Nodes {
		if !reached[node.Name.Text] {
			t.found.Add(unreachable.At(node.Span.To(node.Name.Span), "no run reaches node %q", node.Name.Text).WithHelp("route to it, or delete it"))
		}
	}
}
