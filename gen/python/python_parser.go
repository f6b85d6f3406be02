// Code generated from grammar/python by `make generate`. DO NOT EDIT.

package python // PythonParser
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

type PythonParser struct {
	hooked
}

var PythonParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func pythonparserParserInit() {
	staticData := &PythonParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "", "'and'", "'as'", "'assert'", "'async'", "'await'",
		"'class'", "", "'def'", "'del'", "'elif'", "'else'", "'except'", "'finally'",
		"'for'", "'from'", "", "'if'", "'import'", "'in'", "'is'", "", "'lambda'",
		"'not'", "'or'", "'pass'", "'raise'", "'return'", "'try'", "'while'",
		"'with'", "'yield'", "", "", "", "", "'('", "')'", "'['", "']'", "",
		"", "','", "';'", "':'", "'.'", "'->'", "'='", "':='", "", "", "'/'",
		"'|'", "'@'", "", "'!'",
	}
	staticData.SymbolicNames = []string{
		"", "INDENT", "DEDENT", "MATCH", "CASE", "TYPE", "AND", "AS", "ASSERT",
		"ASYNC", "AWAIT", "CLASS", "CONSTANT", "DEF", "DEL", "ELIF", "ELSE",
		"EXCEPT", "FINALLY", "FOR", "FROM", "GLOBAL", "IF", "IMPORT", "IN",
		"IS", "JUMP", "LAMBDA", "NOT", "OR", "PASS", "RAISE", "RETURN", "TRY",
		"WHILE", "WITH", "YIELD", "STRING", "FORMAT_START", "NAME", "NUMBER",
		"LPAREN", "RPAREN", "LBRACK", "RBRACK", "LBRACE", "RBRACE", "COMMA",
		"SEMI", "COLON", "DOT", "ARROW", "ASSIGN", "WALRUS", "UPDATE", "STAR",
		"SLASH", "PIPE", "AT", "SIGN", "BANG", "COMPARE", "OPERATOR", "NEWLINE",
		"COMMENT", "SPACE", "FORMAT_TEXT", "FORMAT_END",
	}
	staticData.RuleNames = []string{
		"module", "statement", "block", "decorator", "function", "classDefinition",
		"typeParameters", "parameter", "ifStatement", "whileStatement", "forStatement",
		"withStatement", "tryStatement", "matchStatement", "caseClause", "pattern",
		"simple", "importedModule", "importedName", "modulePath", "expressions",
		"targets", "expression", "condition", "operator", "lambda", "lambdaParameter",
		"primary", "group", "list", "dictionary", "arguments", "subscript",
		"comprehension", "formatted", "replacement",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 67, 726, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 1, 0, 5, 0,
		74, 8, 0, 10, 0, 12, 0, 77, 9, 0, 1, 0, 1, 0, 1, 1, 5, 1, 82, 8, 1, 10,
		1, 12, 1, 85, 9, 1, 1, 1, 3, 1, 88, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1,
		94, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 103, 8, 1, 5,
		1, 105, 8, 1, 10, 1, 12, 1, 108, 9, 1, 1, 1, 1, 1, 3, 1, 112, 8, 1, 1,
		2, 1, 2, 1, 2, 1, 2, 5, 2, 118, 8, 2, 10, 2, 12, 2, 121, 9, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 3, 2, 127, 8, 2, 5, 2, 129, 8, 2, 10, 2, 12, 2, 132, 9,
		2, 1, 2, 1, 2, 3, 2, 136, 8, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 4, 1, 4, 1,
		4, 3, 4, 145, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4, 151, 8, 4, 5, 4, 153,
		8, 4, 10, 4, 12, 4, 156, 9, 4, 3, 4, 158, 8, 4, 1, 4, 1, 4, 1, 4, 3, 4,
		163, 8, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 3, 5, 170, 8, 5, 1, 5, 3, 5, 173,
		8, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 181, 8, 6, 5, 6, 183, 8,
		6, 10, 6, 12, 6, 186, 9, 6, 1, 6, 1, 6, 1, 7, 1, 7, 3, 7, 192, 8, 7, 1,
		7, 1, 7, 3, 7, 196, 8, 7, 1, 7, 1, 7, 3, 7, 200, 8, 7, 1, 7, 1, 7, 3, 7,
		204, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 5, 8, 213, 8, 8, 10,
		8, 12, 8, 216, 9, 8, 1, 8, 1, 8, 3, 8, 220, 8, 8, 1, 9, 1, 9, 1, 9, 1,
		9, 1, 9, 3, 9, 227, 8, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1,
		10, 3, 10, 236, 8, 10, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 242, 8, 11, 10,
		11, 12, 11, 245, 9, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1, 12, 1, 12, 3, 12,
		253, 8, 12, 1, 12, 3, 12, 256, 8, 12, 1, 12, 5, 12, 259, 8, 12, 10, 12,
		12, 12, 262, 9, 12, 1, 12, 1, 12, 3, 12, 266, 8, 12, 1, 12, 1, 12, 3, 12,
		270, 8, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 278, 8, 13,
		10, 13, 12, 13, 281, 9, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 3,
		14, 289, 8, 14, 5, 14, 291, 8, 14, 10, 14, 12, 14, 294, 9, 14, 1, 14, 1,
		14, 3, 14, 298, 8, 14, 1, 14, 1, 14, 1, 15, 5, 15, 303, 8, 15, 10, 15,
		12, 15, 306, 9, 15, 1, 15, 1, 15, 1, 15, 3, 15, 311, 8, 15, 1, 15, 5, 15,
		314, 8, 15, 10, 15, 12, 15, 317, 9, 15, 1, 16, 1, 16, 1, 16, 3, 16, 322,
		8, 16, 1, 16, 1, 16, 5, 16, 326, 8, 16, 10, 16, 12, 16, 329, 9, 16, 1,
		16, 1, 16, 3, 16, 333, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		3, 16, 341, 8, 16, 3, 16, 343, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 5, 16, 351, 8, 16, 10, 16, 12, 16, 354, 9, 16, 1, 16, 1, 16, 1,
		16, 1, 16, 5, 16, 360, 8, 16, 10, 16, 12, 16, 363, 9, 16, 1, 16, 1, 16,
		1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 5, 16, 372, 8, 16, 10, 16, 12, 16, 375,
		9, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3, 16, 381, 8, 16, 5, 16, 383, 8, 16,
		10, 16, 12, 16, 386, 9, 16, 1, 16, 1, 16, 3, 16, 390, 8, 16, 1, 16, 1,
		16, 1, 16, 3, 16, 395, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3, 16, 401, 8,
		16, 1, 17, 1, 17, 1, 17, 3, 17, 406, 8, 17, 1, 18, 1, 18, 1, 18, 3, 18,
		411, 8, 18, 1, 19, 4, 19, 414, 8, 19, 11, 19, 12, 19, 415, 1, 20, 1, 20,
		1, 20, 3, 20, 421, 8, 20, 5, 20, 423, 8, 20, 10, 20, 12, 20, 426, 9, 20,
		1, 21, 3, 21, 429, 8, 21, 1, 21, 1, 21, 1, 21, 3, 21, 434, 8, 21, 1, 21,
		3, 21, 437, 8, 21, 5, 21, 439, 8, 21, 10, 21, 12, 21, 442, 9, 21, 1, 22,
		5, 22, 445, 8, 22, 10, 22, 12, 22, 448, 9, 22, 1, 22, 1, 22, 1, 22, 5,
		22, 453, 8, 22, 10, 22, 12, 22, 456, 9, 22, 1, 22, 1, 22, 5, 22, 460, 8,
		22, 10, 22, 12, 22, 463, 9, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 3, 22, 474, 8, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 3, 22, 481, 8, 22, 3, 22, 483, 8, 22, 1, 23, 5, 23, 486, 8, 23, 10,
		23, 12, 23, 489, 9, 23, 1, 23, 1, 23, 1, 23, 5, 23, 494, 8, 23, 10, 23,
		12, 23, 497, 9, 23, 1, 23, 1, 23, 5, 23, 501, 8, 23, 10, 23, 12, 23, 504,
		9, 23, 1, 23, 3, 23, 507, 8, 23, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 513,
		8, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 523,
		8, 24, 1, 25, 1, 25, 1, 25, 1, 25, 3, 25, 529, 8, 25, 5, 25, 531, 8, 25,
		10, 25, 12, 25, 534, 9, 25, 3, 25, 536, 8, 25, 1, 25, 1, 25, 1, 25, 1,
		26, 1, 26, 3, 26, 543, 8, 26, 1, 26, 1, 26, 3, 26, 547, 8, 26, 1, 26, 1,
		26, 3, 26, 551, 8, 26, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 4, 27, 558, 8,
		27, 11, 27, 12, 27, 559, 1, 27, 1, 27, 1, 27, 3, 27, 565, 8, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 5, 27, 571, 8, 27, 10, 27, 12, 27, 574, 9, 27, 1,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 3, 28, 581, 8, 28, 5, 28, 583, 8, 28, 10,
		28, 12, 28, 586, 9, 28, 3, 28, 588, 8, 28, 3, 28, 590, 8, 28, 1, 28, 1,
		28, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 3, 29, 599, 8, 29, 5, 29, 601, 8,
		29, 10, 29, 12, 29, 604, 9, 29, 3, 29, 606, 8, 29, 3, 29, 608, 8, 29, 1,
		29, 1, 29, 1, 30, 1, 30, 1, 30, 1, 30, 3, 30, 616, 8, 30, 1, 30, 1, 30,
		1, 30, 1, 30, 1, 30, 3, 30, 623, 8, 30, 3, 30, 625, 8, 30, 5, 30, 627,
		8, 30, 10, 30, 12, 30, 630, 9, 30, 3, 30, 632, 8, 30, 3, 30, 634, 8, 30,
		1, 30, 1, 30, 1, 31, 1, 31, 1, 31, 1, 31, 1, 31, 3, 31, 643, 8, 31, 1,
		31, 1, 31, 1, 31, 1, 31, 3, 31, 649, 8, 31, 3, 31, 651, 8, 31, 5, 31, 653,
		8, 31, 10, 31, 12, 31, 656, 9, 31, 3, 31, 658, 8, 31, 1, 31, 1, 31, 1,
		32, 1, 32, 3, 32, 664, 8, 32, 1, 32, 1, 32, 3, 32, 668, 8, 32, 5, 32, 670,
		8, 32, 10, 32, 12, 32, 673, 9, 32, 1, 32, 1, 32, 1, 33, 3, 33, 678, 8,
		33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 1, 33, 5, 33, 686, 8, 33, 10, 33,
		12, 33, 689, 9, 33, 4, 33, 691, 8, 33, 11, 33, 12, 33, 692, 1, 34, 1, 34,
		1, 34, 5, 34, 698, 8, 34, 10, 34, 12, 34, 701, 9, 34, 1, 34, 1, 34, 1,
		35, 1, 35, 1, 35, 3, 35, 708, 8, 35, 1, 35, 1, 35, 3, 35, 712, 8, 35, 1,
		35, 1, 35, 1, 35, 5, 35, 717, 8, 35, 10, 35, 12, 35, 720, 9, 35, 3, 35,
		722, 8, 35, 1, 35, 1, 35, 1, 35, 0, 0, 36, 0, 2, 4, 6, 8, 10, 12, 14, 16,
		18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52,
		54, 56, 58, 60, 62, 64, 66, 68, 70, 0, 8, 2, 0, 55, 55, 59, 59, 3, 0, 7,
		7, 57, 57, 59, 59, 2, 0, 52, 52, 54, 54, 2, 0, 8, 8, 14, 14, 3, 0, 12,
		12, 39, 39, 50, 50, 4, 0, 10, 10, 28, 28, 55, 55, 59, 59, 3, 0, 10, 10,
		28, 28, 59, 59, 2, 0, 47, 47, 49, 49, 845, 0, 75, 1, 0, 0, 0, 2, 111, 1,
		0, 0, 0, 4, 113, 1, 0, 0, 0, 6, 137, 1, 0, 0, 0, 8, 141, 1, 0, 0, 0, 10,
		166, 1, 0, 0, 0, 12, 176, 1, 0, 0, 0, 14, 195, 1, 0, 0, 0, 16, 205, 1,
		0, 0, 0, 18, 221, 1, 0, 0, 0, 20, 228, 1, 0, 0, 0, 22, 237, 1, 0, 0, 0,
		24, 248, 1, 0, 0, 0, 26, 271, 1, 0, 0, 0, 28, 284, 1, 0, 0, 0, 30, 304,
		1, 0, 0, 0, 32, 400, 1, 0, 0, 0, 34, 402, 1, 0, 0, 0, 36, 407, 1, 0, 0,
		0, 38, 413, 1, 0, 0, 0, 40, 417, 1, 0, 0, 0, 42, 428, 1, 0, 0, 0, 44, 482,
		1, 0, 0, 0, 46, 506, 1, 0, 0, 0, 48, 522, 1, 0, 0, 0, 50, 524, 1, 0, 0,
		0, 52, 546, 1, 0, 0, 0, 54, 564, 1, 0, 0, 0, 56, 575, 1, 0, 0, 0, 58, 593,
		1, 0, 0, 0, 60, 611, 1, 0, 0, 0, 62, 637, 1, 0, 0, 0, 64, 661, 1, 0, 0,
		0, 66, 690, 1, 0, 0, 0, 68, 694, 1, 0, 0, 0, 70, 704, 1, 0, 0, 0, 72, 74,
		3, 2, 1, 0, 73, 72, 1, 0, 0, 0, 74, 77, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0,
		75, 76, 1, 0, 0, 0, 76, 78, 1, 0, 0, 0, 77, 75, 1, 0, 0, 0, 78, 79, 5,
		0, 0, 1, 79, 1, 1, 0, 0, 0, 80, 82, 3, 6, 3, 0, 81, 80, 1, 0, 0, 0, 82,
		85, 1, 0, 0, 0, 83, 81, 1, 0, 0, 0, 83, 84, 1, 0, 0, 0, 84, 87, 1, 0, 0,
		0, 85, 83, 1, 0, 0, 0, 86, 88, 5, 9, 0, 0, 87, 86, 1, 0, 0, 0, 87, 88,
		1, 0, 0, 0, 88, 93, 1, 0, 0, 0, 89, 94, 3, 8, 4, 0, 90, 94, 3, 10, 5, 0,
		91, 94, 3, 20, 10, 0, 92, 94, 3, 22, 11, 0, 93, 89, 1, 0, 0, 0, 93, 90,
		1, 0, 0, 0, 93, 91, 1, 0, 0, 0, 93, 92, 1, 0, 0, 0, 94, 112, 1, 0, 0, 0,
		95, 112, 3, 16, 8, 0, 96, 112, 3, 18, 9, 0, 97, 112, 3, 24, 12, 0, 98,
		112, 3, 26, 13, 0, 99, 106, 3, 32, 16, 0, 100, 102, 5, 48, 0, 0, 101, 103,
		3, 32, 16, 0, 102, 101, 1, 0, 0, 0, 102, 103, 1, 0, 0, 0, 103, 105, 1,
		0, 0, 0, 104, 100, 1, 0, 0, 0, 105, 108, 1, 0, 0, 0, 106, 104, 1, 0, 0,
		0, 106, 107, 1, 0, 0, 0, 107, 109, 1, 0, 0, 0, 108, 106, 1, 0, 0, 0, 109,
		110, 5, 63, 0, 0, 110, 112, 1, 0, 0, 0, 111, 83, 1, 0, 0, 0, 111, 95, 1,
		0, 0, 0, 111, 96, 1, 0, 0, 0, 111, 97, 1, 0, 0, 0, 111, 98, 1, 0, 0, 0,
		111, 99, 1, 0, 0, 0, 112, 3, 1, 0, 0, 0, 113, 135, 5, 49, 0, 0, 114, 115,
		5, 63, 0, 0, 115, 119, 5, 1, 0, 0, 116, 118, 3, 2, 1, 0, 117, 116, 1, 0,
		0, 0, 118, 121, 1, 0, 0, 0, 119, 117, 1, 0, 0, 0, 119, 120, 1, 0, 0, 0,
		120, 122, 1, 0, 0, 0, 121, 119, 1, 0, 0, 0, 122, 136, 5, 2, 0, 0, 123,
		130, 3, 32, 16, 0, 124, 126, 5, 48, 0, 0, 125, 127, 3, 32, 16, 0, 126,
		125, 1, 0, 0, 0, 126, 127, 1, 0, 0, 0, 127, 129, 1, 0, 0, 0, 128, 124,
		1, 0, 0, 0, 129, 132, 1, 0, 0, 0, 130, 128, 1, 0, 0, 0, 130, 131, 1, 0,
		0, 0, 131, 133, 1, 0, 0, 0, 132, 130, 1, 0, 0, 0, 133, 134, 5, 63, 0, 0,
		134, 136, 1, 0, 0, 0, 135, 114, 1, 0, 0, 0, 135, 123, 1, 0, 0, 0, 136,
		5, 1, 0, 0, 0, 137, 138, 5, 58, 0, 0, 138, 139, 3, 44, 22, 0, 139, 140,
		5, 63, 0, 0, 140, 7, 1, 0, 0, 0, 141, 142, 5, 13, 0, 0, 142, 144, 5, 39,
		0, 0, 143, 145, 3, 12, 6, 0, 144, 143, 1, 0, 0, 0, 144, 145, 1, 0, 0, 0,
		145, 146, 1, 0, 0, 0, 146, 157, 5, 41, 0, 0, 147, 154, 3, 14, 7, 0, 148,
		150, 5, 47, 0, 0, 149, 151, 3, 14, 7, 0, 150, 149, 1, 0, 0, 0, 150, 151,
		1, 0, 0, 0, 151, 153, 1, 0, 0, 0, 152, 148, 1, 0, 0, 0, 153, 156, 1, 0,
		0, 0, 154, 152, 1, 0, 0, 0, 154, 155, 1, 0, 0, 0, 155, 158, 1, 0, 0, 0,
		156, 154, 1, 0, 0, 0, 157, 147, 1, 0, 0, 0, 157, 158, 1, 0, 0, 0, 158,
		159, 1, 0, 0, 0, 159, 162, 5, 42, 0, 0, 160, 161, 5, 51, 0, 0, 161, 163,
		3, 44, 22, 0, 162, 160, 1, 0, 0, 0, 162, 163, 1, 0, 0, 0, 163, 164, 1,
		0, 0, 0, 164, 165, 3, 4, 2, 0, 165, 9, 1, 0, 0, 0, 166, 167, 5, 11, 0,
		0, 167, 169, 5, 39, 0, 0, 168, 170, 3, 12, 6, 0, 169, 168, 1, 0, 0, 0,
		169, 170, 1, 0, 0, 0, 170, 172, 1, 0, 0, 0, 171, 173, 3, 62, 31, 0, 172,
		171, 1, 0, 0, 0, 172, 173, 1, 0, 0, 0, 173, 174, 1, 0, 0, 0, 174, 175,
		3, 4, 2, 0, 175, 11, 1, 0, 0, 0, 176, 177, 5, 43, 0, 0, 177, 184, 3, 14,
		7, 0, 178, 180, 5, 47, 0, 0, 179, 181, 3, 14, 7, 0, 180, 179, 1, 0, 0,
		0, 180, 181, 1, 0, 0, 0, 181, 183, 1, 0, 0, 0, 182, 178, 1, 0, 0, 0, 183,
		186, 1, 0, 0, 0, 184, 182, 1, 0, 0, 0, 184, 185, 1, 0, 0, 0, 185, 187,
		1, 0, 0, 0, 186, 184, 1, 0, 0, 0, 187, 188, 5, 44, 0, 0, 188, 13, 1, 0,
		0, 0, 189, 191, 5, 55, 0, 0, 190, 192, 5, 39, 0, 0, 191, 190, 1, 0, 0,
		0, 191, 192, 1, 0, 0, 0, 192, 196, 1, 0, 0, 0, 193, 196, 5, 39, 0, 0, 194,
		196, 5, 56, 0, 0, 195, 189, 1, 0, 0, 0, 195, 193, 1, 0, 0, 0, 195, 194,
		1, 0, 0, 0, 196, 199, 1, 0, 0, 0, 197, 198, 5, 49, 0, 0, 198, 200, 3, 44,
		22, 0, 199, 197, 1, 0, 0, 0, 199, 200, 1, 0, 0, 0, 200, 203, 1, 0, 0, 0,
		201, 202, 5, 52, 0, 0, 202, 204, 3, 44, 22, 0, 203, 201, 1, 0, 0, 0, 203,
		204, 1, 0, 0, 0, 204, 15, 1, 0, 0, 0, 205, 206, 5, 22, 0, 0, 206, 207,
		3, 44, 22, 0, 207, 214, 3, 4, 2, 0, 208, 209, 5, 15, 0, 0, 209, 210, 3,
		44, 22, 0, 210, 211, 3, 4, 2, 0, 211, 213, 1, 0, 0, 0, 212, 208, 1, 0,
		0, 0, 213, 216, 1, 0, 0, 0, 214, 212, 1, 0, 0, 0, 214, 215, 1, 0, 0, 0,
		215, 219, 1, 0, 0, 0, 216, 214, 1, 0, 0, 0, 217, 218, 5, 16, 0, 0, 218,
		220, 3, 4, 2, 0, 219, 217, 1, 0, 0, 0, 219, 220, 1, 0, 0, 0, 220, 17, 1,
		0, 0, 0, 221, 222, 5, 34, 0, 0, 222, 223, 3, 44, 22, 0, 223, 226, 3, 4,
		2, 0, 224, 225, 5, 16, 0, 0, 225, 227, 3, 4, 2, 0, 226, 224, 1, 0, 0, 0,
		226, 227, 1, 0, 0, 0, 227, 19, 1, 0, 0, 0, 228, 229, 5, 19, 0, 0, 229,
		230, 3, 42, 21, 0, 230, 231, 5, 24, 0, 0, 231, 232, 3, 40, 20, 0, 232,
		235, 3, 4, 2, 0, 233, 234, 5, 16, 0, 0, 234, 236, 3, 4, 2, 0, 235, 233,
		1, 0, 0, 0, 235, 236, 1, 0, 0, 0, 236, 21, 1, 0, 0, 0, 237, 238, 5, 35,
		0, 0, 238, 243, 3, 44, 22, 0, 239, 240, 5, 47, 0, 0, 240, 242, 3, 44, 22,
		0, 241, 239, 1, 0, 0, 0, 242, 245, 1, 0, 0, 0, 243, 241, 1, 0, 0, 0, 243,
		244, 1, 0, 0, 0, 244, 246, 1, 0, 0, 0, 245, 243, 1, 0, 0, 0, 246, 247,
		3, 4, 2, 0, 247, 23, 1, 0, 0, 0, 248, 249, 5, 33, 0, 0, 249, 260, 3, 4,
		2, 0, 250, 252, 5, 17, 0, 0, 251, 253, 5, 55, 0, 0, 252, 251, 1, 0, 0,
		0, 252, 253, 1, 0, 0, 0, 253, 255, 1, 0, 0, 0, 254, 256, 3, 40, 20, 0,
		255, 254, 1, 0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 257, 1, 0, 0, 0, 257,
		259, 3, 4, 2, 0, 258, 250, 1, 0, 0, 0, 259, 262, 1, 0, 0, 0, 260, 258,
		1, 0, 0, 0, 260, 261, 1, 0, 0, 0, 261, 265, 1, 0, 0, 0, 262, 260, 1, 0,
		0, 0, 263, 264, 5, 16, 0, 0, 264, 266, 3, 4, 2, 0, 265, 263, 1, 0, 0, 0,
		265, 266, 1, 0, 0, 0, 266, 269, 1, 0, 0, 0, 267, 268, 5, 18, 0, 0, 268,
		270, 3, 4, 2, 0, 269, 267, 1, 0, 0, 0, 269, 270, 1, 0, 0, 0, 270, 25, 1,
		0, 0, 0, 271, 272, 5, 3, 0, 0, 272, 273, 3, 40, 20, 0, 273, 274, 5, 49,
		0, 0, 274, 275, 5, 63, 0, 0, 275, 279, 5, 1, 0, 0, 276, 278, 3, 28, 14,
		0, 277, 276, 1, 0, 0, 0, 278, 281, 1, 0, 0, 0, 279, 277, 1, 0, 0, 0, 279,
		280, 1, 0, 0, 0, 280, 282, 1, 0, 0, 0, 281, 279, 1, 0, 0, 0, 282, 283,
		5, 2, 0, 0, 283, 27, 1, 0, 0, 0, 284, 285, 5, 4, 0, 0, 285, 292, 3, 30,
		15, 0, 286, 288, 5, 47, 0, 0, 287, 289, 3, 30, 15, 0, 288, 287, 1, 0, 0,
		0, 288, 289, 1, 0, 0, 0, 289, 291, 1, 0, 0, 0, 290, 286, 1, 0, 0, 0, 291,
		294, 1, 0, 0, 0, 292, 290, 1, 0, 0, 0, 292, 293, 1, 0, 0, 0, 293, 297,
		1, 0, 0, 0, 294, 292, 1, 0, 0, 0, 295, 296, 5, 22, 0, 0, 296, 298, 3, 44,
		22, 0, 297, 295, 1, 0, 0, 0, 297, 298, 1, 0, 0, 0, 298, 299, 1, 0, 0, 0,
		299, 300, 3, 4, 2, 0, 300, 29, 1, 0, 0, 0, 301, 303, 7, 0, 0, 0, 302, 301,
		1, 0, 0, 0, 303, 306, 1, 0, 0, 0, 304, 302, 1, 0, 0, 0, 304, 305, 1, 0,
		0, 0, 305, 307, 1, 0, 0, 0, 306, 304, 1, 0, 0, 0, 307, 315, 3, 54, 27,
		0, 308, 310, 7, 1, 0, 0, 309, 311, 5, 59, 0, 0, 310, 309, 1, 0, 0, 0, 310,
		311, 1, 0, 0, 0, 311, 312, 1, 0, 0, 0, 312, 314, 3, 54, 27, 0, 313, 308,
		1, 0, 0, 0, 314, 317, 1, 0, 0, 0, 315, 313, 1, 0, 0, 0, 315, 316, 1, 0,
		0, 0, 316, 31, 1, 0, 0, 0, 317, 315, 1, 0, 0, 0, 318, 321, 3, 40, 20, 0,
		319, 320, 5, 49, 0, 0, 320, 322, 3, 44, 22, 0, 321, 319, 1, 0, 0, 0, 321,
		322, 1, 0, 0, 0, 322, 327, 1, 0, 0, 0, 323, 324, 7, 2, 0, 0, 324, 326,
		3, 40, 20, 0, 325, 323, 1, 0, 0, 0, 326, 329, 1, 0, 0, 0, 327, 325, 1,
		0, 0, 0, 327, 328, 1, 0, 0, 0, 328, 401, 1, 0, 0, 0, 329, 327, 1, 0, 0,
		0, 330, 332, 5, 32, 0, 0, 331, 333, 3, 40, 20, 0, 332, 331, 1, 0, 0, 0,
		332, 333, 1, 0, 0, 0, 333, 401, 1, 0, 0, 0, 334, 342, 5, 31, 0, 0, 335,
		340, 3, 44, 22, 0, 336, 337, 5, 20, 0, 0, 337, 341, 3, 44, 22, 0, 338,
		339, 5, 47, 0, 0, 339, 341, 3, 40, 20, 0, 340, 336, 1, 0, 0, 0, 340, 338,
		1, 0, 0, 0, 340, 341, 1, 0, 0, 0, 341, 343, 1, 0, 0, 0, 342, 335, 1, 0,
		0, 0, 342, 343, 1, 0, 0, 0, 343, 401, 1, 0, 0, 0, 344, 345, 7, 3, 0, 0,
		345, 401, 3, 40, 20, 0, 346, 347, 5, 21, 0, 0, 347, 352, 5, 39, 0, 0, 348,
		349, 5, 47, 0, 0, 349, 351, 5, 39, 0, 0, 350, 348, 1, 0, 0, 0, 351, 354,
		1, 0, 0, 0, 352, 350, 1, 0, 0, 0, 352, 353, 1, 0, 0, 0, 353, 401, 1, 0,
		0, 0, 354, 352, 1, 0, 0, 0, 355, 356, 5, 23, 0, 0, 356, 361, 3, 34, 17,
		0, 357, 358, 5, 47, 0, 0, 358, 360, 3, 34, 17, 0, 359, 357, 1, 0, 0, 0,
		360, 363, 1, 0, 0, 0, 361, 359, 1, 0, 0, 0, 361, 362, 1, 0, 0, 0, 362,
		401, 1, 0, 0, 0, 363, 361, 1, 0, 0, 0, 364, 365, 5, 20, 0, 0, 365, 366,
		3, 38, 19, 0, 366, 389, 5, 23, 0, 0, 367, 390, 5, 55, 0, 0, 368, 373, 3,
		36, 18, 0, 369, 370, 5, 47, 0, 0, 370, 372, 3, 36, 18, 0, 371, 369, 1,
		0, 0, 0, 372, 375, 1, 0, 0, 0, 373, 371, 1, 0, 0, 0, 373, 374, 1, 0, 0,
		0, 374, 390, 1, 0, 0, 0, 375, 373, 1, 0, 0, 0, 376, 377, 5, 41, 0, 0, 377,
		384, 3, 36, 18, 0, 378, 380, 5, 47, 0, 0, 379, 381, 3, 36, 18, 0, 380,
		379, 1, 0, 0, 0, 380, 381, 1, 0, 0, 0, 381, 383, 1, 0, 0, 0, 382, 378,
		1, 0, 0, 0, 383, 386, 1, 0, 0, 0, 384, 382, 1, 0, 0, 0, 384, 385, 1, 0,
		0, 0, 385, 387, 1, 0, 0, 0, 386, 384, 1, 0, 0, 0, 387, 388, 5, 42, 0, 0,
		388, 390, 1, 0, 0, 0, 389, 367, 1, 0, 0, 0, 389, 368, 1, 0, 0, 0, 389,
		376, 1, 0, 0, 0, 390, 401, 1, 0, 0, 0, 391, 392, 5, 5, 0, 0, 392, 394,
		5, 39, 0, 0, 393, 395, 3, 12, 6, 0, 394, 393, 1, 0, 0, 0, 394, 395, 1,
		0, 0, 0, 395, 396, 1, 0, 0, 0, 396, 397, 5, 52, 0, 0, 397, 401, 3, 44,
		22, 0, 398, 401, 5, 30, 0, 0, 399, 401, 5, 26, 0, 0, 400, 318, 1, 0, 0,
		0, 400, 330, 1, 0, 0, 0, 400, 334, 1, 0, 0, 0, 400, 344, 1, 0, 0, 0, 400,
		346, 1, 0, 0, 0, 400, 355, 1, 0, 0, 0, 400, 364, 1, 0, 0, 0, 400, 391,
		1, 0, 0, 0, 400, 398, 1, 0, 0, 0, 400, 399, 1, 0, 0, 0, 401, 33, 1, 0,
		0, 0, 402, 405, 3, 38, 19, 0, 403, 404, 5, 7, 0, 0, 404, 406, 5, 39, 0,
		0, 405, 403, 1, 0, 0, 0, 405, 406, 1, 0, 0, 0, 406, 35, 1, 0, 0, 0, 407,
		410, 5, 39, 0, 0, 408, 409, 5, 7, 0, 0, 409, 411, 5, 39, 0, 0, 410, 408,
		1, 0, 0, 0, 410, 411, 1, 0, 0, 0, 411, 37, 1, 0, 0, 0, 412, 414, 7, 4,
		0, 0, 413, 412, 1, 0, 0, 0, 414, 415, 1, 0, 0, 0, 415, 413, 1, 0, 0, 0,
		415, 416, 1, 0, 0, 0, 416, 39, 1, 0, 0, 0, 417, 424, 3, 44, 22, 0, 418,
		420, 5, 47, 0, 0, 419, 421, 3, 44, 22, 0, 420, 419, 1, 0, 0, 0, 420, 421,
		1, 0, 0, 0, 421, 423, 1, 0, 0, 0, 422, 418, 1, 0, 0, 0, 423, 426, 1, 0,
		0, 0, 424, 422, 1, 0, 0, 0, 424, 425, 1, 0, 0, 0, 425, 41, 1, 0, 0, 0,
		426, 424, 1, 0, 0, 0, 427, 429, 5, 55, 0, 0, 428, 427, 1, 0, 0, 0, 428,
		429, 1, 0, 0, 0, 429, 430, 1, 0, 0, 0, 430, 440, 3, 54, 27, 0, 431, 436,
		5, 47, 0, 0, 432, 434, 5, 55, 0, 0, 433, 432, 1, 0, 0, 0, 433, 434, 1,
		0, 0, 0, 434, 435, 1, 0, 0, 0, 435, 437, 3, 54, 27, 0, 436, 433, 1, 0,
		0, 0, 436, 437, 1, 0, 0, 0, 437, 439, 1, 0, 0, 0, 438, 431, 1, 0, 0, 0,
		439, 442, 1, 0, 0, 0, 440, 438, 1, 0, 0, 0, 440, 441, 1, 0, 0, 0, 441,
		43, 1, 0, 0, 0, 442, 440, 1, 0, 0, 0, 443, 445, 7, 5, 0, 0, 444, 443, 1,
		0, 0, 0, 445, 448, 1, 0, 0, 0, 446, 444, 1, 0, 0, 0, 446, 447, 1, 0, 0,
		0, 447, 449, 1, 0, 0, 0, 448, 446, 1, 0, 0, 0, 449, 461, 3, 54, 27, 0,
		450, 454, 3, 48, 24, 0, 451, 453, 7, 6, 0, 0, 452, 451, 1, 0, 0, 0, 453,
		456, 1, 0, 0, 0, 454, 452, 1, 0, 0, 0, 454, 455, 1, 0, 0, 0, 455, 457,
		1, 0, 0, 0, 456, 454, 1, 0, 0, 0, 457, 458, 3, 54, 27, 0, 458, 460, 1,
		0, 0, 0, 459, 450, 1, 0, 0, 0, 460, 463, 1, 0, 0, 0, 461, 459, 1, 0, 0,
		0, 461, 462, 1, 0, 0, 0, 462, 473, 1, 0, 0, 0, 463, 461, 1, 0, 0, 0, 464,
		465, 5, 22, 0, 0, 465, 466, 3, 46, 23, 0, 466, 467, 5, 16, 0, 0, 467, 468,
		3, 44, 22, 0, 468, 474, 1, 0, 0, 0, 469, 470, 5, 53, 0, 0, 470, 474, 3,
		44, 22, 0, 471, 472, 5, 7, 0, 0, 472, 474, 3, 54, 27, 0, 473, 464, 1, 0,
		0, 0, 473, 469, 1, 0, 0, 0, 473, 471, 1, 0, 0, 0, 473, 474, 1, 0, 0, 0,
		474, 483, 1, 0, 0, 0, 475, 483, 3, 50, 25, 0, 476, 480, 5, 36, 0, 0, 477,
		478, 5, 20, 0, 0, 478, 481, 3, 44, 22, 0, 479, 481, 3, 40, 20, 0, 480,
		477, 1, 0, 0, 0, 480, 479, 1, 0, 0, 0, 480, 481, 1, 0, 0, 0, 481, 483,
		1, 0, 0, 0, 482, 446, 1, 0, 0, 0, 482, 475, 1, 0, 0, 0, 482, 476, 1, 0,
		0, 0, 483, 45, 1, 0, 0, 0, 484, 486, 7, 5, 0, 0, 485, 484, 1, 0, 0, 0,
		486, 489, 1, 0, 0, 0, 487, 485, 1, 0, 0, 0, 487, 488, 1, 0, 0, 0, 488,
		490, 1, 0, 0, 0, 489, 487, 1, 0, 0, 0, 490, 502, 3, 54, 27, 0, 491, 495,
		3, 48, 24, 0, 492, 494, 7, 6, 0, 0, 493, 492, 1, 0, 0, 0, 494, 497, 1,
		0, 0, 0, 495, 493, 1, 0, 0, 0, 495, 496, 1, 0, 0, 0, 496, 498, 1, 0, 0,
		0, 497, 495, 1, 0, 0, 0, 498, 499, 3, 54, 27, 0, 499, 501, 1, 0, 0, 0,
		500, 491, 1, 0, 0, 0, 501, 504, 1, 0, 0, 0, 502, 500, 1, 0, 0, 0, 502,
		503, 1, 0, 0, 0, 503, 507, 1, 0, 0, 0, 504, 502, 1, 0, 0, 0, 505, 507,
		3, 50, 25, 0, 506, 487, 1, 0, 0, 0, 506, 505, 1, 0, 0, 0, 507, 47, 1, 0,
		0, 0, 508, 523, 5, 6, 0, 0, 509, 523, 5, 29, 0, 0, 510, 523, 5, 25, 0,
		0, 511, 513, 5, 28, 0, 0, 512, 511, 1, 0, 0, 0, 512, 513, 1, 0, 0, 0, 513,
		514, 1, 0, 0, 0, 514, 523, 5, 24, 0, 0, 515, 523, 5, 61, 0, 0, 516, 523,
		5, 57, 0, 0, 517, 523, 5, 55, 0, 0, 518, 523, 5, 56, 0, 0, 519, 523, 5,
		58, 0, 0, 520, 523, 5, 59, 0, 0, 521, 523, 5, 62, 0, 0, 522, 508, 1, 0,
		0, 0, 522, 509, 1, 0, 0, 0, 522, 510, 1, 0, 0, 0, 522, 512, 1, 0, 0, 0,
		522, 515, 1, 0, 0, 0, 522, 516, 1, 0, 0, 0, 522, 517, 1, 0, 0, 0, 522,
		518, 1, 0, 0, 0, 522, 519, 1, 0, 0, 0, 522, 520, 1, 0, 0, 0, 522, 521,
		1, 0, 0, 0, 523, 49, 1, 0, 0, 0, 524, 535, 5, 27, 0, 0, 525, 532, 3, 52,
		26, 0, 526, 528, 5, 47, 0, 0, 527, 529, 3, 52, 26, 0, 528, 527, 1, 0, 0,
		0, 528, 529, 1, 0, 0, 0, 529, 531, 1, 0, 0, 0, 530, 526, 1, 0, 0, 0, 531,
		534, 1, 0, 0, 0, 532, 530, 1, 0, 0, 0, 532, 533, 1, 0, 0, 0, 533, 536,
		1, 0, 0, 0, 534, 532, 1, 0, 0, 0, 535, 525, 1, 0, 0, 0, 535, 536, 1, 0,
		0, 0, 536, 537, 1, 0, 0, 0, 537, 538, 5, 49, 0, 0, 538, 539, 3, 44, 22,
		0, 539, 51, 1, 0, 0, 0, 540, 542, 5, 55, 0, 0, 541, 543, 5, 39, 0, 0, 542,
		541, 1, 0, 0, 0, 542, 543, 1, 0, 0, 0, 543, 547, 1, 0, 0, 0, 544, 547,
		5, 39, 0, 0, 545, 547, 5, 56, 0, 0, 546, 540, 1, 0, 0, 0, 546, 544, 1,
		0, 0, 0, 546, 545, 1, 0, 0, 0, 547, 550, 1, 0, 0, 0, 548, 549, 5, 52, 0,
		0, 549, 551, 3, 44, 22, 0, 550, 548, 1, 0, 0, 0, 550, 551, 1, 0, 0, 0,
		551, 53, 1, 0, 0, 0, 552, 565, 5, 39, 0, 0, 553, 565, 5, 40, 0, 0, 554,
		565, 5, 12, 0, 0, 555, 558, 5, 37, 0, 0, 556, 558, 3, 68, 34, 0, 557, 555,
		1, 0, 0, 0, 557, 556, 1, 0, 0, 0, 558, 559, 1, 0, 0, 0, 559, 557, 1, 0,
		0, 0, 559, 560, 1, 0, 0, 0, 560, 565, 1, 0, 0, 0, 561, 565, 3, 56, 28,
		0, 562, 565, 3, 58, 29, 0, 563, 565, 3, 60, 30, 0, 564, 552, 1, 0, 0, 0,
		564, 553, 1, 0, 0, 0, 564, 554, 1, 0, 0, 0, 564, 557, 1, 0, 0, 0, 564,
		561, 1, 0, 0, 0, 564, 562, 1, 0, 0, 0, 564, 563, 1, 0, 0, 0, 565, 572,
		1, 0, 0, 0, 566, 567, 5, 50, 0, 0, 567, 571, 5, 39, 0, 0, 568, 571, 3,
		62, 31, 0, 569, 571, 3, 64, 32, 0, 570, 566, 1, 0, 0, 0, 570, 568, 1, 0,
		0, 0, 570, 569, 1, 0, 0, 0, 571, 574, 1, 0, 0, 0, 572, 570, 1, 0, 0, 0,
		572, 573, 1, 0, 0, 0, 573, 55, 1, 0, 0, 0, 574, 572, 1, 0, 0, 0, 575, 589,
		5, 41, 0, 0, 576, 587, 3, 44, 22, 0, 577, 588, 3, 66, 33, 0, 578, 580,
		5, 47, 0, 0, 579, 581, 3, 44, 22, 0, 580, 579, 1, 0, 0, 0, 580, 581, 1,
		0, 0, 0, 581, 583, 1, 0, 0, 0, 582, 578, 1, 0, 0, 0, 583, 586, 1, 0, 0,
		0, 584, 582, 1, 0, 0, 0, 584, 585, 1, 0, 0, 0, 585, 588, 1, 0, 0, 0, 586,
		584, 1, 0, 0, 0, 587, 577, 1, 0, 0, 0, 587, 584, 1, 0, 0, 0, 588, 590,
		1, 0, 0, 0, 589, 576, 1, 0, 0, 0, 589, 590, 1, 0, 0, 0, 590, 591, 1, 0,
		0, 0, 591, 592, 5, 42, 0, 0, 592, 57, 1, 0, 0, 0, 593, 607, 5, 43, 0, 0,
		594, 605, 3, 44, 22, 0, 595, 606, 3, 66, 33, 0, 596, 598, 5, 47, 0, 0,
		597, 599, 3, 44, 22, 0, 598, 597, 1, 0, 0, 0, 598, 599, 1, 0, 0, 0, 599,
		601, 1, 0, 0, 0, 600, 596, 1, 0, 0, 0, 601, 604, 1, 0, 0, 0, 602, 600,
		1, 0, 0, 0, 602, 603, 1, 0, 0, 0, 603, 606, 1, 0, 0, 0, 604, 602, 1, 0,
		0, 0, 605, 595, 1, 0, 0, 0, 605, 602, 1, 0, 0, 0, 606, 608, 1, 0, 0, 0,
		607, 594, 1, 0, 0, 0, 607, 608, 1, 0, 0, 0, 608, 609, 1, 0, 0, 0, 609,
		610, 5, 44, 0, 0, 610, 59, 1, 0, 0, 0, 611, 633, 5, 45, 0, 0, 612, 615,
		3, 44, 22, 0, 613, 614, 5, 49, 0, 0, 614, 616, 3, 44, 22, 0, 615, 613,
		1, 0, 0, 0, 615, 616, 1, 0, 0, 0, 616, 631, 1, 0, 0, 0, 617, 632, 3, 66,
		33, 0, 618, 624, 5, 47, 0, 0, 619, 622, 3, 44, 22, 0, 620, 621, 5, 49,
		0, 0, 621, 623, 3, 44, 22, 0, 622, 620, 1, 0, 0, 0, 622, 623, 1, 0, 0,
		0, 623, 625, 1, 0, 0, 0, 624, 619, 1, 0, 0, 0, 624, 625, 1, 0, 0, 0, 625,
		627, 1, 0, 0, 0, 626, 618, 1, 0, 0, 0, 627, 630, 1, 0, 0, 0, 628, 626,
		1, 0, 0, 0, 628, 629, 1, 0, 0, 0, 629, 632, 1, 0, 0, 0, 630, 628, 1, 0,
		0, 0, 631, 617, 1, 0, 0, 0, 631, 628, 1, 0, 0, 0, 632, 634, 1, 0, 0, 0,
		633, 612, 1, 0, 0, 0, 633, 634, 1, 0, 0, 0, 634, 635, 1, 0, 0, 0, 635,
		636, 5, 46, 0, 0, 636, 61, 1, 0, 0, 0, 637, 657, 5, 41, 0, 0, 638, 642,
		3, 44, 22, 0, 639, 640, 5, 52, 0, 0, 640, 643, 3, 44, 22, 0, 641, 643,
		3, 66, 33, 0, 642, 639, 1, 0, 0, 0, 642, 641, 1, 0, 0, 0, 642, 643, 1,
		0, 0, 0, 643, 654, 1, 0, 0, 0, 644, 650, 5, 47, 0, 0, 645, 648, 3, 44,
		22, 0, 646, 647, 5, 52, 0, 0, 647, 649, 3, 44, 22, 0, 648, 646, 1, 0, 0,
		0, 648, 649, 1, 0, 0, 0, 649, 651, 1, 0, 0, 0, 650, 645, 1, 0, 0, 0, 650,
		651, 1, 0, 0, 0, 651, 653, 1, 0, 0, 0, 652, 644, 1, 0, 0, 0, 653, 656,
		1, 0, 0, 0, 654, 652, 1, 0, 0, 0, 654, 655, 1, 0, 0, 0, 655, 658, 1, 0,
		0, 0, 656, 654, 1, 0, 0, 0, 657, 638, 1, 0, 0, 0, 657, 658, 1, 0, 0, 0,
		658, 659, 1, 0, 0, 0, 659, 660, 5, 42, 0, 0, 660, 63, 1, 0, 0, 0, 661,
		663, 5, 43, 0, 0, 662, 664, 3, 44, 22, 0, 663, 662, 1, 0, 0, 0, 663, 664,
		1, 0, 0, 0, 664, 671, 1, 0, 0, 0, 665, 667, 7, 7, 0, 0, 666, 668, 3, 44,
		22, 0, 667, 666, 1, 0, 0, 0, 667, 668, 1, 0, 0, 0, 668, 670, 1, 0, 0, 0,
		669, 665, 1, 0, 0, 0, 670, 673, 1, 0, 0, 0, 671, 669, 1, 0, 0, 0, 671,
		672, 1, 0, 0, 0, 672, 674, 1, 0, 0, 0, 673, 671, 1, 0, 0, 0, 674, 675,
		5, 44, 0, 0, 675, 65, 1, 0, 0, 0, 676, 678, 5, 9, 0, 0, 677, 676, 1, 0,
		0, 0, 677, 678, 1, 0, 0, 0, 678, 679, 1, 0, 0, 0, 679, 680, 5, 19, 0, 0,
		680, 681, 3, 42, 21, 0, 681, 682, 5, 24, 0, 0, 682, 687, 3, 46, 23, 0,
		683, 684, 5, 22, 0, 0, 684, 686, 3, 46, 23, 0, 685, 683, 1, 0, 0, 0, 686,
		689, 1, 0, 0, 0, 687, 685, 1, 0, 0, 0, 687, 688, 1, 0, 0, 0, 688, 691,
		1, 0, 0, 0, 689, 687, 1, 0, 0, 0, 690, 677, 1, 0, 0, 0, 691, 692, 1, 0,
		0, 0, 692, 690, 1, 0, 0, 0, 692, 693, 1, 0, 0, 0, 693, 67, 1, 0, 0, 0,
		694, 699, 5, 38, 0, 0, 695, 698, 5, 66, 0, 0, 696, 698, 3, 70, 35, 0, 697,
		695, 1, 0, 0, 0, 697, 696, 1, 0, 0, 0, 698, 701, 1, 0, 0, 0, 699, 697,
		1, 0, 0, 0, 699, 700, 1, 0, 0, 0, 700, 702, 1, 0, 0, 0, 701, 699, 1, 0,
		0, 0, 702, 703, 5, 67, 0, 0, 703, 69, 1, 0, 0, 0, 704, 705, 5, 45, 0, 0,
		705, 707, 3, 40, 20, 0, 706, 708, 5, 52, 0, 0, 707, 706, 1, 0, 0, 0, 707,
		708, 1, 0, 0, 0, 708, 711, 1, 0, 0, 0, 709, 710, 5, 60, 0, 0, 710, 712,
		5, 39, 0, 0, 711, 709, 1, 0, 0, 0, 711, 712, 1, 0, 0, 0, 712, 721, 1, 0,
		0, 0, 713, 718, 5, 49, 0, 0, 714, 717, 5, 66, 0, 0, 715, 717, 3, 70, 35,
		0, 716, 714, 1, 0, 0, 0, 716, 715, 1, 0, 0, 0, 717, 720, 1, 0, 0, 0, 718,
		716, 1, 0, 0, 0, 718, 719, 1, 0, 0, 0, 719, 722, 1, 0, 0, 0, 720, 718,
		1, 0, 0, 0, 721, 713, 1, 0, 0, 0, 721, 722, 1, 0, 0, 0, 722, 723, 1, 0,
		0, 0, 723, 724, 5, 46, 0, 0, 724, 71, 1, 0, 0, 0, 118, 75, 83, 87, 93,
		102, 106, 111, 119, 126, 130, 135, 144, 150, 154, 157, 162, 169, 172, 180,
		184, 191, 195, 199, 203, 214, 219, 226, 235, 243, 252, 255, 260, 265, 269,
		279, 288, 292, 297, 304, 310, 315, 321, 327, 332, 340, 342, 352, 361, 373,
		380, 384, 389, 394, 400, 405, 410, 415, 420, 424, 428, 433, 436, 440, 446,
		454, 461, 473, 480, 482, 487, 495, 502, 506, 512, 522, 528, 532, 535, 542,
		546, 550, 557, 559, 564, 570, 572, 580, 584, 587, 589, 598, 602, 605, 607,
		615, 622, 624, 628, 631, 633, 642, 648, 650, 654, 657, 663, 667, 671, 677,
		687, 692, 697, 699, 707, 711, 716, 718, 721,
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

// PythonParserInit initializes any static state used to implement PythonParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewPythonParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func PythonParserInit() {
	staticData := &PythonParserParserStaticData
	staticData.once.Do(pythonparserParserInit)
}

