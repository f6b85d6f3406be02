// Package ascii draws a diagram for a terminal. It is part of the
// compiler's inside.
package ascii

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/backends/picture"
	"dipgen/diag"
	"dipgen/ir/diagram"
)

const (
	pageWidth  = 78
	labelWidth = 60
)

// Draw returns a box for each node, in the order of a run, with the routes out
// of it listed below. A route names its target by ID.
func Draw(d *diagram.Diagram) []byte {
	d, route := picture.FollowFirst(d)
	var out bytes.Buffer
	for _, line := range slices.Concat(picture.Wrap(d.Title, pageWidth, 2, picture.Columns), picture.Wrap(d.Caption, pageWidth, 6, picture.Columns)) {
		out.WriteString(line + "\n")
	}
	writeFindings(&out, "", d.Findings)
	index, visits := picture.NewIndex(d), route.Visits()
	for _, node := range slices.Concat(picture.Layers(d)...) {
		v := index.Node[node.ID]
		writeBox(&out, boxLines(node, visits[v]), len(index.Out[v]) > 0)
		writeRoutes(&out, d, index.Out[v])
		writeFindings(&out, "  ", node.Findings)
		for _, e := range index.Out[v] {
			writeFindings(&out, "  ", d.Edges[e].Findings)
		}
	}
	writeTrace(&out, route)
	return out.Bytes()
}

func boxLines(node *diagram.Node, visits string) []string {
	head := picture.OneLine(node.ID)
	if node.Kind != "" {
		head += " (" + picture.OneLine(string(node.Kind)) + ")"
	}
	lines := []string{head}
	if node.Name() != node.ID {
		lines = append(lines, picture.Wrap(node.Label, labelWidth, 4, picture.Columns)...)
	}
	if node.Cluster != "" {
		lines = append(lines, "in "+picture.OneLine(node.Cluster))
	}
	return append(lines, picture.Remarks(node, visits)...)
}

func writeBox(out *bytes.Buffer, lines []string, hasRoutes bool) {
	width := 2
	for _, line := range lines {
		width = max(width, picture.Columns(line))
	}
	fmt.Fprintf(out, "\n┌%s┐\n", strings.Repeat("─", width+2))
	for _, line := range lines {
		fmt.Fprintf(out, "│ %s │\n", pad(line, width))
	}
	joint := "─"
	if hasRoutes {
		joint = "┬"
	}
	fmt.Fprintf(out, "└─%s%s┘\n", joint, strings.Repeat("─", width))
}

func writeRoutes(out *bytes.Buffer, d *diagram.Diagram, edges []int) {
	width := 0
	for _, e := range edges {
		width = max(width, min(picture.Columns(picture.OneLine(d.Edges[e].To)), labelWidth))
	}
	for i, e := range edges {
		edge, branch, trunk, shaft := d.Edges[e], "├", "│", "──"
		if i == len(edges)-1 {
			branch, trunk = "└", " "
		}
		if edge.Marks.Has(diagram.MarkImplied) {
			shaft = "┄┄"
		}
		head := fmt.Sprintf("  %s%s▶ %s  ", branch, shaft, pad(picture.OneLine(edge.To), width))
		indent := picture.Columns(head)
		words := strings.Join(routeWords(edge, max(pageWidth-indent, labelWidth/2)), "\n"+pad("  "+trunk, indent))
		out.WriteString(strings.TrimRight(head+words, " ") + "\n")
	}
}

// routeWords wraps a label without cutting it, as a terminal has no tooltip for the rest.
func routeWords(edge *diagram.Edge, width int) []string {
	words, remarks := picture.OneLine(edge.Label), picture.Words(edge.Marks)
	if edge.Marks.Has(diagram.MarkLoop) {
		remarks = append(remarks, "loop")
	}
	if len(remarks) > 0 {
		words += " (" + strings.Join(remarks, ", ") + ")"
	}
	return picture.Wrap(words, width, len(words)+1, picture.Columns)
}

func writeFindings(out *bytes.Buffer, indent string, findings diag.List) {
	for _, finding := range findings {
		out.WriteString(indent + picture.OneLine(picture.Finding(finding)) + "\n")
	}
}

func writeTrace(out *bytes.Buffer, route picture.Route) {
	if len(route.Stops) > 0 {
		fmt.Fprintf(out, "\n%s\n", picture.OneLine(cmp.Or(route.Title, "Trace")))
	}
	for i, stop := range route.Stops {
		fmt.Fprintf(out, "%3d. %s\n", i+1, picture.OneLine(stop.Node+" "+stop.Outcome+" "+stop.Note))
	}
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-picture.Columns(text), 0))
}
