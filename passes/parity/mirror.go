package parity

import (
	"slices"

	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// Goal gates can be met and unmet in too many combinations to try them all. But if two
// programs make the same changes to their records in every step, the records are always
// equal, and it is enough to give both the same answer whenever they look at them.

// mirror checks that two programs keep their records alike.
type mirror struct {
	old, new *stepper.Machine
	facts    map[[2]stepper.Fact]bool  // those that are ever set, as each side knows them
	wipes    map[[2]stepper.Entry]bool // those that were made together
}

// mirrors reports whether two programs are proved alike in this way. If not they may
// still be, since the search also tries records that no run can have.
func mirrors(old, new Program) bool {
	sameGate := func(a, b int) bool { return old.Graph.ID(a) == new.Graph.ID(b) }
	if !slices.EqualFunc(old.Gates, new.Gates, sameGate) {
		return false
	}
	p := newProver(old, new)
	p.hasty = true
	p.mirror = &mirror{old.Machine, new.Machine, map[[2]stepper.Fact]bool{}, map[[2]stepper.Entry]bool{}}
	for _, s := range []side{p.old, p.new} {
		s.Notes = true
		s.Pauses = func(v int) bool { return s.Nodes[v].Exit } // or one hop could ask about every gate in turn
	}
	p.search()
	return len(p.Differences) == 0 && p.mirror.sameWipes()
}

func (m *mirror) sameChanges(oldHop, newHop walk.Hop) bool {
	return slices.EqualFunc(oldHop.Changes, newHop.Changes, func(old, new stepper.Entry) bool {
		if old.Op != new.Op {
			return false
		}
		if old.Op == stepper.Wipe {
			m.wipes[[2]stepper.Entry{old, new}] = true
			return true
		}
		m.facts[[2]stepper.Fact{old.Fact, new.Fact}] = true
		return old.Value == new.Value && old.Fact.Kind == new.Fact.Kind && m.old.Graph.ID(old.Fact.Node) == m.new.Graph.ID(new.Fact.Node)
	})
}

func (m *mirror) sameWipes() bool {
	const mostTests = 20_000_000
	if len(m.wipes)*len(m.facts) > mostTests {
		return false
	}
	for wipe := range m.wipes {
		for fact := range m.facts {
			if m.old.Wipes(wipe[0], fact[0]) != m.new.Wipes(wipe[1], fact[1]) {
				return false
			}
		}
	}
	return true
}