// NewPythonParser produces a new parser instance for the optional input antlr.TokenStream.
func NewPythonParser(input antlr.TokenStream) *PythonParser {
	PythonParserInit()
	this := new(PythonParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &PythonParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "PythonParser.g4"

	return this
}

// PythonParser tokens.
const (
	PythonParserEOF          = antlr.TokenEOF
	PythonParserINDENT       = 1
	PythonParserDEDENT       = 2
	PythonParserMATCH        = 3
	PythonParserCASE         = 4
	PythonParserTYPE         = 5
	PythonParserAND          = 6
	PythonParserAS           = 7
	PythonParserASSERT       = 8
	PythonParserASYNC        = 9
	PythonParserAWAIT        = 10
	PythonParserCLASS        = 11
	PythonParserCONSTANT     = 12
	PythonParserDEF          = 13
	PythonParserDEL          = 14
	PythonParserELIF         = 15
	PythonParserELSE         = 16
	PythonParserEXCEPT       = 17
	PythonParserFINALLY      = 18
	PythonParserFOR          = 19
	PythonParserFROM         = 20
	PythonParserGLOBAL       = 21
	PythonParserIF           = 22
	PythonParserIMPORT       = 23
	PythonParserIN           = 24
	PythonParserIS           = 25
	PythonParserJUMP         = 26
	PythonParserLAMBDA       = 27
	PythonParserNOT          = 28
	PythonParserOR           = 29
	PythonParserPASS         = 30
	PythonParserRAISE        = 31
	PythonParserRETURN       = 32
	PythonParserTRY          = 33
	PythonParserWHILE        = 34
	PythonParserWITH         = 35
	PythonParserYIELD        = 36
	PythonParserSTRING       = 37
	PythonParserFORMAT_START = 38
	PythonParserNAME         = 39
	PythonParserNUMBER       = 40
	PythonParserLPAREN       = 41
	PythonParserRPAREN       = 42
	PythonParserLBRACK       = 43
	PythonParserRBRACK       = 44
	PythonParserLBRACE       = 45
	PythonParserRBRACE       = 46
	PythonParserCOMMA        = 47
	PythonParserSEMI         = 48
	PythonParserCOLON        = 49
	PythonParserDOT          = 50
	PythonParserARROW        = 51
	PythonParserASSIGN       = 52
	PythonParserWALRUS       = 53
	PythonParserUPDATE       = 54
	PythonParserSTAR         = 55
	PythonParserSLASH        = 56
	PythonParserPIPE         = 57
	PythonParserAT           = 58
	PythonParserSIGN         = 59
	PythonParserBANG         = 60
	PythonParserCOMPARE      = 61
	PythonParserOPERATOR     = 62
	PythonParserNEWLINE      = 63
	PythonParserCOMMENT      = 64
	PythonParserSPACE        = 65
	PythonParserFORMAT_TEXT  = 66
	PythonParserFORMAT_END   = 67
)

// PythonParser rules.
const (
	PythonParserRULE_module          = 0
	PythonParserRULE_statement       = 1
	PythonParserRULE_block           = 2
	PythonParserRULE_decorator       = 3
	PythonParserRULE_function        = 4
	PythonParserRULE_classDefinition = 5
	PythonParserRULE_typeParameters  = 6
	PythonParserRULE_parameter       = 7
	PythonParserRULE_ifStatement     = 8
	PythonParserRULE_whileStatement  = 9
	PythonParserRULE_forStatement    = 10
	PythonParserRULE_withStatement   = 11
	PythonParserRULE_tryStatement    = 12
	PythonParserRULE_matchStatement  = 13
	PythonParserRULE_caseClause      = 14
	PythonParserRULE_pattern         = 15
	PythonParserRULE_simple          = 16
	PythonParserRULE_importedModule  = 17
	PythonParserRULE_importedName    = 18
	PythonParserRULE_modulePath      = 19
	PythonParserRULE_expressions     = 20
	PythonParserRULE_targets         = 21
	PythonParserRULE_expression      = 22
	PythonParserRULE_condition       = 23
	PythonParserRULE_operator        = 24
	PythonParserRULE_lambda          = 25
	PythonParserRULE_lambdaParameter = 26
	PythonParserRULE_primary         = 27
	PythonParserRULE_group           = 28
	PythonParserRULE_list            = 29
	PythonParserRULE_dictionary      = 30
	PythonParserRULE_arguments       = 31
	PythonParserRULE_subscript       = 32
	PythonParserRULE_comprehension   = 33
	PythonParserRULE_formatted       = 34
	PythonParserRULE_replacement     = 35
)

// IModuleContext is an interface to support dynamic dispatch.
type IModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsModuleContext differentiates from other interfaces.
	IsModuleContext()
}

type ModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleContext() *ModuleContext {
	var p = new(ModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_module
	return p
}

func InitEmptyModuleContext(p *ModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_module
}

func (*ModuleContext) IsModuleContext() {}

func NewModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleContext {
	var p = new(ModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_module

	return p
}

func (s *ModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleContext) EOF() antlr.TerminalNode {
	return s.GetToken(PythonParserEOF, 0)
}

func (s *ModuleContext) AllStatement() []IStatementContext {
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

func (s *ModuleContext) Statement(i int) IStatementContext {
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

func (s *ModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Module() (localctx IModuleContext) {
	localctx = NewModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, PythonParserRULE_module)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(75)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&900768303398027048) != 0 {
		{
			p.SetState(72)
			p.Statement()
		}

		p.SetState(77)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(78)
		p.Match(PythonParserEOF)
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

	// Getter signatures
	Function() IFunctionContext
	ClassDefinition() IClassDefinitionContext
	ForStatement() IForStatementContext
	WithStatement() IWithStatementContext
	AllDecorator() []IDecoratorContext
	Decorator(i int) IDecoratorContext
	ASYNC() antlr.TerminalNode
	IfStatement() IIfStatementContext
	WhileStatement() IWhileStatementContext
	TryStatement() ITryStatementContext
	MatchStatement() IMatchStatementContext
	AllSimple() []ISimpleContext
	Simple(i int) ISimpleContext
	NEWLINE() antlr.TerminalNode
	AllSEMI() []antlr.TerminalNode
	SEMI(i int) antlr.TerminalNode

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Function() IFunctionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFunctionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFunctionContext)
}

func (s *StatementContext) ClassDefinition() IClassDefinitionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClassDefinitionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClassDefinitionContext)
}

func (s *StatementContext) ForStatement() IForStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IForStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IForStatementContext)
}

