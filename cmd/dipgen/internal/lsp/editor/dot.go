package editor

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// The graph attributes by which a dialect names its start and its exits.
const (
	startAttribute = "start_node"
	exitsAttribute = "terminal_node_ids"
)

type dotIndexer struct {
	*index
	nodes map[string]*ir.Node
}

func indexDot(x *index) {
	tree := x.unit.Syntax.(*ast.DotFile)
	for _, comment := range tree.Comments {
		x.paint(comment, Comment)
	}
	if len(tree.Graphs) == 0 {
		return
	}
	graph, indexer := tree.Graphs[0], dotIndexer{x, map[string]*ir.Node{}}
	for _, node := range x.workflow().Nodes {
		indexer.nodes[node.ID] = node
	}
	x.paint(graph.Strict, Keyword)
	x.paint(graph.Keyword, Keyword)
	x.paint(graph.Name.Span, Graph)
	root := Symbol{Name: x.workflow().Name, Kind: "workflow", Extent: graph.Keyword.To(graph.Name.Span), NameSpan: graph.Name.Span}
	indexer.statements(graph.Statements, &root)
	if after := x.File().Text[root.Extent.End:]; strings.HasPrefix(strings.TrimLeft(after, "; \t\r\n"), "}") {
		root.Extent.End += int32(strings.IndexByte(after, '}') + 1)
	}
	x.outline = []Symbol{root}
}

func dotText(text ast.DotText) string {
	if text.HTML {
		return text.Spelling
	}
	return dotform.Unescape(text.Spelling, false)
}

func (x dotIndexer) node(name ast.DotText) {
	node := x.nodes[dotText(name)]
	declares := node != nil && node.Source.Span == name.Span
	spell := dotform.ID
	if strings.HasPrefix(name.Span.Text(), `"`) {
		spell = dotform.Quote
	}
	x.add(mark{entity: entity{class: Node, name: dotText(name)}, span: name.Span, declares: declares, spell: spell})
}

func (x dotIndexer) statements(statements []ast.DotStatement, parent *Symbol) {
	for _, statement := range statements {
		parent.Extent = parent.Extent.To(statement.Span)
		var ends []string
		for _, end := range statement.Ends {
			ends = append(ends, x.end(end, len(statement.Ends) == 1, parent))
		}
		var node *ir.Node
		switch {
		case statement.Subject != "":
			if len(statement.Attributes) == 0 || statement.Attributes[0].Key.Span.Start > statement.Span.Start {
				x.paint(part(statement.Span, 0, len(statement.Subject)), Keyword)
			}
			x.blocks = append(x.blocks, statement.Span)
		case len(ends) > 1:
			label := ""
			if i := slices.IndexFunc(statement.Attributes, func(a ast.DotAttribute) bool { return a.Key.Spelling == "label" }); i >= 0 {
				label = dotText(statement.Attributes[i].Value)
			}
			parent.adopt(edgeSymbol(strings.Join(ends, " -> "), label, statement.Span))
			statement.Subject = ast.DotAboutEdges
		default:
			for _, named := range statement.Ends[0].Nodes {
				node = x.nodes[dotText(named.Name)]
				if node != nil {
					parent.adopt(Symbol{Name: node.ID, Kind: string(node.Kind()), Extent: statement.Span, NameSpan: named.Name.Span, node: entity{class: Node, name: node.ID}})
				}
			}
		}
		for _, attribute := range statement.Attributes {
			x.attribute(attribute, dotField(dotFields(statement.Subject, node), attribute.Key.Spelling), node)
		}
	}
}

// end marks one end of a statement, and returns its name for the outline.
func (x dotIndexer) end(end ast.DotEnd, alone bool, parent *Symbol) string {
	if end.Subgraph == nil {
		var names []string
		for _, node := range end.Nodes {
			x.node(node.Name)
			names = append(names, dotText(node.Name))
		}
		return strings.Join(names, ", ")
	}
	if !strings.HasPrefix(end.Span.Text(), "{") {
		x.paint(part(end.Span, 0, len("subgraph")), Keyword)
	}
	name := end.Subgraph.Name
	x.paint(name.Span, Graph)
	group := Symbol{Name: dotText(name), Kind: "section", Extent: end.Span, NameSpan: name.Span}
	x.statements(end.Subgraph.Statements, &group)
	if alone {
		parent.adopt(group)
	}
	return "{…}"
}

// dotFields returns the fields that a statement's attributes may stand for.
func dotFields(subject ast.DotSubject, node *ir.Node) (fields ir.Fields) {
	switch {
	case subject == ast.DotAboutGraph:
		return slices.Concat(ir.HeaderFields(), ir.DefaultsFields())
	case subject == ast.DotAboutEdges:
		return ir.EdgeFields()
	case node != nil:
		return ir.NodeFields(node.Kind())
	}
	for _, kind := range ir.Kinds() {
		fields = append(fields, ir.NodeFields(kind)...)
	}
	return fields
}

