package cli

import (
	"fmt"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/compare"
)

type roundtripCommand struct{ inputFlags }

// tripVerdict is how one workflow fared in one format.
type tripVerdict struct {
	File        string               `json:"file"`
	Format      string               `json:"format"`
	Verdict     string               `json:"verdict"`
	Reason      string               `json:"reason,omitempty"`
	Differences []compare.Difference `json:"differences,omitempty"`
}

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
			} else if trip.Skipped != "" {
				verdict = "skipped"
			} else if len(trip.Differences) > 0 {
				verdict, status = "differs", exitFindings
			}
			e.printTrip(tripVerdict{u.Path, trip.Backend.Name, verdict, trip.Skipped, trip.Differences})
		}
		return status
	})
}

func (e *env) printTrip(trip tripVerdict) {
	if e.json() {
		report.WriteJSONLine(e.stdout, trip)
		return
	}
	fmt.Fprintf(e.stdout, "%s: %s: %s\n", report.Printable(trip.File), trip.Format, trip.Verdict)
	if trip.Reason != "" {
		fmt.Fprintf(e.stdout, "  %s\n", report.Printable(trip.Reason))
	}
	for _, d := range trip.Differences {
		fmt.Fprintf(e.stdout, "  %s\n    before: %q\n    after:  %q\n", report.Printable(d.Path), d.A, d.B)
	}
}
