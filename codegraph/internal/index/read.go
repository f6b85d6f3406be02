package index

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
)

// Sources reads the text of a tree's files. It must be closed.
type Sources struct{ from source.Tree }

// Sources returns a reader of a tree's files as they are now.
func (x *Indexer) Sources(ctx context.Context, tree store.Tree) Sources {
	switch {
	case tree.Extractor == SnapshotExtractor:
		return Sources{}
	case tree.Worktree != "":
		return Sources{x.worktree(ctx)}
	}
	return Sources{source.OpenCommit(ctx, x.Repo, tree.Head)}
}

// Close ends the reader.
func (s Sources) Close() {
	if s.from != nil {
		s.from.Close()
	}
}

// Read returns a file's bytes if they have the given SHA-256, in hexadecimal.
func (s Sources) Read(path, hash string) ([]byte, error) {
	if s.from == nil {
		return nil, fmt.Errorf("%s comes from a LocalHarness snapshot, which holds no source", path)
	}
	data, err := s.from.Read(source.File{Path: path})
	if worktree, ok := s.from.(source.Worktree); ok && err == source.Vanished && worktree.Repo != nil {
		data, err = worktree.ReadStaged(source.File{Path: path}) // it may lie outside a sparse checkout
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != hash {
		return nil, fmt.Errorf("%s has changed since it was indexed", path)
	}
	return data, nil
}

// Exists reports whether a tree has a file of any kind.
func (x *Indexer) Exists(ctx context.Context, tree store.Tree, path string) bool {
	if tree.Worktree == "" {
		return x.Repo != nil && x.Repo.Holds(ctx, tree.Head, path)
	}
	info, err := os.Lstat(filepath.Join(x.Root, path))
	return err == nil && !info.IsDir()
}

// Fork returns the last commit that two branches share. An empty name is the working tree's.
func (x *Indexer) Fork(ctx context.Context, branch, other string) (string, error) {
	if x.Repo == nil {
		return "", errNoHistory
	}
	var heads [2]string
	for i, name := range []string{branch, other} {
		tree, err := x.locate(ctx, Request{Branch: cmp.Or(name, "HEAD")})
		if err != nil {
			return "", err
		} else if tree.Head == "" || tree.Extractor == SnapshotExtractor {
			return "", errNoHistory
		}
		heads[i] = tree.Head
	}
	return x.Repo.MergeBase(ctx, heads[0], heads[1])
}

var errNoHistory = errors.New("there is no git history")

// Since returns the commit at which a tree left the history of a ref, and the
// paths that have changed since, whether or not they are source files.
func (x *Indexer) Since(ctx context.Context, tree store.Tree, ref string) (fork string, paths []string, err error) {
	if tree.Head == "" || tree.Extractor == SnapshotExtractor {
		return "", nil, errNoHistory
	}
	if fork, err = x.Fork(ctx, ref, tree.Head); err != nil {
		return "", nil, err
	}
	target := tree.Head
	if tree.Worktree != "" {
		target = ""
	}
	paths, err = x.Repo.Changed(ctx, fork, target)
	return fork, paths, err
}
