// Package codes is how the compiler defines a diagnostic code.
package codes

import (
	"fmt"

	"dipgen/diag"
)

// Rule defines a diagnostic code and holds what `dipgen explain` says of it.
type Rule struct {
	Code     string
	Severity diag.Severity
	// Waivable marks an error that may be ignored, since the way the workflow is run can lift it.
	Waivable bool
	Summary  string // one line
	Trigger  string // when it fires
	Fix      string // what to do
	Example  string // a whole source file on which it fires
}

// At returns a diagnostic of this rule.
func (r *Rule) At(span diag.Span, format string, args ...any) diag.Diagnostic {
	return diag.Diagnostic{Code: r.Code, Severity: r.Severity, Message: fmt.Sprintf(format, args...), Span: span}
}

// Unreadable is the rule for input that cannot be loaded at all. Every stage
// that reads files shares it.
var Unreadable = &Rule{
	Code:     "DIP000",
	Severity: diag.Error,
	Summary:  "the file cannot be read",
	Trigger:  "The file is missing, is not text, is past a limit, has a syntax error, or names a prompt or script that cannot be loaded.",
	Fix:      "Mend the place that the message shows. No other check runs until the file loads.",
	Example:  "workflow Brew\n  goal \"Make tea\"\n",
}
