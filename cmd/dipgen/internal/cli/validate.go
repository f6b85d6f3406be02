package cli

import (
	"fmt"

	"dipgen/passes"
)

type validateCommand struct {
	inputFlags
	hostFlags
	policyFlags
	gateFlags
}

func (c *validateCommand) run(e *env) int {
	gate := c.gate(&c.policyFlags, "validate", e.stderr)
	return gate.finish(e, c.each(e, gate.guard(func(e *env, u *passes.Unit) int {
		u.Run("validate")
		gate.sift(e, u)
		status := e.report(u.Diagnostics)
		if status == exitOK && !e.json() && !e.annotates() {
			fmt.Fprintf(e.stdout, "%svalidation passed\n", e.prefix(u))
		}
		return status
	})))
}
