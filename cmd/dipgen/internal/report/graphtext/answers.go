package graphtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/codegraph"
)

// Hits lists the results of a search.
func (p *Page) Hits(found codegraph.Matches) {
	for _, hit := range found.Hits {
		p.node(0, hit.Node, p.code(hit.Node.Signature))
	}
	if len(found.Hits) == 0 {
		p.paragraph("no symbol matches")
		p.Unread(found.Unread)
	}
}

// References lists use sites.
func (p *Page) References(found codegraph.References) {
	p.heading("uses of", found.Symbol)
	if len(found.Edges) == 0 {
		p.item(1, "none")
	}
	p.uses(found.Edges)
	p.Guesses(found.OmittedGuesses, "use")
	p.Unread(found.Unread)
}

func (p *Page) uses(edges []codegraph.Edge) {
	for _, edge := range edges {
		user := ""
		if edge.Source != edge.Path {
			user = "in " + p.code(strings.TrimPrefix(edge.Source, edge.Path+":"))
		}
		p.item(1, p.place(edge.Path, edge.Line), edge.Relation, user, p.remarks(edge.Confidence, edge.Via))
	}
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
			p.paragraph("%s lists the uses of this %s that are not calls", p.command("refs", "find_references"), kind)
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
	if tree.Stopped {
		p.paragraph("at least %d more left out, and the search stopped there; raise %s to see them", tree.Omitted, p.option("limit"))
	} else {
		p.Omitted(tree.Omitted)
	}
	p.Unread(tree.Unread)
}

// Impact lists what a change reaches.
func (p *Page) Impact(impact codegraph.Impact, onlyTests bool) {
	p.paragraph("impact of %s on %s", p.code(impact.Target), p.code(impact.Branch))
	p.nodes("changed", impact.Changed)
	title := "used by"
	if onlyTests {
		title = "tests"
	}
	p.list(title, len(impact.Callers))
	for _, reached := range impact.Callers {
		p.node(1, reached.Node, p.remarks(reached.Confidence, reached.Via, fmt.Sprint("depth ", reached.Depth)))
	}
	p.nodes("implementations", impact.Implementations)
	p.section("files", len(impact.Files))
	for _, file := range impact.Files {
		p.item(1, p.code(file))
	}
	p.Guesses(impact.OmittedGuesses, "use")
	if impact.Unexplored > 0 {
		p.paragraph("stopped at depth %d with %s not followed; raise %s to go on", impact.MaxDepth, count(impact.Unexplored, "symbol"), p.option("depth"))
	}
	p.Untraced(impact)
}

// Untraced says which changes could not be traced to single tests, and what could not be read.
func (p *Page) Untraced(impact codegraph.Impact) {
	p.section("not traced", len(impact.Fallbacks))
	for _, fallback := range impact.Fallbacks {
		taken := "no test is listed for it"
		if fallback.Folder == "." {
			taken = "all tests are listed"
		} else if fallback.Folder != "" {
			taken = "all tests in " + p.code(fallback.Folder+"/") + " are listed"
		}
		p.item(1, p.code(fallback.Change)+": "+fallback.Reason+", so "+taken)
	}
	p.Unread(impact.Unread)
}

// Script joins commands into one that fails at the first that does.
func Script(commands []string) string {
	if len(commands) == 0 {
		return "# no test is reached\n"
	}
	return strings.Join(commands, " &&\n") + "\n"
}

// Diff lists how two branches differ.
func (p *Page) Diff(diff codegraph.Diff) {
	defer p.Unread(diff.Unread)
	if len(diff.Added)+len(diff.Removed)+len(diff.Moved)+len(diff.Changed)+len(diff.AddedEdges)+len(diff.RemovedEdges) == 0 {
		p.paragraph("%s and %s have the same symbols and edges", p.code(diff.Base), p.code(diff.Target))
		return
	}
	edges := func(title string, list []codegraph.Edge) {
		p.section(title, len(list))
		for _, edge := range list {
			p.item(1, p.place(edge.Path, edge.Line), p.code(nameIn(edge.Source))+" "+edge.Relation+" "+p.code(cmp.Or(edge.Target, edge.Name)))
		}
	}
	p.nodes("added", diff.Added)
	p.nodes("removed", diff.Removed)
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

// Outline lists symbols, each below its parent.
func (p *Page) Outline(outline codegraph.Outline) {
	if len(outline.Symbols) == 0 {
		p.paragraph("no symbols")
	}
	levels := map[string]int{}
	for _, node := range outline.Symbols {
		levels[node.ID] = levels[node.Parent] + 1
		level := levels[node.ID]
		if !p.Markdown {
			level--
		}
		p.node(level, node, p.code(node.Signature))
	}
	p.parts("folders not listed", outline.Folders)
}

// Excerpt shows a symbol's doc and source, and the methods that the source does not show.
func (p *Page) Excerpt(excerpt codegraph.Excerpt) {
	node := excerpt.Node
	p.line("%s  %s  %s", p.code(fmt.Sprintf("%s:%d-%d", node.Path, node.StartLine, node.EndLine)), node.Kind, p.code(node.QualifiedName()))
	// A Python docstring is part of the source.
	if first, _, _ := strings.Cut(node.Doc, "\n"); !strings.Contains(excerpt.Source, first) {
		for line := range strings.SplitSeq(node.Doc, "\n") {
			p.line("%s", strings.TrimSpace("> "+line))
		}
	}
	lines := 0
	for line := range strings.Lines(excerpt.Source) {
		lines++
		if !p.Markdown {
			p.line("%s", strings.TrimRight(line, "\r\n"))
		}
	}
	if p.Markdown {
		p.Write("\n" + CodeBlock(excerpt.Source))
	}
	unseen := slices.DeleteFunc(slices.Clone(excerpt.Methods), func(method codegraph.Node) bool {
		return method.Path == node.Path && method.Line >= node.StartLine && method.Line < node.StartLine+lines
	})
	p.section("methods", len(unseen))
	for _, method := range unseen {
		p.item(1, p.place(method.Path, method.Line), p.code(cmp.Or(method.Signature, method.Name)))
	}
}
