// Package trace holds a run that shows a finding, and tells it as a story. It is the
// compiler's inside, not an API.
package trace

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir/diagram"
	"dipgen/passes/verify/internal/words"
	"dipgen/runtimes/stepper"
)

// AnythingElse is how a trace shows a value that no guard names.
const AnythingElse = "something else"

// Trace is a real run, up to the point where it shows a finding.
type Trace struct {
	Given map[string]string // what the caller supplies
	Steps []Step
	// Cycle is how many of the last steps then repeat for ever, if any do.
	Cycle int
}

// Step is one attempt of a node.
type Step struct {
	Node    string
	Outcome string
	Values  map[string]string // those that it sets and that decide the run's way
	// Implied holds the further values that it must set to end as it does, such as
	// the output in which a tool's marker is found.
	Implied  map[string]string
	Branches []Step // of a parallel node
	Then     string // what comes of it, unless the run just goes on
	Last     bool   // the finding lies in its running at all, so Then replaces the outcome
}

// Set gives a key one of the Values.
func (s *Step) Set(key, value string) {
	if s.Values == nil {
		s.Values = map[string]string{}
	}
	s.Values[key] = value
}

// Value returns the step's outcome, or one of its Values or Implied ones.
func (s *Step) Value(key string) (value string, set bool) {
	if key == stepper.OutcomeKey {
		return s.Outcome, true
	}
	value, set = s.Values[key]
	if set {
		return value, true
	}
	value, set = s.Implied[key]
	return value, set
}

// AllValues returns a new map of the Values and the Implied ones.
func (s *Step) AllValues() map[string]string {
	all := make(map[string]string, len(s.Values)+len(s.Implied)+1)
	maps.Copy(all, s.Implied)
	maps.Copy(all, s.Values)
	return all
}

// EndingIn words the last step of a trace whose point is that the step starts.
func (t *Trace) EndingIn(then string) *Trace {
	if t != nil {
		last := &t.Steps[len(t.Steps)-1]
		last.Then, last.Last = then, true
	}
	return t
}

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
	return strings.Join(names, " → ") + words.Plural(len(steps), " succeeds", " succeed")
}

// String tells of one step.
func (s Step) String() string { return s.Node + " " + s.predicate() }

func (s Step) predicate() string {
	if s.Last {
		return s.Then
	}
	text := Verb(stepper.Outcome(s.Outcome))
	if len(s.Values) > 0 {
		text += " with " + describeValues(s.Values)
	}
	var branches []string
	for _, branch := range s.eventfulBranches() {
		branches = append(branches, branch.String())
	}
	if len(branches) > 0 {
		text += fmt.Sprintf(" (%s: %s)", words.Plural(len(branches), "branch", "branches"), words.List(branches))
	}
	if s.Then != "" {
		text += "; " + s.Then
	}
	return text
}

// Verb says that a node ends in an outcome.
func Verb(outcome stepper.Outcome) string {
	switch outcome {
	case stepper.Success:
		return "succeeds"
	case stepper.Fail:
		return "fails"
	case stepper.Retry:
		return "asks for a retry"
	case stepper.Crash:
		return "cannot run"
	case "":
		return "runs"
	}
	return "gives " + string(outcome)
}

func describeValues(values map[string]string) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		switch name := strings.Replace(key, stepper.PreferredLabel, "the answer", 1); {
		case values[key] == AnythingElse:
			parts = append(parts, "any other "+strings.TrimPrefix(name, "the "))
		case key == stepper.PreferredLabel:
			parts = append(parts, fmt.Sprintf("%s %q", name, values[key]))
		default:
			parts = append(parts, fmt.Sprintf("%s = %q", name, values[key]))
		}
	}
	return words.List(parts)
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
