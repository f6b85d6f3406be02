package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/runtimes/stepper"
)

// checkEdges finds VER006. It leaves out the edges of a node that never runs,
// since the edge that should lead there is the cause.
func (a *analysis) checkEdges() {
	taken, runs := a.surelyTaken()
	firstOf := map[string]int{} // by habit, its finding's place in the report
	for v := range a.Nodes {
		if a.explained[v] || len(a.statesAt[v]) == 0 {
			continue
		}
		for _, arc := range a.Graph.Out(v) {
			if arc.Edge == nil || taken[arc.Edge] || a.startsBranch(arc) || a.isCatchAll(arc) || !a.wants(deadEdge) {
				continue
			}
			if a.find(reaching(func(m *move) bool { return m.Edge == arc.Edge }, v)) != nil {
				continue
			}
			if runs[v] = runs[v] || a.find(reaching(nil, v)) != nil; !runs[v] || a.cut { // a search cut short rules nothing out
				continue
			}
			habit, reported := a.foreignHabit(arc), len(a.report.Findings)
			if i, met := firstOf[habit]; met {
				if d := &a.report.Findings[i]; len(d.Related) < maxListed {
					*d = d.WithRelated(arc.Edge.Source.Span, "nor this edge, for the same reason")
				}
			} else if a.reportDead(arc, taken); habit != "" && len(a.report.Findings) > reported {
				firstOf[habit] = reported
			}
		}
	}
}

// foreignHabit names the rule of another runtime that a dead edge relies on, if
// any. A file for that runtime relies on it throughout, which is one cause.
func (a *analysis) foreignHabit(arc ir.Arc) string {
	node := &a.Nodes[arc.From]
	comparison, _ := arc.Guard().Equality()
	switch {
	case !a.dialect:
	case stepper.Key(comparison.Variable) == stepper.OutcomeKey && comparison.Value == string(stepper.Retry):
		return "a retry takes edges"
	case stepper.Key(comparison.Variable) == stepper.PreferredLabel && node.Kind() != ir.Human:
		return "an agent picks a label"
	case node.Kind() == ir.Conditional && slices.Contains(node.Keys, stepper.OutcomeKey):
		return "a diamond passes on the outcome before it"
	}
	return ""
}

// surelyTaken finds most of the edges that are taken, and of the nodes that run,
// without a search for each: a path that visits no node twice finds every counter at zero.
func (a *analysis) surelyTaken() (taken map[*ir.Edge]bool, runs []bool) {
	taken, runs = make(map[*ir.Edge]bool, len(a.workflow.Edges)), make([]bool, len(a.Nodes))
	rank := ranks(a.Edges.Order(a.Start))
	sure := make([]bool, len(a.states))
	sure[0] = true
	for pending := []int{0}; len(pending) > 0; pending = pending[1:] {
		moves := a.movesFrom(pending[0])
		for i := range moves {
			m := &moves[i]
			taken[m.Edge], runs[m.node] = true, true
			onward := m.Way == stepper.ByEdge || m.Way == stepper.ByElse || m.Way == stepper.ByFallback
			if onward && !m.Restart && rank[m.To.Node] > rank[m.node] && !sure[m.to] {
				sure[m.to], pending = true, append(pending, m.to)
			}
		}
	}
	return taken, runs
}

func ranks(order []int) []int {
	rank := make([]int, len(order))
	for i, v := range order {
		rank[v] = i
	}
	return rank
}

// startsBranch reports whether an arc leads from a parallel node to one of its branches.
func (a *analysis) startsBranch(arc ir.Arc) bool { return contains(a.parallels[arc.To], arc.From) }

// isCatchAll reports whether an arc is a node's one plain edge, kept for safety
// behind guards that leave nothing over, or for form behind a tool that always fails.
func (a *analysis) isCatchAll(arc ir.Arc) bool {
	if !stepper.Unconditional(arc) {
		return false
	}
	out := a.Graph.Out(arc.From)
	guarded := slices.DeleteFunc(slices.Clone(out), stepper.Unconditional)
	if len(out) > len(guarded)+1 {
		return false
	}
	halts := !slices.Contains(a.outcomes(stepper.Position{Node: arc.From}), stepper.Success) && a.Nodes[arc.From].Kind() == ir.Tool
	return halts || routes.HasOutcomePair(guarded) || len(guarded) > 1 && a.Nodes[arc.From].Kind() != ir.Conditional
}

func (a *analysis) reportDead(arc ir.Arc, taken map[*ir.Edge]bool) {
	edge := arc.Edge
	for comparison := range edge.Condition.Comparisons() {
		if strings.Contains(comparison.Value, "${") {
			a.unsure(deadEdge, edge.Source.Span, "the guard of %s -> %s compares two values of the run, and may never hold", edge.From, edge.To)
			return
		}
	}
	reason, help := a.whyDead(arc, taken)
	d := deadEdge.At(edge.Source.Span, "no run takes %s -> %s: %s", edge.From, edge.To, reason).WithHelp("%s", help)
	if len(a.statesAt[arc.To]) == 0 && len(a.parallels[arc.To]) == 0 {
		d.Message += fmt.Sprintf(", so %s never runs", edge.To)
	}
	a.flag(deadEdge, d)
}

