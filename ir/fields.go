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

// NodeFields returns the fields of a *Node of a kind, or nil for an unknown kind.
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

// Rows stand in variables of their own, which the linker fills; as arguments
// they would be built at every start.
var (
	branchFields      = slices.Concat(targetField, modelFields, fidelityField, accessFields)
	agentFields       = slices.Concat(headFields, modelFields, effortField, fidelityField, processFields, accessFields, turnFields, flowFields, promptFields)
	humanFields       = slices.Concat(headFields, answerFields, flowFields, questionField)
	toolFields        = slices.Concat(headFields, outputFields, flowFields, commandFields)
	subgraphFields    = slices.Concat(headFields, refField, flowFields, childInputsField)
	conditionalFields = slices.Concat(headFields, flowFields)
	managerLoopFields = slices.Concat(headFields, flowFields, watchFields)
)

var (
	retryPolicies = []string{"standard", "aggressive", "patient", "linear", "none"}
	fidelities    = []string{"full", "summary:high", "summary:medium", "summary:low", "compact", "truncate"}
)

var headerFields = Fields{
	{Name: "goal", form: form{{DOT: []string{"goal"}}},
		Doc: "What the workflow is for. Prompts read it as ${graph.goal}.",
		at:  func(o any) any { return &o.(*Workflow).Goal }},
	{Name: "requires", Type: DenseListField,
		Doc: "Programs and services that a run needs.",
		at:  func(o any) any { return &o.(*Workflow).Requires }},
	{Name: "start", Type: BareField, NamesNodes: true,
		Doc: "The node at which a run begins.",
		at:  func(o any) any { return &o.(*Workflow).Start }},
	{Name: "exit", Type: BareField, NamesNodes: true,
		Doc: "The node at which a run ends.",
		at:  func(o any) any { return &o.(*Workflow).Exit }},
}

var inputFields = Fields{
	{Name: "type", Type: BareField, Values: []string{"text", "number", "bool", "enum", "file", "secret"}, form: form{{Positional: true}},
		Doc: "The kind of value.",
		at:  func(o any) any { return &o.(*Input).Type }},
	{Name: "required", Type: BoolField,
		Doc: "Whether the caller must give a value.",
		at:  func(o any) any { return &o.(*Input).Required }},
	{Name: "prompt",
		Doc: "The question that asks a person for the value.",
		at:  func(o any) any { return &o.(*Input).Prompt }},
	{Name: "description",
		Doc: "What the value is for.",
		at:  func(o any) any { return &o.(*Input).Description }},
	{Name: "default", Type: OptionalField,
		Doc: "The value when the caller gives none.",
		at:  func(o any) any { return &o.(*Input).Default }},
	{Name: "options", Type: DenseListField,
		Doc: "The values that an enum allows.",
		at:  func(o any) any { return &o.(*Input).Options }},
	{Name: "pattern",
		Doc: "A regular expression that a text or secret must match.",
		at:  func(o any) any { return &o.(*Input).Pattern }},
	{Name: "min", Type: BareField,
		Doc: "The least value of a number.",
		at:  func(o any) any { return &o.(*Input).Min }},
	{Name: "max", Type: BareField,
		Doc: "The greatest value of a number.",
		at:  func(o any) any { return &o.(*Input).Max }},
	{Name: "max_length", Type: IntField,
		Doc: "The greatest length of a text or secret.",
		at:  func(o any) any { return &o.(*Input).MaxLength }},
	{Name: "multiline", Type: BoolField,
		Doc: "Whether a text or secret may span lines.",
		at:  func(o any) any { return &o.(*Input).Multiline }},
}

