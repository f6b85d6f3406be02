// Package stepper answers "what runs next?" for any runtime. It is part of the
// compiler's inside.
//
// A [Runtime] prepares a workflow as a [Machine]: a description of each node, and
// [Rules]. One step is one attempt of one node. The rules decide each step from
// the node's [Outcome] and three things:
//
//   - the [Position], which says where the run stands;
//   - a [Context], which holds the values that guards read;
//   - a [Ledger], which keeps every counter.
//
// A [Run] supplies a real context and ledger, and so plays one scenario. A
// verifier supplies ones that give every possible answer in turn, and so sees
// every run.
package stepper

import (
	"cmp"

	"dipgen/internal/digraph"
	"dipgen/ir"
)

// None stands in for a vertex where there is none.
const None = -1

// Machine is a valid workflow, prepared for one runtime. Nodes are known by
// their vertices in Graph. It is not safe for concurrent use.
type Machine struct {
	Graph       *ir.Graph
	Runtime     *Runtime
	Start, Exit int    // Exit is the first of the nodes that are one
	Nodes       []Node // by vertex
	Gates       []int  // the goal gates, as declared

	// Edges is the graph in which the runtime looks for loops. It has every
	// node's Routes, and whatever more the runtime's Prepare adds.
	Edges digraph.Graph
	Loops *digraph.Loops

	// The rest is for Prepare to fill in, where its runtime has such a thing.

	MaxRestarts int
	// LoopsRefill says that each turn of a loop gives the loops inside it new budgets.
	LoopsRefill bool
	// Constants are the context keys that no run can change, and Initial those
	// that a run starts with unless its caller supplies them.
	Constants, Initial map[string]string
	// Expand replaces the placeholders in the value of a comparison.
	Expand func(text string, valueOf func(key string) string) string
	// StopsParent reports whether a run that ends so at a node also ends the run
	// of a parent, past all of the parent's routes.
	StopsParent func(v int, way Way) bool

	// Budget is what a run may spend. No step knows of it: the runtime ends the run after
	// the step that goes over it, in a child too.
	Budget Budget

	// Steering is for the caller to set, before a Run.
	Steering Steering

	rules  Rules
	step   Step // reused, since a verifier takes millions
	probes map[ir.Comparison]*probe
	reach  reach
}

// Budget limits what the models of one run use. Zero is no limit.
type Budget struct{ Cents, Tokens int }

// New prepares a workflow that has passed validation.
func New(graph *ir.Graph, runtime *Runtime) *Machine {
	w := graph.Workflow
	m := &Machine{
		Graph: graph, Runtime: runtime, Start: graph.Vertex(w.Start), Exit: graph.Vertex(w.Exit),
		Nodes: make([]Node, len(w.Nodes)), Edges: make(digraph.Graph, len(w.Nodes)),
		probes: map[ir.Comparison]*probe{},
	}
	m.ReadAs(graph)
	m.rules = runtime.Prepare(m)
	if m.Loops == nil {
		m.Loops = m.Edges.Loops(m.Start)
	}
	for v := range m.Nodes {
		if m.Nodes[v].Gate {
			m.Gates = append(m.Gates, v)
		}
	}
	return m
}

// ReadAs describes the nodes afresh. It is for a runtime whose own reader makes
// other nodes of a file than dipgen's does. The graph must have the same
// vertices and the same written edges.
func (m *Machine) ReadAs(graph *ir.Graph) {
	m.Graph = graph
	for v := range m.Nodes {
		m.Nodes[v] = m.plainNode(v)
	}
}

// plainNode returns what holds of a node until the runtime says otherwise.
func (m *Machine) plainNode(v int) Node {
	source, defaults := m.Graph.Node(v), &m.Runtime.Defaults
	node := Node{Node: source, Work: source.Kind(), Exit: v == m.Exit, RetryTarget: v, Join: None}
	switch config := source.Config.(type) {
	case *ir.AgentConfig:
		node.Model, node.Provider = cmp.Or(m.Graph.ModelOf(source), defaults.Model), m.Graph.ProviderOf(source)
		if node.Model == defaults.Model {
			node.Provider = cmp.Or(node.Provider, defaults.Provider)
		}
		node.MaxTurns = cmp.Or(max(config.MaxTurns, 0), defaults.MaxTurns)
	case *ir.ToolConfig:
		node.Timeout = cmp.Or(max(config.Timeout, 0), defaults.ToolTimeout)
		node.OutputLimit = cmp.Or(max(config.OutputLimit, 0), defaults.OutputLimit)
	case *ir.HumanConfig:
		node.Timeout = config.Timeout
	case *ir.ConditionalConfig, *ir.ParallelConfig, *ir.FanInConfig:
		node.Work = ""
	}
	return node
}

// Outcomes returns the ways in which the node at a position can end. It returns
// none if the node's Verdict decides.
func (m *Machine) Outcomes(at Position) []Outcome { return m.rules.Outcomes(at) }

// Wipes reports whether a Wipe entry zeroes a fact.
func (m *Machine) Wipes(wipe Entry, fact Fact) bool { return m.rules.Wipes(wipe, fact) }

// ParentSees returns the outcome of a node whose child is this workflow, when
// the child's run ends so at v.
func (m *Machine) ParentSees(v int, way Way) Outcome {
	switch {
	case way == Succeeded:
		return Success
	case m.StopsParent != nil && m.StopsParent(v, way):
		return Crash
	}
	return Fail
}

// Flow returns a graph of every way from one node to the next: Edges, and the
// jumps that follow no edge.
func (m *Machine) Flow() digraph.Graph {
	flow := make(digraph.Graph, len(m.Nodes))
	for v := range m.Nodes {
		flow[v] = append(append(flow[v], m.Edges[v]...), m.Nodes[v].RetryTarget)
		for _, jump := range m.Nodes[v].Jumps {
			if jump.To != None {
				flow[v] = append(flow[v], jump.To)
			}
		}
	}
	return flow
}

// reach remembers the last answer of Reaches, which is asked of one node many times.
type reach struct {
	components []int
	from       int // a component
	reached    []bool
}

// Reaches reports whether Edges lead from one node to another, or they are the same.
func (m *Machine) Reaches(from, to int) bool {
	r := &m.reach
	if r.components == nil {
		r.components, r.from = m.Edges.Components(), None
	}
	if r.components[from] >= r.components[to] { // no edge leads to a lower number
		return r.components[from] == r.components[to]
	}
	if r.from != r.components[from] {
		r.from, r.reached = r.components[from], m.Edges.Reach(from)
	}
	return r.reached[to]
}
