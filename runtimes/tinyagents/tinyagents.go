// Package tinyagents is the runtime of .rag files. It is the compiler's inside.
//
// It runs blueprints, not workflows, so it gives the stepper no rules. Its
// supersteps are in passes/rag/ragrun.
package tinyagents

import "dipgen/runtimes/stepper"

// Runtime is its row.
var Runtime = &stepper.Runtime{
	Name:      "tinyagents",
	Doc:       "the Rust library that runs .rag graphs",
	Checked:   "from its published documents; not run",
	Languages: []string{"rag"},
}
