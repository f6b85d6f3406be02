package ir

import "slices"

// This file is the field table. A new setting is a struct field and a row here.

// HeaderFields returns the fields of a *Workflow.
func HeaderFields() Fields { return headerFields }

// DefaultsFields returns the fields of a *Defaults.
func DefaultsFields() Fields { return defaultsFields }

// InputFields returns the fields of an *Input.
func InputFields() Fields { return inputFields }

// BranchFields returns the fields of a *Branch.
func BranchFields() Fields { return branchFields }

// EdgeFields returns the fields of an *Edge.
func EdgeFields() Fields { return edgeFields }

// NodeFields returns the fields of a *Node of a kind.
func NodeFields(kind Kind) Fields {
	switch kind {
	case Agent:
		return agentFields
	case Human:
		return humanFields
	case Tool:
		return toolFields
	case Subgraph:
		return subgraphFields
	case Conditional:
		return conditionalFields
	case ManagerLoop:
		return managerLoopFields
	case Parallel:
		return parallelFields
	case FanIn:
		return fanInFields
	}
	return nil
}

var (
	retryPolicies = []string{"standard", "aggressive", "patient", "linear", "none"}
	fidelities    = []string{"full", "summary:high", "summary:medium", "summary:low", "compact", "truncate"}
)

var headerFields = Fields{
	{Name: "goal", DOT: []string{"goal"},
		Doc: "What the workflow is for. Prompts read it as ${graph.goal}.",
		at:  in(func(w *Workflow) any { return &w.Goal })},
	{Name: "requires", Type: DenseListField,
		Doc: "Programs and services that a run needs.",
		at:  in(func(w *Workflow) any { return &w.Requires })},
	{Name: "start", Type: BareField, NamesNodes: true,
		Doc: "The node at which a run begins.",
		at:  in(func(w *Workflow) any { return &w.Start })},
	{Name: "exit", Type: BareField, NamesNodes: true,
		Doc: "The node at which a run ends.",
		at:  in(func(w *Workflow) any { return &w.Exit })},
}

var inputFields = Fields{
	{Name: "type", Type: BareField, Positional: true, Values: []string{"text", "number", "bool", "enum", "file", "secret"},
		Doc: "The kind of value.",
		at:  in(func(i *Input) any { return &i.Type })},
	{Name: "required", Type: BoolField,
		Doc: "Whether the caller must give a value.",
		at:  in(func(i *Input) any { return &i.Required })},
	{Name: "prompt",
		Doc: "The question that asks a person for the value.",
		at:  in(func(i *Input) any { return &i.Prompt })},
	{Name: "description",
		Doc: "What the value is for.",
		at:  in(func(i *Input) any { return &i.Description })},
	{Name: "default", Type: OptionalField,
		Doc: "The value when the caller gives none.",
		at:  in(func(i *Input) any { return &i.Default })},
	{Name: "options", Type: DenseListField,
		Doc: "The values that an enum allows.",
		at:  in(func(i *Input) any { return &i.Options })},
	{Name: "pattern",
		Doc: "A regular expression that a text or secret must match.",
		at:  in(func(i *Input) any { return &i.Pattern })},
	{Name: "min", Type: BareField,
		Doc: "The least value of a number.",
		at:  in(func(i *Input) any { return &i.Min })},
	{Name: "max", Type: BareField,
		Doc: "The greatest value of a number.",
		at:  in(func(i *Input) any { return &i.Max })},
	{Name: "max_length", Type: IntField,
		Doc: "The greatest length of a text or secret.",
		at:  in(func(i *Input) any { return &i.MaxLength })},
	{Name: "multiline", Type: BoolField,
		Doc: "Whether a text or secret may span lines.",
		at:  in(func(i *Input) any { return &i.Multiline })},
}

