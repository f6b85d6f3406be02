package verify

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkChildren finds GEN185: a parent's edge for the failure of a child that never reports one.
func checkChildren(c *checker) {
	hidden := map[*model.Model]*hiddenFailure{}
	for v := range c.Nodes {
		node, child := &c.Nodes[v], c.Child(v)
		if child == nil || node.Work != ir.Subgraph || !c.Reached(v) || c.explained[v] {
			continue
		}
		onFailure := failureRoute(c.Model, node)
		if onFailure == nil || !c.goesOn(childHidesFailure) {
			continue
		}
		if _, known := hidden[child]; !known {
			hidden[child] = hiddenFailureOf(child)
		}
		// An edge that leads where success does too makes no difference.
		sameAsSuccess := c.HasMove(v, func(move *model.Move) bool { return move.Outcome == stepper.Success && move.To.Node == onFailure.To })
		if found := hidden[child]; found != nil && !sameAsSuccess {
			c.explained[v] = true
			reportHiddenFailure(c, onFailure.Edge, child, found)
		}
	}
}

// failureRoute returns the edge that is written for a node's failure, or nil: one
// whose guard only a failure passes, or the plain one beside a guard for success.
func failureRoute(m *model.Model, node *stepper.Node) *stepper.Route {
	onlyFor := func(outcome, other stepper.Outcome) *stepper.Route {
		return stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool {
			test, single := route.When.(ir.Comparison)
			return single && route.Edge != nil && test.Variable == stepper.OutcomeKey && test.Holds(m.Runtime.Word(outcome)) && !test.Holds(m.Runtime.Word(other))
		})
	}
	if route := onlyFor(stepper.Fail, stepper.Success); route != nil {
		return route
	}
	if onlyFor(stepper.Success, stepper.Fail) != nil && node.Plain != nil && node.Plain.Edge != nil {
		return node.Plain
	}
	return nil
}

// checkStopsInChildren finds the GEN186 of a node that stops every run which gets to
// it, in a child at any depth.
func checkStopsInChildren(c *checker) {
	stops := map[*model.Model]*stepper.Node{}
	var stopIn func(m *model.Model) *stepper.Node
	stopIn = func(m *model.Model) *stepper.Node {
		stop, known := stops[m]
		for u := 0; !known && stop == nil && u < len(m.Nodes); u++ {
			if node := &m.Nodes[u]; node.Stops != "" && m.Runs(u) {
				stop = node
			} else if child := m.Child(u); child != nil && m.Runs(u) {
				stop = stopIn(child)
			}
		}
		stops[m] = stop
		return stop
	}
	for v := range c.Nodes {
		child := c.Child(v)
		if child == nil || !c.Runs(v) || stopIn(child) == nil {
			continue
		}
		node, stop := &c.Nodes[v], stopIn(child)
		c.explained[v] = true
		c.flag(neverSucceeds.At(node.Source.Field("ref"), "the child workflow of %s has a node that cannot work: %s", node.ID, stop.Stops).
			WithRelated(stop.Source.Span, "that node").WithHelp("check that file"), "stop "+stop.Stops, node.ID)
	}
}

// hiddenFailure is a failure in a child that its parent does not see as one.
type hiddenFailure struct {
	failure *model.Move
	// swallowed says that the child then succeeds. Otherwise it ends the parent's run.
	swallowed bool
}

// hiddenFailureOf returns nil for a child that has some designed way to report a failure.
func hiddenFailureOf(child *model.Model) *hiddenFailure {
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
			return &hiddenFailure{move, true}
		}
	}
	found, _ = child.Find(child.Ending(func(move *model.Move) bool {
		return move.Outcome == stepper.Fail && child.ParentSees(move.Node, move.Way) == stepper.Crash
	}))
	if found == nil {
		return nil
	}
	return &hiddenFailure{found.Last(), false}
}

func reportHiddenFailure(c *checker, edge *ir.Edge, child *model.Model, found *hiddenFailure) {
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

// checkErasedInChildren finds the GEN180 of a child's prompts and commands, in which
// a runtime may erase placeholders that it fills in at the top of a run.
func checkErasedInChildren(c *checker) {
	seen := map[*model.Model]bool{}
	for v := range c.Nodes {
		child := c.Child(v)
		if child == nil || seen[child] || child.Runtime.Parent != ir.Subgraph || c.Runtime.Erases == nil || !c.goesOn(erasedExpansion) {
			continue
		}
		seen[child] = true
		var lost []string
		var first diag.Span
		for u := range child.Nodes {
			field, text := "prompt", textOf(child.Nodes[u].Node)
			if child.Nodes[u].Kind() == ir.Tool {
				field = "command"
			}
			body := locate.Body{Source: &child.Nodes[u].Source, Field: field}
			for found := range child.Runtime.Erases(text) {
				name := found.String()
				if len(slices.Collect(c.Runtime.Erases(name))) == 0 && len(lost) <= words.MaxListed && !slices.Contains(lost, name) {
					lost, first = append(lost, name), first.Or(body.Placeholder(found.Name, placeholder.All))
				}
			}
		}
		if len(lost) > 0 {
			node := &c.Nodes[v]
			d := erasedExpansion.At(node.Source.Field("ref"), "when %s runs %s as its child, the runtime erases %s there", node.ID, child.Workflow().Name, words.List(lost)).
				WithRelated(first, "this becomes empty").WithHelp("a child's text is filled in as it is loaded; pass the value under params and write ${params.NAME}, or pass it in a file")
			c.flag(d, "", "")
		}
	}
}
