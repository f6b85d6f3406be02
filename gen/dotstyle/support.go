// Code generated from grammar/dotstyle by `make generate`. DO NOT EDIT.

// Package dotstyle is generated code. It is the compiler's inside, not an API.
package dotstyle

import "github.com/antlr4-go/antlr/v4"

// hooked lets the harness see each rule begin and end without a listener,
// which would allocate a tree node for every token.
type hooked struct {
	*antlr.BaseParser
	enter, exit func(antlr.ParserRuleContext)
	spare       func(rule int) antlr.ParserRuleContext
}

// newContext takes a context that the harness has to spare, if there is one.
func newContext[Context any](parser antlr.Parser, rule int) *Context {
	if ctx, ok := any(parser.(*DotStyleParser).spare(rule)).(*Context); ok {
		var zero Context
		*ctx = zero
		return ctx
	}
	return new(Context)
}

// Hook installs the harness's callbacks and returns the runtime's parser.
func (p *hooked) Hook(enter, exit func(antlr.ParserRuleContext), spare func(rule int) antlr.ParserRuleContext) *antlr.BaseParser {
	p.enter, p.exit, p.spare = enter, exit, spare
	return p.BaseParser
}

func (p *hooked) EnterRule(ctx antlr.ParserRuleContext, state, rule int) {
	p.BaseParser.EnterRule(ctx, state, rule)
	p.enter(ctx)
}

func (p *hooked) ExitRule() {
	ctx := p.GetParserRuleContext()
	p.BaseParser.ExitRule()
	p.exit(ctx)
}

func (p *hooked) EnterRecursionRule(ctx antlr.ParserRuleContext, state, rule, precedence int) {
	p.BaseParser.EnterRecursionRule(ctx, state, rule, precedence)
	p.enter(ctx)
}

func (p *hooked) UnrollRecursionContexts(parent antlr.ParserRuleContext) {
	ctx := p.GetParserRuleContext()
	p.BaseParser.UnrollRecursionContexts(parent)
	p.exit(ctx)
}

// SerializedATN lets each worker deserialise an ATN of its own.
func (p *hooked) SerializedATN() []int32 { return DotStyleParserParserStaticData.serializedATN }

// Viable returns the tokens that may come at each choice.
func (p *hooked) Viable() []string { return viable[:] }

type lexerAction = struct {
	Type, Channel, Mode, Push int16
	Pop                       bool
}

// LexerTable is the DFA of DotStyleLexer, expanded. It converts to harness.LexerTable.
var LexerTable = struct {
	Classes     [256]uint8
	Width       int
	Next        []uint16
	Accept      []uint16
	AcceptAtEnd []uint16
	Starts      []uint16
	Actions     []lexerAction
	Names       []string
}{
	Classes: [256]uint8{
		0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		1, 0, 4, 0, 0, 0, 0, 0, 0, 0, 5, 0, 6, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 9, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 11, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
	},
	Width: 12,
	Next: []uint16{
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		3, 4, 4, 4, 3, 3, 5, 6, 7, 8, 9, 10,
		11, 12, 12, 12, 13, 11, 11, 14, 11, 0, 0, 0,
		3, 0, 0, 0, 3, 3, 0, 0, 0, 0, 0, 0,
		0, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		11, 16, 0, 0, 11, 11, 11, 17, 11, 0, 0, 0,
		0, 12, 12, 12, 0, 0, 0, 0, 0, 0, 0, 0,
		13, 18, 0, 19, 20, 13, 13, 21, 13, 19, 19, 19,
		11, 0, 0, 0, 11, 22, 11, 17, 11, 0, 0, 0,
		15, 15, 15, 15, 15, 23, 15, 15, 15, 15, 15, 15,
		24, 16, 0, 0, 24, 24, 24, 25, 24, 0, 0, 0,
		11, 0, 0, 0, 11, 0, 11, 17, 11, 0, 0, 0,
		26, 18, 0, 19, 27, 26, 26, 28, 26, 19, 19, 19,
		19, 19, 0, 19, 29, 19, 19, 19, 19, 19, 19, 19,
		11, 16, 0, 0, 11, 11, 11, 17, 11, 0, 0, 0,
		13, 19, 0, 19, 20, 19, 13, 21, 13, 19, 19, 19,
		22, 22, 22, 22, 22, 30, 22, 22, 22, 22, 22, 22,
		15, 15, 15, 15, 15, 23, 15, 31, 15, 15, 15, 15,
		24, 16, 0, 0, 24, 24, 24, 25, 24, 0, 0, 0,
		24, 0, 0, 0, 24, 0, 24, 25, 24, 0, 0, 0,
		26, 18, 0, 19, 27, 26, 26, 28, 26, 19, 19, 19,
		24, 16, 0, 0, 24, 24, 24, 25, 24, 0, 0, 0,
		26, 19, 0, 19, 27, 19, 26, 28, 26, 19, 19, 19,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		22, 22, 22, 22, 22, 30, 22, 32, 22, 22, 22, 22,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
	},
	Accept: []uint16{
		0, 0, 0, 1, 2, 3, 0, 4, 5, 6, 7, 8, 2, 8, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 8, 0, 8, 8, 0, 8, 0, 2,
		2,
	},
	AcceptAtEnd: []uint16{
		0, 0, 0, 1, 2, 3, 0, 4, 5, 6, 7, 8, 2, 8, 0, 2, 0, 0, 0, 0, 8, 0, 2, 2, 8, 0, 8, 8, 0, 8, 2, 2,
		2,
	},
	Starts: []uint16{
		1, 2,
	},
	Actions: []lexerAction{
		{0, 0, 0, 0, false},
		{6, 0, -1, -1, false},
		{-3, 0, -1, -1, false},
		{3, 0, -1, -1, false},
		{5, 0, -1, 1, false},
		{4, 0, -1, -1, false},
		{1, 0, -1, -1, false},
		{2, 0, -1, -1, false},
		{9, 0, -1, -1, true},
	},
	Names: []string{
		"INVALID",
		"OPEN_BRACE",
		"CLOSE_BRACE",
		"COMMA",
		"SEMICOLON",
		"COLON",
		"NAME",
		"COMMENT",
		"SPACE",
		"VALUE",
		"VALUE_COMMENT",
		"VALUE_SPACE",
	},
}
