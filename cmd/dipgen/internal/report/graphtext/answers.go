package graphtext

import (
	"cmp"
	"fmt"
	"strings"

	"dipgen/codegraph"
)

// Hits lists the results of a search.
func (p *Page) Hits(hits []codegraph.Hit) {
	if len(hits) == 0 {
		p.paragraph("no symbol matches")
	}
	for _, hit := range hits {
		p.node(0, hit.Node, p.code(hit.Node.Signature))
	}
}

// References lists use sites.
func (p *Page) References(found codegraph.References) {
	p.heading("uses of", found.Symbol)
	if len(found.Edges) == 0 {
		p.item(1, "none")
	}
	for _, edge := range found.Edges {
		user := ""
		if edge.Source != edge.Path {
			user = "in " + p.code(strings.TrimPrefix(edge.Source, edge.Path+":"))
		}
		p.item(1, p.place(edge.Path, edge.Line), edge.Relation, user, p.remarks(edge.Confidence, edge.Via))
	}
	p.Guesses(found.OmittedGuesses, "use")
}

// CallTree outlines calls. Each line has the place of the call.
func (p *Page) CallTree(tree codegraph.CallTree) {
	title, noun := "callers of", "caller"
	if tree.Direction == "outgoing" {
		title, noun = "callees of", "callee"
	}
	p.heading(title, tree.Root)
	if len(tree.Calls) == 0 {
		p.item(1, "none")
		if kind := tree.Root.Kind; noun == "caller" && kind != "function" && kind != "method" {
			refs := "dipgen codegraph refs"
			if p.Markdown {
				refs = "codegraph_find_references"
			}
			p.paragraph("`%s` lists the uses of this %s that are not calls", refs, kind)
		}
	}
	for _, call := range tree.Calls {
		name, defined := p.code(call.Caller.QualifiedName()), ""
		if tree.Direction == "outgoing" {
			name, defined = p.code(call.Callee.QualifiedName()), "at "+p.place(call.Callee.Path, call.Callee.Line)
		} else if call.Caller.Kind == "file" {
			name = "top level"
		}
		var more []string
		if call.Cycle {
			more = append(more, "cycle")
		}
		if call.Repeated {
			more = append(more, "expanded elsewhere")
		}
		p.item(call.Depth, p.place(call.Path, call.Line), name, defined, p.remarks(call.Confidence, call.Via, more...))
	}
	p.Guesses(tree.OmittedGuesses, noun)
	if tree.Unresolved > 0 {
		p.paragraph("%s with no target in this repository", count(tree.Unresolved, "more call"))
	}
}

// Impact lists what a change reaches.
func (p *Page) Impact(impact codegraph.Impact, onlyTests bool) {
	p.paragraph("impact of %s on %s", p.code(impact.Target), p.code(impact.Branch))
	p.section("changed", len(impact.Changed))
	for _, node := range impact.Changed {
		p.node(1, node)
	}
	title := "used by"
	if onlyTests {
		title = "tests"
	}
	p.paragraph("%s:", title)
	if len(impact.Callers) == 0 {
		p.item(1, "none")
	}
	for _, reached := range impact.Callers {
		p.node(1, reached.Node, p.remarks(reached.Confidence, reached.Via, fmt.Sprint("depth ", reached.Depth)))
	}
	p.section("implementations", len(impact.Implementations))
	for _, node := range impact.Implementations {
		p.node(1, node)
	}
	p.section("files", len(impact.Files))
	for _, file := range impact.Files {
		p.item(1, p.code(file))
	}
	p.Guesses(impact.OmittedGuesses, "use")
	if impact.Unexplored > 0 {
		p.paragraph("stopped at depth %d with %s not followed; raise %s to go on", impact.MaxDepth, count(impact.Unexplored, "symbol"), p.option("depth"))
	}
}

// Diff lists how two branches differ.
func (p *Page) Diff(diff codegraph.Diff) {
	if len(diff.Added)+len(diff.Removed)+len(diff.Moved)+len(diff.Changed)+len(diff.AddedEdges)+len(diff.RemovedEdges) == 0 {
		p.paragraph("%s and %s have the same symbols and edges", p.code(diff.Base), p.code(diff.Target))
		return
	}
	nodes := func(title string, list []codegraph.Node) {
		p.section(title, len(list))
		for _, node := range list {
			p.node(1, node)
		}
	}
	edges := func(title string, list []codegraph.Edge) {
		p.section(title, len(list))
		for _, edge := range list {
			p.item(1, p.place(edge.Path, edge.Line), p.code(nameIn(edge.Source))+" "+edge.Relation+" "+p.code(cmp.Or(edge.Target, edge.Name)))
		}
	}
	nodes("added", diff.Added)
	nodes("removed", diff.Removed)
	p.section("moved", len(diff.Moved))
	for _, moved := range diff.Moved {
		p.node(1, moved.Node, "from "+p.place(moved.Before.Path, moved.Before.Line))
	}
	p.section("changed", len(diff.Changed))
	for _, changed := range diff.Changed {
		p.node(1, changed.Node, "("+changed.What+")")
		if changed.What == "signature" {
			p.item(2, "was", p.code(changed.Before.Signature))
			p.item(2, "now", p.code(changed.Signature))
		}
	}
	edges("added edges", diff.AddedEdges)
	edges("removed edges", diff.RemovedEdges)
}

// Outline lists a file's symbols, each below its parent.
func (p *Page) Outline(nodes []codegraph.Node) {
	if len(nodes) == 0 {
		p.paragraph("no symbols")
	}
	levels := map[string]int{}
	for _, node := range nodes {
		levels[node.ID] = levels[node.Parent] + 1
		level := levels[node.ID]
		if !p.Markdown {
			level--
		}
		p.node(level, node, p.code(node.Signature))
	}
}

// Excerpt shows a symbol's doc and source.
func (p *Page) Excerpt(excerpt codegraph.Excerpt) {
	node := excerpt.Node
	p.line("%s  %s  %s", p.code(fmt.Sprintf("%s:%d-%d", node.Path, node.StartLine, node.EndLine)), node.Kind, p.code(node.QualifiedName()))
	// A Python docstring is part of the source.
	if first, _, _ := strings.Cut(node.Doc, "\n"); !strings.Contains(excerpt.Source, first) {
		for line := range strings.SplitSeq(node.Doc, "\n") {
			p.line("%s", strings.TrimSpace("> "+line))
		}
	}
	if p.Markdown {
		p.text.WriteString("\n" + CodeBlock(excerpt.Source))
		return
	}
	for line := range strings.Lines(excerpt.Source) {
		p.line("%s", strings.TrimRight(line, "\r\n"))
	}
}
