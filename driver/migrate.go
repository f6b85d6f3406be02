package driver

import (
	"context"
	"path/filepath"
	"slices"

	"dipgen/backends"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/passes"
	"dipgen/passes/parity"
	"dipgen/passes/validate"
)

// Migrate returns a DOT pipeline as .dip, or nil after an error. Faults of
// structure carry over, to be mended in the result, so here they only warn.
func Migrate(ctx context.Context, u *passes.Unit, destination string) ([]byte, diag.List) {
	if !u.Run("load") {
		return nil, u.Diagnostics
	}
	u.Run("validate")
	found := tolerateStructure(u.Diagnostics)
	u.Conversion = tolerateStructure(u.Conversion)
	if found.HasErrors() {
		return nil, found
	}
	output, emitted := Emit(ctx, u, backends.Named("dip"), EmitOptions{Destination: destination})
	found.Add(emitted...)
	found.SortByPosition()
	return output, found
}

// tolerateStructure makes warnings of the errors that can be mended in the .dip.
func tolerateStructure(list diag.List) diag.List {
	found := slices.Clone(list)
	for i, d := range found {
		structural := slices.ContainsFunc(validate.Rules, func(rule *codes.Rule) bool { return rule.Code == d.Code })
		if structural && d.Code != validate.BadGuard.Code {
			found[i].Severity, found[i].Message = diag.Warning, "the result will not validate: "+d.Message
		}
	}
	return found
}

// Parity compares a DOT pipeline, which must be loaded, with the .dip made from it.
func Parity(pipeline, workflow *passes.Unit) parity.Report {
	directory := func(u *passes.Unit) string { return u.Loader.Files.Real(filepath.Dir(u.Path)) }
	return parity.Check(
		parity.Side{Workflow: pipeline.Workflow, Directory: directory(pipeline)},
		parity.Side{Workflow: workflow.Written, Directory: directory(workflow)},
	)
}

// ExportDot returns a loaded unit in the layout of `export-dot`, or nil after an error.
func ExportDot(u *passes.Unit, options dot.ExportOptions) ([]byte, diag.List) {
	if u.Workflow == nil {
		return nil, refuse(u, "%s is %s, which has no such layout; `dipgen compile --to dot` converts it", u.Path, u.Language.Name)
	}
	output, err := dot.Export(u.Workflow, options)
	if err != nil {
		return nil, refuse(u, "%v", err)
	}
	return output, nil
}
