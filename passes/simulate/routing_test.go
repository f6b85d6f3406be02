package simulate

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/internal/testing/shapes"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/runtimes"
	"dipgen/runtimes/dippin"
	"dipgen/runtimes/stepper"
)

func graphOf(t *testing.T, body string) *ir.Graph {
	t.Helper()
	if !strings.HasPrefix(body, "workflow") {
		body = "workflow W\n  goal: tea\n  start: A\n  exit: Z\n  agent X\n    label: x\n  agent Y\n    label: y\n  agent Z\n    label: z\n" + body + "    X -> Z\n    Y -> Z\n"
	}
	source := load.Parse("test.dip", []byte(body), nil)
	if source.Diagnostics != nil {
		t.Fatal(source.Diagnostics)
	}
	return ir.NewGraph(source.Workflow)
}

func playerOf(t *testing.T, body string) *Player {
	return NewPlayer(&resolve.Workflow{Graph: graphOf(t, body)}, dippin.Runtime)
}

const (
	judge  = "  agent A\n    auto_status: true\n  edges\n"
	marker = "  tool A\n    marker_grep: ^go-[a-z]+\n  edges\n"
	gate   = "  edges\n    A -> X  label: \"Ship it\"\n    A -> Y  label: No  choice: hold\n"
)

func TestRouting(t *testing.T) {
	for _, c := range []struct {
		name, body string
		options    Options
		typed      string
		want       string
	}{
		{name: "a true guard beats a plain edge", body: judge + "    A -> X\n    A -> Y  on success\n", want: "A Y Z"},
		{name: "a node's own key", body: judge + "    A -> X  on success\n    A -> Y  on fail\n", options: Options{Scenario: stepper.Scenario{"A.outcome": {"fail"}}}, want: "A Y Z"},
		{name: "an empty value deletes", body: judge + "    A -> X  when ctx.k = 1\n    A -> Y\n", options: Options{Scenario: stepper.Scenario{"k": {"1"}, "A.k": {""}}}, want: "A Y Z"},
		{name: "the goal and lists", body: judge + "    A -> X  when graph.goal not in \"a, tea\"\n    A -> Y\n", want: "A Y Z"},
		{name: "no guard holds", body: judge + "    A -> X  on retry\n    A -> Y  on fail\n", want: "A X Z"},
		{name: "else", body: judge + "    A -> X  on retry\n    else -> Y\n", want: "A Y Z"},
		{name: "no else after a failure", body: judge + "    A -> X  on retry\n    else -> Y\n", options: Options{Scenario: stepper.Scenario{"outcome": {"fail"}}}, want: "A X Z"},
		{name: "a marker", body: marker + "    A -> X  on go-left\n    A -> Y  on go-right\n", options: Options{Scenario: stepper.Scenario{"A.tool_stdout": {"log\ngo-right now\ngo-left"}}}, want: "A Y Z"},
		{name: "the visit limit", body: judge + "    A -> A  on success  loop\n    A -> Y  on fail\n", options: Options{MaxNodeVisits: 2}, want: "A A A Y Z"},
		{name: "a dead end", body: judge, want: "A"},
		{name: "a preferred label's part", body: "  human A\n    mode: choice\n" + gate, options: Options{Scenario: stepper.Scenario{"preferred_label": {"o"}}}, want: "A Y Z"},
		{name: "a gate's default", body: "  human A\n    default: HOLD\n" + gate, want: "A Y Z"},
		{name: "no default in yes_no", body: "  human A\n    mode: yes_no\n    default: no\n" + gate, want: "A X Z"},
		{name: "typed by number", body: "  human A\n    mode: choice\n" + gate, typed: "2\n", want: "A Y Z"},
		{name: "typed nonsense skips the default", body: "  human A\n    default: hold\n" + gate, typed: "what\n", want: "A X Z"},
		{name: "yes_no by number", body: "  human A\n    mode: yes_no\n" + gate, typed: "2", want: "A Y Z"},
		{name: "a gate past the limit", body: "  human A\n    default: again\n  edges\n    A -> A  label: again  loop\n    A -> Y  label: on\n", options: Options{MaxNodeVisits: 1}, want: "A A Y Z"},
		{name: "chosen branches", body: "  parallel A -> X, Y\n  fan_in Z2 <- X, Y\n  edges\n", options: Options{Branches: []string{"Y"}}, want: "A Y Z Z2"},
	} {
		if c.typed != "" {
			c.options.Person = &Person{Answers: bufio.NewReader(strings.NewReader(c.typed)), Show: func(string) {}}
		}
		if result, err := playerOf(t, c.body).Run(c.options); err != nil || strings.Join(result.Path, " ") != c.want {
			t.Errorf("%s: %v %v, want %s", c.name, result.Path, err, c.want)
		}
	}
	if _, err := playerOf(t, judge+"    A -> A  loop\n").Run(Options{}); err == nil {
		t.Error("an endless loop ends")
	}
}

// maze leads from A, once its two entries are spent, into rooms whose only way out is through A.
func maze(rooms int) string {
	var nodes, edges string
	for from := range rooms {
		nodes += fmt.Sprintf("  agent R%d\n    label: room\n", from)
		for to := range rooms {
			edges += fmt.Sprintf("    R%d -> R%d  loop\n", from, to)
		}
	}
	return nodes + judge + "    A -> A  loop\n    A -> R0\n    A -> X\n    R0 -> A  loop\n" + edges
}

func TestAllPaths(t *testing.T) {
	for _, c := range []struct {
		body  string
		paths int
		cut   string
	}{
		{judge + "    A -> A  on fail  loop\n    A -> X  on success\n", 2, ""},
		{judge + "    A -> X  on retry\n    else -> Y\n", 2, ""},
		{judge + "    A -> X  on success\n    else -> Y\n", 1, ""},
		{string(shapes.Generate("router", 102)), 100, ""},
		{string(shapes.Generate("router", 103)), 100, "more than 100 paths"},
		{string(shapes.Generate("diamonds", 1000)), 0, "more than 200 edges"},
		{maze(9), 0, "stopped after 2000000 steps"},
	} {
		paths, cut := AllPaths(graphOf(t, c.body))
		if len(paths) != c.paths || (cut == nil) != (c.cut == "") || !strings.Contains(strings.Join(cut, ";"), c.cut) {
			t.Errorf("%.80q has %d paths, cut by %q", c.body, len(paths), cut)
		}
	}
}

func runSuite(t *testing.T, suite *Suite, body string) (*Report, diag.List) {
	return suite.Run(runtimes.Own(&stepper.Subject{Language: "dip"}), func(choice runtimes.Choice) (*resolve.Workflow, *stepper.Runtime, diag.List) {
		return &resolve.Workflow{Graph: graphOf(t, body)}, choice.Runtime, nil
	})
}

func FuzzSuite(f *testing.F) {
	f.Add(`{"tests":[{"name":"n","scenario":{"A.outcome":"fail"},"branch":["X"],"expect":{"visited":["Z"],"immediately_after":{"A":"X"}}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		suite, found := ReadSuite("w.test.json", []byte(text))
		if (suite == nil) != found.HasErrors() {
			t.Fatal(found)
		}
		if suite != nil {
			if report, found := runSuite(t, suite, judge+"    A -> X  on success\n    A -> Y\n"); found.HasErrors() && report != nil && report.Failed == 0 {
				t.Fatalf("it passes despite %v", found)
			}
		}
	})
}
