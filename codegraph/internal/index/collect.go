package index

import (
	"context"
	"os"
	"slices"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
)

// Collect drops the trees of deleted branches and working trees, and of commits
// without a name, and then the facts that nothing uses.
func (x *Indexer) Collect(ctx context.Context) (dropped []store.Tree, blobs int, err error) {
	trees, err := x.trees(ctx)
	if err != nil {
		return nil, 0, err
	}
	var refs []string
	if x.Repo != nil {
		if refs, err = x.Repo.Refs(ctx); err != nil {
			return nil, 0, err
		}
	}
	current, err := x.checkedOut(ctx)
	if err != nil {
		return nil, 0, err
	}
	for i, tree := range trees {
		dead := x.Repo != nil && !slices.Contains(refs, tree.Ref)
		if tree.Worktree == current.Worktree {
			dead = dead && tree.Ref != current.Ref
		} else if tree.Worktree != "" {
			// Another working tree may be detached, or on a branch with no commit.
			_, err := os.Stat(x.Directory(tree))
			dead = source.Gone(err) || dead && latest(tree.Worktree)(trees) != i
		}
		if dead {
			dropped = append(dropped, tree)
		}
	}
	blobs, err = x.Store.Collect(ctx, dropped)
	return dropped, blobs, err
}
