// Package bundle joins the .dipx archive to the compiler: it packs a workflow with
// the files that it refers to, and opens a bundle for loading. It is the
// compiler's inside, not an API.
package bundle

import (
	"fmt"
	"path/filepath"

	"dipgen/backends/dipx"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes/load"
)

// MaxSize is how many bytes a bundle may have.
const MaxSize = dipx.MaxArchiveSize

// Open verifies a bundle, and then checks that its workflows parse and
// that their refs stay inside it. It returns the entry workflow too.
func Open(data []byte) (*dipx.Bundle, *ir.Workflow, error) {
	archive, err := dipx.Open(data)
	if err != nil {
		return nil, nil, err
	}
	bundle, err := archive.Verify()
	if err != nil {
		return nil, nil, err
	}
	links := linker{workflows: map[string]*ir.Workflow{}, depths: map[string]int{}}
	for _, file := range bundle.Manifest.Files {
		if !dipx.IsWorkflow(file.Path) {
			continue
		}
		text, _ := bundle.Data(file.Path)
		source := load.Parse(file.Path, text, lower.Dip)
		if err := unparsable(source, file.Path == bundle.Manifest.Entry); err != nil {
			return nil, nil, err
		}
		links.paths = append(links.paths, file.Path)
		links.workflows[file.Path] = source.Workflow
	}
	if err := links.check(); err != nil {
		return nil, nil, err
	}
	return bundle, links.workflows[bundle.Manifest.Entry], nil
}

func unparsable(source *load.Source, isEntry bool) error {
	failures := source.Diagnostics.Errors()
	if len(failures) == 0 {
		return nil
	}
	fault := dipx.ChildUnparsable
	if isEntry {
		fault = dipx.EntryUnparsable
	}
	at := failures[0].Span.Position()
	detail := fmt.Sprintf("%s at %d:%d", failures[0].Message, at.Line, at.Column)
	return &dipx.Error{Fault: fault, Path: source.Path, Detail: detail}
}

// Enter returns a bundle's entry workflow, and turns loader to its files.
func Enter(loader *load.Loader, name string, data []byte) *load.Source {
	bundle, _, err := Open(data)
	if err != nil {
		return load.Unreadable(name, err)
	}
	files := load.Bundle{Contents: bundle, Path: filepath.ToSlash(filepath.Clean(name))}
	entry, _ := bundle.Data(bundle.Manifest.Entry)
	loader.Enter(files)
	return load.Parse(files.Path+"/"+bundle.Manifest.Entry, entry, lower.Dip)
}
