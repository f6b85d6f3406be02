package model

import (
	"dipgen/internal/digraph"
	"dipgen/runtimes/stepper"
)

// Order answers, from a dominator tree, what must happen before what. One tree
// settles for all nodes what would otherwise take a search for each.
//
// Its graph has two vertices for each node, one for arriving there and one for
// passing, and a last one for the run's success. When the exit sends a run back
// for a gate, the arc starts at that gate, which must have run.
type Order struct {
	nodes   int
	tree    *digraph.Loops
	reached []bool
}

// Order returns the order of all runs.
func (m *Model) Order() *Order {
	if m.order == nil {
		m.order = m.OrderOf(func(*Move) bool { return true })
	}
	return m.order
}

// OrderOf returns the order of the runs whose moves all pass a test.
func (m *Model) OrderOf(counts func(*Move) bool) *Order {
	n := len(m.Nodes)
	graph := make(digraph.Graph, 3*n+1)
	link := func(from, to int) {
		if successors := graph[from]; len(successors) == 0 || successors[len(successors)-1] != to {
			graph[from] = append(successors, to)
		}
	}
	// An exit with a gate unmet cannot succeed, and so is a third vertex.
	arrival := func(state int) int {
		if m.States[state].GateUnmet {
			return 2*n + m.States[state].At.Node
		}
		return m.States[state].At.Node
	}
	for i := range m.Moves {
		move := &m.Moves[i]
		if !counts(move) {
			continue
		}
		from := arrival(move.From)
		if move.Gate != None {
			from = move.Gate
		} else if !move.Failed() && from == move.Node {
			link(from, n+move.Node)
			from = n + move.Node
		}
		if move.Target != None {
			link(from, arrival(move.Target))
		} else if move.Way == stepper.Succeeded {
			link(from, 3*n)
		}
	}
	return &Order{n, graph.Loops(m.Start), graph.Reach(m.Start)}
}

func (o *Order) dominates(dominator, vertex int) bool {
	return !o.reached[vertex] || o.reached[dominator] && o.tree.Dominates(dominator, vertex)
}

func (o *Order) dominatesArrival(dominator, v int) bool {
	return o.dominates(dominator, v) && o.dominates(dominator, 2*o.nodes+v)
}

// RunsBefore reports whether no run gets to v before another node has run.
func (o *Order) RunsBefore(earlier, v int) bool {
	return earlier != v && o.dominatesArrival(earlier, v)
}

// PassesBefore reports whether no run gets to v before another node has passed.
func (o *Order) PassesBefore(earlier, v int) bool { return o.dominatesArrival(o.nodes+earlier, v) }

// NeededForSuccess reports whether no run succeeds before a node has passed.
func (o *Order) NeededForSuccess(v int) bool { return o.dominates(o.nodes+v, 3*o.nodes) }

// Succeeds reports whether some path ends in success.
func (o *Order) Succeeds() bool { return o.reached[3*o.nodes] }
