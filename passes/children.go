package passes

import (
	"path/filepath"

	"dipgen/ir"
	"dipgen/passes/load"
)

// children gives lint the workflows below a unit. It reads only those inside
// the unit's directory, and follows no symbolic link.
type children struct {
	loader *load.Loader
	entry  *ir.Workflow
	root   string                  // the entry file's directory
	byPath map[string]*ir.Workflow // nil for one that is unresolved
	paths  map[*ir.Workflow]string
}

func childrenOf(u *Unit) *children {
	return &children{
		loader: u.Loader, entry: u.Workflow, root: filepath.Dir(u.Path),
		byPath: map[string]*ir.Workflow{u.Loader.Files.Resolve(u.Path, filepath.Base(u.Path)): u.Workflow},
		paths:  map[*ir.Workflow]string{u.Workflow: u.Path},
	}
}

func (c *children) Stat(ref string) (string, error) {
	path := c.loader.Files.Resolve(c.paths[c.entry], ref)
	_, err := c.loader.Files.Stat(path)
	if err != nil {
		c.loader.Missed = append(c.loader.Missed, path)
	}
	return path, err
}

func (c *children) Child(parent *ir.Workflow, ref string) *ir.Workflow {
	path := c.loader.Files.Resolve(c.paths[parent], "./"+ref) // an absolute ref too
	child, known := c.byPath[path]
	if !known {
		child = c.read(path)
		c.byPath[path], c.paths[child] = child, path
	}
	return child
}

func (c *children) read(path string) *ir.Workflow {
	files := c.loader.Files
	inside, err := filepath.Rel(c.root, path)
	if err != nil || !filepath.IsLocal(inside) || filepath.Clean(files.Real(path)) != filepath.Join(files.Real(c.root), inside) {
		return nil
	}
	if info, err := files.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, err := c.loader.ReadFile(path)
	if err != nil {
		return nil
	}
	if child := load.Parse(path, data, nil); !child.Diagnostics.HasErrors() {
		return child.Workflow
	}
	return nil
}
