package verify

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/passes/stepper"
)

// gatesUnmetAtExit returns the gates that some run leaves failed at the exit.
func (a *analysis) gatesUnmetAtExit() []int {
	return slices.DeleteFunc(slices.Clone(a.Gates), func(gate int) bool {
		w := a.standingFailed(gate, func(*move) bool { return false })
		w.sites, w.fault = []int{a.Exit}, func(m *move) bool { return m.Gate == gate }
		return gate != a.Exit && (len(a.statesAt[gate]) == 0 || a.find(w) == nil)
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

// checkGates finds VER003. A gate that only runs as a branch is VER005's.
func (a *analysis) checkGates() {
	gates := slices.DeleteFunc(slices.Clone(a.Gates), func(gate int) bool {
		return gate == a.Exit || len(a.parallels[gate]) > 0
	})
	a.checkSkippedGates(gates)
	for _, gate := range gates {
		if a.wants(gateBypassed) {
			a.checkFailedGate(gate)
		}
	}
}

// bypass is a way round some gates.
type bypass struct {
	span  diag.Span
	name  string
	path  path
	gates []int
}

func (a *analysis) checkSkippedGates(gates []int) {
	var bypasses []*bypass
	skipped := map[int]bool{}
	before := a.Edges.Reversed()
	for _, gate := range gates {
		if skipped[gate] || len(bypasses) == maxFindings {
			continue
		}
		w := a.endingAs(stepper.Success)
		w.effect = func(m *move) effect {
			if m.node == gate || a.excuses(m) {
				return lower
			}
			return keep
		}
		found := a.find(w)
		if found == nil {
			continue
		}
		// The cause is the last move from which the gate still lay ahead.
		leadsToGate, turn := before.Reach(gate), found[0]
		for _, m := range found {
			if leadsToGate[m.node] {
				turn = m
			}
		}
		span, name := a.placeOf(turn)
		i := slices.IndexFunc(bypasses, func(b *bypass) bool { return b.span == span && b.name == name })
		if i < 0 {
			i, bypasses = len(bypasses), append(bypasses, &bypass{span: span, name: name, path: found})
		}
		ahead := a.Edges.Reach(turn.node)
		for _, m := range found {
			ahead[m.node] = false
		}
		for _, other := range gates {
			if !skipped[other] && (other == gate || ahead[other]) {
				skipped[other], bypasses[i].gates = true, append(bypasses[i].gates, other)
			}
		}
	}
	for _, b := range bypasses {
		n := len(b.gates)
		a.show(gateBypassed, gateBypassed.At(b.span, "by %s, the run succeeds although %s %s never ran", b.name, plural(n, "goal gate", "goal gates"), a.names(b.gates)).
			WithHelp("the exit checks only the gates that ran; lead this way through %s, or to a tool that exits 1", plural(n, a.names(b.gates), "them")), a.trace(b.path))
	}
}

func (a *analysis) checkFailedGate(gate int) {
	node, guarded := &a.Nodes[gate], a.guardedBy(gate)
	w := a.standingFailed(gate, a.excuses)
	w.sites, w.fault = append(guarded, a.Exit), func(m *move) bool { return m.node != a.Exit || m.Way == stepper.Succeeded }
	found := a.find(w)
	if found == nil {
		return
	}
	// The cause is the move into the guarded node or, where the exit is the
	// one to be fooled, the last that made the runtime forget the gate.
	last, cause := found.last(), found[len(found)-2]
	trace := a.trace(found)
	message := fmt.Sprintf("%s can run while the goal gate %s stands failed", a.Nodes[last.node].ID, node.ID)
	if last.node != a.Exit {
		trace.endingIn("runs, although " + node.ID + " has not passed")
	} else {
		message = fmt.Sprintf("the run can succeed while the goal gate %s stands failed", node.ID)
		for _, m := range slices.Backward(found[:len(found)-1]) {
			if cause = m; m.node == gate || m.Way != stepper.ByEdge || m.Restart {
				break
			}
		}
	}
	span, name := a.placeOf(cause)
	d := gateBypassed.At(span, "%s", message).WithRelated(node.Source.Field("goal_gate"), "the gate")
	switch {
	case a.Nodes[cause.node].Kind() == ir.Human && cause.Edge != nil:
		d = d.WithHelp("if the human may overrule %s, mark %s with override: true; otherwise lead it back to %s", node.ID, name, node.ID)
	case last.node == a.Exit:
		d = d.WithHelp("after %s the runtime has forgotten that %s ran, so the exit does not check it; lead every way on from there through %s", name, node.ID, node.ID)
	default:
		d = d.WithHelp("replace %s by a way back to %s, so that the gate runs again", name, node.ID)
	}
	a.show(gateBypassed, d, trace)
}

// guardedBy returns the nodes to which a gate's success leads, but for those
// that the gate cannot be meant to guard: one that runs before it anyway, and
// one that it names for its failure too. The exit guards itself.
func (a *analysis) guardedBy(gate int) []int {
	node := &a.Nodes[gate]
	var targets []int
	for m := range a.movesAt(gate) {
		to := m.To.Node
		if m.outcome != stepper.Success || m.Way.Ends() || m.Restart || to == a.Exit || a.Loops.Dominates(to, gate) {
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
