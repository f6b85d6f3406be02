package verify

import (
	"fmt"

	"dipgen/runtimes/stepper"
)

// watch is a property of runs: one flag that moves raise and lower, and moves
// that must not be made while it is raised. Every finding is one of these.
type watch struct {
	raised bool               // at the start
	effect func(*move) effect // nil if nothing changes the flag
	sites  []int              // the nodes at which a fault can occur
	fault  func(*move) bool   // nil if every move there is one
	avoid  func(*move) bool   // if set, runs that make such a move do not count
}

type effect uint8

const (
	keep effect = iota
	raise
	lower
)

// reaching watches for some moves at some nodes, whatever came before.
func reaching(fault func(*move) bool, sites ...int) watch {
	return watch{raised: true, sites: sites, fault: fault}
}

func (w *watch) effectOf(m *move) effect {
	if w.effect == nil {
		return keep
	}
	return w.effect(m)
}

func (w *watch) after(m *move, raised bool) bool {
	effect := w.effectOf(m)
	return effect == raise || effect == keep && raised
}

// path is a series of moves.
type path []*move

func (p path) last() *move { return p[len(p)-1] }

func (w *watch) avoids(m *move) bool { return w.avoid != nil && w.avoid(m) }

// find returns a shortest real run that ends in a fault, or nil if there is none.
func (a *analysis) find(w watch) path {
	faults := map[*move]bool{}
	for _, v := range w.sites {
		for m := range a.movesAt(v) {
			if (w.fault == nil || w.fault(m)) && !w.avoids(m) {
				faults[m] = true
			}
		}
	}
	if !a.spend(len(faults)) || !a.markLeads(&w, faults) {
		return nil
	}
	w.fault = func(m *move) bool { return faults[m] }
	found, _ := a.search(&w, 0, a.NewBooks(), func(state int, raised bool) int {
		if lead := a.leads[slot(state, raised)]; lead.round == a.round {
			return lead.distance
		}
		return hopeless
	})
	return found
}

// lead says how many moves the sketch needs from some slot to a fault.
type lead struct{ round, distance int }

// estimate returns a number of moves that is no more than a run needs to get
// from a state to a fault, or hopeless.
type estimate func(state int, raised bool) int

const hopeless = -1

func slot(state int, raised bool) int {
	if raised {
		return 2*state + 1
	}
	return 2 * state
}

// markLeads walks back from the faults, marks how far the sketch has to go to one,
// and reports whether it can from the start. Most properties are proved here, and
// most of those within a few moves.
func (a *analysis) markLeads(w *watch, faults map[*move]bool) bool {
	if a.round++; len(a.leads) < 2*len(a.states) {
		a.leads = make([]lead, 2*len(a.states))
	}
	var pending []int
	mark := func(slot, distance int) {
		if a.leads[slot].round != a.round {
			a.leads[slot], pending = lead{a.round, distance}, append(pending, slot)
		}
	}
	for m := range faults {
		mark(slot(m.from, true), 0)
	}
	for ; len(pending) > 0 && a.spend(1); pending = pending[1:] {
		state, raised, distance := pending[0]/2, pending[0]%2 == 1, a.leads[pending[0]].distance
		for _, i := range a.incoming[state] {
			m := &a.moves[i]
			if w.avoids(m) {
				continue
			}
			switch effect := w.effectOf(m); {
			case effect == keep:
				mark(slot(m.from, raised), distance+1)
			case raised == (effect == raise):
				mark(slot(m.from, false), distance+1)
				mark(slot(m.from, true), distance+1)
			}
		}
	}
	return !a.cut && a.leads[slot(0, w.raised)].round == a.round
}

// search finds a shortest real run from a state and a ledger to a fault, and
// returns the ledger after it.
//
// It takes the shortest path of the sketch and replays it against real
// counters. If one objects, it searches again and keeps track of that counter.
// So a counter is unrolled only if some short path hinges on it, and the search
// ends, at worst, with all of them tracked.
func (a *analysis) search(w *watch, from int, books *stepper.Books, remaining estimate) (path, *stepper.Books) {
	var tracked []stepper.Fact
	for {
		found := (&astar{analysis: a, watch: w, books: books.Project(tracked), remaining: remaining}).from(from)
		if found == nil {
			return nil, books
		}
		after := books.Clone()
		objection, ok := follow(after, found...)
		if ok {
			return found, after
		}
		tracked = append(tracked, objection...)
	}
}

func follow(books *stepper.Books, moves ...*move) (objection []stepper.Fact, ok bool) {
	for _, m := range moves {
		for _, e := range m.entries {
			if objection := books.Follow(e.Entry, e.answer); objection != nil {
				return objection, false
			}
		}
	}
	return objection, true
}

// afford counts states towards the limit on one search, and reports whether it
// may go on. Once a search is cut short, none follows.
func (a *analysis) afford(states int) bool {
	a.work += states
	if a.peak = max(a.peak, a.work); a.work > a.limit {
		a.stopAt(a.limit, "states in one search")
	}
	return a.spend(states)
}

// spend counts states towards the limit on all searches together.
func (a *analysis) spend(states int) bool {
	if a.total += states; a.total > a.totalLimit {
		a.stopAt(a.totalLimit, "states in all searches")
	}
	return !a.cut
}

// stopAt ends all searching, and keeps the first limit passed for the report.
func (a *analysis) stopAt(limit int, unit string) {
	if !a.cut {
		a.cut, a.passedLimit = true, fmt.Sprintf("%d %s", limit, unit)
	}
}
