package diagram

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// OfBlueprints returns the picture of the graphs of one file, however
// broken, with each finding on the node or edge that it points into.
//
// With one graph, a box's ID is its node's name, or End. With several, each is
// a cluster and an ID is "GRAPH.NODE".
func OfBlueprints(graphs []*ir.Blueprint, findings ...diag.Diagnostic) *Diagram {
	b := blueprintDiagram{builder: newBuilder()}
	for _, graph := range graphs {
		if len(graphs) == 1 {
			description, _ := graph.Metadata.Get("description")
			b.Title, b.Caption = graph.ID.Text, description.Text
		} else {
			b.cluster, b.prefix = graph.ID.Text, graph.ID.Text+"."
			if b.nodes[b.prefix+ir.End] == nil { // a repeated name shares the frame
				b.Clusters = append(b.Clusters, Cluster{ID: b.cluster, Label: b.cluster})
			}
		}
		b.addGraph(graph)
	}
	used := map[string]bool{}
	for _, edge := range b.Edges {
		used[edge.To] = true
	}
	b.Nodes = slices.DeleteFunc(b.Nodes, func(box *Node) bool { return box.Marks == MarkExit && !used[box.ID] })
	b.attach(findings)
	return b.Diagram
}

type blueprintDiagram struct {
	builder
	cluster, prefix string
}

func (b *blueprintDiagram) box(name string) *Node {
	box := b.node(b.prefix + name)
	if b.cluster != "" {
		box.Label, box.Cluster = name, b.cluster
	}
	return box
}

func (b *blueprintDiagram) addGraph(graph *ir.Blueprint) {
	for _, detail := range withoutUnset(graph.Details()) {
		b.Details = append(b.Details, ir.Detail{Name: b.prefix + detail.Name, Value: detail.Value})
	}
	for _, channel := range graph.Channels {
		b.Details = append(b.Details, ir.Detail{Name: b.prefix + "channel " + channel.Name.Text, Value: channel.Detail()})
	}
	for _, node := range graph.Nodes {
		b.addSpec(node)
	}
	end := b.box(ir.End)
	end.Caption, end.Marks = "", MarkExit
	if graph.Start.Text != "" {
		b.box(graph.Start.Text).Marks |= MarkStart
	}

	links := graph.Links()
	goesOn, follows := map[string]bool{}, map[[2]string]bool{}
	for _, link := range links {
		goesOn[link.From.Text] = true
		if link.Kind == ir.LinkNext {
			follows[[2]string{link.From.Text, link.To.Text}] = true
		}
	}
	for _, link := range links {
		// A branch that names its join is listed by the join too; one arrow will do.
		if link.To.Text != "" && (link.Kind != ir.LinkJoin || !follows[[2]string{link.From.Text, link.To.Text}]) {
			b.addLink(link)
		}
	}
	for _, node := range graph.Nodes {
		if !goesOn[node.Name.Text] {
			b.addEdge(&Edge{From: b.box(node.Name.Text).ID, To: end.ID, Marks: MarkImplied})
		}
	}
}

func (b *blueprintDiagram) addSpec(node *ir.NodeSpec) {
	box := b.box(node.Name.Text)
	b.sites = append(b.sites, findingSite{node.Extent, &box.Findings})
	if !box.Marks.Has(MarkMissing) {
		return // a repeated name
	}
	_, primary := node.Primary()
	box.Marks, box.Kind, box.Details = 0, shapeOf(node), withoutUnset(node.Details())
	box.Span = node.Name.Span
	box.Caption, box.Tooltip = primary.String(), opening(node.Prompt.String())
	if box.Kind == ir.Tool {
		var tools []string
		for _, tool := range node.Tools {
			tools = append(tools, tool.Text)
		}
		box.Caption = cmp.Or(box.Caption, strings.Join(tools, ", "))
	}
	if node.Steering != nil {
		box.Note = "steered"
	}
}

// shapeOf returns the kind of workflow node that does most nearly the same.
func shapeOf(node *ir.NodeSpec) ir.Kind {
	switch node.Kind.Text {
	case "agent", "model", "subagent":
		return ir.Agent
	case "tool_executor", "repl_agent":
		return ir.Tool
	case "interrupt", "human":
		return ir.Human
	case "subgraph", "graph":
		return ir.Subgraph
	case "join":
		return ir.FanIn
	case "router":
		if len(node.Sends) > 0 && len(node.Routing.Routes) == 0 {
			return ir.Parallel
		}
		return ir.Conditional
	}
	return ""
}

func (b *blueprintDiagram) addLink(link ir.Link) {
	arrow := &Edge{From: b.box(link.From.Text).ID, To: b.box(link.To.Text).ID, Label: link.Label, Span: link.To.Span}
	switch {
	case link.Kind == ir.LinkSend || link.Kind == ir.LinkJoin:
		arrow.Marks, arrow.Tooltip = MarkImplied, string(link.Kind)
	case link.Label == "success":
		arrow.Marks = MarkSuccess
	case link.Label == "fail":
		arrow.Marks = MarkFailure
	}
	if link.Loop {
		arrow.Marks |= MarkLoop
	}
	b.addEdge(arrow)
	if link.Kind != ir.LinkJoin {
		b.sites = append(b.sites, findingSite{link.To.Span, &arrow.Findings})
	}
}

func withoutUnset(details []ir.Detail) []ir.Detail {
	return slices.DeleteFunc(details, func(d ir.Detail) bool {
		return !d.IsSet()
	})
}
