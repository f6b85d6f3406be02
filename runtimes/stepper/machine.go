// Package stepper holds the runtime's rules for what happens after a node has
// run. It is part of the compiler's inside.
//
// The rules are written once, in Machine.Step, against two interfaces: a Context
// answers guards and a Ledger keeps the counters. Run supplies real ones and so
// plays one scenario. The verifier supplies ones that give every possible answer
// in turn, and so sees every run.
package stepper

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dipgen/internal/digraph"
	"dipgen/ir"
)

// Runtime names a version of the runtime's rules.
type Runtime string

// The runtimes that are modelled.
const (
	Current Runtime = "current"
	V064    Runtime = "0.64"
)

// ParseRuntime checks a runtime's name. The empty name means Current.
func ParseRuntime(name string) (Runtime, error) {
	runtime := cmp.Or(Runtime(name), Current)
	if runtime != Current && runtime != V064 {
		return "", fmt.Errorf("unknown runtime %q: expected %q or %q", name, Current, V064)
	}
	return runtime, nil
}

// rules are the switches in which the runtimes differ. All are off in 0.64.
type rules struct {
	noSelfFallback   bool // a node is never its own fallback
	latchExhaustion  bool // running out of retries uses the fallback only once
	catchUnrouted    bool // with no edge picked, a failure tries the fallback and a success `else`
	restartsByTarget bool // each target has a count, and every back edge adds to it
	abandonFails     bool // a human's "abandon" or "reject" into the exit fails the run
	wordOperators    bool // `and` and `or` join comparisons
}

func (r Runtime) rules() rules {
	on := r != V064
	return rules{on, on, on, on, on, on}
}

// Values that stand in for a vertex.
const (
	None       = -1 // no target is set
	Undeclared = -2 // the target names no node
)

const (
	defaultRestarts    = 5
	defaultGateRetries = 3
)

// Machine is a valid workflow, prepared for one runtime. Nodes are known by
// their vertices in Graph. It is not safe for concurrent use.
type Machine struct {
	Graph       *ir.Graph
	Runtime     Runtime
	Start, Exit int
	Nodes       []Node
	Gates       []int // the goal gates, as declared
	MaxRestarts int

	// Edges is the graph in which the runtime finds loops and clears completed
	// nodes: the arcs of Graph, the way from a parallel node to its join, and `else`.
	Edges digraph.Graph
	Loops *digraph.Loops

	rules                     rules
	elseTarget, restartTarget int
	probes                    map[ir.Comparison]*probe
	component                 []int // in Edges
	tangle                    []int // the component in Edges without the back edges that count
	reach                     struct {
		component int
		reached   []bool
	}
}

// Node is what the rules need to know of one node.
type Node struct {
	*ir.Node
	Gate        bool
	Retries     int   // how often it may ask for a retry
	RetryTarget int   // where a retry goes
	Members     []int // the branches of a parallel node
	Join        int   // the fan_in of a parallel node

	ownFallback, fallback int
	routing
}

// New prepares a workflow that has passed validation.
func New(graph *ir.Graph, runtime Runtime) *Machine {
	w := graph.Workflow
	m := &Machine{
		Graph: graph, Runtime: runtime, rules: runtime.rules(),
		Start: graph.Vertex(w.Start), Exit: graph.Vertex(w.Exit),
		Nodes: make([]Node, len(w.Nodes)), Edges: make(digraph.Graph, len(w.Nodes)),
		MaxRestarts: cmp.Or(max(w.Defaults.MaxRestarts, 0), defaultRestarts),
		probes:      map[ir.Comparison]*probe{},
	}
	m.restartTarget, m.elseTarget = m.target(w.Defaults.RestartTarget), None
	if m.rules.catchUnrouted {
		m.elseTarget = m.target(w.Else)
	}
	joins := m.joins()
	for v := range m.Nodes {
		m.prepare(v, joins)
		m.prepareRouting(v)
	}
	m.Loops, m.component = m.Edges.Loops(m.Start), m.Edges.Components()
	m.tangle = m.uncountedEdges().Components()
	return m
}

func (m *Machine) prepare(v int, joins map[string]int) {
	source, defaults := m.Graph.Node(v), &m.Graph.Workflow.Defaults
	retry := &source.Retry
	policy := cmp.Or(retry.Policy, defaults.RetryPolicy)
	node := &m.Nodes[v]
	*node = Node{
		Node: source, Join: None,
		Retries:     max(cmp.Or(retry.MaxRetries, defaults.MaxRetries, policyRetries(policy)), 0),
		RetryTarget: m.target(retry.RetryTarget, source.ID),
		ownFallback: m.fallbackOf(v, retry.FallbackTarget),
		fallback:    m.fallbackOf(v, retry.FallbackTarget, defaults.OnFailure),
	}
	switch config := source.Config.(type) {
	case *ir.AgentConfig:
		if node.Gate = config.GoalGate; node.Gate {
			m.Gates = append(m.Gates, v)
		}
	case *ir.ParallelConfig:
		for _, id := range config.Targets {
			if member := m.Graph.Vertex(id); member >= 0 {
				node.Members = append(node.Members, member)
			}
		}
		if join, found := joins[setKey(config.Targets)]; found {
			node.Join = join
		}
	}
}

