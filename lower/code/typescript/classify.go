package typescript

import (
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// This file is a pass between the lexer and the parser. Only a look far ahead tells whether
// `(` opens an arrow function, or `<` type arguments, so it looks once and retypes the token.

// How many tokens of a type, each pair of brackets counted as one, are looked
// over to tell what it belongs to.
const maxLookahead = 400

// classifier gives their final types to the tokens whose meaning depends on
// what follows, so that the parser never has to look beyond the next one.
type classifier struct {
	text   string
	tokens []harness.Token
	// spoken holds each `=>` that follows a result type and each `>` that ends a call's types.
	spoken map[int]bool
}

func classify(text string, tokens []harness.Token) {
	c := classifier{text, tokens, map[int]bool{}}
	for i := range tokens {
		token := &tokens[i]
		switch token.Type {
		case tName:
		case tLParen:
			if arrow := c.arrowAfter(i); arrow > 0 && !c.spoken[arrow] {
				token.Type = tArrowOpen
				if arrow != c.past(i) {
					c.spoken[arrow] = true
				}
			}
		case tArrow:
			if !c.spoken[i] && c.typeAt(i-1) == tName {
				tokens[i-1].Type = tArrowParameter
			}
		case tLT:
			if syntax.StartsLine(token) && c.opensSignature(i) {
				token.Type = tLineAngle
			} else if c.opensCallTypes(i) {
				token.Type, c.spoken[c.closingAngle(i)] = tTypesOpen, true
			}
		case tImport, tNew:
			if next := c.typeAt(i + 1); next == tDot {
				token.Type = tName // import.meta, new.target
			} else if next == tLParen && token.Type == tImport {
				token.Type = tImportCall
			}
		default:
			if isContextual(token.Type) {
				token.Type = c.wordType(i)
			}
		}
	}
}

func (c *classifier) typeAt(i int) int16 {
	if i < 0 || i >= len(c.tokens) {
		return harness.EOF
	}
	return c.tokens[i].Type
}

// past returns the index after token i or, if it opens a bracket, after its partner.
func (c *classifier) past(i int) int {
	for c.tokens[i].Index > 0 {
		i = int(c.tokens[i].Index)
	}
	return i + 1
}

// arrowAfter returns the index of the `=>` whose parameters open at i, or 0.
func (c *classifier) arrowAfter(i int) int {
	after := c.past(i)
	switch c.typeAt(after) {
	case tArrow:
		return after
	case tColon:
		if c.mayStartArrow(i) && c.holdsParameters(i) {
			return c.arrowAfterType(after + 1)
		}
	}
	return 0
}

// mayStartArrow rules out a call, a method and the middle of `a ? (b) : c => d`.
func (c *classifier) mayStartArrow(i int) bool {
	switch previous := c.typeAt(i - 1); previous {
	case tQuestion:
		after := c.past(i)
		return c.tokens[after].Start == c.tokens[after-1].End
	case tGT:
		return !c.spoken[i-1]
	default:
		return !endsOperand(previous) && previous != tFunction && previous != tCase || previous == tModifier
	}
}

// holdsParameters reports whether the parentheses at i start as parameters do.
func (c *classifier) holdsParameters(i int) bool {
	first := c.typeAt(i + 1)
	if first == tRParen || first == tEllipsis {
		return true
	}
	if !isWord(first) && first != tLBrace && first != tLBracket && first != tLineBracket {
		return false
	}
	next := c.typeAt(c.past(i + 1))
	return next == tColon || next == tComma || next == tQuestion || next == tAssign || next == tRParen
}

// arrowAfterType returns the index of the `=>` that follows the type at i, or 0.
func (c *classifier) arrowAfterType(i int) int {
	complete, conditionals := false, 0
	for range maxLookahead {
		switch next := c.typeAt(i); {
		case next == tArrow:
			return i
		case next == tLT:
			i = c.closingAngle(i)
			if i == 0 {
				return 0
			}
		case next == tLParen && !complete && c.typeAt(c.past(i)) == tArrow && c.holdsParameters(i):
			i = c.past(i) // a function type, whose result follows
		case next == tUnion || next == tDot || next == tIs && complete || next == tExtends:
			complete = false
			if next == tExtends {
				conditionals += 2
			}
		case conditionals > 0 && (next == tQuestion || next == tColon):
			complete, conditionals = false, conditionals-1
		case next == tTypeof || next == tTypeWord || next == tSign || next == tNew,
			next == tModifier && c.tokens[i].Text(c.text) == "readonly":
		case next == tLBracket || !complete && startsType(next):
			complete = true
		default:
			return 0
		}
		i = c.past(i)
	}
	return 0
}

// closingAngle returns the index of the `>` that closes the `<` at i, or 0 if
// what lies between can be no list of types.
func (c *classifier) closingAngle(i int) int {
	depth, constrained := 0, false
	for range maxLookahead {
		switch next := c.typeAt(i); next {
		case tLT, tTypesOpen, tLineAngle:
			depth++
		case tGT:
			depth--
			if depth == 0 {
				return i
			}
		case tExtends:
			constrained = true
		case tQuestion, tColon:
			if !constrained {
				return 0
			}
		case tComma, tAssign, tDot, tUnion, tArrow, tTypeof, tNew, tConst, tSign:
		default:
			if !startsType(next) {
				return 0
			}
		}
		i = c.past(i)
	}
	return 0
}

// opensSignature reports whether `<…>(` stands at i.
func (c *classifier) opensSignature(i int) bool {
	end := c.closingAngle(i)
	return end > 0 && c.typeAt(end+1) == tLParen
}

// opensCallTypes tells `f<T>(x)` from `f < t`, by what follows the `>`.
func (c *classifier) opensCallTypes(i int) bool {
	if previous := c.typeAt(i - 1); previous == tModifier || !endsOperand(previous) && previous != tOptional && previous != tNot {
		return false
	}
	end := c.closingAngle(i)
	if end == 0 {
		return false
	}
	switch c.typeAt(end + 1) {
	case tLParen, tTemplate, tTemplateHead, tSemi, tComma, tRParen, tRBracket, tRBrace, tAs, harness.EOF:
		return true
	}
	return syntax.StartsLine(&c.tokens[end+1])
}

// wordType returns NAME unless the contextual keyword at i is used as one.
func (c *classifier) wordType(i int) int16 {
	word, next := &c.tokens[i], &c.tokens[i+1]
	previous := c.typeAt(i - 1)
	var keyword bool
	switch word.Type {
	case tAs, tSatisfies, tOf, tIs:
		keyword = c.endsLeftSide(i-1) && !endsUse(next.Type) && (!syntax.StartsLine(word) || word.Type == tOf && isWord(next.Type))
	case tFrom:
		keyword = next.Type == tString
	case tAssert:
		keyword = previous == tString && next.Type == tLBrace
	case tAwait:
		if next.Type == tLet && c.nameFollows(i+1) {
			return tModifier // await using
		}
		keyword = !endsUse(next.Type)
	case tTypeWord:
		keyword = c.nameFollows(i) || word.Text(c.text) == "keyof" && startsType(next.Type)
	case tLet:
		keyword = c.nameFollows(i) || word.Text(c.text) == "let" && startsType(next.Type) && next.Type != tLParen
	case tInterface:
		keyword = c.nameFollows(i)
	case tNamespace:
		keyword = c.nameFollows(i) || !syntax.StartsLine(next) && (next.Type == tString || next.Type == tLBrace && word.Text(c.text) == "global")
	case tType:
		return c.typeKeyword(i)
	case tModifier:
		keyword = c.modifies(i)
	}
	if keyword {
		return word.Type
	}
	return tName
}

// endsLeftSide reports whether the token at i can stand before the `as`, `is` or `of` that follows it.
func (c *classifier) endsLeftSide(i int) bool {
	switch last := c.typeAt(i); last {
	case tRBrace, tGT:
		return true
	case tNot:
		return endsOperand(c.typeAt(i-1)) && c.tokens[i-1].End == c.tokens[i].Start
	case tModifier, tLet, tAs:
		return false
	case tConst, tVoid:
		return c.typeAt(i-1) == tAs || c.isRenamed(i)
	default:
		return endsOperand(last) || c.isRenamed(i)
	}
}

// isRenamed reports whether the token at i starts `* as all` or `delete as remove`.
func (c *classifier) isRenamed(i int) bool {
	name := c.typeAt(i + 2)
	return (isWord(c.typeAt(i)) || c.typeAt(i) == tStar) && c.typeAt(i+1) == tAs && (isWord(name) && name != tOf && name != tIn || name == tString)
}

// nameFollows reports whether the next token is a word on the same line, and
// not one that takes the word at i as its left side.
func (c *classifier) nameFollows(i int) bool {
	next := &c.tokens[i+1]
	switch next.Type {
	case tAs, tSatisfies, tOf, tIs, tIn, tInstanceof, tExtends, tImplements:
		after := c.typeAt(i + 2)
		called := (after == tLParen || after == tLT) && c.tokens[i+2].Start == next.End
		return called || endsUse(after) || after == tQuestion
	case tFrom:
		return c.typeAt(i+2) != tString
	}
	return isWord(next.Type) && !syntax.StartsLine(next)
}

// typeKeyword tells `type A = B` from `import type`, where it is a modifier, and from a name.
func (c *classifier) typeKeyword(i int) int16 {
	previous, next := c.typeAt(i-1), c.typeAt(i+1)
	switch named := c.nameFollows(i); {
	case named && previous != tImport && (c.typeAt(i+2) == tAssign || c.typeAt(i+2) == tLT):
		return tType
	case named, (previous == tImport || previous == tExport) && (next == tLBrace || next == tStar):
		return tModifier
	}
	return tName
}

func (c *classifier) modifies(i int) bool {
	word, next := &c.tokens[i], &c.tokens[i+1]
	spelling := word.Text(c.text)
	if syntax.StartsLine(next) {
		return false
	}
	reserved := spelling == "static" || spelling == "public" || spelling == "private" || spelling == "protected"
	switch next.Type {
	case tString, tNumber:
		return true
	case tLBracket:
		return reserved || spelling == "async" || next.Start > word.End
	case tStar:
		return reserved || spelling == "async"
	case tLBrace:
		return spelling == "static" || spelling == "readonly"
	case tLParen:
		return spelling == "async" && c.arrowAfter(i+1) > 0 || spelling == "readonly" && c.typeAt(c.past(i+1)) == tLBracket
	case tLT:
		return spelling == "async" && c.opensSignature(i+1) && c.arrowAfter(c.closingAngle(i+1)+1) > 0
	}
	return c.nameFollows(i)
}
