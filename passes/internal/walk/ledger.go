package walk

import (
	"fmt"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// ledger keeps the facts that steer a run, and grants every budget.
type ledger struct {
	walker *Walker
	empty  *stepper.Counters
	known  map[uint64]*stepper.Counters // so that equal counters are one
	before digraph.Graph                // the ways into each node, once they are needed

	// Of the present step.
	counters *stepper.Counters
	changed  bool
	at       int
	outcome  stepper.Outcome
	values   *Values
	hop      *Hop
	budget   int
}

func newLedger(w *Walker) ledger {
	l := ledger{walker: w, empty: w.NewCounters()}
	l.known = map[uint64]*stepper.Counters{l.empty.Digest(): l.empty}
	return l
}

func (l *ledger) open(hop *Hop, outcome stepper.Outcome, values *Values) {
	s := hop.To
	l.hop, l.values = hop, values
	l.counters, l.changed, l.at, l.outcome, l.budget = s.facts, false, s.At.Node, outcome, 0
}

func (l *ledger) close() *stepper.Counters {
	if known := l.known[l.counters.Digest()]; known != nil {
		return known
	}
	l.known[l.counters.Digest()] = l.counters
	return l.counters
}

func (l *ledger) Do(entry stepper.Entry) int {
	kind := entry.Fact.Kind
	ofGate := entry.Op == stepper.FirstUnmetGate || kind == stepper.GateFailed || kind == stepper.GateAwaited
	switch {
	case entry.Op == stepper.Spend && !l.counts(entry.Fact):
		return l.grant(entry)
	case entry.Op == stepper.Wipe:
		if l.walker.Notes {
			l.note(entry)
		}
		if l.counters == l.empty {
			return 0
		}
	case kind == stepper.Completed && l.walker.Notes && entry.Op != stepper.FirstUnmetGate && l.neverFoundCompleted(entry.Fact.Node):
		return 0
	case l.walker.Notes && (ofGate || kind == stepper.Completed):
		return l.note(entry)
	case entry.Op == stepper.FirstUnmetGate:
		return l.counters.Do(entry)
	case kind == stepper.Completed && !l.completionSteers():
		return 1 // any edge of a cycle may be the one that counts as a restart
	case kind == stepper.Completed && l.walker.Guesses:
		return l.guessCompletion(entry)
	case entry.Op == stepper.Is:
		return l.counters.Do(entry)
	case ofGate && l.walker.NoGates:
		return 0
	case entry.Op == stepper.Set:
		if value, _ := l.counters.Value(entry.Fact); value == entry.Value {
			return 0
		}
	}
	if !l.changed {
		l.counters, l.changed = l.counters.Clone(), true
	}
	return l.counters.Do(entry)
}

// completionSteers reports whether a restart does more than count: it makes the
// run forget a goal gate, or diverts it.
func (l *ledger) completionSteers() bool {
	return len(l.walker.Gates) > 0 && !l.walker.NoGates || restartDiverts(l.walker.Machine)
}

// restartDiverts reports whether a restart goes elsewhere than its edge does, or ends the run at once.
func restartDiverts(m *stepper.Machine) bool {
	return m.Graph.Workflow.Defaults.RestartTarget != "" || m.MaxRestarts == 0
}

// neverFoundCompleted holds for a conditional with one way in: whatever lets the node before
// it run again clears it too. Such a node is what a conversion puts on an edge.
func (l *ledger) neverFoundCompleted(v int) bool {
	w := l.walker
	if l.before == nil {
		l.before = w.Flow().Reversed()
	}
	if v == w.Start || w.Nodes[v].Kind() != ir.Conditional {
		return false
	}
	ways := 0
	for _, u := range l.before[v] {
		switch {
		case slices.Contains(w.Edges[u], v):
			ways++
		case u != v: // a jump, and not the retry that Flow gives every node
			return false
		}
	}
	return ways == 1
}

// guessCompletion gives both answers in turn, where they can lead to different runs.
func (l *ledger) guessCompletion(entry stepper.Entry) int {
	matters := l.counters.Digest() != l.empty.Digest() || restartDiverts(l.walker.Machine)
	if entry.Op == stepper.Is && matters && l.values.choose(2) == 1 {
		l.budget = max(l.budget, 1) // one edge of every cycle is a restart, if not this one
		return 0
	}
	return 1
}

// note records a change in place of making it, and gives a question every answer in turn.
// The question is named so that two walkers that have made as many changes get the same answer.
func (l *ledger) note(entry stepper.Entry) int {
	guess := func(question string) bool {
		return l.values.holds(ir.Comparison{Variable: fmt.Sprint(question, " after ", len(l.hop.Changes)), Op: "="})
	}
	switch entry.Op {
	case stepper.Is:
		if guess(fmt.Sprint(entry.Fact.Kind, " ", l.walker.Graph.ID(entry.Fact.Node), " ", entry.Value)) {
			return 1
		}
	case stepper.FirstUnmetGate:
		gates, pick := l.walker.Gates, 0
		for bit := 1; bit <= len(gates); bit *= 2 {
			if pick+bit <= len(gates) && guess(fmt.Sprint("gate ", bit)) {
				pick += bit
			}
		}
		if pick == 0 {
			return stepper.None
		}
		return gates[pick-1]
	default:
		l.hop.Changes = append(l.hop.Changes, entry)
	}
	return 0
}

// counts reports whether a count is kept. The retries of a node that has failed
// are: when they are spent, the failure takes its usual route.
func (l *ledger) counts(fact stepper.Fact) bool {
	if fact.Kind == stepper.Retries {
		return fact.Node == l.at && l.outcome != stepper.Retry && !l.walker.Nodes[l.at].Exit
	}
	counts := l.walker.Runtime.Dialect.Counts
	return fact.Kind >= stepper.OwnFacts && counts != nil && counts(fact.Kind)
}

func (l *ledger) grant(spend stepper.Entry) int {
	if spend.Value <= 0 { // no run has this budget, so what follows is compared like any other step
		return 0
	}
	// A runtime's own budgets are on one failure that repeats, and bound no loop.
	boundsLoop := spend.Fact.Kind < stepper.OwnFacts && (spend.Fact.Kind != stepper.Retries || l.outcome != stepper.Retry)
	if boundsLoop && (l.budget == 0 || spend.Value < l.budget) {
		l.budget = spend.Value
	}
	return 1
}
