// Code generated from grammar/dot by `make generate`. DO NOT EDIT.

package dot // DotParser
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

type DotParser struct {
	hooked
}

var DotParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dotparserParserInit() {
	staticData := &DotParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "", "", "", "", "", "'->'", "'--'", "'{'", "'}'",
		"'['", "']'", "'='", "','", "';'", "':'", "'+'",
	}
	staticData.SymbolicNames = []string{
		"", "STRICT", "DIGRAPH", "SUBGRAPH", "GRAPH", "NODE", "EDGE", "WORD",
		"STRING", "UNCLOSED_STRING", "ARROW", "DASHES", "OPEN_BRACE", "CLOSE_BRACE",
		"OPEN_BRACKET", "CLOSE_BRACKET", "EQUALS", "COMMA", "SEMICOLON", "COLON",
		"PLUS", "COMMENT", "UNCLOSED_COMMENT", "SPACE", "HTML", "HTML_START",
	}
	staticData.RuleNames = []string{
		"file", "graph", "block", "statement", "end", "node", "subgraph", "attributeList",
		"attribute", "value", "id",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 25, 146, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 1, 0, 4, 0, 24, 8, 0, 11, 0, 12, 0, 25, 1, 0, 1, 0, 1, 1, 3, 1, 31,
		8, 1, 1, 1, 1, 1, 3, 1, 35, 8, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 5, 2, 42,
		8, 2, 10, 2, 12, 2, 45, 9, 2, 1, 2, 1, 2, 1, 3, 1, 3, 4, 3, 51, 8, 3, 11,
		3, 12, 3, 52, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 5, 3, 60, 8, 3, 10, 3, 12,
		3, 63, 9, 3, 1, 3, 5, 3, 66, 8, 3, 10, 3, 12, 3, 69, 9, 3, 3, 3, 71, 8,
		3, 3, 3, 73, 8, 3, 1, 4, 1, 4, 1, 4, 5, 4, 78, 8, 4, 10, 4, 12, 4, 81,
		9, 4, 1, 4, 3, 4, 84, 8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 91, 8,
		5, 3, 5, 93, 8, 5, 1, 6, 1, 6, 3, 6, 97, 8, 6, 3, 6, 99, 8, 6, 1, 6, 1,
		6, 1, 7, 1, 7, 1, 7, 3, 7, 106, 8, 7, 5, 7, 108, 8, 7, 10, 7, 12, 7, 111,
		9, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 5, 9, 122,
		8, 9, 10, 9, 12, 9, 125, 9, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9,
		133, 8, 9, 1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 139, 8, 10, 10, 10, 12, 10,
		142, 9, 10, 3, 10, 144, 8, 10, 1, 10, 0, 0, 11, 0, 2, 4, 6, 8, 10, 12,
		14, 16, 18, 20, 0, 5, 2, 0, 2, 2, 4, 4, 1, 0, 4, 6, 1, 0, 10, 11, 1, 0,
		17, 18, 2, 0, 8, 8, 24, 24, 161, 0, 23, 1, 0, 0, 0, 2, 30, 1, 0, 0, 0,
		4, 38, 1, 0, 0, 0, 6, 72, 1, 0, 0, 0, 8, 83, 1, 0, 0, 0, 10, 85, 1, 0,
		0, 0, 12, 98, 1, 0, 0, 0, 14, 102, 1, 0, 0, 0, 16, 114, 1, 0, 0, 0, 18,
		132, 1, 0, 0, 0, 20, 143, 1, 0, 0, 0, 22, 24, 3, 2, 1, 0, 23, 22, 1, 0,
		0, 0, 24, 25, 1, 0, 0, 0, 25, 23, 1, 0, 0, 0, 25, 26, 1, 0, 0, 0, 26, 27,
		1, 0, 0, 0, 27, 28, 5, 0, 0, 1, 28, 1, 1, 0, 0, 0, 29, 31, 5, 1, 0, 0,
		30, 29, 1, 0, 0, 0, 30, 31, 1, 0, 0, 0, 31, 32, 1, 0, 0, 0, 32, 34, 7,
		0, 0, 0, 33, 35, 3, 20, 10, 0, 34, 33, 1, 0, 0, 0, 34, 35, 1, 0, 0, 0,
		35, 36, 1, 0, 0, 0, 36, 37, 3, 4, 2, 0, 37, 3, 1, 0, 0, 0, 38, 43, 5, 12,
		0, 0, 39, 42, 3, 6, 3, 0, 40, 42, 5, 18, 0, 0, 41, 39, 1, 0, 0, 0, 41,
		40, 1, 0, 0, 0, 42, 45, 1, 0, 0, 0, 43, 41, 1, 0, 0, 0, 43, 44, 1, 0, 0,
		0, 44, 46, 1, 0, 0, 0, 45, 43, 1, 0, 0, 0, 46, 47, 5, 13, 0, 0, 47, 5,
		1, 0, 0, 0, 48, 50, 7, 1, 0, 0, 49, 51, 3, 14, 7, 0, 50, 49, 1, 0, 0, 0,
		51, 52, 1, 0, 0, 0, 52, 50, 1, 0, 0, 0, 52, 53, 1, 0, 0, 0, 53, 73, 1,
		0, 0, 0, 54, 70, 3, 8, 4, 0, 55, 56, 5, 16, 0, 0, 56, 71, 3, 18, 9, 0,
		57, 58, 7, 2, 0, 0, 58, 60, 3, 8, 4, 0, 59, 57, 1, 0, 0, 0, 60, 63, 1,
		0, 0, 0, 61, 59, 1, 0, 0, 0, 61, 62, 1, 0, 0, 0, 62, 67, 1, 0, 0, 0, 63,
		61, 1, 0, 0, 0, 64, 66, 3, 14, 7, 0, 65, 64, 1, 0, 0, 0, 66, 69, 1, 0,
		0, 0, 67, 65, 1, 0, 0, 0, 67, 68, 1, 0, 0, 0, 68, 71, 1, 0, 0, 0, 69, 67,
		1, 0, 0, 0, 70, 55, 1, 0, 0, 0, 70, 61, 1, 0, 0, 0, 71, 73, 1, 0, 0, 0,
		72, 48, 1, 0, 0, 0, 72, 54, 1, 0, 0, 0, 73, 7, 1, 0, 0, 0, 74, 79, 3, 10,
		5, 0, 75, 76, 5, 17, 0, 0, 76, 78, 3, 10, 5, 0, 77, 75, 1, 0, 0, 0, 78,
		81, 1, 0, 0, 0, 79, 77, 1, 0, 0, 0, 79, 80, 1, 0, 0, 0, 80, 84, 1, 0, 0,
		0, 81, 79, 1, 0, 0, 0, 82, 84, 3, 12, 6, 0, 83, 74, 1, 0, 0, 0, 83, 82,
		1, 0, 0, 0, 84, 9, 1, 0, 0, 0, 85, 92, 3, 20, 10, 0, 86, 87, 5, 19, 0,
		0, 87, 90, 3, 20, 10, 0, 88, 89, 5, 19, 0, 0, 89, 91, 3, 20, 10, 0, 90,
		88, 1, 0, 0, 0, 90, 91, 1, 0, 0, 0, 91, 93, 1, 0, 0, 0, 92, 86, 1, 0, 0,
		0, 92, 93, 1, 0, 0, 0, 93, 11, 1, 0, 0, 0, 94, 96, 5, 3, 0, 0, 95, 97,
		3, 20, 10, 0, 96, 95, 1, 0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 99, 1, 0, 0,
		0, 98, 94, 1, 0, 0, 0, 98, 99, 1, 0, 0, 0, 99, 100, 1, 0, 0, 0, 100, 101,
		3, 4, 2, 0, 101, 13, 1, 0, 0, 0, 102, 109, 5, 14, 0, 0, 103, 105, 3, 16,
		8, 0, 104, 106, 7, 3, 0, 0, 105, 104, 1, 0, 0, 0, 105, 106, 1, 0, 0, 0,
		106, 108, 1, 0, 0, 0, 107, 103, 1, 0, 0, 0, 108, 111, 1, 0, 0, 0, 109,
		107, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 112, 1, 0, 0, 0, 111, 109,
		1, 0, 0, 0, 112, 113, 5, 15, 0, 0, 113, 15, 1, 0, 0, 0, 114, 115, 3, 20,
		10, 0, 115, 116, 5, 16, 0, 0, 116, 117, 3, 18, 9, 0, 117, 17, 1, 0, 0,
		0, 118, 123, 3, 20, 10, 0, 119, 120, 5, 19, 0, 0, 120, 122, 3, 20, 10,
		0, 121, 119, 1, 0, 0, 0, 122, 125, 1, 0, 0, 0, 123, 121, 1, 0, 0, 0, 123,
		124, 1, 0, 0, 0, 124, 133, 1, 0, 0, 0, 125, 123, 1, 0, 0, 0, 126, 133,
		5, 1, 0, 0, 127, 133, 5, 2, 0, 0, 128, 133, 5, 3, 0, 0, 129, 133, 5, 4,
		0, 0, 130, 133, 5, 5, 0, 0, 131, 133, 5, 6, 0, 0, 132, 118, 1, 0, 0, 0,
		132, 126, 1, 0, 0, 0, 132, 127, 1, 0, 0, 0, 132, 128, 1, 0, 0, 0, 132,
		129, 1, 0, 0, 0, 132, 130, 1, 0, 0, 0, 132, 131, 1, 0, 0, 0, 133, 19, 1,
		0, 0, 0, 134, 144, 5, 7, 0, 0, 135, 140, 7, 4, 0, 0, 136, 137, 5, 20, 0,
		0, 137, 139, 7, 4, 0, 0, 138, 136, 1, 0, 0, 0, 139, 142, 1, 0, 0, 0, 140,
		138, 1, 0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 144, 1, 0, 0, 0, 142, 140,
		1, 0, 0, 0, 143, 134, 1, 0, 0, 0, 143, 135, 1, 0, 0, 0, 144, 21, 1, 0,
		0, 0, 22, 25, 30, 34, 41, 43, 52, 61, 67, 70, 72, 79, 83, 90, 92, 96, 98,
		105, 109, 123, 132, 140, 143,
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

// DotParserInit initializes any static state used to implement DotParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewDotParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func DotParserInit() {
	staticData := &DotParserParserStaticData
	staticData.once.Do(dotparserParserInit)
}

