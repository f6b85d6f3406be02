package svg

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

// DOT returns d as plain Graphviz text, for other tools to draw. It is a
// picture, not a pipeline that a runtime could run.
func DOT(d *diagram.Diagram, options picture.Options) []byte {
	d, route := picture.FollowFirst(d)
	palette, visits, taken := picture.NewPalette(options.Theme), route.Visits(), route.Edges()
	var dot bytes.Buffer
	fmt.Fprintf(&dot, "digraph %s {\n", quote(d.Title))
	fmt.Fprintf(&dot, "  graph [rankdir=%s, fontname=Arial, bgcolor=%q, fontcolor=%q, color=%q];\n", options.Direction(d), palette.Paper, palette.Muted, palette.Faint)
	fmt.Fprintf(&dot, "  node [fontname=Arial, fontsize=12, fontcolor=%q];\n", palette.Ink)
	fmt.Fprintf(&dot, "  edge [fontname=Arial, fontsize=11, color=%q, fontcolor=%q];\n", palette.Line, palette.Muted)
	picture.Nest(d, func(depth int, cluster diagram.Cluster) {
		fmt.Fprintf(&dot, "%ssubgraph %s { label=%s;\n", indent(depth), quote("cluster_"+cluster.ID), quoteLabel(cluster.Label))
	}, func(depth, v int) {
		node := d.Nodes[v]
		fmt.Fprintf(&dot, "%s%s [%s];\n", indent(depth), quote(node.ID), nodeAttributes(node, visits[v], palette))
	}, func(depth int) {
		dot.WriteString(indent(depth) + "}\n")
	})
	edgeTone := picture.EdgeTones(d)
	for e, edge := range d.Edges {
		fmt.Fprintf(&dot, "  %s -> %s%s;\n", quote(edge.From), quote(edge.To), edgeAttributes(edge, edgeTone(edge), taken[e], palette))
	}
	dot.WriteString("}\n")
	return dot.Bytes()
}

func indent(depth int) string { return strings.Repeat("  ", depth+1) }

func nodeAttributes(node *diagram.Node, visits string, palette picture.Palette) string {
	shape, style := "box", "filled"
	switch node.Kind {
	case ir.Tool:
	case ir.Human:
		shape = "hexagon"
	case ir.Conditional:
		shape = "diamond"
	case ir.Parallel:
		shape = "trapezium"
	case ir.FanIn:
		shape = "invtrapezium"
	case ir.Subgraph:
		shape = "component"
	case ir.ManagerLoop:
		shape = "octagon"
	default:
		style += ",rounded"
	}
	style += when(node.Marks.Has(diagram.MarkMissing|diagram.MarkRemoved), ",dashed") + when(node.Marks.Has(diagram.MarkStart|diagram.MarkExit|diagram.MarkFocus), ",bold")
	colors := palette.Tones[picture.Tone(node)]
	label := strings.Join(append(picture.Wrap(node.Name(), 32, 4, picture.Columns), picture.Remarks(node, visits)...), "\n")
	return fmt.Sprintf("label=%s, shape=%s, style=%q, fillcolor=%q, color=%q", quoteLabel(label), shape, style, colors.Fill, colors.Stroke) +
		when(node.Marks.Has(diagram.MarkExit|diagram.MarkGate), ", peripheries=2")
}

func edgeAttributes(edge *diagram.Edge, tone string, taken bool, palette picture.Palette) string {
	var attributes []string
	if label := picture.WrapEdgeLabel(edge, 28, guardLines, picture.Columns); len(label) > 0 {
		attributes = append(attributes, "label="+quoteLabel(strings.Join(label, "\n")))
	}
	tone = cmp.Or(when(taken, "trace"), tone)
	if tone != "" {
		attributes = append(attributes, fmt.Sprintf("color=%q, fontcolor=%[1]q", palette.Tones[tone].Stroke))
	}
	switch {
	case taken || edge.Marks.Has(diagram.MarkSuccess):
		attributes = append(attributes, "style=bold")
	case edge.Marks.Has(diagram.MarkImplied):
		attributes = append(attributes, "style=dotted")
	case edge.Marks.Has(diagram.MarkFailure | diagram.MarkRemoved):
		attributes = append(attributes, "style=dashed")
	}
	if edge.Marks.Has(diagram.MarkLoop) {
		attributes = append(attributes, "arrowhead=empty")
	}
	return when(len(attributes) > 0, " ["+strings.Join(attributes, ", ")+"]")
}

// quote doubles backslashes, so that Graphviz expands no \N or \l in a label.
func quote(text string) string {
	text = strings.ReplaceAll(picture.Visible(text), `\`, `\\`)
	return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `"`, `\"`), "\n", `\n`) + `"`
}

// quoteLabel also keeps Graphviz from reading &amp; and the like as entities.
func quoteLabel(text string) string { return quote(strings.ReplaceAll(text, "&", "&amp;")) }
