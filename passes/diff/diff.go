// Package diff tells what changed between two versions of a workflow: every field
// of the table, what runs can now skip, and what agents may now do. It is the
// compiler's inside, not an API.
package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/compare"
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
)

// Report lists the edits. It has Dippin's keys, and more for what Dippin does not compare.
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
	NodesRenamed    []Rename     `json:"nodes_renamed,omitempty"`
	// These hold the comments that speak to dipgen, such as must-pass rules.
	CommentsAdded   []string `json:"comments_added,omitempty"`
	CommentsRemoved []string `json:"comments_removed,omitempty"`

	// Renames are those of the workflow itself, without its children's.
	Renames Renames `json:"-"`
	// Kinds has the kind of each added or removed node.
	Kinds map[string]ir.Kind `json:"-"`
	// ChangedCalls lists the nodes whose child changed.
	ChangedCalls []string `json:"-"`
	// Children lists the changed children, at any depth, whose edits are among these.
	Children []Child `json:"-"`
}

// Options say how to compare.
type Options struct {
	// FindRenames makes one change of a removed node and an added one that are alike.
	FindRenames bool
	// Apart, if set, picks the children whose edits are reported elsewhere.
	Apart func(old, now *resolve.Workflow) bool
}

func newReport() *Report { return &Report{Kinds: map[string]ir.Kind{}} }

// Empty reports whether there is no edit.
func (r *Report) Empty() bool {
	return len(r.NodesAdded)+len(r.NodesRemoved)+len(r.NodesModified)+len(r.NodesRenamed)+len(r.EdgesAdded)+len(r.EdgesRemoved)+
		len(r.EdgesModified)+len(r.WorkflowChanges)+len(r.CommentsAdded)+len(r.CommentsRemoved) == 0
}

// SetCost fills CostDelta from the two estimates.
func (r *Report) SetCost(old, now *cost.Report) {
	r.CostDelta.Old, r.CostDelta.New, r.CostDelta.Delta = old.Total, now.Total, now.Total.Plus(old.Total.Times(-1))
	r.CostDelta.OldPartial, r.CostDelta.NewPartial = old.Unpriced != nil, now.Unpriced != nil
}

// Change is one field's two values. An unset one is "".
type Change struct {
	Field string `json:"field"`
	Old   string `json:"old_value"`
	New   string `json:"new_value"`
	// A prompt is cut short in Old and New, and whole in these.
	OldFull string `json:"old_full,omitempty"`
	NewFull string `json:"new_full,omitempty"`
	// FollowsRename says that the texts differ only where they mention a renamed node.
	FollowsRename bool `json:"follows_rename,omitempty"`
}

// Whole returns the two values, uncut.
func (c Change) Whole() (old, now string) { return cmp.Or(c.OldFull, c.Old), cmp.Or(c.NewFull, c.New) }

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
	// Settings holds the other fields of an added or removed edge, in words.
	Settings string `json:"-"`
}

// EdgeChange lists an edge's changed attributes.
type EdgeChange struct {
	Edge
	Changes []Change `json:"changes"`
}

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

// dippinFields are the ones that Dippin compares. They come first, in its order.
var dippinFields = []string{"label", "kind", "model", "provider", "prompt", "max_turns", "reasoning_effort", "fidelity"}

func (c comparison) changes(old, now owner) []Change {
	var changed []Change
	for _, d := range slices.DeleteFunc(c.differences(old, now), c.Renames.explain) {
		change := Change{Field: d.Path, Old: d.A, New: d.B, FollowsRename: c.Renames.InWords(d.A) == c.Renames.InWords(d.B)}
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

// differences adds, between two DOT files, the attributes that no field shows to
// differ. A runtime reads those, and max_retries=0 is not an unset field to it.
func (c comparison) differences(old, now owner) []compare.Difference {
	found := compare.Settings(withKept(old.fields, old.kept), withKept(now.fields, now.kept))
	if !c.bothDot {
		return found
	}
	shown := slices.Clip(found)
	for _, written := range compare.Settings(withKept(nil, old.written), withKept(nil, now.written)) {
		name := strings.TrimPrefix(written.Path, "attribute.")
		if !slices.ContainsFunc(shown, func(d compare.Difference) bool {
			return d.A == written.A && d.B == written.B || strings.HasSuffix(d.Path, name) || strings.HasSuffix(name, d.Path) ||
				name == "shape" && d.Path == "kind" || strings.HasSuffix(name, "stylesheet") && strings.HasPrefix(d.Path, "stylesheet")
		}) {
			found = append(found, written)
		}
	}
	return found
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
