package simulate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/resolve"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// Under a simulator, a loop's deciding node runs once more than this in a test.
const testVisitLimit = 3

// Report is the outcome of a suite.
type Report struct {
	Results []Verdict `json:"results"`
	Passed  int       `json:"passed"`
	Failed  int       `json:"failed"`
	Total   int       `json:"total"`

	taken map[[2]string]bool
}

// Verdict is the outcome of a case.
type Verdict struct {
	Name    string   `json:"name"`
	Runtime string   `json:"runtime,omitempty"` // unless it is a simulator
	Passed  bool     `json:"passed"`
	Errors  []string `json:"errors,omitempty"`
	// Note says why the run of a failed case ended, or where it parts from the
	// simulator's, by whose rules the case passes.
	Note string   `json:"note,omitempty"`
	Path []string `json:"path,omitempty"`
}

// Prepare loads the workflow of a suite for one runtime. It returns nil after an error.
type Prepare func(runtimes.Choice) (*resolve.Workflow, *stepper.Runtime, diag.List)

// Run runs every case under its own runtime, or else the file's. There is no
// report if the workflow has an error under one of them.
func (s *Suite) Run(file runtimes.Choice, prepare Prepare) (*Report, diag.List) {
	t := &tester{suite: s, prepare: prepare, players: map[*stepper.Runtime]*Player{}}
	report := &Report{Total: len(s.Tests), taken: map[[2]string]bool{}}
	for i := range s.Tests {
		c := &s.Tests[i]
		choice, player := t.playerOf(c, file)
		if player == nil {
			return nil, t.found
		}
		verdict, result := t.judge(c, player)
		if !verdict.Passed && result != nil {
			verdict.Note = t.explain(c, choice, result)
		}
		report.add(verdict, result)
	}
	return report, t.found
}

// tester is one run of a suite.
type tester struct {
	suite   *Suite
	prepare Prepare
	players map[*stepper.Runtime]*Player
	found   diag.List
}

// playerOf returns nil after an error.
func (t *tester) playerOf(c *Case, choice runtimes.Choice) (runtimes.Choice, *Player) {
	if c.Runtime.Value != "" {
		var err error
		choice, err = choice.Then(c.Runtime.Value, "the test")
		if err != nil {
			t.found.Add(BadTest.At(c.Runtime.Span(t.suite.file), "%v", err))
			return choice, nil
		}
	}
	player, found := t.player(choice)
	if len(t.players) == 1 || player == nil { // what is no error is the same under all
		t.found.Add(found...)
	}
	return choice, player
}

// player returns what it finds only the first time.
func (t *tester) player(choice runtimes.Choice) (*Player, diag.List) {
	if player := t.players[choice.Runtime]; player != nil {
		return player, nil
	}
	workflow, runtime, found := t.prepare(choice)
	if workflow != nil {
		t.players[choice.Runtime] = NewPlayer(workflow, runtime)
	}
	return t.players[choice.Runtime], found
}

// judge runs a case. The result is nil if the run could not be made.
func (t *tester) judge(c *Case, player *Player) (Verdict, *Result) {
	verdict := Verdict{Name: c.Name}
	if !player.Runtime.Simulator {
		verdict.Runtime = player.Runtime.String()
	}
	result, err := player.Run(c.options())
	if err != nil {
		verdict.Errors = []string{"simulation error: " + err.Error()}
	} else {
		verdict.Path, verdict.Errors = result.Path, c.unmet(result)
	}
	faults := t.suite.faultsOf(c, player)
	t.found.Add(faults...)
	if errors := faults.Errors(); len(errors) > 0 && verdict.Errors == nil {
		verdict.Errors, result = []string{errors[0].Message}, nil
	}
	verdict.Passed = verdict.Errors == nil
	return verdict, result
}

