package rag

import (
	"strings"

	"dipgen/diag"
	gen "dipgen/gen/rag"
	"dipgen/lower/internal/harness"
)

// This file keeps the parser in step after a mistake, so that the later ones
// are found too, and none is an echo.

// nextQuote returns the end of the first unescaped quote from an offset on, and
// whether it looks like a closing one, as it does when a string runs over several lines.
func nextQuote(text string, from int) (end int, closes bool) {
	for at := from; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			rest := strings.TrimLeft(text[at+1:], " \t")
			return at + 1, rest == "" || strings.ContainsAny(rest[:1], "\r\n}],")
		}
	}
	return len(text), false
}

// closeNodes supplies, while the file is short of closing braces, that of each
// node in which another begins. A supplied token is empty.
func closeNodes(file *diag.File, tokens []harness.Token) (mended []harness.Token, found diag.List) {
	short := 0
	for _, token := range tokens {
		short += nesting(token)
	}
	if short <= 0 {
		return tokens, nil
	}
	var opening *harness.Token // of the node that is open
	depth, swallowed := 0, false
	for i, token := range tokens {
		switch {
		case token.Type == gen.RagLexerUNCLOSED_STRING:
			swallowed = strings.Contains(token.Text(file.Text), "}")
		case token.Type == gen.RagLexerNODE && i+2 < len(tokens) && tokens[i+2].Type == gen.RagLexerLBRACE:
			if depth == 2 && opening != nil && short > 0 && len(found) < harness.MaxMistakes {
				mended = append(mended, harness.Token{Type: gen.RagLexerRBRACE, Extent: harness.Extent{Start: token.Start, End: token.Start}})
				depth, short = 1, short-1
				if !swallowed {
					found.Add(stillOpen(file, token, *opening))
				}
			}
			if depth == 1 {
				opening, swallowed = &tokens[i+2], false
			}
		case token.Type == gen.RagLexerRBRACE && depth == 2:
			opening = nil
		}
		mended, depth = append(mended, token), depth+nesting(token)
	}
	return mended, found
}

func nesting(token harness.Token) int {
	switch token.Type {
	case gen.RagLexerLBRACE:
		return 1
	case gen.RagLexerRBRACE:
		return -1
	}
	return 0
}

// withoutEchoes drops the mistakes that an earlier one explains, and reports
// whether the parser stayed in step to the end.
func withoutEchoes(mistakes []harness.Mistake) (kept []harness.Mistake, inStep bool) {
	afterString := false // which may have swallowed a brace
	for _, m := range mistakes {
		atSupplied := m.Found.Type == gen.RagLexerRBRACE && m.Found.Start == m.Found.End
		if !atSupplied && !(afterString && (m.Found.Type == harness.EOF || lacksBrace(m))) {
			kept = append(kept, m)
		}
		if m.Found.Type == gen.RagLexerUNCLOSED_LONG_STRING || lacksBrace(m) {
			return kept, false
		}
		afterString = afterString || m.Found.Type == gen.RagLexerUNCLOSED_STRING
	}
	return kept, true
}

// lacksBrace reports whether a node begins inside another.
func lacksBrace(m harness.Mistake) bool {
	_, inNode := m.Context.(*gen.NodeBodyContext)
	return inNode && m.Found.Type == gen.RagLexerNODE
}

// nextItem skips what is left of a faulty item: up to the next line, or the
// brace that closes the enclosing block, but never into the item's own brackets.
func nextItem(tokens []harness.Token, start, at int) int {
	braces, inList := 0, false
	for i := start; ; i++ {
		token := tokens[i]
		ends := token.Type == gen.RagLexerRBRACE || token.Channel == opensLine && !inList && token.Type != gen.RagLexerLBRACE
		if token.Type == harness.EOF || i >= at && i > start && braces <= 0 && ends {
			return i
		}
		switch token.Type {
		case gen.RagLexerLBRACE:
			braces++
		case gen.RagLexerRBRACE:
			braces, inList = braces-1, false
		case gen.RagLexerLBRACKET, gen.RagLexerRBRACKET:
			inList = token.Type == gen.RagLexerLBRACKET
		case gen.RagLexerUNCLOSED_STRING:
			inList = inList && continuesList(tokens[i+1])
		}
	}
}

// continuesList tells whether a list goes on after an unclosed string, which
// may have swallowed its bracket.
func continuesList(next harness.Token) bool {
	return next.Type == gen.RagLexerSTRING || next.Type == gen.RagLexerCOMMA || next.Type == gen.RagLexerRBRACKET
}
