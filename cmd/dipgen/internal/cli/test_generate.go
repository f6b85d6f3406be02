package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/ir"
	"dipgen/passes"
	"dipgen/passes/verify"
)

func (c *testCommand) checkGenerating(format string) error {
	switch {
	case !c.Generate && c.Force:
		return errors.New("--force goes with --generate")
	case c.Generate && (c.Coverage || c.Verbose || c.JUnit != "" || format == "junit"):
		return errors.New("--generate runs no test, so it has no coverage, paths or results to show")
	case c.Generate && slices.Contains(c.Paths, "-"):
		return errors.New("--generate writes beside a file, and cannot read standard input")
	}
	return nil
}

// generateAll is `test --generate`. A test file is for the first of the
// workflows that share its name, as it is when tests run.
func (c *testCommand) generateAll(e *env, inputs []input) int {
	claimed := map[string]bool{}
	inputs = slices.DeleteFunc(inputs, func(in input) bool {
		suite := suitePath(in.path)
		if claimed[suite] {
			e.note("%s is left out: %s is another workflow's", in.path, suite)
			return true
		}
		claimed[suite] = true
		return false
	})
	return e.inParallel(len(inputs), func(e *env, i int) int { return c.generate(e, c.open(e, inputs[i])) })
}

func (c *testCommand) generate(e *env, u *passes.Unit) int {
	if !driver.Playable(u) {
		return e.report(u.Diagnostics)
	}
	path := suitePath(u.Path)
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) && !c.Force {
		return e.fail(fmt.Errorf("%s exists; give --force to replace it", path))
	}
	result := driver.Verify(e.ctx, u, verify.Options{})
	if result == nil {
		return e.report(u.Diagnostics)
	}
	suite, err := result.Cover()
	if err == nil {
		err = writeBeside(u, path, report.TestFile(suite.Examples, result.Runtime))
	}
	if err != nil {
		return e.fail(err)
	}
	summary := struct {
		Suite     string   `json:"suite"`
		Tests     int      `json:"tests"`
		Edges     int      `json:"edges"`
		Untaken   []string `json:"untaken"`
		Undecided []string `json:"undecided,omitempty"`
		LeftOut   int      `json:"left_out,omitempty"`
	}{path, len(suite.Examples), len(u.Workflow.Edges), edgeNames(suite.Untaken), edgeNames(suite.Undecided), suite.LeftOut}
	e.present(u, summary, func() {
		fmt.Fprintf(e.stdout, "wrote %s: %d test(s) that take %d of %d edges\n", report.Printable(path), summary.Tests, summary.Edges-len(summary.Untaken)-len(summary.Undecided)-summary.LeftOut, summary.Edges)
		for _, edge := range summary.Untaken {
			fmt.Fprintf(e.stdout, "  no run takes %s\n", report.Printable(edge))
		}
		for _, edge := range summary.Undecided {
			fmt.Fprintf(e.stdout, "  no run was found for %s, though there may be one\n", report.Printable(edge))
		}
		if summary.LeftOut > 0 {
			fmt.Fprintf(e.stdout, "  %d edges were not tried, since the suite had grown to about %d MB\n", summary.LeftOut, verify.MaxSuiteMB)
		}
	})
	return exitOK
}

func edgeNames(edges []*ir.Edge) []string {
	names := []string{}
	for _, edge := range edges {
		names = append(names, fmt.Sprintf("%s -> %s (line %d)", edge.From, edge.To, edge.Source.Span.Position().Line))
	}
	return names
}
