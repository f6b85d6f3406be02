package mermaid

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"dipgen/internal/spelling"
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
	if name = n.prefix + id; !spelling.MadeOf(id, "_") || strings.HasSuffix(id, "direction") {
		name = fmt.Sprintf("%s%d", strings.TrimSuffix(n.prefix, "_"), len(n.byID))
	}
	if n.byID == nil {
		n.byID = map[string]string{}
	}
	n.byID[id] = name
	return name
}

// escape returns lines for the inside of a Mermaid string. Mermaid reads HTML,
// Markdown, formulas, icon names and some statements even there, so whatever
// could begin one is written as an entity code.
func escape(lines ...string) string {
	var escaped strings.Builder
	for n, line := range lines {
		if n > 0 {
			escaped.WriteString("<br>")
		}
		for i, r := range line {
			if standsForItself(line, i, r) {
				escaped.WriteRune(r)
			} else {
				fmt.Fprintf(&escaped, "#%d;", r)
			}
		}
	}
	return escaped.String()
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
	case 'ﬂ', '¶': // Mermaid's own stand-ins for entity codes
		return false
	}
	return r >= utf8.RuneSelf || alphanumeric(i)
}
