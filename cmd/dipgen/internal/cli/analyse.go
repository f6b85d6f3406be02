package cli

import (
	"fmt"
	"io"
	"slices"

	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/internal/files/textfile"
	"dipgen/passes"
	"dipgen/passes/feedback"
	"dipgen/passes/load"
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

type feedbackCommand struct {
	Workflow  string `arg:"" help:"The workflow."`
	Telemetry string `arg:"" help:"The JSON lines of its real runs, or - for standard input."`
	readFlags
}

func (c *feedbackCommand) run(e *env) int {
	if err := c.check(c.Workflow, c.Telemetry); err != nil {
		return e.usage("%v", err)
	}
	u := c.open(e, c.input(c.Workflow))
	if !e.analyse(u, "cost") {
		return exitFindings
	}
	spent, found := c.readTelemetry(e)
	if found.HasErrors() {
		return e.report(found)
	}
	calibration := feedback.Compare(u.Cost, spent)
	if calibration.Nodes == nil {
		return e.fail(fmt.Errorf("%s names no node of %s; its first is %q", c.Telemetry, u.Path, calibration.Unmatched[0].NodeID))
	}
	e.present(u, calibration, func() { textreport.Feedback(e.stdout, calibration) })
	return exitOK
}

func (c *feedbackCommand) readTelemetry(e *env) (map[string]float64, diag.List) {
	read := func() ([]byte, error) { return (&load.Loader{Files: load.Disk{}}).ReadFile(c.Telemetry) }
	if c.Telemetry == "-" {
		read = func() ([]byte, error) { return textfile.ReadAll(e.stdin, 0, textfile.MaxSize) }
	}
	data, err := read()
	if err != nil {
		return nil, load.Unreadable(c.Telemetry, err).Diagnostics
	}
	file, found := textfile.Decode(c.Telemetry, data)
	if found.HasErrors() {
		return nil, found
	}
	return feedback.ReadTelemetry(file)
}
