// Code generated from grammar/dotcondition by `make generate`. DO NOT EDIT.

package dotcondition // DotConditionParser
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

type DotConditionParser struct {
	hooked
}

var DotConditionParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dotconditionparserParserInit() {
	staticData := &DotConditionParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "'('", "')'",
	}
	staticData.SymbolicNames = []string{
		"", "OR", "AND", "NOT", "COMPARATOR", "OPEN", "CLOSE", "STRING", "WORD",
		"SPACE", "MARK", "UNCLOSED_STRING",
	}
	staticData.RuleNames = []string{
		"condition", "disjunction", "conjunction", "term", "value",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 11, 60, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 5, 1, 17, 8, 1, 10, 1, 12, 1, 20,
		9, 1, 1, 2, 1, 2, 1, 2, 5, 2, 25, 8, 2, 10, 2, 12, 2, 28, 9, 2, 1, 3, 1,
		3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 38, 8, 3, 1, 3, 1, 3, 3, 3,
		42, 8, 3, 3, 3, 44, 8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1,
		4, 1, 4, 5, 4, 55, 8, 4, 10, 4, 12, 4, 58, 9, 4, 1, 4, 0, 0, 5, 0, 2, 4,
		6, 8, 0, 1, 1, 0, 7, 8, 66, 0, 10, 1, 0, 0, 0, 2, 13, 1, 0, 0, 0, 4, 21,
		1, 0, 0, 0, 6, 43, 1, 0, 0, 0, 8, 56, 1, 0, 0, 0, 10, 11, 3, 2, 1, 0, 11,
		12, 5, 0, 0, 1, 12, 1, 1, 0, 0, 0, 13, 18, 3, 4, 2, 0, 14, 15, 5, 1, 0,
		0, 15, 17, 3, 4, 2, 0, 16, 14, 1, 0, 0, 0, 17, 20, 1, 0, 0, 0, 18, 16,
		1, 0, 0, 0, 18, 19, 1, 0, 0, 0, 19, 3, 1, 0, 0, 0, 20, 18, 1, 0, 0, 0,
		21, 26, 3, 6, 3, 0, 22, 23, 5, 2, 0, 0, 23, 25, 3, 6, 3, 0, 24, 22, 1,
		0, 0, 0, 25, 28, 1, 0, 0, 0, 26, 24, 1, 0, 0, 0, 26, 27, 1, 0, 0, 0, 27,
		5, 1, 0, 0, 0, 28, 26, 1, 0, 0, 0, 29, 30, 5, 3, 0, 0, 30, 44, 3, 6, 3,
		0, 31, 32, 5, 5, 0, 0, 32, 33, 3, 2, 1, 0, 33, 34, 5, 6, 0, 0, 34, 44,
		1, 0, 0, 0, 35, 41, 7, 0, 0, 0, 36, 38, 5, 3, 0, 0, 37, 36, 1, 0, 0, 0,
		37, 38, 1, 0, 0, 0, 38, 39, 1, 0, 0, 0, 39, 40, 5, 4, 0, 0, 40, 42, 3,
		8, 4, 0, 41, 37, 1, 0, 0, 0, 41, 42, 1, 0, 0, 0, 42, 44, 1, 0, 0, 0, 43,
		29, 1, 0, 0, 0, 43, 31, 1, 0, 0, 0, 43, 35, 1, 0, 0, 0, 44, 7, 1, 0, 0,
		0, 45, 55, 5, 8, 0, 0, 46, 55, 5, 7, 0, 0, 47, 55, 5, 4, 0, 0, 48, 55,
		5, 3, 0, 0, 49, 55, 5, 10, 0, 0, 50, 51, 5, 5, 0, 0, 51, 52, 3, 8, 4, 0,
		52, 53, 5, 6, 0, 0, 53, 55, 1, 0, 0, 0, 54, 45, 1, 0, 0, 0, 54, 46, 1,
		0, 0, 0, 54, 47, 1, 0, 0, 0, 54, 48, 1, 0, 0, 0, 54, 49, 1, 0, 0, 0, 54,
		50, 1, 0, 0, 0, 55, 58, 1, 0, 0, 0, 56, 54, 1, 0, 0, 0, 56, 57, 1, 0, 0,
		0, 57, 9, 1, 0, 0, 0, 58, 56, 1, 0, 0, 0, 7, 18, 26, 37, 41, 43, 54, 56,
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

// DotConditionParserInit initializes any static state used to implement DotConditionParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewDotConditionParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func DotConditionParserInit() {
	staticData := &DotConditionParserParserStaticData
	staticData.once.Do(dotconditionparserParserInit)
}

