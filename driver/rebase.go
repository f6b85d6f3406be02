package driver

import (
	"path/filepath"

	"dipgen/backends"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/load"
)

// rebase makes the paths in a workflow hold from the directory of destination.
func rebase(in *backends.Input, destination string) {
	from, to := load.Disk{}.Real(filepath.Dir(in.Path)), load.Disk{}.Real(filepath.Dir(destination))
	if from == to {
		return
	}
	move := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		target := filepath.Join(from, path)
		if relative, err := filepath.Rel(to, target); err == nil {
			target = relative
		}
		return filepath.ToSlash(target)
	}
	written, stayInside := movePaths(in.Written, move)
	in.Workflow, _ = movePaths(in.Workflow, move)
	in.Written = written
	if !stayInside {
		in.Written = dipform.Inlined(in.Workflow)
	}
}

// movePaths also reports whether every file directive is still one that may be loaded.
func movePaths(w *ir.Workflow, move func(string) string) (moved *ir.Workflow, stayInside bool) {
	moved, stayInside = w.Clone(), true
	for owner, fields := range moved.Owners() {
		refField := ""
		if node, ok := owner.(*ir.Node); ok {
			_, refField = node.Ref()
		}
		for _, field := range fields {
			if (field.Type == ir.PathField || field.Name == refField) && field.IsSet(owner) {
				path := field.Pointer(owner).(*string)
				*path = move(*path)
				stayInside = stayInside && (field.Name == refField || filepath.IsLocal(*path))
			}
		}
	}
	return moved, stayInside
}
