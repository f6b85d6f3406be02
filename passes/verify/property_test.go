package verify

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/verify/bound"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

var (
	seeds  = flag.Uint64("seeds", 40, "how many random workflows each property is tried on")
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

func newTrial(t *testing.T, runtime *stepper.Runtime, seed uint64, text string) trial {
	if runtime == tracker.V064 { // it would compare with all that follows, which no value here equals
		text = strings.NewReplacer(" or ctx.outcome = fail", "", " and ctx.outcome = success", "").Replace(text)
	}
	input := open(t, runtime, text, "")
	return trial{t, Workflow(t.Context(), input, Options{}), seed, text, requirementsIn(input.Workflow.Source, nil)[0]}
}

func forRandomWorkflows(t *testing.T, size func(seed uint64) int, plain bool, property func(trial)) {
	for seed := range *seeds {
		text := randomWorkflow(seed, size(seed), plain)
		for _, runtime := range versions {
			tr := newTrial(t, runtime, seed, text)
			unconfirmed := func(d diag.Diagnostic) bool { return strings.HasPrefix(d.Message, "no values") }
			tr.expect(tr.Complete && !slices.ContainsFunc(tr.Unknown, unconfirmed), "left open: %v", tr.Unknown)
			property(tr)
		}
	}
}

func (t trial) expect(holds bool, format string, args ...any) {
	t.Helper()
	if !holds {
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
	return slices.ContainsFunc(t.Findings, func(d diag.Diagnostic) bool {
		return d.Span == edge.Source.Span && strings.HasPrefix(d.Message, "no run takes")
	})
}

// explore returns nil if the workflow is too large for an exhaustive search.
func (t trial) explore() *exhaustive {
	a, guarded := t.Model, map[int][]int{}
	for _, gate := range a.Gates {
		if gate != a.Exit {
			guarded[gate] = guardedBy(a, gate)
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
	t.expect(len(t.Unknown) == 0, "left open: %v", t.Unknown)
	d, broken := t.find("VER009")
	t.expect(broken == (e.faults["rule"] > 0), "the rule: verify says %v, exhaustive search %v", broken, e.faults)
	t.expect(!broken || len(t.Trace(d).Steps) == e.faults["rule"], "the trace %q is not of length %d", t.Trace(d).Story(), e.faults["rule"])
	_, bypassed := t.find("VER003")
	t.expect(bypassed || e.faults["gate"] == 0, "a run gets past a gate")
	for _, key := range []string{"j", "k", stepper.ToolStdout} {
		_, unset := t.find("VER004", key)
		t.expect(unset == (e.faults["unset "+key] > 0), "%s: verify says %v, exhaustive search %v", key, unset, e.faults)
	}
	for v, node := range e.Nodes {
		_, stuck := t.find("VER001", node.ID)
		t.expect(stuck == (e.faults["stuck "+node.ID] > 0) || t.explained(v), "%s: verify says %v, exhaustive search %v", node.ID, stuck, e.faults)
	}
	_, ends := e.heaviest(func(*world, transition) float64 { return 0 })
	_, endless := t.find("VER002")
	t.expect(ends != endless, "VER002 is %v, but that every run ends is %v", endless, ends)
}

// explained reports whether a node's guards read a key that nothing writes.
func (t trial) explained(v int) bool {
	return slices.ContainsFunc(t.Model.Nodes[v].Keys, func(key string) bool {
		_, never := t.find("VER004", key, "never")
		return never
	})
}

func (t trial) agreeOnEdges(e *exhaustive) {
	suite, err := t.Cover()
	t.expect(err == nil && suite.Undecided == nil, "Cover: %v", err)
	for v, node := range t.Model.Nodes {
		for _, route := range node.Routes {
			if edge := route.Edge; edge != nil {
				dead := e.ran[v] && !e.picked[edge] && node.Stops == "" && !isCatchAll(t.Model, route)
				t.expect(t.dead(edge) == dead || dead && t.explained(v), "%s: VER006 should be %v", edge.Source.Span, dead)
				t.expect(slices.Contains(suite.Untaken, edge) != e.passed[edge], "%s: the suite should take it: %v", edge.Source.Span, e.passed[edge])
			}
		}
	}
}

// The search skips the middle counts of such a budget, and must lose no run by it.
func TestAgreesWithExhaustiveSearchOnHighRetryBudgets(t *testing.T) {
	compared := uint64(0)
	for seed := range *seeds {
		text := strings.Replace(randomWorkflow(seed, 2+int(seed%3), false), "max_retries: 1", "max_retries: 9", 1)
		for _, runtime := range versions {
			tr := newTrial(t, runtime, seed, text)
			if e := tr.explore(); e != nil {
				compared++
				tr.agreeOnFaults(e)
				tr.agreeOnEdges(e)
			}
		}
	}
	if compared < *seeds/4 {
		t.Errorf("only %d workflows were small enough", compared)
	}
}

func (t trial) agreeOnBound(e *exhaustive) {
	prices := (&bound.Calculator{}).WorstPrices(t.Model)
	cost, ends := e.heaviest(func(w *world, _ transition) float64 { return prices[w.at.Node].USD })
	if !ends {
		t.expect(t.Bound.Reason != "", "an endless run has a bound")
		return
	}
	t.expect(t.Bound.Cost == nil || *t.Bound.Cost > cost-1e-9, "a run costs %v, above the bound", cost)
	t.expect(t.Bound.Cost != nil || t.Runtime == tracker.V064, "no bound: %s", t.Bound.CostReason)
	for v, most := range t.Bound.Nodes {
		visits, runs := e.most(v)
		product := 1.0
		for _, factor := range most.Product {
			product *= float64(factor.Times)
		}
		t.expect(float64(most.Runs) <= product, "%v is above its product", most)
		t.expect(visits <= most.Visits && runs <= most.Runs, "%v is below %d visits and %d runs", most, visits, runs)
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
			for v, most := range t.Bound.Nodes {
				visits, _ := e.most(v)
				t.expect(visits == most.Visits, "%v should have %d visits", most, visits)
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
	a := t.Model
	plain := &exhaustive{Machine: a.Machine}
	script := func(v int) map[string]string {
		outcomes := append(slices.Clone(a.Nodes[v].Outcomes), stepper.Success, stepper.Success)
		outcome := outcomes[random.IntN(len(outcomes))]
		results := plain.results(&a.Nodes[v], outcome)
		return with(results[random.IntN(len(results))], keyValues{stepper.OutcomeKey: string(outcome)})
	}
	_, endless := t.find("VER002")
	visits, runs, passed, arrived := make([]bound.Count, len(a.Nodes)), make([]bound.Count, len(a.Nodes)), false, true
	for run, steps := a.Begin(nil), 0; !endless || steps < 500; steps++ {
		visit := run.Advance(script)
		v, move := visit.Node, visit.Move
		for _, execution := range append(visit.Branches, visit) {
			runs[execution.Node]++
			if arrived {
				visits[execution.Node]++
			}
			most := t.Bound.Nodes[execution.Node]
			t.expect(visits[execution.Node] <= most.Visits && runs[execution.Node] <= most.Runs, "a run exceeds %v", most)
		}
		t.expect(a.Nodes[v].ID != t.rule.Node || passed || len(t.Proved) == 0, "a run breaks the rule that was proved")
		t.expect(move.Edge == nil || !t.dead(move.Edge), "a run takes a dead edge out of %s", a.Nodes[v].ID)
		_, stuck := t.find("VER001", a.Nodes[v].ID)
		t.expect(move.Way != stepper.NoRoute || stuck || t.explained(v), "a run finds no route at %s", a.Nodes[v].ID)
		if a.Nodes[v].ID == t.rule.After {
			passed = visit.Outcome == stepper.Success
		}
		arrived = move.Way != stepper.ByRetry || move.To.Node != v
		if move.Way.Ends() {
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
			played, _ := t.Model.Play(example.Scenario, nil)
			visits, status := played.Visits, played.Status
			steps := t.Trace(traced[i]).Steps
			if status == stepper.StatusEndless {
				steps = steps[:min(len(steps), len(visits))]
			}
			for j, step := range steps {
				t.expect(j < len(visits) && t.Model.Nodes[visits[j].Node].ID == step.Node && string(visits[j].Outcome) == step.Outcome,
					"%v leaves the trace of %s at step %d", example.Scenario, example.Name, j)
			}
			replayed++
		}
	})
	if replayed < int(*seeds) {
		t.Errorf("only %d traces", replayed)
	}
}
