package report

import (
	"encoding/json"
	"io"

	"dipgen/diag"
)

// Brief is a diagnostic as `check` prints it.
type Brief struct {
	Code     string        `json:"code"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Line     int           `json:"line,omitempty"`
	Fix      string        `json:"fix,omitempty"`
	File     string        `json:"file,omitempty"` // if the line is in another file than the one checked
}

// briefOf returns a diagnostic of the file at path. With no fix, its help
// stands in, since this form has no other place for advice.
func briefOf(d diag.Diagnostic, path string) Brief {
	brief := Brief{Code: d.Code, Severity: d.Severity, Message: d.Message, Line: d.Span.Position().Line, Fix: d.Help}
	if d.Fix != nil {
		brief.Fix = d.Fix.Title
	}
	if d.Span.FileName() != path {
		brief.File = d.Span.FileName()
	}
	return brief
}

// Verdict is the result of checking one file.
type Verdict struct {
	File             string   `json:"file,omitempty"`
	Valid            bool     `json:"valid"`
	Errors           int      `json:"errors"`
	Warnings         int      `json:"warnings"`
	Diagnostics      []Brief  `json:"diagnostics"`
	SuggestedActions []string `json:"suggested_actions"`
}

// VerdictOf sums up the diagnostics of the file at path. It leaves File unset.
func VerdictOf(found diag.List, path string) Verdict {
	found = oneLoadFailure(found)
	verdict := Verdict{
		Valid: !found.HasErrors(), Errors: found.Count(diag.Error), Warnings: found.Count(diag.Warning),
		Diagnostics: make([]Brief, len(found)), SuggestedActions: []string{},
	}
	suggested := map[string]bool{"": true}
	for i, d := range found {
		verdict.Diagnostics[i] = briefOf(d, path)
		if fix := verdict.Diagnostics[i].Fix; !suggested[fix] {
			suggested[fix], verdict.SuggestedActions = true, append(verdict.SuggestedActions, fix)
		}
	}
	return verdict
}

// WriteJSONLine is WriteJSON on one line.
func WriteJSONLine(out io.Writer, value any) { _ = json.NewEncoder(out).Encode(value) }
