package codes

import (
	"slices"

	"dipgen/diag"
)

// Lose returns a diagnostic of this rule that refuses a conversion unless the
// user allows loss. The conversion should still make its output.
func (r *Rule) Lose(span diag.Span, format string, args ...any) diag.Diagnostic {
	return AsLoss(r.At(span, format, args...))
}

// AsLoss returns d as Lose would have made it.
func AsLoss(d diag.Diagnostic) diag.Diagnostic {
	d.Severity, d.Loss = diag.Error, true
	return d
}

// Fatal reports whether a list has an error that is no mere loss, so that
// there can be no output even if the user allows loss.
func Fatal(found diag.List) bool {
	return slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Severity == diag.Error && !d.Loss })
}
