// Package model is a model checker for workflows: it builds the graph of all the
// runs that one runtime can make of a workflow, and searches it. It knows no
// runtime, only the stepper's interface. It is the compiler's inside, not an API.
//
// The graph (abstraction.go) leaves the runtime's counters out, so its size does
// not depend on any budget. Every real run is a path in it, but not every path is
// a real run. A property is a [Monitor]. [Model.Find] either proves that no path
// breaks it, or returns one that also holds up against real counters (search.go).
// [Model.Trace] turns that path into a run with values, and plays it to be sure.
package model

import (
	"context"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
	"dipgen/runtimes/stepper"
)

// None stands in for a node or a state where there is none.
const None = stepper.None

// Model is all the runs of one workflow on one runtime. It is not safe for concurrent use.
type Model struct {
	*stepper.Machine
	*Abstraction
	Source *load.Source
	Keys   *Keys
	Budget *Budget

	children map[int]*Model // by the node that runs one; nil if it was left out
	forks    map[int][]int  // by member
	values   *values
	tools    []*Tool // by node, on first use
	fanOuts  map[int]*fanOut
	order    *Order
	summary  summary
	searcher searcher
}

// Family is the models of a workflow and of all its descendants.
type Family struct {
	Root *Model
	// LeftOut has a warning for each child that could not be modelled.
	LeftOut diag.List

	ctx    context.Context
	models map[member]*Model // nil for an invalid workflow
}

// member is a workflow in one role. A runtime may treat a subgraph's child in a way of its own.
type member struct {
	workflow *resolve.Workflow
	parent   ir.Kind
}

// Build models a valid workflow and its children, each of them once. It stops
// early if ctx is cancelled, which leaves the models incomplete.
func Build(ctx context.Context, workflow *resolve.Workflow, runtime *stepper.Runtime) *Family {
	family := &Family{ctx: ctx, models: map[member]*Model{}}
	family.Root = family.build(workflow, runtime)
	return family
}

func (f *Family) build(workflow *resolve.Workflow, runtime *stepper.Runtime) *Model {
	machine := stepper.New(workflow.Graph, runtime)
	m := &Model{
		Machine: machine, Source: workflow.Source, Budget: &Budget{ctx: f.ctx}, values: newValues(), tools: make([]*Tool, len(machine.Nodes)),
		children: map[int]*Model{}, forks: map[int][]int{}, fanOuts: map[int]*fanOut{},
	}
	for _, call := range workflow.Calls {
		m.children[m.Graph.Vertex(call.Node.ID)] = f.child(call, runtime.ForChildOf(call.Node))
	}
	for v := range m.Nodes {
		for _, member := range m.Nodes[v].Members {
			m.forks[member] = append(m.forks[member], v)
		}
	}
	m.Keys = newKeys(m)
	m.abstract()
	return m
}

func (f *Family) child(call *resolve.Call, runtime *stepper.Runtime) *Model {
	if call.Child == nil {
		f.LeftOut.Add(call.LeftOut(call.Problem))
		return nil
	}
	role := member{call.Child, runtime.Parent}
	if child, met := f.models[role]; met {
		return child
	}
	f.models[role] = nil
	if failures := validate.Under(runtime, call.Child.Graph).Errors(); len(failures) > 0 {
		f.LeftOut.Add(call.LeftOut(failures[0].Message).WithRelated(failures[0].Span, "in the child"))
	} else if child := f.build(call.Child, runtime); child.Complete {
		f.models[role] = child
	} else {
		f.LeftOut.Add(call.LeftOut(child.WhyIncomplete()))
	}
	return f.models[role]
}

// Workflow returns the workflow that is modelled.
func (m *Model) Workflow() *ir.Workflow { return m.Graph.Workflow }

// Child returns the model of the workflow that a node runs, or nil.
func (m *Model) Child(v int) *Model { return m.children[v] }

// Forks returns, in order, the nodes that have a node among their Members.
func (m *Model) Forks(member int) []int { return m.forks[member] }

// Runs reports whether some path runs a node, on its own or as a member.
func (m *Model) Runs(v int) bool {
	return m.Reached(v) || slices.ContainsFunc(m.forks[v], m.Reached)
}

// PossibleOutcomes returns the ways in which the node at a position can end,
// given what is known of its script or its child.
func (m *Model) PossibleOutcomes(at stepper.Position) []stepper.Outcome {
	outcomes := m.Outcomes(at)
	switch node := &m.Nodes[at.Node]; {
	case node.Stops != "":
		return []stepper.Outcome{stepper.Crash}
	case node.Work == ir.Subgraph && m.Child(at.Node) != nil:
		return m.Child(at.Node).Endings()
	case node.Work == ir.Tool && len(outcomes) > 1 && m.Tool(at.Node).AlwaysFails():
		return slices.DeleteFunc(slices.Clone(outcomes), func(outcome stepper.Outcome) bool { return outcome == stepper.Success })
	}
	return outcomes
}

// Contains reports whether a sorted list holds a node.
func Contains(sorted []int, v int) bool {
	_, found := slices.BinarySearch(sorted, v)
	return found
}

// TakenEdges returns the written edges that some path takes. No run takes the others.
func (m *Model) TakenEdges() map[*ir.Edge]bool {
	taken, forked := map[*ir.Edge]bool{}, map[int]bool{}
	for i := range m.Moves {
		m.MarkTaken(&m.Moves[i], taken, forked)
	}
	return taken
}

// MarkTaken adds the edges that a move takes: its own, and those into and out of the
// branches that it starts. forked holds the nodes whose branches are marked already.
func (m *Model) MarkTaken(move *Move, taken map[*ir.Edge]bool, forked map[int]bool) {
	if move.Edge != nil && !move.Way.Ends() {
		taken[move.Edge] = true
	}
	node := &m.Nodes[move.Node]
	if len(node.Members) == 0 && move.Way != stepper.ByFork || move.Outcome == stepper.Crash || forked[move.Node] {
		return
	}
	forked[move.Node] = true
	for _, arc := range m.Graph.Out(move.Node) {
		if move.Way == stepper.ByFork || Contains(m.forks[arc.To], move.Node) {
			taken[arc.Edge] = true
		}
	}
	for _, member := range node.Members {
		for _, arc := range m.Graph.Out(member) {
			if arc.To == node.Join && stepper.Unconditional(arc) {
				taken[arc.Edge] = true
			}
		}
	}
}
