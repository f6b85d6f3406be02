package verify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file finds dead edges. One cheap pass marks the edges that a run can take without
// repeating a node. Each other edge gets a search for a run that takes it, and is dead if the
// search proves that there is none.

// checkEdges finds VER006. It leaves out the edges of a node that never runs,
// since the edge that should lead there is the cause.
func checkEdges(c *checker) {
	taken, runs := surelyTaken(c.Model)
	// An edge that is hard to decide is hardly ever dead, and no claim rests on it.
	c.Budget.Allow(4 * c.UsualWork())
	c.Budget.LimitSearch(2000 + 2*len(c.Moves))
	for v := range c.Nodes {
		node := &c.Nodes[v]
		if c.explained[v] || !c.Reached(v) || node.Stops != "" || forks(c.Model, v) {
			continue
		}
		for _, route := range node.Routes {
			if route.Misread != "" && route.Edge != nil && taken[route.Edge] {
				d := deadEdge.At(route.Edge.Source.Span, "the guard of %s does not mean what it says: %s reads %s", edgeName(route.Edge), c.Runtime, route.Misread)
				c.flag(d.WithHelp(misreadAdvice), route.Misread, edgeName(route.Edge))
			}
			if route.Edge == nil || taken[route.Edge] || model.Contains(c.Forks(route.To), v) || isCatchAll(c.Model, route) {
				continue
			}
			if !c.goesOn(deadEdge) {
				return
			}
			monitor := model.Reaching(func(move *model.Move) bool { return move.Edge == route.Edge && countsAsTaken(move) }, v)
			monitor.Strict = true
			found, decided := c.Find(monitor)
			for _, move := range found {
				taken[move.Edge] = taken[move.Edge] || countsAsTaken(move)
			}
			if found == nil && !decided {
				break
			}
			if found != nil {
				continue
			}
			if !runs[v] {
				found, _ := c.Find(model.Reaching(nil, v))
				runs[v] = found != nil
			}
			if runs[v] {
				reportDead(c, route, taken)
			}
		}
	}
}

const misreadAdvice = "write the guard as this runtime reads it, or split it over several edges"

// countsAsTaken reports whether a move gives its edge a use. An edge for failure has
// one even if only an accident fails the node. A test of what a killed process had
// printed so far has none.
func countsAsTaken(move *model.Move) bool {
	return !move.Unlikely || move.Route == nil || move.Route.When == nil || len(move.Readings) == 0 || readsOutcome(move.Route)
}

func readsOutcome(route *stepper.Route) bool {
	for comparison := range guardOf(route).Comparisons() {
		if comparison.Variable == stepper.OutcomeKey {
			return true
		}
	}
	return false
}

// forks reports whether a node takes several of its edges at once, so that no move names them.
func forks(m *model.Model, v int) bool {
	return m.HasMove(v, func(move *model.Move) bool { return move.Way == stepper.ByFork })
}

// surelyTaken finds most of the edges that are taken, and of the nodes that run,
// without a search for each: a path that visits no node twice finds every counter at zero.
func surelyTaken(m *model.Model) (taken map[*ir.Edge]bool, runs []bool) {
	taken, runs = make(map[*ir.Edge]bool, len(m.Workflow().Edges)), make([]bool, len(m.Nodes))
	rank := ranks(m.Edges.Order(m.Start))
	sure := make([]bool, len(m.States))
	sure[0] = true
	for pending := []int{0}; len(pending) > 0; pending = pending[1:] {
		for move := range m.MovesFrom(pending[0]) {
			taken[move.Edge], runs[move.Node] = taken[move.Edge] || countsAsTaken(move), true
			if move.Target == model.None || sure[move.Target] || !needsNoHistory(move) {
				continue
			}
			if rank[move.To.Node] > rank[move.Node] || move.To.Branch != m.States[move.From].At.Branch {
				sure[move.Target], pending = true, append(pending, move.Target)
			}
		}
	}
	return taken, runs
}

// needsNoHistory reports whether a move is possible while all counters are zero.
func needsNoHistory(move *model.Move) bool {
	return !slices.ContainsFunc(move.Entries, func(entry model.Entry) bool {
		switch entry.Op {
		case stepper.Spend:
			return entry.Answer == 0 && entry.Value > 0
		case stepper.Is:
			return (entry.Answer == 1) != (entry.Value == 0)
		}
		return entry.Op == stepper.FirstUnmetGate && entry.Answer != model.None
	})
}

func ranks(order []int) []int {
	rank := make([]int, len(order))
	for i, v := range order {
		rank[v] = i
	}
	return rank
}

