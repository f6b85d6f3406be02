// Package mermaid writes a diagram as a Mermaid flowchart. It is part of
// the compiler's inside.
package mermaid

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

// lineWidth is generous, since Mermaid wraps lines itself.
const lineWidth = 80

// Draw returns a flowchart of d, with its first trace if it has any.
func Draw(d *diagram.Diagram, options picture.Options) []byte {
	d, route := picture.FollowFirst(d)
	c := chart{palette: picture.NewPalette(options.Theme), classes: map[string][]string{}, links: map[string][]string{}}
	if options.Theme == "dark" {
		c.WriteString(`%%{init: {"theme": "dark"}}%%` + "\n")
	}
	c.WriteString("flowchart " + options.Direction(d) + "\n")

	nodeNames, clusterNames, visits := names{prefix: "n_"}, names{prefix: "c_"}, route.Visits()
	picture.Nest(d, func(depth int, cluster diagram.Cluster) {
		c.statement(depth, "subgraph %s[%s]", clusterNames.of(cluster.ID), quote(cmp.Or(escape(picture.OneLine(cluster.Label)), " ")))
	}, func(depth, v int) {
		c.node(depth, nodeNames.of(d.Nodes[v].ID), d.Nodes[v], visits[v])
	}, func(depth int) {
		c.statement(depth, "end")
	})
	taken, edgeTone := route.Edges(), picture.EdgeTones(d)
	for e, edge := range d.Edges {
		c.statement(0, "%s %s %s", nodeNames.of(edge.From), link(edge), nodeNames.of(edge.To))
		if style := c.linkStyle(edge, edgeTone(edge), taken[e]); style != "" {
			c.links[style] = append(c.links[style], strconv.Itoa(e))
		}
	}
	c.writeStyles()
	for _, cluster := range d.Clusters { // Mermaid's own yellow would read as a change
		if name, drawn := clusterNames.byID[cluster.ID]; drawn {
			c.statement(0, "style %s fill:%s,stroke:%s,color:%s", name, c.palette.Frame, c.palette.Faint, c.palette.Muted)
		}
	}
	return c.Bytes()
}

type chart struct {
	bytes.Buffer
	palette picture.Palette
	classes map[string][]string // the nodes of each class
	links   map[string][]string // the numbers of the edges in each style
}

func (c *chart) statement(depth int, format string, args ...any) {
	fmt.Fprintf(c, strings.Repeat("  ", depth+1)+format+"\n", args...)
}

func (c *chart) node(depth int, name string, node *diagram.Node, visits string) {
	left, right := brackets(node)
	label := "<b>" + escape(picture.Wrap(node.Name(), lineWidth, 4, picture.Columns)...) + "</b>"
	if remarks := picture.Remarks(node, visits); len(remarks) > 0 {
		label += "<br>" + escape(remarks...)
	}
	c.statement(depth, "%s%s%s%s", name, left, quote(label), right)

	join := func(class string) { c.classes[class] = append(c.classes[class], name) }
	join(picture.Tone(node))
	switch {
	case len(node.Findings) > 0:
		join(outlined + string(picture.Worst(node.Findings)))
	case visits != "":
		join(outlined + "trace")
	case node.Marks.Has(diagram.MarkGate):
		join(outlined + "gate")
	case node.Marks.Has(diagram.MarkStart | diagram.MarkExit | diagram.MarkFocus):
		join(outlined + "plain")
	}
}

func brackets(node *diagram.Node) (left, right string) {
	switch node.Kind {
	case ir.Tool:
		return "[", "]"
	case ir.Human:
		return "{{", "}}"
	case ir.Conditional:
		return "{", "}"
	case ir.Parallel:
		return "[/", `\]`
	case ir.FanIn:
		return `[\`, "/]"
	case ir.Subgraph:
		return "[[", "]]"
	case ir.ManagerLoop:
		return "([", "])"
	}
	return "(", ")"
}

func link(edge *diagram.Edge) string {
	arrow := "-->"
	if edge.Marks.Has(diagram.MarkFailure | diagram.MarkAside | diagram.MarkRemoved) {
		arrow = "-.->"
	} else if edge.Marks.Has(diagram.MarkSuccess) {
		arrow = "==>"
	}
	if lines := picture.WrapEdgeLabel(edge, lineWidth, 2, picture.Columns); len(lines) > 0 {
		arrow += "|" + quote(escape(lines...)) + "|"
	}
	return arrow
}

func (c *chart) linkStyle(edge *diagram.Edge, tone string, taken bool) string {
	switch {
	case taken:
		return "stroke:" + c.palette.Tones["trace"].Stroke + ",stroke-width:4px"
	case tone != "":
		return "stroke:" + c.palette.Tones[tone].Stroke
	case edge.Marks.Has(diagram.MarkImplied):
		return "stroke:" + c.palette.Faint
	}
	return ""
}

// outlined begins the name of a class that gives a heavy outline in a tone. It
// sorts after the other classes, which it must override.
const outlined = "with_"

func (c *chart) writeStyles() {
	for _, class := range slices.Sorted(maps.Keys(c.classes)) {
		name := "is_" + class // "subgraph" is a keyword
		if tone, heavy := strings.CutPrefix(class, outlined); heavy {
			name = class
			c.statement(0, "classDef %s stroke:%s,stroke-width:3px", name, c.palette.Tones[tone].Stroke)
		} else {
			c.statement(0, "classDef %s fill:%s,stroke:%s,color:%s", name, c.palette.Tones[tone].Fill, c.palette.Tones[tone].Stroke, c.palette.Ink)
		}
		c.statement(0, "class %s %s", strings.Join(c.classes[class], ","), name)
	}
	for _, style := range slices.Sorted(maps.Keys(c.links)) {
		c.statement(0, "linkStyle %s %s", strings.Join(c.links[style], ","), style)
	}
}
