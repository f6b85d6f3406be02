package model

import (
	"slices"

	"dipgen/runtimes/stepper"
)

// This file is counterexample-guided abstraction refinement. A search takes the
// shortest path of the abstraction that breaks a property, and replays it against
// real counters. If a counter rules the path out, the path is spurious, and the
// search is repeated with that counter tracked. So a counter is unrolled only if
// some short path hinges on it.

// Monitor is a property of runs: one flag that moves raise and lower, and moves
// that must not be made while it is raised.
type Monitor struct {
	Raised bool               // at the start
	Effect func(*Move) Effect // nil if nothing changes the flag
	Sites  []int              // the nodes at which a fault can occur
	Fault  func(*Move) bool   // nil if every move there is one
	Avoid  func(*Move) bool   // if set, runs that make such a move do not count
	// Strict says that runs with Unlikely moves count too.
	Strict bool
}

// Effect is what a move does to a monitor's flag.
type Effect uint8

// The effects.
const (
	Keep Effect = iota
	Raise
	Lower
)

// Reaching returns the monitor for some moves at some nodes, whatever came before.
func Reaching(fault func(*Move) bool, sites ...int) Monitor {
	return Monitor{Raised: true, Sites: sites, Fault: fault}
}

// Ending returns the monitor for the moves that end a run and pass a test.
func (m *Model) Ending(test func(*Move) bool) Monitor {
	ends := func(move *Move) bool { return move.Way.Ends() && test(move) }
	return Reaching(ends, m.NodesWith(ends)...)
}

// Succeeding returns the monitor for the end of a successful run.
func (m *Model) Succeeding() Monitor {
	if m.summary.succeeding.Fault == nil {
		m.summary.succeeding = m.Ending(func(move *Move) bool { return move.Way == stepper.Succeeded })
	}
	return m.summary.succeeding
}

func (w *Monitor) effectOf(move *Move) Effect {
	if w.Effect == nil {
		return Keep
	}
	return w.Effect(move)
}

func (w *Monitor) after(move *Move, raised bool) bool {
	effect := w.effectOf(move)
	return effect == Raise || effect == Keep && raised
}

func (w *Monitor) avoids(move *Move) bool {
	return move.Unlikely && !w.Strict || w.Avoid != nil && w.Avoid(move)
}

// Path is a series of moves.
type Path []*Move

// Last returns the path's last move.
func (p Path) Last() *Move { return p[len(p)-1] }

// Find returns a real run that ends in a fault, and in all but the largest models a
// shortest one. If it returns none, decided
// says whether that is proved, or the search ran out of budget.
func (m *Model) Find(w Monitor) (found Path, decided bool) {
	found, decided = m.find(w)
	if found == nil || !m.coarse || m.fits(found) {
		return found, decided
	}
	// The path reads values that the abstraction has forgotten, and gets one wrong. A
	// path with fewer guesses may fit. If none is found, nothing is proved.
	avoid, needed := w.Avoid, map[*Move]bool{}
	for _, v := range w.Sites {
		for move := range m.MovesAt(v) {
			needed[move] = w.Fault != nil && w.Fault(move)
		}
	}
	w.Avoid = func(move *Move) bool { return move.Guesses() && !needed[move] || avoid != nil && avoid(move) }
	found, _ = m.find(w)
	if found == nil {
		// One guess is allowed: the one that leads to where no more are needed.
		near := func(state int, raised bool) bool { return m.searcher.distance(state, raised) != hopeless }
		for i := range m.Moves {
			move := &m.Moves[i]
			for _, raised := range []bool{false, true} {
				if move.Target != None && move.Guesses() && !near(move.From, raised) && near(move.Target, w.after(move, raised)) {
					needed[move] = true
				}
			}
		}
		m.Budget.Spend(len(m.Moves) / 8)
		found, _ = m.find(w)
	}
	if found == nil || !m.fits(found) {
		return nil, false
	}
	return found, true
}

// Guesses reports whether a move needs one particular value in a key that states do not keep.
func (m *Move) Guesses() bool {
	return slices.ContainsFunc(m.Readings, func(r Reading) bool { return r.value.among != nil && r.value.sample != "" && r.guessed })
}

func (m *Model) fits(p Path) bool {
	m.Budget.Spend(len(p))
	_, fit := m.assignValues(p)
	return fit
}

// find first tries the runs that the exit never sends back, if there are many gates.
// In the abstraction it can send a run to any gate's target, and so every gate makes
// a spurious shortcut that takes a search to rule out.
func (m *Model) find(w Monitor) (Path, bool) {
	const fewGates = 6
	if len(m.unmet) > fewGates {
		direct := w
		direct.Avoid = func(move *Move) bool {
			return move.Gate != None && move.Target != None || w.Avoid != nil && w.Avoid(move)
		}
		if found, _ := m.findShortest(direct); found != nil {
			return found, true
		}
	}
	return m.findShortest(w)
}

