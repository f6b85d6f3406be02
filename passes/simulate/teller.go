package simulate

import (
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// teller turns the visits of one workflow into events.
type teller struct {
	*Result
	machine *stepper.Machine
	prefix  string // before the IDs of a child's nodes
}

func (t teller) id(v int) string { return t.prefix + t.machine.Graph.ID(v) }

func (t teller) tell(visits []stepper.Visit) {
	for i, visit := range visits {
		t.attempt(visit)
		t.move(visit)
		t.moves = append(t.moves, made{len(t.Path), t.machine, &visits[i]})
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

// made is a visit whose move was made when the path had some length.
type made struct {
	length  int
	machine *stepper.Machine
	visit   *stepper.Visit
}

// after explains the first move that a run made once it had entered the node at
// some index of its path.
func (r *Result) after(index int) string {
	for _, move := range r.moves {
		if move.length > index {
			return move.machine.Explain(move.visit)
		}
	}
	return ""
}
