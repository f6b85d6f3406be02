package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
)

type jsonDiagnostic struct {
	Code     string        `json:"code"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Location struct {
		File      string `json:"file"`
		Line      int    `json:"line"`
		Column    int    `json:"column"`
		EndLine   int    `json:"end_line"`
		EndColumn int    `json:"end_column"`
	} `json:"location"`
	Help string `json:"help,omitempty"`
	Fix  string `json:"fix,omitempty"`
}

// JSON writes the diagnostics of some files as Dippin's one indented array, and
// nothing if there are none.
func JSON(out io.Writer, byFile ...diag.List) {
	var found diag.List
	for _, list := range byFile {
		found.Add(oneLoadFailure(list)...)
	}
	if len(found) == 0 {
		return
	}
	encoded := make([]jsonDiagnostic, len(found))
	for i, d := range found {
		e := &encoded[i]
		e.Code, e.Severity, e.Message, e.Help = d.Code, d.Severity, d.Message, d.Help
		from, to := d.Span.Position(), d.Span.EndPosition()
		e.Location.File, e.Location.Line, e.Location.Column = d.Span.FileName(), from.Line, from.Column
		e.Location.EndLine, e.Location.EndColumn = to.Line, to.Column
		if d.Fix != nil {
			e.Fix = d.Fix.Title
		}
	}
	WriteJSON(out, encoded)
}

// WriteJSON writes a value with two-space indents and a final line break.
// Callers pass only values that encode, and watch out for write errors themselves.
func WriteJSON(out io.Writer, value any) {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value)
}

// oneLoadFailure turns the diagnostics of a file that does not load into the
// single DIP000 that Dippin's JSON has. Its message tells of every error.
func oneLoadFailure(found diag.List) diag.List {
	var failures diag.List
	var messages []string
	for _, d := range found {
		if d.Code == codes.Unreadable.Code {
			at := d.Span.Position()
			failures, messages = append(failures, d), append(messages, fmt.Sprintf("%s at %d:%d", d.Message, at.Line, at.Column))
		}
	}
	switch len(failures) {
	case 0:
		return found
	case 1:
		return failures
	}
	return diag.List{codes.Unreadable.At(failures[0].Span, "parsing errors: %s", strings.Join(messages, "; "))}
}
