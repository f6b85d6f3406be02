package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity says how much a diagnostic matters. Only an Error fails a command.
type Severity string

// The severities, from the most serious.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Hint    Severity = "hint"
)

// Severities lists the severities, from the most serious.
func Severities() []Severity { return []Severity{Error, Warning, Hint} }

// Compare orders severities as Severities does.
func (s Severity) Compare(other Severity) int {
	return slices.Index(Severities(), s) - slices.Index(Severities(), other)
}

// Diagnostic is one finding. Terminal output, JSON and editor markers are all
// renderings of it.
type Diagnostic struct {
	Code     string // such as "DIP111", which `dipgen explain` describes
	Severity Severity
	Message  string // the fact
	Help     string // the advice
	Span     Span
	Related  []Related
	Fix      *Fix
	// Loss marks something that a conversion drops. It is an Error, or a Warning
	// if the caller allows loss.
	Loss bool
}

// Related is another place that explains a diagnostic.
type Related struct {
	Span    Span
	Message string
}

// Fix mends a diagnostic. Without Edits it is only a suggestion; with them it
// is certain, and safe to apply unseen.
type Fix struct {
	Title string
	Edits []Edit
}

// Edit replaces the text of a span.
type Edit struct {
	Span    Span
	NewText string
}

// WithHelp returns d with advice.
func (d Diagnostic) WithHelp(format string, args ...any) Diagnostic {
	d.Help = fmt.Sprintf(format, args...)
	return d
}

// WithRelated returns d with one more related place.
func (d Diagnostic) WithRelated(span Span, message string) Diagnostic {
	d.Related = append(slices.Clip(d.Related), Related{Span: span, Message: message})
	return d
}

// WithFix returns d with a fix.
func (d Diagnostic) WithFix(title string, edits ...Edit) Diagnostic {
	d.Fix = &Fix{Title: title, Edits: edits}
	return d
}

// String returns d on one line.
func (d Diagnostic) String() string {
	text := fmt.Sprintf("%s[%s]: %s", d.Severity, d.Code, d.Message)
	if place := d.Span.String(); place != "" {
		return place + ": " + text
	}
	return text
}

// List is a sequence of diagnostics.
type List []Diagnostic

// Add appends diagnostics.
func (l *List) Add(found ...Diagnostic) { *l = append(*l, found...) }

// Count returns how many diagnostics have a severity.
func (l List) Count(severity Severity) int {
	n := 0
	for i := range l {
		if l[i].Severity == severity {
			n++
		}
	}
	return n
}

// HasErrors reports whether any diagnostic is an Error.
func (l List) HasErrors() bool { return l.Count(Error) > 0 }

// Errors returns a new list of the diagnostics that are errors.
func (l List) Errors() List {
	var errors List
	for _, d := range l {
		if d.Severity == Error {
			errors.Add(d)
		}
	}
	return errors
}

// WorstFirst returns a copy with the errors first and the hints last, each in their order.
func (l List) WorstFirst() List {
	return slices.SortedStableFunc(slices.Values(l), func(a, b Diagnostic) int { return a.Severity.Compare(b.Severity) })
}

// SortByPosition orders the diagnostics of one file as a reader meets them.
func (l List) SortByPosition() {
	slices.SortStableFunc(l, func(a, b Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
}
