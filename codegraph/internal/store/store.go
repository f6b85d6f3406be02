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
	"io/fs"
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
	path    string
	scratch string // the directory of the private copy, if the store cannot be written

	mu     sync.Mutex
	db     *sql.DB
	opened fs.FileInfo // the file that db has open
	idle   []*session
}

// Open opens the store at an absolute path, creating or migrating it as needed.
// A damaged one is started anew. If it cannot be written, a private copy stands
// in for it until Close.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{path: path}
	err := s.connect(ctx)
	if CannotWrite(err) {
		if err = s.copyAside(); err == nil {
			err = s.connect(ctx)
		}
	}
	if IsDamage(err) && marked(path) {
		err = s.Reset(ctx)
	}
	if err != nil {
		s.Close()
		return nil, s.Explain(err)
	}
	return s, nil
}

// connect opens the file anew. Sessions in use keep the old one until they are released.
func (s *Store) connect(ctx context.Context) error {
	if err := os.MkdirAll(filepath.Dir(s.file()), 0o777); err != nil {
		return fmt.Errorf("cannot make a store (%w): name one elsewhere with --db", err)
	}
	db, err := Connect(s.file())
	if err != nil {
		return err
	}
	s.mu.Lock()
	s.disconnect()
	s.db = db
	s.mu.Unlock()
	err = s.migrate(ctx, migrations)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opened, _ = os.Stat(s.file()) // nil if it could not be made, which err says
	return err
}

func (s *Store) disconnect() error {
	for _, session := range s.idle {
		session.close()
	}
	s.idle = nil
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// Connect opens any SQLite file, given by an absolute path.
func Connect(path string) (*sql.DB, error) {
	options := url.Values{"_pragma": {
		fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
		"synchronous(normal)",
	}}
	// As a URL, so that a ? or # in the path stays part of it.
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	return sql.Open("sqlite", name.String())
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(s.disconnect(), os.RemoveAll(s.scratch))
}

// Path returns the database's file name.
func (s *Store) Path() string { return s.path }

// Size returns the bytes of the database, including those still in its log.
func (s *Store) Size(ctx context.Context) (size int64, err error) {
	session, err := s.acquire(ctx)
	if err != nil {
		return 0, err
	}
	defer s.release(session)
	_, err = session.one("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", nil, &size)
	return size, err
}

// ErrDamaged is the cause of a failure to decode what was stored.
var ErrDamaged = errors.New("it is damaged")

// Explain adds the store's name and the remedy to an error that has one.
func (s *Store) Explain(err error) error {
	switch {
	case errors.Is(err, ErrDamaged), hasCode(err, sqlite3.SQLITE_CORRUPT):
		return fmt.Errorf("cannot use %s: %w", s.path, err)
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
