// Code generated from grammar/rag by `make generate`. DO NOT EDIT.

package rag // RagParser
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

type RagParser struct {
	hooked
}

var RagParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func ragparserParserInit() {
	staticData := &RagParserParserStaticData
	staticData.LiteralNames = []string{
		"", "'agent'", "'allow'", "'channel'", "'checkpoint'", "'command'",
		"'defaults'", "'delivery'", "'goto'", "'graph'", "'human'", "'input'",
		"'interrupt'", "'join'", "'kind'", "'metadata'", "'model'", "'next'",
		"'node'", "'options'", "'output'", "'parent'", "'prompt'", "'retry'",
		"'routes'", "'script'", "'send'", "'sends'", "'sources'", "'start'",
		"'state'", "'steering'", "'system'", "'timeout'", "'tools'", "'update'",
		"", "", "", "", "", "", "", "'{'", "'}'", "'['", "']'", "','", "'->'",
		"':'", "'?'",
	}
	staticData.SymbolicNames = []string{
		"", "AGENT", "ALLOW", "CHANNEL", "CHECKPOINT", "COMMAND", "DEFAULTS",
		"DELIVERY", "GOTO", "GRAPH", "HUMAN", "INPUT", "INTERRUPT", "JOIN",
		"KIND", "METADATA", "MODEL", "NEXT", "NODE", "OPTIONS", "OUTPUT", "PARENT",
		"PROMPT", "RETRY", "ROUTES", "SCRIPT", "SEND", "SENDS", "SOURCES", "START",
		"STATE", "STEERING", "SYSTEM", "TIMEOUT", "TOOLS", "UPDATE", "ID", "NUMBER",
		"DURATION", "STRING", "UNCLOSED_STRING", "LONG_STRING", "UNCLOSED_LONG_STRING",
		"LBRACE", "RBRACE", "LBRACKET", "RBRACKET", "COMMA", "ARROW", "COLON",
		"QUESTION", "COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"file", "declaration", "graphBody", "graphItem", "nodeBody", "nodeItem",
		"routes", "route", "commandBody", "commandItem", "sends", "send", "steeringBody",
		"steeringItem", "stateBody", "stateField", "pairs", "pair", "shape",
		"shapeField", "names", "nameEntry", "strings", "stringEntry", "literal",
		"argument", "text", "name", "edgeSource",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 52, 352, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 1, 0, 5, 0, 60, 8, 0, 10, 0, 12, 0,
		63, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3,
		1, 75, 8, 1, 1, 2, 1, 2, 5, 2, 79, 8, 2, 10, 2, 12, 2, 82, 9, 2, 1, 2,
		1, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 5, 3,
		96, 8, 3, 10, 3, 12, 3, 99, 9, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1,
		3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 117, 8,
		3, 1, 3, 1, 3, 3, 3, 121, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3,
		3, 129, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 135, 8, 3, 3, 3, 137, 8, 3,
		1, 4, 1, 4, 5, 4, 141, 8, 4, 10, 4, 12, 4, 144, 9, 4, 1, 4, 1, 4, 1, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 168, 8, 5, 1, 6, 1, 6,
		5, 6, 172, 8, 6, 10, 6, 12, 6, 175, 9, 6, 1, 6, 1, 6, 1, 7, 1, 7, 1, 7,
		1, 7, 1, 8, 1, 8, 5, 8, 185, 8, 8, 10, 8, 12, 8, 188, 9, 8, 1, 8, 1, 8,
		1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 196, 8, 9, 1, 10, 1, 10, 1, 10, 3, 10, 201,
		8, 10, 5, 10, 203, 8, 10, 10, 10, 12, 10, 206, 9, 10, 1, 10, 1, 10, 1,
		11, 1, 11, 1, 11, 3, 11, 213, 8, 11, 1, 12, 1, 12, 5, 12, 217, 8, 12, 10,
		12, 12, 12, 220, 9, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13,
		3, 13, 229, 8, 13, 1, 14, 1, 14, 5, 14, 233, 8, 14, 10, 14, 12, 14, 236,
		9, 14, 1, 14, 1, 14, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3,
		15, 247, 8, 15, 1, 15, 3, 15, 250, 8, 15, 1, 15, 1, 15, 5, 15, 254, 8,
		15, 10, 15, 12, 15, 257, 9, 15, 3, 15, 259, 8, 15, 1, 16, 1, 16, 5, 16,
		263, 8, 16, 10, 16, 12, 16, 266, 9, 16, 1, 16, 1, 16, 1, 17, 1, 17, 3,
		17, 272, 8, 17, 1, 17, 1, 17, 1, 18, 1, 18, 5, 18, 278, 8, 18, 10, 18,
		12, 18, 281, 9, 18, 1, 18, 1, 18, 1, 19, 1, 19, 3, 19, 287, 8, 19, 1, 19,
		1, 19, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 295, 8, 20, 10, 20, 12, 20, 298,
		9, 20, 1, 20, 3, 20, 301, 8, 20, 3, 20, 303, 8, 20, 1, 20, 1, 20, 1, 21,
		1, 21, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 313, 8, 22, 10, 22, 12, 22, 316,
		9, 22, 1, 22, 3, 22, 319, 8, 22, 3, 22, 321, 8, 22, 1, 22, 1, 22, 1, 23,
		1, 23, 1, 24, 1, 24, 3, 24, 329, 8, 24, 1, 25, 1, 25, 1, 26, 1, 26, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 3, 27, 348, 8, 27, 1, 28, 1, 28, 1, 28, 0, 0, 29, 0, 2, 4,
		6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42,
		44, 46, 48, 50, 52, 54, 56, 0, 10, 3, 0, 4, 4, 12, 12, 29, 29, 2, 0, 11,
		11, 20, 20, 3, 0, 4, 4, 14, 14, 17, 17, 7, 0, 1, 1, 9, 9, 11, 11, 16, 16,
		22, 22, 25, 25, 32, 32, 2, 0, 19, 19, 34, 34, 2, 0, 15, 15, 23, 23, 2,
		0, 10, 10, 21, 21, 2, 0, 37, 39, 41, 41, 2, 0, 39, 39, 41, 41, 8, 0, 1,
		1, 5, 5, 7, 10, 14, 14, 16, 17, 19, 19, 21, 28, 31, 36, 385, 0, 61, 1,
		0, 0, 0, 2, 74, 1, 0, 0, 0, 4, 76, 1, 0, 0, 0, 6, 136, 1, 0, 0, 0, 8, 138,
		1, 0, 0, 0, 10, 167, 1, 0, 0, 0, 12, 169, 1, 0, 0, 0, 14, 178, 1, 0, 0,
		0, 16, 182, 1, 0, 0, 0, 18, 195, 1, 0, 0, 0, 20, 197, 1, 0, 0, 0, 22, 209,
		1, 0, 0, 0, 24, 214, 1, 0, 0, 0, 26, 228, 1, 0, 0, 0, 28, 230, 1, 0, 0,
		0, 30, 239, 1, 0, 0, 0, 32, 260, 1, 0, 0, 0, 34, 269, 1, 0, 0, 0, 36, 275,
		1, 0, 0, 0, 38, 284, 1, 0, 0, 0, 40, 290, 1, 0, 0, 0, 42, 306, 1, 0, 0,
		0, 44, 308, 1, 0, 0, 0, 46, 324, 1, 0, 0, 0, 48, 328, 1, 0, 0, 0, 50, 330,
		1, 0, 0, 0, 52, 332, 1, 0, 0, 0, 54, 347, 1, 0, 0, 0, 56, 349, 1, 0, 0,
		0, 58, 60, 3, 2, 1, 0, 59, 58, 1, 0, 0, 0, 60, 63, 1, 0, 0, 0, 61, 59,
		1, 0, 0, 0, 61, 62, 1, 0, 0, 0, 62, 64, 1, 0, 0, 0, 63, 61, 1, 0, 0, 0,
		64, 65, 5, 0, 0, 1, 65, 1, 1, 0, 0, 0, 66, 67, 5, 9, 0, 0, 67, 68, 3, 54,
		27, 0, 68, 69, 3, 4, 2, 0, 69, 75, 1, 0, 0, 0, 70, 71, 5, 30, 0, 0, 71,
		72, 3, 54, 27, 0, 72, 73, 3, 28, 14, 0, 73, 75, 1, 0, 0, 0, 74, 66, 1,
		0, 0, 0, 74, 70, 1, 0, 0, 0, 75, 3, 1, 0, 0, 0, 76, 80, 5, 43, 0, 0, 77,
		79, 3, 6, 3, 0, 78, 77, 1, 0, 0, 0, 79, 82, 1, 0, 0, 0, 80, 78, 1, 0, 0,
		0, 80, 81, 1, 0, 0, 0, 81, 83, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 83, 84,
		5, 44, 0, 0, 84, 5, 1, 0, 0, 0, 85, 86, 7, 0, 0, 0, 86, 137, 3, 54, 27,
		0, 87, 88, 5, 6, 0, 0, 88, 137, 3, 32, 16, 0, 89, 90, 7, 1, 0, 0, 90, 137,
		3, 36, 18, 0, 91, 92, 5, 3, 0, 0, 92, 93, 3, 54, 27, 0, 93, 97, 3, 54,
		27, 0, 94, 96, 3, 50, 25, 0, 95, 94, 1, 0, 0, 0, 96, 99, 1, 0, 0, 0, 97,
		95, 1, 0, 0, 0, 97, 98, 1, 0, 0, 0, 98, 137, 1, 0, 0, 0, 99, 97, 1, 0,
		0, 0, 100, 101, 5, 13, 0, 0, 101, 102, 3, 40, 20, 0, 102, 103, 5, 48, 0,
		0, 103, 104, 3, 54, 27, 0, 104, 137, 1, 0, 0, 0, 105, 106, 5, 18, 0, 0,
		106, 107, 3, 54, 27, 0, 107, 108, 3, 8, 4, 0, 108, 137, 1, 0, 0, 0, 109,
		110, 3, 56, 28, 0, 110, 111, 5, 48, 0, 0, 111, 112, 3, 54, 27, 0, 112,
		137, 1, 0, 0, 0, 113, 120, 5, 30, 0, 0, 114, 116, 3, 54, 27, 0, 115, 117,
		3, 28, 14, 0, 116, 115, 1, 0, 0, 0, 116, 117, 1, 0, 0, 0, 117, 121, 1,
		0, 0, 0, 118, 119, 5, 48, 0, 0, 119, 121, 3, 54, 27, 0, 120, 114, 1, 0,
		0, 0, 120, 118, 1, 0, 0, 0, 121, 137, 1, 0, 0, 0, 122, 128, 5, 2, 0, 0,
		123, 124, 3, 54, 27, 0, 124, 125, 3, 44, 22, 0, 125, 129, 1, 0, 0, 0, 126,
		127, 5, 48, 0, 0, 127, 129, 3, 54, 27, 0, 128, 123, 1, 0, 0, 0, 128, 126,
		1, 0, 0, 0, 129, 137, 1, 0, 0, 0, 130, 134, 5, 15, 0, 0, 131, 135, 3, 32,
		16, 0, 132, 133, 5, 48, 0, 0, 133, 135, 3, 54, 27, 0, 134, 131, 1, 0, 0,
		0, 134, 132, 1, 0, 0, 0, 135, 137, 1, 0, 0, 0, 136, 85, 1, 0, 0, 0, 136,
		87, 1, 0, 0, 0, 136, 89, 1, 0, 0, 0, 136, 91, 1, 0, 0, 0, 136, 100, 1,
		0, 0, 0, 136, 105, 1, 0, 0, 0, 136, 109, 1, 0, 0, 0, 136, 113, 1, 0, 0,
		0, 136, 122, 1, 0, 0, 0, 136, 130, 1, 0, 0, 0, 137, 7, 1, 0, 0, 0, 138,
		142, 5, 43, 0, 0, 139, 141, 3, 10, 5, 0, 140, 139, 1, 0, 0, 0, 141, 144,
		1, 0, 0, 0, 142, 140, 1, 0, 0, 0, 142, 143, 1, 0, 0, 0, 143, 145, 1, 0,
		0, 0, 144, 142, 1, 0, 0, 0, 145, 146, 5, 44, 0, 0, 146, 9, 1, 0, 0, 0,
		147, 148, 7, 2, 0, 0, 148, 168, 3, 54, 27, 0, 149, 150, 7, 3, 0, 0, 150,
		168, 3, 52, 26, 0, 151, 152, 7, 4, 0, 0, 152, 168, 3, 44, 22, 0, 153, 154,
		5, 28, 0, 0, 154, 168, 3, 40, 20, 0, 155, 156, 5, 24, 0, 0, 156, 168, 3,
		12, 6, 0, 157, 158, 5, 5, 0, 0, 158, 168, 3, 16, 8, 0, 159, 160, 5, 27,
		0, 0, 160, 168, 3, 20, 10, 0, 161, 162, 5, 33, 0, 0, 162, 168, 3, 48, 24,
		0, 163, 164, 7, 5, 0, 0, 164, 168, 3, 32, 16, 0, 165, 166, 5, 31, 0, 0,
		166, 168, 3, 24, 12, 0, 167, 147, 1, 0, 0, 0, 167, 149, 1, 0, 0, 0, 167,
		151, 1, 0, 0, 0, 167, 153, 1, 0, 0, 0, 167, 155, 1, 0, 0, 0, 167, 157,
		1, 0, 0, 0, 167, 159, 1, 0, 0, 0, 167, 161, 1, 0, 0, 0, 167, 163, 1, 0,
		0, 0, 167, 165, 1, 0, 0, 0, 168, 11, 1, 0, 0, 0, 169, 173, 5, 43, 0, 0,
		170, 172, 3, 14, 7, 0, 171, 170, 1, 0, 0, 0, 172, 175, 1, 0, 0, 0, 173,
		171, 1, 0, 0, 0, 173, 174, 1, 0, 0, 0, 174, 176, 1, 0, 0, 0, 175, 173,
		1, 0, 0, 0, 176, 177, 5, 44, 0, 0, 177, 13, 1, 0, 0, 0, 178, 179, 3, 54,
		27, 0, 179, 180, 5, 48, 0, 0, 180, 181, 3, 54, 27, 0, 181, 15, 1, 0, 0,
		0, 182, 186, 5, 43, 0, 0, 183, 185, 3, 18, 9, 0, 184, 183, 1, 0, 0, 0,
		185, 188, 1, 0, 0, 0, 186, 184, 1, 0, 0, 0, 186, 187, 1, 0, 0, 0, 187,
		189, 1, 0, 0, 0, 188, 186, 1, 0, 0, 0, 189, 190, 5, 44, 0, 0, 190, 17,
		1, 0, 0, 0, 191, 192, 5, 8, 0, 0, 192, 196, 3, 54, 27, 0, 193, 194, 5,
		35, 0, 0, 194, 196, 3, 32, 16, 0, 195, 191, 1, 0, 0, 0, 195, 193, 1, 0,
		0, 0, 196, 19, 1, 0, 0, 0, 197, 204, 5, 45, 0, 0, 198, 200, 3, 22, 11,
		0, 199, 201, 5, 47, 0, 0, 200, 199, 1, 0, 0, 0, 200, 201, 1, 0, 0, 0, 201,
		203, 1, 0, 0, 0, 202, 198, 1, 0, 0, 0, 203, 206, 1, 0, 0, 0, 204, 202,
		1, 0, 0, 0, 204, 205, 1, 0, 0, 0, 205, 207, 1, 0, 0, 0, 206, 204, 1, 0,
		0, 0, 207, 208, 5, 46, 0, 0, 208, 21, 1, 0, 0, 0, 209, 210, 5, 26, 0, 0,
		210, 212, 3, 54, 27, 0, 211, 213, 3, 52, 26, 0, 212, 211, 1, 0, 0, 0, 212,
		213, 1, 0, 0, 0, 213, 23, 1, 0, 0, 0, 214, 218, 5, 43, 0, 0, 215, 217,
		3, 26, 13, 0, 216, 215, 1, 0, 0, 0, 217, 220, 1, 0, 0, 0, 218, 216, 1,
		0, 0, 0, 218, 219, 1, 0, 0, 0, 219, 221, 1, 0, 0, 0, 220, 218, 1, 0, 0,
		0, 221, 222, 5, 44, 0, 0, 222, 25, 1, 0, 0, 0, 223, 224, 7, 6, 0, 0, 224,
		225, 5, 2, 0, 0, 225, 229, 3, 44, 22, 0, 226, 227, 5, 7, 0, 0, 227, 229,
		3, 52, 26, 0, 228, 223, 1, 0, 0, 0, 228, 226, 1, 0, 0, 0, 229, 27, 1, 0,
		0, 0, 230, 234, 5, 43, 0, 0, 231, 233, 3, 30, 15, 0, 232, 231, 1, 0, 0,
		0, 233, 236, 1, 0, 0, 0, 234, 232, 1, 0, 0, 0, 234, 235, 1, 0, 0, 0, 235,
		237, 1, 0, 0, 0, 236, 234, 1, 0, 0, 0, 237, 238, 5, 44, 0, 0, 238, 29,
		1, 0, 0, 0, 239, 240, 3, 54, 27, 0, 240, 246, 5, 49, 0, 0, 241, 247, 3,
		54, 27, 0, 242, 243, 5, 45, 0, 0, 243, 244, 3, 54, 27, 0, 244, 245, 5,
		46, 0, 0, 245, 247, 1, 0, 0, 0, 246, 241, 1, 0, 0, 0, 246, 242, 1, 0, 0,
		0, 247, 249, 1, 0, 0, 0, 248, 250, 5, 50, 0, 0, 249, 248, 1, 0, 0, 0, 249,
		250, 1, 0, 0, 0, 250, 258, 1, 0, 0, 0, 251, 255, 3, 54, 27, 0, 252, 254,
		3, 50, 25, 0, 253, 252, 1, 0, 0, 0, 254, 257, 1, 0, 0, 0, 255, 253, 1,
		0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 259, 1, 0, 0, 0, 257, 255, 1, 0, 0,
		0, 258, 251, 1, 0, 0, 0, 258, 259, 1, 0, 0, 0, 259, 31, 1, 0, 0, 0, 260,
		264, 5, 43, 0, 0, 261, 263, 3, 34, 17, 0, 262, 261, 1, 0, 0, 0, 263, 266,
		1, 0, 0, 0, 264, 262, 1, 0, 0, 0, 264, 265, 1, 0, 0, 0, 265, 267, 1, 0,
		0, 0, 266, 264, 1, 0, 0, 0, 267, 268, 5, 44, 0, 0, 268, 33, 1, 0, 0, 0,
		269, 271, 3, 54, 27, 0, 270, 272, 5, 49, 0, 0, 271, 270, 1, 0, 0, 0, 271,
		272, 1, 0, 0, 0, 272, 273, 1, 0, 0, 0, 273, 274, 3, 48, 24, 0, 274, 35,
		1, 0, 0, 0, 275, 279, 5, 43, 0, 0, 276, 278, 3, 38, 19, 0, 277, 276, 1,
		0, 0, 0, 278, 281, 1, 0, 0, 0, 279, 277, 1, 0, 0, 0, 279, 280, 1, 0, 0,
		0, 280, 282, 1, 0, 0, 0, 281, 279, 1, 0, 0, 0, 282, 283, 5, 44, 0, 0, 283,
		37, 1, 0, 0, 0, 284, 286, 3, 54, 27, 0, 285, 287, 5, 49, 0, 0, 286, 285,
		1, 0, 0, 0, 286, 287, 1, 0, 0, 0, 287, 288, 1, 0, 0, 0, 288, 289, 3, 54,
		27, 0, 289, 39, 1, 0, 0, 0, 290, 302, 5, 45, 0, 0, 291, 296, 3, 42, 21,
		0, 292, 293, 5, 47, 0, 0, 293, 295, 3, 42, 21, 0, 294, 292, 1, 0, 0, 0,
		295, 298, 1, 0, 0, 0, 296, 294, 1, 0, 0, 0, 296, 297, 1, 0, 0, 0, 297,
		300, 1, 0, 0, 0, 298, 296, 1, 0, 0, 0, 299, 301, 5, 47, 0, 0, 300, 299,
		1, 0, 0, 0, 300, 301, 1, 0, 0, 0, 301, 303, 1, 0, 0, 0, 302, 291, 1, 0,
		0, 0, 302, 303, 1, 0, 0, 0, 303, 304, 1, 0, 0, 0, 304, 305, 5, 46, 0, 0,
		305, 41, 1, 0, 0, 0, 306, 307, 3, 54, 27, 0, 307, 43, 1, 0, 0, 0, 308,
		320, 5, 45, 0, 0, 309, 314, 3, 46, 23, 0, 310, 311, 5, 47, 0, 0, 311, 313,
		3, 46, 23, 0, 312, 310, 1, 0, 0, 0, 313, 316, 1, 0, 0, 0, 314, 312, 1,
		0, 0, 0, 314, 315, 1, 0, 0, 0, 315, 318, 1, 0, 0, 0, 316, 314, 1, 0, 0,
		0, 317, 319, 5, 47, 0, 0, 318, 317, 1, 0, 0, 0, 318, 319, 1, 0, 0, 0, 319,
		321, 1, 0, 0, 0, 320, 309, 1, 0, 0, 0, 320, 321, 1, 0, 0, 0, 321, 322,
		1, 0, 0, 0, 322, 323, 5, 46, 0, 0, 323, 45, 1, 0, 0, 0, 324, 325, 3, 52,
		26, 0, 325, 47, 1, 0, 0, 0, 326, 329, 3, 50, 25, 0, 327, 329, 3, 54, 27,
		0, 328, 326, 1, 0, 0, 0, 328, 327, 1, 0, 0, 0, 329, 49, 1, 0, 0, 0, 330,
		331, 7, 7, 0, 0, 331, 51, 1, 0, 0, 0, 332, 333, 7, 8, 0, 0, 333, 53, 1,
		0, 0, 0, 334, 348, 3, 56, 28, 0, 335, 348, 5, 29, 0, 0, 336, 348, 5, 4,
		0, 0, 337, 348, 5, 12, 0, 0, 338, 348, 5, 6, 0, 0, 339, 348, 5, 11, 0,
		0, 340, 348, 5, 20, 0, 0, 341, 348, 5, 3, 0, 0, 342, 348, 5, 13, 0, 0,
		343, 348, 5, 18, 0, 0, 344, 348, 5, 30, 0, 0, 345, 348, 5, 2, 0, 0, 346,
		348, 5, 15, 0, 0, 347, 334, 1, 0, 0, 0, 347, 335, 1, 0, 0, 0, 347, 336,
		1, 0, 0, 0, 347, 337, 1, 0, 0, 0, 347, 338, 1, 0, 0, 0, 347, 339, 1, 0,
		0, 0, 347, 340, 1, 0, 0, 0, 347, 341, 1, 0, 0, 0, 347, 342, 1, 0, 0, 0,
		347, 343, 1, 0, 0, 0, 347, 344, 1, 0, 0, 0, 347, 345, 1, 0, 0, 0, 347,
		346, 1, 0, 0, 0, 348, 55, 1, 0, 0, 0, 349, 350, 7, 9, 0, 0, 350, 57, 1,
		0, 0, 0, 36, 61, 74, 80, 97, 116, 120, 128, 134, 136, 142, 167, 173, 186,
		195, 200, 204, 212, 218, 228, 234, 246, 249, 255, 258, 264, 271, 279, 286,
		296, 300, 302, 314, 318, 320, 328, 347,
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

// RagParserInit initializes any static state used to implement RagParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewRagParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func RagParserInit() {
	staticData := &RagParserParserStaticData
	staticData.once.Do(ragparserParserInit)
}

// NewRagParser produces a new parser instance for the optional input antlr.TokenStream.
func NewRagParser(input antlr.TokenStream) *RagParser {
	RagParserInit()
	this := new(RagParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &RagParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "RagParser.g4"

	return this
}

// RagParser tokens.
const (
	RagParserEOF                  = antlr.TokenEOF
	RagParserAGENT                = 1
	RagParserALLOW                = 2
	RagParserCHANNEL              = 3
	RagParserCHECKPOINT           = 4
	RagParserCOMMAND              = 5
	RagParserDEFAULTS             = 6
	RagParserDELIVERY             = 7
	RagParserGOTO                 = 8
	RagParserGRAPH                = 9
	RagParserHUMAN                = 10
	RagParserINPUT                = 11
	RagParserINTERRUPT            = 12
	RagParserJOIN                 = 13
	RagParserKIND                 = 14
	RagParserMETADATA             = 15
	RagParserMODEL                = 16
	RagParserNEXT                 = 17
	RagParserNODE                 = 18
	RagParserOPTIONS              = 19
	RagParserOUTPUT               = 20
	RagParserPARENT               = 21
	RagParserPROMPT               = 22
	RagParserRETRY                = 23
	RagParserROUTES               = 24
	RagParserSCRIPT               = 25
	RagParserSEND                 = 26
	RagParserSENDS                = 27
	RagParserSOURCES              = 28
	RagParserSTART                = 29
	RagParserSTATE                = 30
	RagParserSTEERING             = 31
	RagParserSYSTEM               = 32
	RagParserTIMEOUT              = 33
	RagParserTOOLS                = 34
	RagParserUPDATE               = 35
	RagParserID                   = 36
	RagParserNUMBER               = 37
	RagParserDURATION             = 38
	RagParserSTRING               = 39
	RagParserUNCLOSED_STRING      = 40
	RagParserLONG_STRING          = 41
	RagParserUNCLOSED_LONG_STRING = 42
	RagParserLBRACE               = 43
	RagParserRBRACE               = 44
	RagParserLBRACKET             = 45
	RagParserRBRACKET             = 46
	RagParserCOMMA                = 47
	RagParserARROW                = 48
	RagParserCOLON                = 49
	RagParserQUESTION             = 50
	RagParserCOMMENT              = 51
	RagParserSPACE                = 52
)

// RagParser rules.
const (
	RagParserRULE_file         = 0
	RagParserRULE_declaration  = 1
	RagParserRULE_graphBody    = 2
	RagParserRULE_graphItem    = 3
	RagParserRULE_nodeBody     = 4
	RagParserRULE_nodeItem     = 5
	RagParserRULE_routes       = 6
	RagParserRULE_route        = 7
	RagParserRULE_commandBody  = 8
	RagParserRULE_commandItem  = 9
	RagParserRULE_sends        = 10
	RagParserRULE_send         = 11
	RagParserRULE_steeringBody = 12
	RagParserRULE_steeringItem = 13
	RagParserRULE_stateBody    = 14
	RagParserRULE_stateField   = 15
	RagParserRULE_pairs        = 16
	RagParserRULE_pair         = 17
	RagParserRULE_shape        = 18
	RagParserRULE_shapeField   = 19
	RagParserRULE_names        = 20
	RagParserRULE_nameEntry    = 21
	RagParserRULE_strings      = 22
	RagParserRULE_stringEntry  = 23
	RagParserRULE_literal      = 24
	RagParserRULE_argument     = 25
	RagParserRULE_text         = 26
	RagParserRULE_name         = 27
	RagParserRULE_edgeSource   = 28
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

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
	p.RuleIndex = RagParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = newContext[FileContext](parser, RagParserRULE_file)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(RagParserEOF, 0)
}

func (s *FileContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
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

	return t.(IDeclarationContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, RagParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(61)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RagParserGRAPH || _la == RagParserSTATE {
		{
			p.SetState(58)
			p.Declaration()
		}

		p.SetState(63)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(64)
		p.Match(RagParserEOF)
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

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	GRAPH() antlr.TerminalNode
	Name() INameContext
	GraphBody() IGraphBodyContext
	STATE() antlr.TerminalNode
	StateBody() IStateBodyContext

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = newContext[DeclarationContext](parser, RagParserRULE_declaration)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(RagParserGRAPH, 0)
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

func (s *DeclarationContext) GraphBody() IGraphBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGraphBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGraphBodyContext)
}

func (s *DeclarationContext) STATE() antlr.TerminalNode {
	return s.GetToken(RagParserSTATE, 0)
}

func (s *DeclarationContext) StateBody() IStateBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStateBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStateBodyContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, RagParserRULE_declaration)
	p.SetState(74)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserGRAPH:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(66)
			p.Match(RagParserGRAPH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(67)
			p.Name()
		}
		{
			p.SetState(68)
			p.GraphBody()
		}

	case RagParserSTATE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(70)
			p.Match(RagParserSTATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(71)
			p.Name()
		}
		{
			p.SetState(72)
			p.StateBody()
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

// IGraphBodyContext is an interface to support dynamic dispatch.
type IGraphBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllGraphItem() []IGraphItemContext
	GraphItem(i int) IGraphItemContext

	// IsGraphBodyContext differentiates from other interfaces.
	IsGraphBodyContext()
}

type GraphBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGraphBodyContext() *GraphBodyContext {
	var p = new(GraphBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_graphBody
	return p
}

func InitEmptyGraphBodyContext(p *GraphBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_graphBody
}

func (*GraphBodyContext) IsGraphBodyContext() {}

func NewGraphBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GraphBodyContext {
	var p = newContext[GraphBodyContext](parser, RagParserRULE_graphBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_graphBody

	return p
}

func (s *GraphBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *GraphBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *GraphBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *GraphBodyContext) AllGraphItem() []IGraphItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGraphItemContext); ok {
			len++
		}
	}

	tst := make([]IGraphItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGraphItemContext); ok {
			tst[i] = t.(IGraphItemContext)
			i++
		}
	}

	return tst
}

