package walk

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/catalog"
	"dipgen/internal/form/limit"
	"dipgen/internal/form/spelling"
	"dipgen/internal/shell"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// This file describes a node's work in terms that are the same for every runtime, so that
// the proof can compare two nodes setting by setting.

// Task is a piece of work in neutral terms, or with no Kind the run as a whole.
type Task struct {
	Kind     ir.Kind
	Settings map[string]Setting
}

// Setting is one thing that a task depends on.
type Setting struct {
	Value string
	// Default says that the runtime supplies the value, and the file none.
	Default bool
	// StandsIn says that the value is the one that a conversion writes where the runtime has no default.
	StandsIn bool
	// Ignored says that the runtime takes no notice of the setting.
	Ignored bool
	// Local marks a setting that has no like in other runtimes, and limits nothing.
	Local bool
}

// Effect returns the value as far as the runtime heeds it.
func (s Setting) Effect() string {
	if s.Ignored {
		return ""
	}
	return s.Value
}

// portable lists the fields, beside the limits, that decide what a node does under any runtime.
var portable = []string{"system_prompt", "reasoning_effort", "working_dir", "response_format", "response_schema",
	"writable_paths_mode", "last_response_truncate", "marker_grep", "route_required", "writes", "commit_only"}

// routing lists the fields whose whole effect shows in the steps of a run, or in another setting.
var routing = []string{"label", "class", "start", "exit", "goal_gate", "auto_status", "retry_target", "fallback_retry_target",
	"on_failure", "restart_target", "retry_policy", "max_retries", "max_restarts", "model", "provider", "reads", "mode", "default",
	"prompt_include", "prompt_prefix", "prompt_suffix", "params"}

type describer struct {
	*Walker
	Task
	node *ir.Node
}

// Limits returns the settings of the run as a whole.
func (w *Walker) Limits() Task {
	d, workflow := describer{w, Task{Settings: map[string]Setting{}}, nil}, w.Graph.Workflow
	d.addFields(ir.HeaderFields(), workflow)
	d.addFields(ir.DefaultsFields(), &workflow.Defaults)
	d.addForeignLimits(workflow.Extra)
	d.set("goal", d.filled(workflow.Goal, ""))
	d.Settings["max_restarts"] = Setting{Value: strconv.Itoa(w.MaxRestarts), Local: true, Default: true}
	return d.Task
}

// Task returns the work that is next in a state.
func (w *Walker) Task(s State) Task {
	node := w.Node(s)
	d := describer{w, Task{Work(node), map[string]Setting{}}, w.Configured(s)}
	if d.node.Kind() == d.Kind || d.Kind == ir.ManagerLoop {
		d.addFields(ir.NodeFields(d.node.Kind()), d.node)
	}
	d.addForeignLimits(node.Extra)
	for _, name := range w.Runtime.Dialect.Own {
		d.Settings[w.Runtime.Name+"'s "+name] = Setting{Value: node.Attributes.Value(name)}
	}
	d.addNumber("timeout", node.Timeout, w.Runtime.Defaults.ToolTimeout)
	switch d.Kind {
	case ir.Agent:
		d.addAgent(s, node)
	case ir.Tool:
		d.addTool()
	case ir.Human:
		d.addHuman(node)
	default:
		d.addChild()
		d.Kind = ir.Subgraph
	}
	return d.Task
}

// Configured returns the node of a state, with the settings that its branch gives it.
func (w *Walker) Configured(s State) *ir.Node {
	node := w.Node(s).Node
	agent, isAgent := node.Config.(*ir.AgentConfig)
	branch := w.branchOf(s)
	if !isAgent || branch == nil {
		return node
	}
	node, agent = new(*node), new(*agent)
	node.Config = agent
	agent.Site = ir.Site{
		Model: cmp.Or(branch.Model, agent.Model), Provider: cmp.Or(branch.Provider, agent.Provider),
		Fidelity: cmp.Or(branch.Fidelity, agent.Fidelity), ToolAccess: cmp.Or(branch.ToolAccess, agent.ToolAccess),
		WritablePaths: agent.WritablePaths, WritablePathsMode: cmp.Or(branch.WritablePathsMode, agent.WritablePathsMode),
		LastResponseTruncate: cmp.Or(branch.LastResponseTruncate, agent.LastResponseTruncate),
	}
	if len(branch.WritablePaths) > 0 {
		agent.WritablePaths = branch.WritablePaths
	}
	return node
}

func (w *Walker) branchOf(s State) *ir.Branch {
	if !s.InBranch() {
		return nil
	}
	parallel, isParallel := w.Nodes[s.Forked()].Config.(*ir.ParallelConfig)
	if !isParallel {
		return nil
	}
	for _, branch := range parallel.Branches {
		if branch.Target == w.Node(s).ID {
			return branch
		}
	}
	return nil
}

