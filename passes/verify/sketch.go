package verify

import (
	"encoding/binary"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// sketch is the graph of every run, with the runtime's counters left out. Where
// the stepper asks about one, the sketch has a move for each answer, and notes
// the answer. So every real run is a path in it, though not every path is a
// real run; its size does not depend on any budget.
type sketch struct {
	states   []state // the run starts in the first
	moves    []move
	statesAt [][]int // by node
	incoming [][]int // moves, by state
	unmet    []int   // the gates that the exit may find unmet
}

// state is a node about to run, and the values that guards may yet read.
type state struct {
	at          stepper.Position
	values      []*value // of the node's live keys
	first, last int      // its moves
}

// move is one execution of a node, and what the runtime does next.
type move struct {
	stepper.Move
	node     int
	from, to int // states; to is None if the run ends
	outcome  stepper.Outcome
	fan      *fanResult // what a parallel node's branches did, or what a fan_in merges
	entries  []entry
	readings []reading
}

// entry is what the stepper asked of the ledger, and the answer that it got.
type entry struct {
	stepper.Entry
	answer int
}

// reading is a key that a guard read, and its value from then on.
type reading struct {
	key   string
	value *value
}

// spent returns the entry by which a move uses up some of a budget, if any.
func (m *move) spent() (entry, bool) {
	for _, e := range m.entries {
		if e.Op == stepper.Spend && e.answer == 1 {
			return e, true
		}
	}
	return entry{}, false
}

// counted reports whether a run can make moves like this only so many times.
func (m *move) counted() bool {
	_, spends := m.spent()
	return spends || m.Way == stepper.ByRecheck
}

func (m *move) reads(key string) bool {
	return slices.ContainsFunc(m.readings, func(r reading) bool { return r.key == key })
}

func (s *sketch) movesFrom(state int) []move {
	return s.moves[s.states[state].first:s.states[state].last]
}

// betweenNodes returns the graph of the moves from one node to another.
func (s *sketch) betweenNodes() digraph.Graph {
	graph := make(digraph.Graph, len(s.statesAt))
	for i := range s.moves {
		if m := &s.moves[i]; m.to != stepper.None && m.To.Node != m.node {
			graph[m.node] = append(graph[m.node], m.To.Node)
		}
	}
	return graph
}

// movesAt yields every move of a node.
func (s *sketch) movesAt(v int) func(func(*move) bool) {
	return func(yield func(*move) bool) {
		for _, state := range s.statesAt[v] {
			moves := s.movesFrom(state)
			for i := range moves {
				if !yield(&moves[i]) {
					return
				}
			}
		}
	}
}

// sketcher draws a sketch. It is the stepper's context and ledger, and runs the
// stepper again for each combination of their answers.
type sketcher struct {
	*analysis
	*sketch
	known map[stateKey]int
	key   []byte

	choices
	move     move
	entries  []entry // of all moves
	readings []reading
}

type stateKey struct {
	at     stepper.Position
	values string
}

func (a *analysis) draw(gates []int) *sketch {
	a.work = 0
	s := &sketcher{analysis: a, known: map[stateKey]int{}}
	s.sketch = &sketch{unmet: gates, statesAt: make([][]int, len(a.Nodes)), moves: make([]move, 0, 4*len(a.Nodes))}
	s.intern(stepper.Position{Node: a.Start}, a.initial)
	for from := 0; from < len(s.states) && !a.cut; from++ {
		s.states[from].first = len(s.moves)
		for more := true; more && !a.cut; more = s.nextCombination() {
			s.step(from)
		}
		s.states[from].last = len(s.moves)
	}
	s.incoming = make([][]int, len(s.states))
	for i := range s.moves {
		if to := s.moves[i].to; to != stepper.None {
			s.incoming[to] = append(s.incoming[to], i)
		}
	}
	return s.sketch
}

func (s *sketcher) intern(at stepper.Position, valueOf func(key string) *value) int {
	values := make([]*value, len(s.live[at.Node]))
	s.key = s.key[:0]
	for i, key := range s.live[at.Node] {
		values[i] = valueOf(key)
		s.key = binary.AppendUvarint(s.key, uint64(values[i].id))
	}
	key := stateKey{at, string(s.key)}
	id, known := s.known[key]
	if !known {
		id = len(s.states)
		s.known[key], s.states = id, append(s.states, state{at: at, values: values})
		s.statesAt[at.Node] = append(s.statesAt[at.Node], id)
	}
	return id
}

func (s *sketcher) step(from int) {
	at := s.states[from].at
	s.move = move{node: at.Node, from: from, to: stepper.None}
	entries, readings := len(s.entries), len(s.readings)
	switch node := &s.Nodes[at.Node]; {
	case node.Members != nil:
		result := pick(&s.choices, s.fanOut(at.Node).results)
		s.note(fanKey, result)
		s.move.fan, s.move.outcome = result.fan, s.verdict(at.Node, result.fan)
	case node.Needs != nil:
		s.move.fan = s.before(fanKey).fan
		s.move.outcome = s.verdict(at.Node, s.move.fan)
	default:
		s.move.outcome = pick(&s.choices, s.outcomes(at))
	}
	s.move.Move = s.Step(at, s.move.outcome, s, s)
	if !s.move.Way.Ends() {
		s.move.to = s.intern(s.move.To, s.current)
	}
	s.move.entries, s.move.readings = s.entries[entries:], s.readings[readings:]
	s.moves = append(s.moves, s.move)
	s.afford(1 + len(s.move.readings) + len(s.live[at.Node])/8)
}

// outcomes returns the ways in which a node other than parallel and fan_in can end.
func (a *analysis) outcomes(at stepper.Position) []stepper.Outcome {
	v := at.Node
	if a.Nodes[v].Stops != "" {
		return a.Outcomes(at)
	}
	if a.Nodes[v].Kind() == ir.Subgraph && a.child(v) != nil {
		return a.child(v).endings()
	}
	if a.Nodes[v].Kind() == ir.Tool && a.tool(v).output().AlwaysFails {
		return []stepper.Outcome{stepper.Fail}
	}
	return a.Outcomes(at)
}

func (s *sketcher) note(key string, v *value) {
	s.readings = append(s.readings, reading{key, v})
	s.move.readings = s.readings[len(s.readings)-len(s.move.readings)-1:]
}

// before returns the value of a key as the run arrived at the node.
func (s *sketcher) before(key string) *value {
	if i, live := slices.BinarySearch(s.live[s.move.node], key); live {
		return s.states[s.move.from].values[i]
	}
	return s.initial(key)
}

// current returns the value of a key after the node has run.
func (s *sketcher) current(key string) *value {
	for _, reading := range slices.Backward(s.move.readings) {
		if reading.key == key {
			return reading.value
		}
	}
	if s.writes(s.move.node, key) {
		return s.written(s.move.node, s.move.outcome, key)
	}
	if s.Nodes[s.move.node].Kind() != ir.FanIn {
		return s.before(key)
	}
	switch branch := s.merged(s.move.fan, key); {
	case branch == stepper.None:
		return s.before(key)
	case len(s.branchWriters(s.move.fan.parallel, key)) == 1:
		return s.written(branch, stepper.Success, key)
	}
	return s.values.any
}

// Read implements stepper.Context.
func (s *sketcher) Read(key string, test *stepper.Test) string {
	v := s.current(key)
	if _, known := v.splits[test]; !known {
		s.afford(v.depth * v.depth / 16) // finding a sample takes about that long
	}
	if test != nil && len(v.among) != 1 && !s.cut {
		v = pick(&s.choices, s.values.split(v, test))
	}
	s.note(key, v)
	return v.sample
}

// Do implements stepper.Ledger.
func (s *sketcher) Do(asked stepper.Entry) (answer int) {
	switch asked.Op {
	case stepper.Spend:
		if asked.Value > 0 {
			answer = 1 - s.choose(2)
		}
	case stepper.Is:
		answer = s.choose(2)
	case stepper.FirstUnmetGate:
		answer = stepper.None
		if i := s.choose(1 + len(s.sketch.unmet)); i > 0 {
			answer = s.sketch.unmet[i-1]
		}
	}
	s.entries = append(s.entries, entry{asked, answer})
	return answer
}

// choices counts through the combinations of a series of choices, like an
// odometer whose later wheels depend on the earlier ones.
type choices struct {
	wheels []wheel
	next   int
}

type wheel struct{ chosen, size int }

func (c *choices) choose(size int) int {
	if c.next == len(c.wheels) {
		c.wheels = append(c.wheels, wheel{size: size})
	}
	c.next++
	return c.wheels[c.next-1].chosen
}

func pick[T any](c *choices, options []T) T { return options[c.choose(len(options))] }

// nextCombination starts over with the next combination, or reports that there is none.
func (c *choices) nextCombination() bool {
	for c.next = 0; len(c.wheels) > 0; c.wheels = c.wheels[:len(c.wheels)-1] {
		last := &c.wheels[len(c.wheels)-1]
		if last.chosen++; last.chosen < last.size {
			return true
		}
	}
	return false
}