var defaultsFields = Fields{
	{Name: "model", DOT: []string{"model"},
		Doc: "The model of agents that name none.",
		at:  in(func(d *Defaults) any { return &d.Model })},
	{Name: "provider", DOT: []string{"provider"},
		Doc: "The provider of agents that name none.",
		at:  in(func(d *Defaults) any { return &d.Provider })},
	{Name: "retry_policy", Values: retryPolicies,
		Doc: "The retry policy of nodes that name none.",
		at:  in(func(d *Defaults) any { return &d.RetryPolicy })},
	{Name: "max_retries", Type: IntField, DOT: []string{"default_max_retry", "default_max_retries", "max_retries"},
		Doc: "The retry budget of nodes that set none.",
		at:  in(func(d *Defaults) any { return &d.MaxRetries })},
	{Name: "fidelity", Values: fidelities, DOT: []string{"default_fidelity", "fidelity"},
		Doc: "The fidelity of agents that name none.",
		at:  in(func(d *Defaults) any { return &d.Fidelity })},
	{Name: "max_restarts", Type: IntField, DOT: []string{"max_restarts"},
		Doc: "How often a run may return to a finished node; 5 if unset.",
		at:  in(func(d *Defaults) any { return &d.MaxRestarts })},
	{Name: "restart_target", Type: BareField, NamesNodes: true,
		Doc: "Where a restart goes, in place of the edge's target.",
		at:  in(func(d *Defaults) any { return &d.RestartTarget })},
	{Name: "on_failure", Type: BareField, NamesNodes: true, DOT: []string{"on_failure"},
		Doc: "Where a failed node goes if it has no route of its own.",
		at:  in(func(d *Defaults) any { return &d.OnFailure })},
	{Name: "cache_tools", Type: BoolField,
		Doc: "Whether agents reuse the results of repeated tool calls.",
		at:  in(func(d *Defaults) any { return &d.CacheTools })},
	{Name: "compaction",
		Doc: "How agents shorten a conversation that grows too long.",
		at:  in(func(d *Defaults) any { return &d.Compaction })},
	{Name: "on_resume", Values: []string{"preserve", "degrade"},
		Doc: "Whether a resumed run keeps its fidelity.",
		at:  in(func(d *Defaults) any { return &d.OnResume })},
	{Name: "max_total_tokens", Type: IntField, DOT: []string{"max_total_tokens"},
		Doc: "The run's budget in tokens.",
		at:  in(func(d *Defaults) any { return &d.MaxTotalTokens })},
	{Name: "max_cost_cents", Type: IntField, DOT: []string{"max_cost_cents"},
		Doc: "The run's budget in US cents.",
		at:  in(func(d *Defaults) any { return &d.MaxCostCents })},
	{Name: "max_wall_time", Type: DurationField, DOT: []string{"max_wall_time"},
		Doc: "The run's budget in time.",
		at:  in(func(d *Defaults) any { return &d.MaxWallTime })},
	{Name: "stall_timeout", Type: DurationField, DOT: []string{"stall_timeout"},
		Doc: "How long a run may go without progress.",
		at:  in(func(d *Defaults) any { return &d.StallTimeout })},
	{Name: "tool_commands_allow", DOT: []string{"tool_commands_allow"},
		Doc: "Patterns of the only commands that tools may run.",
		at:  in(func(d *Defaults) any { return &d.ToolCommandsAllow })},
	{Name: "tool_denylist_add", DOT: []string{"tool_denylist_add"},
		Doc: "Patterns of further commands that tools may not run.",
		at:  in(func(d *Defaults) any { return &d.ToolDenylistAdd })},
	{Name: "prompt_prefix",
		Doc: "Text put before every agent's prompt.",
		at:  in(func(d *Defaults) any { return &d.PromptPrefix })},
	{Name: "prompt_prefix_file", Type: PathField, Loads: "prompt_prefix",
		Doc: "A file that holds the prompt prefix.",
		at:  in(func(d *Defaults) any { return &d.PromptPrefixFile })},
	{Name: "prompt_suffix",
		Doc: "Text put after every agent's prompt.",
		at:  in(func(d *Defaults) any { return &d.PromptSuffix })},
	{Name: "prompt_suffix_file", Type: PathField, Loads: "prompt_suffix",
		Doc: "A file that holds the prompt suffix.",
		at:  in(func(d *Defaults) any { return &d.PromptSuffixFile })},
	{Name: "system_prompt_file", Type: PathField,
		Doc: "A file that holds the system prompt of agents that have none.",
		at:  in(func(d *Defaults) any { return &d.SystemPromptFile })},
}

