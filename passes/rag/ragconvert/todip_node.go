package ragconvert

import (
	"math"
	"strconv"
	"strings"
	"time"

	"dipgen/ir"
)

// behaviour gives a node all of its spec but the ways out.
func (c *toDip) behaviour(spec *ir.NodeSpec, node *ir.Node) {
	rest := *spec // each item is cleared once it has found a place
	switch kind, name := spec.Kind.Text, spec.Name.Text; kind {
	case "agent", "model", "subagent":
		node.Config = c.agent(&rest)
	case "human", "interrupt":
		node.Config = &ir.HumanConfig{Mode: modeOf(spec), Prompt: take(&rest.Prompt), Timeout: c.timeout(&rest)}
		if optionsAreLabels(spec) {
			rest.Options = nil
		}
	case "subgraph", "graph":
		reference := &rest.Subgraph
		if rest.Subgraph == nil {
			reference = &rest.Model
		}
		if *reference == nil {
			c.say(inexpressible, spec.Span, "the subgraph %q names no graph", name)
		}
		node.Config = &ir.SubgraphConfig{Ref: take(reference) + ".dip"}
	case "router":
		node.Config = &ir.ConditionalConfig{}
		if onlySends(spec) {
			node.Config = &ir.ParallelConfig{}
		} else if function := take(&rest.Model); function != "" {
			c.say(approximated, spec.Model.Span, "the route function %q is lost; the conditional %q tests ctx.outcome instead", function, name)
		}
	case "join":
		node.Config = &ir.FanInConfig{}
	case "repl_agent":
		node.Config = &ir.ToolConfig{}
		c.say(inexpressible, spec.Span, "the repl_agent %q needs a command in .dip, and .rag holds no code", name)
	default:
		node.Config = &ir.AgentConfig{}
		c.say(inexpressible, spec.Span, "node %q is of the kind %s, which only its host knows", name, kind)
	}
	if rest.Prompt == nil && strings.Contains(spec.Prompt.String(), "${") {
		c.say(approximated, spec.Prompt.Span, "the ${…} in the prompt of %q is plain text in .rag, and a placeholder in .dip", spec.Name.Text)
	}
	c.retry(spec, node)
	for _, pair := range spec.Metadata {
		if pair.Key.Text != parkedPrefix+"id" {
			c.restore(pair, node, ir.NodeFields(node.Kind()))
		}
	}
	c.loseRest(&rest)
}

// take returns an optional string and clears it.
func take(text **ir.Term) string {
	taken := (*text).String()
	*text = nil
	return taken
}

func onlySends(spec *ir.NodeSpec) bool {
	return spec.Kind.Text == "router" && spec.Model == nil && len(spec.Sends) > 0
}

func modeOf(gate *ir.NodeSpec) string {
	if len(gate.Routing.Routes) > 0 {
		return "choice"
	}
	return "freeform"
}

func (c *toDip) agent(rest *ir.NodeSpec) *ir.AgentConfig {
	config := &ir.AgentConfig{Site: ir.Site{Model: take(&rest.Model)}, Prompt: take(&rest.Prompt)}
	const noTools = "make the node a `model`, which has no tools, or " + keepBlueprint
	name := rest.Name.Text
	if rest.Kind.Text == "subagent" {
		c.say(approximated, rest.Span, "the subagent %q becomes a plain agent, without what the host defines for %q", name, take(&rest.Agent))
	}
	switch limited, toNone := c.host.Limits(c.graph, ir.CapabilityTools); {
	case rest.Kind.Text == "model" || toNone || rest.Tools != nil && len(rest.Tools) == 0:
		config.ToolAccess = "none"
	case limited:
		c.dropLimit(rest.Span, noTools, "an allowlist limits the tools of this graph, and in .dip the agent %q would have them all", name)
		rest.Tools = nil
	case len(rest.Tools) > 0:
		c.dropLimit(rest.Tools[0].Span, noTools, "%q may use only the tools that it lists, and in .dip it would have them all", name)
		rest.Tools = nil
	}
	return config
}

// timeout reads a duration, or a bare number as seconds, and clears it if it is either.
func (c *toDip) timeout(rest *ir.NodeSpec) time.Duration {
	text := rest.Timeout.String()
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return 0
	}
	rest.Timeout = nil
	return duration
}

func (c *toDip) retry(spec *ir.NodeSpec, node *ir.Node) {
	canRetry := ir.NodeFields(node.Kind()).Lookup("max_retries") != nil
	for _, pair := range spec.Retry {
		attempts := pair.Value.Number
		switch {
		case !canRetry || pair.Key.Text != "max_attempts" || attempts < 1 || attempts > math.MaxInt32 || attempts != math.Trunc(attempts):
			c.lose(pair.Key, "the retry setting "+pair.Key.Text+" "+pair.Value.Text)
		case attempts == 1: // a max_retries of 0 would mean "unset"
			node.Retry = ir.Retry{Policy: "none"}
		default:
			node.Retry = ir.Retry{MaxRetries: int(attempts) - 1}
		}
	}
}

// loseRest reports each item that has found no place.
func (c *toDip) loseRest(rest *ir.NodeSpec) {
	lose := func(item string, value *ir.Term) {
		if value != nil {
			c.lose(*value, "the "+item+" of "+rest.Kind.Text+" "+strconv.Quote(rest.Name.Text))
		}
	}
	lose("model", rest.Model)
	lose("prompt", rest.Prompt)
	lose("agent", rest.Agent)
	lose("graph", rest.Subgraph)
	lose("script", rest.Script)
	lose("input", rest.Input)
	if rest.Timeout != nil {
		c.dropLimit(rest.Timeout.Span, keepBlueprint, "the timeout of %s %q has no counterpart in .dip", rest.Kind.Text, rest.Name.Text)
	}
	lose("checkpoint policy", &rest.Checkpoint)
	if len(rest.Tools) > 0 {
		lose("list of tools", &rest.Tools[0])
	}
	if len(rest.Options) > 0 {
		lose("list of options", &rest.Options[0])
	}
	if rest.Command != nil && len(rest.Command.Update) > 0 {
		lose("update", &rest.Command.Update[0].Key)
	}
	for _, send := range rest.Sends {
		lose("input of a send", send.Input)
	}
}
