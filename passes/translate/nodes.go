package translate

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/diag"
	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/dotform"
	"dipgen/passes/internal/walk"
)

const abortTimeout = time.Minute

// node returns the output's node for a state. Every setting that the source's
// runtime would supply is written out, since the target's defaults are others.
func (b *builder) node(state walk.State, judges bool) *ir.Node {
	source := b.Node(state)
	kind := walk.Work(source)
	if kind == "" {
		node := b.copyOf(b.Vertex(state), &ir.ConditionalConfig{})
		node.Extra = b.kept(source.Extra)
		return node
	}
	own := dipform.Inlined(&ir.Workflow{Nodes: []*ir.Node{b.Configured(state)}}).Nodes[0]
	if own.Kind() != kind && kind != ir.ManagerLoop {
		own.Config = ir.NewConfig(kind)
	}
	node, task := b.copyOf(b.Vertex(state), own.Config), b.Task(state)
	node.Reads, node.Writes, node.Extra = own.Reads, own.Writes, b.kept(source.Extra)
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		b.agent(node, config, state, task, judges)
	case *ir.ToolConfig:
		config.Timeout = cmp.Or(source.Timeout, config.Timeout)
		if walk.NeedsBash(config.Command) && b.Runtime.Shell != b.Target.Shell && b.Runtime.Shell == "bash" {
			config.Command = walk.WrapBash(strings.TrimSpace(config.Command))
		}
		config.Command = b.text(config.Command, ir.Tool)
	case *ir.HumanConfig:
		node.Label, config.Prompt, config.Timeout = b.text(node.Label, ir.Human), b.text(config.Prompt, ir.Human), source.Timeout
		config.Mode = b.Mode(source)
	}
	b.tellOfLocalSettings(task, node)
	return node
}

func (b *builder) agent(node *ir.Node, agent *ir.AgentConfig, state walk.State, task walk.Task, judges bool) {
	source := b.Node(state)
	agent.Provider, agent.Model = b.Model(state)
	if agent.Model == "" && b.dialect.Model != "" {
		b.chooseModel(agent, source.Node)
	}
	agent.ReasoningEffort = task.Settings["reasoning_effort"].Value
	if _, limited := task.Settings["max_turns"]; limited {
		agent.MaxTurns = cmp.Or(source.MaxTurns, agent.MaxTurns)
	}
	for _, name := range []string{"timeout", "max_tokens"} {
		if value := task.Settings[name].Effect(); value != "" {
			node.Extra = withAttribute(node.Extra, name, value)
		}
	}
	if task.Settings["backend"].Effect() != "" { // each runtime has names of its own for these
		agent.Backend = ""
	}
	node.Retry.MaxRetries = source.Retries
	if source.Retries == 0 && cmp.Or(source.Attributes.Value("max_retries"), source.Retry.Policy) != "" {
		node.Retry.Policy = "none"
	}
	prompt := strings.TrimSpace(walk.Prompt(source.Node))
	if b.Runtime.Name != b.Target.Name {
		prompt = strings.TrimSuffix(prompt, b.Runtime.Dialect.Verdict)
	}
	agent.Prompt, agent.GoalGate, agent.AutoStatus = b.text(strings.TrimSpace(prompt), ir.Agent), false, judges && source.ReadsVerdict
	if b.Runtime.Name == b.Target.Name {
		agent.AutoStatus = source.ReadsVerdict
	} else if agent.AutoStatus && agent.Prompt != "" {
		agent.Prompt += "\n\n" + b.dialect.Verdict
		b.tell("verdict", added.At(source.Source.Field("prompt"), "the prompt of %q, and of each agent whose outcome steers the run, now ends with how %s wants the outcome reported", source.ID, b.Target.Name).
			WithHelp("delete what a prompt says of %s's way", b.Runtime.Name))
	}
}

