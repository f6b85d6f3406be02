package dot

import (
	"cmp"
	"slices"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

// useUsualNames undoes what `compile` did to an element's attributes for a runtime's sake.
func (e *element) useUsualNames() {
	usual := map[string]string{dotform.Names: "", dotform.Added: "", dotform.Target: ""}
	if !slices.ContainsFunc(e.attributes, func(a attribute) bool { _, marks := usual[a.name]; return marks }) {
		return
	}
	for name, own := range dotform.Entries(e.value(dotform.Names), ",") {
		usual[name] = own
	}
	e.attributes = slices.DeleteFunc(e.attributes, func(a attribute) bool {
		own, listed := usual[a.name]
		return listed && own == ""
	})
	for i := range e.attributes {
		if own := usual[e.attributes[i].name]; own != "" {
			e.attributes[i].name = own
		}
	}
}

// Source returns the .dip workflow that `compile` wrote a pipeline from: its
// fields, without the nodes, edges and attributes that are there for a runtime.
func Source(compiled *ir.Workflow) *ir.Workflow {
	w, leadsTo := compiled.Clone(), map[string]string{}
	w.Nodes = slices.DeleteFunc(w.Nodes, func(node *ir.Node) bool {
		leadsTo[node.ID] = node.Attributes.Value(dotform.Added)
		return leadsTo[node.ID] != ""
	})
	w.Edges = slices.DeleteFunc(w.Edges, func(edge *ir.Edge) bool { return edge.Attributes.Value(dotform.Added) != "" })
	w.Attributes, w.Exit = nil, cmp.Or(leadsTo[w.Exit], w.Exit)
	for _, node := range w.Nodes {
		node.Attributes = nil
	}
	for _, edge := range w.Edges {
		for hops := 0; leadsTo[edge.To] != "" && hops < len(leadsTo); hops++ {
			edge.To = leadsTo[edge.To]
		}
		edge.Attributes = nil
	}
	return w
}
