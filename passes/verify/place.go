package verify

import (
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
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
	node, defaults := &a.Nodes[m.node], &a.workflow.Defaults
	if m.Gate != stepper.None {
		node = &a.Nodes[m.Gate]
	}
	spent, _ := m.spent()
	source := &node.Source
	switch {
	case spent.Fact.Kind == stepper.Restarts:
		source, field, id = &defaults.Source, "restart_target", defaults.RestartTarget
	case spent.Fact.Kind == stepper.Retries && node.Retry.RetryTarget != "":
		field, id = "retry_target", node.Retry.RetryTarget
	case node.Retry.FallbackTarget != "" && (node.Retry.FallbackTarget != node.ID || a.Runtime == stepper.V064):
		field, id = "fallback_retry_target", node.Retry.FallbackTarget
	case m.Gate != stepper.None && spent.Fact.Kind == stepper.Retries && a.workflow.Vars["retry_target"] != "":
		source, field, id = &a.workflow.Source, "vars.retry_target", a.workflow.Vars["retry_target"]
	case m.Gate != stepper.None && a.workflow.Vars["fallback_retry_target"] != "":
		source, field, id = &a.workflow.Source, "vars.fallback_retry_target", a.workflow.Vars["fallback_retry_target"]
	default:
		source, field, id = &defaults.Source, "on_failure", defaults.OnFailure
	}
	return source.Field(field).Or(node.Source.Span), spelling(source, field), id
}

// spelling returns the name under which a field was written.
func spelling(source *ir.Source, field string) string {
	if written, _ := source.Lookup(field); written.Key.Located() {
		return strings.TrimSuffix(written.Key.Text(), ":")
	}
	return strings.TrimPrefix(field, "vars.")
}
