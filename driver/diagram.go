package driver

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/cost"
)

// Diagram returns the picture of a unit, with these findings marked.
func Diagram(u *passes.Unit, findings ...diag.Diagnostic) *diagram.Diagram {
	if u.Language.IR == lower.Blueprints {
		return diagram.OfBlueprints(u.Blueprints, findings...)
	}
	return diagram.OfWorkflow(u.Workflow, findings...)
}

// PricedDiagram is Diagram, with the costs among the details that a page shows.
func PricedDiagram(u *passes.Unit, findings ...diag.Diagnostic) *diagram.Diagram {
	drawn, priced := Diagram(u, findings...), u.Fork()
	priced.Run("cost")
	if priced.Cost == nil {
		return drawn
	}
	for _, box := range drawn.Nodes {
		estimate := priced.Cost.Nodes[box.ID]
		if estimate == nil || estimate.Cost.Max == 0 && estimate.Unknown == "" {
			continue
		}
		text := "unknown: " + estimate.Unknown
		if estimate.Unknown == "" {
			text = fmt.Sprintf("about %s (%s to %s)", cost.Money(estimate.Cost.Expected), cost.Money(estimate.Cost.Min), cost.Money(estimate.Cost.Max))
		}
		name := "cost"
		if priced.Forecast.Table() != nil {
			name = "cost of an attempt"
		}
		box.Details = slices.Insert(box.Details, 0, ir.Detail{Name: name, Value: text})
	}
	if ahead := priced.Forecast; ahead != nil {
		drawn.Details = append(drawn.Details,
			ir.Detail{Name: "cost of a plain run", Value: ahead.Plain.Cost.Explained()},
			ir.Detail{Name: "worst-case cost", Value: ahead.Worst.Cost.Explained()})
	}
	return drawn
}
