package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/verify"
)

type verifyCommand struct {
	inputFlags
	MaxCost *float64 `placeholder:"USD" help:"Fail if the worst run can cost more."`
	Require []string `sep:"none" placeholder:"'B after A'" help:"Fail if B can start when A's most recent run is not a success."`

	EmitTests string `group:"Tests" placeholder:"FILE" help:"Write each finding's run as a scenario test."`
	Force     bool   `group:"Tests" help:"Replace that file even if it holds other tests."`

	To     string `group:"Pictures" placeholder:"FORMAT" help:"Draw the workflow with the first finding's run: {choices}. html steps through them all."`
	Output string `group:"Pictures" short:"o" placeholder:"FILE" help:"Write the picture here, and the report to standard output."`
	layoutFlags

	policyFlags
	gateFlags
	hostFlags
}

var tracePictures = []string{"svg", "html"}

func (c *verifyCommand) options() (verify.Options, error) {
	options := verify.Options{MaxCost: c.MaxCost}
	if c.MaxCost != nil && (*c.MaxCost < 0 || math.IsNaN(*c.MaxCost)) {
		return options, errors.New("--max-cost takes an amount of 0 or more")
	}
	if c.Force && c.EmitTests == "" {
		return options, errors.New("--force goes with --emit-tests")
	}
	for _, text := range c.Require {
		rule, err := verify.ParseRequirement(text)
		if err != nil {
			return options, err
		}
		options.Require = append(options.Require, rule)
	}
	return options, c.checkLayout(c.To != "" || c.Output != "")
}

func (c *verifyCommand) run(e *env) int {
	options, err := c.options()
	if c.To == "" && c.Output != "" {
		c.To = strings.TrimPrefix(strings.ToLower(filepath.Ext(c.Output)), ".")
	}
	gate := c.gate(&c.policyFlags, "verify", e.stdout)
	switch {
	case err != nil:
		return e.usage("%v", err)
	case c.To == "" && c.Output == "" && c.EmitTests == "":
		return gate.finish(e, c.each(e, gate.guard(func(e *env, u *passes.Unit) int { return c.verify(e, u, options, gate) })))
	case c.To+c.Output != "" && !slices.Contains(tracePictures, c.To):
		return e.usage("verify draws svg or html, not %q", c.To)
	case c.To != "" && c.Output == "" && e.annotates():
		return e.usage("--to and --format %s both write to standard output; give -o", e.format)
	}
	reporting := *e
	if c.To != "" && c.Output == "" { // standard output is the picture's
		reporting.stdout, reporting.stdoutIsTerminal, gate.people = e.stderr, e.stderrIsTerminal, e.stderr
	}
	return gate.finish(e, c.one(e, gate.guard(func(e *env, u *passes.Unit) int {
		status := c.verify(&reporting, u, options, gate)
		if c.To != "" {
			status = max(status, c.draw(e, u))
		}
		if c.EmitTests != "" {
			status = max(status, c.emitTests(e, u))
		}
		return status
	})))
}

func (c *verifyCommand) verify(e *env, u *passes.Unit, options verify.Options, gate *gate) int {
	result := driver.Verify(e.ctx, u, options)
	gate.sift(e, u)
	switch {
	case e.json():
		report.WriteJSONLine(e.stdout, report.ProofOf(u.Path, u.Runtime, u.Diagnostics, result))
	case e.annotates():
		e.report(report.WithStories(u.Diagnostics, result))
	default:
		report.Verification(e.stdout, u.Path, u.Diagnostics, result, e.stdoutIsTerminal && os.Getenv("NO_COLOR") == "")
		if e.several {
			fmt.Fprintln(e.stdout)
		}
	}
	if result == nil || !result.Complete {
		return exitFindings
	}
	return statusOf(u.Diagnostics)
}

func (c *verifyCommand) draw(e *env, u *passes.Unit) int {
	if !u.Readable() {
		return exitFindings
	}
	picture, err := backends.Named(c.To).Draw(e.ctx, driver.VerifiedDiagram(u), c.layout())
	if err == nil && c.Output != "" {
		err = writeBeside(u, c.Output, picture)
	} else if err == nil {
		_, _ = e.stdout.Write(picture) // Run notices a failure
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}
