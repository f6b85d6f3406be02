package driver

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"dipgen/backends"
	"dipgen/backends/dipx"
	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// IsBundle reports whether an input is a bundle: from says so, or else its suffix does.
func IsBundle(name, from string) bool {
	return from == backends.Bundle.Name || from == "" && strings.EqualFold(filepath.Ext(name), backends.Bundle.Suffix)
}

// SizeLimit returns how many bytes an input may have.
func SizeLimit(name, from string) int64 {
	if IsBundle(name, from) {
		return dipx.MaxArchiveSize
	}
	return textfile.MaxSize
}

// OpenBundle verifies a bundle, and then checks that its workflows parse and
// that their refs stay inside it. It returns the entry workflow too.
func OpenBundle(data []byte) (*dipx.Bundle, *ir.Workflow, error) {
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
		links.paths, links.workflows[file.Path] = append(links.paths, file.Path), source.Workflow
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
	return &dipx.Error{Fault: fault, Path: source.Path, Detail: fmt.Sprintf("%s at %d:%d", failures[0].Message, at.Line, at.Column)}
}

// enterBundle returns a bundle's entry workflow, and turns loader to its files.
func enterBundle(loader *load.Loader, name string, data []byte) *load.Source {
	bundle, _, err := OpenBundle(data)
	if err != nil {
		return load.Unreadable(name, err)
	}
	files := load.Bundle{Contents: bundle, Path: filepath.ToSlash(filepath.Clean(name))}
	entry, _ := bundle.Data(bundle.Manifest.Entry)
	loader.Enter(files)
	return load.Parse(files.Path+"/"+bundle.Manifest.Entry, entry, lower.Dip)
}

// emitBundle serves a backend that packs. The entry may be a converted workflow.
func emitBundle(u *passes.Unit, entry *ir.Workflow) ([]byte, diag.List) {
	data, found, err := pack(u, entry, PackOptions{})
	if err != nil && !errors.Is(err, ErrReported) {
		found.Add(refuse(u, "cannot pack %s: %v", u.Path, err)...)
	}
	return data, found
}
