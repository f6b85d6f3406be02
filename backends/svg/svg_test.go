package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/ir/diagram"
)

func draw(t *testing.T, d *diagram.Diagram, options picture.Options) []byte {
	t.Helper()
	drawn, err := Draw(t.Context(), d, options)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

// textsByElement parses a picture strictly.
func textsByElement(t *testing.T, drawn []byte) map[string][]string {
	t.Helper()
	texts, element := map[string][]string{}, ""
	for decoder := xml.NewDecoder(bytes.NewReader(drawn)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			element = token.Name.Local
			if !slices.Contains([]string{"svg", "title", "style", "g", "rect", "path", "text"}, element) {
				t.Fatalf("a text became the element <%s>", element)
			}
		case xml.CharData:
			texts[element] = append(texts[element], string(token))
		}
	}
}

func eachRandomDiagram(t *testing.T, test func(t *testing.T, d *diagram.Diagram, options picture.Options)) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			test(t, picturetest.Random(seed), picture.Options{Rankdir: []string{"TB", "LR", "BT", "RL"}[seed%4]})
		})
	}
}

func TestAnyDiagramGivesOneWellFormedPicture(t *testing.T) {
	eachRandomDiagram(t, func(t *testing.T, d *diagram.Diagram, options picture.Options) {
		drawn := draw(t, d, options)
		titles := textsByElement(t, drawn)["title"]
		for _, node := range d.Nodes {
			if !slices.Contains(titles, picture.Visible(node.ID)) {
				t.Errorf("no title for %q", node.ID)
			}
		}
		if !bytes.Equal(drawn, draw(t, d, options)) {
			t.Error("a second drawing differs")
		}
	})
}

func TestBoxesStayApartAndArrowsReachThem(t *testing.T) {
	eachRandomDiagram(t, func(t *testing.T, d *diagram.Diagram, options picture.Options) {
		s, err := newScene(t.Context(), d, picture.Route{}, options)
		if err != nil {
			t.Fatal(err)
		}
		within := func(p, center, size point) bool {
			return math.Abs(p.x-center.x) < size.x/2 && math.Abs(p.y-center.y) < size.y/2
		}
		for i, b := range s.boxes {
			for j, other := range s.boxes[:i] {
				if within(b.center, other.center, b.size.plus(other.size)) {
					t.Errorf("boxes %d and %d overlap", i, j)
				}
			}
		}
		edges := 0
		for _, a := range s.arrows {
			edges += len(a.edges)
			from, to, slack := s.boxes[a.from], s.boxes[a.to], point{8, 8}
			if !within(a.curve[0], from.center, from.size.plus(slack)) || !within(a.tip, to.center, to.size.plus(slack)) {
				t.Errorf("the arrow from %q to %q misses an end", a.From, a.To)
			}
		}
		if edges != len(d.Edges) {
			t.Errorf("%d of %d edges are drawn", edges, len(d.Edges))
		}
	})
}

func TestTextStaysText(t *testing.T) {
	const label = `<b>&amp; "x" \N`
	d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A", Label: label, Tooltip: "</title>"}}, Edges: []*diagram.Edge{{From: "A", To: "A", Label: "]]>"}}}
	texts := textsByElement(t, draw(t, d, picture.Options{}))
	if !slices.Contains(texts["text"], label) || !slices.Contains(texts["text"], "]]>") || !slices.Contains(texts["title"], "A: "+label+"\n\n</title>") {
		t.Errorf("texts %q, titles %q", texts["text"], texts["title"])
	}
}

func TestAnEmptyDiagramIsDrawn(t *testing.T) {
	if texts := textsByElement(t, draw(t, &diagram.Diagram{Title: "Nothing"}, picture.Options{}))["text"]; !slices.Contains(texts, "Nothing") {
		t.Errorf("texts %q", texts)
	}
}

func TestTheMainFlowReadsOneWay(t *testing.T) {
	d := picturetest.Review()
	slices.Reverse(d.Nodes) // Done, Ask, Judge, Write
	for rankdir, along := range map[string]func(point) float64{"TB": func(p point) float64 { return p.y }, "LR": func(p point) float64 { return p.x }} {
		s, err := newScene(t.Context(), d, picture.Route{}, picture.Options{Rankdir: rankdir})
		if err != nil {
			t.Fatal(err)
		}
		for v := 1; v < len(s.boxes); v++ {
			if along(s.boxes[v].center) >= along(s.boxes[v-1].center) {
				t.Errorf("%s: %s is not before %s", rankdir, d.Nodes[v].ID, d.Nodes[v-1].ID)
			}
		}
	}
}

