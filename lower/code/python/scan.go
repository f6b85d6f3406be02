// Package python reads Python source into facts. It is the compiler's inside, not an API.
package python

import (
	"strings"

	gen "dipgen/gen/python"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Reader reads Python.
var Reader = &extract.Reader{
	Table: table,
	Scan:  func(text string, out *extract.Tokens) { scanFrom(text, 0, out) },
	Parse: grammar.From((*gen.PythonParser).Module),
	Walk:  walk,
}

var table = (*harness.LexerTable)(&gen.LexerTable)

var grammar = &syntax.Grammar[*gen.PythonParser]{
	New:    gen.NewPythonParser,
	Units:  []int{gen.PythonParserRULE_statement, gen.PythonParserRULE_caseClause},
	Lists:  []int{gen.PythonParserRULE_module, gen.PythonParserRULE_matchStatement},
	Resume: resume,
}

// resume skips the rest of the line, and the block that it may head.
func resume(tokens []harness.Token, start, at int) int {
	if at > start && tokens[at-1].Type == gen.PythonLexerNEWLINE && tokens[at].Type != gen.PythonLexerINDENT {
		return at // a block is missing, and this line is sound
	}
	for depth := 0; tokens[at].Type != harness.EOF; at++ {
		switch tokens[at].Type {
		case gen.PythonLexerINDENT:
			depth++
		case gen.PythonLexerDEDENT:
			depth--
			if depth <= 0 {
				return at + 1 + depth
			}
		case gen.PythonLexerNEWLINE:
			if depth == 0 && tokens[at+1].Type != gen.PythonLexerINDENT {
				return at + 1
			}
		}
	}
	return at
}

// The lexer's modes.
const (
	inCode       = 0
	inFormat     = gen.PythonLexerFORMAT
	inFormatSpec = gen.PythonLexerFORMAT_SPEC
)

type scanner struct {
	harness.Scanner
	*extract.Tokens
	levels    []level
	open      []opening
	lineStart int   // the index of the logical line's first token
	lastEnd   int32 // of the last token of code
}

// level is an open block.
type level struct {
	indent int
	cases  bool // it is the body of a match
}

// opening is an open bracket, f-string or replacement field.
type opening struct {
	quote string // of an f-string
	mode  int    // to go back to
}

// scanFrom reads text from an offset.
func scanFrom(text string, from int, out *extract.Tokens) {
	s := scanner{Scanner: harness.Scanner{Table: table, Text: text, Pos: from}, Tokens: out, levels: make([]level, 1, 16), lineStart: len(out.Code)}
	for broken := false; ; {
		token := s.Next()
		switch token.Type {
		case gen.PythonLexerCOMMENT:
			s.Comments = append(s.Comments, token)
			continue
		case gen.PythonLexerNEWLINE:
			broken = true
			continue
		case harness.EOF:
			s.startLine(0)
			s.Code = append(s.Code, token)
			return
		}
		if broken && (len(s.open) == 0 || startsStatement(token.Type)) {
			s.open = s.open[:0] // a bracket left open costs only its own statement
			s.startLine(indentation(text[:token.Start]))
		}
		broken = false
		s.nest(&token)
		s.Code, s.lastEnd = append(s.Code, token), token.End
	}
}

func startsStatement(tokenType int16) bool {
	switch tokenType {
	case gen.PythonLexerDEF, gen.PythonLexerCLASS, gen.PythonLexerRETURN, gen.PythonLexerIMPORT, gen.PythonLexerTRY,
		gen.PythonLexerWHILE, gen.PythonLexerWITH, gen.PythonLexerRAISE, gen.PythonLexerPASS, gen.PythonLexerASSERT:
		return true
	}
	return false
}

// indentation measures the white space that text ends with.
func indentation(text string) (width int) {
	for _, char := range []byte(text[strings.LastIndexAny(text, "\n\f")+1:]) {
		width++
		if char == '\t' {
			width = (width + 7) / 8 * 8
		}
	}
	return width
}

func (s *scanner) supply(tokenType int16) {
	s.Code = append(s.Code, harness.Token{Type: tokenType, Extent: harness.Extent{Start: s.lastEnd, End: s.lastEnd}})
}

// startLine ends the logical line, if there is one, and opens or closes blocks for the next.
func (s *scanner) startLine(indent int) {
	line := s.Code[s.lineStart:]
	if len(line) > 0 {
		s.findSoftKeyword(line)
		s.supply(gen.PythonLexerNEWLINE)
	}
	if indent > s.levels[len(s.levels)-1].indent {
		s.levels = append(s.levels, level{indent, len(line) > 0 && line[0].Type == gen.PythonLexerMATCH})
		s.supply(gen.PythonLexerINDENT)
	}
	for indent < s.levels[len(s.levels)-1].indent {
		s.levels = s.levels[:len(s.levels)-1]
		s.supply(gen.PythonLexerDEDENT)
	}
	if indent > s.levels[len(s.levels)-1].indent { // it lines up with no block
		s.supply(harness.Invalid)
	}
	s.lineStart = len(s.Code)
}

func (s *scanner) findSoftKeyword(line []harness.Token) {
	if line[0].Type != gen.PythonLexerNAME || len(line) < 3 {
		return
	}
	switch word := line[0].Text(s.Text); {
	case word == "match" && line[len(line)-1].Type == gen.PythonLexerCOLON:
		line[0].Type = gen.PythonLexerMATCH
	case word == "case" && s.levels[len(s.levels)-1].cases:
		line[0].Type = gen.PythonLexerCASE
	case word == "type" && line[1].Type == gen.PythonLexerNAME:
		line[0].Type = gen.PythonLexerTYPE
	}
}

// nest follows brackets and f-strings, and chooses the mode for the next token.
func (s *scanner) nest(token *harness.Token) {
	var inner opening
	if len(s.open) > 0 {
		inner = s.open[len(s.open)-1]
	}
	push := func(quote string, mode int) {
		s.open, s.Mode = append(s.open, opening{quote, s.Mode}), mode
		if len(s.open) > syntax.MaxBrackets {
			token.Type = harness.Invalid
		}
	}
	pop := func() { s.open, s.Mode = s.open[:max(len(s.open)-1, 0)], inner.mode }
	switch token.Type {
	case gen.PythonLexerLPAREN, gen.PythonLexerLBRACK, gen.PythonLexerLBRACE:
		push("", inCode)
	case gen.PythonLexerRPAREN, gen.PythonLexerRBRACK, gen.PythonLexerRBRACE:
		pop()
	case gen.PythonLexerFORMAT_START:
		push(strings.TrimLeft(token.Text(s.Text), "fFtTrR"), inFormat)
	case gen.PythonLexerCOLON, gen.PythonLexerWALRUS:
		if inner.mode != inCode {
			token.Type, token.End = gen.PythonLexerCOLON, token.Start+1
			s.Mode, s.Pos = inFormatSpec, int(token.End)
		}
	case gen.PythonLexerFORMAT_END:
		if strings.HasPrefix(s.Text[token.Start:], inner.quote) {
			token.End = token.Start + int32(len(inner.quote))
			s.Pos = max(s.Pos, int(token.End))
			pop()
		} else {
			token.Type = gen.PythonLexerFORMAT_TEXT
		}
	case gen.PythonLexerFORMAT_TEXT:
		if s.Text[token.Start] == '\n' && len(inner.quote) < 3 { // the string was left open
			token.Type, token.End = harness.Invalid, token.Start
			s.open, s.Mode, s.Pos = s.open[:0], inCode, int(token.Start)
		}
	}
}
