package ragrun

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes/simulate"
)

// MaxSteps is the most visits in one simulated run.
const MaxSteps = 500

// ErrTooManySteps ends a run that needs more.
var ErrTooManySteps = fmt.Errorf("simulation exceeded %d steps (possible infinite loop)", MaxSteps)

// Scenario is a Factory that does no work and answers from a table. It serves one run.
type Scenario struct {
	graph   *ir.Blueprint
	answers map[string][]string // by node
	visits  []visit
}

type visit struct {
	node  *ir.NodeSpec
	label string // of the route taken, if the node has routes
}

// NewScenario takes "NODE.route" to labels, apart or with commas between them:
// one for each visit, of which the last repeats. A node without an entry takes
// its routes in turn, so that a loop with a way out ends.
func NewScenario(b *ir.Blueprint, entries map[string][]string) (*Scenario, error) {
	s := &Scenario{graph: b, answers: map[string][]string{}}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		name, isRoute := strings.CutSuffix(key, ".route")
		routed := func(n *ir.NodeSpec) bool { return n.Name.Text == name && len(n.Routing.Routes) > 0 }
		if !isRoute || !slices.ContainsFunc(b.Nodes, routed) {
			return nil, fmt.Errorf("the scenario key %q is not NODE.route for a node of %q that has routes", key, b.ID.Text)
		}
		s.answers[name] = strings.Split(strings.ReplaceAll(strings.Join(entries[key], ","), " ", ""), ",")
	}
	return s, nil
}

// Handler implements Factory.
func (s *Scenario) Handler(node *ir.NodeSpec) (Handler, error) {
	answers, routes, visits := s.answers[node.Name.Text], node.Routing.Routes, 0
	return func(context.Context) (label string, err error) {
		if len(s.visits) == MaxSteps {
			return "", ErrTooManySteps
		}
		if len(answers) > 0 {
			label = answers[min(visits, len(answers)-1)]
		} else if len(routes) > 0 {
			label = routes[visits%len(routes)].Label.Text
		}
		visits, s.visits = visits+1, append(s.visits, visit{node, label})
		return label, nil
	}, nil
}

// EnforcesSteering holds for every policy, since no command can reach a node that does not run.
func (s *Scenario) EnforcesSteering(*ir.NodeSpec) bool { return true }

// Result returns the events of the run, once it has ended.
func (s *Scenario) Result() *simulate.Result {
	result := simulate.Start("sim-0001", s.graph.ID.Text)
	for i, v := range s.visits {
		name := v.node.Name.Text
		result.Path = append(result.Path, name)
		result.Events = append(result.Events, simulate.Event{
			Event: "node_enter", Node: name, Kind: v.node.Kind.Text, Model: v.node.Model.String(), Prompt: v.node.Prompt.String(),
		})
		if v.label != "" {
			result.Update("route", v.label)
		}
		result.Exit(name, simulate.Success)
		if i+1 < len(s.visits) {
			result.Traverse(name, s.visits[i+1].node.Name.Text, &ir.Edge{Label: v.label})
		}
	}
	result.End(simulate.Success)
	return result
}

// Diagram returns the graph's picture, with the run marked.
func (s *Scenario) Diagram() *diagram.Diagram {
	d, trace := diagram.OfBlueprints([]*ir.Blueprint{s.graph}), diagram.Trace{}
	for _, v := range s.visits {
		trace.Steps = append(trace.Steps, diagram.Step{Node: v.node.Name.Text, Outcome: v.label})
	}
	if slices.ContainsFunc(d.Nodes, func(box *diagram.Node) bool { return box.ID == ir.End }) {
		trace.Steps = append(trace.Steps, diagram.Step{Node: ir.End})
	}
	d.Traces = []diagram.Trace{trace}
	return d
}

// Sent reports whether the run passed a node with sends, which it did not follow.
func (s *Scenario) Sent() bool {
	return slices.ContainsFunc(s.visits, func(v visit) bool { return len(v.node.Sends) > 0 })
}
