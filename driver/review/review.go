// Package review compares two versions of a workflow: the edits, and what they do
// to its runs. It is the compiler's inside, not an API.
package review

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/diff"
	"dipgen/passes/diff/skip"
	"dipgen/passes/rag/ragdiff"
	"dipgen/passes/resolve"
	"dipgen/passes/verify"
	"dipgen/passes/verify/model"
)

// Review is what changed in one file and its children.
type Review struct {
	// Old is nil for an added file, and New for a deleted one.
	Old, New *passes.Unit
	// Edits is set if both versions are workflows, and GraphEdits if both are .rag.
	Edits      *diff.Report
	GraphEdits ragdiff.Report
	Behaviour
}

// Behaviour is what the edits do. Node A in the child of node S is called S/A.
type Behaviour struct {
	Skips       []skip.Skip
	WiderAccess []diff.Widening
	// Gained and Lost are findings of `check` and `verify`, errors first.
	Gained, Lost diag.List
	// Plain and Worst are the cost of the run in which nothing fails, and of the dearest.
	Plain, Worst CostChange
	// Runs lists the nodes whose most runs have changed, the greatest rise first.
	Runs []RunsChange
	// Notes say what could not be compared, or what changed outside the file.
	Notes []string
}

// Compare reviews two units on which no pass has run. apart, if set, picks the
// children that have reviews of their own.
func Compare(ctx context.Context, old, now *passes.Unit, apart func(old, now *resolve.Workflow) bool) *Review {
	r := &Review{Old: old, New: now}
	examine(ctx, old, now)
	if !usable(old) || !usable(now) || old.Language.IR != now.Language.IR {
		r.describeAlone()
		return r
	}
	if now.Loader.InBundle() { // whose children are no files of their own
		apart = nil
	}
	var renames diff.Renames
	if now.Language.IR == lower.Blueprints {
		r.GraphEdits = ragdiff.CompareFiles(old.Blueprints, now.Blueprints)
	} else {
		r.Edits = diff.Trees(old.Resolved(), now.Resolved(), diff.Options{FindRenames: true, Apart: apart})
		r.Edits.SetCost(old.Cost, now.Cost)
		renames = r.Edits.Renames
	}
	if old.Runtime.String() != now.Runtime.String() {
		r.note("the runtime was %s, and is now %s", old.Runtime, now.Runtime)
	}
	r.add("", old, now, renames)
	r.Plain, r.Worst = costChanges(old.Forecast, now.Forecast)
	r.Runs = runsChanges(old.Verified, now.Verified, renames)
	if r.Edits != nil {
		for _, child := range r.Edits.Children {
			before, after := driver.OpenChild(old, child.Old), driver.OpenChild(now, child.New)
			examine(ctx, before, after)
			r.add(child.Caller+"/", before, after, child.Renames)
		}
	}
	r.Gained, r.Lost = r.Gained.WorstFirst(), r.Lost.WorstFirst()
	return r
}

// Path returns the name of the file.
func (r *Review) Path() string {
	if r.New == nil {
		return r.Old.Path
	}
	return r.New.Path
}

// Same reports whether the two versions mean the same.
func (r *Review) Same() bool {
	unedited := r.Edits != nil && r.Edits.Empty() || r.GraphEdits != nil && r.GraphEdits.Text() == ragdiff.NoChanges
	return unedited && len(r.Skips)+len(r.WiderAccess)+len(r.Gained)+len(r.Lost)+len(r.Runs) == 0 &&
		!r.Plain.Changed() && !r.Worst.Changed() && r.Old.Runtime.String() == r.New.Runtime.String()
}

// Compared reports whether there were two versions that could be read.
func (r *Review) Compared() bool { return r.Edits != nil || r.GraphEdits != nil }

// Broken reports whether the new version cannot be read. Gained then says why.
func (r *Review) Broken() bool { return r.New != nil && !usable(r.New) }

func usable(u *passes.Unit) bool {
	return u != nil && u.Readable() && (u.Workflow != nil || u.Language.IR == lower.Blueprints)
}

// examine runs all that a review reads, on each unit at once.
func examine(ctx context.Context, units ...*passes.Unit) {
	var running sync.WaitGroup
	for _, u := range units {
		if u != nil {
			running.Go(func() {
				u.Unfolded, u.VerifyContext = true, ctx
				u.Run(slices.Concat(driver.Checks, []string{"verify", "cost"})...)
			})
		}
	}
	running.Wait()
}

// describeAlone is for a file that has no other version to compare with.
func (r *Review) describeAlone() {
	if r.New == nil {
		return
	}
	r.Gained = r.New.Verified.Fold(r.New.Diagnostics).WorstFirst()
	if r.Broken() {
		r.Gained = r.Gained.Errors()
		r.note("it cannot be read, so nothing is compared")
		return
	}
	if r.Old != nil {
		r.note("the old version cannot be read, so every finding counts as new")
	}
	r.Plain, r.Worst = costChanges(nil, r.New.Forecast)
}

// add compares the runs of one pair of files, whose nodes get a prefix.
func (r *Review) add(prefix string, old, now *passes.Unit, renames diff.Renames) {
	if !usable(old) || !usable(now) {
		r.note("%s could not be examined", now.Path)
		return
	}
	gained, lost := findingChanges(old, now, renames)
	r.Gained.Add(gained...)
	r.Lost.Add(lost...)
	if now.Language.IR != lower.Workflows {
		return
	}
	before, after := modelOf(old.Verified), modelOf(now.Verified)
	oldGraph, newGraph := old.Graph(), now.Graph()
	if before != nil && after != nil {
		oldGraph, newGraph = before.Graph, after.Graph // as the runtime reads them
	}
	for _, wider := range diff.WiderAccess(oldGraph, newGraph, renames) {
		wider.Node = prefix + wider.Node
		r.WiderAccess = append(r.WiderAccess, wider)
	}
	if before == nil || after == nil {
		r.noteUnverified(old, now, after == nil)
		return
	}
	skips, complete := skip.Find(before, after, renames.ID)
	for _, s := range skips {
		r.Skips = append(r.Skips, s.Under(prefix))
	}
	if !complete {
		r.note("the search for what %s can skip was cut short, so there may be more", now.Path)
	}
	for _, call := range now.Resolved().Calls {
		if call.Child == nil {
			r.note("the child of %s is not compared: %s", prefix+call.Node.ID, call.Problem)
		}
	}
}

func (r *Review) noteUnverified(old, now *passes.Unit, isNew bool) {
	u, version := old, "old"
	if isNew {
		u, version = now, "new"
	}
	reason := "has errors of structure"
	if u.Verified != nil {
		reason = "has too many runs to explore"
	}
	r.note("the %s version of %s %s, so the runs are not compared", version, u.Path, reason)
}

func modelOf(report *verify.Report) *model.Model {
	if report == nil || !report.Complete {
		return nil
	}
	return report.Model
}

func (r *Review) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
