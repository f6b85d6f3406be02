package tracker

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/runtimes/stepper"
)

// The engine's names for the fields that it does not know by their own.
var (
	graphNames = map[string]string{
		"model": "llm_model", "provider": "llm_provider", "retry_policy": "default_retry_policy", "max_retries": "default_max_retry",
		"fidelity": "default_fidelity", "on_failure": "fallback_target", "cache_tools": "cache_tool_results", "compaction": "context_compaction",
	}
	nodeNames = map[string]string{
		"model": "llm_model", "provider": "llm_provider", "command": "tool_command", "cmd_timeout": "command_timeout",
		"cache_tools": "cache_tool_results", "compaction": "context_compaction", "compaction_threshold": "context_compaction_threshold",
		"default": "default_choice", "ref": "subgraph_ref", "inputs": "subgraph_params", "targets": "parallel_targets", "sources": "fan_in_sources",
	}
)

// spell gives a .dip workflow what the engine's DOT reader needs beyond the
// attributes that stand for its fields. All that it adds is marked, so that
// dipgen can read the file back as the same workflow.
func (v version) spell(w *ir.Workflow) {
	graph := ir.NewGraph(w)
	joins := settingsOf(graph)
	var header dotform.Extras
	header.Rename(ir.HeaderFields().Lookup("requires"), w, "requires")
	for _, field := range ir.DefaultsFields() {
		header.Rename(field, &w.Defaults, cmp.Or(graphNames[field.Name], field.Name))
	}
	for _, name := range slices.Sorted(maps.Keys(w.Vars)) {
		header.Add("params."+name, w.Vars[name])
	}
	w.Attributes = header.Attributes()
	for _, node := range w.Nodes {
		node.Attributes = spellNode(w, node, graph.ID(joins.join(node)))
	}
	addImpliedEdges(w, graph, joins)
	if w.Start == w.Exit {
		separateExit(w, graph)
	}
	if v.catchesUnrouted && w.Else != "" {
		addElseEdges(w, graph)
	}
	detours := &stepper.Detours{Workflow: w}
	guardCycles(detours)
	reachHandlers(detours, joins)
}

func spellNode(w *ir.Workflow, node *ir.Node, join string) ir.Attributes {
	var extras dotform.Extras
	for _, field := range ir.NodeFields(node.Kind()) {
		if field.Name != "params" {
			extras.Rename(field, node, cmp.Or(nodeNames[field.Name], field.Name))
		}
	}
	var params map[string]string
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		params = config.Params
	case *ir.FanInConfig:
		params = config.Params
	case *ir.ParallelConfig:
		params = config.Params
		extras.Add("parallel_join", join)
		for i, branch := range config.Branches {
			for _, field := range ir.BranchFields() {
				extras.Add(fmt.Sprintf("branch.%d.%s", i, cmp.Or(nodeNames[field.Name], field.Name)), dotform.Text(field, branch))
			}
		}
	case *ir.SubgraphConfig:
		if node.ID == w.Start || node.ID == w.Exit {
			extras.Add("type", "subgraph")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(params)) {
		extras.Add(key, params[key])
	}
	return extras.Attributes()
}

func addEdge(w *ir.Workflow, from, to string, guard *ir.Condition) {
	w.Edges = append(w.Edges, &ir.Edge{From: from, To: to, Condition: guard, Attributes: dotform.Addition("true")})
}

// separateExit gives a workflow that starts at its exit another, since one node has one shape.
func separateExit(w *ir.Workflow, graph *ir.Graph) {
	exit := &ir.Node{ID: "exit", Config: &ir.AgentConfig{}, Attributes: dotform.Addition(w.Exit)}
	for graph.Lookup(exit.ID) != nil {
		exit.ID += "_"
	}
	addEdge(w, w.Exit, exit.ID, nil)
	w.Exit, w.Nodes = exit.ID, append(w.Nodes, exit)
}

