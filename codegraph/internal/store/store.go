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
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const busyTimeout = time.Minute

// ErrNotSQLite is returned for a file in some other format.
var ErrNotSQLite = errors.New("it is not a SQLite database")

// Store is an open database.
type Store struct {
	db       *sql.DB
	path     string
	findBlob *sql.Stmt
}

// Open opens the store at an absolute path, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	db, err := Connect(path)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, path: path}
	if err = s.migrate(ctx, migrations); err == nil {
		s.findBlob, err = db.PrepareContext(ctx, findBlobQuery)
	}
	if err != nil {
		db.Close()
		if hasCode(err, sqlite3.SQLITE_NOTADB) {
			err = ErrNotSQLite
		}
		return nil, fmt.Errorf("cannot use %s: %w", path, Explain(err))
	}
	return s, nil
}

// Connect opens any SQLite file, given by an absolute path.
func Connect(path string) (*sql.DB, error) {
	options := url.Values{"_txlock": {"immediate"}, "_pragma": {
		fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
		"synchronous(normal)",
		"mmap_size(1073741824)",
	}}
	// As a URL, so that a ? or # in the path stays part of it.
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite", name.String())
	if err == nil {
		db.SetMaxIdleConns(runtime.GOMAXPROCS(0) + 1)
	}
	return db, err
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Path returns the database's file name.
func (s *Store) Path() string { return s.path }

// Size returns the bytes of the database, including those still in its log.
func (s *Store) Size(ctx context.Context) (size int64, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size)
	return size, err
}

// ErrDamaged is the cause of every failure that only a new store mends.
var ErrDamaged = errors.New("the store is damaged: delete it, and the next command builds it again")

// Explain adds the remedy to an error that shows a damaged database.
func Explain(err error) error {
	if hasCode(err, sqlite3.SQLITE_CORRUPT) && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xFF == code
}

// enableWAL retries by itself, because SQLite does not wait for this lock.
func (s *Store) enableWAL(ctx context.Context) error {
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		_, err := s.db.ExecContext(ctx, "PRAGMA page_size = 8192; PRAGMA journal_mode = WAL")
		if !hasCode(err, sqlite3.SQLITE_BUSY) || time.Since(start) > busyTimeout {
			return err
		}
	}
}

// session is a transaction that prepares each statement once. Its statements
// take no context: the driver would start a goroutine for each.
type session struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

func (s *Store) begin(ctx context.Context, readOnly bool) (session, error) {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: readOnly})
	return session{tx: tx, prepared: map[string]*sql.Stmt{}}, err
}

func (s session) prepare(query string) (*sql.Stmt, error) {
	if statement := s.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := s.tx.Prepare(query)
	if err == nil {
		s.prepared[query] = statement
	}
	return statement, err
}

// each scans every row of a query into columns, and calls visit after each.
func (s session) each(query string, args, columns []any, visit func()) error {
	statement, err := s.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// one scans the only row of a query, and reports whether there was one.
func (s session) one(query string, args []any, columns ...any) (found bool, err error) {
	err = s.each(query, args, columns, func() { found = true })
	return found, err
}

// writer is a write transaction. After a statement fails, the rest do nothing
// and the transaction is rolled back.
type writer struct {
	session
	err error
}

// exec returns the number of rows that the statement changed.
func (w *writer) exec(query string, args ...any) (changed int64) {
	if w.err != nil {
		return 0
	}
	var statement *sql.Stmt
	var result sql.Result
	if statement, w.err = w.prepare(query); w.err != nil {
		return 0
	}
	if result, w.err = statement.Exec(args...); w.err != nil {
		return 0
	}
	changed, w.err = result.RowsAffected()
	return changed
}

func (s *Store) write(ctx context.Context, change func(*writer) error) error {
	session, err := s.begin(ctx, false)
	if err != nil {
		return err
	}
	defer session.tx.Rollback()
	w := &writer{session: session}
	if err := change(w); w.err != nil || err != nil {
		return errors.Join(w.err, err)
	}
	return session.tx.Commit()
}
