package svg

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir/diagram"
)

func (s *scene) paintGraph(c *canvas, corner point) {
	c.printf(`<g class="%s" transform="translate(%s)">`+"\n", classes("graph", when(len(s.route.Stops) > 0, "tracing")), corner)
	for _, f := range s.frames {
		if f.size.x > 0 {
			c.WriteString(`<g class="cluster">`)
			c.title(f.ID)
			c.rectangle("frame", f.corner, f.size, 10)
			c.centeredText(f.lines, f.labelAt.plus(point{0, 2}))
			c.WriteString("</g>\n")
		}
	}
	taken := s.route.Edges()
	for _, a := range s.arrows {
		s.paintArrow(c, a, slices.ContainsFunc(a.edges, func(e int) bool { return taken[e] }))
	}
	for v := range s.diagram.Nodes {
		paintNode(c, v, s.boxes[v])
	}
	c.WriteString("</g>\n")
}

func edgeClasses(edge *diagram.Edge, tone string) string {
	return classes("edge", tone,
		when(edge.Marks&(diagram.MarkSuccess|diagram.MarkLoop) == diagram.MarkSuccess, "bold"), when(edge.Marks.Has(diagram.MarkFailure|diagram.MarkRemoved), "dashed"),
		when(edge.Marks.Has(diagram.MarkLoop), "back"), when(edge.Marks.Has(diagram.MarkImplied), "implied"), when(edge.Marks.Has(diagram.MarkAside), "aside"),
		when(len(edge.Findings) > 0, "flagged"), when(edge.Marks.Has(diagram.MarkUntaken|diagram.MarkFaded), "untaken"))
}

func (s *scene) paintArrow(c *canvas, a *arrow, taken bool) {
	numbers := make([]string, len(a.edges))
	for i, e := range a.edges {
		numbers[i] = strconv.Itoa(e)
	}
	c.printf(`<g class="%s" data-edge="%s">`, classes(edgeClasses(a.Edge, s.edgeTone(a.Edge)), when(taken, "taken")), strings.Join(numbers, " "))
	c.title(s.tooltip(a))
	c.arrow(a.curve, a.tip)
	if len(a.lines) > 0 {
		size := measure(a.lines).plus(point{2, -1})
		c.rectangle("backing", a.labelAt.minus(size.times(0.5)), size, 3)
		c.centeredText(a.lines, a.labelAt)
	}
	// Arrows that share a signpost each draw it, so that it is lit with any of them.
	if signpost := s.boxes[a.to]; signpost.node == nil {
		c.printf(`<g class="sign" transform="translate(%s)">`, signpost.center)
		c.shape("signpost", signpost.shape)
		c.centeredText(signpost.lines, point{})
		c.WriteString("</g>")
	}
	c.WriteString("</g>\n")
}

const strong = diagram.MarkStart | diagram.MarkExit | diagram.MarkFocus

func isSolid(node *diagram.Node) bool {
	return node.Marks.Has(strong) && !node.Marks.Has(diagram.MarkMissing|diagram.MarkAdded|diagram.MarkRemoved|diagram.MarkChanged)
}

func nodeClasses(node *diagram.Node) string {
	return classes("node", picture.Tone(node),
		when(node.Marks.Has(strong), "strong"), when(isSolid(node), "solid"),
		when(node.Marks.Has(diagram.MarkGate), "gated"), when(node.Marks.Has(diagram.MarkUntaken|diagram.MarkFaded), "untaken"),
		when(node.Marks.Has(diagram.MarkMissing|diagram.MarkRemoved), "dashed"), when(len(node.Findings) > 0, "flagged has-"+string(picture.Worst(node.Findings))))
}

func paintNode(c *canvas, v int, b *box) {
	node := b.node
	c.printf(`<g class="%s" data-node="%d" transform="translate(%s)">`, classes(nodeClasses(node), when(b.visits != "", "taken")), v, b.center)
	c.title(node.ID)
	c.WriteString("<g>") // a reader is shown the innermost title
	if tooltip := nodeTooltip(node); tooltip != node.ID {
		c.title(tooltip)
	}
	if b.ring != nil {
		c.shape("ring", *b.ring)
	}
	c.shape("shape", b.shape)
	if b.visits == "" {
		c.centeredText(b.lines, point{})
	} else {
		c.centeredText(b.lines, point{0, -visitsRoom / 2})
		c.badge("trace", b.visits, point{0, measure(b.lines).y/2 + 2})
	}
	// The codes straddle the outline, off the middle where most edges meet it.
	if codes := picture.Codes(node.Findings); codes != "" {
		at := point{(b.size.x-badgeWidth(codes))/2 + 6, -b.size.y / 2}
		if b.isDiamond() {
			at = point{badgeWidth(codes)/2 + 10, 7 - b.size.y/2}
		}
		c.badge(string(picture.Worst(node.Findings)), codes, at)
	}
	c.WriteString("</g></g>\n")
}

func nodeTooltip(node *diagram.Node) string {
	parts := []string{node.ID}
	if node.Name() != node.ID {
		parts[0] += ": " + node.Label
	}
	if text := cmp.Or(node.Tooltip, node.Caption); text != "" {
		parts = append(parts, text)
	}
	for _, finding := range node.Findings {
		parts = append(parts, picture.Finding(finding))
	}
	return strings.Join(parts, "\n\n")
}