// NewDotConditionParser produces a new parser instance for the optional input antlr.TokenStream.
func NewDotConditionParser(input antlr.TokenStream) *DotConditionParser {
	DotConditionParserInit()
	this := new(DotConditionParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &DotConditionParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "DotConditionParser.g4"

	return this
}

// DotConditionParser tokens.
const (
	DotConditionParserEOF             = antlr.TokenEOF
	DotConditionParserOR              = 1
	DotConditionParserAND             = 2
	DotConditionParserNOT             = 3
	DotConditionParserCOMPARATOR      = 4
	DotConditionParserOPEN            = 5
	DotConditionParserCLOSE           = 6
	DotConditionParserSTRING          = 7
	DotConditionParserWORD            = 8
	DotConditionParserSPACE           = 9
	DotConditionParserMARK            = 10
	DotConditionParserUNCLOSED_STRING = 11
)

// DotConditionParser rules.
const (
	DotConditionParserRULE_condition   = 0
	DotConditionParserRULE_disjunction = 1
	DotConditionParserRULE_conjunction = 2
	DotConditionParserRULE_term        = 3
	DotConditionParserRULE_value       = 4
)

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetWhole returns the whole rule contexts.
	GetWhole() IDisjunctionContext

	// SetWhole sets the whole rule contexts.
	SetWhole(IDisjunctionContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	Disjunction() IDisjunctionContext

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	whole  IDisjunctionContext
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = newContext[ConditionContext](parser, DotConditionParserRULE_condition)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotConditionParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) GetWhole() IDisjunctionContext { return s.whole }

func (s *ConditionContext) SetWhole(v IDisjunctionContext) { s.whole = v }

func (s *ConditionContext) EOF() antlr.TerminalNode {
	return s.GetToken(DotConditionParserEOF, 0)
}

func (s *ConditionContext) Disjunction() IDisjunctionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDisjunctionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDisjunctionContext)
}

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotConditionParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, DotConditionParserRULE_condition)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(10)

		var _x = p.Disjunction()

		localctx.(*ConditionContext).whole = _x
	}
	{
		p.SetState(11)
		p.Match(DotConditionParserEOF)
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

// IDisjunctionContext is an interface to support dynamic dispatch.
type IDisjunctionContext interface {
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
	AllConjunction() []IConjunctionContext
	Conjunction(i int) IConjunctionContext
	AllOR() []antlr.TerminalNode
	OR(i int) antlr.TerminalNode

	// IsDisjunctionContext differentiates from other interfaces.
	IsDisjunctionContext()
}

type DisjunctionContext struct {
	antlr.BaseParserRuleContext
	parser       antlr.Parser
	_conjunction IConjunctionContext
	alternatives []IConjunctionContext
}

func NewEmptyDisjunctionContext() *DisjunctionContext {
	var p = new(DisjunctionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_disjunction
	return p
}

func InitEmptyDisjunctionContext(p *DisjunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_disjunction
}

func (*DisjunctionContext) IsDisjunctionContext() {}

func NewDisjunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DisjunctionContext {
	var p = newContext[DisjunctionContext](parser, DotConditionParserRULE_disjunction)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotConditionParserRULE_disjunction

	return p
}

func (s *DisjunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *DisjunctionContext) Get_conjunction() IConjunctionContext { return s._conjunction }

func (s *DisjunctionContext) Set_conjunction(v IConjunctionContext) { s._conjunction = v }

func (s *DisjunctionContext) GetAlternatives() []IConjunctionContext { return s.alternatives }

func (s *DisjunctionContext) SetAlternatives(v []IConjunctionContext) { s.alternatives = v }

func (s *DisjunctionContext) AllConjunction() []IConjunctionContext {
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

func (s *DisjunctionContext) Conjunction(i int) IConjunctionContext {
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

func (s *DisjunctionContext) AllOR() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserOR)
}

func (s *DisjunctionContext) OR(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserOR, i)
}

func (s *DisjunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DisjunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotConditionParser) Disjunction() (localctx IDisjunctionContext) {
	localctx = NewDisjunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, DotConditionParserRULE_disjunction)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(13)

		var _x = p.Conjunction()

		localctx.(*DisjunctionContext)._conjunction = _x
	}
	localctx.(*DisjunctionContext).alternatives = append(localctx.(*DisjunctionContext).alternatives, localctx.(*DisjunctionContext)._conjunction)
	p.SetState(18)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DotConditionParserOR {
		{
			p.SetState(14)
			p.Match(DotConditionParserOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(15)

			var _x = p.Conjunction()

			localctx.(*DisjunctionContext)._conjunction = _x
		}
		localctx.(*DisjunctionContext).alternatives = append(localctx.(*DisjunctionContext).alternatives, localctx.(*DisjunctionContext)._conjunction)

		p.SetState(20)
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
	p.RuleIndex = DotConditionParserRULE_conjunction
	return p
}

func InitEmptyConjunctionContext(p *ConjunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_conjunction
}

func (*ConjunctionContext) IsConjunctionContext() {}

func NewConjunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConjunctionContext {
	var p = newContext[ConjunctionContext](parser, DotConditionParserRULE_conjunction)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotConditionParserRULE_conjunction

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
	return s.GetTokens(DotConditionParserAND)
}

func (s *ConjunctionContext) AND(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserAND, i)
}