func TestWhatTheStartDoesNotReachStandsByItsTarget(t *testing.T) {
	d := chain(6)
	d.Nodes[0].Marks = diagram.MarkStart
	d.Nodes = append(d.Nodes, &diagram.Node{ID: "Rescue"}, &diagram.Node{ID: "Report"})
	d.Edges = append(d.Edges, &diagram.Edge{From: "Rescue", To: "Report"}, &diagram.Edge{From: "Report", To: "5"})
	s, err := newScene(t.Context(), d, picture.Route{}, picture.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for v, beside := range map[int]int{6: 3, 7: 4} {
		if s.boxes[v].center.y != s.boxes[beside].center.y {
			t.Errorf("%s is not level with %d", d.Nodes[v].ID, beside)
		}
	}
}

func TestTheKeyListsTheLinesInUse(t *testing.T) {
	for marks, want := range map[diagram.Marks][]string{
		0:                                       {"A"},
		diagram.MarkImplied:                     {"A", "implied"},
		diagram.MarkImplied | diagram.MarkAside: {"A", "side route"},
	} {
		d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A"}}, Edges: []*diagram.Edge{{From: "A", To: "A", Marks: marks}}}
		texts := textsByElement(t, draw(t, d, picture.Options{}))["text"]
		texts = slices.DeleteFunc(texts, func(text string) bool { return text == "\n" })
		if !slices.Equal(texts, want) {
			t.Errorf("texts %q, want %q", texts, want)
		}
	}
}

// chain returns nodes in a row, each of which may also fail to the last.
func chain(length int) *diagram.Diagram {
	d := &diagram.Diagram{}
	for i := range length {
		d.Nodes = append(d.Nodes, &diagram.Node{ID: fmt.Sprint(i)})
		if i+1 < length {
			d.Edges = append(d.Edges, &diagram.Edge{From: fmt.Sprint(i), To: fmt.Sprint(i + 1)},
				&diagram.Edge{From: fmt.Sprint(i), To: fmt.Sprint(length - 1), Marks: diagram.MarkFailure})
		}
	}
	return d
}

func TestOnlyCrowdedPicturesGetSignposts(t *testing.T) {
	for length, want := range map[int]int{crowdedNodes - 1: 0, 20: 20 - 1 - nearRanks} {
		if got := bytes.Count(draw(t, chain(length), picture.Options{}), []byte(`class="signpost"`)); got != want {
			t.Errorf("%d nodes: %d signposts, want %d", length, got, want)
		}
	}
}

func TestAVeryLongArrowEndsAtASignpost(t *testing.T) {
	for span, want := range map[int]bool{farRanks: false, farRanks + 1: true} {
		d := chain(span + 1)
		d.Edges = slices.DeleteFunc(d.Edges, func(edge *diagram.Edge) bool { return edge.Marks != 0 && edge.From != "0" })
		if got := slices.Contains(textsByElement(t, draw(t, d, picture.Options{}))["text"], fmt.Sprint("→ ", span)); got != want {
			t.Errorf("an arrow over %d ranks: signpost %t, want %t", span, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	dense := chain(2)
	dense.Edges = slices.Repeat(dense.Edges[:1], maxEdges+1)
	for want, d := range map[string]*diagram.Diagram{"2000 nodes": chain(maxNodes + 1), "10000 edges": dense, "--timeout": chain(500)} {
		if _, err := Draw(t.Context(), d, picture.Options{Timeout: time.Millisecond}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v does not name %s", err, want)
		}
	}
}

func TestDOTEscapes(t *testing.T) {
	d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: `a"\`, Label: `\N &lt;`}}}
	if got, want := string(DOT(d, picture.Options{})), `"a\"\\" [label="\\N &amp;lt;", `; !strings.Contains(got, want) {
		t.Errorf("no %s in\n%s", want, got)
	}
}
