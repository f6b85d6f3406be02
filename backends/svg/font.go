package svg

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dipgen/backends/picture"
)

// font is a style of text, which the style sheet defines under its class.
type font struct {
	class      string
	size       int // in pixels, like leading
	leading    int
	bold, mono bool
}

var (
	headingFont = font{class: "heading", size: 20, leading: 26, bold: true}
	goalFont    = font{class: "goal", size: 13, leading: 18}
	labelFont   = font{class: "label", size: 14, leading: 17, bold: true}
	captionFont = font{class: "caption", size: 11, leading: 15}
	codeFont    = font{class: "code", size: 10, leading: 15, mono: true}
	noteFont    = font{class: "note", size: 11, leading: 15}
	tagFont     = font{class: "tag", size: 9, leading: 13, bold: true}
	guardFont   = font{class: "guard", size: 12, leading: 14}
	frameFont   = font{class: "name", size: 12, leading: 16, bold: true}
	badgeFont   = font{class: "count", size: 10, leading: 16, bold: true}
)

// The advances of ' ' to '~' in Arial and the fonts that share its metrics, in
// thousandths of the size.
var (
	regularAdvances = [95]int16{
		278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
		1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
		333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
		556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
	}
	boldAdvances = [95]int16{
		278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
		556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
		975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
		667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
		333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
		611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
	}
)

// width returns the width of a line in pixels, rounded up.
func (f font) width(line string) int { return (f.thousandths(line) + 999) / 1000 }

func (f font) thousandths(line string) int {
	total := 0
	for character := range picture.Characters(line) {
		total += f.advance(character)
	}
	return total * f.size
}

// emojiSelector asks for the character before it as an emoji, as a keycap's digit does.
const emojiSelector = '\ufe0f'

// advance is exact for ASCII. Any other character may come from any font that
// the reader has, so it gets a generous guess for its script.
func (f font) advance(character string) int {
	r, size := utf8.DecodeRuneInString(character)
	if size == len(character) && ' ' <= r && r <= '~' {
		switch {
		case f.mono:
			return 602
		case f.bold:
			return int(boldAdvances[r-' '])
		}
		return int(regularAdvances[r-' '])
	}
	switch {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
		return 1020
	case picture.Columns(character) > 1 || unicode.Is(unicode.So, r) || strings.ContainsRune(character, emojiSelector):
		return 1300
	case unicode.IsUpper(r):
		return 880
	case unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew, unicode.Arabic, unicode.Thai):
		return 680
	case unicode.IsLetter(r): // a syllable, in scripts such as Devanagari and Tamil
		return 600 + 400*utf8.RuneCountInString(character)
	}
	return 1000
}

// line is a line of text in its font.
type line struct {
	font
	text string
}

// wrap returns text as at most maxLines lines of at most limit pixels.
func (f font) wrap(text string, limit, maxLines int) []line {
	return f.set(picture.Wrap(text, limit*1000, maxLines, f.thousandths))
}

func (f font) set(texts []string) []line {
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = line{f, text}
	}
	return lines
}

// measure returns the size of a block of lines.
func measure(lines []line) point {
	var size point
	for _, line := range lines {
		size = point{max(size.x, float64(line.width(line.text))), size.y + float64(line.leading)}
	}
	return size
}