func (s *StatementContext) WithStatement() IWithStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWithStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWithStatementContext)
}

func (s *StatementContext) AllDecorator() []IDecoratorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDecoratorContext); ok {
			len++
		}
	}

	tst := make([]IDecoratorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDecoratorContext); ok {
			tst[i] = t.(IDecoratorContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Decorator(i int) IDecoratorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDecoratorContext); ok {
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

	return t.(IDecoratorContext)
}

func (s *StatementContext) ASYNC() antlr.TerminalNode {
	return s.GetToken(PythonParserASYNC, 0)
}

func (s *StatementContext) IfStatement() IIfStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIfStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIfStatementContext)
}

func (s *StatementContext) WhileStatement() IWhileStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWhileStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWhileStatementContext)
}

func (s *StatementContext) TryStatement() ITryStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITryStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITryStatementContext)
}

func (s *StatementContext) MatchStatement() IMatchStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMatchStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMatchStatementContext)
}

func (s *StatementContext) AllSimple() []ISimpleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISimpleContext); ok {
			len++
		}
	}

	tst := make([]ISimpleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISimpleContext); ok {
			tst[i] = t.(ISimpleContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Simple(i int) ISimpleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISimpleContext); ok {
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

	return t.(ISimpleContext)
}

func (s *StatementContext) NEWLINE() antlr.TerminalNode {
	return s.GetToken(PythonParserNEWLINE, 0)
}

func (s *StatementContext) AllSEMI() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSEMI)
}

func (s *StatementContext) SEMI(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSEMI, i)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, PythonParserRULE_statement)
	var _la int

	p.SetState(111)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserASYNC, PythonParserCLASS, PythonParserDEF, PythonParserFOR, PythonParserWITH, PythonParserAT:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(83)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserAT {
			{
				p.SetState(80)
				p.Decorator()
			}

			p.SetState(85)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(87)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserASYNC {
			{
				p.SetState(86)
				p.Match(PythonParserASYNC)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(93)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserDEF:
			{
				p.SetState(89)
				p.Function()
			}

		case PythonParserCLASS:
			{
				p.SetState(90)
				p.ClassDefinition()
			}

		case PythonParserFOR:
			{
				p.SetState(91)
				p.ForStatement()
			}

		case PythonParserWITH:
			{
				p.SetState(92)
				p.WithStatement()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case PythonParserIF:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(95)
			p.IfStatement()
		}

	case PythonParserWHILE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(96)
			p.WhileStatement()
		}

	case PythonParserTRY:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(97)
			p.TryStatement()
		}

	case PythonParserMATCH:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(98)
			p.MatchStatement()
		}

	case PythonParserTYPE, PythonParserASSERT, PythonParserAWAIT, PythonParserCONSTANT, PythonParserDEL, PythonParserFROM, PythonParserGLOBAL, PythonParserIMPORT, PythonParserJUMP, PythonParserLAMBDA, PythonParserNOT, PythonParserPASS, PythonParserRAISE, PythonParserRETURN, PythonParserYIELD, PythonParserSTRING, PythonParserFORMAT_START, PythonParserNAME, PythonParserNUMBER, PythonParserLPAREN, PythonParserLBRACK, PythonParserLBRACE, PythonParserSTAR, PythonParserSIGN:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(99)
			p.Simple()
		}
		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserSEMI {
			{
				p.SetState(100)
				p.Match(PythonParserSEMI)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(102)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537867112043808) != 0 {
				{
					p.SetState(101)
					p.Simple()
				}

			}

			p.SetState(108)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(109)
			p.Match(PythonParserNEWLINE)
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

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	COLON() antlr.TerminalNode
	NEWLINE() antlr.TerminalNode
	INDENT() antlr.TerminalNode
	DEDENT() antlr.TerminalNode
	AllSimple() []ISimpleContext
	Simple(i int) ISimpleContext
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext
	AllSEMI() []antlr.TerminalNode
	SEMI(i int) antlr.TerminalNode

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
	p.RuleIndex = PythonParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *BlockContext) NEWLINE() antlr.TerminalNode {
	return s.GetToken(PythonParserNEWLINE, 0)
}

func (s *BlockContext) INDENT() antlr.TerminalNode {
	return s.GetToken(PythonParserINDENT, 0)
}

func (s *BlockContext) DEDENT() antlr.TerminalNode {
	return s.GetToken(PythonParserDEDENT, 0)
}

func (s *BlockContext) AllSimple() []ISimpleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISimpleContext); ok {
			len++
		}
	}

	tst := make([]ISimpleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISimpleContext); ok {
			tst[i] = t.(ISimpleContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Simple(i int) ISimpleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISimpleContext); ok {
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

	return t.(ISimpleContext)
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

func (s *BlockContext) AllSEMI() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSEMI)
}

