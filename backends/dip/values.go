package dip

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// Rules are what printing reports. Only text from DOT or from a loaded file
// can draw them.
var Rules = []*codes.Rule{inexpressible, reshaped, aliasPinned}

var inexpressible = &codes.Rule{
	Code: "GEN023", Severity: diag.Error,
	Summary: "a value cannot be written in .dip",
	Trigger: "When writing .dip: a name, guard or map entry holds a line break, a key holds characters that a key cannot, or a text is not UTF-8. Or `fmt --migrate` meets a plain edge of a parallel block that a run needs and format 2 does not allow.",
	Fix:     "Change the value in the source.",
	Example: "digraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  start -> \"boil\nwater\" -> exit\n}\n",
}

var reshaped = &codes.Rule{
	Code: "GEN024", Severity: diag.Warning,
	Summary: "white space changes in .dip",
	Trigger: "When writing .dip: an edge's label has a line break, a block's first line is indented, or a text has a carriage return within a line.",
	Fix:     "Check that the text still does its job. Blank lines around a block, and CRLF line ends, go without a warning.",
	Example: "digraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  start -> exit [label=\"tea\nis ready\"]\n}\n",
}

func (p *printer) field(depth int, field *ir.Field, owner any, source *ir.Source) {
	key, at := field.Key(p.w.Version), source.Value(field.Name)
	entries, isMap := field.Pointer(owner).(*map[string]string)
	if !isMap {
		p.value(depth, key, field.Text(owner), field.Type, at)
		return
	}
	p.line(depth, key, ":")
	for i, name := range slices.Sorted(maps.Keys(*entries)) {
		if i == 0 && field.Name == "steer_context" && strings.Contains(name, "=") {
			p.found.Add(inexpressible.At(at, "steer_context cannot start with the key %q, which would read as key=value", name))
		}
		p.entry(depth+1, name, quoteIfNeeded((*entries)[name], spelling.UnquoteEntry), at)
	}
}

// entry writes one line of a map or a stylesheet rule.
func (p *printer) entry(depth int, key, value string, at diag.Span) {
	if key == "" || key != strings.TrimSpace(key) || strings.Contains(key, ":") {
		p.found.Add(inexpressible.At(at, "%q cannot be a key in .dip", key))
	}
	p.write(depth, strings.TrimSpace(p.oneLine(key+": "+value, at)))
}

// value writes `key: text` in the canonical form for its type, or, where that
// would not read back the same, in a form that does.
func (p *printer) value(depth int, key, text string, form ir.FieldType, at diag.Span) {
	text = p.readable(text, at)
	switch {
	case strings.Contains(text, "\n") && strings.Trim(text, " \t\n") == "":
		p.line(depth, key, `: ""`)
	case strings.Contains(text, "\n"), form == ir.BlockField && text != "" && text == strings.TrimLeft(text, " \t"):
		p.block(depth, key, text, at)
	case form != ir.TextField && form != ir.PathField && form != ir.OptionalField && readsBackBare(text):
		p.line(depth, key, ": ", text)
	default:
		p.line(depth, key, ": ", quoteIfNeeded(text, unquoteField))
	}
}

func (p *printer) block(depth int, key, text string, at diag.Span) {
	if !spelling.MadeOf(key, "_") {
		p.found.Add(inexpressible.At(at, "%q cannot have a value of several lines: a block's key holds only letters, digits and _", key))
	}
	p.line(depth, key, ":")
	start := len(text) - len(strings.TrimLeft(text, " \t\n"))
	if start > 0 && text[start-1] != '\n' {
		p.found.Add(reshaped.At(at, "the first line of %s loses its indentation in .dip", key))
	}
	end := len(strings.TrimRight(text, " \t\n"))
	if rest := strings.IndexByte(text[end:], '\n'); rest >= 0 {
		text = text[:end+rest]
	}
	// Trailing blanks stay: they are part of the value, and a script can depend on them.
	for line := range strings.SplitSeq(text[start:], "\n") {
		if line == "" {
			p.out.WriteByte('\n')
		} else {
			p.write(depth+1, line)
		}
	}
}

func unquoteField(quoted string) string {
	if inside, rest, ok := spelling.UnquoteValue(quoted); ok && rest == "" {
		return inside
	}
	return quoted
}

// quoteIfNeeded escapes only when unquote would otherwise misread the text.
func quoteIfNeeded(text string, unquote func(string) string) string {
	if spelling.MadeOf(text, "_./:-") && strings.Trim(text, "_./-") != "" {
		return text
	}
	if plain := `"` + text + `"`; unquote(plain) == text {
		return plain
	}
	return spelling.Quote(text)
}

// readsBackBare reports whether one line of text is itself when it follows
// `key: `. It may err towards no.
func readsBackBare(text string) bool {
	if text == "" || text != strings.TrimSpace(text) || strings.ContainsAny(text[:1], `"'#`) || strings.Contains(text, " #") || strings.Contains(text, "\t#") {
		return false
	}
	hasToken, quote := false, byte(0)
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case quote == '"' && b == '\\':
			i++
		case quote != 0 && b == quote:
			quote = 0
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		}
		hasToken = hasToken || i < len(text) && spelling.MadeOf(text[i:i+1], `:,()[<>=!"'`)
	}
	return hasToken && quote != '"'
}

// readable returns text with the line ends that a .dip file can hold.
func (p *printer) readable(text string, at diag.Span) string {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		p.found.Add(inexpressible.At(at, "this text is not UTF-8, so it cannot stand in a .dip file"))
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if strings.Contains(text, "\r") {
		p.found.Add(reshaped.At(at, "a carriage return becomes a line break in .dip"))
	}
	return strings.ReplaceAll(text, "\r", "\n")
}

func (p *printer) oneLine(text string, at diag.Span) string {
	text = p.readable(text, at)
	if strings.Contains(text, "\n") {
		p.found.Add(inexpressible.At(at, "%.60q holds a line break, which .dip cannot say here", text))
	}
	return text
}

func (p *printer) name(text string, at diag.Span) string {
	if spelling.IsWord(text) {
		return text
	}
	return spelling.Quote(p.oneLine(text, at))
}

func (p *printer) names(ids []string, at diag.Span) string {
	spelt := make([]string, len(ids))
	for i, id := range ids {
		spelt[i] = p.name(id, at)
	}
	return strings.Join(spelt, ", ")
}

func (p *printer) key(name string, at diag.Span) string {
	if !spelling.IsWord(name) {
		p.found.Add(inexpressible.At(at, "%q cannot be a key in .dip", name))
	}
	return name
}

// attribute returns an edge attribute's value as one token.
func (p *printer) attribute(field *ir.Field, edge *ir.Edge) string {
	at := edge.Source.Value(field.Name)
	text := p.readable(field.Text(edge), at)
	if field.Name == "label" && strings.Contains(text, "\n") {
		p.found.Add(reshaped.At(at, "the label of %s -> %s is put on one line in .dip", edge.From, edge.To))
		text = strings.Join(strings.Fields(text), " ")
	}
	return p.name(text, at)
}
