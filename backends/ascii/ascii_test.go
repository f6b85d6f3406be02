package ascii

import (
	"strings"
	"testing"
	"unicode"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/ir/diagram"
)

func TestDraw(t *testing.T) {
	want := `Review
Write a change and have it judged

┌───────────────────────────┐
│ Write (agent)             │
│ Write it                  │
│ small-model               │
│ start                     │
│ step 1 success, 3 success │
└─┬─────────────────────────┘
  └──▶ Judge

┌───────────────┐
│ Judge (agent) │
│ goal gate     │
│ DIP110        │
│ step 2 fail   │
└─┬─────────────┘
  ├──▶ Done   success
  ├──▶ Write  fail (loop)
  └┄┄▶ Ask    fallback
  warning[DIP110]: no prompt

┌─────────────┐
│ Done (tool) │
│ git push    │
│ exit        │
└─────────────┘

┌─────────────┐
│ Ask (human) │
└─┬───────────┘
  └──▶ Done

The gate fails once
  1. Write success
  2. Judge fail
  3. Write success
`
	if got := string(Draw(picturetest.Review())); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestALongGuardIsWrappedWhole(t *testing.T) {
	guard := strings.Repeat("some_variable = its_value and ", 3) + "done"
	d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A"}}, Edges: []*diagram.Edge{{From: "A", To: "A", Label: guard, Marks: diagram.MarkLoop}, {From: "A", To: "A"}}}
	want := `
  ├──▶ A  some_variable = its_value and some_variable = its_value and
  │       some_variable = its_value and done (loop)
  └──▶ A
`
	if _, got, _ := strings.Cut(string(Draw(d)), "┘"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBoxesLineUpAndHoldNoControls(t *testing.T) {
	for seed := range uint64(100) {
		d := picturetest.Random(seed)
		drawn, boxes, width := string(Draw(d)), 0, 0
		if strings.ContainsFunc(drawn+string(Stack(picture.Layers(d))), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Fatalf("seed %d: a control character in %q", seed, drawn)
		}
		for line := range strings.SplitSeq(drawn, "\n") {
			if strings.HasPrefix(line, "┌") {
				boxes, width = boxes+1, picture.Columns(line)
			} else if strings.HasPrefix(line, "│") && picture.Columns(line) != width {
				t.Errorf("seed %d: %q is not %d wide", seed, line, width)
			}
		}
		if boxes != len(d.Nodes) {
			t.Errorf("seed %d: %d boxes for %d nodes", seed, boxes, len(d.Nodes))
		}
	}
}

func TestStackAndLine(t *testing.T) {
	layers := [][]*diagram.Node{{{ID: "Odd"}}, {{ID: "B", Label: "計画を立てる"}, {ID: "Even"}}}
	want := `  ┌──────────┐
  │   Odd    │
  └──────────┘
       │
       ▼
  ┌──────────────┐   ┌──────────┐
  │ 計画を立てる │   │   Even   │
  └──────────────┘   └──────────┘
`
	if got := string(Stack(layers)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got, want := string(Line(layers)), "[Odd] → [計画を立てる | Even]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
