package lint

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/routes"
)

var unboundedRetry = &rule{codes.Rule{
	Code: "DIP104", Severity: diag.Warning,
	Summary: "a node retries with no limit of its own",
	Trigger: "A node sets `retry_policy` or `retry_target`, but has no `max_retries`, no fallback target and no `on fail` edge. The defaults do not count. " +
		"On a real runtime it is a hint, since retries have a default limit there.",
	Fix: "Set `max_retries` on the node, or give it a fallback target or an `on fail` edge.",
	Example: oneStep + `
  agent Work
    retry_policy: aggressive
    prompt: Write the patch.
`,
}, func(c *checker) {
	for v, node := range c.workflow.Nodes {
		retry := node.Retry
		lacksMaxRetries := (retry.Policy != "" || retry.RetryTarget != "") && retry.MaxRetries == 0
		if !lacksMaxRetries || routes.HasFailureRoute(node, c.graph.Out(v)) || c.onRealRuntime() && c.isBranch(v) {
			continue
		}
		field := "retry_policy"
		if retry.Policy == "" {
			field = "retry_target"
		}
		c.hintIf(true, c.report(node.Source.Field(field), "%s sets %s, but neither max_retries nor a failure route", nodeName(node), field)).
			helpIf(c.isBranch(v), branchAdvice)
	}
}}

var unknownRetryPolicy = &rule{codes.Rule{
	Code: "DIP113", Severity: diag.Warning,
	Summary: "unknown retry policy",
	Trigger: "A `retry_policy`, on a node or in the defaults, is not one that the runtime has.",
	Fix:     "Use standard, aggressive, patient, linear or none.",
	Example: oneStep + `
  agent Work
    retry_policy: stubborn
    max_retries: 3
    prompt: Write the patch.
`,
}, func(c *checker) {
	policies := c.closedSet(ir.DefaultsFields(), "retry_policy")
	if defaults := &c.workflow.Defaults; policies.refuses(defaults.RetryPolicy) {
		policies.refuse("defaults", &defaults.Source, defaults.RetryPolicy)
	}
	for _, node := range c.workflow.Nodes {
		if policies.refuses(node.Retry.Policy) {
			policies.refuse(nodeName(node), &node.Source, node.Retry.Policy)
		}
	}
}}

