package skip

import (
	"cmp"
	"slices"

	"dipgen/passes/verify/model"
)

// This file compares the two versions' answers from paths.go. A checkpoint is lost if no old
// path to some goal avoids it, and a new path does. A loss is only a suspicion, since not
// every path is a real run; confirm.go looks for the run.

// checkpoint is a Checkpoint in the terms of both models.
type checkpoint struct {
	Checkpoint
	old, now mark
}

// place is the start of a node, or success, in both models.
type place struct{ old, now int }

// anywhere is the origin of a question about whole runs.
var anywhere = place{model.None, model.None}

// loss is a checkpoint that paths to a goal of the new version may avoid.
type loss struct {
	point *checkpoint
	goal  place
}

type comparison struct {
	before, after *paths
	newID         func(string) string
	points        []*checkpoint // those that no skip has told of yet
	goals         []place
	detours       *detours // of the old version

	skips    []Skip
	cutShort bool
}

func newComparison(old, now *model.Model, newID func(string) string) *comparison {
	c := &comparison{before: newPaths(old), after: newPaths(now), newID: newID}
	c.goals, c.detours = []place{{c.before.success, c.after.success}}, c.before.detours()
	ordinary := c.before.reachedWithoutFailure()
	for _, v := range c.before.nodesInOrder() {
		node, counterpart := &old.Nodes[v], c.counterpartOf(v)
		if node.Work != "" || node.Needs != nil && node.Members == nil && old.HasMove(v, (*model.Move).Failed) {
			c.points = append(c.points, &checkpoint{Checkpoint{Node: newID(node.ID), Removed: counterpart == model.None}, mark{node: v}, mark{node: counterpart}})
		}
		if node.Work != "" && (old.Forks(v) != nil || old.HasMove(v, outlivesFailure)) {
			visit := Checkpoint{Node: newID(node.ID), Visited: true, Removed: counterpart == model.None}
			c.points = append(c.points, &checkpoint{visit, mark{node: v, anyOutcome: true}, mark{node: counterpart, anyOutcome: true}})
		}
		if counterpart == model.None {
			continue
		}
		c.addGuards(v, counterpart)
		// It is no news that a failure's handler starts earlier.
		if ordinary[v] && !c.detours.handles[v] && (node.Work != "" || node.Members != nil) && now.Reached(counterpart) {
			c.goals = append(c.goals, place{v, counterpart})
		}
	}
	return c
}

func outlivesFailure(move *model.Move) bool {
	return move.Failed() && move.Target != model.None && !move.RetriesInPlace()
}

func (c *comparison) counterpartOf(v int) int {
	if counterpart := c.after.Graph.Vertex(c.newID(c.before.Nodes[v].ID)); counterpart < len(c.after.Nodes) {
		return counterpart
	}
	return model.None
}

// rerouted lists the nodes that go on in a way in which they did not.
func (c *comparison) rerouted() (origins []place) {
	type way struct {
		from, to, guard string
		failed          bool
	}
	wayOf := func(p *paths, move *model.Move, id func(string) string) way {
		node := &p.Nodes[move.Node]
		return way{id(node.ID), id(p.Graph.ID(move.To.Node)), guardOf(node, move.Edge), move.Failed()}
	}
	known := map[way]bool{}
	for i := range c.before.Moves {
		known[wayOf(c.before, &c.before.Moves[i], c.newID)] = true
	}
	isNew := func(move *model.Move) bool {
		return move.Target != model.None && !move.Unlikely && !known[wayOf(c.after, move, func(id string) string { return id })]
	}
	for _, v := range c.before.nodesInOrder() {
		if counterpart := c.counterpartOf(v); counterpart != model.None && c.before.Reached(v) && c.after.HasMove(counterpart, isNew) {
			origins = append(origins, place{v, counterpart})
		}
	}
	return origins
}

// ask finds the skips on the paths from an origin that keep away from some old detours.
func (c *comparison) ask(origin place, excluded *detours) {
	c.before.narrow(origin.old, excluded)
	c.after.narrow(origin.now, c.carried(excluded))
	first := len(c.skips)
	c.confirm(c.losses())
	told := map[string]bool{}
	for _, skip := range c.skips[first:] {
		for _, point := range skip.Without {
			told[point.Node] = true
		}
	}
	c.points = slices.DeleteFunc(c.points, func(point *checkpoint) bool { return told[point.Node] })
}

// rank puts success first, and then the nodes as they follow the origin.
func (c *comparison) rank(goal place) int {
	now := c.after
	switch {
	case goal.now == now.success:
		return -1
	case now.origin != model.None && now.first[goal.now] <= now.first[now.origin]:
		return len(now.States) + now.first[goal.now]
	}
	return now.first[goal.now]
}

// losses lists what each checkpoint guarded and may no longer guard: success, and the first such node.
func (c *comparison) losses() (losses []loss) {
	const mostWork = 1 << 29
	slices.SortStableFunc(c.goals, func(a, b place) int { return cmp.Compare(c.rank(a), c.rank(b)) })
	for batch := range slices.Chunk(c.points, batchSize) {
		if c.before.work+c.after.work > mostWork || c.after.Budget.Cancelled() {
			c.cutShort = true
			break
		}
		old, now := c.before.avoidable(batch, func(p *checkpoint) mark { return p.old }), c.after.avoidable(batch, func(p *checkpoint) mark { return p.now })
		for i, point := range batch {
			if old[c.before.success]&now[c.after.success]&(1<<i) != 0 && c.gateHolds(point) {
				old[c.before.success] &^= 1 << i
			}
		}
		var settled bits
		for _, goal := range c.goals {
			if old[goal.old]&reachedBit == 0 {
				continue
			}
			lost := now[goal.now] &^ old[goal.old] &^ settled
			for i := 0; lost>>i != 0; i++ {
				if lost&(1<<i) != 0 {
					losses = append(losses, loss{batch[i], goal})
				}
			}
			if goal.now != c.after.success { // a goal gate may yet keep the run from succeeding
				settled |= lost
			}
		}
	}
	kind := func(l loss) int { return min(len(l.point.Guard), 1) } // nodes before guards
	slices.SortStableFunc(losses, func(a, b loss) int { return cmp.Or(c.rank(a.goal)-c.rank(b.goal), kind(a)-kind(b)) })
	return losses
}

// gateHolds reports whether a checkpoint was a goal gate that no successful run
// avoided. The paths alone do not show it, as the runtime remembers a failed gate.
func (c *comparison) gateHolds(point *checkpoint) bool {
	if point.old.guarded || !c.before.Nodes[point.old.node].Gate {
		return false
	}
	const workPerState = 50
	spent := c.before.Budget.Spent
	path, decided := c.oldRun(loss{point, c.goals[0]}, c.before.excluded)
	c.before.work += workPerState * (c.before.Budget.Spent - spent)
	return path == nil && decided
}

// oldRun looks for a run of the old version that has a loss, and keeps away from some detours.
func (c *comparison) oldRun(l loss, excluded *detours) (path model.Path, decided bool) {
	c.before.Budget.Allow(c.before.UsualWork())
	return c.before.Find(c.before.avoiding(l.point.old, l.goal.old, excluded))
}
