// Package source lists and reads the files of a working tree or a commit, and
// gives each a stamp that changes whenever its content may have.
package source

import (
	"context"
	"strings"

	"dipgen/internal/files/git"
)

// MaxSize is the size of the largest file that is indexed.
const MaxSize = 8 << 20

// Tree is a set of files.
type Tree interface {
	// List returns the files that want accepts, and the directories that were
	// passed over, whose paths end in a slash.
	List(ctx context.Context, want func(path string) bool) ([]File, error)
	// Read fails with a Skip if the fault is the file's alone.
	Read(File) ([]byte, error)
	// Close ends the process that reads git's objects, if one was started.
	Close()
}

// Skip is why one file cannot be read.
type Skip string

func (s Skip) Error() string { return string(s) }

// These may pass while the file's stamp stays as it is.
const (
	NotFetched Skip = "not checked out, and not fetched by this partial clone"
	Vanished   Skip = "it no longer exists"
)

// File is one entry of a Tree. Its path is relative to the root and uses slashes.
type File struct {
	Path    string
	Stamp   int64  // 0 if only the content can tell whether it changed
	Skipped string // why it is not to be read, if so
	object  string
}

const (
	symlinkReason    = "a symbolic link"
	repositoryReason = "a separate repository"
	vendoredReason   = "third-party code"
	tooLargeReason   = "larger than 8 MiB"
	hiddenReason     = "a hidden directory"
)

func vendored(name string) bool { return name == "vendor" || name == "node_modules" }

// vendoredPrefix returns path up to and including its first third-party
// directory, or "" if it has none.
func vendoredPrefix(path string) string {
	for start := 0; ; {
		length := strings.IndexByte(path[start:], '/')
		if length < 0 {
			return ""
		}
		if vendored(path[start : start+length]) {
			return path[:start+length+1]
		}
		start += length + 1
	}
}

// sift keeps the wanted entries and folds each third-party directory into one File.
func sift(entries []git.Entry, want func(string) bool, describe func(git.Entry) File) []File {
	files := make([]File, 0, len(entries))
	folded := map[string]bool{}
	for _, entry := range entries {
		switch dir := vendoredPrefix(entry.Path); {
		case dir != "":
			if !folded[dir] {
				folded[dir] = true
				files = append(files, File{Path: dir, Skipped: vendoredReason})
			}
		case entry.Repository:
			files = append(files, File{Path: entry.Path + "/", Skipped: repositoryReason})
		case want(entry.Path):
			files = append(files, describe(entry))
		}
	}
	return files
}