var edgeFields = Fields{
	{Name: "when", Type: ConditionField, Positional: true, DOT: []string{"condition"},
		Doc: "The edge is taken only if this holds. `on VALUE` is short for a test of the outcome or marker.",
		at:  in(func(e *Edge) any { return &e.Condition })},
	{Name: "label", DOT: []string{"label"},
		Doc: "The text shown for the edge, and the answer that picks it at a human gate with no choice.",
		at:  in(func(e *Edge) any { return &e.Label })},
	{Name: "choice", DOT: []string{"choice"},
		Doc: "The answer that picks the edge at a human gate.",
		at:  in(func(e *Edge) any { return &e.Choice })},
	{Name: "weight", Type: IntField, DOT: []string{"weight"},
		Doc: "Deprecated. Among plain edges the runtime takes the heaviest.",
		at:  in(func(e *Edge) any { return &e.Weight })},
	{Name: "restart", Type: BoolField, DOT: []string{"restart", "loop_restart"},
		Doc: "Marks an edge that goes back to repeat work. Written `loop`.",
		at:  in(func(e *Edge) any { return &e.Restart })},
	{Name: "override", Type: BoolField, DOT: []string{"override"},
		Doc: "Taking the edge overrules a failed goal gate.",
		at:  in(func(e *Edge) any { return &e.Override })},
}

var headFields = Fields{
	{Name: "label", DOT: []string{"label"},
		Doc: "The name shown to people.",
		at:  in(func(n *Node) any { return &n.Label })},
	{Name: "class", Type: ListField, DOT: []string{"class"},
		Doc: "Classes for stylesheet rules to select.",
		at:  in(func(n *Node) any { return &n.Classes })},
}

var flowFields = Fields{
	{Name: "retry_policy", Values: retryPolicies, DOT: []string{"retry_policy"}, Dialects: []string{"retry_preset"},
		Doc: "How often and how soon the node is retried.",
		at:  in(func(n *Node) any { return &n.Retry.Policy })},
	{Name: "max_retries", Type: IntField, DOT: []string{"max_retries"},
		Doc: "How many retries the node may have.",
		at:  in(func(n *Node) any { return &n.Retry.MaxRetries })},
	{Name: "base_delay", Type: DurationField,
		Doc: "The wait before the first retry.",
		at:  in(func(n *Node) any { return &n.Retry.BaseDelay })},
	{Name: "retry_target", Type: BareField, NamesNodes: true, DOT: []string{"retry_target"},
		Doc: "Where a retry goes; the node itself if unset.",
		at:  in(func(n *Node) any { return &n.Retry.RetryTarget })},
	{Name: "fallback_retry_target", Type: BareField, Dip1: "fallback_target", NamesNodes: true, DOT: []string{"fallback_retry_target", "fallback_target"},
		Doc: "Where the run goes once retries are spent, or on a failure that no edge handles.",
		at:  in(func(n *Node) any { return &n.Retry.FallbackTarget })},
	{Name: "reads", Type: ListField,
		Doc: "The context keys that the node uses.",
		at:  in(func(n *Node) any { return &n.Reads })},
	{Name: "writes", Type: ListField,
		Doc: "The context keys that the node sets.",
		at:  in(func(n *Node) any { return &n.Writes })},
}

var modelFields = Fields{
	{Name: "model", DOT: []string{"llm_model", "model"},
		Doc: "The model's ID, or a family such as anthropic/opus@latest.",
		at:  inSite(func(s *Site) any { return &s.Model })},
	{Name: "provider", DOT: []string{"llm_provider", "provider"},
		Doc: "Who serves the model.",
		at:  inSite(func(s *Site) any { return &s.Provider })},
}

var fidelityField = Fields{
	{Name: "fidelity", Values: fidelities, DOT: []string{"fidelity"},
		Doc: "How much of the earlier context the agent gets.",
		at:  inSite(func(s *Site) any { return &s.Fidelity })},
}

