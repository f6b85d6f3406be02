package model

import (
	"slices"

	"dipgen/runtimes/stepper"
)

// fewRetries is the highest budget whose every count a search tries. Of a higher
// one it tries a single retry and all of them, since counts multiply. That loses no
// fault: a runtime asks only whether the budget is spent, so a run with another
// count goes the same way if it saves its retries for the visit that spends the last.
const fewRetries = 8

// astar is an A* search for a shortest path to a fault. Its vertices are the states
// of the abstraction, each with the monitor's flag and the tracked counters.
type astar struct {
	model     *Model
	monitor   *Monitor
	remaining heuristic
	workLeft  int
	gaveUp    bool

	counters *stepper.Counters // a projection to the tracked counters
	lengths  map[vertex]int
	// byDetour is the priority queue. It holds the visits that wait, by how much
	// longer than least they make the path.
	byDetour [][]*visit
	least    int
	scratch  []byte
}

type vertex struct {
	state    int
	raised   bool
	counters string
}

// visit is a way to a vertex: its parent's, and then one move some number of times.
type visit struct {
	vertex
	by     *Move
	parent *visit
	length int
}

func (v *visit) pathThen(last *Move) Path {
	found := make(Path, v.length+1)
	found[v.length] = last
	for ; v.parent != nil; v = v.parent {
		for i := v.parent.length; i < v.length; i++ {
			found[i] = v.by
		}
	}
	return found
}

// run returns a path, or whether it is sure that there is none.
func (s *astar) run(state int, counters *stepper.Counters) (found Path, decided bool) {
	s.counters, s.lengths, s.byDetour = counters, map[vertex]int{}, nil
	s.least = s.remaining(state, s.monitor.Raised)
	s.offer(visit{vertex: vertex{state, s.monitor.Raised, string(counters.AppendValues(nil))}})
	for detour := 0; detour < len(s.byDetour); detour++ {
		// Of equally good visits the newest goes first, so that the search heads for the fault.
		for len(s.byDetour[detour]) > 0 {
			waiting := len(s.byDetour[detour]) - 1
			here := s.byDetour[detour][waiting]
			s.byDetour[detour] = s.byDetour[detour][:waiting]
			if s.lengths[here.vertex] < here.length {
				continue
			}
			if found := s.expand(here); found != nil {
				return found, true
			}
			if s.workLeft <= 0 || s.model.Budget.Exhausted() {
				return nil, false
			}
			slices.Reverse(s.byDetour[detour][waiting:]) // a state's first move is its plainest
		}
	}
	return nil, !s.gaveUp
}

func (s *astar) offer(v visit) {
	if length, seen := s.lengths[v.vertex]; seen && length <= v.length {
		return
	}
	s.lengths[v.vertex] = v.length
	detour := v.length + s.remaining(v.state, v.raised) - s.least
	for len(s.byDetour) <= detour {
		s.byDetour = append(s.byDetour, nil)
	}
	s.byDetour[detour] = append(s.byDetour[detour], new(v))
}

// expand offers the ways on from a visit, or returns the path if one is a fault.
func (s *astar) expand(here *visit) Path {
	state := &s.model.States[here.state]
	work := 1 + (state.last-state.first)*(1+len(here.counters)/4)/4
	s.workLeft -= work
	s.model.Budget.Spend(work)
	for move := range s.model.MovesFrom(here.state) {
		next := visit{vertex{state: move.Target, raised: s.monitor.after(move, here.raised)}, move, here, here.length + 1}
		isFault := here.raised && s.monitor.Fault(move)
		leadsOn := move.Target != None && s.remaining(move.Target, next.raised) != hopeless
		if !isFault && !leadsOn || s.monitor.avoids(move) || here.counters != "" && !s.track(&next) {
			continue
		}
		if isFault {
			return here.pathThen(move)
		}
		s.offer(next)
	}
	return nil
}

// track works out the counters after a visit's move, and reports whether they allow it.
func (s *astar) track(v *visit) bool {
	s.counters.Load(v.parent.counters)
	if Follow(s.counters, v.by) != nil {
		return false
	}
	if v.by == v.parent.by && v.by.Way == stepper.ByRetry {
		if spend, only := onlySpend(v.by); only && spend.Value > fewRetries {
			left := s.counters.Exhaust(spend)
			if left > stepper.MaxSteps { // no such run could be played
				s.gaveUp = true
				return false
			}
			v.length += left
		}
	}
	s.scratch = s.counters.AppendValues(s.scratch[:0])
	v.counters = string(s.scratch)
	return true
}

// onlySpend returns the budget that a move draws on, if it is just one.
func onlySpend(move *Move) (spend stepper.Entry, only bool) {
	count := 0
	for _, entry := range move.Entries {
		if entry.Spends() {
			spend, count = entry.Entry, count+1
		}
	}
	return spend, count == 1
}