func (s *BlockContext) SEMI(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSEMI, i)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, PythonParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(113)
		p.Match(PythonParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(135)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserNEWLINE:
		{
			p.SetState(114)
			p.Match(PythonParserNEWLINE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Match(PythonParserINDENT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(119)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&900768303398027048) != 0 {
			{
				p.SetState(116)
				p.Statement()
			}

			p.SetState(121)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(122)
			p.Match(PythonParserDEDENT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserTYPE, PythonParserASSERT, PythonParserAWAIT, PythonParserCONSTANT, PythonParserDEL, PythonParserFROM, PythonParserGLOBAL, PythonParserIMPORT, PythonParserJUMP, PythonParserLAMBDA, PythonParserNOT, PythonParserPASS, PythonParserRAISE, PythonParserRETURN, PythonParserYIELD, PythonParserSTRING, PythonParserFORMAT_START, PythonParserNAME, PythonParserNUMBER, PythonParserLPAREN, PythonParserLBRACK, PythonParserLBRACE, PythonParserSTAR, PythonParserSIGN:
		{
			p.SetState(123)
			p.Simple()
		}
		p.SetState(130)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserSEMI {
			{
				p.SetState(124)
				p.Match(PythonParserSEMI)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(126)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537867112043808) != 0 {
				{
					p.SetState(125)
					p.Simple()
				}

			}

			p.SetState(132)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(133)
			p.Match(PythonParserNEWLINE)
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

// IDecoratorContext is an interface to support dynamic dispatch.
type IDecoratorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AT() antlr.TerminalNode
	Expression() IExpressionContext
	NEWLINE() antlr.TerminalNode

	// IsDecoratorContext differentiates from other interfaces.
	IsDecoratorContext()
}

type DecoratorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDecoratorContext() *DecoratorContext {
	var p = new(DecoratorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_decorator
	return p
}

func InitEmptyDecoratorContext(p *DecoratorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_decorator
}

func (*DecoratorContext) IsDecoratorContext() {}

func NewDecoratorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DecoratorContext {
	var p = new(DecoratorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_decorator

	return p
}

func (s *DecoratorContext) GetParser() antlr.Parser { return s.parser }

func (s *DecoratorContext) AT() antlr.TerminalNode {
	return s.GetToken(PythonParserAT, 0)
}

func (s *DecoratorContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *DecoratorContext) NEWLINE() antlr.TerminalNode {
	return s.GetToken(PythonParserNEWLINE, 0)
}

func (s *DecoratorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DecoratorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Decorator() (localctx IDecoratorContext) {
	localctx = NewDecoratorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, PythonParserRULE_decorator)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(137)
		p.Match(PythonParserAT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(138)
		p.Expression()
	}
	{
		p.SetState(139)
		p.Match(PythonParserNEWLINE)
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

// IFunctionContext is an interface to support dynamic dispatch.
type IFunctionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	DEF() antlr.TerminalNode
	NAME() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	Block() IBlockContext
	TypeParameters() ITypeParametersContext
	AllParameter() []IParameterContext
	Parameter(i int) IParameterContext
	ARROW() antlr.TerminalNode
	Expression() IExpressionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsFunctionContext differentiates from other interfaces.
	IsFunctionContext()
}

type FunctionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFunctionContext() *FunctionContext {
	var p = new(FunctionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_function
	return p
}

func InitEmptyFunctionContext(p *FunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_function
}

func (*FunctionContext) IsFunctionContext() {}

func NewFunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionContext {
	var p = new(FunctionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_function

	return p
}

func (s *FunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionContext) DEF() antlr.TerminalNode {
	return s.GetToken(PythonParserDEF, 0)
}

func (s *FunctionContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *FunctionContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserLPAREN, 0)
}

func (s *FunctionContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserRPAREN, 0)
}

func (s *FunctionContext) Block() IBlockContext {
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

func (s *FunctionContext) TypeParameters() ITypeParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeParametersContext)
}

func (s *FunctionContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *FunctionContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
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

	return t.(IParameterContext)
}

func (s *FunctionContext) ARROW() antlr.TerminalNode {
	return s.GetToken(PythonParserARROW, 0)
}

func (s *FunctionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FunctionContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *FunctionContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Function() (localctx IFunctionContext) {
	localctx = NewFunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, PythonParserRULE_function)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(141)
		p.Match(PythonParserDEF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(142)
		p.Match(PythonParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(144)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserLBRACK {
		{
			p.SetState(143)
			p.TypeParameters()
		}

	}
	{
		p.SetState(146)
		p.Match(PythonParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&108086940812705792) != 0 {
		{
			p.SetState(147)
			p.Parameter()
		}
		p.SetState(154)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserCOMMA {
			{
				p.SetState(148)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(150)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&108086940812705792) != 0 {
				{
					p.SetState(149)
					p.Parameter()
				}

			}

			p.SetState(156)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(159)
		p.Match(PythonParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(162)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserARROW {
		{
			p.SetState(160)
			p.Match(PythonParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(161)
			p.Expression()
		}

	}
	{
		p.SetState(164)
		p.Block()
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

// IClassDefinitionContext is an interface to support dynamic dispatch.
type IClassDefinitionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CLASS() antlr.TerminalNode
	NAME() antlr.TerminalNode
	Block() IBlockContext
	TypeParameters() ITypeParametersContext
	Arguments() IArgumentsContext

	// IsClassDefinitionContext differentiates from other interfaces.
	IsClassDefinitionContext()
}

type ClassDefinitionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyClassDefinitionContext() *ClassDefinitionContext {
	var p = new(ClassDefinitionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_classDefinition
	return p
}

func InitEmptyClassDefinitionContext(p *ClassDefinitionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_classDefinition
}

func (*ClassDefinitionContext) IsClassDefinitionContext() {}

func NewClassDefinitionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClassDefinitionContext {
	var p = new(ClassDefinitionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_classDefinition

	return p
}

func (s *ClassDefinitionContext) GetParser() antlr.Parser { return s.parser }

func (s *ClassDefinitionContext) CLASS() antlr.TerminalNode {
	return s.GetToken(PythonParserCLASS, 0)
}

func (s *ClassDefinitionContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *ClassDefinitionContext) Block() IBlockContext {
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

func (s *ClassDefinitionContext) TypeParameters() ITypeParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeParametersContext)
}

func (s *ClassDefinitionContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *ClassDefinitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClassDefinitionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) ClassDefinition() (localctx IClassDefinitionContext) {
	localctx = NewClassDefinitionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, PythonParserRULE_classDefinition)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(166)
		p.Match(PythonParserCLASS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(167)
		p.Match(PythonParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(169)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserLBRACK {
		{
			p.SetState(168)
			p.TypeParameters()
		}

	}
	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserLPAREN {
		{
			p.SetState(171)
			p.Arguments()
		}

	}
	{
		p.SetState(174)
		p.Block()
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

// ITypeParametersContext is an interface to support dynamic dispatch.
type ITypeParametersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACK() antlr.TerminalNode
	AllParameter() []IParameterContext
	Parameter(i int) IParameterContext
	RBRACK() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsTypeParametersContext differentiates from other interfaces.
	IsTypeParametersContext()
}

type TypeParametersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeParametersContext() *TypeParametersContext {
	var p = new(TypeParametersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_typeParameters
	return p
}

func InitEmptyTypeParametersContext(p *TypeParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_typeParameters
}

func (*TypeParametersContext) IsTypeParametersContext() {}

func NewTypeParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeParametersContext {
	var p = new(TypeParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_typeParameters

	return p
}

func (s *TypeParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeParametersContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserLBRACK, 0)
}

func (s *TypeParametersContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *TypeParametersContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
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

	return t.(IParameterContext)
}

func (s *TypeParametersContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserRBRACK, 0)
}

func (s *TypeParametersContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *TypeParametersContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *TypeParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) TypeParameters() (localctx ITypeParametersContext) {
	localctx = NewTypeParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, PythonParserRULE_typeParameters)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(176)
		p.Match(PythonParserLBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(177)
		p.Parameter()
	}
	p.SetState(184)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserCOMMA {
		{
			p.SetState(178)
			p.Match(PythonParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(180)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&108086940812705792) != 0 {
			{
				p.SetState(179)
				p.Parameter()
			}

		}

		p.SetState(186)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(187)
		p.Match(PythonParserRBRACK)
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

// IParameterContext is an interface to support dynamic dispatch.
type IParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STAR() antlr.TerminalNode
	NAME() antlr.TerminalNode
	SLASH() antlr.TerminalNode
	COLON() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	ASSIGN() antlr.TerminalNode

	// IsParameterContext differentiates from other interfaces.
	IsParameterContext()
}

type ParameterContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParameterContext() *ParameterContext {
	var p = new(ParameterContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) STAR() antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, 0)
}

func (s *ParameterContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *ParameterContext) SLASH() antlr.TerminalNode {
	return s.GetToken(PythonParserSLASH, 0)
}

func (s *ParameterContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *ParameterContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ParameterContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ParameterContext) ASSIGN() antlr.TerminalNode {
	return s.GetToken(PythonParserASSIGN, 0)
}

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Parameter() (localctx IParameterContext) {
	localctx = NewParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, PythonParserRULE_parameter)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(195)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserSTAR:
		{
			p.SetState(189)
			p.Match(PythonParserSTAR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(191)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserNAME {
			{
				p.SetState(190)
				p.Match(PythonParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case PythonParserNAME:
		{
			p.SetState(193)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSLASH:
		{
			p.SetState(194)
			p.Match(PythonParserSLASH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(199)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserCOLON {
		{
			p.SetState(197)
			p.Match(PythonParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(198)
			p.Expression()
		}

	}
	p.SetState(203)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserASSIGN {
		{
			p.SetState(201)
			p.Match(PythonParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(202)
			p.Expression()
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

// IIfStatementContext is an interface to support dynamic dispatch.
type IIfStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	IF() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	AllELIF() []antlr.TerminalNode
	ELIF(i int) antlr.TerminalNode
	ELSE() antlr.TerminalNode

	// IsIfStatementContext differentiates from other interfaces.
	IsIfStatementContext()
}

type IfStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIfStatementContext() *IfStatementContext {
	var p = new(IfStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_ifStatement
	return p
}

func InitEmptyIfStatementContext(p *IfStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_ifStatement
}

func (*IfStatementContext) IsIfStatementContext() {}

func NewIfStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IfStatementContext {
	var p = new(IfStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_ifStatement

	return p
}

func (s *IfStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *IfStatementContext) IF() antlr.TerminalNode {
	return s.GetToken(PythonParserIF, 0)
}

func (s *IfStatementContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *IfStatementContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *IfStatementContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *IfStatementContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *IfStatementContext) AllELIF() []antlr.TerminalNode {
	return s.GetTokens(PythonParserELIF)
}

func (s *IfStatementContext) ELIF(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserELIF, i)
}

func (s *IfStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PythonParserELSE, 0)
}

func (s *IfStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) IfStatement() (localctx IIfStatementContext) {
	localctx = NewIfStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, PythonParserRULE_ifStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(205)
		p.Match(PythonParserIF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(206)
		p.Expression()
	}
	{
		p.SetState(207)
		p.Block()
	}
	p.SetState(214)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserELIF {
		{
			p.SetState(208)
			p.Match(PythonParserELIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(209)
			p.Expression()
		}
		{
			p.SetState(210)
			p.Block()
		}

		p.SetState(216)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(219)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserELSE {
		{
			p.SetState(217)
			p.Match(PythonParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(218)
			p.Block()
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

// IWhileStatementContext is an interface to support dynamic dispatch.
type IWhileStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WHILE() antlr.TerminalNode
	Expression() IExpressionContext
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	ELSE() antlr.TerminalNode

	// IsWhileStatementContext differentiates from other interfaces.
	IsWhileStatementContext()
}

type WhileStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWhileStatementContext() *WhileStatementContext {
	var p = new(WhileStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_whileStatement
	return p
}

func InitEmptyWhileStatementContext(p *WhileStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_whileStatement
}

func (*WhileStatementContext) IsWhileStatementContext() {}

func NewWhileStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WhileStatementContext {
	var p = new(WhileStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_whileStatement

	return p
}

func (s *WhileStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *WhileStatementContext) WHILE() antlr.TerminalNode {
	return s.GetToken(PythonParserWHILE, 0)
}

func (s *WhileStatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *WhileStatementContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *WhileStatementContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *WhileStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PythonParserELSE, 0)
}

func (s *WhileStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WhileStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) WhileStatement() (localctx IWhileStatementContext) {
	localctx = NewWhileStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, PythonParserRULE_whileStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(221)
		p.Match(PythonParserWHILE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(222)
		p.Expression()
	}
	{
		p.SetState(223)
		p.Block()
	}
	p.SetState(226)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserELSE {
		{
			p.SetState(224)
			p.Match(PythonParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(225)
			p.Block()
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

// IForStatementContext is an interface to support dynamic dispatch.
type IForStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FOR() antlr.TerminalNode
	Targets() ITargetsContext
	IN() antlr.TerminalNode
	Expressions() IExpressionsContext
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	ELSE() antlr.TerminalNode

	// IsForStatementContext differentiates from other interfaces.
	IsForStatementContext()
}

type ForStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyForStatementContext() *ForStatementContext {
	var p = new(ForStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_forStatement
	return p
}

func InitEmptyForStatementContext(p *ForStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_forStatement
}

func (*ForStatementContext) IsForStatementContext() {}

func NewForStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ForStatementContext {
	var p = new(ForStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_forStatement

	return p
}

func (s *ForStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *ForStatementContext) FOR() antlr.TerminalNode {
	return s.GetToken(PythonParserFOR, 0)
}

func (s *ForStatementContext) Targets() ITargetsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITargetsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITargetsContext)
}

func (s *ForStatementContext) IN() antlr.TerminalNode {
	return s.GetToken(PythonParserIN, 0)
}

func (s *ForStatementContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *ForStatementContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *ForStatementContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *ForStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PythonParserELSE, 0)
}

func (s *ForStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) ForStatement() (localctx IForStatementContext) {
	localctx = NewForStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, PythonParserRULE_forStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(228)
		p.Match(PythonParserFOR)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(229)
		p.Targets()
	}
	{
		p.SetState(230)
		p.Match(PythonParserIN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(231)
		p.Expressions()
	}
	{
		p.SetState(232)
		p.Block()
	}
	p.SetState(235)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserELSE {
		{
			p.SetState(233)
			p.Match(PythonParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(234)
			p.Block()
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

// IWithStatementContext is an interface to support dynamic dispatch.
type IWithStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	WITH() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	Block() IBlockContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsWithStatementContext differentiates from other interfaces.
	IsWithStatementContext()
}

type WithStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWithStatementContext() *WithStatementContext {
	var p = new(WithStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_withStatement
	return p
}

func InitEmptyWithStatementContext(p *WithStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_withStatement
}

func (*WithStatementContext) IsWithStatementContext() {}

func NewWithStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WithStatementContext {
	var p = new(WithStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_withStatement

	return p
}

func (s *WithStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *WithStatementContext) WITH() antlr.TerminalNode {
	return s.GetToken(PythonParserWITH, 0)
}

func (s *WithStatementContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *WithStatementContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *WithStatementContext) Block() IBlockContext {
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

func (s *WithStatementContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *WithStatementContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *WithStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WithStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) WithStatement() (localctx IWithStatementContext) {
	localctx = NewWithStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, PythonParserRULE_withStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(237)
		p.Match(PythonParserWITH)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(238)
		p.Expression()
	}
	p.SetState(243)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserCOMMA {
		{
			p.SetState(239)
			p.Match(PythonParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(240)
			p.Expression()
		}

		p.SetState(245)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(246)
		p.Block()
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

// ITryStatementContext is an interface to support dynamic dispatch.
type ITryStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	TRY() antlr.TerminalNode
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	AllEXCEPT() []antlr.TerminalNode
	EXCEPT(i int) antlr.TerminalNode
	ELSE() antlr.TerminalNode
	FINALLY() antlr.TerminalNode
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllExpressions() []IExpressionsContext
	Expressions(i int) IExpressionsContext

	// IsTryStatementContext differentiates from other interfaces.
	IsTryStatementContext()
}

type TryStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTryStatementContext() *TryStatementContext {
	var p = new(TryStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_tryStatement
	return p
}

func InitEmptyTryStatementContext(p *TryStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_tryStatement
}

func (*TryStatementContext) IsTryStatementContext() {}

func NewTryStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TryStatementContext {
	var p = new(TryStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_tryStatement

	return p
}

func (s *TryStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *TryStatementContext) TRY() antlr.TerminalNode {
	return s.GetToken(PythonParserTRY, 0)
}

func (s *TryStatementContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *TryStatementContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *TryStatementContext) AllEXCEPT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserEXCEPT)
}

func (s *TryStatementContext) EXCEPT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserEXCEPT, i)
}

func (s *TryStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PythonParserELSE, 0)
}

func (s *TryStatementContext) FINALLY() antlr.TerminalNode {
	return s.GetToken(PythonParserFINALLY, 0)
}

func (s *TryStatementContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTAR)
}

func (s *TryStatementContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, i)
}

func (s *TryStatementContext) AllExpressions() []IExpressionsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionsContext); ok {
			len++
		}
	}

	tst := make([]IExpressionsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionsContext); ok {
			tst[i] = t.(IExpressionsContext)
			i++
		}
	}

	return tst
}

func (s *TryStatementContext) Expressions(i int) IExpressionsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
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

	return t.(IExpressionsContext)
}

func (s *TryStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TryStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) TryStatement() (localctx ITryStatementContext) {
	localctx = NewTryStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, PythonParserRULE_tryStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(248)
		p.Match(PythonParserTRY)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(249)
		p.Block()
	}
	p.SetState(260)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserEXCEPT {
		{
			p.SetState(250)
			p.Match(PythonParserEXCEPT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(252)
		p.GetErrorHandler().Sync(p)

		if int(choice29[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(251)
				p.Match(PythonParserSTAR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(255)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
			{
				p.SetState(254)
				p.Expressions()
			}

		}
		{
			p.SetState(257)
			p.Block()
		}

		p.SetState(262)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(265)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserELSE {
		{
			p.SetState(263)
			p.Match(PythonParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(264)
			p.Block()
		}

	}
	p.SetState(269)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserFINALLY {
		{
			p.SetState(267)
			p.Match(PythonParserFINALLY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(268)
			p.Block()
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

// IMatchStatementContext is an interface to support dynamic dispatch.
type IMatchStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MATCH() antlr.TerminalNode
	Expressions() IExpressionsContext
	COLON() antlr.TerminalNode
	NEWLINE() antlr.TerminalNode
	INDENT() antlr.TerminalNode
	DEDENT() antlr.TerminalNode
	AllCaseClause() []ICaseClauseContext
	CaseClause(i int) ICaseClauseContext

	// IsMatchStatementContext differentiates from other interfaces.
	IsMatchStatementContext()
}

type MatchStatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMatchStatementContext() *MatchStatementContext {
	var p = new(MatchStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_matchStatement
	return p
}

func InitEmptyMatchStatementContext(p *MatchStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_matchStatement
}

func (*MatchStatementContext) IsMatchStatementContext() {}

func NewMatchStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MatchStatementContext {
	var p = new(MatchStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_matchStatement

	return p
}

func (s *MatchStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *MatchStatementContext) MATCH() antlr.TerminalNode {
	return s.GetToken(PythonParserMATCH, 0)
}

func (s *MatchStatementContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *MatchStatementContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *MatchStatementContext) NEWLINE() antlr.TerminalNode {
	return s.GetToken(PythonParserNEWLINE, 0)
}

func (s *MatchStatementContext) INDENT() antlr.TerminalNode {
	return s.GetToken(PythonParserINDENT, 0)
}

func (s *MatchStatementContext) DEDENT() antlr.TerminalNode {
	return s.GetToken(PythonParserDEDENT, 0)
}

func (s *MatchStatementContext) AllCaseClause() []ICaseClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICaseClauseContext); ok {
			len++
		}
	}

	tst := make([]ICaseClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICaseClauseContext); ok {
			tst[i] = t.(ICaseClauseContext)
			i++
		}
	}

	return tst
}

func (s *MatchStatementContext) CaseClause(i int) ICaseClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICaseClauseContext); ok {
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

	return t.(ICaseClauseContext)
}

func (s *MatchStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MatchStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) MatchStatement() (localctx IMatchStatementContext) {
	localctx = NewMatchStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, PythonParserRULE_matchStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(271)
		p.Match(PythonParserMATCH)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(272)
		p.Expressions()
	}
	{
		p.SetState(273)
		p.Match(PythonParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(274)
		p.Match(PythonParserNEWLINE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(275)
		p.Match(PythonParserINDENT)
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

	for _la == PythonParserCASE {
		{
			p.SetState(276)
			p.CaseClause()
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
		p.Match(PythonParserDEDENT)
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

// ICaseClauseContext is an interface to support dynamic dispatch.
type ICaseClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CASE() antlr.TerminalNode
	AllPattern() []IPatternContext
	Pattern(i int) IPatternContext
	Block() IBlockContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	IF() antlr.TerminalNode
	Expression() IExpressionContext

	// IsCaseClauseContext differentiates from other interfaces.
	IsCaseClauseContext()
}

type CaseClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCaseClauseContext() *CaseClauseContext {
	var p = new(CaseClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_caseClause
	return p
}

func InitEmptyCaseClauseContext(p *CaseClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_caseClause
}

func (*CaseClauseContext) IsCaseClauseContext() {}

func NewCaseClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CaseClauseContext {
	var p = new(CaseClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_caseClause

	return p
}

func (s *CaseClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *CaseClauseContext) CASE() antlr.TerminalNode {
	return s.GetToken(PythonParserCASE, 0)
}

func (s *CaseClauseContext) AllPattern() []IPatternContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPatternContext); ok {
			len++
		}
	}

	tst := make([]IPatternContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPatternContext); ok {
			tst[i] = t.(IPatternContext)
			i++
		}
	}

	return tst
}

func (s *CaseClauseContext) Pattern(i int) IPatternContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPatternContext); ok {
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

	return t.(IPatternContext)
}

func (s *CaseClauseContext) Block() IBlockContext {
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

func (s *CaseClauseContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *CaseClauseContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *CaseClauseContext) IF() antlr.TerminalNode {
	return s.GetToken(PythonParserIF, 0)
}

func (s *CaseClauseContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *CaseClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CaseClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) CaseClause() (localctx ICaseClauseContext) {
	localctx = NewCaseClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, PythonParserRULE_caseClause)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(284)
		p.Match(PythonParserCASE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(285)
		p.Pattern()
	}
	p.SetState(292)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserCOMMA {
		{
			p.SetState(286)
			p.Match(PythonParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(288)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537790395060224) != 0 {
			{
				p.SetState(287)
				p.Pattern()
			}

		}

		p.SetState(294)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(297)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserIF {
		{
			p.SetState(295)
			p.Match(PythonParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.Expression()
		}

	}
	{
		p.SetState(299)
		p.Block()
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

// IPatternContext is an interface to support dynamic dispatch.
type IPatternContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPrimary() []IPrimaryContext
	Primary(i int) IPrimaryContext
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllSIGN() []antlr.TerminalNode
	SIGN(i int) antlr.TerminalNode
	AllPIPE() []antlr.TerminalNode
	PIPE(i int) antlr.TerminalNode
	AllAS() []antlr.TerminalNode
	AS(i int) antlr.TerminalNode

	// IsPatternContext differentiates from other interfaces.
	IsPatternContext()
}

type PatternContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPatternContext() *PatternContext {
	var p = new(PatternContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_pattern
	return p
}

func InitEmptyPatternContext(p *PatternContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_pattern
}

func (*PatternContext) IsPatternContext() {}

func NewPatternContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PatternContext {
	var p = new(PatternContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_pattern

	return p
}

func (s *PatternContext) GetParser() antlr.Parser { return s.parser }

func (s *PatternContext) AllPrimary() []IPrimaryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrimaryContext); ok {
			len++
		}
	}

	tst := make([]IPrimaryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrimaryContext); ok {
			tst[i] = t.(IPrimaryContext)
			i++
		}
	}

	return tst
}

func (s *PatternContext) Primary(i int) IPrimaryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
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

	return t.(IPrimaryContext)
}

func (s *PatternContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTAR)
}

func (s *PatternContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, i)
}

func (s *PatternContext) AllSIGN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSIGN)
}

func (s *PatternContext) SIGN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSIGN, i)
}

func (s *PatternContext) AllPIPE() []antlr.TerminalNode {
	return s.GetTokens(PythonParserPIPE)
}

func (s *PatternContext) PIPE(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserPIPE, i)
}

func (s *PatternContext) AllAS() []antlr.TerminalNode {
	return s.GetTokens(PythonParserAS)
}

func (s *PatternContext) AS(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserAS, i)
}

func (s *PatternContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PatternContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Pattern() (localctx IPatternContext) {
	localctx = NewPatternContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, PythonParserRULE_pattern)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(304)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserSTAR || _la == PythonParserSIGN {
		{
			p.SetState(301)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PythonParserSTAR || _la == PythonParserSIGN) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(306)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(307)
		p.Primary()
	}
	p.SetState(315)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&720575940379279488) != 0 {
		{
			p.SetState(308)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&720575940379279488) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(310)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserSIGN {
			{
				p.SetState(309)
				p.Match(PythonParserSIGN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(312)
			p.Primary()
		}

		p.SetState(317)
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

// ISimpleContext is an interface to support dynamic dispatch.
type ISimpleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpressions() []IExpressionsContext
	Expressions(i int) IExpressionsContext
	COLON() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllASSIGN() []antlr.TerminalNode
	ASSIGN(i int) antlr.TerminalNode
	AllUPDATE() []antlr.TerminalNode
	UPDATE(i int) antlr.TerminalNode
	RETURN() antlr.TerminalNode
	RAISE() antlr.TerminalNode
	FROM() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	ASSERT() antlr.TerminalNode
	DEL() antlr.TerminalNode
	GLOBAL() antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	IMPORT() antlr.TerminalNode
	AllImportedModule() []IImportedModuleContext
	ImportedModule(i int) IImportedModuleContext
	ModulePath() IModulePathContext
	STAR() antlr.TerminalNode
	AllImportedName() []IImportedNameContext
	ImportedName(i int) IImportedNameContext
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	TYPE() antlr.TerminalNode
	TypeParameters() ITypeParametersContext
	PASS() antlr.TerminalNode
	JUMP() antlr.TerminalNode

	// IsSimpleContext differentiates from other interfaces.
	IsSimpleContext()
}

type SimpleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySimpleContext() *SimpleContext {
	var p = new(SimpleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_simple
	return p
}

func InitEmptySimpleContext(p *SimpleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_simple
}

func (*SimpleContext) IsSimpleContext() {}

func NewSimpleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SimpleContext {
	var p = new(SimpleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_simple

	return p
}

func (s *SimpleContext) GetParser() antlr.Parser { return s.parser }

func (s *SimpleContext) AllExpressions() []IExpressionsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionsContext); ok {
			len++
		}
	}

	tst := make([]IExpressionsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionsContext); ok {
			tst[i] = t.(IExpressionsContext)
			i++
		}
	}

	return tst
}

func (s *SimpleContext) Expressions(i int) IExpressionsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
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

	return t.(IExpressionsContext)
}

func (s *SimpleContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *SimpleContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *SimpleContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *SimpleContext) AllASSIGN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserASSIGN)
}

func (s *SimpleContext) ASSIGN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserASSIGN, i)
}

func (s *SimpleContext) AllUPDATE() []antlr.TerminalNode {
	return s.GetTokens(PythonParserUPDATE)
}

func (s *SimpleContext) UPDATE(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserUPDATE, i)
}

func (s *SimpleContext) RETURN() antlr.TerminalNode {
	return s.GetToken(PythonParserRETURN, 0)
}

func (s *SimpleContext) RAISE() antlr.TerminalNode {
	return s.GetToken(PythonParserRAISE, 0)
}

func (s *SimpleContext) FROM() antlr.TerminalNode {
	return s.GetToken(PythonParserFROM, 0)
}

func (s *SimpleContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *SimpleContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *SimpleContext) ASSERT() antlr.TerminalNode {
	return s.GetToken(PythonParserASSERT, 0)
}

func (s *SimpleContext) DEL() antlr.TerminalNode {
	return s.GetToken(PythonParserDEL, 0)
}

func (s *SimpleContext) GLOBAL() antlr.TerminalNode {
	return s.GetToken(PythonParserGLOBAL, 0)
}

func (s *SimpleContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNAME)
}

func (s *SimpleContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, i)
}

func (s *SimpleContext) IMPORT() antlr.TerminalNode {
	return s.GetToken(PythonParserIMPORT, 0)
}

func (s *SimpleContext) AllImportedModule() []IImportedModuleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IImportedModuleContext); ok {
			len++
		}
	}

	tst := make([]IImportedModuleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IImportedModuleContext); ok {
			tst[i] = t.(IImportedModuleContext)
			i++
		}
	}

	return tst
}

func (s *SimpleContext) ImportedModule(i int) IImportedModuleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IImportedModuleContext); ok {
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

	return t.(IImportedModuleContext)
}

func (s *SimpleContext) ModulePath() IModulePathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModulePathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModulePathContext)
}

func (s *SimpleContext) STAR() antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, 0)
}

func (s *SimpleContext) AllImportedName() []IImportedNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IImportedNameContext); ok {
			len++
		}
	}

	tst := make([]IImportedNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IImportedNameContext); ok {
			tst[i] = t.(IImportedNameContext)
			i++
		}
	}

	return tst
}

func (s *SimpleContext) ImportedName(i int) IImportedNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IImportedNameContext); ok {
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

	return t.(IImportedNameContext)
}

func (s *SimpleContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserLPAREN, 0)
}

func (s *SimpleContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserRPAREN, 0)
}

func (s *SimpleContext) TYPE() antlr.TerminalNode {
	return s.GetToken(PythonParserTYPE, 0)
}

func (s *SimpleContext) TypeParameters() ITypeParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeParametersContext)
}

func (s *SimpleContext) PASS() antlr.TerminalNode {
	return s.GetToken(PythonParserPASS, 0)
}

func (s *SimpleContext) JUMP() antlr.TerminalNode {
	return s.GetToken(PythonParserJUMP, 0)
}

func (s *SimpleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SimpleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Simple() (localctx ISimpleContext) {
	localctx = NewSimpleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, PythonParserRULE_simple)
	var _la int

	p.SetState(400)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserAWAIT, PythonParserCONSTANT, PythonParserLAMBDA, PythonParserNOT, PythonParserYIELD, PythonParserSTRING, PythonParserFORMAT_START, PythonParserNAME, PythonParserNUMBER, PythonParserLPAREN, PythonParserLBRACK, PythonParserLBRACE, PythonParserSTAR, PythonParserSIGN:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(318)
			p.Expressions()
		}
		p.SetState(321)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserCOLON {
			{
				p.SetState(319)
				p.Match(PythonParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(320)
				p.Expression()
			}

		}
		p.SetState(327)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserASSIGN || _la == PythonParserUPDATE {
			{
				p.SetState(323)
				_la = p.GetTokenStream().LA(1)

				if !(_la == PythonParserASSIGN || _la == PythonParserUPDATE) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(324)
				p.Expressions()
			}

			p.SetState(329)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PythonParserRETURN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(330)
			p.Match(PythonParserRETURN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(332)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
			{
				p.SetState(331)
				p.Expressions()
			}

		}

	case PythonParserRAISE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(334)
			p.Match(PythonParserRAISE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(342)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
			{
				p.SetState(335)
				p.Expression()
			}
			p.SetState(340)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			switch p.GetTokenStream().LA(1) {
			case PythonParserFROM:
				{
					p.SetState(336)
					p.Match(PythonParserFROM)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(337)
					p.Expression()
				}

			case PythonParserCOMMA:
				{
					p.SetState(338)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(339)
					p.Expressions()
				}

			case PythonParserSEMI, PythonParserNEWLINE:

			default:
			}

		}

	case PythonParserASSERT, PythonParserDEL:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(344)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PythonParserASSERT || _la == PythonParserDEL) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(345)
			p.Expressions()
		}

	case PythonParserGLOBAL:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(346)
			p.Match(PythonParserGLOBAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(347)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(352)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserCOMMA {
			{
				p.SetState(348)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(349)
				p.Match(PythonParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(354)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PythonParserIMPORT:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(355)
			p.Match(PythonParserIMPORT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(356)
			p.ImportedModule()
		}
		p.SetState(361)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserCOMMA {
			{
				p.SetState(357)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(358)
				p.ImportedModule()
			}

			p.SetState(363)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PythonParserFROM:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(364)
			p.Match(PythonParserFROM)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(365)
			p.ModulePath()
		}
		{
			p.SetState(366)
			p.Match(PythonParserIMPORT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(389)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserSTAR:
			{
				p.SetState(367)
				p.Match(PythonParserSTAR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PythonParserNAME:
			{
				p.SetState(368)
				p.ImportedName()
			}
			p.SetState(373)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PythonParserCOMMA {
				{
					p.SetState(369)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(370)
					p.ImportedName()
				}

				p.SetState(375)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		case PythonParserLPAREN:
			{
				p.SetState(376)
				p.Match(PythonParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(377)
				p.ImportedName()
			}
			p.SetState(384)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PythonParserCOMMA {
				{
					p.SetState(378)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(380)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == PythonParserNAME {
					{
						p.SetState(379)
						p.ImportedName()
					}

				}

				p.SetState(386)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(387)
				p.Match(PythonParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case PythonParserTYPE:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(391)
			p.Match(PythonParserTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(392)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(394)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserLBRACK {
			{
				p.SetState(393)
				p.TypeParameters()
			}

		}
		{
			p.SetState(396)
			p.Match(PythonParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(397)
			p.Expression()
		}

	case PythonParserPASS:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(398)
			p.Match(PythonParserPASS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserJUMP:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(399)
			p.Match(PythonParserJUMP)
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

// IImportedModuleContext is an interface to support dynamic dispatch.
type IImportedModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ModulePath() IModulePathContext
	AS() antlr.TerminalNode
	NAME() antlr.TerminalNode

	// IsImportedModuleContext differentiates from other interfaces.
	IsImportedModuleContext()
}

type ImportedModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyImportedModuleContext() *ImportedModuleContext {
	var p = new(ImportedModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_importedModule
	return p
}

func InitEmptyImportedModuleContext(p *ImportedModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_importedModule
}

func (*ImportedModuleContext) IsImportedModuleContext() {}

func NewImportedModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ImportedModuleContext {
	var p = new(ImportedModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_importedModule

	return p
}

func (s *ImportedModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ImportedModuleContext) ModulePath() IModulePathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModulePathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModulePathContext)
}

func (s *ImportedModuleContext) AS() antlr.TerminalNode {
	return s.GetToken(PythonParserAS, 0)
}

func (s *ImportedModuleContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *ImportedModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportedModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) ImportedModule() (localctx IImportedModuleContext) {
	localctx = NewImportedModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, PythonParserRULE_importedModule)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(402)
		p.ModulePath()
	}
	p.SetState(405)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserAS {
		{
			p.SetState(403)
			p.Match(PythonParserAS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(404)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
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

// IImportedNameContext is an interface to support dynamic dispatch.
type IImportedNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	AS() antlr.TerminalNode

	// IsImportedNameContext differentiates from other interfaces.
	IsImportedNameContext()
}

type ImportedNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyImportedNameContext() *ImportedNameContext {
	var p = new(ImportedNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_importedName
	return p
}

func InitEmptyImportedNameContext(p *ImportedNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_importedName
}

func (*ImportedNameContext) IsImportedNameContext() {}

func NewImportedNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ImportedNameContext {
	var p = new(ImportedNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_importedName

	return p
}

func (s *ImportedNameContext) GetParser() antlr.Parser { return s.parser }

func (s *ImportedNameContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNAME)
}

func (s *ImportedNameContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, i)
}

func (s *ImportedNameContext) AS() antlr.TerminalNode {
	return s.GetToken(PythonParserAS, 0)
}

func (s *ImportedNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportedNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) ImportedName() (localctx IImportedNameContext) {
	localctx = NewImportedNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, PythonParserRULE_importedName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(407)
		p.Match(PythonParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(410)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserAS {
		{
			p.SetState(408)
			p.Match(PythonParserAS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(409)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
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

// IModulePathContext is an interface to support dynamic dispatch.
type IModulePathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllDOT() []antlr.TerminalNode
	DOT(i int) antlr.TerminalNode
	AllCONSTANT() []antlr.TerminalNode
	CONSTANT(i int) antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsModulePathContext differentiates from other interfaces.
	IsModulePathContext()
}

type ModulePathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModulePathContext() *ModulePathContext {
	var p = new(ModulePathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_modulePath
	return p
}

func InitEmptyModulePathContext(p *ModulePathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_modulePath
}

func (*ModulePathContext) IsModulePathContext() {}

func NewModulePathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModulePathContext {
	var p = new(ModulePathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_modulePath

	return p
}

func (s *ModulePathContext) GetParser() antlr.Parser { return s.parser }

func (s *ModulePathContext) AllDOT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserDOT)
}

func (s *ModulePathContext) DOT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserDOT, i)
}

func (s *ModulePathContext) AllCONSTANT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCONSTANT)
}

func (s *ModulePathContext) CONSTANT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCONSTANT, i)
}

func (s *ModulePathContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNAME)
}

func (s *ModulePathContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, i)
}

func (s *ModulePathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModulePathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) ModulePath() (localctx IModulePathContext) {
	localctx = NewModulePathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, PythonParserRULE_modulePath)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(413)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1126449662660608) != 0) {
		{
			p.SetState(412)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1126449662660608) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(415)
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

// IExpressionsContext is an interface to support dynamic dispatch.
type IExpressionsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsExpressionsContext differentiates from other interfaces.
	IsExpressionsContext()
}

type ExpressionsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionsContext() *ExpressionsContext {
	var p = new(ExpressionsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_expressions
	return p
}

func InitEmptyExpressionsContext(p *ExpressionsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_expressions
}

func (*ExpressionsContext) IsExpressionsContext() {}

func NewExpressionsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionsContext {
	var p = new(ExpressionsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_expressions

	return p
}

func (s *ExpressionsContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionsContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionsContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ExpressionsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *ExpressionsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *ExpressionsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Expressions() (localctx IExpressionsContext) {
	localctx = NewExpressionsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, PythonParserRULE_expressions)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(417)
		p.Expression()
	}
	p.SetState(424)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = int(choice58[p.GetTokenStream().LA(1)+1])
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(418)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(420)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
				{
					p.SetState(419)
					p.Expression()
				}

			}

		}
		p.SetState(426)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = int(choice58[p.GetTokenStream().LA(1)+1])
		if p.HasError() {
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

// ITargetsContext is an interface to support dynamic dispatch.
type ITargetsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPrimary() []IPrimaryContext
	Primary(i int) IPrimaryContext
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsTargetsContext differentiates from other interfaces.
	IsTargetsContext()
}

type TargetsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTargetsContext() *TargetsContext {
	var p = new(TargetsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_targets
	return p
}

func InitEmptyTargetsContext(p *TargetsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_targets
}

func (*TargetsContext) IsTargetsContext() {}

func NewTargetsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TargetsContext {
	var p = new(TargetsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_targets

	return p
}

func (s *TargetsContext) GetParser() antlr.Parser { return s.parser }

func (s *TargetsContext) AllPrimary() []IPrimaryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrimaryContext); ok {
			len++
		}
	}

	tst := make([]IPrimaryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrimaryContext); ok {
			tst[i] = t.(IPrimaryContext)
			i++
		}
	}

	return tst
}

func (s *TargetsContext) Primary(i int) IPrimaryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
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

	return t.(IPrimaryContext)
}

func (s *TargetsContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTAR)
}

func (s *TargetsContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, i)
}

func (s *TargetsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *TargetsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *TargetsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TargetsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Targets() (localctx ITargetsContext) {
	localctx = NewTargetsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, PythonParserRULE_targets)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(428)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserSTAR {
		{
			p.SetState(427)
			p.Match(PythonParserSTAR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(430)
		p.Primary()
	}
	p.SetState(440)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserCOMMA {
		{
			p.SetState(431)
			p.Match(PythonParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(436)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&36077038091636736) != 0 {
			p.SetState(433)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == PythonParserSTAR {
				{
					p.SetState(432)
					p.Match(PythonParserSTAR)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(435)
				p.Primary()
			}

		}

		p.SetState(442)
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

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPrimary() []IPrimaryContext
	Primary(i int) IPrimaryContext
	AllOperator() []IOperatorContext
	Operator(i int) IOperatorContext
	IF() antlr.TerminalNode
	Condition() IConditionContext
	ELSE() antlr.TerminalNode
	Expression() IExpressionContext
	WALRUS() antlr.TerminalNode
	AS() antlr.TerminalNode
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	AllSIGN() []antlr.TerminalNode
	SIGN(i int) antlr.TerminalNode
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllAWAIT() []antlr.TerminalNode
	AWAIT(i int) antlr.TerminalNode
	Lambda() ILambdaContext
	YIELD() antlr.TerminalNode
	FROM() antlr.TerminalNode
	Expressions() IExpressionsContext

	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllPrimary() []IPrimaryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrimaryContext); ok {
			len++
		}
	}

	tst := make([]IPrimaryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrimaryContext); ok {
			tst[i] = t.(IPrimaryContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Primary(i int) IPrimaryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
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

	return t.(IPrimaryContext)
}

func (s *ExpressionContext) AllOperator() []IOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperatorContext); ok {
			len++
		}
	}

	tst := make([]IOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperatorContext); ok {
			tst[i] = t.(IOperatorContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Operator(i int) IOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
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

	return t.(IOperatorContext)
}

func (s *ExpressionContext) IF() antlr.TerminalNode {
	return s.GetToken(PythonParserIF, 0)
}

func (s *ExpressionContext) Condition() IConditionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConditionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IConditionContext)
}

func (s *ExpressionContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PythonParserELSE, 0)
}

func (s *ExpressionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ExpressionContext) WALRUS() antlr.TerminalNode {
	return s.GetToken(PythonParserWALRUS, 0)
}

func (s *ExpressionContext) AS() antlr.TerminalNode {
	return s.GetToken(PythonParserAS, 0)
}

func (s *ExpressionContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNOT)
}

func (s *ExpressionContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNOT, i)
}

func (s *ExpressionContext) AllSIGN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSIGN)
}

func (s *ExpressionContext) SIGN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSIGN, i)
}

func (s *ExpressionContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTAR)
}

func (s *ExpressionContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, i)
}

func (s *ExpressionContext) AllAWAIT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserAWAIT)
}

func (s *ExpressionContext) AWAIT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserAWAIT, i)
}

func (s *ExpressionContext) Lambda() ILambdaContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILambdaContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILambdaContext)
}

