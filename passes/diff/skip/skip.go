// Package skip finds what a run of a workflow's new version can leave out, although
// every run of the old one had to pass it. It is the compiler's inside, not an API.
//
// A checkpoint is a node's success, its running at all, or one of its guarded edges.
// A pass over each version's model (paths.go) tells which checkpoints some path to each node avoids.
// Where only the new version has such a path (losses.go), the verifier looks for a
// real run (confirm.go).
package skip

import (
	"slices"
	"strings"

	"dipgen/passes/verify/model"
)

// Skip is a run of the new version, and what it does without.
type Skip struct {
	// Child, if set, is the node in whose child workflow the run takes place.
	Child string `json:"child_of,omitempty"`
	// After, if set, is the node from whose latest start the run does without them.
	After string `json:"after,omitempty"`
	// Before is the node that starts too early. It is empty if the run succeeds.
	Before  string       `json:"before,omitempty"`
	Without []Checkpoint `json:"without"`
	// If one of these is set, the old version had such runs too, but only by a detour.
	// It names a handler of failures, or a node whose failure led to the exit.
	OnlyOnFailure string   `json:"old_only_on_failure_of,omitempty"`
	OnlyThrough   string   `json:"old_only_through,omitempty"`
	Story         []string `json:"run"`
}

// Checkpoint is a node that had to pass, by its ID in the new version.
type Checkpoint struct {
	Node string `json:"node"`
	// Guard, if set, is the condition or answer by which the run had to leave it, or Otherwise.
	Guard string `json:"guard,omitempty"`
	// Visited says that it only had to run, and might fail.
	Visited bool `json:"only_had_to_run,omitempty"`
	Removed bool `json:"removed,omitempty"` // the new version has no such node
}

// Under returns the skip of a child, with a prefix before its nodes.
func (s Skip) Under(prefix string) Skip {
	s.Child, s.Without = strings.TrimSuffix(prefix, "/"), slices.Clone(s.Without)
	for _, id := range []*string{&s.After, &s.Before, &s.OnlyThrough, &s.OnlyOnFailure} {
		if *id != "" {
			*id = prefix + *id
		}
	}
	for i := range s.Without {
		s.Without[i].Node = prefix + s.Without[i].Node
	}
	return s
}

// Find compares two complete models. newID gives an old node's ID in the new one.
// The strongest claims come first. complete is false if there may be more.
func Find(old, now *model.Model, newID func(string) string) (skips []Skip, complete bool) {
	if sameRuns(old, now, newID) {
		return nil, true
	}
	c := newComparison(old, now, newID)
	c.ask(anywhere, nil)
	// Many workflows let a person or a clean-up finish the run after a failure, and
	// then no node is strictly needed. So ask again of the runs that do without those.
	if c.detours.any() {
		c.ask(anywhere, c.detours)
	}
	// A run may have left early, or passed a check before it looped back. So ask also
	// of what follows each node that has a new way on.
	const mostOrigins = 8
	origins := c.rerouted()
	for _, origin := range origins[:min(len(origins), mostOrigins)] {
		c.ask(origin, c.detours.from(origin.old))
	}
	return c.skips, !c.cutShort && len(origins) <= mostOrigins
}

// sameRuns reports whether two versions make the same moves, as after most edits.
func sameRuns(old, now *model.Model, newID func(string) string) bool {
	if len(old.Nodes) != len(now.Nodes) || len(old.Moves) != len(now.Moves) || !slices.Equal(old.Gates, now.Gates) {
		return false
	}
	for v := range old.Nodes {
		if newID(old.Nodes[v].ID) != now.Nodes[v].ID || !slices.Equal(old.Nodes[v].Members, now.Nodes[v].Members) {
			return false
		}
	}
	for i := range old.Moves {
		a, b := &old.Moves[i], &now.Moves[i]
		if a.Node != b.Node || a.From != b.From || a.Target != b.Target || a.Way != b.Way || a.Outcome != b.Outcome || a.Unlikely != b.Unlikely ||
			!slices.Equal(failedMembers(a), failedMembers(b)) || guardOf(&old.Nodes[a.Node], a.Edge) != guardOf(&now.Nodes[b.Node], b.Edge) {
			return false
		}
	}
	return true
}

func failedMembers(move *model.Move) []int {
	if move.Fan == nil {
		return nil
	}
	return move.Fan.Failed
}
