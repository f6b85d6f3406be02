package verify

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

var (
	seeds  = flag.Uint64("seeds", 60, "how many random workflows each property is tried on")
	worlds = flag.Int("worlds", 300, "the most states of one exhaustive search")
)

// trial is one random workflow under one runtime, verified.
type trial struct {
	*testing.T
	*Report
	seed uint64
	text string
	rule Requirement
}

func forRandomWorkflows(t *testing.T, size func(seed uint64) int, plain bool, property func(trial)) {
	for seed := range *seeds {
		text := randomWorkflow(seed, size(seed), plain)
		input := open(t, text)
		for _, runtime := range versions {
			report := Workflow(input, Options{Runtime: runtime})
			tr := trial{t, report, seed, text, requirementsIn(input.Workflow.Source, nil)[0]}
			tr.expect(report.Complete && len(report.Unknown) == 0, "left open: %v", report.Unknown)
			property(tr)
		}
	}
}

func (t trial) expect(holds bool, format string, args ...any) {
	if t.Helper(); !holds {
		t.Logf("seed %d, runtime %s:\n%s\n%v", t.seed, t.Runtime, t.text, t.Findings)
		t.Fatalf(format, args...)
	}
}

// find returns the first finding of a code whose message has some words.
func (t trial) find(code string, words ...string) (diag.Diagnostic, bool) {
	for _, d := range t.Findings {
		have := strings.FieldsFunc(d.Message, func(r rune) bool { return strings.ContainsRune(" ,.", r) })
		if d.Code == code && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(have, word) }) {
			return d, true
		}
	}
	return diag.Diagnostic{}, false
}

func (t trial) dead(edge *ir.Edge) bool {
	return slices.ContainsFunc(t.Findings, func(d diag.Diagnostic) bool { return d.Code == "VER006" && d.Span == edge.Source.Span })
}

// explore returns nil if the workflow is too large for an exhaustive search.
func (t trial) explore() *exhaustive {
	a, guarded := t.analysis, map[int][]int{}
	for _, gate := range a.Gates {
		if gate != a.Exit {
			guarded[gate] = a.guardedBy(gate)
		}
	}
	return explore(a.Machine, t.rule, guarded, *worlds)
}

func small(seed uint64) int { return 2 + int(seed%5) }
func large(seed uint64) int { return 6 + int(seed%9) }

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	compared, seen := uint64(0), map[string]bool{}
	forRandomWorkflows(t, small, false, func(t trial) {
		e := t.explore()
		if e == nil {
			return
		}
		compared++
		for _, d := range t.Findings {
			seen[d.Code] = true
		}
		t.agreeOnFaults(e)
		t.agreeOnEdges(e)
		t.agreeOnBound(e)
	})
	t.Logf("compared %d of %d", compared, 2**seeds)
	if compared < *seeds || len(seen) < 7 {
		t.Errorf("only %d workflows were small enough, with the codes %v", compared, seen)
	}
}

func (t trial) agreeOnFaults(e *exhaustive) {
	agree := func(fault string, shortest bool, code string, words ...string) {
		d, found := t.find(code, words...)
		t.expect(found == (e.faults[fault] > 0), "%s: verify says %v, exhaustive search %v", fault, found, e.faults)
		if found && shortest {
			t.expect(len(t.Trace(d).Steps) == e.faults[fault], "%s: the trace %q is not of length %d", fault, t.Trace(d).Story(), e.faults[fault])
		}
	}
	agree("rule", true, "VER009")
	agree("gate", false, "VER003")
	for _, key := range []string{"j", "k", stepper.ToolStdout} {
		agree("unset "+key, false, "VER004", key)
	}
	for v, node := range e.Nodes {
		if !t.analysis.explained[v] {
			agree("stuck "+node.ID, true, "VER001", node.ID)
		}
		if node.Kind() == ir.FanIn {
			agree("verdict "+node.ID, true, "VER005", node.ID, "verdict")
		}
	}
	_, ends := e.heaviest(func(*world, transition) float64 { return 0 })
	_, endless := t.find("VER002")
	t.expect(ends != endless, "VER002 is %v, but that every run ends is %v", endless, ends)
}

func (t trial) agreeOnEdges(e *exhaustive) {
	a := t.analysis
	_, untaken, err := t.Cover()
	t.expect(err == nil, "Cover: %v", err)
	for v := range a.Nodes {
		for _, arc := range a.Graph.Out(v) {
			if arc.Edge != nil {
				dead := e.ran[v] && !e.picked[arc.Edge] && !a.explained[v] && !a.isCatchAll(arc)
				t.expect(t.dead(arc.Edge) == dead, "%s: VER006 should be %v", arc.Edge.Source.Span, dead)
				t.expect(slices.Contains(untaken, arc.Edge) != e.passed[arc.Edge], "%s: the suite should take it: %v", arc.Edge.Source.Span, e.passed[arc.Edge])
			}
		}
	}
}

