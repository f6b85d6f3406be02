// Package index brings a store's manifests up to date with a repository.
package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
	"dipgen/internal/files/git"
)

// Indexer indexes one working tree and the commits of its repository. It is
// safe for concurrent use.
type Indexer struct {
	Store    *store.Store
	Root     string
	Repo     *git.Repo // nil outside git
	Progress func(done, total int)

	analyzers sync.Pool
}

// Result is a tree as a refresh left it.
type Result struct {
	Tree     store.Tree
	Manifest store.Manifest // of the paths that were asked for

	Parsed, Removed int
	Changed         bool // some path has other content than before

	latest bool // no other tree of its working tree was updated since
}

// Request says what to refresh.
type Request struct {
	Branch string   // empty for the working tree
	Paths  []string // only these files and directories of the working tree
	Full   bool     // parse even what is stored
}

// Refresh brings one tree up to date.
func (x *Indexer) Refresh(ctx context.Context, request Request) (Result, error) {
	for attempt := 1; ; attempt++ {
		result, err := x.refresh(ctx, request)
		if !errors.Is(err, store.ErrCollected) || attempt == maxAttempts {
			return result, err
		}
	}
}

// maxAttempts bounds how often a refresh starts again after a gc beside it
// took blobs that were not yet in a manifest.
const maxAttempts = 10

func (x *Indexer) refresh(ctx context.Context, request Request) (Result, error) {
	tree, err := x.locate(ctx, request)
	switch {
	case err != nil:
		return Result{}, err
	case tree.Worktree != "" && len(request.Paths) > 0:
		return x.refreshPaths(ctx, request)
	case tree.Worktree != "":
		return x.refreshWorktree(ctx, request.Full)
	case len(request.Paths) > 0:
		return Result{}, errors.New("single files can be indexed only in the working tree")
	case tree.Extractor == SnapshotExtractor:
		return x.load(ctx, exactly(tree), nil)
	}
	return x.refreshCommit(ctx, tree, request.Full)
}

func (x *Indexer) refreshWorktree(ctx context.Context, full bool) (Result, error) {
	worktree := x.worktree(ctx)
	defer worktree.Close()
	// Listing takes longest, and the old manifest is read meanwhile.
	var files []source.File
	var listing errgroup.Group
	listing.Go(func() (err error) {
		files, err = worktree.List(ctx, listed)
		return err
	})
	tree, err := x.checkedOut(ctx)
	var old Result
	if err == nil {
		old, err = x.load(ctx, nearest(tree), nil)
	}
	if err := cmp.Or(listing.Wait(), err); err != nil {
		return Result{}, err
	}
	return x.update(ctx, change{from: worktree, files: files, tree: tree, old: old, full: full})
}

func (x *Indexer) refreshCommit(ctx context.Context, tree store.Tree, full bool) (Result, error) {
	old, err := x.load(ctx, nearest(tree), nil)
	if err != nil || describes(old.Tree, tree) && !full && fetched(old.Manifest) {
		return old, err
	}
	commit := source.OpenCommit(ctx, x.Repo, tree.Head)
	defer commit.Close()
	files, err := commit.List(ctx, listed)
	if err != nil {
		return Result{}, err
	}
	return x.update(ctx, change{from: commit, files: files, tree: tree, old: old, full: full})
}

func fetched(manifest store.Manifest) bool {
	for _, entry := range manifest {
		if entry.Skipped == string(source.NotFetched) {
			return false
		}
	}
	return true
}

// refreshPaths starts no process for files that are in the index already, and
// its cost does not grow with the repository.
func (x *Indexer) refreshPaths(ctx context.Context, request Request) (Result, error) {
	if slices.Contains(request.Paths, ".") {
		return x.refreshWorktree(ctx, request.Full)
	}
	old, err := x.load(ctx, latest(x.worktreeName()), request.Paths)
	if err != nil {
		return Result{}, err
	}
	c := change{tree: old.Tree, old: old, full: request.Full, partial: true}
	if old.Tree.ID == 0 || x.Repo != nil && !x.Repo.SurelyOn(old.Tree.Ref) {
		if c.tree, err = x.checkedOut(ctx); err != nil {
			return Result{}, err
		}
	}
	if old.Tree.ID != 0 && (old.Tree.Extractor != Extractor() || old.Tree.Ref != c.tree.Ref) {
		return x.refreshWorktree(ctx, request.Full) // none of the other files can be trusted
	}
	worktree := x.worktree(ctx)
	defer worktree.Close()
	worktree.Under, c.from = request.Paths, worktree
	for _, path := range request.Paths {
		if old.Manifest[path].Blob != 0 {
			c.files = append(c.files, source.File{Path: path})
		} else if _, err := os.Lstat(filepath.Join(x.Root, path)); source.Gone(err) && !holds(old.Manifest, path) {
			return Result{}, fmt.Errorf("%s: no such file or directory", path)
		}
	}
	c.files = worktree.Stat(c.files)
	if len(c.files) < len(request.Paths) {
		if c.files, err = worktree.List(ctx, listed); err != nil {
			return Result{}, err
		}
	}
	return x.update(ctx, c)
}

func holds(manifest store.Manifest, root string) bool {
	for path := range manifest {
		if source.Within(path, []string{root}) {
			return true
		}
	}
	return false
}

// change is what a tree holds now, and the nearest thing that the store has.
type change struct {
	from          source.Tree
	files         []source.File
	tree          store.Tree
	old           Result
	full, partial bool
}

func (x *Indexer) update(ctx context.Context, c change) (Result, error) {
	manifest := make(store.Manifest, len(c.files))
	p := pipeline{Indexer: x, tree: c.from, full: c.full}
	trustStamps := !c.full && c.old.Tree.Extractor == c.tree.Extractor
	for _, file := range c.files {
		switch old := c.old.Manifest[file.Path]; {
		case file.Skipped != "":
			manifest[file.Path] = store.Entry{Skipped: file.Skipped}
		case !Wanted(file.Path):
			manifest[file.Path] = store.Entry{Skipped: OtherLanguage}
		case trustStamps && file.Stamp != 0 && file.Stamp == old.Stamp:
			manifest[file.Path] = old
		case namedMinified(file.Path):
			manifest[file.Path] = store.Entry{Skipped: "minified"}
		default:
			p.jobs = append(p.jobs, job{File: file})
		}
	}
	if err := p.run(ctx); err != nil {
		return Result{}, err
	}
	p.record(manifest)
	result := Result{Tree: c.old.Tree, Manifest: manifest, Parsed: p.parsed}
	for path, entry := range c.old.Manifest {
		if _, kept := manifest[path]; !kept && entry.Blob != 0 {
			result.Removed++
		}
	}
	result.Changed = p.parsed > 0 || !maps.EqualFunc(manifest, c.old.Manifest, func(a, b store.Entry) bool { return a.Blob == b.Blob })
	if p.parsed == 0 && describes(c.old.Tree, c.tree) && c.old.latest && maps.Equal(manifest, c.old.Manifest) {
		return result, nil
	}
	u := store.Update{Tree: c.tree, Partial: c.partial, After: manifest, Blobs: p.batch, Fill: func() { p.record(manifest) }}
	if c.old.Tree.Ref == c.tree.Ref {
		u.Before, u.Tree.Updated = c.old.Manifest, c.old.Tree.Updated
	}
	var err error
	result.Tree, err = x.Store.Save(ctx, u)
	return result, err
}
