package dip

import (
	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/ir"
)

// These rewrites come before Print, so that the printer itself has no modes.

var aliasPinned = &codes.Rule{
	Code: "GEN144", Severity: diag.Warning,
	Summary: "a model alias is replaced by the model that it means today",
	Trigger: "`fmt`, `pack` or `export-dip` writes an agent whose model is an alias, such as `anthropic/opus@latest`. The text that it writes will not follow later models.",
	Fix:     "Nothing is needed if that model is the one you want. Otherwise name another.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  agent Boil\n    model: anthropic/opus@latest\n    prompt: Boil the water.\n",
}

// Migrate returns w as format 2, with each guard spelt from its tree. It is not
// to be used if the diagnostics hold an error.
func Migrate(w *ir.Workflow) (_ *ir.Workflow, found diag.List) {
	graph := ir.NewGraph(w)
	for _, edge := range w.Edges {
		if graph.Redundant(edge) && !graph.Removable(edge) {
			found.Add(inexpressible.At(edge.Source.Span, "format 2 does not allow the plain edge %s -> %s, and a run needs it beside the other edge with those ends", edge.From, edge.To).
				WithHelp("give it a guard, or delete both: the parallel or fan_in list makes the route"))
		}
	}
	w = w.Clone()
	w.Version = max(w.Version, 2)
	for _, edge := range w.Edges {
		if edge.Condition != nil && edge.Condition.Predicate != nil {
			edge.Condition = ir.NewCondition(edge.Condition.Predicate)
		}
	}
	return w, found
}

// PinModels returns w with each agent's `family@selector` model replaced by
// the one that it means today, and a warning for each.
func PinModels(w *ir.Workflow, models *catalog.Catalog) (pinned *ir.Workflow, found diag.List) {
	pinned = w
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
				found.Add(aliasPinned.At(node.Source.Value("model").Or(node.Source.Span), "the model %s of %q is pinned to %s", agent.Model, node.ID, model.ID))
				agent = pinned.Nodes[i].Config.(*ir.AgentConfig)
				agent.Model, agent.Provider = model.ID, model.Provider
			}
		}
	}
	return pinned, found
}
