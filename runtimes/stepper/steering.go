package stepper

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
)

// Steering is what the user of a simulator may change of a run.
type Steering struct {
	// Branches, if any is a branch of a parallel node, are the only ones that it runs.
	Branches []string
	// VisitLimit, if above 0, lets a simulator force a run out of a loop. A real
	// runtime has budgets of its own, and ignores it.
	VisitLimit int
	// Ask, if set, puts a human node's question to a person, who may answer with
	// the number of an option. It returns false if no answer came.
	Ask func(node *ir.Node, options []string) (answer string, answered bool)
}

// Among returns those of some branches that may run, by their IDs.
func (s Steering) Among(ids []string) []string {
	return chosen(ids, func(id string) bool { return slices.Contains(s.Branches, id) })
}

// Chosen returns those of some branches that Steering lets run.
func (m *Machine) Chosen(branches []int) []int {
	return chosen(branches, func(v int) bool { return slices.Contains(m.Steering.Branches, m.Graph.ID(v)) })
}

func chosen[T any](branches []T, named func(T) bool) []T {
	if !slices.ContainsFunc(branches, named) {
		return branches
	}
	return slices.DeleteFunc(slices.Clone(branches), func(branch T) bool { return !named(branch) })
}

// OptionNamed returns the index of the option that a person names, in any case
// or by its number, or -1.
func OptionNamed(answer string, options []string) int {
	if i := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, answer) }); i >= 0 {
		return i
	}
	if number, err := strconv.Atoi(answer); err == nil && 1 <= number && number <= len(options) {
		return number - 1
	}
	return -1
}