func (s *GraphBodyContext) GraphItem(i int) IGraphItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGraphItemContext); ok {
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

	return t.(IGraphItemContext)
}

func (s *GraphBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GraphBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) GraphBody() (localctx IGraphBodyContext) {
	localctx = NewGraphBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, RagParserRULE_graphBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(76)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(80)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(77)
			p.GraphItem()
		}

		p.SetState(82)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(83)
		p.Match(RagParserRBRACE)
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

// IGraphItemContext is an interface to support dynamic dispatch.
type IGraphItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	START() antlr.TerminalNode
	CHECKPOINT() antlr.TerminalNode
	INTERRUPT() antlr.TerminalNode
	DEFAULTS() antlr.TerminalNode
	Pairs() IPairsContext
	Shape() IShapeContext
	INPUT() antlr.TerminalNode
	OUTPUT() antlr.TerminalNode
	CHANNEL() antlr.TerminalNode
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext
	JOIN() antlr.TerminalNode
	Names() INamesContext
	ARROW() antlr.TerminalNode
	NODE() antlr.TerminalNode
	NodeBody() INodeBodyContext
	EdgeSource() IEdgeSourceContext
	STATE() antlr.TerminalNode
	StateBody() IStateBodyContext
	ALLOW() antlr.TerminalNode
	Strings() IStringsContext
	METADATA() antlr.TerminalNode

	// IsGraphItemContext differentiates from other interfaces.
	IsGraphItemContext()
}

type GraphItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGraphItemContext() *GraphItemContext {
	var p = new(GraphItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_graphItem
	return p
}

func InitEmptyGraphItemContext(p *GraphItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_graphItem
}

func (*GraphItemContext) IsGraphItemContext() {}

func NewGraphItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GraphItemContext {
	var p = newContext[GraphItemContext](parser, RagParserRULE_graphItem)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_graphItem

	return p
}

func (s *GraphItemContext) GetParser() antlr.Parser { return s.parser }

func (s *GraphItemContext) AllName() []INameContext {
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

func (s *GraphItemContext) Name(i int) INameContext {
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

func (s *GraphItemContext) START() antlr.TerminalNode {
	return s.GetToken(RagParserSTART, 0)
}

func (s *GraphItemContext) CHECKPOINT() antlr.TerminalNode {
	return s.GetToken(RagParserCHECKPOINT, 0)
}

func (s *GraphItemContext) INTERRUPT() antlr.TerminalNode {
	return s.GetToken(RagParserINTERRUPT, 0)
}

func (s *GraphItemContext) DEFAULTS() antlr.TerminalNode {
	return s.GetToken(RagParserDEFAULTS, 0)
}

func (s *GraphItemContext) Pairs() IPairsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPairsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPairsContext)
}

func (s *GraphItemContext) Shape() IShapeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IShapeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IShapeContext)
}

