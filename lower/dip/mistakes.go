package dip

import (
	"slices"
	"strings"

	"dipgen/diag"
	gen "dipgen/gen/dip"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/lower/internal/harness"
)

// resume skips the rest of a damaged line. The lines under it go too, unless
// it is a declaration whose body can still be read.
func resume(tokens []harness.Token, start, at int) int {
	if at > start && tokens[at-1].Type == gen.DipLexerNL {
		return at // the line is whole; what should follow it is missing
	}
	bodyIsReadable := at > start && tokens[start].Type >= gen.DipLexerWORKFLOW && tokens[start].Type <= gen.DipLexerFAN_IN && tokens[start].Type != gen.DipLexerEDGES
	if tokens[at].Type != gen.DipLexerINDENT {
		for tokens[at].Type != harness.EOF && tokens[at].Type != gen.DipLexerNL {
			at++
		}
		at = min(at+1, len(tokens)-1)
		if tokens[at].Type == gen.DipLexerRAW {
			at++
		}
	}
	if bodyIsReadable || tokens[at].Type != gen.DipLexerINDENT {
		return at
	}
	for depth := 0; ; at++ {
		switch tokens[at].Type {
		case gen.DipLexerINDENT:
			depth++
		case gen.DipLexerDEDENT:
			depth--
			if depth == 0 {
				return at + 1
			}
		}
	}
}

// explainer words a mistake in the terms of the language.
type explainer struct {
	file   *diag.File
	tokens []harness.Token
}

func (e explainer) explain(m harness.Mistake) diag.Diagnostic {
	at := m.Found.Span(e.file)
	switch {
	case m.Found.Type == gen.DipLexerUNCLOSED_STRING:
		return codes.Unreadable.At(at, "this quote is not closed on its line").
			WithHelp(`close it, or quote the whole value and write \" for a quote; text of several lines goes in an indented block under "key:"`)
	case m.Found.Type == gen.DipLexerINDENT:
		return codes.Unreadable.At(restOfLine(e.file, e.tokens, m.Found.Index), "this line is indented too far").
			WithHelp("line it up with the lines that it belongs with; a tab counts as one, like a space")
	case slices.Contains(m.Expected, gen.DipLexerINDENT):
		head := restOfLine(e.file, e.tokens, e.lineStart(m.Previous.Index))
		return codes.Unreadable.At(head, "nothing is indented under %s", spelling.Excerpt(head.Text()))
	case m.Found.Index == e.lineStart(m.Found.Index):
		return e.explainLineStart(m)
	}
	return e.explainWithinLine(m)
}

func (e explainer) lineStart(index int32) int32 {
	for ; index > 0; index-- {
		switch e.tokens[index-1].Type {
		case gen.DipLexerNL, gen.DipLexerINDENT, gen.DipLexerDEDENT, gen.DipLexerRAW:
			return index
		}
	}
	return 0
}

func (e explainer) explainLineStart(m harness.Mistake) diag.Diagnostic {
	at := m.Found.Span(e.file)
	word, next := at.Text(), e.tokens[m.Found.Index+1].Type
	switch rule := m.Context.GetRuleIndex(); {
	case rule == gen.DipParserRULE_file && (word == "digraph" || word == "strict"):
		return codes.Unreadable.At(at, "this file is DOT, not Dippin").WithHelp("name it .dot, or pass --from dot")
	case rule == gen.DipParserRULE_file && m.Found.Index == 0:
		return codes.Unreadable.At(at, `expected "workflow" and a name, found %s`, spelling.Excerpt(word))
	case rule == gen.DipParserRULE_file:
		return codes.Unreadable.At(at, "%s stands outside the workflow", spelling.Excerpt(word)).WithHelp("indent it under the `workflow` line")
	case rule == gen.DipParserRULE_edges:
		return codes.Unreadable.At(at, `expected an edge such as "A -> B", found %s`, spelling.Excerpt(word)).WithHelp("an edge and its attributes go on one line")
	case next == gen.DipLexerARROW:
		return codes.Unreadable.At(restOfLine(e.file, e.tokens, m.Found.Index), "this edge is outside the edges section").WithHelp("indent it under an `edges` line")
	case rule == gen.DipParserRULE_body && word == "retry":
		return codes.Unreadable.At(at, "there is no retry block").WithHelp("set retry_policy, max_retries and the like on the node itself")
	case rule == gen.DipParserRULE_body && slices.Contains(itemWords(), word):
		return codes.Unreadable.At(at, "%s is indented too far", spelling.Excerpt(word)).WithHelp("nodes and sections go directly under `workflow`")
	case rule == gen.DipParserRULE_body && m.Found.Type != gen.DipLexerWORD:
		return codes.Unreadable.At(at, `expected a field such as "key: value", found %s`, spelling.Excerpt(word))
	case rule == gen.DipParserRULE_body || ir.HeaderFields().Lookup(word) != nil:
		return codes.Unreadable.At(at, `expected ":" after %s`, spelling.Excerpt(word)).
			WithHelp(`a field is "key: value"; text of several lines goes in an indented block under "key:"`)
	}
	return codes.Unreadable.At(at, "%s starts no node or section", spelling.Excerpt(word)).WithHelp("%s", suggest.OneOf(word, itemWords()))
}

