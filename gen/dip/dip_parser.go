// Code generated from grammar/dip by `make generate`. DO NOT EDIT.

package dip // DipParser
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

type DipParser struct {
	hooked
}

var DipParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dipparserParserInit() {
	staticData := &DipParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "", "'dip'", "'workflow'", "'inputs'", "'defaults'",
		"'vars'", "'edges'", "'agent'", "'human'", "'tool'", "'subgraph'", "'conditional'",
		"'manager_loop'", "'parallel'", "'fan_in'", "'when'", "'on'", "'loop'",
		"'else'", "", "", "", "", "", "'->'", "'<-'", "','", "", "':'", "",
		"'['",
	}
	staticData.SymbolicNames = []string{
		"", "NL", "INDENT", "DEDENT", "RAW", "BRANCH", "DIP", "WORKFLOW", "INPUTS",
		"DEFAULTS", "VARS", "EDGES", "AGENT", "HUMAN", "TOOL", "SUBGRAPH", "CONDITIONAL",
		"MANAGER_LOOP", "PARALLEL", "FAN_IN", "WHEN", "ON", "LOOP", "ELSE",
		"ATTRIBUTE", "KEY", "WORD", "STRING", "UNCLOSED_STRING", "ARROW", "BACK_ARROW",
		"COMMA", "OPERATOR", "COLON", "PAREN", "BRACKET", "SPACE", "IGNORED",
		"CODE", "COMMENT", "TOKENLESS", "VALUE",
	}
	staticData.RuleNames = []string{
		"file", "top", "workflowLine", "workflowBody", "item", "declaration",
		"body", "field", "edges", "route", "attribute", "names", "name", "source",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 41, 179, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 1, 0, 5, 0, 30, 8, 0, 10,
		0, 12, 0, 33, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 3, 1, 44, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 1, 3, 5, 3, 52, 8, 3,
		10, 3, 12, 3, 55, 9, 3, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 3, 4, 62, 8, 4, 1,
		4, 1, 4, 1, 4, 3, 4, 67, 8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 3, 5, 79, 8, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1,
		5, 1, 5, 3, 5, 89, 8, 5, 1, 6, 1, 6, 5, 6, 93, 8, 6, 10, 6, 12, 6, 96,
		9, 6, 1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 105, 8, 7, 3, 7,
		107, 8, 7, 1, 7, 3, 7, 110, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 116, 8,
		7, 3, 7, 118, 8, 7, 1, 8, 1, 8, 5, 8, 122, 8, 8, 10, 8, 12, 8, 125, 9,
		8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 133, 8, 9, 10, 9, 12, 9, 136,
		9, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 144, 8, 9, 10, 9, 12, 9,
		147, 9, 9, 1, 9, 1, 9, 3, 9, 151, 8, 9, 1, 10, 1, 10, 5, 10, 155, 8, 10,
		10, 10, 12, 10, 158, 9, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 165,
		8, 10, 1, 11, 1, 11, 1, 11, 5, 11, 170, 8, 11, 10, 11, 12, 11, 173, 9,
		11, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 0, 0, 14, 0, 2, 4, 6, 8, 10, 12,
		14, 16, 18, 20, 22, 24, 26, 0, 7, 1, 0, 8, 10, 1, 0, 12, 17, 1, 0, 40,
		41, 2, 0, 1, 1, 28, 28, 4, 0, 1, 1, 22, 22, 24, 24, 28, 28, 2, 0, 6, 23,
		26, 27, 2, 0, 6, 22, 26, 27, 189, 0, 31, 1, 0, 0, 0, 2, 43, 1, 0, 0, 0,
		4, 45, 1, 0, 0, 0, 6, 49, 1, 0, 0, 0, 8, 66, 1, 0, 0, 0, 10, 88, 1, 0,
		0, 0, 12, 90, 1, 0, 0, 0, 14, 117, 1, 0, 0, 0, 16, 119, 1, 0, 0, 0, 18,
		150, 1, 0, 0, 0, 20, 164, 1, 0, 0, 0, 22, 166, 1, 0, 0, 0, 24, 174, 1,
		0, 0, 0, 26, 176, 1, 0, 0, 0, 28, 30, 3, 2, 1, 0, 29, 28, 1, 0, 0, 0, 30,
		33, 1, 0, 0, 0, 31, 29, 1, 0, 0, 0, 31, 32, 1, 0, 0, 0, 32, 34, 1, 0, 0,
		0, 33, 31, 1, 0, 0, 0, 34, 35, 5, 0, 0, 1, 35, 1, 1, 0, 0, 0, 36, 37, 5,
		6, 0, 0, 37, 38, 3, 24, 12, 0, 38, 39, 5, 1, 0, 0, 39, 44, 1, 0, 0, 0,
		40, 41, 3, 4, 2, 0, 41, 42, 3, 6, 3, 0, 42, 44, 1, 0, 0, 0, 43, 36, 1,
		0, 0, 0, 43, 40, 1, 0, 0, 0, 44, 3, 1, 0, 0, 0, 45, 46, 5, 7, 0, 0, 46,
		47, 3, 24, 12, 0, 47, 48, 5, 1, 0, 0, 48, 5, 1, 0, 0, 0, 49, 53, 5, 2,
		0, 0, 50, 52, 3, 8, 4, 0, 51, 50, 1, 0, 0, 0, 52, 55, 1, 0, 0, 0, 53, 51,
		1, 0, 0, 0, 53, 54, 1, 0, 0, 0, 54, 56, 1, 0, 0, 0, 55, 53, 1, 0, 0, 0,
		56, 57, 5, 3, 0, 0, 57, 7, 1, 0, 0, 0, 58, 67, 3, 14, 7, 0, 59, 61, 3,
		10, 5, 0, 60, 62, 3, 12, 6, 0, 61, 60, 1, 0, 0, 0, 61, 62, 1, 0, 0, 0,
		62, 67, 1, 0, 0, 0, 63, 64, 5, 11, 0, 0, 64, 65, 5, 1, 0, 0, 65, 67, 3,
		16, 8, 0, 66, 58, 1, 0, 0, 0, 66, 59, 1, 0, 0, 0, 66, 63, 1, 0, 0, 0, 67,
		9, 1, 0, 0, 0, 68, 69, 7, 0, 0, 0, 69, 89, 5, 1, 0, 0, 70, 71, 7, 1, 0,
		0, 71, 72, 3, 24, 12, 0, 72, 73, 5, 1, 0, 0, 73, 89, 1, 0, 0, 0, 74, 75,
		5, 18, 0, 0, 75, 78, 3, 24, 12, 0, 76, 77, 5, 29, 0, 0, 77, 79, 3, 22,
		11, 0, 78, 76, 1, 0, 0, 0, 78, 79, 1, 0, 0, 0, 79, 80, 1, 0, 0, 0, 80,
		81, 5, 1, 0, 0, 81, 89, 1, 0, 0, 0, 82, 83, 5, 19, 0, 0, 83, 84, 3, 24,
		12, 0, 84, 85, 5, 30, 0, 0, 85, 86, 3, 22, 11, 0, 86, 87, 5, 1, 0, 0, 87,
		89, 1, 0, 0, 0, 88, 68, 1, 0, 0, 0, 88, 70, 1, 0, 0, 0, 88, 74, 1, 0, 0,
		0, 88, 82, 1, 0, 0, 0, 89, 11, 1, 0, 0, 0, 90, 94, 5, 2, 0, 0, 91, 93,
		3, 14, 7, 0, 92, 91, 1, 0, 0, 0, 93, 96, 1, 0, 0, 0, 94, 92, 1, 0, 0, 0,
		94, 95, 1, 0, 0, 0, 95, 97, 1, 0, 0, 0, 96, 94, 1, 0, 0, 0, 97, 98, 5,
		3, 0, 0, 98, 13, 1, 0, 0, 0, 99, 106, 5, 25, 0, 0, 100, 101, 7, 2, 0, 0,
		101, 107, 5, 1, 0, 0, 102, 104, 5, 1, 0, 0, 103, 105, 5, 4, 0, 0, 104,
		103, 1, 0, 0, 0, 104, 105, 1, 0, 0, 0, 105, 107, 1, 0, 0, 0, 106, 100,
		1, 0, 0, 0, 106, 102, 1, 0, 0, 0, 107, 109, 1, 0, 0, 0, 108, 110, 3, 12,
		6, 0, 109, 108, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 118, 1, 0, 0, 0,
		111, 112, 5, 5, 0, 0, 112, 113, 3, 24, 12, 0, 113, 115, 5, 1, 0, 0, 114,
		116, 3, 12, 6, 0, 115, 114, 1, 0, 0, 0, 115, 116, 1, 0, 0, 0, 116, 118,
		1, 0, 0, 0, 117, 99, 1, 0, 0, 0, 117, 111, 1, 0, 0, 0, 118, 15, 1, 0, 0,
		0, 119, 123, 5, 2, 0, 0, 120, 122, 3, 18, 9, 0, 121, 120, 1, 0, 0, 0, 122,
		125, 1, 0, 0, 0, 123, 121, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0, 124, 126,
		1, 0, 0, 0, 125, 123, 1, 0, 0, 0, 126, 127, 5, 3, 0, 0, 127, 17, 1, 0,
		0, 0, 128, 129, 5, 23, 0, 0, 129, 130, 5, 29, 0, 0, 130, 134, 3, 24, 12,
		0, 131, 133, 8, 3, 0, 0, 132, 131, 1, 0, 0, 0, 133, 136, 1, 0, 0, 0, 134,
		132, 1, 0, 0, 0, 134, 135, 1, 0, 0, 0, 135, 137, 1, 0, 0, 0, 136, 134,
		1, 0, 0, 0, 137, 138, 5, 1, 0, 0, 138, 151, 1, 0, 0, 0, 139, 140, 3, 26,
		13, 0, 140, 141, 5, 29, 0, 0, 141, 145, 3, 24, 12, 0, 142, 144, 3, 20,
		10, 0, 143, 142, 1, 0, 0, 0, 144, 147, 1, 0, 0, 0, 145, 143, 1, 0, 0, 0,
		145, 146, 1, 0, 0, 0, 146, 148, 1, 0, 0, 0, 147, 145, 1, 0, 0, 0, 148,
		149, 5, 1, 0, 0, 149, 151, 1, 0, 0, 0, 150, 128, 1, 0, 0, 0, 150, 139,
		1, 0, 0, 0, 151, 19, 1, 0, 0, 0, 152, 156, 5, 20, 0, 0, 153, 155, 8, 4,
		0, 0, 154, 153, 1, 0, 0, 0, 155, 158, 1, 0, 0, 0, 156, 154, 1, 0, 0, 0,
		156, 157, 1, 0, 0, 0, 157, 165, 1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 159,
		160, 5, 21, 0, 0, 160, 165, 3, 24, 12, 0, 161, 165, 5, 22, 0, 0, 162, 163,
		5, 24, 0, 0, 163, 165, 3, 24, 12, 0, 164, 152, 1, 0, 0, 0, 164, 159, 1,
		0, 0, 0, 164, 161, 1, 0, 0, 0, 164, 162, 1, 0, 0, 0, 165, 21, 1, 0, 0,
		0, 166, 171, 3, 24, 12, 0, 167, 168, 5, 31, 0, 0, 168, 170, 3, 24, 12,
		0, 169, 167, 1, 0, 0, 0, 170, 173, 1, 0, 0, 0, 171, 169, 1, 0, 0, 0, 171,
		172, 1, 0, 0, 0, 172, 23, 1, 0, 0, 0, 173, 171, 1, 0, 0, 0, 174, 175, 7,
		5, 0, 0, 175, 25, 1, 0, 0, 0, 176, 177, 7, 6, 0, 0, 177, 27, 1, 0, 0, 0,
		20, 31, 43, 53, 61, 66, 78, 88, 94, 104, 106, 109, 115, 117, 123, 134,
		145, 150, 156, 164, 171,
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

// DipParserInit initializes any static state used to implement DipParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewDipParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func DipParserInit() {
	staticData := &DipParserParserStaticData
	staticData.once.Do(dipparserParserInit)
}

