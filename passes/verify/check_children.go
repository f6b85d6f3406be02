package verify

import (
	"dipgen/ir"
	"dipgen/passes/routes"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkChildren finds GEN185: a parent's edge for the failure of a child that never reports one.
func checkChildren(c *checker) {
	silences := map[*model.Model]*silence{}
	for v := range c.Nodes {
		node, child := &c.Nodes[v], c.Child(v)
		if child == nil || node.Work != ir.Subgraph || !c.Reached(v) {
			continue
		}
		onFailure := stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool { return routes.IsFailEdge(route.Arc) })
		if onFailure == nil || !c.goesOn(childHidesFailure) {
			continue
		}
		if _, known := silences[child]; !known {
			silences[child] = silenceOf(child)
		}
		// An edge that leads where success does too makes no difference.
		sameAsSuccess := c.HasMove(v, func(move *model.Move) bool { return move.Outcome == stepper.Success && move.To.Node == onFailure.To })
		if found := silences[child]; found != nil && !sameAsSuccess {
			c.explained[v] = true
			reportSilence(c, onFailure.Edge, child, found)
		}
	}
}

// silence is a failure in a child that its parent does not see as one.
type silence struct {
	failure *model.Move
	// swallowed says that the child then succeeds. Otherwise it ends the parent's run.
	swallowed bool
}

// silenceOf returns nil for a child that has some designed way to report a failure.
func silenceOf(child *model.Model) *silence {
	child.Budget.Allow(child.UsualWork())
	reports := child.Ending(func(move *model.Move) bool {
		accident := move.Outcome == stepper.Retry || child.Nodes[move.Node].Exit && child.Nodes[move.Node].Work == ir.Agent && move.Way == stepper.Failed && !child.Nodes[move.Node].ReadsVerdict
		return !accident && child.ParentSees(move.Node, move.Way) == stepper.Fail
	})
	if found, decided := child.Find(reports); found != nil || !decided {
		return nil
	}
	routed := func(move *model.Move) bool {
		return move.Outcome == stepper.Fail && !move.Restart && move.Target != model.None
	}
	swallowing := child.Succeeding()
	swallowing.Raised = false
	swallowing.Effect = func(move *model.Move) model.Effect {
		switch {
		case routed(move):
			return model.Raise
		case move.Restart || move.Gate != model.None: // it tries again, and may succeed for real
			return model.Lower
		}
		return model.Keep
	}
	found, _ := child.Find(swallowing)
	for _, move := range found {
		if routed(move) {
			return &silence{move, true}
		}
	}
	found, _ = child.Find(child.Ending(func(move *model.Move) bool {
		return move.Outcome == stepper.Fail && child.ParentSees(move.Node, move.Way) == stepper.Crash
	}))
	if found == nil {
		return nil
	}
	return &silence{found.Last(), false}
}

func reportSilence(c *checker, edge *ir.Edge, child *model.Model, found *silence) {
	failing, at := child.Nodes[found.failure.Node].ID, child.PlaceOf(found.failure)
	const help = "a parent sees a failure when the child's exit node fails, or a goal gate is unmet there; make one of those tell of it"
	d := childHidesFailure.At(edge.Source.Span, "%s is not taken when %s fails in the child %s: that ends the whole run", edgeName(edge), failing, child.Workflow().Name).
		WithRelated(at.Span, "a failure here has no route")
	if found.swallowed {
		d = childHidesFailure.At(edge.Source.Span, "%s is not taken when %s fails in the child %s: by %s, the child ends as a success", edgeName(edge), failing, child.Workflow().Name, at.Name).
			WithRelated(at.Span, "this failure ends in success")
	}
	c.flag(d.WithHelp(help), "child "+child.Source.Path, edgeName(edge))
}
