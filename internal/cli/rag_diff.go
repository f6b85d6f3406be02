package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/internal/report"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/ragdiff"
)

// diffRag is `diff` where either side is .rag. It draws with picture, if that is not nil.
func diffRag(e *env, before, after *passes.Unit, picture *backends.Backend, options backends.Options) int {
	before.Run("validate")
	after.Run("validate")
	if status := e.report(slices.Concat(before.Diagnostics, after.Diagnostics)); status != exitOK {
		return status
	}
	if before.Language != lower.Rag || after.Language != lower.Rag {
		return e.fail(errors.New("a .rag file can only be compared with another; `dipgen compile --to rag` converts a workflow"))
	}
	if picture != nil {
		output, err := picture.Draw(e.ctx, ragdiff.Diagram(before.Blueprints, after.Blueprints), options)
		if err != nil {
			return e.fail(err)
		}
		return e.print(output, nil)
	}

	changes := ragdiff.CompareFiles(before.Blueprints, after.Blueprints)
	if e.json() {
		encoder := json.NewEncoder(e.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(changes) // Run notices a failure
		return exitOK
	}
	for line := range strings.Lines(changes.Text()) {
		fmt.Fprintln(e.stdout, report.Printable(strings.TrimSuffix(line, "\n")))
	}
	return exitOK
}
