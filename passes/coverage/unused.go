package coverage

import (
	"dipgen/ir"
	"dipgen/passes/cost"
)

// Waste is what the sinks of a workflow cost: no run that enters one succeeds.
type Waste struct {
	Nodes []Unused     `json:"unused_nodes"`
	Total cost.Dollars `json:"total_wasted"`
	// Partial says that the amounts leave out nodes that have no price.
	Partial bool `json:"partial,omitempty"`
}

// Unused is one sink.
type Unused struct {
	NodeID string       `json:"node_id"`
	Label  string       `json:"label"`
	Kind   ir.Kind      `json:"kind"`
	Wasted cost.Dollars `json:"wasted_cost"`
}

// Waste prices the report's sinks.
func (r *Report) Waste(graph *ir.Graph, costs *cost.Report) *Waste {
	waste := &Waste{}
	for _, id := range r.Termination.Sinks {
		node, wasted := graph.Lookup(id), costs.Nodes[id].Cost
		waste.Nodes, waste.Total = append(waste.Nodes, Unused{id, node.Label, node.Kind(), wasted}), waste.Total.Plus(wasted)
		waste.Partial = waste.Partial || costs.Nodes[id].Unknown != ""
	}
	return waste
}
