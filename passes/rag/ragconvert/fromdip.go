package ragconvert

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/diag"
	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/limit"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// FromWorkflow converts a valid workflow whose files are loaded. It returns
// nil if it refuses.
func FromWorkflow(w *ir.Workflow) (*ir.Blueprint, diag.List) {
	var ids []string
	for _, node := range w.Nodes {
		ids = append(ids, node.ID)
	}
	c := fromDip{flow: w, graph: ir.NewGraph(w), names: identifiers(ids, ir.End, "START")}
	c.refuseLimits()

	b := &ir.Blueprint{ID: term(identifier(w.Name)), Start: c.name(w.Start)}
	if w.Goal != "" {
		b.Metadata = append(b.Metadata, textPair("description", w.Goal))
	}
	if b.ID.Text != w.Name {
		b.Metadata = append(b.Metadata, textPair(parkedPrefix+"id", w.Name))
	}
	b.Metadata = append(b.Metadata, textPair(parkedPrefix+"exit", c.names[w.Exit]))
	c.park(&b.Metadata, w, ir.HeaderFields(), &w.Source)
	c.park(&b.Metadata, &w.Defaults, ir.DefaultsFields(), &w.Defaults.Source)
	c.loseExtras(w.Extra)
	for _, name := range slices.Sorted(maps.Keys(w.Vars)) {
		c.say(lost, w.Source.Field("vars."+name), ".rag has no vars, so %q is left out", name)
	}
	for _, rule := range w.Stylesheet {
		c.say(lost, rule.Span.Or(w.Source.Field("stylesheet")), ".rag has no stylesheet; of the rule %q only a model carries over, on each node", rule.Selector)
	}
	b.Input = c.inputs()
	for v, node := range w.Nodes {
		b.Nodes = append(b.Nodes, c.node(v, node))
	}
	if w.Else != "" && !c.usedElse {
		c.say(lost, w.Source.Field("else"), "no node has only guarded edges, so else is left out")
	}

	found, refused := c.finish()
	if refused {
		return nil, found
	}
	return b, found
}

type fromDip struct {
	report
	flow  *ir.Workflow
	graph *ir.Graph
	names map[string]string // by ID

	usedElse bool
}

func term(text string) ir.Term { return ir.Term{Text: text} }

func (c *fromDip) name(id string) ir.Term { return term(c.names[id]) }

func textPair(key, text string) ir.Pair {
	return ir.Pair{Key: term(key), Value: ir.Literal{Kind: ir.LiteralString, Term: term(text)}}
}

// refuseLimits looks wherever a workflow can state a limit.
func (c *fromDip) refuseLimits() {
	refuse := func(name string, at diag.Span) {
		if limit.Is(name) || dotform.CapsVisits(name) {
			c.dropLimit(at, "delete the limit if the host does not need it", "nothing in .rag enforces %s", name)
		}
	}
	fields := func(owner any, list ir.Fields, source *ir.Source, exempt string) {
		for _, field := range list {
			if field.IsSet(owner) && field.Name != exempt {
				refuse(field.Name, source.Field(field.Name))
			}
		}
	}
	attributes := func(extra []ir.Attribute) {
		for _, attribute := range extra {
			refuse(attribute.Name, attribute.Span)
		}
	}
	keys := func(entries map[string]string, at diag.Span) {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			refuse(key, at)
		}
	}

	w := c.flow
	fields(&w.Defaults, ir.DefaultsFields(), &w.Defaults.Source, "")
	if w.Defaults.MaxRestarts > 0 && slices.ContainsFunc(w.Edges, func(edge *ir.Edge) bool { return edge.Restart }) {
		c.dropLimit(w.Defaults.Source.Field("max_restarts"), "delete it, and give the graph a recursion_limit", "nothing in .rag enforces max_restarts")
	}
	attributes(w.Extra)
	for _, name := range slices.Sorted(maps.Keys(w.Vars)) { // the runtime reads a var as a graph attribute
		refuse(name, w.Source.Field("vars."+name))
	}
	for _, rule := range w.Stylesheet {
		keys(rule.Properties, rule.Span.Or(w.Source.Field("stylesheet")))
	}
	for _, node := range w.Nodes {
		attributes(node.Extra)
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			exempt := ""
			if config.ToolAccess == "none" { // which the kind `model` says
				exempt = "tool_access"
			}
			fields(node, ir.NodeFields(ir.Agent), &node.Source, exempt)
			keys(config.Params, node.Source.Field("params"))
		case *ir.ManagerLoopConfig:
			fields(node, ir.NodeFields(ir.ManagerLoop), &node.Source, "")
		case *ir.ParallelConfig:
			for _, branch := range config.Branches {
				fields(branch, ir.BranchFields(), &branch.Source, "")
			}
		}
	}
}

