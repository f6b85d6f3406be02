package svg

import (
	"slices"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir/diagram"
)

const (
	guardWidth = 150
	guardLines = 3
	// In a picture of crowdedNodes, an arrow ends at a signpost if its target has
	// crowdedSources and is more than nearRanks away, or is more than farRanks away.
	crowdedNodes   = 16
	crowdedSources = 5
	nearRanks      = 3
	farRanks       = 24
)

// arrow is one or more edges that look alike and join the same nodes.
type arrow struct {
	*diagram.Edge       // the first of them
	edges         []int // their numbers
	from, to      int   // boxes
	backward      bool  // it runs against the direction of the picture
	span          int   // how many ranks it crosses
	lines         []line

	curve   []point // a start and three points for each Bézier segment
	tip     point
	labelAt point
}

// pair returns the boxes that a joins, whichever way it points.
func (a *arrow) pair() [2]int { return [2]int{min(a.from, a.to), max(a.from, a.to)} }

func (s *scene) addArrows() {
	type likeness struct {
		from, to string
		marks    diagram.Marks
		tone     string
	}
	index, alike := picture.NewIndex(s.diagram), map[likeness]*arrow{}
	for e, edge := range s.diagram.Edges {
		key := likeness{edge.From, edge.To, edge.Marks, s.edgeTone(edge)}
		a := alike[key]
		// An edge without a label would be lost in another's arrow.
		if a == nil || len(a.edges) == guardLines || edge.Label == "" || a.Label == "" {
			a = &arrow{Edge: edge, from: index.Node[edge.From], to: index.Node[edge.To]}
			alike[key], s.arrows = a, append(s.arrows, a)
		}
		if len(a.lines) > 0 {
			a.lines[len(a.lines)-1].text += " /"
		}
		a.edges = append(a.edges, e)
		a.lines = append(a.lines, guardFont.set(picture.WrapEdgeLabel(edge, guardWidth*1000, guardLines, guardFont.thousandths))...)
	}
	s.rank()
	s.addSignposts()
}

// tooltip returns all that the arrow's edges say.
func (s *scene) tooltip(a *arrow) string {
	lines := []string{a.From + " → " + a.To}
	for _, e := range a.edges {
		edge := s.diagram.Edges[e]
		lines = append(lines, edge.Label, edge.Tooltip)
		for _, finding := range edge.Findings {
			lines = append(lines, picture.Finding(finding))
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// addSignposts shortens the longest arrows, and the long ones into a node that
// many share, such as a common failure handler. Drawn in full they would run
// beside the whole picture, and cost a layout quadratic time.
func (s *scene) addSignposts() {
	if len(s.boxes) < crowdedNodes {
		return
	}
	sources, joined := make([]int, len(s.boxes)), map[[2]int]bool{}
	for _, a := range s.arrows {
		if pair := [2]int{a.from, a.to}; !joined[pair] && a.from != a.to {
			joined[pair] = true
			sources[a.to]++
		}
	}
	signposts := map[[2]int]int{}
	for _, a := range s.arrows {
		if a.span <= nearRanks || a.span <= farRanks && sources[a.to] < crowdedSources {
			continue
		}
		pair := [2]int{a.from, a.to}
		if signposts[pair] == 0 {
			signposts[pair] = len(s.boxes)
			s.boxes = append(s.boxes, newSignpost(s.boxes[a.to].node, a.from))
		}
		a.to, a.backward, a.span = signposts[pair], false, 1
	}
}
