package textreport

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"dipgen/ir"
	"dipgen/passes/simulate"
)

// Tests writes a suite's verdicts, with each run's path if verbose is set.
func Tests(out io.Writer, r *simulate.Report, verbose bool) {
	p := begin(out, "Test Results")
	for _, verdict := range r.Results {
		if verdict.Passed {
			p.line("  PASS  %s", verdict.Name)
		} else {
			p.line("  FAIL  %s — %s", verdict.Name, strings.Join(verdict.Errors, "; "))
		}
		if verdict.Note != "" {
			p.line("        note: %s", verdict.Note)
		}
		if verbose && verdict.Path != nil {
			p.line("        path: %s", strings.Join(verdict.Path, " → "))
		}
	}
	p.section("Summary")
	p.line("  %d tests: %d passed, %d failed", r.Total, r.Passed, r.Failed)
	if names := r.Runtimes(); names != "" {
		p.line("  runtime %s", names)
	}
}

// EdgeCoverage writes which of w's edges a suite took.
func EdgeCoverage(out io.Writer, r *simulate.Report, w *ir.Workflow) {
	p, missed, share := page{out}, r.Missed(w), 100.0
	covered := len(w.Edges) - len(missed)
	if len(w.Edges) > 0 {
		share = 100 * float64(covered) / float64(len(w.Edges))
	}
	p.section("Edge Coverage")
	p.line("  %d/%d edges covered (%.1f%%)", covered, len(w.Edges), share)
	for _, edge := range missed {
		p.line("  ✗ %s -> %s", edge.From, edge.To)
	}
}

// Suite is one workflow's tests, or the reason that they could not run.
type Suite struct {
	Workflow string
	Report   *simulate.Report
	Failure  string
}

// JUnit returns suites as the XML that CI systems read.
func JUnit(suites []Suite) []byte {
	type problem struct {
		Message string `xml:"message,attr"`
		Detail  string `xml:",chardata"`
	}
	type testCase struct {
		Name    string   `xml:"name,attr"`
		Class   string   `xml:"classname,attr"`
		Failure *problem `xml:"failure"`
		Error   *problem `xml:"error"`
	}
	type testSuite struct {
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Errors   int        `xml:"errors,attr"`
		Cases    []testCase `xml:"testcase"`
	}
	var document struct {
		XMLName xml.Name    `xml:"testsuites"`
		Suites  []testSuite `xml:"testsuite"`
	}
	for _, s := range suites {
		suite := testSuite{Name: s.Workflow}
		if s.Report == nil {
			suite.Errors, suite.Cases = 1, []testCase{{Name: "load", Class: s.Workflow, Error: &problem{Message: s.Failure}}}
		} else {
			for _, verdict := range s.Report.Results {
				c := testCase{Name: verdict.Name, Class: s.Workflow}
				if !verdict.Passed {
					c.Failure = &problem{strings.Join(verdict.Errors, "; "), strings.TrimSpace("path: " + strings.Join(verdict.Path, " → ") + "\n" + verdict.Note)}
					suite.Failures++
				}
				suite.Cases = append(suite.Cases, c)
			}
		}
		suite.Tests = len(suite.Cases)
		document.Suites = append(document.Suites, suite)
	}
	text, _ := xml.MarshalIndent(document, "", "  ") // strings and numbers always encode
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text)
}
