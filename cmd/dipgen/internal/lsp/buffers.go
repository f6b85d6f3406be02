package lsp

import (
	"errors"
	"io/fs"
	"os"

	"dipgen/passes/load"
)

// buffers is the disk, with the editor's open files in place of its own. It
// never changes, so the verifier can read it while edits go on.
type buffers struct {
	load.Disk
	texts map[string]string // by real path
}

func (b buffers) buffer(name string) (*load.MemoryFile, bool) {
	text, open := b.texts[b.Real(name)]
	return load.NewMemoryFile(name, []byte(text), 0), open
}

func (b buffers) Open(name string) (fs.File, error) {
	if buffer, open := b.buffer(name); open {
		return buffer, nil
	}
	return b.Disk.Open(name)
}

func (b buffers) Stat(name string) (fs.FileInfo, error) {
	if buffer, open := b.buffer(name); open {
		return buffer, nil
	}
	return b.Disk.Stat(name)
}

// OpenDirective holds a buffer to the disk's rules, unless it was never saved.
func (b buffers) OpenDirective(from, target string) (fs.File, error) {
	name := b.Resolve(from, target)
	file, err := b.Disk.OpenDirective(from, target)
	buffer, open := b.buffer(name)
	if !open {
		return file, err
	}
	if err == nil {
		return buffer, file.Close()
	}
	if _, absent := os.Lstat(name); errors.Is(absent, fs.ErrNotExist) {
		return buffer, nil
	}
	return nil, err
}
