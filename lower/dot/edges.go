package dot

import (
	"strings"

	"dipgen/ir"
)

func (r *reader) readEdge(e *edgeElement) *ir.Edge {
	edge := &ir.Edge{From: e.from.node.id, To: e.to.node.id, Attributes: e.written(), Comments: e.comments}
	edge.Source = e.source(ir.FieldSource{Name: "from", Value: e.from.span}, ir.FieldSource{Name: "to", Value: e.to.span})
	r.readFields(&e.element, ir.EdgeFields(), edge, &edge.Source)
	if shared := r.nodeConditions[edge.From]; shared != nil {
		edge.Condition = r.readCondition(shared, strings.EqualFold(edge.Label, "false"))
		edge.Source.Fields = append(edge.Source.Fields, shared.source("when"))
	}
	edge.Extra = r.keep(&e.element, nil)
	return edge
}

// findNodeConditions finds each node that holds a condition, and whose edges are
// all labelled true or false.
func (r *reader) findNodeConditions() {
	for _, node := range r.nodes {
		if written := node.get("condition"); written != nil && !r.compiled {
			r.nodeConditions[node.id] = written
		}
	}
	if len(r.nodeConditions) == 0 {
		return
	}
	for _, edge := range r.edges {
		if label := strings.ToLower(edge.value("label")); label != "true" && label != "false" || edge.get("condition") != nil {
			delete(r.nodeConditions, edge.from.node.id)
		}
	}
	for _, edge := range r.edges {
		if written := r.nodeConditions[edge.from.node.id]; written != nil {
			written.taken = true
		}
	}
}

// inferFans gives each parallel and fan_in that lists no nodes those of its edges.
func (r *reader) inferFans() {
	targets, sources := r.targets, r.sources
	for _, edge := range r.workflow.Edges {
		if list, wanted := targets[edge.From]; wanted {
			targets[edge.From] = append(list, edge.To)
		}
		if list, wanted := sources[edge.To]; wanted {
			sources[edge.To] = append(list, edge.From)
		}
	}
	for _, node := range r.workflow.Nodes {
		switch config := node.Config.(type) {
		case *ir.ParallelConfig:
			config.Targets = appendNew(config.Targets, targets[node.ID])
		case *ir.FanInConfig:
			config.Sources = appendNew(config.Sources, sources[node.ID])
		}
	}
}
