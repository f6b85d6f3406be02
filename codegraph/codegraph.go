// Package codegraph indexes a repository's symbols and the relations between
// them, and answers questions such as "who calls this?" and "what does this
// change reach?" about any branch.
//
// Open a [Graph], take a [View] of a branch, and ask it. Taking a View brings
// the index up to date first. Paths in questions and answers are relative to
// the root and use slashes; in questions they may also be absolute.
package codegraph

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
	"dipgen/internal/files/git"
)

// Options say which repository to open, and how.
type Options struct {
	// Dir is any directory in the repository; the default is the working
	// directory. Outside git it is the root.
	Dir string
	// DB is the store's file. The default is dipgen/codegraph.db in git's common
	// directory, or .dipgen/codegraph.db outside git.
	DB string
	// NoRefresh makes views show the index as it was last updated.
	NoRefresh bool
	// Progress, if set, is called as files are read.
	Progress func(done, total int)
}

// Graph is a repository and its store. It is safe for concurrent use, and any
// number of processes may have the same store open.
type Graph struct {
	indexer   *index.Indexer
	noRefresh bool
}

// Open opens a repository's store, creating it if there is none.
func Open(ctx context.Context, options Options) (*Graph, error) {
	root, repo, err := git.FindRoot(ctx, options.Dir)
	if err != nil {
		repo = git.FindBare(ctx, options.Dir)
		if repo == nil {
			return nil, err
		}
		root = repo.Root
	}
	x := &index.Indexer{Root: root, Repo: repo, Progress: options.Progress}
	path, err := storePath(x, options.DB)
	if err != nil {
		return nil, fmt.Errorf("cannot make a store (%w): name one elsewhere with --db", err)
	}
	if x.Store, err = index.OpenStore(ctx, path, options.DB == ""); err != nil {
		return nil, err
	}
	return &Graph{indexer: x, noRefresh: options.NoRefresh}, nil
}

func storePath(x *index.Indexer, chosen string) (string, error) {
	const name = "codegraph.db"
	switch {
	case chosen != "":
		return filepath.Abs(chosen)
	case x.Repo != nil:
		return filepath.Join(x.Repo.CommonDir, "dipgen", name), nil
	}
	dir := filepath.Join(x.Root, source.OwnDirectory)
	ignore := filepath.Join(dir, ".gitignore")
	err := os.MkdirAll(dir, 0o777)
	if _, missing := os.Lstat(ignore); err == nil && errors.Is(missing, fs.ErrNotExist) {
		err = os.WriteFile(ignore, []byte("*\n"), 0o666)
	}
	if store.CannotWrite(err) { // so neither can the store be, and a private copy stands in
		err = nil
	}
	return filepath.Join(dir, name), err
}

// mending does something with the store, and again with a new one if it proves damaged.
func (g *Graph) mending(ctx context.Context, do func() error) error {
	err := do()
	if store.IsDamage(err) {
		if err = g.indexer.Store.Reset(ctx); err == nil {
			err = do()
		}
	}
	return err
}

// changing is mending for what is of use only if it lasts.
func (g *Graph) changing(ctx context.Context, do func() error) error {
	if g.indexer.Store.Unwritable() {
		return fmt.Errorf("cannot write %s: name a store elsewhere with --db", g.indexer.Store.Path())
	}
	return g.indexer.Store.Explain(g.mending(ctx, do))
}

// Close closes the store. Views must be closed first.
func (g *Graph) Close() error { return g.indexer.Store.Close() }

// Root returns the directory that paths are relative to.
func (g *Graph) Root() string { return g.indexer.Root }

// relative returns a path as manifests spell it, and false if it leaves the root.
func (g *Graph) relative(path string) (string, bool) {
	if filepath.IsAbs(path) {
		inside, err := filepath.Rel(g.Root(), path)
		if err != nil || !filepath.IsLocal(inside) {
			// The root is a real path, but the caller may have reached it by a link.
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path))
			if inside, err = filepath.Rel(g.Root(), filepath.Join(dir, filepath.Base(path))); err != nil {
				return "", false
			}
		}
		path = inside
	}
	return filepath.ToSlash(filepath.Clean(path)), filepath.IsLocal(path)
}

func (g *Graph) outside(path string) error {
	return fmt.Errorf("%s is outside the root, %s", path, g.Root())
}
