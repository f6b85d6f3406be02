package lsp

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"dipgen/diag"
)

// encoding is the unit in which a position counts characters.
type encoding string

const (
	inBytes encoding = "utf-8"
	inUTF16 encoding = "utf-16"
	inRunes encoding = "utf-32"
)

// chooseEncoding takes the client's favourite. Every client knows UTF-16.
func chooseEncoding(offered []protocol.PositionEncodingKind) encoding {
	for _, kind := range offered {
		if e := encoding(kind); e == inBytes || e == inUTF16 || e == inRunes {
			return e
		}
	}
	return inUTF16
}

func (e encoding) width(r rune) uint32 {
	switch e {
	case inBytes:
		return uint32(utf8.RuneLen(r))
	case inUTF16:
		return uint32(utf16.RuneLen(r))
	}
	return 1
}

func (e encoding) length(text string) (n uint32) {
	for _, char := range text {
		n += e.width(char)
	}
	return n
}

const byteOrderMark = "\uFEFF"

// ruler converts between positions and the byte offsets of one text. Unlike a
// diag.File, it also ends a line at a lone CR, as the protocol does.
type ruler struct {
	text     string
	encoding encoding
	starts   []int
	skipped  int // the length of a byte-order mark, which spans do not count

	// The last conversion, so that many along one long line stay linear.
	lastOffset int
	last       protocol.Position
}

func newRuler(text string, e encoding) *ruler {
	r := &ruler{text: text, encoding: e, starts: make([]int, 1, strings.Count(text, "\n")+1)}
	if strings.HasPrefix(text, byteOrderMark) {
		r.skipped = len(byteOrderMark)
	}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			r.starts = append(r.starts, i+1)
		}
	}
	return r
}

// index returns the place of a position in the text. One past the end of its
// line, or of the text, means that end.
func (r *ruler) index(at protocol.Position) int {
	if int64(at.Line) >= int64(len(r.starts)) {
		return len(r.text)
	}
	start, column := r.starts[at.Line], uint32(0)
	for i, char := range r.text[start:] {
		column += r.encoding.width(char)
		if column > at.Character || char == '\n' || char == '\r' {
			return start + i
		}
	}
	return len(r.text)
}

// offset is index as spans count.
func (r *ruler) offset(at protocol.Position) int { return max(r.index(at)-r.skipped, 0) }

func (r *ruler) position(offset int) protocol.Position {
	offset = min(offset+r.skipped, len(r.text))
	for offset < len(r.text) && !utf8.RuneStart(r.text[offset]) {
		offset++
	}
	line := sort.SearchInts(r.starts, offset+1) - 1
	if r.last.Line != uint32(line) {
		r.lastOffset, r.last = r.starts[line], protocol.Position{Line: uint32(line)}
	}
	if offset >= r.lastOffset {
		r.last.Character += r.encoding.length(r.text[r.lastOffset:offset])
	} else {
		r.last.Character -= r.encoding.length(r.text[offset:r.lastOffset])
	}
	r.lastOffset = offset
	return r.last
}

// rangeOf returns the start of the text for a span with no place.
func (r *ruler) rangeOf(span diag.Span) protocol.Range {
	if !span.Located() {
		return protocol.Range{}
	}
	return protocol.Range{Start: r.position(int(span.Start)), End: r.position(int(span.End))}
}
