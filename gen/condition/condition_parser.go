// Code generated from grammar/condition by `make generate`. DO NOT EDIT.

package condition // ConditionParser
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type ConditionParser struct {
	hooked
}

var ConditionParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func conditionparserParserInit() {
	staticData := &ConditionParserParserStaticData
	staticData.LiteralNames = []string{
		"", "'or'", "'and'", "'not'",
	}
	staticData.SymbolicNames = []string{
		"", "OR", "AND", "NOT", "COMPARATOR", "UNSUPPORTED", "STRING", "WORD",
		"SPACE",
	}
	staticData.RuleNames = []string{
		"condition", "conjunction", "term", "negation",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 8, 39, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 1, 0, 1, 0,
		1, 0, 5, 0, 12, 8, 0, 10, 0, 12, 0, 15, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1,
		1, 5, 1, 22, 8, 1, 10, 1, 12, 1, 25, 9, 1, 1, 2, 1, 2, 1, 2, 3, 2, 30,
		8, 2, 1, 2, 1, 2, 3, 2, 34, 8, 2, 1, 3, 1, 3, 1, 3, 1, 3, 0, 0, 4, 0, 2,
		4, 6, 0, 2, 1, 0, 3, 3, 1, 0, 1, 7, 38, 0, 8, 1, 0, 0, 0, 2, 18, 1, 0,
		0, 0, 4, 33, 1, 0, 0, 0, 6, 35, 1, 0, 0, 0, 8, 13, 3, 2, 1, 0, 9, 10, 5,
		1, 0, 0, 10, 12, 3, 2, 1, 0, 11, 9, 1, 0, 0, 0, 12, 15, 1, 0, 0, 0, 13,
		11, 1, 0, 0, 0, 13, 14, 1, 0, 0, 0, 14, 16, 1, 0, 0, 0, 15, 13, 1, 0, 0,
		0, 16, 17, 5, 0, 0, 1, 17, 1, 1, 0, 0, 0, 18, 23, 3, 4, 2, 0, 19, 20, 5,
		2, 0, 0, 20, 22, 3, 4, 2, 0, 21, 19, 1, 0, 0, 0, 22, 25, 1, 0, 0, 0, 23,
		21, 1, 0, 0, 0, 23, 24, 1, 0, 0, 0, 24, 3, 1, 0, 0, 0, 25, 23, 1, 0, 0,
		0, 26, 34, 3, 6, 3, 0, 27, 29, 8, 0, 0, 0, 28, 30, 5, 3, 0, 0, 29, 28,
		1, 0, 0, 0, 29, 30, 1, 0, 0, 0, 30, 31, 1, 0, 0, 0, 31, 32, 5, 4, 0, 0,
		32, 34, 7, 1, 0, 0, 33, 26, 1, 0, 0, 0, 33, 27, 1, 0, 0, 0, 34, 5, 1, 0,
		0, 0, 35, 36, 5, 3, 0, 0, 36, 37, 3, 4, 2, 0, 37, 7, 1, 0, 0, 0, 4, 13,
		23, 29, 33,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// ConditionParserInit initializes any static state used to implement ConditionParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewConditionParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ConditionParserInit() {
	staticData := &ConditionParserParserStaticData
	staticData.once.Do(conditionparserParserInit)
}

// NewConditionParser produces a new parser instance for the optional input antlr.TokenStream.
func NewConditionParser(input antlr.TokenStream) *ConditionParser {
	ConditionParserInit()
	this := new(ConditionParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ConditionParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "ConditionParser.g4"

	return this
}

// ConditionParser tokens.
const (
	ConditionParserEOF         = antlr.TokenEOF
	ConditionParserOR          = 1
	ConditionParserAND         = 2
	ConditionParserNOT         = 3
	ConditionParserCOMPARATOR  = 4
	ConditionParserUNSUPPORTED = 5
	ConditionParserSTRING      = 6
	ConditionParserWORD        = 7
	ConditionParserSPACE       = 8
)

// ConditionParser rules.
const (
	ConditionParserRULE_condition   = 0
	ConditionParserRULE_conjunction = 1
	ConditionParserRULE_term        = 2
	ConditionParserRULE_negation    = 3
)

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_conjunction returns the _conjunction rule contexts.
	Get_conjunction() IConjunctionContext

	// Set_conjunction sets the _conjunction rule contexts.
	Set_conjunction(IConjunctionContext)

	// GetAlternatives returns the alternatives rule context list.
	GetAlternatives() []IConjunctionContext

	// SetAlternatives sets the alternatives rule context list.
	SetAlternatives([]IConjunctionContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	AllConjunction() []IConjunctionContext
	Conjunction(i int) IConjunctionContext
	AllOR() []antlr.TerminalNode
	OR(i int) antlr.TerminalNode

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	_conjunction IConjunctionContext
	alternatives []IConjunctionContext
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = newContext[ConditionContext](parser, ConditionParserRULE_condition)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConditionParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) Get_conjunction() IConjunctionContext { return s._conjunction }

func (s *ConditionContext) Set_conjunction(v IConjunctionContext) { s._conjunction = v }

func (s *ConditionContext) GetAlternatives() []IConjunctionContext { return s.alternatives }

func (s *ConditionContext) SetAlternatives(v []IConjunctionContext) { s.alternatives = v }

func (s *ConditionContext) EOF() antlr.TerminalNode {
	return s.GetToken(ConditionParserEOF, 0)
}

func (s *ConditionContext) AllConjunction() []IConjunctionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConjunctionContext); ok {
			len++
		}
	}

	tst := make([]IConjunctionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConjunctionContext); ok {
			tst[i] = t.(IConjunctionContext)
			i++
		}
	}

	return tst
}

