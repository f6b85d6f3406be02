package bound

import (
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// refills knows which moves can give a budget back. A Set names its fact. What a
// Wipe does is the runtime's secret, so each kind of wipe is tried on each kind of fact.
type refills struct {
	*model.Model
	// spent has the kinds of fact that limit moves, each with some facts of that kind.
	spent map[stepper.FactKind][]stepper.Fact
	reach map[wipeOf]reach
}

type wipeOf struct {
	wipe int
	kind stepper.FactKind
}

// reach says which facts of a kind a wipe can zero.
type reach uint8

const (
	nothing reach = iota
	innerLoops
	anything
)

func newRefills(m *model.Model) *refills {
	r := &refills{Model: m, spent: map[stepper.FactKind][]stepper.Fact{}, reach: map[wipeOf]reach{}}
	seen := map[stepper.Fact]bool{}
	for i := range m.Moves {
		for _, entry := range m.Moves[i].Entries {
			limits := entry.Op == stepper.Spend || entry.Op == stepper.Is && entry.Fact.Kind == stepper.Completed
			if limits && !seen[entry.Fact] {
				seen[entry.Fact] = true
				r.spent[entry.Fact.Kind] = append(r.spent[entry.Fact.Kind], entry.Fact)
			}
		}
	}
	return r
}

func (r *refills) reachOf(wipe stepper.Entry, kind stepper.FactKind) reach {
	key := wipeOf{wipe.Value, kind}
	found, known := r.reach[key]
	if known {
		return found
	}
	for _, fact := range r.spent[kind] {
		from := func(v int) bool {
			return r.Wipes(stepper.Entry{Op: stepper.Wipe, Fact: stepper.Fact{Node: v}, Value: wipe.Value}, fact)
		}
		switch isNode := 0 <= fact.Node && fact.Node < len(r.Nodes); {
		case !isNode && from(wipe.Fact.Node), isNode && from(fact.Node):
			found = anything
		case isNode && r.LoopsRefill && r.Loops.Header[fact.Node] != model.None && from(r.Loops.Header[fact.Node]):
			found = innerLoops
		}
		if found == anything {
			break
		}
	}
	r.reach[key] = found
	return found
}

// mayRefill reports whether a move can zero some fact of a kind.
func (r *refills) mayRefill(move *model.Move, kind stepper.FactKind) bool {
	for _, entry := range move.Entries {
		if isReset(entry) && entry.Fact.Kind == kind || entry.Op == stepper.Wipe && r.reachOf(entry.Entry, kind) != nothing {
			return true
		}
	}
	return false
}

// isReset reports whether an entry may lower its fact.
func isReset(entry model.Entry) bool {
	return entry.Op == stepper.Set && (entry.Fact.Kind != stepper.Completed || entry.Value == 0)
}

// reopensLoops reports whether a move can un-complete a node.
func (r *refills) reopensLoops(move *model.Move) bool { return r.mayRefill(move, stepper.Completed) }

// within returns a test of whether some moves can refill a fact.
func (r *refills) within(moves []*model.Move, countInnerLoops bool) func(stepper.Fact) bool {
	type loopOf struct {
		header int
		kind   stepper.FactKind
	}
	facts, kinds, loops := map[stepper.Fact]bool{}, map[stepper.FactKind]bool{}, map[loopOf]bool{}
	seen := map[stepper.Entry]bool{}
	for _, move := range moves {
		for _, entry := range move.Entries {
			if isReset(entry) {
				facts[entry.Fact] = true
			}
			if entry.Op != stepper.Wipe || seen[entry.Entry] {
				continue
			}
			seen[entry.Entry] = true
			for kind := range r.spent {
				switch r.reachOf(entry.Entry, kind) {
				case anything:
					kinds[kind] = true
				case innerLoops:
					loops[loopOf{entry.Fact.Node, kind}] = true
				}
			}
		}
	}
	// inLoop walks out through the loops around a node, and notes the answer for each.
	inLoop := func(fact stepper.Fact) bool {
		var passed []int
		refilled := false
		for header := r.Loops.Header[fact.Node]; header != model.None; header = r.Loops.Header[header] {
			answer, known := loops[loopOf{header, fact.Kind}]
			if known {
				refilled = answer
				break
			}
			passed = append(passed, header)
		}
		for _, header := range passed {
			loops[loopOf{header, fact.Kind}] = refilled
		}
		return refilled
	}
	countInnerLoops = countInnerLoops && len(loops) > 0
	return func(fact stepper.Fact) bool {
		isNode := 0 <= fact.Node && fact.Node < len(r.Nodes)
		return facts[fact] || kinds[fact.Kind] || countInnerLoops && isNode && inLoop(fact)
	}
}
