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

	"dipgen/codegraph/internal/git"
	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/source"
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

// FindRoot returns the root that [Open] would take for a directory, without
// touching a store.
func FindRoot(ctx context.Context, dir string) (string, error) {
	root, _, err := findRoot(ctx, dir)
	return root, err
}

func findRoot(ctx context.Context, dir string) (string, *git.Repo, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", nil, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", nil, fmt.Errorf("%s is not a directory", dir)
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return "", nil, err
	}
	repo, err := git.Find(ctx, dir)
	if repo != nil {
		dir = repo.Root
	}
	return dir, repo, err
}

// Open opens a repository's store, creating it if there is none.
func Open(ctx context.Context, options Options) (*Graph, error) {
	root, repo, err := findRoot(ctx, options.Dir)
	if err != nil {
		return nil, err
	}
	x := &index.Indexer{Root: root, Repo: repo, Progress: options.Progress}
	path, err := storePath(x, options.DB)
	if err != nil {
		return nil, fmt.Errorf("cannot make a store (%w): name one elsewhere with --db", err)
	}
	if x.Store, err = index.OpenStore(ctx, path); err != nil {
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
	return filepath.Join(dir, name), err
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

// IndexOptions say what to index.
type IndexOptions struct {
	Branch string   // a branch, tag or commit; the default is the working tree
	Paths  []string // only these files and directories of the working tree
	Full   bool     // parse every file, even if its facts are stored
}

// IndexReport counts the files of one update.
type IndexReport struct {
	Branch  string `json:"branch"`
	Parsed  int    `json:"files_parsed"`
	Reused  int    `json:"files_reused"`
	Removed int    `json:"files_removed"`
}

// Index brings the index of a branch up to date.
func (g *Graph) Index(ctx context.Context, options IndexOptions) (IndexReport, error) {
	request := index.Request{Branch: options.Branch, Full: options.Full}
	for _, path := range options.Paths {
		inside, ok := g.relative(path)
		if !ok {
			return IndexReport{}, g.outside(path)
		}
		request.Paths = append(request.Paths, inside)
	}
	result, err := g.indexer.Refresh(ctx, request)
	return report(options.Branch, result), g.indexer.Store.Explain(err)
}

// Watch indexes the working tree now and whenever it changes, and calls
// updated each time. It returns when ctx ends or an update fails.
func (g *Graph) Watch(ctx context.Context, updated func(IndexReport)) error {
	return g.indexer.Store.Explain(g.indexer.Watch(ctx, func(result index.Result) { updated(report("", result)) }))
}

func report(branch string, result index.Result) IndexReport {
	r := IndexReport{Branch: nameOf(branch, result.Tree), Parsed: result.Parsed, Reused: -result.Parsed, Removed: result.Removed}
	for _, entry := range result.Manifest {
		if entry.Blob != 0 {
			r.Reused++
		}
	}
	return r
}

// GCReport says what [Graph.GC] dropped.
type GCReport struct {
	Branches   []Branch `json:"dropped_branches"`
	Blobs      int      `json:"dropped_blobs"`
	FreedBytes int64    `json:"freed_bytes"`
}

// GC drops deleted branches and working trees, commits that were indexed by
// their hash, and the facts that nothing else uses.
func (g *Graph) GC(ctx context.Context) (GCReport, error) {
	before, err := g.indexer.Store.Size(ctx)
	if err != nil {
		return GCReport{}, g.indexer.Store.Explain(err)
	}
	trees, blobs, err := g.indexer.Collect(ctx)
	if err != nil {
		return GCReport{}, g.indexer.Store.Explain(err)
	}
	after, err := g.indexer.Store.Size(ctx)
	return GCReport{Branches: convert(trees, g.branch), Blobs: blobs, FreedBytes: max(before-after, 0)}, err
}

// convert never returns nil, so that an empty list is [] in JSON.
func convert[From, To any](from []From, each func(From) To) []To {
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = each(item)
	}
	return to
}
