package tracker

import (
	"cmp"
	"slices"
	"strconv"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

const (
	defaultRestarts    = 5
	defaultGateRetries = 3
)

var retriesByPolicy = map[string]int{"none": 0, "standard": 2, "patient": 3, "linear": 3, "aggressive": 5}

// rules are tracker's rules for one workflow.
type rules struct {
	*stepper.Machine
	*settings
	version

	plans         []plan // by vertex
	orElse        *stepper.Route
	restartTarget *stepper.Jump
	// tangle numbers the components of Edges without the back edges that always
	// count as restarts. Every jump and restart clears all that lies ahead, so only
	// an edge within one of these can lead to a completed node.
	tangle  []int
	tangled []bool // the nodes that such an edge leads to
}

// plan is what the rules need to know of a node, beyond its stepper.Node.
type plan struct {
	retry      *stepper.Jump
	exhaustion *stepper.Jump // once its retries are spent
	fallback   *stepper.Jump // after a failure that no edge takes

	gateRetry   *stepper.Jump // where the exit sends the run for it
	gateRetries int

	malformed *ir.Edge       // the first whose guard stops the run
	joining   *stepper.Route // from a parallel node to its join
	policy    policy
	question  question

	// The keys that no command may name once they are set, by their numbers: those
	// that the node sets, and those that its command names.
	setsForbidden, namesForbidden []int
}

func prepare(m *stepper.Machine, version version) *rules {
	r := &rules{Machine: m, settings: settingsOf(m.Graph), version: version, plans: make([]plan, len(m.Nodes))}
	r.parent = m.Runtime.Parent
	if r.dot {
		m.ReadAs(r.graph)
	}
	m.MaxRestarts = numberOr(r.shared("max_restarts").value, defaultRestarts)
	if defaults := &m.Graph.Workflow.Defaults; r.parent == "" { // a child has its parent's
		m.Budget = stepper.Budget{Cents: max(defaults.MaxCostCents, 0), Tokens: max(defaults.MaxTotalTokens, 0)}
	}
	m.LoopsRefill, m.Expand, m.StopsParent = version.restartsByTarget, expandGuard, r.stopsParent
	m.Constants, m.Initial = r.context()
	r.restartTarget = r.firstJump(stepper.None, r.shared("restart_target"))
	if to := m.Graph.Vertex(m.Graph.Workflow.Else); to != stepper.None && version.catchesUnrouted {
		r.orElse = &stepper.Route{Arc: ir.Arc{From: stepper.None, To: to}}
	}
	for v := range m.Nodes {
		r.describeWork(v)
		r.describeRoutes(v)
		r.describeJumps(v)
	}
	for v := range m.Nodes {
		r.describeFanOut(v)
	}
	r.findForbiddenKeys()
	r.findTangles()
	return r
}

// describeWork says what a node does, how that can end, and what it sets.
func (r *rules) describeWork(v int) {
	node := &r.Nodes[v]
	succeeds, mayFail := []stepper.Outcome{stepper.Success}, []stepper.Outcome{stepper.Success, stepper.Fail}
	node.Outcomes, node.Gate = succeeds, r.own(node.Node, "goal_gate").value == "true"
	if r.passesThrough(node.Node) {
		node.Work = ""
		return
	}
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		node.Outcomes = append(mayFail, stepper.Retry)
		node.ReadsVerdict = r.own(node.Node, "auto_status").value == "true"
		node.Sets, node.Declares = []string{stepper.LastResponse}, r.declared(node.Node)
		node.Clears = []string{stepper.HumanResponse}
	case *ir.ToolConfig:
		node.Outcomes, node.Declares = mayFail, r.declared(node.Node)
		node.Sets = []string{stepper.ToolStdout, stepper.ToolStderr, stepper.ToolRoute}
		if config.MarkerGrep != "" {
			node.Sets = append(node.Sets, stepper.ToolMarker)
		}
	case *ir.HumanConfig:
		r.describeHuman(node, question{HumanConfig: config})
	case *ir.SubgraphConfig, *ir.ManagerLoopConfig:
		node.Outcomes = mayFail
	case *ir.ParallelConfig, *ir.FanInConfig:
		r.plans[v].policy, _ = r.policyOf(node.Node)
		node.Outcomes, node.Needs, node.Merges = nil, r.plans[v].policy.needs, node.Kind() == ir.FanIn
	}
	if r.reservedKey(node.Node) != "" {
		node.Outcomes = slices.DeleteFunc(node.Outcomes, func(outcome stepper.Outcome) bool { return outcome == stepper.Success })
		node.Declares = nil
	}
	node.Sets = append(node.Sets, node.Declares...)
	if stop := cmp.Or(r.stop(node.Node), r.refusal(node.Node, r.knownValue)); stop != nil {
		node.Stops, node.Outcomes = stop.Message, []stepper.Outcome{stepper.Crash}
		node.Sets, node.Declares, node.Clears, node.Needs, node.Merges = nil, nil, nil, nil, false
	}
}

// refusal returns the first reason to refuse a node's command that the user has not waived.
func (r *rules) refusal(node *ir.Node, valueOf func(key string) string) *diag.Diagnostic {
	for _, refusal := range r.refusals(node, valueOf) {
		if r.Runtime.Waives == nil || !r.Runtime.Waives(*refusal) {
			return refusal
		}
	}
	return nil
}