func policyRetries(policy string) int {
	switch policy {
	case "none":
		return 0
	case "patient", "linear":
		return 3
	case "aggressive":
		return 5
	}
	return 2
}

// target returns the vertex of the first ID that is set.
func (m *Machine) target(ids ...string) int {
	id := cmp.Or(ids...)
	if id == "" {
		return None
	}
	if v := m.Graph.Vertex(id); v >= 0 {
		return v
	}
	return Undeclared
}

func (m *Machine) fallbackOf(v int, ids ...string) int {
	for _, id := range ids {
		if to := m.target(id); to != None && (to != v || !m.rules.noSelfFallback) {
			return to
		}
	}
	return None
}

// gateTargets returns where the exit sends a run for an unmet gate while the
// gate has retries left, and when it has none. A DOT pipeline may name both for
// the whole graph, and those arrive as vars.
func (m *Machine) gateTargets(gate int) (retry, fallback int) {
	w, own := m.Graph.Workflow, &m.Nodes[gate].Retry
	shared := w.Vars["fallback_retry_target"]
	fallback = m.fallbackOf(gate, own.FallbackTarget, shared, w.Defaults.OnFailure)
	if own.RetryTarget != "" || own.FallbackTarget == "" && w.Vars["retry_target"] != "" {
		return m.target(own.RetryTarget, w.Vars["retry_target"]), fallback
	}
	return fallback, fallback
}

// PassesOverFallback reports whether a node has a fallback that the runtime does
// not try when the node fails and none of its guards holds.
func (m *Machine) PassesOverFallback(v int) bool {
	node := &m.Nodes[v]
	return !m.rules.catchUnrouted && v != m.Exit && node.Guarded() && node.fallback >= 0 && node.fallback != v
}

// SendsBack reports whether the exit has somewhere to send a run for an unmet gate.
func (m *Machine) SendsBack(gate int) bool {
	retry, _ := m.gateTargets(gate)
	return retry != None
}

func (m *Machine) gateRetries(gate int) int {
	return max(cmp.Or(m.Nodes[gate].Retry.MaxRetries, m.Graph.Workflow.Defaults.MaxRetries, defaultGateRetries), 0)
}

// joins finds, for each set of sources, the first fan_in that waits for it.
func (m *Machine) joins() map[string]int {
	joins := map[string]int{}
	for v, node := range slices.Backward(m.Graph.Workflow.Nodes) {
		if fanIn, ok := node.Config.(*ir.FanInConfig); ok {
			joins[setKey(fanIn.Sources)] = v
		}
	}
	return joins
}

func setKey(ids []string) string {
	return strings.Join(slices.Sorted(slices.Values(ids)), "\n")
}

// Needs returns how many of so many branches must succeed for a parallel or
// fan_in node to succeed.
func (n *Node) Needs(branches int) int {
	params := n.params()
	switch params["fan_in_policy"] {
	case "all":
		return branches
	case "quorum":
		if quorum, err := strconv.Atoi(params["quorum"]); err == nil && quorum > 0 {
			return quorum
		}
		return branches/2 + 1
	}
	return min(branches, 1)
}

// Verdict returns the outcome of a parallel or fan_in node.
func (n *Node) Verdict(branches, failed int) Outcome {
	if branches-failed >= n.Needs(branches) || branches == 0 {
		return Success
	}
	return Fail
}

func (n *Node) params() map[string]string {
	switch config := n.Config.(type) {
	case *ir.ParallelConfig:
		return config.Params
	case *ir.FanInConfig:
		return config.Params
	}
	return nil
}

func (m *Machine) countsAlways(from, to int) bool {
	return m.rules.restartsByTarget && m.Loops.BackEdge(from, to)
}

func (m *Machine) uncountedEdges() digraph.Graph {
	uncounted := make(digraph.Graph, len(m.Edges))
	for from, successors := range m.Edges {
		for _, to := range successors {
			if !m.countsAlways(from, to) {
				uncounted[from] = append(uncounted[from], to)
			}
		}
	}
	return uncounted
}

// MayFindCompleted reports whether an edge that is no back edge can lead to a
// completed node. Every jump and restart clears all that lies ahead, so this
// takes a cycle of such edges.
func (m *Machine) MayFindCompleted(from, to int) bool { return m.tangle[from] == m.tangle[to] }

// reaches reports whether clearing from one node clears another.
func (m *Machine) reaches(from, to int) bool {
	if m.component[from] >= m.component[to] {
		return m.component[from] == m.component[to]
	}
	if m.reach.reached == nil || m.reach.component != m.component[from] {
		m.reach.component, m.reach.reached = m.component[from], m.Edges.Reach(from)
	}
	return m.reach.reached[to]
}

// Flow returns a graph of every way from one node to the next: Edges, and the
// jumps that follow no edge.
func (m *Machine) Flow() digraph.Graph {
	flow := make(digraph.Graph, len(m.Nodes))
	add := func(from int, targets ...int) {
		for _, to := range targets {
			if to >= 0 {
				flow[from] = append(flow[from], to)
			}
		}
	}
	for v := range m.Nodes {
		add(v, m.Edges[v]...)
		add(v, m.Nodes[v].RetryTarget, m.Nodes[v].fallback, m.restartTarget)
	}
	for _, gate := range m.Gates {
		retry, fallback := m.gateTargets(gate)
		add(m.Exit, gate, retry, fallback)
	}
	return flow
}
