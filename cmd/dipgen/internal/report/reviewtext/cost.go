package reviewtext

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver/review"
	"dipgen/passes/cost"
	"dipgen/passes/verify/bound"
)

// costs says nothing if no figure has changed.
func (w wording) costs(r *review.Review) (entries []entry) {
	add := func(text string) { entries = append(entries, entry{text: text}) }
	changes := slices.DeleteFunc(slices.Clone(r.Runs), func(c review.RunsChange) bool { return runs(c.Old) == runs(c.New) })
	uncutChanged := r.Worst.Uncut != nil && r.Worst.Uncut.Changed()
	if r.Worst.New != nil && (r.Plain.Changed() || r.Worst.Changed() || uncutChanged || len(changes) > 0 || r.Worst.Old == nil) {
		add("plain run: " + w.amounts(r.Plain))
		if r.Worst.Uncut == nil {
			add("worst case: " + w.amounts(r.Worst))
		} else {
			add("worst case: " + w.amounts(r.Worst) + ", cut by " + w.quote(r.Worst.CutBy))
			add("worst case without the budget: " + w.amounts(*r.Worst.Uncut))
		}
	}
	if len(changes) > 0 {
		text := fmt.Sprintf("most runs of %s: %s → %s", w.quote(changes[0].Node), runs(changes[0].Old), runs(changes[0].New))
		if others := len(changes) - 1; others > 0 {
			text += ", and a change for " + report.Counted(others, "other node")
		}
		add(text)
	}
	return entries
}

// amounts are quoted, as Markdown reads what stands between two dollar signs as a formula.
func (w wording) amounts(change review.CostChange) string {
	now := w.quote(change.New.String())
	switch {
	case change.Old == nil:
	case change.Changed():
		now = w.quote(change.Old.String()) + " → " + now
	case change.New.Known():
		now += ", as before"
	}
	if isNews(change.Old, change.New) {
		now += ", since " + w.quote(change.New.Unknown)
	}
	return now
}

// isNews reports whether an amount has only now become unknown, or lost its bound.
func isNews(old, now *cost.Amount) bool {
	return now.Unknown != "" && (old == nil || old.Known() || now.Unbounded && !old.Unbounded)
}

func runs(count bound.Count) string {
	switch {
	case count == bound.Unbounded:
		return "no bound"
	case count >= 1e6:
		return fmt.Sprintf("%.1e", float64(count))
	}
	return humanize.Comma(int64(count))
}
