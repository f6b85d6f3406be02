package model

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/runtimes/stepper"
)

// Abstraction is the graph of every run, with the runtime's counters left out.
// Where the stepper asks about a counter, the graph has a move for each answer, and
// notes the answer.
type Abstraction struct {
	// Complete is false if the graph grew past the limit, and then it proves nothing.
	Complete bool
	States   []State // a run starts in the first
	Moves    []Move

	statesAt      [][]int    // by node
	incoming      [][]*Move  // by state
	live          [][]string // by node, the keys whose values its states keep
	coarse        bool       // some keys that guards read later are not kept
	clearsContext bool
	tooDeep       bool
	// unmet lists the gates that the exit may find unmet.
	unmet []int
}

// State is a node about to run, and the values that guards may yet read.
type State struct {
	At stepper.Position
	// GateUnmet says that the node is an exit, and the last move left a gate unmet.
	GateUnmet bool

	values      []*value // of the node's live keys
	first, last int      // its moves
}

// Move is one attempt of a node, and what the runtime does next.
type Move struct {
	stepper.Move
	Node         int
	From, Target int // states; Target is None if the run ends
	Outcome      stepper.Outcome
	Fan          *FanResult // what a fork's members did, or what a join merges
	// Unlikely says that it takes an accident, such as a killed process.
	Unlikely bool
	Entries  []Entry
	Readings []Reading
}

// Entry is what the stepper asked of the ledger, and the answer that it got.
type Entry struct {
	stepper.Entry
	Answer int
}

// Spends reports whether the entry uses up some of a budget.
func (e Entry) Spends() bool { return e.Op == stepper.Spend && e.Answer == 1 }

// Reading is a key that a guard read, and its value from then on.
type Reading struct {
	Key     string
	value   *value
	guessed bool // the state did not keep the key, so any value was taken for possible
}

// Sample returns a string that the key may hold, and whether it stands for
// countless others.
func (r Reading) Sample() (sample string, open bool) { return r.value.sample, r.value.among == nil }

// Reads reports whether a guard read a key during the move.
func (m *Move) Reads(key string) bool {
	return slices.ContainsFunc(m.Readings, func(r Reading) bool { return r.Key == key })
}

// Values returns the last reading of each key that guards read.
func (m *Move) Values() map[string]Reading {
	last := map[string]Reading{}
	for _, reading := range m.Readings {
		if reading.Key != fanKey {
			last[reading.Key] = reading
		}
	}
	return last
}

// Failed reports whether the node did not pass.
func (m *Move) Failed() bool { return m.Outcome != stepper.Success && m.Outcome != stepper.Partial }

// RetriesInPlace reports whether the move only tries its node again.
func (m *Move) RetriesInPlace() bool { return m.Way == stepper.ByRetry && m.To.Node == m.Node }

// Reached reports whether some path arrives at a node.
func (a *Abstraction) Reached(v int) bool { return len(a.statesAt[v]) > 0 }

// MovesFrom yields the moves of a state.
func (a *Abstraction) MovesFrom(state int) iter.Seq[*Move] {
	return func(yield func(*Move) bool) {
		for i := a.States[state].first; i < a.States[state].last; i++ {
			if !yield(&a.Moves[i]) {
				return
			}
		}
	}
}

// MovesAt yields every move of a node.
func (a *Abstraction) MovesAt(v int) iter.Seq[*Move] {
	return func(yield func(*Move) bool) {
		for _, state := range a.statesAt[v] {
			for move := range a.MovesFrom(state) {
				if !yield(move) {
					return
				}
			}
		}
	}
}

// MovesInto yields every move that leads to a node.
func (a *Abstraction) MovesInto(v int) iter.Seq[*Move] {
	return func(yield func(*Move) bool) {
		for _, state := range a.statesAt[v] {
			for _, move := range a.incoming[state] {
				if !yield(move) {
					return
				}
			}
		}
	}
}

// HasMove reports whether a node has a move that passes a test.
func (a *Abstraction) HasMove(v int, test func(*Move) bool) bool {
	for move := range a.MovesAt(v) {
		if test(move) {
			return true
		}
	}
	return false
}

// NodesWith lists, in order, the nodes that have a move which passes a test.
func (a *Abstraction) NodesWith(test func(*Move) bool) []int {
	var nodes []int
	for v := range a.statesAt {
		if a.HasMove(v, test) {
			nodes = append(nodes, v)
		}
	}
	return nodes
}