func (s *GraphItemContext) INPUT() antlr.TerminalNode {
	return s.GetToken(RagParserINPUT, 0)
}

func (s *GraphItemContext) OUTPUT() antlr.TerminalNode {
	return s.GetToken(RagParserOUTPUT, 0)
}

func (s *GraphItemContext) CHANNEL() antlr.TerminalNode {
	return s.GetToken(RagParserCHANNEL, 0)
}

func (s *GraphItemContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *GraphItemContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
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

	return t.(IArgumentContext)
}

func (s *GraphItemContext) JOIN() antlr.TerminalNode {
	return s.GetToken(RagParserJOIN, 0)
}

func (s *GraphItemContext) Names() INamesContext {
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

func (s *GraphItemContext) ARROW() antlr.TerminalNode {
	return s.GetToken(RagParserARROW, 0)
}

func (s *GraphItemContext) NODE() antlr.TerminalNode {
	return s.GetToken(RagParserNODE, 0)
}

func (s *GraphItemContext) NodeBody() INodeBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INodeBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INodeBodyContext)
}

func (s *GraphItemContext) EdgeSource() IEdgeSourceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEdgeSourceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEdgeSourceContext)
}

func (s *GraphItemContext) STATE() antlr.TerminalNode {
	return s.GetToken(RagParserSTATE, 0)
}

func (s *GraphItemContext) StateBody() IStateBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStateBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStateBodyContext)
}

func (s *GraphItemContext) ALLOW() antlr.TerminalNode {
	return s.GetToken(RagParserALLOW, 0)
}

func (s *GraphItemContext) Strings() IStringsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStringsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStringsContext)
}

func (s *GraphItemContext) METADATA() antlr.TerminalNode {
	return s.GetToken(RagParserMETADATA, 0)
}

func (s *GraphItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GraphItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) GraphItem() (localctx IGraphItemContext) {
	localctx = NewGraphItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, RagParserRULE_graphItem)
	var _la int

	p.SetState(136)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserCHECKPOINT, RagParserINTERRUPT, RagParserSTART:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(85)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&536875024) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(86)
			p.Name()
		}

	case RagParserDEFAULTS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(87)
			p.Match(RagParserDEFAULTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(88)
			p.Pairs()
		}

	case RagParserINPUT, RagParserOUTPUT:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(89)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RagParserINPUT || _la == RagParserOUTPUT) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(90)
			p.Shape()
		}

	case RagParserCHANNEL:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(91)
			p.Match(RagParserCHANNEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Name()
		}
		{
			p.SetState(93)
			p.Name()
		}
		p.SetState(97)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3161095929856) != 0 {
			{
				p.SetState(94)
				p.Argument()
			}

			p.SetState(99)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case RagParserJOIN:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(100)
			p.Match(RagParserJOIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(101)
			p.Names()
		}
		{
			p.SetState(102)
			p.Match(RagParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(103)
			p.Name()
		}

	case RagParserNODE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(105)
			p.Match(RagParserNODE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(106)
			p.Name()
		}
		{
			p.SetState(107)
			p.NodeBody()
		}

	case RagParserAGENT, RagParserCOMMAND, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserKIND, RagParserMODEL, RagParserNEXT, RagParserOPTIONS, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(109)
			p.EdgeSource()
		}
		{
			p.SetState(110)
			p.Match(RagParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(111)
			p.Name()
		}

	case RagParserSTATE:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(113)
			p.Match(RagParserSTATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(120)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RagParserAGENT, RagParserALLOW, RagParserCHANNEL, RagParserCHECKPOINT, RagParserCOMMAND, RagParserDEFAULTS, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserINPUT, RagParserINTERRUPT, RagParserJOIN, RagParserKIND, RagParserMETADATA, RagParserMODEL, RagParserNEXT, RagParserNODE, RagParserOPTIONS, RagParserOUTPUT, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTART, RagParserSTATE, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
			{
				p.SetState(114)
				p.Name()
			}
			p.SetState(116)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == RagParserLBRACE {
				{
					p.SetState(115)
					p.StateBody()
				}

			}

		case RagParserARROW:
			{
				p.SetState(118)
				p.Match(RagParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(119)
				p.Name()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case RagParserALLOW:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(122)
			p.Match(RagParserALLOW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(128)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RagParserAGENT, RagParserALLOW, RagParserCHANNEL, RagParserCHECKPOINT, RagParserCOMMAND, RagParserDEFAULTS, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserINPUT, RagParserINTERRUPT, RagParserJOIN, RagParserKIND, RagParserMETADATA, RagParserMODEL, RagParserNEXT, RagParserNODE, RagParserOPTIONS, RagParserOUTPUT, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTART, RagParserSTATE, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
			{
				p.SetState(123)
				p.Name()
			}
			{
				p.SetState(124)
				p.Strings()
			}

		case RagParserARROW:
			{
				p.SetState(126)
				p.Match(RagParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(127)
				p.Name()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case RagParserMETADATA:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(130)
			p.Match(RagParserMETADATA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(134)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RagParserLBRACE:
			{
				p.SetState(131)
				p.Pairs()
			}

		case RagParserARROW:
			{
				p.SetState(132)
				p.Match(RagParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(133)
				p.Name()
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

// INodeBodyContext is an interface to support dynamic dispatch.
type INodeBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllNodeItem() []INodeItemContext
	NodeItem(i int) INodeItemContext

	// IsNodeBodyContext differentiates from other interfaces.
	IsNodeBodyContext()
}

type NodeBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNodeBodyContext() *NodeBodyContext {
	var p = new(NodeBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nodeBody
	return p
}

func InitEmptyNodeBodyContext(p *NodeBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nodeBody
}

func (*NodeBodyContext) IsNodeBodyContext() {}

func NewNodeBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NodeBodyContext {
	var p = newContext[NodeBodyContext](parser, RagParserRULE_nodeBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_nodeBody

	return p
}

func (s *NodeBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *NodeBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *NodeBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *NodeBodyContext) AllNodeItem() []INodeItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INodeItemContext); ok {
			len++
		}
	}

	tst := make([]INodeItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INodeItemContext); ok {
			tst[i] = t.(INodeItemContext)
			i++
		}
	}

	return tst
}

func (s *NodeBodyContext) NodeItem(i int) INodeItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INodeItemContext); ok {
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

	return t.(INodeItemContext)
}

func (s *NodeBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NodeBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) NodeBody() (localctx INodeBodyContext) {
	localctx = NewNodeBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, RagParserRULE_nodeBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(138)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(142)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&32678595122) != 0 {
		{
			p.SetState(139)
			p.NodeItem()
		}

		p.SetState(144)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(145)
		p.Match(RagParserRBRACE)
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

// INodeItemContext is an interface to support dynamic dispatch.
type INodeItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	KIND() antlr.TerminalNode
	NEXT() antlr.TerminalNode
	CHECKPOINT() antlr.TerminalNode
	Text() ITextContext
	MODEL() antlr.TerminalNode
	PROMPT() antlr.TerminalNode
	SYSTEM() antlr.TerminalNode
	AGENT() antlr.TerminalNode
	GRAPH() antlr.TerminalNode
	SCRIPT() antlr.TerminalNode
	INPUT() antlr.TerminalNode
	Strings() IStringsContext
	TOOLS() antlr.TerminalNode
	OPTIONS() antlr.TerminalNode
	SOURCES() antlr.TerminalNode
	Names() INamesContext
	ROUTES() antlr.TerminalNode
	Routes() IRoutesContext
	COMMAND() antlr.TerminalNode
	CommandBody() ICommandBodyContext
	SENDS() antlr.TerminalNode
	Sends() ISendsContext
	TIMEOUT() antlr.TerminalNode
	Literal() ILiteralContext
	Pairs() IPairsContext
	RETRY() antlr.TerminalNode
	METADATA() antlr.TerminalNode
	STEERING() antlr.TerminalNode
	SteeringBody() ISteeringBodyContext

	// IsNodeItemContext differentiates from other interfaces.
	IsNodeItemContext()
}

type NodeItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNodeItemContext() *NodeItemContext {
	var p = new(NodeItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nodeItem
	return p
}

func InitEmptyNodeItemContext(p *NodeItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nodeItem
}

func (*NodeItemContext) IsNodeItemContext() {}

func NewNodeItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NodeItemContext {
	var p = newContext[NodeItemContext](parser, RagParserRULE_nodeItem)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_nodeItem

	return p
}

func (s *NodeItemContext) GetParser() antlr.Parser { return s.parser }

func (s *NodeItemContext) Name() INameContext {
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

func (s *NodeItemContext) KIND() antlr.TerminalNode {
	return s.GetToken(RagParserKIND, 0)
}

func (s *NodeItemContext) NEXT() antlr.TerminalNode {
	return s.GetToken(RagParserNEXT, 0)
}

func (s *NodeItemContext) CHECKPOINT() antlr.TerminalNode {
	return s.GetToken(RagParserCHECKPOINT, 0)
}

func (s *NodeItemContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *NodeItemContext) MODEL() antlr.TerminalNode {
	return s.GetToken(RagParserMODEL, 0)
}

func (s *NodeItemContext) PROMPT() antlr.TerminalNode {
	return s.GetToken(RagParserPROMPT, 0)
}

func (s *NodeItemContext) SYSTEM() antlr.TerminalNode {
	return s.GetToken(RagParserSYSTEM, 0)
}

func (s *NodeItemContext) AGENT() antlr.TerminalNode {
	return s.GetToken(RagParserAGENT, 0)
}

func (s *NodeItemContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(RagParserGRAPH, 0)
}

func (s *NodeItemContext) SCRIPT() antlr.TerminalNode {
	return s.GetToken(RagParserSCRIPT, 0)
}

func (s *NodeItemContext) INPUT() antlr.TerminalNode {
	return s.GetToken(RagParserINPUT, 0)
}

func (s *NodeItemContext) Strings() IStringsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStringsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStringsContext)
}

func (s *NodeItemContext) TOOLS() antlr.TerminalNode {
	return s.GetToken(RagParserTOOLS, 0)
}

func (s *NodeItemContext) OPTIONS() antlr.TerminalNode {
	return s.GetToken(RagParserOPTIONS, 0)
}

func (s *NodeItemContext) SOURCES() antlr.TerminalNode {
	return s.GetToken(RagParserSOURCES, 0)
}

func (s *NodeItemContext) Names() INamesContext {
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

func (s *NodeItemContext) ROUTES() antlr.TerminalNode {
	return s.GetToken(RagParserROUTES, 0)
}

func (s *NodeItemContext) Routes() IRoutesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRoutesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRoutesContext)
}

func (s *NodeItemContext) COMMAND() antlr.TerminalNode {
	return s.GetToken(RagParserCOMMAND, 0)
}

func (s *NodeItemContext) CommandBody() ICommandBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICommandBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICommandBodyContext)
}

func (s *NodeItemContext) SENDS() antlr.TerminalNode {
	return s.GetToken(RagParserSENDS, 0)
}

func (s *NodeItemContext) Sends() ISendsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISendsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISendsContext)
}

func (s *NodeItemContext) TIMEOUT() antlr.TerminalNode {
	return s.GetToken(RagParserTIMEOUT, 0)
}

func (s *NodeItemContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

func (s *NodeItemContext) Pairs() IPairsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPairsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPairsContext)
}

func (s *NodeItemContext) RETRY() antlr.TerminalNode {
	return s.GetToken(RagParserRETRY, 0)
}

func (s *NodeItemContext) METADATA() antlr.TerminalNode {
	return s.GetToken(RagParserMETADATA, 0)
}

func (s *NodeItemContext) STEERING() antlr.TerminalNode {
	return s.GetToken(RagParserSTEERING, 0)
}

func (s *NodeItemContext) SteeringBody() ISteeringBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISteeringBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISteeringBodyContext)
}

