package model

import (
	"slices"

	"dipgen/runtimes/stepper"
)

// summary is what the nodes that run a workflow as their child need to know of it.
// Each part is worked out once, on first use.
type summary struct {
	succeeding Monitor
	endings    []stepper.Outcome
	leavesSet  map[keyAtEnd]Certainty
}

type keyAtEnd struct {
	key     string
	outcome stepper.Outcome
}

// Certainty says whether a key gets set.
type Certainty uint8

// The certainties.
const (
	Unset   Certainty = iota // in some run
	Perhaps                  // it is not known, as with a child that cannot be read
	Set
)

// EndingAs returns the monitor for the runs that a parent sees as an outcome.
func (m *Model) EndingAs(outcome stepper.Outcome) Monitor {
	return m.Ending(func(move *Move) bool { return m.ParentSees(move.Node, move.Way) == outcome })
}

// Endings returns the outcomes of a node that runs this workflow as its child. A
// crash is among them only if it is all that can happen.
func (m *Model) Endings() []stepper.Outcome {
	if m.summary.endings != nil {
		return m.summary.endings
	}
	var endings []stepper.Outcome
	for _, outcome := range []stepper.Outcome{stepper.Success, stepper.Fail} {
		m.Budget.Allow(m.UsualWork())
		ending := m.EndingAs(outcome)
		ending.Strict = true
		if found, decided := m.Find(ending); found != nil || !decided {
			endings = append(endings, outcome)
		}
	}
	if endings == nil {
		endings = []stepper.Outcome{stepper.Crash}
	}
	m.summary.endings = endings
	return endings
}

// LeavesSet says whether every run that ends in an outcome sets a key.
func (m *Model) LeavesSet(key string, outcome stepper.Outcome) Certainty {
	at := keyAtEnd{key, outcome}
	if certainty, known := m.summary.leavesSet[at]; known {
		return certainty
	}
	if m.summary.leavesSet == nil {
		m.summary.leavesSet = map[keyAtEnd]Certainty{}
	}
	m.Budget.Allow(m.UsualWork())
	end := m.EndingAs(outcome)
	ends := end.Fault
	end.Fault = func(move *Move) bool { return ends(move) && m.SetBy(move, key) == Unset }
	_, m.summary.leavesSet[at] = m.FindUnset(key, end)
	return m.summary.leavesSet[at]
}

// SetBy says whether a move sets a key.
func (m *Model) SetBy(move *Move, key string) Certainty {
	if m.Withholds(move, key) {
		return Unset
	}
	if m.Keys.WrittenBy(move, key) {
		return m.SetByNode(move.Node, move.Outcome, key)
	}
	best := Unset
	if move.Fan != nil && m.Nodes[move.Node].Merges {
		for _, member := range m.MemberWriters(move.Fan.Fork, key) {
			if best != Set && !Contains(move.Fan.Failed, member) {
				best = max(best, m.SetByNode(member, stepper.Success, key))
			}
		}
	}
	return best
}

// Withholds reports whether a move is a failure of a node that takes several keys from
// its output. It may fail just because one is missing there, and then sets none.
func (m *Model) Withholds(move *Move, key string) bool {
	declared := m.Nodes[move.Node].Declares
	return move.Outcome == stepper.Fail && len(declared) > 1 && slices.Contains(declared, key)
}

// SetByNode says whether one of a key's writers sets it, if it ends in an outcome.
func (m *Model) SetByNode(writer int, outcome stepper.Outcome, key string) Certainty {
	_, key = m.Keys.Scope(key)
	child, runsChild := m.children[writer]
	switch {
	case !runsChild || key == stepper.OutcomeKey || Contains(m.Keys.setters[key], writer):
		return Set
	case child == nil:
		return Perhaps
	}
	return child.LeavesSet(key, outcome)
}

// FindUnset looks for a run that makes a monitor's fault while a key is unset. It
// supplies the monitor's flag. The run is nil unless the answer is Unset.
func (m *Model) FindUnset(key string, w Monitor) (Path, Certainty) {
	granting := func(enough Certainty) Monitor {
		w.Raised = true
		w.Effect = func(move *Move) Effect {
			switch {
			case m.SetBy(move, key) >= enough:
				return Lower
			case move.ClearsContext || m.Keys.ClearedBy(move, key):
				return Raise
			}
			return Keep
		}
		return w
	}
	found, decided := m.Find(granting(Perhaps))
	if found != nil {
		return found, Unset
	}
	if decided && len(m.children) > 0 {
		found, decided = m.Find(granting(Set))
	}
	if found != nil || !decided {
		return nil, Perhaps
	}
	return nil, Set
}
