package blueprint

import (
	"unicode/utf8"

	"dipgen/diag"
	"dipgen/ir"
)

// Provenance is what the caller knows of a graph's source. The path and the
// places come from the graph itself.
type Provenance struct {
	Generated bool
	Label     string // of the generator, if it has one
	Reviewer  string // who approved the generated graph, if anyone has
}

func (w *writer) provenance(g Graph) {
	defer w.object()()
	p := g.Provenance
	w.key("origin")
	switch {
	case !p.Generated:
		w.tagged("file", func() { w.string(g.Span.FileName()) })
	case p.Label == "":
		w.tagged("generated", func() { w.raw("null") })
	default:
		w.tagged("generated", func() { w.string(p.Label) })
	}
	named := func(name ir.Term, at diag.Span) {
		defer w.object()()
		w.key("name").term(name)
		w.key("span").span(at)
	}
	w.key("graph").span(g.Span)
	array(w.key("nodes"), g.Nodes, func(n *ir.NodeSpec) { named(n.Name, n.Span) })
	array(w.key("channels"), g.Channels, func(c ir.ChannelSpec) { named(c.Name, c.Span) })
	array(w.key("edges"), g.Edges, func(e ir.EdgeSpec) {
		defer w.object()()
		w.key("from").term(e.From)
		w.key("to").term(e.To)
		w.key("span").span(e.From.Span)
	})
	if p.Generated {
		w.key("digest").string(Digest(g.Blueprint))
		w.optionalName("reviewer", ir.Term{Text: p.Reviewer})
	}
}

func (w *writer) span(s diag.Span) {
	defer w.object()()
	w.key("start").int(int(s.Start))
	w.key("end").int(int(s.End))
	w.key("line").int(s.Position().Line)
	w.key("column").int(w.columns.of(s))
}

// columnCounter counts columns in code points. It goes on from the last place
// asked for, so that a file of one long line does not take quadratic time.
type columnCounter struct {
	line, last, column int
}

func (c *columnCounter) of(s diag.Span) int {
	if !s.Located() {
		return 0
	}
	at, start := s.Position(), int(s.Start)
	if at.Line != c.line {
		*c = columnCounter{line: at.Line, last: start - (at.Column - 1), column: 1}
	}
	if start >= c.last {
		c.column += utf8.RuneCountInString(s.File.Text[c.last:start])
	} else {
		c.column -= utf8.RuneCountInString(s.File.Text[start:c.last])
	}
	c.last = start
	return c.column
}
