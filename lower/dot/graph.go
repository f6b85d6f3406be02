package dot

import (
	"slices"
	"strings"
	"unicode"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// A few lines of groups and defaults can stand for any number of edges and
// attributes, so the size of the file bounds neither.
const (
	maxNodes    = 1_000_000
	maxEdges    = 1_000_000
	maxExpanded = 8_000_000 // attributes, members of groups, and comparisons
)

// graph is what a digraph's statements amount to, by Graphviz's rules.
type graph struct {
	*reporter
	// compiled is set if `compile` wrote the graph. It is then read as it
	// stands, and no dialect's spelling or guess applies.
	compiled bool

	root  element
	nodes []*nodeElement
	edges []*edgeElement
	byID  map[string]*nodeElement

	comments commentQueue
	mentions []mention // in the order written, so that a subgraph's are a range
	stamp    int
	expanded int
	tooLarge bool
}

// scope is the graph or a subgraph. A named one may be opened more than once.
type scope struct {
	own            *element
	ownDefaults    defaults
	defaults       defaults // with the inherited ones
	mentionRanges  [][2]int
	namedSubgraphs map[string]*scope
}

type defaults struct{ node, edge []attribute }

func evaluate(tree *ast.DotFile, report *reporter) *graph {
	written := tree.Graphs[0]
	g := &graph{reporter: report, byID: make(map[string]*nodeElement, len(written.Statements)/2), comments: tree.Comments}
	g.mentions = make([]mention, 0, 2*len(written.Statements))
	g.compiled = slices.ContainsFunc(written.Statements, func(statement ast.DotStatement) bool {
		return statement.Subject == ast.DotAboutGraph && slices.ContainsFunc(statement.Attributes, func(a ast.DotAttribute) bool {
			return a.Key.Spelling == dotform.Version
		})
	})
	g.root.span = written.Keyword.To(written.Name.Span)
	g.root.comments.Header = g.comments.before(written.Keyword.Start)
	g.run(written.Statements, &scope{own: &g.root})
	g.mentions = nil
	if g.tooLarge {
		return g
	}
	g.root.settle()
	for _, node := range g.nodes {
		node.settle()
	}
	for _, edge := range g.edges {
		edge.settle()
	}
	return g
}

func (g *graph) run(statements []ast.DotStatement, s *scope) {
	for _, statement := range statements {
		if g.tooLarge {
			return
		}
		attributes := g.attributes(statement.Attributes)
		switch {
		case statement.Subject == ast.DotAboutGraph:
			s.own.attributes = append(s.own.attributes, attributes...)
			if s.own == &g.root {
				g.root.comments.Body = append(g.root.comments.Body, g.comments.through(statement.Span)...)
			}
		case statement.Subject == ast.DotAboutNodes:
			s.ownDefaults.node = append(s.ownDefaults.node, attributes...)
			s.defaults.node = g.overlay(s.defaults.node, attributes, statement.Span)
		case statement.Subject == ast.DotAboutEdges:
			s.ownDefaults.edge = append(s.ownDefaults.edge, attributes...)
			s.defaults.edge = g.overlay(s.defaults.edge, attributes, statement.Span)
		case len(statement.Ends) > 1:
			g.chain(statement, attributes, s)
		case statement.Ends[0].Subgraph != nil:
			g.subgraph(statement.Ends[0], s)
			for _, ignored := range attributes {
				g.refuseLimit(ignored.name, ignored.span())
				g.report(meaningless.At(ignored.span(), "attributes after a subgraph have no effect").WithHelp("write node [...] inside it"))
			}
		default:
			g.declare(statement, attributes, s)
		}
	}
}

func (g *graph) attributes(written []ast.DotAttribute) []attribute {
	attributes := make([]attribute, len(written))
	for i, a := range written {
		attributes[i] = attribute{name: g.text(a.Key), value: g.text(a.Value), nameSpan: a.Key.Span, textSpan: a.Value.Span}
		attributes[i].quoted = strings.HasPrefix(a.Value.Span.Text(), `"`)
		if attributes[i].name == "label" && a.Value.Spelling == `\N` { // Graphviz's default: the node's ID
			attributes[i].value = ""
		}
	}
	return attributes
}

func (g *graph) text(text ast.DotText) string {
	if !text.HTML {
		return dotform.Unescape(text.Spelling, g.compiled)
	}
	g.reportOnce("html", meaningless.At(text.Span, "an HTML string is read as plain text, tags included"))
	return strings.ReplaceAll(text.Spelling, "\r\n", "\n")
}

// overlay returns a new list of the attributes below, overridden by those above.
func (g *graph) overlay(below, above []attribute, at diag.Span) []attribute {
	if !g.expand(weight(below)+weight(above), at) {
		return nil
	}
	return lastOfEach(slices.Concat(below, above))
}

// weight counts attributes towards maxExpanded, a long one as several.
func weight(attributes []attribute) int {
	const bytesEach = 64
	total := len(attributes)
	for i := range attributes {
		total += len(attributes[i].value) / bytesEach
	}
	return total
}

func (g *graph) expand(count int, at diag.Span) bool {
	g.expanded += count
	return g.within(g.expanded, maxExpanded, "attributes, group members and comparisons, once defaults and groups are expanded", at)
}

func (g *graph) within(count, limit int, what string, at diag.Span) bool {
	if count > limit && !g.tooLarge {
		g.tooLarge = true
		g.report(pastLimit(limit, what, at))
	}
	return !g.tooLarge
}

func pastLimit(limit int, what string, at diag.Span) diag.Diagnostic {
	return codes.Unreadable.At(at, "the graph has more than the limit of %d %s", limit, what)
}

func (g *graph) declare(statement ast.DotStatement, attributes []attribute, s *scope) {
	named := g.mention(statement.Ends[0].Nodes, s)
	for _, m := range named {
		if !g.expand(weight(attributes), m.span) {
			return
		}
		if !m.node.declared {
			m.node.span, m.node.declared = m.span, true
		}
		if len(named) == 1 && m.node.attributes == nil {
			m.node.attributes = attributes
		} else {
			m.node.attributes = append(m.node.attributes, attributes...)
		}
	}
	if len(named) > 0 {
		comments := &named[0].node.comments
		g.comments.attachAbove(comments, statement.Span)
		comments.Body = append(comments.Body, g.comments.through(statement.Span)...)
	}
}

// mention creates the nodes that are new. Defaults apply only then.
func (g *graph) mention(written []ast.DotNode, s *scope) []mention {
	first := len(g.mentions)
	for _, named := range written {
		id, span := g.text(named.Name), named.Name.Span
		if named.Port.Located() {
			g.reportOnce("port", meaningless.At(named.Port, "the port of %q has no meaning in a pipeline, and is dropped", id))
		}
		node := g.byID[id]
		if node == nil {
			if !g.within(len(g.nodes)+1, maxNodes, "nodes", span) || !g.expand(weight(s.defaults.node), span) {
				break
			}
			node = &nodeElement{id: id, element: element{span: span, inherited: s.defaults.node}}
			g.byID[id], g.nodes = node, append(g.nodes, node)
		}
		g.mentions = append(g.mentions, mention{node, span})
	}
	return g.mentions[first:]
}

func (g *graph) chain(statement ast.DotStatement, attributes []attribute, s *scope) {
	var above ir.Comments
	g.comments.attachAbove(&above, statement.Span)
	own := make([]*edgeElement, 0, 1)
	var sources []mention
	for i, end := range statement.Ends {
		targets := g.mention(end.Nodes, s)
		if end.Subgraph != nil {
			targets = g.members(g.subgraph(end, s), end.Span)
		}
		if !g.within(len(g.edges)+len(sources)*len(targets), maxEdges, "edges", statement.Span) {
			return
		}
		for _, from := range sources {
			for _, to := range targets {
				span := statement.Ends[i-1].Span.To(end.Span)
				if !g.expand(weight(s.defaults.edge)+weight(attributes), span) {
					return
				}
				edge := &edgeElement{element{span: span, attributes: attributes, inherited: s.defaults.edge}, from, to}
				g.edges, own = append(g.edges, edge), append(own, edge)
			}
		}
		sources = targets
	}
	if len(own) == 0 {
		g.root.comments.Body = append(g.root.comments.Body, slices.Concat(above.Loose, above.Header)...)
		return
	}
	for _, edge := range own {
		edge.shared = len(own) > 1
	}
	own[0].comments = above
	own[0].comments.Header = append(own[0].comments.Header, g.comments.before(statement.Span.End)...)
	own[len(own)-1].comments.Trailing = strings.Join(g.comments.trailing(statement.Span), " ")
}

func (g *graph) subgraph(end ast.DotEnd, parent *scope) *scope {
	name := g.text(end.Subgraph.Name)
	s := parent.namedSubgraphs[name]
	if s == nil {
		s = &scope{own: &element{}}
	}
	if name != "" {
		if parent.namedSubgraphs == nil {
			parent.namedSubgraphs = map[string]*scope{}
		}
		parent.namedSubgraphs[name] = s
	}
	s.defaults.node = g.overlay(parent.defaults.node, s.ownDefaults.node, end.Span)
	s.defaults.edge = g.overlay(parent.defaults.edge, s.ownDefaults.edge, end.Span)
	first := len(g.mentions)
	g.run(end.Subgraph.Statements, s)
	s.mentionRanges = append(s.mentionRanges, [2]int{first, len(g.mentions)})

	s.own.attributes = g.overlay(s.own.attributes, nil, end.Span)
	for _, a := range s.own.attributes {
		if !dotform.IsDrawing(a.name) {
			g.refuseLimit(a.name, a.span())
			g.report(meaningless.At(a.span(), "%s has no effect on a subgraph", a.name).WithHelp("write it in graph [...] outside, or in node [...] inside"))
		}
	}
	if class := className(s.own.value("label")); class != "" {
		for _, member := range g.members(s, end.Span) {
			member.node.classes = append(member.node.classes, class)
		}
	}
	return s
}

// members returns the first mention of each node within a subgraph.
func (g *graph) members(s *scope, at diag.Span) []mention {
	g.stamp++
	var members []mention
	for _, within := range s.mentionRanges {
		if !g.expand(1+within[1]-within[0], at) {
			return nil
		}
		for _, m := range g.mentions[within[0]:within[1]] {
			if m.node.stamp != g.stamp {
				m.node.stamp, members = g.stamp, append(members, m)
			}
		}
	}
	return members
}

// className makes "Loop A!" into "loop-a".
func className(label string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || r == '-':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(label))
}
