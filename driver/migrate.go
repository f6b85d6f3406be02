package driver

import (
	"context"
	"path/filepath"
	"slices"

	"dipgen/backends"
	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/passes"
	"dipgen/passes/parity"
)

// Migrate returns a DOT pipeline as .dip, or nil after an error. A fault of
// structure carries over, and so counts as a loss, which can be allowed.
func Migrate(ctx context.Context, u *passes.Unit, options EmitOptions) ([]byte, diag.List) {
	if !u.Run("load") {
		return nil, u.Diagnostics
	}
	output, emitted := Emit(ctx, u, backends.Named("dip"), options)
	found := slices.Concat(u.Diagnostics, emitted)
	found.SortByPosition()
	return output, found
}

// Parity compares a DOT pipeline, which must be loaded, with the .dip made from it.
func Parity(pipeline, workflow *passes.Unit) parity.Report {
	directory := func(u *passes.Unit) string { return u.Loader.Files.Real(filepath.Dir(u.Path)) }
	return parity.Check(
		parity.Side{Workflow: pipeline.Workflow, Directory: directory(pipeline)},
		parity.Side{Workflow: workflow.Written, Directory: directory(workflow)},
	)
}

// ExportDip returns a loaded unit as `export-dip` prints it, or nil after an error.
func ExportDip(ctx context.Context, u *passes.Unit, allowLoss bool) ([]byte, diag.List) {
	var pins diag.List
	u = u.Fork()
	if u.Written != nil {
		u.Written, pins = dip.PinModels(u.Written, u.Catalog)
	}
	output, found := Emit(ctx, u, backends.Named("dip"), EmitOptions{AllowLoss: allowLoss})
	return output, append(pins, found...)
}

// ExportDot returns a loaded workflow in the layout of `export-dot`, or nil after an error.
func ExportDot(u *passes.Unit, options dot.ExportOptions, allowLoss bool) ([]byte, diag.List) {
	output, err := dot.Export(u.Workflow, options)
	if err != nil {
		return nil, refuse(u, "%v", err)
	}
	if !options.Prompts { // it is then only a picture
		return output, nil
	}
	return settle(output, append(unreadText(u), u.Lost...), allowLoss)
}