// chooseModel serves an agent that names no model, under a target that has no default.
func (b *builder) chooseModel(agent *ir.AgentConfig, source *ir.Node) {
	if cmp.Or(agent.Provider, b.dialect.Provider) != b.dialect.Provider {
		b.tell("provider", modelChosen.Lose(source.Source.Span, "%q names the provider %s and no model, and %s has no default", source.ID, agent.Provider, b.Target.Name).
			WithHelp("name a model in the source"))
		return
	}
	agent.Provider, agent.Model = b.dialect.Provider, b.dialect.Model
	b.tell("model", modelChosen.At(source.Source.Span, "%q names no model and %s has no default, so each such agent gets %s", source.ID, b.Target.Name, agent.Model).
		WithHelp("to have another, name it in the source"))
}

// text respells the placeholders of a prompt or a command. One that the target
// lacks gets its value if that is known, and else stays as it is.
func (b *builder) text(text string, in ir.Kind) string {
	escape := b.dialect.Escape
	if escape == nil {
		escape = func(plain string) string { return plain }
	}
	var out strings.Builder
	done := 0
	for _, hole := range b.Runtime.Dialect.Holes(b.Machine, text, in) {
		spelt := ""
		if hole.Key != "" {
			spelt = b.dialect.Placeholder(b.out, hole, in)
		}
		switch {
		case spelt != "":
		case hole.Key == "goal" && in != "":
			spelt = b.text(b.Graph.Workflow.Goal, in)
		case hole.Known:
			spelt = escape(hole.Value)
		default:
			spelt = escape(text[hole.Start:hole.End])
		}
		out.WriteString(escape(text[done:hole.Start]) + spelt)
		done = hole.End
	}
	return out.String() + escape(text[done:])
}

// kept returns the attributes that are carried along although no field stands for them.
func (b *builder) kept(attributes []ir.Attribute) (kept []ir.Attribute) {
	for _, attribute := range attributes {
		name := attribute.Name
		if name != "shape" && (dotform.IsDrawing(name) || limit.Foreign(name) || b.Keeps(name)) {
			kept = append(kept, attribute)
		}
		if turns, _ := strconv.Atoi(attribute.Value); dotform.CapsVisits(name) {
			b.writtenCap = max(b.writtenCap, turns)
		}
		if !dotform.IsDrawing(name) && !limit.Is(name) && !slices.Contains(translated, name) {
			b.tellOfDropped(name, attribute.Span)
		}
	}
	return kept
}

// translated lists the attributes whose effect the proof compares.
var translated = []string{
	"goal_gate", "auto_status", "allow_partial", "max_retries", "default_max_retry", "default_max_retries", "max_visits", "max_node_visits",
	"max_tokens", "traversal_cap", "on_failure", "loop_count", "loop_max", "loop_id", "loop_while_outcome",
	"concurrent_id", "freeform", "type", "dip_refused",
}

func withAttribute(attributes []ir.Attribute, name, value string) []ir.Attribute {
	others := slices.DeleteFunc(slices.Clone(attributes), func(attribute ir.Attribute) bool { return attribute.Name == name })
	return append(others, ir.Attribute{Name: name, Value: value})
}

// tellOfLocalSettings warns of the settings that the target does without. None
// limits a run or steers it, or the proof would refuse.
func (b *builder) tellOfLocalSettings(task walk.Task, node *ir.Node) {
	source := &b.Graph.Workflow.Defaults.Source
	if node != nil {
		source = &node.Source
	}
	for _, name := range slices.Sorted(maps.Keys(task.Settings)) {
		setting := task.Settings[name]
		if setting.Local && !setting.Default && setting.Effect() != "" && (name == "backend" || !b.dialect.Honours(node, name)) {
			b.tellOfDropped(name, source.Field(name).Or(b.Graph.Workflow.Source.Span))
		}
	}
}

func (b *builder) tellOfDropped(name string, at diag.Span) {
	b.tell("setting "+name, notCarried.At(at, "%s has no effect under %s", name, b.Target.Name))
}
