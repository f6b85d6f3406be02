// Package lint finds what is legal in a workflow but probably wrong. It accepts
// any graph, however broken, and starts no process. It is part of the
// compiler's inside.
package lint

import (
	"cmp"
	"slices"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// rule is a code, its explanation and its check. A new one is a value beside
// its kin and an entry in the order below.
type rule struct {
	codes.Rule
	check func(*checker)
}

// order lists every rule as Dippin reports them, and then our own. The
// findings of one row are merged by position.
var order = [][]*rule{
	{onlyGuardedWaysIn},
	{noDefaultWayOut},
	{repeatedComparison},
	{unboundedRetry},
	{noForwardPath},
	{invalidPlaceholder},
	{unreadKey},
	{unknownModel, deprecatedModel, emptyFamily},
	{repeatedRef},
	{emptyPrompt},
	{noTimeout},
	{unwrittenKey},
	{unknownRetryPolicy},
	{retriesForRestarts},
	{unknownFidelity},
	{gateWithoutRecovery},
	{invalidContextSetting},
	{unknownEffort},
	{noNamespace},
	{unusedClassRule, unusedIDRule},
	{undeclaredGuardKey},
	{undeclaredOutput},
	{shellSyntax, shellTooComplex, scriptSavedForWindows},
	{contextInCommand},
	{missingProgram},
	{missingSubgraph},
	{missingSupervised, negativeLoopSetting, endlessManager},
	{unknownMode},
	{interviewDefault},
	{interviewChoices},
	{labelAsChoice},
	{unknownResponseFormat},
	{schemaWithoutFormat},
	{invalidSchema},
	{shadowingParam},
	{unknownToolAccess},
	{toolsByParam},
	{pathsWithoutTools, unsafePath},
	{accessNotInherited},
	{noFailureRoute},
	{negativeBudget},
	{restrictedFlow},
	{negativeTruncate},
	{ambiguousWayOut},
	{weightedEdge},
	{unroutedMarker},
	{redundantEdge},
	{idleOptOut},
	{unknownInputType},
	{undeclaredInput},
	{inputInCommand},
	{invalidConstraint},
	{unusedInput},
	{unknownPathsMode, modeWithoutPaths, unenforcedPaths},
	{unrestrictedChild},
	{unboundInput},
	{brokenChild},
	{misspeltBinding},
	{unknownFanInPolicy},
}

// Rules lists every code that Check reports.
var Rules = func() (rules []*codes.Rule) {
	for _, rule := range slices.Concat(order...) {
		rules = append(rules, &rule.Rule)
	}
	return append(rules, reserved)
}()

// ReadsChild reports whether a finding is one that only a child's text shows.
func ReadsChild(d diag.Diagnostic) bool {
	return slices.Contains([]string{unrestrictedChild.Code, unboundInput.Code, brokenChild.Code, misspeltBinding.Code}, d.Code)
}

var reserved = &codes.Rule{
	Code: "DIP138", Severity: diag.Warning,
	Summary: "reserved",
	Trigger: "Never. Dippin has set the code aside.",
	Fix:     "Nothing needs doing.",
}

// Environment is what lint may know beyond the workflow. The rules that need a
// missing part stay quiet.
type Environment struct {
	Catalog *catalog.Catalog
	Files   Files
	// HasProgram reports whether the shell would find a program.
	HasProgram func(name string) bool
	// DipSource says that the workflow's spans are in .dip text, which fixes can edit.
	DipSource bool
	// Runtime says which rules hold, and how much each finding matters. Nil is Dippin's simulator.
	Runtime *stepper.Runtime
}

// Files reaches the workflows that the one under check refers to.
type Files interface {
	// Stat looks for the file that a ref of the checked workflow names.
	Stat(ref string) (path string, err error)
	// Child returns the workflow that a ref of parent names, or nil if it cannot
	// or may not be read. One file always gives one pointer, the checked file too.
	Child(parent *ir.Workflow, ref string) *ir.Workflow
	// Fault returns the first error in the text of a child of the checked workflow, or nil.
	Fault(ref string) *diag.Diagnostic
}

// Check runs every rule on a workflow whose file directives are loaded.
func Check(graph *ir.Graph, environment Environment) diag.List {
	c := newChecker(graph, environment)
	for _, row := range order {
		start := len(c.found)
		for _, rule := range row {
			if c.Runtime == nil || c.Runtime.Lints == nil || slices.Contains(c.Runtime.Lints, rule.Code) {
				c.run(rule)
			}
		}
		if len(row) > 1 {
			slices.SortStableFunc(c.found[start:], func(a, b diag.Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		}
	}
	return c.found
}

// Examples open with one of these, so that each is a whole workflow.
const (
	underDippin = "# dipgen:runtime dippin\n"
	oneStep     = "workflow Demo\n  start: Work\n  exit: Work\n"
	toDone      = "workflow Demo\n  start: Work\n  exit: Done\n\n  agent Done\n    prompt: Report the result.\n"
)