var accessFields = Fields{
	{Name: "tool_access", Values: []string{"none"}, DOT: []string{"tool_access"},
		Doc: "`none` takes all tools from the agent.",
		at:  inSite(func(s *Site) any { return &s.ToolAccess })},
	{Name: "writable_paths", Type: DenseListField, NonEmpty: true, DOT: []string{"writable_paths"},
		Doc: "Globs of the only paths that the agent may write.",
		at:  inSite(func(s *Site) any { return &s.WritablePaths })},
	{Name: "writable_paths_mode", NonEmpty: true, Values: []string{"require", "prefer"}, DOT: []string{"writable_paths_mode"},
		Doc: "Whether the agent still runs where writable_paths cannot be enforced.",
		at:  inSite(func(s *Site) any { return &s.WritablePathsMode })},
	{Name: "last_response_truncate", Type: IntField, DOT: []string{"last_response_truncate"},
		Doc: "How much of the previous response the agent gets.",
		at:  inSite(func(s *Site) any { return &s.LastResponseTruncate })},
}

var branchFields = slices.Concat(Fields{
	{Name: "target", Type: BareField, Positional: true, NamesNodes: true,
		Doc: "The node that the branch runs.",
		at:  in(func(b *Branch) any { return &b.Target })},
}, modelFields, fidelityField, accessFields)

var agentFields = slices.Concat(headFields, modelFields, Fields{
	{Name: "reasoning_effort", Values: []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}, DOT: []string{"reasoning_effort"}, Dialects: []string{"effort", "reasoning"},
		Doc: "How hard the model thinks.",
		at:  inConfig(func(c *AgentConfig) any { return &c.ReasoningEffort })},
}, fidelityField, Fields{
	{Name: "backend", DOT: []string{"backend"},
		Doc: "The program that runs the agent.",
		at:  inConfig(func(c *AgentConfig) any { return &c.Backend })},
	{Name: "working_dir", DOT: []string{"working_dir"},
		Doc: "The directory in which the agent works.",
		at:  inConfig(func(c *AgentConfig) any { return &c.WorkingDir })},
}, accessFields, Fields{
	{Name: "response_format", Values: []string{"json_object", "json_schema"},
		Doc: "Makes the reply JSON.",
		at:  inConfig(func(c *AgentConfig) any { return &c.ResponseFormat })},
	{Name: "response_schema", Type: BlockField,
		Doc: "The JSON Schema of the reply.",
		at:  inConfig(func(c *AgentConfig) any { return &c.ResponseSchema })},
	{Name: "goal_gate", Type: BoolField, DOT: []string{"goal_gate"},
		Doc: "The run cannot succeed while this node stands failed.",
		at:  inConfig(func(c *AgentConfig) any { return &c.GoalGate })},
	{Name: "auto_status", Type: BoolField, DOT: []string{"auto_status"},
		Doc: "Takes the outcome from the reply's last STATUS: line.",
		at:  inConfig(func(c *AgentConfig) any { return &c.AutoStatus })},
	{Name: "max_turns", Type: IntField, DOT: []string{"max_turns"}, Dialects: []string{"max_agent_turns"},
		Doc: "How many turns the agent may take.",
		at:  inConfig(func(c *AgentConfig) any { return &c.MaxTurns })},
	{Name: "cmd_timeout", Type: DurationField, DOT: []string{"cmd_timeout"},
		Doc: "How long one of the agent's commands may run.",
		at:  inConfig(func(c *AgentConfig) any { return &c.CmdTimeout })},
	{Name: "cache_tools", Type: BoolField, DOT: []string{"cache_tools"},
		Doc: "Whether the agent reuses the results of repeated tool calls.",
		at:  inConfig(func(c *AgentConfig) any { return &c.CacheTools })},
	{Name: "compaction", DOT: []string{"compaction"},
		Doc: "How the agent shortens a conversation that grows too long.",
		at:  inConfig(func(c *AgentConfig) any { return &c.Compaction })},
	{Name: "compaction_threshold", Type: FloatField,
		Doc: "The share of the context window, from 0 to 1, at which compaction starts.",
		at:  inConfig(func(c *AgentConfig) any { return &c.CompactionThreshold })},
}, flowFields, Fields{
	{Name: "params", Type: MapField,
		Doc: "Further settings, passed to the runtime as they are.",
		at:  inConfig(func(c *AgentConfig) any { return &c.Params })},
	{Name: "system_prompt_file", Type: PathField, Loads: "system_prompt",
		Doc: "A file that holds the system prompt.",
		at:  inConfig(func(c *AgentConfig) any { return &c.SystemPromptFile })},
	{Name: "system_prompt", Type: BlockField, DOT: []string{"system_prompt"},
		Doc: "Standing instructions for the model.",
		at:  inConfig(func(c *AgentConfig) any { return &c.SystemPrompt })},
	{Name: "prompt_file", Type: PathField, Loads: "prompt", Dialects: []string{"prompt_file"},
		Doc: "A file that holds the prompt.",
		at:  inConfig(func(c *AgentConfig) any { return &c.PromptFile })},
	{Name: "prompt", Type: BlockField, DOT: []string{"prompt"}, Dialects: []string{"llm_prompt"},
		Doc: "The task.",
		at:  inConfig(func(c *AgentConfig) any { return &c.Prompt })},
	{Name: "prompt_include", Type: PathField,
		Doc: "A file whose text follows the prompt.",
		at:  inConfig(func(c *AgentConfig) any { return &c.PromptInclude })},
	{Name: "prompt_prefix", Values: []string{"none"}, Closed: true,
		Doc: "`none` leaves out the default prompt prefix.",
		at:  inConfig(func(c *AgentConfig) any { return &c.PromptPrefix })},
	{Name: "prompt_suffix", Values: []string{"none"}, Closed: true,
		Doc: "`none` leaves out the default prompt suffix.",
		at:  inConfig(func(c *AgentConfig) any { return &c.PromptSuffix })},
})

