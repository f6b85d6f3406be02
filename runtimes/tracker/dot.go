package tracker

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

// The engine gives a DOT node a handler by its type, or else by its shape.
var (
	handlerOfShape = map[string]string{
		"Mdiamond": "start", "Msquare": "exit", "box": "codergen", "hexagon": "wait.human", "diamond": "conditional",
		"component": "parallel", "tripleoctagon": "parallel.fan_in", "parallelogram": "tool", "house": "stack.manager_loop", "tab": "subgraph",
	}
	kindOfHandler = map[string]ir.Kind{
		"start": ir.Conditional, "exit": ir.Conditional, "conditional": ir.Conditional,
		"codergen": ir.Agent, "wait.human": ir.Human, "tool": ir.Tool, "subgraph": ir.Subgraph,
		"parallel": ir.Parallel, "parallel.fan_in": ir.FanIn, "stack.manager_loop": ir.ManagerLoop,
	}
)

// agentParams are the attributes of an agent that the engine reads, and that .dip
// has no field for.
var agentParams = []string{
	"acp_agent", "allowed_tools", "commit_only", "cost_exceeded_action", "disallowed_tools", "injection_cap", "llm_fallbacks",
	"max_budget_usd", "max_cost_usd", "max_verify_retries", "mcp_servers", "memoize", "no_progress_turns", "permission_mode",
	"plan", "plan_before_execute", "reflect_on_error", "turn_breach_policy", "verify_after_edit", "verify_command",
}

func isDOT(w *ir.Workflow) bool {
	for _, node := range w.Nodes {
		if node.ID == w.Start {
			return node.Attributes != nil || w.Attributes != nil
		}
	}
	return false
}

func weightOf(edge *ir.Edge) int {
	weight, _ := strconv.Atoi(edge.Attributes.Value("weight"))
	return weight
}

// withNodesAsRead returns a DOT pipeline as the engine's own reader sees it: every
// field comes from the attribute that the engine reads, and from no other. It
// shares its edges with w.
//
// What .dip cannot say stays in the attributes alone: a budget of 0, a goal gate
// that is no agent, which of two fallbacks a node has, the graph's retry targets,
// and parallel_join.
func withNodesAsRead(w *ir.Workflow) *ir.Workflow {
	read, graph := *w, attributes{w.Attributes}
	read.Goal, read.Requires, read.Inputs, read.Else = graph.Value("goal"), graph.list("requires"), nil, ""
	read.Vars = graph.under("params.")
	read.Defaults = ir.Defaults{
		Model: graph.Value("llm_model"), Provider: graph.Value("llm_provider"), Fidelity: graph.Value("default_fidelity"),
		RetryPolicy: graph.Value("default_retry_policy"), MaxRetries: graph.number("default_max_retry"),
		MaxRestarts: graph.number("max_restarts"), RestartTarget: graph.Value("restart_target"),
		OnFailure:  graph.Value("fallback_target", "fallback_retry_target"),
		CacheTools: graph.flag("cache_tool_results"), Compaction: graph.Value("context_compaction"), OnResume: graph.Value("on_resume"),
		MaxTotalTokens: graph.number("max_total_tokens"), MaxCostCents: graph.number("max_cost_cents"),
		MaxWallTime: graph.duration("max_wall_time"), StallTimeout: graph.duration("stall_timeout"),
		ToolCommandsAllow: graph.Value("tool_commands_allow"), ToolDenylistAdd: graph.Value("tool_denylist_add"),
		Source: w.Defaults.Source,
	}
	targets, sources := map[string][]string{}, map[string][]string{}
	for _, edge := range w.Edges {
		targets[edge.From], sources[edge.To] = append(targets[edge.From], edge.To), append(sources[edge.To], edge.From)
	}
	read.Nodes = make([]*ir.Node, len(w.Nodes))
	for v, node := range w.Nodes {
		own, a := *node, attributes{node.Attributes}
		own.Reads, own.Writes = a.list("reads"), a.list("writes")
		own.Retry = ir.Retry{
			Policy: a.Value("retry_policy"), MaxRetries: a.number("max_retries"), BaseDelay: a.duration("base_delay"),
			RetryTarget: a.Value("retry_target"), FallbackTarget: a.Value("fallback_target", "fallback_retry_target"),
		}
		own.Config = a.config(graph, node, targets[node.ID], sources[node.ID])
		if handler := handlerOf(node); (handler == "start" || handler == "exit") && (node.ID == w.Start || w.IsExit(node.ID)) {
			own.Config = &ir.AgentConfig{} // as .dip marks its ends
		}
		read.Nodes[v] = &own
	}
	return &read
}

