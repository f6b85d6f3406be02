package svg

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dipgen/backends/picture"
	"dipgen/backends/svg/graphviz"
	"dipgen/ir/diagram"
)

// layOut has Graphviz place the scene. One of its points is one pixel.
func (s *scene) layOut(ctx context.Context) error {
	answer, err := graphviz.Layout(ctx, s.layoutRequest(), cmp.Or(s.options.Timeout, picture.DefaultTimeout))
	if err != nil {
		return err
	}
	var layout struct {
		Bounds  string `json:"bb"`
		Objects []placement
		Edges   []placement
	}
	if err := json.Unmarshal(answer, &layout); err != nil {
		return fmt.Errorf("reading the layout by Graphviz: %w", err)
	}
	if bounds := parsePoints(layout.Bounds, 0); len(bounds) == 2 {
		s.size = point{bounds[1].x, -bounds[1].y}
	}
	for _, placed := range slices.Concat(layout.Objects, layout.Edges) {
		s.place(placed)
	}
	if slices.ContainsFunc(s.arrows, func(a *arrow) bool { return len(a.curve) == 0 }) {
		return errors.New("the layout by Graphviz lost an edge; try another --rankdir")
	}
	return nil
}

func (s *scene) layoutRequest() []byte {
	var dot bytes.Buffer
	fmt.Fprintf(&dot, "digraph{rankdir=%s;nodesep=0.36;ranksep=0.46;newrank=true;fontname=Arial;fontsize=%d;labeljust=l;\n", s.options.Direction(s.diagram), fillerSize)
	fmt.Fprintf(&dot, "node[shape=box,fixedsize=true,label=\" \",fontname=Arial];edge[fontname=Arial,fontsize=%d,arrowsize=0.9];\n", fillerSize)
	s.requestBoxes(&dot)
	between := map[[2]int]int{}
	for _, a := range s.arrows {
		between[a.pair()]++
	}
	for i, a := range s.arrows {
		label := filler(a.lines)
		if between[a.pair()] > 1 { // an arrow with no label would be drawn over its twin
			label = cmp.Or(label, "0")
		}
		if a.backward {
			fmt.Fprintf(&dot, "n%d->n%d[dir=back,", a.to, a.from)
		} else {
			fmt.Fprintf(&dot, "n%d->n%d[", a.from, a.to)
		}
		fmt.Fprintf(&dot, "id=e%d,minlen=%d,weight=%d,label=\"%s\"];\n", i, a.span, s.weight(a), label)
	}
	dot.WriteString("}\n")
	return dot.Bytes()
}

// weight says how much it matters that an arrow is short and straight.
func (s *scene) weight(a *arrow) int {
	switch {
	case a.backward || !picture.OnMainFlow(a.Edge) || a.Marks.Has(diagram.MarkFailure) || s.boxes[a.to].node == nil:
		return 1
	case a.Marks.Has(diagram.MarkSuccess):
		return 6
	}
	return 3
}

// requestBoxes also makes the frames, in the order in which it names them.
func (s *scene) requestBoxes(dot *bytes.Buffer) {
	withSignposts := make([][]int, len(s.diagram.Nodes))
	for v, b := range s.boxes {
		owner := v
		if b.node == nil {
			owner = b.beside
		}
		withSignposts[owner] = append(withSignposts[owner], v)
	}
	picture.Nest(s.diagram, func(_ int, cluster diagram.Cluster) {
		f := newFrame(cluster)
		fmt.Fprintf(dot, "subgraph cluster%d{margin=14;label=\"%s\";\n", len(s.frames), filler(f.lines))
		s.frames = append(s.frames, f)
	}, func(_, node int) {
		for _, v := range withSignposts[node] {
			b := s.boxes[v]
			fmt.Fprintf(dot, "n%d[width=%.3f,height=%.3f%s];\n", v, b.size.x/72, b.size.y/72, when(b.isDiamond(), ",shape=diamond"))
		}
	}, func(int) {
		dot.WriteString("}\n")
	})
}

const (
	fillerSize    = 12
	fillerAdvance = 0.556 * fillerSize // of a digit
	// labelRoom keeps a label off its edge.
	labelRoom = 8
)

// filler returns a label of digits that takes as much room as lines.
func filler(lines []line) string {
	if len(lines) == 0 {
		return ""
	}
	digits := int(math.Ceil((measure(lines).x + labelRoom) / fillerAdvance))
	return strings.Repeat("0", digits) + strings.Repeat(`\n0`, len(lines)-1)
}

// placement is what Graphviz says of a node, cluster or edge.
type placement struct {
	Name, ID, Pos string
	Bounds        string `json:"bb"`
	Label         string `json:"lp"`
}

func (s *scene) place(placed placement) {
	var labelAt point
	if at := parsePoints(placed.Label, s.size.y); len(at) == 1 {
		labelAt = at[0]
	}
	points := parsePoints(cmp.Or(placed.Pos, placed.Bounds), s.size.y)
	if b := numbered(s.boxes, placed.Name, "n"); b != nil && len(points) == 1 {
		b.center = points[0]
	} else if f := numbered(s.frames, placed.Name, "cluster"); f != nil && len(points) == 2 {
		f.corner, f.labelAt = point{points[0].x, points[1].y}, labelAt
		f.size = point{points[1].x, points[0].y}.minus(f.corner)
	} else if a := numbered(s.arrows, placed.ID, "e"); a != nil && len(points) >= 5 {
		a.tip, a.curve, a.labelAt = points[0], points[1:], labelAt
		if direction := s.options.Direction(s.diagram); direction == "LR" || direction == "RL" {
			a.labelAt.y -= 2 // or it would rest on the line
		}
		if a.backward {
			slices.Reverse(a.curve)
		}
		s.closeGaps(a)
	}
}

// closeGaps brings both ends of an arrow up to the outlines of its boxes.
func (s *scene) closeGaps(a *arrow) {
	first, last := &a.curve[0], &a.curve[len(a.curve)-1]
	*first = first.plus(s.boxes[a.from].touch(*first, a.curve[1].direction(*first)))
	gap := s.boxes[a.to].touch(a.tip, last.direction(a.tip))
	*last, a.tip = last.plus(gap), a.tip.plus(gap)
}

// numbered returns the item that a name such as "n12" stands for, or nil.
func numbered[T any](items []*T, name, prefix string) *T {
	digits, found := strings.CutPrefix(name, prefix)
	if i, err := strconv.Atoi(digits); found && err == nil && i < len(items) {
		return items[i]
	}
	return nil
}

// parsePoints reads the pairs of numbers in a Graphviz attribute, and turns its
// upward y axis over.
func parsePoints(text string, height float64) []point {
	var numbers []float64
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if number, err := strconv.ParseFloat(field, 64); err == nil { // "e" and "s" only name an arrow's tip
			numbers = append(numbers, number)
		}
	}
	points := make([]point, len(numbers)/2)
	for i := range points {
		points[i] = point{numbers[2*i], height - numbers[2*i+1]}
	}
	return points
}
