package driver

import (
	"fmt"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes"
	"dipgen/passes/verify"
)

// Verify explores every run of a unit, and adds the findings to its
// Diagnostics. It returns nil if the unit's structure has errors.
func Verify(u *passes.Unit, options verify.Options) *verify.Report {
	u.VerifyOptions = options
	u.Run("verify", "ignores")
	return u.Verified
}

// VerifiedDiagram returns the picture of a unit after Verify, with its findings,
// their traces, and each node's bound.
func VerifiedDiagram(u *passes.Unit) *diagram.Diagram {
	drawn := Diagram(u, u.Diagnostics...)
	if u.Verified == nil {
		return drawn
	}
	for _, d := range u.Diagnostics {
		if trace := u.Verified.Trace(d); trace != nil {
			drawn.Traces = append(drawn.Traces, trace.Drawn(d))
		}
	}
	bound, limits := u.Verified.Bound, map[string]string{}
	for _, node := range bound.Nodes {
		limits[node.ID] = "no bound"
		if node.Runs < verify.Unbounded {
			limits[node.ID] = fmt.Sprintf("visits %d, runs %d", node.Visits, node.Runs)
		}
	}
	for _, node := range drawn.Nodes {
		if limit, known := limits[node.ID]; known {
			node.Details = append(node.Details, ir.Detail{Name: "worst case", Value: limit})
		}
	}
	if bound.Cost != nil {
		drawn.Details = append(drawn.Details, ir.Detail{Name: "worst-case cost", Value: verify.Dollars(*bound.Cost)})
	}
	return drawn
}
