package lint

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/routes"
)

var unboundedRetry = &rule{codes.Rule{
	Code: "DIP104", Severity: diag.Warning,
	Summary: "a node retries with no limit of its own",
	Trigger: "A node sets `retry_policy` or `retry_target`, but has no `max_retries`, no fallback target and no `on fail` edge. The defaults do not count.",
	Fix:     "Set `max_retries` on the node, or give it a fallback target or an `on fail` edge.",
	Example: oneStep + `
  agent Work
    retry_policy: aggressive
    prompt: Write the patch.
`,
}, func(c *checker) {
	for v, node := range c.workflow.Nodes {
		retry := node.Retry
		if retry.Policy == "" && retry.RetryTarget == "" || retry.MaxRetries != 0 || routes.HasFailureRoute(node, c.graph.Out(v)) {
			continue
		}
		field := "retry_policy"
		if retry.Policy == "" {
			field = "retry_target"
		}
		c.report(node.Source.Field(field), "%s sets %s, but neither max_retries nor a failure route", nodeName(node), field)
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
	Trigger: "An agent with `goal_gate` has no failure route of its own. The defaults' `on_failure` does not count.",
	Fix:     "Add an `on fail` edge, a fallback target, or `retry_target` with `max_retries`.",
	Example: oneStep + `
  agent Work
    goal_gate: true
    prompt: Check that the tests pass.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		if agent.config.GoalGate && !routes.HasFailureRoute(agent.Node, c.graph.Out(agent.vertex)) {
			c.report(agent.Source.Field("goal_gate"), "%s is a goal gate with no failure route, so a miss ends the run", agent)
		}
	}
}}

var retriesForRestarts = &rule{codes.Rule{
	Code: "DIP134", Severity: diag.Warning,
	Summary: "max_retries stands where max_restarts may be meant",
	Trigger: "The workflow has a loop edge, and its defaults set `max_retries` but not `max_restarts`.",
	Fix:     "Set `max_restarts`, which bounds loops; `max_retries` bounds the retries of one node.",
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
		c.report(defaults.Source.Field("max_retries"), "defaults set max_retries to %d but leave out max_restarts, which is what bounds loops", defaults.MaxRetries).
			related(c.workflow.Edges[i].Source.Span, "a loop edge")
	}
}}

var noFailureRoute = &rule{codes.Rule{
	Code: "DIP144", Severity: diag.Warning,
	Summary: "an agent's failure has no route",
	Trigger: "An agent with edges out has no failure route, and the defaults have no `on_failure`. The exit is exempt.",
	Fix:     "Add an `on fail` edge, a fallback target, `retry_target` with `max_retries`, or `on_failure` in the defaults.",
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
		if out := c.graph.Out(agent.vertex); len(out) > 0 && agent.ID != c.workflow.Exit && !routes.HasFailureRoute(agent.Node, out) {
			c.report(agent.Source.Span, "%s has no route for a failure", agent)
		}
	}
}}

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
