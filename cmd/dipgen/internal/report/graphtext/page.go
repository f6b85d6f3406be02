// Package graphtext words the code graph's answers, for a terminal or as
// Markdown for an agent. It is the compiler's inside, not an API.
package graphtext

import (
	"fmt"
	"strings"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/codegraph"
)

// Page collects the text of one answer.
type Page struct {
	// Markdown selects lists and code spans, and advice in terms of a tool's
	// parameters rather than flags.
	Markdown bool

	text strings.Builder
}

func (p *Page) String() string { return p.text.String() }

// Write adds text as it is.
func (p *Page) Write(text string) { p.text.WriteString(text) }

func (p *Page) line(format string, args ...any) {
	p.text.WriteString(report.Printable(fmt.Sprintf(format, args...)))
	p.text.WriteByte('\n')
}

// paragraph is a line that Markdown must not take as part of the list above it.
func (p *Page) paragraph(format string, args ...any) {
	if p.Markdown && p.text.Len() > 0 {
		p.line("")
	}
	p.line(format, args...)
}

// section starts a list, unless it is empty.
func (p *Page) section(title string, length int) {
	if length > 0 {
		p.paragraph("%s:", title)
	}
}

// list starts a list, which says so if it is empty.
func (p *Page) list(title string, length int) {
	p.paragraph("%s:", title)
	if length == 0 {
		p.item(1, "none")
	}
}

func (p *Page) nodes(title string, list []codegraph.Node) {
	p.section(title, len(list))
	for _, node := range list {
		p.node(1, node)
	}
}

// item writes an entry of a list. Level 0 is not indented; empty columns are left out.
func (p *Page) item(level int, columns ...string) {
	start, gap := strings.Repeat("  ", level), "  "
	if p.Markdown {
		start, gap = strings.Repeat("  ", max(level-1, 0))+"- ", " "
	}
	var kept []string
	for _, column := range columns {
		if column != "" {
			kept = append(kept, column)
		}
	}
	p.line("%s%s", start, strings.Join(kept, gap))
}

// code marks text that came from the repository, so that it stays text.
func (p *Page) code(text string) string {
	if !p.Markdown {
		return text
	}
	return CodeSpan(text)
}

// CodeSpan returns a line of text as Markdown code.
func CodeSpan(text string) string {
	if text == "" {
		return ""
	}
	ticks := fence(text, 1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// fence returns a run of backticks that is longer than any in text.
func fence(text string, shortest int) string {
	run := 0
	for _, c := range []byte(text) {
		run++
		if c != '`' {
			run = 0
		}
		shortest = max(shortest, run+1)
	}
	return strings.Repeat("`", shortest)
}

// CodeBlock returns text, which ends with a line break, as a Markdown block.
func CodeBlock(text string) string {
	ticks := fence(text, 3)
	return ticks + "\n" + text + ticks + "\n"
}

func (p *Page) place(path string, line int) string { return p.code(fmt.Sprintf("%s:%d", path, line)) }

func (p *Page) node(level int, node codegraph.Node, more ...string) {
	p.item(level, append([]string{p.place(node.Path, node.Line), node.Kind, p.code(node.QualifiedName())}, more...)...)
}

func (p *Page) heading(title string, node codegraph.Node) {
	p.paragraph("%s %s %s (%s)", title, node.Kind, p.code(node.QualifiedName()), p.place(node.Path, node.Line))
}

// nameIn shortens an id to what follows its path.
func nameIn(id string) string {
	if _, name, ok := strings.Cut(id, ":"); ok {
		return name
	}
	return id
}

// remarks says how a site reaches its target, unless it does so plainly.
func (p *Page) remarks(confidence codegraph.Confidence, via string, more ...string) string {
	var all []string
	if via != "" {
		all = append(all, "via "+p.code(nameIn(via)))
	}
	if confidence != codegraph.Exact {
		all = append(all, string(confidence))
	}
	all = append(all, more...)
	if len(all) == 0 {
		return ""
	}
	return "(" + strings.Join(all, ", ") + ")"
}

// option names a flag, or the parameter that stands for it.
func (p *Page) option(name string) string {
	if p.Markdown {
		return p.code(name)
	}
	return "--" + name
}

// command names a subcommand, or the tool that stands for it.
func (p *Page) command(subcommand, tool string) string {
	if p.Markdown {
		return "`codegraph_" + tool + "`"
	}
	return "`dipgen codegraph " + subcommand + "`"
}

// Cut says what an answer's lists lost, and which option brings it back.
func (p *Page) Cut(cut *budget.Cut, option string) {
	if cut.Omitted > 0 {
		p.paragraph("%d more left out (%s); raise %s to see them", cut.Omitted, cut.Lists(), p.option(option))
	}
}

// Guesses counts the edges that an answer left out.
func (p *Page) Guesses(omitted int, noun string) {
	if omitted > 0 {
		p.paragraph("%s, matched by name alone; %s lists them", count(omitted, "more possible "+noun), p.option("guesses"))
	}
}

// Omitted says that a list was cut at its limit.
func (p *Page) Omitted(omitted int) {
	if omitted > 0 {
		p.paragraph("%d more left out; raise %s to see them", omitted, p.option("limit"))
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
