// Package ragconvert turns a Blueprint into a workflow and back. The two
// languages overlap only in part, so each direction reports whatever it loses
// or bends, and refuses rather than drop a limit. It is the compiler's inside,
// not an API.
package ragconvert

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are the codes of this package. They fire only while converting.
var Rules = []*codes.Rule{lost, approximated, parked, inexpressible, unenforceable}

var lost = &codes.Rule{
	Code:     "GEN100",
	Severity: diag.Warning,
	Summary:  "a conversion leaves something out",
	Trigger:  "A graph is converted between .rag and .dip, and the other language has nothing like one of its items.",
	Fix:      "Check that the result does not need it, or supply it by hand.",
	Example:  "graph brew {\n  start boil\n  channel heat overwrite\n  node boil { prompt \"Boil the water.\" }\n}\n",
}

var approximated = &codes.Rule{
	Code:     "GEN101",
	Severity: diag.Warning,
	Summary:  "a conversion changes what something means",
	Trigger:  "A graph is converted between .rag and .dip, and the other language has only something like one of its items.",
	Fix:      "Read the result at this place; the message says what differs.",
	Example:  "graph brew {\n  start boil\n  node boil {\n    prompt \"Boil the water.\"\n    routes {\n      hot -> END\n      cold -> boil\n    }\n  }\n}\n",
}

var parked = &codes.Rule{
	Code:     "GEN102",
	Severity: diag.Warning,
	Summary:  "a field survives only as metadata",
	Trigger:  "A workflow is converted to .rag, which has no such field. It is kept under `dip_FIELD` and comes back in a conversion to .dip, but no host acts on it.",
	Fix:      "Have the host read the metadata, or accept that the field has no effect there.",
	Example:  "workflow Brew\n  start: Boil\n  exit: Boil\n\n  agent Boil\n    reasoning_effort: low\n    prompt: Boil the water.\n",
}

var inexpressible = &codes.Rule{
	Code:     "GEN103",
	Severity: diag.Error,
	Summary:  "a graph has no equal in .dip",
	Trigger:  "A .rag graph is converted to a pipeline, and has a repl_agent, a kind of its host's own, a tool_executor that does more than return to its agent, or sends and joins that do not pair up.",
	Fix:      "Reshape the graph as the message says, or compile it to a Blueprint.",
	Example:  "graph brew {\n  start boil\n  node boil { kind repl_agent script \"heat\" }\n}\n",
}

var unenforceable = &codes.Rule{
	Code:     "GEN104",
	Severity: diag.Error,
	Summary:  "a conversion would drop a limit",
	Trigger:  "A graph is converted between .rag and .dip, and limits tools, commands, paths, money, time or turns in a way that the other language lacks. Nothing would enforce the limit afterwards.",
	Fix:      "Keep the graph in its own language, or delete the limit if it is not needed. `--allow-loss` converts without it.",
	Example:  "workflow Brew\n  start: Boil\n  exit: Boil\n\n  agent Boil\n    writable_paths: kitchen/**\n    prompt: Boil the water.\n",
}

// report collects the findings of one conversion.
type report struct{ found diag.List }

func (r *report) say(rule *codes.Rule, at diag.Span, format string, args ...any) {
	r.found.Add(rule.At(at, format, args...))
}

// dropLimit reports a limit that nothing enforces in the result.
func (r *report) dropLimit(at diag.Span, help, format string, args ...any) {
	r.found.Add(unenforceable.Lose(at, format, args...).WithHelp("%s", help))
}

// finish returns the findings in the order of the file. A refusal stands
// alone, since the losses of a result that is not written do not matter.
func (r *report) finish() (found diag.List, refused bool) {
	refused = codes.Fatal(r.found)
	for _, finding := range r.found {
		if !refused || finding.Severity == diag.Error {
			found.Add(finding)
		}
	}
	found.SortByPosition()
	return found, refused
}