var defaultsFields = Fields{
	{Name: "model", form: form{{DOT: []string{"model"}}},
		Doc: "The model of agents that name none.",
		at:  func(o any) any { return &o.(*Defaults).Model }},
	{Name: "provider", form: form{{DOT: []string{"provider"}}},
		Doc: "The provider of agents that name none.",
		at:  func(o any) any { return &o.(*Defaults).Provider }},
	{Name: "retry_policy", Values: retryPolicies,
		Doc: "The retry policy of nodes that name none.",
		at:  func(o any) any { return &o.(*Defaults).RetryPolicy }},
	{Name: "max_retries", Type: IntField, form: form{{DOT: []string{"default_max_retry", "default_max_retries", "max_retries"}}},
		Doc: "The retry budget of nodes that set none.",
		at:  func(o any) any { return &o.(*Defaults).MaxRetries }},
	{Name: "fidelity", Values: fidelities, form: form{{DOT: []string{"default_fidelity", "fidelity"}}},
		Doc: "The fidelity of agents that name none.",
		at:  func(o any) any { return &o.(*Defaults).Fidelity }},
	{Name: "max_restarts", Type: IntField, form: form{{DOT: []string{"max_restarts"}}},
		Doc: "How often a run may return to a finished node; 5 if unset.",
		at:  func(o any) any { return &o.(*Defaults).MaxRestarts }},
	{Name: "restart_target", Type: BareField, NamesNodes: true,
		Doc: "Where a restart goes, in place of the edge's target.",
		at:  func(o any) any { return &o.(*Defaults).RestartTarget }},
	{Name: "on_failure", Type: BareField, NamesNodes: true, form: form{{DOT: []string{"on_failure"}}},
		Doc: "Where a failed node goes if it has no route of its own.",
		at:  func(o any) any { return &o.(*Defaults).OnFailure }},
	{Name: "cache_tools", Type: BoolField,
		Doc: "Whether agents reuse the results of repeated tool calls.",
		at:  func(o any) any { return &o.(*Defaults).CacheTools }},
	{Name: "compaction",
		Doc: "How agents shorten a conversation that grows too long.",
		at:  func(o any) any { return &o.(*Defaults).Compaction }},
	{Name: "on_resume", Values: []string{"preserve", "degrade"},
		Doc: "Whether a resumed run keeps its fidelity.",
		at:  func(o any) any { return &o.(*Defaults).OnResume }},
	{Name: "max_total_tokens", Type: IntField, form: form{{DOT: []string{"max_total_tokens"}}},
		Doc: "The run's budget in tokens.",
		at:  func(o any) any { return &o.(*Defaults).MaxTotalTokens }},
	{Name: "max_cost_cents", Type: IntField, form: form{{DOT: []string{"max_cost_cents"}}},
		Doc: "The run's budget in US cents.",
		at:  func(o any) any { return &o.(*Defaults).MaxCostCents }},
	{Name: "max_wall_time", Type: DurationField, form: form{{DOT: []string{"max_wall_time"}}},
		Doc: "The run's budget in time.",
		at:  func(o any) any { return &o.(*Defaults).MaxWallTime }},
	{Name: "stall_timeout", Type: DurationField, form: form{{DOT: []string{"stall_timeout"}}},
		Doc: "How long a run may go without progress.",
		at:  func(o any) any { return &o.(*Defaults).StallTimeout }},
	{Name: "tool_commands_allow", form: form{{DOT: []string{"tool_commands_allow"}}},
		Doc: "Patterns of the only commands that tools may run.",
		at:  func(o any) any { return &o.(*Defaults).ToolCommandsAllow }},
	{Name: "tool_denylist_add", form: form{{DOT: []string{"tool_denylist_add"}}},
		Doc: "Patterns of further commands that tools may not run.",
		at:  func(o any) any { return &o.(*Defaults).ToolDenylistAdd }},
	{Name: "prompt_prefix",
		Doc: "Text put before every agent's prompt.",
		at:  func(o any) any { return &o.(*Defaults).PromptPrefix }},
	{Name: "prompt_prefix_file", Type: PathField, form: form{{Loads: "prompt_prefix"}},
		Doc: "A file that holds the prompt prefix.",
		at:  func(o any) any { return &o.(*Defaults).PromptPrefixFile }},
	{Name: "prompt_suffix",
		Doc: "Text put after every agent's prompt.",
		at:  func(o any) any { return &o.(*Defaults).PromptSuffix }},
	{Name: "prompt_suffix_file", Type: PathField, form: form{{Loads: "prompt_suffix"}},
		Doc: "A file that holds the prompt suffix.",
		at:  func(o any) any { return &o.(*Defaults).PromptSuffixFile }},
	{Name: "system_prompt_file", Type: PathField,
		Doc: "A file that holds the system prompt of agents that have none.",
		at:  func(o any) any { return &o.(*Defaults).SystemPromptFile }},
}

