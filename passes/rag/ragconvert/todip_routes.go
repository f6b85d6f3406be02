package ragconvert

import (
	"slices"
	"strings"

	"dipgen/ir"
)

// route adds the edges that leave a node.
func (c *toDip) route(spec *ir.NodeSpec, node *ir.Node) {
	if c.routed[spec.Name.Text] || node == c.exit {
		return
	}
	routes := slices.DeleteFunc(slices.Clone(spec.Routing.Routes), func(r ir.RouteSpec) bool { return c.folded[r.Target.Text] })
	switch folded := len(routes) < len(spec.Routing.Routes); {
	case len(spec.Routing.Routes) == 0:
		c.connect(node, spec.Name, spec.Routing.Next)
	case len(routes) == 0:
		c.say(inexpressible, spec.Span, "every route of %q leads to its tools, so a run never leaves it", spec.Name.Text)
	case len(routes) == 1 && folded: // the one way on, once the agent is done with its tools
		c.connect(node, spec.Name, routes[0].Target)
	case node.Kind() == ir.Human && !answersByOutcome(node, routes):
		c.choices(spec, node)
	default:
		c.guards(spec, node, routes)
	}
}

// connect adds a plain edge that stands for the link from one name to another.
func (c *toDip) connect(source *ir.Node, from, to ir.Term) *ir.Edge {
	edge := &ir.Edge{From: source.ID, To: c.exit.ID, Source: ir.Source{Span: to.Span.Or(source.Source.Span)}}
	if target := c.nodes[to.Text]; target != nil && to.Text != ir.End {
		edge.To = target.ID
	}
	edge.Restart = c.loops[[2]string{from.Text, to.Text}]
	if edge.Restart {
		c.say(approximated, edge.Source.Span, "%s -> %s becomes a loop edge, which max_restarts caps (5 unless it is set)", from.Text, to.Text)
	}
	c.flow.Edges = append(c.flow.Edges, edge)
	return edge
}

// answersByOutcome reports whether a gate was once a yes_no gate routed by guards.
func answersByOutcome(gate *ir.Node, routes []ir.RouteSpec) bool {
	return gate.Config.(*ir.HumanConfig).Mode != "choice" &&
		!slices.ContainsFunc(routes, func(r ir.RouteSpec) bool { return !isOutcome(r.Label.Text) && r.Label.Text != fallbackLabel })
}

// optionsAreLabels reports whether a gate's options are the labels of its
// routes, in their order, as a person would read them.
func optionsAreLabels(gate *ir.NodeSpec) bool {
	labels := namespace{}
	return slices.EqualFunc(gate.Options, gate.Routing.Routes, func(option ir.Term, route ir.RouteSpec) bool {
		return option.Text != "" && labels.claim(identifier(option.Text)) == route.Label.Text
	})
}

func (c *toDip) choices(spec *ir.NodeSpec, gate *ir.Node) {
	worded, taken := optionsAreLabels(spec), map[string]bool{}
	for i, route := range spec.Routing.Routes {
		label := route.Label.Text
		if worded {
			label = spec.Options[i].Text
		}
		source := gate
		if taken[route.Target.Text] {
			// Labels do not tell two edges apart, so a second answer with one target needs a node on its way.
			source = c.add(gate.ID+"_"+route.Label.Text, &ir.ConditionalConfig{}, route.Label.Span)
			c.flow.Edges = append(c.flow.Edges, &ir.Edge{From: gate.ID, To: source.ID, Label: label, Source: source.Source})
			label = ""
		}
		taken[route.Target.Text] = true
		c.connect(source, spec.Name, route.Target).Label = label
	}
}

// guards gives each route an edge. Tags come before outcomes, since an answer
// with a tag is a success too, and the fallback is last.
func (c *toDip) guards(spec *ir.NodeSpec, node *ir.Node, routes []ir.RouteSpec) {
	rank := func(route ir.RouteSpec) int {
		return slices.Index([]string{"success", fallbackLabel}, route.Label.Text)
	}
	slices.SortStableFunc(routes, func(a, b ir.RouteSpec) int { return rank(a) - rank(b) })

	agent, isAgent := node.Config.(*ir.AgentConfig)
	var tags []string
	for _, route := range routes {
		label, edge := route.Label.Text, c.connect(node, spec.Name, route.Target)
		test := ir.Comparison{Variable: "ctx.outcome", Op: "=", Value: label}
		switch {
		case label == fallbackLabel:
			continue
		case isOutcome(label) && isAgent:
			agent.AutoStatus = true
			if label == "retry" && edge.To != node.ID { // the runtime reads no edge for this outcome
				node.Retry.RetryTarget = edge.To
			}
		case isAgent:
			test = ir.Comparison{Variable: "ctx.last_response", Op: "contains", Value: "[route:" + label + "]"}
			tags = append(tags, test.Value)
			c.say(approximated, route.Label.Span, "the route %s is taken if the answer holds %s, which the prompt now asks for", label, test.Value)
		case !isOutcome(label):
			c.say(approximated, route.Label.Span, "the route %s tests ctx.outcome = %s, and nothing in the pipeline sets that yet", label, label)
		}
		edge.Condition = ir.NewCondition(test)
	}
	if len(tags) > 0 {
		request := "End your answer with exactly one of these: "
		if len(tags) < len(routes) {
			request = "End your answer with one of these, if it applies: "
		}
		agent.Prompt = strings.TrimLeft(agent.Prompt+"\n\n"+request+strings.Join(tags, ", "), "\n")
	}
}
