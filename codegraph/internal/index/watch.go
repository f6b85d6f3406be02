package index

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dipgen/codegraph/internal/source"
	"dipgen/internal/files/watch"
)

// Watch refreshes the working tree now and after every change, until ctx ends.
// Events only say when to look: what changed is found as it always is, so a
// lost event costs nothing but time.
func (x *Indexer) Watch(ctx context.Context, report func(Result)) error {
	if x.bare() {
		return errors.New("a bare repository has no working tree to watch")
	}
	watcher, err := watch.New()
	if err != nil {
		return err
	}
	defer watcher.Close()
	for first, layout := true, true; ; first = false {
		if layout {
			if err := x.watchDirectories(ctx, watcher); err != nil {
				return err
			}
		}
		result, err := x.Refresh(ctx, Request{})
		if err != nil {
			return err
		}
		if first || result.Changed {
			report(result)
		}
		if layout, err = awaitChange(ctx, watcher); err != nil {
			return err
		}
	}
}

// awaitChange returns once the index may be stale, and reports whether there
// may be new directories to watch.
func awaitChange(ctx context.Context, watcher *watch.Watcher) (layout bool, err error) {
	for stale := false; !stale && !layout; {
		paths, err := watcher.Next(ctx)
		if errors.Is(err, watch.ErrOverflow) {
			return true, nil
		} else if err != nil {
			return false, err
		}
		for _, path := range paths {
			info, gone := os.Lstat(path) // what is gone may have been a directory
			stale = stale || gone != nil || listed(filepath.ToSlash(path))
			layout = layout || gone == nil && info.IsDir() || filepath.Base(path) == ".gitignore"
		}
	}
	return layout, nil
}

func (x *Indexer) watchDirectories(ctx context.Context, watcher *watch.Watcher) (err error) {
	var ignored []string
	if x.Repo != nil {
		if ignored, err = x.Repo.IgnoredDirectories(ctx); err != nil {
			return err
		}
	}
	worktree := x.worktree(ctx)
	defer worktree.Close()
	return fs.WalkDir(os.DirFS(x.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil // status tells of what cannot be read
		}
		if name != "." && (worktree.PassedOver(entry.Name()) != "" || slices.Contains(ignored, name)) {
			return fs.SkipDir
		}
		if err := watcher.Add(filepath.Join(x.Root, name)); err != nil && !source.Gone(err) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", name, err)
		}
		return nil
	})
}
