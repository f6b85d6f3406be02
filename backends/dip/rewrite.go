package dip

import (
	"dipgen/internal/catalog"
	"dipgen/ir"
)

// These rewrites come before Print, so that the printer itself has no modes.

// Migrate returns w as format 2, with each guard spelt from its tree.
func Migrate(w *ir.Workflow) *ir.Workflow {
	w = w.Clone()
	w.Version = max(w.Version, 2)
	for _, edge := range w.Edges {
		if edge.Condition != nil && edge.Condition.Predicate != nil {
			edge.Condition = ir.NewCondition(edge.Condition.Predicate)
		}
	}
	return w
}

// PinModels returns w with each agent's `family@selector` model replaced by
// the one that it means today.
func PinModels(w *ir.Workflow, models *catalog.Catalog) *ir.Workflow {
	pinned := w
	for i, node := range w.Nodes {
		agent, ok := node.Config.(*ir.AgentConfig)
		if !ok {
			continue
		}
		if reference, ok := catalog.ParseReference(agent.Provider, agent.Model); ok {
			if model := models.Member(reference); model != nil {
				if pinned == w {
					pinned = w.Clone()
				}
				agent = pinned.Nodes[i].Config.(*ir.AgentConfig)
				agent.Model, agent.Provider = model.ID, model.Provider
			}
		}
	}
	return pinned
}