var gateWithoutRecovery = &rule{codes.Rule{
	Code: "DIP115", Severity: diag.Warning,
	Summary: "a goal gate has no way to recover",
	Trigger: "An agent with `goal_gate` has no failure route of its own. The defaults' `on_failure` does not count. " +
		"On a real runtime it is a hint, since a gate may be meant to end the run.",
	Fix: "Add an `on fail` edge, a fallback target, or `retry_target` with `max_retries`.",
	Example: oneStep + `
  agent Work
    goal_gate: true
    prompt: Check that the tests pass.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		branch := c.isBranch(agent.vertex)
		if !agent.config.GoalGate || routes.HasFailureRoute(agent.Node, c.graph.Out(agent.vertex)) {
			continue
		}
		if c.onRealRuntime() && (branch || c.gateGoesBack(agent.Node)) {
			continue
		}
		c.hintIf(true, c.report(agent.Source.Field("goal_gate"), "%s is a goal gate with no failure route, so a miss ends the run", agent)).helpIf(branch, branchAdvice)
	}
}}

// gateGoesBack reports whether the workflow as a whole or a guarded edge says where a gate's failure leads.
func (c *checker) gateGoesBack(gate *ir.Node) bool {
	return c.declared(c.workflow.Defaults.OnFailure) || c.workflow.Attributes.Value("fallback_target") != "" ||
		slices.ContainsFunc(c.graph.Out(c.graph.Vertex(gate.ID)), isGuarded)
}

// branchAdvice takes the place of a rule's own, which would make the runtime stop at a branch.
const branchAdvice = "a branch has no routes of its own; give the parallel node or its fan_in an edge for failure"

var retriesForRestarts = &rule{codes.Rule{
	Code: "DIP134", Severity: diag.Warning,
	Summary: "max_retries stands where max_restarts may be meant",
	Trigger: "The workflow has a loop edge, and its defaults set `max_retries` but not `max_restarts`. " +
		"On a real runtime it is a hint if `max_retries` is 5 or less.",
	Fix: "Set `max_restarts`, which bounds loops; `max_retries` bounds the retries of one node.",
	Example: toDone + `
  defaults
    max_retries: 10

  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  on success
    Work -> Work  on fail  loop
`,
}, func(c *checker) {
	defaults := &c.workflow.Defaults
	if defaults.MaxRetries == 0 || defaults.MaxRestarts != 0 {
		return
	}
	if i := slices.IndexFunc(c.workflow.Edges, func(edge *ir.Edge) bool { return edge.Restart }); i >= 0 {
		const usualRetries = 5 // more than this is hard to mean of one node
		found := c.report(defaults.Source.Field("max_retries"), "defaults set max_retries to %d but leave out max_restarts, which is what bounds loops", defaults.MaxRetries)
		c.hintIf(defaults.MaxRetries <= usualRetries, found).related(c.workflow.Edges[i].Source.Span, "a loop edge")
	}
}}

var noFailureRoute = &rule{codes.Rule{
	Code: "DIP144", Severity: diag.Warning,
	Summary: "an agent's failure has no route",
	Trigger: "An agent with edges out has no failure route, and the defaults have no `on_failure`. The exit is exempt. " +
		"On a real runtime it is a hint, unless the agent has `max_turns` and the next node would commit its work. A branch and a start without a prompt are exempt there.",
	Fix: "Add an `on fail` edge, a fallback target, `retry_target` with `max_retries`, or `on_failure` in the defaults.",
	Example: toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done
`,
}, func(c *checker) {
	if c.declared(c.workflow.Defaults.OnFailure) {
		return
	}
	for agent := range c.agents() {
		out, branch := c.graph.Out(agent.vertex), c.isBranch(agent.vertex)
		if len(out) == 0 || agent.ID == c.workflow.Exit || routes.HasFailureRoute(agent.Node, out) {
			continue
		}
		// On a real runtime, a failure takes any edge that fits once the node has a guard.
		routed := slices.ContainsFunc(out, isGuarded) && slices.ContainsFunc(out, isPlain)
		if c.onRealRuntime() && (branch || routed || c.passesThrough(agent) || c.workflow.Attributes.Value("fallback_target") != "") {
			continue
		}
		losesWork := agent.config.MaxTurns > 0 && slices.ContainsFunc(out, c.leadsToCommit)
		c.hintIf(!losesWork, c.report(agent.Source.Span, "%s has no route for a failure", agent)).helpIf(branch, branchAdvice)
	}
}}

func (c *checker) leadsToCommit(arc ir.Arc) bool {
	if next := c.graph.Node(arc.To); next != nil {
		tool, ok := next.Config.(*ir.ToolConfig)
		return ok && strings.Contains(tool.Command, "git commit")
	}
	return false
}

var negativeBudget = &rule{codes.Rule{
	Code: "DIP145", Severity: diag.Warning,
	Summary: "a budget is negative",
	Trigger: "`max_total_tokens`, `max_cost_cents`, `max_wall_time` or `stall_timeout` is below 0.",
	Fix:     "Use a positive value, or leave the field out for no limit.",
	Example: oneStep + `
  defaults
    max_cost_cents: -1

  agent Work
    prompt: Write the patch.
`,
}, func(c *checker) {
	defaults := &c.workflow.Defaults
	refuse := func(field string, negative bool) {
		if negative {
			c.report(defaults.Source.Field(field), "the budget %s is negative: %s", field, ir.DefaultsFields().Lookup(field).Text(defaults))
		}
	}
	refuse("max_total_tokens", defaults.MaxTotalTokens < 0)
	refuse("max_cost_cents", defaults.MaxCostCents < 0)
	refuse("max_wall_time", defaults.MaxWallTime < 0)
	refuse("stall_timeout", defaults.StallTimeout < 0)
}}
