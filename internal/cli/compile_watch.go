package cli

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"dipgen/internal/watch"
	"dipgen/passes/load"
)

// watch builds everything, and then again whatever each change bears on.
func (c *compileCommand) watch(e *env) int {
	if slices.Contains(c.Paths, "-") {
		return e.usage("--watch needs files, not standard input")
	}
	targets, err := c.plan(e)
	if err != nil {
		return e.usage("%v", err)
	}
	watcher, err := watch.New()
	if err != nil {
		return e.fail(err)
	}
	defer watcher.Close()

	for stale := targets; ; {
		watchTargets(watcher, targets) // before the build, so that no edit during it is missed
		if len(stale) > 0 {
			c.build(e, targets, stale)
			watchTargets(watcher, targets)
			for _, t := range stale {
				e.note("%s: done; watching for changes", t.input.path)
			}
		}
		changed, err := nextChanges(e.ctx, watcher, targets)
		if e.ctx.Err() != nil {
			return exitOK
		} else if err != nil {
			return e.fail(err)
		}
		planned, err := c.plan(e) // a directory may have gained or lost workflows
		if stale = nil; err != nil {
			e.fail(err)
		} else {
			targets, stale = planned, staleTargets(targets, planned, changed)
		}
	}
}

// nextChanges takes every input as changed if events were lost, as they are
// when a large checkout switches branch.
func nextChanges(ctx context.Context, watcher *watch.Watcher, targets []*target) ([]string, error) {
	changed, err := watcher.Next(ctx)
	if !errors.Is(err, watch.ErrOverflow) {
		return changed, err
	}
	for _, t := range targets {
		changed = append(changed, t.input.path)
	}
	return changed, nil
}

// staleTargets carries over what the unchanged targets read, and returns the others.
func staleTargets(before, planned []*target, changed []string) []*target {
	touched := map[string]bool{}
	for _, path := range changed {
		touched[load.Disk{}.Real(path)] = true
	}
	known := map[string]*target{}
	for _, t := range before {
		known[t.input.path] = t
	}
	var stale []*target
	for _, t := range planned {
		if old := known[t.input.path]; old != nil && !anyAmong(old.watched(), touched) {
			t.read, t.missed = old.read, old.missed
		} else {
			stale = append(stale, t)
		}
	}
	return stale
}

func (t *target) watched() []string {
	return slices.Concat(t.read, t.missed, []string{t.input.path})
}

// watchTargets passes over directories that are missing: the build reports them.
func watchTargets(watcher *watch.Watcher, targets []*target) {
	searched := map[string]bool{"": true}
	for _, t := range targets {
		for _, path := range t.watched() {
			_ = watcher.Add(filepath.Dir(load.Disk{}.Real(path)))
		}
		if root := t.input.root; !searched[root] {
			searched[root] = true
			_ = filepath.WalkDir(load.Disk{}.Real(root), func(path string, entry fs.DirEntry, err error) error {
				if err != nil || !entry.IsDir() {
					return nil
				} else if entry.Name() == ".git" {
					return filepath.SkipDir
				}
				return watcher.Add(path)
			})
		}
	}
}

func anyAmong(paths []string, realPaths map[string]bool) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return realPaths[load.Disk{}.Real(path)] })
}