func handlerOf(node *ir.Node) string {
	a := node.Attributes
	switch handler := handlerOfShape[a.Value("shape")]; {
	case a.Value("type") != "":
		return a.Value("type")
	case handler == "conditional" && a.Value("tool_command") != "":
		return "tool"
	case handler == "conditional" && a.Value("prompt") != "":
		return "codergen"
	default:
		return handler
	}
}

// attributes reads values as the engine does, which takes a malformed one for none.
type attributes struct{ ir.Attributes }

func (a attributes) flag(name string) bool     { return a.Value(name) == "true" }
func (a attributes) list(name string) []string { return dotform.List(a.Value(name)) }
func (a attributes) number(name string) int    { return numberOr(a.Value(name), 0) }

// asRead returns an attribute's value. Without quotes, a number loses its unit.
func asRead(attribute ir.Attribute) string {
	if start := numberWithUnit.FindString(attribute.Value); start != "" && !attribute.Quoted {
		return start[:strings.LastIndexAny(start, "0123456789.")+1]
	}
	return attribute.Value
}

func (a attributes) measure(name string) string {
	attribute, _ := a.Get(name)
	return asRead(attribute)
}

func (a attributes) duration(name string) time.Duration {
	duration, _ := time.ParseDuration(a.measure(name))
	return duration
}

func (a attributes) bytes(name string) int {
	text := strings.ToUpper(strings.TrimSpace(a.measure(name)))
	for suffix, unit := range map[string]int{"KB": 1 << 10, "MB": 1 << 20} {
		if count, has := strings.CutSuffix(text, suffix); has {
			return unit * numberOr(count, 0)
		}
	}
	return numberOr(text, 0)
}

// under returns the attributes whose names have a prefix, without it.
func (a attributes) under(prefix string) map[string]string {
	var values map[string]string
	for _, attribute := range a.Attributes {
		if name, has := strings.CutPrefix(attribute.Name, prefix); has {
			values = withEntry(values, name, attribute.Value)
		}
	}
	return values
}

func (a attributes) among(names ...string) map[string]string {
	var values map[string]string
	for _, name := range names {
		if value := a.Value(name); value != "" {
			values = withEntry(values, name, value)
		}
	}
	return values
}

// pairs reads a list such as "a=1,b=2".
func (a attributes) pairs(name string) map[string]string {
	var values map[string]string
	for _, pair := range a.list(name) {
		if key, value, isPair := strings.Cut(pair, "="); isPair {
			values = withEntry(values, strings.TrimSpace(key), strings.TrimSpace(value))
		}
	}
	return values
}

func withEntry(values map[string]string, key, value string) map[string]string {
	if values == nil {
		values = map[string]string{}
	}
	values[key] = value
	return values
}

