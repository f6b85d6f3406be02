package report

import (
	"cmp"
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/driver/baseline"
	"dipgen/ir/diagram"
)

// Evidence holds what SARIF says of a finding beyond its text: a name that lasts
// from one commit to the next, and the run that shows it.
type Evidence map[evidenceKey]evidence

type evidenceKey struct {
	code, message string
	span          diag.Span
}

type evidence struct {
	fingerprint string
	run         []diag.Related
}

func keyOf(d diag.Diagnostic) evidenceKey { return evidenceKey{d.Code, d.Message, d.Span} }

// Add takes one workflow's findings, their identities, its nodes, and the runs that show the findings.
func (all Evidence) Add(found diag.List, identities []baseline.Finding, nodes []*diagram.Node, traces []diagram.Trace) {
	declared, runs := map[string]diag.Span{}, map[evidenceKey][]diag.Related{}
	for _, node := range nodes {
		declared[node.ID] = node.Span
	}
	for _, trace := range traces {
		runs[keyOf(*trace.Shows)] = tellRun(trace, declared)
	}
	twins := map[string]int{}
	for i, d := range found {
		name := identities[i].Fingerprint()
		twins[name]++
		all[keyOf(d)] = evidence{fmt.Sprintf("%s:%d", name, twins[name]), runs[keyOf(d)]}
	}
}

func tellRun(trace diagram.Trace, declared map[string]diag.Span) (run []diag.Related) {
	for i, step := range trace.Steps {
		text := strings.TrimSpace(step.Node + ": " + cmp.Or(step.Note, step.Outcome))
		if i == 0 && trace.Given != "" {
			text = "Given " + trace.Given + ", " + text
		}
		if i >= len(trace.Steps)-trace.Cycle {
			text += " (repeated for ever)"
		}
		run = append(run, diag.Related{Span: declared[step.Node].Or(trace.Shows.Span), Message: text})
	}
	return run
}
