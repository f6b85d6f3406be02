package simulate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// A loop's deciding node runs once more than this in a test.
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
	Name   string   `json:"name"`
	Passed bool     `json:"passed"`
	Errors []string `json:"errors,omitempty"`
	Path   []string `json:"path,omitempty"`
}

// Run runs every case. One that names an unknown node fails, and the
// diagnostics say where.
func (s *Suite) Run(graph *ir.Graph) (*Report, diag.List) {
	report, names := &Report{Total: len(s.Tests), taken: map[[2]string]bool{}}, NamesOf(graph)
	var found diag.List
	for i := range s.Tests {
		c := &s.Tests[i]
		verdict := Verdict{Name: c.Name}
		if result, err := c.run(graph); err != nil {
			verdict.Errors = []string{"simulation error: " + err.Error()}
		} else {
			verdict.Path, verdict.Errors = result.Path, c.unmet(result)
			for _, event := range result.Events {
				if event.Via == "" {
					report.taken[[2]string{event.From, event.To}] = true
				}
				for _, target := range event.Targets {
					report.taken[[2]string{event.Node, target}] = true
				}
			}
		}
		unknown := s.unknownNodes(c, names)
		if found.Add(unknown...); len(unknown) > 0 && verdict.Errors == nil {
			verdict.Errors = []string{unknown[0].Message}
		}
		if verdict.Passed = verdict.Errors == nil; verdict.Passed {
			report.Passed++
		} else {
			report.Failed++
		}
		report.Results = append(report.Results, verdict)
	}
	return report, found
}

// Missed returns the written edges between whose ends no case passed.
func (r *Report) Missed(w *ir.Workflow) []*ir.Edge {
	return slices.DeleteFunc(slices.Clone(w.Edges), func(edge *ir.Edge) bool { return r.taken[[2]string{edge.From, edge.To}] })
}

func (c *Case) run(graph *ir.Graph) (*Result, error) {
	runtime, _ := runtimes.Named(cmp.Or(c.Runtime.Value, "dippin"), nil)
	options := Options{Runtime: runtime, Scenario: stepper.Scenario{}, MaxNodeVisits: testVisitLimit}
	for key, value := range c.Scenario {
		options.Scenario[key] = value.list
		options.MaxNodeVisits = max(options.MaxNodeVisits, len(value.list)) // no loop is cut before its list is through
	}
	for _, branch := range c.Branch {
		options.Branches = append(options.Branches, branch.Value)
	}
	return Run(graph, options)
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
