// Package verify proves what every run of a workflow can do on its runtime, or
// finds the shortest run that breaks. It is the compiler's inside, not an API.
//
// Package model builds the graph of all runs and searches it, and package bound
// counts its cycles. Each check_*.go file here asks them one kind of question, and
// words the answers.
package verify

import (
	"context"
	"fmt"

	"dipgen/internal/catalog"
	"dipgen/passes/resolve"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Options say what to verify, beyond what is always checked.
type Options struct {
	MaxCost *float64 // in USD
	Require []Requirement
}

// Input is a valid workflow with its children, its runtime, and where prices come from.
type Input struct {
	Workflow *resolve.Workflow
	Runtime  *stepper.Runtime
	Catalog  *catalog.Catalog
	// Exists, if set, reports whether there is a file of some name beside the workflow.
	Exists func(name string) bool
	// Explained lists the nodes whose routing an earlier finding has accounted for.
	Explained []string
}

// check looks for one kind of fault.
type check struct {
	run func(*checker)
	// claim is what has been proved if it has looked, and has found nothing.
	claim string
}

// checks are in an order in which a fault that explains others comes before them.
var checks = []check{
	{checkScripts, ""},
	{checkKeys, "no key is used while it is unset"},
	{checkOutputs, ""},
	{checkStopsInChildren, ""},
	{checkChildren, ""},
	{checkErasedInChildren, ""},
	{checkRoutes, "every success has a route"},
	{checkEdges, ""},
	{checkFailedTools, ""},
	{checkEndless, ""},
	{checkGates, "no failure gets past a goal gate"},
	{checkBranches, ""},
	{checkVerdicts, ""},
	{checkSlots, ""},
	{checkFiles, ""},
	{checkSuccess, ""},
	{checkRequirements, ""},
	{checkCost, ""},
}

func onOneReading(ctx context.Context, input Input, options Options) *Report {
	family := model.Build(ctx, input.Workflow, input.Runtime)
	m, report := family.Root, newReport(input.Runtime)
	report.Model, report.States = m, len(m.States)
	report.Findings.Add(family.LeftOut...)
	if m.Complete {
		c := &checker{Model: m, options: options, report: report, exists: input.Exists, explained: map[int]bool{}}
		for _, id := range input.Explained {
			c.explained[m.Graph.Vertex(id)] = true
		}
		c.bounds = &bound.Calculator{Catalog: input.Catalog, Limits: report.assume}
		report.Bound = c.bounds.Of(m)
		for _, check := range checks {
			c.perform(check)
		}
	}
	if !m.Complete || ctx.Err() != nil {
		report.giveUp(m, ctx.Err())
	}
	return report
}

// assume reads the limits that a workflow or one of its children declares.
func (r *Report) assume(m *model.Model) []bound.Limit {
	limits, faults := LimitsOf(m)
	r.Assumed = append(r.Assumed, limits...)
	r.Findings.Add(faults...)
	return limits
}

// giveUp withdraws all claims. The findings so far are real, and stay.
func (r *Report) giveUp(m *model.Model, cancelled error) {
	reason := "the workflow is too hard to verify: " + m.WhyIncomplete()
	help := cutShort.Fix
	if cancelled != nil {
		reason, help = fmt.Sprintf("verification was stopped (%v)", cancelled), ""
	}
	r.Complete, r.Proved, r.Holds, r.Bound = false, nil, nil, bound.Bound{Reason: reason}
	r.add(cutShort.At(m.Workflow().Source.Span, "%s, so nothing is proved", reason).WithHelp("%s", help), nil)
}
