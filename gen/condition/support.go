// Code generated from grammar/condition by `make generate`. DO NOT EDIT.

// Package condition is generated code. It is the compiler's inside, not an API.
package condition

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
	if ctx, ok := any(parser.(*ConditionParser).spare(rule)).(*Context); ok {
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
func (p *hooked) SerializedATN() []int32 { return ConditionParserParserStaticData.serializedATN }

// Viable returns the tokens that may come at each choice.
func (p *hooked) Viable() []string { return viable[:] }

type lexerAction = struct {
	Type, Channel, Mode, Push int16
	Pop                       bool
}

// LexerTable is the DFA of ConditionLexer, expanded. It converts to harness.LexerTable.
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
		0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		1, 2, 3, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 6, 7, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0,
		0, 9, 0, 10, 11, 12, 0, 0, 13, 14, 0, 0, 0, 0, 15, 16, 0, 0, 17, 18, 19, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
	},
	Width: 21,
	Next: []uint16{
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		2, 3, 4, 5, 6, 7, 8, 9, 2, 10, 11, 2, 12, 2, 13, 14, 15, 2, 16, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		5, 5, 5, 18, 5, 5, 5, 5, 19, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
		6, 6, 6, 6, 18, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
		0, 0, 0, 0, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 21, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 22, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 23, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 24, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 25, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 26, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 27, 2,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 28, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 29, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 30, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 31, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 32, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 33, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 34, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 35, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 36, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 37,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 38, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 39, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 40, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 41, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 42, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 43, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 44,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 24, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 24, 2, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 45, 2, 2, 2, 2, 2, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 46, 2,
		2, 0, 0, 2, 2, 0, 0, 0, 2, 2, 2, 2, 2, 24, 2, 2, 2, 2, 2, 2, 2,
	},
	Accept: []uint16{
		0, 0, 1, 2, 3, 0, 0, 3, 5, 3, 1, 1, 1, 1, 1, 1, 1, 5, 4, 0, 3, 1, 1, 1, 5, 1, 6, 1, 7, 1, 1, 8,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
	},
	AcceptAtEnd: []uint16{
		0, 0, 1, 2, 3, 4, 4, 3, 5, 3, 1, 1, 1, 1, 1, 1, 1, 5, 4, 4, 3, 1, 1, 1, 5, 1, 6, 1, 7, 1, 1, 8,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
	},
	Starts: []uint16{
		1,
	},
	Actions: []lexerAction{
		{0, 0, 0, 0, false},
		{7, 0, -1, -1, false},
		{-3, 0, -1, -1, false},
		{5, 0, -1, -1, false},
		{6, 0, -1, -1, false},
		{4, 0, -1, -1, false},
		{1, 0, -1, -1, false},
		{2, 0, -1, -1, false},
		{3, 0, -1, -1, false},
	},
	Names: []string{
		"INVALID",
		"OR",
		"AND",
		"NOT",
		"COMPARATOR",
		"UNSUPPORTED",
		"STRING",
		"WORD",
		"SPACE",
	},
}
