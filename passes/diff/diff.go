// Package diff tells what changed between two versions of a workflow: every field
// of the table, what runs can now skip, and what agents may now do. It is the
// compiler's inside, not an API.
package diff

import (
	"cmp"

	"dipgen/ir"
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
