package diagram

import (
	"cmp"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
)

// builder collects boxes and arrows, and where in the source each is from.
type builder struct {
	*Diagram
	nodes map[string]*Node
	sites []findingSite
}

func newBuilder() builder {
	return builder{Diagram: &Diagram{}, nodes: map[string]*Node{}}
}

// node returns the box of an ID, adding one if nothing declares it.
func (b *builder) node(id string) *Node {
	box := b.nodes[id]
	if box == nil {
		box = &Node{ID: id, Caption: "not declared", Marks: MarkMissing}
		b.nodes[id], b.Nodes = box, append(b.Nodes, box)
	}
	return box
}

func (b *builder) addEdge(edge *Edge) {
	b.node(edge.From)
	b.node(edge.To)
	b.Edges = append(b.Edges, edge)
}

// findingSite is a stretch of source that belongs to a node or an edge.
type findingSite struct {
	span     diag.Span
	findings *diag.List
}

func (b *builder) addSites(source *ir.Source, findings *diag.List) {
	b.sites = append(b.sites, findingSite{source.Span, findings})
	for _, field := range source.Fields {
		b.sites = append(b.sites, findingSite{field.Key.To(field.Value).Or(field.Value), findings})
	}
}

// attach gives each finding to the owners of the innermost site that holds it.
// There are several where one text makes many nodes, as a child that is
// inlined twice does.
func (b *builder) attach(findings []diag.Diagnostic) {
	if len(findings) == 0 {
		return
	}
	byStart := func(x, y diag.Span) int {
		return cmp.Or(cmp.Compare(x.FileName(), y.FileName()), cmp.Compare(x.Start, y.Start))
	}
	sites := slices.DeleteFunc(b.sites, func(site findingSite) bool { return !site.span.Located() })
	slices.SortStableFunc(sites, func(x, y findingSite) int {
		return cmp.Or(byStart(x.span, y.span), cmp.Compare(y.span.End, x.span.End))
	})
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(x, y diag.Diagnostic) int { return byStart(x.Span, y.Span) })

	var open []findingSite // those that began before the finding, outermost first
	for _, finding := range findings {
		for ; len(sites) > 0 && byStart(sites[0].span, finding.Span) <= 0; sites = sites[1:] {
			open = append(open, sites[0])
		}
		for len(open) > 0 && !holds(open[len(open)-1].span, finding.Span) {
			open = open[:len(open)-1]
		}
		if len(open) == 0 {
			b.Findings.Add(finding)
			continue
		}
		innermost, given := open[len(open)-1].span, map[*diag.List]bool{}
		for _, site := range slices.Backward(open) {
			if byStart(site.span, innermost) != 0 || site.span.End != innermost.End {
				break
			}
			if !given[site.findings] {
				given[site.findings] = true
				site.findings.Add(finding)
			}
		}
	}
}

func holds(site, finding diag.Span) bool {
	return site.FileName() == finding.FileName() && finding.Start <= site.End
}
