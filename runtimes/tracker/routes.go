package tracker

import (
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// describeRoutes gives a node its written edges and then, in .dip, those that the
// engine adds for parallel and fan_in lists.
func (r *rules) describeRoutes(v int) {
	node := &r.Nodes[v]
	node.Join = r.join(node.Node)
	arcs := r.Graph.Out(v)
	if node.Join != stepper.None {
		arcs = append(arcs, ir.Arc{From: v, To: node.Join})
	}
	routes, joined := make([]stepper.Route, 0, len(arcs)), map[int]bool{}
	for _, arc := range arcs {
		// The engine adds no edge beside one that is written, even with a guard.
		if r.Graph.Node(arc.To) == nil || arc.Edge == nil && (joined[arc.To] || r.dot) {
			continue
		}
		joined[arc.To] = true
		routes = append(routes, r.route(arc))
	}
	if human, isHuman := node.Config.(*ir.HumanConfig); isHuman {
		r.describeAnswers(v, question{HumanConfig: human}, routes)
	}
	r.SetRoutes(v, routes)
	r.plans[v].joining = stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool { return route.To == node.Join })
	if r.plans[v].joining == nil {
		node.Join = stepper.None // a suggestion needs an edge
	}
	if node.Guarded() && node.Plain == nil && r.orElse != nil {
		r.Edges[v] = append(r.Edges[v], r.orElse.To)
	}
}

func (r *rules) route(arc ir.Arc) stepper.Route {
	route := stepper.Route{Arc: arc}
	if arc.Edge == nil {
		return route
	}
	route.Weight = max(arc.Edge.Weight, 0)
	if r.dot {
		route.Weight = weightOf(arc.Edge)
	}
	var malformed string
	route.When, route.Misread, malformed = r.guardOf(arc.Edge)
	if plan := &r.plans[arc.From]; malformed != "" && plan.malformed == nil {
		plan.malformed = arc.Edge
	}
	return route
}

// choiceOf returns the `choice` of a route's edge, which DOT does not have.
func (r *rules) choiceOf(route *stepper.Route) string {
	if route.Edge == nil || r.dot {
		return ""
	}
	return route.Edge.Choice
}

// overrides reports whether a route's edge has `override`, which DOT does not have.
func (r *rules) overrides(route *stepper.Route) bool {
	return route.Edge != nil && route.Edge.Override && !r.dot
}

// view is the context as guards see it. The engine blanks preferred_label before
// each node, and only a human sets it, or a child that ends at one.
type view struct{ *stepper.Step }

func (v view) Read(key string, test *stepper.Test) string {
	if work := v.Node.Work; key == stepper.PreferredLabel && work != ir.Human && work != ir.Subgraph && work != ir.ManagerLoop {
		return ""
	}
	return v.Step.Read(key, test)
}
