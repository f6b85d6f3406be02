package driver

import (
	"context"
	"fmt"
	"strings"

	"dipgen/backends"
	"dipgen/backends/blueprint"
	"dipgen/backends/dip"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/lower"
	"dipgen/lower/dot"
	"dipgen/passes"
	"dipgen/passes/compare"
)

// Trip is the result of writing a unit in one format and reading it back.
type Trip struct {
	Backend     *backends.Backend
	Failure     diag.List // why it could not be written or read
	Skipped     string    // why the format cannot hold it, through no fault of the format
	Differences []compare.Difference
}

// RoundTrip takes a loaded unit through each format that can be read back.
func RoundTrip(ctx context.Context, u *passes.Unit) []Trip {
	var trips []Trip
	for _, backend := range backends.Table {
		if backend.Language != "" && backend.Takes.Has(u.Language.IR) {
			trips = append(trips, roundTrip(ctx, u, backend))
		}
	}
	return trips
}

func roundTrip(ctx context.Context, u *passes.Unit, backend *backends.Backend) Trip {
	output, found := Emit(ctx, u, backend, EmitOptions{asItStands: true})
	if found.HasErrors() && backend.Packs {
		// A sound workflow may refer to files that no bundle can take. A fault of its own text fails as .dip.
		return Trip{Backend: backend, Skipped: found.Errors()[0].Message}
	} else if found.HasErrors() {
		return Trip{Backend: backend, Failure: found}
	}
	// Named beside the source, so that its file directives resolve.
	back := Hosting{AllowRead: u.Loader.AllowRead}.OpenBytes(u.Loader.Files, u.Path+backend.Suffix, output, backend.Language)
	if !back.Run("load") {
		return Trip{Backend: backend, Failure: back.Diagnostics}
	}
	if u.Language.IR == lower.Blueprints {
		return Trip{Backend: backend, Differences: compare.Settings(blueprintSettings(u), blueprintSettings(back))}
	}
	original := u.Workflow
	if backend.Dippin {
		original = asDippin(u).Workflow
	}
	if backend.Packs {
		original, _ = dip.PinModels(original, u.Catalog) // which packing does on purpose
	}
	return Trip{Backend: backend, Differences: compare.Workflows(textsInline(original), textsInline(back.Workflow))}
}

// blueprintSettings lists each graph's digest, which covers all that it says.
func blueprintSettings(u *passes.Unit) (settings []compare.Setting) {
	for i, b := range u.Blueprints {
		settings = append(settings, compare.Setting{Path: fmt.Sprintf("graphs[%d].digest", i), Value: blueprint.Digest(b)})
	}
	return settings
}

// textsInline hides whether a text came from a file, which alone can end with
// a line break or have CRLF line ends.
func textsInline(w *ir.Workflow) *ir.Workflow {
	w = dipform.Inlined(dot.Source(w))
	for _, node := range w.Nodes {
		for _, field := range ir.NodeFields(node.Kind()) {
			if field.Type == ir.BlockField {
				text := field.Pointer(node).(*string)
				*text = strings.Trim(strings.ReplaceAll(*text, "\r\n", "\n"), "\n")
			}
		}
	}
	return w
}
