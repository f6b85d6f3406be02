package driver

import (
	"context"
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
)

// Verify explores every run of a unit, and adds the findings to its
// Diagnostics, errors first. It returns nil if the unit's structure has errors.
func Verify(ctx context.Context, u *passes.Unit, options verify.Options) *verify.Report {
	u.VerifyContext, u.VerifyOptions = ctx, options
	u.Run("verify", "ignores")
	u.Diagnostics = u.Diagnostics.WorstFirst()
	return u.Verified
}

// Traces returns the run that shows each of a unit's findings, for those that have one.
func Traces(u *passes.Unit) (traces []diagram.Trace) {
	if u.Verified == nil {
		return nil
	}
	for _, d := range u.Diagnostics {
		if trace := u.Verified.Trace(d); trace != nil {
			traces = append(traces, trace.Drawn(d))
		}
	}
	return traces
}

// VerifiedDiagram returns the picture of a unit after Verify, with its findings,
// their traces, and each node's bound.
func VerifiedDiagram(u *passes.Unit) *diagram.Diagram {
	drawn := PricedDiagram(u, u.Diagnostics...)
	if u.Verified == nil {
		return drawn
	}
	drawn.Traces = Traces(u)
	worst, limits := u.Verified.Bound, map[string]string{}
	for _, node := range worst.Nodes {
		limits[node.ID] = "no bound"
		if node.Runs < bound.Unbounded {
			limits[node.ID] = fmt.Sprintf("visits %d, runs %d", node.Visits, node.Runs)
		}
	}
	for _, node := range drawn.Nodes {
		if limit, known := limits[node.ID]; known {
			node.Details = append(node.Details, ir.Detail{Name: "worst case", Value: limit})
		}
	}
	markUntaken(drawn, u.Verified)
	return drawn
}

// findingsDiagram verifies a copy of a unit, so that what is found shows in the
// picture and stops no other output. Only a page has room for each finding's run.
func findingsDiagram(ctx context.Context, u *passes.Unit, isPage, hints bool) *diagram.Diagram {
	// A picture excuses faults of structure that the verifier cannot work with.
	own := u.Fork()
	own.NotToBeRun, own.VerifyContext = false, ctx
	own.Ran = slices.DeleteFunc(slices.Clone(u.Ran), func(r passes.Record) bool { return r.Pass.Name == "validate" })
	own.Run("runtime")
	checked := len(own.Diagnostics)
	own.Run("verify")
	found := slices.DeleteFunc(own.Diagnostics[checked:], func(d diag.Diagnostic) bool { return d.Severity == diag.Hint && !hints })
	own.Diagnostics = slices.Concat(u.Diagnostics, found)
	if isPage {
		return VerifiedDiagram(own)
	}
	drawn := Diagram(own, own.Diagnostics...)
	if own.Verified != nil {
		markUntaken(drawn, own.Verified)
	}
	return drawn
}

// markUntaken marks the nodes and the written edges that no run gets to.
func markUntaken(drawn *diagram.Diagram, report *verify.Report) {
	m := report.Model
	if m == nil || !report.Complete {
		return
	}
	for _, node := range drawn.Nodes {
		if v := m.Graph.Vertex(node.ID); v >= 0 && v < len(m.Nodes) && !m.Runs(v) {
			node.Marks |= diagram.MarkUntaken
		}
	}
	taken := m.TakenEdges()
	for i, edge := range m.Workflow().Edges { // a diagram's edges begin with the workflow's
		if i < len(drawn.Edges) && !taken[edge] {
			drawn.Edges[i].Marks |= diagram.MarkUntaken
		}
	}
}
