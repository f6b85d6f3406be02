package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/internal/digraph"
	"dipgen/passes/stepper"
)

// checkRoutes finds VER001.
func (a *analysis) checkRoutes() {
	stuck := func(m *move) bool {
		return m.Way == stepper.NoRoute && !a.explained[m.node] || m.Way == stepper.NoTarget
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

const conditionalAdvice = "a conditional node always succeeds, so its guards never see the outcome of the node before it; put them on that node's own edges"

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

// freeCycles returns the fallbacks that lie on a cycle of the sketch in which
// nothing is counted. Edges alone form no such cycle, since the second arrival
// at a node is a restart.
func (a *analysis) freeCycles() []*move {
	free := make(digraph.Graph, len(a.states))
	var uncounted []*move
	for i := range a.moves {
		if m := &a.moves[i]; m.Way == stepper.ByExhaustion && !m.counted() {
			uncounted = append(uncounted, m)
		}
	}
	if len(uncounted) == 0 {
		return nil
	}
	for i := range a.moves {
		if m := &a.moves[i]; m.to != stepper.None && !m.counted() {
			free[m.from] = append(free[m.from], m.to)
		}
	}
	component := free.Components()
	return slices.DeleteFunc(uncounted, func(m *move) bool { return component[m.from] != component[m.to] })
}

// checkEndless finds VER002: a run that takes one fallback twice, and spends
// nothing in between, can do so for ever.
func (a *analysis) checkEndless() {
	reported := map[int]bool{}
	for _, fallback := range a.freeCycles() {
		if reported[fallback.node] || !a.wants(endlessRun) {
			continue
		}
		found := a.find(watch{sites: []int{fallback.node}, fault: func(m *move) bool { return m == fallback }, effect: func(m *move) effect {
			switch {
			case m == fallback:
				return raise
			case m.counted():
				return lower
			}
			return keep
		}})
		if found == nil {
			continue
		}
		first := len(found) - 2
		for found[first] != fallback {
			first--
		}
		var cycle []string
		for _, m := range found[first:] {
			cycle = append(cycle, a.Nodes[m.node].ID)
			reported[m.node] = reported[m.node] || m.Way == stepper.ByExhaustion
		}
		span, field, id := a.jumpSource(fallback)
		trace := a.trace(found)
		if trace != nil {
			trace.Cycle = len(cycle) - 1
		}
		a.show(endlessRun, endlessRun.At(span, "the run can go round %s for ever", strings.Join(cycle, " → ")).
			WithHelp("runtime %s counts no jump by %s once the retries are spent, not even under max_restarts; make %s lead away from %s", a.Runtime, field, id, cycle[0]), trace)
	}
}
