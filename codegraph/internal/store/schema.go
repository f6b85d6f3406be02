package store

import (
	"context"
	"errors"
	"fmt"
)

// applicationID marks a SQLite file as a dipgen store: "dipg".
const applicationID = 0x64697067

// migrations[n] takes a store from version n to n+1. A released step is never
// edited: add another.
var migrations = []string{`
-- What was extracted from one content in one language. Ids are never reused.
CREATE TABLE blobs (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	hash      BLOB NOT NULL,    -- SHA-256 of the content
	language  TEXT NOT NULL,
	extractor INTEGER NOT NULL, -- who wrote facts and terms, and in what encoding
	symbols   INTEGER NOT NULL,
	skipped   INTEGER NOT NULL, -- 1 if the content was not parsed
	problem   TEXT NOT NULL,
	UNIQUE (hash, language, extractor)
);
CREATE TABLE facts (blob INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE terms (blob INTEGER PRIMARY KEY, data BLOB NOT NULL);

-- The name index: see names.go.
CREATE TABLE loose_keys (blob INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE postings (slot INTEGER PRIMARY KEY, data BLOB NOT NULL);

-- A branch as committed, or as one working tree last had it.
CREATE TABLE trees (
	id        INTEGER PRIMARY KEY,
	worktree  TEXT NOT NULL,    -- relative to the store; empty for a commit
	ref       TEXT NOT NULL,
	head      TEXT NOT NULL,
	extractor INTEGER NOT NULL,
	updated   INTEGER NOT NULL, -- Unix nanoseconds, distinct and rising
	UNIQUE (worktree, ref)
);
CREATE TABLE files (
	tree    INTEGER NOT NULL,
	path    TEXT NOT NULL,
	blob    INTEGER NOT NULL,   -- 0 if the file was not read
	stamp   INTEGER NOT NULL,
	symbols INTEGER NOT NULL,
	skipped TEXT NOT NULL,      -- why it was not read
	PRIMARY KEY (tree, path)
) WITHOUT ROWID;
`}

var (
	errForeign = errors.New("it is a SQLite database, but not a dipgen store")
	errNewer   = errors.New("a newer dipgen wrote it")
)

// schemaVersion returns the version of a store that this program may use. An
// empty database has version 0.
func (s *session) schemaVersion(latest int) (int, error) {
	var id, version, tables int
	_, err := s.one(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`, nil, &id, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && tables == 0:
		return 0, nil
	case id != applicationID || version < 0:
		return 0, errForeign
	case version > latest:
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d): upgrade dipgen, or name another store with --db", errNewer, version, latest)
	}
	return version, nil
}

// migrate writes nothing to a store that is current or that it refuses.
func (s *Store) migrate(ctx context.Context, steps []string) error {
	session, err := s.acquire(ctx)
	if err != nil {
		return err
	}
	version, err := session.schemaVersion(len(steps))
	if err == nil {
		err = session.writable()
	}
	if err == nil && version < len(steps) {
		err = session.enableWAL()
	}
	s.release(session)
	if err != nil || version == len(steps) {
		return err
	}
	return s.write(ctx, func(w *writer) error {
		version, err := w.schemaVersion(len(steps)) // another process may have got here first
		if err != nil {
			return err
		}
		for _, step := range steps[version:] {
			if err := w.run(step); err != nil {
				return err
			}
		}
		return w.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
	})
}
