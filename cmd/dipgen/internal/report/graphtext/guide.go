package graphtext

import (
	"fmt"
	"strings"

	"dipgen/codegraph"
)

// Overview introduces a repository.
func (p *Page) Overview(o codegraph.Overview) {
	p.paragraph("overview of %s", p.code(o.Branch))
	p.paragraph("languages:")
	p.languages(o.Languages)
	p.parts("parts", o.Parts)
	p.nodes("entry points", o.EntryPoints)
	title := "most used"
	if o.Sampled > 0 {
		title += fmt.Sprintf(", in a sample of %d files", o.Sampled)
	}
	p.section(title, len(o.MostUsed))
	for _, popular := range o.MostUsed {
		p.node(1, popular.Node, "("+count(popular.Files, "file")+")")
	}
	p.Unread(o.Unread)
}

func (p *Page) parts(title string, parts []codegraph.Part) {
	p.section(title, len(parts))
	for _, part := range parts {
		p.item(1, p.code(part.Path+"/"), count(part.Files, "file")+", "+count(part.Symbols, "symbol"))
	}
}

// Context shows a symbol with what lies around it.
func (p *Page) Context(c codegraph.Context) {
	p.Excerpt(c.Excerpt)
	p.list("used by", len(c.Users))
	p.uses(c.Users)
	p.Guesses(c.OmittedGuesses, "use")
	p.nodes("calls", c.Callees)
	if c.Partial && len(c.Tests) == 0 {
		p.paragraph("tests: none nearby")
	} else {
		p.list("tests", len(c.Tests))
	}
	for _, test := range c.Tests {
		p.node(1, test.Node)
	}
	if c.Partial {
		p.paragraph("only the nearest uses and tests were looked for; %s and %s find all",
			p.command("refs", "find_references"), p.command("impact --tests", "get_impact"))
	}
	p.nodes("other matches", c.Related)
	p.Unread(c.Unread)
}

// Unused lists what nothing reaches.
func (p *Page) Unused(unused codegraph.Unused) {
	private := 0
	for private < len(unused.Symbols) && !unused.Symbols[private].Exported {
		private++
	}
	if len(unused.Symbols) == 0 {
		p.paragraph("no unused symbols")
	}
	p.nodes("unused", unused.Symbols[:private])
	p.nodes("unused here, but exported", unused.Symbols[private:])
	p.Unread(unused.Unread)
}

// Unread says which files an answer could not take into account.
func (p *Page) Unread(unread codegraph.Unread) {
	var all []string
	for _, kind := range []struct {
		codegraph.FileCount
		what string
	}{{unread.OtherLanguages, "in other languages"}, {unread.Skipped, "skipped"}, {unread.Broken, "with errors"}} {
		var names []string
		for _, path := range kind.Examples {
			names = append(names, p.code(path))
		}
		if kind.Count > len(names) {
			names = append(names, "…")
		}
		if kind.Count > 0 {
			all = append(all, fmt.Sprintf("%d %s (%s)", kind.Count, kind.what, strings.Join(names, ", ")))
		}
	}
	if len(all) > 0 {
		p.paragraph("not read in full: %s", strings.Join(all, "; "))
	}
}
