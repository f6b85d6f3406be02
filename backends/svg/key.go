package svg

import (
	"slices"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

const (
	sampleWidth = 30
	keyLeading  = 22
)

// key explains the shapes and lines that a picture uses.
type key struct {
	entries []keyEntry
	size    point
}

// keyEntry shows a sample node or a sample edge.
type keyEntry struct {
	name string
	node *diagram.Node
	edge *diagram.Edge
	tone string
	at   point
}

func newKey(s *scene, width float64) *key {
	k := &key{}
	for _, kind := range ir.Kinds() {
		if slices.ContainsFunc(s.diagram.Nodes, func(node *diagram.Node) bool { return node.Kind == kind }) {
			sample := &diagram.Node{Kind: kind}
			k.entries = append(k.entries, keyEntry{name: strings.ReplaceAll(string(kind), "_", " "), node: sample, tone: picture.Tone(sample)})
		}
	}
	for _, style := range []struct {
		name          string
		marks, unless diagram.Marks
	}{
		{name: "success", marks: diagram.MarkSuccess},
		{name: "failure", marks: diagram.MarkFailure},
		{name: "loop", marks: diagram.MarkLoop},
		{name: "implied", marks: diagram.MarkImplied, unless: diagram.MarkAside},
		{name: "side route", marks: diagram.MarkAside},
	} {
		if slices.ContainsFunc(s.diagram.Edges, func(edge *diagram.Edge) bool { return edge.Marks&(style.marks|style.unless) == style.marks }) {
			sample := &diagram.Edge{Marks: style.marks}
			k.entries = append(k.entries, keyEntry{name: style.name, edge: sample, tone: s.edgeTone(sample)})
		}
	}
	var at point
	for i := range k.entries {
		entryWidth := float64(sampleWidth + 6 + captionFont.width(k.entries[i].name))
		if at.x > 0 && at.x+entryWidth > width {
			at = point{0, at.y + keyLeading}
		}
		k.entries[i].at = at
		k.size = point{max(k.size.x, at.x+entryWidth), at.y + keyLeading}
		at.x += entryWidth + 16
	}
	return k
}

func (k *key) paint(c *canvas, corner point) {
	for _, entry := range k.entries {
		c.printf(`<g class="key" transform="translate(%s)">`, corner.plus(entry.at).plus(point{sampleWidth / 2, keyLeading / 2}))
		if entry.node != nil {
			c.printf(`<g class="node %s">`, entry.tone)
			c.shape("shape", newShape(entry.node.Kind, point{sampleWidth, 15}))
		} else {
			c.printf(`<g class="%s">`, edgeClasses(entry.edge, entry.tone))
			from, to := point{-sampleWidth / 2, 0}, point{sampleWidth/2 - 9, 0}
			c.arrow([]point{from, from, to, to}, point{sampleWidth / 2, 0})
		}
		c.WriteString("</g>")
		c.centeredText([]line{{captionFont, entry.name}}, point{sampleWidth/2 + 6, 0})
		c.WriteString("</g>\n")
	}
}
