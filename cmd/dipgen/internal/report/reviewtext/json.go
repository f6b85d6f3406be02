package reviewtext

import (
	"dipgen/diag"
	"dipgen/driver/review"
	"dipgen/passes/diff"
	"dipgen/passes/diff/skip"
	"dipgen/passes/rag/ragdiff"
	"dipgen/passes/verify/bound"
)

// Document is one review as JSON. A workflow's edits stand at its top, under Dippin's keys.
type Document struct {
	File    string `json:"file"`
	OldFile string `json:"old_file,omitempty"` // if it is another
	Status  string `json:"status"`             // added, deleted, unreadable, changed or same
	Runtime string `json:"runtime,omitempty"`
	*diff.Report
	GraphEdits ragdiff.Report `json:"graph_changes,omitempty"`
	Behaviour  behaviour      `json:"behaviour"`
}

type behaviour struct {
	Skips       []skip.Skip       `json:"skips"`
	WiderAccess []diff.Widening   `json:"wider_access"`
	Gained      []finding         `json:"findings_gained"`
	Lost        []finding         `json:"findings_lost"`
	Plain       review.CostChange `json:"plain_cost"`
	Worst       review.CostChange `json:"worst_cost"`
	Runs        []mostRuns        `json:"most_runs"`
	Notes       []string          `json:"notes"`
}

type finding struct {
	Code     string        `json:"code"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Help     string        `json:"help,omitempty"`
	File     string        `json:"file"`
	Line     int           `json:"line,omitempty"`
}

// mostRuns has null for no bound.
type mostRuns struct {
	Node string       `json:"node"`
	Old  *bound.Count `json:"old"`
	New  *bound.Count `json:"new"`
}

// DocumentOf returns a review for encoding/json.
func DocumentOf(r *review.Review) Document {
	d := Document{File: r.Path(), Status: statusOf(r), Report: r.Edits, GraphEdits: r.GraphEdits, Behaviour: behaviour{
		Skips: append([]skip.Skip{}, r.Skips...), WiderAccess: append([]diff.Widening{}, r.WiderAccess...),
		Gained: findings(r.Gained), Lost: findings(r.Lost),
		Plain: r.Plain, Worst: r.Worst, Runs: []mostRuns{}, Notes: append([]string{}, r.Notes...),
	}}
	if r.Old != nil && r.Old.Path != d.File {
		d.OldFile = r.Old.Path
	}
	if r.New != nil && !r.Broken() {
		d.Runtime = runtimeOf(r)
	}
	bounded := func(count bound.Count) *bound.Count {
		if count == bound.Unbounded {
			return nil
		}
		return &count
	}
	for _, change := range r.Runs {
		d.Behaviour.Runs = append(d.Behaviour.Runs, mostRuns{change.Node, bounded(change.Old), bounded(change.New)})
	}
	return d
}

func statusOf(r *review.Review) string {
	switch {
	case r.New == nil:
		return "deleted"
	case r.Broken():
		return "unreadable"
	case r.Old == nil:
		return "added"
	case r.Same():
		return "same"
	}
	return "changed"
}

func findings(found diag.List) []finding {
	list := make([]finding, len(found))
	for i, d := range found {
		list[i] = finding{d.Code, d.Severity, d.Message, d.Help, d.Span.FileName(), d.Span.Position().Line}
	}
	return list
}
