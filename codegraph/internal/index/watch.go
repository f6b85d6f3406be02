package index

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"dipgen/codegraph/internal/source"
)

// settleTime lets a save or a checkout finish before it is read.
const settleTime = 100 * time.Millisecond

// Watch refreshes the working tree now and after every change, until ctx ends.
// Events only say when to look: what changed is found as it always is, so a
// lost event costs nothing but time.
func (x *Indexer) Watch(ctx context.Context, report func(Result)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	due := time.After(0)
	for first, newDirectories := true, true; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return err
			}
			due, newDirectories = time.After(settleTime), true
		case event := <-watcher.Events:
			layout := changesLayout(event)
			newDirectories = newDirectories || layout
			// Anything that is moved or removed may have been a directory.
			if due == nil && (layout || event.Has(fsnotify.Remove|fsnotify.Rename) || Wanted(filepath.ToSlash(event.Name))) {
				due = time.After(settleTime)
			}
		case <-due:
			if newDirectories {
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
			due, first, newDirectories = nil, false, false
		}
	}
}

func changesLayout(event fsnotify.Event) bool {
	if event.Has(fsnotify.Create) {
		if info, err := os.Lstat(event.Name); err == nil && info.IsDir() {
			return true
		}
	}
	return filepath.Base(event.Name) == ".gitignore"
}

func (x *Indexer) watchDirectories(ctx context.Context, watcher *fsnotify.Watcher) (err error) {
	var ignored []string
	if x.Repo != nil {
		if ignored, err = x.Repo.IgnoredDirectories(ctx); err != nil {
			return err
		}
	}
	return fs.WalkDir(os.DirFS(x.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil // status tells of what cannot be read
		}
		if name != "." && (x.Worktree().PassedOver(entry.Name()) != "" || slices.Contains(ignored, name)) {
			return fs.SkipDir
		}
		if err := watcher.Add(filepath.Join(x.Root, name)); err != nil && !source.Gone(err) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", name, err)
		}
		return nil
	})
}