func dotField(fields ir.Fields, name string) *ir.Field {
	plain, extended := strings.CutPrefix(name, "dip_")
	for _, field := range fields {
		form := fieldform.Of(field)
		spelt := slices.Contains(form.DOT, name) || slices.Contains(form.Dialects, name)
		if spelt || extended && strings.TrimPrefix(plain, "exact_") == field.Name {
			return field
		}
	}
	return nil
}

// dotAttributeDoc explains the attributes that no field stands for.
func dotAttributeDoc(name string) string {
	switch name {
	case "shape":
		return "The node's outline, which says what kind of node it is unless `type` does."
	case "type":
		return "The kind of node. It wins over `shape`."
	case dotform.Stylesheet:
		return "Rules that set the model of the nodes they select: `.class { llm_model: NAME; }`."
	case dotform.MaxParallel:
		return "How many branches may run at once."
	}
	return ""
}

var idSelectors = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`#[^\s{},;:/\\"]+`) })

func (x dotIndexer) attribute(attribute ast.DotAttribute, field *ir.Field, node *ir.Node) {
	name, value := attribute.Key.Spelling, attribute.Value
	inside := unquoted(value.Span)
	x.explain(attribute.Key.Span, Property, fieldDoc(field)+dotAttributeDoc(name))
	if _, isVar := x.workflow().Vars[name]; isVar && x.workflow().Source.Value("vars."+name) == value.Span {
		x.add(mark{entity: entity{class: Var, name: name}, span: attribute.Key.Span, declares: true, spell: dotform.ID})
	}
	namesNodes := field != nil && field.NamesNodes
	switch {
	case namesNodes && field.Type == ir.ListField, name == startAttribute, name == exitsAttribute:
		for item := range listItems(inside, ",") {
			x.add(mark{entity: entity{class: Node, name: dotform.Unescape(item.Text(), false)}, span: item})
		}
	case namesNodes, name == dotform.Else, isGraphTarget(name), name == "label" && x.wouldBecomePrompt(node, value):
		x.node(value)
	case name == dotform.Branches:
		x.records(inside, "target", Node)
	case name == dotform.Inputs:
		x.records(inside, "name", Input)
	case name == dotform.Stylesheet, name == dotform.Exact("stylesheet"):
		x.paint(value.Span, String)
		for _, at := range idSelectors().FindAllStringIndex(inside.Text(), -1) {
			if id := part(inside, at[0]+len("#"), at[1]); x.nodes[id.Text()] != nil {
				x.embed(id, Node, false)
			}
		}
	case name == "condition": // a dialect may put it on a node
		x.condition(inside)
	case name == "shape", name == "type":
		x.paint(value.Span, Constant)
	default:
		x.value(field, value.Span)
	}
}

// wouldBecomePrompt reports whether a label is kept from being the node's prompt
// only by repeating its ID. It then has to follow the ID.
func (x dotIndexer) wouldBecomePrompt(node *ir.Node, label ast.DotText) bool {
	if node == nil || node.ID != dotText(label) || node.ID == x.workflow().Start || node.ID == x.workflow().Exit {
		return false
	}
	agent, isAgent := node.Config.(*ir.AgentConfig)
	return isAgent && agent.Prompt == "" && agent.PromptFile == ""
}

// records marks one entry of each record in `k=v;k=v,k=v`.
func (x dotIndexer) records(text diag.Span, key string, class Class) {
	x.paint(text, String)
	for record := range listItems(text, ",") {
		for entry := range listItems(record, ";") {
			value := trimmed(part(entry, strings.IndexByte(entry.Text(), '=')+1, len(entry.Text())))
			for written, name := range dotform.Entries(dotform.Unescape(entry.Text(), false), ";") {
				if written == key {
					x.add(mark{entity: entity{class: class, name: strings.TrimSpace(name)}, span: value, declares: class == Input})
				}
			}
		}
	}
}

// keepRole returns the edit that keeps a renamed node the start or the exit,
// if only its old name made it so.
func (d *Document) keepRole(from, to string, renamed *Document) (edits []diag.Edit) {
	tree, isDot := d.unit.Syntax.(*ast.DotFile)
	if !isDot || len(tree.Graphs) == 0 || len(tree.Graphs[0].Statements) == 0 {
		return nil
	}
	first := part(tree.Graphs[0].Statements[0].Span, 0, 0)
	margin := lineBreak(d.File().Text) + indentation(d.File().Line(first.Position().Line).Text())
	keep := func(attribute, before, after string) {
		if before == from && after != to {
			edits = append(edits, diag.Edit{Span: first, NewText: attribute + "=" + dotform.ID(to) + ";" + margin})
		}
	}
	keep(startAttribute, d.workflow().Start, renamed.workflow().Start)
	keep(exitsAttribute, d.workflow().Exit, renamed.workflow().Exit)
	return edits
}
