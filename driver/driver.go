// Package driver chains the compiler's stages. The command line, the servers
// and the Go API all go through it.
package driver

import (
	"context"
	"fmt"
	"slices"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// Checks names the passes that `check` runs, and `compile` before any backend.
var Checks = []string{"validate", "lint", "ignores"}

// Open reads and lowers a file. from names its language; if it is "", the
// file's name does. A failure is in the unit's diagnostics.
func Open(files load.Files, path, from string) *passes.Unit {
	return Hosting{}.Open(files, path, from)
}

// OpenBytes is Open for a file whose bytes are at hand.
func OpenBytes(files load.Files, path string, data []byte, from string) *passes.Unit {
	return Hosting{}.OpenBytes(files, path, data, from)
}

// Unreadable returns the unit of a file that could not be had.
func Unreadable(files load.Files, path string, err error) *passes.Unit {
	return &passes.Unit{Loader: &load.Loader{Files: files}, Source: load.Unreadable(path, err)}
}

// Languages returns the names that Open takes.
func Languages() []string {
	var names []string
	for _, language := range lower.Languages {
		names = append(names, language.Name)
	}
	return append(names, bundleFormat)
}

// EmitOptions say how a unit is written.
type EmitOptions struct {
	backends.Options
	// Findings makes a picture mark the nodes that have diagnostics.
	Findings bool
	// Provenance makes Blueprint JSON say where each part was written.
	Provenance bool
	// Destination, if set, is the file on disk that the output is meant for.
	Destination string
	// AllowLoss makes a warning of each loss, which would else refuse the output.
	AllowLoss bool
}

// Emit writes a unit in one format. The output is nil after an error.
func Emit(ctx context.Context, u *passes.Unit, backend *backends.Backend, options EmitOptions) ([]byte, diag.List) {
	output, found := emit(ctx, u, backend, options)
	return settle(output, found, options.AllowLoss)
}

// emit goes on past losses, so that all are reported at once.
func emit(ctx context.Context, u *passes.Unit, backend *backends.Backend, options EmitOptions) ([]byte, diag.List) {
	if u.Language == lower.Rag && backend.Name == "json" {
		backend = backends.Named("blueprint") // which is the IR of a .rag file
	}
	found := lostBefore(u, backend)
	if codes.Fatal(found) {
		return nil, found
	}
	input := &backends.Input{Path: u.Path, Language: u.Language.Name, Workflow: u.Workflow, Written: u.Written, Blueprints: u.Blueprints, Options: options.Options}
	switch {
	case backend.Detailed || backend.Picture && options.Findings:
		input.Diagram = Diagram(u, u.Diagnostics...)
	case backend.Picture:
		input.Diagram = Diagram(u)
	}
	switch {
	case backend.Name == bundleFormat:
		input.Pack = func(entry *ir.Workflow) ([]byte, diag.List) { return emitBundle(u, entry) }
	case u.Loader.InBundle() && backend.Language != "" && !backend.Blueprints && options.Destination != "" && slices.ContainsFunc(u.Workflow.Nodes, hasChild):
		return nil, refuse(u, "no ref in %s could lead to the children inside a bundle; add --flatten, or unpack it first", options.Destination)
	case u.Loader.InBundle() && u.Workflow != u.Written:
		input.Written = dipform.Inlined(u.Workflow) // no path leads to a bundle's assets
	case backend.Language != "" && options.Destination != "" && !u.Loader.InBundle():
		rebase(input, options.Destination)
	}
	if found.Add(adapt(u, backend, input, options)...); codes.Fatal(found) {
		return nil, found
	}
	if backend.Dippin && (u.Language != lower.Dip || isFlattened(input.Workflow)) {
		found.Add(invalidity(input.Workflow)...)
	}
	output, emitted := backend.Emit(ctx, input)
	return output, append(found, emitted...)
}

func isFlattened(w *ir.Workflow) bool {
	return slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool { return len(node.Within) > 0 })
}

func hasChild(node *ir.Node) bool {
	ref, _ := node.Ref()
	return ref != ""
}

// Stages returns the names that Dump takes, in order.
func Stages() []string {
	stages := []string{"tokens", "tree", "ast", "ir"}
	for _, pass := range passes.Table {
		stages = append(stages, pass.Name)
	}
	return stages
}

// Dump returns one stage of a unit on which no pass has run yet.
func Dump(u *passes.Unit, stage string) string {
	switch pass := passes.Lookup(stage); {
	case pass != nil:
		return u.Dump(pass)
	case !u.IsText:
		return ""
	case stage != "ir":
		return u.Language.Dump(u.File, stage)
	case u.Workflow == nil:
		return dump.Outline(u.Blueprints)
	}
	return dump.Outline(u.Workflow)
}

// refuse returns the diagnostic for a unit that a command cannot take.
func refuse(u *passes.Unit, format string, args ...any) diag.List {
	return diag.List{codes.Unreadable.At(diag.WholeFile(u.Path), "%s", fmt.Sprintf(format, args...))}
}
