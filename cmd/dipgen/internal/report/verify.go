package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/passes/cost"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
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
	for _, severity := range diag.Severities() {
		if n := found.Count(severity); n > 0 {
			parts = append(parts, Counted(n, string(severity)))
		}
	}
	if len(parts) == 0 {
		parts = []string{"no findings"}
	}
	return fmt.Sprintf("%s (runtime %s)", strings.Join(parts, ", "), result.Runtime)
}

// summary says what was proved, what was not, and what the bound rests on.
func summary(result *verify.Report) (lines []string) {
	add := func(heading string, items ...string) {
		for _, item := range items {
			lines, heading = append(lines, fmt.Sprintf("%-11s %s", heading, item)), ""
		}
	}
	if !result.Complete {
		add("proved:", "nothing, since "+result.Bound.Reason)
		return lines
	}
	proved := result.Claims()
	for _, rule := range result.Proved {
		proved = append(proved, rule.String())
	}
	add("proved:", proved...)
	if n := len(result.Unknown); n > 0 {
		add("unknown:", Counted(n, "question")+", listed above")
	}
	var assumed []string
	for _, limit := range result.Assumed {
		assumed = append(assumed, limit.String())
	}
	add("assumed:", assumed...)
	worst := result.Bound
	if worst.Reason != "" {
		add("worst case:", "no bound, since "+worst.Reason)
	} else if len(worst.Nodes) > 0 {
		busiest := slices.MaxFunc(worst.Nodes, func(a, b bound.Node) int { return cmp.Compare(a.Runs, b.Runs) })
		add("worst case:", fmt.Sprintf("no node runs more than %s (%s)", Counted(busiest.Runs, "time"), busiest.ID))
	}
	switch {
	case worst.Cost != nil && worst.CutBy != "":
		add("cost:", "at most "+cost.AtMost(*worst.Cost)+", by "+worst.CutBy+" and estimated prices")
	case worst.Cost != nil:
		add("cost:", "at most "+cost.AtMost(*worst.Cost)+", by estimated prices")
	case worst.Reason == "" && len(worst.Nodes) > 0:
		add("cost:", "no bound, since "+worst.CostReason)
	}
	if loop := worst.Loop; loop != nil && loop.Turns < bound.Unbounded {
		add("main loop:", fmt.Sprintf("%s (line %d), up to %s", loop.Name, loop.Span.Position().Line, Counted(loop.Turns, "turn")))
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
