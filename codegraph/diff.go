package codegraph

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/view"
)

// Diff is how two branches differ.
type Diff struct {
	Base         string   `json:"base_branch"`
	Target       string   `json:"target_branch"`
	Added        []Node   `json:"added_nodes"`
	Removed      []Node   `json:"removed_nodes"`
	AddedEdges   []Edge   `json:"added_edges"`
	RemovedEdges []Edge   `json:"removed_edges"`
	Moved        []Change `json:"moved_nodes"` // to another file
	Changed      []Change `json:"changed_nodes"`
	Unread       Unread   `json:"unread,omitzero"` // in the target
}

// Change is a symbol as the target has it, and as it was.
type Change struct {
	Node
	Before Node   `json:"before"`
	What   string `json:"change"` // "file", "signature" or "body"
}

// Diff returns the symbols and edges in which two branches differ, each named
// as for [Graph.View]. A shift of lines is no change, nor are a moved symbol's edges.
//
// With no target, base may name both: "A..B" is A and B, and "A...B" compares B
// with the last commit that it shares with A.
func (g *Graph) Diff(ctx context.Context, base, target string) (diff Diff, err error) {
	from := base
	if left, right, isRange := strings.Cut(base, ".."); isRange {
		if target != "" {
			return Diff{}, fmt.Errorf("%s names both branches, so %s is one too many", base, target)
		}
		var forked bool
		base, from = cmp.Or(left, "HEAD"), cmp.Or(left, "HEAD")
		target, forked = strings.CutPrefix(right, ".")
		if forked {
			if from, err = g.indexer.Fork(ctx, base, target); err != nil {
				return Diff{}, err
			}
		}
	}
	err = g.Ask(ctx, from, func(before *View) error {
		after, err := g.view(ctx, index.Request{Branch: target}, g.noRefresh)
		if err != nil {
			return err
		}
		defer after.inner.Close()
		diff, err = before.diff(after)
		return err
	})
	return diff, err
}

func (v *View) diff(target *View) (Diff, error) {
	d := view.Compare(v.inner, target.inner)
	added, removed, err := d.Edges(v.inner, target.inner)
	return Diff{
		Base: v.branch, Target: target.branch, Unread: target.unread(),
		Added: convert(d.Added, target.node), Removed: convert(d.Removed, v.node),
		AddedEdges: convert(added, target.edge), RemovedEdges: convert(removed, v.edge),
		Moved: convert(d.Moved, func(p view.Pair) Change { return Change{target.node(p.After), v.node(p.Before), "file"} }),
		Changed: convert(d.Changed, func(p view.Pair) Change {
			change := Change{target.node(p.After), v.node(p.Before), "body"}
			if change.Signature != change.Before.Signature {
				change.What = "signature"
			}
			return change
		}),
	}, cmp.Or(err, v.inner.Err(), target.inner.Err())
}
