package store

import (
	"database/sql"
	"encoding/binary"
	"iter"
	"maps"
	"slices"
)

// The name index says which blobs hold a key. A row for each pair would cost
// more than parsing, so a new blob's keys go into one row of loose_keys, which
// a lookup scans. Once there are groupSize such rows they are inverted into
// postings, which has a row for each bucket of keys and group of blobs:
//
//	slot:  bucket (the key's low byte) << 32 | group (blob id / groupSize)
//	data:  32-bit words: the key, with blob id % groupSize as its low byte
const (
	groupSize = 256
	lowByte   = 0xFF
)

// Key is the hash of a name. Two names may share one, so a lookup can return
// too many blobs, but never too few.
type Key uint32

// KeyOf hashes a name within a namespace. It is part of the stored format.
func KeyOf(namespace byte, name string) Key {
	const offset, prime = 2166136261, 16777619 // FNV-1a
	hash := (offset ^ uint32(namespace)) * prime
	for i := range len(name) {
		hash = (hash ^ uint32(name[i])) * prime
	}
	return Key(hash ^ hash>>15)
}

func slotOf(key Key, blob int64) int64 { return int64(key&lowByte)<<32 | blob/groupSize }

func blobOf(slot int64, word uint32) int64 {
	return int64(uint32(slot))*groupSize + int64(word&lowByte)
}

func words(data []byte) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for rest := data; len(rest) >= 4 && yield(binary.LittleEndian.Uint32(rest)); {
			rest = rest[4:]
		}
	}
}

func (w *writer) addKeys(blob *Blob) {
	if len(blob.Keys) == 0 {
		return
	}
	data := make([]byte, 0, 4*len(blob.Keys))
	for _, key := range blob.Keys {
		data = binary.LittleEndian.AppendUint32(data, uint32(key))
	}
	w.exec("REPLACE INTO loose_keys VALUES (?, ?)", blob.ID, data)
}

// invertLoose returns the loose keys as rows of postings, by group and bucket.
func (s *session) invertLoose() (map[int64]*[lowByte + 1][]byte, error) {
	groups := map[int64]*[lowByte + 1][]byte{}
	var blob int64
	var data sql.RawBytes
	err := s.each("SELECT blob, data FROM loose_keys", nil, []any{&blob, &data}, func() {
		buckets := groups[blob/groupSize]
		if buckets == nil {
			buckets = new([lowByte + 1][]byte)
			groups[blob/groupSize] = buckets
		}
		for key := range words(data) {
			buckets[key&lowByte] = binary.LittleEndian.AppendUint32(buckets[key&lowByte], key&^lowByte|uint32(blob%groupSize))
		}
	})
	return groups, err
}

func (w *writer) sealKeys() error {
	var loose int
	if _, err := w.one("SELECT count(*) FROM loose_keys", nil, &loose); err != nil || loose < groupSize {
		return err
	}
	groups, err := w.invertLoose()
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		for bucket, data := range groups[group] {
			if len(data) > 0 {
				w.exec("INSERT INTO postings VALUES (?, ?) ON CONFLICT DO UPDATE SET data = CAST(data || excluded.data AS BLOB)",
					slotOf(Key(bucket), group*groupSize), data)
			}
		}
	}
	w.exec("DELETE FROM loose_keys")
	return err
}

type postingRow struct {
	slot int64
	data []byte
}

// bucket is the part of the name index whose keys share a low byte.
type bucket struct {
	slots   []int64
	words   [][]uint32 // of each slot
	lookups int
}

// scansBeforeSorting is how often a bucket is read whole before sorting it pays.
const scansBeforeSorting = 16

// nameCache holds the buckets that a Reader has looked in.
type nameCache struct {
	loose   map[int64]*[lowByte + 1][]byte
	buckets map[Key]*bucket
}

// Lookup returns the IDs of the blobs that may hold key, in order. They
// include other branches' blobs.
func (r *Reader) Lookup(key Key) ([]int64, error) {
	b, err := r.bucket(key & lowByte)
	if err != nil {
		return nil, err
	}
	b.lookups++
	var blobs []int64
	for i, row := range b.words {
		if b.lookups == scansBeforeSorting {
			slices.Sort(row)
		}
		if b.lookups >= scansBeforeSorting {
			first, _ := slices.BinarySearch(row, uint32(key&^lowByte))
			row = row[first:]
		}
		for _, word := range row {
			if Key(word)^key <= lowByte {
				blobs = append(blobs, blobOf(b.slots[i], word))
			} else if b.lookups >= scansBeforeSorting {
				break
			}
		}
	}
	slices.Sort(blobs)
	return slices.Compact(blobs), nil
}

func (b *bucket) add(slot int64, data []byte) {
	b.slots, b.words = append(b.slots, slot), append(b.words, slices.AppendSeq(make([]uint32, 0, len(data)/4), words(data)))
}

func (r *Reader) bucket(low Key) (*bucket, error) {
	if b := r.names.buckets[low]; b != nil {
		return b, nil
	}
	if r.names.loose == nil {
		loose, err := r.invertLoose()
		if err != nil {
			return nil, err
		}
		r.names = nameCache{loose: loose, buckets: map[Key]*bucket{}}
	}
	b := &bucket{}
	for group, buckets := range r.names.loose {
		b.add(slotOf(low, group*groupSize), buckets[low])
	}
	var slot int64
	var data sql.RawBytes
	first := slotOf(low, 0)
	err := r.each("SELECT slot, data FROM postings WHERE slot >= ? AND slot < ?", []any{first, first + 1<<32},
		[]any{&slot, &data}, func() { b.add(slot, data) })
	if err == nil {
		r.names.buckets[low] = b
	}
	return b, err
}

// pruneKeys removes the blobs that no longer exist from the name index.
func (w *writer) pruneKeys() error {
	w.exec("DELETE FROM loose_keys WHERE blob NOT IN (SELECT id FROM blobs)")
	live := map[int64]bool{}
	var blob, slot int64
	if err := w.each("SELECT id FROM blobs", nil, []any{&blob}, func() { live[blob] = true }); err != nil {
		return err
	}
	var pruned []postingRow
	var data sql.RawBytes
	err := w.each("SELECT slot, data FROM postings", nil, []any{&slot, &data}, func() {
		kept := make([]byte, 0, len(data))
		for word := range words(data) {
			if live[blobOf(slot, word)] {
				kept = binary.LittleEndian.AppendUint32(kept, word)
			}
		}
		if len(kept) < len(data) {
			pruned = append(pruned, postingRow{slot, kept})
		}
	})
	for _, row := range pruned {
		if len(row.data) == 0 {
			w.exec("DELETE FROM postings WHERE slot = ?", row.slot)
		} else {
			w.exec("UPDATE postings SET data = ? WHERE slot = ?", row.data, row.slot)
		}
	}
	return err
}
