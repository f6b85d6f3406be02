package vet

import (
	"regexp"
	"slices"
	"sync"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/internal/intent"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// Taken says where a node may go after one outcome, unless a label or a suggestion steers it.
type Taken struct {
	Sure, Possible []*pipeline.Edge // by their guards; the sure ones are possible too
}

// After returns the guarded edges that a node may take after an outcome.
func (c *Checker) After(node *pipeline.Node, outcome stepper.Outcome) (taken Taken) {
	for _, edge := range node.Out {
		switch pipeline.TruthOf(edge.When, c.Runtime.Word(outcome)) {
		case pipeline.Always:
			taken.Sure, taken.Possible = append(taken.Sure, edge), append(taken.Possible, edge)
		case pipeline.Maybe:
			taken.Possible = append(taken.Possible, edge)
		}
	}
	return taken
}

// CanFail reports whether a node's own work can end in a failure that its edges see.
func CanFail(node *pipeline.Node) bool {
	return (node.Role == pipeline.Agent || node.Role == pipeline.Tool || node.Role == pipeline.Child) &&
		node.OnFailure != pipeline.BecomesSuccess && !slices.Contains(node.PartialAfter, stepper.Fail)
}

// InBranches marks the nodes that run as branches of a fan-out, whose failures its join sees.
func (c *Checker) InBranches() []bool {
	return c.InBranchesOf(func(fork *pipeline.Node) bool { return fork.Role == pipeline.FanOut || fork.Join != stepper.None })
}

// InBranchesOf is InBranches for some of the nodes that fan out.
func (c *Checker) InBranchesOf(counts func(fork *pipeline.Node) bool) []bool {
	inside := make([]bool, len(c.Nodes))
	c.Each(func(fork *pipeline.Node) {
		if !counts(fork) {
			return
		}
		for pending := slices.Clone(c.Written()[fork.Vertex]); len(pending) > 0; pending = pending[1:] {
			if v := pending[0]; !inside[v] && v != fork.Join {
				inside[v] = true
				if !c.BranchesAreOneNode {
					pending = append(pending, c.Written()[v]...)
				}
			}
		}
	})
	return inside
}

// LostFailures reports the failures that take a plain edge, after which nothing
// checks the work and the run succeeds. It leaves out the edges that the runtime refuses.
func (c *Checker) LostFailures(help string, refused func(*pipeline.Edge) bool) {
	onward, exits := make(digraph.Graph, len(c.Nodes)), []int(nil)
	c.Each(func(node *pipeline.Node) {
		if node.Exit {
			exits = append(exits, node.Vertex)
		}
		for _, edge := range c.unchecked(node) {
			if !refused(edge) {
				onward[node.Vertex] = append(onward[node.Vertex], edge.To)
			}
		}
	})
	succeeds, inBranch := onward.Reversed().Reach(exits...), c.InBranches()
	handlers := c.onlyAfterFailure()
	var tools, agents diag.List
	c.Each(func(node *pipeline.Node) {
		v, plain := node.Vertex, node.PlainEdges()
		if len(plain) != 1 || refused(plain[0]) || node.Gate || node.Exit || node.IsStart || inBranch[v] || handlers[v] && !stopsOnPurpose(node) ||
			!CanFail(node) || node.OnFailure != pipeline.TakesPlainEdge || node.Attributes.Value("on_failure") != "" {
			return
		}
		// Behind guards, a plain edge may lead to where the failure is dealt with, unless it is to the exit.
		straightOut := c.Nodes[plain[0].To].Exit && !node.Steers && len(c.After(node, stepper.Fail).Sure) == 0 && !slices.Contains(node.Keys, c.OutputKey)
		if !straightOut && (len(node.Out) > 1 || node.Steers || !succeeds[plain[0].To]) {
			return
		}
		d := LostFailure.At(plain[0].Edge.Source.Span, "if %q fails, %s still follows %s, and the run ends as a success", node.ID, c.Name, Arrow(plain[0])).WithHelp("%s", help)
		if node.Role == pipeline.Tool {
			tools.Add(d)
		} else {
			agents.Add(d)
		}
	})
	c.AddOnce(append(tools, agents...))
}

// unchecked returns the edges by which a run goes on from a node, if nothing there
// looks at the work so far.
func (c *Checker) unchecked(node *pipeline.Node) []*pipeline.Edge {
	name, success := node.ID+" "+commandOf(node), c.After(node, stepper.Success)
	switch {
	case node.Role == pipeline.Human || node.Role == pipeline.FanOut || node.Steers || node.Exit:
		return nil
	case node.Role == pipeline.Tool && intent.Ships(name) && !intent.Tests(name): // its guards and its gate are about itself
	case node.Gate || len(node.Jumps) > 0 || len(node.PlainEdges()) != 1:
		return nil
	case len(node.Out) > 1 && node.Work != "":
		return nil
	case slices.Contains(node.Keys, c.OutputKey), slices.Contains(node.Keys, stepper.OutcomeKey) && (node.Repeats || len(success.Possible) > 0):
		return nil
	}
	if len(success.Sure) > 0 {
		return success.Sure
	}
	return append(success.Possible, node.PlainEdges()...)
}

func commandOf(node *pipeline.Node) string { return node.Attributes.Value("script", "tool_command") }

// onlyAfterFailure marks the nodes that no run of successes reaches.
func (c *Checker) onlyAfterFailure() []bool {
	successes := make(digraph.Graph, len(c.Nodes))
	c.Each(func(node *pipeline.Node) {
		taken := c.After(node, stepper.Success)
		if len(taken.Sure) == 0 {
			taken.Possible = append(taken.Possible, node.PlainEdges()...)
		}
		for _, edge := range taken.Possible {
			successes[node.Vertex] = append(successes[node.Vertex], edge.To)
		}
	})
	marked := successes.Reach(c.Starts...)
	for v := range marked {
		marked[v] = !marked[v]
	}
	return marked
}

var failsOnPurpose = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\bexit [1-9]\d*|(^|[;&\n])\s*false)[\s;]*$`)
})

func stopsOnPurpose(node *pipeline.Node) bool {
	return node.Role == pipeline.Tool && failsOnPurpose().MatchString(commandOf(node))
}

// DeadEnds reports the nodes at which a run stops short of an exit, and succeeds.
func (c *Checker) DeadEnds() {
	inBranch := c.InBranches()
	c.Each(func(node *pipeline.Node) {
		if len(node.Out) > 0 || node.Exit || node.Implicit || inBranch[node.Vertex] || node.Role == pipeline.Human || node.Role == pipeline.FanOut || stopsOnPurpose(node) {
			return
		}
		d := QuietEnd.At(node.Source.Span, "%q has no edge out, so if it succeeds the run ends there as a success, and no goal gate is checked", node.ID)
		if c.Unsure {
			d.Message = "no edge leads out of " + `"` + node.ID + `", and it is not an exit`
		}
		c.Add(d.WithHelp("add an edge; to fail the run, make it a tool that ends with exit 1"))
	})
}

// ShadowedEdges reports the plain edges that are never taken, since the runtime
// takes one edge and another always wins.
func (c *Checker) ShadowedEdges() {
	c.Each(func(node *pipeline.Node) {
		plain := node.PlainEdges()
		if len(plain) == 0 || node.Steers || node.Role == pipeline.Human || node.Role == pipeline.FanOut {
			return
		}
		best := c.Best(plain)
		for _, edge := range plain {
			if edge.To != best.To {
				c.Add(DeadEdge.At(edge.Edge.Source.Span, "%s is never taken: %s takes one plain edge, the heaviest or else the first by name, which is %s", Arrow(edge), c.Name, Arrow(best)).
					WithRelated(best.Edge.Source.Span, "this one wins").WithHelp("give it a condition; to run both, use shape=component"))
			}
		}
		if node.OnFailure == pipeline.SkipsPlainEdge && !node.Reports && CanFail(node) && len(c.After(node, stepper.Success).Sure) > 0 && len(c.After(node, stepper.Fail).Sure) == 0 && !c.Nodes[best.To].Exit {
			c.Add(DeadEdge.At(best.Edge.Source.Span, "%s is never taken: a success takes the guarded edge, and under on_failure=\"exit\" a failure takes no plain edge", Arrow(best)).
				WithHelp(`add an edge with condition="outcome=%s", or give %q on_failure="route"`, c.Runtime.Word(stepper.Fail), node.ID))
		}
	})
}

// BlockedRestarts reports the restarts that only a failure leads to, whatever its class.
func (c *Checker) BlockedRestarts() {
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if !CanFail(node) && !node.Repeats || slices.Contains(node.Keys, pipeline.ClassKey) {
			return
		}
		for _, edge := range c.After(node, stepper.Fail).Sure {
			if edge.Restarts && pipeline.TruthOf(edge.When, c.Runtime.Word(stepper.Success)) == pipeline.Never {
				found.Add(BlockedRestart.At(edge.Edge.Attributes.Span("loop_restart"), "after an ordinary failure %s will not restart along %s, and fails the run", c.Name, Arrow(edge)).
					WithHelp("only a passing fault, such as a timeout, may restart: remove loop_restart, or add context.failure_class=transient_infra to the condition"))
			}
		}
	})
	c.AddOnce(found)
}

// Targets reports the retry targets that cannot do their work.
func (c *Checker) Targets() {
	var idle diag.List
	c.Each(func(node *pipeline.Node) {
		field := "retry_target"
		if node.Attributes.Value(field) == "" {
			field = "fallback_retry_target"
		}
		switch own := node.Attributes.Value(field) != ""; {
		case node.Gate && node.Target == nil:
			c.Add(Hint(GateWithoutTarget, At(node, "goal_gate"), "the goal gate %q has no retry_target, so a run that reaches the exit while it is unmet fails", node.ID).
				WithHelp("name the node from which to try again, if one should"))
		case node.Gate && node.Target.To != stepper.None && c.Nodes[node.Target.To].Exit:
			c.Add(GateWithoutTarget.At(node.Target.Span, "the goal gate %q would go back to the exit %q, where it is still unmet", node.ID, node.Target.Target).
				WithHelp("name the node from which to try again"))
		case own && !node.Gate && node.Plain != nil && node.OnFailure == pipeline.TakesPlainEdge && node.Role != pipeline.FanIn && c.FailureLimit > 0:
			idle.Add(IdleRetries.At(At(node, field), "the %s of %q is never used: it is no goal gate, and a failure takes its plain edge", field, node.ID).
				WithHelp(`retries stay in place; to go back on a failure, add an edge with condition="outcome=%s"`, c.Runtime.Word(stepper.Fail)))
		}
	})
	c.AddOnce(idle)
}
