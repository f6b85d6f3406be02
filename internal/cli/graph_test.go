package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestPictureCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	const header = "  start: A\n  exit: D\n  agent A\n    label: First\n    prompt: Go.\n  agent D\n    prompt: Stop.\n"
	for name, text := range map[string]string{
		"fork.dip":   "workflow Fork\n" + header + "  parallel P -> C, B\n  fan_in J <- B, C\n  agent B\n    prompt: b\n  agent C\n    prompt: c\n  edges\n    A -> P\n    J -> D\n    J -> A on fail loop\n",
		"parent.dip": "workflow Parent\n" + header + "  subgraph S\n    ref: fork.dip\n  edges\n    A -> S\n    S -> D\n",
		"broken.dip": "workflow Broken\n" + header + "  edges\n    A -> D\n    A -> Lost\n",
	} {
		if err := os.WriteFile(name, []byte(strings.ReplaceAll(text, "on fail", "when ctx.outcome = fail")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command        string
		status         int
		stdout, stderr string // a part of each; "" for no output on stdout
	}{
		{"graph --compact fork.dip", 0, "[First] → [P] → [B | C] → [J] → [D]\n", ""},
		{"graph fork.dip", 0, "  │    B     │   │    C     │\n", ""},
		{"--format json graph parent.dip", 0, "{\n  \"layers\": [\n    [\n      \"A\"\n    ],\n    [\n      \"S\"\n", ""},
		{"graph --format json parent.dip broken.dip", 0, `{"file":"broken.dip","layers":[["A"],["D","Lost"]]}` + "\n", ""},
		{"graph absent.dip", 1, "", "absent.dip"},
		{"export-mermaid parent.dip", 0, `subgraph c_S["S"]`, ""},
		{"compile --to svg broken.dip", 1, "", "--findings draws it"},
		{"compile --to svg --findings broken.dip", 1, ">[DIP003]</text>", "DIP003"},
		{"compile --to svg --timeout 1ns fork.dip", 1, "", "GEN090"},
	} {
		var stdout, stderr bytes.Buffer
		status := Run(strings.Fields(c.command), nil, &stdout, &stderr)
		if status != c.status || !strings.Contains(stdout.String(), c.stdout) || c.stdout == "" && stdout.Len() > 0 || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%s: status %d\n%s%s", c.command, status, &stdout, &stderr)
		}
	}
}
