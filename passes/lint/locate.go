package lint

import (
	"iter"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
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
		c.lost = at < 0
		if c.lost {
			return diag.Span{}
		}
		start, end := from+at, from+at+len(word)
		if !withinWord(text, start) && !withinWord(text, end) {
			found := locate.Within(c.rest, start, end)
			c.rest.Start = found.End
			return found
		}
		from = end
	}
}

func withinWord(text string, at int) bool {
	return 0 < at && at < len(text) && spelling.MadeOf(text[at-1:at+1], "_./-")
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

// mapKey returns the place of one key of a map field.
func mapKey(source *ir.Source, field, key string) diag.Span {
	words := cursor{rest: source.Value(field)}
	return words.next(key + ":").Or(locate.Key(source, field))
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
