package lint

import (
	"encoding/json"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
)

var emptyPrompt = &rule{codes.Rule{
	Code: "DIP110", Severity: diag.Warning,
	Summary: "an agent has no prompt",
	Trigger: "An agent other than the start and the exit has no `prompt`, `prompt_file` or `prompt_include`. A system prompt and the default prefix and suffix do not count. " +
		"On tracker, a prompt that is wholly missing is GEN166.",
	Fix: "Say what the agent is to do in `prompt` or `prompt_file`.",
	Example: underDippin + toDone + `
  agent Work
    prompt: Write the patch.

  agent Review
    label: Review

  edges
    Work -> Review
    Review -> Done
`,
}, func(c *checker) {
	w := c.workflow
	for agent := range c.agents() {
		// A runtime that has no list of lint rules reports a prompt that is wholly missing itself.
		if needsNoPrompt(agent.Node) || c.onRealRuntime() && c.Runtime.Lints == nil && agent.config.Prompt == "" {
			continue
		}
		own := strings.TrimSuffix(strings.TrimPrefix(agent.config.Prompt, w.Defaults.PromptPrefix+"\n\n"), "\n\n"+w.Defaults.PromptSuffix)
		if strings.TrimSpace(own) == "" && agent.config.PromptFile == "" && agent.config.PromptInclude == "" && agent.ID != w.Start && !w.IsExit(agent.ID) {
			c.report(agent.Source.Field("prompt"), "%s has no prompt", agent)
		}
	}
}}

var unknownFidelity = &rule{codes.Rule{
	Code: "DIP114", Severity: diag.Warning,
	Summary: "unknown fidelity",
	Trigger: "A `fidelity`, of an agent, a branch or the defaults, is not one that the runtime has.",
	Fix:     "Use full, summary:high, summary:medium, summary:low, compact or truncate.",
	Example: oneStep + `
  agent Work
    fidelity: summary
    prompt: Write the patch.
`,
}, func(c *checker) {
	levels := c.closedSet(ir.DefaultsFields(), "fidelity")
	if defaults := &c.workflow.Defaults; levels.refuses(defaults.Fidelity) {
		levels.refuse("defaults", &defaults.Source, defaults.Fidelity)
	}
	for site := range sitesOf(c.workflow) {
		if levels.refuses(site.Fidelity) {
			levels.refuse(site.String(), site.source, site.Fidelity)
		}
	}
}}

var invalidContextSetting = &rule{codes.Rule{
	Code: "DIP116", Severity: diag.Warning,
	Summary: "a compaction or resume setting is invalid",
	Trigger: "A `compaction_threshold` is outside 0 to 1; or `on_resume` is neither `preserve` nor `degrade`, or is set with no default `fidelity` to act on.",
	Fix:     "Give the threshold as a share, such as 0.8. Set `fidelity` beside `on_resume`.",
	Example: oneStep + `
  agent Work
    compaction_threshold: 80
    prompt: Write the patch.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		if share := agent.config.CompactionThreshold; share < 0 || share > 1 {
			c.report(agent.Source.Field("compaction_threshold"), "%s has the compaction_threshold %v, which is outside 0 to 1", agent, share).
				help("give a share of the context window, such as 0.8")
		}
	}
	defaults := &c.workflow.Defaults
	if modes := c.closedSet(ir.DefaultsFields(), "on_resume"); modes.refuses(defaults.OnResume) {
		modes.refuse("defaults", &defaults.Source, defaults.OnResume)
	}
	if defaults.OnResume != "" && defaults.Fidelity == "" {
		c.report(defaults.Source.Field("on_resume"), "defaults set on_resume to %s, but no fidelity for it to act on", quote(defaults.OnResume)).
			help("set fidelity in the defaults, or remove on_resume")
	}
}}

var unknownEffort = &rule{codes.Rule{
	Code: "DIP119", Severity: diag.Warning,
	Summary: "unknown reasoning effort",
	Trigger: "An agent's `reasoning_effort` is not one that the runtime has.",
	Fix:     "Use none, minimal, low, medium, high, xhigh or max.",
	Example: oneStep + `
  agent Work
    reasoning_effort: extreme
    prompt: Write the patch.
`,
}, func(c *checker) {
	efforts := c.closedSet(ir.NodeFields(ir.Agent), "reasoning_effort")
	for agent := range c.agents() {
		if efforts.refuses(agent.config.ReasoningEffort) {
			efforts.refuse(agent.String(), &agent.Source, agent.config.ReasoningEffort)
		}
	}
}}

var unknownResponseFormat = &rule{codes.Rule{
	Code: "DIP130", Severity: diag.Warning,
	Summary: "unknown response format",
	Trigger: "An agent's `response_format` is not one that the runtime has.",
	Fix:     "Use json_object or json_schema, or leave the field out for text.",
	Example: oneStep + `
  agent Work
    response_format: json
    prompt: List the changed files.
`,
}, func(c *checker) {
	formats := c.closedSet(ir.NodeFields(ir.Agent), "response_format")
	for agent := range c.agents() {
		if formats.refuses(agent.config.ResponseFormat) {
			formats.refuse(agent.String(), &agent.Source, agent.config.ResponseFormat)
		}
	}
}}

var schemaWithoutFormat = &rule{codes.Rule{
	Code: "DIP131", Severity: diag.Warning,
	Summary: "a response schema and its format do not go together",
	Trigger: "An agent has a `response_schema` but its `response_format` is not `json_schema`. That format with no schema is a hint.",
	Fix:     "Set both `response_format: json_schema` and `response_schema`, or neither.",
	Example: oneStep + `
  agent Work
    response_schema: {"type": "array"}
    prompt: List the changed files.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		switch format, hasSchema := agent.config.ResponseFormat, agent.config.ResponseSchema != ""; {
		case hasSchema && format == "":
			c.report(locate.Key(&agent.Source, "response_schema"), "%s has a response_schema, which is ignored with no response_format", agent)
		case hasSchema && format != "json_schema":
			c.report(agent.Source.Field("response_format"), "%s has a response_schema, which the response_format %s ignores", agent, quote(format))
		case !hasSchema && format == "json_schema":
			c.report(agent.Source.Field("response_format"), "%s has the response_format json_schema, but no response_schema", agent).Severity = diag.Hint
		}
	}
}}