// config takes the IDs at the other ends of a node's edges.
func (a attributes) config(graph attributes, node *ir.Node, targets, sources []string) ir.Config {
	switch kindOfHandler[handlerOf(node)] {
	case ir.Agent:
		return a.agent(graph)
	case ir.Human:
		return &ir.HumanConfig{
			Mode: a.Value("mode"), Default: a.Value("default_choice", "default"), Prompt: a.Value("prompt"),
			QuestionsKey: a.Value("questions_key"), AnswersKey: a.Value("answers_key"),
			Timeout: a.duration("timeout"), TimeoutAction: a.Value("timeout_action"),
		}
	case ir.Tool:
		return &ir.ToolConfig{
			Command: a.Value("tool_command"), Timeout: a.duration("timeout"), Outputs: a.list("outputs"),
			MarkerGrep: a.Value("marker_grep"), RouteRequired: a.flag("route_required"), OutputLimit: a.bytes("output_limit"),
		}
	case ir.Subgraph:
		return &ir.SubgraphConfig{Ref: a.Value("subgraph_ref"), Params: a.pairs("subgraph_params")}
	case ir.ManagerLoop:
		manager := ir.ManagerLoopConfig{}
		if written, isManager := node.Config.(*ir.ManagerLoopConfig); isManager {
			manager = *written
		}
		manager.SubgraphRef = a.Value("subgraph_ref")
		return &manager
	case ir.Parallel:
		return a.parallel(targets)
	case ir.FanIn:
		if listed := a.list("fan_in_sources"); listed != nil {
			sources = listed
		}
		return &ir.FanInConfig{Sources: sources, Params: a.among("fan_in_policy", "quorum")}
	}
	return &ir.ConditionalConfig{}
}

func (a attributes) agent(graph attributes) *ir.AgentConfig {
	threshold, _ := strconv.ParseFloat(a.Value("context_compaction_threshold"), 64)
	judges := a.Value("shape") == "diamond" && a.Value("type", "auto_status") == ""
	return &ir.AgentConfig{
		Site: a.site(""), Prompt: a.Value("prompt"), SystemPrompt: a.Value("system_prompt"),
		GoalGate: a.flag("goal_gate"), AutoStatus: a.flag("auto_status") || judges,
		ReasoningEffort: cmp.Or(a.Value("reasoning_effort"), graph.Value("reasoning_effort")),
		Backend:         a.Value("backend"), WorkingDir: a.Value("working_dir"),
		ResponseFormat: a.Value("response_format"), ResponseSchema: a.Value("response_schema"),
		MaxTurns: a.number("max_turns"), CmdTimeout: a.duration("command_timeout"),
		CacheTools: a.flag("cache_tool_results"), Compaction: a.Value("context_compaction"), CompactionThreshold: threshold,
		Params: a.among(agentParams...),
	}
}

func (a attributes) site(prefix string) ir.Site {
	return ir.Site{
		Model: a.Value(prefix + "llm_model"), Provider: a.Value(prefix + "llm_provider"), Fidelity: a.Value(prefix + "fidelity"),
		ToolAccess: a.Value(prefix + "tool_access"), WritablePaths: a.list(prefix + "writable_paths"),
		LastResponseTruncate: a.number(prefix + "last_response_truncate"),
	}
}

// parallel takes every edge but that to the join for a branch, unless the branches are listed.
func (a attributes) parallel(targets []string) *ir.ParallelConfig {
	config := &ir.ParallelConfig{Targets: a.list("parallel_targets"), Params: a.among("fan_in_policy", "quorum", "max_concurrency", "branch_timeout")}
	for _, target := range targets {
		if a.Value("parallel_targets") == "" && target != a.Value("parallel_join") {
			config.Targets = append(config.Targets, target)
		}
	}
	sites := map[string]ir.Site{}
	for _, attribute := range a.Attributes {
		if prefix, isTarget := strings.CutSuffix(attribute.Name, "target"); isTarget && strings.HasPrefix(prefix, "branch.") {
			sites[attribute.Value] = a.site(prefix)
		}
	}
	for _, target := range config.Targets {
		if len(sites) > 0 {
			config.Branches = append(config.Branches, &ir.Branch{Target: target, Site: sites[target]})
		}
	}
	return config
}