// describeFanOut gives a parallel node its branches.
func (r *rules) describeFanOut(v int) {
	node := &r.Nodes[v]
	if node.Kind() != ir.Parallel || node.Needs == nil {
		return
	}
	node.Members = r.members(v)
	if slices.ContainsFunc(node.Members, func(member int) bool { return r.Nodes[member].Work == ir.Agent }) {
		node.Clears = []string{stepper.HumanResponse}
	}
}

// describeJumps says where a node's retries and failures lead.
func (r *rules) describeJumps(v int) {
	node, plan := &r.Nodes[v], &r.plans[v]
	ownRetry, ownExhaustion := r.own(node.Node, "retry_target"), r.own(node.Node, "fallback_retry_target")
	ownFallback := r.own(node.Node, "fallback_target")
	sharedFallback, sharedExhaustion := r.shared("fallback_target"), r.shared("fallback_retry_target")

	plan.retry = cmp.Or(r.jump(ownRetry), &stepper.Jump{To: v})
	if jump := r.jump(ownExhaustion); jump != nil && (jump.To != v || !r.noSelfFallback) {
		plan.exhaustion = jump
	}
	plan.fallback = r.firstJump(v, ownFallback, ownExhaustion, sharedFallback, sharedExhaustion)

	limit := cmp.Or(r.own(node.Node, "max_retries").value, r.shared("default_max_retry").value)
	node.Retries, node.RetryTarget = numberOr(limit, r.policyRetries(node.Node)), plan.retry.To
	if node.RetryTarget == stepper.None {
		node.RetryTarget = v
	}
	if !r.catchesUnrouted && !node.Exit && node.Guarded() && plan.fallback != nil && plan.fallback.To != v {
		node.SkippedFallback = plan.fallback
	}
	addJumps(node, plan.exhaustion, plan.fallback, r.restartTarget)

	if node.Gate {
		plan.gateRetries = numberOr(limit, defaultGateRetries)
		plan.gateRetry = cmp.Or(
			r.firstJump(stepper.None, ownRetry), r.firstJump(v, ownFallback, ownExhaustion),
			r.firstJump(stepper.None, r.shared("retry_target")), plan.fallback)
		addJumps(&r.Nodes[r.Exit], &stepper.Jump{To: v}, plan.gateRetry, plan.fallback)
	}
}

func addJumps(node *stepper.Node, jumps ...*stepper.Jump) {
	for _, jump := range jumps {
		if jump != nil {
			node.Jumps = append(node.Jumps, jump)
		}
	}
}

// jump returns nil if the setting is empty.
func (r *rules) jump(target setting) *stepper.Jump {
	jump := r.JumpBy(target.source, target.field, target.value)
	if jump != nil && r.dot {
		jump.Field, jump.Span = target.field, target.span()
	}
	return jump
}

// firstJump passes over the settings that name no node, and over a fallback
// of the node self to itself if the version does.
func (r *rules) firstJump(self int, targets ...setting) *stepper.Jump {
	for _, target := range targets {
		if to := r.Graph.Vertex(target.value); to != stepper.None && (to != self || !r.noSelfFallback) {
			return r.jump(target)
		}
	}
	return nil
}

func (r *rules) policyRetries(node *ir.Node) int {
	for _, policy := range []setting{r.own(node, "retry_policy"), r.shared("default_retry_policy")} {
		if retries, known := retriesByPolicy[policy.value]; known {
			return retries
		}
	}
	return retriesByPolicy["standard"]
}

func numberOr(text string, otherwise int) int {
	if number, err := strconv.Atoi(text); err == nil {
		return max(number, 0)
	}
	return otherwise
}

func (r *rules) findTangles() {
	r.Loops = r.Edges.Loops(r.Start)
	uncounted := make(digraph.Graph, len(r.Edges))
	for from, successors := range r.Edges {
		uncounted[from] = slices.DeleteFunc(slices.Clone(successors), func(to int) bool { return r.alwaysRestarts(from, to) })
	}
	r.tangle, r.tangled = uncounted.Components(), make([]bool, len(r.Edges))
	for from, successors := range uncounted {
		for _, to := range successors {
			r.tangled[to] = r.tangled[to] || r.tangle[from] == r.tangle[to]
		}
	}
}

func (r *rules) alwaysRestarts(from, to int) bool {
	return r.restartsByTarget && r.Loops.BackEdge(from, to)
}

func (r *rules) Outcomes(at stepper.Position) []stepper.Outcome { return r.Nodes[at.Node].Outcomes }

// stopsParent tells the endings that the engine returns as an error from those
// that it returns as a status. A manager_loop looks at the status first, so only
// an error that comes with none stops it.
func (r *rules) stopsParent(v int, way stepper.Way) bool {
	if r.parent == ir.ManagerLoop {
		return r.lacksStatus(v, way)
	}
	switch way {
	case stepper.OutOfRetries, stepper.GateUnmet, stepper.Abandoned:
		return false
	case stepper.Failed:
		return v != r.Exit
	}
	return true
}

// lacksStatus reports whether a run ends because the engine finds no next node.
func (r *rules) lacksStatus(v int, way stepper.Way) bool {
	node, plan := &r.Nodes[v], &r.plans[v]
	switch way {
	case stepper.Failed:
		return !node.Exit && (node.DeadEnd() || node.Guarded() && !r.catchesUnrouted)
	case stepper.Crashed:
		return plan.malformed != nil
	case stepper.NoTarget:
		return plan.retry.To != stepper.None
	}
	return way == stepper.NoRoute
}
