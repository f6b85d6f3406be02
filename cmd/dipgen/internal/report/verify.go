package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/passes/verify"
)

// Verification writes what `verify` found in the file at path: each finding
// with the run that shows it, and then what holds for every run. result is nil
// if the file's structure stopped the analysis.
func Verification(out io.Writer, path string, found diag.List, result *verify.Report, colour bool) {
	p := &prettyWriter{out: out, colour: colour}
	for _, d := range found {
		p.finding(d, result)
	}
	if result == nil {
		fmt.Fprintf(out, "%s: not verified; mend the errors first\n", Printable(path))
		return
	}
	for _, d := range result.Unknown {
		fmt.Fprintf(out, "%s: %s\n", p.paint(cyan, "unknown["+d.Code+"]"), Printable(d.Message))
		p.snippet(d.Span, cyan, "^", "")
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "%s: %s\n", p.paint(bold, Printable(path)), tally(found, result))
	for _, line := range summary(result) {
		fmt.Fprintf(out, "  %s\n", Printable(line))
	}
}

func (p *prettyWriter) finding(d diag.Diagnostic, result *verify.Report) {
	story, help := result.Trace(d).Story(), d.Help
	d.Help = ""
	p.diagnostic(d, fmt.Sprintf("%s[%s]", d.Severity, d.Code))
	lead := p.paint(blue, "=") + " run: "
	for _, line := range story {
		fmt.Fprintf(p.out, "  %s %s\n", lead, Printable(line))
		lead = "       "
	}
	if help != "" {
		fmt.Fprintf(p.out, "  %s help: %s\n", p.paint(blue, "="), Printable(help))
	}
	fmt.Fprintln(p.out)
}

func tally(found diag.List, result *verify.Report) string {
	var parts []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		if n := found.Count(severity); n > 0 {
			parts = append(parts, Counted(verify.Count(n), string(severity)))
		}
	}
	if n := len(result.Unknown); n > 0 {
		parts = append(parts, fmt.Sprintf("%d unknown", n))
	}
	if len(parts) == 0 {
		parts = []string{"no run breaks"}
	}
	if result.Runtime == nil {
		return strings.Join(parts, ", ")
	}
	return fmt.Sprintf("%s (runtime %s)", strings.Join(parts, ", "), result.Runtime)
}

func summary(result *verify.Report) []string {
	var lines []string
	for _, rule := range result.Proved {
		lines = append(lines, "proved:     "+rule.String())
	}
	bound := result.Bound
	if bound.Reason != "" {
		lines = append(lines, "worst case: no bound, since "+bound.Reason)
	} else if len(bound.Nodes) > 0 {
		busiest := slices.MaxFunc(bound.Nodes, func(a, b verify.NodeBound) int { return int(min(max(a.Runs-b.Runs, -1), 1)) })
		cost := "no bound, since " + bound.CostReason
		if bound.Cost != nil {
			cost = "at most " + verify.Dollars(*bound.Cost)
		}
		lines = append(lines, fmt.Sprintf("worst case: every run ends; no node runs more than %s (%s)", Counted(busiest.Runs, "time"), busiest.ID), "cost:       "+cost)
	}
	if loop := bound.Loop; loop != nil && loop.Turns < verify.Unbounded {
		lines = append(lines, fmt.Sprintf("main loop:  %s (line %d), up to %s", loop.Name, loop.Span.Position().Line, Counted(loop.Turns, "turn")))
	}
	return lines
}

// WithStories returns findings whose help also tells their runs, for the
// formats that have no other place for one.
func WithStories(found diag.List, result *verify.Report) diag.List {
	found = slices.Clone(found)
	for i, d := range found {
		if story := result.Trace(d).Story(); len(story) > 0 {
			found[i].Help = fmt.Sprintf("%s\nThe run: %s.", d.Help, strings.Join(story, ". "))
		}
	}
	return found
}
