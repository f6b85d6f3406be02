package dip

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
)

// commentPlacer hands each comment to its owner in the IR. Lowering tells it
// of each item in source order, and it places the comments above that item.
type commentPlacer struct {
	workflow *ir.Workflow
	pending  []ast.Comment
	adopted  []ast.Comment // found inside a block since the last item

	// What came last. At most one is set, and none before the first line of code.
	node   *ir.Node
	edge   *ir.Edge
	anchor string
}

// adopt treats a line inside a map or stylesheet as a comment, so that it is kept.
func (p *commentPlacer) adopt(line diag.Span) {
	if strings.HasPrefix(line.Text(), "#") {
		p.adopted = append(p.adopted, ast.Comment{Span: line, Trailing: true})
	}
}

func (p *commentPlacer) beforeItem(line diag.Span, anchor string) {
	loose, _ := p.takeAbove(line, false)
	p.addLoose(anchor, loose...)
	p.node, p.edge, p.anchor = nil, nil, anchor
}

func (p *commentPlacer) beforeNode(node *ir.Node) {
	node.Comments.Loose, node.Comments.Header = p.takeAbove(node.Source.Span, true)
	p.node, p.edge, p.anchor = node, nil, ""
}

func (p *commentPlacer) beforeEdge(edge *ir.Edge) {
	edge.Comments.Loose, edge.Comments.Header = p.takeAbove(edge.Source.Span, true)
	p.node, p.edge, p.anchor = nil, edge, ""
}

func (p *commentPlacer) finish() {
	const pastEveryLine = 1<<31 - 1
	p.beforeItem(diag.Span{Start: pastEveryLine}, "end")
}

// takeAbove gives the comments above line to what came last, where they are
// its own, and returns the rest.
func (p *commentPlacer) takeAbove(line diag.Span, takesHeader bool) (loose, header []string) {
	count := 0
	for count < len(p.pending) && p.pending[count].Span.Start < line.Start {
		count++
	}
	above := p.pending[:count]
	p.pending = p.pending[count:]
	if len(p.adopted) > 0 {
		above, p.adopted = append(p.adopted, above...), nil
		slices.SortFunc(above, func(a, b ast.Comment) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	}
	if len(above) == 0 {
		return nil, nil
	}
	if p.node == nil && p.edge == nil && p.anchor == "" {
		p.workflow.HeaderComment = verbatim(above[0].Span.To(above[len(above)-1].Span))
		return nil, nil
	}
	run := len(above)
	for below := line; takesHeader && run > 0 && !above[run-1].Trailing && directlyAbove(above[run-1].Span, below); run-- {
		below = above[run-1].Span
	}
	for i, comment := range above {
		switch text := comment.Span.Text(); {
		case i >= run:
			header = append(header, text)
		case p.node != nil:
			p.node.Comments.Body = append(p.node.Comments.Body, text)
		case comment.Trailing && p.edge != nil:
			p.edge.Comments.Trailing = text
		case comment.Trailing:
			p.addLoose(p.anchor, text)
		default:
			loose = append(loose, text)
		}
	}
	return loose, header
}

func (p *commentPlacer) addLoose(anchor string, comments ...string) {
	if len(comments) == 0 {
		return
	}
	if p.workflow.Comments == nil {
		p.workflow.Comments = map[string][]string{}
	}
	p.workflow.Comments[anchor] = append(p.workflow.Comments[anchor], comments...)
}

func directlyAbove(upper, lower diag.Span) bool {
	return strings.Count(upper.File.Text[upper.End:lower.Start], "\n") == 1
}

// verbatim returns the whole lines of span, without trailing blanks.
func verbatim(span diag.Span) string {
	text := span.File.Text
	var lines []string
	for at := strings.LastIndexByte(text[:span.Start], '\n') + 1; at < int(span.End); {
		line := lineAt(text, at)
		if line.blank() {
			lines = append(lines, "")
		} else if text[line.first] == '#' {
			lines = append(lines, text[line.start:line.end])
		}
		at = line.next
	}
	return strings.Join(lines, "\n")
}
