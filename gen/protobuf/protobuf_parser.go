// Code generated from grammar/protobuf by `make generate`. DO NOT EDIT.

package protobuf // ProtobufParser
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

type ProtobufParser struct {
	hooked
}

var ProtobufParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func protobufparserParserInit() {
	staticData := &ProtobufParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "'package'", "'import'", "'public'", "'weak'", "'option'", "",
		"'message'", "'enum'", "'service'", "'rpc'", "'returns'", "'stream'",
		"'extend'", "'oneof'", "'map'", "'group'", "", "", "", "", "", "'('",
		"')'", "'['", "']'", "'{'", "'}'", "'<'", "'>'", "','", "';'", "'.'",
		"'='",
	}
	staticData.SymbolicNames = []string{
		"", "SYNTAX", "PACKAGE", "IMPORT", "PUBLIC", "WEAK", "OPTION", "VISIBILITY",
		"MESSAGE", "ENUM", "SERVICE", "RPC", "RETURNS", "STREAM", "EXTEND",
		"ONEOF", "MAP", "GROUP", "LABEL", "RANGES", "NAME", "NUMBER", "STRING",
		"LPAREN", "RPAREN", "LBRACK", "RBRACK", "LBRACE", "RBRACE", "LESS",
		"GREATER", "COMMA", "SEMI", "DOT", "ASSIGN", "SIGN", "MARK", "COMMENT",
		"SPACE",
	}
	staticData.RuleNames = []string{
		"protoFile", "statement", "packageClause", "importClause", "message",
		"extend", "oneof", "members", "member", "field", "group", "enumeration",
		"enumerators", "enumerator", "service", "methods", "method", "option",
		"settings", "optionName", "constant", "aggregate", "path", "name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 38, 340, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 1, 0, 5, 0, 50, 8, 0, 10, 0, 12,
		0, 53, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 4, 1, 60, 8, 1, 11, 1, 12, 1,
		61, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 69, 8, 1, 1, 1, 1, 1, 3, 1, 73,
		8, 1, 1, 1, 1, 1, 1, 1, 3, 1, 78, 8, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 1,
		3, 3, 3, 86, 8, 3, 1, 3, 4, 3, 89, 8, 3, 11, 3, 12, 3, 90, 1, 3, 1, 3,
		1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6,
		1, 7, 1, 7, 5, 7, 109, 8, 7, 10, 7, 12, 7, 112, 9, 7, 1, 7, 1, 7, 1, 8,
		1, 8, 3, 8, 118, 8, 8, 1, 8, 1, 8, 3, 8, 122, 8, 8, 1, 8, 1, 8, 1, 8, 1,
		8, 1, 8, 1, 8, 1, 8, 1, 8, 4, 8, 132, 8, 8, 11, 8, 12, 8, 133, 1, 8, 3,
		8, 137, 8, 8, 1, 8, 1, 8, 3, 8, 141, 8, 8, 1, 8, 1, 8, 3, 8, 145, 8, 8,
		1, 8, 3, 8, 148, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		3, 9, 158, 8, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 164, 8, 9, 1, 9, 1, 9, 1,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 173, 8, 10, 1, 10, 1, 10, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 5, 12, 183, 8, 12, 10, 12, 12, 12, 186,
		9, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 4,
		13, 197, 8, 13, 11, 13, 12, 13, 198, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13,
		205, 8, 13, 1, 13, 1, 13, 3, 13, 209, 8, 13, 1, 13, 1, 13, 1, 13, 3, 13,
		214, 8, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 15, 1, 15, 5, 15, 222, 8, 15,
		10, 15, 12, 15, 225, 9, 15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1,
		16, 3, 16, 234, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3, 16, 241, 8,
		16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 5, 16, 248, 8, 16, 10, 16, 12, 16,
		251, 9, 16, 1, 16, 1, 16, 3, 16, 255, 8, 16, 1, 16, 3, 16, 258, 8, 16,
		1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1, 18, 1, 18, 1, 18, 1,
		18, 1, 18, 1, 18, 1, 18, 1, 18, 5, 18, 275, 8, 18, 10, 18, 12, 18, 278,
		9, 18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 287, 8,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 295, 8, 19, 5, 19,
		297, 8, 19, 10, 19, 12, 19, 300, 9, 19, 1, 20, 3, 20, 303, 8, 20, 1, 20,
		1, 20, 3, 20, 307, 8, 20, 1, 20, 4, 20, 310, 8, 20, 11, 20, 12, 20, 311,
		1, 20, 3, 20, 315, 8, 20, 1, 21, 1, 21, 1, 21, 5, 21, 320, 8, 21, 10, 21,
		12, 21, 323, 9, 21, 1, 21, 1, 21, 1, 22, 3, 22, 328, 8, 22, 1, 22, 1, 22,
		1, 22, 5, 22, 333, 8, 22, 10, 22, 12, 22, 336, 9, 22, 1, 23, 1, 23, 1,
		23, 0, 0, 24, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
		32, 34, 36, 38, 40, 42, 44, 46, 0, 3, 1, 0, 4, 6, 1, 0, 27, 28, 1, 0, 1,
		20, 380, 0, 51, 1, 0, 0, 0, 2, 77, 1, 0, 0, 0, 4, 79, 1, 0, 0, 0, 6, 83,
		1, 0, 0, 0, 8, 94, 1, 0, 0, 0, 10, 98, 1, 0, 0, 0, 12, 102, 1, 0, 0, 0,
		14, 106, 1, 0, 0, 0, 16, 147, 1, 0, 0, 0, 18, 157, 1, 0, 0, 0, 20, 167,
		1, 0, 0, 0, 22, 176, 1, 0, 0, 0, 24, 180, 1, 0, 0, 0, 26, 213, 1, 0, 0,
		0, 28, 215, 1, 0, 0, 0, 30, 219, 1, 0, 0, 0, 32, 257, 1, 0, 0, 0, 34, 259,
		1, 0, 0, 0, 36, 265, 1, 0, 0, 0, 38, 286, 1, 0, 0, 0, 40, 314, 1, 0, 0,
		0, 42, 316, 1, 0, 0, 0, 44, 327, 1, 0, 0, 0, 46, 337, 1, 0, 0, 0, 48, 50,
		3, 2, 1, 0, 49, 48, 1, 0, 0, 0, 50, 53, 1, 0, 0, 0, 51, 49, 1, 0, 0, 0,
		51, 52, 1, 0, 0, 0, 52, 54, 1, 0, 0, 0, 53, 51, 1, 0, 0, 0, 54, 55, 5,
		0, 0, 1, 55, 1, 1, 0, 0, 0, 56, 57, 5, 1, 0, 0, 57, 59, 5, 34, 0, 0, 58,
		60, 5, 22, 0, 0, 59, 58, 1, 0, 0, 0, 60, 61, 1, 0, 0, 0, 61, 59, 1, 0,
		0, 0, 61, 62, 1, 0, 0, 0, 62, 63, 1, 0, 0, 0, 63, 78, 5, 32, 0, 0, 64,
		78, 3, 4, 2, 0, 65, 78, 3, 6, 3, 0, 66, 78, 3, 34, 17, 0, 67, 69, 5, 7,
		0, 0, 68, 67, 1, 0, 0, 0, 68, 69, 1, 0, 0, 0, 69, 72, 1, 0, 0, 0, 70, 73,
		3, 8, 4, 0, 71, 73, 3, 22, 11, 0, 72, 70, 1, 0, 0, 0, 72, 71, 1, 0, 0,
		0, 73, 78, 1, 0, 0, 0, 74, 78, 3, 28, 14, 0, 75, 78, 3, 10, 5, 0, 76, 78,
		5, 32, 0, 0, 77, 56, 1, 0, 0, 0, 77, 64, 1, 0, 0, 0, 77, 65, 1, 0, 0, 0,
		77, 66, 1, 0, 0, 0, 77, 68, 1, 0, 0, 0, 77, 74, 1, 0, 0, 0, 77, 75, 1,
		0, 0, 0, 77, 76, 1, 0, 0, 0, 78, 3, 1, 0, 0, 0, 79, 80, 5, 2, 0, 0, 80,
		81, 3, 44, 22, 0, 81, 82, 5, 32, 0, 0, 82, 5, 1, 0, 0, 0, 83, 85, 5, 3,
		0, 0, 84, 86, 7, 0, 0, 0, 85, 84, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86, 88,
		1, 0, 0, 0, 87, 89, 5, 22, 0, 0, 88, 87, 1, 0, 0, 0, 89, 90, 1, 0, 0, 0,
		90, 88, 1, 0, 0, 0, 90, 91, 1, 0, 0, 0, 91, 92, 1, 0, 0, 0, 92, 93, 5,
		32, 0, 0, 93, 7, 1, 0, 0, 0, 94, 95, 5, 8, 0, 0, 95, 96, 3, 46, 23, 0,
		96, 97, 3, 14, 7, 0, 97, 9, 1, 0, 0, 0, 98, 99, 5, 14, 0, 0, 99, 100, 3,
		44, 22, 0, 100, 101, 3, 14, 7, 0, 101, 11, 1, 0, 0, 0, 102, 103, 5, 15,
		0, 0, 103, 104, 3, 46, 23, 0, 104, 105, 3, 14, 7, 0, 105, 13, 1, 0, 0,
		0, 106, 110, 5, 27, 0, 0, 107, 109, 3, 16, 8, 0, 108, 107, 1, 0, 0, 0,
		109, 112, 1, 0, 0, 0, 110, 108, 1, 0, 0, 0, 110, 111, 1, 0, 0, 0, 111,
		113, 1, 0, 0, 0, 112, 110, 1, 0, 0, 0, 113, 114, 5, 28, 0, 0, 114, 15,
		1, 0, 0, 0, 115, 148, 3, 34, 17, 0, 116, 118, 5, 7, 0, 0, 117, 116, 1,
		0, 0, 0, 117, 118, 1, 0, 0, 0, 118, 121, 1, 0, 0, 0, 119, 122, 3, 8, 4,
		0, 120, 122, 3, 22, 11, 0, 121, 119, 1, 0, 0, 0, 121, 120, 1, 0, 0, 0,
		122, 148, 1, 0, 0, 0, 123, 148, 3, 10, 5, 0, 124, 148, 3, 12, 6, 0, 125,
		131, 5, 19, 0, 0, 126, 132, 5, 21, 0, 0, 127, 132, 5, 22, 0, 0, 128, 132,
		5, 35, 0, 0, 129, 132, 5, 31, 0, 0, 130, 132, 3, 46, 23, 0, 131, 126, 1,
		0, 0, 0, 131, 127, 1, 0, 0, 0, 131, 128, 1, 0, 0, 0, 131, 129, 1, 0, 0,
		0, 131, 130, 1, 0, 0, 0, 132, 133, 1, 0, 0, 0, 133, 131, 1, 0, 0, 0, 133,
		134, 1, 0, 0, 0, 134, 136, 1, 0, 0, 0, 135, 137, 3, 36, 18, 0, 136, 135,
		1, 0, 0, 0, 136, 137, 1, 0, 0, 0, 137, 138, 1, 0, 0, 0, 138, 148, 5, 32,
		0, 0, 139, 141, 5, 18, 0, 0, 140, 139, 1, 0, 0, 0, 140, 141, 1, 0, 0, 0,
		141, 144, 1, 0, 0, 0, 142, 145, 3, 20, 10, 0, 143, 145, 3, 18, 9, 0, 144,
		142, 1, 0, 0, 0, 144, 143, 1, 0, 0, 0, 145, 148, 1, 0, 0, 0, 146, 148,
		5, 32, 0, 0, 147, 115, 1, 0, 0, 0, 147, 117, 1, 0, 0, 0, 147, 123, 1, 0,
		0, 0, 147, 124, 1, 0, 0, 0, 147, 125, 1, 0, 0, 0, 147, 140, 1, 0, 0, 0,
		147, 146, 1, 0, 0, 0, 148, 17, 1, 0, 0, 0, 149, 150, 5, 16, 0, 0, 150,
		151, 5, 29, 0, 0, 151, 152, 3, 44, 22, 0, 152, 153, 5, 31, 0, 0, 153, 154,
		3, 44, 22, 0, 154, 155, 5, 30, 0, 0, 155, 158, 1, 0, 0, 0, 156, 158, 3,
		44, 22, 0, 157, 149, 1, 0, 0, 0, 157, 156, 1, 0, 0, 0, 158, 159, 1, 0,
		0, 0, 159, 160, 3, 46, 23, 0, 160, 161, 5, 34, 0, 0, 161, 163, 5, 21, 0,
		0, 162, 164, 3, 36, 18, 0, 163, 162, 1, 0, 0, 0, 163, 164, 1, 0, 0, 0,
		164, 165, 1, 0, 0, 0, 165, 166, 5, 32, 0, 0, 166, 19, 1, 0, 0, 0, 167,
		168, 5, 17, 0, 0, 168, 169, 3, 46, 23, 0, 169, 170, 5, 34, 0, 0, 170, 172,
		5, 21, 0, 0, 171, 173, 3, 36, 18, 0, 172, 171, 1, 0, 0, 0, 172, 173, 1,
		0, 0, 0, 173, 174, 1, 0, 0, 0, 174, 175, 3, 14, 7, 0, 175, 21, 1, 0, 0,
		0, 176, 177, 5, 9, 0, 0, 177, 178, 3, 46, 23, 0, 178, 179, 3, 24, 12, 0,
		179, 23, 1, 0, 0, 0, 180, 184, 5, 27, 0, 0, 181, 183, 3, 26, 13, 0, 182,
		181, 1, 0, 0, 0, 183, 186, 1, 0, 0, 0, 184, 182, 1, 0, 0, 0, 184, 185,
		1, 0, 0, 0, 185, 187, 1, 0, 0, 0, 186, 184, 1, 0, 0, 0, 187, 188, 5, 28,
		0, 0, 188, 25, 1, 0, 0, 0, 189, 214, 3, 34, 17, 0, 190, 196, 5, 19, 0,
		0, 191, 197, 5, 21, 0, 0, 192, 197, 5, 22, 0, 0, 193, 197, 5, 35, 0, 0,
		194, 197, 5, 31, 0, 0, 195, 197, 3, 46, 23, 0, 196, 191, 1, 0, 0, 0, 196,
		192, 1, 0, 0, 0, 196, 193, 1, 0, 0, 0, 196, 194, 1, 0, 0, 0, 196, 195,
		1, 0, 0, 0, 197, 198, 1, 0, 0, 0, 198, 196, 1, 0, 0, 0, 198, 199, 1, 0,
		0, 0, 199, 200, 1, 0, 0, 0, 200, 214, 5, 32, 0, 0, 201, 202, 3, 46, 23,
		0, 202, 204, 5, 34, 0, 0, 203, 205, 5, 35, 0, 0, 204, 203, 1, 0, 0, 0,
		204, 205, 1, 0, 0, 0, 205, 206, 1, 0, 0, 0, 206, 208, 5, 21, 0, 0, 207,
		209, 3, 36, 18, 0, 208, 207, 1, 0, 0, 0, 208, 209, 1, 0, 0, 0, 209, 210,
		1, 0, 0, 0, 210, 211, 5, 32, 0, 0, 211, 214, 1, 0, 0, 0, 212, 214, 5, 32,
		0, 0, 213, 189, 1, 0, 0, 0, 213, 190, 1, 0, 0, 0, 213, 201, 1, 0, 0, 0,
		213, 212, 1, 0, 0, 0, 214, 27, 1, 0, 0, 0, 215, 216, 5, 10, 0, 0, 216,
		217, 3, 46, 23, 0, 217, 218, 3, 30, 15, 0, 218, 29, 1, 0, 0, 0, 219, 223,
		5, 27, 0, 0, 220, 222, 3, 32, 16, 0, 221, 220, 1, 0, 0, 0, 222, 225, 1,
		0, 0, 0, 223, 221, 1, 0, 0, 0, 223, 224, 1, 0, 0, 0, 224, 226, 1, 0, 0,
		0, 225, 223, 1, 0, 0, 0, 226, 227, 5, 28, 0, 0, 227, 31, 1, 0, 0, 0, 228,
		258, 3, 34, 17, 0, 229, 230, 5, 11, 0, 0, 230, 231, 3, 46, 23, 0, 231,
		233, 5, 23, 0, 0, 232, 234, 5, 13, 0, 0, 233, 232, 1, 0, 0, 0, 233, 234,
		1, 0, 0, 0, 234, 235, 1, 0, 0, 0, 235, 236, 3, 44, 22, 0, 236, 237, 5,
		24, 0, 0, 237, 238, 5, 12, 0, 0, 238, 240, 5, 23, 0, 0, 239, 241, 5, 13,
		0, 0, 240, 239, 1, 0, 0, 0, 240, 241, 1, 0, 0, 0, 241, 242, 1, 0, 0, 0,
		242, 243, 3, 44, 22, 0, 243, 254, 5, 24, 0, 0, 244, 249, 5, 27, 0, 0, 245,
		248, 3, 34, 17, 0, 246, 248, 5, 32, 0, 0, 247, 245, 1, 0, 0, 0, 247, 246,
		1, 0, 0, 0, 248, 251, 1, 0, 0, 0, 249, 247, 1, 0, 0, 0, 249, 250, 1, 0,
		0, 0, 250, 252, 1, 0, 0, 0, 251, 249, 1, 0, 0, 0, 252, 255, 5, 28, 0, 0,
		253, 255, 5, 32, 0, 0, 254, 244, 1, 0, 0, 0, 254, 253, 1, 0, 0, 0, 255,
		258, 1, 0, 0, 0, 256, 258, 5, 32, 0, 0, 257, 228, 1, 0, 0, 0, 257, 229,
		1, 0, 0, 0, 257, 256, 1, 0, 0, 0, 258, 33, 1, 0, 0, 0, 259, 260, 5, 6,
		0, 0, 260, 261, 3, 38, 19, 0, 261, 262, 5, 34, 0, 0, 262, 263, 3, 40, 20,
		0, 263, 264, 5, 32, 0, 0, 264, 35, 1, 0, 0, 0, 265, 266, 5, 25, 0, 0, 266,
		267, 3, 38, 19, 0, 267, 268, 5, 34, 0, 0, 268, 276, 3, 40, 20, 0, 269,
		270, 5, 31, 0, 0, 270, 271, 3, 38, 19, 0, 271, 272, 5, 34, 0, 0, 272, 273,
		3, 40, 20, 0, 273, 275, 1, 0, 0, 0, 274, 269, 1, 0, 0, 0, 275, 278, 1,
		0, 0, 0, 276, 274, 1, 0, 0, 0, 276, 277, 1, 0, 0, 0, 277, 279, 1, 0, 0,
		0, 278, 276, 1, 0, 0, 0, 279, 280, 5, 26, 0, 0, 280, 37, 1, 0, 0, 0, 281,
		287, 3, 46, 23, 0, 282, 283, 5, 23, 0, 0, 283, 284, 3, 44, 22, 0, 284,
		285, 5, 24, 0, 0, 285, 287, 1, 0, 0, 0, 286, 281, 1, 0, 0, 0, 286, 282,
		1, 0, 0, 0, 287, 298, 1, 0, 0, 0, 288, 294, 5, 33, 0, 0, 289, 295, 3, 46,
		23, 0, 290, 291, 5, 23, 0, 0, 291, 292, 3, 44, 22, 0, 292, 293, 5, 24,
		0, 0, 293, 295, 1, 0, 0, 0, 294, 289, 1, 0, 0, 0, 294, 290, 1, 0, 0, 0,
		295, 297, 1, 0, 0, 0, 296, 288, 1, 0, 0, 0, 297, 300, 1, 0, 0, 0, 298,
		296, 1, 0, 0, 0, 298, 299, 1, 0, 0, 0, 299, 39, 1, 0, 0, 0, 300, 298, 1,
		0, 0, 0, 301, 303, 5, 35, 0, 0, 302, 301, 1, 0, 0, 0, 302, 303, 1, 0, 0,
		0, 303, 306, 1, 0, 0, 0, 304, 307, 5, 21, 0, 0, 305, 307, 3, 44, 22, 0,
		306, 304, 1, 0, 0, 0, 306, 305, 1, 0, 0, 0, 307, 315, 1, 0, 0, 0, 308,
		310, 5, 22, 0, 0, 309, 308, 1, 0, 0, 0, 310, 311, 1, 0, 0, 0, 311, 309,
		1, 0, 0, 0, 311, 312, 1, 0, 0, 0, 312, 315, 1, 0, 0, 0, 313, 315, 3, 42,
		21, 0, 314, 302, 1, 0, 0, 0, 314, 309, 1, 0, 0, 0, 314, 313, 1, 0, 0, 0,
		315, 41, 1, 0, 0, 0, 316, 321, 5, 27, 0, 0, 317, 320, 3, 42, 21, 0, 318,
		320, 8, 1, 0, 0, 319, 317, 1, 0, 0, 0, 319, 318, 1, 0, 0, 0, 320, 323,
		1, 0, 0, 0, 321, 319, 1, 0, 0, 0, 321, 322, 1, 0, 0, 0, 322, 324, 1, 0,
		0, 0, 323, 321, 1, 0, 0, 0, 324, 325, 5, 28, 0, 0, 325, 43, 1, 0, 0, 0,
		326, 328, 5, 33, 0, 0, 327, 326, 1, 0, 0, 0, 327, 328, 1, 0, 0, 0, 328,
		329, 1, 0, 0, 0, 329, 334, 3, 46, 23, 0, 330, 331, 5, 33, 0, 0, 331, 333,
		3, 46, 23, 0, 332, 330, 1, 0, 0, 0, 333, 336, 1, 0, 0, 0, 334, 332, 1,
		0, 0, 0, 334, 335, 1, 0, 0, 0, 335, 45, 1, 0, 0, 0, 336, 334, 1, 0, 0,
		0, 337, 338, 7, 2, 0, 0, 338, 47, 1, 0, 0, 0, 44, 51, 61, 68, 72, 77, 85,
		90, 110, 117, 121, 131, 133, 136, 140, 144, 147, 157, 163, 172, 184, 196,
		198, 204, 208, 213, 223, 233, 240, 247, 249, 254, 257, 276, 286, 294, 298,
		302, 306, 311, 314, 319, 321, 327, 334,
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

// ProtobufParserInit initializes any static state used to implement ProtobufParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewProtobufParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ProtobufParserInit() {
	staticData := &ProtobufParserParserStaticData
	staticData.once.Do(protobufparserParserInit)
}

