package dot

import (
	"bytes"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
)

// deepestIndent keeps the output linear in the input, however deep that nests.
const deepestIndent = 32

// Format returns a file, which has no syntax error, in canonical layout. Only
// the blanks between tokens change: runtimes disagree on quotes, commas and
// semicolons, so adding or dropping one can change what a file means.
func Format(tree *ast.DotFile, tokens []diag.Span) []byte {
	f := formatter{source: tokens[0].File.Text, comments: tree.Comments}
	f.out.Grow(len(f.source) + len(f.source)/8)
	for _, graph := range tree.Graphs {
		if graph.Strict.Located() {
			f.items = append(f.items, graph.Strict.Start)
		} else {
			f.items = append(f.items, graph.Keyword.Start)
		}
		f.findItems(graph.Statements)
	}
	for i, tall := range tallBrackets(tokens) {
		f.token(tokens[i], tall)
	}
	f.commentsBefore(int32(len(f.source)), 0)
	f.out.WriteByte('\n')
	return f.out.Bytes()
}

type formatter struct {
	out      bytes.Buffer
	source   string
	comments []diag.Span // those not yet written
	items    []int32     // where the graphs, statements and attributes not yet written begin

	open  []bool // whether each open bracket is tall
	depth int    // how many are

	written      int32  // the end, in the source, of what was written last
	last         string // the last token
	afterComment bool
	commentLeads bool // the present line holds only comments so far
	atOpening    bool // nothing has begun a line since the last opening bracket
}

func (f *formatter) findItems(statements []ast.DotStatement) {
	for i := range statements {
		statement := &statements[i]
		f.items = append(f.items, statement.Span.Start)
		for _, end := range statement.Ends {
			if end.Subgraph != nil {
				f.findItems(end.Subgraph.Statements)
			}
		}
		for _, attribute := range statement.Attributes {
			if attribute.Key.Span.Start > statement.Span.Start {
				f.items = append(f.items, attribute.Key.Span.Start)
			}
		}
	}
}

func opens(token string) bool  { return token == "{" || token == "[" }
func closes(token string) bool { return token == "}" || token == "]" }

// tallBrackets marks the opening brackets that give each of their items a line:
// a graph's own, and those in which the author broke a line outside any string.
func tallBrackets(tokens []diag.Span) []bool {
	source := tokens[0].File.Text
	tall := make([]bool, len(tokens))
	var open []int
	lastBreak := 0 // the latest token that a line break stands before
	for i := 1; i < len(tokens); i++ {
		text, gap := tokens[i].Text(), source[tokens[i-1].End:tokens[i].Start]
		empty := closes(text) && opens(tokens[i-1].Text()) && strings.TrimSpace(gap) == ""
		if strings.Contains(gap, "\n") {
			lastBreak = i
		}
		if opens(text) {
			open = append(open, i)
		} else if closes(text) {
			opening := open[len(open)-1]
			open = open[:len(open)-1]
			tall[opening] = !empty && (lastBreak > opening || len(open) == 0)
		}
	}
	return tall
}

func (f *formatter) token(token diag.Span, opensTall bool) {
	text := token.Text()
	isItem := len(f.items) > 0 && f.items[0] == token.Start
	if isItem {
		f.items = f.items[1:]
	}
	tall := len(f.open) == 0 || f.open[len(f.open)-1]
	ownsLine := tall && (isItem || closes(text))
	indent := f.depth
	if !ownsLine {
		indent++ // the rest of an item that began on an earlier line
	}
	f.commentsBefore(token.Start, indent)
	if closes(text) {
		f.open = f.open[:len(f.open)-1]
		if tall {
			f.depth--
			indent, f.atOpening = f.depth, true
		}
	}

	breaks := f.breaksBefore(token.Start)
	switch {
	case f.written == 0:
	case ownsLine && (breaks > 0 || !f.commentLeads || closes(text)):
		f.newLine(breaks, indent)
	case breaks > 0 && (f.afterComment || continuesChain(f.last) || continuesChain(text)):
		f.newLine(1, indent)
	case f.afterComment || spaced(f.last, text):
		f.out.WriteByte(' ')
	}
	f.out.WriteString(withLF(text))
	f.written, f.last, f.afterComment, f.commentLeads, f.atOpening = token.End, text, false, false, opens(text)

	if opens(text) {
		f.open = append(f.open, opensTall)
		if opensTall {
			f.depth++
		}
	}
}

func (f *formatter) commentsBefore(offset int32, indent int) {
	for ; len(f.comments) > 0 && f.comments[0].Start < offset; f.comments = f.comments[1:] {
		comment := f.comments[0]
		text := strings.TrimRight(comment.Text(), " \t\r\f")
		switch breaks := f.breaksBefore(comment.Start); {
		case f.written == 0:
			f.commentLeads = true
		case breaks == 0:
			f.out.WriteByte(' ')
		case text[0] == '#' && f.source[comment.Start-1] == '\n': // the language allows these only at the margin
			f.newLine(breaks, 0)
			f.commentLeads = true
		default:
			f.newLine(breaks, indent)
			f.commentLeads = true
		}
		f.out.WriteString(withLF(text))
		f.written, f.afterComment = comment.End, true
	}
}

func (f *formatter) breaksBefore(offset int32) int {
	return strings.Count(f.source[f.written:offset], "\n")
}

// newLine keeps one of the author's blank lines, except just inside a bracket.
func (f *formatter) newLine(breaks, indent int) {
	if breaks > 1 && !f.atOpening {
		f.out.WriteByte('\n')
	}
	f.out.WriteByte('\n')
	for range min(indent, deepestIndent) {
		f.out.WriteString("  ")
	}
	f.atOpening = false
}

// continuesChain reports whether a line break beside a token is kept.
func continuesChain(token string) bool { return token == "->" || token == "--" || token == "+" }

func spaced(left, right string) bool {
	return !slices.Contains([]string{"[", "=", ":"}, left) && !slices.Contains([]string{"]", "=", ":", ",", ";"}, right) &&
		(left != "{" || right != "}")
}

// withLF turns CRLF into LF. After a second CR it cannot, since that would make a new CRLF.
func withLF(text string) string {
	if !strings.Contains(text, "\r") || strings.Contains(text, "\r\r\n") {
		return text
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}
