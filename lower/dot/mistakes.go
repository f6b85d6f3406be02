package dot

import (
	"slices"
	"strings"

	"dipgen/diag"
	syntax "dipgen/gen/dot"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/lower/internal/harness"
)

// nextStatement finds where to go on after a mistake. DOT needs no separator
// between statements, so a new one is also known by its first two tokens.
func nextStatement(tokens []harness.Token, start, at int) int {
	inList := false
	for i := at - 1; i >= start && tokens[i].Type != syntax.DotLexerCLOSE_BRACKET && !inList; i-- {
		inList = tokens[i].Type == syntax.DotLexerOPEN_BRACKET
	}
	if inList && at-1 > start && beginsStatement(tokens, at-1) { // the list was never closed
		return at - 1
	}
	for braces := 0; tokens[at].Type != harness.EOF; at++ {
		switch token := tokens[at].Type; {
		case token == syntax.DotLexerOPEN_BRACE:
			braces++
		case token == syntax.DotLexerCLOSE_BRACE && braces > 0:
			braces--
		case braces > 0:
		case token == syntax.DotLexerCLOSE_BRACE, at > start && beginsStatement(tokens, at):
			return at
		case token == syntax.DotLexerCLOSE_BRACKET, token == syntax.DotLexerSEMICOLON && !inList:
			return at + 1
		case token == syntax.DotLexerOPEN_BRACKET:
			inList = true
		}
	}
	return at
}

func beginsStatement(tokens []harness.Token, at int) bool {
	switch tokens[at].Type {
	case syntax.DotLexerWORD, syntax.DotLexerSTRING, syntax.DotLexerNODE, syntax.DotLexerEDGE, syntax.DotLexerGRAPH:
		before, after := tokens[at-1].Type, tokens[at+1].Type
		return before != syntax.DotLexerARROW && before != syntax.DotLexerEQUALS &&
			(after == syntax.DotLexerARROW || after == syntax.DotLexerOPEN_BRACKET)
	}
	return false
}

// withoutEchoes drops what follows an odd quote, which turns every later string
// inside out, and an early end of the file that the mistake before it explains.
func withoutEchoes(mistakes []harness.Mistake, tokens []harness.Token) []harness.Mistake {
	if last := len(mistakes) - 1; last > 0 && mistakes[last].Found.Type == harness.EOF && mistakes[last].Previous == mistakes[last-1].Found {
		mistakes = mistakes[:last]
	}
	if len(tokens) > 1 && tokens[len(tokens)-2].Type == syntax.DotLexerUNCLOSED_STRING {
		if first := slices.IndexFunc(mistakes, touchesString); first >= 0 {
			return mistakes[:first+1]
		}
	}
	return mistakes
}

func touchesString(mistake harness.Mistake) bool {
	return mistake.Previous.Type == syntax.DotLexerSTRING || mistake.Found.Type == syntax.DotLexerUNCLOSED_STRING ||
		mistake.Found.Type == syntax.DotLexerSTRING && mistake.Previous.End == mistake.Found.Start
}

func explain(file *diag.File, mistake harness.Mistake) diag.Diagnostic {
	found := mistake.Found
	span, text := found.Span(file), found.Text(file.Text)
	opening := file.Span(int(found.Start), min(int(found.Start)+1, len(file.Text)))
	switch {
	case found.Type == syntax.DotLexerUNCLOSED_STRING:
		return codes.Unreadable.At(opening, "this string has no closing quote").WithHelp(`a quote within a string is written \"`)
	case found.Type == syntax.DotLexerUNCLOSED_COMMENT:
		return codes.Unreadable.At(opening, `this comment has no closing "*/"`)
	case found.Type == harness.Invalid && strings.HasPrefix(text, "<"):
		return codes.Unreadable.At(opening, `this HTML string has no closing ">"`)
	case found.Type == harness.Invalid && text == "'":
		return codes.Unreadable.At(span, "unexpected character %q", text).WithHelp("a string stands in double quotes")
	case found.Type == harness.Invalid:
		return codes.Unreadable.At(span, "unexpected character %q", text).WithHelp("put a name or value that holds it in double quotes")
	case found.Type == harness.EOF && mistake.Previous.End == 0:
		return codes.Unreadable.At(span, "the file holds no graph").WithHelp("a pipeline is written digraph NAME { ... }")
	case found.Type == harness.EOF:
		return codes.Unreadable.At(mistake.Previous.Span(file), "expected %s, but the file ends", expectation(mistake))
	}
	place := ""
	if mistake.Previous.End > 0 {
		place = " after " + shownToken(mistake.Previous.Text(file.Text))
	}
	report := codes.Unreadable.At(span, "expected %s%s, found %s", expectation(mistake), place, shownToken(text))
	switch {
	case found.Type == syntax.DotLexerSTRING && mistake.Previous.End == found.Start:
		return report.WithHelp(`the string before this lacks its closing quote, or holds a quote that should be written \"`)
	case found.Type == syntax.DotLexerARROW && mistake.Context.GetRuleIndex() == syntax.DotParserRULE_attribute:
		return report.WithHelp(`the list of attributes before this lacks its "]"`)
	case mistake.Context.GetRuleIndex() == syntax.DotParserRULE_attribute:
		return report.WithHelp("an attribute is written key=value; put a value with spaces in double quotes")
	case isKeyword(found.Type) || isKeyword(mistake.Previous.Type) && found.Type == syntax.DotLexerARROW:
		return report.WithHelp("graph, digraph, subgraph, node, edge and strict are keywords; quote one to use it as a name")
	}
	return report
}

func isKeyword(token int16) bool {
	return syntax.DotLexerSTRICT <= token && token <= syntax.DotLexerEDGE
}

func expectation(mistake harness.Mistake) string {
	expects := func(token int) bool { return slices.Contains(mistake.Expected, token) }
	switch rule := mistake.Context.GetRuleIndex(); {
	case rule == syntax.DotParserRULE_value:
		return "a value"
	case expects(syntax.DotLexerCLOSE_BRACE):
		return `a node, an edge or "}"`
	case expects(syntax.DotLexerCLOSE_BRACKET):
		return `an attribute or "]"`
	case expects(syntax.DotLexerDIGRAPH) && expects(harness.EOF):
		return "the end of the file"
	case expects(syntax.DotLexerDIGRAPH):
		return `"digraph"`
	case rule == syntax.DotParserRULE_end:
		return "a node"
	case expects(syntax.DotLexerEQUALS):
		return `"="`
	case expects(syntax.DotLexerOPEN_BRACKET):
		return `"["`
	case expects(syntax.DotLexerOPEN_BRACE):
		return `"{"`
	case expects(syntax.DotLexerWORD):
		return "a name"
	}
	return "a string"
}

// shownToken does not quote a string twice.
func shownToken(text string) string {
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = text[1 : len(text)-1]
	}
	return spelling.Excerpt(text)
}
