package dip

import (
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/lower/internal/harness"
)

// maxWarnings bounds those of one code. A file of something else can give one for every byte.
const maxWarnings = 1000

// reporter gathers the diagnostics of every stage of reading one file.
type reporter struct {
	file     *diag.File
	found    diag.List
	errors   int
	warnings map[string]int // by code
}

func (r *reporter) warn(d diag.Diagnostic) {
	if r.warnings == nil {
		r.warnings = map[string]int{}
	}
	r.warnings[d.Code]++
	switch {
	case r.warnings[d.Code] <= maxWarnings:
		r.found.Add(d)
	case r.warnings[d.Code] == maxWarnings+1:
		d.Message, d.Help, d.Related, d.Fix = "further findings of "+d.Code+" are left out", "mend those shown, and check again", nil, nil
		r.found.Add(d)
	}
}

// full reports whether further errors are dropped. Each stage may meet its
// errors first, so enough are kept to sort the earliest out of.
func (r *reporter) full() bool {
	const stages = 3
	return r.errors >= stages*(harness.MaxMistakes+1)
}

func (r *reporter) fail(d diag.Diagnostic) {
	if !r.full() {
		r.errors++
		r.found.Add(d)
	}
}

func (r *reporter) failf(at diag.Span, format string, args ...any) {
	r.fail(codes.Unreadable.At(at, format, args...))
}

// finish returns the diagnostics in reading order, up to the limit on errors.
func (r *reporter) finish() diag.List {
	r.found.SortByPosition()
	errors := 0
	for i, d := range r.found {
		if d.Severity != diag.Error {
			continue
		}
		errors++
		if errors > harness.MaxMistakes {
			return append(r.found[:i], codes.Unreadable.At(d.Span, "stopped after %d syntax errors", harness.MaxMistakes))
		}
	}
	return r.found
}
