package cli

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"dipgen/internal/files/watch"
	"dipgen/passes/load"
)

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