// NewDotParser produces a new parser instance for the optional input antlr.TokenStream.
func NewDotParser(input antlr.TokenStream) *DotParser {
	DotParserInit()
	this := new(DotParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &DotParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "DotParser.g4"

	return this
}

// DotParser tokens.
const (
	DotParserEOF              = antlr.TokenEOF
	DotParserSTRICT           = 1
	DotParserDIGRAPH          = 2
	DotParserSUBGRAPH         = 3
	DotParserGRAPH            = 4
	DotParserNODE             = 5
	DotParserEDGE             = 6
	DotParserWORD             = 7
	DotParserSTRING           = 8
	DotParserUNCLOSED_STRING  = 9
	DotParserARROW            = 10
	DotParserDASHES           = 11
	DotParserOPEN_BRACE       = 12
	DotParserCLOSE_BRACE      = 13
	DotParserOPEN_BRACKET     = 14
	DotParserCLOSE_BRACKET    = 15
	DotParserEQUALS           = 16
	DotParserCOMMA            = 17
	DotParserSEMICOLON        = 18
	DotParserCOLON            = 19
	DotParserPLUS             = 20
	DotParserCOMMENT          = 21
	DotParserUNCLOSED_COMMENT = 22
	DotParserSPACE            = 23
	DotParserHTML             = 24
	DotParserHTML_START       = 25
)

// DotParser rules.
const (
	DotParserRULE_file          = 0
	DotParserRULE_graph         = 1
	DotParserRULE_block         = 2
	DotParserRULE_statement     = 3
	DotParserRULE_end           = 4
	DotParserRULE_node          = 5
	DotParserRULE_subgraph      = 6
	DotParserRULE_attributeList = 7
	DotParserRULE_attribute     = 8
	DotParserRULE_value         = 9
	DotParserRULE_id            = 10
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_graph returns the _graph rule contexts.
	Get_graph() IGraphContext

	// Set_graph sets the _graph rule contexts.
	Set_graph(IGraphContext)

	// GetGraphs returns the graphs rule context list.
	GetGraphs() []IGraphContext

	// SetGraphs sets the graphs rule context list.
	SetGraphs([]IGraphContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	AllGraph() []IGraphContext
	Graph(i int) IGraphContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_graph IGraphContext
	graphs []IGraphContext
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = newContext[FileContext](parser, DotParserRULE_file)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) Get_graph() IGraphContext { return s._graph }

func (s *FileContext) Set_graph(v IGraphContext) { s._graph = v }

func (s *FileContext) GetGraphs() []IGraphContext { return s.graphs }

func (s *FileContext) SetGraphs(v []IGraphContext) { s.graphs = v }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(DotParserEOF, 0)
}

func (s *FileContext) AllGraph() []IGraphContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGraphContext); ok {
			len++
		}
	}

	tst := make([]IGraphContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGraphContext); ok {
			tst[i] = t.(IGraphContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Graph(i int) IGraphContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGraphContext); ok {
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

	return t.(IGraphContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, DotParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(23)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&22) != 0) {
		{
			p.SetState(22)

			var _x = p.Graph()

			localctx.(*FileContext)._graph = _x
		}
		localctx.(*FileContext).graphs = append(localctx.(*FileContext).graphs, localctx.(*FileContext)._graph)

		p.SetState(25)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(27)
		p.Match(DotParserEOF)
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

// IGraphContext is an interface to support dynamic dispatch.
type IGraphContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetStrict returns the strict token.
	GetStrict() antlr.Token

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// SetStrict sets the strict token.
	SetStrict(antlr.Token)

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// GetName returns the name rule contexts.
	GetName() IIdContext

	// GetBody returns the body rule contexts.
	GetBody() IBlockContext

	// SetName sets the name rule contexts.
	SetName(IIdContext)

	// SetBody sets the body rule contexts.
	SetBody(IBlockContext)

	// Getter signatures
	Block() IBlockContext
	DIGRAPH() antlr.TerminalNode
	GRAPH() antlr.TerminalNode
	STRICT() antlr.TerminalNode
	Id() IIdContext

	// IsGraphContext differentiates from other interfaces.
	IsGraphContext()
}

type GraphContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	strict  antlr.Token
	keyword antlr.Token
	name    IIdContext
	body    IBlockContext
}

