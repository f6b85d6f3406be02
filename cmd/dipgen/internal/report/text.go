// Package report renders diagnostics for people and for programs.
package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// Text writes diagnostics in Dippin's plain form. A failure to load starts
// with "error:", as there, and also shows its source line.
func Text(out io.Writer, found diag.List) {
	for _, d := range found {
		if d.Code == codes.Unreadable.Code {
			(&prettyWriter{out: out}).diagnostic(d, "error")
			continue
		}
		file, at := d.Span.FileName(), d.Span.Position()
		if file == "" {
			file = "<unknown>"
		}
		fmt.Fprintf(out, "%s[%s]: %s\n  --> %s:%d:%d\n", d.Severity, d.Code, Printable(d.Message), Printable(file), at.Line, at.Column)
		if d.Help != "" {
			fmt.Fprintf(out, "  = help: %s\n", Printable(d.Help))
		}
		if d.Fix != nil {
			fmt.Fprintf(out, "  = fix: %s\n", Printable(d.Fix.Title))
		}
	}
}

// Printable escapes what would command a terminal, or reorder its text.
func Printable(text string) string {
	unsafe := func(r rune) bool {
		return unicode.IsControl(r) && r != '\t' || r == utf8.RuneError || unicode.Is(unicode.Bidi_Control, r)
	}
	if !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unsafe(r) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
