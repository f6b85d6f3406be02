package typescript

import (
	"strings"

	gen "dipgen/gen/typescript"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// scanner drives the lexer. It chooses the mode by the brackets that are open
// and by whether an operand has just ended.
type scanner struct {
	harness.Scanner
	jsx          bool
	tokens       []harness.Token
	open         []bracket
	afterOperand bool
}

// bracket is anything that must be closed: a JSX element and a template too.
type bracket struct {
	at   int // among the tokens
	mode int // to go back to
}

func scan(text string, jsx bool, out *extract.Tokens) {
	s := scanner{Scanner: harness.Scanner{Table: table, Text: text}, jsx: jsx, tokens: out.Code}
	for end := int32(0); ; {
		token := s.Next()
		if token.Type == tComment {
			out.Comments = append(out.Comments, token)
			continue
		}
		token = syntax.NoteLine(token, text, end)
		s.add(token)
		end = int32(s.Pos)
		if token.Type == harness.EOF {
			break
		}
	}
	classify(text, s.tokens)
	out.Code, out.Stray = layout.Balance(s.tokens)
}

func (s *scanner) add(token harness.Token) {
	previous := s.typeBack(1)
	if syntax.StartsLine(&token) && s.endsStatement(previous, token.Type) {
		end := s.tokens[len(s.tokens)-1].End
		s.tokens, s.afterOperand = append(s.tokens, harness.Token{Type: tSemi, Extent: harness.Extent{Start: end, End: end}}), false
	}
	if isWord(token.Type) && (previous == tDot || previous == tOptional) {
		token.Type = tName
	}
	afterOperand := endsOperand(token.Type)
	switch token.Type {
	case tSlash:
		if !s.afterOperand {
			token, afterOperand = s.rescan(token, gen.TypeScriptLexerIN_REGEX), true
		}
	case tNot, tStep:
		afterOperand = s.afterOperand
	case tOptional:
		if s.Pos < len(s.Text) && '0' <= s.Text[s.Pos] && s.Text[s.Pos] <= '9' { // a?.5:1
			token.Type, token.End, s.Pos = tQuestion, token.End-1, s.Pos-1
		}
	case tTwoAngles:
		token.Type, token.End, s.Pos = tLT, token.Start+1, int(token.Start)+1
	case tLBracket:
		if syntax.StartsLine(&token) {
			token.Type = tLineBracket
		}
		s.push(&token, defaultMode)
	case tLParen, tLBrace, tTemplateHead:
		s.push(&token, defaultMode)
	case tRParen, tRBracket:
		if opener := s.innermost(); opener == tLParen || opener == tLBracket || opener == tLineBracket || opener == harness.Invalid {
			afterOperand = !s.isCondition(s.pop())
		}
	case tRBrace:
		token = s.closeBrace(token)
		afterOperand = token.Type == tTemplateTail
	case tLT:
		if s.Mode == gen.TypeScriptLexerIN_TAG || s.innermost() == tLT { // the type arguments of a tag
			s.push(&token, defaultMode)
		} else if s.jsx && !s.afterOperand && previous != tFunction && s.startsElement() {
			token.Type = tTagStart
			s.push(&token, gen.TypeScriptLexerIN_TAG)
		}
	case tGT:
		if s.innermost() == tLT {
			s.pop()
		}
	case tTagStart:
		s.push(&token, gen.TypeScriptLexerIN_TAG)
	case tTagEnd:
		s.Mode = gen.TypeScriptLexerIN_ELEMENT
	case tTagSelfEnd, tClosingTag:
		s.pop()
	}
	s.tokens, s.afterOperand = append(s.tokens, token), afterOperand
}

// endsStatement reports whether a line break between two tokens is a semicolon
// although the second could continue the statement.
func (s *scanner) endsStatement(previous, next int16) bool {
	switch {
	case previous == tReturn || previous == tJump:
		return next != tRBrace && next != tSemi && next != tComma
	case next == tNot || next == tStep:
		return s.afterOperand
	}
	return false
}

func (s *scanner) typeBack(n int) int16 {
	if n > len(s.tokens) {
		return tSemi
	}
	return s.tokens[len(s.tokens)-n].Type
}

func (s *scanner) rescan(token harness.Token, mode int) harness.Token {
	s.Pos, s.Mode = int(token.Start), mode
	again := s.Next()
	again.Channel, s.Mode = token.Channel, defaultMode
	return again
}

func (s *scanner) push(token *harness.Token, mode int) {
	if len(s.open) == syntax.MaxBrackets {
		token.Type = harness.Invalid
	}
	s.open, s.Mode = append(s.open, bracket{len(s.tokens), s.Mode}), mode
}

// pop closes the innermost bracket with the token about to be added. Until the
// parse begins, an opening token's Index is that of its partner, or 0.
func (s *scanner) pop() (opener int) {
	last := s.open[len(s.open)-1]
	s.open, s.Mode = s.open[:len(s.open)-1], last.mode
	s.tokens[last.at].Index = int32(len(s.tokens))
	return last.at
}

func (s *scanner) innermost() int16 {
	if len(s.open) == 0 {
		return harness.EOF
	}
	return s.tokens[s.open[len(s.open)-1].at].Type
}

// closeBrace also closes whatever was left open within the braces.
func (s *scanner) closeBrace(token harness.Token) harness.Token {
	for len(s.open) > 0 {
		switch s.tokens[s.pop()].Type {
		case tLBrace, harness.Invalid:
			return token
		case tTemplateHead, tTemplateMiddle:
			token = s.rescan(token, gen.TypeScriptLexerIN_TEMPLATE)
			if token.Type == tTemplateMiddle {
				s.push(&token, defaultMode)
			}
			return token
		}
	}
	return token
}

// isCondition reports whether a parenthesis is that of an `if` or a loop, which a statement follows.
func (s *scanner) isCondition(opener int) bool {
	if opener == 0 {
		return false
	}
	keyword := s.tokens[opener-1].Type
	return keyword == tIf || keyword == tWhile || keyword == tFor || keyword == tWith
}

// How far to look for the closing tag that tells `<b>(text)</b>` from `<T>(x: T) => void`.
const closingTagWindow = 2048

// startsElement tells a JSX tag from type parameters, just after the `<`.
func (s *scanner) startsElement() bool {
	ahead := s.Scanner
	ahead.Mode, ahead.Text = gen.TypeScriptLexerIN_TAG, s.Text[:min(len(s.Text), s.Pos+closingTagWindow)]
	name := ahead.Next()
	if name.Type != tName {
		return name.Type == tTagEnd
	}
	switch next := ahead.Next(); next.Text(s.Text) {
	case ",", "=":
		return false
	case "extends":
		return ahead.Next().Type == tAssign
	case ">":
		rest := ahead.Text[ahead.Pos:]
		return !strings.HasPrefix(rest, "(") || strings.Contains(rest, "</"+name.Text(s.Text))
	}
	return name.Text(s.Text) != "const"
}
