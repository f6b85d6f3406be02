package suppress

import (
	"cmp"
	"slices"

	"dipgen/diag"
)

// Policy is what a project or a command line says of codes. They must be
// spelt as their rules spell them, and be silenceable.
type Policy struct {
	Ignore   []string
	Severity map[string]diag.Severity
	// Werror makes an error of every warning.
	Werror bool
}

// Apply drops and regrades findings, in place.
func (p Policy) Apply(found diag.List) diag.List {
	if len(p.Ignore) > 0 {
		found = slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return slices.Contains(p.Ignore, d.Code) })
	}
	for i := range found {
		d := &found[i]
		d.Severity = cmp.Or(p.Severity[d.Code], d.Severity)
		if p.Werror && d.Severity == diag.Warning {
			d.Severity = diag.Error
		}
	}
	return found
}
