package dip

import (
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	gen "dipgen/gen/dip"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/lower/internal/harness"
)

// This file applies the off-side rule. It keeps a stack of indentation widths, and turns each
// change of width into INDENT or DEDENT tokens, so that the grammar need not count spaces.

var table = (*harness.LexerTable)(&gen.LexerTable)

// layout runs the lexer over each line, and adds the tokens that depend on the
// lines around it: NL, INDENT, DEDENT, RAW and BRANCH.
type layout struct {
	*reporter
	scanner  harness.Scanner
	tokens   []harness.Token
	comments []ast.Comment

	levels     []level
	opener     int16           // the type of the previous line's first token
	strayWidth int             // of the line last reported as misaligned
	ignored    []harness.Token // the runs of ignored characters on this line
}

type level struct {
	width  int
	opener int16
}

// textLine is a line without its indentation and trailing blanks.
type textLine struct {
	start, first, end, next int
}

func (l textLine) width() int  { return l.first - l.start }
func (l textLine) blank() bool { return l.first >= l.end }

func lineAt(text string, start int) textLine {
	line := textLine{start: start, first: start, end: len(text), next: len(text)}
	if length := strings.IndexByte(text[start:], '\n'); length >= 0 {
		line.end, line.next = start+length, start+length+1
	}
	for line.first < line.end && isBlank(text[line.first]) {
		line.first++
	}
	for line.end > line.first && (isBlank(text[line.end-1]) || text[line.end-1] == '\r') {
		line.end--
	}
	return line
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' }

func scan(r *reporter) *layout {
	const bytesPerToken = 6 // a little under what node and edge lines average
	text := r.file.Text
	l := &layout{reporter: r, scanner: harness.Scanner{Table: table}, levels: []level{{}}}
	l.tokens = make([]harness.Token, 0, min(len(text)/bytesPerToken, 6*strings.Count(text, "\n"))+8)
	for at := 0; at < len(text); {
		line := lineAt(text, at)
		switch {
		case line.blank():
			at = line.next
		case text[line.first] == '#':
			l.comments = append(l.comments, ast.Comment{Span: r.file.Span(line.first, line.end)})
			at = line.next
		default:
			at = l.scanCode(line)
		}
	}
	for range l.levels[1:] {
		l.mark(gen.DipLexerDEDENT, len(text))
	}
	l.mark(harness.EOF, len(text))
	return l
}

func (l *layout) mark(tokenType int16, at int) {
	l.tokens = harness.Append(l.tokens, harness.Token{Type: tokenType, Extent: harness.Extent{Start: int32(at), End: int32(at)}})
}

func (l *layout) seek(mode, from, to int) {
	l.scanner.Text, l.scanner.Pos, l.scanner.Mode = l.file.Text[:to], from, mode
}

// scanCode returns where the next line starts, which is past a raw block.
func (l *layout) scanCode(line textLine) int {
	line.end = l.cutComment(line)
	if l.file.Text[line.first:line.end] == "---" {
		l.warn(ignoredLine.At(l.file.Span(line.first, line.end), "the line `---` is ignored").
			WithHelp("a file holds one workflow, with no separators"))
		return line.next
	}
	l.seek(0, line.first, line.end)
	l.ignored = l.ignored[:0]
	first := l.nextToken()
	isField := first.Type == gen.DipLexerKEY || first.Type == gen.DipLexerATTRIBUTE
	l.indent(line, isField)
	if isField {
		first.Type = gen.DipLexerKEY
		if l.levels[len(l.levels)-1].opener == gen.DipLexerPARALLEL && keyOf(first, l.file).Text == "branch" {
			first.Type = gen.DipLexerBRANCH
		} else {
			for l.scanner.Pos < line.end && isBlank(l.file.Text[l.scanner.Pos]) {
				l.scanner.Pos++
			}
			l.scanner.Mode = gen.DipLexerValue
		}
	}
	for token := first; token.Type != harness.EOF; token = l.nextToken() {
		l.tokens = harness.Append(l.tokens, token)
	}
	l.reportIgnored()
	if first.Type == harness.EOF {
		return line.next
	}
	l.opener = first.Type
	l.mark(gen.DipLexerNL, line.end)
	if first.Type == gen.DipLexerKEY && int(first.End) == line.end && spelling.MadeOf(l.file.Text[line.first:line.end-1], "_") {
		return l.scanBlock(line)
	}
	return line.next
}

// cutComment returns where the line's code ends.
func (l *layout) cutComment(line textLine) int {
	text := l.file.Text
	if strings.IndexByte(text[line.first:line.end], '#') < 0 {
		return line.end
	}
	l.seek(gen.DipLexerLine, line.first, line.end)
	end := int(l.scanner.Next().End)
	if end == line.end || !isBlank(text[end-1]) {
		return line.end
	}
	l.comments = append(l.comments, ast.Comment{Span: l.scanner.Next().Span(l.file), Trailing: true})
	return len(strings.TrimRight(text[:end], " \t"))
}

// nextToken sets ignored characters aside in l.ignored.
func (l *layout) nextToken() harness.Token {
	for {
		token := l.scanner.Next()
		if token.Type != gen.DipLexerIGNORED {
			return token
		}
		if last := len(l.ignored) - 1; last >= 0 && l.ignored[last].End == token.Start {
			l.ignored[last].End = token.End
		} else {
			l.ignored = append(l.ignored, token)
		}
	}
}

func (l *layout) reportIgnored() {
	if len(l.ignored) == 0 {
		return
	}
	ignored := l.ignored[0].Span(l.file)
	help := "put the whole name or value in double quotes"
	switch ignored.Text() {
	case "&&", "||":
		help = "join comparisons with `and` and `or`"
	case "//", "/*":
		help = "a comment starts with #"
	case "[", "]":
		help = "a list is names with commas between them, and has no brackets"
	}
	l.warn(ignoredCharacters.At(ignored, "%s is ignored here", spelling.Excerpt(ignored.Text())).WithHelp("%s", help))
}

func (l *layout) indent(line textLine, isField bool) {
	width := line.width()
	if width > l.levels[len(l.levels)-1].width {
		l.levels = append(l.levels, level{width, l.opener})
		l.mark(gen.DipLexerINDENT, line.first)
		return
	}
	keep := len(l.levels)
	for l.levels[keep-1].width > width {
		keep--
	}
	if outer := l.levels[keep-1].width; outer != width {
		if width != l.strayWidth {
			l.fail(codes.Unreadable.At(l.file.Span(line.start, line.first), "this line's indentation of %d matches no line above it", width).
				WithHelp("indent it by %d or %d; a tab counts as one, like a space", outer, l.levels[keep].width))
		}
		l.strayWidth = width
		if isField || keep == 1 || l.levels[keep].opener == gen.DipLexerEDGES {
			keep++ // the likelier place, so that one slip gives one error
		}
	}
	for range l.levels[keep:] {
		l.mark(gen.DipLexerDEDENT, line.first)
	}
	l.levels = l.levels[:keep]
}

// scanBlock takes the lines wider than key's as one RAW token.
func (l *layout) scanBlock(key textLine) int {
	start, end, at := -1, 0, key.next
	for at < len(l.file.Text) {
		line := lineAt(l.file.Text, at)
		if !line.blank() {
			if line.width() <= key.width() {
				break
			}
			if start < 0 {
				start = line.first
			}
			end = line.start + len(strings.TrimRight(l.file.Text[line.start:line.next], "\r\n"))
		}
		at = line.next
	}
	if start >= 0 {
		l.tokens = harness.Append(l.tokens, harness.Token{Type: gen.DipLexerRAW, Extent: harness.Extent{Start: int32(start), End: int32(end)}})
	}
	return at
}

// blockText returns a RAW token's value: its lines, less as much indentation
// as the first has.
func blockText(raw diag.Span) string {
	text := raw.Text()
	if strings.IndexByte(text, '\n') < 0 {
		return text
	}
	margin := int(raw.Start) - strings.LastIndexByte(raw.File.Text[:raw.Start], '\n') - 1
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.SplitSeq(text, "\n") {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
		cut := 0
		for cut < margin && cut < len(line) && isBlank(line[cut]) {
			cut++
		}
		out.WriteString(strings.TrimRight(line[cut:], "\r"))
	}
	return out.String()
}
