// Package walk steps a machine from one piece of work to the next, under every
// outcome and every answer of its guards, while no budget runs out. The proof
// that two workflows run alike, and the translation of one, both rest on it.
package walk

import (
	"slices"
	"sort"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Walker steps one machine.
type Walker struct {
	*stepper.Machine
	// NoGates makes the exit find every goal gate met.
	NoGates bool
	// Guesses makes any node completed or not, in place of keeping which are. That
	// adds runs that cannot happen, but needs far fewer states.
	Guesses bool
	// Notes keeps no record of which goal gates are met and which nodes are completed. A hop
	// lists its changes to these, and any answer may come when a runtime asks about them.
	Notes bool
	// Pauses, if set, names the nodes without work at which a hop also ends.
	Pauses func(v int) bool
	// Apart, if set, names the neutral keys whose values are this machine's own,
	// and need not be those of the other that shares its Values.
	Apart func(key string) bool

	ledger  ledger
	joins   []int
	members map[int][]int                    // of each fan-out, in the order in which longer branches are stepped
	styles  map[string]func(*ir.Node) string // by each setting that the stylesheet may give
	// tallies holds what likeTally has returned, and byVerdicts the same by what the joins make of it.
	tallies    map[tally]tally
	byVerdicts map[string]tally
}

// New returns a walker for a machine whose runtime has a Dialect.
func New(m *stepper.Machine) *Walker {
	w := &Walker{Machine: m, tallies: map[tally]tally{}, byVerdicts: map[string]tally{}, styles: stylesOf(m.Graph.Workflow), members: map[int][]int{}}
	w.ledger = newLedger(w)
	byID := func(a, b int) int { return strings.Compare(m.Graph.ID(a), m.Graph.ID(b)) }
	for v := range m.Nodes {
		if node := &m.Nodes[v]; node.Members != nil {
			w.members[v] = slices.SortedFunc(slices.Values(node.Members), byID)
		} else if node.Needs != nil {
			w.joins = append(w.joins, v)
		}
	}
	return w
}

// KeepOrder steps the Members of a fan-out as they are listed. Their order decides whose
// value a key has after the join, which only runs under one runtime can agree on.
func (w *Walker) KeepOrder() {
	for v := range w.members {
		w.members[v] = w.Nodes[v].Members
	}
}

// tally says how many Members there are, and how many have failed.
type tally struct{ members, failed int }

// State is a run just before a node, or after its end. States can be compared.
type State struct {
	At  stepper.Position
	End Ending
	// Member counts from 1 the Members of At's node, if one of them is next.
	Member int
	tally  // of the latest Members to have run
	facts  *stepper.Counters
}

// Ending says whether a run is over, and how.
type Ending uint8

// The endings.
const (
	Running Ending = iota
	Succeeded
	Failed
	Spins  // it goes round for ever and does no work
	RanOut // a budget did, so nothing is claimed of the run
)

// The marks of a fan-out.
const (
	Fork       = "("
	NextBranch = "|"
	Join       = ")"
)

// Hop is the way from one state to the next.
type Hop struct {
	To State
	// Marks tell which fan-outs and branches began or ended on the way.
	Marks string
	// Moves are the runtime's own steps.
	Moves []stepper.Move
	// Budget is the least number of turns that the hop's loops are allowed, or 0.
	Budget int
	// Changes are those that the walker noted.
	Changes []stepper.Entry
}

// Begin returns the way to a run's first state.
func (w *Walker) Begin(values *Values) Hop {
	if w.Start == stepper.None {
		return Hop{To: State{End: Failed}}
	}
	return w.From(w.Start, values)
}

// From is Begin for a run that starts at any node.
func (w *Walker) From(v int, values *Values) Hop {
	hop := Hop{To: State{At: stepper.Position{Node: v}, facts: w.ledger.empty}}
	w.settle(&hop, &context{walker: w, values: values})
	return hop
}

// Node returns the node that runs next in a state.
func (w *Walker) Node(s State) *stepper.Node { return &w.Nodes[w.Vertex(s)] }

// Vertex returns the vertex of the node that runs next in a state.
func (w *Walker) Vertex(s State) int {
	if s.Member > 0 {
		return w.members[s.At.Node][s.Member-1]
	}
	return s.At.Node
}

// InBranch reports whether a state lies within a fan-out.
func (s State) InBranch() bool { return s.Member > 0 || s.At.Branch.Depth > 0 }

// Forked returns the node that fanned out, for a state within a fan-out.
func (s State) Forked() int {
	if s.Member > 0 {
		return s.At.Node
	}
	return s.At.Branch.Fork
}

// Next returns the way on from a state whose node has ended with a result.
func (w *Walker) Next(from State, result Result, values *Values) Hop {
	hop, c := Hop{To: from}, &context{walker: w, values: values, after: w.Node(from), answer: result.label}
	if from.Member == 0 {
		w.step(&hop, result.Outcome, c)
	} else {
		w.endMember(&hop, result.Outcome, c)
	}
	w.settle(&hop, c)
	return hop
}

func (w *Walker) endMember(hop *Hop, outcome stepper.Outcome, c *context) {
	s := &hop.To
	if outcome != stepper.Success {
		s.failed++
	}
	switch {
	case outcome == stepper.Retry: // a member has no retries
		*s = State{End: RanOut}
	case s.Member < s.members:
		s.Member, hop.Marks = s.Member+1, hop.Marks+NextBranch
		w.forgetFailures(s)
	default:
		s.Member, hop.Marks = 0, hop.Marks+Join
		verdict := w.Nodes[s.At.Node].Verdict(s.members, s.failed)
		s.tally = w.likeTally(s.tally)
		w.step(hop, verdict, c)
	}
}

// likeTally returns one tally for all that no join tells apart, so that they make one state.
func (w *Walker) likeTally(t tally) tally {
	if like, known := w.tallies[t]; known {
		return like
	}
	verdicts := make([]byte, len(w.joins))
	for i, join := range w.joins {
		verdicts[i] = w.Nodes[join].Verdict(t.members, t.failed)[0]
	}
	if _, known := w.byVerdicts[string(verdicts)]; !known {
		w.byVerdicts[string(verdicts)] = t
	}
	w.tallies[t] = w.byVerdicts[string(verdicts)]
	return w.tallies[t]
}

// forgetFailures lowers the count of failed members once those that are left can change no verdict.
func (w *Walker) forgetFailures(s *State) {
	fork, worst := &w.Nodes[s.At.Node], s.failed+s.members-s.Member+1
	endsAsWorst := func(failed int) bool {
		return fork.Verdict(s.members, failed) == fork.Verdict(s.members, worst) && w.likeTally(tally{s.members, failed}) == w.likeTally(tally{s.members, worst})
	}
	s.failed = sort.Search(s.failed, endsAsWorst)
}

// settle steps through the nodes that do no work.
func (w *Walker) settle(hop *Hop, c *context) {
	var seen map[State]bool
	for s := &hop.To; s.End == Running && s.Member == 0; {
		v := s.At.Node
		node := &w.Nodes[v]
		if Work(node) != "" || w.Pauses != nil && !s.InBranch() && w.Pauses(v) {
			return
		}
		const plainly = 16 // fewer steps need no look for a cycle
		if len(hop.Moves) == plainly {
			seen = map[State]bool{}
		}
		switch outcomes := w.Outcomes(s.At); {
		case seen[*s] && hop.Budget > 0:
			*s = State{End: RanOut}
		case seen[*s]:
			*s = State{End: Spins}
		case len(node.Members) > 0 && len(outcomes) == 0:
			s.Member, s.members, s.failed, hop.Marks = 1, len(node.Members), 0, hop.Marks+Fork
		default:
			if seen != nil {
				seen[*s] = true
			}
			w.step(hop, w.idleOutcome(*s, outcomes), c)
		}
	}
}

func (w *Walker) idleOutcome(s State, outcomes []stepper.Outcome) stepper.Outcome {
	switch node := &w.Nodes[s.At.Node]; {
	case len(outcomes) == 0 && node.Merges && s.members == 0: // nothing has fanned out
		return stepper.Crash
	case len(outcomes) == 0:
		return node.Verdict(s.members, s.failed)
	case onlyFails(node) && node.Stops == "":
		return stepper.Fail
	}
	return outcomes[0]
}

func (w *Walker) step(hop *Hop, outcome stepper.Outcome, c *context) {
	s := &hop.To
	w.ledger.open(hop, outcome, c.values)
	move := w.Step(s.At, outcome, c, &w.ledger)
	hop.Moves, c.cleared = append(hop.Moves, move), c.cleared || move.ClearsContext
	if limit := w.ledger.budget; limit > 0 && (hop.Budget == 0 || limit < hop.Budget) {
		hop.Budget = limit
	}
	switch {
	case outcome == stepper.Retry && move.Way != stepper.ByRetry:
		*s = State{End: RanOut}
	case move.Way == stepper.Succeeded:
		hop.Marks, *s = hop.Marks+marks(s.At.Branch, move), State{End: Succeeded}
	case move.Way.Ends():
		hop.Marks, *s = hop.Marks+marks(s.At.Branch, move), State{End: Failed}
	default:
		hop.Marks += marks(s.At.Branch, move)
		s.At, s.facts = move.To, w.ledger.close()
	}
}

// ClearsContext reports whether a move empties the context, or all but some keys of it.
func ClearsContext(move stepper.Move) bool {
	return move.ClearsContext || move.Restart && move.Edge != nil && move.Edge.Attributes.Value("loop_restart") == "true"
}

func marks(from stepper.Branch, move stepper.Move) string {
	deeper := move.To.Branch.Depth - from.Depth
	text := strings.Repeat(Join, max(-deeper, 0))
	switch {
	case deeper > 0:
		return strings.Repeat(Fork, deeper)
	case move.Way == stepper.ByFork && from.Depth > 0: // one fan-out follows on another
		return text + Join + Fork
	case move.Way == stepper.ByNextBranch:
		return text + NextBranch
	}
	return text
}

// FailCommand is the command of a tool whose only use is to fail the run.
const FailCommand = "exit 1"

func onlyFails(node *stepper.Node) bool {
	tool, isTool := node.Config.(*ir.ToolConfig)
	return isTool && node.Work == ir.Tool && node.DeadEnd() && !node.Exit && strings.TrimSpace(tool.Command) == FailCommand
}

// Work returns the kind of work that a node does, or "" if it does none. One
// that only ends the run does none, and one that waits is a tool.
func Work(node *stepper.Node) ir.Kind {
	switch {
	case node.Stops != "", onlyFails(node):
		return ""
	case node.Kind() == ir.Tool && node.Attributes.Value("duration") != "":
		return ir.Tool
	}
	return node.Work
}