func (s *NodeItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NodeItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) NodeItem() (localctx INodeItemContext) {
	localctx = NewNodeItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, RagParserRULE_nodeItem)
	var _la int

	p.SetState(167)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserCHECKPOINT, RagParserKIND, RagParserNEXT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(147)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&147472) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(148)
			p.Name()
		}

	case RagParserAGENT, RagParserGRAPH, RagParserINPUT, RagParserMODEL, RagParserPROMPT, RagParserSCRIPT, RagParserSYSTEM:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(149)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4332784130) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(150)
			p.Text()
		}

	case RagParserOPTIONS, RagParserTOOLS:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(151)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RagParserOPTIONS || _la == RagParserTOOLS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(152)
			p.Strings()
		}

	case RagParserSOURCES:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(153)
			p.Match(RagParserSOURCES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(154)
			p.Names()
		}

	case RagParserROUTES:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(155)
			p.Match(RagParserROUTES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(156)
			p.Routes()
		}

	case RagParserCOMMAND:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(157)
			p.Match(RagParserCOMMAND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(158)
			p.CommandBody()
		}

	case RagParserSENDS:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(159)
			p.Match(RagParserSENDS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(160)
			p.Sends()
		}

	case RagParserTIMEOUT:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(161)
			p.Match(RagParserTIMEOUT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(162)
			p.Literal()
		}

	case RagParserMETADATA, RagParserRETRY:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(163)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RagParserMETADATA || _la == RagParserRETRY) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(164)
			p.Pairs()
		}

	case RagParserSTEERING:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(165)
			p.Match(RagParserSTEERING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(166)
			p.SteeringBody()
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

// IRoutesContext is an interface to support dynamic dispatch.
type IRoutesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllRoute() []IRouteContext
	Route(i int) IRouteContext

	// IsRoutesContext differentiates from other interfaces.
	IsRoutesContext()
}

type RoutesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRoutesContext() *RoutesContext {
	var p = new(RoutesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_routes
	return p
}

func InitEmptyRoutesContext(p *RoutesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_routes
}

func (*RoutesContext) IsRoutesContext() {}

func NewRoutesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RoutesContext {
	var p = newContext[RoutesContext](parser, RagParserRULE_routes)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_routes

	return p
}

func (s *RoutesContext) GetParser() antlr.Parser { return s.parser }

func (s *RoutesContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *RoutesContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *RoutesContext) AllRoute() []IRouteContext {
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

func (s *RoutesContext) Route(i int) IRouteContext {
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

func (s *RoutesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RoutesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Routes() (localctx IRoutesContext) {
	localctx = NewRoutesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, RagParserRULE_routes)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(169)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(173)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(170)
			p.Route()
		}

		p.SetState(175)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(176)
		p.Match(RagParserRBRACE)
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

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	ARROW() antlr.TerminalNode

	// IsRouteContext differentiates from other interfaces.
	IsRouteContext()
}

type RouteContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRouteContext() *RouteContext {
	var p = new(RouteContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_route
	return p
}

func InitEmptyRouteContext(p *RouteContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_route
}

func (*RouteContext) IsRouteContext() {}

func NewRouteContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RouteContext {
	var p = newContext[RouteContext](parser, RagParserRULE_route)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_route

	return p
}

func (s *RouteContext) GetParser() antlr.Parser { return s.parser }

func (s *RouteContext) AllName() []INameContext {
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

func (s *RouteContext) Name(i int) INameContext {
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

func (s *RouteContext) ARROW() antlr.TerminalNode {
	return s.GetToken(RagParserARROW, 0)
}

func (s *RouteContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RouteContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Route() (localctx IRouteContext) {
	localctx = NewRouteContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, RagParserRULE_route)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(178)
		p.Name()
	}
	{
		p.SetState(179)
		p.Match(RagParserARROW)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(180)
		p.Name()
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

// ICommandBodyContext is an interface to support dynamic dispatch.
type ICommandBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllCommandItem() []ICommandItemContext
	CommandItem(i int) ICommandItemContext

	// IsCommandBodyContext differentiates from other interfaces.
	IsCommandBodyContext()
}

type CommandBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCommandBodyContext() *CommandBodyContext {
	var p = new(CommandBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_commandBody
	return p
}

func InitEmptyCommandBodyContext(p *CommandBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_commandBody
}

func (*CommandBodyContext) IsCommandBodyContext() {}

func NewCommandBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CommandBodyContext {
	var p = newContext[CommandBodyContext](parser, RagParserRULE_commandBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_commandBody

	return p
}

func (s *CommandBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *CommandBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *CommandBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *CommandBodyContext) AllCommandItem() []ICommandItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICommandItemContext); ok {
			len++
		}
	}

	tst := make([]ICommandItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICommandItemContext); ok {
			tst[i] = t.(ICommandItemContext)
			i++
		}
	}

	return tst
}

func (s *CommandBodyContext) CommandItem(i int) ICommandItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICommandItemContext); ok {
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

	return t.(ICommandItemContext)
}

func (s *CommandBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CommandBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) CommandBody() (localctx ICommandBodyContext) {
	localctx = NewCommandBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, RagParserRULE_commandBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(182)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(186)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RagParserGOTO || _la == RagParserUPDATE {
		{
			p.SetState(183)
			p.CommandItem()
		}

		p.SetState(188)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(189)
		p.Match(RagParserRBRACE)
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

// ICommandItemContext is an interface to support dynamic dispatch.
type ICommandItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	GOTO() antlr.TerminalNode
	Name() INameContext
	UPDATE() antlr.TerminalNode
	Pairs() IPairsContext

	// IsCommandItemContext differentiates from other interfaces.
	IsCommandItemContext()
}

type CommandItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCommandItemContext() *CommandItemContext {
	var p = new(CommandItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_commandItem
	return p
}

func InitEmptyCommandItemContext(p *CommandItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_commandItem
}

func (*CommandItemContext) IsCommandItemContext() {}

func NewCommandItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CommandItemContext {
	var p = newContext[CommandItemContext](parser, RagParserRULE_commandItem)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_commandItem

	return p
}

func (s *CommandItemContext) GetParser() antlr.Parser { return s.parser }

func (s *CommandItemContext) GOTO() antlr.TerminalNode {
	return s.GetToken(RagParserGOTO, 0)
}

func (s *CommandItemContext) Name() INameContext {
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

func (s *CommandItemContext) UPDATE() antlr.TerminalNode {
	return s.GetToken(RagParserUPDATE, 0)
}

func (s *CommandItemContext) Pairs() IPairsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPairsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPairsContext)
}

func (s *CommandItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CommandItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) CommandItem() (localctx ICommandItemContext) {
	localctx = NewCommandItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, RagParserRULE_commandItem)
	p.SetState(195)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserGOTO:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(191)
			p.Match(RagParserGOTO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(192)
			p.Name()
		}

	case RagParserUPDATE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(193)
			p.Match(RagParserUPDATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(194)
			p.Pairs()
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

// ISendsContext is an interface to support dynamic dispatch.
type ISendsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllSend() []ISendContext
	Send(i int) ISendContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSendsContext differentiates from other interfaces.
	IsSendsContext()
}

type SendsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySendsContext() *SendsContext {
	var p = new(SendsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_sends
	return p
}

func InitEmptySendsContext(p *SendsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_sends
}

func (*SendsContext) IsSendsContext() {}

func NewSendsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SendsContext {
	var p = newContext[SendsContext](parser, RagParserRULE_sends)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_sends

	return p
}

func (s *SendsContext) GetParser() antlr.Parser { return s.parser }

func (s *SendsContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACKET, 0)
}

func (s *SendsContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACKET, 0)
}

func (s *SendsContext) AllSend() []ISendContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISendContext); ok {
			len++
		}
	}

	tst := make([]ISendContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISendContext); ok {
			tst[i] = t.(ISendContext)
			i++
		}
	}

	return tst
}

func (s *SendsContext) Send(i int) ISendContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISendContext); ok {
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

	return t.(ISendContext)
}

func (s *SendsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(RagParserCOMMA)
}

func (s *SendsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(RagParserCOMMA, i)
}

