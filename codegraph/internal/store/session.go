package store

import (
	"context"
	"database/sql"
	"errors"
)

// session is a connection that keeps its statements prepared, since preparing
// them costs more than updating a file does. They take no context, for which
// the driver would start a goroutine each time.
type session struct {
	db       *sql.DB
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

func (s *Store) acquire(ctx context.Context) (*session, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.idle) - 1; last >= 0 {
		idle := s.idle[last]
		s.idle = s.idle[:last]
		return idle, nil
	}
	conn, err := s.db.Conn(ctx)
	return &session{db: s.db, conn: conn, prepared: map[string]*sql.Stmt{}}, err
}

func (s *Store) release(done *session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if done.db != s.db {
		done.close()
		return
	}
	s.idle = append(s.idle, done)
}

func (s *session) close() {
	for _, statement := range s.prepared {
		statement.Close()
	}
	s.conn.Close()
}

func (s *session) prepare(query string) (*sql.Stmt, error) {
	if statement := s.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := s.conn.PrepareContext(context.Background(), query)
	if err == nil {
		s.prepared[query] = statement
	}
	return statement, err
}

// run executes statements that have no parameters.
func (s *session) run(statements string) error {
	_, err := s.conn.ExecContext(context.Background(), statements)
	return err
}

// each scans every row of a query into columns, and calls visit after each.
func (s *session) each(query string, args, columns []any, visit func()) error {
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
func (s *session) one(query string, args []any, columns ...any) (found bool, err error) {
	err = s.each(query, args, columns, func() { found = true })
	return found, err
}

// writer is a write transaction. After a statement fails, the rest do nothing
// and the transaction is rolled back.
type writer struct {
	*session
	err error
}

// exec returns the number of rows that the statement changed.
func (w *writer) exec(query string, args ...any) (changed int64) {
	if w.err != nil {
		return 0
	}
	var statement *sql.Stmt
	var result sql.Result
	statement, w.err = w.prepare(query)
	if w.err != nil {
		return 0
	}
	result, w.err = statement.Exec(args...)
	if w.err != nil {
		return 0
	}
	changed, w.err = result.RowsAffected()
	return changed
}

// write takes the lock at once, since SQLite does not wait for one that a
// transaction asks for after it has read.
func (s *Store) write(ctx context.Context, change func(*writer) error) error {
	session, err := s.acquire(ctx)
	if err != nil {
		return err
	}
	defer s.release(session)
	if err := session.run("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	w := &writer{session: session}
	err = change(w)
	if err == nil && w.err == nil {
		err = session.run("COMMIT")
	}
	if err = errors.Join(w.err, err); err != nil {
		session.run("ROLLBACK") // fails only if SQLite has rolled back by itself
	}
	return err
}
