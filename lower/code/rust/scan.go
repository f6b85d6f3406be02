package rust

import (
	"strings"

	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func scan(text string, out *extract.Tokens) {
	lexer := harness.Scanner{Table: table, Text: text}
	tokens := out.Code
	for end := int32(0); ; {
		token := lexer.Next()
		switch token.Type {
		case tBlockComment:
			for len(lexer.Stack) > 0 && token.Type != tUnclosed {
				if lexer.Next().Type == harness.EOF {
					token.Type = tUnclosed
				}
			}
			token.End = int32(lexer.Pos)
		case tRawString:
			token = finishRawString(&lexer, token)
		}
		if token.Type == tComment || token.Type == tBlockComment {
			out.Comments = append(out.Comments, token)
			continue
		}
		token = syntax.NoteLine(token, text, end)
		tokens, end = append(tokens, token), token.End
		if token.Type == harness.EOF {
			break
		}
	}
	out.Code, out.Stray = layout.Balance(tokens)
	classify(text, out.Code)
}

func finishRawString(lexer *harness.Scanner, token harness.Token) harness.Token {
	closer := `"` + strings.Trim(token.Text(lexer.Text), `bcr"`)
	if length := strings.Index(lexer.Text[lexer.Pos:], closer); length >= 0 {
		token.Type, lexer.Pos = tString, lexer.Pos+length+len(closer)
	} else {
		token.Type, lexer.Pos = tUnclosed, len(lexer.Text)
	}
	token.End = int32(lexer.Pos)
	return token
}

// classify gives their final types to the tokens whose meaning depends on their neighbours.
func classify(text string, tokens []harness.Token) {
	var open []*harness.Token
	for i := range tokens[:len(tokens)-1] {
		token, next := &tokens[i], &tokens[i+1]
		switch token.Type {
		case tLParen, tLBracket, tLBrace:
			open = append(open, token)
			if len(open) == syntax.MaxBrackets+1 {
				token.Type = harness.Invalid
			} else if opensMacro(tokens[:i]) {
				token.Type = tMacroOpen
			}
		case tRParen, tRBracket, tRBrace:
			if last := len(open) - 1; last >= 0 {
				if open[last].Type == tMacroOpen {
					token.Type = tMacroClose
				}
				open = open[:last]
			}
		case tRange:
			if endsRange(next.Type) {
				token.Type = tOpenRange
			}
		case tConst:
			if (takesQualifier(next.Type) || next.Type == tLBrace || next.Text(text) == "async") && (i == 0 || tokens[i-1].Type != tStar) {
				token.Type = tQualifier
			}
		case tDyn, tMacro, tMacroRules, tUnion, tWeakQualifier:
			token.Type = weakKeyword(text, tokens, i)
		}
	}
}

// opensMacro reports whether the tokens end with `name!` or `macro_rules! name`.
func opensMacro(before []harness.Token) bool {
	n := len(before)
	return n >= 2 && before[n-1].Type == tNot && before[n-2].Type == tName ||
		n >= 3 && before[n-2].Type == tNot && before[n-3].Type == tMacroRules
}

func takesQualifier(t int16) bool {
	return t == tFn || t == tImpl || t == tTrait || t == tQualifier || t == tExtern
}

func endsRange(next int16) bool {
	switch next {
	case tRParen, tRBracket, tRBrace, tLBrace, tComma, tSemi, tFatArrow, tAssign, tBar, tIf, harness.EOF:
		return true
	}
	return false
}

// weakKeyword returns NAME unless the word at i is used as a keyword.
func weakKeyword(text string, tokens []harness.Token, i int) int16 {
	word, next := tokens[i], tokens[i+1].Type
	isName := tDyn <= next && next <= tName
	var keyword bool
	switch word.Text(text) {
	case "dyn":
		keyword = isName || next == tColons || next == tFor || next == tLifetime || next == tLParen || next == tQuestion
	case "macro", "union":
		keyword = isName
	case "macro_rules":
		keyword = next == tNot
	case "async":
		keyword = isName || takesQualifier(next) || next == tLBrace || next == tBar || next == tBars
	case "box":
		keyword = isName || next == tRef || next == tMut || next == tLParen
	case "raw":
		keyword = next == tConst || next == tMut
	case "try":
		keyword = next == tLBrace
	case "gen":
		keyword = next == tQualifier || next == tLBrace && i > 0 && tokens[i-1].Type == tAssign
	default:
		keyword = takesQualifier(next) || next == tType || next == tConst || next == tStatic || next == tWeakQualifier
	}
	switch {
	case !keyword:
		return tName
	case word.Type == tWeakQualifier:
		return tQualifier
	}
	return word.Type
}

func nesting(t int16) int {
	switch t {
	case tLParen, tLBracket, tLBrace, tMacroOpen:
		return 1
	case tRParen, tRBracket, tRBrace, tMacroClose:
		return -1
	}
	return 0
}

// closer relies on the lexer grammar, which lists each bracket before its partner.
func closer(opener int16) int16 { return opener + 1 }
