package pipeline

import (
	"slices"

	"dipgen/runtimes/stepper"
)

// Follow takes the best of some edges.
func (t *Turn) Follow(edges []*Edge, why stepper.Why) stepper.Move {
	return t.Go(stepper.Along(t.Pipeline.Best(edges).Route, why))
}

// ForgetGates makes every goal gate count as one that has not run.
func (t *Turn) ForgetGates() { t.Wipe(wipeGates, stepper.None) }

// ForgetRun is ForgetGates, and also zeroes the counts of visits and turns.
func (t *Turn) ForgetRun() { t.Wipe(wipeRun, stepper.None) }

// Restart takes an edge that starts the run with a new context.
func (t *Turn) Restart(edge *Edge, why stepper.Why) stepper.Move {
	persists := len(t.Pipeline.Persistent) > 0
	t.State = State{Restarted: persists}
	move := t.Go(stepper.Along(edge.Route, why))
	move.Restart, move.ClearsContext = !move.Way.Ends(), !persists
	return move
}

// Unrouted returns what follows a node that has no edge to take: a failure goes
// to the node's target, and anything else ends the run as a success.
func (t *Turn) Unrouted(target *stepper.Jump) stepper.Move {
	switch {
	case !t.Result.Failed():
		return stepper.End(stepper.Succeeded)
	case target == nil:
		return stepper.End(stepper.Failed)
	}
	return t.Go(stepper.By(stepper.ByFallback, target))
}

// Go completes a move with what happens on arrival: a branch ends at its join,
// a cap ends the run, and an exit checks the goal gates.
func (t *Turn) Go(move stepper.Move) stepper.Move {
	if move.Way.Ends() {
		return move
	}
	next, inBranch := &t.Pipeline.Nodes[move.To.Node], t.State.Fan.Kind != NoFan
	switch {
	case inBranch && next.Vertex == t.State.Fan.Join:
		return via(move, t.EndBranch())
	case t.State.Fan.Kind != Region && !t.admits(next):
		if !inBranch {
			return via(move, stepper.End(stepper.OutOfVisits))
		}
		t.Result = Failure(OwnFailure)
		return via(move, t.EndBranch())
	case inBranch && next.Role == Exit:
		t.Result = (Result{Outcome: stepper.Success})
		if t.State.Fan.Kind == Region {
			t.Result = Failure(OwnFailure) // it never reaches the join
		}
		return via(move, t.EndBranch())
	case !inBranch && next.Exit && len(t.Gates) > 0:
		if gate := t.UnmetGate(); gate != stepper.None {
			return via(move, t.sendBack(gate))
		}
	}
	return t.to(move)
}

// via returns the move that a run really makes, with the route of the one that led to it.
func via(first, made stepper.Move) stepper.Move {
	if first.Route != nil {
		return made.After(first.Route, first.Why)
	}
	return made
}

func (t *Turn) admits(node *Node) bool {
	return node.Cap <= 0 || t.Spend(t.visits(node.Vertex), node.Cap-1)
}

func (t *Turn) sendBack(gate int) stepper.Move {
	move := stepper.End(stepper.GateUnmet)
	if target := t.Pipeline.Nodes[gate].Target; target != nil && (target.To == stepper.None || !t.Pipeline.Nodes[target.To].Exit) {
		move = t.Go(stepper.By(stepper.ByGateRetry, target))
	}
	move.Gate = gate
	return move
}

// to gives a move the state that the run carries on.
func (t *Turn) to(move stepper.Move) stepper.Move {
	state := t.State
	if !t.Pipeline.needsLast(&t.Pipeline.Nodes[move.To.Node]) {
		state.Last = Result{}
	}
	if fan := state.Fan; fan.Kind != NoFan {
		move.To.Branch = stepper.Branch{Depth: fan.depth, Fork: fan.fork, Head: fan.Edges[fan.current].To}
	}
	move.To.Memo = state
	return move
}

