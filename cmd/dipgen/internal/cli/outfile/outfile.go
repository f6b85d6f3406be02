// Package outfile writes output files so that a failure damages none.
package outfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces a file atomically. It follows symlinks, keeps the file's mode,
// makes missing directories, and does nothing if the bytes would not change.
func Write(path string, data []byte) error { return WriteFrom(path, bytes.NewReader(data)) }

// WriteFrom is Write for what may be too large to hold in memory.
func WriteFrom(path string, data io.Reader) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, data io.Reader) error {
	const newFileMode, anyoneWrites = 0o644, 0o222
	if _, name := filepath.Split(path); name == "" {
		return errors.New("this is not the name of a file")
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return replace(path, data, newFileMode)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return overwrite(path, data, newFileMode) // a device, a pipe or a dangling link must not be replaced
	case holds(path, info.Size(), data):
		return nil
	}
	if info.Mode()&anyoneWrites == 0 {
		return errors.New("the file is read-only") // which a rename would not notice
	}
	return replace(path, data, info.Mode())
}

// holds reports whether a file is known to have the data already. It does not use them up.
func holds(path string, size int64, data io.Reader) bool {
	known, ok := data.(*bytes.Reader)
	if !ok || known.Size() != size {
		return false
	}
	old, err := os.ReadFile(path)
	wanted, _ := io.ReadAll(io.NewSectionReader(known, 0, size)) // from memory
	return err == nil && bytes.Equal(old, wanted)
}

func overwrite(path string, data io.Reader, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, data)
	return errors.Join(err, file.Close())
}

func replace(path string, data io.Reader, mode fs.FileMode) error {
	delayInterrupts()
	writing.RLock()
	defer writing.RUnlock()
	if err := atomic.WriteFile(path, data); err != nil {
		return err
	}
	if info, err := os.Stat(path); err != nil || info.Mode() == mode {
		return err
	}
	return os.Chmod(path, mode) // a new file has the temporary file's
}
