package stepper

import (
	"encoding/binary"
	"hash/maphash"
	"maps"
	"slices"
)

// Counters is the real Ledger. A projection of it keeps some facts only, and so
// stands for all the ledgers that agree on those.
type Counters struct {
	machine *Machine
	// Whole counters list the facts that are not zero, and find them by index. A
	// projection lists the few that it keeps, and has no index.
	facts  []Fact
	values []int
	index  map[Fact]int
	digest uint64 // of whole counters
}

// NewCounters returns the ledger of a run that has not begun.
func (m *Machine) NewCounters() *Counters { return &Counters{machine: m, index: map[Fact]int{}} }

// Project returns a copy of b that keeps the given facts and no others.
func (b *Counters) Project(facts []Fact) *Counters {
	projection := &Counters{machine: b.machine}
	for _, fact := range facts {
		if !slices.Contains(projection.facts, fact) {
			value, _ := b.Value(fact)
			projection.facts, projection.values = append(projection.facts, fact), append(projection.values, value)
		}
	}
	projection.renumberGates()
	return projection
}

// Clone returns a copy of b.
func (b *Counters) Clone() *Counters {
	return &Counters{b.machine, slices.Clone(b.facts), slices.Clone(b.values), maps.Clone(b.index), b.digest}
}

// Digest returns a number that is the same for whole counters with the same facts.
func (b *Counters) Digest() uint64 { return b.digest }

// AppendValues appends the values of a projection in a form that Load reads.
func (b *Counters) AppendValues(to []byte) []byte {
	for _, value := range b.values {
		to = binary.AppendUvarint(to, uint64(value))
	}
	return to
}

// Load sets the values of a projection.
func (b *Counters) Load(from string) {
	for i := range b.values {
		value, size := binary.Uvarint([]byte(from[:min(len(from), binary.MaxVarintLen64)]))
		b.values[i], from = int(value), from[size:]
	}
}

// Value returns the value of a fact, and whether b knows it.
func (b *Counters) Value(fact Fact) (value int, known bool) {
	if i := b.find(fact); i >= 0 {
		return b.values[i], true
	}
	return 0, b.whole()
}

// Do answers a question and makes the change that goes with the answer.
func (b *Counters) Do(entry Entry) int {
	answer, _ := b.answer(entry)
	b.apply(entry, answer)
	return answer
}

// Exhaust does a Spend for as long as it succeeds, and returns how often that
// is, or 0 if b does not keep the fact.
func (b *Counters) Exhaust(spend Entry) int {
	value, known := b.Value(spend.Fact)
	if !known {
		return 0
	}
	b.put(spend.Fact, max(value, spend.Value))
	return max(spend.Value-value, 0)
}

// Follow does an entry whose answer was presumed. If what b knows rules that
// answer out, it changes nothing, and returns facts that are enough to show it.
func (b *Counters) Follow(entry Entry, presumed int) (objection []Fact) {
	answer, known := b.answer(entry)
	if entry.Op == FirstUnmetGate {
		objection = b.againstGate(presumed, answer)
	} else if known && answer != presumed {
		objection = []Fact{entry.Fact}
	}
	if objection == nil {
		b.apply(entry, presumed)
	}
	return objection
}

// againstGate returns the facts that keep a gate from being the first unmet one,
// given the first of those that b knows to be unmet.
func (b *Counters) againstGate(presumed, first int) []Fact {
	if presumed == None {
		if first == None {
			return nil
		}
		return []Fact{b.unmetBy(first)}
	}
	failedFact, awaitedFact := Fact{GateFailed, presumed}, Fact{GateAwaited, presumed}
	failed, knowsFailed := b.Value(failedFact)
	awaited, knowsAwaited := b.Value(awaitedFact)
	switch {
	case !knowsFailed:
		return nil // it may have failed before all others
	case failed == 0 && knowsAwaited && awaited == 0:
		return []Fact{failedFact, awaitedFact}
	case first == None || first == presumed:
		return nil
	}
	rival := b.unmetBy(first)
	if rival.Kind == GateAwaited && b.machine.Graph.ID(presumed) < b.machine.Graph.ID(first) {
		return nil // it may be awaited too
	}
	return []Fact{failedFact, rival}
}

