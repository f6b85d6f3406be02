package picture

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap makes text Visible and breaks it into at most maxLines lines of about
// equal length, none wider than limit. An ellipsis stands for what is left out.
// The width of a text must be the sum of its characters' widths.
func Wrap(text string, limit, maxLines int, width func(string) int) []string {
	var lines []string
	cut := func(last string) []string {
		end, _ := prefix(last, limit-width("…"), width)
		return append(lines[:maxLines-1], strings.TrimSpace(last[:end])+"…")
	}
	for paragraph := range strings.Lines(text) {
		paragraph = OneLine(paragraph)
		if paragraph == "" {
			continue
		} else if len(lines) == maxLines {
			return cut(lines[maxLines-1] + " " + paragraph)
		}
		filled, harm := fill(paragraph, limit, maxLines-len(lines), width)
		if last := filled[len(filled)-1]; !fits(last, limit, width) {
			lines = append(lines, filled...)
			return cut(last)
		}
		// The lines narrow for as long as that takes no further one and splits no further word.
		for eighths := 7; eighths >= 4 && len(filled) > 1; eighths-- {
			narrower, narrowerHarm := fill(paragraph, limit*eighths/8, len(filled)+1, width)
			if len(narrower) > len(filled) || narrowerHarm > harm {
				break
			}
			filled = narrower
		}
		lines = append(lines, filled...)
	}
	return lines
}

// fill returns up to maxLines full lines, of which the last takes all that is
// left, however wide. It splits only a word that no line can hold, and harm
// counts those splits, doubly where the word has no good place for one.
func fill(text string, limit, maxLines int, width func(string) int) (lines []string, harm int) {
	for len(lines) < maxLines-1 {
		end, gap := prefix(text, limit, width)
		if end == len(text) {
			break
		}
		switch space := strings.LastIndexByte(text[:end+1], ' '); {
		case space == end || space > 0 && fits(firstWord(text[space+1:]), limit, width):
			end = space
		case gap > 0:
			end, harm = gap, harm+1
		default:
			harm += 2
		}
		lines, text = append(lines, strings.TrimSpace(text[:end])), strings.TrimSpace(text[end:])
	}
	return append(lines, text), harm
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// fits measures no more of a long text than it must.
func fits(text string, limit int, width func(string) int) bool {
	end, _ := prefix(text, limit, width)
	return end == len(text)
}

// prefix returns how many bytes of text fit in limit, at least one character,
// and the last place among them at which a line may well break.
func prefix(text string, limit int, width func(string) int) (end, gap int) {
	previous := ""
	for next := range Characters(text) {
		if previous != "" && breaksBetween(previous, next) {
			gap = end
		}
		limit -= width(next)
		if limit < 0 && end > 0 {
			break
		}
		end, previous = end+len(next), next
	}
	return end, gap
}

// breaksBetween allows a break at a space, within snake_case, CamelCase or a
// path, and between the characters of scripts that use no spaces.
func breaksBetween(previous, next string) bool {
	if r, _ := utf8.DecodeRuneInString(previous); r >= utf8.RuneSelf && Columns(previous) > 1 && !unicode.Is(unicode.Hangul, r) {
		return !strings.Contains("（「『", previous) && !strings.Contains("、。，．：；！？）」』ー", next)
	}
	return next == " " || strings.Contains(" _/-", previous) ||
		'a' <= previous[0] && previous[0] <= 'z' && 'A' <= next[0] && next[0] <= 'Z'
}
