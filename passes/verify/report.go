package verify

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/passes/cost"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// Trace is the run that shows a finding.
type Trace = trace.Trace

// Report is what was found out about one file.
type Report struct {
	Runtime *stepper.Runtime
	// Complete is false if the file has too many states, or the search was cancelled.
	// The findings are still real, but nothing is proved and there is no bound.
	Complete bool
	States   int
	Findings diag.List
	// Unknown lists what could be neither proved nor shown, by the code that it would have.
	Unknown diag.List
	// Proved lists the must-pass rules that hold, and Holds the checks' own claims.
	Proved []Requirement
	Holds  []string
	// NeverSucceeds says that every run fails. Then the claims are true, but of no use.
	NeverSucceeds bool
	// Assumed lists the declared limits on which the bound rests.
	Assumed []bound.Limit
	Bound   bound.Bound
	// Model is all the runs of a workflow. It is nil for a .rag file.
	Model *model.Model

	evidence map[findingID]evidence
}

type findingID struct {
	code, message string
	span          diag.Span
}

func idOf(d diag.Diagnostic) findingID { return findingID{d.Code, d.Message, d.Span} }

// evidence is what is kept beside a finding.
type evidence struct {
	run  *Trace
	path model.Path // the run's moves, if it goes on from their end as the model says
	// Findings of one code and severity that have the same cause are folded into the
	// first. name is what the others are then called.
	cause, name string
}

func (e evidence) because(cause, name string) evidence {
	e.cause, e.name = cause, name
	return e
}

func (e evidence) endingIn(then string) evidence {
	e.run.EndingIn(then)
	return e
}

func newReport(runtime *stepper.Runtime) *Report {
	return &Report{Runtime: runtime, Complete: true, evidence: map[findingID]evidence{}}
}

func (r *Report) add(d diag.Diagnostic, run *Trace) { r.record(d, evidence{run: run}) }

func (r *Report) record(d diag.Diagnostic, proof evidence) {
	r.Findings.Add(d)
	r.evidence[idOf(d)] = proof
}

// Claims returns all that was proved apart from the must-pass rules.
func (r *Report) Claims() []string {
	var claims []string
	if r.Bound.Ends {
		claims = append(claims, "every run ends")
	}
	if r.NeverSucceeds { // then the rest is true for want of runs
		return append(claims, "no run succeeds")
	}
	return append(claims, r.Holds...)
}

// Trace returns the run that shows a finding, or nil if it needs none.
// A nil Report has none.
func (r *Report) Trace(d diag.Diagnostic) *Trace {
	if r == nil {
		return nil
	}
	return r.evidence[idOf(d)].run
}

// Fold makes one finding of those that have one cause, and lists the other places
// in it. Call it after the ignored findings are dropped, so that a comment at one
// place silences no other.
func (r *Report) Fold(found diag.List) diag.List {
	if r == nil {
		return found
	}
	type kind struct {
		code, cause string
		severity    diag.Severity
	}
	var folded diag.List
	firstOf, others := map[kind]int{}, map[int][]string{}
	for _, d := range found {
		proof := r.evidence[idOf(d)]
		same := kind{d.Code, proof.cause, d.Severity}
		first, met := firstOf[same]
		if proof.cause == "" || !met {
			firstOf[same] = len(folded)
			folded.Add(d)
			continue
		}
		if len(others[first]) < maxFindings {
			folded[first] = folded[first].WithRelated(d.Span, "likewise "+proof.name)
		}
		others[first] = append(others[first], proof.name)
	}
	for i, names := range others {
		folded[i].Help += ". The same goes for " + words.List(names)
	}
	return folded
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
	worst := r.Bound.CostReason
	if r.Bound.Cost != nil {
		worst = cost.AtMost(*r.Bound.Cost)
	}
	return struct {
		Runs, Bound []string
		Cost        string
	}{runs, limits, worst}
}
