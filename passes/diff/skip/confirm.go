package skip

import (
	"slices"

	"dipgen/passes/verify/model"
)

// confirm finds real runs for losses, as few as will show them all. Those in which
// nothing fails come first, as they matter most and are the plainest.
func (c *comparison) confirm(losses []loss) {
	const mostSkips, mostCleanTries = 20, 12
	now := c.after
	now.Budget.Allow(8 * now.UsualWork())
	// A lesser loss must not be told before a greater one, so this keeps to the first goal.
	for next, tries := 0, 0; next < len(losses) && losses[next].goal == losses[0].goal && tries < mostCleanTries; tries++ {
		l := losses[next]
		if !c.show(l, c.failingOnlyAt(l, nil), &losses) {
			next++
		}
	}
	for len(losses) > 0 && len(c.skips) < mostSkips && !now.Budget.Exhausted() {
		if c.show(losses[0], c.failingOnlyAt(losses[0], now.sites(losses[0].point.now)), &losses) {
			continue
		}
		path, decided := now.Find(now.avoiding(losses[0].point.now, losses[0].goal.now, now.excluded))
		if !c.show(losses[0], path, &losses) {
			losses, c.cutShort = losses[1:], c.cutShort || !decided
		}
	}
	c.cutShort = c.cutShort || len(losses) > 0
}

// failingOnlyAt looks for a run that shows a loss, and in which no other nodes fail.
func (c *comparison) failingOnlyAt(l loss, sites []int) model.Path {
	monitor := c.after.avoiding(l.point.now, l.goal.now, c.after.excluded)
	monitor.Avoid = func(move *model.Move) bool {
		fails := move.Failed() || len(failedMembers(move)) > 0 && c.after.Nodes[move.Node].Members != nil
		return fails && move.Node != l.goal.now && !slices.Contains(sites, move.Node)
	}
	path, _ := c.after.Find(monitor)
	return path
}

// show makes a skip of a path for a loss, and takes all that it shows out of losses.
// It reports whether the path bears the loss out.
func (c *comparison) show(l loss, path model.Path, losses *[]loss) bool {
	if path == nil {
		return false
	}
	var skip Skip
	if origin := c.after.origin; origin != model.None {
		// The paths take a gate that sends a run back for one that ran after the origin.
		if earlier, _ := c.oldRun(l, c.before.excluded); earlier != nil {
			return false
		}
		skip.After = c.after.Nodes[origin].ID
	}
	run := c.after.Trace(path)
	if run == nil {
		c.cutShort = true
		return false
	}
	if l.goal.now != c.after.success {
		skip.Before, path = c.after.Nodes[l.goal.now].ID, path[:len(path)-1]
		run.EndingIn("starts")
	}
	skip.Story = run.Story()
	c.nameDetour(&skip, l)
	*losses = c.explain(&skip, l.goal, c.after.sinceOrigin(path), *losses)
	c.skips = append(c.skips, skip)
	return true
}

// explain moves to a skip the losses that its path shows, and returns the others.
func (c *comparison) explain(skip *Skip, goal place, path model.Path, losses []loss) []loss {
	byNode := map[int][]*model.Move{}
	for _, move := range path {
		byNode[move.Node] = append(byNode[move.Node], move)
	}
	avoided := func(m mark) bool {
		return !slices.ContainsFunc(c.after.sites(m), func(v int) bool { return slices.ContainsFunc(byNode[v], m.isPassedBy) })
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
