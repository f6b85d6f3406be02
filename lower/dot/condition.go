package dot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	syntax "dipgen/gen/dotcondition"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/lower/internal/harness"
)

var conditionTable = (*harness.LexerTable)(&syntax.LexerTable)

var conditionGrammar = &harness.Grammar[*syntax.DotConditionParser]{
	New:   syntax.NewDotConditionParser,
	Nests: []int{syntax.DotConditionParserRULE_term},
}

// maxComparisons bounds the growth of a condition whose parentheses are multiplied out.
const maxComparisons = 1000

// readCondition returns a DOT condition, or its negation, as a guard. One that is
// too large without its parentheses stays a guard of unknown truth.
func (r *reader) readCondition(a *attribute, negated bool) *ir.Condition {
	text := strings.TrimSpace(a.value)
	if text == "" || !r.expand(weight([]attribute{*a}), a.textSpan) {
		return nil
	}
	if known := r.guards[text]; known != nil && !negated {
		return known
	}
	scanner := harness.Scanner{Table: conditionTable, Text: text}
	tokens := scanner.All(nil)
	demoteConnectives(tokens, text)
	result := conditionGrammar.Parse(tokens, harness.Options{}, func(p *syntax.DotConditionParser) { p.Condition() })
	if problem := conditionProblem(result, text); problem != "" {
		return &ir.Condition{Raw: text, Problem: problem}
	}
	c := conditionReader{reader: r, attribute: a, text: text, tokens: tokens}
	expanded := c.disjunction(result.Root.(*syntax.ConditionContext).GetWhole(), negated)
	r.expand(expanded.size, a.textSpan)
	if c.refusal == "" {
		guard := ir.NewCondition(expanded.predicate())
		if !negated && expanded.size <= len(tokens) { // a longer one counts at each use
			r.guards[text] = guard
		}
		return guard
	}
	r.report(Refused.At(a.textSpan, "%s", c.refusal).WithHelp(dipComparisons))
	if negated {
		text = "!(" + text + ")"
	}
	return &ir.Condition{Raw: text}
}

// demoteConnectives makes words of each `and` and `or` that no comparison follows.
func demoteConnectives(tokens []harness.Token, text string) {
	skip := func(at int, types ...int16) int {
		for slices.Contains(types, tokens[at].Type) {
			at++
		}
		return at
	}
	for i := range tokens {
		if word := tokens[i].Text(text); word != "and" && word != "or" {
			continue
		}
		variable := skip(i+1, syntax.DotConditionLexerNOT, syntax.DotConditionLexerOPEN)
		named := tokens[variable].Type == syntax.DotConditionLexerWORD || tokens[variable].Type == syntax.DotConditionLexerSTRING
		if !named || tokens[skip(variable+1, syntax.DotConditionLexerNOT)].Type != syntax.DotConditionLexerCOMPARATOR ||
			tokens[min(variable+2, len(tokens)-1)].Type == harness.EOF && tokens[variable+1].Text(text) == "in" {
			tokens[i].Type = syntax.DotConditionLexerWORD
		}
	}
}

func conditionProblem(result harness.Result, text string) string {
	if result.Limit != "" || len(result.Mistakes) == 0 {
		return result.Limit
	}
	mistake := result.Mistakes[0]
	found := shownToken(mistake.Found.Text(text))
	switch {
	case mistake.Found.Type == syntax.DotConditionLexerUNCLOSED_STRING:
		return "a quote is not closed"
	case mistake.Found.Type == harness.EOF && slices.Contains(mistake.Expected, syntax.DotConditionLexerCLOSE):
		return "a parenthesis is not closed"
	case mistake.Found.Type == harness.EOF:
		return "it ends where a comparison should follow"
	case mistake.Previous.Type == syntax.DotConditionLexerWORD && mistake.Found.Type == syntax.DotConditionLexerWORD:
		return "unknown operator " + found
	}
	return "unexpected " + found
}

// expansion is a condition without parentheses: alternatives, each of terms that must all hold.
type expansion struct {
	alternatives [][]ir.Predicate
	size         int
}

func (e expansion) predicate() ir.Predicate {
	either := make(ir.Or, len(e.alternatives))
	for i, terms := range e.alternatives {
		either[i] = ir.And(terms)
		if len(terms) == 1 {
			either[i] = terms[0]
		}
	}
	if len(either) == 1 {
		return either[0]
	}
	return either
}

type conditionReader struct {
	*reader
	attribute *attribute
	text      string
	tokens    []harness.Token
	refusal   string
}

