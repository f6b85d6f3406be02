package walk

import (
	"cmp"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Result is one way in which a piece of work can end.
type Result struct {
	Outcome stepper.Outcome
	// Option is what a person picks from a list, if anything.
	Option string

	label string // what the option makes of preferred_label
}

// Name is the same for the results that mean the same under two runtimes.
func (r Result) Name() string {
	if r.Option != "" {
		return `the answer "` + r.Option + `"`
	}
	return string(r.Outcome)
}

// Results returns the ways in which the node of a state can end, the usual one first.
func (w *Walker) Results(s State) []Result {
	node, outcomes := w.Node(s), w.Node(s).Outcomes
	if s.Member == 0 {
		outcomes = w.Outcomes(s.At)
	}
	if len(outcomes) == 0 {
		return []Result{{Outcome: stepper.Success}}
	}
	var results []Result
	for _, outcome := range outcomes {
		if outcome == stepper.Never { // a runtime in which agents make up outcomes takes it for one
			continue
		}
		labels := node.Labels[outcome]
		if node.Work == ir.Human && outcome == stepper.Fail && len(labels) == 0 && node.Timeout == 0 && !w.Tested(node, outcome) {
			continue // a person who is given all the time answers, unless the author foresaw otherwise
		}
		if node.Work == ir.Human && node.Labels == nil && outcome == stepper.Success {
			labels = node.Answers.Values
		}
		for _, label := range labels {
			results = append(results, Result{outcome, w.option(node, label), label})
		}
		if len(labels) == 0 {
			results = append(results, Result{Outcome: outcome})
		}
	}
	return results
}

// option returns what a person sees of the answer that sets a label.
func (w *Walker) option(node *stepper.Node, label string) string {
	route := stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool { return route.Answer == label })
	if label == "" || route == nil {
		return label
	}
	if isFreeform(route) && w.Mode(node) == "freeform" {
		return "" // any text at all
	}
	return cmp.Or(route.Label(), w.Graph.ID(route.To))
}

// Tested reports whether a guard names an outcome of a node: one of its own, or
// of a node without work that follows it.
func (w *Walker) Tested(node *stepper.Node, outcome stepper.Outcome) bool {
	tests := func(route *stepper.Route) bool {
		for comparison := range (&ir.Condition{Predicate: route.When}).Comparisons() {
			if comparison.Variable == stepper.OutcomeKey && comparison.Value == w.Runtime.Word(outcome) {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(node.Routes, func(route *stepper.Route) bool {
		next := &w.Nodes[route.To]
		return tests(route) || next.Work == "" && slices.ContainsFunc(next.Routes, tests)
	})
}

// Foreseen reports whether the author of a workflow gave a result a route, by
// name or by a plain edge. Success, failure and a person's answers always count.
// What a runtime makes of any other outcome that no edge takes is an accident.
func (w *Walker) Foreseen(s State, result Result, hop Hop) bool {
	switch result.Outcome {
	case stepper.Success, stepper.Fail, stepper.Retry:
		return true
	}
	return w.Tested(w.Node(s), result.Outcome) || !slices.ContainsFunc(hop.Moves, func(move stepper.Move) bool {
		return move.Why == stepper.LastResort || move.Way == stepper.ByFork || move.Way.Ends() && hop.To.End == Failed
	}) && (len(hop.Moves) == 0 || !hop.Moves[0].Way.Ends())
}