// explain returns the Note of a case that has failed.
func (t *tester) explain(c *Case, choice runtimes.Choice, real *Result) string {
	if choice.Runtime.Simulator {
		return ""
	}
	if simulator, exists := choice.Simulator(); exists && c.Runtime.Value == "" {
		if player, _ := t.player(simulator); player != nil {
			if simple, err := player.Run(c.options()); err == nil && c.unmet(simple) == nil {
				return fmt.Sprintf("it passes only by the simplified rules of --runtime %s. %s", simulator.Runtime, parting(real, simple))
			}
		}
	}
	return real.Ending
}

// parting tells of the first step at which a real run leaves a simulated one.
func parting(real, simple *Result) string {
	same := 1
	for same < min(len(real.Path), len(simple.Path)) && real.Path[same] == simple.Path[same] {
		same++
	}
	there := "ends as " + simple.Status
	if same < len(simple.Path) {
		there = "goes on to " + simple.Path[same]
	}
	return fmt.Sprintf("After step %d, that run %s; in a real one %s", same, there, real.after(same-1))
}

func (r *Report) add(verdict Verdict, result *Result) {
	r.Results = append(r.Results, verdict)
	if verdict.Passed {
		r.Passed++
	} else {
		r.Failed++
	}
	if result == nil {
		return
	}
	for _, event := range result.Events {
		if event.Via == "" {
			r.taken[[2]string{event.From, event.To}] = true
		}
		for _, target := range event.Targets {
			r.taken[[2]string{event.Node, target}] = true
		}
	}
}

// Runtimes names the real runtimes that the cases ran under.
func (r *Report) Runtimes() string {
	var names []string
	for _, verdict := range r.Results {
		if verdict.Runtime != "" && !slices.Contains(names, verdict.Runtime) {
			names = append(names, verdict.Runtime)
		}
	}
	return strings.Join(names, ", ")
}

// Missed returns the written edges between whose ends no case passed.
func (r *Report) Missed(w *ir.Workflow) []*ir.Edge {
	return slices.DeleteFunc(slices.Clone(w.Edges), func(edge *ir.Edge) bool { return r.taken[[2]string{edge.From, edge.To}] })
}

func (c *Case) options() Options {
	options := Options{Scenario: stepper.Scenario{}, MaxNodeVisits: testVisitLimit}
	for key, value := range c.Scenario {
		options.Scenario[key] = value.list
		options.MaxNodeVisits = max(options.MaxNodeVisits, len(value.list)) // no loop is cut before its list is through
	}
	for _, branch := range c.Branch {
		options.Branches = append(options.Branches, branch.Value)
	}
	return options
}

// unmet words each expectation that a run does not meet.
func (c *Case) unmet(result *Result) []string {
	var errors []string
	fail := func(format string, args ...any) { errors = append(errors, fmt.Sprintf(format, args...)) }
	expect, path := &c.Expect, result.Path
	overridden := expect.Status == Success && result.Status == string(stepper.StatusOverridden) // which counts as a success
	if expect.Status != "" && expect.Status != result.Status && !overridden {
		fail("expected status %q, got %q", expect.Status, result.Status)
	}
	for _, id := range expect.Visited {
		if !slices.Contains(path, id.Value) {
			fail("expected node %q to be visited", id.Value)
		}
	}
	for _, id := range expect.NotVisited {
		if slices.Contains(path, id.Value) {
			fail("expected node %q to NOT be visited", id.Value)
		}
	}
	rest := path
	for _, id := range expect.PathContains {
		at := slices.Index(rest, id.Value)
		if at < 0 {
			fail("expected %q in path order, not found after previous matches", id.Value)
			break
		}
		rest = rest[at+1:]
	}
	for _, first := range slices.Sorted(maps.Keys(expect.ImmediatelyAfter)) {
		switch at, next := slices.Index(path, first), expect.ImmediatelyAfter[first].Value; {
		case at < 0:
			fail("immediately_after: node %q not found in path", first)
		case at == len(path)-1:
			fail("immediately_after: node %q is the last element in path, no next node", first)
		case path[at+1] != next:
			fail("immediately_after: expected %q after %q, got %q", next, first, path[at+1])
		}
	}
	return errors
}
