package cli

import (
	"io"
	"slices"

	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/passes"
)

// analysis is a command that runs the pass of its own name and shows the result.
type analysis[Report any] struct {
	inputFlags
	text func(io.Writer, Report)
}

func analysisOf[Report any](text func(io.Writer, Report)) func() runner {
	return func() runner { return &analysis[Report]{text: text} }
}

func (c *analysis[Report]) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		pass := passes.Lookup(e.command.name)
		if !e.analyse(u, pass.Name) {
			return exitFindings
		}
		result := pass.Result(u).(Report)
		e.present(u, result, func() { c.text(e.stdout, result) })
		return exitOK
	})
}

// analyse runs a pass on a workflow that loads, valid or not. Otherwise it
// reports why not.
func (e *env) analyse(u *passes.Unit, pass string) bool {
	u.Run("load")
	e.report(u.Diagnostics)
	if slices.ContainsFunc(u.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == config.Invalid.Code }) {
		return false // its prices may be missing
	}
	u.Run(pass)
	return u.Readable()
}

type doctorCommand struct {
	inputFlags
	policyFlags
}

func (c *doctorCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		c.apply(u)
		if !e.analyse(u, "doctor") {
			return exitFindings
		}
		e.present(u, u.Health, func() { textreport.Doctor(e.stdout, u.Health) })
		return min(u.Health.Lint.Errors, exitFindings)
	})
}
