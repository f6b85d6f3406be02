// Package simulate follows a valid workflow by a runtime's rules, and runs
// scenario tests. It executes nothing. It is the compiler's inside, not an API.
package simulate

import (
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Options steer one run.
type Options struct {
	Runtime  *stepper.Runtime
	Scenario stepper.Scenario
	// Children, if set, lets a scenario go into child workflows.
	Children stepper.Children
	// MaxNodeVisits, if above 0, makes a simulator force a run out of a loop.
	MaxNodeVisits int
	// Branches, if any is a target of a parallel node, are the only ones that it runs.
	Branches []string
	// Person, if set, answers at human nodes.
	Person *Person
}

// Run follows one path from the start.
func Run(graph *ir.Graph, options Options) (*Result, error) {
	return options.runOn(stepper.New(graph, options.Runtime))
}

func (o Options) runOn(machine *stepper.Machine) (*Result, error) {
	machine.Steering = stepper.Steering{Branches: o.Branches, VisitLimit: o.MaxNodeVisits}
	if o.Person != nil {
		machine.Steering.Ask = o.Person.ask
	}
	played, err := machine.Play(o.Scenario, o.Children)
	if err != nil {
		return nil, err
	}
	result := Start("sim-0001", machine.Graph.Workflow.Name)
	teller{result, machine, ""}.tell(played.Visits)
	result.End(string(played.Status))
	if !machine.Runtime.Simulator {
		result.Events[0].Runtime = machine.Runtime.String()
	}
	if last, end := played.Last(), &result.Events[len(result.Events)-1]; played.Status == stepper.StatusFail {
		end.Reason, end.Error = last.Move.Way.String(), last.Error
	}
	return result, nil
}

// teller turns the visits of one workflow into events.
type teller struct {
	*Result
	machine *stepper.Machine
	prefix  string // before the IDs of a child's nodes
}

func (t teller) id(v int) string { return t.prefix + t.machine.Graph.ID(v) }

func (t teller) tell(visits []stepper.Visit) {
	for _, visit := range visits {
		t.attempt(visit)
		t.move(visit)
	}
}

func (t teller) attempt(visit stepper.Visit) {
	node, id := &t.machine.Nodes[visit.Node], t.id(visit.Node)
	named := *node.Node
	named.ID = id
	t.Enter(t.machine.Graph.Workflow, &named)
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		if visit.Outcome != stepper.Crash {
			t.Events = append(t.Events, Event{Event: "parallel_start", Node: id, Targets: t.machine.Steering.Among(config.Targets)})
		}
	case *ir.FanInConfig:
		t.Events = append(t.Events, Event{Event: "parallel_end", Node: id, Sources: config.Sources})
	}
	if visit.Child != nil {
		teller{t.Result, visit.Child.Machine, id + "/"}.tell(visit.Child.Visits)
	}
	for _, setting := range visit.Set {
		if !setting.Quiet && (setting.Value != "" || t.machine.Runtime.Simulator) {
			t.Update(setting.Key, setting.Value)
		}
	}
	t.Exit(id, t.machine.Runtime.Word(visit.Outcome))
	for _, member := range visit.Branches {
		t.attempt(member)
		if node.Join != stepper.None {
			t.Traverse(t.id(member.Node), t.id(node.Join), nil)
		}
	}
}

func (t teller) move(visit stepper.Visit) {
	move, from := visit.Move, t.id(visit.Node)
	if move.Why == stepper.LoopBroken {
		t.Update("_loop_break", from)
	}
	if move.Route != nil && !move.Way.Ends() {
		t.Traverse(from, t.id(move.Route.To), move.Edge)
		from = t.id(move.Route.To)
		if move.Route.To == move.To.Node && !t.machine.Runtime.Simulator {
			t.explainLast(move)
		}
	}
	withinFanOut := move.Way == stepper.ByFork || move.Way == stepper.ByNextBranch || move.Way == stepper.ByJoin
	if move.Way.Ends() || withinFanOut || move.Route != nil && move.Route.To == move.To.Node {
		return
	}
	t.Traverse(from, t.id(move.To.Node), nil)
	t.explainLast(move)
	if move.Route != nil && move.Jump != nil { // a field overrules the route
		t.Events[len(t.Events)-1].Via = move.Jump.Field
	}
}

// explainLast says in the last event what made its move, if no edge did.
func (t teller) explainLast(move stepper.Move) {
	event := &t.Events[len(t.Events)-1]
	event.Restart = move.Restart
	if move.Way != stepper.ByEdge {
		event.Via = move.Way.String()
	}
}
