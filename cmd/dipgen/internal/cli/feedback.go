package cli

import (
	"bufio"
	"bytes"
	"fmt"

	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/passes"
	"dipgen/passes/cost"
	"dipgen/passes/feedback"
	"dipgen/passes/load"
	"dipgen/passes/replay"
	"dipgen/runtimes/runlog"
)

type feedbackCommand struct {
	Workflow  string `arg:"" help:"The workflow."`
	Telemetry string `arg:"" name:"runs" help:"A run's folder or its log, a folder of runs, JSON lines of telemetry, or - for standard input."`
	readFlags
}

func (c *feedbackCommand) run(e *env) int {
	if err := c.check(c.Workflow, c.Telemetry); err != nil {
		return e.usage("%v", err)
	}
	u := c.open(e, c.input(c.Workflow))
	unrun := u.Fork()
	if !e.analyse(u, "cost") {
		return exitFindings
	}
	spent, isLog, found := c.read(e, unrun)
	if found.HasErrors() {
		return e.report(found)
	}
	estimate := u.Cost
	if !isLog { // telemetry does not count attempts, so it takes Dippin's guess at them
		estimate = cost.Estimate(u.Resolved(), u.Runtime, u.Catalog)
	}
	calibration := feedback.Compare(estimate, spent)
	if calibration.Nodes == nil {
		return e.fail(fmt.Errorf("%s names no node of %s; its first is %q", c.Telemetry, u.Path, calibration.Unmatched[0].NodeID))
	}
	e.present(u, calibration, func() { textreport.Feedback(e.stdout, calibration) })
	return exitOK
}

// read takes a runtime's own logs, or else telemetry.
func (c *feedbackCommand) read(e *env, u *passes.Unit) (spent map[string]feedback.Spent, isLog bool, found diag.List) {
	reading := *e
	read := func() ([]byte, error) { return (&load.Loader{Files: load.Disk{}}).ReadFile(c.Telemetry) }
	isLog = runlog.IsAt(c.Telemetry)
	if c.Telemetry == "-" {
		in := bufio.NewReaderSize(e.stdin, runlog.HeadSize)
		head, _ := in.Peek(runlog.HeadSize) // an error comes again when it is read
		reading.stdin, isLog = in, runlog.New(bytes.NewReader(head), nil).Format != nil
		read = func() ([]byte, error) { return textfile.ReadAll(in, 0, textfile.MaxSize) }
	}
	if isLog {
		spent, found = c.readRuns(&reading, u)
		return spent, true, found
	}
	data, err := read()
	if err != nil {
		return nil, false, load.Unreadable(c.Telemetry, err).Diagnostics
	}
	file, found := textfile.Decode(c.Telemetry, data)
	if !found.HasErrors() {
		spent, found = feedback.ReadTelemetry(file)
	}
	return spent, false, found
}

func (c *feedbackCommand) readRuns(e *env, u *passes.Unit) (map[string]feedback.Spent, diag.List) {
	spent, why := map[string]feedback.Spent{}, "no agent has run"
	found := e.eachRun(driver.NewReplays(u, c.Runtime != "", replay.Options{}), []string{c.Telemetry}, func(run *replay.Run) {
		feedback.AddRun(spent, run)
		if !run.Cost.Known() {
			why = run.Cost.Unknown
		}
	})
	if len(spent) == 0 && !found.HasErrors() {
		found.Add(codes.Unreadable.At(diag.WholeFile(c.Telemetry), "%s has no cost to compare: %s", c.Telemetry, why))
	}
	return spent, found
}
