// Package watch reports changed files, in batches.
package watch

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor's save is several events; a batch ends after this much quiet.
const settle = 200 * time.Millisecond

// Watcher watches directories, because an editor that saves by renaming would
// end a watch on the file itself.
type Watcher struct{ events *fsnotify.Watcher }

// New returns a Watcher of nothing yet.
func New() (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	return &Watcher{events}, err
}

// Add watches the files directly in dir.
func (w *Watcher) Add(dir string) error { return w.events.Add(dir) }

// Close ends all watching.
func (w *Watcher) Close() { _ = w.events.Close() }

// Next waits for a batch, and returns the sorted paths that were written,
// created or removed.
func (w *Watcher) Next(ctx context.Context) ([]string, error) {
	changed := map[string]bool{}
	var quiet <-chan time.Time
	for {
		select {
		case event := <-w.events.Events:
			if event.Op != fsnotify.Chmod {
				changed[event.Name], quiet = true, time.After(settle)
			}
		case err := <-w.events.Errors:
			return nil, err
		case <-quiet:
			return slices.Sorted(maps.Keys(changed)), nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
