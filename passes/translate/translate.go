// Package translate rewrites a workflow so that another runtime runs it as its
// own does. It is the compiler's inside, not an API.
//
// It has no rules for pairs of runtimes. It asks the source's stepper what follows
// each outcome of each node, and writes that down as guards that exclude each
// other, which every runtime reads alike. Package parity then checks the result.
package translate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// Options say what to write.
type Options struct {
	Target *stepper.Runtime
	// KeepGates leaves goal gates to the target. Otherwise they become edges, at the
	// cost of a copy of each node that a run passes with a gate unmet.
	KeepGates bool
	// Keeps reports whether an attribute that no field stands for is carried along.
	Keeps func(name string) bool
}

// Workflow returns a source's workflow for another runtime, and what is worth
// knowing about the changes. It may not run alike: only a proof tells. It is nil if
// the source has too many different runs.
func Workflow(source *stepper.Machine, options Options) (*ir.Workflow, diag.List) {
	explored := explore(source, options)
	if explored == nil {
		return nil, nil
	}
	b := &builder{
		explorer: explored, Options: options, dialect: options.Target.Dialect,
		ids: map[string]bool{}, copies: map[int]int{}, carried: map[*ir.Edge]bool{}, told: map[string]bool{}, edges: map[string][]*ir.Edge{},
	}
	b.header()
	b.addNodes()
	b.addRoutes()
	b.addDeadEdges()
	b.finish()
	b.found.SortByPosition()
	return b.out, b.found
}

type builder struct {
	*explorer
	Options
	dialect *stepper.Dialect
	out     *ir.Workflow
	found   diag.List

	classes []*site    // one of each
	entries []*ir.Node // by class: where edges to it lead
	leavers []*ir.Node // and where its edges start, which for a fan-out is the join
	place   map[*ir.Node]int
	edges   map[string][]*ir.Edge // by the node that they leave
	sinks   map[ir.Kind]*ir.Node

	ids     map[string]bool
	copies  map[int]int // by vertex
	carried map[*ir.Edge]bool
	told    map[string]bool
	// writtenCap is the highest cap on visits in the file, which only some ports may heed.
	writtenCap int
}

func (b *builder) header() {
	source := b.Graph.Workflow
	bare := *source
	bare.Nodes, bare.Edges = nil, nil
	w := dipform.Inlined(&bare)
	w.Attributes, w.Extra, w.Exits, w.Else, w.Stylesheet = nil, b.kept(source.Extra), nil, "", nil
	defaults := &w.Defaults
	defaults.Model, defaults.Provider, defaults.RetryPolicy, defaults.MaxRetries = "", "", "", 0
	defaults.MaxRestarts, defaults.RestartTarget, defaults.OnFailure = 0, "", ""
	delete(w.Vars, "retry_target")
	delete(w.Vars, "fallback_retry_target")
	b.out, b.place, b.sinks = w, map[*ir.Node]int{}, map[ir.Kind]*ir.Node{}
	w.Goal = b.text(w.Goal, "")
	b.tellOfLocalSettings(b.Limits(), nil)
	for _, rule := range source.Stylesheet {
		for _, name := range slices.Sorted(maps.Keys(rule.Properties)) {
			if !slices.Contains([]string{"model", "provider", "reasoning_effort", "max_tokens"}, strings.TrimPrefix(name, "llm_")) {
				b.tellOfDropped(name, source.Source.Field("stylesheet"))
			}
		}
	}
	for _, node := range source.Nodes {
		b.ids[node.ID] = true
	}
}

// add puts a node in the output, beside the source's node at a vertex.
func (b *builder) add(node *ir.Node, vertex int) *ir.Node {
	b.out.Nodes, b.place[node] = append(b.out.Nodes, node), vertex
	return node
}