var humanFields = slices.Concat(headFields, Fields{
	{Name: "mode", Values: []string{"choice", "freeform", "interview", "yes_no"}, DOT: []string{"mode"},
		Doc: "The form of the answer.",
		at:  inConfig(func(c *HumanConfig) any { return &c.Mode })},
	{Name: "default", DOT: []string{"default", "default_choice", "human.default_choice"},
		Doc: "The answer when none is given.",
		at:  inConfig(func(c *HumanConfig) any { return &c.Default })},
	{Name: "questions_key",
		Doc: "The context key that holds an interview's questions.",
		at:  inConfig(func(c *HumanConfig) any { return &c.QuestionsKey })},
	{Name: "answers_key",
		Doc: "The context key that receives an interview's answers.",
		at:  inConfig(func(c *HumanConfig) any { return &c.AnswersKey })},
	{Name: "timeout", Type: DurationField, DOT: []string{"timeout"},
		Doc: "How long to wait for the answer.",
		at:  inConfig(func(c *HumanConfig) any { return &c.Timeout })},
	{Name: "timeout_action", Values: []string{"fail", "default"}, Closed: true, DOT: []string{"timeout_action"},
		Doc: "What a timeout does: fail, or take the default answer.",
		at:  inConfig(func(c *HumanConfig) any { return &c.TimeoutAction })},
}, flowFields, Fields{
	{Name: "prompt", Type: BlockField, DOT: []string{"prompt"}, Dialects: []string{"question", "message"},
		Doc: "The question.",
		at:  inConfig(func(c *HumanConfig) any { return &c.Prompt })},
})

var toolFields = slices.Concat(headFields, Fields{
	{Name: "outputs", Type: ListField, DOT: []string{"outputs"},
		Doc: "The values that the command can print.",
		at:  inConfig(func(c *ToolConfig) any { return &c.Outputs })},
	{Name: "marker_grep", DOT: []string{"marker_grep"},
		Doc: "A regular expression whose last match in the output becomes ctx.tool_marker.",
		at:  inConfig(func(c *ToolConfig) any { return &c.MarkerGrep })},
	{Name: "route_required", Type: BoolField, DOT: []string{"route_required"},
		Doc: "Fails the node if the command prints no route line.",
		at:  inConfig(func(c *ToolConfig) any { return &c.RouteRequired })},
	{Name: "output_limit", Type: IntField, NonNegative: true, DOT: []string{"output_limit"},
		Doc: "How many bytes of output are kept.",
		at:  inConfig(func(c *ToolConfig) any { return &c.OutputLimit })},
	{Name: "timeout", Type: DurationField, DOT: []string{"timeout"},
		Doc: "How long the command may run.",
		at:  inConfig(func(c *ToolConfig) any { return &c.Timeout })},
}, flowFields, Fields{
	{Name: "command_file", Type: PathField, Loads: "command",
		Doc: "A file that holds the command.",
		at:  inConfig(func(c *ToolConfig) any { return &c.CommandFile })},
	{Name: "command", Type: BlockField, DOT: []string{"tool_command"}, Dialects: []string{"script", "command"},
		Doc: "The script, which `sh -c` runs.",
		at:  inConfig(func(c *ToolConfig) any { return &c.Command })},
})

