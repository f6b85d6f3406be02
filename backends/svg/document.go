package svg

import (
	"math"
	"slices"
	"strconv"

	"dipgen/backends/picture"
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
	toned("trace", s.route.Premise())
	for i, finding := range s.diagram.Findings {
		if i == listedFindings {
			toned("", "and "+strconv.Itoa(len(s.diagram.Findings)-i)+" more")
			break
		}
		toned(string(finding.Severity), picture.Finding(finding))
	}
	return lines
}
