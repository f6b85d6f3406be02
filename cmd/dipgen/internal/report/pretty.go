package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"dipgen/diag"
)

// Pretty writes each diagnostic with its source line, the span underlined.
func Pretty(out io.Writer, found diag.List, colour bool) {
	p := &prettyWriter{out: out, colour: colour}
	for _, d := range found {
		p.diagnostic(d, fmt.Sprintf("%s[%s]", d.Severity, d.Code))
		fmt.Fprintln(out)
	}
}

type prettyWriter struct {
	out    io.Writer
	colour bool
}

// The styles, as ANSI parameters.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	blue   = "1;34"
	cyan   = "1;36"
)

func (p *prettyWriter) paint(style, text string) string {
	if !p.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (p *prettyWriter) diagnostic(d diag.Diagnostic, title string) {
	style := cyan
	switch d.Severity {
	case diag.Error:
		style = red
	case diag.Warning:
		style = yellow
	}
	fmt.Fprintf(p.out, "%s: %s\n", p.paint(style, title), p.paint(bold, Printable(d.Message)))
	p.snippet(d.Span, style, "^", "")
	for _, related := range d.Related {
		p.snippet(related.Span, blue, "-", " "+Printable(related.Message))
	}
	if d.Help != "" {
		fmt.Fprintf(p.out, "  %s help: %s\n", p.paint(blue, "="), Printable(d.Help))
	}
	if d.Fix != nil {
		fmt.Fprintf(p.out, "  %s fix: %s\n", p.paint(blue, "="), Printable(d.Fix.Title))
	}
}

func (p *prettyWriter) snippet(span diag.Span, style, mark, note string) {
	if span.File == nil {
		return
	}
	fmt.Fprintf(p.out, "  %s %s\n", p.paint(blue, "-->"), Printable(span.String()))
	if !span.Located() || span.File.Text == "" {
		return
	}
	number := span.Position().Line
	before, marked, after := window(span.File.Line(number), span)
	label := strconv.Itoa(number)
	margin := strings.Repeat(" ", len(label))
	underline := strings.Repeat(mark, max(uniseg.StringWidth(marked), 1)) + note
	fmt.Fprintf(p.out, "  %s %s\n", p.paint(blue, label+" |"), strings.TrimRight(before+marked+after, " "))
	fmt.Fprintf(p.out, "  %s %s%s\n", p.paint(blue, margin+" |"), strings.Repeat(" ", uniseg.StringWidth(before)), p.paint(style, underline))
}

// window cuts a line around a span, and leaves out what a screen cannot hold.
func window(line, span diag.Span) (before, marked, after string) {
	const reach = 100 // bytes
	text := line.Text()
	start := min(int(span.Start-line.Start), len(text))
	from, to := max(start-reach, 0), min(start+reach, len(text))
	for from > 0 && from < start && !utf8.RuneStart(text[from]) {
		from++
	}
	for to < len(text) && to > start && !utf8.RuneStart(text[to]) {
		to--
	}
	end := min(max(int(span.End-line.Start), start), to)
	show := func(part string) string { return strings.ReplaceAll(Printable(part), "\t", "    ") }
	before, marked, after = show(text[from:start]), show(text[start:end]), show(text[end:to])
	if from > 0 {
		before = "…" + before
	}
	if to < len(text) {
		after += "…"
	}
	return before, marked, after
}
