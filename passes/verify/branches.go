package verify

import (
	"slices"

	"dipgen/passes/stepper"
)

// fanResult is one way in which the branches of a parallel node turn out.
type fanResult struct {
	parallel int
	failed   []int // in order
}

// fanOut is what is known of one parallel node.
type fanOut struct {
	results []*value
	writers map[string][]int // the branches that may set a key
}

// fanOut lists the results of a parallel node that matter. Trying every subset
// of its branches is hopeless, and needless: a failed branch only withholds its
// keys and counts against the policy. So it is enough that none fails, that each
// fails alone, that all who set some used key fail, and that all fail.
func (a *analysis) fanOut(v int) *fanOut {
	if a.fanOuts[v] != nil {
		return a.fanOuts[v]
	}
	fan := &fanOut{writers: map[string][]int{}}
	a.fanOuts[v] = fan
	var fallible []int
	byKey := map[string][]int{}
	for _, member := range slices.Compact(slices.Sorted(slices.Values(a.Nodes[v].Members))) {
		if !slices.Contains(stepper.Outcomes(a.Nodes[member].Node), stepper.Fail) {
			continue
		}
		fallible = append(fallible, member)
		for _, key := range stepper.Writes(a.Nodes[member].Node) {
			if len(a.uses[key]) > 0 {
				byKey[key] = append(byKey[key], member)
			}
		}
	}
	add := func(failed ...int) {
		fan.results = append(fan.results, a.values.add(&value{fan: &fanResult{v, failed}}))
	}
	add()
	for _, member := range fallible {
		add(member)
	}
	for _, key := range sortedKeys(byKey) {
		if n := len(byKey[key]); 1 < n && n < len(fallible) {
			add(byKey[key]...)
		}
	}
	if len(fallible) > 1 {
		add(fallible...)
	}
	return fan
}

// verdict returns the outcome that a parallel or fan_in node makes of a result.
func (a *analysis) verdict(v int, result *fanResult) stepper.Outcome {
	if result == nil {
		return stepper.Success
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
