package index

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"dipgen/codegraph/internal/snapshot"
	"dipgen/codegraph/internal/store"
)

// SnapshotExtractor marks what came from a LocalHarness snapshot. Such a tree
// answers for as long as git has no branch of its name.
const SnapshotExtractor = -1

// OpenStore opens the store at an absolute path. A LocalHarness snapshot there
// is first replaced by a store, and kept beside it. At the path that is dipgen's
// own, whatever else is there is a damaged store.
func OpenStore(ctx context.Context, path string, own bool) (*store.Store, error) {
	opened, err := store.Open(ctx, path)
	if !errors.Is(err, store.ErrNotSQLite) && !(own && store.IsDamage(err)) {
		return opened, err
	}
	if err := migrate(ctx, path, own); err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", path, err)
	}
	return store.Open(ctx, path)
}

func migrate(ctx context.Context, path string, own bool) error {
	unlock, err := lock(ctx, path+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if store.Marked(data) {
		return nil // another process has migrated it
	}
	parsed, err := snapshot.Parse(data)
	if err != nil && own {
		return store.SetAside(path)
	} else if err != nil {
		return fmt.Errorf("it is neither a dipgen store nor a LocalHarness snapshot (%w)", err)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(path), ".migrating-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "store.db")
	if err := build(ctx, built, parsed); err != nil {
		return err
	}
	if err := keepOriginal(path, data); err != nil {
		return err
	}
	return atomic.ReplaceFile(built, path)
}

// lock borrows SQLite's file lock, which is portable and dies with its process.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	db, err := store.Connect(path)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	// With no journal to create, SQLite does not mind the file being removed.
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
	if err != nil {
		db.Close()
		return nil, err
	}
	return func() {
		db.Close()
		os.Remove(path)
	}, nil
}

// keepOriginal never overwrites another backup.
func keepOriginal(path string, data []byte) error {
	for n, name := 2, path+".bak"; ; n, name = n+1, fmt.Sprintf("%s.%d.bak", path, n) {
		existing, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			return atomic.WriteFile(name, bytes.NewReader(data))
		}
		if err != nil || bytes.Equal(existing, data) {
			return err
		}
	}
}

func build(ctx context.Context, path string, from *snapshot.Snapshot) error {
	to, err := store.Open(ctx, path)
	if err != nil {
		return err
	}
	return errors.Join(importSnapshot(ctx, to, from), to.Close())
}

func importSnapshot(ctx context.Context, to *store.Store, from *snapshot.Snapshot) error {
	branches := slices.Concat(slices.Collect(maps.Keys(from.Branches)), slices.Collect(maps.Keys(from.Manifests)))
	slices.Sort(branches)
	branches = slices.Compact(branches)
	if i := slices.Index(branches, from.ActiveBranch); i >= 0 { // saved last, it is the latest
		branches = append(slices.Delete(branches, i, i+1), from.ActiveBranch)
	}
	a := newAnalyzer()
	blobs := map[string]*store.Blob{}
	for _, branch := range branches {
		files := from.Manifests[branch]
		u := store.Update{After: store.Manifest{}, Tree: store.Tree{
			Ref: "refs/heads/" + branch, Head: from.Branches[branch].HeadCommit, Extractor: SnapshotExtractor,
		}}
		for _, hash := range files {
			if blobs[hash] != nil {
				continue
			}
			blob := &store.Blob{Address: snapshotAddress(hash), Facts: from.Record(hash)}
			facts, err := snapshot.Facts(blob.Facts)
			if err != nil {
				return err
			}
			a.describe(blob, facts)
			blobs[hash], u.Blobs = blob, append(u.Blobs, blob)
		}
		u.Fill = func() {
			for path, hash := range files {
				u.After[path] = store.Entry{Blob: blobs[hash].ID, Symbols: blobs[hash].Symbols}
			}
		}
		if _, err := to.Save(ctx, u); err != nil {
			return err
		}
	}
	return nil
}

func snapshotAddress(hash string) store.Address {
	address := store.Address{Language: snapshot.Language, Extractor: SnapshotExtractor, Hash: sha256.Sum256([]byte(hash))}
	if decoded, err := hex.DecodeString(hash); err == nil && len(decoded) == sha256.Size && hex.EncodeToString(decoded) == hash {
		copy(address.Hash[:], decoded)
	}
	return address
}