// copyOf starts a node from one of the source. The first copy gets its ID and its comments.
func (b *builder) copyOf(vertex int, config ir.Config) *ir.Node {
	source := b.Graph.Node(vertex)
	node := &ir.Node{ID: source.ID, Label: source.Label, Classes: source.Classes, Config: config, Source: source.Source, Comments: source.Comments}
	b.copies[vertex]++
	if b.copies[vertex] > 1 {
		node.ID, node.Comments = b.newID(source.ID), ir.Comments{}
		b.tell("copy", added.At(source.Source.Span, "%q is written more than once, as what follows it depends on the run so far", source.ID).
			WithHelp("%s counts tries or remembers failures that %s does not", b.Runtime.Name, b.Target.Name))
	}
	return b.add(node, vertex)
}

func (b *builder) newID(stem string) string {
	id := stem
	for n := 2; b.ids[id]; n++ {
		id = stem + "_" + strconv.Itoa(n)
	}
	b.ids[id] = true
	return id
}

func (b *builder) newNode(stem string, config ir.Config, vertex int) *ir.Node {
	beside := b.Graph.Workflow.Source.Span
	if node := b.Graph.Node(vertex); node != nil {
		beside = node.Source.Span
	}
	return b.add(&ir.Node{ID: b.newID(stem), Config: config, Source: ir.Source{Span: beside}}, vertex)
}

// terminal returns the start or the exit: the source's, unless that does work.
func (b *builder) terminal(vertex int, stem string, otherwise int) *ir.Node {
	if vertex == stepper.None || b.Nodes[vertex].Work != "" || b.copies[vertex] > 0 || slices.ContainsFunc(b.sites, func(s *site) bool { return s.vertex == vertex && s.branches == nil }) {
		return b.newNode(stem, &ir.AgentConfig{}, otherwise)
	}
	if kind := b.Nodes[vertex].Kind(); kind == ir.Parallel || kind == ir.FanIn {
		return b.newNode(stem, &ir.AgentConfig{}, otherwise)
	}
	node := b.copyOf(vertex, &ir.AgentConfig{})
	node.Extra = b.kept(b.Nodes[vertex].Extra)
	return node
}

func (b *builder) addNodes() {
	b.out.Start, b.out.Exit = b.terminal(b.Start, "start", -1).ID, b.terminal(b.Exit, "exit", len(b.Nodes)).ID
	for _, s := range b.sites {
		if s.class == len(b.classes) {
			b.classes = append(b.classes, s)
		}
	}
	b.entries, b.leavers = make([]*ir.Node, len(b.classes)), make([]*ir.Node, len(b.classes))
	for class, s := range b.classes { // branches first, since their IDs give their order
		if s.branches != nil {
			b.entries[class], b.leavers[class] = b.fan(s)
		}
	}
	for class, s := range b.classes {
		if s.branches == nil {
			b.entries[class] = b.node(s.state, b.judges(s))
			b.leavers[class] = b.entries[class]
		}
	}
	for class, s := range b.classes {
		if s.branches == nil && b.KeepGates && b.Nodes[s.vertex].Gate && !s.state.InBranch() {
			b.makeGate(b.entries[class], s.vertex)
		}
	}
}

// judges reports whether it matters how a site ends.
func (b *builder) judges(s *site) bool {
	return b.Nodes[s.vertex].Gate || slices.ContainsFunc(s.rows, func(r row) bool { return b.signature(r) != b.signature(s.rows[0]) })
}

func (b *builder) fan(s *site) (fork, join *ir.Node) {
	parallel, fanIn, source := &ir.ParallelConfig{}, &ir.FanInConfig{}, b.Graph.Node(s.vertex)
	if written, isParallel := source.Config.(*ir.ParallelConfig); isParallel {
		fork = b.copyOf(s.vertex, parallel)
		if limit := written.Params[concurrency]; limit != "" {
			parallel.Params = map[string]string{concurrency: limit}
		}
	} else {
		fork = b.newNode(source.ID+"_fork", parallel, s.vertex)
	}
	last := s.vertex
	for _, branch := range s.branches {
		parallel.Targets, last = append(parallel.Targets, b.node(branch, b.judges(s)).ID), max(last, b.Vertex(branch))
	}
	fanIn.Sources = slices.Clone(parallel.Targets)
	if s.join != nil {
		join = b.copyOf(b.Graph.Vertex(s.join.ID), fanIn)
	} else {
		join = b.newNode(source.ID+"_join", fanIn, last)
	}
	if oneFailed := b.signature(s.rows[2]); oneFailed != b.signature(s.rows[0]) && oneFailed == b.signature(s.rows[1]) && len(s.branches) > 1 {
		fanIn.Params = map[string]string{"fan_in_policy": "all"}
	}
	return fork, join
}

