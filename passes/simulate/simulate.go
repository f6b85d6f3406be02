// Package simulate follows a valid workflow by a runtime's rules, and runs
// scenario tests. It executes nothing. It is the compiler's inside, not an API.
package simulate

import (
	"errors"
	"fmt"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/resolve"
	"dipgen/runtimes/stepper"
)

// Options steer one run.
type Options struct {
	Scenario stepper.Scenario
	// MaxNodeVisits, if above 0, makes a simulator force a run out of a loop.
	MaxNodeVisits int
	// Branches, if any is a target of a parallel node, are the only ones that it runs.
	Branches []string
	// Person, if set, answers at human nodes.
	Person *Person
}

// Player plays scenarios on one workflow, under one runtime.
type Player struct {
	*stepper.Machine
	*Names
	workflows map[*stepper.Machine]*resolve.Workflow
	machines  map[childRole]*stepper.Machine
}

// childRole is a workflow, and the kind of node that runs it.
type childRole struct {
	workflow *resolve.Workflow
	parent   ir.Kind
}

// NewPlayer prepares a valid workflow.
func NewPlayer(workflow *resolve.Workflow, runtime *stepper.Runtime) *Player {
	machine := stepper.New(workflow.Graph, runtime)
	return &Player{
		Machine: machine, Names: NamesOf(workflow),
		workflows: map[*stepper.Machine]*resolve.Workflow{machine: workflow}, machines: map[childRole]*stepper.Machine{},
	}
}

// Run follows one path from the start.
func (p *Player) Run(options Options) (*Result, error) {
	p.Steering = stepper.Steering{Branches: options.Branches, VisitLimit: options.MaxNodeVisits}
	if options.Person != nil {
		p.Steering.Ask = options.Person.ask
	}
	played, err := p.Play(options.Scenario, p.child)
	if err != nil {
		return nil, err
	}
	result := Start("sim-0001", p.Graph.Workflow.Name)
	teller{result, p.Machine, ""}.tell(played.Visits)
	result.End(string(played.Status))
	if !p.Runtime.Simulator {
		result.Events[0].Runtime = p.Runtime.String()
	}
	switch last, end := played.Last(), &result.Events[len(result.Events)-1]; played.Status {
	case stepper.StatusFail:
		end.Reason, end.Error, result.Ending = last.Move.Way.String(), last.Error, p.Explain(last)
	case stepper.StatusEndless:
		result.Ending = fmt.Sprintf("the run comes back to %s with nothing changed, so it never ends", p.Graph.ID(last.Node))
	}
	return result, nil
}

// child implements stepper.Children.
func (p *Player) child(parent *stepper.Machine, v int) (*stepper.Machine, error) {
	call := p.workflows[parent].Call(parent.Graph.Node(v))
	if call == nil {
		return nil, errors.New("it names none")
	}
	if call.Child == nil {
		return nil, errors.New(call.Problem)
	}
	role := childRole{call.Child, parent.Nodes[v].Kind()}
	if p.machines[role] == nil {
		graph, runtime := call.Child.Graph, p.Runtime.ForChildOf(parent.Nodes[v].Node)
		if graph.Lookup(graph.Workflow.Start) == nil || graph.Lookup(graph.Workflow.Exit) == nil {
			return nil, fmt.Errorf("%s lacks its start or its exit", call.Ref)
		}
		if refusals := refusalsOf(graph, runtime); len(refusals) > 0 {
			return nil, fmt.Errorf("%s is not loaded: %s", call.Ref, refusals[0].Message)
		}
		machine := stepper.New(graph, runtime)
		p.machines[role], p.workflows[machine] = machine, call.Child
	}
	p.machines[role].Steering = p.Steering
	return p.machines[role], nil
}

func refusalsOf(child *ir.Graph, runtime *stepper.Runtime) (found diag.List) {
	for _, check := range []func(*ir.Graph) diag.List{runtime.Validate, runtime.Refuse} {
		if check != nil {
			found.Add(check(child).Errors()...)
		}
	}
	return found
}
