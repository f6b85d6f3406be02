// Package editor answers an editor's questions about one workflow file: what is
// at a place, where else it is named, what may be typed there. It works in byte
// offsets, on broken files too, and knows nothing of any protocol.
//
// Each language's file turns its syntax tree into marks and an outline. All the
// features but completion are then the same for every language.
package editor

import (
	"context"
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// Document is one version of a file. It is not safe for concurrent use.
type Document struct {
	unit     *passes.Unit
	language language
	indexed  *index // made on demand, since diagnostics need none
}

// Open reads text as the file at path. What it names comes from files.
func Open(files load.Files, path, text string, language *lower.Language) *Document {
	return &Document{unit: driver.OpenBytes(files, path, []byte(text), language.Name), language: languageOf(language)}
}

func (d *Document) reopen(text string) *Document {
	return Open(d.unit.Loader.Files, d.unit.Path, text, d.unit.Language)
}

// File returns the text to which offsets refer. It has no byte-order mark.
func (d *Document) File() *diag.File { return d.unit.File }

// Verify adds the verifier's findings to those of Diagnostics. Call it first.
func (d *Document) Verify(ctx context.Context) {
	d.unit.VerifyContext = ctx
	d.unit.Run(slices.Concat(driver.Checks, []string{"verify"})...)
}

// Diagnostics returns what `check` finds. Like a search of a folder, it passes
// over a file that shows no sign of being a pipeline, such as plain Graphviz.
func (d *Document) Diagnostics() diag.List {
	if sought := d.unit.Language.Sought; sought != nil && d.unit.IsText && !sought(d.unit.File) {
		return nil
	}
	d.unit.Run(driver.Checks...)
	if d.unit.Verified != nil {
		return report.WithStories(d.unit.Diagnostics, d.unit.Verified)
	}
	return d.unit.Diagnostics
}

// Diagram returns the picture, with the findings so far. It is nil after a syntax error.
func (d *Document) Diagram() *diagram.Diagram {
	if !d.unit.Run(driver.Checks...) && !d.unit.Readable() {
		return nil
	}
	drawn := driver.VerifiedDiagram(d.unit)
	drawn.Traces = nil // one finding's run would fade all the rest
	return drawn
}

// Dependencies returns the other files that have been read, or looked for in vain.
func (d *Document) Dependencies() []string {
	return append(d.unit.Loader.Dependencies(), d.unit.Loader.Missed...)
}

// workflow returns an empty one for a file that has none.
func (d *Document) workflow() *ir.Workflow {
	if d.unit.Written == nil {
		return &ir.Workflow{}
	}
	return d.unit.Written
}

func nodeNamed(w *ir.Workflow, id string) *ir.Node {
	if i := slices.IndexFunc(w.Nodes, func(node *ir.Node) bool { return node.ID == id }); i >= 0 {
		return w.Nodes[i]
	}
	return nil
}

// isWritten is false for a node that reading DOT adds.
func isWritten(node *ir.Node) bool {
	_, written := node.Source.Lookup("id")
	return written
}

// part returns the bytes [from, to) of a span's text.
func part(span diag.Span, from, to int) diag.Span {
	return span.File.Span(int(span.Start)+from, int(span.Start)+to)
}

// trimmed returns a span without white space at its ends.
func trimmed(span diag.Span) diag.Span {
	text := span.Text()
	from := len(text) - len(strings.TrimLeft(text, " \t\r\n"))
	return part(span, from, max(from, len(strings.TrimRight(text, " \t\r\n"))))
}

// unquoted returns a span without the quotes around it, if it has any.
func unquoted(span diag.Span) diag.Span {
	text := span.Text()
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return part(span, 1, last)
	}
	return span
}

// touches reports whether a cursor is in a span or at either end of it.
func touches(span diag.Span, offset int) bool {
	return span.Located() && int(span.Start) <= offset && offset <= int(span.End)
}

func indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// lineBreak returns the one that a text uses.
func lineBreak(text string) string {
	if first, _, broken := strings.Cut(text, "\n"); broken && strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}
