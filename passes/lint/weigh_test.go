package lint

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dip"
	"dipgen/runtimes/dippin"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

func TestARealRuntimeWeighsFindings(t *testing.T) {
	const (
		plain    = "agent A\n    prompt: a\n  edges\n    A -> Z"
		branches = "parallel A -> B\n  agent B\n    prompt: b\n  fan_in J <- B\n  edges\n    J -> Z"
	)
	for _, c := range []struct{ code, nodes, dippins, real string }{
		{"DIP144", plain, "warning", "hint"},
		{"DIP144", branches, "warning", ""},
		{"DIP144", "agent A\n    label: a\n  edges\n    A -> Z", "warning", ""},
		{"DIP144", "agent A\n    prompt: a\n  agent B\n    prompt: b\n  edges\n    A -> B\n    B -> Z", "warning warning", "hint"},
		{"DIP144", "agent A\n    prompt: a\n    max_turns: 9\n  tool B\n    command: git commit -a\n  edges\n    A -> B\n    B -> Z", "warning", "warning"},
		{"DIP111", "tool A\n    command: test -f x\n  edges\n    A -> Z", "warning", "hint"},
		{"DIP111", "tool A\n    command: cd x && ./check\n  edges\n    A -> Z", "warning", "warning"},
		{"DIP101", plain + "  on success", "warning", ""},
		{"DIP102", plain + "  on success", "warning", "hint"},
		{"DIP102", plain + "  on fail", "warning", "warning"},
		{"DIP102", plain + "  when ctx.a = 1\n    A -> Z  when ctx.a != 1", "warning", ""},
		{"DIP105", plain + "  loop", "warning", "hint"},
		{"DIP108", "agent A\n    provider: anthropic\n    model: claude-sonnet-4-20250514\n    prompt: a", "warning", ""},
		{"DIP108", "agent A\n    provider: own\n    model: m\n  agent B\n    provider: own\n    model: m", "warning warning", "warning"},
		{"DIP103", plain + "  when ctx.a = 1 and ctx.b = 1\n    A -> Z  when ctx.a = 1 and ctx.b = 2", "warning", ""},
		{"DIP107", "agent A\n    writes: k\n    prompt: a\n  edges\n    A -> Z  when ctx.k = 1", "warning", ""},
		{"DIP112", "agent A\n    reads: last_response\n    prompt: a\n  edges\n    A -> Z", "warning", ""},
		{"DIP122", "tool A\n    outputs: ok\n    command: x\n  edges\n    A -> Z  when ctx.outcome = fail", "warning", ""},
		{"DIP122", "tool A\n    outputs: ok\n    command: x\n  edges\n    A -> Z  when ctx.tool_stdout = ko", "warning", "warning"},
		{"DIP153", branches + "\n    A -> B", "warning", "hint"},
	} {
		text := "workflow W\n  start: A\n  exit: Z\n  agent Z\n    prompt: z\n  " + c.nodes + "\n"
		workflow, _, _ := dip.Read(&diag.File{Name: "w.dip", Text: text})
		for runtime, want := range map[*stepper.Runtime]string{dippin.Runtime: c.dippins, tracker.Current: c.real} {
			var got []string
			for _, d := range only(c.code, Fold(Check(ir.NewGraph(workflow), Environment{Runtime: runtime, DipSource: true}), runtime)) {
				got = append(got, fmt.Sprint(d.Severity))
				if c.nodes == branches && strings.Contains(d.Help, "fallback") {
					t.Errorf("%s advises a fallback on a branch", c.code)
				}
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%s on %s: got %v, want %q, for:\n%s", c.code, runtime, got, want, text)
			}
		}
	}
}
