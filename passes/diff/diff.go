// Package diff tells what changed between two versions of a workflow, in every
// field of the table. It is the compiler's inside, not an API.
package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/compare"
	"dipgen/passes/cost"
)

// Report has Dippin's keys, and two more for what Dippin does not compare.
type Report struct {
	NodesAdded    []string     `json:"nodes_added"`
	NodesRemoved  []string     `json:"nodes_removed"`
	NodesModified []NodeChange `json:"nodes_modified"`
	EdgesAdded    []Edge       `json:"edges_added"`
	EdgesRemoved  []Edge       `json:"edges_removed"`
	CostDelta     struct {
		Old   cost.Dollars `json:"old_cost"`
		New   cost.Dollars `json:"new_cost"`
		Delta cost.Dollars `json:"delta"`
		// These say that a side leaves out nodes that have no price.
		OldPartial bool `json:"old_partial,omitempty"`
		NewPartial bool `json:"new_partial,omitempty"`
	} `json:"cost_delta"`
	EdgesModified   []EdgeChange `json:"edges_modified"`
	WorkflowChanges []Change     `json:"workflow_changes"`

	// ChangedCalls lists the nodes whose child changed.
	ChangedCalls []string `json:"-"`
}

// Change is one field's two values. An unset one is "".
type Change struct {
	Field string `json:"field"`
	Old   string `json:"old_value"`
	New   string `json:"new_value"`
	// A prompt is cut short in Old and New, and whole in these.
	OldFull string `json:"old_full,omitempty"`
	NewFull string `json:"new_full,omitempty"`
}

// NodeChange lists a node's changed fields.
type NodeChange struct {
	NodeID  string   `json:"node_id"`
	Changes []Change `json:"changes"`
}

// Edge is what makes two edges the same one.
type Edge struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Condition string `json:"condition,omitempty"`
}

// EdgeChange lists an edge's changed attributes.
type EdgeChange struct {
	Edge
	Changes []Change `json:"changes"`
}

// Workflows matches nodes by ID, and edges by their ends and guard.
func Workflows(old, now *ir.Graph, oldCost, newCost *cost.Report) *Report {
	r := &Report{WorkflowChanges: changes(compare.Header(old.Workflow), compare.Header(now.Workflow), old.Workflow.Extra, now.Workflow.Extra)}
	reordered := r.compareEdges(old.Workflow.Edges, now.Workflow.Edges)
	ids := map[string]bool{}
	for _, node := range slices.Concat(old.Workflow.Nodes, now.Workflow.Nodes) {
		ids[node.ID] = true
	}
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		switch before, after := old.Lookup(id), now.Lookup(id); {
		case before == nil:
			r.NodesAdded = append(r.NodesAdded, id)
		case after == nil:
			r.NodesRemoved = append(r.NodesRemoved, id)
		default:
			if changed := append(changes(compare.Node(before), compare.Node(after), before.Extra, after.Extra), reordered[id]...); changed != nil {
				r.NodesModified = append(r.NodesModified, NodeChange{id, changed})
			}
		}
	}
	r.CostDelta.Old, r.CostDelta.New, r.CostDelta.Delta = oldCost.Total, newCost.Total, newCost.Total.Plus(oldCost.Total.Times(-1))
	r.CostDelta.OldPartial, r.CostDelta.NewPartial = oldCost.Unpriced != nil, newCost.Unpriced != nil
	return r
}

func keyOf(edge *ir.Edge) Edge {
	return Edge{edge.From, edge.To, ir.EdgeFields().Lookup("when").Text(edge)}
}

// compareEdges also returns a change for each node whose edges stand in
// another order, since the first guard that holds wins.
func (r *Report) compareEdges(old, now []*ir.Edge) map[string][]Change {
	oldOrder, newOrder := map[string][]string{}, map[string][]string{}
	partners, added := match(old, now, keyOf)
	wasAdded := map[*ir.Edge]bool{}
	for _, edge := range added {
		r.EdgesAdded, wasAdded[edge] = append(r.EdgesAdded, keyOf(edge)), true
	}
	for _, edge := range now {
		if !wasAdded[edge] {
			newOrder[edge.From] = append(newOrder[edge.From], keyOf(edge).String())
		}
	}
	for i, edge := range old {
		key, partner := keyOf(edge), partners[i]
		if partner == nil {
			r.EdgesRemoved = append(r.EdgesRemoved, key)
			continue
		}
		oldOrder[edge.From] = append(oldOrder[edge.From], key.String())
		if changed := changes(compare.Edge(edge), compare.Edge(partner), edge.Extra, partner.Extra); changed != nil {
			r.EdgesModified = append(r.EdgesModified, EdgeChange{key, changed})
		}
	}
	byEnds := func(a, b Edge) int { return cmp.Compare(a.From+a.To, b.From+b.To) }
	slices.SortStableFunc(r.EdgesAdded, byEnds)
	slices.SortStableFunc(r.EdgesRemoved, byEnds)
	slices.SortStableFunc(r.EdgesModified, func(a, b EdgeChange) int { return byEnds(a.Edge, b.Edge) })

	reordered := map[string][]Change{}
	for id, order := range oldOrder {
		if !slices.Equal(order, newOrder[id]) {
			reordered[id] = []Change{{Field: "edge_order", Old: strings.Join(order, ", "), New: strings.Join(newOrder[id], ", ")}}
		}
	}
	return reordered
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

// dippinFields are the ones that Dippin compares. They come first, in its order.
var dippinFields = []string{"label", "kind", "model", "provider", "prompt", "max_turns", "reasoning_effort", "fidelity"}

func changes(old, now []compare.Setting, oldKept, newKept []ir.Attribute) []Change {
	var changed []Change
	for _, d := range compare.Settings(withKept(old, oldKept), withKept(now, newKept)) {
		change := Change{Field: d.Path, Old: d.A, New: d.B}
		switch d.Path {
		case "max_turns":
			change.Old, change.New = cmp.Or(d.A, "0"), cmp.Or(d.B, "0")
		case "prompt":
			if change.Old, change.New = Shorten(d.A), Shorten(d.B); change.Old != d.A || change.New != d.B {
				change.OldFull, change.NewFull = d.A, d.B
			}
		}
		changed = append(changed, change)
	}
	rank := func(c Change) uint { return uint(slices.Index(dippinFields, c.Field)) } // -1 sorts last
	slices.SortStableFunc(changed, func(a, b Change) int { return cmp.Compare(rank(a), rank(b)) })
	return changed
}

func withKept(settings []compare.Setting, kept []ir.Attribute) []compare.Setting {
	for _, attribute := range kept {
		settings = append(settings, compare.Setting{Path: "attribute." + attribute.Name, Value: attribute.Value})
	}
	return settings
}

// Shorten cuts text after 50 bytes, between two characters.
func Shorten(text string) string {
	const most = 50
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "..."
}
