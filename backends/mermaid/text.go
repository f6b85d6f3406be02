package mermaid

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"dipgen/internal/form/spelling"
)

// names gives each ID a Mermaid name that looks like it and is no keyword.
type names struct {
	prefix string
	byID   map[string]string
}

func (n *names) of(id string) string {
	name, known := n.byID[id]
	if known {
		return name
	}
	// A digit after the first letter keeps the two forms apart.
	name = n.prefix + id
	if !spelling.MadeOf(id, "_") || strings.HasSuffix(id, "direction") {
		name = fmt.Sprintf("%s%d", strings.TrimSuffix(n.prefix, "_"), len(n.byID))
	}
	if n.byID == nil {
		n.byID = map[string]string{}
	}
	n.byID[id] = name
	return name
}

// quote returns escaped text as a Mermaid string. Some versions decode entities
// first and read Markdown and links after, but never within a block of HTML.
func quote(escaped string) string {
	if strings.Contains(escaped, "#") || strings.Contains(escaped, "www.") {
		escaped = "<div>" + escaped + "</div>"
	}
	return `"` + escaped + `"`
}

// escape returns lines for the inside of a Mermaid string. Mermaid reads HTML,
// Markdown and some statements even there, so whatever could begin one is
// written as an entity code.
func escape(lines ...string) string {
	var escaped strings.Builder
	for n, line := range lines {
		if n > 0 {
			escaped.WriteString("<br>")
		}
		for i, r := range line {
			if completesSign(line[:i], line[i:]) {
				escaped.WriteString("<wbr>")
			}
			if standsForItself(line, i, r) {
				escaped.WriteRune(r)
			} else {
				fmt.Fprintf(&escaped, "#%d;", r)
			}
		}
	}
	return escaped.String()
}

// completesSign finds the signs that Mermaid reads after it has decoded entities,
// so that only an element between their halves keeps them text: a line break, a
// formula, an icon, and its own stand-ins for entity codes.
func completesSign(before, after string) bool {
	for _, sign := range [...][2]string{{`\`, "n"}, {"$", "$"}, {":", "fa-"}, {"ﬂ", "°"}, {"¶", "ß"}} {
		if strings.HasSuffix(before, sign[0]) && strings.HasPrefix(after, sign[1]) {
			return true
		}
	}
	return false
}

func standsForItself(line string, i int, r rune) bool {
	alphanumeric := func(i int) bool { return i >= 0 && i < len(line) && spelling.MadeOf(line[i:i+1], "") }
	switch r {
	case ' ':
		return !strings.HasSuffix(line[:i], "direction")
	case '_':
		return alphanumeric(i-1) && alphanumeric(i+1)
	case '-', '+', '=':
		return i > 0
	case '.', ')':
		return strings.Trim(line[:i], "0123456789") != "" // or it would number a list
	case ',', '/', '?', '!', '(', '\'':
		return true
	}
	return r >= utf8.RuneSelf || alphanumeric(i)
}
