package cli

import (
	"dipgen/internal/report"
	"dipgen/ir"
	"dipgen/passes"
)

type inputsCommand struct{ inputFlags }

func (c *inputsCommand) run(e *env) int {
	return c.one(e, func(e *env, u *passes.Unit) int {
		if !u.Run("load") {
			return e.report(u.Diagnostics)
		}
		var inputs []*ir.Input
		if u.Workflow != nil {
			inputs = u.Workflow.Inputs
		}
		if e.json() {
			report.InputsJSON(e.stdout, inputs)
		} else {
			report.InputsText(e.stdout, inputs)
		}
		return e.report(u.Diagnostics)
	})
}