// NewDipParser produces a new parser instance for the optional input antlr.TokenStream.
func NewDipParser(input antlr.TokenStream) *DipParser {
	DipParserInit()
	this := new(DipParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &DipParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "DipParser.g4"

	return this
}

// DipParser tokens.
const (
	DipParserEOF             = antlr.TokenEOF
	DipParserNL              = 1
	DipParserINDENT          = 2
	DipParserDEDENT          = 3
	DipParserRAW             = 4
	DipParserBRANCH          = 5
	DipParserDIP             = 6
	DipParserWORKFLOW        = 7
	DipParserINPUTS          = 8
	DipParserDEFAULTS        = 9
	DipParserVARS            = 10
	DipParserEDGES           = 11
	DipParserAGENT           = 12
	DipParserHUMAN           = 13
	DipParserTOOL            = 14
	DipParserSUBGRAPH        = 15
	DipParserCONDITIONAL     = 16
	DipParserMANAGER_LOOP    = 17
	DipParserPARALLEL        = 18
	DipParserFAN_IN          = 19
	DipParserWHEN            = 20
	DipParserON              = 21
	DipParserLOOP            = 22
	DipParserELSE            = 23
	DipParserATTRIBUTE       = 24
	DipParserKEY             = 25
	DipParserWORD            = 26
	DipParserSTRING          = 27
	DipParserUNCLOSED_STRING = 28
	DipParserARROW           = 29
	DipParserBACK_ARROW      = 30
	DipParserCOMMA           = 31
	DipParserOPERATOR        = 32
	DipParserCOLON           = 33
	DipParserPAREN           = 34
	DipParserBRACKET         = 35
	DipParserSPACE           = 36
	DipParserIGNORED         = 37
	DipParserCODE            = 38
	DipParserCOMMENT         = 39
	DipParserTOKENLESS       = 40
	DipParserVALUE           = 41
)

// DipParser rules.
const (
	DipParserRULE_file         = 0
	DipParserRULE_top          = 1
	DipParserRULE_workflowLine = 2
	DipParserRULE_workflowBody = 3
	DipParserRULE_item         = 4
	DipParserRULE_declaration  = 5
	DipParserRULE_body         = 6
	DipParserRULE_field        = 7
	DipParserRULE_edges        = 8
	DipParserRULE_route        = 9
	DipParserRULE_attribute    = 10
	DipParserRULE_names        = 11
	DipParserRULE_name         = 12
	DipParserRULE_source       = 13
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllTop() []ITopContext
	Top(i int) ITopContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = newContext[FileContext](parser, DipParserRULE_file)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(DipParserEOF, 0)
}

func (s *FileContext) AllTop() []ITopContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITopContext); ok {
			len++
		}
	}

	tst := make([]ITopContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITopContext); ok {
			tst[i] = t.(ITopContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Top(i int) ITopContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITopContext); ok {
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

	return t.(ITopContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, DipParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(31)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DipParserDIP || _la == DipParserWORKFLOW {
		{
			p.SetState(28)
			p.Top()
		}

		p.SetState(33)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(34)
		p.Match(DipParserEOF)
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

// ITopContext is an interface to support dynamic dispatch.
type ITopContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetEnd returns the end token.
	GetEnd() antlr.Token

	// SetEnd sets the end token.
	SetEnd(antlr.Token)

	// GetVersion returns the version rule contexts.
	GetVersion() INameContext

	// GetTitle returns the title rule contexts.
	GetTitle() IWorkflowLineContext

	// SetVersion sets the version rule contexts.
	SetVersion(INameContext)

	// SetTitle sets the title rule contexts.
	SetTitle(IWorkflowLineContext)

	// Getter signatures
	DIP() antlr.TerminalNode
	Name() INameContext
	NL() antlr.TerminalNode
	WorkflowBody() IWorkflowBodyContext
	WorkflowLine() IWorkflowLineContext

	// IsTopContext differentiates from other interfaces.
	IsTopContext()
}

type TopContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	version INameContext
	end     antlr.Token
	title   IWorkflowLineContext
}

func NewEmptyTopContext() *TopContext {
	var p = new(TopContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_top
	return p
}

func InitEmptyTopContext(p *TopContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_top
}

func (*TopContext) IsTopContext() {}

func NewTopContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TopContext {
	var p = newContext[TopContext](parser, DipParserRULE_top)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_top

	return p
}

func (s *TopContext) GetParser() antlr.Parser { return s.parser }

func (s *TopContext) GetEnd() antlr.Token { return s.end }

func (s *TopContext) SetEnd(v antlr.Token) { s.end = v }

func (s *TopContext) GetVersion() INameContext { return s.version }

func (s *TopContext) GetTitle() IWorkflowLineContext { return s.title }

func (s *TopContext) SetVersion(v INameContext) { s.version = v }

func (s *TopContext) SetTitle(v IWorkflowLineContext) { s.title = v }

func (s *TopContext) DIP() antlr.TerminalNode {
	return s.GetToken(DipParserDIP, 0)
}

func (s *TopContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TopContext) NL() antlr.TerminalNode {
	return s.GetToken(DipParserNL, 0)
}

func (s *TopContext) WorkflowBody() IWorkflowBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWorkflowBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWorkflowBodyContext)
}

func (s *TopContext) WorkflowLine() IWorkflowLineContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWorkflowLineContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWorkflowLineContext)
}

