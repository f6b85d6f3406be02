// Package ragdiff compares Blueprints. It is the compiler's inside, not an API.
package ragdiff

import (
	"dipgen/ir"
)

// Diff is what changed between two Blueprints. It ignores layout, comments and
// the order of nodes, channels and edges. Its fields are in the order of its JSON.
type Diff struct {
	GraphID         *Change         `json:"graph_id_changed,omitempty"`
	Start           *Change         `json:"start_changed,omitempty"`
	NodesAdded      []string        `json:"nodes_added,omitempty"`
	NodesRemoved    []string        `json:"nodes_removed,omitempty"`
	NodesChanged    []NodeChange    `json:"nodes_changed,omitempty"`
	ChannelsAdded   []string        `json:"channels_added,omitempty"`
	ChannelsRemoved []string        `json:"channels_removed,omitempty"`
	ChannelsChanged []ChannelChange `json:"channels_changed,omitempty"`
	EdgesAdded      []Edge          `json:"edges_added,omitempty"`
	EdgesRemoved    []Edge          `json:"edges_removed,omitempty"`
	Defaults        *Change         `json:"defaults_changed,omitempty"`
	Input           *Change         `json:"input_changed,omitempty"`
	Output          *Change         `json:"output_changed,omitempty"`
	Checkpoint      *Change         `json:"checkpoint_changed,omitempty"`
	Interrupt       *Change         `json:"interrupt_changed,omitempty"`
	Joins           *Change         `json:"joins_changed,omitempty"`
	State           *Change         `json:"state_changed,omitempty"`
	Allow           *Change         `json:"allow_changed,omitempty"`
	Metadata        *Change         `json:"metadata_changed,omitempty"`

	fields []FieldChange // the Changes above, by name
}

// Change is an old value and the new one.
type Change [2]string

// NodeChange lists the fields of a node that differ.
type NodeChange struct {
	Name   string        `json:"name"`
	Fields []FieldChange `json:"fields"`
}

// FieldChange is a field that differs.
type FieldChange struct {
	Field string `json:"field"`
	Old   string `json:"old"`
	New   string `json:"new"`
}

// ChannelChange is a channel whose reducer or arguments differ.
type ChannelChange struct {
	Name string `json:"name"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// Edge is an edge written outside any node.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Compare returns what changed from before to after.
func Compare(before, after *ir.Blueprint) *Diff {
	d := &Diff{fields: changedFields(before.Details(), after.Details())}
	slots := map[string]**Change{
		"graph_id": &d.GraphID, "start": &d.Start, "defaults": &d.Defaults, "input": &d.Input, "output": &d.Output,
		"checkpoint": &d.Checkpoint, "interrupt": &d.Interrupt, "joins": &d.Joins,
		"state": &d.State, "allow": &d.Allow, "metadata": &d.Metadata,
	}
	for _, change := range d.fields {
		*slots[change.Field] = &Change{change.Old, change.New}
	}

	d.NodesAdded, d.NodesRemoved = match(before.Nodes, after.Nodes,
		func(n *ir.NodeSpec) string { return n.Name.Text },
		func(old, now *ir.NodeSpec) {
			if fields := changedFields(old.Details(), now.Details()); fields != nil {
				d.NodesChanged = append(d.NodesChanged, NodeChange{now.Name.Text, fields})
			}
		})
	d.ChannelsAdded, d.ChannelsRemoved = match(before.Channels, after.Channels,
		func(c ir.ChannelSpec) string { return c.Name.Text },
		func(old, now ir.ChannelSpec) {
			if old.Detail() != now.Detail() {
				d.ChannelsChanged = append(d.ChannelsChanged, ChannelChange{now.Name.Text, old.Detail(), now.Detail()})
			}
		})
	d.EdgesAdded, d.EdgesRemoved = match(before.Edges, after.Edges,
		func(e ir.EdgeSpec) Edge { return Edge{e.From.Text, e.To.Text} },
		func(_, _ ir.EdgeSpec) {})
	return d
}

func changedFields(before, after []ir.Detail) []FieldChange {
	var changes []FieldChange
	for i, old := range before {
		if old.Value != after[i].Value {
			changes = append(changes, FieldChange{old.Name, old.Value, after[i].Value})
		}
	}
	return changes
}

// match returns the keys that only after has and those that only before has,
// each in its own list's order, and calls both on the items that share a key.
func match[T any, K comparable](before, after []T, key func(T) K, both func(old, now T)) (added, removed []K) {
	unmatched := make(map[K]T, len(before))
	for _, item := range before {
		unmatched[key(item)] = item
	}
	for _, item := range after {
		if old, found := unmatched[key(item)]; found {
			both(old, item)
			delete(unmatched, key(item))
		} else {
			added = append(added, key(item))
		}
	}
	for _, item := range before {
		if _, gone := unmatched[key(item)]; gone {
			removed = append(removed, key(item))
		}
	}
	return added, removed
}

// Report is a comparison of two files, as JSON or as text.
type Report interface {
	Text() string
}

// FileDiff compares files that do not hold exactly one graph each.
type FileDiff struct {
	Added   []string      `json:"graphs_added,omitempty"`
	Removed []string      `json:"graphs_removed,omitempty"`
	Changed []GraphChange `json:"graphs_changed,omitempty"`
}

// GraphChange is a graph that both files have, and that differs.
type GraphChange struct {
	Name string `json:"name"`
	Diff *Diff  `json:"diff"`
}

// CompareFiles compares two single graphs whatever their names, and otherwise
// pairs the graphs by name.
func CompareFiles(before, after []*ir.Blueprint) Report {
	if len(before) == 1 && len(after) == 1 {
		return Compare(before[0], after[0])
	}
	d := &FileDiff{}
	d.Added, d.Removed = match(before, after,
		func(b *ir.Blueprint) string { return b.ID.Text },
		func(old, now *ir.Blueprint) {
			if change := Compare(old, now); change.lines() != nil {
				d.Changed = append(d.Changed, GraphChange{now.ID.Text, change})
			}
		})
	return d
}
