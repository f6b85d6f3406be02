package dot

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/ast"
	"dipgen/diag"
	syntax "dipgen/gen/dot"
	"dipgen/internal/codes"
	"dipgen/lower/internal/harness"
)

var lexerTable = (*harness.LexerTable)(&syntax.LexerTable)

var grammar = &harness.Grammar[*syntax.DotParser]{
	New:        syntax.NewDotParser,
	Units:      []int{syntax.DotParserRULE_statement},
	Lists:      []int{syntax.DotParserRULE_block},
	Nests:      []int{syntax.DotParserRULE_subgraph},
	Disposable: []int{syntax.DotParserRULE_statement},
	Resume:     nextStatement,
}

func startRule(p *syntax.DotParser) { p.File() }

// scan returns the tokens that the parser reads, and the comments.
func scan(file *diag.File) (tokens []harness.Token, comments []diag.Span) {
	const typicalTokenSize = 24 // most of a pipeline is prompts
	tokens = make([]harness.Token, 0, len(file.Text)/typicalTokenSize+1)
	scanner := harness.Scanner{Table: lexerTable, Text: file.Text}
	for {
		token := scanner.Next()
		if len(tokens) == cap(tokens) { // take the rest to be as dense
			rest := int64(len(tokens)) * int64(len(file.Text)-int(token.Start)) / int64(token.End)
			tokens = slices.Grow(tokens, int(min(rest, harness.MaxTokens))+1)
		}
		if token.Type == syntax.DotLexerCOMMENT {
			comments = append(comments, token.Span(file))
			continue
		}
		tokens = harness.Append(tokens, token)
		if token.Type == harness.EOF {
			return tokens, comments
		}
	}
}

// parse returns the statements that are whole, and the mistakes in the rest.
func parse(file *diag.File) (*ast.DotFile, diag.List) {
	tokens, comments := scan(file)
	if arrow, found := arrowPastLimit(tokens); found {
		return &ast.DotFile{}, diag.List{pastLimit(maxEdges, "edges", arrow.Span(file))}
	}
	b := &builder{file: file, tokens: tokens, tree: &ast.DotFile{Comments: comments}, closed: map[syntax.IBlockContext][]ast.DotStatement{}}
	result := grammar.Parse(tokens, harness.Options{Enter: b.enter, Exit: b.exit}, startRule)
	result.Mistakes = withoutEchoes(result.Mistakes, tokens)
	found := result.Diagnostics(file, func(mistake harness.Mistake) diag.Diagnostic { return explain(file, mistake) })
	if len(found) < harness.MaxMistakes {
		found.Add(b.found[:min(len(b.found), harness.MaxMistakes-len(found))]...)
	}
	found.SortByPosition()
	return b.tree, found
}

// arrowPastLimit finds too many edges before the parse, which would spend gigabytes on them.
func arrowPastLimit(tokens []harness.Token) (harness.Token, bool) {
	arrows := 0
	for _, token := range tokens {
		if token.Type == syntax.DotLexerARROW || token.Type == syntax.DotLexerDASHES {
			arrows++
			if arrows > maxEdges {
				return token, true
			}
		}
	}
	return harness.Token{}, false
}

// builder turns each statement into syntax as soon as it is parsed, so that
// ANTLR's contexts never pile up.
type builder struct {
	file   *diag.File
	tokens []harness.Token
	tree   *ast.DotFile
	open   [][]ast.DotStatement
	closed map[syntax.IBlockContext][]ast.DotStatement
	found  diag.List
}

func (b *builder) enter(ctx antlr.ParserRuleContext) {
	if ctx.GetRuleIndex() == syntax.DotParserRULE_block {
		b.open = append(b.open, nil)
	}
}

func (b *builder) exit(ctx antlr.ParserRuleContext) {
	last := len(b.open) - 1
	switch ctx := ctx.(type) {
	case *syntax.StatementContext:
		if statement, whole := b.statement(ctx); whole {
			b.open[last] = append(b.open[last], statement)
		}
	case *syntax.BlockContext:
		b.closed[ctx], b.open = b.open[last], b.open[:last]
	case *syntax.GraphContext:
		if keyword := harness.Of(ctx.GetKeyword()); keyword != nil {
			b.graph(ctx, keyword)
		}
	}
}

func (b *builder) graph(ctx *syntax.GraphContext, keyword *harness.Token) {
	graph := &ast.DotGraph{
		Keyword:    keyword.Span(b.file),
		Directed:   keyword.Type == syntax.DotLexerDIGRAPH,
		Name:       b.text(ctx.GetName()),
		Statements: b.body(ctx.GetBody()),
	}
	if strict := harness.Of(ctx.GetStrict()); strict != nil {
		graph.Strict = strict.Span(b.file)
	}
	b.tree.Graphs = append(b.tree.Graphs, graph)
}

func (b *builder) body(block syntax.IBlockContext) []ast.DotStatement {
	statements := b.closed[block]
	delete(b.closed, block)
	return statements
}

