package svg

import (
	"slices"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir"
)

const (
	guardWidth = 150
	guardLines = 3
	// In a picture of crowdedNodes, an arrow ends at a signpost if its target has
	// crowdedSources and is more than nearRanks away.
	crowdedNodes   = 16
	crowdedSources = 5
	nearRanks      = 3
)

// arrow is one or more edges that look alike and join the same nodes.
type arrow struct {
	*ir.DiagramEdge       // the first of them
	edges           []int // their numbers
	from, to        int   // boxes
	backward        bool  // it runs against the direction of the picture
	span            int   // how many ranks it crosses
	lines           []line

	curve   []point // a start and three points for each Bézier segment
	tip     point
	labelAt point
}

func (s *scene) addArrows() {
	type likeness struct {
		from, to string
		marks    ir.DiagramMarks
		tone     string
	}
	index, alike := picture.NewIndex(s.diagram), map[likeness]*arrow{}
	for e, edge := range s.diagram.Edges {
		key := likeness{edge.From, edge.To, edge.Marks, picture.EdgeTone(edge)}
		a := alike[key]
		// An edge without a label would be lost in another's arrow.
		if a == nil || len(a.edges) == guardLines || edge.Label == "" || a.Label == "" {
			a = &arrow{DiagramEdge: edge, from: index.Node[edge.From], to: index.Node[edge.To]}
			alike[key], s.arrows = a, append(s.arrows, a)
		}
		a.edges = append(a.edges, e)
		a.lines = append(a.lines, guardFont.wrap(picture.EdgeLabel(edge), guardWidth, guardLines)...)
	}
	// Each node stands as early as it can, close to what leads to it.
	rank := s.orient().depths()
	for _, a := range s.arrows {
		a.span = max(rank[a.to]-rank[a.from], rank[a.from]-rank[a.to])
	}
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

// orient decides which arrows run backward, so that Graphviz meets no cycle and
// the main flow reads in one direction. It follows that flow from the start,
// then the other routes, and turns an arrow that would close a cycle. The
// result is the boxes that follow each box.
func (s *scene) orient() dag {
	out, after := make([][]*arrow, len(s.boxes)), make(dag, len(s.boxes))
	for _, a := range s.arrows {
		out[a.from] = append(out[a.from], a)
	}
	seen := make([]bool, len(s.boxes))
	var postponed []*arrow
	var visit func(v int)
	follow := func(a *arrow) {
		if a.backward = a.from != a.to && after.reaches(a.to, a.from); a.backward {
			after[a.to] = append(after[a.to], a.from)
		} else if a.from != a.to {
			after[a.from] = append(after[a.from], a.to)
			visit(a.to)
		}
	}
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, a := range out[v] {
			if picture.OnMainFlow(a.DiagramEdge) {
				follow(a)
			} else {
				postponed = append(postponed, a)
			}
		}
	}
	for _, startsOnly := range []bool{true, false} {
		for v, b := range s.boxes {
			if startsOnly && !b.node.Marks.Has(ir.MarkStart|ir.MarkFocus) {
				continue
			}
			for visit(v); len(postponed) > 0; {
				next := postponed[0]
				postponed = postponed[1:]
				follow(next)
			}
		}
	}
	return after
}

// addSignposts shortens the long arrows into a node that many share, such as a
// common failure handler. Drawn in full they would run beside the whole picture.
func (s *scene) addSignposts() {
	if len(s.boxes) < crowdedNodes {
		return
	}
	sources, joined := make([]int, len(s.boxes)), map[[2]int]bool{}
	for _, a := range s.arrows {
		if pair := [2]int{a.from, a.to}; !joined[pair] {
			joined[pair] = true
			sources[a.to]++
		}
	}
	signposts := map[[2]int]int{}
	for _, a := range s.arrows {
		if sources[a.to] < crowdedSources || a.span <= nearRanks {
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

// dag lists the successors of each vertex of a graph without cycles.
type dag [][]int

func (g dag) reaches(from, to int) bool {
	if len(g[from]) == 0 {
		return false
	}
	seen := make([]bool, len(g))
	for pending := []int{from}; len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, next := range g[v] {
			if next == to {
				return true
			} else if !seen[next] {
				seen[next], pending = true, append(pending, next)
			}
		}
	}
	return false
}

// depths returns the length of the longest path to each vertex.
func (g dag) depths() []int {
	waiting, depth := make([]int, len(g)), make([]int, len(g))
	for _, successors := range g {
		for _, v := range successors {
			waiting[v]++
		}
	}
	var ready []int
	for v := range g {
		if waiting[v] == 0 {
			ready = append(ready, v)
		}
	}
	for ; len(ready) > 0; ready = ready[1:] {
		for _, v := range g[ready[0]] {
			depth[v] = max(depth[v], depth[ready[0]]+1)
			if waiting[v]--; waiting[v] == 0 {
				ready = append(ready, v)
			}
		}
	}
	return depth
}