func (s *TopContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TopContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Top() (localctx ITopContext) {
	localctx = NewTopContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, DipParserRULE_top)
	p.SetState(43)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserDIP:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(36)
			p.Match(DipParserDIP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(37)

			var _x = p.Name()

			localctx.(*TopContext).version = _x
		}
		{
			p.SetState(38)

			var _m = p.Match(DipParserNL)

			localctx.(*TopContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserWORKFLOW:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(40)

			var _x = p.WorkflowLine()

			localctx.(*TopContext).title = _x
		}
		{
			p.SetState(41)
			p.WorkflowBody()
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

// IWorkflowLineContext is an interface to support dynamic dispatch.
type IWorkflowLineContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetId returns the id rule contexts.
	GetId() INameContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// Getter signatures
	WORKFLOW() antlr.TerminalNode
	NL() antlr.TerminalNode
	Name() INameContext

	// IsWorkflowLineContext differentiates from other interfaces.
	IsWorkflowLineContext()
}

type WorkflowLineContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	id     INameContext
}

func NewEmptyWorkflowLineContext() *WorkflowLineContext {
	var p = new(WorkflowLineContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_workflowLine
	return p
}

func InitEmptyWorkflowLineContext(p *WorkflowLineContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_workflowLine
}

func (*WorkflowLineContext) IsWorkflowLineContext() {}

func NewWorkflowLineContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WorkflowLineContext {
	var p = newContext[WorkflowLineContext](parser, DipParserRULE_workflowLine)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_workflowLine

	return p
}

func (s *WorkflowLineContext) GetParser() antlr.Parser { return s.parser }

func (s *WorkflowLineContext) GetId() INameContext { return s.id }

func (s *WorkflowLineContext) SetId(v INameContext) { s.id = v }

func (s *WorkflowLineContext) WORKFLOW() antlr.TerminalNode {
	return s.GetToken(DipParserWORKFLOW, 0)
}

func (s *WorkflowLineContext) NL() antlr.TerminalNode {
	return s.GetToken(DipParserNL, 0)
}

func (s *WorkflowLineContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *WorkflowLineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WorkflowLineContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) WorkflowLine() (localctx IWorkflowLineContext) {
	localctx = NewWorkflowLineContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, DipParserRULE_workflowLine)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(45)
		p.Match(DipParserWORKFLOW)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(46)

		var _x = p.Name()

		localctx.(*WorkflowLineContext).id = _x
	}
	{
		p.SetState(47)
		p.Match(DipParserNL)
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

// IWorkflowBodyContext is an interface to support dynamic dispatch.
type IWorkflowBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INDENT() antlr.TerminalNode
	DEDENT() antlr.TerminalNode
	AllItem() []IItemContext
	Item(i int) IItemContext

	// IsWorkflowBodyContext differentiates from other interfaces.
	IsWorkflowBodyContext()
}

type WorkflowBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWorkflowBodyContext() *WorkflowBodyContext {
	var p = new(WorkflowBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_workflowBody
	return p
}

func InitEmptyWorkflowBodyContext(p *WorkflowBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_workflowBody
}

func (*WorkflowBodyContext) IsWorkflowBodyContext() {}

func NewWorkflowBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WorkflowBodyContext {
	var p = newContext[WorkflowBodyContext](parser, DipParserRULE_workflowBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_workflowBody

	return p
}

func (s *WorkflowBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *WorkflowBodyContext) INDENT() antlr.TerminalNode {
	return s.GetToken(DipParserINDENT, 0)
}

func (s *WorkflowBodyContext) DEDENT() antlr.TerminalNode {
	return s.GetToken(DipParserDEDENT, 0)
}

func (s *WorkflowBodyContext) AllItem() []IItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IItemContext); ok {
			len++
		}
	}

	tst := make([]IItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IItemContext); ok {
			tst[i] = t.(IItemContext)
			i++
		}
	}

	return tst
}

func (s *WorkflowBodyContext) Item(i int) IItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IItemContext); ok {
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

	return t.(IItemContext)
}

func (s *WorkflowBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WorkflowBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) WorkflowBody() (localctx IWorkflowBodyContext) {
	localctx = NewWorkflowBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, DipParserRULE_workflowBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(49)
		p.Match(DipParserINDENT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(53)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&34602784) != 0 {
		{
			p.SetState(50)
			p.Item()
		}

		p.SetState(55)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(56)
		p.Match(DipParserDEDENT)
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

// IItemContext is an interface to support dynamic dispatch.
type IItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetHeader returns the header rule contexts.
	GetHeader() IFieldContext

	// GetHead returns the head rule contexts.
	GetHead() IDeclarationContext

	// GetFields returns the fields rule contexts.
	GetFields() IBodyContext

	// SetHeader sets the header rule contexts.
	SetHeader(IFieldContext)

	// SetHead sets the head rule contexts.
	SetHead(IDeclarationContext)

	// SetFields sets the fields rule contexts.
	SetFields(IBodyContext)

	// Getter signatures
	Field() IFieldContext
	Declaration() IDeclarationContext
	Body() IBodyContext
	EDGES() antlr.TerminalNode
	NL() antlr.TerminalNode
	Edges() IEdgesContext

	// IsItemContext differentiates from other interfaces.
	IsItemContext()
}

type ItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	header IFieldContext
	head   IDeclarationContext
	fields IBodyContext
}

func NewEmptyItemContext() *ItemContext {
	var p = new(ItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_item
	return p
}

func InitEmptyItemContext(p *ItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_item
}

func (*ItemContext) IsItemContext() {}

func NewItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ItemContext {
	var p = newContext[ItemContext](parser, DipParserRULE_item)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_item

	return p
}

func (s *ItemContext) GetParser() antlr.Parser { return s.parser }

func (s *ItemContext) GetHeader() IFieldContext { return s.header }

func (s *ItemContext) GetHead() IDeclarationContext { return s.head }

func (s *ItemContext) GetFields() IBodyContext { return s.fields }

func (s *ItemContext) SetHeader(v IFieldContext) { s.header = v }

func (s *ItemContext) SetHead(v IDeclarationContext) { s.head = v }

func (s *ItemContext) SetFields(v IBodyContext) { s.fields = v }

func (s *ItemContext) Field() IFieldContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFieldContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFieldContext)
}