func NewEmptyGraphContext() *GraphContext {
	var p = new(GraphContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_graph
	return p
}

func InitEmptyGraphContext(p *GraphContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_graph
}

func (*GraphContext) IsGraphContext() {}

func NewGraphContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GraphContext {
	var p = newContext[GraphContext](parser, DotParserRULE_graph)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_graph

	return p
}

func (s *GraphContext) GetParser() antlr.Parser { return s.parser }

func (s *GraphContext) GetStrict() antlr.Token { return s.strict }

func (s *GraphContext) GetKeyword() antlr.Token { return s.keyword }

func (s *GraphContext) SetStrict(v antlr.Token) { s.strict = v }

func (s *GraphContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *GraphContext) GetName() IIdContext { return s.name }

func (s *GraphContext) GetBody() IBlockContext { return s.body }

func (s *GraphContext) SetName(v IIdContext) { s.name = v }

func (s *GraphContext) SetBody(v IBlockContext) { s.body = v }

func (s *GraphContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *GraphContext) DIGRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserDIGRAPH, 0)
}

func (s *GraphContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserGRAPH, 0)
}

func (s *GraphContext) STRICT() antlr.TerminalNode {
	return s.GetToken(DotParserSTRICT, 0)
}

func (s *GraphContext) Id() IIdContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIdContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIdContext)
}

func (s *GraphContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GraphContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Graph() (localctx IGraphContext) {
	localctx = NewGraphContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, DotParserRULE_graph)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(30)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DotParserSTRICT {
		{
			p.SetState(29)

			var _m = p.Match(DotParserSTRICT)

			localctx.(*GraphContext).strict = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(32)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*GraphContext).keyword = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == DotParserDIGRAPH || _la == DotParserGRAPH) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*GraphContext).keyword = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(34)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16777600) != 0 {
		{
			p.SetState(33)

			var _x = p.Id()

			localctx.(*GraphContext).name = _x
		}

	}
	{
		p.SetState(36)

		var _x = p.Block()

		localctx.(*GraphContext).body = _x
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

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	OPEN_BRACE() antlr.TerminalNode
	CLOSE_BRACE() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = newContext[BlockContext](parser, DotParserRULE_block)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) OPEN_BRACE() antlr.TerminalNode {
	return s.GetToken(DotParserOPEN_BRACE, 0)
}

