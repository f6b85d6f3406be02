package editor

import (
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/lower/dip"
)

func indexDip(x *index) {
	tree := dip.Parse(x.File())
	for _, comment := range tree.Comments {
		x.paint(comment.Span, Comment)
	}
	if tree.Version != nil {
		x.paint(firstWord(x.File().Line(tree.Version.Span.Position().Line)), Keyword)
		x.paint(tree.Version.Span, Number)
	}
	for _, workflow := range tree.Workflows {
		x.paint(firstWord(workflow.Span), Keyword)
		x.paint(workflow.Name.Span, Graph)
		root := Symbol{Name: workflow.Name.Text, Kind: "workflow", Extent: workflow.Span, NameSpan: workflow.Name.Span}
		for _, item := range workflow.Items {
			switch item := item.(type) {
			case *ast.Field:
				root.Extent = root.Extent.To(x.dipField(ir.HeaderFields(), item))
			case *ast.Declaration:
				root.adopt(x.dipDeclaration(item))
			case *ast.Edges:
				root.adopt(x.dipEdges(item))
			}
		}
		x.outline = append(x.outline, root)
	}
	for _, rule := range x.workflow().Stylesheet {
		if at := strings.Index(rule.Span.Text(), rule.Selector.String()); at >= 0 && rule.Selector.Kind == ir.SelectID {
			x.embed(part(rule.Span, at+len("#"), at+len(rule.Selector.String())), Node, false)
		}
	}
}

func firstWord(line diag.Span) diag.Span {
	line = trimmed(line)
	if end := strings.IndexAny(line.Text(), " \t-\"'"); end >= 0 {
		return part(line, 0, end)
	}
	return line
}

func spellDip(name string) string {
	if name == "else" { // bare, it could not start an edge
		return spelling.Quote(name)
	}
	return spelling.Name(name)
}

func (x *index) dipNode(name ast.Name, declares bool) {
	x.add(mark{entity: entity{class: Node, name: name.Text}, span: name.Span, declares: declares, spell: spellDip})
}

func (x *index) dipDeclaration(declaration *ast.Declaration) Symbol {
	keyword := declaration.Keyword
	x.paint(keyword.Span, Keyword)
	symbol := Symbol{Name: keyword.Text, Kind: "section", Extent: declaration.Span, NameSpan: keyword.Span}
	fields := ir.NodeFields(ir.Kind(keyword.Text))
	if fields != nil {
		x.dipNode(declaration.ID, true)
		symbol.Name, symbol.Kind, symbol.NameSpan = declaration.ID.Text, keyword.Text, declaration.ID.Span
		symbol.node = entity{class: Node, name: declaration.ID.Text}
	}
	for _, end := range declaration.Ends {
		x.dipNode(end, false)
	}
	for i := range declaration.Body {
		switch field := &declaration.Body[i]; {
		case keyword.Text == "inputs":
			symbol.adopt(x.dipEntry("input", field.Key, field, ir.InputFields()))
			x.embed(field.Key.Span, Input, true)
		case keyword.Text == "vars":
			x.embed(field.Key.Span, Var, true)
			x.value(nil, field.Value.Span)
			if isGraphTarget(field.Key.Text) {
				x.dipNode(field.Value, false)
			}
			symbol.adopt(Symbol{Name: field.Key.Text, Kind: "var", Extent: field.Key.Span.To(field.Value.Span), NameSpan: field.Key.Span})
		case keyword.Text == "defaults":
			symbol.Extent = symbol.Extent.To(x.dipField(ir.DefaultsFields(), field))
		case keyword.Text == string(ir.Parallel) && field.Key.Text == "branch":
			symbol.adopt(x.dipEntry("branch", field.Value, field, ir.BranchFields()))
		default:
			symbol.Extent = symbol.Extent.To(x.dipField(fields, field))
		}
	}
	return symbol
}

// dipEntry marks an input or a branch, whose own line holds the first of its fields.
func (x *index) dipEntry(kind string, name ast.Name, entry *ast.Field, fields ir.Fields) Symbol {
	x.dipSetting(fields[0], entry.Key, entry.Value)
	symbol := Symbol{Name: name.Text, Kind: kind, Extent: entry.Key.Span.To(entry.Value.Span), NameSpan: name.Span}
	for i := range entry.Body {
		symbol.Extent = symbol.Extent.To(x.dipField(fields, &entry.Body[i]))
	}
	return symbol
}

// dipField returns the field's extent.
func (x *index) dipField(fields ir.Fields, written *ast.Field) diag.Span {
	x.dipSetting(fields.Lookup(written.Key.Text), written.Key, written.Value)
	extent := written.Key.Span.To(written.Value.Span)
	if written.Block {
		x.blocks = append(x.blocks, extent)
	}
	for i := range written.Body { // indented by mistake
		extent = extent.To(x.dipField(fields, &written.Body[i]))
	}
	return extent
}

func (x *index) dipSetting(field *ir.Field, key, value ast.Name) {
	x.explain(key.Span, Property, fieldDoc(field))
	if field != nil && field.NamesNodes {
		x.dipNode(value, false)
	} else {
		x.value(field, value.Span)
	}
}

// edgeField also knows the words that stand for a field.
func edgeField(word string) *ir.Field {
	switch word {
	case "on":
		word = "when"
	case "loop":
		word = "restart"
	}
	return ir.EdgeFields().Lookup(word)
}

func (x *index) dipEdges(edges *ast.Edges) Symbol {
	keyword := firstWord(edges.Span)
	x.paint(keyword, Keyword)
	section := Symbol{Name: "edges", Kind: "section", Extent: edges.Span, NameSpan: keyword}
	for _, route := range edges.Routes {
		from, label := route.From.Text, ""
		if route.Else {
			from = "else"
			x.explain(firstWord(route.Span), Keyword, "Where a run goes when no guard of a node holds.")
		}
		x.dipNode(route.From, false)
		x.dipNode(route.To, false)
		for _, attribute := range route.Attributes {
			field := edgeField(attribute.Key.Text)
			switch attribute.Key.Text {
			case "on", "loop":
				x.explain(attribute.Key.Span, Keyword, fieldDoc(field))
				x.paint(attribute.Value.Span, Constant)
			case "when":
				x.explain(attribute.Key.Span, Keyword, fieldDoc(field))
				x.condition(attribute.Value.Span)
			case "label":
				label = attribute.Value.Text
				fallthrough
			default:
				x.dipSetting(field, attribute.Key, attribute.Value)
			}
		}
		section.adopt(edgeSymbol(from+" -> "+route.To.Text, label, route.Span))
	}
	return section
}