// BetweenNodes returns the graph of the moves from one node to another.
func (a *Abstraction) BetweenNodes() digraph.Graph {
	graph := make(digraph.Graph, len(a.statesAt))
	for i := range a.Moves {
		if move := &a.Moves[i]; move.Target != None && move.To.Node != move.Node {
			graph[move.Node] = append(graph[move.Node], move.To.Node)
		}
	}
	return graph
}

// maxDepth is how deep branches may nest. A fan-out that leads back to itself nests without end.
const maxDepth = 4

// WhyIncomplete says which limit the abstraction has passed.
func (m *Model) WhyIncomplete() string {
	if m.tooDeep {
		return fmt.Sprintf("its branches can nest more than %d deep", maxDepth)
	}
	return fmt.Sprintf("its runs make more than %d different moves", m.maxMoves())
}

// maxMoves grows with the workflow, so that a small one cannot take much memory.
func (m *Model) maxMoves() int { return 250_000 + 100*(len(m.Nodes)+len(m.Workflow().Edges)) }

// abstract builds the abstraction. Keeping the values of many keys multiplies the
// states. If that gets out of hand, it starts again with only the keys that are
// read soon after they are written, and then with none. A key that is not kept may
// hold anything, so proofs stay sound.
func (m *Model) abstract() {
	const shortLife = 16
	modest := 60_000 + 40*(len(m.Nodes)+len(m.Workflow().Edges))
	for _, try := range []struct{ longest, work int }{{math.MaxInt, modest}, {shortLife, modest}, {0, m.maxMoves()}} {
		m.Budget.Allow(try.work)
		m.Abstraction = &Abstraction{live: m.Keys.live(try.longest), coarse: try.longest != math.MaxInt, unmet: m.Gates, statesAt: make([][]int, len(m.Nodes))}
		if m.live != nil {
			clear(m.fanOuts)
			m.explore()
		}
		if m.Complete || m.tooDeep || m.Budget.Cancelled() {
			break
		}
	}
	if !m.Complete {
		return
	}
	m.Budget.Allow(m.UsualWork())
	if unmet := m.gatesUnmetAtExit(); len(unmet) < len(m.Gates) {
		m.Budget.Allow(m.maxMoves())
		m.Abstraction = &Abstraction{live: m.live, coarse: m.coarse, unmet: unmet, statesAt: make([][]int, len(m.Nodes))}
		m.explore()
	}
}

// gatesUnmetAtExit returns the gates whose failure some path carries to where the
// runtime looks for unmet gates. Once the budget is spent it assumes that of the rest.
func (m *Model) gatesUnmetAtExit() []int {
	seenFor := make([]int, len(m.States)) // the last gate, plus one, whose failure got to each state
	return slices.DeleteFunc(slices.Clone(m.Gates), func(gate int) bool {
		var pending []int
		// follow reports whether the runtime may look at the gate during a move.
		follow := func(move *Move) bool {
			stands, asked := m.carriesFailure(move, gate)
			if stands && move.Target != None && seenFor[move.Target] != gate+1 {
				seenFor[move.Target], pending = gate+1, append(pending, move.Target)
			}
			return asked || !m.Budget.Spend(1)
		}
		if m.HasMove(gate, func(move *Move) bool { return move.Outcome != stepper.Success && follow(move) }) {
			return false
		}
		for len(pending) > 0 {
			state := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for move := range m.MovesFrom(state) {
				if follow(move) {
					return false
				}
			}
		}
		return true
	})
}

// carriesFailure follows a gate's failure through a move. It reports whether the
// gate stands failed afterwards, and whether the runtime looked while it did.
func (m *Model) carriesFailure(move *Move, gate int) (stands, asked bool) {
	failed := stepper.Fact{Kind: stepper.GateFailed, Node: gate}
	stands = true
	for _, entry := range move.Entries {
		switch {
		case entry.Op == stepper.FirstUnmetGate && stands:
			return true, true
		case entry.Op == stepper.FailGate && entry.Fact == failed:
			stands = true
		case entry.Op == stepper.Set && entry.Fact == failed:
			stands = entry.Value != 0
		case entry.Op == stepper.Wipe && stands:
			stands = !m.Wipes(entry.Entry, failed)
		}
	}
	return stands, false
}

// KeepsValues reports whether states keep every value that a later guard reads. If
// not, only Find makes sure that the values along a path fit together.
func (a *Abstraction) KeepsValues() bool { return !a.coarse }

// ClearsContext reports whether some move starts the context afresh.
func (a *Abstraction) ClearsContext() bool { return a.clearsContext }
