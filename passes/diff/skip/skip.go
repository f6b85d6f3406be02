// Package skip finds what a run of a workflow's new version can leave out, although
// every run of the old one had to pass it. It is the compiler's inside, not an API.
//
// A checkpoint is a node's success, or one of its guarded edges. One pass over each
// version's model (avoid.go) tells which checkpoints some path to each node avoids.
// Where only the new version has such a path, the verifier looks for a real run.
package skip

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/passes/verify/model"
)

// Skip is a run of the new version, and what it does without.
type Skip struct {
	// Child, if set, is the node in whose child workflow the run takes place.
	Child string `json:"child_of,omitempty"`
	// Before is the node that starts too early. It is empty if the run succeeds.
	Before  string       `json:"before,omitempty"`
	Without []Checkpoint `json:"without"`
	// OnlyThrough, if set, says that the old version had such runs too, but only
	// through handlers of failures. It names one of those.
	OnlyThrough string   `json:"old_only_through,omitempty"`
	Story       []string `json:"run"`
}

// Checkpoint is a node that had to pass, by its ID in the new version.
type Checkpoint struct {
	Node string `json:"node"`
	// Guard, if set, is the condition or answer by which the run had to leave it, or Otherwise.
	Guard   string `json:"guard,omitempty"`
	Removed bool   `json:"removed,omitempty"` // the new version has no such node
}

// Under returns the skip of a child, with a prefix before its nodes.
func (s Skip) Under(prefix string) Skip {
	if s.Child = strings.TrimSuffix(prefix, "/"); s.Before != "" {
		s.Before = prefix + s.Before
	}
	if s.OnlyThrough != "" {
		s.OnlyThrough = prefix + s.OnlyThrough
	}
	s.Without = slices.Clone(s.Without)
	for i := range s.Without {
		s.Without[i].Node = prefix + s.Without[i].Node
	}
	return s
}

// Find compares two complete models. newID gives an old node's ID in the new one.
// complete is false if there may be more skips.
func Find(old, now *model.Model, newID func(string) string) (skips []Skip, complete bool) {
	c := newComparison(old, now, newID)
	if c.before.sameShape(c.after, c.points, c.goals) && slices.Equal(old.Gates, now.Gates) {
		return nil, true
	}
	skips = c.confirm(c.losses())
	// Many workflows let a person or a clean-up finish the run after a failure, and
	// then no node is strictly needed. So ask again of the runs that do without those.
	if c.shunHandlers(skips) {
		skips = append(skips, c.confirm(c.losses())...)
	}
	return skips, !c.cutShort
}

// confirm finds real runs for losses, as few as will show them all. Those in which
// nothing fails come first, as they matter most and are the plainest.
func (c *comparison) confirm(losses []loss) (skips []Skip) {
	const mostSkips, mostCleanTries = 20, 12
	now := c.after
	now.Budget.Allow(6 * now.UsualWork())
	for next, tries := 0, 0; next < len(losses) && tries < mostCleanTries; tries++ {
		if losses[next].goal != losses[0].goal && next > 0 {
			break // or a lesser loss would be told before a greater one
		}
		monitor := now.avoiding(losses[next].point.now, losses[next].goal.now)
		avoids, goal := monitor.Avoid, losses[next].goal.now
		monitor.Avoid = func(move *model.Move) bool {
			return move.Node != goal && (move.Failed() || move.Fan != nil && len(move.Fan.Failed) > 0) || avoids(move)
		}
		path, _ := now.Find(monitor)
		if skip, shown := c.show(losses[next], path, &losses); shown {
			skips = append(skips, skip)
		} else {
			next++
		}
	}
	for len(losses) > 0 && len(skips) < mostSkips && !now.Budget.Exhausted() {
		path, decided := now.Find(now.avoiding(losses[0].point.now, losses[0].goal.now))
		if skip, shown := c.show(losses[0], path, &losses); shown {
			skips = append(skips, skip)
		} else {
			losses, c.cutShort = losses[1:], c.cutShort || !decided || path != nil
		}
	}
	c.cutShort = c.cutShort || len(losses) > 0
	return skips
}

// show makes a skip of a path for a loss, if it replays, and takes all that it shows out of losses.
func (c *comparison) show(l loss, path model.Path, losses *[]loss) (skip Skip, shown bool) {
	if path == nil {
		return skip, false
	}
	run := c.after.Trace(path)
	if run == nil {
		return skip, false
	}
	if l.goal.now != c.after.success {
		skip.Before, path = c.after.Nodes[l.goal.now].ID, path[:len(path)-1]
		run.EndingIn("starts")
	}
	skip.OnlyThrough, skip.Story = c.handlerOn(l), run.Story()
	*losses = c.explain(&skip, l.goal, path, *losses)
	return skip, true
}

