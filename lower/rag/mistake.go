package rag

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	gen "dipgen/gen/rag"
	"dipgen/internal/form/spelling"
	"dipgen/internal/suggest"
	"dipgen/lower/internal/harness"
)

// syntaxErrors returns the parser's mistakes and the faults inside strings.
func syntaxErrors(file *diag.File, tokens []harness.Token, result *harness.Result) diag.List {
	for i, m := range result.Mistakes {
		result.Mistakes[i] = pastComma(m, tokens)
	}
	var inStep bool
	result.Mistakes, inStep = withoutEchoes(result.Mistakes)
	if !inStep {
		result.Limit = ""
	}
	found := result.Diagnostics(file, func(m harness.Mistake) diag.Diagnostic { return explain(file, m) })
	for _, token := range tokens {
		if len(found) >= harness.MaxMistakes {
			break
		}
		if _, fault := content(treeToken(file, token)); fault != nil {
			found.Add(*fault)
		}
	}
	return found
}

// pastComma moves the blame from a list's comma to the token after it. A comma
// may be a list's last, so the parser gives up before it on seeing that token.
func pastComma(m harness.Mistake, tokens []harness.Token) harness.Mistake {
	if m.Found.Type == gen.RagLexerCOMMA && slices.Contains(m.Expected, gen.RagLexerCOMMA) {
		entry := gen.RagLexerID
		if _, ofStrings := m.Context.(*gen.StringsContext); ofStrings {
			entry = gen.RagLexerSTRING
		}
		m.Previous, m.Found, m.Expected = m.Found, tokens[m.Found.Index+1], []int{entry, gen.RagLexerRBRACKET}
	}
	return m
}

func stillOpen(file *diag.File, found, opening harness.Token) diag.Diagnostic {
	return unexpectedToken.At(found.Span(file), `expected "}", found %s`, describe(found, found.Text(file.Text))).
		WithRelated(opening.Span(file), "this block is still open")
}

func explain(file *diag.File, m harness.Mistake) diag.Diagnostic {
	at, word := m.Found.Span(file), m.Found.Text(file.Text)
	switch m.Found.Type {
	case harness.Invalid:
		return strayCharacter(at)
	case gen.RagLexerUNCLOSED_STRING:
		return unterminatedString.At(at, "the string is not closed on its line").
			WithHelp(`for text of several lines, end the line with """ and close it with """ on a line of its own`)
	case gen.RagLexerUNCLOSED_LONG_STRING:
		return unterminatedString.At(file.Span(int(at.Start), int(at.Start)+len(`"""`)), "the long string is never closed").
			WithHelp(`close it with """ at the start of a line, after nothing but blanks`)
	}

	expected := expectation(m)
	switch opening := harness.Of(m.Context.GetStart()); {
	case (m.Found.Type == harness.EOF || lacksBrace(m)) && slices.Contains(m.Expected, gen.RagLexerRBRACE):
		return stillOpen(file, m.Found, *opening)
	case len(expected.keywords) > 0 && kindOf(m.Found.Type) == ast.RagName:
		return unexpectedToken.At(at, "%q is not an item %s", word, place(m)).WithHelp("%s", suggest.OneOf(word, expected.keywords))
	}

	found := unexpectedToken.At(at, "expected %s, found %s", expected, describe(m.Found, word))
	if previous := m.Previous.Text(file.Text); previous != "" {
		found.Message = fmt.Sprintf("expected %s after %s, found %s", expected, describe(m.Previous, previous), describe(m.Found, word))
	}
	found.Help = advice(file, m)
	return found
}

func strayCharacter(at diag.Span) diag.Diagnostic {
	found := invalidToken.At(at, "unexpected character %+q", at.Text())
	switch at.Text() {
	case "#", "/":
		found.Help = "a comment begins with // and runs to the end of the line"
	case "'", "“", "”", "‘", "’":
		found.Help = `a string stands between two plain " marks`
	case "=":
		found.Help = "the value follows its key directly"
	case "-", ".":
		found.Help = "a name holds only letters, digits and _; a number has digits on both sides of its point"
	}
	return found
}

func place(m harness.Mistake) string {
	switch m.Context.(type) {
	case *gen.NodeBodyContext:
		return "of a node"
	case *gen.FileContext:
		return "of a file"
	}
	return "of this block"
}

func describe(token harness.Token, text string) string {
	switch kind := kindOf(token.Type); {
	case token.Type == harness.EOF:
		return "the end of the file"
	case kind == ast.RagString || kind == ast.RagLongString:
		return "a string"
	}
	return spelling.Excerpt(text)
}

// expected is a set of token types in the user's words.
type expected struct {
	keywords []string // unless any name will do
	others   []string
}

func expectation(m harness.Mistake) (e expected) {
	anyName := slices.Contains(m.Expected, gen.RagLexerID)
	for _, tokenType := range m.Expected {
		switch tokenType {
		case harness.EOF, gen.RagLexerLONG_STRING:
		case gen.RagLexerID, gen.RagLexerNUMBER, gen.RagLexerDURATION, gen.RagLexerSTRING:
			e.others = append(e.others, "a "+strings.NewReplacer("id", "name").Replace(strings.ToLower(lexerTable.Names[tokenType])))
		default:
			spelling := strings.Trim(gen.RagParserParserStaticData.LiteralNames[tokenType], "'")
			if kindOf(int16(tokenType)) == ast.RagMark {
				e.others = append(e.others, `"`+spelling+`"`)
			} else if !anyName {
				e.keywords = append(e.keywords, spelling)
			}
		}
	}
	return e
}

func (e expected) String() string {
	const mostKeywords = 3
	var words []string
	for _, keyword := range e.keywords {
		words = append(words, `"`+keyword+`"`)
	}
	if len(words) > mostKeywords {
		words = []string{"an item"}
	}
	words = append(words, e.others...)
	switch last := len(words) - 1; last {
	case -1:
		return "something else"
	case 0:
		return words[0]
	default:
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
}

// advice guesses at what the author meant.
func advice(file *diag.File, m harness.Mistake) string {
	found, previous := kindOf(m.Found.Type), m.Previous.Text(file.Text)
	switch {
	case found == ast.RagName && slices.Contains(m.Expected, gen.RagLexerSTRING):
		return fmt.Sprintf("put it in quotes: %q", m.Found.Text(file.Text))
	case found == ast.RagString && slices.Contains(m.Expected, gen.RagLexerID) && !slices.Contains(m.Expected, gen.RagLexerRBRACE):
		return "a name has no quotes"
	case m.Found.Type == gen.RagLexerARROW:
		return "an edge joins two nodes and stands outside any node; write a chain as one edge for each step"
	case m.Found.Type == gen.RagLexerCOMMA:
		return "only lists in [ ] have commas"
	}
	if _, inGraph := m.Context.(*gen.GraphItemContext); inGraph && slices.Equal(m.Expected, []int{gen.RagLexerARROW}) {
		items := []string{"start", "node", "channel", "join", "defaults", "input", "output", "checkpoint", "interrupt", "state", "allow", "metadata"}
		return fmt.Sprintf("%q is not an item of a graph, so it begins an edge; %s", previous, suggest.OneOf(previous, items))
	}
	return ""
}