// addImpliedEdges writes the edges that the engine adds to a .dip file, and not to DOT.
func addImpliedEdges(w *ir.Workflow, graph *ir.Graph, joins *settings) {
	for v, node := range w.Nodes {
		arcs, joined := graph.Out(v), map[int]bool{}
		if join := joins.join(node); join != stepper.None {
			arcs = append(slices.Clip(arcs), ir.Arc{From: v, To: join})
		}
		for _, arc := range arcs {
			if arc.Edge == nil && !joined[arc.To] && graph.Node(arc.To) != nil {
				addEdge(w, node.ID, graph.ID(arc.To), nil)
			}
			joined[arc.To] = true
		}
	}
}

// addElseEdges puts `else` last among a node's guards. A person would see it as one more option.
func addElseEdges(w *ir.Workflow, graph *ir.Graph) {
	success := outcomeIs(stepper.Success)
	for v, node := range w.Nodes {
		out := graph.Out(v)
		covered := slices.ContainsFunc(out, func(arc ir.Arc) bool { return arc.Guard() == nil || arc.Guard().Raw == success.Raw })
		if len(out) > 0 && !covered && node.Kind() != ir.Human {
			addEdge(w, node.ID, w.Else, success)
		}
	}
}

// detour gives a plain edge a guarded second half, and keeps what a person sees of it.
func detour(detours *stepper.Detours, edge *ir.Edge, byHuman bool) (via *ir.Node) {
	if byHuman && edge.Label == "" {
		var extras dotform.Extras
		extras.Add("label", edge.To)
		edge.Attributes = append(edge.Attributes, extras.Attributes()...)
	}
	via, onward := detours.Add(edge)
	via.Attributes = dotform.Addition(onward.To)
	onward.Condition, onward.Attributes = outcomeIs(stepper.Success), dotform.Addition("true")
	return via
}

// guardCycles breaks the cycles of plain edges, which the engine refuses in DOT.
func guardCycles(detours *stepper.Detours) {
	graph := ir.NewGraph(detours.Workflow)
	plain := make(digraph.Graph, graph.Len())
	for _, edge := range detours.Edges {
		if from := graph.Vertex(edge.From); edge.Condition == nil {
			plain[from] = append(plain[from], graph.Vertex(edge.To))
		}
	}
	component := plain.Components()
	for _, edge := range detours.Edges {
		if edge.Restart && edge.Condition == nil && component[graph.Vertex(edge.From)] == component[graph.Vertex(edge.To)] {
			detour(detours, edge, graph.Lookup(edge.From).Kind() == ir.Human)
		}
	}
}

// reachHandlers gives an edge that is never taken to each node that only a fallback
// or a retry leads to. The engine refuses DOT with a node that no edge reaches.
func reachHandlers(detours *stepper.Detours, known *settings) {
	w := detours.Workflow
	graph, from := ir.NewGraph(w), ""
	successors := digraph.Graph(graph.Successors(ir.ForwardEdges | ir.LoopEdges))
	roots := []int{graph.Vertex(w.Start)}
	reached := successors.Reach(roots...)
	for v, node := range slices.Clone(w.Nodes) {
		if reached[v] {
			continue
		}
		if from == "" {
			from = idleNode(detours, graph, known)
		}
		addEdge(w, from, node.ID, outcomeIs(stepper.Never))
		roots = append(roots, v)
		reached = successors.Reach(roots...)
	}
}

// idleNode returns a node near the start to which one more guard makes no difference.
func idleNode(detours *stepper.Detours, graph *ir.Graph, known *settings) string {
	start := graph.Vertex(detours.Start)
	out := graph.Out(start)
	first := slices.IndexFunc(out, func(arc ir.Arc) bool { return arc.Edge != nil })
	if first < 0 || known.passesThrough(graph.Node(start)) || graph.Node(start).Kind() == ir.Parallel {
		return detours.Start
	}
	return detour(detours, out[first].Edge, graph.Node(start).Kind() == ir.Human).ID
}
