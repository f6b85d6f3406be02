package review

import (
	"cmp"
	"slices"

	"dipgen/passes"
	"dipgen/passes/diff"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
)

var costPasses = []string{"cost"}

// CostChange is one estimate for both versions. A side is nil if it has none.
type CostChange struct {
	Old *Cost `json:"old"`
	New *Cost `json:"new"`
}

// Cost is an estimate.
type Cost struct {
	USD  *float64 `json:"usd"`  // nil if it is unknown, or has no bound
	Text string   `json:"text"` // rounded to what it can claim
}

// Changed reports whether the two estimates read differently.
func (c CostChange) Changed() bool { return c.Old != nil && c.New != nil && c.Old.Text != c.New.Text }

func costChanges(old, now *passes.Unit) (plain, worst CostChange) {
	plain.Old, worst.Old = costsOf(old)
	plain.New, worst.New = costsOf(now)
	return plain, worst
}

func costsOf(u *passes.Unit) (plain, worst *Cost) {
	if u == nil || modelOf(u.Verified) == nil {
		return nil, nil
	}
	switch limit := u.Verified.Bound; {
	case limit.Cost != nil:
		return nil, &Cost{limit.Cost, bound.Dollars(*limit.Cost)}
	case !limit.Ends:
		return nil, &Cost{Text: "no bound"}
	}
	return nil, &Cost{Text: "unknown"}
}

// RunsChange is the most times that a node can run, in each version.
type RunsChange struct {
	Node     string
	Old, New bound.Count
}

func runsChanges(old, now *verify.Report, renames diff.Renames) (changes []RunsChange) {
	if old == nil || now == nil {
		return nil
	}
	before := map[string]bound.Count{}
	for _, node := range old.Bound.Nodes {
		before[renames.ID(node.ID)] = node.Runs
	}
	for v, node := range now.Bound.Nodes {
		works := now.Model == nil || now.Model.Nodes[v].Work != ""
		if runs, known := before[node.ID]; known && works && runs != node.Runs {
			changes = append(changes, RunsChange{node.ID, runs, node.Runs})
		}
	}
	// Rises come before falls, and each the greatest first.
	slices.SortStableFunc(changes, func(a, b RunsChange) int {
		if a.New < a.Old && b.New < b.Old {
			a, b = b, a
		}
		return cmp.Compare(b.New-b.Old, a.New-a.Old)
	})
	return changes
}
