package verify

import (
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// summary is what the nodes that run a workflow as their child need to know.
// Each part is worked out once, on first use.
type summary struct {
	canEnd []stepper.Outcome
	sure   map[keyAtEnd]certainty
	worst  *Bound
	least  *float64
}

type keyAtEnd struct {
	key     string
	outcome stepper.Outcome
}

// certainty says whether a key gets set.
type certainty uint8

const (
	unset   certainty = iota // in some run
	perhaps                  // only if a child that cannot be read sets it
	set
)

// endingAs watches for the runs that a parent sees as an outcome.
func (a *analysis) endingAs(outcome stepper.Outcome) watch {
	if outcome == stepper.Success {
		return reaching(func(m *move) bool { return m.Way == stepper.Succeeded }, a.Exit)
	}
	w := reaching(func(m *move) bool { return m.Way.Ends() && m.Way != stepper.Succeeded })
	for v := range a.Nodes {
		w.sites = append(w.sites, v)
	}
	return w
}

// endings returns the outcomes of a subgraph node that runs this workflow. It
// can always fail, since a budget or an error of the runtime's own may end it.
func (a *analysis) endings() []stepper.Outcome {
	if a.canEnd == nil {
		if a.find(a.endingAs(stepper.Success)) != nil {
			a.canEnd = append(a.canEnd, stepper.Success)
		}
		a.canEnd = append(a.canEnd, stepper.Fail)
	}
	return a.canEnd
}

// leavesSet says whether every run that ends in an outcome sets a key.
func (a *analysis) leavesSet(key string, outcome stepper.Outcome) certainty {
	at := keyAtEnd{key, outcome}
	if _, known := a.sure[at]; !known {
		if a.sure == nil {
			a.sure = map[keyAtEnd]certainty{}
		}
		end := a.endingAs(outcome)
		_, a.sure[at] = a.findUnset(key, end.sites, func(m *move) bool { return end.fault(m) && a.setBy(m, key) == unset })
	}
	return a.sure[at]
}

// setBy says whether a move sets a key.
func (a *analysis) setBy(m *move, key string) certainty {
	if a.writes(m.node, key) {
		return a.setByNode(m.node, m.outcome, key)
	}
	best := unset
	if m.fan != nil && a.Nodes[m.node].Kind() == ir.FanIn {
		for _, branch := range a.branchWriters(m.fan.parallel, key) {
			if !contains(m.fan.failed, branch) {
				if best = max(best, a.setByNode(branch, stepper.Success, key)); best == set {
					break
				}
			}
		}
	}
	return best
}

func (a *analysis) setByNode(writer int, outcome stepper.Outcome, key string) certainty {
	_, key = a.scope(key)
	switch child := a.child(writer); {
	case key == stepper.OutcomeKey || contains(a.declarers[key], writer):
		return set
	case child == nil:
		return perhaps
	default:
		return child.leavesSet(key, outcome)
	}
}

// findUnset looks for a run that makes one of some moves while a key is unset.
// The run is nil unless the answer is unset.
func (a *analysis) findUnset(key string, sites []int, fault func(*move) bool) (path, certainty) {
	granting := func(enough certainty) watch {
		return watch{raised: true, sites: sites, fault: fault, effect: func(m *move) effect {
			if a.setBy(m, key) >= enough {
				return lower
			}
			return keep
		}}
	}
	if found := a.find(granting(perhaps)); found != nil {
		return found, unset
	}
	if len(a.callers) > 0 && a.find(granting(set)) != nil {
		return nil, perhaps
	}
	return nil, set
}