var edgeFields = Fields{
	{Name: "when", Type: ConditionField, form: form{{Positional: true, DOT: []string{"condition"}}},
		Doc: "The edge is taken only if this holds. `on VALUE` is short for a test of the outcome or marker.",
		at:  func(o any) any { return &o.(*Edge).Condition }},
	{Name: "label", form: form{{DOT: []string{"label"}}},
		Doc: "The text shown for the edge, and the answer that picks it at a human gate with no choice.",
		at:  func(o any) any { return &o.(*Edge).Label }},
	{Name: "choice", form: form{{DOT: []string{"choice"}}},
		Doc: "The answer that picks the edge at a human gate.",
		at:  func(o any) any { return &o.(*Edge).Choice }},
	{Name: "weight", Type: IntField, form: form{{DOT: []string{"weight"}}},
		Doc: "Deprecated. Among plain edges the runtime takes the heaviest.",
		at:  func(o any) any { return &o.(*Edge).Weight }},
	{Name: "restart", Type: BoolField, form: form{{DOT: []string{"restart", "loop_restart"}}},
		Doc: "Marks an edge that goes back to repeat work. Written `loop`.",
		at:  func(o any) any { return &o.(*Edge).Restart }},
	{Name: "override", Type: BoolField, form: form{{DOT: []string{"override"}}},
		Doc: "Taking the edge overrules a failed goal gate.",
		at:  func(o any) any { return &o.(*Edge).Override }},
}

var headFields = Fields{
	{Name: "label", form: form{{DOT: []string{"label"}}},
		Doc: "The name shown to people.",
		at:  func(o any) any { return &o.(*Node).Label }},
	{Name: "class", Type: ListField, form: form{{DOT: []string{"class"}}},
		Doc: "Classes for stylesheet rules to select.",
		at:  func(o any) any { return &o.(*Node).Classes }},
}

var flowFields = Fields{
	{Name: "retry_policy", Values: retryPolicies, form: form{{DOT: []string{"retry_policy"}, Dialects: []string{"retry_preset"}}},
		Doc: "How often and how soon the node is retried.",
		at:  func(o any) any { return &o.(*Node).Retry.Policy }},
	{Name: "max_retries", Type: IntField, form: form{{DOT: []string{"max_retries"}}},
		Doc: "How many retries the node may have.",
		at:  func(o any) any { return &o.(*Node).Retry.MaxRetries }},
	{Name: "base_delay", Type: DurationField,
		Doc: "The wait before the first retry.",
		at:  func(o any) any { return &o.(*Node).Retry.BaseDelay }},
	{Name: "retry_target", Type: BareField, NamesNodes: true, form: form{{DOT: []string{"retry_target"}}},
		Doc: "Where a retry goes; the node itself if unset.",
		at:  func(o any) any { return &o.(*Node).Retry.RetryTarget }},
	{Name: "fallback_retry_target", Type: BareField, NamesNodes: true, form: form{{Dip1: "fallback_target", DOT: []string{"fallback_retry_target", "fallback_target"}}},
		Doc: "Where the run goes once retries are spent, or on a failure that no edge handles.",
		at:  func(o any) any { return &o.(*Node).Retry.FallbackTarget }},
	{Name: "reads", Type: ListField,
		Doc: "The context keys that the node uses.",
		at:  func(o any) any { return &o.(*Node).Reads }},
	{Name: "writes", Type: ListField,
		Doc: "The context keys that the node sets.",
		at:  func(o any) any { return &o.(*Node).Writes }},
}

