package driver

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/internal/files/textfile"
	"dipgen/passes"
)

// maxFixTrials bounds how often one call of Fix checks the file again.
const maxFixTrials = 64

// Fix checks a unit and applies the certain fixes, until none is left. It
// returns the checked unit of the mended text, whose Raw is encoded as the
// original's was, and how many edits it made. It writes nothing.
//
// Fixes may meet: two guards that each gain `ctx.` can become the same. So the
// result is checked, and edits that bring a new finding are left out.
func Fix(u *passes.Unit) (fixed *passes.Unit, edits int) {
	u.Run(Checks...)
	if slices.ContainsFunc(u.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == config.Invalid.Code }) {
		return u, 0 // it may be meant to ignore the findings
	}
	for trials := maxFixTrials; ; {
		round := fixRound{original: u, best: u, trials: &trials}
		round.try(certainEdits(u))
		if round.best == u {
			return u, edits
		}
		u, edits = round.best, edits+len(round.accepted)
	}
}

// certainEdits returns the edits of a unit's findings, in order and apart.
func certainEdits(u *passes.Unit) (apart []diag.Edit) {
	var edits []diag.Edit
	for _, d := range u.Diagnostics {
		if d.Fix != nil && len(d.Fix.Edits) == 1 && d.Fix.Edits[0].Span.File == u.File {
			edits = append(edits, d.Fix.Edits[0])
		}
	}
	slices.SortStableFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	for _, edit := range edits {
		if len(apart) == 0 || apart[len(apart)-1].Span.End <= edit.Span.Start {
			apart = append(apart, edit)
		}
	}
	return apart
}

type fixRound struct {
	original, best *passes.Unit
	accepted       []diag.Edit
	trials         *int
}

// try accepts edits that lie after those accepted, or else as many as halving finds harmless.
func (r *fixRound) try(edits []diag.Edit) {
	if len(edits) == 0 || *r.trials == 0 {
		return
	}
	*r.trials--
	all, u := slices.Concat(r.accepted, edits), r.original
	mended := textfile.EncodeLike([]byte(u.Raw), ApplyEdits(u.File.Text, all))
	trial := OpenBytes(u.Loader.Files, u.Path, mended, u.Language.Name)
	trial.Policy, trial.Catalog = u.Policy, u.Catalog
	trial.Run(Checks...)
	if addsNothing(r.best.Diagnostics, trial.Diagnostics) {
		r.best, r.accepted = trial, all
	} else if half := len(edits) / 2; half > 0 {
		r.try(edits[:half])
		r.try(edits[half:])
	}
}

// ApplyEdits returns text with edits made, which are in order and apart.
func ApplyEdits(text string, edits []diag.Edit) string {
	var out strings.Builder
	done := int32(0)
	for _, edit := range edits {
		out.WriteString(text[done:edit.Span.Start])
		out.WriteString(edit.NewText)
		done = edit.Span.End
	}
	return out.String() + text[done:]
}

func addsNothing(before, after diag.List) bool {
	counts := map[string]int{}
	for _, d := range before {
		counts[d.Code]++
	}
	for _, d := range after {
		counts[d.Code]--
		if counts[d.Code] < 0 {
			return false
		}
	}
	return true
}
