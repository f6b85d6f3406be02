package cli

import (
	"fmt"
	"slices"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
	"dipgen/passes"
)

type lintCommand struct {
	inputFlags
	policyFlags
	gateFlags
	hostFlags
	Fix  bool `help:"Apply the fixes that are certain, and report what is left."`
	Diff bool `help:"Print those fixes as a unified diff instead of applying them."`
}

func (c *lintCommand) run(e *env) int {
	if c.Fix && !c.Diff && slices.Contains(c.Paths, "-") {
		return e.usage("--fix needs files, not standard input")
	}
	if c.Diff && e.annotates() {
		return e.usage("--diff and --format %s both write to standard output", e.format)
	}
	gate := c.gate(&c.policyFlags, "check", e.stderr)
	return gate.finish(e, c.each(e, gate.guard(func(e *env, u *passes.Unit) int {
		if (c.Fix || c.Diff) && !u.Loader.InBundle() { // a bundle cannot be edited
			u = c.fix(e, u)
		}
		u.Run(driver.Checks...)
		gate.sift(e, u)
		return e.report(u.Diagnostics)
	})))
}

// fix returns the unit of the file as it then is.
func (c *lintCommand) fix(e *env, u *passes.Unit) *passes.Unit {
	fixed, edits := driver.Fix(u)
	if c.Diff || edits == 0 {
		e.printDiff(u.Path, u.File.Text, fixed.File.Text)
		return u
	}
	if err := outfile.Write(u.Path, []byte(fixed.Raw)); err != nil {
		u.Diagnostics.Add(codes.Unreadable.At(diag.Span{}, "%v", err))
		return u
	}
	if !e.json() {
		e.note("%s: fixed %d of %d findings", u.Path, edits, len(fixed.Diagnostics)+edits)
	}
	return fixed
}

type checkCommand struct {
	inputFlags
	policyFlags
	gateFlags
	hostFlags
}

// run keeps standard error empty in JSON, because scripts parse `check 2>&1`.
func (c *checkCommand) run(e *env) int {
	if e.format == "" && !e.stdoutIsTerminal {
		e.format = "json"
	}
	gate := c.gate(&c.policyFlags, "check", e.stdout)
	return gate.finish(e, c.each(e, gate.guard(func(e *env, u *passes.Unit) int {
		u.Run(driver.Checks...)
		gate.sift(e, u)
		switch {
		case e.json():
			verdict := report.VerdictOf(u.Diagnostics, u.Path)
			if e.several {
				verdict.File = u.Path
			}
			report.WriteJSONLine(e.stdout, verdict)
		case e.annotates() || !u.Readable():
			e.report(u.Diagnostics)
		case len(u.Diagnostics) == 0:
			fmt.Fprintf(e.stdout, "%scheck passed\n", e.prefix(u))
		default:
			e.show(e.stdout, e.stdoutIsTerminal, u.Diagnostics)
		}
		return statusOf(u.Diagnostics)
	})))
}
