package fabro

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

func findTraps(shared *vet.Checker) {
	c := checker{shared, shared.Dialect.(*dialect)}
	c.Types(func(node *pipeline.Node) bool { _, known := c.roleOf(node); return known })
	c.Unread("llm_model", "write model")
	c.Unread("llm_provider", "write provider")
	c.Unread("default_max_retry", "write default_max_retries")
	c.Unread("loop_count", "close the loop with an edge, and test context.internal.node_visit_count")
	c.Unread("prompt_file", `write prompt="@PATH"`)
	if slices.ContainsFunc(c.Sheet.Rules, func(rule ir.StyleRule) bool {
		return rule.Properties["llm_model"] != "" && rule.Properties["model"] == ""
	}) {
		c.Add(vet.Ignored.At(c.Attributes.Span("model_stylesheet"), "fabro does not read llm_model in a stylesheet, so the agents run on its default model").WithHelp("write model"))
	}
	c.findMistyped()
	c.OutcomeWords()
	c.ForeignKeys()
	c.UntrimmedOutput()
	c.BlindDiamonds(func(at diag.Span, diamond *pipeline.Node) diag.Diagnostic {
		return vet.BlindDiamond.At(at, "on fabro the diamond %q always succeeds, so this never sees a failure of the node before it", diamond.ID)
	})
	c.BlockedRestarts()
	c.Targets()
	c.DeadEnds()
	c.ShadowedEdges()
	c.LostFailures(`give it goal_gate=true, or set on_failure="exit" on the graph`, func(*pipeline.Edge) bool { return false })
	c.findIdleRetries()
	c.Each(c.checkNode)
}

// findMistyped reports the attributes that fabro passes over for their type.
func (c checker) findMistyped() {
	var found diag.List
	note := func(owner ir.Attributes) {
		for _, a := range owner {
			_, err := strconv.Atoi(a.Value)
			switch a.Name {
			case "goal_gate", "auto_status", "allow_partial", "loop_restart", "freeform",
				"max_retries", "max_visits", "max_node_visits", "default_max_retries", "weight", "max_parallel", "loop_restart_signature_limit":
				if a.Quoted && (a.Value == "true" || err == nil) {
					found.Add(vet.Ignored.At(a.Span, "fabro ignores %s=%q, since in quotes that is text", a.Name, a.Value).WithHelp("write %s=%s", a.Name, a.Value))
				}
			case "timeout":
				if err == nil {
					found.Add(vet.Ignored.At(a.Span, "fabro ignores a timeout without a unit").WithHelp("write timeout=%ss", a.Value))
				}
			}
		}
	}
	for _, edge := range c.Graph.Workflow.Edges {
		note(edge.Attributes)
	}
	c.Each(func(node *pipeline.Node) { note(node.Attributes) })
	note(c.Attributes)
	found.SortByPosition()
	c.AddOnce(found)
}

func (c checker) findIdleRetries() {
	var found diag.List
	inBranch := c.InBranches()
	c.Each(func(node *pipeline.Node) {
		if node.Retries == 0 || node.Attributes.Value("max_retries", "retry_policy") == "" {
			return
		}
		at := node.Attributes.Span("max_retries").Or(vet.At(node, "retry_policy"))
		if node.Role == pipeline.Tool {
			found.Add(vet.IdleRetries.At(at, "fabro retries %q only after a timeout, not when its script exits with an error", node.ID).
				WithHelp(`to run it again after a failure, add an edge with condition="outcome=failed", and max_visits`))
		} else if inBranch[node.Vertex] && c.Runtime.Version == old {
			found.Add(vet.IdleRetries.At(at, "fabro 0.224 does not retry the branch %q", node.ID))
		}
	})
	c.AddOnce(found)
}

func (c checker) checkNode(node *pipeline.Node) {
	switch {
	case node.Cap == 1:
		c.Add(vet.NeverRuns.At(node.Attributes.Span("max_visits").Or(c.Attributes.Span("max_node_visits")), "a cap of 1 fails the run when it first gets to %q", node.ID).
			WithHelp("a cap of N lets a node run N-1 times"))
	case node.Role == pipeline.Diamond && node.Attributes.Value("prompt") != "":
		c.Add(vet.Ignored.At(vet.At(node, "prompt"), "fabro never runs the prompt of the diamond %q", node.ID).WithHelp("make it a box or a tab"))
	case node.Role == pipeline.Agent && node.Attributes.Value("script") != "" && node.Attributes.Value("prompt") == "":
		c.Add(vet.Ignored.At(vet.At(node, "script"), "fabro runs %q as an agent, and ignores its script", node.ID).WithHelp("give it shape=parallelogram"))
	case node.Role == pipeline.FanOut && len(node.Out) > 0:
		c.checkBranches(node)
	}
}

func (c checker) checkBranches(fork *pipeline.Node) {
	if fork.Join == stepper.None {
		c.Add(vet.ShortBranch.At(fork.Source.Span, "no node directly follows all branches of %q, so fabro runs the first node of each, and then %q again and on from there alone", fork.ID, c.Best(fork.Out).Edge.To).
			WithHelp("make each branch one node, with an edge to one join"))
		return
	}
	var found diag.List
	for _, branch := range fork.Out {
		if guard := strings.TrimSpace(branch.Guard()); guard != "" && !c.current {
			found.Add(vet.ShortBranch.At(vet.GuardAt(branch), "fabro runs the branch %q whether or not its condition holds", branch.Edge.To))
		}
		head := &c.Nodes[branch.To]
		onlyAsBranch := !slices.ContainsFunc(c.Graph.In(head.Vertex), func(arc ir.Arc) bool {
			return arc.From != fork.Vertex && slices.ContainsFunc(c.Graph.In(arc.From), func(before ir.Arc) bool { return before.From != head.Vertex })
		})
		for _, edge := range head.Out {
			if edge.To != fork.Join && onlyAsBranch {
				found.Add(vet.ShortBranch.At(edge.Edge.Source.Span, "%s is never taken: fabro runs only the first node of a branch, and then goes to %q", vet.Arrow(edge), c.Graph.ID(fork.Join)).
					WithHelp("move that work after the join"))
			}
		}
	}
	c.AddOnce(found)
}
