package store

import (
	"context"
	"maps"
	"slices"
	"time"
)

// Tree describes a manifest: a ref as committed, or as a working tree has it.
type Tree struct {
	ID        int64
	Worktree  string // empty for a commit
	Ref       string
	Head      string
	Extractor int64
	Updated   int64 // Unix nanoseconds
}

// Entry is a manifest's record of one path.
type Entry struct {
	Blob    int64 // 0 if the file was not read
	Stamp   int64
	Symbols int
	Skipped string // why it was not read
}

// Manifest maps paths to entries.
type Manifest map[string]Entry

// Trees returns every tree, the most recently updated first.
func (r *Reader) Trees() ([]Tree, error) {
	var trees []Tree
	var t Tree
	err := r.each("SELECT id, worktree, ref, head, extractor, updated FROM trees ORDER BY updated DESC", nil,
		[]any{&t.ID, &t.Worktree, &t.Ref, &t.Head, &t.Extractor, &t.Updated}, func() { trees = append(trees, t) })
	return trees, err
}

const selectFiles = "SELECT path, blob, stamp, symbols, skipped FROM files WHERE tree = ?1"

// Manifest returns a tree's files.
func (r *Reader) Manifest(tree int64) (Manifest, error) {
	manifest := Manifest{}
	return manifest, r.readFiles(manifest, selectFiles, tree)
}

// ManifestUnder returns a tree's files at or below the given paths.
func (r *Reader) ManifestUnder(tree int64, paths []string) (Manifest, error) {
	manifest := Manifest{}
	for _, path := range paths {
		// '0' follows '/', so the range holds all that begins with path + "/".
		err := r.readFiles(manifest, selectFiles+" AND path >= ?2 AND path < ?2 || '0' AND (path = ?2 OR path >= ?2 || '/')", tree, path)
		if err != nil {
			return nil, err
		}
	}
	return manifest, nil
}

func (s *session) readFiles(into Manifest, query string, args ...any) error {
	var path string
	var symbols int64 // database/sql converts to int by way of a string
	var e Entry
	return s.each(query, args, []any{&path, &e.Blob, &e.Stamp, &symbols, &e.Skipped}, func() {
		e.Symbols = int(symbols)
		into[path] = e
	})
}

// Update is a change to one tree.
type Update struct {
	Tree    Tree     // with Updated as it was when Before was read
	Before  Manifest // the tree's entries that After replaces
	After   Manifest
	Partial bool // Before and After cover only some paths

	// Blobs are stored in the same transaction. Fill, if set, is then called to
	// copy their IDs into After.
	Blobs []*Blob
	Fill  func()
}

// Save applies an update at once or not at all, and returns the tree as stored.
func (s *Store) Save(ctx context.Context, u Update) (Tree, error) {
	tree := u.Tree
	err := s.write(ctx, func(w *writer) error {
		if err := w.put(u.Blobs); err != nil {
			return err
		}
		if u.Fill != nil {
			u.Fill()
		}
		var updated int64
		_, err := w.one("SELECT updated FROM trees WHERE worktree = ? AND ref = ?", []any{tree.Worktree, tree.Ref}, &updated)
		if err != nil {
			return err
		}
		_, err = w.one(`INSERT INTO trees (worktree, ref, head, extractor, updated)
			VALUES (?, ?, ?, ?, max(?, (SELECT coalesce(max(updated), 0) + 1 FROM trees)))
			ON CONFLICT DO UPDATE SET head = excluded.head, extractor = excluded.extractor, updated = excluded.updated
			RETURNING id, updated`,
			[]any{tree.Worktree, tree.Ref, tree.Head, tree.Extractor, time.Now().UnixNano()}, &tree.ID, &tree.Updated)
		if err != nil {
			return err
		}
		if updated != u.Tree.Updated && !u.Partial {
			// Before is another tree's, or another process has been here since.
			u.Before = Manifest{}
			if err := w.readFiles(u.Before, selectFiles, tree.ID); err != nil {
				return err
			}
		}
		return w.replaceFiles(tree.ID, u.Before, u.After)
	})
	return tree, err
}

func (w *writer) replaceFiles(tree int64, before, after Manifest) error {
	for path := range before {
		if _, kept := after[path]; !kept {
			w.exec("DELETE FROM files WHERE tree = ? AND path = ?", tree, path)
		}
	}
	changed := maps.Clone(after)
	maps.DeleteFunc(changed, func(path string, e Entry) bool {
		old, ok := before[path]
		return ok && old == e
	})
	for _, path := range slices.Sorted(maps.Keys(changed)) {
		e := changed[path]
		if w.exec("REPLACE INTO files SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE ?3 = 0 OR EXISTS (SELECT 1 FROM blobs WHERE id = ?3)",
			tree, path, e.Blob, e.Stamp, e.Symbols, e.Skipped) == 0 && w.err == nil {
			return ErrCollected
		}
	}
	return nil
}

// Collect drops the given trees and then every blob that no tree uses, gives
// the space back, and returns the number of blobs dropped.
func (s *Store) Collect(ctx context.Context, trees []Tree) (blobs int, err error) {
	err = s.write(ctx, func(w *writer) error {
		for _, tree := range trees {
			w.exec("DELETE FROM trees WHERE id = ? AND updated = ?", tree.ID, tree.Updated)
		}
		w.exec("DELETE FROM files WHERE tree NOT IN (SELECT id FROM trees)")
		blobs = int(w.exec("DELETE FROM blobs WHERE id NOT IN (SELECT blob FROM files)"))
		w.exec("DELETE FROM facts WHERE blob NOT IN (SELECT id FROM blobs)")
		w.exec("DELETE FROM terms WHERE blob NOT IN (SELECT id FROM blobs)")
		return w.pruneKeys()
	})
	if err != nil || blobs+len(trees) == 0 {
		return blobs, err
	}
	session, err := s.acquire(ctx)
	if err != nil {
		return blobs, err
	}
	defer s.release(session)
	return blobs, session.run("VACUUM")
}
