package lint

import (
	"iter"
	"strings"

	"dipgen/diag"
	"dipgen/internal/placeholder"
	"dipgen/internal/spelling"
	"dipgen/ir"
)

// The IR knows where a value was written, but not where its parts were. These
// helpers find a part in the source text again, and settle for the whole value
// where it is spelt otherwise or came from another file.

// cursor finds the words of one value, in the order written.
type cursor struct {
	rest diag.Span
	lost bool
}

// next returns the span of word's next occurrence. After one miss it finds
// nothing more, so that all searches together read the value once.
func (c *cursor) next(word string) diag.Span {
	if word == "" || c.lost {
		return diag.Span{}
	}
	text := c.rest.Text()
	for from := 0; ; {
		at := strings.Index(text[from:], word)
		if c.lost = at < 0; c.lost {
			return diag.Span{}
		}
		start, end := from+at, from+at+len(word)
		if !withinWord(text, start) && !withinWord(text, end) {
			found := within(c.rest, start, end)
			c.rest.Start = found.End
			return found
		}
		from = end
	}
}

func withinWord(text string, at int) bool {
	return 0 < at && at < len(text) && spelling.MadeOf(text[at-1:at+1], "_./-")
}

func within(span diag.Span, start, end int) diag.Span {
	return span.File.Span(int(span.Start)+start, int(span.Start)+end)
}

// items yields the items of a list field that are not empty, with their places.
func items(source *ir.Source, field string, list []string) iter.Seq2[string, diag.Span] {
	return func(yield func(string, diag.Span) bool) {
		if len(list) == 0 {
			return
		}
		whole := source.Value(field)
		words := cursor{rest: whole}
		for _, item := range list {
			if item != "" && !yield(item, words.next(item).Or(whole)) {
				return
			}
		}
	}
}

// keyOf returns the place of a field whose value may be long.
func keyOf(source *ir.Source, name string) diag.Span {
	field, _ := source.Lookup(name)
	return field.Key.Or(source.Span)
}

// mapKey returns the place of one key of a map field.
func mapKey(source *ir.Source, field, key string) diag.Span {
	words := cursor{rest: source.Value(field)}
	return words.next(key + ":").Or(keyOf(source, field))
}

// test is one comparison in a guard.
type test struct {
	ir.Comparison
	edge    *ir.Edge
	negated bool
	span    diag.Span
	// variable is where the variable stands, if that is certain.
	variable diag.Span
}

// tests yields every comparison of every guard.
func (c *checker) tests(yield func(test) bool) {
	for _, edge := range c.workflow.Edges {
		if edge.Condition == nil {
			continue
		}
		words := cursor{rest: edge.Source.Value("when")}
		for comparison, negated := range edge.Condition.Comparisons() {
			found := test{Comparison: comparison, edge: edge, negated: negated, span: edge.Source.Field("when")}
			variable, _, value := words.next(comparison.Variable), words.next(comparison.Op), words.next(comparison.Value)
			if value.Located() {
				if after := words.rest.Text(); strings.HasPrefix(after, `"`) || strings.HasPrefix(after, "'") {
					value.End++
				}
				found.span, found.variable = variable.To(value), variable
			}
			if !yield(found) {
				return
			}
		}
	}
}

// body finds places in a node's prompt, command or schema.
type body struct {
	source  *ir.Source
	field   string
	written map[string][]diag.Span
}

// whole returns the key of the text, or else the directive that loaded it.
func (b *body) whole() diag.Span {
	for _, directive := range []string{b.field + "_file", b.field + "_include"} {
		if _, ok := b.source.Lookup(directive); ok {
			return b.source.Field(directive)
		}
	}
	return keyOf(b.source, b.field)
}

// placeholder returns the place of a placeholder's next occurrence. scan is how
// the caller found it.
func (b *body) placeholder(name string, scan func(string) iter.Seq[placeholder.Placeholder]) diag.Span {
	if b.written == nil {
		b.written = map[string][]diag.Span{}
		field, _ := b.source.Lookup(b.field)
		for found := range scan(field.Value.Text()) {
			b.written[found.Name] = append(b.written[found.Name], within(field.Value, found.Start, found.End))
		}
	}
	places := b.written[name]
	if len(places) == 0 {
		return b.whole()
	}
	b.written[name] = places[1:]
	return places[0]
}

// offset returns the place of length bytes at an offset of the text, up to the
// end of their line.
func (b *body) offset(text string, offset, length int) diag.Span {
	field, _ := b.source.Lookup(b.field)
	if !field.Value.Located() || offset > len(text) {
		return b.whole()
	}
	lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[lineStart:], "\n")
	written := field.Value.File.Line(field.Value.Position().Line + strings.Count(text[:offset], "\n"))
	written.Start, written.End = max(written.Start, field.Value.Start), min(written.End, field.Value.End)
	if written.Start > written.End {
		return b.whole()
	}
	indent := strings.LastIndex(written.Text(), line)
	if indent < 0 {
		return b.whole()
	}
	column := offset - lineStart
	return within(written, indent+column, indent+min(column+length, len(line)))
}
