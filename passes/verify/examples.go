package verify

import (
	"fmt"
	"slices"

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
			books := m.NewBooks()
			model.Follow(books, proof.path...)
			run = m.Steps(slices.Concat(proof.path, finish(m, proof.path, books)))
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
func carryOn(m *model.Model, monitor model.Monitor, p model.Path, books *stepper.Books) model.Path {
	from := 0
	if len(p) > 0 {
		from = p.Last().Target
	}
	if from == model.None {
		return nil
	}
	m.Budget.Allow(m.UsualWork())
	return m.Continue(monitor, from, books)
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
func finish(m *model.Model, p model.Path, books *stepper.Books) model.Path {
	byEdges := model.Reaching(func(move *model.Move) bool { return move.Way == stepper.Succeeded })
	byEdges.Avoid = func(move *model.Move) bool { return !followsRoutes(move) && !move.Way.Ends() }
	smoothly := byEdges
	smoothly.Avoid = func(move *model.Move) bool { return move.Outcome != stepper.Success || byEdges.Avoid(move) }
	anyhow := model.Reaching(func(move *model.Move) bool { return move.Way.Ends() })
	anyhow.Strict = true
	for _, monitor := range []model.Monitor{smoothly, byEdges, anyhow} {
		if rest := carryOn(m, monitor, p, books); rest != nil {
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
	attempts, keys := map[int][]*stepper.Visit{}, map[int]map[string]bool{}
	note := func(visit *stepper.Visit, step *trace.Step) {
		v := visit.Node
		attempts[v] = append(attempts[v], visit)
		scripted := visit.Outcome != stepper.Success && len(m.Nodes[v].Outcomes) > 1
		if !scripted && len(step.Values)+len(step.Implied) == 0 {
			return
		}
		if keys[v] == nil {
			keys[v] = map[string]bool{}
		}
		for key := range step.AllValues() {
			keys[v][key] = true
		}
		if scripted {
			keys[v][stepper.OutcomeKey] = true
		}
	}
	visits := m.Replay(run)
	for i := range visits {
		note(&visits[i], &run.Steps[i])
		for j := range min(len(visits[i].Branches), len(run.Steps[i].Branches)) {
			note(&visits[i].Branches[j], &run.Steps[i].Branches[j])
		}
	}
	scenario := stepper.Scenario{}
	for key, value := range run.Given {
		scenario[key] = []string{value}
	}
	for v, own := range keys {
		for key := range own {
			scenario[m.Nodes[v].ID+"."+key] = valuesOf(attempts[v], key)
		}
	}
	return scenario
}

// valuesOf lists what some attempts gave a key, without the repeats at the end.
func valuesOf(attempts []*stepper.Visit, key string) []string {
	values := make([]string, len(attempts))
	for i, visit := range attempts {
		if key == stepper.OutcomeKey {
			values[i] = string(visit.Outcome)
		} else {
			values[i] = visit.Value(key)
		}
	}
	for n := len(values); n > 1 && values[n-1] == values[n-2]; n-- {
		values = values[:n-1]
	}
	return values
}
