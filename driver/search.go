package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/files/textfile"
	"dipgen/lower"
	"dipgen/passes/load"
)

// Search says which files under a directory are inputs.
type Search struct {
	// Takes, if set, narrows the languages, and leaves out bundles.
	Takes func(*lower.Language) bool
	// Skip lists files and directories to leave out.
	Skip []string
}

// Find returns the workflows under root in sorted order, without what git ignores
// and what dipgen.toml excludes. A directory that cannot be read is an error,
// and hides none of the others.
func (s Search) Find(root string) ([]string, error) {
	disk := load.Disk{}
	real := disk.Real(root)
	named := func(path string) string { return filepath.Join(root, strings.TrimPrefix(path, real)) }
	skipped := gitIgnored(real)
	for _, path := range s.Skip {
		skipped[disk.Real(path)] = true
	}
	candidates := make(chan string, 1024)
	taken := make([][]string, runtime.GOMAXPROCS(0))
	var sifting sync.WaitGroup // telling a pipeline from other DOT takes a parse
	for worker := range taken {
		sifting.Go(func() {
			for path := range candidates {
				if s.takes(path) {
					taken[worker] = append(taken[worker], named(path))
				}
			}
		})
	}
	excluded := exclusions{}
	var unreadable error
	_ = filepath.WalkDir(real, func(path string, entry fs.DirEntry, err error) error {
		switch skip := path != real && (skipped[path] || entry.Name() == ".git"); {
		case skip && entry.IsDir():
			return filepath.SkipDir
		case skip:
		case err != nil:
			unreadable = cmp.Or(unreadable, fmt.Errorf("the directory %s: %w", named(path), cmp.Or(errors.Unwrap(err), err)))
		case !entry.IsDir() && (lower.BySuffix(path) != nil || IsBundle(path, "")) && !excluded.has(path):
			candidates <- path
		}
		return nil
	})
	close(candidates)
	sifting.Wait()
	found := slices.Concat(taken...)
	slices.Sort(found)
	return found, unreadable
}

func (s Search) takes(path string) bool {
	language := lower.BySuffix(path) // nil for a bundle
	if s.Takes != nil && (language == nil || !s.Takes(language)) {
		return false
	}
	// An editor's lock file is a dangling link, and reading a pipe would hang.
	if info, err := (load.Disk{}).Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if language == nil || language.Sought == nil {
		return true
	}
	data, err := (&load.Loader{Files: load.Disk{}}).ReadFile(path)
	if err != nil {
		return true // so that the command reports it
	}
	file, _ := textfile.Decode(path, data)
	return language.Sought(file)
}

// gitIgnored returns the ignored paths under dir. Outside a repository, or
// without git, there are none.
func gitIgnored(dir string) map[string]bool {
	ignored := map[string]bool{}
	if !mayBeInRepository(dir) {
		return ignored
	}
	listing, _ := exec.Command("git", "-C", dir, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory").Output()
	for path := range strings.SplitSeq(string(listing), "\x00") {
		ignored[filepath.Join(dir, path)] = true
	}
	return ignored
}

// mayBeInRepository saves starting git, which costs as much as checking several files.
func mayBeInRepository(dir string) bool {
	if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
		return true
	}
	if parent := filepath.Dir(dir); parent != dir {
		return mayBeInRepository(parent)
	}
	return os.Getenv("GIT_DIR") != ""
}
