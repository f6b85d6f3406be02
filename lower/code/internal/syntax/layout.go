package syntax

import (
	"cmp"
	"math"

	"dipgen/lower/internal/harness"
)

// MaxBrackets is how deep brackets may nest. A scanner makes the next one a
// mistake, so that the rest of the file is still read.
const MaxBrackets = 500

// NoteLine returns a token marked with whether it starts a line, and how far in. The
// code before it ended at previousEnd. Parsers ignore a token's channel, so
// that is where this is kept.
func NoteLine(token harness.Token, text string, previousEnd int32) harness.Token {
	for at := token.Start; at > previousEnd; at-- {
		if text[at-1] == '\n' {
			token.Channel = int16(min(token.Start-at+1, math.MaxInt16))
			break
		}
	}
	return token
}

// StartsLine reports what NoteLine found.
func StartsLine(token *harness.Token) bool { return token.Channel > 0 }

// Layout finds where to go on after a mistake in a language of braces. It
// trusts indentation over brackets, since the mistake is often one of those.
type Layout struct {
	// Nesting is 1 for a token that opens a bracket, -1 for one that closes it, or 0.
	Nesting func(tokenType int16) int
	// Closer returns the token that closes another.
	Closer                func(opener int16) int16
	Semicolon, CloseBrace int16
}

// Resume is a Grammar's Resume.
func (l Layout) Resume(tokens []harness.Token, start, at int) int {
	line := start
	for line > 0 && !StartsLine(&tokens[line]) {
		line--
	}
	indent, depth := max(tokens[line].Channel, 1), 0
	for at = max(at, start+1); at < len(tokens); at++ {
		token := &tokens[at]
		nesting := l.Nesting(token.Type)
		if StartsLine(token) && (token.Channel < indent || token.Channel == indent && nesting >= 0) {
			break
		}
		if depth == 0 && token.Type == l.Semicolon && !deeperLineFollows(tokens, at, indent) {
			return at + 1
		}
		if depth == 0 && token.Type == l.CloseBrace && line < start && !StartsLine(token) {
			break
		}
		depth = max(depth+nesting, 0)
	}
	return at
}

// Balance closes the brackets of a file that leaves some open, where its
// indentation steps back out of them, so that what follows is not taken to lie
// within. It also returns the token before which the first one was missing.
func (l Layout) Balance(tokens []harness.Token) (balanced []harness.Token, found *harness.Token) {
	missing := 0
	for i := range tokens {
		missing += l.Nesting(tokens[i].Type)
	}
	if missing <= 0 {
		return tokens, nil
	}
	type bracket struct{ closer, indent int16 }
	var open []bracket
	indent := int16(1)
	for i, token := range tokens {
		nesting := l.Nesting(token.Type)
		if StartsLine(&token) {
			indent = token.Channel
			for last := len(open) - 1; missing > 0 && last >= 0; last-- {
				if inner := open[last]; inner.indent < indent || inner.indent == indent && nesting < 0 {
					break
				}
				balanced = append(balanced, harness.Token{Type: open[last].closer, Extent: harness.Extent{Start: tokens[i-1].End, End: tokens[i-1].End}})
				open, missing, found = open[:last], missing-1, cmp.Or(found, &tokens[i])
			}
		}
		if nesting > 0 {
			open = append(open, bracket{l.Closer(token.Type), indent})
		} else if nesting < 0 && len(open) > 0 {
			open = open[:len(open)-1]
		}
		balanced = append(balanced, token)
	}
	return balanced, found
}

func deeperLineFollows(tokens []harness.Token, at int, indent int16) bool {
	return tokens[at+1].Channel > indent
}
