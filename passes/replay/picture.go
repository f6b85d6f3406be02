package replay

import (
	"fmt"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes/cost"
	"dipgen/runtimes/stepper"
)

// Draw adds runs to the picture of their workflow: a trace for each, and the visits
// and the cost of all. What none of them reached is greyed out.
func Draw(drawn *diagram.Diagram, runs []*Run) {
	type total struct {
		visits, failures, turns int
		cost                    cost.Amount
	}
	totals, steps := map[string]total{}, 0
	var spent cost.Amount
	for _, run := range runs {
		for _, tally := range run.Nodes {
			sum := totals[tally.Top]
			if tally.Node == tally.Top {
				sum.visits, sum.failures = sum.visits+tally.Attempts, sum.failures+tally.Failures
			}
			sum.turns, sum.cost = sum.turns+tally.Turns, sum.cost.Plus(tally.Cost)
			totals[tally.Top] = sum
		}
		steps, spent = steps+run.Steps, spent.Plus(run.Cost)
		drawn.Traces = append(drawn.Traces, run.trace())
	}
	for _, node := range drawn.Nodes {
		sum, ran := totals[node.ID]
		if !ran {
			node.Marks |= diagram.MarkFaded
			continue
		}
		node.Note = strconv.Itoa(sum.visits) + "×"
		details := []ir.Detail{{Name: "attempts", Value: fmt.Sprintf("%d, of which %d did not succeed", sum.visits, sum.failures)}}
		if sum.cost != (cost.Amount{}) {
			details = append(details, ir.Detail{Name: "spent", Value: fmt.Sprintf("%s in %d turns", sum.cost, sum.turns)})
		}
		if sum.cost.USD > 0 {
			node.Note += ", " + sum.cost.String()
		}
		node.Details = append(details, node.Details...)
	}
	for _, edge := range drawn.Edges {
		if totals[edge.From].visits == 0 || totals[edge.To].visits == 0 {
			edge.Marks |= diagram.MarkFaded
		}
	}
	drawn.Details = append([]ir.Detail{{Name: "runs", Value: strconv.Itoa(len(runs))}, {Name: "attempts", Value: strconv.Itoa(steps)}, {Name: "spent", Value: spent.String()}}, drawn.Details...)
}

func (r *Run) trace() diagram.Trace {
	const longestUnfolded = 60
	trace := diagram.Trace{Title: r.Headline()}
	if r.Cost.USD > 0 {
		trace.Title += ", and cost " + r.Cost.String()
	}
	unfold := r.Story.Length() <= longestUnfolded
	var add func(story Story, times int)
	add = func(story Story, times int) {
		for _, step := range story {
			switch {
			case step.Node != "" && r.program.Graph.Vertex(step.Node) != stepper.None:
				trace.Steps = append(trace.Steps, step.drawn(times)...)
			case unfold:
				for range step.Times {
					add(step.Turn, times)
				}
			default:
				add(step.Turn, times*step.Times)
			}
		}
	}
	add(r.Story, 1)
	return trace
}

// drawn returns the step and, since a picture's run is one line, the member that matters most.
func (s *Step) drawn(times int) []diagram.Step {
	own := diagram.Step{Node: s.Node, Outcome: string(s.Outcome)}
	if !s.Uneventful() || times > 1 {
		own.Note = strings.TrimSuffix(s.Predicate()+"; "+s.Then, "; ")
	}
	if times > 1 {
		own.Note += fmt.Sprintf(" (%d times)", times)
	}
	if s.Members == nil {
		return []diagram.Step{own}
	}
	shown := &s.Members[0]
	for i := range s.Members {
		if shown.Outcome == stepper.Success && s.Members[i].Outcome != stepper.Success {
			shown = &s.Members[i]
		}
	}
	return append([]diagram.Step{own}, shown.drawn(times)...)
}
