package stepper

import "dipgen/ir"

// Outcome is how one attempt of a node ends, in words that are the same for every
// runtime. A runtime that lets agents make up outcomes has those too.
type Outcome string

// The outcomes.
const (
	Success Outcome = "success"
	Fail    Outcome = "fail"
	Retry   Outcome = "retry"
	Partial Outcome = "partial_success"
	Skipped Outcome = "skipped"
	// Crash is an error of the runtime's own. It ends the run, past all routing.
	Crash Outcome = "crash"
)

// Position says where a run stands. Positions can be compared, and used as keys.
type Position struct {
	Node   int // the one that runs next
	Branch Branch
	// Memo is whatever else the runtime's rules carry from one step to the next,
	// such as how the earlier branches ended. It is comparable, takes few values,
	// and is nil at the start. Counters belong in the Ledger.
	Memo any
}

// Branch says which branch of a fan-out a run is in. It is zero outside of all.
// Branches are stepped one after another.
type Branch struct {
	Depth      int // 1, or more in a fan-out within a branch
	Fork, Head int // the node that fanned out, and the branch's first
	// Shared says that the branch works on the run's context. Otherwise all that
	// it sets is forgotten when it ends.
	Shared bool
}

// Way says how a run gets to its next node, or why it ends.
type Way uint8

// The ways on, and then the ways to end.
const (
	ByEdge         Way = iota
	ByElse             // no guard held
	ByRetry            // the node is tried again
	ByExhaustion       // it had no retry left, and has a fallback
	ByFallback         // it failed, and no edge took the failure
	ByGateRetry        // the exit found a goal gate unmet
	ByGateFallback     // and the gate had no retry left
	ByRecheck          // the exit found a gate that has not run since it was sent back
	ByFork             // to the first branch of a fan-out
	ByNextBranch       // from the end of a branch to the next
	ByJoin             // from the end of the last branch
	ByRepeat           // a loop that is a setting, not an edge

	Succeeded
	Failed   // a failure had no route, or the exit failed
	NoRoute  // a success had no route
	NoTarget // a jump names no node
	OutOfRetries
	OutOfRestarts
	OutOfVisits
	SameFailure // one failure came too often
	Blocked     // the runtime will not follow the edge that it picked
	GateUnmet
	Abandoned // a human gave up
	Crashed
	DeadEnd // a simulator's word for neither success nor failure
)

var wayNames = [...]string{
	ByEdge: "edge", ByElse: "else", ByRetry: "retry", ByExhaustion: "retries_spent", ByFallback: "fallback",
	ByGateRetry: "gate_retry", ByGateFallback: "gate_fallback", ByRecheck: "gate_recheck",
	ByFork: "fork", ByNextBranch: "next_branch", ByJoin: "join", ByRepeat: "repeat",
	Succeeded: "succeeded", Failed: "failed", NoRoute: "no_route", NoTarget: "no_target",
	OutOfRetries: "out_of_retries", OutOfRestarts: "out_of_restarts", OutOfVisits: "out_of_visits",
	SameFailure: "same_failure", Blocked: "blocked", GateUnmet: "gate_unmet", Abandoned: "abandoned",
	Crashed: "crashed", DeadEnd: "dead_end",
}

func (w Way) String() string { return wayNames[w] }

// Ends reports whether the run is over.
func (w Way) Ends() bool { return w >= Succeeded }

// Why says which of the runtime's rules picked a route.
type Why uint8

// The reasons for a route.
const (
	NotPicked  Why = iota
	GuardHeld      // its guard was true
	Answered       // an answer or a preferred label named it
	Suggested      // the node named its target
	PlainRoute     // it is the best without a guard
	LastResort     // nothing applied, and the runtime takes a route all the same
	LoopBroken     // a simulator forced the run out of a loop
)

func (w Why) String() string {
	return [...]string{"", "guard", "answer", "suggested", "plain", "last_resort", "loop_broken"}[w]
}

