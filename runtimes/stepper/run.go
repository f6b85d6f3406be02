package stepper

import (
	"maps"
	"slices"
	"strings"
)

// Script says how each attempt turns out. It is called once for every attempt of
// a node, and returns what becomes Execution.Given.
type Script func(v int) map[string]string

// Visit is one attempt of a node.
type Visit struct {
	Node    int
	Branch  Branch
	Outcome Outcome
	Error   string // why it crashed, if that is known
	Set     []Setting

	Branches []Visit // its Members, in order
	Joinable []Visit // the latest members to have run when it ended
	Child    *Played // the run of its child, if that was entered

	// What the runtime did next, and the routes whose guards it found false. Both
	// are zero for a member.
	Move   Move
	Missed []*Route
}

// Value returns the value that the attempt gave a key, or "".
func (v *Visit) Value(key string) string {
	for _, setting := range slices.Backward(v.Set) {
		if setting.Key == key {
			return setting.Value
		}
	}
	return ""
}

// Run is one run in progress.
type Run struct {
	// Enter, if set, returns the player of a node's child, or nil to stay out of it.
	Enter func(v int) *Player

	machine    *Machine
	at         Position
	counters   *Counters
	values     *values
	given      map[string]string
	script     Script
	joinable   []Visit
	overridden bool
}

// Begin starts a run with the values that its caller supplies.
func (m *Machine) Begin(given map[string]string) *Run {
	run := &Run{machine: m, at: Position{Node: m.Start}, counters: m.NewCounters(), given: given}
	run.resetValues()
	return run
}

func (r *Run) resetValues() {
	initial := map[string]string{}
	maps.Copy(initial, r.machine.Initial)
	for key, value := range r.given {
		// A graph's attributes are not its caller's to replace, though a parent hands its own down.
		if runtime := r.machine.Runtime; runtime.Simulator || runtime.Parent != "" || !strings.HasPrefix(key, "graph.") {
			initial[key] = value
		}
	}
	r.values = newValues(initial)
}

// At returns where the run stands. Its Node is None once the run has ended.
func (r *Run) At() Position { return r.at }

// Value returns the present value of a context key.
func (r *Run) Value(key string) string { return r.values.byKey[key] }

// Counters returns the run's counters, for reading.
func (r *Run) Counters() *Counters { return r.counters }

// Advance executes the next node and moves on. The run must not have ended.
func (r *Run) Advance(script Script) Visit {
	r.script = script
	visit := r.execute(r.at, nil)
	visit.Move = r.machine.Step(r.at, visit.Outcome, r.values, r.counters)
	visit.Missed = r.machine.Missed()
	r.at, r.joinable = visit.Move.To, visit.Joinable
	r.overridden = r.overridden || visit.Move.Overrides
	r.values.follow(visit.Move)
	if visit.Move.ClearsContext {
		r.resetValues()
	}
	return visit
}

// execute makes one attempt. A member has the execution that runs it as its parent.
func (r *Run) execute(at Position, parent *Execution) Visit {
	x := &Execution{
		Machine: r.machine, At: at, Node: &r.machine.Nodes[at.Node], Given: r.script(at.Node), Joinable: r.joinable,
		Member: parent != nil, run: r, parent: parent, visit: Visit{Node: at.Node, Branch: at.Branch},
	}
	if x.Node.Stops != "" {
		x.visit.Outcome = x.Crash(x.Node.Stops)
	} else {
		x.visit.Outcome = r.machine.rules.Execute(x)
	}
	x.visit.Joinable = x.Joinable
	if child := x.visit.Child; child != nil && child.overridden && x.visit.Outcome != Crash {
		r.overridden = true
	}
	return x.visit
}

// state is all that decides the rest of a run.
type state struct {
	at               Position
	values, counters uint64
}

func (r *Run) state() state { return state{r.at, r.values.digest, r.counters.digest} }
