// Code generated from grammar/dotstyle by `make generate`. DO NOT EDIT.

package dotstyle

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

type DotStyleLexer struct {
	*antlr.BaseLexer
	channelNames []string
	modeNames    []string
	// TODO: EOF string
}

var DotStyleLexerLexerStaticData struct {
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

func dotstylelexerLexerInit() {
	staticData := &DotStyleLexerLexerStaticData
	staticData.ChannelNames = []string{
		"DEFAULT_TOKEN_CHANNEL", "HIDDEN",
	}
	staticData.ModeNames = []string{
		"DEFAULT_MODE", "Value",
	}
	staticData.LiteralNames = []string{
		"", "'{'", "'}'", "','", "';'", "':'",
	}
	staticData.SymbolicNames = []string{
		"", "OPEN_BRACE", "CLOSE_BRACE", "COMMA", "SEMICOLON", "COLON", "NAME",
		"COMMENT", "SPACE", "VALUE", "VALUE_COMMENT", "VALUE_SPACE",
	}
	staticData.RuleNames = []string{
		"OPEN_BRACE", "CLOSE_BRACE", "COMMA", "SEMICOLON", "COLON", "NAME",
		"COMMENT", "SPACE", "Comment", "VALUE", "VALUE_COMMENT", "VALUE_SPACE",
		"Bare",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 0, 11, 138, 6, -1, 6, -1, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3,
		7, 3, 2, 4, 7, 4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9,
		7, 9, 2, 10, 7, 10, 2, 11, 7, 11, 2, 12, 7, 12, 1, 0, 1, 0, 1, 1, 1, 1,
		1, 2, 1, 2, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 4, 5, 42, 8, 5, 11,
		5, 12, 5, 43, 1, 6, 1, 6, 1, 6, 1, 6, 1, 7, 4, 7, 51, 8, 7, 11, 7, 12,
		7, 52, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 4, 8, 62, 8, 8, 11, 8,
		12, 8, 63, 1, 8, 5, 8, 67, 8, 8, 10, 8, 12, 8, 70, 9, 8, 1, 8, 4, 8, 73,
		8, 8, 11, 8, 12, 8, 74, 1, 8, 1, 8, 5, 8, 79, 8, 8, 10, 8, 12, 8, 82, 9,
		8, 1, 8, 3, 8, 85, 8, 8, 1, 9, 1, 9, 5, 9, 89, 8, 9, 10, 9, 12, 9, 92,
		9, 9, 1, 9, 1, 9, 4, 9, 96, 8, 9, 11, 9, 12, 9, 97, 1, 9, 4, 9, 101, 8,
		9, 11, 9, 12, 9, 102, 1, 9, 4, 9, 106, 8, 9, 11, 9, 12, 9, 107, 5, 9, 110,
		8, 9, 10, 9, 12, 9, 113, 9, 9, 3, 9, 115, 8, 9, 1, 9, 1, 9, 1, 10, 1, 10,
		1, 10, 1, 10, 1, 11, 4, 11, 124, 8, 11, 11, 11, 12, 11, 125, 1, 11, 1,
		11, 1, 12, 1, 12, 4, 12, 132, 8, 12, 11, 12, 12, 12, 133, 1, 12, 3, 12,
		137, 8, 12, 0, 0, 13, 2, 1, 4, 2, 6, 3, 8, 4, 10, 5, 12, 6, 14, 7, 16,
		8, 18, 0, 20, 9, 22, 10, 24, 11, 26, 0, 2, 0, 1, 8, 8, 0, 9, 10, 13, 13,
		32, 32, 44, 44, 47, 47, 58, 59, 123, 123, 125, 125, 3, 0, 9, 10, 13, 13,
		32, 32, 1, 0, 42, 42, 2, 0, 42, 42, 47, 47, 2, 0, 10, 10, 34, 34, 2, 0,
		9, 9, 32, 32, 7, 0, 9, 10, 13, 13, 32, 32, 47, 47, 59, 59, 123, 123, 125,
		125, 8, 0, 9, 10, 13, 13, 32, 32, 42, 42, 47, 47, 59, 59, 123, 123, 125,
		125, 151, 0, 2, 1, 0, 0, 0, 0, 4, 1, 0, 0, 0, 0, 6, 1, 0, 0, 0, 0, 8, 1,
		0, 0, 0, 0, 10, 1, 0, 0, 0, 0, 12, 1, 0, 0, 0, 0, 14, 1, 0, 0, 0, 0, 16,
		1, 0, 0, 0, 1, 20, 1, 0, 0, 0, 1, 22, 1, 0, 0, 0, 1, 24, 1, 0, 0, 0, 2,
		28, 1, 0, 0, 0, 4, 30, 1, 0, 0, 0, 6, 32, 1, 0, 0, 0, 8, 34, 1, 0, 0, 0,
		10, 36, 1, 0, 0, 0, 12, 41, 1, 0, 0, 0, 14, 45, 1, 0, 0, 0, 16, 50, 1,
		0, 0, 0, 18, 56, 1, 0, 0, 0, 20, 114, 1, 0, 0, 0, 22, 118, 1, 0, 0, 0,
		24, 123, 1, 0, 0, 0, 26, 136, 1, 0, 0, 0, 28, 29, 5, 123, 0, 0, 29, 3,
		1, 0, 0, 0, 30, 31, 5, 125, 0, 0, 31, 5, 1, 0, 0, 0, 32, 33, 5, 44, 0,
		0, 33, 7, 1, 0, 0, 0, 34, 35, 5, 59, 0, 0, 35, 9, 1, 0, 0, 0, 36, 37, 5,
		58, 0, 0, 37, 38, 1, 0, 0, 0, 38, 39, 6, 4, 0, 0, 39, 11, 1, 0, 0, 0, 40,
		42, 8, 0, 0, 0, 41, 40, 1, 0, 0, 0, 42, 43, 1, 0, 0, 0, 43, 41, 1, 0, 0,
		0, 43, 44, 1, 0, 0, 0, 44, 13, 1, 0, 0, 0, 45, 46, 3, 18, 8, 0, 46, 47,
		1, 0, 0, 0, 47, 48, 6, 6, 1, 0, 48, 15, 1, 0, 0, 0, 49, 51, 7, 1, 0, 0,
		50, 49, 1, 0, 0, 0, 51, 52, 1, 0, 0, 0, 52, 50, 1, 0, 0, 0, 52, 53, 1,
		0, 0, 0, 53, 54, 1, 0, 0, 0, 54, 55, 6, 7, 1, 0, 55, 17, 1, 0, 0, 0, 56,
		57, 5, 47, 0, 0, 57, 58, 5, 42, 0, 0, 58, 68, 1, 0, 0, 0, 59, 67, 8, 2,
		0, 0, 60, 62, 5, 42, 0, 0, 61, 60, 1, 0, 0, 0, 62, 63, 1, 0, 0, 0, 63,
		61, 1, 0, 0, 0, 63, 64, 1, 0, 0, 0, 64, 65, 1, 0, 0, 0, 65, 67, 8, 3, 0,
		0, 66, 59, 1, 0, 0, 0, 66, 61, 1, 0, 0, 0, 67, 70, 1, 0, 0, 0, 68, 66,
		1, 0, 0, 0, 68, 69, 1, 0, 0, 0, 69, 84, 1, 0, 0, 0, 70, 68, 1, 0, 0, 0,
		71, 73, 5, 42, 0, 0, 72, 71, 1, 0, 0, 0, 73, 74, 1, 0, 0, 0, 74, 72, 1,
		0, 0, 0, 74, 75, 1, 0, 0, 0, 75, 76, 1, 0, 0, 0, 76, 85, 5, 47, 0, 0, 77,
		79, 5, 42, 0, 0, 78, 77, 1, 0, 0, 0, 79, 82, 1, 0, 0, 0, 80, 78, 1, 0,
		0, 0, 80, 81, 1, 0, 0, 0, 81, 83, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 83, 85,
		5, 0, 0, 1, 84, 72, 1, 0, 0, 0, 84, 80, 1, 0, 0, 0, 85, 19, 1, 0, 0, 0,
		86, 90, 5, 34, 0, 0, 87, 89, 8, 4, 0, 0, 88, 87, 1, 0, 0, 0, 89, 92, 1,
		0, 0, 0, 90, 88, 1, 0, 0, 0, 90, 91, 1, 0, 0, 0, 91, 93, 1, 0, 0, 0, 92,
		90, 1, 0, 0, 0, 93, 115, 5, 34, 0, 0, 94, 96, 3, 26, 12, 0, 95, 94, 1,
		0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 95, 1, 0, 0, 0, 97, 98, 1, 0, 0, 0, 98,
		111, 1, 0, 0, 0, 99, 101, 7, 5, 0, 0, 100, 99, 1, 0, 0, 0, 101, 102, 1,
		0, 0, 0, 102, 100, 1, 0, 0, 0, 102, 103, 1, 0, 0, 0, 103, 105, 1, 0, 0,
		0, 104, 106, 3, 26, 12, 0, 105, 104, 1, 0, 0, 0, 106, 107, 1, 0, 0, 0,
		107, 105, 1, 0, 0, 0, 107, 108, 1, 0, 0, 0, 108, 110, 1, 0, 0, 0, 109,
		100, 1, 0, 0, 0, 110, 113, 1, 0, 0, 0, 111, 109, 1, 0, 0, 0, 111, 112,
		1, 0, 0, 0, 112, 115, 1, 0, 0, 0, 113, 111, 1, 0, 0, 0, 114, 86, 1, 0,
		0, 0, 114, 95, 1, 0, 0, 0, 115, 116, 1, 0, 0, 0, 116, 117, 6, 9, 2, 0,
		117, 21, 1, 0, 0, 0, 118, 119, 3, 18, 8, 0, 119, 120, 1, 0, 0, 0, 120,
		121, 6, 10, 1, 0, 121, 23, 1, 0, 0, 0, 122, 124, 7, 1, 0, 0, 123, 122,
		1, 0, 0, 0, 124, 125, 1, 0, 0, 0, 125, 123, 1, 0, 0, 0, 125, 126, 1, 0,
		0, 0, 126, 127, 1, 0, 0, 0, 127, 128, 6, 11, 1, 0, 128, 25, 1, 0, 0, 0,
		129, 137, 8, 6, 0, 0, 130, 132, 5, 47, 0, 0, 131, 130, 1, 0, 0, 0, 132,
		133, 1, 0, 0, 0, 133, 131, 1, 0, 0, 0, 133, 134, 1, 0, 0, 0, 134, 135,
		1, 0, 0, 0, 135, 137, 8, 7, 0, 0, 136, 129, 1, 0, 0, 0, 136, 131, 1, 0,
		0, 0, 137, 27, 1, 0, 0, 0, 19, 0, 1, 43, 52, 63, 66, 68, 74, 80, 84, 90,
		97, 102, 107, 111, 114, 125, 133, 136, 3, 5, 1, 0, 6, 0, 0, 4, 0, 0,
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

// DotStyleLexerInit initializes any static state used to implement DotStyleLexer. By default the
// static state used to implement the lexer is lazily initialized during the first call to
// NewDotStyleLexer(). You can call this function if you wish to initialize the static state ahead
// of time.
func DotStyleLexerInit() {
	staticData := &DotStyleLexerLexerStaticData
	staticData.once.Do(dotstylelexerLexerInit)
}

// NewDotStyleLexer produces a new lexer instance for the optional input antlr.CharStream.
func NewDotStyleLexer(input antlr.CharStream) *DotStyleLexer {
	DotStyleLexerInit()
	l := new(DotStyleLexer)
	l.BaseLexer = antlr.NewBaseLexer(input)
	staticData := &DotStyleLexerLexerStaticData
	l.Interpreter = antlr.NewLexerATNSimulator(l, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	l.channelNames = staticData.ChannelNames
	l.modeNames = staticData.ModeNames
	l.RuleNames = staticData.RuleNames
	l.LiteralNames = staticData.LiteralNames
	l.SymbolicNames = staticData.SymbolicNames
	l.GrammarFileName = "DotStyleLexer.g4"
	// TODO: l.EOF = antlr.TokenEOF

	return l
}

// DotStyleLexer tokens.
const (
	DotStyleLexerOPEN_BRACE    = 1
	DotStyleLexerCLOSE_BRACE   = 2
	DotStyleLexerCOMMA         = 3
	DotStyleLexerSEMICOLON     = 4
	DotStyleLexerCOLON         = 5
	DotStyleLexerNAME          = 6
	DotStyleLexerCOMMENT       = 7
	DotStyleLexerSPACE         = 8
	DotStyleLexerVALUE         = 9
	DotStyleLexerVALUE_COMMENT = 10
	DotStyleLexerVALUE_SPACE   = 11
)

// DotStyleLexerValue is the DotStyleLexer mode.
const DotStyleLexerValue = 1
