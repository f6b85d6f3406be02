package cli

import (
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/ir"
	"dipgen/lower"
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
		inputs, refusal := declaredInputs(u)
		if refusal != nil {
			return e.report(refusal)
		}
		if e.json() {
			report.WriteJSON(e.stdout, report.Inputs(inputs))
		} else {
			report.InputsText(e.stdout, inputs)
		}
		return e.report(u.Diagnostics)
	})
}

func declaredInputs(u *passes.Unit) (inputs []*ir.Input, refusal diag.List) {
	if u.Language.IR == lower.Workflows {
		return u.Workflow.Inputs, nil
	}
	graph, refusal := driver.OnlyGraph(u)
	if graph == nil {
		return nil, refusal
	}
	for _, field := range graph.Input {
		inputs = append(inputs, &ir.Input{Name: field.Name.Text, Type: field.Type.Text})
	}
	return inputs, nil
}
