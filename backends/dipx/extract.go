package dipx

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Extract makes dir a directory of the bundle's files. Whatever is there is
// replaced only with force, and is still there after a failure.
func (b *Bundle) Extract(ctx context.Context, dir string, force bool) error {
	dir = filepath.Clean(dir)
	_, err := os.Lstat(dir)
	exists := err == nil
	if exists && !force {
		return &Error{Fault: UnsafePath, Path: dir, Detail: "destination exists; use --force"}
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(dir), ".unpack-")
	if err != nil {
		return err
	}
	staged, old := filepath.Join(scratch, "new"), filepath.Join(scratch, "old")
	err = b.stage(ctx, staged)
	if err == nil && exists {
		err = os.Rename(dir, old)
	}
	if err == nil {
		err = os.Rename(staged, dir)
		if err != nil && exists && os.Rename(old, dir) != nil {
			return fmt.Errorf("%w; the old directory is now %s", err, old)
		}
	}
	return errors.Join(err, os.RemoveAll(scratch))
}

func (b *Bundle) stage(ctx context.Context, dir string) error {
	for name, file := range b.files {
		// This refuses what only Windows reads as a way out, such as a drive's colon.
		local, err := filepath.Localize(name)
		if err != nil {
			return &Error{Fault: UnsafePath, Path: name, Cause: err}
		}
		path := filepath.Join(dir, local)
		if err := errors.Join(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