var modelFields = Fields{
	{Name: "model", form: form{{DOT: []string{"llm_model", "model"}}},
		Doc: "The model's ID, or a family such as anthropic/opus@latest.",
		at:  func(o any) any { return &siteOf(o).Model }},
	{Name: "provider", form: form{{DOT: []string{"llm_provider", "provider"}}},
		Doc: "Who serves the model.",
		at:  func(o any) any { return &siteOf(o).Provider }},
}

var fidelityField = Fields{
	{Name: "fidelity", Values: fidelities, form: form{{DOT: []string{"fidelity"}}},
		Doc: "How much of the earlier context the agent gets.",
		at:  func(o any) any { return &siteOf(o).Fidelity }},
}

var accessFields = Fields{
	{Name: "tool_access", Values: []string{"none"}, form: form{{DOT: []string{"tool_access"}}},
		Doc: "`none` takes all tools from the agent.",
		at:  func(o any) any { return &siteOf(o).ToolAccess }},
	{Name: "writable_paths", Type: DenseListField, form: form{{NonEmpty: true, DOT: []string{"writable_paths"}}},
		Doc: "Globs of the only paths that the agent may write.",
		at:  func(o any) any { return &siteOf(o).WritablePaths }},
	{Name: "writable_paths_mode", Values: []string{"require", "prefer"}, form: form{{NonEmpty: true, DOT: []string{"writable_paths_mode"}}},
		Doc: "Whether the agent still runs where writable_paths cannot be enforced.",
		at:  func(o any) any { return &siteOf(o).WritablePathsMode }},
	{Name: "last_response_truncate", Type: IntField, form: form{{DOT: []string{"last_response_truncate"}}},
		Doc: "How much of the previous response the agent gets.",
		at:  func(o any) any { return &siteOf(o).LastResponseTruncate }},
}

var targetField = Fields{
	{Name: "target", Type: BareField, NamesNodes: true, form: form{{Positional: true}},
		Doc: "The node that the branch runs.",
		at:  func(o any) any { return &o.(*Branch).Target }},
}

var effortField = Fields{
	{Name: "reasoning_effort", Values: []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}, form: form{{DOT: []string{"reasoning_effort"}, Dialects: []string{"effort", "reasoning"}}},
		Doc: "How hard the model thinks.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).ReasoningEffort }},
}

