// Package doctor sums up the other checks in a grade. It is the compiler's
// inside, not an API.
package doctor

import (
	"fmt"

	"dipgen/diag"
	"dipgen/passes/cost"
	"dipgen/passes/coverage"
)

// Report is a workflow's report card.
type Report struct {
	Grade string `json:"grade"`
	Score int    `json:"score"`
	Lint  struct {
		Errors   int `json:"errors"`
		Warnings int `json:"warnings"`
		Hints    int `json:"hints"`
	} `json:"lint"`
	Coverage struct {
		Reachable      int  `json:"reachable_nodes"`
		Total          int  `json:"total_nodes"`
		Unreachable    int  `json:"unreachable_count"`
		AllTerminate   bool `json:"all_terminate"`
		UncoveredTools int  `json:"uncovered_tools"`
	} `json:"coverage"`
	Cost struct {
		Total cost.Dollars `json:"total"`
		// Partial says that the amounts leave out nodes that have no price.
		Partial bool `json:"partial,omitempty"`
	} `json:"cost"`
	Suggestions []Suggestion `json:"suggestions"`
}

// Suggestion is one kind of finding, and what to do about it.
type Suggestion struct {
	Category string `json:"category"`
	Message  string `json:"message"`
}

// Examine grades a workflow by what validation, lint and coverage found.
func Examine(found diag.List, covered *coverage.Report, costs *cost.Report) *Report {
	r := &Report{Score: 100}
	for _, d := range found {
		switch d.Severity {
		case diag.Error:
			r.Lint.Errors++
		case diag.Warning:
			r.Lint.Warnings++
		default:
			r.Lint.Hints++
		}
	}
	c, sinks := &r.Coverage, len(covered.Termination.Sinks)
	c.Reachable, c.Total, c.Unreachable = covered.Reachability.Reachable, covered.Reachability.Total, len(covered.Reachability.Unreachable)
	c.AllTerminate, c.UncoveredTools = sinks == 0, covered.PartialTools()
	r.Cost.Total, r.Cost.Partial = costs.Total, costs.Unpriced != nil

	r.deduct(15*c.Unreachable, "coverage", "connect or remove %d unreachable node(s); `dipgen coverage` names them", c.Unreachable)
	r.deduct(15*min(sinks, 1), "coverage", "give %d node(s) a path to the exit; `dipgen unused` names them", sinks)
	r.deduct(10*c.UncoveredTools, "coverage", "add edges for the untested outputs of %d tool(s); `dipgen coverage` lists them", c.UncoveredTools)
	r.deduct(20*r.Lint.Errors, "lint", "mend %d error(s); `dipgen lint` shows them", r.Lint.Errors)
	r.deduct(5*r.Lint.Warnings, "lint", "look at %d warning(s); `dipgen lint` shows them", r.Lint.Warnings)
	r.Grade = string("FFFFFFDCBAA"[r.Score/10])
	return r
}

func (r *Report) deduct(points int, category, advice string, count int) {
	if points > 0 {
		r.Score = max(r.Score-points, 0)
		r.Suggestions = append(r.Suggestions, Suggestion{category, fmt.Sprintf(advice, count)})
	}
}