// park keeps as metadata the fields that .rag has no place for, but for those
// that the way back works out by itself.
func (c *fromDip) park(metadata *ir.Pairs, owner any, fields ir.Fields, source *ir.Source, implied ...string) {
	for _, field := range fields {
		if field.IsSet(owner) && !carried(field) && !slices.Contains(implied, field.Name) {
			*metadata = append(*metadata, textPair(parkedPrefix+field.Name, field.Text(owner)))
			if !limit.Is(field.Name) { // which refuseLimits reports
				c.say(parked, source.Field(field.Name), ".rag has no %s; it is kept only as the metadata %s%s", field.Key(c.flow.Version), parkedPrefix, field.Name)
			}
		}
	}
}

func (c *fromDip) loseFields(owner any, fields ir.Fields, source *ir.Source, whose string) {
	for _, field := range fields {
		if field.IsSet(owner) && !fieldform.Of(field).Positional {
			c.say(lost, source.Field(field.Name), "the %s of %s is left out", field.Name, whose)
		}
	}
}

func (c *fromDip) loseExtras(extra []ir.Attribute) {
	for _, attribute := range extra {
		c.say(lost, attribute.Span, "the attribute %s is left out", attribute.Name)
	}
}

func (c *fromDip) inputs() []ir.FieldSpec {
	var written []string
	for _, input := range c.flow.Inputs {
		written = append(written, input.Name)
	}
	names := identifiers(written)
	var fields []ir.FieldSpec
	for _, input := range c.flow.Inputs {
		kind := "string"
		if input.Type == "number" || input.Type == "bool" {
			kind = input.Type
		} else if input.Type != "text" {
			c.say(approximated, input.Source.Span, "the %s input %q becomes a plain string", input.Type, input.Name)
		}
		if names[input.Name] != input.Name {
			c.say(approximated, input.Source.Span, "the input %q is renamed %s", input.Name, names[input.Name])
		}
		c.loseFields(input, ir.InputFields(), &input.Source, "input "+strconv.Quote(input.Name))
		fields = append(fields, ir.FieldSpec{Name: term(names[input.Name]), Type: term(kind)})
	}
	return fields
}

func (c *fromDip) node(v int, node *ir.Node) *ir.NodeSpec {
	n := &ir.NodeSpec{Name: c.name(node.ID)}
	if n.Name.Text != node.ID {
		n.Metadata = append(n.Metadata, textPair(parkedPrefix+"id", node.ID))
	}
	c.route(v, node, n)
	implied := append(c.behaviour(node, n), "max_retries")
	if node.Label == node.ID {
		implied = append(implied, "label")
	}
	if retries := node.Retry.MaxRetries; retries > 0 {
		attempts := ir.Literal{Kind: ir.LiteralNumber, Term: term(strconv.FormatUint(uint64(retries)+1, 10)), Number: float64(retries) + 1}
		n.Retry = ir.Pairs{{Key: term("max_attempts"), Value: attempts}}
	} else if retries < 0 {
		c.say(lost, node.Source.Field("max_retries"), "a negative max_retries is left out")
	}
	c.park(&n.Metadata, node, ir.NodeFields(node.Kind()), &node.Source, implied...)
	c.loseExtras(node.Extra)
	return n
}

