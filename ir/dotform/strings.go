package dotform

import (
	"strings"
	"unicode/utf8"

	"dipgen/internal/form/spelling"
)

// Graphviz cannot scan a string in which 16,384 bytes pass with no backslash.
const longestRun = 16000

// ID returns text bare if Graphviz reads it so, and otherwise quoted.
func ID(text string) string {
	if text == "" || text[0] <= '9' || !spelling.MadeOf(text, "_") {
		return Quote(text)
	}
	switch strings.ToLower(text) {
	case "strict", "digraph", "subgraph", "graph", "node", "edge":
		return Quote(text)
	}
	return text
}

// Quote returns text as a DOT string.
func Quote(text string) string { return quote(text, longestRun) }

// QuoteWhole is Quote for a runtime, which takes a line break in a string as it
// stands, and no escape for a carriage return.
func QuoteWhole(text string) string { return quote(strings.ReplaceAll(text, "\r\n", "\n"), len(text)) }

func quote(text string, longestRun int) string {
	var out strings.Builder
	out.Grow(len(text) + 2)
	out.WriteByte('"')
	run := 0
	for i := range len(text) {
		b := text[i]
		run++
		if escape := strings.IndexByte("\"\\\n\r", b); escape >= 0 {
			out.WriteByte('\\')
			b, run = `"\nr`[escape], 0
		} else if run > longestRun && utf8.RuneStart(b) {
			out.WriteString("\\\n")
			run = 0
		}
		out.WriteByte(b)
	}
	out.WriteByte('"')
	return out.String()
}

// Unescape returns the text that the inside of a DOT string spells. Runtimes
// read `\r` as nothing, so it is a carriage return only with keepCR.
func Unescape(spelt string, keepCR bool) string {
	spelt = strings.ReplaceAll(spelt, "\r\n", "\n")
	if !strings.Contains(spelt, `\`) {
		return spelt
	}
	var out strings.Builder
	out.Grow(len(spelt))
	for {
		before, after, found := strings.Cut(spelt, `\`)
		out.WriteString(before)
		if !found || after == "" {
			return out.String()
		}
		switch escaped := after[0]; escaped {
		case '"', '\\':
			out.WriteByte(escaped)
		case 'n', 'l':
			out.WriteByte('\n')
		case 't':
			out.WriteByte('\t')
		case 'r':
			if keepCR {
				out.WriteByte('\r')
			}
		case '\n': // joins two lines
		default:
			out.WriteByte('\\')
			out.WriteByte(escaped)
		}
		spelt = after[1:]
	}
}
