package index

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
)

// Read returns the present content of a tree's file.
func (x *Indexer) Read(ctx context.Context, tree store.Tree, file source.File) ([]byte, error) {
	switch {
	case tree.Extractor == SnapshotExtractor:
		return nil, fmt.Errorf("%s comes from a LocalHarness snapshot, which holds no source", file.Path)
	case tree.Worktree != "":
		return x.Worktree().Read(file)
	}
	commit := source.OpenCommit(ctx, x.Repo, tree.Head)
	defer commit.Close()
	return commit.Read(file)
}

// Exists reports whether a tree has a file of any kind.
func (x *Indexer) Exists(ctx context.Context, tree store.Tree, path string) bool {
	if tree.Worktree == "" {
		return x.Repo != nil && x.Repo.Holds(ctx, tree.Head, path)
	}
	info, err := os.Lstat(filepath.Join(x.Root, path))
	return err == nil && !info.IsDir()
}

// Since returns the commit at which a tree left the history of a ref, and the
// paths that have changed since, whether or not they are source files.
func (x *Indexer) Since(ctx context.Context, tree store.Tree, ref string) (fork string, paths []string, err error) {
	if x.Repo == nil || tree.Head == "" || tree.Extractor == SnapshotExtractor {
		return "", nil, errors.New("there is no git history")
	}
	other, err := x.locate(ctx, Request{Branch: ref})
	if err != nil {
		return "", nil, err
	}
	if fork, err = x.Repo.MergeBase(ctx, other.Head, tree.Head); err != nil {
		return "", nil, fmt.Errorf("the branches share no commit: %w", err)
	}
	target := tree.Head
	if tree.Worktree != "" {
		target = ""
	}
	paths, err = x.Repo.Changed(ctx, fork, target)
	return fork, paths, err
}
