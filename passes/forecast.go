package passes

import (
	"cmp"
	"context"

	"dipgen/passes/cost"
	"dipgen/passes/forecast"
	"dipgen/passes/verify/model"
)

// forecast returns nil for a workflow that no real runtime is to run, or can. It reports
// no errors of structure, since the analyses take any workflow that loads.
func (u *Unit) forecast() *forecast.Report {
	if u.Runtime.Simulator || u.Runtime.Prepare == nil {
		return nil
	}
	if u.Verified != nil && u.Verified.Model != nil {
		return forecast.Of(u.Verified.Model, u.Catalog)
	}
	strict := u.Fork()
	strict.NotToBeRun = false
	if strict.validateWorkflow().HasErrors() {
		return nil
	}
	return forecast.Of(model.Build(cmp.Or(u.VerifyContext, context.Background()), u.Resolved(), u.Runtime).Root, u.Catalog)
}

func (u *Unit) estimate() *cost.Report {
	if table := u.Forecast.Table(); table != nil {
		return table
	}
	return cost.Estimate(u.Resolved(), u.Runtime, u.Catalog)
}