// Move is what the runtime does after an attempt. Moves can be compared. Make
// one with End, GoTo, Along or By.
type Move struct {
	Way Way
	To  Position // Node is None if the run ends

	// Route is the one that was picked, if any, even if the run goes elsewhere or
	// ends. Edge is its written edge, if it has one.
	Route *Route
	Edge  *ir.Edge
	Why   Why
	// Jump is the field that sent the run to To, if one did.
	Jump *Jump
	Gate int // the goal gate that the exit found unmet, or None

	Restart       bool // it counted as a restart
	Overrides     bool // a person overruled a check, which the run's status will show
	ClearsContext bool // the context starts afresh
}

// End returns the move that ends a run.
func End(way Way) Move { return GoTo(way, None) }

// GoTo returns a move to a node.
func GoTo(way Way, to int) Move { return Move{Way: way, To: Position{Node: to}, Gate: None} }

// Along returns the move that follows a route.
func Along(route *Route, why Why) Move { return GoTo(ByEdge, route.To).After(route, why) }

// By returns the move that makes a jump, or ends the run if the jump leads nowhere.
func By(way Way, jump *Jump) Move {
	if jump.To == None {
		way = NoTarget
	}
	move := GoTo(way, jump.To)
	move.Jump = jump
	return move
}

// After returns the move, with the route whose picking led to it.
func (m Move) After(route *Route, why Why) Move {
	m.Route, m.Edge, m.Why = route, route.Edge, why
	return m
}

// Step is the moment after one attempt of a node, as Rules.Step sees it.
type Step struct {
	*Machine
	At      Position
	Node    *Node
	Outcome Outcome
	Context Context // with all that the attempt has set
	Ledger  Ledger
	// Missed lists the routes whose guards were tried and were false.
	Missed []*Route
}

// Step applies the runtime's rules to the node at a position, which has just run.
func (m *Machine) Step(at Position, outcome Outcome, context Context, ledger Ledger) Move {
	m.step = Step{Machine: m, At: at, Node: &m.Nodes[at.Node], Outcome: outcome, Context: context, Ledger: ledger}
	if outcome == Crash {
		return End(Crashed)
	}
	return m.rules.Step(&m.step)
}

// Missed returns the routes whose guards the latest Step found false.
func (m *Machine) Missed() []*Route { return m.step.Missed }

// Read makes a step the Context of its guards. It knows the constants and the
// outcome, and asks the run's context for the rest.
func (s *Step) Read(key string, test *Test) string {
	if key == OutcomeKey {
		return s.Runtime.Word(s.Outcome)
	}
	if value, fixed := s.Fixed(key); fixed {
		return value
	}
	return s.Context.Read(key, test)
}

// Spend adds one to a fact if it is below a limit, and reports whether it was.
func (s *Step) Spend(fact Fact, limit int) bool {
	return s.Ledger.Do(Entry{Op: Spend, Fact: fact, Value: limit}) == 1
}

// Is reports whether a fact has a value.
func (s *Step) Is(fact Fact, value int) bool {
	return s.Ledger.Do(Entry{Op: Is, Fact: fact, Value: value}) == 1
}

// Set gives a fact a value.
func (s *Step) Set(fact Fact, value int) { s.Ledger.Do(Entry{Op: Set, Fact: fact, Value: value}) }

// Wipe zeroes the facts that the runtime's Wipes names, for one of its kinds of
// wipe and a node.
func (s *Step) Wipe(kind, v int) { s.Ledger.Do(Entry{Op: Wipe, Fact: Fact{Node: v}, Value: kind}) }

// Judge records whether a goal gate that has just run is met.
func (s *Step) Judge(gate int, met bool) {
	if met {
		s.Set(Fact{GateFailed, gate}, 0)
	} else {
		s.Ledger.Do(Entry{Op: FailGate, Fact: Fact{GateFailed, gate}})
	}
}

// UnmetGate returns the gate that failed first or, if none has, the awaited gate
// with the first ID. It returns None if all are met.
func (s *Step) UnmetGate() int { return s.Ledger.Do(Entry{Op: FirstUnmetGate}) }
