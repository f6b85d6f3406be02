package verify

import (
	"slices"

	"dipgen/passes/stepper"
)

// watch is a property of runs: one flag that moves raise and lower, and moves
// that must not be made while it is raised. Every finding is one of these.
type watch struct {
	raised bool               // at the start
	effect func(*move) effect // nil if nothing changes the flag
	sites  []int              // the nodes at which a fault can occur
	fault  func(*move) bool   // nil if every move there is one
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

func (w *watch) after(m *move, raised bool) bool {
	if w.effect == nil {
		return raised
	}
	effect := w.effect(m)
	return effect == raise || effect == keep && raised
}

// path is a series of moves.
type path []*move

func (p path) last() *move { return p[len(p)-1] }

// find returns a shortest real run that ends in a fault, or nil if there is none.
func (a *analysis) find(w watch) path {
	faults := map[*move]bool{}
	for _, v := range w.sites {
		for m := range a.movesAt(v) {
			if w.fault == nil || w.fault(m) {
				faults[m] = true
			}
		}
	}
	if a.cut || !a.markLeads(&w, faults) {
		return nil
	}
	w.fault = func(m *move) bool { return faults[m] }
	found, _ := a.search(&w, 0, a.NewBooks(), func(state int, raised bool) bool { return a.leads[slot(state, raised)] == a.round })
	return found
}

func slot(state int, raised bool) int {
	if raised {
		return 2*state + 1
	}
	return 2 * state
}

// markLeads walks back from the faults, marks where the sketch can lead to one,
// and reports whether the start is marked. Most properties are proved here, and
// most of those within a few moves.
func (a *analysis) markLeads(w *watch, faults map[*move]bool) bool {
	if a.round++; len(a.leads) < 2*len(a.states) {
		a.leads = make([]int, 2*len(a.states))
	}
	var pending []int
	mark := func(slot int) {
		if a.leads[slot] != a.round {
			a.leads[slot], pending = a.round, append(pending, slot)
		}
	}
	for m := range faults {
		mark(slot(m.from, true))
	}
	for len(pending) > 0 {
		state, raised := pending[len(pending)-1]/2, pending[len(pending)-1]%2 == 1
		pending = pending[:len(pending)-1]
		for _, i := range a.incoming[state] {
			for _, before := range []bool{false, true} {
				if m := &a.moves[i]; w.after(m, before) == raised {
					mark(slot(m.from, before))
				}
			}
		}
	}
	return a.leads[slot(0, w.raised)] == a.round
}

// search finds a shortest real run from a state and a ledger to a fault, and
// returns the ledger after it.
//
// It takes the shortest path of the sketch and replays it against real
// counters. If one objects, it searches again and keeps track of that counter.
// So a counter is unrolled only if some short path hinges on it, and the search
// ends, at worst, with all of them tracked.
func (a *analysis) search(w *watch, from int, books *stepper.Books, promising func(state int, raised bool) bool) (path, *stepper.Books) {
	var tracked []stepper.Fact
	for {
		found := a.shortest(w, from, books.Project(tracked), promising)
		if found == nil {
			return nil, books
		}
		after := books.Clone()
		objection, ok := follow(after, found...)
		if ok {
			return found, after
		}
		tracked = append(tracked, objection)
	}
}

func follow(books *stepper.Books, moves ...*move) (objection stepper.Fact, ok bool) {
	for _, m := range moves {
		for _, e := range m.entries {
			if objection, ok := books.Follow(e.Entry, e.answer); !ok {
				return objection, false
			}
		}
	}
	return objection, true
}

// shortest searches breadth first, heeding only the facts that books keeps.
func (a *analysis) shortest(w *watch, from int, books *stepper.Books, promising func(state int, raised bool) bool) path {
	type place struct {
		state  int
		raised bool
		facts  string
	}
	type visit struct {
		place
		by     *move
		parent int
	}
	a.work = 0
	start := place{from, w.raised, string(books.AppendValues(nil))}
	visits, seen := []visit{{place: start}}, map[place]bool{start: true}
	var facts []byte
	for i := 0; i < len(visits) && a.afford(1); i++ {
		here := visits[i].place
		moves := a.movesFrom(here.state)
		for j := range moves {
			m := &moves[j]
			next := place{state: m.to, raised: w.after(m, here.raised)}
			isFault := here.raised && w.fault(m)
			if !isFault && (m.to == stepper.None || promising != nil && !promising(next.state, next.raised)) {
				continue
			}
			if here.facts != "" {
				books.Load(here.facts)
				if _, ok := follow(books, m); !ok {
					continue
				}
				facts = books.AppendValues(facts[:0])
				next.facts = string(facts)
			}
			if isFault {
				found := path{m}
				for at := i; at > 0; at = visits[at].parent {
					found = append(found, visits[at].by)
				}
				slices.Reverse(found)
				return found
			}
			if !seen[next] {
				seen[next], visits = true, append(visits, visit{next, m, i})
			}
		}
	}
	return nil
}

// afford counts states towards the limit on one search, and reports whether it
// may go on. Once a search is cut short, none follows.
func (a *analysis) afford(states int) bool {
	a.work += states
	a.peak, a.cut = max(a.peak, a.work), a.cut || a.work > a.limit
	return !a.cut
}
