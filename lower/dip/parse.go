package dip

import (
	"bytes"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/ast"
	"dipgen/diag"
	gen "dipgen/gen/dip"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/lower/internal/harness"
)

var grammar = harness.Grammar[*gen.DipParser]{
	New: gen.NewDipParser,
	Units: []int{
		gen.DipParserRULE_top, gen.DipParserRULE_workflowLine, gen.DipParserRULE_item,
		gen.DipParserRULE_declaration, gen.DipParserRULE_field, gen.DipParserRULE_route,
	},
	Lists:      []int{gen.DipParserRULE_file, gen.DipParserRULE_workflowBody, gen.DipParserRULE_body, gen.DipParserRULE_edges},
	Nests:      []int{gen.DipParserRULE_body},
	Disposable: []int{gen.DipParserRULE_item, gen.DipParserRULE_route},
	Resume:     resume,
}

func runParser(tokens []harness.Token, options harness.Options) harness.Result {
	return grammar.Parse(tokens, options, func(p *gen.DipParser) { p.File() })
}

// listener takes a file's statements in order, each as soon as it is parsed, so
// that a large file's syntax never has to be in memory beside its meaning. What
// it is given is reused for the next statement.
type listener interface {
	version(operand ast.Name)
	workflowLine(line diag.Span, name ast.Name)
	item(ast.Item) // an *ast.Edges comes before its routes, and without them
	route(*ast.Route)
}

func parse(r *reporter, tokens []harness.Token, to listener) {
	b := &builder{reporter: r, tokens: tokens, listener: to}
	result := runParser(tokens, harness.Options{Enter: b.enter, Exit: b.exit})
	for _, d := range result.Diagnostics(r.file, explainer{r.file, tokens}.explain) {
		r.fail(d)
	}
}

// builder turns the parse into ast statements. A line is whole if its `end` is set.
type builder struct {
	*reporter
	tokens   []harness.Token
	listener listener

	lastDeclaration ast.Declaration
	lastRoute       ast.Route
	guard           bytes.Buffer
}

func (b *builder) enter(ctx antlr.ParserRuleContext) {
	if edges, ok := ctx.(*gen.EdgesContext); ok {
		b.listener.item(&ast.Edges{Span: b.line(edges.GetParent().(antlr.ParserRuleContext))})
	}
}

func (b *builder) exit(ctx antlr.ParserRuleContext) {
	switch ctx := ctx.(type) {
	case *gen.TopContext:
		if ctx.GetEnd() != nil && ctx.GetStart().GetTokenIndex() > 0 {
			b.failf(b.line(ctx), "the `dip` line must come first in the file")
		} else if ctx.GetEnd() != nil {
			b.listener.version(b.name(ctx.GetVersion()))
		}
	case *gen.WorkflowLineContext:
		b.listener.workflowLine(b.line(ctx), b.name(ctx.GetId()))
	case *gen.ItemContext:
		if ctx.GetHead() != nil {
			b.listener.item(b.declaration(ctx))
		} else if header := ctx.GetHeader(); header != nil && header.GetEnd() != nil {
			b.listener.item(new(b.field(header)))
		}
	case *gen.RouteContext:
		if ctx.GetEnd() != nil {
			b.listener.route(b.route(ctx))
		}
	}
}

func (b *builder) declaration(item gen.IItemContext) *ast.Declaration {
	head, declaration := item.GetHead(), &b.lastDeclaration
	*declaration = ast.Declaration{
		Span: b.line(head), Keyword: b.word(head.GetKeyword()), ID: b.name(head.GetId()),
		Body: b.appendBody(declaration.Body[:0], item.GetFields()),
	}
	if ends := head.GetEnds(); ends != nil {
		declaration.Ends = make([]ast.Name, len(ends.GetList()))
		for i, end := range ends.GetList() {
			declaration.Ends[i] = b.name(end)
		}
	} else if item.GetFields() == nil && head.GetEnd() != nil {
		b.fail(codes.Unreadable.At(declaration.Span, "%s has no fields", spelling.Excerpt(declaration.Span.Text())).
			WithHelp("indent at least one `key: value` line under it; a comment does not count"))
	}
	return declaration
}

func (b *builder) appendBody(fields []ast.Field, body gen.IBodyContext) []ast.Field {
	if body == nil {
		return fields
	}
	for _, field := range body.GetFields() {
		if field.GetEnd() != nil {
			fields = append(fields, b.field(field))
		}
	}
	return fields
}

func (b *builder) field(ctx gen.IFieldContext) ast.Field {
	field := ast.Field{Key: keyOf(*harness.Of(ctx.GetKey()), b.file), Body: b.appendBody(nil, ctx.GetFields())}
	value := harness.Of(ctx.GetValue())
	switch {
	case ctx.GetTarget() != nil:
		field.Value = b.name(ctx.GetTarget())
	case value == nil:
		field.Value.Span = harness.Of(ctx.GetEnd()).Span(b.file)
	case value.Type == gen.DipLexerRAW:
		field.Value, field.Block = ast.Name{Span: value.Span(b.file), Text: blockText(value.Span(b.file))}, true
	case ctx.GetFields() != nil && isYAMLMarker(value.Text(b.file.Text)):
		span := value.Span(b.file)
		b.fail(codes.Unreadable.At(span, "a block takes no %s marker", spelling.Excerpt(span.Text())).
			WithHelp("end the line at the colon, and the indented lines below are the value"))
		field.Body = nil // which is the block
	case value.Type == gen.DipLexerTOKENLESS:
		span := value.Span(b.file)
		field.Value.Span = span
		b.warn(emptyValue.At(span, "%s reads as empty without quotes", spelling.Excerpt(span.Text())).
			WithFix("quote the value", diag.Edit{Span: span, NewText: spelling.Quote(span.Text())}))
	default:
		field.Value = b.inlineValue(value.Span(b.file))
	}
	return field
}

