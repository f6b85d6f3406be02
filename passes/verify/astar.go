package verify

import "dipgen/runtimes/stepper"

// fewRetries is the highest budget whose every count a search tries. Of a
// higher one it tries a single retry and all of them, since counts multiply.
const fewRetries = 8

// astar finds a shortest path to a fault, heeding only the facts that books keeps.
type astar struct {
	*analysis
	*watch
	books     *stepper.Books
	remaining estimate

	lengths map[point]int
	// byDetour holds the visits that wait, by how much longer than least they make the path.
	byDetour [][]*visit
	least    int
	facts    []byte
}

// point is where a search stands.
type point struct {
	state  int
	raised bool
	facts  string // the values of the tracked facts
}

// visit is a way to a point: its parent's, and then one move some number of times.
type visit struct {
	point
	by     *move
	parent *visit
	length int
}

func (v *visit) pathThen(m *move) path {
	found := make(path, v.length+1)
	for found[v.length] = m; v.parent != nil; v = v.parent {
		for i := v.parent.length; i < v.length; i++ {
			found[i] = v.by
		}
	}
	return found
}

func (s *astar) from(state int) path {
	s.work, s.least, s.lengths = 0, s.remaining(state, s.raised), map[point]int{}
	s.offer(visit{point: point{state, s.raised, string(s.books.AppendValues(nil))}})
	for detour := 0; detour < len(s.byDetour); detour++ {
		for i := 0; i < len(s.byDetour[detour]); i++ {
			here := s.byDetour[detour][i]
			if s.lengths[here.point] < here.length {
				continue
			}
			if found := s.expand(here); found != nil || !s.afford(1) {
				return found
			}
		}
		s.byDetour[detour] = nil
	}
	return nil
}

func (s *astar) offer(v visit) {
	if length, seen := s.lengths[v.point]; seen && length <= v.length {
		return
	}
	s.lengths[v.point] = v.length
	detour := v.length + s.remaining(v.state, v.raised) - s.least
	for len(s.byDetour) <= detour {
		s.byDetour = append(s.byDetour, nil)
	}
	s.byDetour[detour] = append(s.byDetour[detour], new(v))
}

// expand offers the ways on from a visit, or returns the path if one is a fault.
func (s *astar) expand(here *visit) path {
	moves := s.movesFrom(here.state)
	for i := range moves {
		m := &moves[i]
		next := visit{point{state: m.to, raised: s.after(m, here.raised)}, m, here, here.length + 1}
		isFault := here.raised && s.fault(m)
		if !isFault && (m.to == stepper.None || s.remaining(m.to, next.raised) == hopeless) || s.avoids(m) {
			continue
		}
		if here.facts != "" && !s.track(&next) {
			continue
		}
		if isFault {
			return here.pathThen(m)
		}
		s.offer(next)
	}
	return nil
}

// track works out the facts after a visit's move, and reports whether they allow it.
func (s *astar) track(v *visit) bool {
	s.books.Load(v.parent.facts)
	if _, ok := follow(s.books, v.by); !ok {
		return false
	}
	if spent, _ := v.by.spent(); v.by == v.parent.by && v.by.Way == stepper.ByRetry && spent.Value > fewRetries {
		left := s.books.Exhaust(spent.Entry)
		if v.length += left; left > stepper.MaxSteps { // no such trace could be played
			s.stopAt(stepper.MaxSteps, "retries in one run")
			return false
		}
	}
	s.facts = s.books.AppendValues(s.facts[:0])
	v.facts = string(s.facts)
	return true
}
