package picture

import (
	"slices"

	"dipgen/ir/diagram"
)

// Index finds a diagram's nodes and edges by number.
type Index struct {
	Node map[string]int // by ID
	Out  [][]int        // the edges that leave each node
}

// NewIndex returns the index of d.
func NewIndex(d *diagram.Diagram) Index {
	index := Index{Node: make(map[string]int, len(d.Nodes)), Out: make([][]int, len(d.Nodes))}
	for v, node := range d.Nodes {
		index.Node[node.ID] = v
	}
	for e, edge := range d.Edges {
		from := index.Node[edge.From]
		index.Out[from] = append(index.Out[from], e)
	}
	return index
}

// OnMainFlow reports whether an edge leads onward in the usual course of a run.
func OnMainFlow(edge *diagram.Edge) bool {
	return !edge.Marks.Has(diagram.MarkLoop | diagram.MarkAside)
}

// Layers groups nodes by their longest distance from the start along the main
// flow, each group in the diagram's order. An edge that closes a cycle does not
// count. Nodes that the flow never reaches follow in layers of their own.
func Layers(d *diagram.Diagram) [][]*diagram.Node {
	index := NewIndex(d)
	var starts, all []int
	for v, node := range d.Nodes {
		all = append(all, v)
		if node.Marks.Has(diagram.MarkStart) {
			starts = append(starts, v)
		}
	}
	seen, placed, layer := make([]bool, len(all)), make([]bool, len(all)), make([]int, len(all))
	depth := 0
	for _, roots := range [][]int{starts, all} {
		first := depth
		for _, v := range index.flowOrder(d, roots, seen) {
			placed[v], layer[v] = true, max(layer[v], first)
			depth = max(depth, layer[v]+1)
			for _, e := range index.Out[v] {
				if to := index.Node[d.Edges[e].To]; OnMainFlow(d.Edges[e]) && !placed[to] {
					layer[to] = max(layer[to], layer[v]+1)
				}
			}
		}
	}
	layers := make([][]*diagram.Node, depth)
	for v, node := range d.Nodes {
		layers[layer[v]] = append(layers[layer[v]], node)
	}
	return layers
}

// flowOrder returns the unseen nodes that the main flow reaches from roots, in
// reverse postorder, and marks them seen.
func (index Index) flowOrder(d *diagram.Diagram, roots []int, seen []bool) []int {
	type frame struct {
		node  int
		edges []int
	}
	var order []int
	var stack []frame
	enter := func(v int) {
		if !seen[v] {
			seen[v], stack = true, append(stack, frame{v, index.Out[v]})
		}
	}
	for _, root := range roots {
		for enter(root); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if len(top.edges) == 0 {
				order, stack = append(order, top.node), stack[:len(stack)-1]
				continue
			}
			edge := d.Edges[top.edges[0]]
			top.edges = top.edges[1:]
			if OnMainFlow(edge) {
				enter(index.Node[edge.To])
			}
		}
	}
	slices.Reverse(order)
	return order
}

// Nest walks the nodes of d by cluster, each cluster's own nodes before its
// inner clusters. The depth is how many clusters enclose the item.
func Nest(d *diagram.Diagram, enter func(depth int, cluster diagram.Cluster), node func(depth, v int), leave func(depth int)) {
	members, inner := map[string][]int{}, map[string][]diagram.Cluster{}
	for v, n := range d.Nodes {
		members[n.Cluster] = append(members[n.Cluster], v)
	}
	for _, cluster := range d.Clusters {
		if cluster.ID != "" {
			inner[cluster.Parent] = append(inner[cluster.Parent], cluster)
		}
	}
	var walk func(depth int, id string)
	walk = func(depth int, id string) {
		for _, v := range members[id] {
			node(depth, v)
		}
		for _, cluster := range inner[id] {
			enter(depth, cluster)
			walk(depth+1, cluster.ID)
			leave(depth)
		}
	}
	walk(0, "")
}