func (s *ExpressionContext) YIELD() antlr.TerminalNode {
	return s.GetToken(PythonParserYIELD, 0)
}

func (s *ExpressionContext) FROM() antlr.TerminalNode {
	return s.GetToken(PythonParserFROM, 0)
}

func (s *ExpressionContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, PythonParserRULE_expression)
	var _la int

	p.SetState(482)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserAWAIT, PythonParserCONSTANT, PythonParserNOT, PythonParserSTRING, PythonParserFORMAT_START, PythonParserNAME, PythonParserNUMBER, PythonParserLPAREN, PythonParserLBRACK, PythonParserLBRACE, PythonParserSTAR, PythonParserSIGN:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(446)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612489549590823936) != 0 {
			{
				p.SetState(443)
				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612489549590823936) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(448)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(449)
			p.Primary()
		}
		p.SetState(461)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8034421736084602944) != 0 {
			{
				p.SetState(450)
				p.Operator()
			}
			p.SetState(454)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576460752571859968) != 0 {
				{
					p.SetState(451)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576460752571859968) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

				p.SetState(456)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(457)
				p.Primary()
			}

			p.SetState(463)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(473)
		p.GetErrorHandler().Sync(p)

		if int(choice66[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(464)
				p.Match(PythonParserIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(465)
				p.Condition()
			}
			{
				p.SetState(466)
				p.Match(PythonParserELSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(467)
				p.Expression()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		} else if int(choice66[p.GetTokenStream().LA(1)+1]) == 2 {
			{
				p.SetState(469)
				p.Match(PythonParserWALRUS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(470)
				p.Expression()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		} else if int(choice66[p.GetTokenStream().LA(1)+1]) == 3 {
			{
				p.SetState(471)
				p.Match(PythonParserAS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(472)
				p.Primary()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case PythonParserLAMBDA:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(475)
			p.Lambda()
		}

	case PythonParserYIELD:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(476)
			p.Match(PythonParserYIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(480)
		p.GetErrorHandler().Sync(p)

		if int(choice67[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(477)
				p.Match(PythonParserFROM)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(478)
				p.Expression()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		} else if int(choice67[p.GetTokenStream().LA(1)+1]) == 2 {
			{
				p.SetState(479)
				p.Expressions()
			}

		} else if p.HasError() { // JIM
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

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPrimary() []IPrimaryContext
	Primary(i int) IPrimaryContext
	AllOperator() []IOperatorContext
	Operator(i int) IOperatorContext
	AllNOT() []antlr.TerminalNode
	NOT(i int) antlr.TerminalNode
	AllSIGN() []antlr.TerminalNode
	SIGN(i int) antlr.TerminalNode
	AllSTAR() []antlr.TerminalNode
	STAR(i int) antlr.TerminalNode
	AllAWAIT() []antlr.TerminalNode
	AWAIT(i int) antlr.TerminalNode
	Lambda() ILambdaContext

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = new(ConditionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) AllPrimary() []IPrimaryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrimaryContext); ok {
			len++
		}
	}

	tst := make([]IPrimaryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrimaryContext); ok {
			tst[i] = t.(IPrimaryContext)
			i++
		}
	}

	return tst
}

func (s *ConditionContext) Primary(i int) IPrimaryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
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

	return t.(IPrimaryContext)
}

func (s *ConditionContext) AllOperator() []IOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperatorContext); ok {
			len++
		}
	}

	tst := make([]IOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperatorContext); ok {
			tst[i] = t.(IOperatorContext)
			i++
		}
	}

	return tst
}

func (s *ConditionContext) Operator(i int) IOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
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

	return t.(IOperatorContext)
}

