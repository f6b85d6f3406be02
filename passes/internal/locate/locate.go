// Package locate finds a part of a field's value in the source text again. It
// settles for the whole field where the part is spelt otherwise or came from
// another file.
package locate

import (
	"iter"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
)

// Within returns a part of a span.
func Within(span diag.Span, start, end int) diag.Span {
	return span.File.Span(int(span.Start)+start, int(span.Start)+end)
}

// Key returns the place of a field whose value may be long.
func Key(source *ir.Source, name string) diag.Span {
	field, _ := source.Lookup(name)
	return field.Key.Or(source.Span)
}

// Body finds places in a node's prompt, command or schema.
type Body struct {
	Source  *ir.Source
	Field   string
	written map[string][]diag.Span
}

// Whole returns the key of the text, or else the directive that loaded it.
func (b *Body) Whole() diag.Span {
	for _, directive := range []string{b.Field + "_file", b.Field + "_include"} {
		if _, ok := b.Source.Lookup(directive); ok {
			return b.Source.Field(directive)
		}
	}
	return Key(b.Source, b.Field)
}

// Placeholder returns the place of a placeholder's next occurrence. scan is how
// the caller found it.
func (b *Body) Placeholder(name string, scan func(string) iter.Seq[placeholder.Placeholder]) diag.Span {
	if b.written == nil {
		b.written = map[string][]diag.Span{}
		field, _ := b.Source.Lookup(b.Field)
		for found := range scan(field.Value.Text()) {
			b.written[found.Name] = append(b.written[found.Name], Within(field.Value, found.Start, found.End))
		}
	}
	places := b.written[name]
	if len(places) == 0 {
		return b.Whole()
	}
	b.written[name] = places[1:]
	return places[0]
}

// Offset returns the place of length bytes at an offset of the text, up to the
// end of their line.
func (b *Body) Offset(text string, offset, length int) diag.Span {
	field, _ := b.Source.Lookup(b.Field)
	if !field.Value.Located() || offset > len(text) {
		return b.Whole()
	}
	lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[lineStart:], "\n")
	written := field.Value.File.Line(field.Value.Position().Line + strings.Count(text[:offset], "\n"))
	written.Start, written.End = max(written.Start, field.Value.Start), min(written.End, field.Value.End)
	if written.Start > written.End {
		return b.Whole()
	}
	indent := strings.LastIndex(written.Text(), line)
	if indent < 0 {
		return b.Whole()
	}
	column := offset - lineStart
	return Within(written, indent+column, indent+min(column+length, len(line)))
}
