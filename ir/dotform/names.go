// Package dotform is how a workflow is spelt in DOT: the facts on which the
// reader (lower/dot) and the writer (backends/dot) must agree.
package dotform

import (
	"slices"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/limit"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// Banner is the first line of what `compile` writes. A directory search skips
// files that start with it.
const Banner = "// Written by dipgen compile. Edit the source, or delete this line to make this file the source."

// The attributes that no field stands for.
const (
	// Version is on every graph that `compile` wrote, and makes the reader take
	// it as it stands, with no dialect's guesses.
	Version     = "dip_version"
	Inputs      = "dip_inputs"
	Vars        = "dip_vars" // those that IsVariable rules out
	Else        = "dip_else"
	Kind        = "dip_kind"    // where a start or exit shape hides a kind that has no type
	Refused     = "dip_refused" // why the node has no meaning in .dip
	Stylesheet  = "model_stylesheet"
	Branches    = "branches"
	MaxParallel = "max_parallel"
)

// Concurrency is the key of a parallel node's params that MaxParallel stands for.
const Concurrency = "max_concurrency"

// Promptless names, among a node's sources, the type that says that it needs no prompt.
const Promptless = "promptless"

// The shapes that replace a kind's own.
const (
	StartShape = "Mdiamond"
	ExitShape  = "Msquare"
)

// Form is how a kind of node is marked.
type Form struct {
	Kind        ir.Kind
	Shape, Type string
}

// Forms lists every kind of node.
var Forms = []Form{
	{ir.Agent, "box", "codergen"},
	{ir.Human, "hexagon", "wait.human"},
	{ir.Tool, "parallelogram", "tool"},
	{ir.Parallel, "component", "parallel"},
	{ir.FanIn, "tripleoctagon", "parallel.fan_in"},
	{ir.Subgraph, "tab", ""},
	{ir.ManagerLoop, "house", "stack.manager_loop"},
	{ir.Conditional, "diamond", "conditional"},
}

// FormOf returns the form of a kind.
func FormOf(kind ir.Kind) Form {
	return Forms[slices.IndexFunc(Forms, func(form Form) bool { return form.Kind == kind })]
}

// Attribute returns the name under which a field is written.
func Attribute(field *ir.Field) string {
	if len(fieldform.Of(field).DOT) > 0 {
		return fieldform.Of(field).DOT[0]
	}
	return "dip_" + field.Name
}

// Exact returns the name of the attribute that keeps a field's value where the
// plain one cannot. It counts only while the plain one still agrees with it.
func Exact(field string) string { return "dip_exact_" + field }

// LimitsTools reports whether another runtime's attribute restricts what an
// agent may do.
func LimitsTools(name string) bool { return limit.Foreign(name) }

// CapsVisits reports whether another runtime's attribute bounds a loop.
func CapsVisits(name string) bool {
	return name == "max_node_visits" || name == "max_visits" || name == "traversal_cap"
}

// IsVariable reports whether a graph attribute is one of the workflow's vars.
func IsVariable(name string) bool {
	switch name {
	case Stylesheet, "rankdir", "layout": // Graphviz refuses a `layout` that it does not know
		return false
	}
	standsFor := func(field *ir.Field) bool { return slices.Contains(fieldform.Of(field).DOT, name) }
	return spelling.IsWord(name) && !strings.HasPrefix(name, "dip_") && !LimitsTools(name) && !CapsVisits(name) &&
		!slices.ContainsFunc(ir.HeaderFields(), standsFor) && !slices.ContainsFunc(ir.DefaultsFields(), standsFor)
}
