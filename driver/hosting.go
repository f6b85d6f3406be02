package driver

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/driver/bundle"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/rag/ragcheck"
)

// Hosting is what the caller says of the .rag files that it opens.
type Hosting struct {
	passes.HostFiles
	Origin ragcheck.Origin
	Graph  string // the one graph of a file to keep, if not all
	// AllowRead lists the folders, beyond its project, that any input may read.
	AllowRead []string
	// Runtime, if set, names the runtime of any input. It is an error if that does
	// not run the input, unless RuntimeIfItFits.
	Runtime         string
	RuntimeIfItFits bool
}

// Open is the package's Open, for a host.
func (h Hosting) Open(files load.Files, path, from string) *passes.Unit {
	loader := &load.Loader{Files: files}
	data, err := loader.ReadUpTo(path, SizeLimit(path, from))
	if err != nil {
		return Unreadable(files, path, err)
	}
	return h.open(loader, path, data, from)
}

// OpenBytes is the package's OpenBytes, for a host.
func (h Hosting) OpenBytes(files load.Files, path string, data []byte, from string) *passes.Unit {
	return h.open(&load.Loader{Files: files}, path, data, from)
}

func (h Hosting) open(loader *load.Loader, path string, data []byte, from string) *passes.Unit {
	loader.AllowRead = h.AllowRead
	u := &passes.Unit{Loader: loader, HostFiles: h.HostFiles, Host: ragcheck.Host{Origin: h.Origin}}
	if tooLarge := h.Origin.Bound(path, len(data)); tooLarge != nil {
		u.Source = &load.Source{Path: path, File: &diag.File{Name: path}, Language: lower.Rag}
		u.Diagnostics, u.Unreadable = tooLarge, true
		return u
	}
	settings := configOf(loader, path)
	if IsBundle(path, from) {
		u.Source = bundle.Enter(loader, path, data)
	} else {
		u.Source = load.Parse(path, data, lower.Named(from))
	}
	configure(u, settings)
	h.chooseRuntime(u, settings)
	switch {
	case u.Language.IR != lower.Blueprints && h.Origin.Generated:
		u.Diagnostics.Add(refuse(u, "%s is %s, and only .rag has a review gate for generated source", path, u.Language.Name)...)
	case u.Language.IR != lower.Blueprints && h.Graph != "":
		u.Diagnostics.Add(refuse(u, "%s is %s, and only .rag has graphs to choose from", path, u.Language.Name)...)
	case h.Graph != "" && u.Readable():
		chooseGraph(u, h.Graph)
	}
	return u
}

func chooseGraph(u *passes.Unit, name string) {
	chosen := slices.DeleteFunc(slices.Clone(u.Blueprints), func(b *ir.Blueprint) bool { return b.ID.Text != name })
	if len(chosen) == 0 {
		u.Diagnostics.Add(refuse(u, "%s has no graph %q; it has %s", u.Path, name, graphList(u))...)
	}
	u.Blueprints = chosen
}

// OnlyGraph returns the graph of a .rag unit, for whatever takes one at a time.
func OnlyGraph(u *passes.Unit) (*ir.Blueprint, diag.List) {
	if len(u.Blueprints) == 1 {
		return u.Blueprints[0], nil
	}
	found := refuse(u, "one graph is needed, and %s has %s", u.Path, graphList(u))
	if len(u.Blueprints) > 0 {
		found[0].Help = "choose one with --graph NAME; `compile --out-dir` writes a file for each"
	}
	return nil, found
}

func graphList(u *passes.Unit) string {
	if len(u.Blueprints) == 0 {
		return "none"
	}
	var names []string
	for _, b := range u.Blueprints {
		names = append(names, b.ID.Text)
	}
	return strings.Join(names, ", ")
}
