package codegraph

import (
	"cmp"
	"context"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/store"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/files/git"
)

// View is one branch at one moment: later edits need a new View. It is for one
// goroutine at a time.
//
// Where a method takes a symbol, that is an id, a name, a qualified name such
// as Store.Save, path:line, or a file's path. If it means none or several, the
// error is a [*SymbolError].
type View struct {
	graph  *Graph
	inner  *view.View
	ctx    context.Context
	branch string
}

// View returns a view of a branch, tag or commit, which need not be checked
// out. The current branch, or "", means the working tree with its edits. The
// view lasts until it is closed or ctx ends.
func (g *Graph) View(ctx context.Context, branch string) (v *View, err error) {
	err = g.mending(ctx, func() (err error) {
		v, err = g.view(ctx, index.Request{Branch: branch}, g.noRefresh)
		return err
	})
	return v, err
}

// Ask puts a question to a [Graph.View] of a branch, and closes the view. If
// the question finds the store damaged, it is asked again of a rebuilt one.
func (g *Graph) Ask(ctx context.Context, branch string, question func(*View) error) error {
	return g.mending(ctx, func() error {
		v, err := g.view(ctx, index.Request{Branch: branch}, g.noRefresh)
		if err != nil {
			return err
		}
		defer v.inner.Close()
		return question(v)
	})
}

func (g *Graph) view(ctx context.Context, request index.Request, asStored bool) (*View, error) {
	find := g.indexer.Refresh
	if asStored {
		find = g.indexer.Stored
	}
	indexed, err := find(ctx, request)
	if err != nil {
		return nil, g.indexer.Store.Explain(err)
	}
	inner, err := view.Open(ctx, g.indexer.Store, indexed)
	if err != nil {
		return nil, err
	}
	return &View{graph: g, inner: inner, ctx: ctx, branch: nameOf(request.Branch, indexed.Tree)}, nil
}

// Close releases the view, which must not be used afterwards. If it found the
// store damaged, the next view is of a rebuilt one.
func (v *View) Close() {
	v.inner.Close()
	if store.IsDamage(v.inner.Err()) {
		_ = v.graph.indexer.Store.Reset(v.ctx) // if it fails, the next view says why
	}
}

// nameOf calls a branch what it was called in the question.
func nameOf(asked string, tree store.Tree) string { return cmp.Or(asked, git.ShortName(tree.Ref)) }

func orDefault(number, fallback int) int {
	if number <= 0 {
		return fallback
	}
	return number
}

// convert never returns nil, so that an empty list is [] in JSON.
func convert[From, To any](from []From, each func(From) To) []To {
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = each(item)
	}
	return to
}