func (s *SendsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SendsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Sends() (localctx ISendsContext) {
	localctx = NewSendsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, RagParserRULE_sends)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(197)
		p.Match(RagParserLBRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(204)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RagParserSEND {
		{
			p.SetState(198)
			p.Send()
		}
		p.SetState(200)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RagParserCOMMA {
			{
				p.SetState(199)
				p.Match(RagParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

		p.SetState(206)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(207)
		p.Match(RagParserRBRACKET)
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

// ISendContext is an interface to support dynamic dispatch.
type ISendContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	SEND() antlr.TerminalNode
	Name() INameContext
	Text() ITextContext

	// IsSendContext differentiates from other interfaces.
	IsSendContext()
}

type SendContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySendContext() *SendContext {
	var p = new(SendContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_send
	return p
}

func InitEmptySendContext(p *SendContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_send
}

func (*SendContext) IsSendContext() {}

func NewSendContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SendContext {
	var p = newContext[SendContext](parser, RagParserRULE_send)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_send

	return p
}

func (s *SendContext) GetParser() antlr.Parser { return s.parser }

func (s *SendContext) SEND() antlr.TerminalNode {
	return s.GetToken(RagParserSEND, 0)
}

func (s *SendContext) Name() INameContext {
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

func (s *SendContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *SendContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SendContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Send() (localctx ISendContext) {
	localctx = NewSendContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, RagParserRULE_send)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(209)
		p.Match(RagParserSEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(210)
		p.Name()
	}
	p.SetState(212)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RagParserSTRING || _la == RagParserLONG_STRING {
		{
			p.SetState(211)
			p.Text()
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

// ISteeringBodyContext is an interface to support dynamic dispatch.
type ISteeringBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllSteeringItem() []ISteeringItemContext
	SteeringItem(i int) ISteeringItemContext

	// IsSteeringBodyContext differentiates from other interfaces.
	IsSteeringBodyContext()
}

type SteeringBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySteeringBodyContext() *SteeringBodyContext {
	var p = new(SteeringBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_steeringBody
	return p
}

func InitEmptySteeringBodyContext(p *SteeringBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_steeringBody
}

func (*SteeringBodyContext) IsSteeringBodyContext() {}

func NewSteeringBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SteeringBodyContext {
	var p = newContext[SteeringBodyContext](parser, RagParserRULE_steeringBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_steeringBody

	return p
}

func (s *SteeringBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *SteeringBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *SteeringBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *SteeringBodyContext) AllSteeringItem() []ISteeringItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISteeringItemContext); ok {
			len++
		}
	}

	tst := make([]ISteeringItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISteeringItemContext); ok {
			tst[i] = t.(ISteeringItemContext)
			i++
		}
	}

	return tst
}

func (s *SteeringBodyContext) SteeringItem(i int) ISteeringItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISteeringItemContext); ok {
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

	return t.(ISteeringItemContext)
}

func (s *SteeringBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SteeringBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) SteeringBody() (localctx ISteeringBodyContext) {
	localctx = NewSteeringBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, RagParserRULE_steeringBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(214)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(218)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2098304) != 0 {
		{
			p.SetState(215)
			p.SteeringItem()
		}

		p.SetState(220)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(221)
		p.Match(RagParserRBRACE)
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

// ISteeringItemContext is an interface to support dynamic dispatch.
type ISteeringItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ALLOW() antlr.TerminalNode
	Strings() IStringsContext
	PARENT() antlr.TerminalNode
	HUMAN() antlr.TerminalNode
	DELIVERY() antlr.TerminalNode
	Text() ITextContext

	// IsSteeringItemContext differentiates from other interfaces.
	IsSteeringItemContext()
}

type SteeringItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySteeringItemContext() *SteeringItemContext {
	var p = new(SteeringItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_steeringItem
	return p
}

func InitEmptySteeringItemContext(p *SteeringItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_steeringItem
}

func (*SteeringItemContext) IsSteeringItemContext() {}

func NewSteeringItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SteeringItemContext {
	var p = newContext[SteeringItemContext](parser, RagParserRULE_steeringItem)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_steeringItem

	return p
}

func (s *SteeringItemContext) GetParser() antlr.Parser { return s.parser }

func (s *SteeringItemContext) ALLOW() antlr.TerminalNode {
	return s.GetToken(RagParserALLOW, 0)
}

func (s *SteeringItemContext) Strings() IStringsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStringsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStringsContext)
}

func (s *SteeringItemContext) PARENT() antlr.TerminalNode {
	return s.GetToken(RagParserPARENT, 0)
}

func (s *SteeringItemContext) HUMAN() antlr.TerminalNode {
	return s.GetToken(RagParserHUMAN, 0)
}

func (s *SteeringItemContext) DELIVERY() antlr.TerminalNode {
	return s.GetToken(RagParserDELIVERY, 0)
}

func (s *SteeringItemContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *SteeringItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SteeringItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) SteeringItem() (localctx ISteeringItemContext) {
	localctx = NewSteeringItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, RagParserRULE_steeringItem)
	var _la int

	p.SetState(228)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserHUMAN, RagParserPARENT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(223)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RagParserHUMAN || _la == RagParserPARENT) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(224)
			p.Match(RagParserALLOW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(225)
			p.Strings()
		}

	case RagParserDELIVERY:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(226)
			p.Match(RagParserDELIVERY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(227)
			p.Text()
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

// IStateBodyContext is an interface to support dynamic dispatch.
type IStateBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllStateField() []IStateFieldContext
	StateField(i int) IStateFieldContext

	// IsStateBodyContext differentiates from other interfaces.
	IsStateBodyContext()
}

type StateBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStateBodyContext() *StateBodyContext {
	var p = new(StateBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stateBody
	return p
}

func InitEmptyStateBodyContext(p *StateBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stateBody
}

func (*StateBodyContext) IsStateBodyContext() {}

func NewStateBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StateBodyContext {
	var p = newContext[StateBodyContext](parser, RagParserRULE_stateBody)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_stateBody

	return p
}

func (s *StateBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *StateBodyContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *StateBodyContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *StateBodyContext) AllStateField() []IStateFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStateFieldContext); ok {
			len++
		}
	}

	tst := make([]IStateFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStateFieldContext); ok {
			tst[i] = t.(IStateFieldContext)
			i++
		}
	}

	return tst
}

func (s *StateBodyContext) StateField(i int) IStateFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStateFieldContext); ok {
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

	return t.(IStateFieldContext)
}

func (s *StateBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StateBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) StateBody() (localctx IStateBodyContext) {
	localctx = NewStateBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, RagParserRULE_stateBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(230)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(234)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(231)
			p.StateField()
		}

		p.SetState(236)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(237)
		p.Match(RagParserRBRACE)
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

// IStateFieldContext is an interface to support dynamic dispatch.
type IStateFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	COLON() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	QUESTION() antlr.TerminalNode
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext

	// IsStateFieldContext differentiates from other interfaces.
	IsStateFieldContext()
}

type StateFieldContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStateFieldContext() *StateFieldContext {
	var p = new(StateFieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stateField
	return p
}

func InitEmptyStateFieldContext(p *StateFieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stateField
}

func (*StateFieldContext) IsStateFieldContext() {}

func NewStateFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StateFieldContext {
	var p = newContext[StateFieldContext](parser, RagParserRULE_stateField)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_stateField

	return p
}

func (s *StateFieldContext) GetParser() antlr.Parser { return s.parser }

func (s *StateFieldContext) AllName() []INameContext {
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

func (s *StateFieldContext) Name(i int) INameContext {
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

func (s *StateFieldContext) COLON() antlr.TerminalNode {
	return s.GetToken(RagParserCOLON, 0)
}

func (s *StateFieldContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACKET, 0)
}

func (s *StateFieldContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACKET, 0)
}

func (s *StateFieldContext) QUESTION() antlr.TerminalNode {
	return s.GetToken(RagParserQUESTION, 0)
}

func (s *StateFieldContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *StateFieldContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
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

	return t.(IArgumentContext)
}

func (s *StateFieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StateFieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) StateField() (localctx IStateFieldContext) {
	localctx = NewStateFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, RagParserRULE_stateField)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(239)
		p.Name()
	}
	{
		p.SetState(240)
		p.Match(RagParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(246)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserAGENT, RagParserALLOW, RagParserCHANNEL, RagParserCHECKPOINT, RagParserCOMMAND, RagParserDEFAULTS, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserINPUT, RagParserINTERRUPT, RagParserJOIN, RagParserKIND, RagParserMETADATA, RagParserMODEL, RagParserNEXT, RagParserNODE, RagParserOPTIONS, RagParserOUTPUT, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTART, RagParserSTATE, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
		{
			p.SetState(241)
			p.Name()
		}

	case RagParserLBRACKET:
		{
			p.SetState(242)
			p.Match(RagParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(243)
			p.Name()
		}
		{
			p.SetState(244)
			p.Match(RagParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(249)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RagParserQUESTION {
		{
			p.SetState(248)
			p.Match(RagParserQUESTION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(258)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(251)
			p.Name()
		}
		p.SetState(255)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3161095929856) != 0 {
			{
				p.SetState(252)
				p.Argument()
			}

			p.SetState(257)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	} else if p.HasError() { // JIM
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

// IPairsContext is an interface to support dynamic dispatch.
type IPairsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllPair() []IPairContext
	Pair(i int) IPairContext

	// IsPairsContext differentiates from other interfaces.
	IsPairsContext()
}

type PairsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPairsContext() *PairsContext {
	var p = new(PairsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_pairs
	return p
}

func InitEmptyPairsContext(p *PairsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_pairs
}

func (*PairsContext) IsPairsContext() {}

func NewPairsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PairsContext {
	var p = newContext[PairsContext](parser, RagParserRULE_pairs)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_pairs

	return p
}

func (s *PairsContext) GetParser() antlr.Parser { return s.parser }

func (s *PairsContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *PairsContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *PairsContext) AllPair() []IPairContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPairContext); ok {
			len++
		}
	}

	tst := make([]IPairContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPairContext); ok {
			tst[i] = t.(IPairContext)
			i++
		}
	}

	return tst
}

func (s *PairsContext) Pair(i int) IPairContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPairContext); ok {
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

	return t.(IPairContext)
}

func (s *PairsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PairsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Pairs() (localctx IPairsContext) {
	localctx = NewPairsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, RagParserRULE_pairs)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(260)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(264)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(261)
			p.Pair()
		}

		p.SetState(266)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(267)
		p.Match(RagParserRBRACE)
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

// IPairContext is an interface to support dynamic dispatch.
type IPairContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Literal() ILiteralContext
	COLON() antlr.TerminalNode

	// IsPairContext differentiates from other interfaces.
	IsPairContext()
}

type PairContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPairContext() *PairContext {
	var p = new(PairContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_pair
	return p
}

func InitEmptyPairContext(p *PairContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_pair
}

func (*PairContext) IsPairContext() {}

func NewPairContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PairContext {
	var p = newContext[PairContext](parser, RagParserRULE_pair)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_pair

	return p
}

func (s *PairContext) GetParser() antlr.Parser { return s.parser }

func (s *PairContext) Name() INameContext {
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

func (s *PairContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

func (s *PairContext) COLON() antlr.TerminalNode {
	return s.GetToken(RagParserCOLON, 0)
}

func (s *PairContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PairContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Pair() (localctx IPairContext) {
	localctx = NewPairContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, RagParserRULE_pair)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(269)
		p.Name()
	}
	p.SetState(271)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RagParserCOLON {
		{
			p.SetState(270)
			p.Match(RagParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(273)
		p.Literal()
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

// IShapeContext is an interface to support dynamic dispatch.
type IShapeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllShapeField() []IShapeFieldContext
	ShapeField(i int) IShapeFieldContext

	// IsShapeContext differentiates from other interfaces.
	IsShapeContext()
}

type ShapeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyShapeContext() *ShapeContext {
	var p = new(ShapeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_shape
	return p
}

func InitEmptyShapeContext(p *ShapeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_shape
}

func (*ShapeContext) IsShapeContext() {}

func NewShapeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ShapeContext {
	var p = newContext[ShapeContext](parser, RagParserRULE_shape)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_shape

	return p
}

func (s *ShapeContext) GetParser() antlr.Parser { return s.parser }

func (s *ShapeContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACE, 0)
}

func (s *ShapeContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACE, 0)
}

func (s *ShapeContext) AllShapeField() []IShapeFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IShapeFieldContext); ok {
			len++
		}
	}

	tst := make([]IShapeFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IShapeFieldContext); ok {
			tst[i] = t.(IShapeFieldContext)
			i++
		}
	}

	return tst
}

func (s *ShapeContext) ShapeField(i int) IShapeFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IShapeFieldContext); ok {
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

	return t.(IShapeFieldContext)
}

