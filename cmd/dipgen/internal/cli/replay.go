package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/replay"
	"dipgen/passes/verify"
)

type replayCommand struct {
	Workflow string   `arg:"" help:"The workflow."`
	Runs     []string `arg:"" name:"run" sep:"none" help:"A run's folder or its log, a folder of runs, or - for standard input."`
	readFlags

	EmitTests string `group:"Tests" placeholder:"FILE" help:"Write each run as a scenario test."`
	Force     bool   `group:"Tests" help:"Replace that file if it exists."`

	To     string `group:"Pictures" placeholder:"FORMAT" help:"Draw the workflow with the run, its visits and its cost: {choices}."`
	Output string `group:"Pictures" short:"o" placeholder:"FILE" help:"Write the picture here, and the story to standard output."`
	layoutFlags
}

func (c *replayCommand) checkFlags() error {
	if c.To == "" {
		c.To = strings.TrimPrefix(strings.ToLower(filepath.Ext(c.Output)), ".")
	}
	switch {
	case c.To+c.Output != "" && !slices.Contains(tracePictures, c.To):
		return fmt.Errorf("replay draws svg or html, not %q", c.To)
	case c.Force && c.EmitTests == "":
		return errors.New("--force goes with --emit-tests")
	}
	if err := c.check(append([]string{c.Workflow}, c.Runs...)...); err != nil {
		return err
	}
	return c.checkLayout(c.To != "")
}

func (c *replayCommand) run(e *env) int {
	if err := c.checkFlags(); err != nil {
		return e.usage("%v", err)
	}
	u := c.open(e, c.input(c.Workflow))
	if !u.Readable() {
		return e.report(u.Diagnostics)
	}
	telling := *e
	if c.To != "" && c.Output == "" { // standard output is the picture's
		telling.stdout, telling.stdoutIsTerminal = e.stderr, e.stderrIsTerminal
	}
	replays := driver.NewReplays(u, c.Runtime != "", replay.Options{History: c.EmitTests != ""})
	var runs []*replay.Run
	status, told := exitOK, 0
	found := e.eachRun(replays, c.Runs, func(run *replay.Run) {
		told++
		if told > 1 && !e.json() {
			fmt.Fprintln(telling.stdout)
		}
		status = max(status, tellRun(&telling, u.Path, run, replays.Foretold(run)))
		if c.To != "" || c.EmitTests != "" {
			runs = append(runs, run)
		}
	})
	if len(found) > 0 {
		status = max(status, e.report(found))
	}
	if c.To != "" && runs != nil {
		status = max(status, c.draw(e, replays, runs))
	}
	if c.EmitTests != "" && runs != nil {
		status = max(status, c.emitTests(e, replays.Unit(runs[0]), runs))
	}
	return status
}

// eachRun replays the logs that some arguments stand for, and returns why any could not be.
func (e *env) eachRun(replays *driver.Replays, args []string, each func(*replay.Run)) diag.List {
	paths := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "-" })
	foreign, found := replays.All(paths, each)
	if foreign > 0 && !found.HasErrors() && !e.json() {
		e.note("Left out: %s of other workflows.", report.Counted(foreign, "run"))
	}
	if len(paths) == len(args) {
		return found
	}
	run, err := replays.Stream("<stdin>", e.stdin)
	if err != nil {
		return append(found, driver.LogFault("<stdin>", err)...)
	}
	each(run)
	return found
}

func tellRun(e *env, path string, run *replay.Run, foretold diag.List) int {
	found := run.Findings()
	if e.json() {
		report.WriteJSONLine(e.stdout, report.ReplayOf(path, run, foretold))
		return statusOf(found)
	}
	textreport.Replay(e.stdout, run)
	if len(foretold) > 0 {
		fmt.Fprintln(e.stdout, "\n`dipgen verify` foretold this:")
		e.show(e.stdout, e.stdoutIsTerminal, foretold)
	}
	if len(found) > 0 {
		fmt.Fprintln(e.stdout)
		e.show(e.stdout, e.stdoutIsTerminal, found)
	}
	return statusOf(found)
}

// writeBesideRuns writes a file, unless the workflow or a run was read from it.
func writeBesideRuns(u *passes.Unit, runs []*replay.Run, path string, data []byte) error {
	var logs []string
	for _, run := range runs {
		logs = append(logs, run.Log)
	}
	if err := refuseOverwriting(path, logs); err != nil {
		return err
	}
	return writeBeside(u, path, data)
}

func (c *replayCommand) draw(e *env, replays *driver.Replays, runs []*replay.Run) int {
	picture, err := backends.Named(c.To).Draw(e.ctx, replays.Diagram(runs), c.layout())
	if err == nil && c.Output != "" {
		err = writeBesideRuns(replays.Unit(runs[0]), runs, c.Output, picture)
	} else if err == nil {
		_, _ = e.stdout.Write(picture) // Run notices a failure
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}

func (c *replayCommand) emitTests(e *env, u *passes.Unit, runs []*replay.Run) int {
	var examples []verify.Example
	for _, run := range runs {
		if example, err := driver.ReplayedExample(run); err != nil {
			e.note("Run %s makes no test: %v.", run.Name(), err)
		} else {
			examples = append(examples, example)
		}
	}
	var err error
	switch {
	case examples == nil:
		err = fmt.Errorf("%s is not written: no run makes a test", c.EmitTests)
	case !c.Force:
		err = refuseReplacing(c.EmitTests, report.TestFile(examples, u.Runtime), "")
	}
	if err == nil {
		err = writeBesideRuns(u, runs, c.EmitTests, report.TestFile(examples, u.Runtime))
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}
