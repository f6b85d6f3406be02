package verify

import (
	"context"
	"slices"

	"dipgen/diag"
	"dipgen/passes/verify/bound"
)

// Workflow verifies a workflow. Where its runtime can be understood in several
// ways, the report has only what holds on all of them. If ctx is cancelled, it
// soon returns an incomplete report.
func Workflow(ctx context.Context, input Input, options Options) *Report {
	report := onOneReading(ctx, input, options)
	for _, reading := range input.Runtime.OtherReadings {
		input.Runtime = reading
		if report.Complete {
			report.agreeWith(onOneReading(ctx, input, options))
		}
	}
	report.Findings.SortByPosition()
	return report
}

// agreeWith withdraws what another reading's report does not bear out. What the
// user has asked to be proved must hold on both, so a fault in that is kept.
func (r *Report) agreeWith(other *Report) {
	disputed := other.lacks()
	r.Findings = slices.DeleteFunc(r.Findings, func(d diag.Diagnostic) bool { return !isDemand(d) && disputed(d) })
	lacked := r.lacks()
	for _, d := range other.Findings {
		if isDemand(d) && lacked(d) {
			proof := other.evidence[idOf(d)]
			d.Message += ", on one reading of the " + r.Runtime.Name + " spec"
			r.record(d, evidence{run: proof.run})
		}
	}
	r.Complete, r.NeverSucceeds = other.Complete, r.NeverSucceeds && other.NeverSucceeds
	r.Holds = slices.DeleteFunc(r.Holds, func(claim string) bool { return !slices.Contains(other.Holds, claim) })
	r.Proved = slices.DeleteFunc(r.Proved, func(rule Requirement) bool { return !slices.Contains(other.Proved, rule) })
	r.Bound = wider(r.Bound, other.Bound)
}

func isDemand(d diag.Diagnostic) bool {
	return d.Code == ruleBroken.Code || d.Code == overBudget.Code || d.Code == cutShort.Code
}

// lacks returns a test for the findings that r has nothing like. A loop or a
// cost may be shown at different places.
func (r *Report) lacks() func(diag.Diagnostic) bool {
	kind := func(d diag.Diagnostic) findingID {
		if d.Code == endlessRun.Code || d.Code == overBudget.Code {
			return findingID{code: d.Code}
		}
		return findingID{code: d.Code, span: d.Span}
	}
	has := map[findingID]bool{}
	for _, d := range r.Findings {
		has[kind(d)] = true
	}
	return func(d diag.Diagnostic) bool { return !has[kind(d)] }
}

// wider returns a bound that no run of either reading exceeds.
func wider(a, b bound.Bound) bound.Bound {
	if len(b.Nodes) != len(a.Nodes) {
		return b
	}
	for v, node := range b.Nodes {
		if node.Runs > a.Nodes[v].Runs {
			a.Nodes[v].Runs, a.Nodes[v].Product = node.Runs, node.Product
		}
		a.Nodes[v].Visits = max(a.Nodes[v].Visits, node.Visits)
	}
	if a.Ends && !b.Ends {
		a.Ends, a.Reason = false, b.Reason
	}
	if a.Cost != nil && (b.Cost == nil || *b.Cost > *a.Cost) {
		a.Cost, a.CostReason, a.Loop = b.Cost, b.CostReason, b.Loop
	}
	return a
}
