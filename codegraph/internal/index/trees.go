package index

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
	"dipgen/internal/files/git"
	"dipgen/internal/suggest"
)

// worktree returns the files on disk, as a Tree that the caller must close.
func (x *Indexer) worktree(ctx context.Context) source.Worktree {
	return source.OpenWorktree(ctx, x.Root, x.Repo)
}

func (x *Indexer) bare() bool { return x.Repo != nil && x.Repo.Bare }

// worktreeName is relative to the store, so that a repository can be moved.
func (x *Indexer) worktreeName() string {
	name, err := filepath.Rel(filepath.Dir(x.Store.Path()), x.Root)
	if err != nil {
		name = x.Root
	}
	return filepath.ToSlash(name)
}

// Directory returns where a tree's working tree is, or "" for a commit.
func (x *Indexer) Directory(tree store.Tree) string {
	dir := filepath.FromSlash(tree.Worktree)
	if dir == "" || filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(filepath.Dir(x.Store.Path()), dir)
}

// checkedOut describes the working tree.
func (x *Indexer) checkedOut(ctx context.Context) (store.Tree, error) {
	tree := store.Tree{Worktree: x.worktreeName(), Ref: "HEAD", Extractor: Extractor()}
	if x.Repo == nil {
		return tree, nil
	}
	head, err := x.Repo.Head(ctx)
	tree.Ref, tree.Head = cmp.Or(head.Ref, tree.Ref), head.Commit
	return tree, err
}

// locate finds what a request means. Of an unnamed working tree it fills in only Worktree.
func (x *Indexer) locate(ctx context.Context, request Request) (store.Tree, error) {
	name := request.Branch
	if name == "" && !x.bare() {
		return store.Tree{Worktree: x.worktreeName()}, nil
	}
	current, err := x.checkedOut(ctx)
	if err != nil {
		return store.Tree{}, err
	}
	if x.bare() {
		name = cmp.Or(name, git.ShortName(current.Ref))
	} else if name != "HEAD" && (name == current.Ref || "refs/heads/"+name == current.Ref) {
		return current, nil
	}
	var known []string
	if x.Repo != nil {
		revision, found, err := x.Repo.Resolve(ctx, name)
		if found || err != nil {
			return store.Tree{Ref: cmp.Or(revision.Ref, revision.Commit), Head: revision.Commit, Extractor: Extractor()}, err
		}
		if known, err = x.Repo.Refs(ctx); err != nil {
			return store.Tree{}, err
		}
	}
	trees, err := x.trees(ctx)
	for _, tree := range trees {
		if tree.Extractor == SnapshotExtractor {
			if git.ShortName(tree.Ref) == name {
				return tree, nil
			}
			known = append(known, tree.Ref)
		}
	}
	return store.Tree{}, cmp.Or(err, x.unknownBranch(ctx, name, known))
}

func (x *Indexer) unknownBranch(ctx context.Context, name string, refs []string) error {
	for i, ref := range refs {
		refs[i] = git.ShortName(ref)
	}
	hint := ""
	if x.Repo != nil {
		hint = x.Repo.ShallowHint(ctx)
	}
	if near := suggest.Nearest(name, refs); near != "" && hint == "" {
		return fmt.Errorf("no branch, tag or commit is named %q; did you mean %q?", name, near)
	}
	if x.Repo == nil {
		return fmt.Errorf("no branch is named %q: %s is not in a git repository", name, x.Root)
	}
	return fmt.Errorf("no branch, tag or commit is named %q%s", name, hint)
}

// Stored returns a tree as it was last indexed.
func (x *Indexer) Stored(ctx context.Context, request Request) (Result, error) {
	tree, err := x.locate(ctx, request)
	if err != nil {
		return Result{}, err
	}
	choose := exactly(tree)
	if tree.Worktree != "" {
		choose = func(trees []store.Tree) int {
			if own := latest(tree.Worktree)(trees); own >= 0 {
				return own
			}
			// A snapshot's active branch is its latest.
			return slices.IndexFunc(trees, func(t store.Tree) bool {
				return t.Extractor == SnapshotExtractor && (tree.Ref == "" || tree.Ref == t.Ref)
			})
		}
	}
	stored, err := x.load(ctx, choose, nil)
	switch {
	case err != nil:
		return Result{}, err
	case stored.Tree.ID == 0:
		return Result{}, fmt.Errorf("%s has not been indexed yet: run `dipgen codegraph index`, or allow a refresh", cmp.Or(request.Branch, "this working tree"))
	case stored.Tree.Extractor == Extractor(), stored.Tree.Extractor == SnapshotExtractor:
		return stored, nil
	case stored.Tree.Worktree == "": // another version of dipgen read it, so it is read again
		tree.Head = stored.Tree.Head
		return x.refreshCommit(ctx, tree, false)
	}
	return x.Refresh(ctx, request)
}

// chooser picks one of the store's trees, which come latest first, or returns -1.
type chooser func([]store.Tree) int

func exactly(want store.Tree) chooser {
	return func(trees []store.Tree) int {
		return slices.IndexFunc(trees, func(t store.Tree) bool { return t.Worktree == want.Worktree && t.Ref == want.Ref })
	}
}

func latest(worktree string) chooser {
	return func(trees []store.Tree) int {
		return slices.IndexFunc(trees, func(t store.Tree) bool { return t.Worktree == worktree })
	}
}

// nearest picks a tree or else the one whose stamps most likely hold for it.
func nearest(want store.Tree) chooser {
	return func(trees []store.Tree) int {
		if i := exactly(want)(trees); i >= 0 {
			return i
		}
		return latest(want.Worktree)(trees)
	}
}

func describes(stored, want store.Tree) bool {
	return stored.ID != 0 && stored.Ref == want.Ref && stored.Head == want.Head && stored.Extractor == want.Extractor
}

// load reads a tree and its manifest, or only the part under some paths. The
// Tree is zero if there is none to choose.
func (x *Indexer) load(ctx context.Context, choose chooser, under []string) (Result, error) {
	reader, err := x.Store.Read(ctx)
	if err != nil {
		return Result{}, err
	}
	defer reader.Close()
	trees, err := reader.Trees()
	i := choose(trees)
	if err != nil || i < 0 {
		return Result{}, err
	}
	result := Result{Tree: trees[i], latest: latest(trees[i].Worktree)(trees) == i}
	if under == nil {
		result.Manifest, err = reader.Manifest(result.Tree.ID)
	} else {
		result.Manifest, err = reader.ManifestUnder(result.Tree.ID, under)
	}
	return result, err
}

func (x *Indexer) trees(ctx context.Context) ([]store.Tree, error) {
	reader, err := x.Store.Read(ctx)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	return reader.Trees()
}
