package fabro

import (
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// moreItemsKey is no key of fabro's. A scenario sets it to "true" while the
// list of a for_each has further items.
const moreItemsKey = "more_items"

const mostItems = 1000

func (d *dialect) Settle(t *pipeline.Turn) (again bool) {
	if t.Result.Outcome != stepper.Retry {
		return false
	}
	if (d.current || t.State.Fan.Kind == pipeline.NoFan) && t.Again() {
		return true
	}
	t.GiveUp()
	return false
}

func (d *dialect) Next(t *pipeline.Turn) stepper.Move {
	if t.Node.IsStart && t.At.Memo == nil {
		d.oweGates(t)
	}
	if branches := d.branches[t.Node.Vertex]; branches != nil {
		return t.Fork(pipeline.Explicit, branches)
	} else if t.Node.Role == pipeline.FanOut {
		t.Result = pipeline.Failure(pipeline.NoBranches)
	}
	return d.leave(t, stepper.None)
}

// oweGates makes every goal gate unmet until it has run.
func (d *dialect) oweGates(t *pipeline.Turn) {
	if d.current {
		for _, gate := range t.Gates {
			t.Judge(gate, false)
		}
	}
}

func (d *dialect) Joined(t *pipeline.Turn, fan pipeline.Fan) stepper.Move {
	switch tally := fan.Tally; {
	case !d.current:
		t.Result = pipeline.SpecVerdict(t.Node.Attributes.Value("join_policy"), tally.Succeeded, tally.Failed)
		tally.Lasting, tally.Varies = true, false
		t.Remember(tally)
	case tally.AllFailed():
		t.Result = pipeline.Failure(pipeline.AllBranchesFailed)
	case tally.Failed+tally.Partial+tally.Other > 0:
		t.Result = pipeline.Result{Outcome: stepper.Partial}
	default:
		t.Result = pipeline.Result{Outcome: stepper.Success}
	}
	if d.current {
		t.Remember(pipeline.Tally{Succeeded: 1}) // its fan-in only waits
	}
	if t.Result.Failed() {
		return d.leave(t, stepper.None)
	}
	return d.leave(t, fan.Join)
}

// leave moves on from a node that is done, to a join if there is one.
func (d *dialect) leave(t *pipeline.Turn, join int) stepper.Move {
	if t.State.Fan.Kind != pipeline.NoFan {
		return d.leaveBranch(t)
	}
	t.CountVisit()
	if d.isPromoted(t) {
		t.Result = pipeline.Result{Outcome: stepper.Success, Labelled: t.Result.Labelled}
	}
	t.JudgeGate()
	if t.FailedTooOften() {
		return stepper.End(stepper.SameFailure)
	}
	if join != stepper.None {
		return t.Go(stepper.GoTo(stepper.ByJoin, join))
	}
	edges, why := t.Chosen()
	if edges == nil && !(t.Result.Failed() && t.Node.OnFailure == pipeline.SkipsPlainEdge) {
		edges, why = t.Node.PlainEdges(), stepper.PlainRoute
	}
	if len(edges) == 0 {
		return t.Unrouted(t.Node.Target)
	}
	switch best := t.Pipeline.Best(edges); {
	case !best.Restarts:
		return t.Follow(edges, why)
	case t.Result.Failed() && t.Result.Class != pipeline.Transient:
		return stepper.End(stepper.Blocked).After(best.Route, why)
	default:
		t.ForgetGates()
		d.oweGates(t)
		return t.Restart(best, why)
	}
}

func (d *dialect) isPromoted(t *pipeline.Turn) bool {
	switch {
	case t.Node.OnFailure != pipeline.BecomesSuccess:
		return false
	case !d.current:
		return t.Result.Outcome != stepper.Skipped
	case !t.Result.Failed():
		return false
	}
	explicit, _ := t.Chosen()
	return explicit == nil
}

func (d *dialect) leaveBranch(t *pipeline.Turn) stepper.Move {
	if d.current && t.Result.Failed() && t.Node.OnFailure == pipeline.BecomesSuccess {
		t.Result = pipeline.Result{Outcome: stepper.Success}
	}
	if fork := t.State.Fan.Fork(); isOverList(&t.Pipeline.Nodes[fork]) {
		items := stepper.Fact{Kind: pipeline.Items, Node: fork}
		if t.Choice(moreItemsKey, "true") != "" && t.Spend(items, mostItems-1) {
			t.CountBranch()
			return t.StartBranch(stepper.ByNextBranch)
		}
		t.Set(items, 0)
	}
	for _, edge := range t.Node.Out { // the edge to the join is not chosen, but is as good as taken
		if edge.To == t.State.Fan.Join && edge.When == nil {
			return t.Follow([]*pipeline.Edge{edge}, stepper.PlainRoute)
		}
	}
	return t.EndBranch()
}
