package editor

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
)

// This file finds the names within a value, for .dip and DOT alike.

// value marks what a field's value holds, unless it is nodes. The field may be nil.
func (x *index) value(field *ir.Field, span diag.Span) {
	if !span.Located() {
		return
	}
	switch {
	case field == nil:
		x.paint(span, String)
	case field.Type == ir.ConditionField:
		x.condition(unquoted(span))
	case field.Name == "reads", field.Name == "writes", field.Name == "questions_key", field.Name == "answers_key":
		for key := range listItems(unquoted(span), ",") {
			x.variable(key, field.Name == "writes" || field.Name == "answers_key")
		}
	case field.Type == ir.IntField, field.Type == ir.FloatField, field.Type == ir.DurationField:
		x.paint(span, Number)
	case field.Type == ir.BoolField, field.Values != nil:
		x.paint(span, Constant)
	default:
		x.paint(span, String)
	}
	x.placeholders(span)
}

// listItems yields the items of a list, without the blanks around them.
func listItems(list diag.Span, separator string) iter.Seq[diag.Span] {
	return func(yield func(diag.Span) bool) {
		at := 0
		for item := range strings.SplitSeq(list.Text(), separator) {
			if !yield(trimmed(part(list, at, at+len(item)))) {
				return
			}
			at += len(item) + len(separator)
		}
	}
}

func (x *index) placeholders(text diag.Span) {
	isVariable := func(name string) bool {
		return (placeholder.HasNamespace(name) || strings.HasPrefix(name, "node.")) && !strings.ContainsAny(name, "\n{")
	}
	for found := range placeholder.Matching(text.Text(), isVariable) {
		x.variable(part(text, found.Start+len("${"), found.End-len("}")), false)
	}
	if x.language.variables != nil {
		for _, at := range x.language.variables().FindAllStringSubmatchIndex(text.Text(), -1) {
			x.variable(part(text, max(at[2], at[4]), at[1]), false)
		}
	}
}

// variable marks the names in `ctx.key`, `ctx.node.ID.key`, `inputs.name` or
// `graph.name`. One with no namespace is a key.
func (x *index) variable(span diag.Span, declares bool) {
	skip := func(prefix string) bool {
		found := strings.HasPrefix(span.Text(), prefix)
		if found {
			x.paint(part(span, 0, len(prefix)), Keyword)
			span.Start += int32(len(prefix))
		}
		return found
	}
	switch {
	case skip("inputs."):
		x.embed(span, Input, false)
	case skip("graph."):
		x.embed(span, Var, false)
	case skip("params."), skip("stack."): // another workflow sets these
		x.paint(span, Key)
	default:
		for _, prefix := range x.language.keyPrefixes {
			if skip(prefix) {
				break
			}
		}
		if id, key, scoped := placeholder.NodeScoped(span.Text()); scoped && skip("node.") {
			x.embed(part(span, 0, len(id)), Node, false)
			span.Start = span.End - int32(len(key))
		}
		x.embed(span, Key, declares)
	}
}

const comparisonOperator = `(?:[=!<>]=|[=<>]|\b(?:contains|startswith|endswith|matches|in)\b)`

// conditionParts matches an operator with its value, or else a word. It asks
// less than a parser would, since a condition may be half typed.
var conditionParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(comparisonOperator + `\s*(\\?"[^"]*"?|'[^']*'?|[^\s&|]*)|[A-Za-z_][\w./-]*`)
})

var connectives = []string{"and", "or", "not"}

func (x *index) condition(text diag.Span) {
	for _, at := range conditionParts().FindAllStringSubmatchIndex(text.Text(), -1) {
		switch found := part(text, at[0], at[1]); {
		case at[2] >= 0:
			x.paint(part(text, at[2], at[3]), Constant)
		case slices.Contains(connectives, found.Text()):
			x.paint(found, Keyword)
		default:
			x.variable(found, false)
		}
	}
}

// isGraphTarget reports whether the runtime reads a var as the name of a node.
func isGraphTarget(name string) bool {
	return name == "retry_target" || name == "fallback_retry_target"
}
