// Package harness runs every ANTLR grammar of dipgen: a table-driven lexer
// over bytes, a token stream without allocation, one ATN per worker, error
// recovery by whole statements, and caps on depth and error count.
package harness

import (
	"github.com/antlr4-go/antlr/v4"

	"dipgen/diag"
)

// The token types that no grammar declares.
const (
	EOF     = antlr.TokenEOF
	Invalid = antlr.TokenInvalidType // a character that no lexer rule matches
)

// Token is the byte range [Start, End) of the source. It holds no pointer, so
// the garbage collector never scans a file's tokens.
type Token struct {
	Type, Channel int16
	Extent
	Index int32 // its place among the tokens given to Parse
}

// Extent keeps Token to four fields, the most that Go holds in registers.
type Extent struct{ Start, End int32 }

// Append adds a token to those for Parse, unless they are already more than it takes.
func Append(tokens []Token, token Token) []Token {
	if len(tokens) > MaxTokens && token.Type != EOF {
		return tokens
	}
	return append(tokens, token)
}

// Text returns the token's text within the source that it was scanned from.
func (t Token) Text(source string) string { return source[t.Start:t.End] }

// Span returns the token's place in file.
func (t Token) Span(file *diag.File) diag.Span {
	return diag.Span{File: file, Start: t.Start, End: t.End}
}

// Of returns the Token behind a label such as `key=WORD`, or nil if the parser
// did not get that far.
func Of(token antlr.Token) *Token {
	if t, ok := token.(*Token); ok && t != stalledToken {
		return t
	}
	return nil
}

// The methods below make *Token an antlr.Token. The parser reads only the type
// and index; text and lines are worked out from the offsets when needed.

func (t *Token) GetTokenType() int                           { return int(t.Type) }
func (t *Token) GetChannel() int                             { return int(t.Channel) }
func (t *Token) GetStart() int                               { return int(t.Start) }
func (t *Token) GetStop() int                                { return int(t.End) - 1 }
func (t *Token) GetTokenIndex() int                          { return int(t.Index) }
func (t *Token) SetTokenIndex(int)                           {}
func (t *Token) GetLine() int                                { return 0 }
func (t *Token) GetColumn() int                              { return 0 }
func (t *Token) GetText() string                             { return "" }
func (t *Token) SetText(string)                              {}
func (t *Token) String() string                              { return "" }
func (t *Token) GetSource() *antlr.TokenSourceCharStreamPair { return nil }
func (t *Token) GetTokenSource() antlr.TokenSource           { return nil }
func (t *Token) GetInputStream() antlr.CharStream            { return nil }