func (s *BlockContext) CLOSE_BRACE() antlr.TerminalNode {
	return s.GetToken(DotParserCLOSE_BRACE, 0)
}

func (s *BlockContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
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

	return t.(IStatementContext)
}

func (s *BlockContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(DotParserSEMICOLON)
}

func (s *BlockContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(DotParserSEMICOLON, i)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, DotParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(38)
		p.Match(DotParserOPEN_BRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(43)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&17043960) != 0 {
		p.SetState(41)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DotParserSUBGRAPH, DotParserGRAPH, DotParserNODE, DotParserEDGE, DotParserWORD, DotParserSTRING, DotParserOPEN_BRACE, DotParserHTML:
			{
				p.SetState(39)
				p.Statement()
			}

		case DotParserSEMICOLON:
			{
				p.SetState(40)
				p.Match(DotParserSEMICOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(45)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(46)
		p.Match(DotParserCLOSE_BRACE)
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

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// Get_ARROW returns the _ARROW token.
	Get_ARROW() antlr.Token

	// Get_DASHES returns the _DASHES token.
	Get_DASHES() antlr.Token

	// Get_tset136 returns the _tset136 token.
	Get_tset136() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// Set_ARROW sets the _ARROW token.
	Set_ARROW(antlr.Token)

	// Set_DASHES sets the _DASHES token.
	Set_DASHES(antlr.Token)

	// Set_tset136 sets the _tset136 token.
	Set_tset136(antlr.Token)

	// GetArrows returns the arrows token list.
	GetArrows() []antlr.Token

	// SetArrows sets the arrows token list.
	SetArrows([]antlr.Token)

	// Get_attributeList returns the _attributeList rule contexts.
	Get_attributeList() IAttributeListContext

	// Get_end returns the _end rule contexts.
	Get_end() IEndContext

	// GetAssigned returns the assigned rule contexts.
	GetAssigned() IValueContext

	// Set_attributeList sets the _attributeList rule contexts.
	Set_attributeList(IAttributeListContext)

	// Set_end sets the _end rule contexts.
	Set_end(IEndContext)

	// SetAssigned sets the assigned rule contexts.
	SetAssigned(IValueContext)

	// GetLists returns the lists rule context list.
	GetLists() []IAttributeListContext

	// GetEnds returns the ends rule context list.
	GetEnds() []IEndContext

	// SetLists sets the lists rule context list.
	SetLists([]IAttributeListContext)

	// SetEnds sets the ends rule context list.
	SetEnds([]IEndContext)

	// Getter signatures
	GRAPH() antlr.TerminalNode
	NODE() antlr.TerminalNode
	EDGE() antlr.TerminalNode
	AllAttributeList() []IAttributeListContext
	AttributeList(i int) IAttributeListContext
	AllEnd() []IEndContext
	End(i int) IEndContext
	EQUALS() antlr.TerminalNode
	Value() IValueContext
	AllARROW() []antlr.TerminalNode
	ARROW(i int) antlr.TerminalNode
	AllDASHES() []antlr.TerminalNode
	DASHES(i int) antlr.TerminalNode

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser         antlr.Parser
	keyword        antlr.Token
	_attributeList IAttributeListContext
	lists          []IAttributeListContext
	_end           IEndContext
	ends           []IEndContext
	assigned       IValueContext
	_ARROW         antlr.Token
	arrows         []antlr.Token
	_DASHES        antlr.Token
	_tset136       antlr.Token
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = newContext[StatementContext](parser, DotParserRULE_statement)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) GetKeyword() antlr.Token { return s.keyword }

func (s *StatementContext) Get_ARROW() antlr.Token { return s._ARROW }

func (s *StatementContext) Get_DASHES() antlr.Token { return s._DASHES }

func (s *StatementContext) Get_tset136() antlr.Token { return s._tset136 }

func (s *StatementContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *StatementContext) Set_ARROW(v antlr.Token) { s._ARROW = v }

func (s *StatementContext) Set_DASHES(v antlr.Token) { s._DASHES = v }

func (s *StatementContext) Set_tset136(v antlr.Token) { s._tset136 = v }

func (s *StatementContext) GetArrows() []antlr.Token { return s.arrows }

func (s *StatementContext) SetArrows(v []antlr.Token) { s.arrows = v }

func (s *StatementContext) Get_attributeList() IAttributeListContext { return s._attributeList }

func (s *StatementContext) Get_end() IEndContext { return s._end }

func (s *StatementContext) GetAssigned() IValueContext { return s.assigned }

func (s *StatementContext) Set_attributeList(v IAttributeListContext) { s._attributeList = v }

func (s *StatementContext) Set_end(v IEndContext) { s._end = v }

func (s *StatementContext) SetAssigned(v IValueContext) { s.assigned = v }

func (s *StatementContext) GetLists() []IAttributeListContext { return s.lists }

func (s *StatementContext) GetEnds() []IEndContext { return s.ends }

func (s *StatementContext) SetLists(v []IAttributeListContext) { s.lists = v }

func (s *StatementContext) SetEnds(v []IEndContext) { s.ends = v }

func (s *StatementContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserGRAPH, 0)
}

func (s *StatementContext) NODE() antlr.TerminalNode {
	return s.GetToken(DotParserNODE, 0)
}

func (s *StatementContext) EDGE() antlr.TerminalNode {
	return s.GetToken(DotParserEDGE, 0)
}

func (s *StatementContext) AllAttributeList() []IAttributeListContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeListContext); ok {
			len++
		}
	}

	tst := make([]IAttributeListContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeListContext); ok {
			tst[i] = t.(IAttributeListContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) AttributeList(i int) IAttributeListContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeListContext); ok {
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

	return t.(IAttributeListContext)
}