func (a *analysis) whyDead(arc ir.Arc, taken map[*ir.Edge]bool) (reason, help string) {
	node := &a.Nodes[arc.From]
	if route := node.RouteOf(arc.Edge); route != nil && route.Misread != "" {
		return fmt.Sprintf("runtime %s reads %s", a.Runtime, route.Misread), "split the guard over several edges, or use a later runtime"
	}
	if human, ok := node.Config.(*ir.HumanConfig); ok && human.Mode == "yes_no" && !node.Guarded() {
		return "Yes is a success, and No is a failure, which takes no plain edge", "guard the edges with ctx.outcome = success and ctx.outcome = fail"
	}
	if stepper.Unconditional(arc) {
		for _, other := range a.Graph.Out(arc.From) {
			if other.Edge != arc.Edge && stepper.Unconditional(other) && (other.Edge == nil || taken[other.Edge]) && node.Kind() != ir.Parallel {
				return fmt.Sprintf("of the plain edges of %s, the runtime always picks the one to %s", node.ID, a.Graph.ID(other.To)),
					"give the edges guards, or use a parallel node to take them all"
			}
		}
	}
	if comparison, ok := arc.Guard().Equality(); ok {
		if reason, help = a.whyNever(arc.From, comparison); reason != "" {
			return reason, help
		}
	}
	switch {
	case node.Kind() == ir.Conditional && slices.Contains(node.Keys, stepper.OutcomeKey):
		return node.ID + " always succeeds", conditionalAdvice
	case node.Kind() == ir.Parallel:
		return fmt.Sprintf("%s runs its branches and then goes to its fan_in", node.ID), "lead the edge out of the fan_in instead"
	case stepper.Unconditional(arc):
		return "a guard of " + node.ID + " always holds", "remove the edge, or mend that guard"
	}
	return "its guard never holds, or an earlier one holds too", "the first true guard wins; mend or move this one, or remove the edge"
}

// whyNever explains a test for a value that a node cannot give, if it is one.
func (a *analysis) whyNever(v int, comparison ir.Comparison) (reason, help string) {
	node, key := &a.Nodes[v], stepper.Key(comparison.Variable)
	outcome := stepper.Outcome(comparison.Value)
	switch {
	case key == stepper.OutcomeKey && outcome == stepper.Retry:
		return "a retry never looks at edges", "name the node under retry_target, or have " + node.ID + " fail instead"
	case key == stepper.OutcomeKey && outcome != stepper.Success && outcome != stepper.Fail:
		return fmt.Sprintf("an outcome is success, fail or retry, and never %s", outcome), "test for success or fail, or route on a key that " + node.ID + " writes"
	case key == stepper.OutcomeKey && outcome == stepper.Fail && node.Kind() == ir.Human && len(a.outcomes(stepper.Position{Node: v})) == 1:
		return "a human fails only by a timeout, by No in yes_no mode or by cancelling an interview", "route on the answer with label or choice"
	case key == stepper.OutcomeKey && outcome == stepper.Fail && node.Kind() == ir.FanIn && len(a.nodesWith(func(m *move) bool { return m.node == v && m.outcome == outcome })) == 0:
		return node.ID + " succeeds whenever it is reached", a.fanInAdvice(v)
	case key == stepper.PreferredLabel && node.Kind() != ir.Human:
		return "only a human sets preferred_label, and only for its own edges", "route on the outcome of " + node.ID + ", or on a key that it writes"
	case node.Kind() == ir.Tool && a.writes(v, key):
		if known := a.written(v, stepper.Success, key).among; known != nil && !slices.Contains(known, comparison.Value) {
			return fmt.Sprintf("%s never gives %s the value %q", node.ID, key, comparison.Value), "on success it gives " + list(quoted(known))
		}
	}
	return "", ""
}

// fanInAdvice says why a fan_in never fails, and what to do about its edge for failure.
func (a *analysis) fanInAdvice(join int) string {
	for v := range a.Nodes {
		if a.Nodes[v].Join == join && slices.ContainsFunc(a.fanOut(v).results, func(result *value) bool { return a.verdict(join, result.fan) == stepper.Fail }) {
			return fmt.Sprintf("when too few branches succeed for %s, %s fails first; route the failure of %[2]s, or make fan_in_policy stricter on %[1]s than on %[2]s",
				a.Nodes[join].ID, a.Nodes[v].ID)
		}
	}
	return "too few of its branches can fail; remove the edge"
}