func (s *ItemContext) Declaration() IDeclarationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *ItemContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *ItemContext) EDGES() antlr.TerminalNode {
	return s.GetToken(DipParserEDGES, 0)
}

func (s *ItemContext) NL() antlr.TerminalNode {
	return s.GetToken(DipParserNL, 0)
}

func (s *ItemContext) Edges() IEdgesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEdgesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEdgesContext)
}

func (s *ItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Item() (localctx IItemContext) {
	localctx = NewItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, DipParserRULE_item)
	var _la int

	p.SetState(66)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserBRANCH, DipParserKEY:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(58)

			var _x = p.Field()

			localctx.(*ItemContext).header = _x
		}

	case DipParserINPUTS, DipParserDEFAULTS, DipParserVARS, DipParserAGENT, DipParserHUMAN, DipParserTOOL, DipParserSUBGRAPH, DipParserCONDITIONAL, DipParserMANAGER_LOOP, DipParserPARALLEL, DipParserFAN_IN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(59)

			var _x = p.Declaration()

			localctx.(*ItemContext).head = _x
		}
		p.SetState(61)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DipParserINDENT {
			{
				p.SetState(60)

				var _x = p.Body()

				localctx.(*ItemContext).fields = _x
			}

		}

	case DipParserEDGES:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(63)
			p.Match(DipParserEDGES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(64)
			p.Match(DipParserNL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(65)
			p.Edges()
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

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// GetEnd returns the end token.
	GetEnd() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// SetEnd sets the end token.
	SetEnd(antlr.Token)

	// GetId returns the id rule contexts.
	GetId() INameContext

	// GetEnds returns the ends rule contexts.
	GetEnds() INamesContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// SetEnds sets the ends rule contexts.
	SetEnds(INamesContext)

	// Getter signatures
	NL() antlr.TerminalNode
	DEFAULTS() antlr.TerminalNode
	VARS() antlr.TerminalNode
	INPUTS() antlr.TerminalNode
	Name() INameContext
	AGENT() antlr.TerminalNode
	HUMAN() antlr.TerminalNode
	TOOL() antlr.TerminalNode
	SUBGRAPH() antlr.TerminalNode
	CONDITIONAL() antlr.TerminalNode
	MANAGER_LOOP() antlr.TerminalNode
	PARALLEL() antlr.TerminalNode
	ARROW() antlr.TerminalNode
	Names() INamesContext
	BACK_ARROW() antlr.TerminalNode
	FAN_IN() antlr.TerminalNode

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	keyword antlr.Token
	end     antlr.Token
	id      INameContext
	ends    INamesContext
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = newContext[DeclarationContext](parser, DipParserRULE_declaration)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) GetKeyword() antlr.Token { return s.keyword }

func (s *DeclarationContext) GetEnd() antlr.Token { return s.end }

func (s *DeclarationContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *DeclarationContext) SetEnd(v antlr.Token) { s.end = v }

func (s *DeclarationContext) GetId() INameContext { return s.id }

func (s *DeclarationContext) GetEnds() INamesContext { return s.ends }

func (s *DeclarationContext) SetId(v INameContext) { s.id = v }

func (s *DeclarationContext) SetEnds(v INamesContext) { s.ends = v }

func (s *DeclarationContext) NL() antlr.TerminalNode {
	return s.GetToken(DipParserNL, 0)
}

func (s *DeclarationContext) DEFAULTS() antlr.TerminalNode {
	return s.GetToken(DipParserDEFAULTS, 0)
}

func (s *DeclarationContext) VARS() antlr.TerminalNode {
	return s.GetToken(DipParserVARS, 0)
}

func (s *DeclarationContext) INPUTS() antlr.TerminalNode {
	return s.GetToken(DipParserINPUTS, 0)
}

func (s *DeclarationContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *DeclarationContext) AGENT() antlr.TerminalNode {
	return s.GetToken(DipParserAGENT, 0)
}

func (s *DeclarationContext) HUMAN() antlr.TerminalNode {
	return s.GetToken(DipParserHUMAN, 0)
}

func (s *DeclarationContext) TOOL() antlr.TerminalNode {
	return s.GetToken(DipParserTOOL, 0)
}

func (s *DeclarationContext) SUBGRAPH() antlr.TerminalNode {
	return s.GetToken(DipParserSUBGRAPH, 0)
}

func (s *DeclarationContext) CONDITIONAL() antlr.TerminalNode {
	return s.GetToken(DipParserCONDITIONAL, 0)
}

func (s *DeclarationContext) MANAGER_LOOP() antlr.TerminalNode {
	return s.GetToken(DipParserMANAGER_LOOP, 0)
}

func (s *DeclarationContext) PARALLEL() antlr.TerminalNode {
	return s.GetToken(DipParserPARALLEL, 0)
}

func (s *DeclarationContext) ARROW() antlr.TerminalNode {
	return s.GetToken(DipParserARROW, 0)
}

func (s *DeclarationContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *DeclarationContext) BACK_ARROW() antlr.TerminalNode {
	return s.GetToken(DipParserBACK_ARROW, 0)
}

func (s *DeclarationContext) FAN_IN() antlr.TerminalNode {
	return s.GetToken(DipParserFAN_IN, 0)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, DipParserRULE_declaration)
	var _la int

	p.SetState(88)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserINPUTS, DipParserDEFAULTS, DipParserVARS:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(68)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*DeclarationContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1792) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*DeclarationContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(69)

			var _m = p.Match(DipParserNL)

			localctx.(*DeclarationContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserAGENT, DipParserHUMAN, DipParserTOOL, DipParserSUBGRAPH, DipParserCONDITIONAL, DipParserMANAGER_LOOP:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(70)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*DeclarationContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&258048) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*DeclarationContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(71)

			var _x = p.Name()

			localctx.(*DeclarationContext).id = _x
		}
		{
			p.SetState(72)

			var _m = p.Match(DipParserNL)

			localctx.(*DeclarationContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserPARALLEL:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(74)

			var _m = p.Match(DipParserPARALLEL)

			localctx.(*DeclarationContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(75)

			var _x = p.Name()

			localctx.(*DeclarationContext).id = _x
		}
		p.SetState(78)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DipParserARROW {
			{
				p.SetState(76)
				p.Match(DipParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(77)

				var _x = p.Names()

				localctx.(*DeclarationContext).ends = _x
			}

		}
		{
			p.SetState(80)

			var _m = p.Match(DipParserNL)

			localctx.(*DeclarationContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserFAN_IN:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(82)

			var _m = p.Match(DipParserFAN_IN)

			localctx.(*DeclarationContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(83)

			var _x = p.Name()

			localctx.(*DeclarationContext).id = _x
		}
		{
			p.SetState(84)
			p.Match(DipParserBACK_ARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(85)

			var _x = p.Names()

			localctx.(*DeclarationContext).ends = _x
		}
		{
			p.SetState(86)

			var _m = p.Match(DipParserNL)

			localctx.(*DeclarationContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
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

// IBodyContext is an interface to support dynamic dispatch.
type IBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_field returns the _field rule contexts.
	Get_field() IFieldContext

	// Set_field sets the _field rule contexts.
	Set_field(IFieldContext)

	// GetFields returns the fields rule context list.
	GetFields() []IFieldContext

	// SetFields sets the fields rule context list.
	SetFields([]IFieldContext)

	// Getter signatures
	INDENT() antlr.TerminalNode
	DEDENT() antlr.TerminalNode
	AllField() []IFieldContext
	Field(i int) IFieldContext

	// IsBodyContext differentiates from other interfaces.
	IsBodyContext()
}

type BodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_field IFieldContext
	fields []IFieldContext
}

func NewEmptyBodyContext() *BodyContext {
	var p = new(BodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = newContext[BodyContext](parser, DipParserRULE_body)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) Get_field() IFieldContext { return s._field }

func (s *BodyContext) Set_field(v IFieldContext) { s._field = v }

func (s *BodyContext) GetFields() []IFieldContext { return s.fields }

func (s *BodyContext) SetFields(v []IFieldContext) { s.fields = v }

func (s *BodyContext) INDENT() antlr.TerminalNode {
	return s.GetToken(DipParserINDENT, 0)
}

func (s *BodyContext) DEDENT() antlr.TerminalNode {
	return s.GetToken(DipParserDEDENT, 0)
}

func (s *BodyContext) AllField() []IFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFieldContext); ok {
			len++
		}
	}

	tst := make([]IFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFieldContext); ok {
			tst[i] = t.(IFieldContext)
			i++
		}
	}

	return tst
}

func (s *BodyContext) Field(i int) IFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFieldContext); ok {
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

	return t.(IFieldContext)
}

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Body() (localctx IBodyContext) {
	localctx = NewBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, DipParserRULE_body)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(90)
		p.Match(DipParserINDENT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(94)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DipParserBRANCH || _la == DipParserKEY {
		{
			p.SetState(91)

			var _x = p.Field()

			localctx.(*BodyContext)._field = _x
		}
		localctx.(*BodyContext).fields = append(localctx.(*BodyContext).fields, localctx.(*BodyContext)._field)

		p.SetState(96)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(97)
		p.Match(DipParserDEDENT)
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

// IFieldContext is an interface to support dynamic dispatch.
type IFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKey returns the key token.
	GetKey() antlr.Token

	// GetValue returns the value token.
	GetValue() antlr.Token

	// GetEnd returns the end token.
	GetEnd() antlr.Token

	// SetKey sets the key token.
	SetKey(antlr.Token)

	// SetValue sets the value token.
	SetValue(antlr.Token)

	// SetEnd sets the end token.
	SetEnd(antlr.Token)

	// GetFields returns the fields rule contexts.
	GetFields() IBodyContext

	// GetTarget returns the target rule contexts.
	GetTarget() INameContext

	// SetFields sets the fields rule contexts.
	SetFields(IBodyContext)

	// SetTarget sets the target rule contexts.
	SetTarget(INameContext)

	// Getter signatures
	KEY() antlr.TerminalNode
	NL() antlr.TerminalNode
	VALUE() antlr.TerminalNode
	TOKENLESS() antlr.TerminalNode
	Body() IBodyContext
	RAW() antlr.TerminalNode
	BRANCH() antlr.TerminalNode
	Name() INameContext

	// IsFieldContext differentiates from other interfaces.
	IsFieldContext()
}

type FieldContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	key    antlr.Token
	value  antlr.Token
	end    antlr.Token
	fields IBodyContext
	target INameContext
}

func NewEmptyFieldContext() *FieldContext {
	var p = new(FieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_field
	return p
}

func InitEmptyFieldContext(p *FieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_field
}

func (*FieldContext) IsFieldContext() {}

func NewFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FieldContext {
	var p = newContext[FieldContext](parser, DipParserRULE_field)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_field

	return p
}

func (s *FieldContext) GetParser() antlr.Parser { return s.parser }

func (s *FieldContext) GetKey() antlr.Token { return s.key }

func (s *FieldContext) GetValue() antlr.Token { return s.value }

func (s *FieldContext) GetEnd() antlr.Token { return s.end }

func (s *FieldContext) SetKey(v antlr.Token) { s.key = v }

func (s *FieldContext) SetValue(v antlr.Token) { s.value = v }

func (s *FieldContext) SetEnd(v antlr.Token) { s.end = v }

func (s *FieldContext) GetFields() IBodyContext { return s.fields }

func (s *FieldContext) GetTarget() INameContext { return s.target }

func (s *FieldContext) SetFields(v IBodyContext) { s.fields = v }

func (s *FieldContext) SetTarget(v INameContext) { s.target = v }

func (s *FieldContext) KEY() antlr.TerminalNode {
	return s.GetToken(DipParserKEY, 0)
}

func (s *FieldContext) NL() antlr.TerminalNode {
	return s.GetToken(DipParserNL, 0)
}

func (s *FieldContext) VALUE() antlr.TerminalNode {
	return s.GetToken(DipParserVALUE, 0)
}

func (s *FieldContext) TOKENLESS() antlr.TerminalNode {
	return s.GetToken(DipParserTOKENLESS, 0)
}

func (s *FieldContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *FieldContext) RAW() antlr.TerminalNode {
	return s.GetToken(DipParserRAW, 0)
}

func (s *FieldContext) BRANCH() antlr.TerminalNode {
	return s.GetToken(DipParserBRANCH, 0)
}

func (s *FieldContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *FieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Field() (localctx IFieldContext) {
	localctx = NewFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, DipParserRULE_field)
	var _la int

	p.SetState(117)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserKEY:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(99)

			var _m = p.Match(DipParserKEY)

			localctx.(*FieldContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DipParserTOKENLESS, DipParserVALUE:
			{
				p.SetState(100)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*FieldContext).value = _lt

				_la = p.GetTokenStream().LA(1)

				if !(_la == DipParserTOKENLESS || _la == DipParserVALUE) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*FieldContext).value = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(101)

				var _m = p.Match(DipParserNL)

				localctx.(*FieldContext).end = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case DipParserNL:
			{
				p.SetState(102)

				var _m = p.Match(DipParserNL)

				localctx.(*FieldContext).end = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(104)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == DipParserRAW {
				{
					p.SetState(103)

					var _m = p.Match(DipParserRAW)

					localctx.(*FieldContext).value = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(109)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DipParserINDENT {
			{
				p.SetState(108)

				var _x = p.Body()

				localctx.(*FieldContext).fields = _x
			}

		}

	case DipParserBRANCH:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(111)

			var _m = p.Match(DipParserBRANCH)

			localctx.(*FieldContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(112)

			var _x = p.Name()

			localctx.(*FieldContext).target = _x
		}
		{
			p.SetState(113)

			var _m = p.Match(DipParserNL)

			localctx.(*FieldContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(115)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DipParserINDENT {
			{
				p.SetState(114)

				var _x = p.Body()

				localctx.(*FieldContext).fields = _x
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

// IEdgesContext is an interface to support dynamic dispatch.
type IEdgesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INDENT() antlr.TerminalNode
	DEDENT() antlr.TerminalNode
	AllRoute() []IRouteContext
	Route(i int) IRouteContext

	// IsEdgesContext differentiates from other interfaces.
	IsEdgesContext()
}

type EdgesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEdgesContext() *EdgesContext {
	var p = new(EdgesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_edges
	return p
}

func InitEmptyEdgesContext(p *EdgesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_edges
}

func (*EdgesContext) IsEdgesContext() {}

func NewEdgesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EdgesContext {
	var p = newContext[EdgesContext](parser, DipParserRULE_edges)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_edges

	return p
}

func (s *EdgesContext) GetParser() antlr.Parser { return s.parser }

func (s *EdgesContext) INDENT() antlr.TerminalNode {
	return s.GetToken(DipParserINDENT, 0)
}

func (s *EdgesContext) DEDENT() antlr.TerminalNode {
	return s.GetToken(DipParserDEDENT, 0)
}

func (s *EdgesContext) AllRoute() []IRouteContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRouteContext); ok {
			len++
		}
	}

	tst := make([]IRouteContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRouteContext); ok {
			tst[i] = t.(IRouteContext)
			i++
		}
	}

	return tst
}

func (s *EdgesContext) Route(i int) IRouteContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRouteContext); ok {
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

	return t.(IRouteContext)
}

func (s *EdgesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EdgesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Edges() (localctx IEdgesContext) {
	localctx = NewEdgesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, DipParserRULE_edges)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(119)
		p.Match(DipParserINDENT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(123)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&218103744) != 0 {
		{
			p.SetState(120)
			p.Route()
		}

		p.SetState(125)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(126)
		p.Match(DipParserDEDENT)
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

// IRouteContext is an interface to support dynamic dispatch.
type IRouteContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_NL returns the _NL token.
	Get_NL() antlr.Token

	// Get_UNCLOSED_STRING returns the _UNCLOSED_STRING token.
	Get_UNCLOSED_STRING() antlr.Token

	// Get_tset328 returns the _tset328 token.
	Get_tset328() antlr.Token

	// GetEnd returns the end token.
	GetEnd() antlr.Token

	// Set_NL sets the _NL token.
	Set_NL(antlr.Token)

	// Set_UNCLOSED_STRING sets the _UNCLOSED_STRING token.
	Set_UNCLOSED_STRING(antlr.Token)

	// Set_tset328 sets the _tset328 token.
	Set_tset328(antlr.Token)

	// SetEnd sets the end token.
	SetEnd(antlr.Token)

	// GetSurplus returns the surplus token list.
	GetSurplus() []antlr.Token

	// SetSurplus sets the surplus token list.
	SetSurplus([]antlr.Token)

	// GetTo returns the to rule contexts.
	GetTo() INameContext

	// GetFrom returns the from rule contexts.
	GetFrom() ISourceContext

	// Get_attribute returns the _attribute rule contexts.
	Get_attribute() IAttributeContext

	// SetTo sets the to rule contexts.
	SetTo(INameContext)

	// SetFrom sets the from rule contexts.
	SetFrom(ISourceContext)

	// Set_attribute sets the _attribute rule contexts.
	Set_attribute(IAttributeContext)

	// GetAttributes returns the attributes rule context list.
	GetAttributes() []IAttributeContext

	// SetAttributes sets the attributes rule context list.
	SetAttributes([]IAttributeContext)

	// Getter signatures
	ELSE() antlr.TerminalNode
	ARROW() antlr.TerminalNode
	Name() INameContext
	AllNL() []antlr.TerminalNode
	NL(i int) antlr.TerminalNode
	AllUNCLOSED_STRING() []antlr.TerminalNode
	UNCLOSED_STRING(i int) antlr.TerminalNode
	Source() ISourceContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext

	// IsRouteContext differentiates from other interfaces.
	IsRouteContext()
}

type RouteContext struct {
	antlr.BaseParserRuleContext
	parser           antlr.Parser
	to               INameContext
	_NL              antlr.Token
	surplus          []antlr.Token
	_UNCLOSED_STRING antlr.Token
	_tset328         antlr.Token
	end              antlr.Token
	from             ISourceContext
	_attribute       IAttributeContext
	attributes       []IAttributeContext
}

func NewEmptyRouteContext() *RouteContext {
	var p = new(RouteContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_route
	return p
}

func InitEmptyRouteContext(p *RouteContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_route
}

func (*RouteContext) IsRouteContext() {}

func NewRouteContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RouteContext {
	var p = newContext[RouteContext](parser, DipParserRULE_route)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_route

	return p
}

func (s *RouteContext) GetParser() antlr.Parser { return s.parser }

func (s *RouteContext) Get_NL() antlr.Token { return s._NL }

func (s *RouteContext) Get_UNCLOSED_STRING() antlr.Token { return s._UNCLOSED_STRING }

func (s *RouteContext) Get_tset328() antlr.Token { return s._tset328 }

func (s *RouteContext) GetEnd() antlr.Token { return s.end }

func (s *RouteContext) Set_NL(v antlr.Token) { s._NL = v }

func (s *RouteContext) Set_UNCLOSED_STRING(v antlr.Token) { s._UNCLOSED_STRING = v }

func (s *RouteContext) Set_tset328(v antlr.Token) { s._tset328 = v }

func (s *RouteContext) SetEnd(v antlr.Token) { s.end = v }

func (s *RouteContext) GetSurplus() []antlr.Token { return s.surplus }

func (s *RouteContext) SetSurplus(v []antlr.Token) { s.surplus = v }

func (s *RouteContext) GetTo() INameContext { return s.to }

func (s *RouteContext) GetFrom() ISourceContext { return s.from }

func (s *RouteContext) Get_attribute() IAttributeContext { return s._attribute }

func (s *RouteContext) SetTo(v INameContext) { s.to = v }

func (s *RouteContext) SetFrom(v ISourceContext) { s.from = v }

func (s *RouteContext) Set_attribute(v IAttributeContext) { s._attribute = v }

func (s *RouteContext) GetAttributes() []IAttributeContext { return s.attributes }

func (s *RouteContext) SetAttributes(v []IAttributeContext) { s.attributes = v }

func (s *RouteContext) ELSE() antlr.TerminalNode {
	return s.GetToken(DipParserELSE, 0)
}

func (s *RouteContext) ARROW() antlr.TerminalNode {
	return s.GetToken(DipParserARROW, 0)
}

func (s *RouteContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *RouteContext) AllNL() []antlr.TerminalNode {
	return s.GetTokens(DipParserNL)
}

func (s *RouteContext) NL(i int) antlr.TerminalNode {
	return s.GetToken(DipParserNL, i)
}

func (s *RouteContext) AllUNCLOSED_STRING() []antlr.TerminalNode {
	return s.GetTokens(DipParserUNCLOSED_STRING)
}

func (s *RouteContext) UNCLOSED_STRING(i int) antlr.TerminalNode {
	return s.GetToken(DipParserUNCLOSED_STRING, i)
}

func (s *RouteContext) Source() ISourceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISourceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISourceContext)
}

func (s *RouteContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *RouteContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *RouteContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RouteContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Route() (localctx IRouteContext) {
	localctx = NewRouteContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, DipParserRULE_route)
	var _la int

	p.SetState(150)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserELSE:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(128)
			p.Match(DipParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(129)
			p.Match(DipParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(130)

			var _x = p.Name()

			localctx.(*RouteContext).to = _x
		}
		p.SetState(134)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4397778075644) != 0 {
			{
				p.SetState(131)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*RouteContext)._tset328 = _lt

				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == DipParserNL || _la == DipParserUNCLOSED_STRING {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*RouteContext)._tset328 = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			localctx.(*RouteContext).surplus = append(localctx.(*RouteContext).surplus, localctx.(*RouteContext)._tset328)

			p.SetState(136)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(137)

			var _m = p.Match(DipParserNL)

			localctx.(*RouteContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserDIP, DipParserWORKFLOW, DipParserINPUTS, DipParserDEFAULTS, DipParserVARS, DipParserEDGES, DipParserAGENT, DipParserHUMAN, DipParserTOOL, DipParserSUBGRAPH, DipParserCONDITIONAL, DipParserMANAGER_LOOP, DipParserPARALLEL, DipParserFAN_IN, DipParserWHEN, DipParserON, DipParserLOOP, DipParserWORD, DipParserSTRING:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(139)

			var _x = p.Source()

			localctx.(*RouteContext).from = _x
		}
		{
			p.SetState(140)
			p.Match(DipParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(141)

			var _x = p.Name()

			localctx.(*RouteContext).to = _x
		}
		p.SetState(145)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&24117248) != 0 {
			{
				p.SetState(142)

				var _x = p.Attribute()

				localctx.(*RouteContext)._attribute = _x
			}
			localctx.(*RouteContext).attributes = append(localctx.(*RouteContext).attributes, localctx.(*RouteContext)._attribute)

			p.SetState(147)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(148)

			var _m = p.Match(DipParserNL)

			localctx.(*RouteContext).end = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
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

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKey returns the key token.
	GetKey() antlr.Token

	// Get_NL returns the _NL token.
	Get_NL() antlr.Token

	// Get_LOOP returns the _LOOP token.
	Get_LOOP() antlr.Token

	// Get_ATTRIBUTE returns the _ATTRIBUTE token.
	Get_ATTRIBUTE() antlr.Token

	// Get_UNCLOSED_STRING returns the _UNCLOSED_STRING token.
	Get_UNCLOSED_STRING() antlr.Token

	// Get_tset379 returns the _tset379 token.
	Get_tset379() antlr.Token

	// SetKey sets the key token.
	SetKey(antlr.Token)

	// Set_NL sets the _NL token.
	Set_NL(antlr.Token)

	// Set_LOOP sets the _LOOP token.
	Set_LOOP(antlr.Token)

	// Set_ATTRIBUTE sets the _ATTRIBUTE token.
	Set_ATTRIBUTE(antlr.Token)

	// Set_UNCLOSED_STRING sets the _UNCLOSED_STRING token.
	Set_UNCLOSED_STRING(antlr.Token)

	// Set_tset379 sets the _tset379 token.
	Set_tset379(antlr.Token)

	// GetCondition returns the condition token list.
	GetCondition() []antlr.Token

	// SetCondition sets the condition token list.
	SetCondition([]antlr.Token)

	// GetValue returns the value rule contexts.
	GetValue() INameContext

	// SetValue sets the value rule contexts.
	SetValue(INameContext)

	// Getter signatures
	WHEN() antlr.TerminalNode
	AllNL() []antlr.TerminalNode
	NL(i int) antlr.TerminalNode
	AllLOOP() []antlr.TerminalNode
	LOOP(i int) antlr.TerminalNode
	AllATTRIBUTE() []antlr.TerminalNode
	ATTRIBUTE(i int) antlr.TerminalNode
	AllUNCLOSED_STRING() []antlr.TerminalNode
	UNCLOSED_STRING(i int) antlr.TerminalNode
	ON() antlr.TerminalNode
	Name() INameContext

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser           antlr.Parser
	key              antlr.Token
	_NL              antlr.Token
	condition        []antlr.Token
	_LOOP            antlr.Token
	_ATTRIBUTE       antlr.Token
	_UNCLOSED_STRING antlr.Token
	_tset379         antlr.Token
	value            INameContext
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = newContext[AttributeContext](parser, DipParserRULE_attribute)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) GetKey() antlr.Token { return s.key }

func (s *AttributeContext) Get_NL() antlr.Token { return s._NL }

func (s *AttributeContext) Get_LOOP() antlr.Token { return s._LOOP }

func (s *AttributeContext) Get_ATTRIBUTE() antlr.Token { return s._ATTRIBUTE }

func (s *AttributeContext) Get_UNCLOSED_STRING() antlr.Token { return s._UNCLOSED_STRING }

func (s *AttributeContext) Get_tset379() antlr.Token { return s._tset379 }

func (s *AttributeContext) SetKey(v antlr.Token) { s.key = v }

func (s *AttributeContext) Set_NL(v antlr.Token) { s._NL = v }

func (s *AttributeContext) Set_LOOP(v antlr.Token) { s._LOOP = v }

func (s *AttributeContext) Set_ATTRIBUTE(v antlr.Token) { s._ATTRIBUTE = v }

func (s *AttributeContext) Set_UNCLOSED_STRING(v antlr.Token) { s._UNCLOSED_STRING = v }

func (s *AttributeContext) Set_tset379(v antlr.Token) { s._tset379 = v }

func (s *AttributeContext) GetCondition() []antlr.Token { return s.condition }

func (s *AttributeContext) SetCondition(v []antlr.Token) { s.condition = v }

func (s *AttributeContext) GetValue() INameContext { return s.value }

func (s *AttributeContext) SetValue(v INameContext) { s.value = v }

func (s *AttributeContext) WHEN() antlr.TerminalNode {
	return s.GetToken(DipParserWHEN, 0)
}

func (s *AttributeContext) AllNL() []antlr.TerminalNode {
	return s.GetTokens(DipParserNL)
}

func (s *AttributeContext) NL(i int) antlr.TerminalNode {
	return s.GetToken(DipParserNL, i)
}

func (s *AttributeContext) AllLOOP() []antlr.TerminalNode {
	return s.GetTokens(DipParserLOOP)
}

func (s *AttributeContext) LOOP(i int) antlr.TerminalNode {
	return s.GetToken(DipParserLOOP, i)
}

func (s *AttributeContext) AllATTRIBUTE() []antlr.TerminalNode {
	return s.GetTokens(DipParserATTRIBUTE)
}

func (s *AttributeContext) ATTRIBUTE(i int) antlr.TerminalNode {
	return s.GetToken(DipParserATTRIBUTE, i)
}

func (s *AttributeContext) AllUNCLOSED_STRING() []antlr.TerminalNode {
	return s.GetTokens(DipParserUNCLOSED_STRING)
}

func (s *AttributeContext) UNCLOSED_STRING(i int) antlr.TerminalNode {
	return s.GetToken(DipParserUNCLOSED_STRING, i)
}

func (s *AttributeContext) ON() antlr.TerminalNode {
	return s.GetToken(DipParserON, 0)
}

func (s *AttributeContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, DipParserRULE_attribute)
	var _la int

	var _alt int

	p.SetState(164)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DipParserWHEN:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(152)

			var _m = p.Match(DipParserWHEN)

			localctx.(*AttributeContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 17, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(153)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*AttributeContext)._tset379 = _lt

					_la = p.GetTokenStream().LA(1)

					if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&289406978) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*AttributeContext)._tset379 = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				localctx.(*AttributeContext).condition = append(localctx.(*AttributeContext).condition, localctx.(*AttributeContext)._tset379)

			}
			p.SetState(158)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 17, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case DipParserON:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(159)

			var _m = p.Match(DipParserON)

			localctx.(*AttributeContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(160)

			var _x = p.Name()

			localctx.(*AttributeContext).value = _x
		}

	case DipParserLOOP:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(161)

			var _m = p.Match(DipParserLOOP)

			localctx.(*AttributeContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DipParserATTRIBUTE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(162)

			var _m = p.Match(DipParserATTRIBUTE)

			localctx.(*AttributeContext).key = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(163)

			var _x = p.Name()

			localctx.(*AttributeContext).value = _x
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

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetList returns the list rule context list.
	GetList() []INameContext

	// SetList sets the list rule context list.
	SetList([]INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_name  INameContext
	list   []INameContext
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = newContext[NamesContext](parser, DipParserRULE_names)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) Get_name() INameContext { return s._name }

func (s *NamesContext) Set_name(v INameContext) { s._name = v }

func (s *NamesContext) GetList() []INameContext { return s.list }

func (s *NamesContext) SetList(v []INameContext) { s.list = v }

func (s *NamesContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *NamesContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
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

	return t.(INameContext)
}

func (s *NamesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(DipParserCOMMA)
}

func (s *NamesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(DipParserCOMMA, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, DipParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(166)

		var _x = p.Name()

		localctx.(*NamesContext)._name = _x
	}
	localctx.(*NamesContext).list = append(localctx.(*NamesContext).list, localctx.(*NamesContext)._name)
	p.SetState(171)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DipParserCOMMA {
		{
			p.SetState(167)
			p.Match(DipParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(168)

			var _x = p.Name()

			localctx.(*NamesContext)._name = _x
		}
		localctx.(*NamesContext).list = append(localctx.(*NamesContext).list, localctx.(*NamesContext)._name)

		p.SetState(173)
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

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	DIP() antlr.TerminalNode
	WORKFLOW() antlr.TerminalNode
	INPUTS() antlr.TerminalNode
	DEFAULTS() antlr.TerminalNode
	VARS() antlr.TerminalNode
	EDGES() antlr.TerminalNode
	AGENT() antlr.TerminalNode
	HUMAN() antlr.TerminalNode
	TOOL() antlr.TerminalNode
	SUBGRAPH() antlr.TerminalNode
	CONDITIONAL() antlr.TerminalNode
	MANAGER_LOOP() antlr.TerminalNode
	PARALLEL() antlr.TerminalNode
	FAN_IN() antlr.TerminalNode
	WHEN() antlr.TerminalNode
	ON() antlr.TerminalNode
	LOOP() antlr.TerminalNode
	ELSE() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = newContext[NameContext](parser, DipParserRULE_name)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) WORD() antlr.TerminalNode {
	return s.GetToken(DipParserWORD, 0)
}

func (s *NameContext) STRING() antlr.TerminalNode {
	return s.GetToken(DipParserSTRING, 0)
}

func (s *NameContext) DIP() antlr.TerminalNode {
	return s.GetToken(DipParserDIP, 0)
}

func (s *NameContext) WORKFLOW() antlr.TerminalNode {
	return s.GetToken(DipParserWORKFLOW, 0)
}

func (s *NameContext) INPUTS() antlr.TerminalNode {
	return s.GetToken(DipParserINPUTS, 0)
}

func (s *NameContext) DEFAULTS() antlr.TerminalNode {
	return s.GetToken(DipParserDEFAULTS, 0)
}

func (s *NameContext) VARS() antlr.TerminalNode {
	return s.GetToken(DipParserVARS, 0)
}

func (s *NameContext) EDGES() antlr.TerminalNode {
	return s.GetToken(DipParserEDGES, 0)
}

func (s *NameContext) AGENT() antlr.TerminalNode {
	return s.GetToken(DipParserAGENT, 0)
}

func (s *NameContext) HUMAN() antlr.TerminalNode {
	return s.GetToken(DipParserHUMAN, 0)
}

func (s *NameContext) TOOL() antlr.TerminalNode {
	return s.GetToken(DipParserTOOL, 0)
}

func (s *NameContext) SUBGRAPH() antlr.TerminalNode {
	return s.GetToken(DipParserSUBGRAPH, 0)
}

func (s *NameContext) CONDITIONAL() antlr.TerminalNode {
	return s.GetToken(DipParserCONDITIONAL, 0)
}

func (s *NameContext) MANAGER_LOOP() antlr.TerminalNode {
	return s.GetToken(DipParserMANAGER_LOOP, 0)
}

func (s *NameContext) PARALLEL() antlr.TerminalNode {
	return s.GetToken(DipParserPARALLEL, 0)
}

func (s *NameContext) FAN_IN() antlr.TerminalNode {
	return s.GetToken(DipParserFAN_IN, 0)
}

func (s *NameContext) WHEN() antlr.TerminalNode {
	return s.GetToken(DipParserWHEN, 0)
}

func (s *NameContext) ON() antlr.TerminalNode {
	return s.GetToken(DipParserON, 0)
}

func (s *NameContext) LOOP() antlr.TerminalNode {
	return s.GetToken(DipParserLOOP, 0)
}

func (s *NameContext) ELSE() antlr.TerminalNode {
	return s.GetToken(DipParserELSE, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, DipParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(174)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&218103744) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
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

// ISourceContext is an interface to support dynamic dispatch.
type ISourceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	STRING() antlr.TerminalNode
	DIP() antlr.TerminalNode
	WORKFLOW() antlr.TerminalNode
	INPUTS() antlr.TerminalNode
	DEFAULTS() antlr.TerminalNode
	VARS() antlr.TerminalNode
	EDGES() antlr.TerminalNode
	AGENT() antlr.TerminalNode
	HUMAN() antlr.TerminalNode
	TOOL() antlr.TerminalNode
	SUBGRAPH() antlr.TerminalNode
	CONDITIONAL() antlr.TerminalNode
	MANAGER_LOOP() antlr.TerminalNode
	PARALLEL() antlr.TerminalNode
	FAN_IN() antlr.TerminalNode
	WHEN() antlr.TerminalNode
	ON() antlr.TerminalNode
	LOOP() antlr.TerminalNode

	// IsSourceContext differentiates from other interfaces.
	IsSourceContext()
}

type SourceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySourceContext() *SourceContext {
	var p = new(SourceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_source
	return p
}

func InitEmptySourceContext(p *SourceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DipParserRULE_source
}

func (*SourceContext) IsSourceContext() {}

func NewSourceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SourceContext {
	var p = newContext[SourceContext](parser, DipParserRULE_source)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DipParserRULE_source

	return p
}

func (s *SourceContext) GetParser() antlr.Parser { return s.parser }

func (s *SourceContext) WORD() antlr.TerminalNode {
	return s.GetToken(DipParserWORD, 0)
}

func (s *SourceContext) STRING() antlr.TerminalNode {
	return s.GetToken(DipParserSTRING, 0)
}

func (s *SourceContext) DIP() antlr.TerminalNode {
	return s.GetToken(DipParserDIP, 0)
}

func (s *SourceContext) WORKFLOW() antlr.TerminalNode {
	return s.GetToken(DipParserWORKFLOW, 0)
}

func (s *SourceContext) INPUTS() antlr.TerminalNode {
	return s.GetToken(DipParserINPUTS, 0)
}

func (s *SourceContext) DEFAULTS() antlr.TerminalNode {
	return s.GetToken(DipParserDEFAULTS, 0)
}

func (s *SourceContext) VARS() antlr.TerminalNode {
	return s.GetToken(DipParserVARS, 0)
}

func (s *SourceContext) EDGES() antlr.TerminalNode {
	return s.GetToken(DipParserEDGES, 0)
}

func (s *SourceContext) AGENT() antlr.TerminalNode {
	return s.GetToken(DipParserAGENT, 0)
}

func (s *SourceContext) HUMAN() antlr.TerminalNode {
	return s.GetToken(DipParserHUMAN, 0)
}

func (s *SourceContext) TOOL() antlr.TerminalNode {
	return s.GetToken(DipParserTOOL, 0)
}

func (s *SourceContext) SUBGRAPH() antlr.TerminalNode {
	return s.GetToken(DipParserSUBGRAPH, 0)
}

func (s *SourceContext) CONDITIONAL() antlr.TerminalNode {
	return s.GetToken(DipParserCONDITIONAL, 0)
}

func (s *SourceContext) MANAGER_LOOP() antlr.TerminalNode {
	return s.GetToken(DipParserMANAGER_LOOP, 0)
}

func (s *SourceContext) PARALLEL() antlr.TerminalNode {
	return s.GetToken(DipParserPARALLEL, 0)
}

func (s *SourceContext) FAN_IN() antlr.TerminalNode {
	return s.GetToken(DipParserFAN_IN, 0)
}

func (s *SourceContext) WHEN() antlr.TerminalNode {
	return s.GetToken(DipParserWHEN, 0)
}

func (s *SourceContext) ON() antlr.TerminalNode {
	return s.GetToken(DipParserON, 0)
}

func (s *SourceContext) LOOP() antlr.TerminalNode {
	return s.GetToken(DipParserLOOP, 0)
}

func (s *SourceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SourceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DipParser) Source() (localctx ISourceContext) {
	localctx = NewSourceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, DipParserRULE_source)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(176)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&209715136) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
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
	31:  "100000011",
	33:  "100000011",
	43:  "000000011",
	53:  "000010100111111111111000001",
	55:  "000010100111111111111000001",
	66:  "000000100111111111111000001",
	61:  "",
	88:  "000000000111011111111",
	78:  "0010000000000000000000000000001",
	94:  "000010100000000000000000001",
	96:  "000010100000000000000000001",
	117: "000000100000000000000000001",
	106: "0010000000000000000000000000000000000000011",
	104: "",
	109: "",
	115: "",
	123: "00001001111111111111111110011",
	125: "00001001111111111111111110011",
	150: "00000001111111111111111110011",
	134: "0011111111111111111111111111111111111111111",
	136: "0011111111111111111111111111111111111111111",
	145: "00100000000000000000011101",
	147: "00100000000000000000011101",
	164: "00000000000000000000011101",
	156: "",
	158: "",
	171: "",
	173: "",
}