func (s *ConditionContext) AllNOT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNOT)
}

func (s *ConditionContext) NOT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNOT, i)
}

func (s *ConditionContext) AllSIGN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSIGN)
}

func (s *ConditionContext) SIGN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSIGN, i)
}

func (s *ConditionContext) AllSTAR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTAR)
}

func (s *ConditionContext) STAR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, i)
}

func (s *ConditionContext) AllAWAIT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserAWAIT)
}

func (s *ConditionContext) AWAIT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserAWAIT, i)
}

func (s *ConditionContext) Lambda() ILambdaContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILambdaContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILambdaContext)
}

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, PythonParserRULE_condition)
	var _la int

	p.SetState(506)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserAWAIT, PythonParserCONSTANT, PythonParserNOT, PythonParserSTRING, PythonParserFORMAT_START, PythonParserNAME, PythonParserNUMBER, PythonParserLPAREN, PythonParserLBRACK, PythonParserLBRACE, PythonParserSTAR, PythonParserSIGN:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(487)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612489549590823936) != 0 {
			{
				p.SetState(484)
				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612489549590823936) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

			p.SetState(489)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(490)
			p.Primary()
		}
		p.SetState(502)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8034421736084602944) != 0 {
			{
				p.SetState(491)
				p.Operator()
			}
			p.SetState(495)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576460752571859968) != 0 {
				{
					p.SetState(492)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576460752571859968) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

				p.SetState(497)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(498)
				p.Primary()
			}

			p.SetState(504)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PythonParserLAMBDA:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(505)
			p.Lambda()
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

// IOperatorContext is an interface to support dynamic dispatch.
type IOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AND() antlr.TerminalNode
	OR() antlr.TerminalNode
	IS() antlr.TerminalNode
	IN() antlr.TerminalNode
	NOT() antlr.TerminalNode
	COMPARE() antlr.TerminalNode
	PIPE() antlr.TerminalNode
	STAR() antlr.TerminalNode
	SLASH() antlr.TerminalNode
	AT() antlr.TerminalNode
	SIGN() antlr.TerminalNode
	OPERATOR() antlr.TerminalNode

	// IsOperatorContext differentiates from other interfaces.
	IsOperatorContext()
}

type OperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperatorContext() *OperatorContext {
	var p = new(OperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_operator
	return p
}

func InitEmptyOperatorContext(p *OperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_operator
}

func (*OperatorContext) IsOperatorContext() {}

func NewOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperatorContext {
	var p = new(OperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_operator

	return p
}

func (s *OperatorContext) GetParser() antlr.Parser { return s.parser }

func (s *OperatorContext) AND() antlr.TerminalNode {
	return s.GetToken(PythonParserAND, 0)
}

func (s *OperatorContext) OR() antlr.TerminalNode {
	return s.GetToken(PythonParserOR, 0)
}

func (s *OperatorContext) IS() antlr.TerminalNode {
	return s.GetToken(PythonParserIS, 0)
}

func (s *OperatorContext) IN() antlr.TerminalNode {
	return s.GetToken(PythonParserIN, 0)
}

func (s *OperatorContext) NOT() antlr.TerminalNode {
	return s.GetToken(PythonParserNOT, 0)
}

func (s *OperatorContext) COMPARE() antlr.TerminalNode {
	return s.GetToken(PythonParserCOMPARE, 0)
}

func (s *OperatorContext) PIPE() antlr.TerminalNode {
	return s.GetToken(PythonParserPIPE, 0)
}

func (s *OperatorContext) STAR() antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, 0)
}

func (s *OperatorContext) SLASH() antlr.TerminalNode {
	return s.GetToken(PythonParserSLASH, 0)
}

func (s *OperatorContext) AT() antlr.TerminalNode {
	return s.GetToken(PythonParserAT, 0)
}

func (s *OperatorContext) SIGN() antlr.TerminalNode {
	return s.GetToken(PythonParserSIGN, 0)
}

func (s *OperatorContext) OPERATOR() antlr.TerminalNode {
	return s.GetToken(PythonParserOPERATOR, 0)
}

func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Operator() (localctx IOperatorContext) {
	localctx = NewOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, PythonParserRULE_operator)
	var _la int

	p.SetState(522)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserAND:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(508)
			p.Match(PythonParserAND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserOR:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(509)
			p.Match(PythonParserOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserIS:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(510)
			p.Match(PythonParserIS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserIN, PythonParserNOT:
		p.EnterOuterAlt(localctx, 4)
		p.SetState(512)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserNOT {
			{
				p.SetState(511)
				p.Match(PythonParserNOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(514)
			p.Match(PythonParserIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserCOMPARE:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(515)
			p.Match(PythonParserCOMPARE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserPIPE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(516)
			p.Match(PythonParserPIPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSTAR:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(517)
			p.Match(PythonParserSTAR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSLASH:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(518)
			p.Match(PythonParserSLASH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserAT:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(519)
			p.Match(PythonParserAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSIGN:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(520)
			p.Match(PythonParserSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserOPERATOR:
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(521)
			p.Match(PythonParserOPERATOR)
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

// ILambdaContext is an interface to support dynamic dispatch.
type ILambdaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LAMBDA() antlr.TerminalNode
	COLON() antlr.TerminalNode
	Expression() IExpressionContext
	AllLambdaParameter() []ILambdaParameterContext
	LambdaParameter(i int) ILambdaParameterContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsLambdaContext differentiates from other interfaces.
	IsLambdaContext()
}

type LambdaContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLambdaContext() *LambdaContext {
	var p = new(LambdaContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_lambda
	return p
}

func InitEmptyLambdaContext(p *LambdaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_lambda
}

func (*LambdaContext) IsLambdaContext() {}

func NewLambdaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LambdaContext {
	var p = new(LambdaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_lambda

	return p
}

func (s *LambdaContext) GetParser() antlr.Parser { return s.parser }

func (s *LambdaContext) LAMBDA() antlr.TerminalNode {
	return s.GetToken(PythonParserLAMBDA, 0)
}

func (s *LambdaContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *LambdaContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *LambdaContext) AllLambdaParameter() []ILambdaParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILambdaParameterContext); ok {
			len++
		}
	}

	tst := make([]ILambdaParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILambdaParameterContext); ok {
			tst[i] = t.(ILambdaParameterContext)
			i++
		}
	}

	return tst
}

func (s *LambdaContext) LambdaParameter(i int) ILambdaParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILambdaParameterContext); ok {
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

	return t.(ILambdaParameterContext)
}

func (s *LambdaContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *LambdaContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *LambdaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LambdaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Lambda() (localctx ILambdaContext) {
	localctx = NewLambdaContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, PythonParserRULE_lambda)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(524)
		p.Match(PythonParserLAMBDA)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(535)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&108086940812705792) != 0 {
		{
			p.SetState(525)
			p.LambdaParameter()
		}
		p.SetState(532)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserCOMMA {
			{
				p.SetState(526)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(528)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&108086940812705792) != 0 {
				{
					p.SetState(527)
					p.LambdaParameter()
				}

			}

			p.SetState(534)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(537)
		p.Match(PythonParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(538)
		p.Expression()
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

// ILambdaParameterContext is an interface to support dynamic dispatch.
type ILambdaParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STAR() antlr.TerminalNode
	NAME() antlr.TerminalNode
	SLASH() antlr.TerminalNode
	ASSIGN() antlr.TerminalNode
	Expression() IExpressionContext

	// IsLambdaParameterContext differentiates from other interfaces.
	IsLambdaParameterContext()
}

type LambdaParameterContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLambdaParameterContext() *LambdaParameterContext {
	var p = new(LambdaParameterContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_lambdaParameter
	return p
}

func InitEmptyLambdaParameterContext(p *LambdaParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_lambdaParameter
}

func (*LambdaParameterContext) IsLambdaParameterContext() {}

func NewLambdaParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LambdaParameterContext {
	var p = new(LambdaParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_lambdaParameter

	return p
}

func (s *LambdaParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *LambdaParameterContext) STAR() antlr.TerminalNode {
	return s.GetToken(PythonParserSTAR, 0)
}

func (s *LambdaParameterContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *LambdaParameterContext) SLASH() antlr.TerminalNode {
	return s.GetToken(PythonParserSLASH, 0)
}

func (s *LambdaParameterContext) ASSIGN() antlr.TerminalNode {
	return s.GetToken(PythonParserASSIGN, 0)
}

func (s *LambdaParameterContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *LambdaParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LambdaParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) LambdaParameter() (localctx ILambdaParameterContext) {
	localctx = NewLambdaParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, PythonParserRULE_lambdaParameter)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(546)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserSTAR:
		{
			p.SetState(540)
			p.Match(PythonParserSTAR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(542)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserNAME {
			{
				p.SetState(541)
				p.Match(PythonParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case PythonParserNAME:
		{
			p.SetState(544)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSLASH:
		{
			p.SetState(545)
			p.Match(PythonParserSLASH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(550)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserASSIGN {
		{
			p.SetState(548)
			p.Match(PythonParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(549)
			p.Expression()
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

// IPrimaryContext is an interface to support dynamic dispatch.
type IPrimaryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	CONSTANT() antlr.TerminalNode
	Group() IGroupContext
	List() IListContext
	Dictionary() IDictionaryContext
	AllDOT() []antlr.TerminalNode
	DOT(i int) antlr.TerminalNode
	AllArguments() []IArgumentsContext
	Arguments(i int) IArgumentsContext
	AllSubscript() []ISubscriptContext
	Subscript(i int) ISubscriptContext
	AllSTRING() []antlr.TerminalNode
	STRING(i int) antlr.TerminalNode
	AllFormatted() []IFormattedContext
	Formatted(i int) IFormattedContext

	// IsPrimaryContext differentiates from other interfaces.
	IsPrimaryContext()
}

type PrimaryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPrimaryContext() *PrimaryContext {
	var p = new(PrimaryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_primary
	return p
}

func InitEmptyPrimaryContext(p *PrimaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_primary
}

func (*PrimaryContext) IsPrimaryContext() {}

func NewPrimaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrimaryContext {
	var p = new(PrimaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_primary

	return p
}

func (s *PrimaryContext) GetParser() antlr.Parser { return s.parser }

func (s *PrimaryContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PythonParserNAME)
}

func (s *PrimaryContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, i)
}

func (s *PrimaryContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(PythonParserNUMBER, 0)
}

func (s *PrimaryContext) CONSTANT() antlr.TerminalNode {
	return s.GetToken(PythonParserCONSTANT, 0)
}

func (s *PrimaryContext) Group() IGroupContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGroupContext)
}

func (s *PrimaryContext) List() IListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IListContext)
}

func (s *PrimaryContext) Dictionary() IDictionaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDictionaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDictionaryContext)
}

func (s *PrimaryContext) AllDOT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserDOT)
}

func (s *PrimaryContext) DOT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserDOT, i)
}

func (s *PrimaryContext) AllArguments() []IArgumentsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentsContext); ok {
			len++
		}
	}

	tst := make([]IArgumentsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentsContext); ok {
			tst[i] = t.(IArgumentsContext)
			i++
		}
	}

	return tst
}

func (s *PrimaryContext) Arguments(i int) IArgumentsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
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

	return t.(IArgumentsContext)
}

func (s *PrimaryContext) AllSubscript() []ISubscriptContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISubscriptContext); ok {
			len++
		}
	}

	tst := make([]ISubscriptContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISubscriptContext); ok {
			tst[i] = t.(ISubscriptContext)
			i++
		}
	}

	return tst
}

func (s *PrimaryContext) Subscript(i int) ISubscriptContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISubscriptContext); ok {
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

	return t.(ISubscriptContext)
}

func (s *PrimaryContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(PythonParserSTRING)
}

func (s *PrimaryContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserSTRING, i)
}

func (s *PrimaryContext) AllFormatted() []IFormattedContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFormattedContext); ok {
			len++
		}
	}

	tst := make([]IFormattedContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFormattedContext); ok {
			tst[i] = t.(IFormattedContext)
			i++
		}
	}

	return tst
}

func (s *PrimaryContext) Formatted(i int) IFormattedContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFormattedContext); ok {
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

	return t.(IFormattedContext)
}

