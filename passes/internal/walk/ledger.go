package walk

import (
	"slices"
	"strconv"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// ledger keeps the facts that steer a run, and grants every budget.
type ledger struct {
	walker *Walker
	empty  *stepper.Books
	known  map[uint64]*stepper.Books // so that equal books are one
	// completionSteers says that a restart does more than count: it makes the
	// run forget a goal gate, or sends it elsewhere.
	completionSteers bool

	// Of the present step.
	books   *stepper.Books
	changed bool
	at      int
	outcome stepper.Outcome
	values  *Values
	budget  int
	ranOut  bool
}

func newLedger(w *Walker) ledger {
	l := ledger{walker: w, empty: w.NewBooks(), completionSteers: len(w.Gates) > 0 || w.Graph.Workflow.Defaults.RestartTarget != ""}
	l.known = map[uint64]*stepper.Books{l.empty.Digest(): l.empty}
	return l
}

func (l *ledger) open(s State, outcome stepper.Outcome, values *Values) {
	l.values = values
	l.books, l.changed, l.at, l.outcome, l.budget, l.ranOut = s.facts, false, s.At.Node, outcome, 0, false
}

func (l *ledger) close() *stepper.Books {
	if known := l.known[l.books.Digest()]; known != nil {
		return known
	}
	l.known[l.books.Digest()] = l.books
	return l.books
}

var gateFacts = []stepper.FactKind{stepper.GateFailed, stepper.GateAwaited}

func (l *ledger) Do(entry stepper.Entry) int {
	kind := entry.Fact.Kind
	switch {
	case entry.Op == stepper.Spend && !l.counts(entry.Fact):
		return l.grant(entry)
	case kind == stepper.Completed && entry.Op != stepper.FirstUnmetGate && entry.Op != stepper.Wipe && l.walker.Guesses:
		return l.guessCompletion(entry)
	case entry.Op == stepper.FirstUnmetGate:
		return l.unmetGate(entry)
	case entry.Op == stepper.Is && (kind != stepper.Completed || l.completionSteers):
		return l.books.Do(entry)
	case entry.Op == stepper.Wipe && l.books == l.empty:
		return 0
	case entry.Op == stepper.Wipe:
	case kind == stepper.Completed && !l.completionSteers:
		return 1 // any edge of a cycle may be the one that counts as a restart
	case slices.Contains(gateFacts, kind) && !l.keeps(entry.Fact.Node):
		return 0
	case entry.Op == stepper.Set:
		if value, _ := l.books.Value(entry.Fact); value == entry.Value {
			return 0
		}
	}
	if !l.changed {
		l.books, l.changed = l.books.Clone(), true
	}
	return l.books.Do(entry)
}

func (l *ledger) keeps(gate int) bool {
	return !l.walker.NoGates && (l.walker.OnlyGate == "" || l.walker.OnlyGate == l.walker.Graph.ID(gate))
}

// unmetGate picks any gate that is not kept, bit by bit, under names that no
// context has. Two walkers that share their Values so pick the same.
func (l *ledger) unmetGate(question stepper.Entry) int {
	gates, pick := l.walker.Gates, 0
	if l.walker.OnlyGate == "" {
		return l.books.Do(question)
	}
	for bit := 1; bit < len(gates); bit *= 2 {
		if pick+bit < len(gates) && l.values.holds(ir.Comparison{Variable: "gate bit " + strconv.Itoa(bit), Op: "="}) {
			pick += bit
		}
	}
	if l.keeps(gates[pick]) {
		return l.books.Do(question)
	}
	return gates[pick]
}

// guessCompletion gives both answers in turn, where they can lead to different runs.
func (l *ledger) guessCompletion(entry stepper.Entry) int {
	matters := l.books.Digest() != l.empty.Digest() || l.walker.Graph.Workflow.Defaults.RestartTarget != ""
	own := ir.Comparison{Variable: "guess " + strconv.Itoa(len(l.values.Answers)), Op: "="}
	if entry.Op == stepper.Is && matters && !l.values.holds(own) {
		l.budget = max(l.budget, 1) // one edge of every cycle is a restart, if not this one
		return 0
	}
	return 1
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
	if spend.Value <= 0 {
		l.ranOut = true
		return 0
	}
	// A runtime's own budgets are on one failure that repeats, and bound no loop.
	boundsLoop := spend.Fact.Kind < stepper.OwnFacts && (spend.Fact.Kind != stepper.Retries || l.outcome != stepper.Retry)
	turns := spend.Value
	if spend.Fact.Kind == stepper.Visits { // the first visit is no turn
		turns = max(turns-1, 1)
	}
	if boundsLoop && (l.budget == 0 || turns < l.budget) {
		l.budget = turns
	}
	return 1
}
