package extract

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Longer signatures and docs are cut, in bytes.
const (
	maxSignature = 300
	maxDoc       = 2000
)

// maxSharing is how many names of one declaration are given its signature and doc.
const maxSharing = 16

// signature puts a declaration's head on one line.
func signature(head string) string {
	head = strings.TrimRight(clip(head, 4*maxSignature), " \t\r\n{:;=")
	if !strings.Contains(head, "\n") && !strings.Contains(head, "\t") && !strings.Contains(head, "  ") {
		return clip(head, maxSignature)
	}
	var line strings.Builder
	line.Grow(min(len(head), 2*maxSignature))
	for word := range strings.FieldsSeq(head) {
		if line.Len() > maxSignature {
			break
		}
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(word)
	}
	return clip(line.String(), maxSignature)
}

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}

// DocAbove returns the comments that stand on lines of their own directly above
// the offset, without their markers.
func (b *Builder) DocAbove(offset int32) string {
	last := sort.Search(len(b.Comments), func(i int) bool { return b.Comments[i].End > offset })
	first := last
	for ; first > 0; first-- {
		comment := b.Comments[first-1]
		gap := strings.TrimLeft(b.Source[comment.End:offset], " \t\r")
		if strings.TrimLeft(strings.TrimPrefix(gap, "\n"), " \t") != "" || !b.startsLine(comment.Start) {
			break
		}
		offset = comment.Start
	}
	if first == last {
		return ""
	}
	return Doc(b.Source[offset:b.Comments[last-1].End], withoutMarkers)
}

func (b *Builder) startsLine(offset int32) bool {
	before := strings.TrimRight(b.Source[:offset], " \t")
	return before == "" || before[len(before)-1] == '\n'
}

func withoutMarkers(line string) string {
	line = strings.TrimSuffix(strings.TrimSpace(line), "*/")
	for len(line) > 0 && (line[0] == '/' || line[0] == '*' || line[0] == '#' || line[0] == '!') {
		line = line[1:]
	}
	return strings.TrimSpace(line)
}

// Doc returns text with each line cleaned, cut to the length that is kept.
func Doc(text string, clean func(line string) string) string {
	text = clip(text, maxDoc)
	var doc strings.Builder
	doc.Grow(len(text))
	for line := range strings.Lines(text) {
		doc.WriteString(clean(line))
		doc.WriteByte('\n')
	}
	return strings.TrimSpace(doc.String())
}

// IsIdentifier reports whether a string's content could be a name in any of the languages.
func IsIdentifier(text string) bool {
	for i, r := range text {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return text != ""
}
