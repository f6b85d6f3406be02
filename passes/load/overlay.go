package load

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"time"
)

// Replacement is what an Overlay has at one path. The zero value is nothing.
type Replacement struct {
	Mode fs.FileMode // a plain file, fs.ModeSymlink or fs.ModeDir
	// Read returns a file's bytes, or a link's target.
	Read func() ([]byte, error)
}

func (r Replacement) absent() bool { return r.Read == nil && !r.Mode.IsDir() }

// Overlay is some Files with a few paths replaced, such as a work tree as it was at
// a commit. It is not safe for concurrent use.
type Overlay struct {
	Files
	// Replaced is keyed by real paths with slashes.
	Replaced map[string]Replacement
	// Touched says that a replaced file has been asked for.
	Touched bool

	real map[string]string
}

// Real follows the links as the overlay has them.
func (o *Overlay) Real(name string) string {
	if real, known := o.real[name]; known {
		return real
	}
	if o.real == nil {
		o.real = map[string]string{}
	}
	o.real[name] = name // where a loop of links ends
	o.real[name] = o.follow(name)
	return o.real[name]
}

func (o *Overlay) follow(name string) string {
	if dir := filepath.Dir(name); dir == name || filepath.Base(name) == ".." {
		return filepath.ToSlash(o.Files.Real(name))
	}
	at := o.place(name)
	replacement, replaced := o.lookup(at)
	if !replaced {
		if target := filepath.ToSlash(o.Files.Real(at)); target != at {
			return o.Real(target)
		}
	} else if replacement.Mode == fs.ModeSymlink {
		if target, err := replacement.Read(); err == nil {
			return o.Real(o.Resolve(at, string(target)))
		}
	}
	return at
}

// place is Real, but stops at the last link.
func (o *Overlay) place(name string) string {
	return path.Join(o.Real(filepath.Dir(name)), filepath.Base(name))
}

func (o *Overlay) lookup(real string) (Replacement, bool) {
	replacement, replaced := o.Replaced[real]
	o.Touched = o.Touched || replaced && !replacement.Mode.IsDir()
	return replacement, replaced
}

func (o *Overlay) Open(name string) (fs.File, error) {
	real := o.Real(name)
	replacement, replaced := o.lookup(real)
	if !replaced {
		return o.Files.Open(real)
	}
	var data []byte
	var err error
	switch {
	case replacement.absent():
		err = fs.ErrNotExist
	case replacement.Mode == fs.ModeSymlink:
		err = errors.New("too many links")
	case replacement.Mode.IsRegular():
		data, err = replacement.Read()
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return NewMemoryFile(name, data, replacement.Mode), nil
}

func (o *Overlay) Stat(name string) (fs.FileInfo, error) {
	if _, replaced := o.Replaced[o.Real(name)]; !replaced {
		return o.Files.Stat(o.Real(name))
	}
	file, err := o.Open(name)
	if err != nil {
		return nil, err
	}
	return file.Stat()
}

// OpenDirective holds a replaced file to the same rules as any other.
func (o *Overlay) OpenDirective(from, target string) (fs.File, error) {
	at, dir := o.place(o.Resolve(from, target)), o.Real(filepath.Dir(from))
	inside, err := filepath.Rel(dir, at)
	if err != nil || !filepath.IsLocal(inside) {
		return nil, outsideError(target)
	} else if inGit(inside) {
		return nil, fmt.Errorf("file %q: %w", target, errInGit)
	}
	replacement, replaced := o.lookup(at)
	if !replaced {
		return o.Files.OpenDirective(path.Join(dir, filepath.Base(from)), filepath.ToSlash(inside))
	}
	if err := requireRegular(target, NewMemoryFile(at, nil, replacement.Mode), nil); err != nil {
		return nil, err
	}
	file, err := o.Open(at)
	if err != nil {
		return nil, accessError("open", target, err)
	}
	return file, nil
}

// MemoryFile is an fs.File, and its own fs.FileInfo.
type MemoryFile struct {
	*bytes.Reader
	name string
	mode fs.FileMode
}

// NewMemoryFile returns a file that can only be read. kind is 0 for a plain one.
func NewMemoryFile(name string, data []byte, kind fs.FileMode) *MemoryFile {
	return &MemoryFile{bytes.NewReader(data), filepath.Base(name), kind | 0o444}
}

func (f *MemoryFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *MemoryFile) Close() error               { return nil }
func (f *MemoryFile) Name() string               { return f.name }
func (f *MemoryFile) Mode() fs.FileMode          { return f.mode }
func (f *MemoryFile) ModTime() time.Time         { return time.Time{} }
func (f *MemoryFile) IsDir() bool                { return f.mode.IsDir() }
func (f *MemoryFile) Sys() any                   { return nil }
