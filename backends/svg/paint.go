package svg

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
)

const (
	margin = 24
	// The heading and the key of a narrow graph may make the picture this wide.
	leastTextWidth = 440
	mostTextWidth  = 860
	listedFindings = 5
)

// paintDocument returns a file with the heading, the graph and the key. It has
// its own background, so that it reads the same on any page.
func (s *scene) paintDocument(styleSheet string) []byte {
	textWidth := min(max(s.size.x, leastTextWidth), mostTextWidth)
	heading := s.heading(int(textWidth))
	key := newKey(s, max(s.size.x, leastTextWidth))
	top := margin + measure(heading).y + 20
	width := max(s.size.x, measure(heading).x, key.size.x)
	size := point{width + 2*margin, top + s.size.y + 28 + key.size.y + margin}

	var c canvas
	c.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n")
	c.open(size)
	c.title(s.diagram.Title)
	c.printf("\n<style>\n%s</style>\n", styleSheet)
	c.rectangle("paper", point{}, point{math.Ceil(size.x), math.Ceil(size.y)}, 0)
	c.WriteString("\n<g class=\"top\">")
	c.text(heading, point{margin, margin})
	c.WriteString("</g>\n")
	s.paintGraph(&c, point{margin + (width-s.size.x)/2, top})
	key.paint(&c, point{margin, top + s.size.y + 28})
	c.WriteString("</svg>\n")
	return c.Bytes()
}

func (s *scene) paintFigure() []byte {
	var c canvas
	c.open(s.size.plus(point{2 * margin, 2 * margin}))
	s.paintGraph(&c, point{margin, margin})
	c.WriteString("</svg>")
	return c.Bytes()
}

func (s *scene) paintKey() []byte {
	var c canvas
	key := newKey(s, 300)
	c.open(key.size.plus(point{4, 0}))
	key.paint(&c, point{2, 0})
	c.WriteString("</svg>")
	return c.Bytes()
}

func (c *canvas) open(size point) {
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="dipgen" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d">`+"\n",
		int(math.Ceil(size.x)), int(math.Ceil(size.y)))
}

// heading returns the title, the caption, what the trace shows, and the
// findings that belong to no node.
func (s *scene) heading(width int) []line {
	lines := slices.Concat(headingFont.wrap(s.diagram.Title, width, 2), goalFont.wrap(s.diagram.Caption, width, 3))
	toned := func(tone, text string) {
		f := goalFont
		f.class = classes(f.class, tone)
		lines = append(lines, f.wrap(text, width, 3)...)
	}
	toned("trace", s.route.Title)
	for i, finding := range s.diagram.Findings {
		if i == listedFindings {
			toned("", "and "+strconv.Itoa(len(s.diagram.Findings)-i)+" more")
			break
		}
		toned(string(finding.Severity), picture.Finding(finding))
	}
	return lines
}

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

func edgeClasses(edge *ir.DiagramEdge, tone string) string {
	return classes("edge", tone,
		when(edge.Marks&(ir.MarkSuccess|ir.MarkLoop) == ir.MarkSuccess, "bold"), when(edge.Marks.Has(ir.MarkFailure|ir.MarkRemoved), "dashed"),
		when(edge.Marks.Has(ir.MarkLoop), "back"), when(edge.Marks.Has(ir.MarkImplied), "implied"), when(edge.Marks.Has(ir.MarkAside), "aside"))
}

func (s *scene) paintArrow(c *canvas, a *arrow, taken bool) {
	numbers := make([]string, len(a.edges))
	for i, e := range a.edges {
		numbers[i] = strconv.Itoa(e)
	}
	c.printf(`<g class="%s" data-edge="%s">`, classes(edgeClasses(a.DiagramEdge, s.edgeTone(a.DiagramEdge)), when(taken, "taken")), strings.Join(numbers, " "))
	c.title(s.tooltip(a))
	c.arrow(a.curve, a.tip)
	if len(a.lines) > 0 {
		size := measure(a.lines).plus(point{2, -1})
		c.rectangle("backing", a.labelAt.minus(size.times(0.5)), size, 3)
		c.centeredText(a.lines, a.labelAt)
	}
	// Arrows that share a signpost each draw it, so that it is lit with any of them.
	if signpost := s.boxes[a.to]; signpost.node == nil {
		c.printf(`<g transform="translate(%s)">`, signpost.center)
		c.shape("signpost", signpost.shape)
		c.centeredText(signpost.lines, point{})
		c.WriteString("</g>")
	}
	c.WriteString("</g>\n")
}

func nodeClasses(node *ir.DiagramNode) string {
	strong := node.Marks.Has(ir.MarkStart | ir.MarkExit | ir.MarkFocus)
	return classes("node", picture.Tone(node),
		when(strong, "strong"), when(strong && !node.Marks.Has(ir.MarkMissing|ir.MarkAdded|ir.MarkRemoved|ir.MarkChanged), "solid"),
		when(node.Marks.Has(ir.MarkGate), "gated"),
		when(node.Marks.Has(ir.MarkMissing|ir.MarkRemoved), "dashed"), when(len(node.Findings) > 0, "has-"+string(picture.Worst(node.Findings))))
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
		c.badge(string(picture.Worst(node.Findings)), codes, point{(b.size.x-badgeWidth(codes))/2 + 6, -b.size.y / 2})
	}
	c.WriteString("</g></g>\n")
}

func nodeTooltip(node *ir.DiagramNode) string {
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
