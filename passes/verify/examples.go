package verify

import (
	"fmt"
	"slices"
	"sync"

	"dipgen/diag"
	"dipgen/passes/verify/model"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// Example is a whole run, as a scenario that brings it about.
type Example struct {
	Name, Description string
	Scenario          stepper.Scenario
	Path              []string // the nodes that it was made to pass, branches included
	Status            stepper.Status
}

// size returns about how many bytes an example takes in a file.
func (e Example) size() (bytes int) {
	const perStep, perValue = 4, 16
	for _, id := range e.Path {
		bytes += len(id) + perStep
	}
	for key, values := range e.Scenario {
		bytes += len(key) + perValue*len(values)
	}
	return bytes
}

// Examples returns a run for each of some findings that has a trace: the trace,
// and then the shortest way to an end.
func (r *Report) Examples(found diag.List) ([]Example, error) {
	var examples []Example
	for _, d := range found {
		proof, m := r.evidence[idOf(d)], r.Model
		if proof.run == nil || m == nil {
			continue
		}
		run, name := proof.run, fmt.Sprintf("%s at line %d", d.Code, d.Span.Position().Line)
		if run.Cycle == 0 && proof.path != nil {
			counters := m.NewCounters()
			model.Follow(counters, proof.path...)
			run = m.Steps(slices.Concat(proof.path, finish(m, proof.path, counters)))
		}
		example, err := exampleOf(m, run)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		example.Name, example.Description = name, d.Message
		examples = append(examples, example)
	}
	return examples, nil
}

// carryOn searches from the end of a path, which may be empty.
func carryOn(m *model.Model, monitor model.Monitor, p model.Path, counters *stepper.Counters) model.Path {
	from := 0
	if len(p) > 0 {
		from = p.Last().Target
	}
	if from == model.None {
		return nil
	}
	m.Budget.Allow(m.UsualWork())
	return m.Continue(monitor, from, counters)
}

// followsRoutes reports whether a move goes on in the ordinary way, and not by a jump.
func followsRoutes(move *model.Move) bool {
	switch move.Way {
	case stepper.ByEdge, stepper.ByElse, stepper.ByFork, stepper.ByNextBranch, stepper.ByJoin, stepper.ByRepeat:
		return true
	}
	return false
}

// finish returns the moves that take a path to success, by edges if it can, or else to any end.
func finish(m *model.Model, p model.Path, counters *stepper.Counters) model.Path {
	byEdges := model.Reaching(func(move *model.Move) bool { return move.Way == stepper.Succeeded })
	byEdges.Avoid = func(move *model.Move) bool { return !followsRoutes(move) && !move.Way.Ends() }
	smoothly := byEdges
	smoothly.Avoid = func(move *model.Move) bool {
		return move.Outcome != stepper.Success || !m.KeepsValues() && move.Guesses() || byEdges.Avoid(move)
	}
	anyhow := model.Reaching(func(move *model.Move) bool { return move.Way.Ends() })
	anyhow.Strict = true
	for _, monitor := range []model.Monitor{smoothly, byEdges, anyhow} {
		if rest := carryOn(m, monitor, p, counters); rest != nil {
			return rest
		}
	}
	return nil
}

// exampleOf makes a scenario of a trace, and plays it to learn how it ends.
func exampleOf(m *model.Model, run *Trace) (Example, error) {
	example := Example{Scenario: scenarioOf(m, run)}
	played, err := m.Play(example.Scenario, nil)
	if err != nil {
		return example, err
	}
	example.Status = played.Status
	for i, step := range run.Steps {
		// An endless run may be known for one sooner.
		if i == len(played.Visits) || m.Graph.ID(played.Visits[i].Node) != step.Node {
			break
		}
		example.Path = append(example.Path, step.Node)
		for _, branch := range step.Branches {
			example.Path = append(example.Path, branch.Node)
		}
	}
	return example, nil
}

// scenarioOf lists, for each key that matters at some attempt of a node, what all its attempts give it.
func scenarioOf(m *model.Model, run *Trace) stepper.Scenario {
	// attempt is a step, or one of its branches.
	type attempt struct {
		*trace.Step
		step, branch int
	}
	attempts := map[string][]attempt{}
	for i := range run.Steps {
		step := &run.Steps[i]
		attempts[step.Node] = append(attempts[step.Node], attempt{step, i, -1})
		for j := range step.Branches {
			attempts[step.Branches[j].Node] = append(attempts[step.Branches[j].Node], attempt{&step.Branches[j], i, j})
		}
	}
	// An attempt that is free to give a key any value gives what it would by default, which takes playing the run.
	played := sync.OnceValue(func() []stepper.Visit { return m.Replay(run) })
	valueOf := func(a attempt, key string) string {
		if value, set := a.Value(key); set {
			return value
		}
		switch visits := played(); {
		case a.step >= len(visits) || a.branch >= len(visits[a.step].Branches):
			return ""
		case a.branch >= 0:
			return visits[a.step].Branches[a.branch].Value(key)
		default:
			return visits[a.step].Value(key)
		}
	}
	scenario := stepper.Scenario{}
	for key, value := range run.Given {
		scenario[key] = []string{value}
	}
	for id, own := range attempts {
		scripted, keys := len(m.Nodes[m.Graph.Vertex(id)].Outcomes) > 1, map[string]bool{}
		for _, a := range own {
			for _, values := range []map[string]string{a.Values, a.Implied} {
				for key := range values {
					keys[key] = true
				}
			}
			if scripted && a.Outcome != string(stepper.Success) {
				keys[stepper.OutcomeKey] = true
			}
		}
		for key := range keys {
			values := make([]string, len(own))
			for i, a := range own {
				values[i] = valueOf(a, key)
			}
			for n := len(values); n > 1 && values[n-1] == values[n-2]; n-- { // the last value repeats anyway
				values = values[:n-1]
			}
			scenario[id+"."+key] = values
		}
	}
	return scenario
}
