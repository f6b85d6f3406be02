package bound

import (
	"fmt"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
)

// cutByBudgets lowers a cost to what the runtime lets a run spend. The runtime looks
// between steps, so a run can go over by its last.
func (c *Calculator) cutByBudgets(m *model.Model, bound *Bound) {
	budget := m.Machine.Budget
	if budget.Cents == 0 && budget.Tokens == 0 {
		return
	}
	last := c.lastStep(m, map[*model.Model]*overshoot{})
	if last == nil { // what has no price is not held to a budget either
		return
	}
	cut := func(allowed float64, name string) {
		// Each child among a step's members can spend what is left by itself.
		if most := allowed*float64(max(last.children, 1)) + last.usd; bound.Cost == nil || most < *bound.Cost {
			bound.Cost, bound.CostReason, bound.CutBy = &most, "", name
		}
	}
	if budget.Cents > 0 {
		cut(float64(budget.Cents)/100, fmt.Sprintf("max_cost_cents: %d", budget.Cents))
	}
	if budget.Tokens > 0 {
		cut(float64(budget.Tokens)*last.perToken, fmt.Sprintf("max_total_tokens: %d", budget.Tokens))
	}
}

// overshoot is the most that a run does between two looks at its budget.
type overshoot struct {
	usd      float64
	children int     // that run side by side
	perToken float64 // the highest price of any token
}

// lastStep returns nil if some price is unknown.
func (c *Calculator) lastStep(m *model.Model, known map[*model.Model]*overshoot) *overshoot {
	if found, met := known[m]; met {
		return found
	}
	known[m] = nil
	var most overshoot
	steps := c.prices(m, func(estimate *cost.Node) float64 {
		most.perToken = max(most.perToken, cost.OfTokens(estimate.Price, 1, 0), cost.OfTokens(estimate.Price, 0, 1))
		return estimate.Cost.Max
	}, func(child *model.Model) Price {
		inner := c.lastStep(child, known)
		if inner == nil {
			return Price{Unknown: "its child has no price"}
		}
		most.perToken, most.children = max(most.perToken, inner.perToken), max(most.children, inner.children)
		return Price{USD: inner.usd}
	})
	sideBySide := 1
	for v, step := range steps {
		if !m.Runs(v) {
			continue
		}
		if step.Unknown != "" {
			return nil
		}
		most.usd, sideBySide = max(most.usd, step.USD), max(sideBySide, childrenAmong(m, v, len(m.Nodes)))
	}
	most.children = max(most.children, 1) * sideBySide
	if len(m.Gates) > 0 { // the exit sends a run back without a look
		most.usd += steps[m.Exit].USD
	}
	known[m] = &most
	return &most
}

// childrenAmong counts the members of a node, and of those, that run a child.
func childrenAmong(m *model.Model, v, depth int) (count int) {
	for _, member := range m.Nodes[v].Members {
		if work := m.Nodes[member].Work; work == ir.Subgraph || work == ir.ManagerLoop {
			count++
		} else if depth > 0 {
			count += childrenAmong(m, member, min(depth, 8)-1)
		}
	}
	return count
}
