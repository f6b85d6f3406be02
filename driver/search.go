package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/files/git"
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
	// AllowRead lists the folders, beyond the project, to which a link may lead.
	AllowRead []string
}

// Find returns the workflows under root in sorted order, without what git ignores
// and what dipgen.toml excludes. A directory that cannot be read, or a link that
// leads nowhere or out of the project, is an error that hides none of the others.
func (s Search) Find(ctx context.Context, root string) ([]string, error) {
	disk := load.Disk{}
	real := disk.Real(root)
	named := func(path string) string { return filepath.Join(root, strings.TrimPrefix(path, real)) }
	skipped := git.Ignored{}
	if err := skipped.Add(ctx, real); err != nil {
		return nil, err
	}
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
		case entry.IsDir():
			if path == real || !git.IsTop(path) {
				break
			}
			if err := skipped.Add(ctx, path); err != nil { // a repository of its own
				unreadable = cmp.Or(unreadable, fmt.Errorf("the directory %s: %w", named(path), err))
				return filepath.SkipDir
			}
		case lower.BySuffix(path) == nil && !IsBundle(path, "") || excluded.has(path):
		case strings.HasPrefix(entry.Name(), ".#"): // an editor's lock file
		default:
			if err := s.checkLink(path, entry); err != nil {
				unreadable = cmp.Or(unreadable, fmt.Errorf("the link %s: %w", named(path), err))
			} else {
				candidates <- path
			}
		}
		return nil
	})
	close(candidates)
	sifting.Wait()
	found := slices.Concat(taken...)
	slices.Sort(found)
	return found, unreadable
}

func (s Search) checkLink(path string, entry fs.DirEntry) error {
	if entry.Type()&fs.ModeSymlink == 0 {
		return nil
	}
	if _, err := os.Stat(path); err != nil {
		return errors.Unwrap(err)
	}
	return load.ProjectOf(load.Disk{}, filepath.Dir(path), s.AllowRead...).Admit(path)
}

func (s Search) takes(path string) bool {
	language := lower.BySuffix(path) // nil for a bundle
	if s.Takes != nil && (language == nil || !s.Takes(language)) {
		return false
	}
	// Reading a pipe would hang.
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
