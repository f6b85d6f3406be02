package cli

import (
	"dipgen/backends"
	"dipgen/internal/driver"
	"dipgen/passes"
)

type parseCommand struct{ inputFlags }

func (c *parseCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		if !u.Run("load") {
			return e.report(u.Diagnostics)
		}
		output, found := driver.Emit(e.ctx, u, backends.Named("json"), driver.EmitOptions{})
		return e.print(output, append(u.Diagnostics, found...))
	})
}

type exportDipCommand struct{ inputFlags }

func (c *exportDipCommand) run(e *env) int {
	return c.one(e, func(e *env, u *passes.Unit) int {
		if !u.Run("flatten") {
			return e.report(u.Diagnostics)
		}
		output, found := driver.Format(u, false)
		if u.Workflow == nil { // a .rag file, whose own format is not .dip
			output, found = driver.Emit(e.ctx, u, backends.Named("dip"), driver.EmitOptions{})
		}
		return e.print(output, append(u.Diagnostics, found...))
	})
}
