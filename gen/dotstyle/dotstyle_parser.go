// Code generated from grammar/dotstyle by `make generate`. DO NOT EDIT.

package dotstyle // DotStyleParser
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

type DotStyleParser struct {
	hooked
}

var DotStyleParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dotstyleparserParserInit() {
	staticData := &DotStyleParserParserStaticData
	staticData.LiteralNames = []string{
		"", "'{'", "'}'", "','", "';'", "':'",
	}
	staticData.SymbolicNames = []string{
		"", "OPEN_BRACE", "CLOSE_BRACE", "COMMA", "SEMICOLON", "COLON", "NAME",
		"COMMENT", "SPACE", "VALUE", "VALUE_COMMENT", "VALUE_SPACE",
	}
	staticData.RuleNames = []string{
		"stylesheet", "styleRule", "property",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 11, 38, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 1, 0, 1, 0, 5, 0, 9,
		8, 0, 10, 0, 12, 0, 12, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 5, 1, 19, 8,
		1, 10, 1, 12, 1, 22, 9, 1, 1, 1, 1, 1, 1, 1, 5, 1, 27, 8, 1, 10, 1, 12,
		1, 30, 9, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 0, 0, 3, 0, 2, 4,
		0, 0, 39, 0, 10, 1, 0, 0, 0, 2, 15, 1, 0, 0, 0, 4, 33, 1, 0, 0, 0, 6, 9,
		3, 2, 1, 0, 7, 9, 5, 4, 0, 0, 8, 6, 1, 0, 0, 0, 8, 7, 1, 0, 0, 0, 9, 12,
		1, 0, 0, 0, 10, 8, 1, 0, 0, 0, 10, 11, 1, 0, 0, 0, 11, 13, 1, 0, 0, 0,
		12, 10, 1, 0, 0, 0, 13, 14, 5, 0, 0, 1, 14, 1, 1, 0, 0, 0, 15, 20, 5, 6,
		0, 0, 16, 17, 5, 3, 0, 0, 17, 19, 5, 6, 0, 0, 18, 16, 1, 0, 0, 0, 19, 22,
		1, 0, 0, 0, 20, 18, 1, 0, 0, 0, 20, 21, 1, 0, 0, 0, 21, 23, 1, 0, 0, 0,
		22, 20, 1, 0, 0, 0, 23, 28, 5, 1, 0, 0, 24, 27, 3, 4, 2, 0, 25, 27, 5,
		4, 0, 0, 26, 24, 1, 0, 0, 0, 26, 25, 1, 0, 0, 0, 27, 30, 1, 0, 0, 0, 28,
		26, 1, 0, 0, 0, 28, 29, 1, 0, 0, 0, 29, 31, 1, 0, 0, 0, 30, 28, 1, 0, 0,
		0, 31, 32, 5, 2, 0, 0, 32, 3, 1, 0, 0, 0, 33, 34, 5, 6, 0, 0, 34, 35, 5,
		5, 0, 0, 35, 36, 5, 9, 0, 0, 36, 5, 1, 0, 0, 0, 5, 8, 10, 20, 26, 28,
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

// DotStyleParserInit initializes any static state used to implement DotStyleParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewDotStyleParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func DotStyleParserInit() {
	staticData := &DotStyleParserParserStaticData
	staticData.once.Do(dotstyleparserParserInit)
}

// NewDotStyleParser produces a new parser instance for the optional input antlr.TokenStream.
func NewDotStyleParser(input antlr.TokenStream) *DotStyleParser {
	DotStyleParserInit()
	this := new(DotStyleParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &DotStyleParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "DotStyleParser.g4"

	return this
}

// DotStyleParser tokens.
const (
	DotStyleParserEOF           = antlr.TokenEOF
	DotStyleParserOPEN_BRACE    = 1
	DotStyleParserCLOSE_BRACE   = 2
	DotStyleParserCOMMA         = 3
	DotStyleParserSEMICOLON     = 4
	DotStyleParserCOLON         = 5
	DotStyleParserNAME          = 6
	DotStyleParserCOMMENT       = 7
	DotStyleParserSPACE         = 8
	DotStyleParserVALUE         = 9
	DotStyleParserVALUE_COMMENT = 10
	DotStyleParserVALUE_SPACE   = 11
)

// DotStyleParser rules.
const (
	DotStyleParserRULE_stylesheet = 0
	DotStyleParserRULE_styleRule  = 1
	DotStyleParserRULE_property   = 2
)

// IStylesheetContext is an interface to support dynamic dispatch.
type IStylesheetContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_styleRule returns the _styleRule rule contexts.
	Get_styleRule() IStyleRuleContext

	// Set_styleRule sets the _styleRule rule contexts.
	Set_styleRule(IStyleRuleContext)

	// GetRules returns the rules rule context list.
	GetRules() []IStyleRuleContext

	// SetRules sets the rules rule context list.
	SetRules([]IStyleRuleContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	AllStyleRule() []IStyleRuleContext
	StyleRule(i int) IStyleRuleContext

	// IsStylesheetContext differentiates from other interfaces.
	IsStylesheetContext()
}

type StylesheetContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_styleRule IStyleRuleContext
	rules      []IStyleRuleContext
}

func NewEmptyStylesheetContext() *StylesheetContext {
	var p = new(StylesheetContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_stylesheet
	return p
}

func InitEmptyStylesheetContext(p *StylesheetContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_stylesheet
}

func (*StylesheetContext) IsStylesheetContext() {}

func NewStylesheetContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StylesheetContext {
	var p = newContext[StylesheetContext](parser, DotStyleParserRULE_stylesheet)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotStyleParserRULE_stylesheet

	return p
}

func (s *StylesheetContext) GetParser() antlr.Parser { return s.parser }

func (s *StylesheetContext) Get_styleRule() IStyleRuleContext { return s._styleRule }

func (s *StylesheetContext) Set_styleRule(v IStyleRuleContext) { s._styleRule = v }

func (s *StylesheetContext) GetRules() []IStyleRuleContext { return s.rules }

func (s *StylesheetContext) SetRules(v []IStyleRuleContext) { s.rules = v }

func (s *StylesheetContext) EOF() antlr.TerminalNode {
	return s.GetToken(DotStyleParserEOF, 0)
}

func (s *StylesheetContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(DotStyleParserSEMICOLON)
}

func (s *StylesheetContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(DotStyleParserSEMICOLON, i)
}

func (s *StylesheetContext) AllStyleRule() []IStyleRuleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStyleRuleContext); ok {
			len++
		}
	}

	tst := make([]IStyleRuleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStyleRuleContext); ok {
			tst[i] = t.(IStyleRuleContext)
			i++
		}
	}

	return tst
}

