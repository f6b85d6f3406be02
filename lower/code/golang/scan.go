// Package golang reads Go source into facts. It is the compiler's inside, not an API.
package golang

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	gen "dipgen/gen/golang"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Reader reads Go.
var Reader = &extract.Reader{
	Table: table,
	Scan:  scan,
	Parse: grammar.From((*gen.GoParser).SourceFile),
	Walk:  walk,
}

var table = (*harness.LexerTable)(&gen.LexerTable)

var grammar = &syntax.Grammar[*gen.GoParser]{
	New: gen.NewGoParser,
	Units: []int{gen.GoParserRULE_declaration, gen.GoParserRULE_statement, gen.GoParserRULE_field,
		gen.GoParserRULE_interfaceElement, gen.GoParserRULE_valueSpec, gen.GoParserRULE_typeSpec},
	Lists: []int{gen.GoParserRULE_sourceFile, gen.GoParserRULE_block, gen.GoParserRULE_switchStatement,
		gen.GoParserRULE_structType, gen.GoParserRULE_interfaceType},
	Resume: resume,
}

// resume stops at the semicolon that ends the damage, which the list around it
// expects, and never passes a brace that closeBraces supplied.
func resume(tokens []harness.Token, start, mistake int) int {
	at := syntax.Layout{Nesting: nesting, Semicolon: gen.GoLexerSEMI, CloseBrace: gen.GoLexerRBRACE}.Resume(tokens, start, mistake)
	for i := max(mistake, start+1); i < at; i++ {
		if tokens[i].Type == gen.GoLexerRBRACE && tokens[i].Start == tokens[i].End {
			return i
		}
	}
	if at-1 > start && tokens[at-1].Type == gen.GoLexerSEMI {
		return at - 1
	}
	return at
}

func nesting(tokenType int16) int {
	switch tokenType {
	case gen.GoLexerLPAREN, gen.GoLexerLBRACK, gen.GoLexerLBRACE:
		return 1
	case gen.GoLexerRPAREN, gen.GoLexerRBRACK, gen.GoLexerRBRACE:
		return -1
	}
	return 0
}

func scan(text string, out *extract.Tokens) {
	scanner := harness.Scanner{Table: table, Text: text}
	code := out.Code
	last := harness.Token{Type: gen.GoLexerSEMI}
	depth, braces := 0, 0
	for {
		token := scanner.Next()
		if token.Type == gen.GoLexerCOMMENT {
			out.Comments = append(out.Comments, token)
			if text[token.Start+1] == '/' || !strings.Contains(token.Text(text), "\n") {
				continue
			}
		}
		hidden := token.Channel == antlr.TokenHiddenChannel
		if (hidden || token.Type == harness.EOF) && endsStatement(last.Type) {
			last = harness.Token{Type: gen.GoLexerSEMI, Extent: harness.Extent{Start: last.End, End: last.End}}
			code = append(code, last)
		}
		if hidden {
			continue
		}
		token = syntax.NoteLine(token, text, last.End)
		switch token.Type {
		case harness.EOF:
			out.Code = append(code, token)
			return
		case gen.GoLexerFUNC:
			if token.Channel == 1 && depth > 0 && strings.HasPrefix(text[token.End:], " ") {
				code, depth, braces = closeBraces(code, braces, token.Start), 0, 0
			}
		case gen.GoLexerLPAREN, gen.GoLexerLBRACK, gen.GoLexerLBRACE:
			depth++
			if depth > syntax.MaxBrackets {
				token.Type = harness.Invalid
			} else if token.Type == gen.GoLexerLBRACE {
				braces++
			}
		case gen.GoLexerRPAREN, gen.GoLexerRBRACK, gen.GoLexerRBRACE:
			depth = max(depth-1, 0)
			if depth >= syntax.MaxBrackets {
				token.Type = harness.Invalid
			} else if token.Type == gen.GoLexerRBRACE {
				braces = max(braces-1, 0)
			}
		}
		code, last = append(code, token), token
	}
}

func endsStatement(tokenType int16) bool {
	switch tokenType {
	case gen.GoLexerNAME, gen.GoLexerNUMBER, gen.GoLexerRUNE, gen.GoLexerSTRING, gen.GoLexerBREAK, gen.GoLexerRETURN,
		gen.GoLexerSTEP, gen.GoLexerRPAREN, gen.GoLexerRBRACK, gen.GoLexerRBRACE, harness.Invalid:
		return true
	}
	return false
}

// closeBraces is for a function declared at the margin while brackets are open.
// It supplies a mistake and the missing braces, so that no later function is lost.
func closeBraces(code []harness.Token, open int, at int32) []harness.Token {
	code = append(code, harness.Token{Type: harness.Invalid, Channel: 2, Extent: harness.Extent{Start: at, End: at}})
	for range open {
		code = append(code, harness.Token{Type: gen.GoLexerRBRACE, Channel: 1, Extent: harness.Extent{Start: at, End: at}})
	}
	return code
}