func (s *ShapeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ShapeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Shape() (localctx IShapeContext) {
	localctx = NewShapeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, RagParserRULE_shape)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(275)
		p.Match(RagParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(279)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(276)
			p.ShapeField()
		}

		p.SetState(281)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(282)
		p.Match(RagParserRBRACE)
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

// IShapeFieldContext is an interface to support dynamic dispatch.
type IShapeFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	COLON() antlr.TerminalNode

	// IsShapeFieldContext differentiates from other interfaces.
	IsShapeFieldContext()
}

type ShapeFieldContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyShapeFieldContext() *ShapeFieldContext {
	var p = new(ShapeFieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_shapeField
	return p
}

func InitEmptyShapeFieldContext(p *ShapeFieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_shapeField
}

func (*ShapeFieldContext) IsShapeFieldContext() {}

func NewShapeFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ShapeFieldContext {
	var p = newContext[ShapeFieldContext](parser, RagParserRULE_shapeField)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_shapeField

	return p
}

func (s *ShapeFieldContext) GetParser() antlr.Parser { return s.parser }

func (s *ShapeFieldContext) AllName() []INameContext {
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

func (s *ShapeFieldContext) Name(i int) INameContext {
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

func (s *ShapeFieldContext) COLON() antlr.TerminalNode {
	return s.GetToken(RagParserCOLON, 0)
}

func (s *ShapeFieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ShapeFieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) ShapeField() (localctx IShapeFieldContext) {
	localctx = NewShapeFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, RagParserRULE_shapeField)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(284)
		p.Name()
	}
	p.SetState(286)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RagParserCOLON {
		{
			p.SetState(285)
			p.Match(RagParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(288)
		p.Name()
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

	// Getter signatures
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllNameEntry() []INameEntryContext
	NameEntry(i int) INameEntryContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = newContext[NamesContext](parser, RagParserRULE_names)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACKET, 0)
}

func (s *NamesContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACKET, 0)
}

func (s *NamesContext) AllNameEntry() []INameEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameEntryContext); ok {
			len++
		}
	}

	tst := make([]INameEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameEntryContext); ok {
			tst[i] = t.(INameEntryContext)
			i++
		}
	}

	return tst
}

func (s *NamesContext) NameEntry(i int) INameEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameEntryContext); ok {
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

	return t.(INameEntryContext)
}

func (s *NamesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(RagParserCOMMA)
}

func (s *NamesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(RagParserCOMMA, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, RagParserRULE_names)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(290)
		p.Match(RagParserLBRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(302)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137438953470) != 0 {
		{
			p.SetState(291)
			p.NameEntry()
		}
		p.SetState(296)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 28, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(292)
					p.Match(RagParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(293)
					p.NameEntry()
				}

			}
			p.SetState(298)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 28, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(300)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RagParserCOMMA {
			{
				p.SetState(299)
				p.Match(RagParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	}
	{
		p.SetState(304)
		p.Match(RagParserRBRACKET)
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

// INameEntryContext is an interface to support dynamic dispatch.
type INameEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsNameEntryContext differentiates from other interfaces.
	IsNameEntryContext()
}

type NameEntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameEntryContext() *NameEntryContext {
	var p = new(NameEntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nameEntry
	return p
}

func InitEmptyNameEntryContext(p *NameEntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_nameEntry
}

func (*NameEntryContext) IsNameEntryContext() {}

func NewNameEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameEntryContext {
	var p = newContext[NameEntryContext](parser, RagParserRULE_nameEntry)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_nameEntry

	return p
}

func (s *NameEntryContext) GetParser() antlr.Parser { return s.parser }

func (s *NameEntryContext) Name() INameContext {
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

func (s *NameEntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameEntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) NameEntry() (localctx INameEntryContext) {
	localctx = NewNameEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, RagParserRULE_nameEntry)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(306)
		p.Name()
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

// IStringsContext is an interface to support dynamic dispatch.
type IStringsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllStringEntry() []IStringEntryContext
	StringEntry(i int) IStringEntryContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsStringsContext differentiates from other interfaces.
	IsStringsContext()
}

type StringsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStringsContext() *StringsContext {
	var p = new(StringsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_strings
	return p
}

func InitEmptyStringsContext(p *StringsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_strings
}

func (*StringsContext) IsStringsContext() {}

func NewStringsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StringsContext {
	var p = newContext[StringsContext](parser, RagParserRULE_strings)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_strings

	return p
}

func (s *StringsContext) GetParser() antlr.Parser { return s.parser }

func (s *StringsContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserLBRACKET, 0)
}

func (s *StringsContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(RagParserRBRACKET, 0)
}

func (s *StringsContext) AllStringEntry() []IStringEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStringEntryContext); ok {
			len++
		}
	}

	tst := make([]IStringEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStringEntryContext); ok {
			tst[i] = t.(IStringEntryContext)
			i++
		}
	}

	return tst
}

func (s *StringsContext) StringEntry(i int) IStringEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStringEntryContext); ok {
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

	return t.(IStringEntryContext)
}

func (s *StringsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(RagParserCOMMA)
}

func (s *StringsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(RagParserCOMMA, i)
}

func (s *StringsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StringsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Strings() (localctx IStringsContext) {
	localctx = NewStringsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, RagParserRULE_strings)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(308)
		p.Match(RagParserLBRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(320)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RagParserSTRING || _la == RagParserLONG_STRING {
		{
			p.SetState(309)
			p.StringEntry()
		}
		p.SetState(314)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(310)
					p.Match(RagParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(311)
					p.StringEntry()
				}

			}
			p.SetState(316)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}
		p.SetState(318)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RagParserCOMMA {
			{
				p.SetState(317)
				p.Match(RagParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	}
	{
		p.SetState(322)
		p.Match(RagParserRBRACKET)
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

// IStringEntryContext is an interface to support dynamic dispatch.
type IStringEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Text() ITextContext

	// IsStringEntryContext differentiates from other interfaces.
	IsStringEntryContext()
}

type StringEntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStringEntryContext() *StringEntryContext {
	var p = new(StringEntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stringEntry
	return p
}

func InitEmptyStringEntryContext(p *StringEntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_stringEntry
}

func (*StringEntryContext) IsStringEntryContext() {}

func NewStringEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StringEntryContext {
	var p = newContext[StringEntryContext](parser, RagParserRULE_stringEntry)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_stringEntry

	return p
}

func (s *StringEntryContext) GetParser() antlr.Parser { return s.parser }

func (s *StringEntryContext) Text() ITextContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITextContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITextContext)
}

func (s *StringEntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StringEntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) StringEntry() (localctx IStringEntryContext) {
	localctx = NewStringEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, RagParserRULE_stringEntry)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(324)
		p.Text()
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

// ILiteralContext is an interface to support dynamic dispatch.
type ILiteralContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Argument() IArgumentContext
	Name() INameContext

	// IsLiteralContext differentiates from other interfaces.
	IsLiteralContext()
}

type LiteralContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLiteralContext() *LiteralContext {
	var p = new(LiteralContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_literal
	return p
}

func InitEmptyLiteralContext(p *LiteralContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_literal
}

func (*LiteralContext) IsLiteralContext() {}

func NewLiteralContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LiteralContext {
	var p = newContext[LiteralContext](parser, RagParserRULE_literal)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_literal

	return p
}

func (s *LiteralContext) GetParser() antlr.Parser { return s.parser }

func (s *LiteralContext) Argument() IArgumentContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

func (s *LiteralContext) Name() INameContext {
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

func (s *LiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LiteralContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Literal() (localctx ILiteralContext) {
	localctx = NewLiteralContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, RagParserRULE_literal)
	p.SetState(328)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserNUMBER, RagParserDURATION, RagParserSTRING, RagParserLONG_STRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(326)
			p.Argument()
		}

	case RagParserAGENT, RagParserALLOW, RagParserCHANNEL, RagParserCHECKPOINT, RagParserCOMMAND, RagParserDEFAULTS, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserINPUT, RagParserINTERRUPT, RagParserJOIN, RagParserKIND, RagParserMETADATA, RagParserMODEL, RagParserNEXT, RagParserNODE, RagParserOPTIONS, RagParserOUTPUT, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTART, RagParserSTATE, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(327)
			p.Name()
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

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STRING() antlr.TerminalNode
	LONG_STRING() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	DURATION() antlr.TerminalNode

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = newContext[ArgumentContext](parser, RagParserRULE_argument)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) STRING() antlr.TerminalNode {
	return s.GetToken(RagParserSTRING, 0)
}

func (s *ArgumentContext) LONG_STRING() antlr.TerminalNode {
	return s.GetToken(RagParserLONG_STRING, 0)
}

func (s *ArgumentContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(RagParserNUMBER, 0)
}

func (s *ArgumentContext) DURATION() antlr.TerminalNode {
	return s.GetToken(RagParserDURATION, 0)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, RagParserRULE_argument)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(330)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3161095929856) != 0) {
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

// ITextContext is an interface to support dynamic dispatch.
type ITextContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STRING() antlr.TerminalNode
	LONG_STRING() antlr.TerminalNode

	// IsTextContext differentiates from other interfaces.
	IsTextContext()
}

type TextContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTextContext() *TextContext {
	var p = new(TextContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_text
	return p
}

func InitEmptyTextContext(p *TextContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_text
}

func (*TextContext) IsTextContext() {}

func NewTextContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TextContext {
	var p = newContext[TextContext](parser, RagParserRULE_text)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_text

	return p
}

func (s *TextContext) GetParser() antlr.Parser { return s.parser }

func (s *TextContext) STRING() antlr.TerminalNode {
	return s.GetToken(RagParserSTRING, 0)
}

func (s *TextContext) LONG_STRING() antlr.TerminalNode {
	return s.GetToken(RagParserLONG_STRING, 0)
}

func (s *TextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TextContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Text() (localctx ITextContext) {
	localctx = NewTextContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, RagParserRULE_text)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(332)
		_la = p.GetTokenStream().LA(1)

		if !(_la == RagParserSTRING || _la == RagParserLONG_STRING) {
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

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EdgeSource() IEdgeSourceContext
	START() antlr.TerminalNode
	CHECKPOINT() antlr.TerminalNode
	INTERRUPT() antlr.TerminalNode
	DEFAULTS() antlr.TerminalNode
	INPUT() antlr.TerminalNode
	OUTPUT() antlr.TerminalNode
	CHANNEL() antlr.TerminalNode
	JOIN() antlr.TerminalNode
	NODE() antlr.TerminalNode
	STATE() antlr.TerminalNode
	ALLOW() antlr.TerminalNode
	METADATA() antlr.TerminalNode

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
	p.RuleIndex = RagParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = newContext[NameContext](parser, RagParserRULE_name)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) EdgeSource() IEdgeSourceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEdgeSourceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEdgeSourceContext)
}

