package ragrun

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
)

const maxSimulatedSteps = 500

// ErrTooManySteps ends a simulation that nothing else would.
var ErrTooManySteps = fmt.Errorf("simulation exceeded %d steps (possible infinite loop)", maxSimulatedSteps)

// Visit is one step of a simulated run.
type Visit struct {
	Node  *ir.NodeSpec
	Label string // of the route taken, if the node has routes
}

// Scenario is a Factory that does no work and answers from a table. It serves one run.
type Scenario struct {
	Visits  []Visit
	answers map[string][]string // by node
}

// NewScenario takes "NODE.route" to a label, or to several with commas between:
// one for each visit, of which the last repeats. A node without an entry takes
// its routes in turn, so that a loop with a way out ends.
func NewScenario(b *ir.Blueprint, entries map[string]string) (*Scenario, error) {
	s := &Scenario{answers: map[string][]string{}}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		name, isRoute := strings.CutSuffix(key, ".route")
		routed := func(n *ir.NodeSpec) bool { return n.Name.Text == name && len(n.Routing.Routes) > 0 }
		if !isRoute || !slices.ContainsFunc(b.Nodes, routed) {
			return nil, fmt.Errorf("the scenario key %q is not NODE.route for a node of %q that has routes", key, b.ID.Text)
		}
		s.answers[name] = strings.Split(strings.ReplaceAll(entries[key], " ", ""), ",")
	}
	return s, nil
}

// Handler implements Factory.
func (s *Scenario) Handler(node *ir.NodeSpec) (Handler, error) {
	answers, routes, visits := s.answers[node.Name.Text], node.Routing.Routes, 0
	return func(context.Context) (label string, err error) {
		if len(s.Visits) == maxSimulatedSteps {
			return "", ErrTooManySteps
		}
		if len(answers) > 0 {
			label = answers[min(visits, len(answers)-1)]
		} else if len(routes) > 0 {
			label = routes[visits%len(routes)].Label.Text
		}
		visits, s.Visits = visits+1, append(s.Visits, Visit{node, label})
		return label, nil
	}, nil
}

// EnforcesSteering holds for every policy, since no command can reach a node that does not run.
func (s *Scenario) EnforcesSteering(*ir.NodeSpec) bool { return true }