// unmetBy returns the fact by which b knows a gate to be unmet.
func (b *Counters) unmetBy(gate int) Fact {
	if failed, _ := b.Value(Fact{GateFailed, gate}); failed > 0 {
		return Fact{GateFailed, gate}
	}
	return Fact{GateAwaited, gate}
}

func (b *Counters) answer(entry Entry) (answer int, known bool) {
	switch entry.Op {
	case Spend, Is:
		value, known := b.Value(entry.Fact)
		if entry.Op == Spend && value < entry.Value || entry.Op == Is && value == entry.Value {
			return 1, known
		}
		return 0, known
	case FirstUnmetGate:
		return b.firstUnmetGate(), b.whole()
	}
	return 0, true
}

func (b *Counters) firstUnmetGate() int {
	first, graph := None, b.machine.Graph
	for i, fact := range b.facts {
		switch {
		case b.values[i] != 1:
		case fact.Kind == GateFailed:
			return fact.Node
		case fact.Kind == GateAwaited && (first == None || graph.ID(fact.Node) < graph.ID(first)):
			first = fact.Node
		}
	}
	return first
}

func (b *Counters) apply(entry Entry, answer int) {
	before, _ := b.Value(entry.Fact)
	switch entry.Op {
	case Spend:
		b.put(entry.Fact, before+answer)
	case Set:
		b.put(entry.Fact, entry.Value)
		if entry.Fact.Kind == GateFailed && before != 0 {
			b.renumberGates()
		}
	case FailGate:
		b.put(entry.Fact, len(b.failedGates())+1)
		if before != 0 {
			b.renumberGates()
		}
	case Wipe:
		b.wipe(entry)
	}
}

func (b *Counters) wipe(entry Entry) {
	wipedGate := false
	for i, fact := range slices.Backward(b.facts) { // backwards, since put moves the last into a gap
		if b.values[i] != 0 && b.machine.Wipes(entry, fact) {
			b.put(fact, 0)
			wipedGate = wipedGate || fact.Kind == GateFailed
		}
	}
	if wipedGate {
		b.renumberGates()
	}
}

// renumberGates closes the gaps among the places of the failed gates, so that
// one order has one form.
func (b *Counters) renumberGates() {
	failed := b.failedGates()
	slices.SortFunc(failed, func(i, j int) int { return b.values[i] - b.values[j] })
	for place, i := range failed {
		b.put(b.facts[i], place+1)
	}
}

// failedGates returns where their facts are listed.
func (b *Counters) failedGates() (listed []int) {
	for i, fact := range b.facts {
		if fact.Kind == GateFailed && b.values[i] != 0 {
			listed = append(listed, i)
		}
	}
	return listed
}

func (b *Counters) whole() bool { return b.index != nil }

// find returns where a fact is listed, or -1.
func (b *Counters) find(fact Fact) int {
	if !b.whole() {
		return slices.Index(b.facts, fact)
	}
	if i, listed := b.index[fact]; listed {
		return i
	}
	return -1
}

func (b *Counters) put(fact Fact, value int) {
	i := b.find(fact)
	switch {
	case !b.whole():
		if i >= 0 {
			b.values[i] = value
		}
	case i < 0:
		if value != 0 {
			b.index[fact], b.facts, b.values = len(b.facts), append(b.facts, fact), append(b.values, value)
			b.digest ^= digestOf(fact, value)
		}
	case value != 0:
		b.digest ^= digestOf(fact, b.values[i]) ^ digestOf(fact, value)
		b.values[i] = value
	default:
		b.digest ^= digestOf(fact, b.values[i])
		last := len(b.facts) - 1
		b.facts[i], b.values[i], b.index[b.facts[last]] = b.facts[last], b.values[last], i
		b.facts, b.values = b.facts[:last], b.values[:last]
		delete(b.index, fact)
	}
}

var digestSeed = maphash.MakeSeed()

// digestOf hashes a key and its value. The digest of a whole map is the XOR of
// these, so it can be kept up to date at no cost that grows with the map.
func digestOf[K, V comparable](key K, value V) uint64 {
	return maphash.Comparable(digestSeed, struct {
		key   K
		value V
	}{key, value})
}