func (s *ConditionContext) Conjunction(i int) IConjunctionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConjunctionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConjunctionContext)
}

func (s *ConditionContext) AllOR() []antlr.TerminalNode {
	return s.GetTokens(ConditionParserOR)
}

func (s *ConditionContext) OR(i int) antlr.TerminalNode {
	return s.GetToken(ConditionParserOR, i)
}

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConditionParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, ConditionParserRULE_condition)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(8)

		var _x = p.Conjunction()

		localctx.(*ConditionContext)._conjunction = _x
	}
	localctx.(*ConditionContext).alternatives = append(localctx.(*ConditionContext).alternatives, localctx.(*ConditionContext)._conjunction)
	p.SetState(13)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ConditionParserOR {
		{
			p.SetState(9)
			p.Match(ConditionParserOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(10)

			var _x = p.Conjunction()

			localctx.(*ConditionContext)._conjunction = _x
		}
		localctx.(*ConditionContext).alternatives = append(localctx.(*ConditionContext).alternatives, localctx.(*ConditionContext)._conjunction)

		p.SetState(15)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(16)
		p.Match(ConditionParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IConjunctionContext is an interface to support dynamic dispatch.
type IConjunctionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_term returns the _term rule contexts.
	Get_term() ITermContext

	// Set_term sets the _term rule contexts.
	Set_term(ITermContext)

	// GetTerms returns the terms rule context list.
	GetTerms() []ITermContext

	// SetTerms sets the terms rule context list.
	SetTerms([]ITermContext)

	// Getter signatures
	AllTerm() []ITermContext
	Term(i int) ITermContext
	AllAND() []antlr.TerminalNode
	AND(i int) antlr.TerminalNode

	// IsConjunctionContext differentiates from other interfaces.
	IsConjunctionContext()
}

type ConjunctionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_term  ITermContext
	terms  []ITermContext
}

func NewEmptyConjunctionContext() *ConjunctionContext {
	var p = new(ConjunctionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_conjunction
	return p
}

func InitEmptyConjunctionContext(p *ConjunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_conjunction
}

func (*ConjunctionContext) IsConjunctionContext() {}

func NewConjunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConjunctionContext {
	var p = newContext[ConjunctionContext](parser, ConditionParserRULE_conjunction)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConditionParserRULE_conjunction

	return p
}

func (s *ConjunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConjunctionContext) Get_term() ITermContext { return s._term }

func (s *ConjunctionContext) Set_term(v ITermContext) { s._term = v }

func (s *ConjunctionContext) GetTerms() []ITermContext { return s.terms }

func (s *ConjunctionContext) SetTerms(v []ITermContext) { s.terms = v }

func (s *ConjunctionContext) AllTerm() []ITermContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITermContext); ok {
			len++
		}
	}

	tst := make([]ITermContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITermContext); ok {
			tst[i] = t.(ITermContext)
			i++
		}
	}

	return tst
}