func isYAMLMarker(value string) bool {
	marker := strings.TrimRight(value, "+-")
	return marker == "|" || marker == ">"
}

func (b *builder) inlineValue(span diag.Span) ast.Name {
	inside, rest, quoted := spelling.UnquoteValue(span.Text())
	if !quoted {
		return ast.Name{Span: span, Text: strings.TrimSpace(span.Text())}
	}
	rest = strings.TrimLeft(rest, " \t")
	if rest != "" {
		b.warn(droppedText.At(b.file.Span(int(span.End)-len(rest), int(span.End)), "%s is dropped, because it follows the closing quote", spelling.Excerpt(rest)).
			WithHelp(`quote the whole value, and write \" for a quote inside it`))
	}
	return ast.Name{Span: span, Text: inside}
}

func (b *builder) route(ctx gen.IRouteContext) *ast.Route {
	route := &b.lastRoute
	*route = ast.Route{Span: b.line(ctx), Else: ctx.GetFrom() == nil, From: b.name(ctx.GetFrom()), To: b.name(ctx.GetTo()), Attributes: route.Attributes[:0]}
	for _, attribute := range ctx.GetAttributes() {
		route.Attributes = append(route.Attributes, b.attribute(attribute))
	}
	if surplus := ctx.GetSurplus(); len(surplus) > 0 {
		span := b.word(surplus[0]).Span.To(route.Span)
		b.warn(droppedText.At(span, "%s is dropped: `else` takes only a target", spelling.Excerpt(span.Text())))
	}
	return route
}

func (b *builder) attribute(ctx gen.IAttributeContext) ast.Attribute {
	attribute := ast.Attribute{Key: b.word(ctx.GetKey()), Value: b.name(ctx.GetValue())}
	if ctx.GetKey().GetTokenType() == gen.DipLexerATTRIBUTE {
		attribute.Key = keyOf(*harness.Of(ctx.GetKey()), b.file)
	}
	condition := ctx.GetCondition()
	if len(condition) == 0 {
		return attribute
	}
	span := b.word(condition[0]).Span.To(harness.Of(condition[len(condition)-1]).Span(b.file))
	raw := &b.guard
	raw.Reset()
	for i, token := range condition {
		if i > 0 {
			raw.WriteByte(' ')
		}
		switch token.GetTokenType() {
		case gen.DipLexerSTRING:
			raw.WriteString(spelling.Quote(b.unquoted(token).Text))
		case gen.DipLexerKEY:
			raw.WriteString(keyOf(*harness.Of(token), b.file).Text + " :")
		default:
			raw.WriteString(b.word(token).Text)
		}
	}
	attribute.Value = ast.Name{Span: span, Text: span.Text()}
	if !bytes.Equal(raw.Bytes(), []byte(span.Text())) {
		attribute.Value.Text = raw.String()
	}
	return attribute
}

// name returns the zero Name if the rule is absent or matched nothing.
func (b *builder) name(ctx antlr.ParserRuleContext) ast.Name {
	if ctx == nil || ctx.GetStart() != ctx.GetStop() {
		return ast.Name{}
	}
	if ctx.GetStart().GetTokenType() == gen.DipLexerSTRING {
		return b.unquoted(ctx.GetStart())
	}
	return b.word(ctx.GetStart())
}

func (b *builder) unquoted(token antlr.Token) ast.Name {
	name := b.word(token)
	spelt := name.Text
	name.Text = spelling.UnquoteToken(spelt)
	if asValue, _, _ := spelling.UnquoteValue(spelt); asValue != name.Text {
		b.warn(ignoredCharacters.At(name.Span, "a backslash is dropped here: the text reads as %s", spelling.Excerpt(name.Text)).
			WithHelp(`write \\ for a backslash`))
	}
	return name
}

func (b *builder) word(token antlr.Token) ast.Name {
	t := harness.Of(token)
	return ast.Name{Span: t.Span(b.file), Text: t.Text(b.file.Text)}
}

// line returns the span of the code on a rule's first line.
func (b *builder) line(ctx antlr.ParserRuleContext) diag.Span {
	return restOfLine(b.file, b.tokens, harness.Of(ctx.GetStart()).Index)
}

func restOfLine(file *diag.File, tokens []harness.Token, from int32) diag.Span {
	last := from
	for tokens[last].Type != gen.DipLexerNL && tokens[last].Type != harness.EOF {
		last++
	}
	return tokens[from].Span(file).To(tokens[last].Span(file))
}

// keyOf returns a KEY token without its colon.
func keyOf(token harness.Token, file *diag.File) ast.Name {
	for token.End--; isBlank(file.Text[token.End-1]); {
		token.End--
	}
	return ast.Name{Span: token.Span(file), Text: token.Text(file.Text)}
}
