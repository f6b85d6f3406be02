package rag

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dipgen/ast"
	"dipgen/diag"
	gen "dipgen/gen/rag"
	"dipgen/lower/internal/harness"
)

var lexerTable = (*harness.LexerTable)(&gen.LexerTable)

// Claims reports whether a file starts as a graph or a state does.
func Claims(file *diag.File) bool {
	scanner := harness.Scanner{Table: lexerTable, Text: file.Text}
	next := func() harness.Token {
		token := scanner.Next()
		for token.Type == gen.RagLexerCOMMENT {
			token = scanner.Next()
		}
		return token
	}
	keyword, _, brace := next().Type, next(), next().Type
	return (keyword == gen.RagLexerGRAPH || keyword == gen.RagLexerSTATE) && brace == gen.RagLexerLBRACE
}

// opensLine is the Channel of a token that is first on its line. The grammar
// ignores lines, but they are the best guide to where an item begins when the
// parser looks for a place to go on after a mistake.
const opensLine = 1

// scan cuts a file into the parser's tokens, which end with EOF, and comments.
func scan(file *diag.File) (tokens []harness.Token, comments []ast.RagComment) {
	text := file.Text
	scanner := harness.Scanner{Table: lexerTable, Text: text}
	tokens = make([]harness.Token, 0, len(text)/6+1)
	var previousEnd, trailed, numbersUntil int32
	searchedUntil := 0 // for a closing quote; no text is searched twice
	for {
		token := scanner.Next()
		if token.Type == gen.RagLexerDURATION && token.Start >= numbersUntil && startsName(text[token.End:]) {
			numbersUntil = token.End
			scanner.Pos, scanner.Mode = int(token.Start), gen.RagLexerNumberOnly
			token = scanner.Next()
		}
		if token.Type == gen.RagLexerUNCLOSED_STRING && int(token.End) >= searchedUntil {
			var closes bool
			searchedUntil, closes = nextQuote(text, int(token.End))
			if closes {
				scanner.Pos, token.End = searchedUntil, int32(searchedUntil)
			}
		}
		if token.Type == harness.Invalid {
			if r, _ := utf8.DecodeRuneInString(text[token.Start:]); unicode.IsSpace(r) {
				continue
			}
		}
		if strings.Contains(text[previousEnd:token.Start], "\n") {
			token.Channel, trailed = opensLine, 0
		}
		previousEnd = token.End

		switch token.Type {
		case gen.RagLexerCOMMENT:
			comments = append(comments, ast.RagComment{Span: token.Span(file), Trails: trailed})
			continue
		case gen.RagLexerCOMMA:
		default:
			trailed = token.End
		}
		tokens = harness.Append(tokens, token)
		if token.Type == harness.EOF {
			return tokens, comments
		}
	}
}

// startsName reports whether text begins with a character that a name may hold.
func startsName(text string) bool {
	if text == "" {
		return false
	}
	c := text[0]
	return c == '_' || '0' <= c && c <= '9' || 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z'
}

func treeToken(file *diag.File, token harness.Token) ast.RagToken {
	return ast.RagToken{Kind: kindOf(token.Type), Span: token.Span(file)}
}

func kindOf(tokenType int16) ast.RagTokenKind {
	switch {
	case gen.RagLexerAGENT <= tokenType && tokenType <= gen.RagLexerID:
		return ast.RagName
	case tokenType == gen.RagLexerNUMBER:
		return ast.RagNumber
	case tokenType == gen.RagLexerDURATION:
		return ast.RagDuration
	case tokenType == gen.RagLexerSTRING:
		return ast.RagString
	case tokenType == gen.RagLexerLONG_STRING:
		return ast.RagLongString
	}
	return ast.RagMark
}