func (s *ConjunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConjunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotConditionParser) Conjunction() (localctx IConjunctionContext) {
	localctx = NewConjunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, DotConditionParserRULE_conjunction)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(21)

		var _x = p.Term()

		localctx.(*ConjunctionContext)._term = _x
	}
	localctx.(*ConjunctionContext).terms = append(localctx.(*ConjunctionContext).terms, localctx.(*ConjunctionContext)._term)
	p.SetState(26)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DotConditionParserAND {
		{
			p.SetState(22)
			p.Match(DotConditionParserAND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(23)

			var _x = p.Term()

			localctx.(*ConjunctionContext)._term = _x
		}
		localctx.(*ConjunctionContext).terms = append(localctx.(*ConjunctionContext).terms, localctx.(*ConjunctionContext)._term)

		p.SetState(28)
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

	// SetVariable sets the variable token.
	SetVariable(antlr.Token)

	// SetInfixNot sets the infixNot token.
	SetInfixNot(antlr.Token)

	// SetOperator sets the operator token.
	SetOperator(antlr.Token)

	// GetNegated returns the negated rule contexts.
	GetNegated() ITermContext

	// GetGroup returns the group rule contexts.
	GetGroup() IDisjunctionContext

	// GetOperand returns the operand rule contexts.
	GetOperand() IValueContext

	// SetNegated sets the negated rule contexts.
	SetNegated(ITermContext)

	// SetGroup sets the group rule contexts.
	SetGroup(IDisjunctionContext)

	// SetOperand sets the operand rule contexts.
	SetOperand(IValueContext)

	// Getter signatures
	NOT() antlr.TerminalNode
	Term() ITermContext
	OPEN() antlr.TerminalNode
	CLOSE() antlr.TerminalNode
	Disjunction() IDisjunctionContext
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	COMPARATOR() antlr.TerminalNode
	Value() IValueContext

	// IsTermContext differentiates from other interfaces.
	IsTermContext()
}

type TermContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	negated  ITermContext
	group    IDisjunctionContext
	variable antlr.Token
	infixNot antlr.Token
	operator antlr.Token
	operand  IValueContext
}

func NewEmptyTermContext() *TermContext {
	var p = new(TermContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_term
	return p
}

func InitEmptyTermContext(p *TermContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_term
}

func (*TermContext) IsTermContext() {}

func NewTermContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TermContext {
	var p = newContext[TermContext](parser, DotConditionParserRULE_term)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotConditionParserRULE_term

	return p
}

func (s *TermContext) GetParser() antlr.Parser { return s.parser }

func (s *TermContext) GetVariable() antlr.Token { return s.variable }

func (s *TermContext) GetInfixNot() antlr.Token { return s.infixNot }

func (s *TermContext) GetOperator() antlr.Token { return s.operator }

func (s *TermContext) SetVariable(v antlr.Token) { s.variable = v }

func (s *TermContext) SetInfixNot(v antlr.Token) { s.infixNot = v }

func (s *TermContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *TermContext) GetNegated() ITermContext { return s.negated }

func (s *TermContext) GetGroup() IDisjunctionContext { return s.group }

func (s *TermContext) GetOperand() IValueContext { return s.operand }

func (s *TermContext) SetNegated(v ITermContext) { s.negated = v }

func (s *TermContext) SetGroup(v IDisjunctionContext) { s.group = v }

func (s *TermContext) SetOperand(v IValueContext) { s.operand = v }

func (s *TermContext) NOT() antlr.TerminalNode {
	return s.GetToken(DotConditionParserNOT, 0)
}

func (s *TermContext) Term() ITermContext {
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

func (s *TermContext) OPEN() antlr.TerminalNode {
	return s.GetToken(DotConditionParserOPEN, 0)
}

func (s *TermContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DotConditionParserCLOSE, 0)
}

func (s *TermContext) Disjunction() IDisjunctionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDisjunctionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDisjunctionContext)
}

func (s *TermContext) WORD() antlr.TerminalNode {
	return s.GetToken(DotConditionParserWORD, 0)
}

