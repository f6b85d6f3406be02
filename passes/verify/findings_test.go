package verify

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/internal/testing/shapes"
	"dipgen/runtimes/tracker"
)

func TestAnExitThatActsIsBehindItsGate(t *testing.T) {
	const text = `workflow Ship
  start: Review
  exit: Release
  agent Review
    goal_gate: true
  agent Patch
    prompt: Mend it.
  tool Release
    command: %s
  edges
    Review -> Release  on success
    Review -> Patch  on fail
    Patch -> %s
`
	for _, c := range []struct {
		command, afterPatch string
		fault               bool
	}{{"./release.sh", "Release", true}, {"echo ok > released", "Release", true}, {"echo done", "Release", false}, {"./release.sh", "Review  loop", false}} {
		found := Workflow(open(t, fmt.Sprintf(text, c.command, c.afterPatch)), Options{}).Findings
		if len(found) > 0 != c.fault || c.fault && found[0].Code != gateBypassed.Code {
			t.Errorf("%+v: %v", c, found)
		}
	}
}

func TestAFallbackThatTheOldRuntimePassesOver(t *testing.T) {
	input := open(t, `workflow Tidy
  start: Build
  exit: Done
  defaults
    on_failure: Done
  agent Build
    prompt: Build it.
  agent Done
    label: Done
  edges
    Build -> Done  on success
`)
	if found := Workflow(input, Options{}).Findings; len(found) > 0 {
		t.Errorf("current: %v", found)
	}
	if found := Workflow(input, Options{Runtime: tracker.V064}).Findings; len(found) != 1 || !strings.Contains(found[0].Message, "in spite of on_failure") {
		t.Errorf("0.64: %v", found)
	}
}

func TestWhyAFanInNeverFails(t *testing.T) {
	const text = `workflow Fan
  start: Split
  exit: Done
  parallel Split -> North, South
    params:
      fan_in_policy: %s
  agent North
    label: North
  %s South
    label: South
  fan_in Join <- North, South
  agent Done
    label: Done
  edges
    Join -> Done  when ctx.outcome = success
    Join -> Done  when ctx.outcome = fail
    Split -> Done  when ctx.outcome = fail
`
	for _, c := range []struct{ policy, south, help string }{
		{"any", "agent", "route the failure of Split"}, {"all", "agent", "route the failure of Split"}, {"all", "conditional", "too few of its branches can fail"},
	} {
		found := Workflow(open(t, fmt.Sprintf(text, c.policy, c.south)), Options{}).Findings
		if len(found) != 1 || !strings.Contains(found[0].Help, c.help) {
			t.Errorf("%+v: %#v", c, found)
		}
	}
}

func TestAnotherRuntimesDiamondsAreOneCause(t *testing.T) {
	input := open(t, `workflow Diamonds
  start: One
  exit: Done
  conditional One
    label: One
  conditional Two
    label: Two
  agent Done
    label: Done
  edges
    One -> Two  when ctx.outcome = success
    One -> Done  when ctx.outcome = fail
    Two -> Done  when ctx.outcome = success
    Two -> Done  when ctx.outcome = fail
`)
	if found := Workflow(input, Options{}).Findings; len(found) != 2 {
		t.Errorf("for Dippin: %v", found)
	}
	input.Dialect = true
	if found := Workflow(input, Options{}).Findings; len(found) != 1 || len(found[0].Related) != 1 || !strings.Contains(found[0].Message, "on the Dippin runtime") {
		t.Errorf("for another runtime: %v", found)
	}
}

func TestOnlyAHumanSetsALabel(t *testing.T) {
	found := Workflow(open(t, `workflow Triage
  start: Sort
  exit: Done
  agent Sort
    prompt: Sort it.
  agent Done
    label: Done
  edges
    Sort -> Sort  when ctx.preferred_label = Again  loop
    Sort -> Done
`), Options{}).Findings
	if len(found) != 1 || !strings.Contains(found[0].Message, "only a human sets") {
		t.Error(found)
	}
}

func TestManyGatesAreProvedOrRefused(t *testing.T) {
	verify := func(gate string) *Report {
		input := open(t, strings.ReplaceAll(string(shapes.Generate("diamonds", 600)), "auto_status: true", gate))
		s := newShared(input, nil)
		s.totalLimit = 50_000
		return s.analyse(input.Workflow).verify(Options{})
	}
	if report := verify("goal_gate: true"); !report.Complete || len(report.Findings) > 0 {
		t.Errorf("gates in a row: %v", report.Findings)
	}
	if report := verify("goal_gate: true\n    retry_target: Begin"); report.Complete || !strings.Contains(report.Bound.Reason, "in all searches") {
		t.Errorf("gates in a loop: %q", report.Bound.Reason)
	}
}

func TestACutSearchCallsNoEdgeDead(t *testing.T) {
	input := open(t, `workflow Late
  start: Try
  exit: Done
  agent Try
    fallback_target: Rescue
  agent Rescue
    label: Rescue
  agent Done
    label: Done
  edges
    Try -> Done  on success
    Try -> Rescue  when ctx.internal.loop_restart_count = 1
    Rescue -> Try  on fail  loop
    Rescue -> Done
`)
	for limit := 1; limit < 200; limit++ {
		s := newShared(input, nil)
		s.totalLimit = limit
		for _, d := range s.analyse(input.Workflow).verify(Options{}).Findings {
			if d.Code != cutShort.Code {
				t.Fatalf("with a limit of %d: %v", limit, d)
			}
		}
	}
}

// The search skips the middle counts of such a budget, and must lose no run by it.
func TestAgreesWithExhaustiveSearchOnHighRetryBudgets(t *testing.T) {
	compared := uint64(0)
	for seed := range *seeds {
		text := strings.Replace(randomWorkflow(seed, 2+int(seed%3), false), "max_retries: 1", fmt.Sprint("max_retries: ", fewRetries+1), 1)
		input := open(t, text)
		for _, runtime := range versions {
			tr := trial{t, Workflow(input, Options{Runtime: runtime}), seed, text, requirementsIn(input.Workflow.Source, nil)[0]}
			if e := tr.explore(); e != nil {
				compared++
				tr.agreeOnFaults(e)
				tr.agreeOnEdges(e)
			}
		}
	}
	if t.Logf("compared %d", compared); compared < *seeds/4 {
		t.Errorf("only %d workflows were small enough", compared)
	}
}