// NewProtobufParser produces a new parser instance for the optional input antlr.TokenStream.
func NewProtobufParser(input antlr.TokenStream) *ProtobufParser {
	ProtobufParserInit()
	this := new(ProtobufParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ProtobufParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this.BaseParser, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "ProtobufParser.g4"

	return this
}

// ProtobufParser tokens.
const (
	ProtobufParserEOF        = antlr.TokenEOF
	ProtobufParserSYNTAX     = 1
	ProtobufParserPACKAGE    = 2
	ProtobufParserIMPORT     = 3
	ProtobufParserPUBLIC     = 4
	ProtobufParserWEAK       = 5
	ProtobufParserOPTION     = 6
	ProtobufParserVISIBILITY = 7
	ProtobufParserMESSAGE    = 8
	ProtobufParserENUM       = 9
	ProtobufParserSERVICE    = 10
	ProtobufParserRPC        = 11
	ProtobufParserRETURNS    = 12
	ProtobufParserSTREAM     = 13
	ProtobufParserEXTEND     = 14
	ProtobufParserONEOF      = 15
	ProtobufParserMAP        = 16
	ProtobufParserGROUP      = 17
	ProtobufParserLABEL      = 18
	ProtobufParserRANGES     = 19
	ProtobufParserNAME       = 20
	ProtobufParserNUMBER     = 21
	ProtobufParserSTRING     = 22
	ProtobufParserLPAREN     = 23
	ProtobufParserRPAREN     = 24
	ProtobufParserLBRACK     = 25
	ProtobufParserRBRACK     = 26
	ProtobufParserLBRACE     = 27
	ProtobufParserRBRACE     = 28
	ProtobufParserLESS       = 29
	ProtobufParserGREATER    = 30
	ProtobufParserCOMMA      = 31
	ProtobufParserSEMI       = 32
	ProtobufParserDOT        = 33
	ProtobufParserASSIGN     = 34
	ProtobufParserSIGN       = 35
	ProtobufParserMARK       = 36
	ProtobufParserCOMMENT    = 37
	ProtobufParserSPACE      = 38
)

// ProtobufParser rules.
const (
	ProtobufParserRULE_protoFile     = 0
	ProtobufParserRULE_statement     = 1
	ProtobufParserRULE_packageClause = 2
	ProtobufParserRULE_importClause  = 3
	ProtobufParserRULE_message       = 4
	ProtobufParserRULE_extend        = 5
	ProtobufParserRULE_oneof         = 6
	ProtobufParserRULE_members       = 7
	ProtobufParserRULE_member        = 8
	ProtobufParserRULE_field         = 9
	ProtobufParserRULE_group         = 10
	ProtobufParserRULE_enumeration   = 11
	ProtobufParserRULE_enumerators   = 12
	ProtobufParserRULE_enumerator    = 13
	ProtobufParserRULE_service       = 14
	ProtobufParserRULE_methods       = 15
	ProtobufParserRULE_method        = 16
	ProtobufParserRULE_option        = 17
	ProtobufParserRULE_settings      = 18
	ProtobufParserRULE_optionName    = 19
	ProtobufParserRULE_constant      = 20
	ProtobufParserRULE_aggregate     = 21
	ProtobufParserRULE_path          = 22
	ProtobufParserRULE_name          = 23
)

func (p *ProtobufParser) ProtoFile() {
	p.EnterRule(ProtobufParserRULE_protoFile)
	var _la int
	p.SetState(51)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4294985678) != 0 {
		{
			p.SetState(48)
			p.Statement()
		}

		p.SetState(53)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(54)
		p.Match(ProtobufParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Statement() {
	p.EnterRule(ProtobufParserRULE_statement)
	var _la int

	p.SetState(77)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ProtobufParserSYNTAX:
		{
			p.SetState(56)
			p.Match(ProtobufParserSYNTAX)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(57)
			p.Match(ProtobufParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(59)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == ProtobufParserSTRING {
			{
				p.SetState(58)
				p.Match(ProtobufParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(61)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(63)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ProtobufParserPACKAGE:
		{
			p.SetState(64)
			p.PackageClause()
		}

	case ProtobufParserIMPORT:
		{
			p.SetState(65)
			p.ImportClause()
		}

	case ProtobufParserOPTION:
		{
			p.SetState(66)
			p.Option()
		}

	case ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM:
		p.SetState(68)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ProtobufParserVISIBILITY {
			{
				p.SetState(67)
				p.Match(ProtobufParserVISIBILITY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(72)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserMESSAGE:
			{
				p.SetState(70)
				p.Message()
			}

		case ProtobufParserENUM:
			{
				p.SetState(71)
				p.Enumeration()
			}

		default:
			p.Stall()
			goto errorExit
		}

	case ProtobufParserSERVICE:
		{
			p.SetState(74)
			p.Service()
		}

	case ProtobufParserEXTEND:
		{
			p.SetState(75)
			p.Extend()
		}

	case ProtobufParserSEMI:
		{
			p.SetState(76)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.Stall()
		goto errorExit
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) PackageClause() {
	p.EnterRule(ProtobufParserRULE_packageClause)
	{
		p.SetState(79)
		p.Match(ProtobufParserPACKAGE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(80)
		p.Path()
	}
	{
		p.SetState(81)
		p.Match(ProtobufParserSEMI)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) ImportClause() {
	p.EnterRule(ProtobufParserRULE_importClause)
	var _la int
	{
		p.SetState(83)
		p.Match(ProtobufParserIMPORT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(85)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&112) != 0 {
		{
			p.SetState(84)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&112) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	p.SetState(88)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == ProtobufParserSTRING {
		{
			p.SetState(87)
			p.Match(ProtobufParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(90)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(92)
		p.Match(ProtobufParserSEMI)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Message() {
	p.EnterRule(ProtobufParserRULE_message)
	{
		p.SetState(94)
		p.Match(ProtobufParserMESSAGE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(95)
		p.Name()
	}
	{
		p.SetState(96)
		p.Members()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Extend() {
	p.EnterRule(ProtobufParserRULE_extend)
	{
		p.SetState(98)
		p.Match(ProtobufParserEXTEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(99)
		p.Path()
	}
	{
		p.SetState(100)
		p.Members()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Oneof() {
	p.EnterRule(ProtobufParserRULE_oneof)
	{
		p.SetState(102)
		p.Match(ProtobufParserONEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(103)
		p.Name()
	}
	{
		p.SetState(104)
		p.Members()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Members() {
	p.EnterRule(ProtobufParserRULE_members)
	var _la int
	{
		p.SetState(106)
		p.Match(ProtobufParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(110)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&12886999038) != 0 {
		{
			p.SetState(107)
			p.Member()
		}

		p.SetState(112)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(113)
		p.Match(ProtobufParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Member() {
	p.EnterRule(ProtobufParserRULE_member)
	var _la int

	p.SetState(147)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch int(choice15[p.GetTokenStream().LA(1)+1]) {
	case 1:
		{
			p.SetState(115)
			p.Option()
		}

	case 2:
		p.SetState(117)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ProtobufParserVISIBILITY {
			{
				p.SetState(116)
				p.Match(ProtobufParserVISIBILITY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(121)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserMESSAGE:
			{
				p.SetState(119)
				p.Message()
			}

		case ProtobufParserENUM:
			{
				p.SetState(120)
				p.Enumeration()
			}

		default:
			p.Stall()
			goto errorExit
		}

	case 3:
		{
			p.SetState(123)
			p.Extend()
		}

	case 4:
		{
			p.SetState(124)
			p.Oneof()
		}

	case 5:
		{
			p.SetState(125)
			p.Match(ProtobufParserRANGES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(131)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&36515610622) != 0) {
			p.SetState(131)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case ProtobufParserNUMBER:
				{
					p.SetState(126)
					p.Match(ProtobufParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSTRING:
				{
					p.SetState(127)
					p.Match(ProtobufParserSTRING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSIGN:
				{
					p.SetState(128)
					p.Match(ProtobufParserSIGN)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserCOMMA:
				{
					p.SetState(129)
					p.Match(ProtobufParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME:
				{
					p.SetState(130)
					p.Name()
				}

			default:
				p.Stall()
				goto errorExit
			}

			p.SetState(133)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(136)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ProtobufParserLBRACK {
			{
				p.SetState(135)
				p.Settings()
			}

		}
		{
			p.SetState(138)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		p.SetState(140)
		p.GetErrorHandler().Sync(p)

		if int(choice13[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(139)
				p.Match(ProtobufParserLABEL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(144)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch int(choice14[p.GetTokenStream().LA(1)+1]) {
		case 1:
			{
				p.SetState(142)
				p.Group()
			}

		case 2:
			{
				p.SetState(143)
				p.Field()
			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}

	case 7:
		{
			p.SetState(146)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Field() {
	p.EnterRule(ProtobufParserRULE_field)
	var _la int
	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch int(choice16[p.GetTokenStream().LA(1)+1]) {
	case 1:
		{
			p.SetState(149)
			p.Match(ProtobufParserMAP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(150)
			p.Match(ProtobufParserLESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(151)
			p.Path()
		}
		{
			p.SetState(152)
			p.Match(ProtobufParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(153)
			p.Path()
		}
		{
			p.SetState(154)
			p.Match(ProtobufParserGREATER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(156)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(159)
		p.Name()
	}
	{
		p.SetState(160)
		p.Match(ProtobufParserASSIGN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(161)
		p.Match(ProtobufParserNUMBER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(163)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ProtobufParserLBRACK {
		{
			p.SetState(162)
			p.Settings()
		}

	}
	{
		p.SetState(165)
		p.Match(ProtobufParserSEMI)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Group() {
	p.EnterRule(ProtobufParserRULE_group)
	var _la int
	{
		p.SetState(167)
		p.Match(ProtobufParserGROUP)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(168)
		p.Name()
	}
	{
		p.SetState(169)
		p.Match(ProtobufParserASSIGN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(170)
		p.Match(ProtobufParserNUMBER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ProtobufParserLBRACK {
		{
			p.SetState(171)
			p.Settings()
		}

	}
	{
		p.SetState(174)
		p.Members()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Enumeration() {
	p.EnterRule(ProtobufParserRULE_enumeration)
	{
		p.SetState(176)
		p.Match(ProtobufParserENUM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(177)
		p.Name()
	}
	{
		p.SetState(178)
		p.Enumerators()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Enumerators() {
	p.EnterRule(ProtobufParserRULE_enumerators)
	var _la int
	{
		p.SetState(180)
		p.Match(ProtobufParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(184)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4297064446) != 0 {
		{
			p.SetState(181)
			p.Enumerator()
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
		p.Match(ProtobufParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Enumerator() {
	p.EnterRule(ProtobufParserRULE_enumerator)
	var _la int

	p.SetState(213)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch int(choice24[p.GetTokenStream().LA(1)+1]) {
	case 1:
		{
			p.SetState(189)
			p.Option()
		}

	case 2:
		{
			p.SetState(190)
			p.Match(ProtobufParserRANGES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(196)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&36515610622) != 0) {
			p.SetState(196)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case ProtobufParserNUMBER:
				{
					p.SetState(191)
					p.Match(ProtobufParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSTRING:
				{
					p.SetState(192)
					p.Match(ProtobufParserSTRING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSIGN:
				{
					p.SetState(193)
					p.Match(ProtobufParserSIGN)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserCOMMA:
				{
					p.SetState(194)
					p.Match(ProtobufParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME:
				{
					p.SetState(195)
					p.Name()
				}

			default:
				p.Stall()
				goto errorExit
			}

			p.SetState(198)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(200)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(201)
			p.Name()
		}
		{
			p.SetState(202)
			p.Match(ProtobufParserASSIGN)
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

		if _la == ProtobufParserSIGN {
			{
				p.SetState(203)
				p.Match(ProtobufParserSIGN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(206)
			p.Match(ProtobufParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(208)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ProtobufParserLBRACK {
			{
				p.SetState(207)
				p.Settings()
			}

		}
		{
			p.SetState(210)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 4:
		{
			p.SetState(212)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Service() {
	p.EnterRule(ProtobufParserRULE_service)
	{
		p.SetState(215)
		p.Match(ProtobufParserSERVICE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(216)
		p.Name()
	}
	{
		p.SetState(217)
		p.Methods()
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Methods() {
	p.EnterRule(ProtobufParserRULE_methods)
	var _la int
	{
		p.SetState(219)
		p.Match(ProtobufParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(223)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4294969408) != 0 {
		{
			p.SetState(220)
			p.Method()
		}

		p.SetState(225)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(226)
		p.Match(ProtobufParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Method() {
	p.EnterRule(ProtobufParserRULE_method)
	var _la int

	p.SetState(257)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ProtobufParserOPTION:
		{
			p.SetState(228)
			p.Option()
		}

	case ProtobufParserRPC:
		{
			p.SetState(229)
			p.Match(ProtobufParserRPC)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(230)
			p.Name()
		}
		{
			p.SetState(231)
			p.Match(ProtobufParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(233)
		p.GetErrorHandler().Sync(p)

		if int(choice26[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(232)
				p.Match(ProtobufParserSTREAM)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		{
			p.SetState(235)
			p.Path()
		}
		{
			p.SetState(236)
			p.Match(ProtobufParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(237)
			p.Match(ProtobufParserRETURNS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)
			p.Match(ProtobufParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(240)
		p.GetErrorHandler().Sync(p)

		if int(choice27[p.GetTokenStream().LA(1)+1]) == 1 {
			{
				p.SetState(239)
				p.Match(ProtobufParserSTREAM)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		{
			p.SetState(242)
			p.Path()
		}
		{
			p.SetState(243)
			p.Match(ProtobufParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(254)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserLBRACE:
			{
				p.SetState(244)
				p.Match(ProtobufParserLBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(249)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == ProtobufParserOPTION || _la == ProtobufParserSEMI {
				p.SetState(247)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case ProtobufParserOPTION:
					{
						p.SetState(245)
						p.Option()
					}

				case ProtobufParserSEMI:
					{
						p.SetState(246)
						p.Match(ProtobufParserSEMI)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				default:
					p.Stall()
					goto errorExit
				}

				p.SetState(251)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(252)
				p.Match(ProtobufParserRBRACE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ProtobufParserSEMI:
			{
				p.SetState(253)
				p.Match(ProtobufParserSEMI)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.Stall()
			goto errorExit
		}

	case ProtobufParserSEMI:
		{
			p.SetState(256)
			p.Match(ProtobufParserSEMI)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.Stall()
		goto errorExit
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Option() {
	p.EnterRule(ProtobufParserRULE_option)
	{
		p.SetState(259)
		p.Match(ProtobufParserOPTION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(260)
		p.OptionName()
	}
	{
		p.SetState(261)
		p.Match(ProtobufParserASSIGN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(262)
		p.Constant()
	}
	{
		p.SetState(263)
		p.Match(ProtobufParserSEMI)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Settings() {
	p.EnterRule(ProtobufParserRULE_settings)
	var _la int
	{
		p.SetState(265)
		p.Match(ProtobufParserLBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(266)
		p.OptionName()
	}
	{
		p.SetState(267)
		p.Match(ProtobufParserASSIGN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(268)
		p.Constant()
	}
	p.SetState(276)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ProtobufParserCOMMA {
		{
			p.SetState(269)
			p.Match(ProtobufParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(270)
			p.OptionName()
		}
		{
			p.SetState(271)
			p.Match(ProtobufParserASSIGN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(272)
			p.Constant()
		}

		p.SetState(278)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(279)
		p.Match(ProtobufParserRBRACK)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) OptionName() {
	p.EnterRule(ProtobufParserRULE_optionName)
	var _la int
	p.SetState(286)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME:
		{
			p.SetState(281)
			p.Name()
		}

	case ProtobufParserLPAREN:
		{
			p.SetState(282)
			p.Match(ProtobufParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.Path()
		}
		{
			p.SetState(284)
			p.Match(ProtobufParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.Stall()
		goto errorExit
	}
	p.SetState(298)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ProtobufParserDOT {
		{
			p.SetState(288)
			p.Match(ProtobufParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(294)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME:
			{
				p.SetState(289)
				p.Name()
			}

		case ProtobufParserLPAREN:
			{
				p.SetState(290)
				p.Match(ProtobufParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(291)
				p.Path()
			}
			{
				p.SetState(292)
				p.Match(ProtobufParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.Stall()
			goto errorExit
		}

		p.SetState(300)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Constant() {
	p.EnterRule(ProtobufParserRULE_constant)
	var _la int

	p.SetState(314)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME, ProtobufParserNUMBER, ProtobufParserDOT, ProtobufParserSIGN:
		p.SetState(302)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ProtobufParserSIGN {
			{
				p.SetState(301)
				p.Match(ProtobufParserSIGN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(306)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserNUMBER:
			{
				p.SetState(304)
				p.Match(ProtobufParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME, ProtobufParserDOT:
			{
				p.SetState(305)
				p.Path()
			}

		default:
			p.Stall()
			goto errorExit
		}

	case ProtobufParserSTRING:
		p.SetState(309)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == ProtobufParserSTRING {
			{
				p.SetState(308)
				p.Match(ProtobufParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(311)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ProtobufParserLBRACE:
		{
			p.SetState(313)
			p.Aggregate()
		}

	default:
		p.Stall()
		goto errorExit
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Aggregate() {
	p.EnterRule(ProtobufParserRULE_aggregate)
	var _la int
	{
		p.SetState(316)
		p.Match(ProtobufParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(321)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&549487378430) != 0 {
		p.SetState(319)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ProtobufParserLBRACE:
			{
				p.SetState(317)
				p.Aggregate()
			}

		case ProtobufParserSYNTAX, ProtobufParserPACKAGE, ProtobufParserIMPORT, ProtobufParserPUBLIC, ProtobufParserWEAK, ProtobufParserOPTION, ProtobufParserVISIBILITY, ProtobufParserMESSAGE, ProtobufParserENUM, ProtobufParserSERVICE, ProtobufParserRPC, ProtobufParserRETURNS, ProtobufParserSTREAM, ProtobufParserEXTEND, ProtobufParserONEOF, ProtobufParserMAP, ProtobufParserGROUP, ProtobufParserLABEL, ProtobufParserRANGES, ProtobufParserNAME, ProtobufParserNUMBER, ProtobufParserSTRING, ProtobufParserLPAREN, ProtobufParserRPAREN, ProtobufParserLBRACK, ProtobufParserRBRACK, ProtobufParserLESS, ProtobufParserGREATER, ProtobufParserCOMMA, ProtobufParserSEMI, ProtobufParserDOT, ProtobufParserASSIGN, ProtobufParserSIGN, ProtobufParserMARK, ProtobufParserCOMMENT, ProtobufParserSPACE:
			{
				p.SetState(318)
				_la = p.GetTokenStream().LA(1)

				if _la <= 0 || _la == ProtobufParserLBRACE || _la == ProtobufParserRBRACE {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		default:
			p.Stall()
			goto errorExit
		}

		p.SetState(323)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(324)
		p.Match(ProtobufParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Path() {
	p.EnterRule(ProtobufParserRULE_path)
	var _la int
	p.SetState(327)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ProtobufParserDOT {
		{
			p.SetState(326)
			p.Match(ProtobufParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(329)
		p.Name()
	}
	p.SetState(334)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ProtobufParserDOT {
		{
			p.SetState(330)
			p.Match(ProtobufParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(331)
			p.Name()
		}

		p.SetState(336)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

func (p *ProtobufParser) Name() {
	p.EnterRule(ProtobufParserRULE_name)
	var _la int
	{
		p.SetState(337)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2097150) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

	goto errorExit
errorExit:
	p.ExitRule()
}

// The alternative that each decision takes, by token type + 1.
const (
	choice13 = "\x00\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"
	choice14 = "\x00\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"
	choice15 = "\x00\x00\x06\x06\x06\x06\x06\x01\x02\x02\x02\x06\x06\x06\x06\x03\x04\x06\x06\x06\x05\x06\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\a\x06\x00\x00\x00\x00\x00"
	choice16 = "\x00\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x02\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"
	choice24 = "\x00\x00\x03\x03\x03\x03\x03\x01\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x02\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00"
	choice26 = "\x00\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x02\x02\x02\x02\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"
	choice27 = "\x00\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x01\x02\x02\x02\x02\x02\x02\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"
)
