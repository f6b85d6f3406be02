package svg

import (
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

const (
	labelWidth   = 190 // the longest line of a label
	captionWidth = 170
	diamondWidth = 120 // the longest line in a diamond, which is twice as wide
	// ringGap parts an exit's or a gate's second outline from the first.
	ringGap = 4
	// visitsRoom is the height of the row that shows a trace's steps.
	visitsRoom = 20
)

// box is a node or a signpost, measured.
type box struct {
	node   *diagram.Node // nil for a signpost
	beside int           // the node from which a signpost is reached
	lines  []line
	visits string // the steps of the trace that are here
	shape  shape
	ring   *shape
	size   point
	center point
}

func newBox(node *diagram.Node, visits string) *box {
	b := &box{node: node, visits: visits}
	nameWidth := labelWidth
	if b.isDiamond() {
		nameWidth = diamondWidth
	}
	b.lines = tagFont.wrap(strings.ToUpper(strings.Join(picture.Words(node.Marks), " · ")), labelWidth, 1)
	b.lines = append(b.lines, labelFont.wrap(node.Name(), nameWidth, 4)...)
	if node.Kind == ir.Tool {
		b.lines = append(b.lines, codeFont.wrap(node.Caption, labelWidth, 1)...)
	} else {
		b.lines = append(b.lines, captionFont.wrap(node.Caption, labelWidth, 1)...)
	}
	b.lines = append(b.lines, noteFont.wrap(node.Note, labelWidth, 2)...)

	text := measure(b.lines)
	b.size = point{max(text.x+28, 76) + 2*sideRoom(node.Kind), max(text.y+16, 36)}
	if codes := picture.Codes(node.Findings); codes != "" {
		b.size = point{max(b.size.x, badgeWidth(codes)+16), b.size.y + 6}
	}
	if visits != "" {
		b.size = point{max(b.size.x, badgeWidth(visits)+16+2*sideRoom(node.Kind)), b.size.y + visitsRoom}
	}
	gap := point{2 * ringGap, 2 * ringGap}
	if b.isDiamond() {
		b.size = diamondAround(b.size.minus(point{22, 16}))
		gap = b.size.times(2.5 * ringGap / b.size.y)
	}
	b.shape = newShape(node.Kind, b.size)
	if node.Marks.Has(diagram.MarkExit | diagram.MarkGate) {
		b.size = b.size.plus(gap)
		b.ring = new(newShape(node.Kind, b.size))
		b.ring.radius, b.ring.trim = b.shape.radius+ringGap*0.8, nil
	}
	return b
}

func (b *box) isDiamond() bool { return b.node != nil && b.node.Kind == ir.Conditional }

// newSignpost returns a small box that stands for a node far away.
func newSignpost(target *diagram.Node, beside int) *box {
	b := &box{beside: beside, lines: captionFont.wrap("→ "+target.Name(), captionWidth-30, 1)}
	b.size = measure(b.lines).plus(point{16, 5})
	b.shape = newShape(ir.Agent, b.size)
	return b
}

// touch returns the move that brings the end of an edge onto the box's outline.
func (b *box) touch(end, direction point) point {
	if b.ring != nil {
		return b.ring.gap(end.minus(b.center), direction)
	}
	return b.shape.gap(end.minus(b.center), direction)
}

func badgeWidth(text string) float64 { return float64(badgeFont.width(text) + 12) }

// frame is a cluster, measured.
type frame struct {
	diagram.Cluster
	lines        []line
	corner, size point // the size stays zero if there is nothing in it
	labelAt      point
}

func newFrame(cluster diagram.Cluster) *frame {
	return &frame{Cluster: cluster, lines: frameFont.wrap(cluster.Label, 2*labelWidth, 1)}
}
