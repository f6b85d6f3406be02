package verify

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/runtimes/stepper"
)

// Report is what was found out about one file.
type Report struct {
	Runtime *stepper.Runtime
	// Complete is false if a limit on states cut a search short. The findings are still
	// real, but nothing is proved and there is no bound.
	Complete bool
	States   int // in the largest search
	Findings diag.List
	// Unknown lists what could be neither proved nor shown, by the code that it would have.
	Unknown diag.List
	// Proved lists the must-pass rules that hold.
	Proved []Requirement
	Bound  Bound

	traces   map[findingID]*Trace
	analysis *analysis // nil for Blueprints
}

type findingID struct {
	code, message string
	span          diag.Span
}

// Trace returns the run that shows a finding, or nil if it needs none.
// A nil Report has none.
func (r *Report) Trace(d diag.Diagnostic) *Trace {
	if r == nil {
		return nil
	}
	return r.traces[findingID{d.Code, d.Message, d.Span}]
}

// Outline returns what a dump shows beside the findings: their runs, and the bound.
func (r *Report) Outline() any {
	if r == nil {
		return nil
	}
	var runs, limits []string
	for _, d := range r.Findings {
		runs = append(runs, strings.Join(r.Trace(d).Story(), ". "))
	}
	for _, node := range r.Bound.Nodes {
		limits = append(limits, fmt.Sprintf("%s: %v visits, %v runs", node.ID, node.Visits, node.Runs))
	}
	cost := r.Bound.CostReason
	if r.Bound.Cost != nil {
		cost = Dollars(*r.Bound.Cost)
	}
	return struct {
		Runs, Bound []string
		Cost        string
	}{runs, limits, cost}
}

func (r *Report) add(d diag.Diagnostic, trace *Trace) {
	if r.Findings.Add(d); trace != nil {
		r.traces[findingID{d.Code, d.Message, d.Span}] = trace
	}
}

func newReport(runtime *stepper.Runtime) *Report {
	return &Report{Runtime: runtime, Complete: true, traces: map[findingID]*Trace{}}
}

// wants reports whether to look for more findings of a rule.
func (a *analysis) wants(rule *codes.Rule) bool {
	if a.found[rule] == maxFindings {
		a.found[rule]++
		a.unsure(rule, a.workflow.Source.Span, "the search for %s stopped after %d findings", rule.Code, maxFindings)
	}
	return a.found[rule] < maxFindings && !a.cut
}

// flag reports a finding that needs no run to show it.
func (a *analysis) flag(rule *codes.Rule, d diag.Diagnostic) {
	if a.wants(rule) {
		a.found[rule]++
		a.report.add(a.qualified(d), nil)
	}
}

// show reports a finding with its trace or, if the trace did not replay, as unknown.
func (a *analysis) show(rule *codes.Rule, d diag.Diagnostic, trace *Trace) {
	if a.found[rule]++; trace != nil {
		a.report.add(a.qualified(d), trace)
		return
	}
	a.unsure(rule, d.Span, "no values were found to confirm this: %s", d.Message)
}

// qualified says whose rules a finding rests on, if the file was written for others.
func (a *analysis) qualified(d diag.Diagnostic) diag.Diagnostic {
	if a.dialect {
		d.Message = "if this file is run on the Dippin runtime, " + d.Message
	}
	return d
}

func (a *analysis) unsure(rule *codes.Rule, span diag.Span, format string, args ...any) {
	a.report.Unknown.Add(rule.At(span, format, args...))
}
