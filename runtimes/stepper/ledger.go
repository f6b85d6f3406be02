package stepper

import (
	"encoding/binary"
	"slices"
)

// Fact is one number that the runtime keeps. All start at zero.
type Fact struct {
	Kind FactKind
	Node int // None for the one restart count of 0.64
}

// FactKind says what a Fact counts.
type FactKind uint8

// The kinds of fact.
const (
	Completed FactKind = iota
	Retries
	Latch // the node's fallback has been used
	Restarts
	GateState
)

// The values of a GateState.
const (
	gateMet     = iota // it succeeded, is not completed, or was overridden
	gateFailed         // it is completed, and failed
	gateAwaited        // the exit sent the run back, and it has not run since
)

// Entry is one question to a Ledger, or one change in it.
type Entry struct {
	Op    Op
	Fact  Fact
	Value int
}

// Op says what an Entry does.
type Op uint8

// Spend and Is answer 1 for yes and 0 for no. Those after FirstUnmetGate answer 0.
const (
	Spend          Op = iota // add one to the fact, if it is below Value
	Is                       // whether the fact equals Value
	FirstUnmetGate           // the first gate that is failed or awaited, or None
	Set
	ClearFrom     // un-complete a node and all that it reaches
	RefillRetries // zero the retry counts of a node and all that it reaches
	ResetLoop     // zero the restart counts and latches inside a node's loop
	Override      // excuse every goal gate
)

// Ledger keeps the runtime's facts.
type Ledger interface {
	Do(Entry) (answer int)
}

// Books is the real Ledger. A projection of it keeps some facts only, and so
// stands for all the ledgers that agree on those.
type Books struct {
	machine *Machine
	facts   []Fact
	index   map[Fact]int
	values  []int
	partial bool
}

// NewBooks returns the ledger of a run that has not begun.
func (m *Machine) NewBooks() *Books { return &Books{machine: m, index: map[Fact]int{}} }

// Project returns a copy of b that keeps the given facts and no others.
func (b *Books) Project(facts []Fact) *Books {
	projection := b.machine.NewBooks()
	for _, fact := range facts {
		value, _ := b.get(fact)
		projection.put(fact, value)
	}
	projection.partial = true
	return projection
}

// Clone returns a copy of b.
func (b *Books) Clone() *Books {
	clone := b.Project(b.facts)
	clone.partial = b.partial
	return clone
}

// AppendValues appends the values of a projection in a form that Load reads.
func (b *Books) AppendValues(to []byte) []byte {
	for _, value := range b.values {
		to = binary.AppendUvarint(to, uint64(value))
	}
	return to
}

// Load sets the values of a projection.
func (b *Books) Load(from string) {
	for i := range b.values {
		value, size := binary.Uvarint([]byte(from[:min(len(from), binary.MaxVarintLen64)]))
		b.values[i], from = int(value), from[size:]
	}
}

func (b *Books) find(fact Fact) (i int, kept bool) {
	if b.partial { // it has a handful of facts, and is asked of every move
		i = slices.Index(b.facts, fact)
		return i, i >= 0
	}
	i, kept = b.index[fact]
	return i, kept
}

func (b *Books) get(fact Fact) (value int, known bool) {
	if i, kept := b.find(fact); kept {
		return b.values[i], true
	}
	return 0, !b.partial
}

func (b *Books) put(fact Fact, value int) {
	if i, kept := b.find(fact); kept {
		b.values[i] = value
	} else if !b.partial {
		b.index[fact] = len(b.facts)
		b.facts, b.values = append(b.facts, fact), append(b.values, value)
	}
}

// Do answers a question and makes the change that goes with the answer.
func (b *Books) Do(entry Entry) int {
	answer, _ := b.answer(entry)
	b.apply(entry, answer)
	return answer
}

// Exhaust does a Spend for as long as it succeeds, and returns how often that
// is, or 0 if b does not keep the fact.
func (b *Books) Exhaust(spend Entry) int {
	value, known := b.get(spend.Fact)
	if !known || value >= spend.Value {
		return 0
	}
	b.put(spend.Fact, spend.Value)
	return spend.Value - value
}

// Follow does an entry whose answer was presumed. If a fact that b keeps rules
// that answer out, it changes nothing and returns the fact.
func (b *Books) Follow(entry Entry, presumed int) (objection Fact, ok bool) {
	answer, known := b.answer(entry)
	switch {
	case entry.Op != FirstUnmetGate:
		if known && answer != presumed {
			return entry.Fact, false
		}
	case answer != None && (presumed == None || answer < presumed):
		return Fact{GateState, answer}, false
	case presumed != None:
		if state, known := b.get(Fact{GateState, presumed}); known && state == gateMet {
			return Fact{GateState, presumed}, false
		}
	}
	b.apply(entry, presumed)
	return Fact{}, true
}

func (b *Books) answer(entry Entry) (answer int, known bool) {
	switch entry.Op {
	case Spend, Is:
		value, known := b.get(entry.Fact)
		if entry.Op == Spend && value < entry.Value || entry.Op == Is && value == entry.Value {
			return 1, known
		}
		return 0, known
	case FirstUnmetGate:
		first := None
		for i, fact := range b.facts {
			if fact.Kind == GateState && b.values[i] != gateMet && (first == None || fact.Node < first) {
				first = fact.Node
			}
		}
		return first, !b.partial
	}
	return 0, true
}

func (b *Books) apply(entry Entry, answer int) {
	switch entry.Op {
	case Is, FirstUnmetGate:
	case Spend:
		value, _ := b.get(entry.Fact)
		b.put(entry.Fact, value+answer)
	case Set:
		b.put(entry.Fact, entry.Value)
	default:
		for i, value := range b.values {
			if value != 0 && b.machine.wipes(entry, b.facts[i], value) {
				b.values[i] = 0
			}
		}
	}
}

func (m *Machine) wipes(entry Entry, fact Fact, value int) bool {
	from := entry.Fact.Node
	switch entry.Op {
	case ClearFrom:
		return (fact.Kind == Completed || fact.Kind == GateState && value == gateFailed) && m.reaches(from, fact.Node)
	case RefillRetries:
		return fact.Kind == Retries && m.reaches(from, fact.Node)
	case ResetLoop:
		return (fact.Kind == Restarts || fact.Kind == Latch) && m.Loops.Inside(fact.Node, from)
	}
	return fact.Kind == GateState
}
