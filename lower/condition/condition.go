// Package condition reads the conditions of .dip. It is the compiler's inside,
// not an API.
package condition

import (
	"fmt"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	gen "dipgen/gen/condition"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/lower/internal/harness"
)

var (
	table   = (*harness.LexerTable)(&gen.LexerTable)
	grammar = harness.Grammar[*gen.ConditionParser]{New: gen.NewConditionParser, Nests: []int{gen.ConditionParserRULE_negation}}
)

// Parse returns the condition whose text is raw. One that does not parse has a
// Problem, which validation reports.
func Parse(raw string) *ir.Condition {
	parsed := &ir.Condition{Raw: raw}
	scanner := harness.Scanner{Table: table, Text: raw}
	tokens := scanner.All(make([]harness.Token, 0, 4))
	if len(tokens) == 1 {
		return parsed
	}
	result := grammar.Parse(tokens, harness.Options{}, func(p *gen.ConditionParser) { p.Condition() })
	switch {
	case result.Limit != "":
		parsed.Problem = result.Limit
	case len(result.Mistakes) > 0:
		parsed.Problem = explain(raw, tokens, result.Mistakes[0])
	default:
		b := builder{raw: raw}
		if predicate := b.condition(result.Root.(*gen.ConditionContext)); b.sawEmpty {
			parsed.Problem = "an empty string cannot be compared"
		} else {
			parsed.Predicate = predicate
		}
	}
	return parsed
}

func explain(raw string, tokens []harness.Token, m harness.Mistake) string {
	found, previous := m.Found.Text(raw), m.Previous.Text(raw)
	wantsOperator := slices.Contains(m.Expected, gen.ConditionParserCOMPARATOR) && !slices.Contains(m.Expected, gen.ConditionParserWORD)
	switch {
	case slices.ContainsFunc(tokens[:m.Found.Index+1], func(t harness.Token) bool { return t.Text(raw) == "(" }):
		return "conditions have no parentheses"
	case wantsOperator && m.Found.Type == harness.EOF:
		return fmt.Sprintf("%q is not followed by an operator", previous)
	case wantsOperator:
		return fmt.Sprintf("%q is not an operator", found)
	case m.Found.Type == harness.EOF && m.Previous.Type == gen.ConditionParserCOMPARATOR:
		return fmt.Sprintf("%q is not followed by a value", previous)
	case m.Found.Type == harness.EOF:
		return fmt.Sprintf("%q is not followed by a comparison", previous)
	}
	return fmt.Sprintf("%q is left over after the value %q: quote a value of several words, and join comparisons with `and` or `or`", found, previous)
}

type builder struct {
	raw      string
	sawEmpty bool
}

func (b *builder) condition(ctx *gen.ConditionContext) ir.Predicate {
	return combine[ir.Or](ctx.GetAlternatives(), func(ctx gen.IConjunctionContext) ir.Predicate {
		return combine[ir.And](ctx.GetTerms(), b.term)
	})
}

func combine[Group interface {
	~[]ir.Predicate
	ir.Predicate
}, Part any](parts []Part, build func(Part) ir.Predicate) ir.Predicate {
	if len(parts) == 1 {
		return build(parts[0])
	}
	group := make(Group, len(parts))
	for i, part := range parts {
		group[i] = build(part)
	}
	return group
}

func (b *builder) term(ctx gen.ITermContext) ir.Predicate {
	if negation := ctx.GetNegated(); negation != nil {
		return ir.Not{Operand: b.term(negation.GetOperand())}
	}
	comparison := ir.Comparison{Variable: b.text(ctx.GetVariable()), Op: b.text(ctx.GetOperator()), Value: b.text(ctx.GetValue())}
	if ctx.GetInfixNot() != nil {
		return ir.Not{Operand: comparison}
	}
	return comparison
}

func (b *builder) text(token antlr.Token) string {
	text := harness.Of(token).Text(b.raw)
	if token.GetTokenType() == gen.ConditionParserSTRING {
		text = spelling.UnquoteToken(text)
	}
	b.sawEmpty = b.sawEmpty || text == ""
	return text
}
