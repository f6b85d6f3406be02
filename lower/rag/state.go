package rag

import (
	"maps"
	"slices"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// These keep a file from costing the square of its size: every graph gets a
// copy of its state's channels, and every suggestion looks at every name.
const (
	maxFields      = 1_000_000
	maxSuggestions = 50
)

// state is a schema and the channels that it stands for.
type state struct {
	spec     *ir.StateSpec
	channels []ir.ChannelSpec
	keyword  diag.Span
}

func (l *lowering) declareState(item *ast.RagItem) {
	if s := l.state(item); l.states[s.spec.Name.Text] == nil {
		l.states[s.spec.Name.Text] = s
	}
}

// useState gives a graph the state that an item declares or names.
func (l *lowering) useState(b *ir.Blueprint, item *ast.RagItem) {
	name := term(item.Token(1))
	s := l.states[name.Text]
	if item.Body != nil {
		s = l.state(item)
	}
	switch {
	case s == nil:
		unknown := unknownState.At(name.Span, "there is no state %q at the top level of the file", name.Text)
		if len(l.states) > 0 && len(l.found) < maxSuggestions {
			unknown.Help = suggest.OneOf(name.Text, slices.Sorted(maps.Keys(l.states)))
		}
		l.found.Add(unknown)
	case b.State != nil:
		l.found.Add(duplicateState.At(item.Token(0).Span, "graph %q already has the state %q", b.ID.Text, b.State.Name.Text).
			WithRelated(b.State.Name.Span, "it is declared here"))
	case l.fields+len(s.channels) > maxFields:
		l.found.Add(codes.Unreadable.At(name.Span, "the graphs' states come to more than the limit of %d fields", maxFields))
	default:
		l.fields += len(s.channels)
		b.State, b.Channels = s.spec, slices.Concat(s.channels, b.Channels)
	}
}

func (l *lowering) state(item *ast.RagItem) *state {
	s := &state{spec: &ir.StateSpec{Name: term(item.Token(1))}, keyword: item.Token(0).Span}
	if first := l.states[s.spec.Name.Text]; first != nil {
		l.found.Add(duplicateState.At(s.keyword, "state %q is declared twice", s.spec.Name.Text).WithRelated(first.keyword, "it is also declared here"))
	}
	for _, field := range item.Items() {
		spec, rest := stateField(&field)
		if len(rest) == 0 {
			l.found.Add(missingReducer.At(spec.Name.Span, "field %q has no reducer", spec.Name.Text).
				WithHelp("name one after the type, as in `%s overwrite`", field.Span().Text()))
		}
		s.spec.Fields = append(s.spec.Fields, spec)
		s.channels = append(s.channels, l.channel(field.Token(0), field.Token(0), rest))
	}
	return s
}

// stateField reads `name: type?`, and returns the tokens that follow.
func stateField(field *ast.RagItem) (ir.FieldSpec, []ast.RagToken) {
	spec, next := ir.FieldSpec{Name: term(field.Token(0)), Type: term(field.Token(2))}, 3
	if spec.Type.Text == "[" {
		spec.Type = ir.Term{Text: "[" + field.Token(3).Text() + "]", Span: spec.Type.Span.To(field.Token(4).Span)}
		next = 5
	}
	spec.Optional = field.Token(next).Text() == "?"
	if spec.Optional {
		next++
	}
	return spec, field.Head[min(next, len(field.Head)):]
}
