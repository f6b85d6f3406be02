package cli

import (
	"fmt"

	"github.com/aymanbagabas/go-udiff"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/passes"
)

// present writes a report on one file, as JSON or by calling text. Among
// several, JSON is a line each, with the report under its file's name.
func (e *env) present(u *passes.Unit, value any, text func()) {
	switch {
	case e.json() && e.several:
		report.WriteJSONLine(e.stdout, map[string]any{"file": u.Path, "report": value})
	case e.json():
		report.WriteJSON(e.stdout, value)
	case e.several:
		fmt.Fprintln(e.stdout, report.Printable(u.Path))
		text()
		fmt.Fprintln(e.stdout)
	default:
		text()
	}
}

// prefix names the file that a line of output is about, if there are several.
func (e *env) prefix(u *passes.Unit) string {
	if !e.several {
		return ""
	}
	return report.Printable(u.Path) + ": "
}

// printDiff writes a patch that turns the file at path from old into current.
func (e *env) printDiff(path, old, current string) {
	fmt.Fprint(e.stdout, udiff.Unified(path, path, old, current))
}
