package skip

import (
	"cmp"
	"maps"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Otherwise is the Guard of the edge that a node takes when none of its guards holds.
const Otherwise = "otherwise"

// addGuards makes a checkpoint of each guard that a node has in both versions, or
// that it had before it lost them all. A tool that prints "red" passes too, so its
// success alone says little.
func (c *comparison) addGuards(v, counterpart int) {
	old := guardsOf(&c.before.Nodes[v])
	if old == nil {
		return
	}
	deciding, now := counterpart, guardsOf(&c.after.Nodes[counterpart])
	if next := c.after.Nodes[counterpart].Plain; now == nil && next != nil && c.after.Nodes[next.To].Work == "" {
		deciding, now = next.To, guardsOf(&c.after.Nodes[next.To]) // the guards have moved to a node of their own
	}
	for _, guard := range slices.Sorted(maps.Keys(old)) {
		edges := now[guard]
		if edges == nil && now != nil {
			continue // it is spelt in another way, and may mean the same
		}
		if guard == Otherwise && edges != nil {
			edges = append(edges, newGuardsTo(edges[0].To, old, now)...)
		}
		c.points = append(c.points, &checkpoint{
			Checkpoint{Node: c.after.Nodes[counterpart].ID, Guard: guard},
			mark{node: v, guarded: true, edges: old[guard]}, mark{node: deciding, guarded: true, edges: edges},
		})
	}
}

// newGuardsTo returns the edges that spell out a case which used to be left to the plain edge.
func newGuardsTo(target string, old, now map[string][]*ir.Edge) (edges []*ir.Edge) {
	for guard, guarded := range now {
		if old[guard] == nil && guarded[0].To == target {
			edges = append(edges, guarded...)
		}
	}
	return edges
}

// guardsOf returns a node's edges by their guards. It is nil if only the outcome decides.
func guardsOf(node *stepper.Node) (edges map[string][]*ir.Edge) {
	for _, route := range node.Routes {
		if guard := guardOf(node, route.Edge); guard != "" {
			if edges == nil {
				edges = map[string][]*ir.Edge{}
			}
			edges[guard] = append(edges[guard], route.Edge)
		}
	}
	if edges != nil && node.Work != ir.Human && node.Plain != nil && node.Plain.Edge != nil {
		edges[Otherwise] = []*ir.Edge{node.Plain.Edge}
	}
	return edges
}

// guardOf returns "" for a guard on the outcome alone, since passing covers that.
func guardOf(node *stepper.Node, edge *ir.Edge) string {
	if edge == nil {
		return ""
	}
	if edge.Condition == nil && node.Work == ir.Human && len(node.Routes) > 1 {
		return cmp.Or(edge.Choice, edge.Label)
	}
	if edge.Condition != nil && edge.Condition.Predicate != nil {
		for comparison := range edge.Condition.Comparisons() {
			if key := comparison.Variable; key != stepper.OutcomeKey && key != "ctx."+stepper.OutcomeKey {
				return edge.Condition.Predicate.String()
			}
		}
	}
	return ""
}
