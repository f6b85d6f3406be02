package cli

import (
	"fmt"

	"dipgen/internal/report"
	"dipgen/passes"
)

type validateCommand struct {
	inputFlags
	hostFlags
}

func (c *validateCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		u.Run("validate")
		status := e.report(u.Diagnostics)
		if status == exitOK && !e.json() {
			fmt.Fprintf(e.stdout, "%svalidation passed\n", e.prefix(u))
		}
		return status
	})
}

// prefix names the file that a line of output is about, if there are several.
func (e *env) prefix(u *passes.Unit) string {
	if !e.several {
		return ""
	}
	return report.Printable(u.Path) + ": "
}
