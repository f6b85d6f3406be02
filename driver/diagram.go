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
	"dipgen/passes/resolve"
	"dipgen/passes/verify/bound"
)

// Diagram returns the picture of a unit, with these findings marked and with
// the cost of each agent whose model has a price.
func Diagram(u *passes.Unit, findings ...diag.Diagnostic) *diagram.Diagram {
	w := u.Workflow
	if u.Language.IR == lower.Blueprints {
		return diagram.OfBlueprints(u.Blueprints, findings...)
	}
	drawn := diagram.OfWorkflow(w, findings...)
	for _, box := range drawn.Nodes {
		if box.Kind != ir.Agent {
			continue
		}
		node := u.Graph().Lookup(box.ID)
		agent := node.Config.(*ir.AgentConfig)
		provider, model := resolve.Model(u.Graph(), node, ir.Site{}, u.Catalog)
		once := cost.OnceWith(node, provider, model, u.Catalog)
		if once.Price != nil && agent.Prompt != "" {
			box.Details = slices.Insert(box.Details, 0, ir.Detail{Name: "cost", Value: fmt.Sprintf("about %s each time (%s to %s)",
				bound.Dollars(once.Cost.Expected), bound.Dollars(once.Cost.Min), bound.Dollars(once.Cost.Max))})
		}
	}
	return drawn
}
