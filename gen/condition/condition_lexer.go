// Code generated from grammar/condition by `make generate`. DO NOT EDIT.

package condition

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

type ConditionLexer struct {
	*antlr.BaseLexer
	channelNames []string
	modeNames    []string
	// TODO: EOF string
}

var ConditionLexerLexerStaticData struct {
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

func conditionlexerLexerInit() {
	staticData := &ConditionLexerLexerStaticData
	staticData.ChannelNames = []string{
		"DEFAULT_TOKEN_CHANNEL", "HIDDEN",
	}
	staticData.ModeNames = []string{
		"DEFAULT_MODE",
	}
	staticData.LiteralNames = []string{
		"", "'or'", "'and'", "'not'",
	}
	staticData.SymbolicNames = []string{
		"", "OR", "AND", "NOT", "COMPARATOR", "UNSUPPORTED", "STRING", "WORD",
		"SPACE",
	}
	staticData.RuleNames = []string{
		"OR", "AND", "NOT", "COMPARATOR", "UNSUPPORTED", "STRING", "WORD", "SPACE",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 0, 8, 113, 6, -1, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2,
		4, 7, 4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 1, 0, 1, 0, 1, 0, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1,
		3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1,
		3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1,
		3, 1, 3, 1, 3, 1, 3, 3, 3, 62, 8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4,
		3, 4, 70, 8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 5, 5, 76, 8, 5, 10, 5, 12, 5, 79,
		9, 5, 1, 5, 1, 5, 3, 5, 83, 8, 5, 1, 5, 3, 5, 86, 8, 5, 1, 5, 1, 5, 5,
		5, 90, 8, 5, 10, 5, 12, 5, 93, 9, 5, 1, 5, 3, 5, 96, 8, 5, 3, 5, 98, 8,
		5, 1, 6, 1, 6, 5, 6, 102, 8, 6, 10, 6, 12, 6, 105, 9, 6, 1, 7, 4, 7, 108,
		8, 7, 11, 7, 12, 7, 109, 1, 7, 1, 7, 0, 0, 8, 1, 1, 3, 2, 5, 3, 7, 4, 9,
		5, 11, 6, 13, 7, 15, 8, 1, 0, 7, 2, 0, 60, 60, 62, 62, 2, 0, 34, 34, 92,
		92, 1, 0, 39, 39, 1, 1, 39, 39, 4, 0, 9, 9, 32, 34, 39, 39, 60, 62, 3,
		0, 9, 9, 32, 33, 60, 62, 2, 0, 9, 9, 32, 32, 129, 0, 1, 1, 0, 0, 0, 0,
		3, 1, 0, 0, 0, 0, 5, 1, 0, 0, 0, 0, 7, 1, 0, 0, 0, 0, 9, 1, 0, 0, 0, 0,
		11, 1, 0, 0, 0, 0, 13, 1, 0, 0, 0, 0, 15, 1, 0, 0, 0, 1, 17, 1, 0, 0, 0,
		3, 20, 1, 0, 0, 0, 5, 24, 1, 0, 0, 0, 7, 61, 1, 0, 0, 0, 9, 69, 1, 0, 0,
		0, 11, 97, 1, 0, 0, 0, 13, 99, 1, 0, 0, 0, 15, 107, 1, 0, 0, 0, 17, 18,
		5, 111, 0, 0, 18, 19, 5, 114, 0, 0, 19, 2, 1, 0, 0, 0, 20, 21, 5, 97, 0,
		0, 21, 22, 5, 110, 0, 0, 22, 23, 5, 100, 0, 0, 23, 4, 1, 0, 0, 0, 24, 25,
		5, 110, 0, 0, 25, 26, 5, 111, 0, 0, 26, 27, 5, 116, 0, 0, 27, 6, 1, 0,
		0, 0, 28, 62, 5, 61, 0, 0, 29, 30, 5, 61, 0, 0, 30, 62, 5, 61, 0, 0, 31,
		32, 5, 33, 0, 0, 32, 62, 5, 61, 0, 0, 33, 34, 5, 99, 0, 0, 34, 35, 5, 111,
		0, 0, 35, 36, 5, 110, 0, 0, 36, 37, 5, 116, 0, 0, 37, 38, 5, 97, 0, 0,
		38, 39, 5, 105, 0, 0, 39, 40, 5, 110, 0, 0, 40, 62, 5, 115, 0, 0, 41, 42,
		5, 115, 0, 0, 42, 43, 5, 116, 0, 0, 43, 44, 5, 97, 0, 0, 44, 45, 5, 114,
		0, 0, 45, 46, 5, 116, 0, 0, 46, 47, 5, 115, 0, 0, 47, 48, 5, 119, 0, 0,
		48, 49, 5, 105, 0, 0, 49, 50, 5, 116, 0, 0, 50, 62, 5, 104, 0, 0, 51, 52,
		5, 101, 0, 0, 52, 53, 5, 110, 0, 0, 53, 54, 5, 100, 0, 0, 54, 55, 5, 115,
		0, 0, 55, 56, 5, 119, 0, 0, 56, 57, 5, 105, 0, 0, 57, 58, 5, 116, 0, 0,
		58, 62, 5, 104, 0, 0, 59, 60, 5, 105, 0, 0, 60, 62, 5, 110, 0, 0, 61, 28,
		1, 0, 0, 0, 61, 29, 1, 0, 0, 0, 61, 31, 1, 0, 0, 0, 61, 33, 1, 0, 0, 0,
		61, 41, 1, 0, 0, 0, 61, 51, 1, 0, 0, 0, 61, 59, 1, 0, 0, 0, 62, 8, 1, 0,
		0, 0, 63, 70, 7, 0, 0, 0, 64, 65, 5, 60, 0, 0, 65, 70, 5, 61, 0, 0, 66,
		67, 5, 62, 0, 0, 67, 70, 5, 61, 0, 0, 68, 70, 5, 33, 0, 0, 69, 63, 1, 0,
		0, 0, 69, 64, 1, 0, 0, 0, 69, 66, 1, 0, 0, 0, 69, 68, 1, 0, 0, 0, 70, 10,
		1, 0, 0, 0, 71, 77, 5, 34, 0, 0, 72, 76, 8, 1, 0, 0, 73, 74, 5, 92, 0,
		0, 74, 76, 9, 0, 0, 0, 75, 72, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0, 76, 79,
		1, 0, 0, 0, 77, 75, 1, 0, 0, 0, 77, 78, 1, 0, 0, 0, 78, 85, 1, 0, 0, 0,
		79, 77, 1, 0, 0, 0, 80, 86, 5, 34, 0, 0, 81, 83, 5, 92, 0, 0, 82, 81, 1,
		0, 0, 0, 82, 83, 1, 0, 0, 0, 83, 84, 1, 0, 0, 0, 84, 86, 5, 0, 0, 1, 85,
		80, 1, 0, 0, 0, 85, 82, 1, 0, 0, 0, 86, 98, 1, 0, 0, 0, 87, 91, 5, 39,
		0, 0, 88, 90, 8, 2, 0, 0, 89, 88, 1, 0, 0, 0, 90, 93, 1, 0, 0, 0, 91, 89,
		1, 0, 0, 0, 91, 92, 1, 0, 0, 0, 92, 95, 1, 0, 0, 0, 93, 91, 1, 0, 0, 0,
		94, 96, 7, 3, 0, 0, 95, 94, 1, 0, 0, 0, 96, 98, 1, 0, 0, 0, 97, 71, 1,
		0, 0, 0, 97, 87, 1, 0, 0, 0, 98, 12, 1, 0, 0, 0, 99, 103, 8, 4, 0, 0, 100,
		102, 8, 5, 0, 0, 101, 100, 1, 0, 0, 0, 102, 105, 1, 0, 0, 0, 103, 101,
		1, 0, 0, 0, 103, 104, 1, 0, 0, 0, 104, 14, 1, 0, 0, 0, 105, 103, 1, 0,
		0, 0, 106, 108, 7, 6, 0, 0, 107, 106, 1, 0, 0, 0, 108, 109, 1, 0, 0, 0,
		109, 107, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 111, 1, 0, 0, 0, 111,
		112, 6, 7, 0, 0, 112, 16, 1, 0, 0, 0, 12, 0, 61, 69, 75, 77, 82, 85, 91,
		95, 97, 103, 109, 1, 6, 0, 0,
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

// ConditionLexerInit initializes any static state used to implement ConditionLexer. By default the
// static state used to implement the lexer is lazily initialized during the first call to
// NewConditionLexer(). You can call this function if you wish to initialize the static state ahead
// of time.
func ConditionLexerInit() {
	staticData := &ConditionLexerLexerStaticData
	staticData.once.Do(conditionlexerLexerInit)
}

// NewConditionLexer produces a new lexer instance for the optional input antlr.CharStream.
func NewConditionLexer(input antlr.CharStream) *ConditionLexer {
	ConditionLexerInit()
	l := new(ConditionLexer)
	l.BaseLexer = antlr.NewBaseLexer(input)
	staticData := &ConditionLexerLexerStaticData
	l.Interpreter = antlr.NewLexerATNSimulator(l, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	l.channelNames = staticData.ChannelNames
	l.modeNames = staticData.ModeNames
	l.RuleNames = staticData.RuleNames
	l.LiteralNames = staticData.LiteralNames
	l.SymbolicNames = staticData.SymbolicNames
	l.GrammarFileName = "ConditionLexer.g4"
	// TODO: l.EOF = antlr.TokenEOF

	return l
}

// ConditionLexer tokens.
const (
	ConditionLexerOR          = 1
	ConditionLexerAND         = 2
	ConditionLexerNOT         = 3
	ConditionLexerCOMPARATOR  = 4
	ConditionLexerUNSUPPORTED = 5
	ConditionLexerSTRING      = 6
	ConditionLexerWORD        = 7
	ConditionLexerSPACE       = 8
)
