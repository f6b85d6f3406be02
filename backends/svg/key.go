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

// keyLines are the kinds of line, in the key's order.
var keyLines = []struct {
	marks diagram.Marks
	name  string
}{
	{diagram.MarkSuccess, "success"},
	{diagram.MarkFailure, "failure"},
	{diagram.MarkLoop, "loop"},
	{diagram.MarkLoop | diagram.MarkFailure, "loop on failure"},
	{diagram.MarkImplied, "implied"},
	{diagram.MarkImplied | diagram.MarkLoop, "implied loop"},
	{sideRoute, "side route"},
	{sideRoute | diagram.MarkFailure, "side route on failure"},
	{sideRoute | diagram.MarkLoop, "side route back"},
}

const sideRoute = diagram.MarkAside | diagram.MarkImplied

// lineOf returns those marks of an edge that decide how its line looks.
func lineOf(edge *diagram.Edge) diagram.Marks {
	marks := edge.Marks & (diagram.MarkSuccess | diagram.MarkFailure | diagram.MarkLoop | sideRoute)
	if marks.Has(diagram.MarkAside) {
		marks |= sideRoute
	}
	if marks != diagram.MarkSuccess {
		marks &^= diagram.MarkSuccess
	}
	return marks
}

func newKey(s *scene, width float64) *key {
	k := &key{}
	for _, kind := range ir.Kinds() {
		// A start or exit that only marks the place has neither an agent's colour nor its work.
		shows := func(node *diagram.Node) bool {
			return node.Kind == kind && (kind != ir.Agent || !isSolid(node) || node.Tooltip != "")
		}
		if slices.ContainsFunc(s.diagram.Nodes, shows) {
			sample := &diagram.Node{Kind: kind}
			k.entries = append(k.entries, keyEntry{name: strings.ReplaceAll(string(kind), "_", " "), node: sample, tone: picture.Tone(sample)})
		}
	}
	for _, line := range keyLines {
		if slices.ContainsFunc(s.diagram.Edges, func(edge *diagram.Edge) bool { return lineOf(edge) == line.marks }) {
			sample := &diagram.Edge{Marks: line.marks}
			k.entries = append(k.entries, keyEntry{name: line.name, edge: sample, tone: s.edgeTone(sample)})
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
