package stepper

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// MaxSteps is the most nodes that Play executes.
const MaxSteps = 100_000

// Scenario says how a run turns out. A key is "NODE.KEY", for what one node
// sets, or a bare key, which holds from the start and for every node that sets
// it. Each execution of a node takes the next value of a list, and the last repeats.
type Scenario map[string][]string

// Status is how a run ends.
type Status string

// The statuses. The runtime has no word for the last, since it never gets to say it.
const (
	StatusSuccess    Status = "success"
	StatusOverridden Status = "validation_overridden"
	StatusFail       Status = "fail"
	StatusEndless    Status = "endless"
)

// Play runs one scenario to its end, or until it is sure to have none.
func (m *Machine) Play(scenario Scenario) ([]Visit, Status, error) {
	p, err := m.newPlayer(scenario)
	if err != nil {
		return nil, "", err
	}
	given := map[string]string{}
	for key, list := range p.shared {
		given[key] = list[0]
	}
	run := m.Begin(given)
	var visits []Visit
	for len(visits) < MaxSteps {
		visit := run.Advance(p.next)
		visits = append(visits, visit)
		switch way := visit.Move.Way; {
		case way == Succeeded && run.overridden:
			return visits, StatusOverridden, nil
		case way == Succeeded:
			return visits, StatusSuccess, nil
		case way.Ends():
			return visits, StatusFail, nil
		case way == ByExhaustion: // the one jump that a runtime may not count
			state := run.snapshot()
			if p.seen[state] {
				return visits, StatusEndless, nil
			}
			p.seen[state] = true
		}
	}
	return nil, "", fmt.Errorf("the run is longer than %d steps", MaxSteps)
}

// player hands out a scenario's values.
type player struct {
	machine *Machine
	shared  Scenario
	own     map[int]Scenario
	runs    map[int]int
	seen    map[string]bool // the states since a list last moved on
}

func (m *Machine) newPlayer(scenario Scenario) (*player, error) {
	p := &player{machine: m, shared: Scenario{}, own: map[int]Scenario{}, runs: map[int]int{}, seen: map[string]bool{}}
	for _, name := range slices.Sorted(maps.Keys(scenario)) {
		list := scenario[name]
		if len(list) == 0 {
			return nil, fmt.Errorf("scenario key %q has an empty list", name)
		}
		v, key := m.SplitNode(name)
		if v == None {
			p.shared[Key(name)] = list
			continue
		}
		for _, value := range list {
			if node := m.Nodes[v].Node; key == OutcomeKey && Outcome(value) != Success && !slices.Contains(Outcomes(node), Outcome(value)) {
				return nil, fmt.Errorf("scenario key %q: %s %s cannot be made to end in %q", name, node.Kind(), node.ID, value)
			}
		}
		if p.own[v] == nil {
			p.own[v] = Scenario{}
		}
		p.own[v][key] = list
	}
	return p, nil
}

// SplitNode reads a name as "NODE.KEY". Either part may hold dots, and the
// longest ID wins. The node is None if no ID fits.
func (m *Machine) SplitNode(name string) (v int, key string) {
	for dot := strings.LastIndex(name, "."); dot > 0; dot = strings.LastIndex(name[:dot], ".") {
		if v := m.Graph.Vertex(name[:dot]); v >= 0 {
			return v, name[dot+1:]
		}
	}
	return None, name
}

func (p *player) next(v int) map[string]string {
	chosen, run := map[string]string{}, p.runs[v]
	p.runs[v]++
	take := func(key string, list []string) {
		if run < len(list)-1 {
			clear(p.seen)
		}
		chosen[key] = list[min(run, len(list)-1)]
	}
	for _, key := range append(Writes(p.machine.Nodes[v].Node), OutcomeKey) {
		if list, found := p.shared[key]; found {
			take(key, list)
		}
	}
	for key, list := range p.own[v] {
		take(key, list)
	}
	return chosen
}
