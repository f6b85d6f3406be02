package picture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/diag"
	"dipgen/ir/diagram"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text         string
		limit, lines int
		want         string
	}{
		{"short", 10, 2, "short"},
		{"  ", 10, 2, ""},
		{"run all of the tests now", 22, 3, "run all of|the tests now"},
		{"CheckImplementBudget", 16, 3, "CheckImplement|Budget"},
		{"one\r\n\ntwo", 20, 3, "one|two"},
		{"abcdefghijklmnopqrstuvwxyz", 8, 2, "abcdefgh|ijklmno…"},
		{"go test ./... -race", 12, 1, "go test ./.…"},
		{"計画を立てる。実装する", 12, 3, "計画を立て|る。実装する"},
		{"計画を「確認」", 8, 2, "計画を|「確認」"},
		{"실행 결과를 확인", 9, 3, "실행|결과를|확인"},
		{"CheckTheBudgetAndThenReport", 12, 2, "CheckThe|BudgetAndTh…"},
		{"one\ntwo\nthree", 20, 2, "one|two three…"},
		{"uses retry_budget now", 14, 3, "uses|retry_budget|now"},
		{"👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧", 4, 3, "👩‍👩‍👧👩‍👩‍👧|👩‍👩‍👧"},
		{"a\x1b[0m\u202eb\xff", 30, 1, `a\x1b[0m\u202eb` + "\ufffd"},
	} {
		if got := strings.Join(picture.Wrap(c.text, c.limit, c.lines, picture.Columns), "|"); got != c.want {
			t.Errorf("Wrap(%q, %d, %d) = %q, want %q", c.text, c.limit, c.lines, got, c.want)
		}
	}
}

func TestWrapKeepsItsLimits(t *testing.T) {
	for _, text := range picturetest.Awkward() {
		for limit := 4; limit < 40; limit++ {
			for maxLines := 1; maxLines <= 4; maxLines++ {
				lines := picture.Wrap(text, limit, maxLines, picture.Columns)
				if len(lines) > maxLines || slices.ContainsFunc(lines, func(line string) bool { return picture.Columns(line) > limit }) {
					t.Fatalf("Wrap(%q, %d, %d) = %q", text, limit, maxLines, lines)
				}
			}
		}
	}
}

func TestLayers(t *testing.T) {
	for edges, want := range map[string]string{
		"AB BC AC":        "A B C D",
		"AC AB BD CD":     "A BC D",
		"AB BC CB CD":     "A B C D", // a cycle with no loop mark
		"AB BC DB":        "A B C D", // D is never reached, and does not move B
		"AB BD DC! AC CC": "A BC D",
	} {
		d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A", Marks: diagram.MarkStart}, {ID: "B"}, {ID: "C"}, {ID: "D"}}}
		for edge := range strings.FieldsSeq(edges) {
			d.Edges = append(d.Edges, &diagram.Edge{From: edge[:1], To: edge[1:2], Marks: diagram.MarkLoop * diagram.Marks(len(edge)-2)})
		}
		var got strings.Builder
		for _, layer := range picture.Layers(d) {
			for _, node := range layer {
				got.WriteString(node.ID)
			}
			got.WriteString(" ")
		}
		if got.String() != want+" " {
			t.Errorf("%s: layers %q, want %q", edges, got.String(), want)
		}
	}
}

func TestFollowPicksEdgesAndAddsJumps(t *testing.T) {
	d := &diagram.Diagram{
		Nodes: []*diagram.Node{{ID: "A"}, {ID: "B"}},
		Edges: []*diagram.Edge{{From: "A", To: "B", Marks: diagram.MarkSuccess}, {From: "A", To: "B", Marks: diagram.MarkFailure}},
		Traces: []diagram.Trace{{Steps: []diagram.Step{
			{Node: "A", Outcome: "retry"}, {Node: "A", Outcome: "fail"}, {Node: "B", Outcome: "fail"}, {Node: "A", Outcome: "success"}, {Node: "B"},
		}}},
	}
	followed, route := picture.FollowFirst(d)
	var via []int
	for _, stop := range route.Stops {
		via = append(via, stop.Via)
	}
	if want := []int{-1, -1, 1, 2, 0}; !slices.Equal(via, want) {
		t.Errorf("edges taken: %v, want %v", via, want)
	}
	if len(d.Edges) != 2 || len(followed.Edges) != 3 {
		t.Errorf("the diagram has %d edges and its copy %d, want 2 and 3", len(d.Edges), len(followed.Edges))
	}
	if got, want := fmt.Sprint(route.Visits()), "map[0:step 1 retry, 2 fail, 4 success 1:step 3 fail, 5]"; got != want {
		t.Errorf("visits: %s, want %s", got, want)
	}
}

func TestADiffColoursOnlyItsChanges(t *testing.T) {
	d := picturetest.Review()
	success := d.Edges[1]
	if tone := picture.EdgeTones(d)(success); tone != "success" {
		t.Errorf("tone %q outside a diff", tone)
	}
	d.Edges[0].Marks |= diagram.MarkAdded
	if tone := picture.EdgeTones(d); tone(success) != "" || tone(d.Edges[0]) != "added" {
		t.Errorf("tones %q and %q in a diff", tone(success), tone(d.Edges[0]))
	}
}

func TestALongLabelKeepsItsMarksAndFindings(t *testing.T) {
	for label, want := range map[string]string{
		"":                                   "(added) [DIP003]",
		"ok":                                 "ok (added) [DIP003]",
		"a guard that goes on and on and on": "a guard that goes o…|(added) [DIP003]",
	} {
		edge := &diagram.Edge{Label: label, Marks: diagram.MarkAdded, Findings: diag.List{{Code: "DIP003", Severity: diag.Error}}}
		if got := strings.Join(picture.WrapEdgeLabel(edge, 20, 1, picture.Columns), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
