package backends

import (
	"context"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/lower"
)

var notDrawn = &codes.Rule{
	Code:     "GEN090",
	Severity: diag.Error,
	Summary:  "the picture cannot be laid out",
	Trigger:  "An svg or html picture has more than 2,000 nodes or 10,000 edges, its layout takes longer than --timeout, or Graphviz fails.",
	Fix:      "Draw it without --flatten, raise --timeout, or use --to mermaid or ascii, which have no limit.",
	Example:  "# With --to svg --timeout 1ns\nworkflow Brew\n  start: Boil\n  exit: Boil\n\n  agent Boil\n    prompt: Boil water.\n",
}

// drawing completes the row of a format that draws diagrams.
func drawing(backend Backend) *Backend {
	backend.Picture, backend.Takes = true, lower.AnyIR
	backend.Emit = func(ctx context.Context, in *Input) ([]byte, diag.List) {
		output, err := backend.Draw(ctx, in.Diagram, in.Options)
		if err != nil {
			return nil, diag.List{notDrawn.At(diag.WholeFile(in.Path), "%v", err)}
		}
		return output, nil
	}
	return &backend
}
