package diagram

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// OfWorkflow returns the picture of a workflow, however broken it is. Each finding
// is attached to the node or edge that it points into, or else to the whole.
//
// The diagram's edges begin with the workflow's, in their order. Its nodes begin
// with the workflow's too, less any that repeats an ID.
func OfWorkflow(w *ir.Workflow, findings ...diag.Diagnostic) *Diagram {
	b := workflowDiagram{builder: newBuilder(), graph: ir.NewGraph(w), framed: map[string]bool{}, commands: toolCaptions(w.Nodes)}
	b.Title, b.Caption, b.Details = w.Name, w.Goal, headerDetails(w)
	b.Direction = strings.ToUpper(w.Attributes.Value("rankdir"))
	for _, node := range w.Nodes {
		b.addNode(node)
	}
	for _, edge := range w.Edges {
		b.addWritten(edge)
	}
	for v := range b.graph.Len() {
		b.addUnwritten(v)
	}
	b.markSpecialNodes(w)
	b.attach(findings)
	return b.Diagram
}

type workflowDiagram struct {
	builder
	graph    *ir.Graph
	framed   map[string]bool // the clusters so far
	commands map[*ir.Node]string
}

func (b *workflowDiagram) addNode(node *ir.Node) {
	repeated := b.nodes[node.ID] != nil
	box := b.node(node.ID)
	b.addSites(&node.Source, &box.Findings)
	if repeated {
		return
	}
	*box = Node{ID: node.ID, Label: node.Label, Span: node.Source.Span}
	for _, id := range node.Within {
		if !b.framed[id] {
			b.framed[id] = true
			b.Clusters = append(b.Clusters, Cluster{ID: id, Label: localName(id, box.Cluster), Parent: box.Cluster})
		}
		box.Cluster = id
	}
	if box.Cluster != "" && box.Label == "" {
		box.Label = localName(node.ID, box.Cluster)
	}
	if node.Config == nil {
		return
	}
	box.Kind, box.Details = node.Kind(), nodeDetails(node, b.graph.Workflow.Version)
	box.Caption, box.Tooltip = b.describe(node)
	if isGate(node) {
		box.Marks |= MarkGate
	}
	if config, isParallel := node.Config.(*ir.ParallelConfig); isParallel {
		for _, branch := range config.Branches {
			b.addSites(&branch.Source, &box.Findings)
		}
	}
}

// isGate also reads the attribute, since in DOT any node can be a goal gate.
func isGate(node *ir.Node) bool {
	agent, isAgent := node.Config.(*ir.AgentConfig)
	return isAgent && agent.GoalGate || strings.EqualFold(node.Attributes.Value("goal_gate"), "true")
}

// localName returns a flattened ID as the child workflow spells it.
func localName(id, cluster string) string {
	if cluster == "" {
		return id
	}
	return strings.TrimPrefix(id, cluster+"_")
}

func (b *workflowDiagram) addWritten(edge *ir.Edge) {
	arrow := &Edge{From: edge.From, To: edge.To, Label: cmp.Or(edge.Label, edge.Choice), Marks: verdict(edge.Condition), Span: edge.Source.Span}
	if edge.Condition != nil {
		arrow.Label = cmp.Or(arrow.Label, shortGuard(edge.Condition))
		arrow.Tooltip = "when " + edge.Condition.Raw
	}
	if edge.Restart {
		arrow.Marks |= MarkLoop
	}
	b.addEdge(arrow)
	b.addSites(&edge.Source, &arrow.Findings)
}

// addUnwritten adds the routes out of a vertex that fields and lists give.
func (b *workflowDiagram) addUnwritten(v int) {
	id, arcs := b.graph.ID(v), b.graph.Out(v)
	for _, arc := range arcs {
		if arc.Edge == nil {
			b.addEdge(&Edge{From: id, To: b.graph.ID(arc.To), Marks: MarkImplied})
		}
	}
	aside := func(to, label string, marks Marks) {
		if to != "" {
			b.addEdge(&Edge{From: id, To: to, Label: label, Marks: marks | MarkImplied | MarkAside})
		}
	}
	if canFallThrough(arcs) {
		aside(b.graph.Workflow.Else, "else", 0)
	}
	if node := b.graph.Node(v); node != nil {
		if node.Retry.RetryTarget != id { // any node retries itself
			aside(node.Retry.RetryTarget, "retry", MarkLoop)
		}
		aside(node.Retry.FallbackTarget, "fallback", MarkFailure)
	}
}

// canFallThrough reports whether a node with these arcs may succeed and find
// that none applies.
func canFallThrough(arcs []ir.Arc) bool {
	return len(arcs) > 0 && !slices.ContainsFunc(arcs, func(arc ir.Arc) bool {
		if arc.Guard() == nil {
			return true
		}
		_, single := arc.Guard().Predicate.(ir.Comparison)
		return single && verdict(arc.Guard()) == MarkSuccess
	})
}

// markSpecialNodes also covers the routes that lead from every node, since
// arrows for them would bury the picture.
func (b *workflowDiagram) markSpecialNodes(w *ir.Workflow) {
	for _, id := range w.Exits {
		b.node(id).Marks |= MarkExit
	}
	for _, special := range []struct {
		id, note string
		mark     Marks
	}{
		{id: w.Start, mark: MarkStart},
		{id: w.Exit, mark: MarkExit},
		{id: w.Defaults.OnFailure, note: "on any failure"},
		{id: w.Defaults.RestartTarget, note: "on any restart"},
	} {
		if special.id == "" {
			continue
		}
		box := b.node(special.id)
		box.Marks |= special.mark
		if box.Note != "" && special.note != "" {
			box.Note += ", "
		}
		box.Note += special.note
	}
}
