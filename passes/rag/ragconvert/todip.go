package ragconvert

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/rag/ragcheck"
)

// ToWorkflow converts a valid Blueprint. It returns nil if it refuses.
func ToWorkflow(b *ir.Blueprint, host ragcheck.Host) (*ir.Workflow, diag.List) {
	c := toDip{
		graph: b, host: host, flow: &ir.Workflow{Name: b.ID.Text, Version: 1, Source: ir.Source{Span: b.Span}},
		specs: map[string]*ir.NodeSpec{}, nodes: map[string]*ir.Node{}, ids: namespace{},
		loops: map[[2]string]bool{}, sources: map[string][]ir.Link{}, folded: map[string]bool{},
	}
	for _, spec := range b.Nodes {
		c.specs[spec.Name.Text] = spec
		if spec.Steering != nil {
			c.found.Add(ragcheck.SteeringUnenforceable.Lose(spec.Steering.Span, "a pipeline cannot enforce the steering of node %q", spec.Name.Text).
				WithHelp("compile the graph with --to blueprint, for a host that can"))
		}
	}
	for _, link := range b.Links() {
		c.sources[link.To.Text] = append(c.sources[link.To.Text], link)
		if link.Loop {
			c.loops[[2]string{link.From.Text, link.To.Text}] = true
		}
	}
	c.header()
	c.foldExecutors()
	c.declareNodes()
	c.pairBranches()
	for _, spec := range b.Nodes {
		if node := c.nodes[spec.Name.Text]; node != nil {
			c.route(spec, node)
		}
	}
	if !codes.Fatal(c.found) {
		c.flow.Start = c.nodes[b.Start.Text].ID
		c.finishNodes()
		c.checkRecursionLimit()
	}

	found, refused := c.finish()
	if refused {
		return nil, found
	}
	return c.flow, found
}

const keepBlueprint = "compile the graph with --to blueprint"

type toDip struct {
	report
	graph *ir.Blueprint
	host  ragcheck.Host
	flow  *ir.Workflow

	specs   map[string]*ir.NodeSpec // these are all by .rag name
	nodes   map[string]*ir.Node
	sources map[string][]ir.Link // the links into each node
	loops   map[[2]string]bool
	folded  map[string]bool // the executors that their agents replace
	routed  map[string]bool // the nodes whose way on is a parallel or a fan_in

	ids  namespace
	exit *ir.Node
}

func (c *toDip) header() {
	b, w := c.graph, c.flow
	for _, pair := range b.Metadata {
		switch key := pair.Key.Text; key {
		case "description":
			w.Goal = pair.Value.Text
		case parkedPrefix + "id":
			w.Name = cmp.Or(pair.Value.Text, w.Name)
		case parkedPrefix + "exit":
		default:
			if ir.HeaderFields().Lookup(strings.TrimPrefix(key, parkedPrefix)) != nil {
				c.restore(pair, w, ir.HeaderFields())
			} else {
				c.restore(pair, &w.Defaults, ir.DefaultsFields())
			}
		}
	}
	c.inputs()
	for _, pair := range b.Defaults {
		if limit.Is(pair.Key.Text) {
			c.dropLimit(pair.Key.Span, keepBlueprint, "the default %s has no counterpart in .dip", pair.Key.Text)
		} else {
			c.lose(pair.Key, "the default "+pair.Key.Text)
		}
	}
	for _, channel := range b.Channels {
		c.lose(channel.Name, "the channel "+channel.Name.Text)
	}
	for _, field := range b.Output {
		c.lose(field.Name, "the output "+field.Name.Text)
	}
	c.lose(b.Checkpoint, "the graph's checkpoint policy")
	c.lose(b.Interrupt, "the graph's interrupt policy")
	if b.State != nil {
		c.lose(b.State.Name, "the state "+b.State.Name.Text)
	}
	for _, class := range ir.Capabilities() {
		c.lose(b.Allow[class].Class, "the allowlist of "+string(class)+", which the graph has been checked against,")
	}
}

// lose reports an item, if it is written.
func (c *toDip) lose(item ir.Term, what string) {
	if item != (ir.Term{}) {
		c.say(lost, item.Span, "%s has no counterpart in .dip and is left out", what)
	}
}

// restore sets the field that a metadata entry keeps, or reports the entry as lost.
func (c *toDip) restore(pair ir.Pair, owner any, fields ir.Fields) {
	name, isParked := strings.CutPrefix(pair.Key.Text, parkedPrefix)
	field := fields.Lookup(name)
	switch {
	case isParked && limit.OnAccess(name):
		c.dropLimit(pair.Key.Span, "delete the entry", "metadata cannot set the limit %s", name)
	case !isParked || field == nil || carried(field):
		c.lose(pair.Key, "the metadata "+pair.Key.Text)
	default:
		if err := dipform.SetText(field, owner, pair.Value.Text); err != nil {
			c.say(inexpressible, pair.Value.Span, "%s %v", pair.Key.Text, err)
		}
	}
}

func (c *toDip) inputs() {
	seen := map[string]bool{}
	for _, field := range c.graph.Input {
		if seen[field.Name.Text] {
			c.lose(field.Name, "a second input called "+field.Name.Text)
			continue
		}
		seen[field.Name.Text] = true
		input := &ir.Input{Name: field.Name.Text, Type: "text", Source: ir.Source{Span: field.Name.Span}}
		if kind := field.Type.Text; kind == "number" || kind == "bool" {
			input.Type = kind
		} else if kind != "string" {
			c.say(approximated, field.Type.Span, "the input %s, of type %s, becomes text", input.Name, kind)
		}
		c.flow.Inputs = append(c.flow.Inputs, input)
	}
}

