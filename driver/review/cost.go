package review

import (
	"cmp"
	"slices"

	"dipgen/passes/cost"
	"dipgen/passes/diff"
	"dipgen/passes/forecast"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
)

// CostChange is one estimate for both versions. A side is nil if it has none.
type CostChange struct {
	Old *cost.Amount `json:"old"`
	New *cost.Amount `json:"new"`
	// CutBy names the budget that holds the new amount down, if one does. Uncut is
	// then the change without budgets.
	CutBy string      `json:"cut_by,omitempty"`
	Uncut *CostChange `json:"without_budgets,omitempty"`
}

// Changed reports whether the two estimates read differently.
func (c CostChange) Changed() bool {
	return c.Old != nil && c.New != nil && c.Old.String() != c.New.String()
}

// costChanges takes nil for a version that has no forecast.
func costChanges(old, now *forecast.Report) (plain, worst CostChange) {
	var uncut CostChange
	if old != nil {
		plain.Old, worst.Old, uncut.Old = &old.Plain.Cost, &old.Worst.Cost, &old.Worst.Uncut
	}
	if now != nil {
		plain.New, worst.New, uncut.New = &now.Plain.Cost, &now.Worst.Cost, &now.Worst.Uncut
		worst.CutBy = now.Worst.CutBy
		if worst.CutBy != "" {
			worst.Uncut = &uncut
		}
	}
	return plain, worst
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
