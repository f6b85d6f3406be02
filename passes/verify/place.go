package verify

import (
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
	"strings"
)

// place is what in the source makes a move: an edge, or a field and its value.
type place struct {
	span diag.Span
	name string
}

func (a *analysis) placeOf(m *move) place {
	node := &a.Nodes[m.node]
	switch {
	case m.Edge != nil:
		return place{m.Edge.Source.Span, m.Edge.From + " -> " + m.Edge.To}
	case m.Way == stepper.ByElse:
		return place{a.workflow.Source.Field("else"), "else -> " + a.workflow.Else}
	case m.Way == stepper.ByRecheck:
		return place{a.Nodes[m.Gate].Source.Field("goal_gate"), "the recheck of " + a.Nodes[m.Gate].ID}
	case m.Way == stepper.ByEdge || m.Way.Ends() || m.Way == stepper.ByRetry && node.Retry.RetryTarget == "":
		return place{node.Source.Span, node.ID}
	}
	span, field, id := a.jumpSource(m)
	return place{span, field + ": " + id}
}

// jumpSource returns the field that sends a run along no edge: its place, its
// name as it is written, and its value.
func (a *analysis) jumpSource(m *move) (span diag.Span, field, id string) {
	if m.Jump == nil {
		return a.Nodes[m.node].Source.Span, "", ""
	}
	return m.Jump.Span.Or(a.Nodes[m.node].Source.Span), m.Jump.Field, m.Jump.Target
}

// spelling returns the name under which a field was written.
func spelling(source *ir.Source, field string) string {
	if written, _ := source.Lookup(field); written.Key.Located() {
		return strings.TrimSuffix(written.Key.Text(), ":")
	}
	return field
}
