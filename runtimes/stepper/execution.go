package stepper

import (
	"maps"
	"slices"
)

// Execution is one attempt of a node in a concrete run, as Rules.Execute sees it.
type Execution struct {
	*Machine
	At   Position
	Node *Node
	// Given is what the scenario says of this attempt, by context key, with
	// OutcomeKey among them. What it leaves out is that of an uneventful success.
	Given map[string]string
	// Joinable holds the latest Members to have run. A node that runs some puts them here.
	Joinable []Visit
	// Member says that the node is one of another's Members.
	Member bool

	run    *Run
	visit  Visit
	parent *Execution // of a member
}

// Setting is one change that an attempt makes to the context.
type Setting struct {
	Key, Value string
	Unset      bool // the key is removed
	Quiet      bool // it is the runtime's own housekeeping, and of no interest to a reader
}

// Set gives a key a value.
func (x *Execution) Set(key, value string) { x.Apply(Setting{Key: key, Value: value}) }

// SetQuietly is Set for the runtime's housekeeping.
func (x *Execution) SetQuietly(key, value string) {
	x.Apply(Setting{Key: key, Value: value, Quiet: true})
}

// Unset removes a key.
func (x *Execution) Unset(key string) { x.Apply(Setting{Key: key, Unset: true, Quiet: true}) }

// Apply makes a change. A member's changes reach no other node, unless one merges them.
func (x *Execution) Apply(setting Setting) {
	x.visit.Set = append(x.visit.Set, setting)
	if !x.Member {
		x.run.values.apply(change{setting.Key, setting.Value, !setting.Unset})
	}
}

// Settings returns the changes that the attempt has made so far.
func (x *Execution) Settings() []Setting { return x.visit.Set }

// Lookup returns the present value of a key, and whether it is set.
func (x *Execution) Lookup(key string) (value string, set bool) {
	if !x.Member {
		value, set = x.run.values.byKey[key]
		return value, set
	}
	for _, setting := range slices.Backward(x.visit.Set) {
		if setting.Key == key {
			return setting.Value, !setting.Unset
		}
	}
	return x.parent.Lookup(key)
}

// Get returns the present value of a key, which is empty if it is unset.
func (x *Execution) Get(key string) string {
	value, _ := x.Lookup(key)
	return value
}

// Values returns a copy of the context, without the changes of members.
func (x *Execution) Values() map[string]string { return maps.Clone(x.run.values.byKey) }

// Supplied reports whether the run's caller gave a key its first value.
func (x *Execution) Supplied(key string) bool {
	_, supplied := x.run.given[key]
	return supplied
}

// Scripted returns the outcome that the scenario asks for, in the stepper's word or
// the runtime's. It returns "" if there is none, or the node cannot end so. Any
// node that does work can crash.
func (x *Execution) Scripted() Outcome {
	word := x.Given[OutcomeKey]
	if Outcome(word) == Crash && x.Node.Work != "" {
		return Crash
	}
	for _, outcome := range x.Outcomes(x.At) {
		if word == string(outcome) || word == x.Runtime.Word(outcome) {
			return outcome
		}
	}
	return ""
}

// Crash records why the attempt ends the run with an error, and returns that outcome.
func (x *Execution) Crash(reason string) Outcome {
	x.visit.Error = reason
	return Crash
}

// RunMembers executes the node's Members, and makes them Joinable.
func (x *Execution) RunMembers() {
	for _, member := range x.Chosen(x.Node.Members) {
		x.visit.Branches = append(x.visit.Branches, x.run.execute(Position{Node: member}, x))
	}
	x.Joinable = x.visit.Branches
}

// Verdict returns the outcome that the node makes of the Joinable members.
func (x *Execution) Verdict() Outcome {
	failed := 0
	for _, member := range x.Joinable {
		if member.Outcome != Success {
			failed++
		}
	}
	return x.Node.Verdict(len(x.Joinable), failed)
}

// RunChild plays the node's child workflow to its end, from the context that start
// returns. It returns nil if the scenario does not go into the child.
func (x *Execution) RunChild(start func(child *Machine) map[string]string) *Played {
	if x.run.Enter == nil {
		return nil
	}
	child := x.run.Enter(x.At.Node)
	if child == nil {
		return nil
	}
	x.visit.Child = child.play(start(child.machine), x.Joinable)
	return x.visit.Child
}
