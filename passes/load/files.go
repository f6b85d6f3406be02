package load

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files is where workflows and the files that they name come from.
type Files interface {
	Open(name string) (fs.File, error)
	Stat(name string) (fs.FileInfo, error)
	// Resolve returns the name of ref, as the file from wrote it.
	Resolve(from, ref string) string
	// Real returns one name for all the names of a file.
	Real(name string) string
	// OpenDirective opens the file that a directive of from names, under the
	// rules that keep a workflow from reading what lies outside its directory.
	OpenDirective(from, target string) (fs.File, error)
}

// maxDirectiveSize is the largest prompt or script file.
const maxDirectiveSize = 4 << 20

func readDirective(files Files, from, target string) (string, error) {
	if filepath.IsAbs(target) || path.IsAbs(target) {
		return "", fmt.Errorf("absolute paths not allowed: %q", target)
	}
	if !filepath.IsLocal(target) {
		return "", outsideError(target)
	}
	if inGit(target) {
		return "", fmt.Errorf("file %q: %w", target, errInGit)
	}
	file, err := files.OpenDirective(from, target)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxDirectiveSize+1))
	if err != nil {
		return "", accessError("read", target, err)
	}
	if len(data) > maxDirectiveSize {
		return "", fmt.Errorf("file %q is too large: the limit is %d MiB", target, maxDirectiveSize>>20)
	}
	return string(data), nil
}

func outsideError(target string) error {
	return fmt.Errorf("path %q resolves outside source directory", target)
}

func accessError(action, target string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("file %q not found", target)
	}
	return fmt.Errorf("cannot %s file %q: not accessible", action, target)
}

// requireRegular takes the result of an Lstat. Opening a pipe would hang.
func requireRegular(target string, info fs.FileInfo, err error) error {
	switch {
	case err != nil:
		return accessError("stat", target, err)
	case info.Mode()&fs.ModeSymlink != 0:
		return fmt.Errorf("symlinks not allowed: %q", target)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%q is not a regular file", target)
	}
	return nil
}

// Disk is the operating system's files, by its own paths.
type Disk struct{}

func (Disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

func (Disk) Resolve(from, ref string) string {
	if filepath.IsAbs(ref) {
		return filepath.Clean(ref) // or a link before a ".." would lead where Real does not
	}
	return filepath.Join(filepath.Dir(from), ref)
}

func (d Disk) Real(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	} else if dir := filepath.Dir(name); dir != name { // as much of it as exists
		return filepath.Join(d.Real(dir), filepath.Base(name))
	}
	return name
}

func (d Disk) OpenDirective(from, target string) (fs.File, error) {
	name := d.Resolve(from, target)
	info, err := os.Lstat(name)
	if err == nil && d.crossesLink(from, target) {
		if inside, err := filepath.Rel(d.Real(filepath.Dir(from)), d.Real(filepath.Dir(name))); err != nil || !filepath.IsLocal(inside) {
			return nil, outsideError(target)
		} else if inGit(inside) {
			return nil, fmt.Errorf("file %q: %w", target, errInGit)
		}
	}
	if err := requireRegular(target, info, err); err != nil {
		return nil, err
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, accessError("open", target, err)
	}
	if opened, err := file.Stat(); err != nil || !os.SameFile(info, opened) {
		file.Close() // it was swapped, perhaps for a symlink, after the checks
		return nil, accessError("stat", target, nil)
	}
	return file, nil
}

// crossesLink reports whether a directory of target is anything but a plain one.
// That is far cheaper to learn than where a path really leads.
func (d Disk) crossesLink(from, target string) bool {
	for dir := filepath.Dir(target); dir != "."; dir = filepath.Dir(dir) {
		if info, err := os.Lstat(d.Resolve(from, dir)); err != nil || info.Mode().Type() != fs.ModeDir {
			return true
		}
	}
	return false
}

// FS is the files of an fs.FS, by slash-separated paths. A directive may
// cross no symlink, nor hold "..".
type FS struct{ fs.FS }

func (f FS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.FS, name) }

// Real follows the links that the fs.FS shows. A name that leaves its root comes
// back absolute, or starts with "..".
func (f FS) Real(name string) string {
	const mostLinks = 40
	real, rest := ".", filepath.ToSlash(name)
	for links := 0; rest != ""; {
		if path.IsAbs(rest) || links > mostLinks {
			return path.Join("/", rest)
		}
		var segment string
		segment, rest, _ = strings.Cut(rest, "/")
		if target, err := fs.ReadLink(f.FS, path.Join(real, segment)); err == nil {
			rest, links = strings.TrimSuffix(filepath.ToSlash(target)+"/"+strings.TrimLeft(rest, "/"), "/"), links+1
		} else {
			real, rest = path.Join(real, segment), strings.TrimLeft(rest, "/")
		}
	}
	return real
}

func (FS) Resolve(from, ref string) string {
	if path.IsAbs(ref) {
		return ref // which no fs.FS opens
	}
	return path.Join(path.Dir(from), ref)
}

func (f FS) OpenDirective(from, target string) (fs.File, error) {
	if slices.Contains(strings.Split(target, "/"), "..") {
		return nil, outsideError(target)
	}
	name := path.Dir(from)
	for segment := range strings.SplitSeq(path.Clean(target), "/") {
		name = path.Join(name, segment)
		info, err := fs.Lstat(f.FS, name)
		if err == nil && info.IsDir() && name != f.Resolve(from, target) {
			continue
		}
		if err := requireRegular(target, info, err); err != nil {
			return nil, err
		}
	}
	file, err := f.Open(name)
	if err != nil {
		return nil, accessError("open", target, err)
	}
	return file, nil
}
