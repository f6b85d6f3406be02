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
// A file that never falls quiet, such as a log, delays it by maxDelay at most.
const (
	settle   = 200 * time.Millisecond
	maxDelay = 2 * time.Second
)

// ErrOverflow is returned by Next when events were lost. Watching goes on.
var ErrOverflow = fsnotify.ErrEventOverflow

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
	var deadline time.Time
	for {
		select {
		case event := <-w.events.Events:
			if event.Op != fsnotify.Chmod {
				if deadline.IsZero() {
					deadline = time.Now().Add(maxDelay)
				}
				changed[event.Name], quiet = true, time.After(min(settle, time.Until(deadline)))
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
