package model

import (
	"encoding/binary"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// This file builds the abstraction by explicit-state exploration. A state is a position, with
// the values of the keys that a later guard can still read. From each state the runtime's own
// rules are run once for every combination of outcomes and answers, and each result is a move.

// explorer builds an abstraction by a breadth-first search. It is the stepper's
// context and ledger, and runs the stepper again for each combination of their answers.
type explorer struct {
	*Model
	known    map[stateKey]int
	ids      []byte
	excusing map[stepper.Entry]bool // whether a wipe from an exit can excuse some gate

	choices choices
	move    Move
	// failedGate is a gate that is known to be unmet during the move, someGate, or None.
	failedGate int
	entries    []Entry // of all moves
	readings   []Reading
}

// someGate is a gate of which a state has forgotten which one it is.
const someGate = -2

type stateKey struct {
	at        stepper.Position
	gateUnmet bool
	values    string // their IDs
}

func (m *Model) explore() {
	e := &explorer{Model: m, known: make(map[stateKey]int, len(m.Nodes)), excusing: map[stepper.Entry]bool{}}
	m.Moves = make([]Move, 0, 4*len(m.Nodes))
	e.intern(stepper.Position{Node: m.Start}, false, m.initial)
	for from := 0; from < len(m.States); from++ {
		m.States[from].first = len(m.Moves)
		for more := true; more; more = e.choices.next() {
			e.step(from)
			m.tooDeep = e.move.To.Branch.Depth > maxDepth
			if m.Budget.Exhausted() || m.tooDeep {
				return
			}
		}
		m.States[from].last = len(m.Moves)
	}
	m.incoming = make([][]*Move, len(m.States))
	for i := range m.Moves {
		if move := &m.Moves[i]; move.Target != None {
			m.incoming[move.Target] = append(m.incoming[move.Target], move)
		}
	}
	m.Complete = true
}

func (e *explorer) intern(at stepper.Position, gateUnmet bool, valueOf func(key string) *value) int {
	values := make([]*value, len(e.live[at.Node]))
	e.ids = e.ids[:0]
	for i, key := range e.live[at.Node] {
		values[i] = valueOf(key)
		e.ids = binary.AppendUvarint(e.ids, uint64(values[i].id))
	}
	key := stateKey{at, gateUnmet, string(e.ids)}
	id, known := e.known[key]
	if !known {
		id = len(e.States)
		e.known[key] = id
		e.States = append(e.States, State{At: at, GateUnmet: gateUnmet, values: values})
		e.statesAt[at.Node] = append(e.statesAt[at.Node], id)
	}
	return id
}

// step adds the move that the present combination of choices makes from a state.
func (e *explorer) step(from int) {
	at := e.States[from].At
	e.move, e.failedGate = Move{Node: at.Node, From: from, Target: None}, None
	if e.States[from].GateUnmet {
		e.failedGate = someGate
	}
	entries, readings := len(e.entries), len(e.readings)
	e.attempt(at)
	e.move.Move = e.Step(at, e.move.Outcome, e, e)
	if !e.move.Way.Ends() {
		e.move.Target = e.intern(e.move.To, e.failedGate != None && e.Nodes[e.move.To.Node].Exit, e.carried)
	}
	e.move.Entries, e.move.Readings = slices.Clip(e.entries[entries:]), slices.Clip(e.readings[readings:])
	e.Moves = append(e.Moves, e.move)
	e.clearsContext = e.clearsContext || e.move.ClearsContext
	e.Budget.Spend(1 + len(e.move.Readings)/4 + len(e.live[at.Node])/8)
}

// attempt chooses how the node at a position turns out.
func (e *explorer) attempt(at stepper.Position) {
	node := &e.Nodes[at.Node]
	if len(node.Members) > 0 && node.Stops == "" {
		result := pick(&e.choices, e.fanOut(at.Node).results)
		e.note(fanKey, result)
		e.move.Fan = result.fan
	} else if node.Needs != nil {
		e.move.Fan = e.before(fanKey).fan
	}
	if outcomes := e.PossibleOutcomes(at); len(outcomes) > 0 {
		e.move.Outcome = pick(&e.choices, outcomes)
	} else if e.move.Fan == nil && node.Needs != nil && (len(e.children) > 0 || e.Runtime.Parent != "") {
		// It may find the results of another workflow's members in the context.
		e.move.Outcome = pick(&e.choices, []stepper.Outcome{stepper.Success, stepper.Fail})
	} else {
		e.move.Outcome = e.Verdict(at.Node, e.move.Fan)
	}
	if node.Work != ir.Tool || e.move.Outcome == stepper.Crash {
		return
	}
	tool := e.Tool(at.Node)
	e.move.Unlikely = e.move.Outcome == stepper.Fail && !tool.LikelyToFail() && len(e.PossibleOutcomes(at)) > 1
	if tool.markers != nil && e.readsAfter(at.Node, stepper.ToolStdout) && e.readsAfter(at.Node, stepper.ToolMarker) {
		// The marker is a part of stdout, so the two are chosen together.
		result := pick(&e.choices, tool.Results(e.move.Outcome))
		e.move.Unlikely = e.move.Unlikely || result.Unlikely
		e.note(stepper.ToolStdout, tool.valueOf(result, stepper.ToolStdout))
		e.note(stepper.ToolMarker, tool.valueOf(result, stepper.ToolMarker))
	}
}

// readsAfter reports whether a guard of a node, or of a later one, reads what it gives a key.
func (e *explorer) readsAfter(v int, key string) bool {
	return slices.Contains(e.Nodes[v].Keys, key) || slices.ContainsFunc(e.Edges[v], func(to int) bool { return slices.Contains(e.live[to], key) })
}

func (e *explorer) note(key string, v *value) {
	e.readings = append(e.readings, Reading{Key: key, value: v})
	e.move.Readings = e.readings[len(e.readings)-len(e.move.Readings)-1:]
}

// before returns the value of a key as the run arrived at the node.
func (e *explorer) before(key string) *value {
	if i, live := slices.BinarySearch(e.live[e.move.Node], key); live {
		return e.States[e.move.From].values[i]
	}
	if key == stepper.PreferredLabel && !e.Runtime.OpenContext { // it lasts for one step
		return e.values.oneOf("")
	}
	if len(e.Keys.Writers(key)) > 0 {
		return e.values.any
	}
	return e.initial(key)
}

// current returns the value of a key after the node has run.
func (e *explorer) current(key string) *value {
	for _, reading := range slices.Backward(e.move.Readings) {
		if reading.Key == key {
			return reading.value
		}
	}
	switch v, member := e.move.Node, e.merged(&e.move, key); {
	case e.Keys.WrittenBy(&e.move, key):
		return e.written(v, e.move.Outcome, key)
	case member != None && e.Child(member) == nil:
		return e.written(member, stepper.Success, key)
	case member != None:
		return e.values.any
	case e.Keys.ClearedBy(&e.move, key):
		return e.values.oneOf("")
	}
	return e.before(key)
}

// carried returns the value of a key at the next node.
func (e *explorer) carried(key string) *value {
	left := e.States[e.move.From].At.Branch
	switch {
	case e.move.ClearsContext:
		return e.initial(key)
	case key != fanKey && left.Depth > 0 && !left.Shared && (e.move.Way == stepper.ByNextBranch || e.move.To.Branch.Depth < left.Depth):
		return e.values.any // it is back to what it was before the branch, which no state keeps
	}
	return e.current(key)
}

// Read implements stepper.Context.
func (e *explorer) Read(key string, test *stepper.Test) string {
	v := e.current(key)
	guessed := v == e.values.any && !e.Keys.Writes(e.move.Node, key)
	if test != nil && len(v.among) != 1 {
		if _, known := v.splits[test]; !known {
			e.Budget.Spend(v.depth * v.depth / 16) // finding a sample takes about that long
		}
		chosen := pick(&e.choices, e.values.split(v, test))
		v, e.move.Unlikely = chosen.value, e.move.Unlikely || chosen.unlikely || e.isFreak(test, chosen.sample)
	}
	e.note(key, v)
	e.readings[len(e.readings)-1].guessed = guessed
	return v.sample
}

// isFreak reports whether a value passes a test only by holding the rest of a guard
// that the runtime has misread, such as `a or ctx.outcome = fail`.
func (e *explorer) isFreak(test *stepper.Test, sample string) bool {
	joins := func(text string) bool { return strings.Contains(text, " and ") || strings.Contains(text, " or ") }
	return (joins(test.Comparison.Value) || len(test.Values) > 0 && joins(test.Values[len(test.Values)-1])) && test.Holds(sample) &&
		slices.ContainsFunc(e.Nodes[e.move.Node].Routes, func(route *stepper.Route) bool { return route.Misread != "" })
}

// Do implements stepper.Ledger.
func (e *explorer) Do(asked stepper.Entry) (answer int) {
	switch asked.Op {
	case stepper.Spend:
		if asked.Value > 0 {
			answer = 1 - e.choices.choose(2)
		}
	case stepper.Is:
		answer = e.choices.choose(2)
		if asked.Value == 0 { // the answer for a fact that is still zero comes first
			answer = 1 - answer
		}
	case stepper.FirstUnmetGate:
		answer = e.unmetGate()
	case stepper.FailGate:
		e.failedGate = asked.Fact.Node
	default:
		if asked.Op == stepper.Set && asked.Fact.Kind == stepper.GateAwaited && asked.Value != 0 {
			e.failedGate = asked.Fact.Node
		} else if e.failedGate != None && e.mayExcuse(asked) {
			e.failedGate = None
		}
	}
	e.entries = append(e.entries, Entry{asked, answer})
	return answer
}

func (e *explorer) unmetGate() int {
	if e.failedGate != None && len(e.unmet) > 0 {
		return pick(&e.choices, e.unmet)
	}
	if i := e.choices.choose(1 + len(e.unmet)); i > 0 {
		return e.unmet[i-1]
	}
	return None
}

// mayExcuse reports whether a Set or a Wipe may make failedGate met.
func (e *explorer) mayExcuse(entry stepper.Entry) bool {
	if entry.Op == stepper.Set {
		return entry.Fact.Kind == stepper.GateFailed || entry.Fact.Kind == stepper.GateAwaited
	}
	wipes := func(gate int) bool {
		return e.Wipes(entry, stepper.Fact{Kind: stepper.GateFailed, Node: gate}) || e.Wipes(entry, stepper.Fact{Kind: stepper.GateAwaited, Node: gate})
	}
	if e.failedGate != someGate {
		return wipes(e.failedGate)
	}
	if !e.Nodes[max(entry.Fact.Node, 0)].Exit {
		return true
	}
	excuses, known := e.excusing[entry]
	if !known {
		excuses = slices.ContainsFunc(e.unmet, wipes)
		e.excusing[entry] = excuses
	}
	return excuses
}

// choices counts through the combinations of a series of choices, like an
// odometer whose later wheels depend on the earlier ones.
type choices struct {
	wheels []wheel
	used   int
}

type wheel struct{ chosen, size int }

func (c *choices) choose(size int) int {
	if c.used == len(c.wheels) {
		c.wheels = append(c.wheels, wheel{size: size})
	}
	c.used++
	return c.wheels[c.used-1].chosen
}

func pick[T any](c *choices, options []T) T { return options[c.choose(len(options))] }

// next starts over with the next combination, or reports that there is none.
func (c *choices) next() bool {
	c.used = 0
	for len(c.wheels) > 0 {
		last := &c.wheels[len(c.wheels)-1]
		last.chosen++
		if last.chosen < last.size {
			return true
		}
		c.wheels = c.wheels[:len(c.wheels)-1]
	}
	return false
}