func (m *Model) findShortest(w Monitor) (Path, bool) {
	if !m.Complete || m.Budget.Exhausted() {
		return nil, false
	}
	faults := map[*Move]bool{}
	var starts []int
	for _, v := range w.Sites {
		for move := range m.MovesAt(v) {
			m.Budget.Spend(1)
			if (w.Fault == nil || w.Fault(move)) && !w.avoids(move) {
				faults[move], starts = true, append(starts, slot(move.From, true))
			}
		}
	}
	if !m.measureDistances(&w, starts) {
		return nil, false
	}
	if m.searcher.distance(0, w.Raised) == hopeless {
		return nil, true
	}
	w.Fault = func(move *Move) bool { return faults[move] }
	return m.refine(&w, 0, m.NewCounters(), m.searcher.distance)
}

// Continue searches on from the end of a real run, given its counters. It
// ignores the monitor's Sites. It returns the further moves, and enters them in counters.
func (m *Model) Continue(w Monitor, from int, counters *stepper.Counters) Path {
	found, _ := m.refine(&w, from, counters, func(int, bool) int { return 0 })
	Follow(counters, found...)
	return found
}

// searcher holds the distances of the latest search. They are kept between
// searches, and stamped, so that a search which stays local costs little.
type searcher struct {
	distances []stampedDistance // by slot
	stamp     int
}

type stampedDistance struct{ stamp, moves int }

// heuristic returns a number of moves that is no more than a run needs to get from
// a state to a fault, or hopeless.
type heuristic func(state int, raised bool) int

const hopeless = -1

func (s *searcher) distance(state int, raised bool) int {
	if d := s.distances[slot(state, raised)]; d.stamp == s.stamp {
		return d.moves
	}
	return hopeless
}

// slot numbers a state of the abstraction together with a monitor's flag.
func slot(state int, raised bool) int {
	if raised {
		return 2*state + 1
	}
	return 2 * state
}

// measureDistances is a breadth-first search back from the faults. Most properties
// are proved here, and most of those within a few moves. It reports false if it
// ran out of budget.
func (m *Model) measureDistances(w *Monitor, faults []int) bool {
	s := &m.searcher
	s.stamp++
	if len(s.distances) < 2*len(m.States) {
		s.distances = make([]stampedDistance, 2*len(m.States))
	}
	var pending []int
	mark := func(slot, moves int) {
		if s.distances[slot].stamp != s.stamp {
			s.distances[slot], pending = stampedDistance{s.stamp, moves}, append(pending, slot)
		}
	}
	for _, fault := range faults {
		mark(fault, 0)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		state, raised, moves := pending[0]/2, pending[0]%2 == 1, s.distances[pending[0]].moves
		if !m.Budget.Spend(1 + len(m.incoming[state])/8) {
			return false
		}
		for _, move := range m.incoming[state] {
			if w.avoids(move) {
				continue
			}
			switch effect := w.effectOf(move); {
			case effect == Keep:
				mark(slot(move.From, raised), moves+1)
			case raised == (effect == Raise):
				mark(slot(move.From, false), moves+1)
				mark(slot(move.From, true), moves+1)
			}
		}
	}
	return true
}

// refine searches, and tracks more counters, until a path is real or none is left.
func (m *Model) refine(w *Monitor, from int, counters *stepper.Counters, remaining heuristic) (found Path, decided bool) {
	var tracked []stepper.Fact
	search := astar{model: m, monitor: w, remaining: remaining, workLeft: m.Budget.perSearch}
	for {
		found, decided = search.run(from, counters.Project(tracked))
		if found == nil {
			return nil, decided
		}
		m.Budget.Spend(len(found))
		objection := Follow(copyFor(counters, found), found...)
		if objection == nil {
			return found, true
		}
		known := len(tracked)
		for _, fact := range objection {
			if !slices.Contains(tracked, fact) {
				tracked = append(tracked, fact)
			}
		}
		if len(tracked) == known {
			return nil, false
		}
	}
}

// copyFor returns a copy of counters that knows all that a path asks of them. For a
// short path that is far less than all.
func copyFor(counters *stepper.Counters, p Path) *stepper.Counters {
	const fewFacts = 32
	var facts []stepper.Fact
	for _, move := range p {
		for _, entry := range move.Entries {
			if entry.Op == stepper.Spend || entry.Op == stepper.Is {
				facts = append(facts, entry.Fact)
			}
			if entry.Op == stepper.FirstUnmetGate || len(facts) > fewFacts {
				return counters.Clone()
			}
		}
	}
	return counters.Project(facts)
}

// Follow does the entries of some moves in counters. If counters rule one out, it returns
// the facts that show it.
func Follow(counters *stepper.Counters, moves ...*Move) (objection []stepper.Fact) {
	for _, move := range moves {
		for _, entry := range move.Entries {
			if objection := counters.Follow(entry.Entry, entry.Answer); objection != nil {
				return objection
			}
		}
	}
	return nil
}
