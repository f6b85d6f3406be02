// Package rag reads the .rag graph language: text to syntax tree to Blueprints.
// It is the compiler's inside, not an API.
package rag

import (
	"github.com/antlr4-go/antlr/v4"

	"dipgen/ast"
	"dipgen/diag"
	gen "dipgen/gen/rag"
	"dipgen/lower/internal/harness"
)

var grammar = harness.Grammar[*gen.RagParser]{
	New: gen.NewRagParser,
	Units: []int{
		gen.RagParserRULE_declaration, gen.RagParserRULE_graphItem, gen.RagParserRULE_nodeItem,
		gen.RagParserRULE_route, gen.RagParserRULE_commandItem, gen.RagParserRULE_steeringItem,
		gen.RagParserRULE_stateField, gen.RagParserRULE_pair, gen.RagParserRULE_shapeField,
	},
	Lists: []int{
		gen.RagParserRULE_file, gen.RagParserRULE_graphBody, gen.RagParserRULE_nodeBody,
		gen.RagParserRULE_routes, gen.RagParserRULE_commandBody, gen.RagParserRULE_steeringBody,
		gen.RagParserRULE_stateBody, gen.RagParserRULE_pairs, gen.RagParserRULE_shape,
	},
	Disposable: []int{gen.RagParserRULE_graphItem},
	Resume:     nextItem,
}

func startAtFile(p *gen.RagParser) { p.File() }

// Parse returns a file's syntax tree, which is partial if there are errors.
func Parse(file *diag.File) (*ast.RagFile, diag.List) {
	tokens, comments := scan(file)
	tokens, unclosed := closeNodes(file, tokens)
	b := newBuilder(file, tokens)
	result := grammar.Parse(tokens, harness.Options{Enter: b.enter, Exit: b.exit}, startAtFile)
	found := append(unclosed, syntaxErrors(file, tokens, &result)...)
	found.SortByPosition()
	found = found[:min(len(found), harness.MaxMistakes+1)] // the last may say that there are more
	return &ast.RagFile{Source: file, Items: b.bodies[0].Items, Comments: comments, Partial: len(found) > 0}, found
}

// builder makes the syntax tree while the parser runs, from the tokens that
// each item and body covers.
type builder struct {
	tokens []ast.RagToken
	bodies []*ast.RagBody // the open ones; the first stands for the file
	items  []openItem
}

type openItem struct {
	body         *ast.RagBody
	opens, tails int // the indexes of the body's first token, and of the one after its last
}

func newBuilder(file *diag.File, tokens []harness.Token) *builder {
	b := &builder{tokens: make([]ast.RagToken, len(tokens)), bodies: []*ast.RagBody{{}}}
	for i, token := range tokens {
		b.tokens[i] = treeToken(file, token)
	}
	return b
}

func isItem(ctx antlr.ParserRuleContext) bool {
	switch ctx.(type) {
	case *gen.DeclarationContext, *gen.GraphItemContext, *gen.NodeItemContext, *gen.RouteContext,
		*gen.CommandItemContext, *gen.SendContext, *gen.SteeringItemContext, *gen.StateFieldContext,
		*gen.PairContext, *gen.ShapeFieldContext, *gen.NameEntryContext, *gen.StringEntryContext:
		return true
	}
	return false
}

func isBody(ctx antlr.ParserRuleContext) bool {
	switch ctx.(type) {
	case *gen.GraphBodyContext, *gen.NodeBodyContext, *gen.RoutesContext, *gen.CommandBodyContext,
		*gen.SendsContext, *gen.SteeringBodyContext, *gen.StateBodyContext, *gen.PairsContext,
		*gen.ShapeContext, *gen.NamesContext, *gen.StringsContext:
		return true
	}
	return false
}

func (b *builder) enter(ctx antlr.ParserRuleContext) {
	switch {
	case isItem(ctx):
		b.items = append(b.items, openItem{})
	case isBody(ctx):
		b.bodies = append(b.bodies, &ast.RagBody{})
	}
}

func (b *builder) exit(ctx antlr.ParserRuleContext) {
	switch {
	case isItem(ctx):
		open := pop(&b.items)
		if from, to := covered(ctx); from < to {
			item := ast.RagItem{Head: b.tokens[from:to:to]}
			if open.body != nil {
				item = ast.RagItem{Head: b.tokens[from:open.opens:open.opens], Body: open.body, Tail: b.tokens[open.tails:to:to]}
			}
			parent := b.bodies[len(b.bodies)-1]
			parent.Items = append(parent.Items, item)
		}
	case isBody(ctx):
		body := pop(&b.bodies)
		if from, to := covered(ctx); from < to {
			body.Open, body.Close = b.tokens[from], b.tokens[to-1]
			b.items[len(b.items)-1] = openItem{body: body, opens: from, tails: to}
		}
	}
}

// covered returns the range of tokens that a rule took. After a mistake it may be empty.
func covered(ctx antlr.ParserRuleContext) (from, to int) {
	first, last := harness.Of(ctx.GetStart()), harness.Of(ctx.GetStop())
	if first == nil || last == nil {
		return 0, 0
	}
	return int(first.Index), int(last.Index) + 1
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
