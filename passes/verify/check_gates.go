package verify

import (
	"slices"

	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/runtimes/stepper"
)

// revisitable marks the nodes that a later node can lead back to, or un-complete.
func (a *analysis) revisitable() []bool {
	graph := a.betweenNodes()
	for v := range graph {
		graph[v] = append(graph[v], a.Edges[v]...)
	}
	component, marked := graph.Components(), make([]bool, len(graph))
	for v, successors := range graph {
		marked[v] = slices.ContainsFunc(successors, func(to int) bool { return component[to] == component[v] })
	}
	return marked
}

// leaves reports whether a gate has a move to another node that passes a test.
func (a *analysis) leaves(gate int, test func(*move) bool) bool {
	for m := range a.movesAt(gate) {
		if m.to != stepper.None && m.To.Node != gate && test(m) {
			return true
		}
	}
	return false
}

// gatesUnmetAtExit returns the gates that some path of the sketch leaves failed at the exit.
func (a *analysis) gatesUnmetAtExit() []int {
	if len(a.Gates) == 0 {
		return nil
	}
	revisitable, leadsToExit := a.revisitable(), a.betweenNodes().Reversed().Reach(a.Exit)
	seenFor := make([]int, len(a.states)) // the last gate, plus one, whose failure got to each state
	return slices.DeleteFunc(slices.Clone(a.Gates), func(gate int) bool {
		if !revisitable[gate] && gate != a.Exit { // no way on meets it again, so none need be followed
			return !a.leaves(gate, func(m *move) bool { return m.outcome != stepper.Success && leadsToExit[m.To.Node] })
		}
		var pending []*move
		for m := range a.movesAt(gate) {
			if m.outcome != stepper.Success {
				pending = append(pending, m)
			}
		}
		for len(pending) > 0 && a.spend(1) {
			m := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; m.node == a.Exit {
				return false
			}
			if m.to != stepper.None && m.To.Node != gate && seenFor[m.to] != gate+1 {
				seenFor[m.to] = gate + 1
				moves := a.movesFrom(m.to)
				for i := range slices.Backward(moves) { // so that success is tried first
					pending = append(pending, &moves[i])
				}
			}
		}
		return true
	})
}

// standingFailed is raised while a gate's last run did not succeed.
func (a *analysis) standingFailed(gate int, excused func(*move) bool) watch {
	return watch{effect: func(m *move) effect {
		switch {
		case m.node == gate && m.outcome != stepper.Success:
			return raise
		case m.node == gate || excused(m):
			return lower
		}
		return keep
	}}
}

// excuses reports whether a move is a human's choice to go on regardless.
func (a *analysis) excuses(m *move) bool {
	if m.Edge == nil {
		return false
	}
	human, ok := a.Nodes[m.node].Config.(*ir.HumanConfig)
	return ok && (m.Edge.Override || m.To.Node == a.Exit && (m.outcome == stepper.Success || human.Mode == "yes_no"))
}

// checkGates finds VER003. Ways round a gate tend to have one cause and countless
// variants, so it reports one way to each guarded node and one way to succeed.
// The next shows when that is mended.
func (a *analysis) checkGates() {
	// A gate that runs as a branch is VER005's.
	gates := slices.DeleteFunc(slices.Clone(a.Gates), func(gate int) bool { return gate == a.Exit || len(a.parallels[gate]) > 0 })
	if len(gates) == 0 {
		return
	}
	blamed := map[place]bool{}
	for _, gate := range gates {
		a.checkGuarded(gate, true, blamed)
	}
	if a.checkSkipped(gates, blamed) || len(blamed) > 0 {
		return
	}
	// Only now is it worth following the runs in which gates get in each other's way.
	revisitable := a.revisitable()
	for _, gate := range gates {
		forgettable := revisitable[gate] || a.leaves(gate, func(m *move) bool { return m.outcome == stepper.Retry })
		if forgettable && contains(a.unmet, gate) && a.checkForgotten(gate) || len(a.Gates) > 1 && a.checkGuarded(gate, false, blamed) {
			return
		}
	}
}

