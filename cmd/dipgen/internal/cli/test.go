package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/simulate"
)

const suiteSuffix = ".test.json"

type testCommand struct {
	inputFlags
	Verbose  bool   `short:"v" help:"Show each run's path."`
	Coverage bool   `help:"List the edges that no test takes."`
	JUnit    string `name:"junit" placeholder:"FILE" help:"Also write the results as JUnit XML."`
	Since    string `placeholder:"REF" help:"Take only the workflows that a change since this git ref reaches."`

	Generate bool `group:"Generating" help:"Write a suite that takes every edge that a real run can, instead of running one."`
	Force    bool `group:"Generating" help:"Replace a test file that exists."`
}

func (c *testCommand) run(e *env) int {
	for i, path := range c.Paths {
		if stem, isSuite := strings.CutSuffix(path, suiteSuffix); isSuite {
			c.Paths[i] = workflowNamed(stem)
		}
	}
	inputs, err := c.find(e, driver.Search{Takes: func(l *lower.Language) bool { return e.command.takes.Has(l.IR) }})
	if err = cmp.Or(err, c.checkGenerating(e.format)); err != nil {
		return e.usage("%v", err)
	}
	if lower.BySuffix(c.JUnit) != nil || driver.IsBundle(c.JUnit, "") || strings.HasSuffix(c.JUnit, suiteSuffix) {
		return e.usage("--junit takes the XML file to write, and would overwrite %s", c.JUnit)
	}
	if c.Generate {
		return c.generateAll(e, inputs)
	}
	inputs = withSuites(inputs)
	if len(inputs) == 0 {
		return e.fail(fmt.Errorf("no workflow there has a %s file", suiteSuffix))
	}
	if inputs, err = c.changed(e, inputs); err != nil {
		return e.fail(err)
	}
	suites := make([]textreport.Suite, len(inputs))
	status := e.inParallel(len(inputs), func(e *env, i int) int {
		u := c.open(e, inputs[i])
		results, found := runSuite(u, suitePath(inputs[i].path))
		suites[i] = textreport.Suite{Workflow: u.Path, Report: results}
		status := e.report(found)
		if results == nil {
			suites[i].Failure = found.Errors()[0].String()
			return status
		}
		c.show(e, u, results)
		if results.Failed > 0 {
			return exitFindings
		}
		return status
	})
	if e.format == "junit" {
		e.print(textreport.JUnit(suites), nil)
	}
	if c.JUnit != "" {
		if err := outfile.Write(c.JUnit, textreport.JUnit(suites)); err != nil {
			return e.fail(err)
		}
	}
	return status
}

// changed keeps the inputs that --since asks for.
func (c *testCommand) changed(e *env, inputs []input) (kept []input, err error) {
	if c.Since == "" {
		return inputs, nil
	}
	changes := changesSince(c.Since)
	for _, in := range inputs {
		reached := in.stdin // which can be read only once
		if !reached {
			reached, err = changes.reach(e.ctx, c.open(e, in), suitePath(in.path))
		}
		if err != nil {
			return nil, err
		} else if reached {
			kept = append(kept, in)
		}
	}
	if len(kept) == 0 && !e.json() {
		e.note("note: no change reaches a workflow that has tests")
	}
	return kept, nil
}

// workflowNamed gives a path the suffix of the workflow that is there.
func workflowNamed(stem string) string {
	for _, suffix := range slices.Concat(lower.Dip.Suffixes, lower.Dot.Suffixes) {
		if _, err := os.Stat(stem + suffix); err == nil {
			return stem + suffix
		}
	}
	return stem + ".dip"
}

func suitePath(workflow string) string {
	return strings.TrimSuffix(workflow, filepath.Ext(workflow)) + suiteSuffix
}

// withSuites keeps, of the workflows that a search found, one for each test
// file. A test file beside them that has lost its workflow becomes a failure.
func withSuites(inputs []input) []input {
	var kept []input
	claimed, searched := map[string]bool{}, map[string]bool{}
	for _, in := range inputs {
		suite := suitePath(in.path)
		if in.root == "" || in.err != nil {
			kept = append(kept, in)
			continue
		}
		if _, err := os.Stat(suite); !errors.Is(err, fs.ErrNotExist) && !claimed[suite] {
			kept = append(kept, in)
		}
		claimed[suite], searched[filepath.Dir(suite)] = true, true
	}
	for _, in := range inputs {
		if dir := filepath.Dir(in.path); searched[dir] {
			delete(searched, dir)
			entries, _ := os.ReadDir(dir) // the search has just read it
			for _, entry := range entries {
				if suite := filepath.Join(dir, entry.Name()); strings.HasSuffix(suite, suiteSuffix) && !claimed[suite] {
					kept = append(kept, input{path: suite, err: errors.New("no workflow has the name of this test file")})
				}
			}
		}
	}
	return kept
}

// runSuite returns no results if the workflow or its test file has an error.
func runSuite(u *passes.Unit, path string) (*simulate.Report, diag.List) {
	suite, found := readSuite(path, u.Loader.AllowRead)
	if suite != nil && u.Readable() {
		return driver.Test(u, suite)
	}
	if !driver.Playable(u) { // the workflow's errors come first
		return nil, u.Diagnostics
	}
	return nil, found
}

func readSuite(path string, allowRead []string) (*simulate.Suite, diag.List) {
	data, err := (&load.Loader{Files: load.Disk{}}).ReadFile(path)
	if err == nil { // it may be a link
		err = load.ProjectOf(load.Disk{}, filepath.Dir(path), allowRead...).Admit(path)
	}
	if err != nil {
		return nil, load.Unreadable(path, err).Diagnostics
	}
	return simulate.ReadSuite(path, data)
}

func (c *testCommand) show(e *env, u *passes.Unit, results *simulate.Report) {
	if e.format == "junit" {
		return
	}
	e.present(u, results, func() {
		textreport.Tests(e.stdout, results, c.Verbose)
		if c.Coverage {
			textreport.EdgeCoverage(e.stdout, results, u.Workflow)
		}
	})
}
