package cli

import (
	"fmt"

	"dipgen/internal/driver"
	"dipgen/internal/report"
	"dipgen/passes"
)

type roundtripCommand struct{ inputFlags }

func (c *roundtripCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		u.Run("load")
		status := e.report(u.Diagnostics)
		if status != exitOK {
			return status
		}
		for _, trip := range driver.RoundTrip(e.ctx, u) {
			verdict := "ok"
			if trip.Failure != nil {
				verdict, status = "failed", e.report(trip.Failure)
			} else if len(trip.Differences) > 0 {
				verdict, status = "differs", exitFindings
			}
			fmt.Fprintf(e.stdout, "%s: %s: %s\n", report.Printable(u.Path), trip.Backend.Name, verdict)
			for _, d := range trip.Differences {
				fmt.Fprintf(e.stdout, "  %s\n    before: %q\n    after:  %q\n", report.Printable(d.Path), d.A, d.B)
			}
		}
		return status
	})
}
