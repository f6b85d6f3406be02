package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *Store {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "store.db"))
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// The name index must equal a map, whether keys are loose, sealed or pruned.
func TestNameIndex(t *testing.T) {
	s, random := newStore(t), rand.New(rand.NewPCG(1, 0))
	key := func(n int) Key { return KeyOf('t', fmt.Sprint(n)) }
	const names = 400
	var stored []*Blob
	compare := func() {
		t.Helper()
		want := map[Key][]int64{}
		for _, blob := range stored {
			for _, key := range blob.Keys {
				want[key] = append(want[key], blob.ID)
			}
		}
		reader, err := s.Read(t.Context())
		check(t, err)
		defer reader.Close()
		for n := range names {
			got, err := reader.Lookup(key(n))
			check(t, err)
			if !slices.Equal(got, want[key(n)]) {
				t.Fatalf("name %d is in %v, want %v", n, got, want[key(n)])
			}
		}
	}
	for round := range 12 {
		batch := make([]*Blob, 1+random.IntN(200))
		for i := range batch {
			batch[i] = &Blob{}
			binary.BigEndian.PutUint64(batch[i].Hash[:], random.Uint64())
			for _, n := range random.Perm(names)[:5] {
				batch[i].Keys = append(batch[i].Keys, key(n))
			}
		}
		check(t, s.Put(t.Context(), batch))
		stored = append(stored, batch...)
		compare()
		if round%4 == 3 {
			stored = slices.DeleteFunc(stored, func(*Blob) bool { return random.IntN(2) == 0 })
			manifest := Manifest{}
			for _, blob := range stored {
				manifest[fmt.Sprint(blob.ID)] = Entry{Blob: blob.ID}
			}
			_, err := s.Save(t.Context(), Update{After: manifest})
			check(t, err)
			_, err = s.Collect(t.Context(), nil)
			check(t, err)
			compare()
		}
	}
}

func TestKeysAreAStoredFormat(t *testing.T) {
	if got := KeyOf('D', "Save"); got != 0x4d68d61e {
		t.Errorf("the key is now %#x", got)
	}
}

func TestNoManifestNamesACollectedBlob(t *testing.T) {
	s, blob := newStore(t), &Blob{}
	check(t, s.Put(t.Context(), []*Blob{blob}))
	_, err := s.Collect(t.Context(), nil)
	check(t, err)
	if _, err := s.Save(t.Context(), Update{After: Manifest{"a": {Blob: blob.ID}}}); !errors.Is(err, ErrCollected) {
		t.Errorf("got %v", err)
	}
}

func TestMigrationIsAllOrNothing(t *testing.T) {
	s := newStore(t)
	check(t, s.Put(t.Context(), []*Blob{{Symbols: 7}}))
	const step = "ALTER TABLE blobs ADD COLUMN extra INTEGER DEFAULT 1"
	if s.migrate(t.Context(), slices.Concat(migrations, []string{step, "nonsense"})) == nil {
		t.Fatal("a broken step passed")
	}
	for range 2 { // the step would fail if it ran twice
		check(t, s.migrate(t.Context(), slices.Concat(migrations, []string{step})))
	}
	var sum int
	check(t, s.db.QueryRow("SELECT symbols + extra FROM blobs").Scan(&sum))
	if sum != 8 {
		t.Errorf("got %d, want the old row with the new column", sum)
	}
}
