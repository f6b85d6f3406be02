package verify

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/internal/testing/shapes"
	"dipgen/ir"
	"dipgen/ir/irtest"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
)

func TestStatesDoNotGrowWithBudgets(t *testing.T) {
	states := func(budget int) int {
		text := strings.Replace(string(shapes.Generate("loops", 40)), "max_restarts: 3", fmt.Sprintf("max_restarts: %d\n    max_retries: %[1]d", budget), 1)
		return Workflow(open(t, text), Options{Require: []Requirement{{Node: "Done", After: "W2"}, {Node: "W2", After: "C2"}}}).States
	}
	if few, many := states(2), states(1000); few != many {
		t.Errorf("%d states with budgets of 2, and %d with 1000", few, many)
	}
}

func TestABoundThatOverflowsSaysSo(t *testing.T) {
	report := Workflow(open(t, string(shapes.Generate("nested", 200))), Options{})
	if bound := report.Bound; !report.Complete || bound.Cost != nil || !strings.Contains(bound.Reason, "overflows") || bound.Nodes[2].Visits != 16 {
		t.Errorf("got %q, and %v for the second loop", bound.Reason, bound.Nodes[2])
	}
}

func TestACutSearchProvesNothing(t *testing.T) {
	input := open(t, string(shapes.Generate("chain", 40)))
	s := newShared(input, nil)
	s.limit = 20
	report := s.analyse(input.Workflow).verify(Options{Require: []Requirement{{Node: "Done", After: "Begin"}}})
	if report.Complete || report.Proved != nil || report.Bound.Nodes != nil || len(report.Findings) != 1 || report.Findings[0].Code != cutShort.Code {
		t.Errorf("got %+v", report)
	}
}

func TestACutSearchNamesItsLimit(t *testing.T) {
	const retrying = `workflow W
  start: A
  exit: Z
  agent A
    auto_status: true
    max_retries: 100010
    fallback_target: F
  agent F
    label: f
  agent Z
    label: z
  edges
    A -> Z  on success
    A -> Z  on fail
    A -> F  when ctx.outcome = never
    F -> Z  when ctx.unset = 1
`
	for want, lower := range map[string]func(*shared){
		"100000 retries in one run": func(*shared) {},
		"2 states in one search":    func(s *shared) { s.limit = 2 },
		"2 states in all searches":  func(s *shared) { s.totalLimit = 2 },
	} {
		input := open(t, retrying)
		s := newShared(input, nil)
		lower(s)
		if report := s.analyse(input.Workflow).verify(Options{}); report.Complete || !strings.HasSuffix(report.Bound.Reason, "limit of "+want) {
			t.Errorf("got %q, want the limit of %s", report.Bound.Reason, want)
		}
	}
}

func TestMarkersOfAPattern(t *testing.T) {
	for pattern, want := range map[string][]string{
		"^(red|green)$": {"red", "green"}, "^tests-(pass|passed)$": {"pass", "passed"}, "^v[12]$": {"v1", "v2"},
		"^(\\w+)$": nil, "(?i)ok": nil, "(": nil,
	} {
		if got := markersOf(pattern); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", pattern, got)
		}
	}
}

// These workflows have every field filled with odd text, and no source to point at.
func TestSurvivesAnyValidWorkflow(t *testing.T) {
	valid := 0
	for seed := range 5 * *seeds {
		graph := ir.NewGraph(irtest.Workflow(seed, irtest.Options{}))
		if validate.Check(graph).HasErrors() {
			continue
		}
		valid++
		for _, runtime := range versions {
			report := Workflow(Input{Workflow: &resolve.Workflow{Source: &load.Source{}, Graph: graph}}, Options{Runtime: runtime})
			if _, _, err := report.Cover(); err != nil || !report.Complete {
				t.Errorf("seed %d, runtime %s: %v", seed, runtime, err)
			}
		}
	}
	if valid == 0 {
		t.Error("no workflow was valid")
	}
}

func TestOptionalReads(t *testing.T) {
	const text = `workflow Panel
  start: Draft
  exit: Done
  agent Draft
    reads: advice
  parallel Ask -> One, Two
  agent One
    writes: one
  agent Two
    writes: two
  fan_in Asked <- One, Two
  agent Weigh
    reads: one, two
    writes: advice
  agent Done
    label: Done
  edges
    Draft -> Ask
    Asked -> Weigh
    Weigh -> Draft  on fail  loop
    Weigh -> Done
`
	for _, c := range []struct {
		old, new string
		findings int
	}{{"", "", 0}, {"reads: one, two", "reads: one", 1}, {"reads: one, two", "prompt: ${ctx.one} ${ctx.two}", 1}, {"reads: advice", "prompt: ${ctx.advice}", 1}} {
		if found := Workflow(open(t, strings.Replace(text, c.old, c.new, 1)), Options{}).Findings; len(found) != c.findings {
			t.Errorf("with %q: %v", c.new, found)
		}
	}
}