func (b *builder) statement(ctx *syntax.StatementContext) (statement ast.DotStatement, whole bool) {
	statement.Span = b.span(ctx)
	if keyword := harness.Of(ctx.GetKeyword()); keyword != nil {
		statement.Subject = ast.DotSubject(strings.ToLower(keyword.Text(b.file.Text)))
	}
	statement.Ends = slices.Grow(statement.Ends, len(ctx.GetEnds()))
	for _, end := range ctx.GetEnds() {
		if end := b.end(end); end.Subgraph != nil || len(end.Nodes) > 0 {
			statement.Ends = append(statement.Ends, end)
		}
	}
	for _, list := range ctx.GetLists() {
		statement.Attributes = slices.Grow(statement.Attributes, len(list.GetAttributes()))
		for _, attribute := range list.GetAttributes() {
			if value := b.text(attribute.GetAssigned()); value.Span.Located() {
				statement.Attributes = append(statement.Attributes, ast.DotAttribute{Key: b.text(attribute.GetKey()), Value: value})
			}
		}
	}
	b.checkArrows(ctx)
	if ctx.GetAssigned() != nil {
		return b.assignment(statement, b.text(ctx.GetAssigned()))
	}
	return statement, statement.Subject != "" || len(statement.Ends) > 0
}

func (b *builder) checkArrows(ctx *syntax.StatementContext) {
	var graph antlr.Tree = ctx
	for _, arrow := range ctx.GetArrows() {
		if arrow := harness.Of(arrow); arrow != nil && arrow.Type == syntax.DotLexerDASHES {
			for graph.(antlr.RuleContext).GetRuleIndex() != syntax.DotParserRULE_graph {
				graph = graph.GetParent()
			}
			if graph.(*syntax.GraphContext).GetKeyword().GetTokenType() == syntax.DotLexerDIGRAPH {
				b.found.Add(codes.Unreadable.At(arrow.Span(b.file), `an edge of a digraph is written "->", not "--"`))
			}
		}
	}
}

func (b *builder) assignment(statement ast.DotStatement, value ast.DotText) (ast.DotStatement, bool) {
	if len(statement.Ends) == 0 || !value.Span.Located() {
		return statement, false
	}
	end := statement.Ends[0]
	if len(end.Nodes) != 1 || end.Nodes[0].Port.Located() {
		b.found.Add(codes.Unreadable.At(end.Span, `expected a single name before "="`).WithHelp("the attributes of a node go in brackets: name [key=value]"))
		return statement, false
	}
	attributes := []ast.DotAttribute{{Key: end.Nodes[0].Name, Value: value}}
	return ast.DotStatement{Span: statement.Span, Subject: ast.DotAboutGraph, Attributes: attributes}, true
}

func (b *builder) end(ctx syntax.IEndContext) ast.DotEnd {
	end := ast.DotEnd{Span: b.span(ctx)}
	if group := ctx.GetGroup(); group != nil {
		end.Subgraph = &ast.DotSubgraph{Name: b.text(group.GetName()), Statements: b.body(group.GetBody())}
	}
	for _, written := range ctx.GetNodes() {
		node := ast.DotNode{Name: b.text(written.GetName())}
		if port := written.GetPort(); len(port) > 0 {
			node.Port = b.span(port[0]).To(b.span(written))
		}
		if node.Name.Span.Located() {
			end.Nodes = append(end.Nodes, node)
		}
	}
	return end
}

// text joins the tokens of an id or a value.
func (b *builder) text(ctx antlr.ParserRuleContext) ast.DotText {
	tokens := tokensOf(ctx, b.tokens)
	text := ast.DotText{Span: spanOf(tokens, b.file)}
	var joined strings.Builder
	for _, token := range tokens {
		part := token.Text(b.file.Text)
		switch token.Type {
		case syntax.DotLexerPLUS:
			continue
		case syntax.DotLexerHTML, syntax.DotLexerSTRING:
			part, text.HTML = part[1:len(part)-1], token.Type == syntax.DotLexerHTML && len(tokens) == 1
		case syntax.DotLexerWORD:
			b.checkWord(token)
		}
		if len(tokens) == 1 {
			text.Spelling = part
			return text
		}
		joined.WriteString(part)
	}
	text.Spelling = joined.String()
	return text
}

// checkWord finds what a word processor leaves behind, and DOT takes for letters.
func (b *builder) checkWord(word harness.Token) {
	for at, r := range word.Text(b.file.Text) {
		if r >= utf8.RuneSelf && (unicode.IsSpace(r) || r == '“' || r == '”') {
			start := int(word.Start) + at
			b.found.Add(codes.Unreadable.At(b.file.Span(start, start+utf8.RuneLen(r)), "%#U looks like a space or a quote, but is neither in DOT", r).
				WithHelp("type a plain one in its place"))
			return
		}
	}
}

func (b *builder) span(ctx antlr.ParserRuleContext) diag.Span {
	return spanOf(tokensOf(ctx, b.tokens), b.file)
}

// tokensOf returns the tokens that a rule took, which are none after a mistake at its start.
func tokensOf(ctx antlr.ParserRuleContext, tokens []harness.Token) []harness.Token {
	if ctx == nil {
		return nil
	}
	first, last := harness.Of(ctx.GetStart()), harness.Of(ctx.GetStop())
	if first == nil || last == nil || last.Index < first.Index {
		return nil
	}
	return tokens[first.Index : last.Index+1]
}

func spanOf(tokens []harness.Token, file *diag.File) diag.Span {
	if len(tokens) == 0 {
		return diag.Span{}
	}
	return diag.Span{File: file, Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
}