// shunHandlers takes the old version's handlers of failures out of both versions,
// with the checkpoints that are told of already. It reports whether there are any.
func (c *comparison) shunHandlers(told []Skip) bool {
	if !slices.Contains(c.handlers, true) {
		return false
	}
	twins := make([]bool, len(c.after.Nodes))
	for v, handles := range c.handlers {
		if twin := c.twinOf(v); handles && twin != model.None {
			twins[twin] = true
		}
	}
	c.before.shun(c.handlers)
	c.after.shun(twins)
	known := map[string]bool{}
	for _, skip := range told {
		for _, point := range skip.Without {
			known[point.Node] = true
		}
	}
	c.points = slices.DeleteFunc(c.points, func(point *checkpoint) bool { return known[point.Node] })
	return true
}

// handlerOn returns the last handler on an old run that had the same loss, or "".
func (c *comparison) handlerOn(l loss) string {
	shunned := c.before.shunned
	if shunned == nil {
		return ""
	}
	c.before.shunned = nil
	defer func() { c.before.shunned = shunned }()
	c.before.Budget.Allow(c.before.UsualWork())
	path, _ := c.before.Find(c.before.avoiding(l.point.old, l.goal.old))
	for _, move := range slices.Backward(path) {
		if shunned[move.Node] {
			return c.newID(c.before.Nodes[move.Node].ID)
		}
	}
	return ""
}

// checkpoint is a Checkpoint in the terms of both models.
type checkpoint struct {
	Checkpoint
	old, now mark
}

// goal is the start of a node, or success, in both models.
type goal struct{ old, now int }

// loss is a checkpoint that paths to a goal of the new version may avoid.
type loss struct {
	point *checkpoint
	goal  goal
}

type comparison struct {
	before, after *paths
	newID         func(string) string
	points        []*checkpoint
	goals         []goal // success first, then the nearest to the start
	handlers      []bool // by old node
	cutShort      bool
}

func newComparison(old, now *model.Model, newID func(string) string) *comparison {
	c := &comparison{before: newPaths(old), after: newPaths(now), newID: newID}
	c.goals, c.handlers = []goal{{c.before.success, c.after.success}}, c.before.handlers()
	ordinary := c.before.reachedWithoutFailure()
	for _, v := range c.before.nodesInOrder() {
		node, twin := &old.Nodes[v], c.twinOf(v)
		if node.Work != "" || node.Needs != nil && node.Members == nil && canFail(old, v) {
			c.points = append(c.points, &checkpoint{Checkpoint{Node: newID(node.ID), Removed: twin == model.None}, mark{node: v}, mark{node: twin}})
		}
		if twin == model.None {
			continue
		}
		c.addGuards(v, twin)
		// It is no news that a failure's handler starts earlier.
		if ordinary[v] && !c.handlers[v] && (node.Work != "" || node.Members != nil) && now.Reached(twin) {
			c.goals = append(c.goals, goal{v, twin})
		}
	}
	slices.SortStableFunc(c.goals, func(a, b goal) int { return cmp.Compare(c.rank(a), c.rank(b)) })
	return c
}

func (c *comparison) twinOf(v int) int {
	if twin := c.after.Graph.Vertex(c.newID(c.before.Nodes[v].ID)); twin < len(c.after.Nodes) {
		return twin
	}
	return model.None
}

func (c *comparison) rank(g goal) int {
	if g.now == c.after.success {
		return -1
	}
	return c.after.first[g.now]
}

func canFail(m *model.Model, v int) bool { return m.HasMove(v, (*model.Move).Failed) }

// losses lists what each checkpoint guarded and may no longer guard: success, and the first such node.
func (c *comparison) losses() (losses []loss) {
	const mostWork = 1 << 30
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
	c.before.Budget.Allow(c.before.UsualWork())
	spent := c.before.Budget.Spent
	path, decided := c.before.Find(c.before.avoiding(point.old, c.before.success))
	const workPerState = 50
	c.before.work += workPerState * (c.before.Budget.Spent - spent)
	return path == nil && decided
}

// explain moves to a skip the losses that its path shows, and returns the others.
func (c *comparison) explain(skip *Skip, goal goal, path model.Path, losses []loss) []loss {
	byNode := map[int][]*model.Move{}
	for _, move := range path {
		byNode[move.Node] = append(byNode[move.Node], move)
	}
	avoided := func(m mark) bool {
		return !slices.ContainsFunc(c.after.sites(m), func(v int) bool {
			return slices.ContainsFunc(byNode[v], m.isPassedBy)
		})
	}
	told := map[string]bool{}
	return slices.DeleteFunc(losses, func(l loss) bool {
		if told[l.point.Node] { // what comes later in the list says less of it
			return true
		}
		if l.goal != goal || !avoided(l.point.now) {
			return false
		}
		told[l.point.Node], skip.Without = true, append(skip.Without, l.point.Checkpoint)
		return true
	})
}