func (s *StatementContext) AllEnd() []IEndContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEndContext); ok {
			len++
		}
	}

	tst := make([]IEndContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEndContext); ok {
			tst[i] = t.(IEndContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) End(i int) IEndContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEndContext); ok {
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

	return t.(IEndContext)
}

func (s *StatementContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(DotParserEQUALS, 0)
}

func (s *StatementContext) Value() IValueContext {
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

func (s *StatementContext) AllARROW() []antlr.TerminalNode {
	return s.GetTokens(DotParserARROW)
}

func (s *StatementContext) ARROW(i int) antlr.TerminalNode {
	return s.GetToken(DotParserARROW, i)
}

func (s *StatementContext) AllDASHES() []antlr.TerminalNode {
	return s.GetTokens(DotParserDASHES)
}

func (s *StatementContext) DASHES(i int) antlr.TerminalNode {
	return s.GetToken(DotParserDASHES, i)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, DotParserRULE_statement)
	var _la int

	p.SetState(72)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DotParserGRAPH, DotParserNODE, DotParserEDGE:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(48)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*StatementContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&112) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*StatementContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(50)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == DotParserOPEN_BRACKET {
			{
				p.SetState(49)

				var _x = p.AttributeList()

				localctx.(*StatementContext)._attributeList = _x
			}
			localctx.(*StatementContext).lists = append(localctx.(*StatementContext).lists, localctx.(*StatementContext)._attributeList)

			p.SetState(52)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DotParserSUBGRAPH, DotParserWORD, DotParserSTRING, DotParserOPEN_BRACE, DotParserHTML:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(54)

			var _x = p.End()

			localctx.(*StatementContext)._end = _x
		}
		localctx.(*StatementContext).ends = append(localctx.(*StatementContext).ends, localctx.(*StatementContext)._end)
		p.SetState(70)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DotParserEQUALS:
			{
				p.SetState(55)
				p.Match(DotParserEQUALS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(56)

				var _x = p.Value()

				localctx.(*StatementContext).assigned = _x
			}

		case DotParserSUBGRAPH, DotParserGRAPH, DotParserNODE, DotParserEDGE, DotParserWORD, DotParserSTRING, DotParserARROW, DotParserDASHES, DotParserOPEN_BRACE, DotParserCLOSE_BRACE, DotParserOPEN_BRACKET, DotParserSEMICOLON, DotParserHTML:
			p.SetState(61)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == DotParserARROW || _la == DotParserDASHES {
				{
					p.SetState(57)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*StatementContext)._tset136 = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == DotParserARROW || _la == DotParserDASHES) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*StatementContext)._tset136 = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				localctx.(*StatementContext).arrows = append(localctx.(*StatementContext).arrows, localctx.(*StatementContext)._tset136)
				{
					p.SetState(58)

					var _x = p.End()

					localctx.(*StatementContext)._end = _x
				}
				localctx.(*StatementContext).ends = append(localctx.(*StatementContext).ends, localctx.(*StatementContext)._end)

				p.SetState(63)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			p.SetState(67)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == DotParserOPEN_BRACKET {
				{
					p.SetState(64)

					var _x = p.AttributeList()

					localctx.(*StatementContext)._attributeList = _x
				}
				localctx.(*StatementContext).lists = append(localctx.(*StatementContext).lists, localctx.(*StatementContext)._attributeList)

				p.SetState(69)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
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

// IEndContext is an interface to support dynamic dispatch.
type IEndContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_node returns the _node rule contexts.
	Get_node() INodeContext

	// GetGroup returns the group rule contexts.
	GetGroup() ISubgraphContext

	// Set_node sets the _node rule contexts.
	Set_node(INodeContext)

	// SetGroup sets the group rule contexts.
	SetGroup(ISubgraphContext)

	// GetNodes returns the nodes rule context list.
	GetNodes() []INodeContext

	// SetNodes sets the nodes rule context list.
	SetNodes([]INodeContext)

	// Getter signatures
	AllNode() []INodeContext
	Node(i int) INodeContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	Subgraph() ISubgraphContext

	// IsEndContext differentiates from other interfaces.
	IsEndContext()
}

type EndContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_node  INodeContext
	nodes  []INodeContext
	group  ISubgraphContext
}

func NewEmptyEndContext() *EndContext {
	var p = new(EndContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_end
	return p
}

func InitEmptyEndContext(p *EndContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_end
}

func (*EndContext) IsEndContext() {}

func NewEndContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EndContext {
	var p = newContext[EndContext](parser, DotParserRULE_end)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_end

	return p
}

func (s *EndContext) GetParser() antlr.Parser { return s.parser }

func (s *EndContext) Get_node() INodeContext { return s._node }

func (s *EndContext) GetGroup() ISubgraphContext { return s.group }

func (s *EndContext) Set_node(v INodeContext) { s._node = v }

func (s *EndContext) SetGroup(v ISubgraphContext) { s.group = v }

func (s *EndContext) GetNodes() []INodeContext { return s.nodes }

func (s *EndContext) SetNodes(v []INodeContext) { s.nodes = v }

func (s *EndContext) AllNode() []INodeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INodeContext); ok {
			len++
		}
	}

	tst := make([]INodeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INodeContext); ok {
			tst[i] = t.(INodeContext)
			i++
		}
	}

	return tst
}

func (s *EndContext) Node(i int) INodeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INodeContext); ok {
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

	return t.(INodeContext)
}

func (s *EndContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(DotParserCOMMA)
}

func (s *EndContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(DotParserCOMMA, i)
}

func (s *EndContext) Subgraph() ISubgraphContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISubgraphContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISubgraphContext)
}

