package cli

import (
	"fmt"

	"dipgen/passes"
)

type validateCommand struct {
	inputFlags
	hostFlags
	policyFlags
}

func (c *validateCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		c.apply(u)
		u.Run("validate")
		status := e.report(u.Diagnostics)
		if status == exitOK && !e.json() && !e.annotates() {
			fmt.Fprintf(e.stdout, "%svalidation passed\n", e.prefix(u))
		}
		return status
	})
}
