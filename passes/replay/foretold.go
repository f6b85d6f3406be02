package replay

import (
	"slices"

	"dipgen/diag"
	"dipgen/runtimes/stepper"
)

// Prophecy is a finding, with the run that shows it.
type Prophecy struct {
	Finding diag.Diagnostic
	Visits  []stepper.Visit // none if it needs no run
	// Starts says that it lies in the last visit's running at all, and Cycle how many of
	// the last repeat for ever.
	Starts bool
	Cycle  int
}

// Foretold returns the findings that came true in the run.
func (r *Run) Foretold(prophecies []Prophecy) (found diag.List) {
	for _, p := range prophecies {
		if r.fulfils(p) {
			found.Add(p.Finding)
		}
	}
	return found
}

func (r *Run) fulfils(p Prophecy) bool {
	if len(p.Visits) == 0 {
		return r.last.Node != stepper.None && r.last.Way == stepper.Crashed && r.program.Nodes[r.last.Node].Stops == p.Finding.Message
	}
	marks := make([]mark, len(p.Visits))
	for i, visit := range p.Visits {
		marks[i] = mark{visit.Node, visit.Outcome, visit.Move.Way, visit.Move.To.Node}
	}
	last := marks[len(marks)-1]
	switch {
	case p.Cycle > 0:
		return !r.Succeeded() && r.wentRound(marks[max(len(marks)-p.Cycle, 0):])
	case !p.Starts && last.Way.Ends() && last.Way != stepper.Succeeded:
		return last == r.last // it ended in the same place and the same way, however it got there
	}
	// Any other finding may rest on all that came before, so the run must have begun alike.
	isRetry := func(m mark) bool { return m.Way == stepper.ByRetry && m.To == m.Node }
	opening, before := slices.DeleteFunc(slices.Clone(r.opening), isRetry), slices.DeleteFunc(marks[:len(marks)-1], isRetry)
	if len(opening) <= len(before) || !slices.Equal(opening[:len(before)], before) {
		return false
	}
	return opening[len(before)] == last || p.Starts && opening[len(before)].Node == last.Node
}

// wentRound reports whether the run made some steps three times in a row.
func (r *Run) wentRound(cycle []mark) bool {
	turns := slices.Repeat(cycle, 3)
	for from := 0; from+len(turns) <= len(r.opening); from++ {
		if slices.Equal(r.opening[from:from+len(turns)], turns) {
			return true
		}
	}
	return false
}
