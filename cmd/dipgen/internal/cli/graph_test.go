package cli

import "testing"

func TestPictureCommands(t *testing.T) {
	const ends = `
  start: A
  exit: D
  agent A
    label: First
    model: claude-sonnet-4-6
    provider: anthropic
    prompt: Go.
  agent D
    prompt: Stop.
`
	inProject(t, "-- fork.dip --\nworkflow Fork"+ends+`
  parallel P -> C, B
  fan_in J <- B, C
  agent B
    prompt: b
  agent C
    prompt: c
  edges
    A -> P
    J -> D
    J -> A when ctx.outcome = fail loop
-- parent.dip --
workflow Parent`+ends+`
  subgraph S
    ref: fork.dip
  edges
    A -> S
    S -> D
-- broken.dip --
workflow Broken`+ends+`
  edges
    A -> D
    A -> Lost
-- slow.dip --
workflow Slow`+ends+`
  tool T
    command: make
  edges
    A -> T
    T -> D
`)
	expectations{
		"graph --compact fork.dip":                  {0, "[First] → [P] → [B | C] → [J] → [D]\n", ""},
		"graph fork.dip":                            {0, "  │    B     │   │    C     │\n", ""},
		"--format json graph parent.dip":            {0, "{\n  \"layers\": [\n    [\n      \"A\"\n    ],\n    [\n      \"S\"\n", ""},
		"graph --format json parent.dip broken.dip": {0, `{"file":"broken.dip","layers":[["A"],["D","Lost"]]}` + "\n", ""},
		"graph absent.dip":                          {1, "", "absent.dip"},
		"export-mermaid parent.dip":                 {0, `subgraph c_S["S"]`, ""},
		"compile --to svg broken.dip":               {1, "", "--findings draws it"},
		"compile --to svg --findings broken.dip":    {1, ">[DIP003]</text>", "DIP003"},
		"compile --to svg --timeout 1ns fork.dip":   {1, "", "GEN090"},
		"compile --to html slow.dip":                {0, `"code":"DIP111"`, "DIP111"},
		"compile --to html --hints slow.dip":        {0, `{"name":"cost of an attempt","value":"about $0.06 ($0.06 to $1.68)"}`, "DIP111"},
	}.hold(t)
}