// Model returns who serves the agent of a state.
func (w *Walker) Model(s State) (provider, model string) {
	node := w.Node(s)
	provider, model = node.Provider, node.Model
	if branch := w.branchOf(s); branch != nil {
		provider, model = cmp.Or(branch.Provider, provider), cmp.Or(branch.Model, model)
	}
	if provider == "" {
		provider = cmp.Or(providerOf(model), w.Runtime.Defaults.Provider)
	}
	return provider, model
}

// providerOf returns the one provider that the catalogue has for a model, or "".
func providerOf(model string) (found string) {
	var standard *catalog.Catalog
	for _, provider := range standard.Providers() {
		if model != "" && standard.Lookup(provider, model) != nil {
			if found != "" {
				return ""
			}
			found = provider
		}
	}
	return found
}

func (d describer) set(name, value string) {
	d.Settings[name] = Setting{Value: value, Ignored: !d.Runtime.Dialect.Honours(d.node, name)}
}

func (d describer) markLocal(name string) {
	setting := d.Settings[name]
	setting.Local, setting.Ignored = true, !d.Runtime.Dialect.Honours(d.node, name)
	d.Settings[name] = setting
}

func (d describer) addFields(fields ir.Fields, owner any) {
	for _, field := range fields {
		switch name := field.Name; {
		case field.Type == ir.MapField:
			entries := *field.Pointer(owner).(*map[string]string)
			for _, key := range slices.Sorted(maps.Keys(entries)) {
				d.set(key, entries[key])
				if !limit.Is(key) && !slices.Contains(portable, key) {
					d.markLocal(key)
				}
			}
		case !field.IsSet(owner), field.Type == ir.PathField, slices.Contains(routing, name):
		case limit.Is(name), slices.Contains(portable, name):
			d.set(name, tidy(field.Text(owner)))
		default:
			d.set(name, tidy(field.Text(owner)))
			d.markLocal(name)
		}
	}
}

func (d describer) addForeignLimits(kept []ir.Attribute) {
	for _, attribute := range kept {
		if limit.Foreign(attribute.Name) || attribute.Name == "max_budget_usd" {
			d.set(attribute.Name, cmp.Or(attribute.Value, `""`))
		}
	}
}

func (d describer) addNumber(name string, value, usual any) {
	text := ""
	switch value := value.(type) {
	case time.Duration:
		if value > 0 {
			text = spelling.Duration(value)
		}
	case int:
		if value > 0 {
			text = strconv.Itoa(value)
		}
	}
	written := d.Settings[name].Value
	d.set(name, cmp.Or(text, written))
	if setting := d.Settings[name]; text != "" && written == "" && value == usual {
		setting.Default = true
		d.Settings[name] = setting
	}
}

func (d describer) addAgent(s State, node *stepper.Node) {
	defaults := &d.Runtime.Defaults
	provider, model := d.Model(s)
	d.Settings["model"] = Setting{Value: model, Default: model == defaults.Model && d.Graph.ModelOf(d.node) == ""}
	d.Settings["provider"] = Setting{Value: catalog.Provider(provider), Default: provider == defaults.Provider && d.Graph.ProviderOf(d.node) == ""}
	if dialect := d.Runtime.Dialect; dialect.Model != "" && model == dialect.Model && provider == dialect.Provider {
		d.Settings["model"], d.Settings["provider"] = Setting{Value: model, StandsIn: true}, Setting{Value: provider, StandsIn: true}
	}
	d.set("prompt", d.filled(strings.TrimSuffix(tidy(Prompt(d.node)), d.Runtime.Dialect.Verdict), ir.Agent))
	d.addNumber("max_turns", node.MaxTurns, defaults.MaxTurns)
	if d.Settings["tool_access"].Effect() == "none" { // with no tools, there is one turn
		delete(d.Settings, "max_turns")
	}
	for name, styleOf := range d.styles {
		if value := cmp.Or(d.Settings[name].Value, d.node.Attributes.Value(name), styleOf(d.node)); value != "" {
			d.set(name, value)
		}
	}
	d.Settings["max_retries"] = Setting{Value: strconv.Itoa(node.Retries), Local: true, Default: true}
	d.Settings["auto_status"] = Setting{Value: strconv.FormatBool(node.ReadsVerdict), Local: true, Default: true}
}

