// Package harnesstest checks a language's lexer table against ANTLR's runtime.
package harnesstest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/lower/internal/harness"
)

// SameTokens checks that table and the generated lexer cut random text alike,
// from every mode. The text is glued from pieces, which should hold the
// language's keywords and delimiters, and from arbitrary bytes.
func SameTokens[L antlr.Lexer](t *testing.T, table *harness.LexerTable, newLexer func(antlr.CharStream) L, pieces ...string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text []byte
		for range random.IntN(12) {
			if random.IntN(4) == 0 {
				text = append(text, byte(random.IntN(0x90)))
			} else {
				text = append(text, pieces[random.IntN(len(pieces))]...)
			}
		}
		mode := random.IntN(len(table.Starts))

		// The two recover from an unmatched character differently, so compare up to the first.
		var got []harness.Token
		scanner := harness.Scanner{Table: table, Text: string(text), Mode: mode, Stack: make([]int, len(text))}
		for token := scanner.Next(); token.Type > harness.Invalid; token = scanner.Next() {
			got = append(got, token)
		}
		if want := runtimeTokens(text, mode, newLexer); !slices.Equal(got, want) {
			t.Fatalf("%q in mode %d:\n  table   %v\n  runtime %v", text, mode, got, want)
		}
	}
}

func runtimeTokens[L antlr.Lexer](text []byte, mode int, newLexer func(antlr.CharStream) L) []harness.Token {
	chars := make([]rune, len(text))
	for i, b := range text {
		chars[i] = rune(min(b, 0x80))
	}
	lexer, listener := newLexer(antlr.NewInputStream(string(chars))), &failureListener{}
	lexer.RemoveErrorListeners()
	lexer.AddErrorListener(listener)
	for range text { // so that no popMode finds the stack empty
		lexer.PushMode(antlr.LexerDefaultMode)
	}
	lexer.SetMode(mode)
	var tokens []harness.Token
	for token := lexer.NextToken(); token.GetTokenType() != harness.EOF && !listener.failed; token = lexer.NextToken() {
		tokens = append(tokens, harness.Token{
			Type: int16(token.GetTokenType()), Channel: int16(token.GetChannel()),
			Extent: harness.Extent{Start: int32(token.GetStart()), End: int32(token.GetStop() + 1)},
		})
	}
	return tokens
}

type failureListener struct {
	antlr.DefaultErrorListener
	failed bool
}

func (l *failureListener) SyntaxError(antlr.Recognizer, any, int, int, string, antlr.RecognitionException) {
	l.failed = true
}
