package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/compare"
)

// Workflows matches nodes by ID, and edges by their ends and guard.
func Workflows(old, now *ir.Graph, options Options) *Report {
	c := comparison{Report: newReport(), bothDot: isDot(old.Workflow) && isDot(now.Workflow)}
	if options.FindRenames {
		c.Renames = findRenames(old, now)
	}
	header := func(w *ir.Workflow) owner { return owner{compare.Header(w), w.Extra, w.Attributes} }
	c.WorkflowChanges = c.changes(header(old.Workflow), header(now.Workflow))
	c.compareNodes(old, now, c.compareEdges(old.Workflow.Edges, now.Workflow.Edges))
	return c.Report
}

type comparison struct {
	*Report
	bothDot bool
}

func isDot(w *ir.Workflow) bool {
	return slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool { return node.Attributes != nil })
}

// owner is all that is set on a workflow, a node or an edge.
type owner struct {
	fields        []compare.Setting
	kept, written []ir.Attribute
}

func (c comparison) compareNodes(old, now *ir.Graph, reordered map[string][]Change) {
	earlier := map[string]*ir.Node{} // by the new ID
	for _, node := range now.Workflow.Nodes {
		earlier[node.ID] = nil
	}
	for _, node := range slices.Backward(old.Workflow.Nodes) {
		earlier[c.Renames.ID(node.ID)] = node
	}
	of := func(node *ir.Node) owner { return owner{compare.Node(node), node.Extra, node.Attributes} }
	for _, id := range slices.Sorted(maps.Keys(earlier)) {
		switch before, after := earlier[id], now.Lookup(id); {
		case before == nil:
			c.NodesAdded, c.Kinds[id] = append(c.NodesAdded, id), after.Kind()
		case after == nil:
			c.NodesRemoved, c.Kinds[id] = append(c.NodesRemoved, id), before.Kind()
		default:
			changed := append(c.changes(of(before), of(after)), reordered[id]...)
			if before.ID != id {
				c.NodesRenamed = append(c.NodesRenamed, Rename{before.ID, id})
				changed = slices.DeleteFunc(changed, func(change Change) bool {
					return strings.TrimPrefix(change.Field, "attribute.") == "label" && change.Old == before.ID && change.New == id
				})
			}
			if len(changed) > 0 {
				c.NodesModified = append(c.NodesModified, NodeChange{id, changed})
			}
		}
	}
}

func edgeOf(edge *ir.Edge) Edge {
	return Edge{From: edge.From, To: edge.To, Condition: ir.EdgeFields().Lookup("when").Text(edge)}
}

func (e Edge) withSettingsOf(edge *ir.Edge) Edge {
	var parts []string
	for _, setting := range compare.Edge(edge) {
		if setting.Path != "when" {
			parts = append(parts, strings.TrimSuffix(setting.Path+": "+setting.Value, ": true"))
		}
	}
	e.Settings = strings.Join(parts, ", ")
	return e
}

// keyOf names an edge of either version by the new IDs.
func (c comparison) keyOf(edge *ir.Edge) Edge {
	key := edgeOf(edge)
	return Edge{From: c.Renames.ID(key.From), To: c.Renames.ID(key.To), Condition: c.Renames.inKeys(key.Condition)}
}

// compareEdges also returns a change for each node whose edges stand in
// another order, since the first guard that holds wins.
func (c comparison) compareEdges(old, now []*ir.Edge) map[string][]Change {
	oldOrder, newOrder := map[string][]Edge{}, map[string][]Edge{}
	partners, added := match(old, now, c.keyOf)
	wasAdded := map[*ir.Edge]bool{}
	for _, edge := range added {
		c.EdgesAdded, wasAdded[edge] = append(c.EdgesAdded, edgeOf(edge).withSettingsOf(edge)), true
	}
	for _, edge := range now {
		if key := c.keyOf(edge); !wasAdded[edge] {
			newOrder[key.From] = append(newOrder[key.From], key)
		}
	}
	of := func(edge *ir.Edge) owner { return owner{compare.Edge(edge), edge.Extra, edge.Attributes} }
	for i, edge := range old {
		key, partner := c.keyOf(edge), partners[i]
		if partner == nil {
			c.EdgesRemoved = append(c.EdgesRemoved, key.withSettingsOf(edge))
			continue
		}
		oldOrder[key.From] = append(oldOrder[key.From], key)
		if changed := c.changes(of(edge), of(partner)); changed != nil {
			c.EdgesModified = append(c.EdgesModified, EdgeChange{edgeOf(partner), changed})
		}
	}
	byEnds := func(a, b Edge) int { return cmp.Compare(a.From+a.To, b.From+b.To) }
	slices.SortStableFunc(c.EdgesAdded, byEnds)
	slices.SortStableFunc(c.EdgesRemoved, byEnds)
	slices.SortStableFunc(c.EdgesModified, func(a, b EdgeChange) int { return byEnds(a.Edge, b.Edge) })

	reordered := map[string][]Change{}
	for id, order := range oldOrder {
		if !slices.Equal(order, newOrder[id]) {
			reordered[id] = []Change{{Field: "edge_order", Old: listEdges(order), New: listEdges(newOrder[id])}}
		}
	}
	return reordered
}

func listEdges(edges []Edge) string {
	names := make([]string, len(edges))
	for i, edge := range edges {
		names[i] = edge.String()
	}
	return strings.Join(names, ", ")
}

func (e Edge) String() string {
	if e.Condition == "" {
		return e.From + " -> " + e.To
	}
	return e.From + " -> " + e.To + " [" + e.Condition + "]"
}

// match pairs each of old with the first free one of now that has its key, or
// with nil, and returns the rest of now.
func match[T any, K comparable](old, now []*T, key func(*T) K) (partners, rest []*T) {
	free, taken := map[K][]*T{}, map[*T]bool{}
	for _, item := range now {
		free[key(item)] = append(free[key(item)], item)
	}
	partners = make([]*T, len(old))
	for i, item := range old {
		if candidates := free[key(item)]; len(candidates) > 0 {
			partners[i], free[key(item)], taken[candidates[0]] = candidates[0], candidates[1:], true
		}
	}
	return partners, slices.DeleteFunc(slices.Clone(now), func(item *T) bool { return taken[item] })
}