// isCatchAll reports whether a route is a node's one plain edge, kept for safety
// behind guards that leave nothing over, or for form behind a tool that always fails.
func isCatchAll(m *model.Model, route *stepper.Route) bool {
	if route.When != nil {
		return false
	}
	node := &m.Nodes[route.From]
	var guarded []ir.Arc
	for _, other := range node.Routes {
		if other.When != nil {
			guarded = append(guarded, other.Arc)
		}
	}
	if len(node.Routes) > len(guarded)+1 {
		return false
	}
	halts := !m.HasMove(route.From, func(move *model.Move) bool { return move.Outcome == stepper.Success })
	return halts || routes.HasOutcomePair(guarded) || len(guarded) > 0 && !testsOwnSuccess(node) && reachedOtherwise(m, route) ||
		len(guarded) > 1 && !testsOwnSuccess(node)
}

// reachedOtherwise reports whether a route's node can get to the route's target by other means.
func reachedOtherwise(m *model.Model, route *stepper.Route) bool {
	return m.HasMove(route.From, func(move *model.Move) bool { return move.To.Node == route.To && move.Edge != route.Edge })
}

// routedBefore reports whether every node that leads to a route's node sends its own
// failure to the route's target.
func routedBefore(m *model.Model, route *stepper.Route) bool {
	for move := range m.MovesInto(route.From) {
		if own := routeForNo(m, move.Node); own == nil || own.To != route.To {
			return false
		}
	}
	return true
}

// deadReason is why no run takes an edge.
type deadReason struct {
	why, help string
	// cause is the same for all edges that are dead for one reason.
	cause string
	// defensive says that the edge is there for a case that cannot happen, and does no harm.
	defensive bool
}

func reportDead(c *checker, route *stepper.Route, taken map[*ir.Edge]bool) {
	edge := route.Edge
	for comparison := range edge.Condition.Comparisons() {
		if strings.Contains(comparison.Value, "${") {
			c.unknown(deadEdge.At(edge.Source.Span, "the guard of %s compares two values of the run, and may never hold", edgeName(edge)))
			return
		}
	}
	reason := whyDead(c.Model, route, taken)
	d := deadEdge.At(edge.Source.Span, "no run takes %s: %s", edgeName(edge), reason.why).WithHelp("%s", reason.help)
	if !c.Runs(route.To) {
		d.Message += fmt.Sprintf(", so %s never runs", edge.To)
	}
	if reason.defensive && (c.Runs(route.To) || stopsRun(c.Model, route.From)) {
		d = asHint(d)
	}
	if reason.cause == "" {
		reason.cause = "at " + edge.From
	}
	c.flag(d, reason.cause, edgeName(edge))
}

func whyDead(m *model.Model, route *stepper.Route, taken map[*ir.Edge]bool) deadReason {
	node := &m.Nodes[route.From]
	if route.Misread != "" {
		return deadReason{why: fmt.Sprintf("%s reads %s", m.Runtime, route.Misread), help: misreadAdvice, cause: route.Misread}
	}
	if human, ok := node.Config.(*ir.HumanConfig); ok && human.Mode == "yes_no" && !node.Guarded() {
		return deadReason{why: "Yes is a success, and No is a failure, which takes no plain edge", help: "guard the edges with ctx.outcome = success and ctx.outcome = fail"}
	}
	if plain := node.Plain; route.When == nil && plain != route && len(node.Members) == 0 && (plain.Edge == nil || taken[plain.Edge]) {
		return deadReason{
			why:  fmt.Sprintf("of the plain edges of %s, the runtime always picks the one to %s", node.ID, m.Graph.ID(plain.To)),
			help: "give the edges guards, or use a parallel node to take them all", defensive: plain.To == route.To,
		}
	}
	if comparison, ok := (&ir.Condition{Predicate: route.When}).Equality(); ok {
		if reason := whyNever(m, route, comparison); reason.why != "" {
			return reason
		}
	}
	switch {
	case testsOwnSuccess(node):
		return deadReason{why: node.ID + " always succeeds", help: conditionalAdvice, cause: "conditional", defensive: routedBefore(m, route)}
	case len(node.Members) > 0:
		return deadReason{why: node.ID + " runs its branches and then goes to its fan_in", help: "lead the edge out of the fan_in instead"}
	case route.When == nil:
		return deadReason{why: "a guard of " + node.ID + " always holds", help: "remove the edge, or mend that guard", defensive: true}
	}
	return deadReason{
		why: "its guard never holds, or another edge wins when it does", help: "mend the guard, or remove the edge",
		defensive: reachedOtherwise(m, route),
	}
}