func (s *TermContext) STRING() antlr.TerminalNode {
	return s.GetToken(DotConditionParserSTRING, 0)
}

func (s *TermContext) COMPARATOR() antlr.TerminalNode {
	return s.GetToken(DotConditionParserCOMPARATOR, 0)
}

func (s *TermContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *TermContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TermContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotConditionParser) Term() (localctx ITermContext) {
	localctx = NewTermContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, DotConditionParserRULE_term)
	var _la int

	p.SetState(43)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DotConditionParserNOT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(29)
			p.Match(DotConditionParserNOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(30)

			var _x = p.Term()

			localctx.(*TermContext).negated = _x
		}

	case DotConditionParserOPEN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(31)
			p.Match(DotConditionParserOPEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(32)

			var _x = p.Disjunction()

			localctx.(*TermContext).group = _x
		}
		{
			p.SetState(33)
			p.Match(DotConditionParserCLOSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotConditionParserSTRING, DotConditionParserWORD:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(35)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TermContext).variable = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == DotConditionParserSTRING || _la == DotConditionParserWORD) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TermContext).variable = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(41)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DotConditionParserNOT || _la == DotConditionParserCOMPARATOR {
			p.SetState(37)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == DotConditionParserNOT {
				{
					p.SetState(36)

					var _m = p.Match(DotConditionParserNOT)

					localctx.(*TermContext).infixNot = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(39)

				var _m = p.Match(DotConditionParserCOMPARATOR)

				localctx.(*TermContext).operator = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(40)

				var _x = p.Value()

				localctx.(*TermContext).operand = _x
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

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllWORD() []antlr.TerminalNode
	WORD(i int) antlr.TerminalNode
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode
	AllCOMPARATOR() []antlr.TerminalNode
	COMPARATOR(i int) antlr.TerminalNode
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	AllMARK() []antlr.TerminalNode
	MARK(i int) antlr.TerminalNode
	AllOPEN() []antlr.TerminalNode
	OPEN(i int) antlr.TerminalNode
	AllValue() []IValueContext
	Value(i int) IValueContext
	AllCLOSE() []antlr.TerminalNode
	CLOSE(i int) antlr.TerminalNode

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotConditionParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = newContext[ValueContext](parser, DotConditionParserRULE_value)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotConditionParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) AllWORD() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserWORD)
}

func (s *ValueContext) WORD(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserWORD, i)
}

func (s *ValueContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserSTRING)
}

func (s *ValueContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserSTRING, i)
}

func (s *ValueContext) AllCOMPARATOR() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserCOMPARATOR)
}

func (s *ValueContext) COMPARATOR(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserCOMPARATOR, i)
}

func (s *ValueContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserNOT)
}

func (s *ValueContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserNOT, i)
}

func (s *ValueContext) AllMARK() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserMARK)
}

func (s *ValueContext) MARK(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserMARK, i)
}

func (s *ValueContext) AllOPEN() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserOPEN)
}

func (s *ValueContext) OPEN(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserOPEN, i)
}

func (s *ValueContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *ValueContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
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

	return t.(IValueContext)
}

func (s *ValueContext) AllCLOSE() []antlr.TerminalNode {
	return s.GetTokens(DotConditionParserCLOSE)
}

func (s *ValueContext) CLOSE(i int) antlr.TerminalNode {
	return s.GetToken(DotConditionParserCLOSE, i)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotConditionParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, DotConditionParserRULE_value)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(56)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1464) != 0 {
		p.SetState(54)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DotConditionParserWORD:
			{
				p.SetState(45)
				p.Match(DotConditionParserWORD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DotConditionParserSTRING:
			{
				p.SetState(46)
				p.Match(DotConditionParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DotConditionParserCOMPARATOR:
			{
				p.SetState(47)
				p.Match(DotConditionParserCOMPARATOR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DotConditionParserNOT:
			{
				p.SetState(48)
				p.Match(DotConditionParserNOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DotConditionParserMARK:
			{
				p.SetState(49)
				p.Match(DotConditionParserMARK)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DotConditionParserOPEN:
			{
				p.SetState(50)
				p.Match(DotConditionParserOPEN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(51)
				p.Value()
			}
			{
				p.SetState(52)
				p.Match(DotConditionParserCLOSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(58)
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

// The alternative that each decision takes, by token type + 1.
const ()

// viable has, by state, a 1 at each token type + 1 that may come next. It is
// empty where the rule may end.
var viable = [...]string{
	18: "",
	20: "",
	26: "",
	28: "",
	43: "0000101011",
	41: "",
	37: "000011",
	56: "",
	54: "000011101101",
	58: "",
}