func (t trial) agreeOnBound(e *exhaustive) {
	prices := t.analysis.worstPrices()
	cost, ends := e.heaviest(func(w *world, _ transition) float64 { return prices[w.at.Node].usd })
	if !ends {
		t.expect(t.Bound.Reason != "", "an endless run has a bound")
		return
	}
	t.expect(t.Bound.Cost == nil || *t.Bound.Cost > cost-1e-9, "a run costs %v, above the bound", cost)
	t.expect(t.Bound.Cost != nil || t.Runtime == tracker.V064, "no bound: %s", t.Bound.CostReason)
	for v, bound := range t.Bound.Nodes {
		visits, runs := e.most(v)
		t.expect(visits <= bound.Visits && runs <= bound.Runs, "%v is below %d visits and %d runs", bound, visits, runs)
	}
}

func TestVisitsAreExactForOneSimpleLoop(t *testing.T) {
	compared := 0
	forRandomWorkflows(t, func(seed uint64) int { return 2 + int(seed%4) }, true, func(t trial) {
		if t.Runtime != tracker.Current || t.seed%2 == t.seed/4%2 {
			return
		}
		if e := t.explore(); e != nil {
			compared++
			for v, bound := range t.Bound.Nodes {
				visits, _ := e.most(v)
				t.expect(visits == bound.Visits, "%v should have %d visits", bound, visits)
			}
		}
	})
	if compared == 0 {
		t.Error("no workflow was small enough")
	}
}

func TestRandomRunsKeepToWhatWasProved(t *testing.T) {
	forRandomWorkflows(t, large, false, func(t trial) {
		random := rand.New(rand.NewPCG(t.seed, 1))
		for range 10 {
			t.runAtRandom(random)
		}
	})
}

func (t trial) runAtRandom(random *rand.Rand) {
	a := t.analysis
	plain := &exhaustive{Machine: a.Machine}
	script := func(v int) map[string]string {
		outcomes := append(slices.Clone(a.Nodes[v].Outcomes), stepper.Success, stepper.Success)
		outcome := outcomes[random.IntN(len(outcomes))]
		results := plain.results(&a.Nodes[v], outcome)
		return with(results[random.IntN(len(results))], context{stepper.OutcomeKey: string(outcome)})
	}
	_, endless := t.find("VER002")
	visits, runs, passed, arrived := make([]Count, len(a.Nodes)), make([]Count, len(a.Nodes)), false, true
	for run, steps := a.Begin(nil), 0; !endless || steps < 500; steps++ {
		visit := run.Advance(script)
		v, move := visit.Node, visit.Move
		for _, execution := range append(visit.Branches, visit) {
			if runs[execution.Node]++; arrived {
				visits[execution.Node]++
			}
			bound := t.Bound.Nodes[execution.Node]
			t.expect(visits[execution.Node] <= bound.Visits && runs[execution.Node] <= bound.Runs, "a run exceeds %v", bound)
		}
		t.expect(a.Nodes[v].ID != t.rule.Node || passed || len(t.Proved) == 0, "a run breaks the rule that was proved")
		t.expect(move.Edge == nil || !t.dead(move.Edge), "a run takes a dead edge out of %s", a.Nodes[v].ID)
		_, stuck := t.find("VER001", a.Nodes[v].ID)
		t.expect(move.Way != stepper.NoRoute || stuck || a.explained[v], "a run finds no route at %s", a.Nodes[v].ID)
		if a.Nodes[v].ID == t.rule.After {
			passed = visit.Outcome == stepper.Success
		}
		if arrived = move.Way != stepper.ByRetry || move.To.Node != v; move.Way.Ends() {
			return
		}
	}
}

func TestEveryTraceReplays(t *testing.T) {
	replayed := 0
	forRandomWorkflows(t, large, false, func(t trial) {
		examples, err := t.Examples(t.Findings)
		t.expect(err == nil, "Examples: %v", err)
		traced := slices.DeleteFunc(slices.Clone(t.Findings), func(d diag.Diagnostic) bool { return t.Trace(d) == nil })
		for i, example := range examples {
			played, _ := t.analysis.Play(example.Scenario, nil)
			visits, status := played.Visits, played.Status
			steps := t.Trace(traced[i]).Steps
			if status == stepper.StatusEndless {
				steps = steps[:min(len(steps), len(visits))]
			}
			for j, step := range steps {
				t.expect(j < len(visits) && t.analysis.Nodes[visits[j].Node].ID == step.Node && string(visits[j].Outcome) == step.Outcome,
					"%v leaves the trace of %s at step %d", example.Scenario, example.Name, j)
			}
			replayed++
		}
	})
	if replayed < int(*seeds) {
		t.Errorf("only %d traces", replayed)
	}
}