func stylesOf(w *ir.Workflow) map[string]func(*ir.Node) string {
	styles := map[string]func(*ir.Node) string{"reasoning_effort": w.Styles("reasoning_effort"), "max_tokens": w.Styles("max_tokens")}
	for _, rule := range w.Stylesheet {
		for name := range rule.Properties {
			if styles[name] == nil && limit.Is(name) {
				styles[name] = w.Styles(name)
			}
		}
	}
	return styles
}

// addChild names the runtime too, since a child runs under its parent's, and is not converted with it.
func (d describer) addChild() {
	ref, _ := d.node.Ref()
	delete(d.Settings, "subgraph_ref")
	d.Settings["ref"], d.Settings["the runtime of the child"] = Setting{Value: ref}, Setting{Value: d.Runtime.Name}
	if path.Ext(ref) == ".dip" && (d.node.Kind() == ir.Subgraph || d.Runtime.Loads("dip")) {
		d.Settings["the runtime of the child"] = Setting{Value: "that of .dip"}
	}
}

// Prompt returns what an agent is asked, even if its node is of another kind.
func Prompt(node *ir.Node) string {
	if agent, isAgent := node.Config.(*ir.AgentConfig); isAgent {
		return agent.Prompt
	}
	return node.Attributes.Value("prompt")
}

func (d describer) addTool() {
	command := ""
	if tool, isTool := d.node.Config.(*ir.ToolConfig); isTool {
		command = tidy(tool.Command)
	}
	runner := d.Runtime.Shell
	if inner, wrapped := unwrapBash(command); wrapped {
		command, runner = inner, "bash"
	}
	d.set("command", d.filled(command, ir.Tool))
	if NeedsBash(command) {
		d.Settings["shell"] = Setting{Value: runner}
	}
}

// NeedsBash reports whether a script uses what POSIX sh lacks.
func NeedsBash(command string) bool {
	parsed, err := shell.Parse(command, syntax.LangBash)
	return err == nil && len(script.Extensions(parsed.File)) > 0
}

// WrapBash returns a command for any shell that has Bash run a script.
func WrapBash(command string) string {
	return "bash -c '" + strings.ReplaceAll(command, "'", `'\''`) + "'"
}

func unwrapBash(command string) (inner string, wrapped bool) {
	inner = strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(command, "bash -c '"), "'"), `'\''`, "'")
	return inner, WrapBash(inner) == command
}

// Question returns what a human node shows, beside its options.
func Question(node *ir.Node) string {
	var parts []string
	if node.Label != "" && node.Label != node.ID {
		parts = append(parts, node.Label)
	}
	if human, isHuman := node.Config.(*ir.HumanConfig); isHuman && tidy(human.Prompt) != "" {
		parts = append(parts, tidy(human.Prompt))
	}
	return strings.Join(parts, "\n\n")
}

func (d describer) addHuman(node *stepper.Node) {
	human, _ := d.node.Config.(*ir.HumanConfig)
	human = cmp.Or(human, &ir.HumanConfig{})
	d.Settings["prompt"] = Setting{Value: d.filled(Question(d.node), ir.Human)}
	d.Settings["mode"] = Setting{Value: d.Mode(node)}
	d.set("default", human.Default)
	if node.Timeout == 0 {
		d.markLocal("default") // it is only the option that is offered first
	}
}

// Mode returns how a person answers: "choice", "freeform" or "interview".
func (w *Walker) Mode(node *stepper.Node) string {
	human, isHuman := node.Config.(*ir.HumanConfig)
	switch {
	case isHuman && (human.Mode == "freeform" || human.Mode == "interview") && w.Runtime.Dialect.Honours(node.Node, "mode"):
		return human.Mode
	case w.Runtime.Dialect.Honours(node.Node, "freeform") && slices.ContainsFunc(node.Routes, isFreeform):
		return "freeform"
	}
	return "choice"
}

func isFreeform(route *stepper.Route) bool {
	return route.Edge != nil && route.Edge.Attributes.Value("freeform") == "true"
}

// filled returns a text as the node gets it. What only a run can fill in stands in brackets.
func (d describer) filled(text string, in ir.Kind) string {
	var out strings.Builder
	done := 0
	for _, hole := range d.Runtime.Dialect.Holes(d.Machine, text, in) {
		out.WriteString(text[done:hole.Start])
		switch {
		case hole.Key == "goal" && in != "":
			out.WriteString(d.filled(d.Graph.Workflow.Goal, ""))
		case hole.Known:
			out.WriteString(hole.Value)
		default:
			out.WriteString("⟦" + hole.Key + "⟧")
		}
		done = hole.End
	}
	return tidy(out.String() + text[done:])
}

// tidy drops what no format keeps: the kind of line break, and blanks around the whole.
func tidy(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