func (s *ConjunctionContext) Term(i int) ITermContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITermContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITermContext)
}

func (s *ConjunctionContext) AllAND() []antlr.TerminalNode {
	return s.GetTokens(ConditionParserAND)
}

func (s *ConjunctionContext) AND(i int) antlr.TerminalNode {
	return s.GetToken(ConditionParserAND, i)
}

func (s *ConjunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConjunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConditionParser) Conjunction() (localctx IConjunctionContext) {
	localctx = NewConjunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ConditionParserRULE_conjunction)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(18)

		var _x = p.Term()

		localctx.(*ConjunctionContext)._term = _x
	}
	localctx.(*ConjunctionContext).terms = append(localctx.(*ConjunctionContext).terms, localctx.(*ConjunctionContext)._term)
	p.SetState(23)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ConditionParserAND {
		{
			p.SetState(19)
			p.Match(ConditionParserAND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(20)

			var _x = p.Term()

			localctx.(*ConjunctionContext)._term = _x
		}
		localctx.(*ConjunctionContext).terms = append(localctx.(*ConjunctionContext).terms, localctx.(*ConjunctionContext)._term)

		p.SetState(25)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ITermContext is an interface to support dynamic dispatch.
type ITermContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetVariable returns the variable token.
	GetVariable() antlr.Token

	// GetInfixNot returns the infixNot token.
	GetInfixNot() antlr.Token

	// GetOperator returns the operator token.
	GetOperator() antlr.Token

	// GetValue returns the value token.
	GetValue() antlr.Token

	// SetVariable sets the variable token.
	SetVariable(antlr.Token)

	// SetInfixNot sets the infixNot token.
	SetInfixNot(antlr.Token)

	// SetOperator sets the operator token.
	SetOperator(antlr.Token)

	// SetValue sets the value token.
	SetValue(antlr.Token)

	// GetNegated returns the negated rule contexts.
	GetNegated() INegationContext

	// SetNegated sets the negated rule contexts.
	SetNegated(INegationContext)

	// Getter signatures
	Negation() INegationContext
	AllCOMPARATOR() []antlr.TerminalNode
	COMPARATOR(i int) antlr.TerminalNode
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	OR() antlr.TerminalNode
	AND() antlr.TerminalNode
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	UNSUPPORTED() antlr.TerminalNode

	// IsTermContext differentiates from other interfaces.
	IsTermContext()
}

type TermContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	negated  INegationContext
	variable antlr.Token
	infixNot antlr.Token
	operator antlr.Token
	value    antlr.Token
}

func NewEmptyTermContext() *TermContext {
	var p = new(TermContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_term
	return p
}

func InitEmptyTermContext(p *TermContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_term
}

func (*TermContext) IsTermContext() {}

func NewTermContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TermContext {
	var p = newContext[TermContext](parser, ConditionParserRULE_term)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConditionParserRULE_term

	return p
}

func (s *TermContext) GetParser() antlr.Parser { return s.parser }

func (s *TermContext) GetVariable() antlr.Token { return s.variable }

func (s *TermContext) GetInfixNot() antlr.Token { return s.infixNot }

func (s *TermContext) GetOperator() antlr.Token { return s.operator }

func (s *TermContext) GetValue() antlr.Token { return s.value }

func (s *TermContext) SetVariable(v antlr.Token) { s.variable = v }

func (s *TermContext) SetInfixNot(v antlr.Token) { s.infixNot = v }

func (s *TermContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *TermContext) SetValue(v antlr.Token) { s.value = v }

func (s *TermContext) GetNegated() INegationContext { return s.negated }

func (s *TermContext) SetNegated(v INegationContext) { s.negated = v }

func (s *TermContext) Negation() INegationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INegationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INegationContext)
}

