package load

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// ConfigName is the name of a project's settings file.
const ConfigName = "dipgen.toml"

// ErrOutOfReach is the cause of a refusal to read a file that a workflow names.
var ErrOutOfReach = errors.New("dipgen does not read it")

var errInGit = fmt.Errorf("it is part of .git, so %w", ErrOutOfReach)

// Project is the folders whose files a workflow may name. Whoever wrote the
// workflow need not be who runs dipgen, so nothing in a file can widen it.
type Project struct {
	files Files
	roots []string // real paths
}

// ProjectOf returns the project of the files in dir, with the extra folders: the
// git work tree that holds dir, else the folder of its dipgen.toml, else the
// working directory if that holds it, else dir itself.
func ProjectOf(files Files, dir string, extra ...string) *Project {
	dir = files.Real(dir)
	root, found := enclosing(files, dir, ".git")
	if !found {
		root, found = enclosing(files, dir, ConfigName)
	}
	if !found {
		root = files.Real(".")
		if !Within(dir, root) {
			root = dir
		}
	}
	project := &Project{files: files, roots: []string{root}}
	for _, dir := range extra {
		project.roots = append(project.roots, files.Real(dir))
	}
	return project
}

// enclosing returns the nearest folder at or above dir that has an entry.
func enclosing(files Files, dir, entry string) (string, bool) {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := files.Stat(filepath.ToSlash(filepath.Join(dir, entry))); err == nil {
			return dir, true
		} else if dir == filepath.Dir(dir) {
			return "", false
		}
	}
}

// Within reports whether a path is dir or lies under it, going by their names alone.
func Within(path, dir string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// Admit returns an error unless a path, with its links followed, leads to the
// project's own files. What git keeps for itself is never among them.
func (p *Project) Admit(path string) error {
	real := p.files.Real(path)
	for _, root := range p.roots {
		if inside, err := filepath.Rel(root, real); err != nil || !filepath.IsLocal(inside) {
			continue
		} else if inGit(inside) {
			return errInGit
		}
		return nil
	}
	return fmt.Errorf("it lies outside the project, so %w unless --allow-read names its folder", ErrOutOfReach)
}

func inGit(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool { return strings.EqualFold(name, ".git") })
}

// Admit is Project.Admit for a path that the file from names. The first file to
// ask is the input, whose project then holds for all its children too.
func (l *Loader) Admit(from, path string) error {
	if l.InBundle() { // which no name leaves
		return nil
	}
	if l.project == nil {
		l.project = ProjectOf(l.Files, filepath.Dir(from), l.AllowRead...)
	}
	return l.project.Admit(path)
}
