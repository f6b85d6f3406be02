package verify

import (
	"dipgen/diag"
	"dipgen/passes/cost"
)

// checkCost finds VER010.
func checkCost(c *checker) {
	workflow, limit := c.Workflow(), c.options.MaxCost
	if limit != nil {
		c.report.checkMaxCost(*limit, workflow.Source.Span)
	}
	budget := float64(workflow.Defaults.MaxCostCents) / 100
	if budget <= 0 {
		return
	}
	found, least := c.bounds.CheapestSuccess(c.Model)
	if found == nil || least <= budget {
		return
	}
	d := overBudget.At(workflow.Defaults.Source.Field("max_cost_cents"), "even the cheapest successful run costs %s, more than the %s of max_cost_cents",
		cost.Money(least), cost.Money(budget)).WithHelp("raise max_cost_cents, or use cheaper models")
	if limit != nil {
		d.Severity = diag.Error
	}
	c.report.record(d, c.shownBy(found))
}

// checkMaxCost is the gate of --max-cost. A cost without a bound does not pass it.
func (r *Report) checkMaxCost(limit float64, header diag.Span) {
	const tooDear = "the worst run may cost %s, more than the limit of %s"
	var d diag.Diagnostic
	switch worst, loop := r.Bound.Cost, r.Bound.Loop; {
	case worst == nil:
		d = overBudget.At(header, "the worst-case cost has no bound, so it may exceed %s: %s", cost.Money(limit), r.Bound.CostReason).
			WithHelp("a bound needs a price for every model (dipgen.toml can add one), children that load, and loops that end")
	case *worst <= limit:
		return
	case loop != nil:
		d = overBudget.At(loop.Span, tooDear, cost.AtMost(*worst), cost.Money(limit)).
			WithHelp("the loop that %s closes adds most, with up to %d turns; lower max_restarts, max_retries or max_turns", loop.Name, loop.Turns)
	default:
		d = overBudget.At(header, tooDear, cost.AtMost(*worst), cost.Money(limit)).
			WithHelp("lower max_retries or max_turns, or use cheaper models")
	}
	d.Severity = diag.Error
	r.add(d, nil)
}