func (s *EndContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EndContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) End() (localctx IEndContext) {
	localctx = NewEndContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, DotParserRULE_end)
	var _la int

	p.SetState(83)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DotParserWORD, DotParserSTRING, DotParserHTML:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(74)

			var _x = p.Node()

			localctx.(*EndContext)._node = _x
		}
		localctx.(*EndContext).nodes = append(localctx.(*EndContext).nodes, localctx.(*EndContext)._node)
		p.SetState(79)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DotParserCOMMA {
			{
				p.SetState(75)
				p.Match(DotParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(76)

				var _x = p.Node()

				localctx.(*EndContext)._node = _x
			}
			localctx.(*EndContext).nodes = append(localctx.(*EndContext).nodes, localctx.(*EndContext)._node)

			p.SetState(81)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DotParserSUBGRAPH, DotParserOPEN_BRACE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(82)

			var _x = p.Subgraph()

			localctx.(*EndContext).group = _x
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

// INodeContext is an interface to support dynamic dispatch.
type INodeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetName returns the name rule contexts.
	GetName() IIdContext

	// Get_id returns the _id rule contexts.
	Get_id() IIdContext

	// SetName sets the name rule contexts.
	SetName(IIdContext)

	// Set_id sets the _id rule contexts.
	Set_id(IIdContext)

	// GetPort returns the port rule context list.
	GetPort() []IIdContext

	// SetPort sets the port rule context list.
	SetPort([]IIdContext)

	// Getter signatures
	AllId() []IIdContext
	Id(i int) IIdContext
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode

	// IsNodeContext differentiates from other interfaces.
	IsNodeContext()
}

type NodeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	name   IIdContext
	_id    IIdContext
	port   []IIdContext
}

func NewEmptyNodeContext() *NodeContext {
	var p = new(NodeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_node
	return p
}

func InitEmptyNodeContext(p *NodeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_node
}

func (*NodeContext) IsNodeContext() {}

func NewNodeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NodeContext {
	var p = newContext[NodeContext](parser, DotParserRULE_node)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_node

	return p
}

func (s *NodeContext) GetParser() antlr.Parser { return s.parser }

func (s *NodeContext) GetName() IIdContext { return s.name }

func (s *NodeContext) Get_id() IIdContext { return s._id }

func (s *NodeContext) SetName(v IIdContext) { s.name = v }

func (s *NodeContext) Set_id(v IIdContext) { s._id = v }

func (s *NodeContext) GetPort() []IIdContext { return s.port }

func (s *NodeContext) SetPort(v []IIdContext) { s.port = v }

func (s *NodeContext) AllId() []IIdContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IIdContext); ok {
			len++
		}
	}

	tst := make([]IIdContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IIdContext); ok {
			tst[i] = t.(IIdContext)
			i++
		}
	}

	return tst
}

func (s *NodeContext) Id(i int) IIdContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIdContext); ok {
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

	return t.(IIdContext)
}

func (s *NodeContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(DotParserCOLON)
}

func (s *NodeContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(DotParserCOLON, i)
}

func (s *NodeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NodeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Node() (localctx INodeContext) {
	localctx = NewNodeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, DotParserRULE_node)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(85)

		var _x = p.Id()

		localctx.(*NodeContext).name = _x
	}
	p.SetState(92)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DotParserCOLON {
		{
			p.SetState(86)
			p.Match(DotParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)

			var _x = p.Id()

			localctx.(*NodeContext)._id = _x
		}
		localctx.(*NodeContext).port = append(localctx.(*NodeContext).port, localctx.(*NodeContext)._id)
		p.SetState(90)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DotParserCOLON {
			{
				p.SetState(88)
				p.Match(DotParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(89)

				var _x = p.Id()

				localctx.(*NodeContext)._id = _x
			}
			localctx.(*NodeContext).port = append(localctx.(*NodeContext).port, localctx.(*NodeContext)._id)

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

// ISubgraphContext is an interface to support dynamic dispatch.
type ISubgraphContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetName returns the name rule contexts.
	GetName() IIdContext

	// GetBody returns the body rule contexts.
	GetBody() IBlockContext

	// SetName sets the name rule contexts.
	SetName(IIdContext)

	// SetBody sets the body rule contexts.
	SetBody(IBlockContext)

	// Getter signatures
	Block() IBlockContext
	SUBGRAPH() antlr.TerminalNode
	Id() IIdContext

	// IsSubgraphContext differentiates from other interfaces.
	IsSubgraphContext()
}

type SubgraphContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	name   IIdContext
	body   IBlockContext
}

func NewEmptySubgraphContext() *SubgraphContext {
	var p = new(SubgraphContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_subgraph
	return p
}

func InitEmptySubgraphContext(p *SubgraphContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_subgraph
}

func (*SubgraphContext) IsSubgraphContext() {}

func NewSubgraphContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SubgraphContext {
	var p = newContext[SubgraphContext](parser, DotParserRULE_subgraph)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_subgraph

	return p
}

func (s *SubgraphContext) GetParser() antlr.Parser { return s.parser }

func (s *SubgraphContext) GetName() IIdContext { return s.name }

func (s *SubgraphContext) GetBody() IBlockContext { return s.body }

func (s *SubgraphContext) SetName(v IIdContext) { s.name = v }

func (s *SubgraphContext) SetBody(v IBlockContext) { s.body = v }

func (s *SubgraphContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *SubgraphContext) SUBGRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserSUBGRAPH, 0)
}

func (s *SubgraphContext) Id() IIdContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIdContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIdContext)
}

