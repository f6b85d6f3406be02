package runtimes

import (
	"path/filepath"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/runtimes/stepper"
)

// Assumed is the rule for a file whose runtime nothing shows.
var Assumed = &codes.Rule{
	Code: "GEN246", Severity: diag.Hint,
	Summary: "nothing shows which runtime a DOT pipeline is for",
	Trigger: "Neither the file, its suffix nor its project shows its runtime. It is read by the Attractor spec, and only what holds however that is understood is reported.",
	Fix:     "Name the runtime with a `// dipgen:runtime NAME` comment, with `runtime` in dipgen.toml, or with `--runtime`.",
	Example: "digraph Demo {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  start -> exit\n}",
}

// runtimeAttribute is how `compile` says what it wrote a file for.
const runtimeAttribute = "dip_runtime"

// recognise returns the runtime of the strongest sign: what `compile` wrote, the
// suffix, the file's text, and then the nearest configuration. It is nil if there is none.
func recognise(file *stepper.Subject) (runtime *stepper.Runtime, sign string) {
	if file.Workflow != nil {
		if name := file.Workflow.Attributes.Value(runtimeAttribute); name != "" {
			if named, err := Named(name, nil); err == nil && named.Loads(file.Language) {
				return named, runtimeAttribute
			}
		}
	}
	for _, runtime := range Table {
		if runtime.Suffix != "" && strings.EqualFold(filepath.Ext(file.Path), runtime.Suffix) {
			return runtime, "the suffix " + runtime.Suffix
		}
	}
	// These are the marks of ports that are not in the table, and that share some words with those that are.
	if file.Workflow == nil || file.Attribute("start_node", "terminal_node_ids", "handler", "node_type") != "" {
		return nil, ""
	}
	for _, runtime := range Table {
		if runtime.Recognise != nil && runtime.Loads(file.Language) {
			if sign := runtime.Recognise(file); sign != "" {
				return runtime, sign
			}
		}
	}
	if file.Folders == nil {
		return nil, ""
	}
	for folder := range file.Folders {
		for _, runtime := range Table {
			if runtime.RecogniseProject != nil {
				if sign := runtime.RecogniseProject(folder); sign != "" {
					return runtime, sign
				}
			}
		}
	}
	return nil, ""
}
