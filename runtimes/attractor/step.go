package attractor

import (
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

func (d dialect) Settle(t *pipeline.Turn) (again bool) {
	if !t.Result.Failed() || t.Node.Repeats {
		return false
	}
	if (t.Result.Outcome == stepper.Retry || d.retriesFailure) && t.Again() {
		return true
	}
	t.GiveUp()
	return false
}

func (d dialect) Next(t *pipeline.Turn) stepper.Move {
	if node := t.Node; node.Role == pipeline.FanOut && len(node.Out) > 0 {
		return t.Fork(pipeline.Explicit, t.Pipeline.Meeting(node.Out))
	}
	d.record(t)
	edges, why := t.Chosen()
	stopped := d.failureNeedsGuard && t.Result.Failed() && why != stepper.GuardHeld
	if stopped {
		edges = nil
	} else if edges == nil {
		edges, why = t.Node.PlainEdges(), stepper.PlainRoute
	}
	switch {
	case len(edges) == 0:
		return unrouted(t, stopped)
	case t.Pipeline.Best(edges).Restarts && t.State.Fan.Kind == pipeline.NoFan:
		t.ForgetGates()
		return t.Restart(t.Pipeline.Best(edges), why)
	}
	return t.Follow(edges, why)
}

// Joined goes to where the branches meet, on which the spec is silent.
func (d dialect) Joined(t *pipeline.Turn, fan pipeline.Fan) stepper.Move {
	t.Result = pipeline.SpecVerdict(t.Node.Attributes.Value("join_policy"), fan.Tally.Succeeded, fan.Tally.Failed)
	t.Remember(fan.Tally)
	d.record(t)
	if fan.Join == stepper.None {
		return unrouted(t, false)
	}
	return t.Go(stepper.GoTo(stepper.ByJoin, fan.Join))
}

func (d dialect) record(t *pipeline.Turn) {
	if t.State.Fan.Kind == pipeline.NoFan {
		t.JudgeGate()
	}
	if d.diamondRepeats {
		t.State.Last = t.Result
	}
}

// unrouted ends a branch or the run. A failure may first try the node's own targets, never the graph's.
func unrouted(t *pipeline.Turn, triesTargets bool) stepper.Move {
	switch {
	case t.State.Fan.Kind != pipeline.NoFan:
		return t.EndBranch()
	case triesTargets && t.Node.Attributes.Value("retry_target", "fallback_retry_target") != "":
		return t.Unrouted(t.Node.Target)
	}
	return t.Unrouted(nil)
}
