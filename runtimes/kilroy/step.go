package kilroy

import (
	"math"
	"strconv"
	"strings"

	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

func (d *dialect) Settle(t *pipeline.Turn) (again bool) {
	switch outcome := t.Result.Outcome; {
	case t.Node.Repeats, outcome == stepper.Success, outcome == stepper.Partial, outcome == stepper.Skipped, outcome == degraded:
		return false
	case t.Result.Failed():
		if isRetried(t) && t.Again() {
			return true
		}
	case takesOwnWord(t):
		return false
	default:
		t.Result = pipeline.Failure(pipeline.UnroutedWord)
		t.Result.Labelled = true
	}
	t.GiveUp()
	return false
}

// takesOwnWord reports whether a guard holds for a word of the agent's own. kilroy
// asks before it updates failure_class, so that is still the node's before.
func takesOwnWord(t *pipeline.Turn) bool {
	own := t.Result.Class
	t.Result.Class = t.State.Last.Class
	taken := len(t.Guarded()) > 0
	t.Result.Class = own
	return taken
}

func isRetried(t *pipeline.Turn) bool {
	class := t.Result.Class
	return class == pipeline.Transient || class == pipeline.OutOfBudget || class == pipeline.CompileLoop ||
		strings.TrimSpace(t.Node.Attributes.Value("tool_command")) != ""
}

func (d *dialect) Next(t *pipeline.Turn) stepper.Move {
	if node := t.Node; node.Role == pipeline.FanOut {
		if node.Join != stepper.None {
			return t.Fork(pipeline.Explicit, t.Pipeline.Meeting(node.Out))
		}
		t.Result = pipeline.Failure(pipeline.NoBranches)
		t.GiveUp()
	}
	return d.leave(t, t.State.LatestBranches)
}

func (d *dialect) Joined(t *pipeline.Turn, fan pipeline.Fan) stepper.Move {
	if fan.Kind == pipeline.Region {
		return t.Go(stepper.GoTo(stepper.ByJoin, fan.Join))
	}
	if fan.Kind == pipeline.Explicit && strings.EqualFold(t.Node.Attributes.Value("error_policy"), "ignore") {
		fan.Tally.Failed = 0
	}
	if fan.Kind == pipeline.Explicit {
		t.Result = verdict(t.Node, fan.Tally)
		if t.Result.Failed() && t.Node.PartialAfter != nil {
			t.GiveUp() // which drops all that the node has set, its join too
			return d.leave(t, t.State.LatestBranches)
		}
	}
	if t.State.Fan.Kind != pipeline.Region {
		t.Remember(fan.Tally)
		if d.rejoins {
			t.State.LatestBranches = fan.Branches
		}
	}
	if fan.Kind == pipeline.Implicit {
		return t.Go(stepper.GoTo(stepper.ByJoin, fan.Join))
	}
	return d.leave(t, fan.Branches)
}

func verdict(node *pipeline.Node, tally pipeline.Tally) pipeline.Result {
	succeeded, needed := tally.Succeeded+tally.Partial, 1
	switch policy := joinPolicy(node); policy {
	case "k_of_n":
		needed = number(node.Attributes, "k", 1)
	case "quorum":
		share, err := strconv.ParseFloat(strings.TrimSpace(node.Attributes.Value("quorum_fraction")), 64)
		if err != nil || share <= 0 {
			share = 0.5
		}
		needed = int(math.Ceil(float64(succeeded+tally.Failed+tally.Other) * min(share, 1)))
	default:
		return pipeline.SpecVerdict(policy, succeeded, tally.Failed)
	}
	if succeeded < max(needed, 1) {
		return pipeline.Failure(pipeline.PolicyUnmet)
	}
	return pipeline.Result{Outcome: stepper.Success}
}

// leave moves on from a node that is done. A parallel node goes to the join of latest.
func (d *dialect) leave(t *pipeline.Turn, latest *pipeline.Branches) stepper.Move {
	switch t.State.Fan.Kind {
	case pipeline.NoFan:
	case pipeline.Region:
		return leaveInRegion(t)
	default:
		return leaveInBranch(t)
	}
	if t.Pipeline.LooksBack {
		t.State.Done = pipeline.Ended{ID: t.Node.ID, Outcome: t.Result.Outcome}
	}
	t.JudgeGate(degraded)
	t.State.Last = t.Result
	if t.FailedTooOften() {
		return stepper.End(stepper.SameFailure)
	}
	if region := d.regions[t.Node.Vertex]; region != nil {
		return t.Fork(pipeline.Region, region)
	}
	if l, loops := d.loops[t.Node.Vertex]; loops {
		if move, repeats := l.repeat(t); repeats {
			return move
		}
	}
	switch {
	case t.Node.Role != pipeline.FanOut:
		return route(t)
	case latest == nil:
		return stepper.End(stepper.Failed)
	}
	return t.Go(stepper.GoTo(stepper.ByJoin, latest.Join))
}

// eligible returns every edge that the node may take.
func eligible(t *pipeline.Turn) ([]*pipeline.Edge, stepper.Why) {
	if edges, why := t.Chosen(); edges != nil {
		return edges, why
	}
	if t.Node.Plain != nil {
		return t.Node.PlainEdges(), stepper.PlainRoute
	}
	return t.Node.Out, stepper.LastResort
}

func route(t *pipeline.Turn) stepper.Move {
	edges, why := eligible(t)
	if len(edges) > 1 {
		if branches := t.Pipeline.Meeting(edges); branches.Join != stepper.None {
			return t.Fork(pipeline.Implicit, branches)
		}
	}
	if t.Node.Role == pipeline.FanIn && t.Result.Failed() && why != stepper.GuardHeld {
		if t.Result.Class == pipeline.Deterministic {
			return stepper.End(stepper.Failed)
		}
		edges = nil
	}
	if len(edges) == 0 {
		return t.Unrouted(t.Node.Target)
	}
	if best := t.Pipeline.Best(edges); best.Restarts {
		return restart(t, best, why)
	}
	return t.Follow(edges, why)
}

func restart(t *pipeline.Turn, edge *pipeline.Edge, why stepper.Why) stepper.Move {
	failures := stepper.Fact{Kind: pipeline.RestartFailures, Node: t.Node.Vertex}
	switch failed := t.Result.Failed(); {
	case failed && t.Result.Class != pipeline.Transient:
		return stepper.End(stepper.Blocked).After(edge.Route, why)
	case failed && t.SpendsFailure(failures):
		return stepper.End(stepper.SameFailure).After(edge.Route, why)
	case !t.Spend(stepper.Fact{Kind: stepper.Restarts, Node: stepper.None}, t.MaxRestarts):
		return stepper.End(stepper.OutOfRestarts).After(edge.Route, why)
	}
	t.ForgetRun()
	return t.Restart(edge, why)
}

// leaveInBranch follows one edge, and knows no gates, loops or targets.
func leaveInBranch(t *pipeline.Turn) stepper.Move {
	t.State.Last = t.Result
	if t.Result.Class == pipeline.Structural || t.FailedTooOften() {
		return t.EndBranch()
	}
	edges, why := eligible(t)
	if len(edges) == 0 {
		return t.EndBranch()
	}
	if best := t.Pipeline.Best(edges); best.Restarts && best.To != t.State.Fan.Join {
		t.Result = pipeline.Failure(pipeline.OwnFailure)
		return t.EndBranch()
	}
	return t.Follow(edges, why)
}

// leaveInRegion fails the branch at a failure, or wherever it cannot reach the join.
func leaveInRegion(t *pipeline.Turn) stepper.Move {
	t.JudgeGate(degraded)
	if !t.Result.Failed() {
		if edges, why := eligible(t); len(edges) > 0 {
			return t.Follow(edges, why)
		}
	}
	t.Result = pipeline.Failure(pipeline.OwnFailure)
	return t.EndBranch()
}