// needsLast reports whether a node, or a branch that it starts, may read the result
// of the node before. To forget that elsewhere saves the verifier many states.
func (p *Pipeline) needsLast(node *Node) bool {
	return node.Repeats || node.SeesLastClass || node.Role == FanOut && slices.ContainsFunc(node.Out, func(branch *Edge) bool {
		head := &p.Nodes[branch.To]
		return head.Repeats || head.SeesLastClass || head.Role == FanOut
	})
}

// Fork starts the first of some branches. They run one after another.
func (t *Turn) Fork(kind FanKind, branches *Branches) stepper.Move {
	fan := Fan{Branches: branches, Kind: kind, fork: t.Node.Vertex, depth: t.State.Fan.depth + 1, outer: t.State.Fan.outer}
	if fan.depth > deepest { // it takes the place of the innermost, so that a run which nests for ever repeats a state
		fan.depth = deepest
	} else {
		fan.outer = t.Pipeline.keep(t.State)
	}
	if kind == Explicit && t.Node.Guarded() && (fan.depth > 1 || t.Pipeline.BranchesAreOneNode) {
		for i, outcome := range forkOutcomes {
			t.Result = (Result{Outcome: outcome})
			if outcome == stepper.Fail {
				t.Result = Failure(PolicyUnmet)
			}
			if edges := t.Guarded(); edges != nil {
				fan.held[i] = t.Pipeline.Best(edges)
			}
		}
	}
	t.State.Fan = fan
	return t.StartBranch(stepper.ByFork)
}

// StartBranch starts the present branch from its beginning.
func (t *Turn) StartBranch(way stepper.Way) stepper.Move {
	fan := t.State.Fan
	t.State, t.Result = *fan.outer, Result{}
	t.State.Fan = fan
	t.Wipe(fan.depth, stepper.None)
	route := fan.Edges[fan.current].Route
	move := stepper.GoTo(way, route.To)
	if way == stepper.ByFork {
		move = move.After(route, stepper.PlainRoute)
	}
	if t.Pipeline.BranchesAreOneNode {
		return t.to(move)
	}
	return t.Go(move)
}

// Fork returns the node that fanned out.
func (f Fan) Fork() int { return f.fork }

// CountBranch adds the turn's result to those of the fan-out.
func (t *Turn) CountBranch() {
	t.State.Fan.Tally.add(t.Result, t.Pipeline.Nodes[t.State.Fan.fork].Counts)
}

// EndBranch ends the present branch with the turn's result, and starts the next or joins them.
func (t *Turn) EndBranch() stepper.Move {
	t.CountBranch()
	fan, fork := t.State.Fan, &t.Pipeline.Nodes[t.State.Fan.fork]
	if fan.Kind == Region && t.Result.Failed() && fork.PartialAfter == nil {
		return stepper.End(stepper.Failed)
	}
	t.State.Fan.current++
	if t.State.Fan.current < len(fan.Edges) {
		return t.StartBranch(stepper.ByNextBranch)
	}
	t.State, t.Node, t.Step.Node, t.answer, t.joined = *fan.outer, fork, fork.Node, nil, &fan
	move := t.Pipeline.Dialect.Joined(t, fan)
	if move.Way == stepper.ByEdge {
		move.Way = stepper.ByJoin
	}
	return move
}

// Remember keeps how the branches of a fan-out ended, for a fan-in to read.
func (t *Turn) Remember(tally Tally) {
	t.State.Latest = Tally{}
	if !tally.AllFailed() {
		t.State.Latest.Succeeded = 1
	} else if tally.Failed > 0 {
		t.State.Latest = Tally{Failed: 1, Lasting: tally.Lasting, Varies: tally.Varies}
	}
}

// SpecVerdict returns the result of a parallel node by the two join policies of the spec.
func SpecVerdict(policy string, succeeded, failed int) Result {
	switch {
	case policy == "first_success" && succeeded == 0:
		return Failure(PolicyUnmet)
	case policy != "first_success" && failed > 0:
		return Result{Outcome: stepper.Partial}
	}
	return Result{Outcome: stepper.Success}
}
