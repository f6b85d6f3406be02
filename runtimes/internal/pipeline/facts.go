package pipeline

import (
	"math"
	"slices"
	"strconv"

	"dipgen/runtimes/stepper"
)

// The kinds of fact that these runtimes keep for each node.
const (
	Turns           = stepper.OwnFacts + iota // of a loop that is a setting
	Items                                     // of a fan-out over a list
	RestartFailures                           // those that led to a restart
	countFacts                                // one for each of a node's countLimits

	mostCountLimits = 8
	// scopedFacts starts the kinds that a branch has afresh: for each depth, its
	// visits and then its failures by cause.
	scopedFacts = countFacts + mostCountLimits
	scopeSize   = 1 + stepper.FactKind(causes)
	// deepest is how deep branches may lie within branches. Only a fan-out that
	// a branch of its own re-enters gets that far.
	deepest = 8
)

// The kinds of wipe. Those from 1 to deepest zero the counts of a branch at that depth.
const (
	wipeGates = deepest + 1 + iota
	wipeRun   // all but the counts of failures and restarts
)

// Steers reports whether a kind of fact decides where a run goes, and is no budget.
func Steers(kind stepper.FactKind) bool {
	return kind == Turns || kind >= countFacts && kind < scopedFacts
}

// Wipes implements [stepper.Rules].
func (p *Pipeline) Wipes(wipe stepper.Entry, fact stepper.Fact) bool {
	switch wipe.Value {
	case wipeGates:
		return fact.Kind == stepper.GateFailed
	case wipeRun:
		return fact.Kind == stepper.GateFailed || fact.Kind == stepper.Visits || fact.Kind == Turns
	}
	return fact.Kind >= scopedFacts && int((fact.Kind-scopedFacts)/scopeSize) == wipe.Value
}

func (t *Turn) visits(v int) stepper.Fact {
	if t.State.Fan.depth == 0 {
		return stepper.Fact{Kind: stepper.Visits, Node: v}
	}
	return stepper.Fact{Kind: t.scope(), Node: v}
}

func (t *Turn) failures() stepper.Fact {
	return stepper.Fact{Kind: t.scope() + 1 + stepper.FactKind(t.Result.Cause), Node: t.Node.Vertex}
}

func (t *Turn) scope() stepper.FactKind {
	return scopedFacts + stepper.FactKind(t.State.Fan.depth)*scopeSize
}

// VisitCountKey holds how often the present node has been reached.
const VisitCountKey = "internal.node_visit_count"

// findCountLimits lists the counts after which one of the node's guards may change its answer.
func (n *Node) findCountLimits() {
	for _, edge := range n.Out {
		for comparison := range edge.Comparisons() {
			if number, err := strconv.ParseFloat(comparison.Value, 64); comparison.Variable == VisitCountKey && err == nil && math.Abs(number) < math.MaxInt32 {
				n.countLimits = append(n.countLimits, max(int(number)-1, 0), max(int(number), 0))
			}
		}
	}
	slices.Sort(n.countLimits)
	n.countLimits = slices.Compact(n.countLimits)
	n.countLimits = n.countLimits[:min(len(n.countLimits), mostCountLimits)]
}

// CountVisit gives VisitCountKey a value that the node's guards cannot tell from
// the true count. Each limit is a budget of its own, so that a verifier can see
// that the guard bounds a loop.
func (t *Turn) CountVisit() {
	for i, limit := range slices.Backward(t.Node.countLimits) {
		if t.visitCount == 0 {
			t.visitCount = limit + 1
		}
		if t.Spend(stepper.Fact{Kind: countFacts + stepper.FactKind(i), Node: t.Node.Vertex}, limit) {
			t.visitCount = limit
		}
	}
}
