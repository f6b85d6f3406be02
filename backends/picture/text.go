package picture

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Visible returns text that is safe in XML and on a terminal. Line breaks and
// tabs stay; other control characters, and those that reorder text, become
// escapes such as \x1b.
func Visible(text string) string {
	var visible strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		control := r != '\n' && r != '\t' && unicode.IsControl(r)
		breaksOrReorders := '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
		illegalInXML := r == 0xfffe || r == 0xffff
		if control || breaksOrReorders || illegalInXML {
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
func Columns(text string) int { return uniseg.StringWidth(text) }

// Characters yields the characters of text as a reader counts them, so that an
// accent stays with its letter and an emoji stays whole.
func Characters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for character, rest, state := "", text, -1; rest != ""; {
			character, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
			if !yield(character) {
				return
			}
		}
	}
}