func (c *conditionReader) disjunction(ctx syntax.IDisjunctionContext, negated bool) (whole expansion) {
	for _, alternative := range ctx.GetAlternatives() {
		var part expansion
		for _, term := range alternative.GetTerms() {
			part = c.combine(part, c.term(term, negated), !negated)
		}
		whole = c.combine(whole, part, negated)
	}
	return whole
}

// combine returns `left and right` if both must hold, and otherwise `left or right`.
func (c *conditionReader) combine(left, right expansion, both bool) expansion {
	if left.size == 0 || c.refusal != "" {
		return right
	}
	whole := expansion{size: left.size + right.size}
	if both {
		whole.size = left.size*len(right.alternatives) + right.size*len(left.alternatives)
	}
	switch {
	case whole.size > max(maxComparisons, len(c.tokens)):
		c.refusal = fmt.Sprintf(".dip has no parentheses, and without them this condition has more than %d comparisons", maxComparisons)
		return left
	case !both:
		whole.alternatives = append(left.alternatives, right.alternatives...)
	default:
		for _, first := range left.alternatives {
			for i, second := range right.alternatives {
				if i < len(right.alternatives)-1 { // only the last may grow in place
					whole.alternatives = append(whole.alternatives, slices.Concat(first, second))
				} else {
					whole.alternatives = append(whole.alternatives, append(first, second...))
				}
			}
		}
	}
	return whole
}

func (c *conditionReader) term(ctx syntax.ITermContext, negated bool) expansion {
	if inner := ctx.GetNegated(); inner != nil {
		return c.term(inner, !negated)
	}
	if group := ctx.GetGroup(); group != nil {
		return c.disjunction(group, negated)
	}
	var predicate ir.Predicate = c.comparison(ctx)
	if negated != (ctx.GetInfixNot() != nil) {
		predicate = ir.Not{Operand: predicate}
	}
	return expansion{[][]ir.Predicate{{predicate}}, 1}
}

func (c *conditionReader) comparison(ctx syntax.ITermContext) ir.Comparison {
	key := unquote(harness.Of(ctx.GetVariable()).Text(c.text))
	if ctx.GetOperator() == nil {
		return ir.Comparison{Variable: dotform.Variable(key), Op: ir.IsSet}
	}
	comparison := ir.Comparison{Variable: dotform.Variable(key), Op: harness.Of(ctx.GetOperator()).Text(c.text), Value: c.source(ctx.GetOperand())}
	if operand := tokensOf(ctx.GetOperand(), c.tokens); len(operand) == 1 && operand[0].Type == syntax.DotConditionLexerSTRING {
		comparison.Value = unquote(comparison.Value)
	} else {
		c.checkBareValue(comparison, operand)
	}
	if contextVariable(key) == "ctx.outcome" && !c.compiled {
		for _, value := range comparedValues(comparison) {
			c.checkOutcome(comparison.Op, strings.TrimSpace(value))
		}
	}
	return comparison
}

// checkBareValue warns of a value that has swallowed what was meant as syntax,
// as in `a=1 AND b=2`, `a=1|2` and `a =~ b`. Runtimes take it for text too.
func (c *conditionReader) checkBareValue(comparison ir.Comparison, operand []harness.Token) {
	if comparison.Op != "=" && comparison.Op != "==" && comparison.Op != "!=" {
		return
	}
	if strings.HasPrefix(comparison.Value, "~") || slices.ContainsFunc(operand, func(token harness.Token) bool {
		return token.Type != syntax.DotConditionLexerSTRING && strings.ContainsAny(token.Text(c.text), "=|")
	}) {
		c.report(unlikelyValue.At(c.attribute.textSpan, "this compares %s with the text %s", comparison.Variable, spelling.Excerpt(comparison.Value)).
			WithHelp("clauses are joined by && and ||, and compare by = and !=; quote the value if it is meant so"))
	}
}

func (c *conditionReader) source(ctx antlr.ParserRuleContext) string {
	span := spanOf(tokensOf(ctx, c.tokens), nil)
	return c.text[span.Start:span.End]
}

func unquote(token string) string {
	switch token[0] {
	case '\'':
		return token[1 : len(token)-1]
	case '"':
		parts := strings.Split(token[1:len(token)-1], `\\`)
		for i, part := range parts {
			parts[i] = strings.ReplaceAll(part, `\"`, `"`)
		}
		return strings.Join(parts, `\`)
	}
	return token
}
