package passes

import (
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/passes/validate"
	"dipgen/runtimes"
)

// validateWorkflow checks a workflow's structure as its runtime's own validator
// does, or else as Dippin's does.
func (u *Unit) validateWorkflow() (found diag.List) {
	found = validate.Under(u.Runtime, u.Graph())
	if u.Runtime.Validate != nil && u.Workflow.Start != "" && u.Workflow.Exit != "" {
		u.excuse(found)
	}
	if tree, isDot := u.Syntax.(*ast.DotFile); isDot && u.Runtime.CheckSyntax != nil {
		found = append(u.excuse(u.Runtime.CheckSyntax(tree)), found...)
	}
	return found
}

// excuse makes warnings of what keeps a unit from being run, if it is not to be.
func (u *Unit) excuse(found diag.List) diag.List {
	for i := range found {
		if u.NotToBeRun && found[i].Severity == diag.Error {
			found[i].Severity = diag.Warning
		}
	}
	return found
}

// regrade gives the findings of reading the severity that they have on the unit's runtime.
func (u *Unit) regrade() {
	if u.Runtime.Grades == nil {
		return
	}
	var kept diag.List
	for _, d := range u.Diagnostics {
		grade, changed := u.Runtime.Grades[d.Code]
		if !changed {
			kept.Add(d)
		} else if grade != "" {
			d.Severity = grade
			kept.Add(u.Sift(u.excuse(diag.List{d}))...)
		}
	}
	u.Diagnostics = kept
}

// checkRuntime finds what the unit's runtime refuses to load, or cannot run.
func (u *Unit) checkRuntime() (found diag.List) {
	if !u.valid() && u.Runtime.Validate == nil {
		return nil
	}
	if u.Assumed {
		found.Add(runtimes.Assumed.At(u.Workflow.Source.Span, "nothing shows which runtime this is for, so it is read by the Attractor spec (runtime %s)", u.Runtime).
			WithHelp("for more exact checks, name it in a comment such as `// %s kilroy`, or in dipgen.toml", runtimes.Keyword))
	}
	if _, isDot := u.Syntax.(*ast.DotFile); isDot && u.Runtime.RefusesMark && !u.Translated && strings.HasPrefix(u.Raw, textfile.Mark) {
		found.Add(textfile.ForeignEncoding.At(u.File.Span(0, 0), "the file starts with a byte-order mark, which %s cannot read", u.Runtime.Name).
			WithHelp("save it as UTF-8 without one, or run `dipgen fmt --write`"))
	}
	found.Add(u.Refusals()...)
	if u.Runtime.Check != nil {
		found.Add(u.Runtime.Check(u.Graph())...)
	}
	found.SortByPosition()
	return u.excuse(found)
}

// Refusals returns why the runtime does not load the unit. In another language
// it may well load, so a translation goes ahead.
func (u *Unit) Refusals() (found diag.List) {
	if tree, isDot := u.Syntax.(*ast.DotFile); isDot && u.Runtime.RefuseSyntax != nil {
		found = u.Runtime.RefuseSyntax(tree)
	}
	if u.Runtime.Refuse != nil {
		found.Add(u.Runtime.Refuse(u.Graph())...)
	}
	for i := range found {
		if u.Translated {
			found[i].Severity = diag.Warning
		}
	}
	return found
}

// valid reports whether validation has found no error.
func (u *Unit) valid() bool {
	return !slices.ContainsFunc(u.Ran, func(r Record) bool { return r.Pass.Name == "validate" && r.Found.HasErrors() })
}

// SetRuntime replaces the unit's runtime, before the passes that depend on it have run.
func (u *Unit) SetRuntime(choice runtimes.Choice) {
	u.Choice = choice
	u.waiveIgnored()
}

// waiveIgnored tells the runtime which of its faults the user has silenced.
func (u *Unit) waiveIgnored() {
	if u.Runtime == nil || u.Ignores == nil && u.Policy.Ignore == nil && len(u.Policy.Severity) == 0 {
		return
	}
	lenient := *u.Runtime
	lenient.Waives = func(fault diag.Diagnostic) bool {
		policy := u.Policy
		policy.Werror = false
		return !policy.Apply(u.Ignores.Filter(diag.List{fault})).HasErrors()
	}
	u.Runtime = &lenient
}

// explainedNodes returns the nodes with an edge that the runtime's own checks have found dead.
func (u *Unit) explainedNodes() (ids []string) {
	places := map[diag.Span]bool{}
	for _, d := range u.Diagnostics {
		if slices.Contains(u.Runtime.ExplainsEdges, d.Code) {
			places[d.Span] = true
			for _, related := range d.Related {
				places[related.Span] = true
			}
		}
	}
	for _, edge := range u.Workflow.Edges {
		if len(places) > 0 && (places[edge.Source.Span] || places[edge.Attributes.Span("condition")]) {
			ids = append(ids, edge.From)
		}
	}
	return ids
}
