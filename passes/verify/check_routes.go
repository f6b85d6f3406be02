package verify

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// checkRoutes finds VER001.
func (a *analysis) checkRoutes() {
	stuck := func(m *move) bool {
		unrouted := m.Way == stepper.NoRoute || m.Way == stepper.Failed && a.Nodes[m.node].SkippedFallback != nil
		return unrouted && !a.explained[m.node] || m.Way == stepper.NoTarget
	}
	reported := map[diag.Span]bool{}
	for _, v := range a.nodesWith(stuck) {
		if !a.wants(noRoute) {
			return
		}
		found := a.find(reaching(stuck, v))
		if found == nil {
			continue
		}
		if d := a.describeStuck(found.last()); !reported[d.Span] || !d.Span.Located() {
			reported[d.Span] = true
			a.show(noRoute, d, a.trace(found))
		}
	}
}

// nodesWith lists the nodes at which the sketch has some kind of move.
func (a *analysis) nodesWith(kind func(*move) bool) []int {
	var nodes []int
	for i := range a.moves {
		if m := &a.moves[i]; kind(m) {
			nodes = append(nodes, m.node)
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

func (a *analysis) describeStuck(m *move) diag.Diagnostic {
	node := &a.Nodes[m.node]
	switch {
	case m.Way == stepper.NoTarget:
		return a.describeMissingTarget(m)
	case m.Way == stepper.Failed:
		field, id := node.SkippedFallback.Field, node.SkippedFallback.Target
		return noRoute.At(node.Source.Span, "no route applies when %s fails, so the run stops with an error in spite of %s", node.ID, field).
			WithHelp("runtime %s tries no fallback for a node with a guarded edge; add %s -> %s when ctx.outcome = fail", a.Runtime, node.ID, id)
	case node.DeadEnd():
		return noRoute.At(node.Source.Span, "%s has no edge out and is not the exit, so a run that gets there stops with an error", node.ID).
			WithHelp("add %s -> %s", node.ID, a.workflow.Exit)
	}
	var values []string
	narrowest := map[string]*value{}
	for _, reading := range m.readings {
		narrowest[reading.key] = reading.value
	}
	delete(narrowest, fanKey)
	for _, key := range sortedKeys(narrowest) {
		values = append(values, describeValue(key, narrowest[key]))
	}
	how := "succeeds"
	if len(values) > 0 {
		how += " with " + list(values)
	}
	d := noRoute.At(node.Source.Span, "no route applies when %s %s, so the run stops with an error", node.ID, how)
	switch {
	case node.Kind() == ir.Conditional && slices.Contains(node.Keys, stepper.OutcomeKey):
		return d.WithHelp(conditionalAdvice)
	case a.workflow.Else != "":
		return d.WithHelp("runtime %s ignores else; give %s an edge without a guard", a.Runtime, node.ID)
	case node.Kind() == ir.Tool && slices.ContainsFunc(m.readings, func(r reading) bool { return r.value.among == nil }):
		return d.WithHelp("give %s an edge without a guard, or list all that it prints under outputs", node.ID)
	}
	return d.WithHelp("add an edge for this case, or give %s an edge without a guard", node.ID)
}

const conditionalAdvice = "in this runtime a conditional node always succeeds, so its guards never see the outcome of the node before it; put them on that node's own edges"

func describeValue(key string, v *value) string {
	switch {
	case v.among == nil:
		return "any other " + key
	case v.sample == "":
		return key + " empty"
	}
	return fmt.Sprintf("%s = %q", key, v.sample)
}

func (a *analysis) describeMissingTarget(m *move) diag.Diagnostic {
	span, field, id := a.jumpSource(m)
	d := noRoute.At(span, "%s names %s, which is no node, so the run stops with an error after %s", field, id, a.Nodes[m.node].ID)
	if near := suggest.Nearest(id, a.ids()); near != "" {
		return d.WithHelp("did you mean %s?", near)
	}
	return d.WithHelp("name a declared node")
}
