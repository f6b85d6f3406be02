package svg

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"dipgen/backends/picture"
)

// canvas writes SVG elements.
type canvas struct{ bytes.Buffer }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

// number returns a coordinate, to a tenth of a pixel.
func number(x float64) string {
	return strconv.FormatFloat(float64(int(math.Round(x*10)))/10, 'f', -1, 64)
}

func (p point) String() string { return number(p.x) + "," + number(p.y) }

func escape(text string) string { return html.EscapeString(picture.Visible(text)) }

// classes joins the names that are not empty.
func classes(names ...string) string {
	return strings.Join(strings.Fields(strings.Join(names, " ")), " ")
}

func when(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

func (c *canvas) open(size point) {
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="dipgen" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d">`+"\n",
		int(math.Ceil(size.x)), int(math.Ceil(size.y)))
}

func (c *canvas) title(text string) { c.printf("<title>%s</title>", escape(text)) }

// text writes lines from a top edge down. The style sheet anchors them on at.x.
func (c *canvas) text(lines []line, at point) {
	for _, line := range lines {
		baseline := at.y + float64(line.leading)/2 + float64(line.size)*0.35
		c.printf(`<text class="%s" x="%s" y="%s">%s</text>`, line.class, number(at.x), number(baseline), escape(line.text))
		at.y += float64(line.leading)
	}
}

func (c *canvas) centeredText(lines []line, center point) {
	c.text(lines, point{center.x, center.y - measure(lines).y/2})
}

func (c *canvas) rectangle(class string, corner, size point, radius float64) {
	c.printf(`<rect class="%s" x="%s" y="%s" width="%s" height="%s" rx="%s"/>`,
		class, number(corner.x), number(corner.y), number(size.x), number(size.y), number(radius))
}

func (c *canvas) shape(class string, s shape) {
	c.printf(`<path class="%s" d="`, class)
	command := "M"
	for i, corner := range s.corners {
		if s.radius == 0 {
			c.printf("%s%s", command, corner)
		} else {
			before, after := s.corners[(i+len(s.corners)-1)%len(s.corners)], s.corners[(i+1)%len(s.corners)]
			c.printf("%s%sQ%s %s", command, corner.plus(corner.direction(before).times(s.radius)),
				corner, corner.plus(corner.direction(after).times(s.radius)))
		}
		command = "L"
	}
	c.WriteString("Z")
	for _, stroke := range s.trim {
		c.printf("M%sL%s", stroke[0], stroke[1])
	}
	c.WriteString(`"/>`)
}

// arrow writes a curve and a head that reaches from its end to tip.
func (c *canvas) arrow(curve []point, tip point) {
	c.printf(`<path class="line" d="M%sC`, curve[0])
	for _, p := range curve[1 : len(curve)-1] {
		c.printf("%s ", p)
	}
	end := curve[len(curve)-1]
	along := end.direction(tip)
	across := point{-along.y, along.x}.times(3.4)
	c.printf(`%s"/><path class="head" d="M%sL%sL%sZ"/>`, end, tip.minus(along), end.plus(across), end.minus(across))
}

// badge writes a small filled label.
func (c *canvas) badge(class, text string, center point) {
	size := point{badgeWidth(text), float64(badgeFont.leading)}
	c.printf(`<g class="badge %s">`, class)
	c.rectangle("pill", center.minus(size.times(0.5)), size, size.y/2)
	c.centeredText([]line{{badgeFont, text}}, center)
	c.WriteString("</g>")
}
