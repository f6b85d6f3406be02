package simulate

import (
	"maps"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Play follows one scenario by a runtime's own rules, in place of the simplified ones.
func Play(graph *ir.Graph, runtime stepper.Runtime, scenario stepper.Scenario) (*Result, error) {
	machine := stepper.New(graph, runtime)
	visits, status, err := machine.Play(scenario)
	if err != nil {
		return nil, err
	}
	result := Start("sim-0001", graph.Workflow.Name)
	for _, visit := range visits {
		result.execution(graph, visit)
		for _, branch := range visit.Branches {
			result.execution(graph, branch)
			if join := machine.Nodes[visit.Node].Join; join != stepper.None {
				result.Traverse(graph.ID(branch.Node), graph.ID(join), nil)
			}
		}
		result.move(graph, visit)
	}
	result.End(string(status))
	if way := visits[len(visits)-1].Move.Way; status == stepper.StatusFail {
		result.Events[len(result.Events)-1].Reason = way.String()
	}
	return result, nil
}

func (r *Result) execution(graph *ir.Graph, visit stepper.Visit) {
	node := graph.Node(visit.Node)
	r.Enter(graph.Workflow, node)
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		r.Events = append(r.Events, Event{Event: "parallel_start", Node: node.ID, Targets: config.Targets})
	case *ir.FanInConfig:
		r.Events = append(r.Events, Event{Event: "parallel_end", Node: node.ID, Sources: config.Sources})
	}
	for _, key := range slices.Sorted(maps.Keys(visit.Set)) {
		if visit.Set[key] != "" {
			r.Update(key, visit.Set[key])
		}
	}
	r.Exit(node.ID, string(visit.Outcome))
}

func (r *Result) move(graph *ir.Graph, visit stepper.Visit) {
	move, from := visit.Move, graph.ID(visit.Node)
	if move.Way.Ends() {
		return
	}
	to, via := graph.ID(move.To.Node), move.Way.String()
	if move.Edge != nil && move.Edge.To != to { // the edge is a restart, and restart_target overrules it
		r.Traverse(from, move.Edge.To, move.Edge)
		from, move.Edge, via = move.Edge.To, nil, "restart_target"
	} else if move.Way == stepper.ByEdge {
		via = ""
	}
	r.Traverse(from, to, move.Edge)
	last := &r.Events[len(r.Events)-1]
	last.Restart, last.Via = move.Restart, via
}
