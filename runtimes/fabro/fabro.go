// Package fabro holds the rules of the runtime fabro. It is part of the compiler's inside.
package fabro

import (
	"time"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

// The rows of fabro in the table.
var (
	// Runtime takes the rules of Current for a file that uses anything which
	// V0224 lacks, and otherwise those of V0224.
	Runtime = newRuntime("", "as fabro@current if the file needs that, and otherwise as fabro@0.224")
	Current = newRuntime(current, "read in parts of its source, manual and pull requests of August 2026; not run")
	V0224   = newRuntime(old, "read in its source and tests at commit 7cec7825, of May 2026; not run")
)

const current, old = "current", "0.224"

func newRuntime(version, checked string) *stepper.Runtime {
	r := &stepper.Runtime{
		Name: "fabro", Version: version, Checked: checked,
		Doc:       "Attractor in Rust, with typed attributes, visit caps and its own outcome words",
		Languages: []string{"dot"},
		Defaults:  stepper.Defaults{ToolTimeout: 10 * time.Minute},
		Shell:     "bash",
		Words: map[stepper.Outcome]string{
			stepper.Success: "succeeded", stepper.Fail: "failed", stepper.Partial: "partially_succeeded",
		},
		Keys:          pipeline.Keys(pipeline.ClassKey, "failure_signature", "command.", "response.", "output."),
		OpenContext:   true,
		Lints:         vet.Lints(),
		Codes:         vet.Rules,
		ExplainsEdges: vet.ExplainsEdges(),
		Grades:        vet.Grades(diag.Error),
		Prepare:       prepare,
		CheckSyntax:   func(file *ast.DotFile) diag.List { return checkSyntax(file, version) },
		RefusesMark:   true,
	}
	r.Dialect = newDialect(r.Words)
	r.Validate, r.Check = vet.With(r, validate), vet.With(r, findTraps)
	if version == "" {
		r.Recognise, r.RecogniseProject = recognise, recogniseProject
		r.Suffix = ".fabro"
	}
	return r
}

// needsCurrent reports whether a pipeline uses anything that version 0.224 lacks.
func needsCurrent(w *ir.Workflow) bool {
	for _, node := range w.Nodes {
		own := node.Attributes
		if own.Value("on_failure", "for_each", "stdin_source", "output_schema", "review_target", "acp.command", "acp.config") != "" ||
			own.Value("script") != "" && own.Value("shape", "type") == "" {
			return true
		}
	}
	return w.Attributes.Value("on_failure") != ""
}
