package dip

import (
	"iter"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

// Maps and the stylesheet are single values to the grammar, because they may
// be quoted or written inline like any other. They are split here.

// valueLines yields each line of a field's value that is not blank, with the
// span of its text.
func valueLines(field *ast.Field) iter.Seq2[string, diag.Span] {
	return func(yield func(string, diag.Span) bool) {
		span := field.Value.Span
		next := int(span.Start)
		for line := range strings.SplitSeq(field.Value.Text, "\n") {
			if field.Block {
				source := lineAt(span.File.Text, next)
				span, next = span.File.Span(source.first, source.end), source.next
			}
			if strings.TrimSpace(line) != "" && !yield(line, span) {
				return
			}
		}
	}
}

// entry splits a `key: value` line, and warns of one that is none.
func (l *lowerer) entry(line string, span diag.Span) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	switch {
	case !ok && key[0] == '#':
		l.comments.adopt(span)
		l.warn(hashIsData.At(span, "this block has no comments; the line is skipped only because it has no colon").WithHelp("move it above the field"))
	case !ok || key == "":
		l.warn(ignoredLine.At(span, "%s is ignored, because it is not `key: value`", spelling.Excerpt(strings.TrimSpace(line))))
	case key[0] == '#':
		l.warnOfHashKey(key, span)
	case value == spelling.UnquoteEntry(value) && (strings.Contains(value, " #") || strings.Contains(value, "\t#")):
		l.warn(hashIsData.At(span, "the # starts no comment: the value of %s is %s", spelling.Excerpt(key), spelling.Excerpt(value)).WithHelp("move the comment above the field"))
	}
	return key, value, ok && key != ""
}

func (l *lowerer) warnOfHashKey(key string, span diag.Span) {
	l.warn(hashIsData.At(span, "this is not a comment: it sets the key %s", spelling.Excerpt(key)).WithHelp("move it above the field"))
}

func (l *lowerer) entries(field *ast.Field) map[string]string {
	var entries map[string]string
	add := func(key, value string, span diag.Span) {
		if _, taken := entries[key]; taken {
			l.failf(span, "%s has the key %s twice", field.Key.Text, spelling.Excerpt(key))
		}
		if entries == nil {
			entries = map[string]string{}
		}
		entries[key] = spelling.UnquoteEntry(value)
	}
	text, span := field.Value.Text, field.Value.Span
	beforeEquals, _, _ := strings.Cut(text, "=")
	if field.Key.Text != "steer_context" || text == "" || strings.Contains(beforeEquals, ":") {
		for line, span := range valueLines(field) {
			if key, value, ok := l.entry(line, span); ok {
				add(key, value, span)
			}
		}
		return entries
	}
	for pair := range strings.SplitSeq(text, ",") {
		key, value, ok := strings.Cut(pair, "=")
		key = strings.TrimSpace(key)
		if !ok || key == "" || strings.Contains(key, ":") {
			l.fail(codes.Unreadable.At(span, "%s in steer_context is not key=value", spelling.Excerpt(strings.TrimSpace(pair))).
				WithHelp("a value that holds a comma needs the block form, with one `key: value` a line"))
			continue
		}
		if key[0] == '#' {
			l.warnOfHashKey(key, span)
		}
		add(key, strings.TrimSpace(value), span)
	}
	return entries
}

func (l *lowerer) stylesheet(field *ast.Field) {
	w := l.workflow
	l.refuseBody(field)
	l.record(&w.Source, "stylesheet", field.Key.Span, field.Value.Span)
	w.Stylesheet = nil
	for line, span := range valueLines(field) {
		if !isBlank(line[0]) || w.Stylesheet == nil {
			selector := dipform.ParseSelector(strings.TrimSpace(line))
			if strings.Contains(selector.Value, "#") || selector.Kind == ir.SelectID && (selector.Value == "" || strings.ContainsAny(selector.Value, " \t")) {
				l.warn(hashIsData.At(span, "the # starts no comment: this is the selector %s", spelling.Excerpt(selector.String())).WithHelp("move the comment above `stylesheet:`"))
			}
			w.Stylesheet = append(w.Stylesheet, ir.StyleRule{Selector: selector, Properties: map[string]string{}, Span: span})
		} else if key, value, ok := l.entry(line, span); ok {
			properties := w.Stylesheet[len(w.Stylesheet)-1].Properties
			if _, taken := properties[key]; taken {
				l.warn(repeatedField.At(span, "%s is set again in this rule, so its earlier value is ignored", key))
			}
			properties[key] = value
		}
	}
}
