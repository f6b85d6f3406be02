package replay

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are those of reading a log.
var Rules = []*codes.Rule{parts, damaged, otherVersion}

var (
	parts = &codes.Rule{
		Code: "GEN300", Severity: diag.Error,
		Summary: "a real run takes a step that the model cannot",
		Trigger: "`replay` steps dipgen's model of the runtime beside a log, and no value of what the log leaves out lets the model take the logged step. The workflow has been edited since the run, or the runtime is not the one that dipgen models.",
		Fix:     "Replay against the file as it was at the time of the run. If it was the same, what `verify` proved may not hold on your runtime: please report it, with the log.",
	}
	damaged = &codes.Rule{
		Code: "GEN301", Severity: diag.Warning,
		Summary: "a log is cut short, or has damaged lines",
		Trigger: "A line of a run's log is not JSON, or has a field of the wrong type. The last line is often so while the run goes on, and one in the middle if the run was killed and resumed.",
		Fix:     "Nothing is needed: the rest of the log is read. What the line held is left out of the story and the cost.",
	}
	otherVersion = &codes.Rule{
		Code: "GEN302", Severity: diag.Warning,
		Summary: "a real run follows another version of its runtime",
		Trigger: "A log parts from the version that dipgen takes the workflow's runtime to be, and agrees with another.",
		Fix:     "Name that version in a `dipgen:runtime` comment or in dipgen.toml, so that `verify` proves things of the runtime that you have.",
	}
)

// Findings returns what is wrong with the log, or with the model of it.
func (r *Run) Findings() (found diag.List) {
	switch log := diag.WholeFile(r.Log); {
	case r.Damaged > 1:
		found.Add(damaged.At(log, "%d lines of the log cannot be read, and are left out; the first is line %d", r.Damaged, r.FirstDamaged))
	case r.Damaged == 1:
		found.Add(damaged.At(log, "line %d of the log cannot be read, and is left out", r.FirstDamaged))
	}
	if r.Cut {
		found.Add(damaged.At(diag.WholeFile(r.Log), "the log ends in the middle of a line, and is read up to there"))
	}
	if p := r.Parting; p != nil {
		found.Add(parts.At(r.spanOf(p), "run %s parts from the model at step %d (line %d of the log): there %s; on %s, %s", r.Name(), p.Step, p.Line, p.Logged, r.Runtime, p.Modelled).
			WithHelp("the workflow has been edited since the run, or the runtime is not the one that dipgen models"))
	}
	if first := r.Instead; first != nil {
		p := first.Parting
		found.Add(otherVersion.At(first.spanOf(p), "run %s follows %s, not %s: at step %d %s; on %[3]s, %[6]s", r.Name(), r.Runtime, first.Runtime, p.Step, p.Logged, p.Modelled).
			WithHelp("if that is your runtime, and the workflow has not been edited, say so in a comment: `dipgen:runtime %s`", r.Runtime))
	}
	return found
}

func (r *Run) spanOf(p *Parting) diag.Span {
	if p.Source == nil {
		return r.program.Graph.Workflow.Source.Span
	}
	return p.Source.Source.Span
}
