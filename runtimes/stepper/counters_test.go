package stepper_test

import (
	"math/rand/v2"
	"testing"

	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

const gates = 4

func randomEntry(r *rand.Rand) stepper.Entry {
	v := r.IntN(gates)
	retries := stepper.Fact{Kind: stepper.Retries, Node: v}
	failed, awaited := stepper.Fact{Kind: stepper.GateFailed, Node: v}, stepper.Fact{Kind: stepper.GateAwaited, Node: v}
	entries := []stepper.Entry{
		{Op: stepper.Spend, Fact: retries, Value: 2}, {Op: stepper.Is, Fact: retries, Value: r.IntN(3)},
		{Op: stepper.FailGate, Fact: failed}, {Op: stepper.Set, Fact: failed}, {Op: stepper.Set, Fact: awaited, Value: r.IntN(2)},
		{Op: stepper.Wipe, Fact: stepper.Fact{Node: v}, Value: r.IntN(2)}, {Op: stepper.FirstUnmetGate},
	}
	return entries[r.IntN(len(entries))]
}

func randomFacts(r *rand.Rand) (facts []stepper.Fact) {
	for range r.IntN(2 * gates) {
		kinds := []stepper.FactKind{stepper.Retries, stepper.GateFailed, stepper.GateAwaited}
		facts = append(facts, stepper.Fact{Kind: kinds[r.IntN(len(kinds))], Node: r.IntN(gates)})
	}
	return facts
}

// A search relies on three things. A projection never objects to the true answer.
// Whole counters object to every other. And a projection on the facts of an
// objection objects too, so that the search does not make the same mistake again.
func TestProjections(t *testing.T) {
	m := machineOf(t, tracker.V064, "agent D | agent B | agent A | agent C", "A -> B | B -> C | C -> D | D -> Z")
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		whole, facts := m.NewCounters(), randomFacts(r)
		part := whole.Project(facts)
		for range 40 {
			entry, before := randomEntry(r), whole.Clone()
			answer := whole.Do(entry)
			if objection := part.Follow(entry, answer); objection != nil {
				t.Fatalf("seed %d: %v objects to the true answer to %v", seed, objection, entry)
			}
			stored := string(whole.Project(facts).AppendValues(nil))
			if string(part.AppendValues(nil)) != stored {
				t.Fatalf("seed %d: the projection parts from the counters at %v", seed, entry)
			}
			part = m.NewCounters().Project(facts)
			part.Load(stored)

			wrong := 1 - answer
			if entry.Op == stepper.FirstUnmetGate {
				wrong = r.IntN(gates+1) - 1
			}
			if entry.Op > stepper.FirstUnmetGate || wrong == answer {
				continue
			}
			untouched := before.Project(facts).AppendValues(nil)
			objection := before.Follow(entry, wrong)
			if string(before.Project(facts).AppendValues(nil)) != string(untouched) {
				t.Fatalf("seed %d: an objection changes the counters", seed)
			}
			if objection == nil || before.Project(objection).Follow(entry, wrong) == nil {
				t.Fatalf("seed %d: %v does not rule out %d as the answer to %v", seed, objection, wrong, entry)
			}
		}
	}
}

func TestTheFirstUnmetGate(t *testing.T) {
	m := machineOf(t, tracker.V064, "agent C | agent B | agent A", "A -> B | B -> C | C -> Z")
	counters := m.NewCounters()
	for _, c := range []struct {
		op        stepper.Op
		kind      stepper.FactKind
		gate      string
		value     int
		thenUnmet string
	}{
		{stepper.Set, stepper.GateAwaited, "C", 1, "C"},
		{stepper.Set, stepper.GateAwaited, "A", 1, "A"},
		{stepper.Set, stepper.GateAwaited, "B", 1, "A"},
		{stepper.FailGate, stepper.GateFailed, "C", 0, "C"},
		{stepper.FailGate, stepper.GateFailed, "B", 0, "C"},
		{stepper.FailGate, stepper.GateFailed, "C", 0, "B"},
		{stepper.Set, stepper.GateFailed, "B", 0, "C"},
	} {
		counters.Do(stepper.Entry{Op: c.op, Fact: stepper.Fact{Kind: c.kind, Node: m.Graph.Vertex(c.gate)}, Value: c.value})
		if got := m.Graph.ID(counters.Do(stepper.Entry{Op: stepper.FirstUnmetGate})); got != c.thenUnmet {
			t.Fatalf("after %+v it is %s", c, got)
		}
	}
}

func TestAGateThatIsMetIsForgotten(t *testing.T) {
	m := machineOf(t, tracker.V064, "", "A -> Z")
	step := &stepper.Step{Ledger: m.NewCounters()}
	step.Judge(m.Start, false)
	failed := step.UnmetGate()
	step.Judge(m.Start, true)
	if failed != m.Start || step.UnmetGate() != stepper.None {
		t.Error(failed, step.UnmetGate())
	}
}

func TestExhaust(t *testing.T) {
	whole := machineOf(t, tracker.V064, "", "A -> Z").NewCounters()
	spend := stepper.Entry{Op: stepper.Spend, Fact: stepper.Fact{Kind: stepper.Retries}, Value: 5}
	whole.Do(spend)
	if none, rest, again := whole.Project(nil).Exhaust(spend), whole.Exhaust(spend), whole.Exhaust(spend); none != 0 || rest != 4 || again != 0 {
		t.Error(none, rest, again)
	}
}
