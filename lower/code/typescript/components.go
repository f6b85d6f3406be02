package typescript

import (
	"bytes"
	"strings"
	"unicode"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
)

// A Vue or Svelte file is read as one program, by blanking its markup. The
// scripts stay where they are, and each expression of the template becomes a
// statement `;[expression]` in its own place, so that every offset is the file's.

// Readers of single-file components.
var (
	Vue    = componentReader(false)
	Svelte = componentReader(true)
)

func componentReader(isSvelte bool) *extract.Reader {
	r := reader(dialect{})
	r.Scan = func(text string, out *extract.Tokens) {
		m := markup{text: text, code: bytes.Repeat([]byte{' '}, len(text)), isSvelte: isSvelte}
		for at := 0; at < len(text); {
			at = m.next(at)
		}
		scan(string(m.code), m.jsx, out)
	}
	return r
}

// markup copies the code in text to the same places in code. Its methods return where to go on.
type markup struct {
	text     string
	code     []byte
	isSvelte bool
	jsx      bool // a script asks for it
}

// find returns the place of a word at or after an offset, or else the end.
func (m *markup) find(at int, word string) int {
	if found := strings.Index(m.text[at:], word); found >= 0 {
		return at + found
	}
	return len(m.text)
}

// nameEnd returns the end of the name of a tag or attribute.
func (m *markup) nameEnd(at int) int {
	if length := strings.IndexAny(m.text[at:], " \t\r\n/>={"); length >= 0 {
		return at + length
	}
	return len(m.text)
}

func (m *markup) next(at int) int {
	switch rest := m.text[at:]; {
	case strings.HasPrefix(rest, "<!--"):
		return m.find(at, "-->")
	case rest[0] == '<' && len(rest) > 1 && unicode.IsLetter(rune(rest[1])):
		return m.element(at)
	case m.isSvelte && rest[0] == '{':
		return m.braces(at)
	case strings.HasPrefix(rest, "{{"):
		end := m.find(at, "}}")
		m.expression(at+2, end)
		return end
	}
	return at + 1
}

func (m *markup) element(start int) int {
	at := m.nameEnd(start)
	name := m.text[start+1 : at]
	if fact.IsCapitalised(name) && !strings.ContainsAny(name, "-:") {
		m.expression(start+1, at)
	}
	for at < len(m.text) && m.text[at] != '>' {
		at = m.attribute(at)
	}
	switch {
	case at == len(m.text) || m.text[at-1] == '/':
	case name == "style":
		return m.find(at, "</style")
	case name == "script":
		tag, end := m.text[start:at], m.find(at, "</script")
		if !strings.Contains(tag, "json") {
			m.jsx = m.jsx || strings.Contains(tag, "sx\"") || strings.Contains(tag, "sx'")
			m.code[at-1], m.code[at] = ';', '\n'
			copy(m.code[at+1:], m.text[at+1:end])
			copy(m.code[end:], "\n;")
		}
		return end
	}
	return at
}

func (m *markup) attribute(start int) int {
	if m.isSvelte && m.text[start] == '{' {
		return m.braces(start)
	}
	at := m.nameEnd(start)
	name := m.text[start:at]
	if directive, function, _ := strings.Cut(name, ":"); m.isSvelte && directive == "use" {
		m.expression(at-len(function), at)
	}
	if !strings.HasPrefix(m.text[at:], `="`) && !strings.HasPrefix(m.text[at:], "='") {
		return max(at, start+1)
	}
	quote := m.text[at+1]
	for end := at + 2; end < len(m.text); {
		switch {
		case m.text[end] == quote:
			m.directive(name, at+2, end)
			return end + 1
		case m.isSvelte && m.text[end] == '{':
			end = m.braces(end)
		default:
			end++
		}
	}
	return len(m.text)
}

// directive keeps the value of a Vue attribute, if that is code.
func (m *markup) directive(name string, start, end int) {
	value := m.text[start:end]
	switch {
	case m.isSvelte, name == "", strings.HasPrefix(name, "v-slot"):
	case name == "v-for":
		if at := max(strings.Index(value, " in "), strings.Index(value, " of ")); at >= 0 {
			m.expression(start+at+len(" in "), end)
		}
	case name[0] == '@' || strings.HasPrefix(name, "v-on:"):
		m.keep(start, end, '{', '}')
	case name[0] == ':' || name == "ref" && extract.IsIdentifier(value) || strings.HasPrefix(name, "v-"):
		m.expression(start, end)
	}
}

// braces keeps the expression of a Svelte tag: `{x}`, `{#if x}`, `{#each xs as x}`, `{@html x}`.
func (m *markup) braces(open int) int {
	start, end := open+1, m.closingBrace(open)
	next := min(end+1, len(m.text))
	tag := m.text[start:end]
	if tag != "" && strings.ContainsRune("#:@/", rune(tag[0])) {
		keyword := strings.Fields(tag)[0]
		if strings.HasPrefix(tag, ":else if") {
			keyword = ":else if"
		}
		if tag[0] == '/' || keyword == "#snippet" || keyword == ":then" || keyword == ":catch" {
			return next
		}
		start += len(keyword)
		for _, clause := range [...]string{" as ", " then", " catch"} {
			if at := strings.LastIndex(m.text[start:end], clause); at >= 0 && (keyword == "#each" || keyword == "#await") {
				end = start + at
			}
		}
		start = min(start+1, end)
	}
	m.expression(start, end)
	return next
}

func (m *markup) closingBrace(at int) int {
	for depth := 0; at < len(m.text); at++ {
		switch char := m.text[at]; char {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return at
			}
		case '"', '\'':
			const longest = 500 // or it is an apostrophe in a comment
			rest := m.text[at+1 : min(at+longest, len(m.text))]
			if length := strings.IndexByte(rest, char); length >= 0 && !strings.Contains(rest[:length], "\n") {
				at += length + 1
			}
		}
	}
	return len(m.text)
}

func (m *markup) expression(start, end int) { m.keep(start, end, '[', ']') }

// keep copies some code, and puts brackets in the place of the markup around it.
func (m *markup) keep(start, end int, opener, closer byte) {
	if end >= len(m.text) || start >= end || strings.TrimSpace(m.text[start:end]) == "" {
		return
	}
	if start > 1 && m.code[start-2] == ' ' {
		m.code[start-2] = ';'
	}
	copy(m.code[start:], m.text[start:end])
	m.code[start-1], m.code[end] = opener, closer
}