func (s *NameContext) START() antlr.TerminalNode {
	return s.GetToken(RagParserSTART, 0)
}

func (s *NameContext) CHECKPOINT() antlr.TerminalNode {
	return s.GetToken(RagParserCHECKPOINT, 0)
}

func (s *NameContext) INTERRUPT() antlr.TerminalNode {
	return s.GetToken(RagParserINTERRUPT, 0)
}

func (s *NameContext) DEFAULTS() antlr.TerminalNode {
	return s.GetToken(RagParserDEFAULTS, 0)
}

func (s *NameContext) INPUT() antlr.TerminalNode {
	return s.GetToken(RagParserINPUT, 0)
}

func (s *NameContext) OUTPUT() antlr.TerminalNode {
	return s.GetToken(RagParserOUTPUT, 0)
}

func (s *NameContext) CHANNEL() antlr.TerminalNode {
	return s.GetToken(RagParserCHANNEL, 0)
}

func (s *NameContext) JOIN() antlr.TerminalNode {
	return s.GetToken(RagParserJOIN, 0)
}

func (s *NameContext) NODE() antlr.TerminalNode {
	return s.GetToken(RagParserNODE, 0)
}

func (s *NameContext) STATE() antlr.TerminalNode {
	return s.GetToken(RagParserSTATE, 0)
}

func (s *NameContext) ALLOW() antlr.TerminalNode {
	return s.GetToken(RagParserALLOW, 0)
}

func (s *NameContext) METADATA() antlr.TerminalNode {
	return s.GetToken(RagParserMETADATA, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, RagParserRULE_name)
	p.SetState(347)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RagParserAGENT, RagParserCOMMAND, RagParserDELIVERY, RagParserGOTO, RagParserGRAPH, RagParserHUMAN, RagParserKIND, RagParserMODEL, RagParserNEXT, RagParserOPTIONS, RagParserPARENT, RagParserPROMPT, RagParserRETRY, RagParserROUTES, RagParserSCRIPT, RagParserSEND, RagParserSENDS, RagParserSOURCES, RagParserSTEERING, RagParserSYSTEM, RagParserTIMEOUT, RagParserTOOLS, RagParserUPDATE, RagParserID:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(334)
			p.EdgeSource()
		}

	case RagParserSTART:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(335)
			p.Match(RagParserSTART)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserCHECKPOINT:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(336)
			p.Match(RagParserCHECKPOINT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserINTERRUPT:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(337)
			p.Match(RagParserINTERRUPT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserDEFAULTS:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(338)
			p.Match(RagParserDEFAULTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserINPUT:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(339)
			p.Match(RagParserINPUT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserOUTPUT:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(340)
			p.Match(RagParserOUTPUT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserCHANNEL:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(341)
			p.Match(RagParserCHANNEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserJOIN:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(342)
			p.Match(RagParserJOIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserNODE:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(343)
			p.Match(RagParserNODE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserSTATE:
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(344)
			p.Match(RagParserSTATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserALLOW:
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(345)
			p.Match(RagParserALLOW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RagParserMETADATA:
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(346)
			p.Match(RagParserMETADATA)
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

// IEdgeSourceContext is an interface to support dynamic dispatch.
type IEdgeSourceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ID() antlr.TerminalNode
	AGENT() antlr.TerminalNode
	COMMAND() antlr.TerminalNode
	DELIVERY() antlr.TerminalNode
	GOTO() antlr.TerminalNode
	GRAPH() antlr.TerminalNode
	HUMAN() antlr.TerminalNode
	KIND() antlr.TerminalNode
	MODEL() antlr.TerminalNode
	NEXT() antlr.TerminalNode
	OPTIONS() antlr.TerminalNode
	PARENT() antlr.TerminalNode
	PROMPT() antlr.TerminalNode
	RETRY() antlr.TerminalNode
	ROUTES() antlr.TerminalNode
	SCRIPT() antlr.TerminalNode
	SEND() antlr.TerminalNode
	SENDS() antlr.TerminalNode
	SOURCES() antlr.TerminalNode
	STEERING() antlr.TerminalNode
	SYSTEM() antlr.TerminalNode
	TIMEOUT() antlr.TerminalNode
	TOOLS() antlr.TerminalNode
	UPDATE() antlr.TerminalNode

	// IsEdgeSourceContext differentiates from other interfaces.
	IsEdgeSourceContext()
}

type EdgeSourceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEdgeSourceContext() *EdgeSourceContext {
	var p = new(EdgeSourceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_edgeSource
	return p
}

func InitEmptyEdgeSourceContext(p *EdgeSourceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RagParserRULE_edgeSource
}

func (*EdgeSourceContext) IsEdgeSourceContext() {}

func NewEdgeSourceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EdgeSourceContext {
	var p = newContext[EdgeSourceContext](parser, RagParserRULE_edgeSource)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RagParserRULE_edgeSource

	return p
}

func (s *EdgeSourceContext) GetParser() antlr.Parser { return s.parser }

func (s *EdgeSourceContext) ID() antlr.TerminalNode {
	return s.GetToken(RagParserID, 0)
}

func (s *EdgeSourceContext) AGENT() antlr.TerminalNode {
	return s.GetToken(RagParserAGENT, 0)
}

func (s *EdgeSourceContext) COMMAND() antlr.TerminalNode {
	return s.GetToken(RagParserCOMMAND, 0)
}

func (s *EdgeSourceContext) DELIVERY() antlr.TerminalNode {
	return s.GetToken(RagParserDELIVERY, 0)
}

func (s *EdgeSourceContext) GOTO() antlr.TerminalNode {
	return s.GetToken(RagParserGOTO, 0)
}

func (s *EdgeSourceContext) GRAPH() antlr.TerminalNode {
	return s.GetToken(RagParserGRAPH, 0)
}

func (s *EdgeSourceContext) HUMAN() antlr.TerminalNode {
	return s.GetToken(RagParserHUMAN, 0)
}

func (s *EdgeSourceContext) KIND() antlr.TerminalNode {
	return s.GetToken(RagParserKIND, 0)
}

func (s *EdgeSourceContext) MODEL() antlr.TerminalNode {
	return s.GetToken(RagParserMODEL, 0)
}

func (s *EdgeSourceContext) NEXT() antlr.TerminalNode {
	return s.GetToken(RagParserNEXT, 0)
}

func (s *EdgeSourceContext) OPTIONS() antlr.TerminalNode {
	return s.GetToken(RagParserOPTIONS, 0)
}

func (s *EdgeSourceContext) PARENT() antlr.TerminalNode {
	return s.GetToken(RagParserPARENT, 0)
}

func (s *EdgeSourceContext) PROMPT() antlr.TerminalNode {
	return s.GetToken(RagParserPROMPT, 0)
}

func (s *EdgeSourceContext) RETRY() antlr.TerminalNode {
	return s.GetToken(RagParserRETRY, 0)
}

func (s *EdgeSourceContext) ROUTES() antlr.TerminalNode {
	return s.GetToken(RagParserROUTES, 0)
}

func (s *EdgeSourceContext) SCRIPT() antlr.TerminalNode {
	return s.GetToken(RagParserSCRIPT, 0)
}

func (s *EdgeSourceContext) SEND() antlr.TerminalNode {
	return s.GetToken(RagParserSEND, 0)
}

func (s *EdgeSourceContext) SENDS() antlr.TerminalNode {
	return s.GetToken(RagParserSENDS, 0)
}

func (s *EdgeSourceContext) SOURCES() antlr.TerminalNode {
	return s.GetToken(RagParserSOURCES, 0)
}

func (s *EdgeSourceContext) STEERING() antlr.TerminalNode {
	return s.GetToken(RagParserSTEERING, 0)
}

func (s *EdgeSourceContext) SYSTEM() antlr.TerminalNode {
	return s.GetToken(RagParserSYSTEM, 0)
}

func (s *EdgeSourceContext) TIMEOUT() antlr.TerminalNode {
	return s.GetToken(RagParserTIMEOUT, 0)
}

func (s *EdgeSourceContext) TOOLS() antlr.TerminalNode {
	return s.GetToken(RagParserTOOLS, 0)
}

func (s *EdgeSourceContext) UPDATE() antlr.TerminalNode {
	return s.GetToken(RagParserUPDATE, 0)
}

func (s *EdgeSourceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EdgeSourceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RagParser) EdgeSource() (localctx IEdgeSourceContext) {
	localctx = NewEdgeSourceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, RagParserRULE_edgeSource)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(349)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&135826982818) != 0) {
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
	61:  "10000000001000000000000000000001",
	63:  "10000000001000000000000000000001",
	74:  "00000000001000000000000000000001",
	80:  "0011111111111111111111111111111111111100000001",
	82:  "0011111111111111111111111111111111111100000001",
	136: "00111111111111111111111111111111111111",
	97:  "",
	99:  "",
	120: "00111111111111111111111111111111111111000000000001",
	116: "",
	128: "00111111111111111111111111111111111111000000000001",
	134: "00000000000000000000000000000000000000000000100001",
	142: "0010011000101001111010011110110011110000000001",
	144: "0010011000101001111010011110110011110000000001",
	167: "001001100010100111101001111011001111",
	173: "0011111111111111111111111111111111111100000001",
	175: "0011111111111111111111111111111111111100000001",
	186: "0000000001000000000000000000000000001000000001",
	188: "0000000001000000000000000000000000001000000001",
	195: "0000000001000000000000000000000000001",
	204: "000000000000000000000000000100000000000000000001",
	200: "0000000000000000000000000001000000000000000000011",
	206: "000000000000000000000000000100000000000000000001",
	212: "",
	218: "0000000010010000000000100000000000000000000001",
	220: "0000000010010000000000100000000000000000000001",
	228: "00000000100100000000001",
	234: "0011111111111111111111111111111111111100000001",
	236: "0011111111111111111111111111111111111100000001",
	246: "00111111111111111111111111111111111111000000001",
	249: "",
	258: "",
	255: "",
	257: "",
	264: "0011111111111111111111111111111111111100000001",
	266: "0011111111111111111111111111111111111100000001",
	271: "001111111111111111111111111111111111111110100000001",
	279: "0011111111111111111111111111111111111100000001",
	281: "0011111111111111111111111111111111111100000001",
	286: "001111111111111111111111111111111111110000000000001",
	302: "001111111111111111111111111111111111110000000001",
	296: "0000000000000000000000000000000000000000000000011",
	298: "0000000000000000000000000000000000000000000000011",
	300: "0000000000000000000000000000000000000000000000011",
	320: "000000000000000000000000000000000000000010100001",
	314: "0000000000000000000000000000000000000000000000011",
	316: "0000000000000000000000000000000000000000000000011",
	318: "0000000000000000000000000000000000000000000000011",
	328: "0011111111111111111111111111111111111111101",
	347: "00111111111111111111111111111111111111",
}
