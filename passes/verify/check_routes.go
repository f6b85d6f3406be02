package verify

import (
	"fmt"
	"maps"
	"slices"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// checkRoutes finds VER001.
func checkRoutes(c *checker) {
	c.looked = true
	stuck := func(move *model.Move) bool {
		return move.Way == stepper.NoRoute || move.Way == stepper.NoTarget || move.Way == stepper.Failed && c.Nodes[move.Node].SkippedFallback != nil
	}
	for _, v := range c.NodesWith(stuck) {
		if c.explained[v] && !c.HasMove(v, func(move *model.Move) bool { return move.Way == stepper.NoTarget }) {
			c.doubted = true
			continue
		}
		if !c.goesOn(noRoute) {
			return
		}
		// A case that is known to occur makes a better finding than "any other value".
		certain := func(move *model.Move) bool { return stuck(move) && !guessesOutput(c.Model, move) }
		for _, fault := range []func(*model.Move) bool{certain, stuck} {
			found := c.search(model.Reaching(fault, v), noRoute, c.Nodes[v].Source.Span, "a run finds no route at "+c.Nodes[v].ID)
			if found != nil {
				d, cause := describeStuck(c.Model, found.Last())
				c.show(d, c.shownBy(found).because(cause, c.Nodes[v].ID))
				break
			}
		}
	}
}

// guessesOutput reports whether a move rests on output that a tool's author has not
// been seen to produce, while its guards list the outputs that are expected.
func guessesOutput(m *model.Model, move *model.Move) bool {
	node := &m.Nodes[move.Node]
	if node.Work != ir.Tool || move.Way != stepper.NoRoute || len(node.Routes) < 2 {
		return false
	}
	for _, reading := range move.Values() {
		if _, open := reading.Sample(); open {
			return true
		}
	}
	return false
}

func describeStuck(m *model.Model, move *model.Move) (d diag.Diagnostic, cause string) {
	node := &m.Nodes[move.Node]
	switch {
	case move.Way == stepper.NoTarget:
		return describeMissingTarget(m, move), "target " + move.Jump.Target
	case move.Way == stepper.Failed:
		fallback := node.SkippedFallback
		return noRoute.At(node.Source.Span, "no route applies when %s fails, so the run stops with an error in spite of %s", node.ID, fallback.Field).
			WithHelp("%s tries no fallback for a node with a guarded edge; add %s -> %s when ctx.outcome = fail", m.Runtime, node.ID, fallback.Target), "skipped fallback"
	case node.DeadEnd():
		return noRoute.At(node.Source.Span, "%s has no edge out and is not the exit, so a run that gets there stops with an error", node.ID).
			WithHelp("add %s -> %s", node.ID, m.Workflow().Exit), ""
	}
	var values []string
	readings := move.Values()
	for _, key := range slices.Sorted(maps.Keys(readings)) {
		values = append(values, describeReading(readings[key]))
	}
	how := trace.Verb(move.Outcome)
	if len(values) > 0 {
		how += " with " + words.List(values)
	}
	d = noRoute.At(node.Source.Span, "no route applies when %s %s, so the run stops with an error", node.ID, how)
	switch {
	case testsOwnSuccess(node):
		return d.WithHelp(conditionalAdvice), ""
	case m.Workflow().Else != "":
		return d.WithHelp("%s ignores else; give %s an edge without a guard", m.Runtime, node.ID), "else"
	case guessesOutput(m, move):
		return asHint(d).WithHelp("give %s an edge without a guard, or list all that it prints under outputs", node.ID), "unknown output"
	}
	return d.WithHelp("add an edge for this case, or give %s an edge without a guard", node.ID), ""
}

const conditionalAdvice = "on this runtime a conditional node always succeeds, so its guards never see the outcome of the node before it; put them on that node's own edges"

// testsOwnSuccess reports whether a node only routes, always succeeds, and yet tests the outcome.
func testsOwnSuccess(node *stepper.Node) bool {
	return node.Kind() == ir.Conditional && len(node.Outcomes) == 1 && slices.Contains(node.Keys, stepper.OutcomeKey)
}

func describeReading(reading model.Reading) string {
	switch sample, open := reading.Sample(); {
	case open:
		return "any other " + reading.Key
	case sample == "":
		return reading.Key + " empty"
	default:
		return fmt.Sprintf("%s = %q", reading.Key, sample)
	}
}

func describeMissingTarget(m *model.Model, move *model.Move) diag.Diagnostic {
	jump := move.Jump
	d := noRoute.At(m.PlaceOf(move).Span, "%s names %s, which is no node, so the run stops with an error after %s", jump.Field, jump.Target, m.Nodes[move.Node].ID)
	if near := suggest.Nearest(jump.Target, nodeIDs(m)); near != "" {
		return d.WithHelp("did you mean %s?", near)
	}
	return d.WithHelp("name a declared node")
}

// checkSuccess finds GEN186.
func checkSuccess(c *checker) {
	succeeding := c.Succeeding()
	succeeding.Strict = true
	smoothly := succeeding
	smoothly.Avoid = func(move *model.Move) bool { return !isSmooth(move) }
	if found, _ := c.Find(smoothly); found != nil {
		return
	}
	found, decided := c.Find(succeeding)
	c.report.NeverSucceeds = found == nil && decided
	if !c.report.NeverSucceeds || len(c.explained) > 0 {
		return
	}
	for v := range c.Nodes {
		if c.Nodes[v].Stops != "" && c.Reached(v) { // the runtime's own check has said why
			return
		}
	}
	if slices.ContainsFunc(c.report.Findings, func(d diag.Diagnostic) bool { return d.Code == noRoute.Code || d.Code == deadEdge.Code }) {
		return
	}
	// The run to show is the one in which all goes as well as it can.
	ending := c.Ending(func(*model.Move) bool { return true })
	ending.Avoid = func(move *model.Move) bool {
		return move.Outcome != stepper.Success && c.HasMove(move.Node, func(other *model.Move) bool { return other.Outcome == stepper.Success })
	}
	found, _ = c.Find(ending)
	if found == nil {
		return
	}
	last := &c.Nodes[found.Last().Node]
	d := neverSucceeds.At(last.Source.Span, "no run can succeed; at best it ends at %s", last.ID).
		WithHelp("see why %s ends the run, or give the run a way round it", last.ID)
	switch {
	case last.Work == ir.Subgraph:
		d = d.WithHelp("the child workflow of %s cannot succeed; verify that file", last.ID)
	case stopsRun(c.Model, found.Last().Node): // it is written to
		d = asHint(d)
	case found.Last().Failed(): // the runtime's own check has said why
		return
	}
	c.show(d, c.shownBy(found))
}