var invalidSchema = &rule{codes.Rule{
	Code: "DIP132", Severity: diag.Warning,
	Summary: "a response schema is not JSON",
	Trigger: "An agent's `response_schema` does not parse as JSON.",
	Fix:     "Mend the JSON: keys need double quotes, and no comma may follow the last item.",
	Example: oneStep + `
  agent Work
    response_format: json_schema
    response_schema: {type: "array"}
    prompt: List the changed files.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		schema := agent.config.ResponseSchema
		if strings.TrimSpace(schema) == "" {
			continue
		}
		if err, bad := json.Unmarshal([]byte(schema), new(json.RawMessage)).(*json.SyntaxError); bad {
			text := locate.Body{Source: &agent.Source, Field: "response_schema"}
			c.report(text.Offset(schema, max(int(err.Offset)-1, 0), 1), "the response_schema of %s is not JSON: %v", agent, err)
		}
	}
}}

// fieldParams lists, sorted, the keys of an agent's params that are also its fields.
var fieldParams = []string{
	"auto_status", "cache_tools", "compaction", "compaction_threshold", "fidelity", "goal_gate", "max_turns", "model", "prompt",
	"provider", "reasoning_effort", "response_format", "response_schema", "system_prompt", "tool_access", "writable_paths_mode",
}

var shadowingParam = &rule{codes.Rule{
	Code: "DIP133", Severity: diag.Hint,
	Summary: "a param has the name of a field",
	Trigger: "An agent's `params` holds a key, such as `model`, that is a field of agents. No check sees it there.",
	Fix:     "Write it as a field of the agent.",
	Example: oneStep + `
  agent Work
    params:
      max_turns: 5
    prompt: Write the patch.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		for _, key := range fieldParams {
			if _, set := agent.config.Params[key]; set {
				c.report(mapKey(&agent.Source, "params", key), "%s sets %s in its params, though it is a field", agent, quote(key))
			}
		}
	}
}}

var negativeTruncate = &rule{codes.Rule{
	Code: "DIP148", Severity: diag.Warning,
	Summary: "last_response_truncate is negative",
	Trigger: "An agent or a branch sets `last_response_truncate` below 0.",
	Fix:     "Use a positive length, or leave the field out to pass on the whole response.",
	Example: oneStep + `
  agent Work
    last_response_truncate: -1
    prompt: Write the patch.
`,
}, func(c *checker) {
	for site := range sitesOf(c.workflow) {
		if site.LastResponseTruncate < 0 {
			c.report(site.source.Field("last_response_truncate"), "%s has the negative last_response_truncate %d", site, site.LastResponseTruncate)
		}
	}
}}

var idleOptOut = &rule{codes.Rule{
	Code: "DIP154", Severity: diag.Hint,
	Summary: "an agent opts out of a prefix or suffix that does not exist",
	Trigger: "An agent has `prompt_prefix: none` or `prompt_suffix: none`, and the defaults set no such text.",
	Fix:     "Remove the field, or set the text in the defaults.",
	Example: oneStep + `
  agent Work
    prompt: Write the patch.
    prompt_prefix: none
`,
}, func(c *checker) {
	defaults := &c.workflow.Defaults
	for agent := range c.agents() {
		check := func(field, own, text, file string) {
			if own == "none" && text == "" && file == "" {
				c.report(agent.Source.Field(field), "%s opts out of the %s, but the defaults have none", agent, field)
			}
		}
		check("prompt_prefix", agent.config.PromptPrefix, defaults.PromptPrefix, defaults.PromptPrefixFile)
		check("prompt_suffix", agent.config.PromptSuffix, defaults.PromptSuffix, defaults.PromptSuffixFile)
	}
}}