func (s *StylesheetContext) StyleRule(i int) IStyleRuleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStyleRuleContext); ok {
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

	return t.(IStyleRuleContext)
}

func (s *StylesheetContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StylesheetContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotStyleParser) Stylesheet() (localctx IStylesheetContext) {
	localctx = NewStylesheetContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, DotStyleParserRULE_stylesheet)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(10)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DotStyleParserSEMICOLON || _la == DotStyleParserNAME {
		p.SetState(8)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DotStyleParserNAME:
			{
				p.SetState(6)

				var _x = p.StyleRule()

				localctx.(*StylesheetContext)._styleRule = _x
			}
			localctx.(*StylesheetContext).rules = append(localctx.(*StylesheetContext).rules, localctx.(*StylesheetContext)._styleRule)

		case DotStyleParserSEMICOLON:
			{
				p.SetState(7)
				p.Match(DotStyleParserSEMICOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(12)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(13)
		p.Match(DotStyleParserEOF)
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

// IStyleRuleContext is an interface to support dynamic dispatch.
type IStyleRuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_NAME returns the _NAME token.
	Get_NAME() antlr.Token

	// Set_NAME sets the _NAME token.
	Set_NAME(antlr.Token)

	// GetSelectors returns the selectors token list.
	GetSelectors() []antlr.Token

	// SetSelectors sets the selectors token list.
	SetSelectors([]antlr.Token)

	// Get_property returns the _property rule contexts.
	Get_property() IPropertyContext

	// Set_property sets the _property rule contexts.
	Set_property(IPropertyContext)

	// GetProperties returns the properties rule context list.
	GetProperties() []IPropertyContext

	// SetProperties sets the properties rule context list.
	SetProperties([]IPropertyContext)

	// Getter signatures
	OPEN_BRACE() antlr.TerminalNode
	CLOSE_BRACE() antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	AllProperty() []IPropertyContext
	Property(i int) IPropertyContext

	// IsStyleRuleContext differentiates from other interfaces.
	IsStyleRuleContext()
}

type StyleRuleContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_NAME      antlr.Token
	selectors  []antlr.Token
	_property  IPropertyContext
	properties []IPropertyContext
}

func NewEmptyStyleRuleContext() *StyleRuleContext {
	var p = new(StyleRuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_styleRule
	return p
}

func InitEmptyStyleRuleContext(p *StyleRuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_styleRule
}

func (*StyleRuleContext) IsStyleRuleContext() {}

func NewStyleRuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StyleRuleContext {
	var p = newContext[StyleRuleContext](parser, DotStyleParserRULE_styleRule)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotStyleParserRULE_styleRule

	return p
}

func (s *StyleRuleContext) GetParser() antlr.Parser { return s.parser }

func (s *StyleRuleContext) Get_NAME() antlr.Token { return s._NAME }

func (s *StyleRuleContext) Set_NAME(v antlr.Token) { s._NAME = v }

func (s *StyleRuleContext) GetSelectors() []antlr.Token { return s.selectors }

func (s *StyleRuleContext) SetSelectors(v []antlr.Token) { s.selectors = v }

func (s *StyleRuleContext) Get_property() IPropertyContext { return s._property }

func (s *StyleRuleContext) Set_property(v IPropertyContext) { s._property = v }

func (s *StyleRuleContext) GetProperties() []IPropertyContext { return s.properties }

func (s *StyleRuleContext) SetProperties(v []IPropertyContext) { s.properties = v }

func (s *StyleRuleContext) OPEN_BRACE() antlr.TerminalNode {
	return s.GetToken(DotStyleParserOPEN_BRACE, 0)
}

func (s *StyleRuleContext) CLOSE_BRACE() antlr.TerminalNode {
	return s.GetToken(DotStyleParserCLOSE_BRACE, 0)
}

func (s *StyleRuleContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(DotStyleParserNAME)
}

func (s *StyleRuleContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(DotStyleParserNAME, i)
}

func (s *StyleRuleContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(DotStyleParserCOMMA)
}

func (s *StyleRuleContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(DotStyleParserCOMMA, i)
}

func (s *StyleRuleContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(DotStyleParserSEMICOLON)
}

func (s *StyleRuleContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(DotStyleParserSEMICOLON, i)
}

func (s *StyleRuleContext) AllProperty() []IPropertyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropertyContext); ok {
			len++
		}
	}

	tst := make([]IPropertyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropertyContext); ok {
			tst[i] = t.(IPropertyContext)
			i++
		}
	}

	return tst
}

