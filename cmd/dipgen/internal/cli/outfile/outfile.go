// Package outfile writes output files so that a failure damages none.
package outfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces a file atomically. It follows symlinks, keeps the file's mode,
// makes missing directories, and does nothing if the bytes would not change.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, data []byte) error {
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
		return os.WriteFile(path, data, newFileMode) // a device, a pipe or a dangling link must not be replaced
	case info.Size() == int64(len(data)):
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			return nil
		}
	}
	if info.Mode()&anyoneWrites == 0 {
		return errors.New("the file is read-only") // which a rename would not notice
	}
	return replace(path, data, info.Mode())
}

func replace(path string, data []byte, mode fs.FileMode) error {
	delayInterrupts()
	writing.RLock()
	defer writing.RUnlock()
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	if info, err := os.Stat(path); err != nil || info.Mode() == mode {
		return err
	}
	return os.Chmod(path, mode) // a new file has the temporary file's
}