var processFields = Fields{
	{Name: "backend", form: form{{DOT: []string{"backend"}}},
		Doc: "The program that runs the agent.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).Backend }},
	{Name: "working_dir", form: form{{DOT: []string{"working_dir"}}},
		Doc: "The directory in which the agent works.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).WorkingDir }},
}

var turnFields = Fields{
	{Name: "response_format", Values: []string{"json_object", "json_schema"},
		Doc: "Makes the reply JSON.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).ResponseFormat }},
	{Name: "response_schema", Type: BlockField,
		Doc: "The JSON Schema of the reply.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).ResponseSchema }},
	{Name: "goal_gate", Type: BoolField, form: form{{DOT: []string{"goal_gate"}}},
		Doc: "The run cannot succeed while this node stands failed.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).GoalGate }},
	{Name: "auto_status", Type: BoolField, form: form{{DOT: []string{"auto_status"}}},
		Doc: "Takes the outcome from the reply's last STATUS: line.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).AutoStatus }},
	{Name: "max_turns", Type: IntField, form: form{{DOT: []string{"max_turns"}, Dialects: []string{"max_agent_turns"}}},
		Doc: "How many turns the agent may take.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).MaxTurns }},
	{Name: "cmd_timeout", Type: DurationField, form: form{{DOT: []string{"cmd_timeout"}}},
		Doc: "How long one of the agent's commands may run.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).CmdTimeout }},
	{Name: "cache_tools", Type: BoolField, form: form{{DOT: []string{"cache_tools"}}},
		Doc: "Whether the agent reuses the results of repeated tool calls.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).CacheTools }},
	{Name: "compaction", form: form{{DOT: []string{"compaction"}}},
		Doc: "How the agent shortens a conversation that grows too long.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).Compaction }},
	{Name: "compaction_threshold", Type: FloatField,
		Doc: "The share of the context window, from 0 to 1, at which compaction starts.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).CompactionThreshold }},
}

var promptFields = Fields{
	{Name: "params", Type: MapField,
		Doc: "Further settings, passed to the runtime as they are.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).Params }},
	{Name: "system_prompt_file", Type: PathField, form: form{{Loads: "system_prompt"}},
		Doc: "A file that holds the system prompt.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).SystemPromptFile }},
	{Name: "system_prompt", Type: BlockField, form: form{{DOT: []string{"system_prompt"}}},
		Doc: "Standing instructions for the model.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).SystemPrompt }},
	{Name: "prompt_file", Type: PathField, form: form{{Loads: "prompt", Dialects: []string{"prompt_file"}}},
		Doc: "A file that holds the prompt.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).PromptFile }},
	{Name: "prompt", Type: BlockField, form: form{{DOT: []string{"prompt"}, Dialects: []string{"llm_prompt"}}},
		Doc: "The task.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).Prompt }},
	{Name: "prompt_include", Type: PathField,
		Doc: "A file whose text follows the prompt.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).PromptInclude }},
	{Name: "prompt_prefix", Values: []string{"none"}, form: form{{Closed: true}},
		Doc: "`none` leaves out the default prompt prefix.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).PromptPrefix }},
	{Name: "prompt_suffix", Values: []string{"none"}, form: form{{Closed: true}},
		Doc: "`none` leaves out the default prompt suffix.",
		at:  func(o any) any { return &o.(*Node).Config.(*AgentConfig).PromptSuffix }},
}

var answerFields = Fields{
	{Name: "mode", Values: []string{"choice", "freeform", "interview", "yes_no"}, form: form{{DOT: []string{"mode"}}},
		Doc: "The form of the answer.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).Mode }},
	{Name: "default", form: form{{DOT: []string{"default", "default_choice", "human.default_choice"}}},
		Doc: "The answer when none is given.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).Default }},
	{Name: "questions_key",
		Doc: "The context key that holds an interview's questions.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).QuestionsKey }},
	{Name: "answers_key",
		Doc: "The context key that receives an interview's answers.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).AnswersKey }},
	{Name: "timeout", Type: DurationField, form: form{{DOT: []string{"timeout"}}},
		Doc: "How long to wait for the answer.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).Timeout }},
	{Name: "timeout_action", Values: []string{"fail", "default"}, form: form{{Closed: true, DOT: []string{"timeout_action"}}},
		Doc: "What a timeout does: fail, or take the default answer.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).TimeoutAction }},
}

var questionField = Fields{
	{Name: "prompt", Type: BlockField, form: form{{DOT: []string{"prompt"}, Dialects: []string{"question", "message"}}},
		Doc: "The question.",
		at:  func(o any) any { return &o.(*Node).Config.(*HumanConfig).Prompt }},
}

var outputFields = Fields{
	{Name: "outputs", Type: ListField, form: form{{DOT: []string{"outputs"}}},
		Doc: "The values that the command can print.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).Outputs }},
	{Name: "marker_grep", form: form{{DOT: []string{"marker_grep"}}},
		Doc: "A regular expression whose last match in the output becomes ctx.tool_marker.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).MarkerGrep }},
	{Name: "route_required", Type: BoolField, form: form{{DOT: []string{"route_required"}}},
		Doc: "Fails the node if the command prints no route line.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).RouteRequired }},
	{Name: "output_limit", Type: IntField, form: form{{NonNegative: true, DOT: []string{"output_limit"}}},
		Doc: "How many bytes of output are kept.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).OutputLimit }},
	{Name: "timeout", Type: DurationField, form: form{{DOT: []string{"timeout"}}},
		Doc: "How long the command may run.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).Timeout }},
}

var commandFields = Fields{
	{Name: "command_file", Type: PathField, form: form{{Loads: "command"}},
		Doc: "A file that holds the command.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).CommandFile }},
	{Name: "command", Type: BlockField, form: form{{DOT: []string{"tool_command"}, Dialects: []string{"script", "command"}}},
		Doc: "The script, which `sh -c` runs.",
		at:  func(o any) any { return &o.(*Node).Config.(*ToolConfig).Command }},
}

var refField = Fields{
	{Name: "ref", form: form{{DOT: []string{"ref", "subgraph_ref"}, Dialects: []string{"graph_ref", "sub_workflow_ref", "dot_file"}}},
		Doc: "The file of the child workflow.",
		at:  func(o any) any { return &o.(*Node).Config.(*SubgraphConfig).Ref }},
}

var childInputsField = Fields{
	{Name: "inputs", Type: MapField, form: form{{Dip1: "params"}},
		Doc: "The values of the child's inputs and params.",
		at:  func(o any) any { return &o.(*Node).Config.(*SubgraphConfig).Params }},
}

var watchFields = Fields{
	{Name: "subgraph_ref", form: form{{DOT: []string{"subgraph_ref"}, Dialects: []string{"stack.child_workflow", "stack.child_dotfile"}}},
		Doc: "The file of the supervised workflow.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).SubgraphRef }},
	{Name: "poll_interval", Type: DurationField, form: form{{DOT: []string{"poll_interval"}, Dialects: []string{"manager.poll_interval"}}},
		Doc: "The wait between two looks at the child.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).PollInterval }},
	{Name: "max_cycles", Type: IntField, form: form{{DOT: []string{"max_cycles"}, Dialects: []string{"manager.max_cycles"}}},
		Doc: "How many looks the loop may take.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).MaxCycles }},
	{Name: "stop_condition", Type: ConditionField, form: form{{DOT: []string{"stop_condition"}, Dialects: []string{"manager.stop_condition"}}},
		Doc: "Ends the loop when it holds.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).StopCondition }},
	{Name: "steer_condition", Type: ConditionField, form: form{{DOT: []string{"steer_condition"}}},
		Doc: "Sends steer_context to the child when it holds.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).SteerCondition }},
	{Name: "steer_context", Type: MapField, form: form{{DOT: []string{"steer_context"}}},
		Doc: "The values put into the child's context.",
		at:  func(o any) any { return &o.(*Node).Config.(*ManagerLoopConfig).SteerContext }},
}

var parallelFields = Fields{
	{Name: "targets", Type: ListField, NamesNodes: true, form: form{{Positional: true, DOT: []string{"targets"}}},
		Doc: "The nodes that run at once.",
		at:  func(o any) any { return &o.(*Node).Config.(*ParallelConfig).Targets }},
	{Name: "params", Type: MapField,
		Doc: "Settings such as fan_in_policy and max_concurrency.",
		at:  func(o any) any { return &o.(*Node).Config.(*ParallelConfig).Params }},
}

var fanInFields = Fields{
	{Name: "sources", Type: ListField, NamesNodes: true, form: form{{Positional: true, DOT: []string{"sources"}}},
		Doc: "The nodes to wait for.",
		at:  func(o any) any { return &o.(*Node).Config.(*FanInConfig).Sources }},
	{Name: "params", Type: MapField,
		Doc: "Settings such as fan_in_policy.",
		at:  func(o any) any { return &o.(*Node).Config.(*FanInConfig).Params }},
}

func siteOf(owner any) *Site {
	if branch, ok := owner.(*Branch); ok {
		return &branch.Site
	}
	return &owner.(*Node).Config.(*AgentConfig).Site
}
