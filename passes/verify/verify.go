// Package verify proves what every run of a workflow can do under the runtime's
// rules, or finds the shortest run that breaks. It is the compiler's inside, not an API.
//
// It works in three steps. The sketch (sketch.go) is the graph of all runs with
// the counters left out. Each property is a watch, and a search (search.go)
// either finds no path of the sketch that breaks it, or one that also holds up
// against real counters. The bound (bound.go) is arithmetic on the sketch's cycles.
package verify

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

const (
	// maxStates is the most states that one search explores.
	maxStates = 2_000_000
	// maxTotalStates is the most that all the searches for one file's findings explore.
	maxTotalStates = 10_000_000
	// maxFindings is the most findings of one code that are searched for.
	maxFindings = 50
)

// Options say what to verify. The zero value checks the current runtime.
type Options struct {
	Runtime *stepper.Runtime
	MaxCost *float64 // in USD
	Require []Requirement
}

// Input is a valid workflow with its children, and where prices come from.
type Input struct {
	Workflow *resolve.Workflow
	Catalog  *catalog.Catalog
	// Dialect says that the workflow was written for another runtime than Dippin's.
	Dialect bool
}

// Workflow verifies a workflow.
func Workflow(input Input, options Options) *Report {
	return newShared(input, options.Runtime).analyse(input.Workflow).verify(options)
}

func (a *analysis) verify(options Options) *Report {
	a.report = newReport(a.Runtime)
	a.report.analysis = a
	// A fault that explains others comes before them.
	a.checkKeys()
	a.checkTools()
	a.checkRoutes()
	a.checkEdges()
	a.checkEndless()
	a.checkGates()
	a.checkBranches()
	a.checkRequirements(slices.Concat(requirementsIn(a.source, a.report), options.Require))
	a.report.Bound = a.bound()
	a.checkCost(options.MaxCost)
	a.report.Findings.Add(a.leftOut...)
	a.report.Findings.SortByPosition()
	if a.report.Complete, a.report.States = !a.cut, a.peak; a.cut {
		a.report.Proved, a.report.Bound = nil, Bound{Reason: "verification passed the limit of " + a.passedLimit}
		a.report.add(cutShort.At(a.workflow.Source.Span, "verification stopped at its limit of %s, so nothing is proved", a.passedLimit).WithHelp("%s", cutShort.Fix), nil)
	}
	a.totalLimit = math.MaxInt // a suite of tests takes a search for each edge
	return a.report
}

// shared is what the analyses of a workflow and its children have in common.
type shared struct {
	catalog  *catalog.Catalog
	runtime  *stepper.Runtime
	dialect  bool
	analyses map[*resolve.Workflow]*analysis // nil for an invalid one
	leftOut  diag.List

	limit, work, peak int
	totalLimit, total int
	cut               bool
	passedLimit       string // in words, once cut
}

func newShared(input Input, runtime *stepper.Runtime) *shared {
	return &shared{catalog: input.Catalog, dialect: input.Dialect, runtime: cmp.Or(runtime, runtimes.Default("dip")), analyses: map[*resolve.Workflow]*analysis{}, limit: maxStates, totalLimit: maxTotalStates}
}

// analysis is one workflow under examination.
type analysis struct {
	*shared
	*stepper.Machine
	*sketch
	source   *load.Source
	workflow *ir.Workflow
	report   *Report

	children  map[int]*analysis // by the node that runs them
	callers   []int             // the nodes that run a child
	parallels map[int][]int     // by branch
	declarers map[string][]int  // by key
	writersOf map[string][]int
	given     map[string]bool // the names of inputs and vars
	uses      map[string][]use
	live      [][]string
	values    *values
	tools     map[int]*tool
	fanOuts   map[int]*fanOut
	summary

	// explained marks the nodes whose routing a finding has accounted for.
	explained map[int]bool
	found     map[*codes.Rule]int
	leads     []lead // by slot; those of the last round of markLeads count
	round     int
}

func (s *shared) analyse(w *resolve.Workflow) *analysis {
	source, graph := w.Source, w.Graph
	a := &analysis{
		shared: s, Machine: stepper.New(graph, s.runtime), source: source, workflow: graph.Workflow,
		children: map[int]*analysis{}, parallels: map[int][]int{}, declarers: map[string][]int{}, writersOf: map[string][]int{},
		given: map[string]bool{}, values: newValues(), tools: map[int]*tool{}, fanOuts: map[int]*fanOut{},
		explained: map[int]bool{}, found: map[*codes.Rule]int{},
	}
	a.indexKeys()
	for _, v := range a.callers {
		a.children[v] = s.analyseChild(w.Call(a.Nodes[v].Node))
	}
	for v := range a.Nodes {
		for _, member := range a.Nodes[v].Members {
			a.parallels[member] = append(a.parallels[member], v)
		}
	}
	a.uses, a.work = a.findUses(), 0
	a.live = a.liveKeys()
	a.sketch = a.draw(a.Gates)
	if unmet := a.gatesUnmetAtExit(); len(unmet) < len(a.Gates) {
		a.sketch = a.draw(unmet)
	}
	s.analyses[w] = a
	return a
}

// analyseChild returns nil for a child that cannot be loaded, is invalid, or runs itself.
func (s *shared) analyseChild(call *resolve.Call) *analysis {
	if call == nil {
		return nil
	} else if call.Child == nil {
		s.leftOut.Add(call.LeftOut(call.Problem))
		return nil
	} else if child, met := s.analyses[call.Child]; met {
		return child
	}
	if failures := validate.Check(call.Child.Graph).Errors(); len(failures) > 0 {
		s.analyses[call.Child] = nil
		s.leftOut.Add(call.LeftOut(failures[0].Message).WithRelated(failures[0].Span, "in the child"))
		return nil
	}
	child := s.analyse(call.Child)
	child.endings() // here, and not in the middle of a search of the parent
	return child
}

func (a *analysis) child(v int) *analysis { return a.children[v] }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
