package typescript

// The lexer grammar lists the reserved words, then the contextual ones, then NAME.

func isWord(t int16) bool       { return tCase <= t && t <= tName }
func isContextual(t int16) bool { return tAs <= t && t < tName }

// endsOperand reports whether an operator may follow a token. A `}` counts as
// the end of a block, since nobody divides an object.
func endsOperand(t int16) bool {
	switch t {
	case tName, tThis, tSuper, tValue, tNumber, tString, tRegex, tTemplate, tTemplateTail,
		tRParen, tRBracket, tTagSelfEnd, tClosingTag:
		return true
	}
	return isContextual(t) && t != tAwait && t != tOf
}

// endsUse reports whether a token shows the word before it to be a name.
func endsUse(t int16) bool {
	switch t {
	case tAssign, tDot, tOptional, tComma, tColon, tSemi, tArrow, tRParen, tRBracket, tRBrace:
		return true
	}
	return false
}

func startsType(t int16) bool {
	switch t {
	case tName, tThis, tVoid, tValue, tImport, tNumber, tString, tTemplate, tTemplateHead,
		tLParen, tArrowOpen, tLBracket, tLineBracket, tLBrace:
		return true
	}
	return isContextual(t)
}

func nesting(t int16) int {
	switch t {
	case tLParen, tArrowOpen, tLBracket, tLineBracket, tLBrace, tTemplateHead:
		return 1
	case tRParen, tRBracket, tRBrace, tTemplateTail:
		return -1
	}
	return 0
}

func closer(opener int16) int16 {
	switch opener {
	case tLBrace:
		return tRBrace
	case tLBracket, tLineBracket:
		return tRBracket
	case tTemplateHead:
		return tTemplateTail
	}
	return tRParen
}
