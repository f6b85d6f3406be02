package store

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"
)

// IsDamage reports whether err means that the file is no longer what was written.
func IsDamage(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNotSQLite) || hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB)
}

// markEnd is where the application id ends in a SQLite file's header.
const markEnd = 72

// Marked reports whether a file that starts so is a dipgen store, damaged or not.
func Marked(start []byte) bool {
	return len(start) >= markEnd && binary.BigEndian.Uint32(start[markEnd-4:]) == applicationID
}

func marked(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, markEnd)) // what cannot be read is not marked
	return Marked(start)
}

// Reset sets a damaged store aside and starts an empty one.
func (s *Store) Reset(ctx context.Context) error {
	s.mu.Lock()
	s.disconnect() // a damaged file may not close cleanly
	var err error
	// Unless another process has started the new one already.
	if now, _ := os.Stat(s.file()); now != nil && os.SameFile(now, s.opened) {
		err = SetAside(s.file())
	}
	s.mu.Unlock()
	if err != nil {
		return err
	}
	return s.connect(ctx)
}

// SetAside renames a damaged store, in place of the last one that was.
func SetAside(path string) error {
	os.Remove(path + "-wal") // most often there is none
	os.Remove(path + "-shm")
	return os.Rename(path, path+".damaged")
}

// CannotWrite reports whether err means that the store may be read at most.
func CannotWrite(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) ||
		hasCode(err, sqlite3.SQLITE_READONLY) || hasCode(err, sqlite3.SQLITE_CANTOPEN)
}

// writable fails if SQLite fell back to opening the file for reading.
func (s *session) writable() error {
	return s.conn.Raw(func(conn any) error {
		readOnly, err := conn.(interface{ IsReadOnly(string) (bool, error) }).IsReadOnly("main")
		if readOnly {
			return fs.ErrPermission
		}
		return err
	})
}

// Unwritable reports whether changes go to a private copy, and end with it.
func (s *Store) Unwritable() bool { return s.scratch != "" }

func (s *Store) file() string {
	if s.Unwritable() {
		return filepath.Join(s.scratch, "copy.db")
	}
	return s.path
}

// copyAside makes the private copy, which is empty if there is no store yet.
func (s *Store) copyAside() (err error) {
	if s.scratch, err = os.MkdirTemp("", "dipgen-store-"); err != nil {
		return err
	}
	return errors.Join(copyIfThere(s.path, s.file()), copyIfThere(s.path+"-wal", s.file()+"-wal"))
}

func copyIfThere(from, to string) error {
	source, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer source.Close()
	copied, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Close())
}
