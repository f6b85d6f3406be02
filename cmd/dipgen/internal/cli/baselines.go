package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/diag"
	"dipgen/driver/baseline"
	"dipgen/internal/files/textfile"
	"dipgen/passes/load"
)

// baselines holds each baseline that a run has needed, by its real path.
type baselines map[string]*openBaseline

type openBaseline struct {
	*baseline.File // nil if there are faults
	path, dir      string
	faults         diag.List
	blamed         bool // the faults have been reported
	recorded       int
}

// open reads a baseline once. One that is to be written may be missing.
func (all baselines) open(path string, toWrite bool) *openBaseline {
	real := load.Disk{}.Real(path)
	if all[real] != nil {
		return all[real]
	}
	b := &openBaseline{path: path, dir: filepath.Dir(real)}
	all[real] = b
	data, err := new(load.Loader{Files: load.Disk{}}).ReadFile(path)
	file, faults := textfile.Decode(path, data)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && !toWrite:
		b.faults.Add(baseline.Invalid.At(diag.WholeFile(path), "the baseline %s does not exist", path).WithHelp("--update-baseline creates it"))
	case err != nil && !missing:
		b.faults.Add(baseline.Invalid.At(diag.WholeFile(path), "%v", err))
	case faults.HasErrors():
		b.faults = faults.Errors()
	default:
		b.File, b.faults = baseline.Parse(file)
	}
	return b
}

func (b *openBaseline) scope(workflow, by string) baseline.Scope {
	name := load.Disk{}.Real(workflow)
	if relative, err := filepath.Rel(b.dir, name); err == nil {
		name = relative
	}
	return baseline.Scope{File: filepath.ToSlash(name), By: by}
}

// orphans lists the scopes whose workflows no longer exist.
func (b *openBaseline) orphans() []baseline.Scope {
	return slices.DeleteFunc(b.Scopes(), func(scope baseline.Scope) bool {
		_, err := os.Stat(filepath.Join(b.dir, scope.File))
		return !errors.Is(err, fs.ErrNotExist)
	})
}

func (all baselines) usable() (list []*openBaseline) {
	for _, real := range slices.Sorted(maps.Keys(all)) {
		if all[real].File != nil {
			list = append(list, all[real])
		}
	}
	return list
}

func (b *openBaseline) write() error {
	for _, scope := range b.orphans() {
		b.Record(scope, nil)
	}
	if err := outfile.Write(b.path, b.Bytes()); err != nil {
		return fmt.Errorf("cannot write the baseline: %w", err)
	}
	return nil
}