func (s *SubgraphContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SubgraphContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Subgraph() (localctx ISubgraphContext) {
	localctx = NewSubgraphContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, DotParserRULE_subgraph)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(98)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DotParserSUBGRAPH {
		{
			p.SetState(94)
			p.Match(DotParserSUBGRAPH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(96)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16777600) != 0 {
			{
				p.SetState(95)

				var _x = p.Id()

				localctx.(*SubgraphContext).name = _x
			}

		}

	}
	{
		p.SetState(100)

		var _x = p.Block()

		localctx.(*SubgraphContext).body = _x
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

// IAttributeListContext is an interface to support dynamic dispatch.
type IAttributeListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_attribute returns the _attribute rule contexts.
	Get_attribute() IAttributeContext

	// Set_attribute sets the _attribute rule contexts.
	Set_attribute(IAttributeContext)

	// GetAttributes returns the attributes rule context list.
	GetAttributes() []IAttributeContext

	// SetAttributes sets the attributes rule context list.
	SetAttributes([]IAttributeContext)

	// Getter signatures
	OPEN_BRACKET() antlr.TerminalNode
	CLOSE_BRACKET() antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsAttributeListContext differentiates from other interfaces.
	IsAttributeListContext()
}

type AttributeListContext struct {
	antlr.BaseParserRuleContext
	parser     antlr.Parser
	_attribute IAttributeContext
	attributes []IAttributeContext
}

func NewEmptyAttributeListContext() *AttributeListContext {
	var p = new(AttributeListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_attributeList
	return p
}

func InitEmptyAttributeListContext(p *AttributeListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_attributeList
}

func (*AttributeListContext) IsAttributeListContext() {}

func NewAttributeListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeListContext {
	var p = newContext[AttributeListContext](parser, DotParserRULE_attributeList)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_attributeList

	return p
}

func (s *AttributeListContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeListContext) Get_attribute() IAttributeContext { return s._attribute }

func (s *AttributeListContext) Set_attribute(v IAttributeContext) { s._attribute = v }

func (s *AttributeListContext) GetAttributes() []IAttributeContext { return s.attributes }

func (s *AttributeListContext) SetAttributes(v []IAttributeContext) { s.attributes = v }

func (s *AttributeListContext) OPEN_BRACKET() antlr.TerminalNode {
	return s.GetToken(DotParserOPEN_BRACKET, 0)
}

func (s *AttributeListContext) CLOSE_BRACKET() antlr.TerminalNode {
	return s.GetToken(DotParserCLOSE_BRACKET, 0)
}

func (s *AttributeListContext) AllAttribute() []IAttributeContext {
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

func (s *AttributeListContext) Attribute(i int) IAttributeContext {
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

func (s *AttributeListContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(DotParserCOMMA)
}

func (s *AttributeListContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(DotParserCOMMA, i)
}

func (s *AttributeListContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(DotParserSEMICOLON)
}

func (s *AttributeListContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(DotParserSEMICOLON, i)
}

func (s *AttributeListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) AttributeList() (localctx IAttributeListContext) {
	localctx = NewAttributeListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, DotParserRULE_attributeList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(102)
		p.Match(DotParserOPEN_BRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(109)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16777600) != 0 {
		{
			p.SetState(103)

			var _x = p.Attribute()

			localctx.(*AttributeListContext)._attribute = _x
		}
		localctx.(*AttributeListContext).attributes = append(localctx.(*AttributeListContext).attributes, localctx.(*AttributeListContext)._attribute)
		p.SetState(105)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DotParserCOMMA || _la == DotParserSEMICOLON {
			{
				p.SetState(104)
				_la = p.GetTokenStream().LA(1)

				if !(_la == DotParserCOMMA || _la == DotParserSEMICOLON) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}

		p.SetState(111)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(112)
		p.Match(DotParserCLOSE_BRACKET)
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

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKey returns the key rule contexts.
	GetKey() IIdContext

	// GetAssigned returns the assigned rule contexts.
	GetAssigned() IValueContext

	// SetKey sets the key rule contexts.
	SetKey(IIdContext)

	// SetAssigned sets the assigned rule contexts.
	SetAssigned(IValueContext)

	// Getter signatures
	EQUALS() antlr.TerminalNode
	Id() IIdContext
	Value() IValueContext

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	key      IIdContext
	assigned IValueContext
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = newContext[AttributeContext](parser, DotParserRULE_attribute)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) GetKey() IIdContext { return s.key }

func (s *AttributeContext) GetAssigned() IValueContext { return s.assigned }

func (s *AttributeContext) SetKey(v IIdContext) { s.key = v }

func (s *AttributeContext) SetAssigned(v IValueContext) { s.assigned = v }

func (s *AttributeContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(DotParserEQUALS, 0)
}

func (s *AttributeContext) Id() IIdContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIdContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIdContext)
}

func (s *AttributeContext) Value() IValueContext {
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

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, DotParserRULE_attribute)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(114)

		var _x = p.Id()

		localctx.(*AttributeContext).key = _x
	}
	{
		p.SetState(115)
		p.Match(DotParserEQUALS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(116)

		var _x = p.Value()

		localctx.(*AttributeContext).assigned = _x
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

	// Get_id returns the _id rule contexts.
	Get_id() IIdContext

	// Set_id sets the _id rule contexts.
	Set_id(IIdContext)

	// GetParts returns the parts rule context list.
	GetParts() []IIdContext

	// SetParts sets the parts rule context list.
	SetParts([]IIdContext)

	// Getter signatures
	AllId() []IIdContext
	Id(i int) IIdContext
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	STRICT() antlr.TerminalNode
	DIGRAPH() antlr.TerminalNode
	SUBGRAPH() antlr.TerminalNode
	GRAPH() antlr.TerminalNode
	NODE() antlr.TerminalNode
	EDGE() antlr.TerminalNode

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_id    IIdContext
	parts  []IIdContext
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = newContext[ValueContext](parser, DotParserRULE_value)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) Get_id() IIdContext { return s._id }

func (s *ValueContext) Set_id(v IIdContext) { s._id = v }

func (s *ValueContext) GetParts() []IIdContext { return s.parts }

func (s *ValueContext) SetParts(v []IIdContext) { s.parts = v }

func (s *ValueContext) AllId() []IIdContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IIdContext); ok {
			len++
		}
	}

	tst := make([]IIdContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IIdContext); ok {
			tst[i] = t.(IIdContext)
			i++
		}
	}

	return tst
}

func (s *ValueContext) Id(i int) IIdContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIdContext); ok {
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

	return t.(IIdContext)
}

