package pipeline

import "dipgen/runtimes/stepper"

// Result is how a node ended.
type Result struct {
	Outcome stepper.Outcome
	// Class and Cause describe a failure. Two are equal if both are, unless Varies.
	Class  string
	Cause  Cause
	Varies bool
	// Labelled says that the context holds the node's preferred label.
	Labelled bool
}

// Failed reports whether the result is a failure.
func (r Result) Failed() bool { return r.Outcome == stepper.Fail || r.Outcome == stepper.Retry }

// Failure returns a failure of the runtime's own making.
func Failure(cause Cause) Result {
	return Result{Outcome: stepper.Fail, Class: Deterministic, Cause: cause}
}

// The classes of failure that the runtimes treat apart.
const (
	Deterministic = "deterministic"
	Transient     = "transient_infra"
	Structural    = "structural"
	OutOfBudget   = "budget_exhausted"
	CompileLoop   = "compilation_loop"
	Canceled      = "canceled"
)

// Cause tells apart the failures whose texts differ.
type Cause uint8

// The causes.
const (
	OwnFailure Cause = iota // an agent or a person says so
	ExitStatus
	OutOfScope   // any of the class Structural
	UnroutedWord // an outcome that no guard takes
	NoBranches
	AllBranchesFailed
	PolicyUnmet
	causes
)

// State is the Memo of a position.
type State struct {
	// Last is the result of the node before, if the next node may repeat it.
	Last Result
	// Latest is how the branches of the latest fan-out ended.
	Latest Tally
	// LatestBranches is set only where a runtime can go back to their join.
	LatestBranches *Branches
	// Restarted says that the next node has a context to clear.
	Restarted bool
	// Previous is the node before this one, outside of all branches, and Done is this
	// one once it has ended. Both are set only where some guard reads them.
	Previous, Done Ended
	Fan            Fan
}

// Ended is a node, and the outcome with which it was left.
type Ended struct {
	ID      string
	Outcome stepper.Outcome
}

// Fan is a fan-out in progress. It is zero outside of all.
type Fan struct {
	*Branches
	Kind  FanKind
	Tally Tally

	fork, current, depth int
	outer                *State
	// held is the best edge of the fork whose guard holds, after each of forkOutcomes.
	// It is found beforehand, since the last branch's context is not the fork's.
	held [len(forkOutcomes)]*Edge
}

var forkOutcomes = [...]stepper.Outcome{stepper.Success, stepper.Partial, stepper.Fail}

// FanKind says how the branches of a fan-out run.
type FanKind uint8

// The kinds of fan-out.
const (
	NoFan    FanKind = iota
	Explicit         // from a parallel node
	Implicit         // from a node that has several edges to take
	Region           // in one workspace, where no node changes the context
)

// Tally counts how branches ended. Unless the node that fanned out Counts, each
// count stops at one, so that a wide fan-out has few states.
type Tally struct {
	Succeeded, Partial, Failed, Other int
	// Lasting says that some failure was not transient, and Varies that some was like none before.
	// They are kept only while all have failed.
	Lasting, Varies bool
}

// AllFailed reports whether no branch ended in anything but failure.
func (t Tally) AllFailed() bool { return t.Succeeded+t.Partial+t.Other == 0 }

func (t *Tally) add(r Result, exactly bool) {
	count := &t.Other
	switch {
	case r.Outcome == stepper.Success:
		count = &t.Succeeded
	case r.Outcome == stepper.Partial:
		count = &t.Partial
	case r.Failed():
		count, t.Lasting, t.Varies = &t.Failed, t.Lasting || r.Class != Transient, t.Varies || r.Varies
	}
	if exactly || *count == 0 {
		*count++
	}
	if !t.AllFailed() {
		t.Lasting, t.Varies = false, false
	}
}

func stateAt(at stepper.Position) State {
	state, _ := at.Memo.(State)
	return state
}

// keep returns the one pointer to a state, so that states which hold it can be compared.
func (p *Pipeline) keep(state State) *State {
	if p.states[state] == nil {
		p.states[state] = &state
	}
	return p.states[state]
}