// behaviour gives n, whose routing is set, what the node's kind decides. It
// returns the fields that the result implies.
func (c *fromDip) behaviour(node *ir.Node, n *ir.NodeSpec) (implied []string) {
	at := node.Source.Span
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		c.agent(node, config, n)
		if slices.ContainsFunc(n.Routing.Routes, func(r ir.RouteSpec) bool { return isOutcome(r.Label.Text) }) {
			return []string{"auto_status"}
		}
	case *ir.HumanConfig:
		n.Kind, n.Prompt, n.Timeout = term("human"), c.prompt(config.Prompt, node), timeout(config.Timeout)
		if config.Mode == modeOf(n) {
			return []string{"mode"}
		}
	case *ir.ToolConfig:
		n.Kind, n.Script, n.Timeout = term("repl_agent"), new(term(node.ID)), timeout(config.Timeout)
		c.say(lost, at, ".rag holds no code, so the command of %q is left out; the host must provide a script of that name", node.ID)
	case *ir.SubgraphConfig:
		n.Kind, n.Subgraph = term("subgraph"), graphName(config.Ref)
	case *ir.ManagerLoopConfig:
		n.Kind, n.Subgraph = term("subgraph"), graphName(config.SubgraphRef)
		c.say(approximated, at, "the manager loop %q becomes a subgraph, which runs its child once and does not watch it", node.ID)
	case *ir.ConditionalConfig:
		n.Kind, n.Model = term("router"), new(term(node.ID))
		c.say(approximated, at, "the conditional %q becomes a router; the host must provide one of that name", node.ID)
	case *ir.ParallelConfig:
		n.Kind = term("router")
		for _, target := range c.declared(config.Targets, node) {
			n.Sends = append(n.Sends, ir.SendSpec{Target: target})
		}
		for _, branch := range config.Branches {
			c.loseFields(branch, ir.BranchFields(), &branch.Source, "branch "+strconv.Quote(branch.Target))
		}
	case *ir.FanInConfig:
		n.Kind, n.JoinSources = term("join"), c.declared(config.Sources, node)
	}
	return nil
}

// declared returns the names of a parallel or fan_in list, which validation does not check.
func (c *fromDip) declared(ids []string, owner *ir.Node) []ir.Term {
	var names []ir.Term
	for _, id := range ids {
		if c.names[id] == "" {
			c.say(lost, owner.Source.Span, "%q lists %q, which is no node and is left out", owner.ID, id)
		} else {
			names = append(names, c.name(id))
		}
	}
	return names
}

func (c *fromDip) agent(node *ir.Node, config *ir.AgentConfig, n *ir.NodeSpec) {
	n.Kind = term("agent")
	if config.ToolAccess == "none" {
		n.Kind = term("model")
	}
	// An agent without a prompt, such as an exit, only passes through and needs no default model.
	if model := c.graph.ModelOf(node); config.Model != "" || model != "" && config.Prompt != "" {
		n.Model = new(term(model))
	}
	prompt := config.Prompt
	if config.SystemPrompt != "" {
		prompt = strings.TrimSuffix(strings.TrimRight(config.SystemPrompt, "\n")+"\n\n"+prompt, "\n\n")
		c.say(approximated, node.Source.Field("system_prompt"), "the system prompt of %q is joined before its prompt", node.ID)
	}
	n.Prompt = c.prompt(prompt, node)
}

func (c *fromDip) prompt(text string, node *ir.Node) *ir.Term {
	if text == "" {
		return nil
	}
	if strings.Contains(text, "${") {
		c.say(approximated, node.Source.Field("prompt"), "the ${…} in the prompt of %q stays as text; .rag substitutes nothing", node.ID)
	}
	return new(term(text))
}

func timeout(d time.Duration) *ir.Term {
	if d == 0 {
		return nil
	}
	return new(term(spelling.Duration(d)))
}

func graphName(ref string) *ir.Term {
	if ref == "" {
		return nil
	}
	return new(term(cmp.Or(strings.TrimSuffix(ref, ".dip"), ref)))
}