func (s *ValueContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(DotParserCOLON)
}

func (s *ValueContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(DotParserCOLON, i)
}

func (s *ValueContext) STRICT() antlr.TerminalNode {
	return s.GetToken(DotParserSTRICT, 0)
}

func (s *ValueContext) DIGRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserDIGRAPH, 0)
}

func (s *ValueContext) SUBGRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserSUBGRAPH, 0)
}

func (s *ValueContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(DotParserGRAPH, 0)
}

func (s *ValueContext) NODE() antlr.TerminalNode {
	return s.GetToken(DotParserNODE, 0)
}

func (s *ValueContext) EDGE() antlr.TerminalNode {
	return s.GetToken(DotParserEDGE, 0)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, DotParserRULE_value)
	var _la int

	p.SetState(132)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DotParserWORD, DotParserSTRING, DotParserHTML:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(118)

			var _x = p.Id()

			localctx.(*ValueContext)._id = _x
		}
		localctx.(*ValueContext).parts = append(localctx.(*ValueContext).parts, localctx.(*ValueContext)._id)
		p.SetState(123)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DotParserCOLON {
			{
				p.SetState(119)
				p.Match(DotParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(120)

				var _x = p.Id()

				localctx.(*ValueContext)._id = _x
			}
			localctx.(*ValueContext).parts = append(localctx.(*ValueContext).parts, localctx.(*ValueContext)._id)

			p.SetState(125)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DotParserSTRICT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(126)
			p.Match(DotParserSTRICT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserDIGRAPH:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(127)
			p.Match(DotParserDIGRAPH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserSUBGRAPH:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(128)
			p.Match(DotParserSUBGRAPH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserGRAPH:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(129)
			p.Match(DotParserGRAPH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserNODE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(130)
			p.Match(DotParserNODE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserEDGE:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(131)
			p.Match(DotParserEDGE)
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

// IIdContext is an interface to support dynamic dispatch.
type IIdContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WORD() antlr.TerminalNode
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode
	AllHTML() []antlr.TerminalNode
	HTML(i int) antlr.TerminalNode
	AllPLUS() []antlr.TerminalNode
	PLUS(i int) antlr.TerminalNode

	// IsIdContext differentiates from other interfaces.
	IsIdContext()
}

type IdContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIdContext() *IdContext {
	var p = new(IdContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_id
	return p
}

func InitEmptyIdContext(p *IdContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DotParserRULE_id
}

func (*IdContext) IsIdContext() {}

func NewIdContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IdContext {
	var p = newContext[IdContext](parser, DotParserRULE_id)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DotParserRULE_id

	return p
}

func (s *IdContext) GetParser() antlr.Parser { return s.parser }

func (s *IdContext) WORD() antlr.TerminalNode {
	return s.GetToken(DotParserWORD, 0)
}

func (s *IdContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(DotParserSTRING)
}

func (s *IdContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(DotParserSTRING, i)
}

func (s *IdContext) AllHTML() []antlr.TerminalNode {
	return s.GetTokens(DotParserHTML)
}

func (s *IdContext) HTML(i int) antlr.TerminalNode {
	return s.GetToken(DotParserHTML, i)
}

func (s *IdContext) AllPLUS() []antlr.TerminalNode {
	return s.GetTokens(DotParserPLUS)
}

func (s *IdContext) PLUS(i int) antlr.TerminalNode {
	return s.GetToken(DotParserPLUS, i)
}

func (s *IdContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IdContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DotParser) Id() (localctx IIdContext) {
	localctx = NewIdContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, DotParserRULE_id)
	var _la int

	p.SetState(143)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DotParserWORD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(134)
			p.Match(DotParserWORD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DotParserSTRING, DotParserHTML:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(135)
			_la = p.GetTokenStream().LA(1)

			if !(_la == DotParserSTRING || _la == DotParserHTML) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(140)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DotParserPLUS {
			{
				p.SetState(136)
				p.Match(DotParserPLUS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(137)
				_la = p.GetTokenStream().LA(1)

				if !(_la == DotParserSTRING || _la == DotParserHTML) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(142)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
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

// The alternative that each decision takes, by token type + 1.
const ()

// viable has, by state, a 1 at each token type + 1 that may come next. It is
// empty where the rule may end.
var viable = [...]string{
	23:  "001101",
	25:  "101101",
	30:  "001101",
	34:  "00000000110001000000000001",
	43:  "00001111110001100001000001",
	41:  "00001111110001000001000001",
	45:  "00001111110001100001000001",
	72:  "00001111110001000000000001",
	50:  "0000000000000001",
	52:  "",
	70:  "",
	61:  "",
	63:  "",
	67:  "",
	69:  "",
	83:  "00001000110001000000000001",
	79:  "",
	81:  "",
	92:  "",
	90:  "",
	98:  "00001000000001",
	96:  "00000000110001000000000001",
	109: "00000000110000001000000001",
	105: "00000000110000001011000001",
	111: "00000000110000001000000001",
	132: "00111111110000000000000001",
	123: "",
	125: "",
	143: "00000000110000000000000001",
	140: "",
	142: "",
}
