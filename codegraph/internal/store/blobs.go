package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
)

// Address identifies what one extractor made of one content.
type Address struct {
	Hash      [sha256.Size]byte
	Language  string
	Extractor int64
}

// Blob is what is stored for an Address.
type Blob struct {
	Address
	ID      int64
	Symbols int
	Skipped bool   // the content was not parsed
	Problem string // why it was skipped, or what is wrong with it

	Facts []byte
	Terms []byte // for search
	Keys  []Key  // under which the name index lists it
}

// Find sets the blob's ID and Symbols if its address is in the store.
func (s *Store) Find(ctx context.Context, blob *Blob) (bool, error) {
	session, err := s.acquire(ctx)
	if err != nil {
		return false, err
	}
	defer s.release(session)
	return session.one("SELECT id, symbols FROM blobs WHERE hash = ? AND language = ? AND extractor = ?",
		[]any{blob.Hash[:], blob.Language, blob.Extractor}, &blob.ID, &blob.Symbols)
}

// Empty reports whether the store has no blobs, so that Find can be spared.
func (s *Store) Empty(ctx context.Context) (bool, error) {
	session, err := s.acquire(ctx)
	if err != nil {
		return false, err
	}
	defer s.release(session)
	found, err := session.one("SELECT 1 FROM blobs LIMIT 1", nil, new(int64))
	return !found, err
}

// Put stores blobs and sets their IDs. One that is there already keeps its ID.
func (s *Store) Put(ctx context.Context, blobs []*Blob) error {
	return s.write(ctx, func(w *writer) error { return w.put(blobs) })
}

func (w *writer) put(blobs []*Blob) error {
	if len(blobs) == 0 {
		return nil
	}
	for _, blob := range blobs {
		_, err := w.one(`INSERT INTO blobs (hash, language, extractor, symbols, skipped, problem) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET symbols = excluded.symbols, skipped = excluded.skipped, problem = excluded.problem
			RETURNING id`,
			[]any{blob.Hash[:], blob.Language, blob.Extractor, blob.Symbols, blob.Skipped, blob.Problem}, &blob.ID)
		if err != nil {
			return err
		}
		const ifChanged = " VALUES (?, coalesce(?, x'')) ON CONFLICT DO UPDATE SET data = excluded.data WHERE data != excluded.data"
		if w.exec("INSERT INTO facts"+ifChanged, blob.ID, blob.Facts)+w.exec("INSERT INTO terms"+ifChanged, blob.ID, blob.Terms) > 0 {
			w.addKeys(blob)
		}
	}
	return w.sealKeys()
}

// Reader sees the store as it was at its first read, whatever is written
// meanwhile. It is not safe for concurrent use.
type Reader struct {
	*session
	store *Store
	names nameCache
}

// Read returns a Reader that the caller must close.
func (s *Store) Read(ctx context.Context) (*Reader, error) {
	session, err := s.acquire(ctx)
	if err != nil {
		return nil, err
	}
	if err := session.run("BEGIN"); err != nil {
		s.release(session)
		return nil, err
	}
	return &Reader{session: session, store: s}, nil
}

// Close ends the Reader. Closing it again does nothing.
func (r *Reader) Close() {
	if r.session != nil {
		r.run("ROLLBACK") // it has changed nothing
		r.store.release(r.session)
		r.session = nil
	}
}

// ErrCollected means that another process collected a blob that was about to
// be used. Refreshing again stores it anew.
var ErrCollected = errors.New("the store was cleaned while it was in use: run the command again")

// Blob returns a blob with its facts, but without terms or keys.
func (r *Reader) Blob(id int64) (*Blob, error) {
	blob := &Blob{ID: id}
	var hash []byte
	found, err := r.one("SELECT hash, language, extractor, skipped, problem, data FROM blobs JOIN facts ON blob = id WHERE id = ?",
		[]any{id}, &hash, &blob.Language, &blob.Extractor, &blob.Skipped, &blob.Problem, &blob.Facts)
	if err == nil && !found {
		err = ErrCollected
	}
	copy(blob.Hash[:], hash)
	return blob, err
}

// Terms calls visit with the search terms of each blob, which it must not keep.
func (r *Reader) Terms(blobs []int64, visit func(blob int64, terms []byte)) error {
	list, _ := json.Marshal(blobs) // numbers always encode
	var blob int64
	var data sql.RawBytes
	return r.each("SELECT blob, data FROM terms WHERE blob IN (SELECT value FROM json_each(?))", []any{string(list)},
		[]any{&blob, &data}, func() { visit(blob, data) })
}

// Flawed returns every blob that has a problem, with only that and Skipped set.
func (r *Reader) Flawed() (map[int64]Blob, error) {
	flawed := map[int64]Blob{}
	var blob Blob
	err := r.each("SELECT id, skipped, problem FROM blobs WHERE problem != ''", nil,
		[]any{&blob.ID, &blob.Skipped, &blob.Problem}, func() { flawed[blob.ID] = blob })
	return flawed, err
}
