// Package store keeps the code graph in SQLite: facts once per content, a name
// index over them, and a manifest for each branch. It treats facts as bytes.
//
// Any number of goroutines and processes may use one store. Every write is a
// short transaction that leaves it whole.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const busyTimeout = time.Minute

// ErrNotSQLite is returned for a file in some other format.
var ErrNotSQLite = errors.New("it is not a SQLite database")

// Store is an open database.
type Store struct {
	db   *sql.DB
	path string

	mu   sync.Mutex
	idle []*session
}

// Open opens the store at an absolute path, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, fmt.Errorf("cannot make a store (%w): name one elsewhere with --db", err)
	}
	db, err := Connect(path)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, path: path}
	if err := s.migrate(ctx, migrations); err != nil {
		s.Close()
		return nil, s.Explain(err)
	}
	return s, nil
}

// Connect opens any SQLite file, given by an absolute path.
func Connect(path string) (*sql.DB, error) {
	options := url.Values{"_pragma": {
		fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
		"synchronous(normal)",
		"mmap_size(1073741824)",
	}}
	// As a URL, so that a ? or # in the path stays part of it.
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	return sql.Open("sqlite", name.String())
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.idle {
		session.close()
	}
	s.idle = nil
	return s.db.Close()
}

// Path returns the database's file name.
func (s *Store) Path() string { return s.path }

// Size returns the bytes of the database, including those still in its log.
func (s *Store) Size(ctx context.Context) (size int64, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size)
	return size, err
}

// ErrDamaged is the cause of a failure to decode what was stored.
var ErrDamaged = errors.New("it is damaged")

// Explain adds the store's name and the remedy to an error that has one.
func (s *Store) Explain(err error) error {
	switch {
	case errors.Is(err, ErrDamaged), hasCode(err, sqlite3.SQLITE_CORRUPT):
		return fmt.Errorf("cannot use %s: %w; delete it, and the next command builds it again", s.path, err)
	case hasCode(err, sqlite3.SQLITE_READONLY), hasCode(err, sqlite3.SQLITE_CANTOPEN), hasCode(err, sqlite3.SQLITE_FULL):
		return fmt.Errorf("cannot use %s: %w; name a store elsewhere with --db", s.path, err)
	case hasCode(err, sqlite3.SQLITE_IOERR): // which is all that SQLite says when its shared memory finds no room
		return fmt.Errorf("cannot use %s: %w; if the disk is full, make room, or name a store elsewhere with --db", s.path, err)
	case hasCode(err, sqlite3.SQLITE_NOTADB):
		return fmt.Errorf("cannot use %s: %w", s.path, ErrNotSQLite)
	case errors.Is(err, errForeign), errors.Is(err, errNewer):
		return fmt.Errorf("cannot use %s: %w", s.path, err)
	}
	return err
}

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xFF == code
}

// enableWAL retries by itself, because SQLite does not wait for this lock.
func (s *session) enableWAL() error {
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		err := s.run("PRAGMA page_size = 8192; PRAGMA journal_mode = WAL")
		if !hasCode(err, sqlite3.SQLITE_BUSY) || time.Since(start) > busyTimeout {
			return err
		}
	}
}