func (s *PrimaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrimaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, PythonParserRULE_primary)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(564)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PythonParserNAME:
		{
			p.SetState(552)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserNUMBER:
		{
			p.SetState(553)
			p.Match(PythonParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserCONSTANT:
		{
			p.SetState(554)
			p.Match(PythonParserCONSTANT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PythonParserSTRING, PythonParserFORMAT_START:
		p.SetState(557)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == PythonParserSTRING || _la == PythonParserFORMAT_START {
			p.SetState(557)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PythonParserSTRING:
				{
					p.SetState(555)
					p.Match(PythonParserSTRING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PythonParserFORMAT_START:
				{
					p.SetState(556)
					p.Formatted()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(559)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case PythonParserLPAREN:
		{
			p.SetState(561)
			p.Group()
		}

	case PythonParserLBRACK:
		{
			p.SetState(562)
			p.List()
		}

	case PythonParserLBRACE:
		{
			p.SetState(563)
			p.Dictionary()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(572)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1136895023120384) != 0 {
		p.SetState(570)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserDOT:
			{
				p.SetState(566)
				p.Match(PythonParserDOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(567)
				p.Match(PythonParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PythonParserLPAREN:
			{
				p.SetState(568)
				p.Arguments()
			}

		case PythonParserLBRACK:
			{
				p.SetState(569)
				p.Subscript()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(574)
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

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	Comprehension() IComprehensionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserLPAREN, 0)
}

func (s *GroupContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserRPAREN, 0)
}

func (s *GroupContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *GroupContext) Comprehension() IComprehensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComprehensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IComprehensionContext)
}

func (s *GroupContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *GroupContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, PythonParserRULE_group)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(575)
		p.Match(PythonParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(589)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
		{
			p.SetState(576)
			p.Expression()
		}
		p.SetState(587)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserASYNC, PythonParserFOR:
			{
				p.SetState(577)
				p.Comprehension()
			}

		case PythonParserRPAREN, PythonParserCOMMA:
			p.SetState(584)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PythonParserCOMMA {
				{
					p.SetState(578)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(580)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
					{
						p.SetState(579)
						p.Expression()
					}

				}

				p.SetState(586)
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

	}
	{
		p.SetState(591)
		p.Match(PythonParserRPAREN)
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

// IListContext is an interface to support dynamic dispatch.
type IListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACK() antlr.TerminalNode
	RBRACK() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	Comprehension() IComprehensionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsListContext differentiates from other interfaces.
	IsListContext()
}

type ListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyListContext() *ListContext {
	var p = new(ListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_list
	return p
}

func InitEmptyListContext(p *ListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_list
}

func (*ListContext) IsListContext() {}

func NewListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ListContext {
	var p = new(ListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_list

	return p
}

func (s *ListContext) GetParser() antlr.Parser { return s.parser }

func (s *ListContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserLBRACK, 0)
}

func (s *ListContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserRBRACK, 0)
}

func (s *ListContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ListContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ListContext) Comprehension() IComprehensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComprehensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IComprehensionContext)
}

func (s *ListContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *ListContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *ListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) List() (localctx IListContext) {
	localctx = NewListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, PythonParserRULE_list)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(593)
		p.Match(PythonParserLBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(607)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
		{
			p.SetState(594)
			p.Expression()
		}
		p.SetState(605)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserASYNC, PythonParserFOR:
			{
				p.SetState(595)
				p.Comprehension()
			}

		case PythonParserRBRACK, PythonParserCOMMA:
			p.SetState(602)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PythonParserCOMMA {
				{
					p.SetState(596)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(598)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
					{
						p.SetState(597)
						p.Expression()
					}

				}

				p.SetState(604)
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

	}
	{
		p.SetState(609)
		p.Match(PythonParserRBRACK)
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

// IDictionaryContext is an interface to support dynamic dispatch.
type IDictionaryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	Comprehension() IComprehensionContext
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsDictionaryContext differentiates from other interfaces.
	IsDictionaryContext()
}

type DictionaryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDictionaryContext() *DictionaryContext {
	var p = new(DictionaryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_dictionary
	return p
}

func InitEmptyDictionaryContext(p *DictionaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_dictionary
}

func (*DictionaryContext) IsDictionaryContext() {}

func NewDictionaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DictionaryContext {
	var p = new(DictionaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_dictionary

	return p
}

func (s *DictionaryContext) GetParser() antlr.Parser { return s.parser }

func (s *DictionaryContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PythonParserLBRACE, 0)
}

func (s *DictionaryContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PythonParserRBRACE, 0)
}

func (s *DictionaryContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *DictionaryContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *DictionaryContext) Comprehension() IComprehensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComprehensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IComprehensionContext)
}

func (s *DictionaryContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOLON)
}

func (s *DictionaryContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, i)
}

func (s *DictionaryContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *DictionaryContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *DictionaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DictionaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Dictionary() (localctx IDictionaryContext) {
	localctx = NewDictionaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, PythonParserRULE_dictionary)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(611)
		p.Match(PythonParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(633)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
		{
			p.SetState(612)
			p.Expression()
		}
		p.SetState(615)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserCOLON {
			{
				p.SetState(613)
				p.Match(PythonParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(614)
				p.Expression()
			}

		}
		p.SetState(631)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserASYNC, PythonParserFOR:
			{
				p.SetState(617)
				p.Comprehension()
			}

		case PythonParserRBRACE, PythonParserCOMMA:
			p.SetState(628)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PythonParserCOMMA {
				{
					p.SetState(618)
					p.Match(PythonParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(624)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
					{
						p.SetState(619)
						p.Expression()
					}
					p.SetState(622)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)

					if _la == PythonParserCOLON {
						{
							p.SetState(620)
							p.Match(PythonParserCOLON)
							if p.HasError() {
								// Recognition error - abort rule
								goto errorExit
							}
						}
						{
							p.SetState(621)
							p.Expression()
						}

					}

				}

				p.SetState(630)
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

	}
	{
		p.SetState(635)
		p.Match(PythonParserRBRACE)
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

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllASSIGN() []antlr.TerminalNode
	ASSIGN(i int) antlr.TerminalNode
	Comprehension() IComprehensionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserLPAREN, 0)
}

func (s *ArgumentsContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PythonParserRPAREN, 0)
}

func (s *ArgumentsContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ArgumentsContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ArgumentsContext) AllASSIGN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserASSIGN)
}

func (s *ArgumentsContext) ASSIGN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserASSIGN, i)
}

func (s *ArgumentsContext) Comprehension() IComprehensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComprehensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IComprehensionContext)
}

func (s *ArgumentsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *ArgumentsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, PythonParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(637)
		p.Match(PythonParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(657)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
		{
			p.SetState(638)
			p.Expression()
		}
		p.SetState(642)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case PythonParserASSIGN:
			{
				p.SetState(639)
				p.Match(PythonParserASSIGN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(640)
				p.Expression()
			}

		case PythonParserASYNC, PythonParserFOR:
			{
				p.SetState(641)
				p.Comprehension()
			}

		case PythonParserRPAREN, PythonParserCOMMA:

		default:
		}
		p.SetState(654)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserCOMMA {
			{
				p.SetState(644)
				p.Match(PythonParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(650)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
				{
					p.SetState(645)
					p.Expression()
				}
				p.SetState(648)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == PythonParserASSIGN {
					{
						p.SetState(646)
						p.Match(PythonParserASSIGN)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(647)
						p.Expression()
					}

				}

			}

			p.SetState(656)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(659)
		p.Match(PythonParserRPAREN)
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

// ISubscriptContext is an interface to support dynamic dispatch.
type ISubscriptContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACK() antlr.TerminalNode
	RBRACK() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSubscriptContext differentiates from other interfaces.
	IsSubscriptContext()
}

type SubscriptContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySubscriptContext() *SubscriptContext {
	var p = new(SubscriptContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_subscript
	return p
}

func InitEmptySubscriptContext(p *SubscriptContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_subscript
}

func (*SubscriptContext) IsSubscriptContext() {}

func NewSubscriptContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SubscriptContext {
	var p = new(SubscriptContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_subscript

	return p
}

func (s *SubscriptContext) GetParser() antlr.Parser { return s.parser }

func (s *SubscriptContext) LBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserLBRACK, 0)
}

func (s *SubscriptContext) RBRACK() antlr.TerminalNode {
	return s.GetToken(PythonParserRBRACK, 0)
}

func (s *SubscriptContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *SubscriptContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *SubscriptContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOLON)
}

func (s *SubscriptContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, i)
}

func (s *SubscriptContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PythonParserCOMMA)
}

func (s *SubscriptContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserCOMMA, i)
}

func (s *SubscriptContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SubscriptContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Subscript() (localctx ISubscriptContext) {
	localctx = NewSubscriptContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, PythonParserRULE_subscript)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(661)
		p.Match(PythonParserLBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(663)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
		{
			p.SetState(662)
			p.Expression()
		}

	}
	p.SetState(671)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserCOMMA || _la == PythonParserCOLON {
		{
			p.SetState(665)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PythonParserCOMMA || _la == PythonParserCOLON) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(667)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&612537859517191168) != 0 {
			{
				p.SetState(666)
				p.Expression()
			}

		}

		p.SetState(673)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(674)
		p.Match(PythonParserRBRACK)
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

// IComprehensionContext is an interface to support dynamic dispatch.
type IComprehensionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFOR() []antlr.TerminalNode
	FOR(i int) antlr.TerminalNode
	AllTargets() []ITargetsContext
	Targets(i int) ITargetsContext
	AllIN() []antlr.TerminalNode
	IN(i int) antlr.TerminalNode
	AllCondition() []IConditionContext
	Condition(i int) IConditionContext
	AllASYNC() []antlr.TerminalNode
	ASYNC(i int) antlr.TerminalNode
	AllIF() []antlr.TerminalNode
	IF(i int) antlr.TerminalNode

	// IsComprehensionContext differentiates from other interfaces.
	IsComprehensionContext()
}

type ComprehensionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyComprehensionContext() *ComprehensionContext {
	var p = new(ComprehensionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_comprehension
	return p
}

func InitEmptyComprehensionContext(p *ComprehensionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_comprehension
}

func (*ComprehensionContext) IsComprehensionContext() {}

func NewComprehensionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ComprehensionContext {
	var p = new(ComprehensionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_comprehension

	return p
}

func (s *ComprehensionContext) GetParser() antlr.Parser { return s.parser }

func (s *ComprehensionContext) AllFOR() []antlr.TerminalNode {
	return s.GetTokens(PythonParserFOR)
}

func (s *ComprehensionContext) FOR(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserFOR, i)
}

func (s *ComprehensionContext) AllTargets() []ITargetsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITargetsContext); ok {
			len++
		}
	}

	tst := make([]ITargetsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITargetsContext); ok {
			tst[i] = t.(ITargetsContext)
			i++
		}
	}

	return tst
}

func (s *ComprehensionContext) Targets(i int) ITargetsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITargetsContext); ok {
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

	return t.(ITargetsContext)
}

func (s *ComprehensionContext) AllIN() []antlr.TerminalNode {
	return s.GetTokens(PythonParserIN)
}

func (s *ComprehensionContext) IN(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserIN, i)
}

func (s *ComprehensionContext) AllCondition() []IConditionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConditionContext); ok {
			len++
		}
	}

	tst := make([]IConditionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConditionContext); ok {
			tst[i] = t.(IConditionContext)
			i++
		}
	}

	return tst
}

func (s *ComprehensionContext) Condition(i int) IConditionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConditionContext); ok {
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

	return t.(IConditionContext)
}

func (s *ComprehensionContext) AllASYNC() []antlr.TerminalNode {
	return s.GetTokens(PythonParserASYNC)
}

func (s *ComprehensionContext) ASYNC(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserASYNC, i)
}

func (s *ComprehensionContext) AllIF() []antlr.TerminalNode {
	return s.GetTokens(PythonParserIF)
}

func (s *ComprehensionContext) IF(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserIF, i)
}

func (s *ComprehensionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ComprehensionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Comprehension() (localctx IComprehensionContext) {
	localctx = NewComprehensionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, PythonParserRULE_comprehension)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(690)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == PythonParserASYNC || _la == PythonParserFOR {
		p.SetState(677)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PythonParserASYNC {
			{
				p.SetState(676)
				p.Match(PythonParserASYNC)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(679)
			p.Match(PythonParserFOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(680)
			p.Targets()
		}
		{
			p.SetState(681)
			p.Match(PythonParserIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(682)
			p.Condition()
		}
		p.SetState(687)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserIF {
			{
				p.SetState(683)
				p.Match(PythonParserIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(684)
				p.Condition()
			}

			p.SetState(689)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

		p.SetState(692)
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

// IFormattedContext is an interface to support dynamic dispatch.
type IFormattedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FORMAT_START() antlr.TerminalNode
	FORMAT_END() antlr.TerminalNode
	AllFORMAT_TEXT() []antlr.TerminalNode
	FORMAT_TEXT(i int) antlr.TerminalNode
	AllReplacement() []IReplacementContext
	Replacement(i int) IReplacementContext

	// IsFormattedContext differentiates from other interfaces.
	IsFormattedContext()
}

type FormattedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFormattedContext() *FormattedContext {
	var p = new(FormattedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_formatted
	return p
}

func InitEmptyFormattedContext(p *FormattedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_formatted
}

func (*FormattedContext) IsFormattedContext() {}

func NewFormattedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FormattedContext {
	var p = new(FormattedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_formatted

	return p
}

func (s *FormattedContext) GetParser() antlr.Parser { return s.parser }

func (s *FormattedContext) FORMAT_START() antlr.TerminalNode {
	return s.GetToken(PythonParserFORMAT_START, 0)
}

func (s *FormattedContext) FORMAT_END() antlr.TerminalNode {
	return s.GetToken(PythonParserFORMAT_END, 0)
}

func (s *FormattedContext) AllFORMAT_TEXT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserFORMAT_TEXT)
}

func (s *FormattedContext) FORMAT_TEXT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserFORMAT_TEXT, i)
}

func (s *FormattedContext) AllReplacement() []IReplacementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReplacementContext); ok {
			len++
		}
	}

	tst := make([]IReplacementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReplacementContext); ok {
			tst[i] = t.(IReplacementContext)
			i++
		}
	}

	return tst
}

func (s *FormattedContext) Replacement(i int) IReplacementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReplacementContext); ok {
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

	return t.(IReplacementContext)
}

func (s *FormattedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FormattedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Formatted() (localctx IFormattedContext) {
	localctx = NewFormattedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, PythonParserRULE_formatted)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(694)
		p.Match(PythonParserFORMAT_START)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(699)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PythonParserLBRACE || _la == PythonParserFORMAT_TEXT {
		p.SetState(697)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PythonParserFORMAT_TEXT:
			{
				p.SetState(695)
				p.Match(PythonParserFORMAT_TEXT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PythonParserLBRACE:
			{
				p.SetState(696)
				p.Replacement()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(701)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(702)
		p.Match(PythonParserFORMAT_END)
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

// IReplacementContext is an interface to support dynamic dispatch.
type IReplacementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	Expressions() IExpressionsContext
	RBRACE() antlr.TerminalNode
	ASSIGN() antlr.TerminalNode
	BANG() antlr.TerminalNode
	NAME() antlr.TerminalNode
	COLON() antlr.TerminalNode
	AllFORMAT_TEXT() []antlr.TerminalNode
	FORMAT_TEXT(i int) antlr.TerminalNode
	AllReplacement() []IReplacementContext
	Replacement(i int) IReplacementContext

	// IsReplacementContext differentiates from other interfaces.
	IsReplacementContext()
}

type ReplacementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyReplacementContext() *ReplacementContext {
	var p = new(ReplacementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_replacement
	return p
}

func InitEmptyReplacementContext(p *ReplacementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PythonParserRULE_replacement
}

func (*ReplacementContext) IsReplacementContext() {}

func NewReplacementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReplacementContext {
	var p = new(ReplacementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PythonParserRULE_replacement

	return p
}

func (s *ReplacementContext) GetParser() antlr.Parser { return s.parser }

func (s *ReplacementContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PythonParserLBRACE, 0)
}

func (s *ReplacementContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *ReplacementContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PythonParserRBRACE, 0)
}

func (s *ReplacementContext) ASSIGN() antlr.TerminalNode {
	return s.GetToken(PythonParserASSIGN, 0)
}

func (s *ReplacementContext) BANG() antlr.TerminalNode {
	return s.GetToken(PythonParserBANG, 0)
}

func (s *ReplacementContext) NAME() antlr.TerminalNode {
	return s.GetToken(PythonParserNAME, 0)
}

func (s *ReplacementContext) COLON() antlr.TerminalNode {
	return s.GetToken(PythonParserCOLON, 0)
}

func (s *ReplacementContext) AllFORMAT_TEXT() []antlr.TerminalNode {
	return s.GetTokens(PythonParserFORMAT_TEXT)
}

func (s *ReplacementContext) FORMAT_TEXT(i int) antlr.TerminalNode {
	return s.GetToken(PythonParserFORMAT_TEXT, i)
}

func (s *ReplacementContext) AllReplacement() []IReplacementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReplacementContext); ok {
			len++
		}
	}

	tst := make([]IReplacementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReplacementContext); ok {
			tst[i] = t.(IReplacementContext)
			i++
		}
	}

	return tst
}

func (s *ReplacementContext) Replacement(i int) IReplacementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReplacementContext); ok {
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

	return t.(IReplacementContext)
}

func (s *ReplacementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReplacementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PythonParser) Replacement() (localctx IReplacementContext) {
	localctx = NewReplacementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, PythonParserRULE_replacement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(704)
		p.Match(PythonParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(705)
		p.Expressions()
	}
	p.SetState(707)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserASSIGN {
		{
			p.SetState(706)
			p.Match(PythonParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(711)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserBANG {
		{
			p.SetState(709)
			p.Match(PythonParserBANG)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(710)
			p.Match(PythonParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(721)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PythonParserCOLON {
		{
			p.SetState(713)
			p.Match(PythonParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(718)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PythonParserLBRACE || _la == PythonParserFORMAT_TEXT {
			p.SetState(716)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PythonParserFORMAT_TEXT:
				{
					p.SetState(714)
					p.Match(PythonParserFORMAT_TEXT)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case PythonParserLBRACE:
				{
					p.SetState(715)
					p.Replacement()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(720)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(723)
		p.Match(PythonParserRBRACE)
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

// The alternative that each decision takes, by token type + 1.
const (
	choice29 = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x02\x00\x00\x00\x00\x00\x00\x00\x02\x02\x02\x02\x02\x02\x00\x02\x00\x02\x00\x00\x00\x02\x00\x00\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00"
	choice58 = "\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02"
	choice66 = "\x04\x04\x04\x04\x04\x04\x04\x04\x03\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x01\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x02\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04\x04"
	choice67 = "\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x02\x03\x02\x03\x03\x03\x03\x03\x03\x03\x01\x03\x03\x03\x03\x03\x03\x02\x02\x03\x03\x03\x03\x03\x03\x03\x02\x02\x02\x02\x02\x02\x03\x02\x03\x02\x03\x03\x03\x03\x03\x03\x03\x03\x03\x02\x03\x03\x03\x02\x03\x03\x03\x03\x03\x03\x03\x03"
)
