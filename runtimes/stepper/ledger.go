package stepper

// Ledger keeps the facts of a run.
type Ledger interface {
	Do(Entry) (answer int)
}

// Fact is one number that the runtime keeps. All start at zero.
type Fact struct {
	Kind FactKind
	Node int // None for a count of the whole run
}

// FactKind says what a Fact counts.
type FactKind uint8

// The kinds of fact that several runtimes have.
const (
	Completed FactKind = iota
	Retries
	Latch // the node's fallback has been used
	Restarts
	Visits
	GateFailed  // its place among the gates that have failed, from 1
	GateAwaited // the exit sent the run back, and the gate has not run since

	// OwnFacts is the first of the kinds that a runtime may define for itself.
	OwnFacts
)

// Entry is one question to a Ledger, or one change in it.
type Entry struct {
	Op    Op
	Fact  Fact
	Value int
}

// Op says what an Entry does.
type Op uint8

// Spend and Is answer 1 for yes and 0 for no. Those after FirstUnmetGate answer 0.
const (
	Spend          Op = iota // add one to the fact, if it is below Value
	Is                       // whether the fact equals Value
	FirstUnmetGate           // see Step.UnmetGate
	Set                      // make the fact Value
	FailGate                 // give a GateFailed fact the last place
	Wipe                     // zero the facts that Machine.Wipes names; Value is the kind of wipe
)