var subgraphFields = slices.Concat(headFields, Fields{
	{Name: "ref", DOT: []string{"ref"}, Dialects: []string{"graph_ref", "sub_workflow_ref", "dot_file"},
		Doc: "The file of the child workflow.",
		at:  inConfig(func(c *SubgraphConfig) any { return &c.Ref })},
}, flowFields, Fields{
	{Name: "inputs", Type: MapField, Dip1: "params",
		Doc: "The values of the child's inputs and params.",
		at:  inConfig(func(c *SubgraphConfig) any { return &c.Params })},
})

var conditionalFields = slices.Concat(headFields, flowFields)

var managerLoopFields = slices.Concat(headFields, flowFields, Fields{
	{Name: "subgraph_ref", DOT: []string{"subgraph_ref"}, Dialects: []string{"stack.child_workflow", "stack.child_dotfile"},
		Doc: "The file of the supervised workflow.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.SubgraphRef })},
	{Name: "poll_interval", Type: DurationField, DOT: []string{"poll_interval"}, Dialects: []string{"manager.poll_interval"},
		Doc: "The wait between two looks at the child.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.PollInterval })},
	{Name: "max_cycles", Type: IntField, DOT: []string{"max_cycles"}, Dialects: []string{"manager.max_cycles"},
		Doc: "How many looks the loop may take.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.MaxCycles })},
	{Name: "stop_condition", Type: ConditionField, DOT: []string{"stop_condition"}, Dialects: []string{"manager.stop_condition"},
		Doc: "Ends the loop when it holds.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.StopCondition })},
	{Name: "steer_condition", Type: ConditionField, DOT: []string{"steer_condition"},
		Doc: "Sends steer_context to the child when it holds.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.SteerCondition })},
	{Name: "steer_context", Type: MapField, DOT: []string{"steer_context"},
		Doc: "The values put into the child's context.",
		at:  inConfig(func(c *ManagerLoopConfig) any { return &c.SteerContext })},
})

var parallelFields = Fields{
	{Name: "targets", Type: ListField, Positional: true, NamesNodes: true, DOT: []string{"targets"},
		Doc: "The nodes that run at once.",
		at:  inConfig(func(c *ParallelConfig) any { return &c.Targets })},
	{Name: "params", Type: MapField,
		Doc: "Settings such as fan_in_policy and max_concurrency.",
		at:  inConfig(func(c *ParallelConfig) any { return &c.Params })},
}

var fanInFields = Fields{
	{Name: "sources", Type: ListField, Positional: true, NamesNodes: true, DOT: []string{"sources"},
		Doc: "The nodes to wait for.",
		at:  inConfig(func(c *FanInConfig) any { return &c.Sources })},
	{Name: "params", Type: MapField,
		Doc: "Settings such as fan_in_policy.",
		at:  inConfig(func(c *FanInConfig) any { return &c.Params })},
}

func in[Owner any](at func(*Owner) any) func(any) any {
	return func(owner any) any { return at(owner.(*Owner)) }
}

func inConfig[C Config](at func(C) any) func(any) any {
	return func(owner any) any { return at(owner.(*Node).Config.(C)) }
}

func inSite(at func(*Site) any) func(any) any {
	return func(owner any) any {
		if branch, ok := owner.(*Branch); ok {
			return at(&branch.Site)
		}
		return at(&owner.(*Node).Config.(*AgentConfig).Site)
	}
}
