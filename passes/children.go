package passes

import (
	"path/filepath"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes/load"
	"dipgen/passes/validate"
)

// children gives lint the workflows below a unit. It reads only those inside
// the unit's directory, and follows no symbolic link.
type children struct {
	loader *load.Loader
	entry  *ir.Workflow
	root   string                  // the entry file's directory
	byPath map[string]*ir.Workflow // nil for one that is unresolved
	paths  map[*ir.Workflow]string
	faults map[string]*diag.Diagnostic // by path
}

func childrenOf(u *Unit) *children {
	return &children{
		loader: u.Loader, entry: u.Workflow, root: filepath.Dir(u.Path),
		byPath: map[string]*ir.Workflow{u.Loader.Files.Resolve(u.Path, filepath.Base(u.Path)): u.Workflow},
		paths:  map[*ir.Workflow]string{u.Workflow: u.Path},
		faults: map[string]*diag.Diagnostic{},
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
	path := c.pathOf(parent, ref)
	child, known := c.byPath[path]
	if !known {
		child = c.read(path)
		c.byPath[path], c.paths[child] = child, path
	}
	return child
}

func (c *children) Fault(ref string) *diag.Diagnostic {
	c.Child(c.entry, ref)
	return c.faults[c.pathOf(c.entry, ref)]
}

func (c *children) pathOf(parent *ir.Workflow, ref string) string {
	return c.loader.Files.Resolve(c.paths[parent], "./"+ref) // an absolute ref too
}

func (c *children) read(path string) *ir.Workflow {
	files := c.loader.Files
	inside, err := filepath.Rel(c.root, path)
	if err != nil || !filepath.IsLocal(inside) || filepath.Clean(files.Real(path)) != filepath.Join(files.Real(c.root), inside) {
		return nil
	}
	if info, err := files.Stat(path); err != nil || !info.Mode().IsRegular() || c.loader.Admit(c.paths[c.entry], path) != nil {
		return nil
	}
	data, err := c.loader.ReadFile(path)
	if err != nil {
		return nil
	}
	child := load.Parse(path, data, nil)
	if !child.Diagnostics.HasErrors() {
		if child.Language == lower.Dip {
			if failures := validate.Check(ir.NewGraph(child.Workflow)).Errors(); len(failures) > 0 {
				c.faults[path] = &failures[0]
			}
		}
		return child.Workflow
	}
	if lower.BySuffix(path) != nil { // anything else may be in a form that only its runtime reads
		c.faults[path] = &child.Diagnostics.Errors()[0]
	}
	return nil
}