const concurrency = "max_concurrency"

func (b *builder) makeGate(node *ir.Node, vertex int) {
	if agent, isAgent := node.Config.(*ir.AgentConfig); isAgent {
		agent.GoalGate = true
	} else {
		node.Extra = withAttribute(node.Extra, "goal_gate", "true")
	}
	if to, sends := b.roots[b.sendsBackTo(vertex)]; sends && to >= 0 {
		node.Retry.FallbackTarget = b.entry(to).ID
	}
}

func (b *builder) entry(site int) *ir.Node { return b.entries[b.classOf(site)] }

// finish puts nodes and edges in the source's order, and bounds the loops.
func (b *builder) finish() {
	w := b.out
	slices.SortStableFunc(w.Nodes, func(x, y *ir.Node) int { return b.place[x] - b.place[y] })
	for _, node := range w.Nodes {
		w.Edges = append(w.Edges, b.edges[node.ID]...)
	}
	b.keepComments()
	loops := stepper.Loops{Turns: cmp.Or(b.budget, b.writtenCap), Count: markLoops(w)}
	b.dialect.Fit(w, loops)
	if b.Runtime.Name == b.Target.Name {
		w.Defaults.MaxRestarts = b.Graph.Workflow.Defaults.MaxRestarts
	} else if loops.Count > 0 && loops.Turns == 0 && !b.dialect.MoreOutcomes {
		b.tell("budget", added.At(w.Source.Span, "no loop has a budget under %s, but %s gives each its default one", b.Runtime.Name, b.Target.Name).
			WithHelp("set max_restarts in the output if a loop needs more turns"))
	}
}

// keepComments moves to the end those whose node or edge is not in the output.
func (b *builder) keepComments() {
	var orphans []string
	keep := func(what string, c ir.Comments) {
		if lines := slices.Concat(c.Loose, c.Header, c.Body); len(lines) > 0 || c.Trailing != "" {
			orphans = slices.Concat(orphans, []string{"# At " + what + ":"}, lines)
			if c.Trailing != "" {
				orphans = append(orphans, c.Trailing)
			}
		}
	}
	for v := range b.Nodes {
		if b.copies[v] == 0 {
			keep(b.Nodes[v].ID, b.Nodes[v].Comments)
		}
	}
	for _, edge := range b.Graph.Workflow.Edges {
		if !b.carried[edge] {
			keep(fmt.Sprintf("%s -> %s", edge.From, edge.To), edge.Comments)
		}
	}
	if orphans != nil {
		comments := map[string][]string{}
		maps.Copy(comments, b.out.Comments)
		comments["end"], b.out.Comments = slices.Concat(comments["end"], orphans), comments
	}
}

// tell reports one finding for each topic.
func (b *builder) tell(topic string, finding diag.Diagnostic) {
	if !b.told[topic] {
		b.told[topic] = true
		b.found.Add(finding)
	}
}

// sink returns the node that fails a run: a tool, or a conditional that repeats a failure.
func (b *builder) sink(kind ir.Kind) *ir.Node {
	if b.sinks[kind] == nil {
		stem, config := "failed", ir.Config(&ir.ConditionalConfig{})
		if kind == ir.Tool {
			stem, config = "abort", &ir.ToolConfig{Command: walk.FailCommand, Timeout: abortTimeout}
		}
		b.sinks[kind] = b.newNode(stem, config, len(b.Nodes)+1)
		b.sinks[kind].Label = "Fail the run"
	}
	return b.sinks[kind]
}
