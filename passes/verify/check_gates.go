package verify

import (
	"slices"

	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkGates finds VER003. Ways round a gate tend to have one cause and countless
// variants, so it reports one way to each guarded node and one way to succeed.
// The next shows when that is mended.
func checkGates(c *checker) {
	// A gate that runs as a member is VER005's.
	gates := slices.DeleteFunc(slices.Clone(c.Gates), func(gate int) bool { return c.Nodes[gate].Exit || !c.Reached(gate) })
	c.looked = len(gates) > 0
	if !c.looked {
		return
	}
	for _, gate := range gates {
		guarded := slices.DeleteFunc(guardedBy(c.Model, gate), func(v int) bool { return c.Order().PassesBefore(gate, v) })
		if len(guarded) > 0 && c.goesOn(gateBypassed) {
			checkGuarded(c, gate, guarded, true)
		}
	}
	// A repair gate only ever leads back. It is there for when things go wrong, so a
	// run may do without it.
	forward := c.Graph.ReachBack(ir.ForwardRoutes|ir.ElseRoute, exits(c.Model)...)
	needed := slices.DeleteFunc(slices.Clone(gates), func(gate int) bool { return !forward[gate] })
	avoidable := slices.DeleteFunc(slices.Clone(needed), c.Order().NeededForSuccess)
	c.Budget.Allow(c.UsualWork())
	if c.findings > 0 || checkSkippedByFailure(c, avoidable) {
		return
	}
	for _, gate := range avoidable {
		if c.goesOn(gateBypassed) && checkForgotten(c, gate, true) {
			return
		}
	}
	checkShortcut(c, avoidable)
	if c.findings == 0 && len(c.Gates) > 1 {
		checkInterference(c, needed)
	}
}

func exits(m *model.Model) (nodes []int) {
	for v := range m.Nodes {
		if m.Nodes[v].Exit {
			nodes = append(nodes, v)
		}
	}
	return nodes
}

// standingFailed is raised while a gate's last run did not pass. A direct run is
// one that the exit never sends back for another gate.
func standingFailed(m *model.Model, gate int, direct bool) model.Monitor {
	return model.Monitor{
		Effect: func(move *model.Move) model.Effect {
			switch {
			case move.Node == gate && move.Failed():
				return model.Raise
			case move.Node == gate || excuses(m, move):
				return model.Lower
			}
			return model.Keep
		},
		Avoid: func(move *model.Move) bool { return direct && move.Gate != model.None && move.Gate != gate },
	}
}

// excuses reports whether a move is a human's choice to go on regardless.
func excuses(m *model.Model, move *model.Move) bool {
	human, ok := m.Nodes[move.Node].Config.(*ir.HumanConfig)
	if !ok || move.Edge == nil {
		return false
	}
	leaves := move.Route.To != model.None && m.Nodes[move.Route.To].Exit
	return move.Edge.Override || leaves && (move.Outcome == stepper.Success || human.Mode == "yes_no")
}

// guardedBy returns the nodes to which a gate's success leads, but for those
// that the gate cannot be meant to guard: one that it loops back to, and one
// that it names for its failure too. A runtime runs the exit node first and
// checks the gates afterwards, so an exit that does real work counts as guarded too.
func guardedBy(m *model.Model, gate int) []int {
	node := &m.Nodes[gate]
	var targets []int
	for move := range m.MovesAt(gate) {
		to := move.To.Node
		if move.Outcome != stepper.Success || move.Route == nil || move.Way.Ends() || move.Way == stepper.ByNextBranch {
			continue
		}
		loopsBack := move.Restart || move.Route.Loop() || m.Loops.BackEdge(gate, to)
		if loopsBack || m.Nodes[to].Exit && !acts(m, to) {
			continue
		}
		id := m.Nodes[to].ID
		onFailure := func(route *stepper.Route) bool { return route.To == to && routes.IsFailEdge(route.Arc) }
		if !slices.Contains(targets, to) && node.Retry.RetryTarget != id && node.Retry.FallbackTarget != id && !slices.ContainsFunc(node.Routes, onFailure) {
			targets = append(targets, to)
		}
	}
	// A node that only routes is there to look at the verdict, and is meant to run.
	return slices.DeleteFunc(targets, func(v int) bool { return m.Nodes[v].Kind() == ir.Conditional })
}

// acts reports whether a node is a tool whose command does more than print a message.
func acts(m *model.Model, v int) bool {
	if m.Nodes[v].Work != ir.Tool {
		return false
	}
	tool := m.Tool(v)
	return tool.Command != "" && (tool.Script == nil || script.Acts(tool.Script.File))
}

// checkGuarded looks for a run in which a node behind a gate starts while the gate stands failed.
func checkGuarded(c *checker, gate int, guarded []int, direct bool) bool {
	node := &c.Nodes[gate]
	monitor := standingFailed(c.Model, gate, direct)
	monitor.Sites = guarded
	found := c.search(monitor, gateBypassed, node.Source.Field("goal_gate"), "a run gets past "+node.ID+" after it has failed")
	if found == nil {
		return false
	}
	cause, target := found[len(found)-2], &c.Nodes[found.Last().Node]
	at := c.PlaceOf(cause)
	d := gateBypassed.At(at.Span, "%s can run while the goal gate %s stands failed", target.ID, node.ID).
		WithRelated(node.Source.Field("goal_gate"), "the gate").WithHelp("replace %s by a way back to %s, so that the gate runs again", at.Name, node.ID)
	switch {
	case cause.Node == gate:
		d = d.WithHelp("a failure takes %s too; guard that edge, and give the failure a route of its own", at.Name)
	case c.Nodes[cause.Node].Work == ir.Human && cause.Edge != nil:
		d = d.WithHelp("if the human may overrule %s, mark %s with override: true; otherwise lead it back to %s", node.ID, at.Name, node.ID)
	case target.Exit:
		d.Help = "the exit runs before it checks the gates; " + d.Help
	}
	// Where a gate's own edge takes its failure on, the exit still finds it unmet. Little is
	// lost, unless the work goes out into the world first.
	if !direct || cause.Node == gate && !ships(c.Model, found.Last().Node) {
		d = asHint(d)
	}
	shared := ""
	if cause.Node == gate {
		shared = "plain edge"
	}
	c.show(d, c.shownBy(found).endingIn("runs, although "+node.ID+" has not passed").because(shared, node.ID))
	return true
}

func isSmooth(move *model.Move) bool { return !move.Failed() && move.Gate == model.None }

// succeedingWithout watches for a run that succeeds although a gate never ran.
func succeedingWithout(m *model.Model, gate int) model.Monitor {
	monitor := m.Succeeding()
	monitor.Avoid = func(move *model.Move) bool { return move.Node == gate || excuses(m, move) }
	return monitor
}

// checkSkippedByFailure looks for a failure that makes a run succeed without a gate
// which it would otherwise have had to pass.
func checkSkippedByFailure(c *checker, avoidable []int) bool {
	if len(avoidable) == 0 {
		return false
	}
	smooth := c.OrderOf(isSmooth)
	if !smooth.Succeeds() {
		return false
	}
	// The last gate is the one that most runs can miss.
	rank := ranks(c.Edges.Order(c.Start))
	unavoidable := slices.DeleteFunc(slices.Clone(avoidable), func(gate int) bool { return !smooth.NeededForSuccess(gate) })
	slices.SortFunc(unavoidable, func(g, h int) int { return rank[h] - rank[g] })
	for _, gate := range unavoidable {
		node := &c.Nodes[gate]
		if !c.goesOn(gateBypassed) {
			break
		}
		found := c.search(succeedingWithout(c.Model, gate), gateBypassed, node.Source.Field("goal_gate"), "a run succeeds without "+node.ID)
		if found == nil {
			continue
		}
		cause := found[0]
		for _, move := range found {
			if !isSmooth(move) {
				cause = move
			}
		}
		at := c.PlaceOf(cause)
		d := gateBypassed.At(at.Span, "when %s fails, %s lets the run end as a success, although the goal gate %s never ran", c.Nodes[cause.Node].ID, at.Name, node.ID).
			WithHelp("the exit checks only the gates that ran; end this way in a tool that exits 1, or lead it through %s", node.ID)
		if cause.Way == stepper.ByExhaustion { // to give up after all retries is what the node's fallback asks for
			d = asHint(d)
		}
		c.show(d, c.shownBy(found))
		return true
	}
	return false
}

// checkForgotten looks for a run that succeeds while a gate stands failed. The
// exit would see to that, had no jump or retry made it forget the gate.
func checkForgotten(c *checker, gate int, direct bool) bool {
	node := &c.Nodes[gate]
	monitor, success := standingFailed(c.Model, gate, direct), c.Succeeding()
	monitor.Sites = success.Sites
	// Where a dead end is a success, the gate may pass with the run's last move.
	monitor.Fault = func(move *model.Move) bool { return success.Fault(move) && (move.Node != gate || move.Failed()) }
	// Giving up by the gate's own fallback is what its author asked for, so any other way comes first.
	givesUp := func(move *model.Move) bool { return move.Node == gate && move.Way == stepper.ByExhaustion }
	unasked := monitor
	unasked.Avoid = func(move *model.Move) bool { return givesUp(move) || monitor.Avoid(move) }
	question := "a run succeeds after " + node.ID + " has failed"
	found := c.search(unasked, gateBypassed, node.Source.Field("goal_gate"), question)
	if found == nil && c.HasMove(gate, givesUp) && c.goesOn(gateBypassed) {
		found = c.search(monitor, gateBypassed, node.Source.Field("goal_gate"), question)
	}
	if found == nil {
		return false
	}
	cause := lastTurn(c.Model, found, gate)
	for _, move := range found {
		if move.Way == stepper.ByFallback && c.Nodes[move.To.Node].Exit {
			cause = move
		}
	}
	at := c.PlaceOf(cause)
	d := gateBypassed.At(at.Span, "by %s, the run can succeed while the goal gate %s stands failed", at.Name, node.ID).
		WithHelp("a way back makes the exit forget that %s failed; lead every way on from here through it, or to a tool that exits 1", node.ID)
	if !direct || slices.ContainsFunc(found, givesUp) {
		d = asHint(d)
	}
	c.show(d, c.shownBy(found))
	return true
}

// lastTurn returns the last move of a run from which a gate still lay ahead.
func lastTurn(m *model.Model, run model.Path, gate int) *model.Move {
	leadsToGate, turn := m.Edges.Reversed().Reach(gate), run[0]
	for _, move := range run[:max(len(run)-1, 1)] {
		if leadsToGate[move.Node] {
			turn = move
		}
	}
	return turn
}

// checkShortcut hints at a run in which nothing fails, and that succeeds without a gate.
// It takes a guard or an answer that the author wrote, so it is probably meant.
func checkShortcut(c *checker, avoidable []int) {
	const tries = 8
	for _, gate := range avoidable[:min(len(avoidable), tries)] {
		found, _ := c.Find(succeedingWithout(c.Model, gate))
		if found == nil {
			continue
		}
		ran := map[int]bool{}
		for _, move := range found {
			ran[move.Node] = true
		}
		missed := slices.DeleteFunc(slices.Clone(avoidable), func(gate int) bool { return ran[gate] })
		at := c.PlaceOf(lastTurn(c.Model, found, gate))
		d := gateBypassed.At(at.Span, "by %s, the run can succeed although the goal %s %s never ran", at.Name, words.Plural(len(missed), "gate", "gates"), names(c.Model, missed)).
			WithHelp("the exit checks only the gates that ran; if this way must pass %s too, lead it there", c.Nodes[gate].ID)
		c.show(asHint(d), c.shownBy(found))
		return
	}
}

// checkInterference follows the runs in which the exit sends a run back for one gate
// while another stands failed. Their number grows fast with the gates.
func checkInterference(c *checker, gates []int) {
	if len(c.NodesWith(func(move *model.Move) bool { return move.Gate != model.None && move.Target != model.None })) == 0 {
		return
	}
	const handWritten = 200   // nodes
	work := c.UsualWork() / 4 // enough for a fault that is near
	if len(c.Nodes) <= handWritten {
		work = 8 * c.UsualWork()
	}
	c.Budget.Allow(work)
	unknown := len(c.report.Unknown)
	for _, gate := range gates {
		if checkForgotten(c, gate, false) || checkGuarded(c, gate, guardedBy(c.Model, gate), false) || len(c.report.Unknown) > unknown {
			break
		}
	}
	if len(c.report.Unknown) > unknown && c.findings == 0 {
		c.report.Unknown = c.report.Unknown[:unknown]
		c.unknown(gateBypassed.At(c.Workflow().Source.Span, "not all runs were tried in which the exit sends the run back for one goal gate while another stands failed"))
	}
}
