package driver

import (
	"context"
	"slices"

	"dipgen/backends"
	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/passes"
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