func itemWords() []string {
	words := []string{"defaults", "vars", "inputs", "edges"}
	for _, kind := range ir.Kinds() {
		words = append(words, string(kind))
	}
	return words
}

func (e explainer) explainWithinLine(m harness.Mistake) diag.Diagnostic {
	at, previous := m.Found.Span(e.file), m.Previous.Text(e.file.Text)
	expects := func(tokenType int) bool { return slices.Contains(m.Expected, tokenType) }
	declaration, _ := m.Context.(*gen.DeclarationContext)
	inList := declaration != nil && declaration.GetEnds() != nil
	found := spelling.Excerpt(at.Text())
	if m.Found.Type == gen.DipLexerNL {
		found = "the end of the line"
	}
	switch {
	case at.Text() == ">" && strings.HasSuffix(previous, "-") && m.Previous.End == m.Found.Start:
		at.Start--
		return codes.Unreadable.At(at, `"->" needs a space before it`).WithHelp("a name may hold a dash, so this reads as the name %s", spelling.Excerpt(previous))
	case m.Found.Type == gen.DipLexerKEY && expects(gen.DipLexerWORD):
		return codes.Unreadable.At(at, `a name cannot hold ":"`).WithHelp("remove the colon, or put the whole text in double quotes")
	case expects(gen.DipLexerWORD):
		return codes.Unreadable.At(at, "expected a name or value after %s, found %s", spelling.Excerpt(previous), found)
	case expects(gen.DipLexerWHEN):
		return explainAfterEdge(m.Found, at)
	case expects(gen.DipLexerBACK_ARROW):
		return codes.Unreadable.At(at, `expected "<-" and the nodes to wait for, found %s`, found)
	case expects(gen.DipLexerARROW):
		return codes.Unreadable.At(at, `expected "->" after %s, found %s`, spelling.Excerpt(previous), found)
	case inList:
		return codes.Unreadable.At(at, `expected "," or the end of the line after %s, found %s`, spelling.Excerpt(previous), found)
	}
	return codes.Unreadable.At(at, "expected the end of the line after %s, found %s", spelling.Excerpt(previous), found).
		WithHelp("a name of several words needs double quotes, and fields go on lines of their own")
}

func explainAfterEdge(found harness.Token, at diag.Span) diag.Diagnostic {
	switch found.Type {
	case gen.DipLexerBRACKET:
		return codes.Unreadable.At(at, "edge attributes take no brackets").WithHelp(`write them after the target: A -> B  when ctx.outcome = fail  label: "try again"`)
	case gen.DipLexerARROW, gen.DipLexerCOMMA:
		return codes.Unreadable.At(at, "an edge has one target").WithHelp("write each edge on a line of its own")
	}
	attributes := []string{"when", "on", "loop", "label:", "choice:", "weight:", "restart:", "override:"}
	return codes.Unreadable.At(at, "%s is not an edge attribute", spelling.Excerpt(at.Text())).
		WithHelp("a value of several words needs double quotes; %s", suggest.OneOf(at.Text(), attributes))
}
