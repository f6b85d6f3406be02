package picture

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/mattn/go-runewidth"
)

// Visible returns text that is safe in XML and on a terminal. Line breaks and
// tabs stay; other control characters, and those that reorder text, become
// escapes such as \x1b.
func Visible(text string) string {
	var visible strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r != '\n' && r != '\t' && unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' || r == 0xfffe || r == 0xffff {
			visible.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			visible.WriteRune(r)
		}
	}
	return visible.String()
}

// OneLine returns Visible text with each run of white space made one space.
func OneLine(text string) string {
	return strings.Join(strings.Fields(Visible(text)), " ")
}

// Columns returns the width of text on a terminal, whatever the locale.
func Columns(text string) int {
	return (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth(text)
}

// Wrap makes text Visible and breaks it into at most maxLines lines of about
// equal length, none wider than limit. An ellipsis stands for what is left out.
// The width of a text must be the sum of its characters' widths.
func Wrap(text string, limit, maxLines int, width func(string) int) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		if paragraph = OneLine(paragraph); paragraph != "" {
			lines = append(lines, balance(paragraph, limit, maxLines, width)...)
		}
		if len(lines) > maxLines {
			last := lines[maxLines-1] + " " + lines[maxLines]
			fits, _ := prefix(last, limit-width("…"), width)
			return append(lines[:maxLines-1], strings.TrimSpace(last[:fits])+"…")
		}
	}
	return lines
}

// balance fills lines, then narrows them for as long as that takes no further
// line and splits no further word.
func balance(text string, limit, maxLines int, width func(string) int) []string {
	lines, splits := fill(text, limit, maxLines+1, width)
	if len(lines) == 1 || len(lines) > maxLines {
		return lines
	}
	for eighths := 7; eighths >= 4; eighths-- {
		narrower, narrowerSplits := fill(text, limit*eighths/8, len(lines)+1, width)
		if len(narrower) > len(lines) || narrowerSplits > splits {
			break
		}
		lines = narrower
	}
	return lines
}

// fill returns up to maxLines full lines, and how many end within a word. Only
// the last may be too wide, when there is more text than they hold.
func fill(text string, limit, maxLines int, width func(string) int) (lines []string, splits int) {
	for text != "" {
		end, gap := prefix(text, limit, width)
		switch {
		case end == len(text):
		case len(lines) == maxLines-1:
			end = len(text)
		case gap > 0 && maxLines > 2:
			end = gap
		default:
			splits++
		}
		lines, text = append(lines, strings.TrimSpace(text[:end])), strings.TrimSpace(text[end:])
	}
	return lines, splits
}

// prefix returns how many bytes of text fit in limit, at least one character,
// and the last place among them at which a line may well break.
func prefix(text string, limit int, width func(string) int) (end, gap int) {
	previous := ""
	for characters := graphemes.FromString(text); characters.Next(); {
		next := characters.Value()
		if previous != "" && breaksBetween(previous, next) {
			gap = end
		}
		if limit -= width(next); limit < 0 && end > 0 {
			break
		}
		end, previous = end+len(next), next
	}
	return end, gap
}

// breaksBetween allows a break at a space, within snake_case, CamelCase or a
// path, and between the characters of scripts that use no spaces.
func breaksBetween(previous, next string) bool {
	if len(previous) > 1 && Columns(previous) > 1 {
		return !strings.Contains("、。，．：；！？）」』ー", next)
	}
	return next == " " || strings.Contains(" _/-", previous) ||
		'a' <= previous[0] && previous[0] <= 'z' && 'A' <= next[0] && next[0] <= 'Z'
}
