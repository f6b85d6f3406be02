// Code generated from grammar/dotcondition by `make generate`. DO NOT EDIT.

package dotcondition

import (
	"fmt"
	"github.com/antlr4-go/antlr/v4"
	"sync"
	"unicode"
)

// Suppress unused import error
var _ = fmt.Printf
var _ = sync.Once{}
var _ = unicode.IsLetter

type DotConditionLexer struct {
	*antlr.BaseLexer
	channelNames []string
	modeNames    []string
	// TODO: EOF string
}

var DotConditionLexerLexerStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	ChannelNames           []string
	ModeNames              []string
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dotconditionlexerLexerInit() {
	staticData := &DotConditionLexerLexerStaticData
	staticData.ChannelNames = []string{
		"DEFAULT_TOKEN_CHANNEL", "HIDDEN",
	}
	staticData.ModeNames = []string{
		"DEFAULT_MODE",
	}
	staticData.LiteralNames = []string{
		"", "", "", "", "", "'('", "')'",
	}
	staticData.SymbolicNames = []string{
		"", "OR", "AND", "NOT", "COMPARATOR", "OPEN", "CLOSE", "STRING", "WORD",
		"SPACE", "MARK", "UNCLOSED_STRING",
	}
	staticData.RuleNames = []string{
		"OR", "AND", "NOT", "COMPARATOR", "OPEN", "CLOSE", "STRING", "WORD",
		"SPACE", "MARK", "UNCLOSED_STRING",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 0, 11, 144, 6, -1, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2,
		4, 7, 4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2,
		10, 7, 10, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 28, 8, 0, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 3, 1, 35, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 41, 8, 2, 1, 3,
		1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 89, 8, 3, 1,
		4, 1, 4, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 5, 6, 99, 8, 6, 10, 6, 12,
		6, 102, 9, 6, 1, 6, 1, 6, 1, 6, 5, 6, 107, 8, 6, 10, 6, 12, 6, 110, 9,
		6, 1, 6, 3, 6, 113, 8, 6, 1, 7, 1, 7, 5, 7, 117, 8, 7, 10, 7, 12, 7, 120,
		9, 7, 1, 8, 4, 8, 123, 8, 8, 11, 8, 12, 8, 124, 1, 8, 1, 8, 1, 9, 1, 9,
		1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 135, 8, 10, 10, 10, 12, 10, 138, 9,
		10, 1, 10, 3, 10, 141, 8, 10, 1, 10, 1, 10, 0, 0, 11, 1, 1, 3, 2, 5, 3,
		7, 4, 9, 5, 11, 6, 13, 7, 15, 8, 17, 9, 19, 10, 21, 11, 1, 0, 6, 2, 0,
		34, 34, 92, 92, 1, 0, 39, 39, 6, 0, 9, 10, 13, 13, 32, 34, 38, 41, 60,
		62, 124, 124, 7, 0, 9, 10, 13, 13, 32, 33, 38, 38, 40, 41, 60, 62, 124,
		124, 3, 0, 9, 10, 13, 13, 32, 32, 2, 0, 38, 39, 124, 124, 166, 0, 1, 1,
		0, 0, 0, 0, 3, 1, 0, 0, 0, 0, 5, 1, 0, 0, 0, 0, 7, 1, 0, 0, 0, 0, 9, 1,
		0, 0, 0, 0, 11, 1, 0, 0, 0, 0, 13, 1, 0, 0, 0, 0, 15, 1, 0, 0, 0, 0, 17,
		1, 0, 0, 0, 0, 19, 1, 0, 0, 0, 0, 21, 1, 0, 0, 0, 1, 27, 1, 0, 0, 0, 3,
		34, 1, 0, 0, 0, 5, 40, 1, 0, 0, 0, 7, 88, 1, 0, 0, 0, 9, 90, 1, 0, 0, 0,
		11, 92, 1, 0, 0, 0, 13, 112, 1, 0, 0, 0, 15, 114, 1, 0, 0, 0, 17, 122,
		1, 0, 0, 0, 19, 128, 1, 0, 0, 0, 21, 130, 1, 0, 0, 0, 23, 24, 5, 124, 0,
		0, 24, 28, 5, 124, 0, 0, 25, 26, 5, 111, 0, 0, 26, 28, 5, 114, 0, 0, 27,
		23, 1, 0, 0, 0, 27, 25, 1, 0, 0, 0, 28, 2, 1, 0, 0, 0, 29, 30, 5, 38, 0,
		0, 30, 35, 5, 38, 0, 0, 31, 32, 5, 97, 0, 0, 32, 33, 5, 110, 0, 0, 33,
		35, 5, 100, 0, 0, 34, 29, 1, 0, 0, 0, 34, 31, 1, 0, 0, 0, 35, 4, 1, 0,
		0, 0, 36, 41, 5, 33, 0, 0, 37, 38, 5, 110, 0, 0, 38, 39, 5, 111, 0, 0,
		39, 41, 5, 116, 0, 0, 40, 36, 1, 0, 0, 0, 40, 37, 1, 0, 0, 0, 41, 6, 1,
		0, 0, 0, 42, 89, 5, 61, 0, 0, 43, 44, 5, 61, 0, 0, 44, 89, 5, 61, 0, 0,
		45, 46, 5, 33, 0, 0, 46, 89, 5, 61, 0, 0, 47, 48, 5, 99, 0, 0, 48, 49,
		5, 111, 0, 0, 49, 50, 5, 110, 0, 0, 50, 51, 5, 116, 0, 0, 51, 52, 5, 97,
		0, 0, 52, 53, 5, 105, 0, 0, 53, 54, 5, 110, 0, 0, 54, 89, 5, 115, 0, 0,
		55, 56, 5, 115, 0, 0, 56, 57, 5, 116, 0, 0, 57, 58, 5, 97, 0, 0, 58, 59,
		5, 114, 0, 0, 59, 60, 5, 116, 0, 0, 60, 61, 5, 115, 0, 0, 61, 62, 5, 119,
		0, 0, 62, 63, 5, 105, 0, 0, 63, 64, 5, 116, 0, 0, 64, 89, 5, 104, 0, 0,
		65, 66, 5, 101, 0, 0, 66, 67, 5, 110, 0, 0, 67, 68, 5, 100, 0, 0, 68, 69,
		5, 115, 0, 0, 69, 70, 5, 119, 0, 0, 70, 71, 5, 105, 0, 0, 71, 72, 5, 116,
		0, 0, 72, 89, 5, 104, 0, 0, 73, 74, 5, 105, 0, 0, 74, 89, 5, 110, 0, 0,
		75, 89, 5, 60, 0, 0, 76, 77, 5, 60, 0, 0, 77, 89, 5, 61, 0, 0, 78, 89,
		5, 62, 0, 0, 79, 80, 5, 62, 0, 0, 80, 89, 5, 61, 0, 0, 81, 82, 5, 109,
		0, 0, 82, 83, 5, 97, 0, 0, 83, 84, 5, 116, 0, 0, 84, 85, 5, 99, 0, 0, 85,
		86, 5, 104, 0, 0, 86, 87, 5, 101, 0, 0, 87, 89, 5, 115, 0, 0, 88, 42, 1,
		0, 0, 0, 88, 43, 1, 0, 0, 0, 88, 45, 1, 0, 0, 0, 88, 47, 1, 0, 0, 0, 88,
		55, 1, 0, 0, 0, 88, 65, 1, 0, 0, 0, 88, 73, 1, 0, 0, 0, 88, 75, 1, 0, 0,
		0, 88, 76, 1, 0, 0, 0, 88, 78, 1, 0, 0, 0, 88, 79, 1, 0, 0, 0, 88, 81,
		1, 0, 0, 0, 89, 8, 1, 0, 0, 0, 90, 91, 5, 40, 0, 0, 91, 10, 1, 0, 0, 0,
		92, 93, 5, 41, 0, 0, 93, 12, 1, 0, 0, 0, 94, 100, 5, 34, 0, 0, 95, 99,
		8, 0, 0, 0, 96, 97, 5, 92, 0, 0, 97, 99, 9, 0, 0, 0, 98, 95, 1, 0, 0, 0,
		98, 96, 1, 0, 0, 0, 99, 102, 1, 0, 0, 0, 100, 98, 1, 0, 0, 0, 100, 101,
		1, 0, 0, 0, 101, 103, 1, 0, 0, 0, 102, 100, 1, 0, 0, 0, 103, 113, 5, 34,
		0, 0, 104, 108, 5, 39, 0, 0, 105, 107, 8, 1, 0, 0, 106, 105, 1, 0, 0, 0,
		107, 110, 1, 0, 0, 0, 108, 106, 1, 0, 0, 0, 108, 109, 1, 0, 0, 0, 109,
		111, 1, 0, 0, 0, 110, 108, 1, 0, 0, 0, 111, 113, 5, 39, 0, 0, 112, 94,
		1, 0, 0, 0, 112, 104, 1, 0, 0, 0, 113, 14, 1, 0, 0, 0, 114, 118, 8, 2,
		0, 0, 115, 117, 8, 3, 0, 0, 116, 115, 1, 0, 0, 0, 117, 120, 1, 0, 0, 0,
		118, 116, 1, 0, 0, 0, 118, 119, 1, 0, 0, 0, 119, 16, 1, 0, 0, 0, 120, 118,
		1, 0, 0, 0, 121, 123, 7, 4, 0, 0, 122, 121, 1, 0, 0, 0, 123, 124, 1, 0,
		0, 0, 124, 122, 1, 0, 0, 0, 124, 125, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0,
		126, 127, 6, 8, 0, 0, 127, 18, 1, 0, 0, 0, 128, 129, 7, 5, 0, 0, 129, 20,
		1, 0, 0, 0, 130, 136, 5, 34, 0, 0, 131, 135, 8, 0, 0, 0, 132, 133, 5, 92,
		0, 0, 133, 135, 9, 0, 0, 0, 134, 131, 1, 0, 0, 0, 134, 132, 1, 0, 0, 0,
		135, 138, 1, 0, 0, 0, 136, 134, 1, 0, 0, 0, 136, 137, 1, 0, 0, 0, 137,
		140, 1, 0, 0, 0, 138, 136, 1, 0, 0, 0, 139, 141, 5, 92, 0, 0, 140, 139,
		1, 0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 142, 1, 0, 0, 0, 142, 143, 5, 0,
		0, 1, 143, 22, 1, 0, 0, 0, 14, 0, 27, 34, 40, 88, 98, 100, 108, 112, 118,
		124, 134, 136, 140, 1, 6, 0, 0,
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

// DotConditionLexerInit initializes any static state used to implement DotConditionLexer. By default the
// static state used to implement the lexer is lazily initialized during the first call to
// NewDotConditionLexer(). You can call this function if you wish to initialize the static state ahead
// of time.
func DotConditionLexerInit() {
	staticData := &DotConditionLexerLexerStaticData
	staticData.once.Do(dotconditionlexerLexerInit)
}

// NewDotConditionLexer produces a new lexer instance for the optional input antlr.CharStream.
func NewDotConditionLexer(input antlr.CharStream) *DotConditionLexer {
	DotConditionLexerInit()
	l := new(DotConditionLexer)
	l.BaseLexer = antlr.NewBaseLexer(input)
	staticData := &DotConditionLexerLexerStaticData
	l.Interpreter = antlr.NewLexerATNSimulator(l, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	l.channelNames = staticData.ChannelNames
	l.modeNames = staticData.ModeNames
	l.RuleNames = staticData.RuleNames
	l.LiteralNames = staticData.LiteralNames
	l.SymbolicNames = staticData.SymbolicNames
	l.GrammarFileName = "DotConditionLexer.g4"
	// TODO: l.EOF = antlr.TokenEOF

	return l
}

// DotConditionLexer tokens.
const (
	DotConditionLexerOR              = 1
	DotConditionLexerAND             = 2
	DotConditionLexerNOT             = 3
	DotConditionLexerCOMPARATOR      = 4
	DotConditionLexerOPEN            = 5
	DotConditionLexerCLOSE           = 6
	DotConditionLexerSTRING          = 7
	DotConditionLexerWORD            = 8
	DotConditionLexerSPACE           = 9
	DotConditionLexerMARK            = 10
	DotConditionLexerUNCLOSED_STRING = 11
)
