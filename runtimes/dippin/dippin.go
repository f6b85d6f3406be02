// Package dippin is the simulator of the dippin command, as a runtime. It is the
// compiler's inside.
//
// No real run follows these rules. They know no failures, retries, fallbacks,
// budgets or goal gates: every node succeeds, and "outcome" is a key like any other.
package dippin

import (
	"cmp"
	"slices"
	"strconv"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Runtime is its row.
var Runtime = &stepper.Runtime{
	Name:      "dippin",
	Doc:       "the simplified simulator of the dippin command, which runs nothing",
	Checked:   "against the recorded output of dippin 0.31; its later additions were read",
	Languages: []string{"dip", "dot"},
	Shell:     "sh",
	Keys:      []string{stepper.OutcomeKey, "internal."},
	Prepare:   prepare,

	OpenContext: true,
	StepLimit:   500,
	Simulator:   true,
}

type rules struct {
	*stepper.Machine
	orElse   *stepper.Route // From is not set
	branches map[int][]int  // by parallel node
}

func prepare(m *stepper.Machine) stepper.Rules {
	w := m.Graph.Workflow
	r := &rules{Machine: m, branches: map[int][]int{}}
	m.Initial = map[string]string{"graph.goal": w.Goal}
	if to := m.Graph.Vertex(w.Else); to != stepper.None {
		r.orElse = &stepper.Route{Arc: ir.Arc{From: stepper.None, To: to}}
	}
	joins := fanInsByFirstSource(w)
	for v := range m.Nodes {
		node := &m.Nodes[v]
		node.Outcomes, node.Sets = []stepper.Outcome{stepper.Success}, keysSetBy(node.Node)
		m.SetRoutes(v, r.routesOf(v))
		if node.Guarded() && r.orElse != nil {
			m.Edges[v] = append(m.Edges[v], r.orElse.To)
		}
		if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
			node.Join = joinOf(w, parallel, joins)
			for _, id := range parallel.Targets {
				if head := m.Graph.Vertex(id); head != stepper.None {
					r.branches[v] = append(r.branches[v], head)
				}
			}
		}
	}
	for fork, heads := range r.branches {
		r.addBranchJumps(fork, heads)
	}
	return r
}

// addBranchJumps records that a branch which ends leads on to the next.
func (r *rules) addBranchJumps(fork int, heads []int) {
	join := r.Nodes[fork].Join
	for _, to := range append(slices.Clone(heads), join) {
		r.Nodes[fork].Jumps = append(r.Nodes[fork].Jumps, &stepper.Jump{To: to})
	}
	if join != stepper.None {
		for _, arc := range r.Graph.In(join) {
			if r.Graph.Node(arc.From) != nil {
				r.Nodes[arc.From].Jumps = append(r.Nodes[arc.From].Jumps, &stepper.Jump{To: fork})
			}
		}
	}
}

func keysSetBy(node *ir.Node) []string {
	keys := slices.Clone(node.Writes)
	switch node.Kind() {
	case ir.Agent:
		keys = append(keys, stepper.LastResponse)
	case ir.Human:
		keys = append(keys, stepper.HumanResponse, stepper.PreferredLabel)
	case ir.Tool:
		keys = append(keys, stepper.ToolStdout, stepper.ToolStderr, stepper.ToolMarker, stepper.ToolRoute)
	}
	return keys
}

func (r *rules) routesOf(v int) []stepper.Route {
	var routes []stepper.Route
	answers := map[string]bool{}
	for _, arc := range r.Graph.Out(v) {
		if r.Graph.Node(arc.To) == nil { // validation lets a parallel list name no node
			continue
		}
		route := stepper.Route{Arc: arc}
		if guard := arc.Guard(); guard != nil {
			route.When = stepper.WithKeys(guard.Predicate, keyOf)
			if route.When == nil {
				route.When = ir.Or{} // which never holds
			}
		}
		if r.Nodes[v].Kind() == ir.Human {
			route.Answer = r.optionFor(&route)
			if answers[route.Answer] { // its number still tells it apart
				route.Answer += " #" + strconv.Itoa(len(routes)+1)
			}
			answers[route.Answer] = true
		}
		routes = append(routes, route)
	}
	return routes
}

func (r *rules) optionFor(route *stepper.Route) string {
	return cmp.Or(route.Label(), r.Graph.ID(route.To))
}

// fanInsByFirstSource indexes the fan_in nodes. One without sources is under "".
func fanInsByFirstSource(w *ir.Workflow) map[string][]int {
	index := map[string][]int{}
	for v, node := range w.Nodes {
		if fanIn, ok := node.Config.(*ir.FanInConfig); ok {
			first := cmp.Or(fanIn.Sources...)
			index[first] = append(index[first], v)
		}
	}
	return index
}

// joinOf returns the first fan_in that waits only for targets of a parallel node.
func joinOf(w *ir.Workflow, parallel *ir.ParallelConfig, fanIns map[string][]int) int {
	targets := map[string]bool{"": true}
	for _, id := range parallel.Targets {
		targets[id] = true
	}
	join := stepper.None
	for id := range targets {
		for _, v := range fanIns[id] {
			waitsForOthers := slices.ContainsFunc(w.Nodes[v].Config.(*ir.FanInConfig).Sources, func(id string) bool { return !targets[id] })
			if !waitsForOthers && (join == stepper.None || v < join) {
				join = v
			}
		}
	}
	return join
}

func (r *rules) Outcomes(at stepper.Position) []stepper.Outcome { return r.Nodes[at.Node].Outcomes }

func (r *rules) Wipes(stepper.Entry, stepper.Fact) bool { return false }