// checkGuarded looks for a run in which a node behind a gate starts while the
// gate stands failed. A direct one is not sent back by the exit for another gate.
func (a *analysis) checkGuarded(gate int, direct bool, blamed map[place]bool) bool {
	w := a.standingFailed(gate, a.excuses)
	if w.sites = a.guardedBy(gate); direct {
		w.avoid = func(m *move) bool { return m.Gate != stepper.None && m.Gate != gate }
	}
	if !a.wants(gateBypassed) {
		return false
	}
	found := a.find(w)
	if found == nil {
		return false
	}
	node, cause := &a.Nodes[gate], found[len(found)-2]
	at := a.placeOf(cause)
	blamed[at] = true
	d := gateBypassed.At(at.span, "%s can run while the goal gate %s stands failed", a.Nodes[found.last().node].ID, node.ID).
		WithRelated(node.Source.Field("goal_gate"), "the gate").WithHelp("replace %s by a way back to %s, so that the gate runs again", at.name, node.ID)
	if a.Nodes[cause.node].Kind() == ir.Human && cause.Edge != nil {
		d = d.WithHelp("if the human may overrule %s, mark %s with override: true; otherwise lead it back to %s", node.ID, at.name, node.ID)
	}
	if found.last().node == a.Exit {
		d.Help = "the exit runs before it checks the gates; " + d.Help
	}
	a.show(gateBypassed, d, a.trace(found).endingIn("runs, although "+node.ID+" has not passed"))
	return true
}

// guardedBy returns the nodes to which a gate's success leads, but for those
// that the gate cannot be meant to guard: one that it loops back to, and one
// that it names for its failure too. The exit runs before it checks the gates,
// which matters if it is a tool that does something.
func (a *analysis) guardedBy(gate int) []int {
	node := &a.Nodes[gate]
	var targets []int
	for m := range a.movesAt(gate) {
		to := m.To.Node
		if m.outcome != stepper.Success || m.Way.Ends() || m.Restart || to == a.Exit && !a.acts(to) || m.Edge != nil && m.Edge.Restart {
			continue
		}
		id := a.Nodes[to].ID
		onFailure := func(arc ir.Arc) bool { return arc.To == to && routes.IsFailEdge(arc) }
		if !slices.Contains(targets, to) && node.Retry.RetryTarget != id && node.Retry.FallbackTarget != id && !slices.ContainsFunc(a.Graph.Out(gate), onFailure) {
			targets = append(targets, to)
		}
	}
	return targets
}

// acts reports whether a node is a tool whose command does more than print a message.
func (a *analysis) acts(v int) bool {
	return a.Nodes[v].Kind() == ir.Tool && a.tool(v).Command != "" && (a.tool(v).parsed() == nil || script.Acts(a.tool(v).parsed().File))
}

// checkSkipped reports the shortest run that succeeds without some gate, unless
// it takes a way that is blamed already.
func (a *analysis) checkSkipped(gates []int, blamed map[place]bool) bool {
	var best path
	ran, loops := map[int]bool{}, a.betweenNodes().Loops(a.Start)
	for _, gate := range gates {
		if best != nil && !ran[gate] || loops.Dominates(gate, a.Exit) {
			continue
		}
		w := a.endingAs(stepper.Success)
		w.avoid = func(m *move) bool { return m.node == gate || a.excuses(m) || len(blamed) > 0 && blamed[a.placeOf(m)] }
		if found := a.find(w); found != nil && (best == nil || len(found) < len(best)) {
			best, ran = found, map[int]bool{}
			for _, m := range best {
				ran[m.node] = true
			}
		}
	}
	if best == nil {
		return false
	}
	// The cause is the last move from which the last of the gates still lay ahead.
	missed, rank := slices.DeleteFunc(slices.Clone(gates), func(gate int) bool { return ran[gate] }), ranks(a.Edges.Order(a.Start))
	last := slices.MaxFunc(missed, func(g, h int) int { return rank[g] - rank[h] })
	leadsToGate, cause := a.Edges.Reversed().Reach(last), best[0]
	for _, m := range best {
		if leadsToGate[m.node] {
			cause = m
		}
	}
	at := a.placeOf(cause)
	a.show(gateBypassed, gateBypassed.At(at.span, "by %s, the run can succeed although the goal %s %s never ran", at.name, plural(len(missed), "gate", "gates"), a.names(missed)).
		WithHelp("the exit checks only the gates that ran; lead this way through %s, or to a tool that exits 1", a.Nodes[last].ID), a.trace(best))
	return true
}

// checkForgotten looks for a run that succeeds while a gate stands failed. The
// exit would see to that, had no jump or retry un-completed the gate.
func (a *analysis) checkForgotten(gate int) bool {
	w, success := a.standingFailed(gate, a.excuses), a.endingAs(stepper.Success)
	w.sites, w.fault = success.sites, success.fault
	found := a.find(w)
	if found == nil {
		return false
	}
	var cause *move
	for _, cause = range slices.Backward(found[:len(found)-1]) {
		if cause.node == gate || cause.Way != stepper.ByEdge || cause.Restart {
			break
		}
	}
	node, at := &a.Nodes[gate], a.placeOf(cause)
	a.show(gateBypassed, gateBypassed.At(at.span, "by %s, the run can succeed while the goal gate %s stands failed", at.name, node.ID).
		WithHelp("the exit checks only completed gates, and after this %s is not one; lead every way on from here through it", node.ID), a.trace(found))
	return true
}
