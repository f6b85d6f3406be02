package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir/diagram"
	"dipgen/runtimes/stepper"
)

// Story tells a trace in a few lines, one for each step at which something
// happens. A nil trace has none.
func (t *Trace) Story() []string {
	if t == nil {
		return nil
	}
	var lines []string
	if len(t.Given) > 0 {
		lines = append(lines, "given "+describeValues(t.Given))
	}
	before, cycle := t.Steps[:len(t.Steps)-t.Cycle], t.Steps[len(t.Steps)-t.Cycle:]
	lines = append(lines, tell(before)...)
	if len(cycle) > 0 {
		lines = append(lines, "and then, for ever:")
		for _, line := range tell(cycle) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func tell(steps []Step) []string {
	var lines []string
	for len(steps) > 0 {
		line, n := steps[0].String(), 1
		if steps[0].uneventful() {
			for n < len(steps) && steps[n].uneventful() {
				n++
			}
			line = passing(steps[:n])
		} else {
			for n < len(steps) && steps[n].String() == line {
				n++
			}
			if n > 1 {
				line += fmt.Sprintf(" (%d times)", n)
			}
		}
		lines, steps = append(lines, line), steps[n:]
	}
	return lines
}

func (s Step) uneventful() bool {
	return s.Outcome == string(stepper.Success) && s.Then == "" && len(s.Values) == 0 && len(s.eventfulBranches()) == 0
}

func (s Step) eventfulBranches() []Step {
	return slices.DeleteFunc(slices.Clone(s.Branches), Step.uneventful)
}

// passing tells of nodes that succeed one after another, and leaves out the middle of a long row.
func passing(steps []Step) string {
	const ends = 3
	var names []string
	for i, step := range steps {
		if i < ends || i >= len(steps)-ends || len(steps) <= 2*ends+1 {
			names = append(names, step.Node)
		} else if i == ends {
			names = append(names, fmt.Sprintf("(%d more)", len(steps)-2*ends))
		}
	}
	return strings.Join(names, " → ") + plural(len(steps), " succeeds", " succeed")
}

// String tells of one step.
func (s Step) String() string { return s.Node + " " + s.predicate() }

func (s Step) predicate() string {
	if s.Last {
		return s.Then
	}
	text, known := map[string]string{"success": "succeeds", "fail": "fails", "retry": "asks for a retry", "": "runs"}[s.Outcome]
	if !known {
		text = "gives " + s.Outcome
	}
	if len(s.Values) > 0 {
		text += " with " + describeValues(s.Values)
	}
	var branches []string
	for _, branch := range s.eventfulBranches() {
		branches = append(branches, branch.String())
	}
	if len(branches) > 0 {
		text += fmt.Sprintf(" (%s: %s)", plural(len(branches), "branch", "branches"), list(branches))
	}
	if s.Then != "" {
		text += "; " + s.Then
	}
	return text
}

func describeValues(values map[string]string) string {
	var parts []string
	for _, key := range sortedKeys(values) {
		switch name := strings.Replace(key, stepper.PreferredLabel, "the answer", 1); {
		case values[key] == anythingElse:
			parts = append(parts, "any other "+strings.TrimPrefix(name, "the "))
		case key == stepper.PreferredLabel:
			parts = append(parts, fmt.Sprintf("%s %q", name, values[key]))
		default:
			parts = append(parts, fmt.Sprintf("%s = %q", name, values[key]))
		}
	}
	return list(parts)
}

// Drawn returns a trace as a picture shows it.
func (t *Trace) Drawn(finding diag.Diagnostic) diagram.Trace {
	drawn := diagram.Trace{Title: finding.Code + ": " + finding.Message, Shows: &finding}
	if len(t.Given) > 0 {
		drawn.Given = describeValues(t.Given)
	}
	add := func(step Step) {
		shown := diagram.Step{Node: step.Node, Outcome: step.Outcome}
		if !step.uneventful() {
			shown.Note = step.predicate()
		}
		if step.Last {
			shown.Outcome = ""
		}
		drawn.Steps = append(drawn.Steps, shown)
	}
	for i, step := range t.Steps {
		before := len(drawn.Steps)
		add(step)
		// A picture's run is one line, so it goes through the branch that matters most.
		if branches := slices.Concat(step.eventfulBranches(), step.Branches); len(branches) > 0 && !step.Last {
			add(branches[0])
		}
		if i >= len(t.Steps)-t.Cycle {
			drawn.Cycle += len(drawn.Steps) - before
		}
	}
	return drawn
}
