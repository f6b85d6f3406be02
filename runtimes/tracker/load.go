package tracker

import (
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/ir"
)

// refuse finds what keeps the engine from loading a workflow.
func refuse(graph *ir.Graph) diag.List {
	if isDOT(graph.Workflow) {
		return slices.Concat(refuseShapes(graph), refuseEdges(graph), refuseStructure(graph))
	}
	return refuseChild(graph)
}

// refuseChild is refuse for a child, which the engine reads and does not validate.
func refuseChild(graph *ir.Graph) (found diag.List) {
	if isDOT(graph.Workflow) {
		return refuseShapes(graph)
	}
	for _, edge := range graph.Workflow.Edges {
		if from := graph.Lookup(edge.From); edge.Override && from != nil && from.Kind() != ir.Human {
			found.Add(strayOverride.At(edge.Source.Field("override"), "%s -> %s has override, and %s is no human, so tracker does not load the workflow", edge.From, edge.To, edge.From).
				WithHelp("remove override, or put it on an edge that leaves a human"))
		}
	}
	return found
}

// accepts leaves a DOT pipeline's loops, fans and repeated edges to refuse, whose
// rules are the engine's.
func accepts(graph *ir.Graph, code string) bool {
	return (code == "DIP005" || code == "DIP007" || code == "DIP009") && isDOT(graph.Workflow)
}

func refuseShapes(graph *ir.Graph) (found diag.List) {
	w := graph.Workflow
	for _, node := range w.Nodes {
		shape, at := node.Attributes.Value("shape"), node.Attributes.Span("shape").Or(node.Source.Span)
		switch {
		case node.ID == w.Start && shape != "Mdiamond", node.ID != w.Start && shape == "Mdiamond":
			found.Add(unloadable.At(at, "tracker needs shape=Mdiamond on the start, and on no other node"))
		case node.ID == w.Exit && shape != "Msquare", node.ID != w.Exit && shape == "Msquare":
			found.Add(unloadable.At(at, "tracker needs one exit, with shape=Msquare"))
		case handlerOfShape[shape] == "":
			found.Add(unloadable.At(at, "%s has no shape that tracker knows", node.ID).
				WithHelp("use box for an agent; the shapes are %s", strings.Join(slices.Sorted(maps.Keys(handlerOfShape)), ", ")))
		}
	}
	return found
}

func refuseEdges(graph *ir.Graph) (found diag.List) {
	seen := map[[3]string]*ir.Edge{}
	for _, edge := range graph.Workflow.Edges {
		key := [3]string{edge.From, edge.To, edge.Attributes.Value("condition")}
		if first := seen[key]; first != nil {
			found.Add(unloadable.At(edge.Source.Span, "tracker refuses a second %s -> %s with the same condition, whatever its label", edge.From, edge.To).
				WithRelated(first.Source.Span, "the first"))
		}
		seen[key] = edge
	}
	return found
}

// refuseStructure finds the nodes that no edge leads to, and a cycle of plain
// edges that plain edges lead to.
func refuseStructure(graph *ir.Graph) (found diag.List) {
	w := graph.Workflow
	all, plain := make(digraph.Graph, graph.Len()), make(digraph.Graph, graph.Len())
	var plainArcs []ir.Arc
	for v := range w.Nodes {
		for _, arc := range graph.Out(v) {
			if arc.Edge == nil {
				continue
			}
			all[v] = append(all[v], arc.To)
			if arc.Edge.Attributes.Value("condition") == "" {
				plain[v], plainArcs = append(plain[v], arc.To), append(plainArcs, arc)
			}
		}
	}
	start := graph.Vertex(w.Start)
	for v, reached := range all.Reach(start)[:len(w.Nodes)] {
		if !reached {
			found.Add(unloadable.At(w.Nodes[v].Source.Span, "no edges lead to %s, and tracker counts no retry target or list of branches as one", w.Nodes[v].ID))
		}
	}
	reached, component := plain.Reach(start), plain.Components()
	for _, arc := range slices.Backward(plainArcs) {
		if reached[arc.From] && component[arc.From] == component[arc.To] {
			return append(found, unloadable.At(arc.Edge.Source.Span, "%s -> %s is part of a loop in which no edge has a condition, which tracker refuses in DOT", arc.Edge.From, arc.Edge.To).
				WithHelp(`give one of its edges a condition; after a human, that can be condition="preferred_label=LABEL"`))
		}
	}
	return found
}
