package stepper

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// MaxSteps is the most attempts that Play makes, those of children included.
const MaxSteps = 100_000

// Scenario says how a run turns out. A key is "NODE.KEY", for what one node
// sets, or a bare key, which holds from the start and for every node that sets
// it. "NODE/…" is a key of the scenario of that node's child. Each attempt of a
// node takes the next value of a list, and the last repeats.
type Scenario map[string][]string

// Status is how a run ends.
type Status string

// The statuses. No runtime has a word for the last, since it never gets to say it.
const (
	StatusSuccess    Status = "success"
	StatusOverridden Status = "validation_overridden"
	StatusFail       Status = "fail"
	StatusDeadEnd    Status = "dead_end"
	StatusEndless    Status = "endless"
)

// Played is a run that is over, or is sure never to be.
type Played struct {
	Machine *Machine
	Visits  []Visit
	Status  Status
	Values  map[string]string // the context at its end
	// overridden says that a person overruled a check, however the run then ended.
	overridden bool
}

// Last returns the run's last visit.
func (p *Played) Last() *Visit { return &p.Visits[len(p.Visits)-1] }

// Children finds the workflow that a node of a machine runs, or says why it cannot.
type Children func(parent *Machine, v int) (*Machine, error)

// Play runs one scenario. It goes into the children that the scenario has keys
// for, which takes children.
func (m *Machine) Play(scenario Scenario, children Children) (*Played, error) {
	whole := &playing{}
	player, err := whole.newPlayer(m, scenario, children)
	if err != nil {
		return nil, err
	}
	played := player.play(nil, nil)
	if limit := m.stepLimit(); whole.steps > limit {
		return nil, fmt.Errorf("simulation exceeded %d steps (possible infinite loop)", limit)
	}
	return played, nil
}

func (m *Machine) stepLimit() int {
	if m.Runtime.StepLimit > 0 {
		return m.Runtime.StepLimit
	}
	return MaxSteps
}

// playing is what the players of a workflow and its children have in common.
type playing struct {
	steps int
	// news counts the times that something new came in: a list moved on, or a
	// person was asked. A run that repeats a state without any will do so for ever.
	news    int
	endless bool
}

// Player hands out a scenario's values to the runs of one workflow.
type Player struct {
	*playing
	machine  *Machine
	initial  map[string]string
	shared   Scenario
	own      map[int]Scenario
	children map[int]*Player
	attempts map[int]int
}

func (whole *playing) newPlayer(m *Machine, scenario Scenario, children Children) (*Player, error) {
	p := &Player{
		playing: whole, machine: m, initial: map[string]string{}, shared: Scenario{},
		own: map[int]Scenario{}, children: map[int]*Player{}, attempts: map[int]int{},
	}
	inner := map[int]Scenario{}
	for _, name := range slices.Sorted(maps.Keys(scenario)) {
		list := scenario[name]
		if len(list) == 0 {
			return nil, fmt.Errorf("scenario key %q has an empty list", name)
		}
		if m.Runtime.Simulator {
			p.initial[name] = list[0]
		}
		if v, key := m.SplitChild(name); v != None && children != nil {
			addTo(inner, v, key, list)
		} else if v, key := m.SplitNode(name); v != None {
			addTo(p.own, v, key, list)
		} else if !m.Runtime.Simulator {
			p.shared[Key(name)], p.initial[Key(name)] = list, list[0]
		}
	}
	for _, v := range slices.Sorted(maps.Keys(inner)) {
		child, err := children(m, v)
		if err == nil {
			p.children[v], err = whole.newPlayer(child, inner[v], children)
		}
		if err != nil {
			return nil, fmt.Errorf("in the child of %s: %w", m.Graph.ID(v), err)
		}
	}
	return p, nil
}

func addTo(scenarios map[int]Scenario, v int, key string, list []string) {
	if scenarios[v] == nil {
		scenarios[v] = Scenario{}
	}
	scenarios[v][key] = list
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

// SplitChild reads a name as "NODE/REST", where the node runs a child. The node
// is None if it is no such name.
func (m *Machine) SplitChild(name string) (v int, rest string) {
	id, rest, cut := strings.Cut(name, "/")
	if node := m.Graph.Lookup(id); cut && node != nil {
		if ref, _ := node.Ref(); ref != "" {
			return m.Graph.Vertex(id), rest
		}
	}
	return None, name
}

// play makes one run. A child starts from what its parent hands it.
func (p *Player) play(inherited map[string]string, joinable []Visit) *Played {
	given := map[string]string{}
	maps.Copy(given, inherited)
	maps.Copy(given, p.initial)
	run := p.machine.Begin(given)
	run.joinable = joinable
	run.Enter = func(v int) *Player { return p.children[v] }
	played := &Played{Machine: p.machine}
	seenAt := map[state]int{} // with the count of news at the time
	for played.Status == "" {
		played.Visits = append(played.Visits, run.Advance(p.next))
		news, seen := seenAt[run.state()]
		seenAt[run.state()] = p.news
		repeats := seen && news == p.news && p.machine.Runtime.StepLimit == 0
		p.endless = p.endless || repeats || p.steps > p.machine.stepLimit()
		played.Status = p.status(run, played.Last().Move.Way)
	}
	played.Values, played.overridden = run.values.byKey, run.overridden
	return played
}

// status returns "" while the run goes on.
func (p *Player) status(run *Run, way Way) Status {
	switch {
	case p.endless:
		return StatusEndless
	case !way.Ends():
		return ""
	case way == DeadEnd:
		return StatusDeadEnd
	case way != Succeeded:
		return StatusFail
	case run.overridden:
		return StatusOverridden
	}
	return StatusSuccess
}

// next is the player's Script.
func (p *Player) next(v int) map[string]string {
	node, attempt, given := &p.machine.Nodes[v], p.attempts[v], map[string]string{}
	p.attempts[v]++
	p.steps++
	take := func(key string, list []string) {
		if len(list) == 0 {
			return
		}
		if attempt < len(list)-1 {
			p.news++
		}
		given[key] = list[min(attempt, len(list)-1)]
	}
	take(OutcomeKey, p.shared[OutcomeKey])
	for _, key := range node.Sets {
		take(key, p.shared[key])
	}
	for key, list := range p.own[v] {
		take(key, list)
	}
	if node.Answers != nil && p.machine.Steering.Ask != nil {
		p.news++
	}
	return given
}
