// Package kilroy holds the rules of the runtime kilroy. It is part of the compiler's inside.
package kilroy

import (
	"time"

	"dipgen/diag"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

// Runtime is kilroy's row in the table.
var Runtime = newRuntime()

func newRuntime() *stepper.Runtime {
	r := &stepper.Runtime{
		Name:      "kilroy",
		Doc:       "Attractor in Go, with branches that are chains and several exits",
		Checked:   "against its running engine and validator at commit b55fb0f2, on random pipelines",
		Languages: []string{"dot"},
		Defaults:  stepper.Defaults{ToolTimeout: 10 * time.Minute, OutputLimit: 8000},
		Shell:     "bash",
		Keys: pipeline.Keys(pipeline.ClassKey, "failure_reason", pipeline.PreviousNodeKey, pipeline.PreviousOutcomeKey, "base_sha",
			"tool.", "loop.", "loop_restart.", "input."),
		OpenContext:      true,
		Recognise:        recognise,
		RecogniseProject: recogniseProject,
		CheckSyntax:      checkSyntax,
		RefusesMark:      true,
		Lints:            vet.Lints(),
		Codes:            vet.Rules,
		ExplainsEdges:    vet.ExplainsEdges(),
		Grades:           vet.Grades(diag.Error),
		Prepare:          prepare,
		Dialect:          newDialect(),
	}
	r.Validate, r.Check = vet.With(r, validate), vet.With(r, findTraps)
	return r
}
