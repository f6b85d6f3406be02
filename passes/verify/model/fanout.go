package model

import (
	"maps"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// This file models a parallel node as one step, whose result is the set of branches that
// failed. There are exponentially many such sets, so all are tried only where the combination
// can matter and the branches are few. Otherwise a few representative sets stand for them.

// MaxCombined is the most members of a node of which every subset is tried.
const MaxCombined = 10

// FanResult is one way in which the members of a node turn out.
type FanResult struct {
	Fork   int
	Failed []int // in order
}

// fanOut is what is known of one node that has members.
type fanOut struct {
	results []*value
	sampled bool             // other results might matter too
	writers map[string][]int // the members that may set a key
}

// Sampled reports whether some combinations of a node's failed members were left
// out that might matter.
func (m *Model) Sampled(fork int) bool { return m.fanOut(fork).sampled }

// FanResults lists the results of a node's members that were tried.
func (m *Model) FanResults(fork int) (results []*FanResult) {
	for _, result := range m.fanOut(fork).results {
		results = append(results, result.fan)
	}
	return results
}

func (m *Model) fanOut(v int) *fanOut {
	if m.fanOuts[v] != nil {
		return m.fanOuts[v]
	}
	fan := &fanOut{writers: map[string][]int{}}
	m.fanOuts[v] = fan
	var fallible, alwaysFailing []int
	for _, member := range slices.Compact(slices.Sorted(slices.Values(m.Nodes[v].Members))) {
		switch outcomes := m.PossibleOutcomes(stepper.Position{Node: member}); {
		case len(outcomes) > 0 && !slices.Contains(outcomes, stepper.Success):
			alwaysFailing = append(alwaysFailing, member)
		case len(outcomes) > 1 || m.Nodes[member].Work == ir.Subgraph: // a child that stops with an error fails only its branch
			fallible = append(fallible, member)
		}
	}
	failures := m.representativeFailures(v, fallible)
	if combines := m.combinesMembers(v); combines && len(fallible) <= MaxCombined {
		failures = subsets(fallible)
	} else {
		fan.sampled = combines
	}
	for _, failed := range failures {
		if len(alwaysFailing) > 0 {
			failed = slices.Sorted(slices.Values(slices.Concat(failed, alwaysFailing)))
		}
		fan.results = append(fan.results, m.values.add(&value{fan: &FanResult{v, failed}}))
	}
	return fan
}

// representativeFailures lists sets of members that fail together. A failed member only
// withholds its keys and counts against the policy. So it is mostly enough that
// none fails, that each fails alone, that all who set some key fail, and that just
// too many or all fail.
func (m *Model) representativeFailures(fork int, fallible []int) [][]int {
	failures, byKey := [][]int{nil}, map[string][]int{}
	for i, member := range fallible {
		failures = append(failures, fallible[i:i+1])
		for _, key := range m.Nodes[member].Sets {
			byKey[key] = append(byKey[key], member)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		n := len(byKey[key])
		if 1 < n && n < len(fallible) && !slices.Equal(byKey[key], failures[len(failures)-1]) {
			failures = append(failures, byKey[key])
		}
	}
	for _, needed := range m.needs(fork) {
		if n := len(m.Nodes[fork].Members) - needed + 1; 1 < n && n < len(fallible) {
			failures = append(failures, fallible[:n])
		}
	}
	if len(fallible) > 1 {
		failures = append(failures, fallible)
	}
	return failures
}

// needs returns how many members a fork, and then its join, need to succeed.
func (m *Model) needs(fork int) (needs []int) {
	node := &m.Nodes[fork]
	for _, v := range []int{fork, node.Join} {
		if v != None && m.Nodes[v].Needs != nil {
			needs = append(needs, m.Nodes[v].Needs(len(node.Members)))
		}
	}
	return needs
}

// combinesMembers reports whether it can matter just which members fail together:
// there is a quorum, or guards after the join read what the members set.
func (m *Model) combinesMembers(fork int) bool {
	node := &m.Nodes[fork]
	if slices.ContainsFunc(m.needs(fork), func(needed int) bool { return 1 < needed && needed < len(node.Members) }) {
		return true
	}
	return node.Join != None && slices.ContainsFunc(m.live[node.Join], func(key string) bool { return len(m.MemberWriters(fork, key)) > 0 })
}

// subsets lists the subsets of some items, the smaller ones first.
func subsets(items []int) [][]int {
	all := [][]int{nil}
	for _, item := range items {
		for _, subset := range all {
			all = append(all, append(slices.Clone(subset), item))
		}
	}
	slices.SortStableFunc(all, func(a, b []int) int { return len(a) - len(b) })
	return all
}

// Verdict returns the outcome that a fork or a join makes of a result, which is nil
// if no members have run.
func (m *Model) Verdict(v int, result *FanResult) stepper.Outcome {
	if m.Nodes[v].Needs == nil {
		return stepper.Success
	}
	if result == nil {
		return m.Nodes[v].Verdict(0, 0)
	}
	return m.Nodes[v].Verdict(len(m.Nodes[result.Fork].Members), len(result.Failed))
}

// MemberWriters returns, in order, the members of a fork that may set a key.
func (m *Model) MemberWriters(fork int, key string) []int {
	fan := m.fanOut(fork)
	writers, known := fan.writers[key]
	if known || key == fanKey {
		return writers
	}
	candidates := m.Keys.Writers(key)
	if members := m.Nodes[fork].Members; len(members) < len(candidates) {
		candidates = slices.Compact(slices.Sorted(slices.Values(members)))
	}
	for _, v := range candidates {
		if Contains(m.forks[v], fork) && m.Keys.Writes(v, key) {
			writers = append(writers, v)
		}
	}
	fan.writers[key] = writers
	return writers
}

// merged returns a member from which a move takes over a key, or None.
func (m *Model) merged(move *Move, key string) int {
	if move.Fan == nil || !m.Nodes[move.Node].Merges {
		return None
	}
	for _, writer := range slices.Backward(m.MemberWriters(move.Fan.Fork, key)) {
		if !Contains(move.Fan.Failed, writer) {
			return writer
		}
	}
	return None
}
