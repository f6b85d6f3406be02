package stepper

import (
	"strings"
	"time"

	"dipgen/diag"
	"dipgen/ir"
)

// Node is a node as one runtime runs it.
type Node struct {
	*ir.Node

	// Work is the kind of work that it really does. It is empty for a node that
	// only routes, forks, joins, or marks the start or the end.
	Work ir.Kind
	// Its settings, after the stylesheet and all defaults.
	Model, Provider string
	MaxTurns        int
	Timeout         time.Duration
	OutputLimit     int
	// ReadsVerdict says that an agent's reply decides its outcome.
	ReadsVerdict bool

	// Outcomes lists the ways in which it can end anywhere, with the usual one
	// first. It is empty if Verdict decides.
	Outcomes []Outcome
	// Stops, if set, says why the run ends with an error whenever it gets here.
	// The only outcome is then Crash.
	Stops string

	// Sets lists the context keys that it sets whenever it runs, and Declares those
	// of them that its own fields name. Clears lists the keys that it blanks.
	Sets, Declares, Clears []string
	// Labels lists, by outcome, every value that it can give PreferredLabel. It is
	// nil if there is no such list.
	Labels map[Outcome][]string

	Exit, Gate  bool
	Retries     int     // how often it may run again for one arrival
	RetryTarget int     // where a retry goes
	Jumps       []*Jump // every way out of it that is no route
	// SkippedFallback is a fallback that the runtime does not try when the node
	// fails and no guard holds.
	SkippedFallback *Jump

	// Members are branches that each run one node, all within this node's step.
	// Longer branches are steps of their own, and have a Position.Branch.
	Members []int
	Join    int // where its branches meet
	// Needs is set for a node with Members, and for one that joins the latest
	// Members to have run. It returns how many of them must succeed.
	Needs func(branches int) int
	// Merges says that it takes over the keys of those that succeeded.
	Merges bool

	routing
}

// Jump is a way to a node along no edge.
type Jump struct {
	To int // None if Target names no node
	// The field that makes it, as it is written. All are empty for a jump that the
	// runtime makes unasked.
	Field, Target string
	Span          diag.Span
}

// JumpBy returns the jump that a field asks for, or nil if its target is empty.
func (m *Machine) JumpBy(source *ir.Source, field, target string) *Jump {
	if target == "" {
		return nil
	}
	jump := &Jump{To: m.Graph.Vertex(target), Field: strings.TrimPrefix(field, "vars."), Target: target, Span: source.Field(field)}
	if written, _ := source.Lookup(field); written.Key.Located() {
		jump.Field = strings.TrimSuffix(written.Key.Text(), ":")
	}
	return jump
}

// Verdict returns the outcome of a node with Needs.
func (n *Node) Verdict(branches, failed int) Outcome {
	if branches-failed >= n.Needs(branches) {
		return Success
	}
	return Fail
}