func (s *TermContext) AllCOMPARATOR() []antlr.TerminalNode {
	return s.GetTokens(ConditionParserCOMPARATOR)
}

func (s *TermContext) COMPARATOR(i int) antlr.TerminalNode {
	return s.GetToken(ConditionParserCOMPARATOR, i)
}

func (s *TermContext) WORD() antlr.TerminalNode {
	return s.GetToken(ConditionParserWORD, 0)
}

func (s *TermContext) STRING() antlr.TerminalNode {
	return s.GetToken(ConditionParserSTRING, 0)
}

func (s *TermContext) OR() antlr.TerminalNode {
	return s.GetToken(ConditionParserOR, 0)
}

func (s *TermContext) AND() antlr.TerminalNode {
	return s.GetToken(ConditionParserAND, 0)
}

func (s *TermContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(ConditionParserNOT)
}

func (s *TermContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(ConditionParserNOT, i)
}

func (s *TermContext) UNSUPPORTED() antlr.TerminalNode {
	return s.GetToken(ConditionParserUNSUPPORTED, 0)
}

func (s *TermContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TermContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConditionParser) Term() (localctx ITermContext) {
	localctx = NewTermContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, ConditionParserRULE_term)
	var _la int

	p.SetState(33)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ConditionParserNOT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(26)

			var _x = p.Negation()

			localctx.(*TermContext).negated = _x
		}

	case ConditionParserOR, ConditionParserAND, ConditionParserCOMPARATOR, ConditionParserUNSUPPORTED, ConditionParserSTRING, ConditionParserWORD, ConditionParserSPACE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(27)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TermContext).variable = _lt

			_la = p.GetTokenStream().LA(1)

			if _la <= 0 || _la == ConditionParserNOT {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TermContext).variable = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(29)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ConditionParserNOT {
			{
				p.SetState(28)

				var _m = p.Match(ConditionParserNOT)

				localctx.(*TermContext).infixNot = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(31)

			var _m = p.Match(ConditionParserCOMPARATOR)

			localctx.(*TermContext).operator = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(32)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TermContext).value = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&254) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TermContext).value = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// INegationContext is an interface to support dynamic dispatch.
type INegationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOperand returns the operand rule contexts.
	GetOperand() ITermContext

	// SetOperand sets the operand rule contexts.
	SetOperand(ITermContext)

	// Getter signatures
	NOT() antlr.TerminalNode
	Term() ITermContext

	// IsNegationContext differentiates from other interfaces.
	IsNegationContext()
}

type NegationContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	operand ITermContext
}

func NewEmptyNegationContext() *NegationContext {
	var p = new(NegationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_negation
	return p
}

func InitEmptyNegationContext(p *NegationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConditionParserRULE_negation
}

func (*NegationContext) IsNegationContext() {}

func NewNegationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NegationContext {
	var p = newContext[NegationContext](parser, ConditionParserRULE_negation)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConditionParserRULE_negation

	return p
}

func (s *NegationContext) GetParser() antlr.Parser { return s.parser }

func (s *NegationContext) GetOperand() ITermContext { return s.operand }

func (s *NegationContext) SetOperand(v ITermContext) { s.operand = v }

func (s *NegationContext) NOT() antlr.TerminalNode {
	return s.GetToken(ConditionParserNOT, 0)
}

func (s *NegationContext) Term() ITermContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITermContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITermContext)
}

func (s *NegationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NegationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConditionParser) Negation() (localctx INegationContext) {
	localctx = NewNegationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ConditionParserRULE_negation)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(35)
		p.Match(ConditionParserNOT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(36)

		var _x = p.Term()

		localctx.(*NegationContext).operand = _x
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// viable has, by state, a 1 at each token type + 1 that may come next. It is
// empty where the rule may end.
var viable = [...]string{
	13: "101",
	15: "101",
	23: "",
	25: "",
	33: "0011111111",
	29: "000011",
}