// foldExecutors finds the executors that only run tools for one agent and return
// to it, which is what a .dip agent does by itself.
func (c *toDip) foldExecutors() {
	for _, spec := range c.graph.Nodes {
		if spec.Kind.Text != "tool_executor" {
			continue
		}
		name, agent := spec.Name.Text, c.specs[spec.Routing.Next.Text]
		stray := func(link ir.Link) bool { return link.Kind != ir.LinkRoute || link.From.Text != agent.Name.Text }
		if agent == nil || agent.Kind.Text != "agent" || name == c.graph.Start.Text || len(spec.Sends) > 0 || slices.ContainsFunc(c.sources[name], stray) {
			c.found.Add(inexpressible.At(spec.Span, "the tool_executor %q does more than return to the agent that routes to it", name).
				WithHelp("a .dip agent runs its own tools, so nothing can stand between it and them"))
		} else {
			c.say(approximated, spec.Span, "the tool_executor %q and its settings are left out; the agent %q runs its own tools", name, agent.Name.Text)
			if spec.Tools != nil && agent.Tools == nil { // the agent's own list is reported with it
				c.dropLimit(spec.Span, keepBlueprint, "%q runs only the tools that it lists, and in .dip the agent %q would have them all", name, agent.Name.Text)
			}
			if spec.Timeout != nil {
				c.dropLimit(spec.Timeout.Span, keepBlueprint, "the timeout of tool_executor %q has no counterpart in .dip", name)
			}
		}
		c.folded[name] = true
	}
}

func (c *toDip) declareNodes() {
	for _, spec := range c.graph.Nodes {
		if !c.folded[spec.Name.Text] {
			id, _ := spec.Metadata.Get(parkedPrefix + "id")
			node := c.add(cmp.Or(id.Text, spec.Name.Text), nil, spec.Span)
			c.nodes[spec.Name.Text] = node
			c.behaviour(spec, node)
		}
	}
	// A graph that was once a workflow has an exit node still.
	name, _ := c.graph.Metadata.Get(parkedPrefix + "exit")
	if node := c.nodes[name.Text]; node != nil && c.specs[name.Text].Routing.Terminal() && len(c.specs[name.Text].Sends) == 0 && c.endsOnlyAt(name.Text) {
		c.exit = node
	} else {
		c.exit = &ir.Node{ID: c.ids.claim("Done"), Config: &ir.AgentConfig{}, Source: c.flow.Source}
	}
	c.flow.Exit = c.exit.ID
}

// endsOnlyAt reports whether no run ends without passing through a node, so
// that making it the exit adds its work to no path.
func (c *toDip) endsOnlyAt(name string) bool {
	return !slices.ContainsFunc(c.sources[ir.End], func(link ir.Link) bool { return link.From.Text != name }) &&
		!slices.ContainsFunc(c.graph.Nodes, func(spec *ir.NodeSpec) bool {
			return spec.Name.Text != name && spec.Routing.Terminal() && len(spec.Sends) == 0
		})
}

func (c *toDip) add(id string, config ir.Config, at diag.Span) *ir.Node {
	node := &ir.Node{ID: c.ids.claim(id), Config: config, Source: ir.Source{Span: at}}
	c.flow.Nodes = append(c.flow.Nodes, node)
	return node
}

// finishNodes adds the exit, and drops the nodes that no run reaches, which
// .rag allows and .dip does not.
func (c *toDip) finishNodes() {
	w := c.flow
	if !slices.Contains(w.Nodes, c.exit) {
		w.Nodes = append(w.Nodes, c.exit)
	}
	graph := ir.NewGraph(w)
	reached := graph.Reach(ir.DeclaredRoutes, graph.Vertex(w.Start))
	if !reached[graph.Vertex(w.Exit)] {
		c.say(inexpressible, c.graph.Span, "no run of graph %q ends, and a workflow needs a way to its exit", c.graph.ID.Text)
	}
	var kept []*ir.Node
	for v, node := range w.Nodes {
		if reached[v] {
			kept = append(kept, node)
		} else {
			c.say(lost, node.Source.Span, "no run reaches %q, so it is left out", node.ID)
		}
	}
	w.Edges = slices.DeleteFunc(slices.Clone(w.Edges), func(edge *ir.Edge) bool { return !reached[graph.Vertex(edge.From)] })
	w.Nodes = kept
}

// checkRecursionLimit reports a cap on visits that a run of the workflow, whose
// loops have budgets of their own, might pass.
func (c *toDip) checkRecursionLimit() {
	written, isSet := c.graph.Defaults.Get("recursion_limit")
	loops := map[string]bool{}
	for _, edge := range c.flow.Edges {
		if edge.Restart {
			loops[edge.To] = true
		}
	}
	rounds := 1 + len(loops)*cmp.Or(c.flow.Defaults.MaxRestarts, limit.DefaultRestarts)
	if visits := rounds * (len(c.graph.Nodes) - len(c.folded)); isSet && written.Number < float64(visits) {
		c.dropLimit(written.Span, keepBlueprint, ".dip has no recursion_limit, and a run may make more than %s visits", written.Text)
	}
}
