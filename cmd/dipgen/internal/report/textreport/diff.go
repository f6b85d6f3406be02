package textreport

import (
	"cmp"
	"io"
	"strings"

	"dipgen/passes/diff"
)

// Diff writes what changed between two workflows.
func Diff(out io.Writer, r *diff.Report) {
	p := begin(out, "Semantic Diff")
	list(p, "Workflow", r.WorkflowChanges, func(c diff.Change) { p.change("  ~ ", c) })

	p.section("Nodes")
	if r.NodesAdded == nil && r.NodesRemoved == nil && r.NodesModified == nil {
		p.line("  (no changes)")
	}
	signed(p, "+", r.NodesAdded)
	signed(p, "-", r.NodesRemoved)
	for _, node := range r.NodesModified {
		p.modified(node.NodeID, node.Changes)
	}

	p.section("Edges")
	if r.EdgesAdded == nil && r.EdgesRemoved == nil && r.EdgesModified == nil {
		p.line("  (no changes)")
	}
	signed(p, "+", r.EdgesAdded)
	signed(p, "-", r.EdgesRemoved)
	for _, edge := range r.EdgesModified {
		p.modified(edge.String(), edge.Changes)
	}

	p.section("Cost Delta")
	p.line("  Old: %s (expected)  New: %s (expected)", estimate(r.CostDelta.Old.Expected, r.CostDelta.OldPartial), estimate(r.CostDelta.New.Expected, r.CostDelta.NewPartial))
	partial := r.CostDelta.OldPartial || r.CostDelta.NewPartial
	if partial && (r.CostDelta.OldPartial != r.CostDelta.NewPartial || r.CostDelta.Delta.Expected == 0) {
		p.line("  Delta: unknown, since some nodes have no price; `dipgen cost` names them")
		return
	}
	sign := "+"
	if r.CostDelta.Delta.Expected < 0 {
		sign = ""
	}
	scope := ""
	if partial {
		scope = ", without the nodes that have no price"
	}
	p.line("  Delta: %s%s (expected%s)", sign, usd(r.CostDelta.Delta.Expected), scope)
}

func signed[T any](p page, sign string, items []T) {
	for _, item := range items {
		p.line("  %s %v", sign, item)
	}
}

func (p page) modified(name string, changes []diff.Change) {
	p.line("  ~ %s", name)
	for _, change := range changes {
		p.change("      ", change)
	}
}

// change shows long values from just before their first difference, if their
// beginnings would look the same.
func (p page) change(indent string, c diff.Change) {
	const lead = 15
	old, now := cmp.Or(c.OldFull, c.Old), cmp.Or(c.NewFull, c.New)
	if diff.Shorten(old) == diff.Shorten(now) {
		same := 0
		for same < min(len(old), len(now)) && old[same] == now[same] {
			same++
		}
		from := max(same-lead, 0)
		old, now = "..."+strings.ToValidUTF8(old[from:], ""), "..."+strings.ToValidUTF8(now[from:], "")
	}
	p.line("%s%s: %q → %q", indent, c.Field, diff.Shorten(old), diff.Shorten(now))
}