func (s *StyleRuleContext) Property(i int) IPropertyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyContext); ok {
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

	return t.(IPropertyContext)
}

func (s *StyleRuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StyleRuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotStyleParser) StyleRule() (localctx IStyleRuleContext) {
	localctx = NewStyleRuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, DotStyleParserRULE_styleRule)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(15)

		var _m = p.Match(DotStyleParserNAME)

		localctx.(*StyleRuleContext)._NAME = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	localctx.(*StyleRuleContext).selectors = append(localctx.(*StyleRuleContext).selectors, localctx.(*StyleRuleContext)._NAME)
	p.SetState(20)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DotStyleParserCOMMA {
		{
			p.SetState(16)
			p.Match(DotStyleParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(17)

			var _m = p.Match(DotStyleParserNAME)

			localctx.(*StyleRuleContext)._NAME = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		localctx.(*StyleRuleContext).selectors = append(localctx.(*StyleRuleContext).selectors, localctx.(*StyleRuleContext)._NAME)

		p.SetState(22)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(23)
		p.Match(DotStyleParserOPEN_BRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(28)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DotStyleParserSEMICOLON || _la == DotStyleParserNAME {
		p.SetState(26)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DotStyleParserNAME:
			{
				p.SetState(24)

				var _x = p.Property()

				localctx.(*StyleRuleContext)._property = _x
			}
			localctx.(*StyleRuleContext).properties = append(localctx.(*StyleRuleContext).properties, localctx.(*StyleRuleContext)._property)

		case DotStyleParserSEMICOLON:
			{
				p.SetState(25)
				p.Match(DotStyleParserSEMICOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(30)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(31)
		p.Match(DotStyleParserCLOSE_BRACE)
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

// IPropertyContext is an interface to support dynamic dispatch.
type IPropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKey returns the key token.
	GetKey() antlr.Token

	// GetValue returns the value token.
	GetValue() antlr.Token

	// SetKey sets the key token.
	SetKey(antlr.Token)

	// SetValue sets the value token.
	SetValue(antlr.Token)

	// Getter signatures
	COLON() antlr.TerminalNode
	NAME() antlr.TerminalNode
	VALUE() antlr.TerminalNode

	// IsPropertyContext differentiates from other interfaces.
	IsPropertyContext()
}

type PropertyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	key    antlr.Token
	value  antlr.Token
}

func NewEmptyPropertyContext() *PropertyContext {
	var p = new(PropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotStyleParserRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = newContext[PropertyContext](parser, DotStyleParserRULE_property)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotStyleParserRULE_property

	return p
}

func (s *PropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyContext) GetKey() antlr.Token { return s.key }

func (s *PropertyContext) GetValue() antlr.Token { return s.value }

func (s *PropertyContext) SetKey(v antlr.Token) { s.key = v }

func (s *PropertyContext) SetValue(v antlr.Token) { s.value = v }

func (s *PropertyContext) COLON() antlr.TerminalNode {
	return s.GetToken(DotStyleParserCOLON, 0)
}

func (s *PropertyContext) NAME() antlr.TerminalNode {
	return s.GetToken(DotStyleParserNAME, 0)
}

func (s *PropertyContext) VALUE() antlr.TerminalNode {
	return s.GetToken(DotStyleParserVALUE, 0)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotStyleParser) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, DotStyleParserRULE_property)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(33)

		var _m = p.Match(DotStyleParserNAME)

		localctx.(*PropertyContext).key = _m
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(34)
		p.Match(DotStyleParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(35)

		var _m = p.Match(DotStyleParserVALUE)

		localctx.(*PropertyContext).value = _m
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

// viable has, by state, a 1 at each token type + 1 that may come next. It is
// empty where the rule may end.
var viable = [...]string{
	10: "10000101",
	8:  "00000101",
	12: "10000101",
	20: "00101",
	22: "00101",
	28: "00010101",
	26: "00000101",
	30: "00010101",
}
