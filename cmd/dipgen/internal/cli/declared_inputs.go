package cli

import (
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/ir"
	"dipgen/passes"
)

type inputsCommand struct {
	inputFlags
	hostFlags
}

func (c *inputsCommand) run(e *env) int {
	return c.one(e, func(e *env, u *passes.Unit) int {
		if !u.Run("load") {
			return e.report(u.Diagnostics)
		}
		var inputs []*ir.Input
		if u.Workflow != nil {
			inputs = u.Workflow.Inputs
		} else if b, found := driver.OnlyGraph(u); b == nil {
			return e.report(found)
		} else {
			for _, field := range b.Input {
				inputs = append(inputs, &ir.Input{Name: field.Name.Text, Type: field.Type.Text})
			}
		}
		if e.json() {
			report.WriteJSON(e.stdout, report.Inputs(inputs))
		} else {
			report.InputsText(e.stdout, inputs)
		}
		return e.report(u.Diagnostics)
	})
}
