package kilroy

import (
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

func findTraps(c *vet.Checker) {
	c.Types(func(node *pipeline.Node) bool { _, known := roleOf(node); return known })
	c.Unread("max_visits", "its one cap is the graph's max_node_visits")
	if c.Attributes.Value("default_max_retry") == "" {
		c.Unread("default_max_retries", "write default_max_retry; without it a failed tool runs four times")
	}
	c.Unread("on_failure", "route a failure by an edge")
	c.Unread("retry_policy", "write max_retries")
	c.OutcomeWords()
	c.ForeignKeys()
	c.UntrimmedOutput()
	c.BlockedRestarts()
	c.Targets()
	c.DeadEnds()
	c.LostFailures("give it goal_gate=true, or an edge with condition=\"outcome=fail\"", func(edge *pipeline.Edge) bool { return needsCondition(c, edge) })
	findGatesInBranches(c)
	findWrongUnits(c)
	findFalseEdges(c)
	if len(c.Nodes) > 0 && c.Nodes[0].Cap == 1 {
		c.Add(vet.NeverRuns.At(c.Attributes.Span("max_node_visits"), "max_node_visits=1 fails the run before its first node").WithHelp("a cap of N lets a node run N-1 times"))
	}
	c.Each(func(node *pipeline.Node) {
		switch {
		case node.Role == pipeline.FanOut && node.Join == stepper.None:
			c.Add(vet.ShortBranch.At(node.Source.Span, "the branches of %q never meet, so kilroy runs none of them", node.ID).WithHelp("lead them all to one tripleoctagon"))
		case node.Role == pipeline.Diamond && node.Attributes.Value("prompt", "llm_prompt") != "":
			c.Add(vet.Ignored.At(vet.At(node, "prompt"), "kilroy never runs the prompt of the diamond %q", node.ID).WithHelp("make it a box"))
		case node.Role == pipeline.Diamond && asksForRetries(node):
			c.Add(vet.IdleRetries.At(vet.At(node, "max_retries"), "kilroy never retries the diamond %q", node.ID).WithHelp("move max_retries to the node that does the work"))
		}
		if node.Role != pipeline.FanOut && node.Role != pipeline.Human && node.Shape() != regionSplit {
			findSeveralEdges(c, node)
		}
	})
}

// asksForRetries reports whether a node has retries of its own, and not from a default above it.
func asksForRetries(node *pipeline.Node) bool {
	return node.Attributes.Value("max_retries") != "0" && node.Attributes.Span("max_retries").Start > node.Source.Span.Start
}

func findGatesInBranches(c *vet.Checker) {
	var found diag.List
	inBranch := c.InBranchesOf(func(fork *pipeline.Node) bool { return fork.Role == pipeline.FanOut && fork.Join != stepper.None })
	c.Each(func(node *pipeline.Node) {
		if node.Gate && inBranch[node.Vertex] {
			found.Add(vet.Ignored.At(vet.At(node, "goal_gate"), "kilroy does not check the goal gate %q when it runs in a branch", node.ID).
				WithHelp("put a gate after the join"))
		}
	})
	c.AddOnce(found)
}

func findWrongUnits(c *vet.Checker) {
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if meant, read := node.Duration("timeout"), timeoutOf(node); node.Work != "" && meant > 0 && read > 0 && meant != read {
			seconds := max(int(meant.Seconds()), 1)
			found.Add(vet.WrongUnit.At(vet.At(node, "timeout"), "kilroy reads timeout=%s as %d seconds", node.Attributes.Value("timeout"), int(read.Seconds())).
				WithHelp("it drops any unit but d; write %ds", seconds))
		}
	})
	c.AddOnce(found)
}

func findFalseEdges(c *vet.Checker) {
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if len(node.Out) == 0 || node.Plain != nil || !vet.CanFail(node) || node.Gate || len(c.After(node, stepper.Fail).Possible) > 0 {
			return
		}
		edge, ending := c.Best(node.Out), ""
		if c.Nodes[edge.To].Exit {
			ending = ", so the run ends as a success"
		}
		found.Add(vet.FalseEdge.At(vet.GuardAt(edge), "if %q fails, no condition holds and kilroy takes %s anyway%s", node.ID, vet.Arrow(edge), ending).
			WithHelp(`add an edge with condition="outcome!=success", or give %q goal_gate=true`, node.ID))
	})
	c.AddOnce(found)
}

// findSeveralEdges lets pass the branches that meet at a fan-in, which are plainly meant.
func findSeveralEdges(c *vet.Checker, node *pipeline.Node) {
	if len(node.Out) < 2 {
		return
	}
	for _, outcome := range node.Outcomes {
		taken := c.After(node, outcome)
		edges, verb := taken.Sure, "runs"
		if len(taken.Possible) == 0 && !node.Steers {
			edges = node.PlainEdges()
		} else if len(edges) < 2 {
			edges, verb = overlap(taken.Possible, outcome), "can run"
		}
		if len(edges) < 2 || outcome == stepper.Retry {
			continue
		}
		if join := c.Meeting(edges).Join; join != stepper.None && c.Nodes[join].Role != pipeline.FanIn {
			c.Add(vet.SeveralEdges.At(edges[1].Edge.Source.Span, "after the outcome %s of %q, kilroy %s %s at once, as far as %q", outcome, node.ID, verb, vet.Targets(edges), c.Nodes[join].ID).
				WithRelated(edges[0].Edge.Source.Span, "the first of those edges").
				WithHelp("give the edges conditions that exclude each other; if all are meant to run, lead them to a tripleoctagon"))
			return
		}
	}
}

// overlap returns two edges to different nodes whose conditions can hold together, or nil.
// Tests of one key that differ are taken to exclude each other.
func overlap(possible []*pipeline.Edge, outcome stepper.Outcome) []*pipeline.Edge {
	const mostCompared = 16
	tests := func(edge *pipeline.Edge) map[string]ir.Comparison {
		byKey := map[string]ir.Comparison{}
		for comparison := range edge.Comparisons() {
			byKey[comparison.Variable] = comparison
		}
		delete(byKey, stepper.OutcomeKey)
		return byKey
	}
	possible = slices.DeleteFunc(slices.Clone(possible[:min(len(possible), mostCompared)]), func(edge *pipeline.Edge) bool {
		return outcome != stepper.Fail && tests(edge)[pipeline.ClassKey].Op == "="
	})
	for i, first := range possible {
		for _, second := range possible[i+1:] {
			exclusive, others := first.To == second.To, tests(second)
			for key, test := range tests(first) {
				other, tested := others[key]
				exclusive = exclusive || tested && (other.Op != test.Op || other.Value != test.Value)
			}
			if !exclusive {
				return []*pipeline.Edge{first, second}
			}
		}
	}
	return nil
}
