package cli

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"dipgen/driver"
	"dipgen/driver/config"
	"dipgen/driver/review"
	"dipgen/internal/files/git"
	"dipgen/passes"
	"dipgen/passes/load"
)

// changes knows which files differ from where the work left a ref, in each repository that it is asked about.
type changes struct {
	ref string

	mu     sync.Mutex
	roots  map[string]string          // of each folder
	byRoot map[string]map[string]bool // real paths
}

func changesSince(ref string) *changes {
	return &changes{ref: ref, roots: map[string]string{}, byRoot: map[string]map[string]bool{}}
}

// reach reports whether a change can alter what is found in a unit, which also depends on these other files.
func (c *changes) reach(ctx context.Context, u *passes.Unit, others ...string) (bool, error) {
	if !u.Readable() { // what it reads is unknown
		return true, nil
	}
	dir := load.Disk{}.Real(filepath.Dir(u.Path))
	changed, err := c.around(ctx, dir)
	if err != nil {
		return false, err
	}
	files := slices.Concat(driver.Reads(u), others)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) { // one that was deleted is read no more
		files = append(files, filepath.Join(dir, config.Name))
	}
	return slices.ContainsFunc(files, func(path string) bool {
		link := filepath.Join(load.Disk{}.Real(filepath.Dir(path)), filepath.Base(path))
		return changed[link] || changed[load.Disk{}.Real(path)]
	}), nil
}

func (c *changes) around(ctx context.Context, dir string) (map[string]bool, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if root, known := c.roots[dir]; known {
		return c.byRoot[root], nil
	}
	root, repo, err := git.FindRoot(ctx, dir)
	if err != nil {
		return nil, err
	}
	if c.byRoot[root] == nil {
		base, err := review.ForkPoint(ctx, repo, c.ref)
		if err != nil {
			return nil, err
		}
		paths, err := repo.Changed(ctx, base, "")
		if err != nil {
			return nil, err
		}
		c.byRoot[root] = map[string]bool{}
		for _, path := range paths {
			c.byRoot[root][filepath.Join(root, path)] = true
		}
	}
	c.roots[dir] = root
	return c.byRoot[root], nil
}
