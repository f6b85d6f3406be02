package ragconvert

import (
	"cmp"
	"slices"
	"strconv"

	"dipgen/ir"
)

// route turns the arcs that leave a node into its routing.
func (c *fromDip) route(v int, node *ir.Node, n *ir.NodeSpec) {
	edges := c.exits(v, node)
	if len(c.graph.Out(v)) == 0 && node.ID != c.flow.Exit {
		c.say(approximated, node.Source.Span, "a run fails at %q, which has no edge; in .rag it ends there as it does at the exit", node.ID)
	}
	isGate := node.Kind() == ir.Human
	guarded := slices.ContainsFunc(edges, func(e *ir.Edge) bool { return e.Condition != nil })
	if len(edges) == 1 && !guarded && (!isGate || edges[0].Label+edges[0].Choice == "") {
		n.Routing.Next = c.name(edges[0].To)
		c.loseFromEdge(edges[0], "")
		return
	}

	fallback := fallbackOf(edges)
	if fallback == nil && guarded && c.flow.Else != "" {
		fallback = &ir.Edge{From: node.ID, To: c.flow.Else}
		edges, c.usedElse = append(edges, fallback), true
	}
	labels := namespace{}
	for i, edge := range edges {
		label := labelOf(edge, i)
		switch unnamed := edge.Condition == nil && edge.Label+edge.Choice == ""; {
		case edge == fallback && guarded && (unnamed || !isGate), edge == fallback && unnamed && !isGate:
			label = fallbackLabel
		case unnamed && isGate:
			label = edge.To // as the gate offers it
		case unnamed:
			c.say(approximated, edge.Source.Span, "no run takes this edge, since another without a guard wins; it becomes the route %s", label)
		}
		name := labels.claim(identifier(label))
		n.Routing.Routes = append(n.Routing.Routes, ir.RouteSpec{Label: term(name), Target: c.name(edge.To)})
		if isGate {
			n.Options = append(n.Options, term(label))
		}
		if edge.Condition != nil && !testsOutcome(edge.Condition, name) {
			c.say(approximated, edge.Source.Field("when"), "the guard `%s` is lost; the handler of %q must return %s when it holds", edge.Condition.Raw, node.ID, name)
		}
		c.loseFromEdge(edge, label)
	}
}

// exits returns a node's written edges and the one into its fan_in. The arcs
// to a parallel node's targets are its sends, and are not among them.
func (c *fromDip) exits(v int, node *ir.Node) []*ir.Edge {
	var edges []*ir.Edge
	for _, arc := range c.graph.Out(v) {
		edge := cmp.Or(arc.Edge, &ir.Edge{From: node.ID, To: c.graph.ID(arc.To), Source: node.Source})
		if node.Kind() != ir.Parallel || arc.Edge != nil && !c.graph.Redundant(edge) {
			edges = append(edges, edge)
		}
	}
	return edges
}

// fallbackOf returns the edge that the runtime takes when no guard holds, if there is one.
func fallbackOf(edges []*ir.Edge) (best *ir.Edge) {
	for _, edge := range edges {
		if edge.Condition == nil && (best == nil || edge.Weight > best.Weight || edge.Weight == best.Weight && edge.To < best.To) {
			best = edge
		}
	}
	return best
}

func labelOf(edge *ir.Edge, index int) string {
	var compared string
	if comparison, ok := edge.Condition.Equality(); ok {
		compared = comparison.Value
	}
	return cmp.Or(edge.Choice, edge.Label, compared, "case_"+strconv.Itoa(index+1))
}

// testsOutcome reports whether a route of this name says all that a guard does.
func testsOutcome(guard *ir.Condition, name string) bool {
	comparison, ok := guard.Equality()
	return ok && comparison.Variable == "ctx.outcome" && comparison.Value == name && isOutcome(name)
}

// loseFromEdge reports what an edge says beyond its ends, its guard and the label that it was given.
func (c *fromDip) loseFromEdge(edge *ir.Edge, label string) {
	rest := *edge
	rest.Condition, rest.Restart = nil, false
	if rest.Choice == label {
		rest.Choice = ""
	}
	if rest.Label == label {
		rest.Label = ""
	}
	c.loseFields(&rest, ir.EdgeFields(), &edge.Source, "the edge "+edge.From+" -> "+edge.To)
	c.loseExtras(edge.Extra)
	if edge.Restart {
		c.say(approximated, edge.Source.Field("restart"), "max_restarts does not cap the loop %s -> %s in .rag; set a recursion_limit in its defaults", edge.From, edge.To)
	}
}
