package verify

import (
	"slices"

	"dipgen/runtimes/stepper"
)

// fanResult is one way in which the branches of a parallel node turn out.
type fanResult struct {
	parallel int
	failed   []int // in order
}

// fanOut is what is known of one parallel node.
type fanOut struct {
	results []*value
	sampled bool             // other results might matter too
	writers map[string][]int // the branches that may set a key
}

// maxCombined is the most branches of which every subset is tried.
const maxCombined = 10

// fanOut lists the results of a parallel node that matter.
func (a *analysis) fanOut(v int) *fanOut {
	if a.fanOuts[v] != nil {
		return a.fanOuts[v]
	}
	fan := &fanOut{writers: map[string][]int{}}
	a.fanOuts[v] = fan
	fallible := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(a.Nodes[v].Members))), func(member int) bool {
		return !slices.ContainsFunc(a.Nodes[member].Outcomes, func(o stepper.Outcome) bool { return o != stepper.Success })
	})
	failures := a.tellingFailures(v, fallible)
	if combines := a.combinesBranches(v); combines && len(fallible) <= maxCombined {
		failures = subsets(fallible)
	} else {
		fan.sampled = combines
	}
	for _, failed := range failures {
		fan.results = append(fan.results, a.values.add(&value{fan: &fanResult{v, failed}}))
	}
	return fan
}

// tellingFailures lists sets of branches that fail together. A failed branch
// only withholds its keys and counts against the policy. So it is mostly enough
// that none fails, that each fails alone, that all who set some used key fail,
// and that just too many or all fail.
func (a *analysis) tellingFailures(parallel int, fallible []int) [][]int {
	failures, byKey := [][]int{nil}, map[string][]int{}
	for i, member := range fallible {
		failures = append(failures, fallible[i:i+1])
		for _, key := range a.Nodes[member].Sets {
			if len(a.uses[key]) > 0 {
				byKey[key] = append(byKey[key], member)
			}
		}
	}
	for _, key := range sortedKeys(byKey) {
		if n := len(byKey[key]); 1 < n && n < len(fallible) {
			failures = append(failures, byKey[key])
		}
	}
	for _, needed := range a.needs(parallel) {
		if n := len(a.Nodes[parallel].Members) - needed + 1; 1 < n && n < len(fallible) {
			failures = append(failures, fallible[:n])
		}
	}
	if len(fallible) > 1 {
		failures = append(failures, fallible)
	}
	return failures
}

// needs returns how many branches a parallel node, and then its fan_in, need to succeed.
func (a *analysis) needs(parallel int) []int {
	node := &a.Nodes[parallel]
	needs := []int{node.Needs(len(node.Members))}
	if node.Join != stepper.None && a.Nodes[node.Join].Needs != nil {
		needs = append(needs, a.Nodes[node.Join].Needs(len(node.Members)))
	}
	return needs
}

// combinesBranches reports whether it can matter just which branches fail
// together: there is a quorum, or guards read what the branches set.
func (a *analysis) combinesBranches(parallel int) bool {
	node := &a.Nodes[parallel]
	return slices.ContainsFunc(a.needs(parallel), func(needed int) bool { return 1 < needed && needed < len(node.Members) }) ||
		node.Join != stepper.None && slices.ContainsFunc(a.live[node.Join], func(key string) bool { return len(a.branchWriters(parallel, key)) > 0 })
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

// verdict returns the outcome that a parallel or fan_in node makes of a result.
func (a *analysis) verdict(v int, result *fanResult) stepper.Outcome {
	if result == nil {
		return stepper.Crash
	}
	return a.Nodes[v].Verdict(len(a.Nodes[result.parallel].Members), len(result.failed))
}

func (a *analysis) branchWriters(parallel int, key string) []int {
	fan := a.fanOut(parallel)
	writers, known := fan.writers[key]
	if !known && key != fanKey {
		for _, writer := range a.writers(key) {
			if contains(a.parallels[writer], parallel) {
				writers = append(writers, writer)
			}
		}
		fan.writers[key] = writers
	}
	return writers
}

// merged returns a branch from which a fan_in takes a key, or None.
func (a *analysis) merged(result *fanResult, key string) int {
	if result != nil {
		for _, writer := range a.branchWriters(result.parallel, key) {
			if !contains(result.failed, writer) {
				return writer
			}
		}
	}
	return stepper.None
}