// whyNever explains a test for a value that a node cannot give, if it is one.
func whyNever(m *model.Model, route *stepper.Route, comparison ir.Comparison) deadReason {
	v, key := route.From, comparison.Variable
	node := &m.Nodes[v]
	switch {
	case key == stepper.OutcomeKey:
		return whyNoSuchOutcome(m, route, comparison.Value)
	case key == stepper.PreferredLabel && !m.Keys.Writes(v, key) && node.Kind() == ir.Conditional:
		return deadReason{why: node.ID + " does not see the label of the node before it", help: "move the edges to the node that gives the label", cause: "conditional"}
	case key == stepper.PreferredLabel && !m.Keys.Writes(v, key) && m.Runtime.OpenContext:
		return deadReason{why: "nothing asks " + node.ID + " for a preferred_label", help: "ask for one in its prompt, or route on its outcome", cause: "label"}
	case key == stepper.PreferredLabel && !m.Keys.Writes(v, key):
		return deadReason{why: "only a human sets preferred_label, and only for its own edges", help: "route on the outcome of " + node.ID + ", or on a key that it writes", cause: "label"}
	case node.Work != ir.Tool || key != stepper.ToolStdout && key != stepper.ToolMarker || !m.Keys.Writes(v, key):
		return deadReason{}
	}
	var known []string
	for _, result := range m.Tool(v).Results(stepper.Success) {
		text := result.Stdout
		if key == stepper.ToolMarker {
			text = result.Marker
		}
		if text.Matches(comparison.Value) {
			return deadReason{}
		}
		known = append(known, strconv.Quote(text.Fill("…")))
	}
	return deadReason{
		why: fmt.Sprintf("%s never gives %s the value %q", node.ID, key, comparison.Value), help: "it gives " + words.List(slices.Compact(known)),
		defensive: node.Plain != nil && node.Plain.To == route.To,
	}
}

func whyNoSuchOutcome(m *model.Model, route *stepper.Route, word string) deadReason {
	node := &m.Nodes[route.From]
	gives := m.HasMove(route.From, func(move *model.Move) bool { return m.Runtime.Word(move.Outcome) == word })
	fail := m.Runtime.Word(stepper.Fail)
	switch {
	case word == string(stepper.Retry):
		return deadReason{
			why: "a retry never looks at edges", help: "name the node under retry_target, or have " + node.ID + " fail instead",
			cause: "retry", defensive: node.RetryTarget == route.To,
		}
	case gives || testsOwnSuccess(node):
		return deadReason{}
	case word != fail && word != m.Runtime.Word(stepper.Success):
		return deadReason{
			why:  fmt.Sprintf("%s has no outcome %s on %s", node.ID, word, m.Runtime.Name),
			help: fmt.Sprintf("test for %s or %s, or route on a key that %s writes", m.Runtime.Word(stepper.Success), fail, node.ID), cause: "outcome word",
			defensive: reachedOtherwise(m, route),
		}
	case word == fail && node.Work == ir.Human:
		return deadReason{why: "a human fails only by a timeout, by No in yes_no mode or by cancelling an interview", help: "route on the answer with label or choice", defensive: reachedOtherwise(m, route)}
	case word == fail && node.Merges:
		help, couldFail := joinAdvice(m, route.From)
		return deadReason{why: node.ID + " succeeds whenever it is reached", help: help, defensive: !couldFail || reachedOtherwise(m, route)}
	case word == fail:
		return deadReason{why: node.ID + " cannot fail", help: "remove the edge, or move it to the node that does the work", defensive: true}
	}
	return deadReason{why: node.ID + " cannot succeed", help: "see what makes it fail", defensive: stopsRun(m, route.From)}
}

// joinAdvice says why a join never fails, and what to do about its edge for failure.
func joinAdvice(m *model.Model, join int) (help string, couldFail bool) {
	fails := func(result *model.FanResult) bool { return m.Verdict(join, result) == stepper.Fail }
	for move := range m.MovesInto(join) {
		if fork := move.Node; len(m.Nodes[fork].Members) > 0 && slices.ContainsFunc(m.FanResults(fork), fails) {
			return fmt.Sprintf("when too few branches succeed for %s, %s fails first; route the failure of %[2]s, or make fan_in_policy stricter on %[1]s than on %[2]s",
				m.Nodes[join].ID, m.Nodes[fork].ID), true
		}
	}
	return "too few of its branches can fail; remove the edge", false
}
