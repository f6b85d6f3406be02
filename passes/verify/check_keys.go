package verify

import (
	"fmt"
	"maps"
	"slices"

	"dipgen/internal/form/placeholder"
	"dipgen/internal/suggest"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file is the analysis of definite assignment for context keys. A use is safe if a node
// that always sets the key runs before it on every path. For any other use, it searches for a
// run that arrives with the key unset.

// checkKeys finds VER004, and the GEN182 of a slot that is cleared. It shows one
// use of each key.
func checkKeys(c *checker) {
	uses := findUses(c.Model)
	c.looked = len(uses) > 0
	for _, key := range slices.Sorted(maps.Keys(uses)) {
		doubtful := slices.DeleteFunc(slices.Clone(uses[key]), func(u use) bool { return surelySet(c.Model, key, u) })
		if len(doubtful) > 0 && c.goesOn(unsetKey) {
			checkKey(c, key, doubtful)
		}
	}
}

// surelySet settles most uses without a search: some writer of the key runs before them on every path.
func surelySet(m *model.Model, key string, u use) bool {
	const mostTried = 4
	if !m.Runs(u.node) {
		return true
	}
	if m.Keys.CanBeCleared(key) || m.ClearsContext() || len(m.Forks(u.node)) > 0 {
		return false
	}
	setters := m.Keys.Setters(key)
	if u.edge != nil && model.Contains(setters, u.node) {
		return true
	}
	return slices.ContainsFunc(setters[:min(len(setters), mostTried)], func(v int) bool {
		leavesUnset := func(move *model.Move) bool {
			return move.Target != model.None && !move.RetriesInPlace() && (!m.Keys.WrittenBy(move, key) || m.Withholds(move, key))
		}
		return m.Reached(v) && m.Order().RunsBefore(v, u.node) && !m.HasMove(v, leavesUnset)
	})
}

func checkKey(c *checker, key string, uses []use) {
	// A prompt with a hole in it matters more than a guard or a `reads` list, and a
	// plain run more than one that a failure has sent elsewhere.
	filled := slices.DeleteFunc(slices.Clone(uses), func(u use) bool { return !u.fillsText() })
	found, u, certainty := model.Path(nil), use{}, model.Set
	if len(filled) > 0 {
		found, u, certainty = findUnsetUse(c.Model, key, filled, jumps)
	}
	if found == nil {
		found, u, certainty = findUnsetUse(c.Model, key, uses, nil)
	}
	writers := slices.DeleteFunc(slices.Clone(c.Keys.Writers(key)), func(v int) bool { return c.SetByNode(v, stepper.Success, key) == model.Perhaps })
	switch {
	case certainty == model.Set:
	case certainty == model.Perhaps && len(writers) < len(c.Keys.Writers(key)):
		c.unknown(unsetKey.At(u.span(c.Model), "%s uses %s, which only a child workflow that cannot be read might set", c.Nodes[u.node].ID, u.name))
	case certainty == model.Perhaps:
		if c.goesOn(unsetKey) {
			c.unknown(unsetKey.At(u.span(c.Model), "too many runs to tell whether %s is always set when %s uses it", u.name, c.Nodes[u.node].ID))
		}
	case len(writers) == 0:
		reportNeverWritten(c, key, u, uses, found)
	case clearedOn(c.Model, found, key) != nil:
		reportCleared(c, key, u, found)
	default:
		reportSometimesUnset(c, key, u, writers, found)
	}
}

// jumps reports whether a failure sends a run along no edge.
func jumps(move *model.Move) bool { return move.Failed() && move.Jump != nil }

func findUnsetUse(m *model.Model, key string, uses []use, avoid func(*model.Move) bool) (model.Path, use, model.Certainty) {
	// A prompt is filled in before its node runs, a member's before its fork does, and
	// a guard is read afterwards, if the edges above it fail.
	before, after := map[int]use{}, map[int]use{}
	var sites []int
	for _, u := range slices.Backward(uses) {
		sites = append(sites, u.node)
		if u.edge != nil {
			after[u.node] = u
			continue
		}
		before[u.node], sites = u, append(sites, m.Forks(u.node)...)
		for _, fork := range m.Forks(u.node) {
			before[fork] = u
		}
	}
	slices.Sort(sites)
	found, certainty := m.FindUnset(key, model.Monitor{Sites: slices.Compact(sites), Avoid: avoid, Fault: func(move *model.Move) bool {
		_, early := before[move.Node]
		return early || move.Reads(key) && m.SetBy(move, key) == model.Unset
	}})
	if found == nil {
		return nil, uses[0], certainty
	}
	if u, early := before[found.Last().Node]; early {
		return found, u, certainty
	}
	return found, after[found.Last().Node], certainty
}

func shownAtUse(c *checker, found model.Path, u use, state string) evidence {
	proof := c.shownBy(found)
	switch {
	case u.edge != nil:
		return proof
	case found.Last().Node != u.node:
		return proof.endingIn(fmt.Sprintf("starts %s with %s", c.Nodes[u.node].ID, state))
	}
	return proof.endingIn("starts with " + state)
}

func reportNeverWritten(c *checker, key string, first use, uses []use, found model.Path) {
	d := unsetKey.At(first.span(c.Model), "%s uses %s, which is never written", first.subject(c.Model), first.name)
	member, own := c.Keys.Scope(key)
	cause := ""
	switch near := nearestKey(c.Model, key); {
	case member != model.None && len(c.Forks(member)) > 0:
		cause = "member"
		d = d.WithHelp("%s runs as a branch, and a branch's keys are not kept under its name; list a key of its own under writes, or pass its %s in a file", c.Nodes[member].ID, own)
	case near != "":
		d = d.WithHelp("did you mean %s?", near)
	case slices.Contains(placeholder.BuiltInKeys, key):
		d = d.WithHelp("the runtime sets %s only for %s", key, builtInWriter(key))
	default:
		cause = "at " + c.Nodes[first.node].ID
		d = d.WithHelp("list %s under writes on the node that produces it, or declare it under inputs", key)
	}
	for _, u := range uses {
		if u.edge != nil {
			c.explained[u.node] = true
		}
		if u.node != first.node && len(d.Related) < words.MaxListed {
			d = d.WithRelated(u.span(c.Model), c.Nodes[u.node].ID+" uses it too")
		}
	}
	c.show(d, shownAtUse(c, found, first, key+" unset").because(cause, first.name))
}

func builtInWriter(key string) string {
	switch key {
	case stepper.LastResponse:
		return "an agent with a prompt"
	case stepper.HumanResponse:
		return "a human in freeform or interview mode; a choice is in preferred_label"
	case stepper.ToolMarker:
		return "a tool with marker_grep"
	case stepper.ToolRoute:
		return "a tool that prints a route"
	}
	return "a tool"
}

func nearestKey(m *model.Model, key string) string {
	if v, own := m.Keys.Scope(key); v != model.None {
		if near := suggest.Nearest(own, m.Nodes[v].Sets); near != "" && near != own {
			return stepper.Scoped(m.Nodes[v].ID, near)
		}
		return ""
	}
	if key == "status" || key == "result" {
		return stepper.OutcomeKey
	}
	return suggest.Nearest(key, append(m.Keys.Names(), stepper.OutcomeKey))
}

// clearedOn returns the move of a run that blanks a key after it was last set, or nil.
func clearedOn(m *model.Model, run model.Path, key string) (clearing *model.Move) {
	for _, move := range slices.Backward(run[:len(run)-1]) {
		if m.SetBy(move, key) != model.Unset {
			return clearing
		}
		if m.Keys.ClearedBy(move, key) {
			clearing = move
		}
	}
	return nil
}

func reportCleared(c *checker, key string, u use, found model.Path) {
	clearer := &c.Nodes[clearedOn(c.Model, found, key).Node]
	d := lostSlot.At(u.span(c.Model), "%s uses %s, which is empty once %s has run", u.subject(c.Model), key, clearer.ID).
		WithRelated(clearer.Source.Span, "this clears it").WithHelp("use the copy that the runtime keeps: ${ctx.%s}", stepper.Scoped(lastWriter(c.Model, found, key), key))
	if !u.fillsText() && u.edge == nil || c.Loops.Dominates(u.node, c.Graph.Vertex(clearer.ID)) { // it has had the value once
		d = asHint(d)
	}
	c.show(d, shownAtUse(c, found, u, key+" empty"))
}

func lastWriter(m *model.Model, run model.Path, key string) string {
	for _, move := range slices.Backward(run[:len(run)-1]) {
		if m.SetBy(move, key) != model.Unset {
			return m.Nodes[move.Node].ID
		}
	}
	return "NODE"
}

func reportSometimesUnset(c *checker, key string, u use, writers []int, found model.Path) {
	subject, who := u.subject(c.Model), names(c.Model, writers)
	d := unsetKey.At(u.span(c.Model), "%s uses %s, which is unset on some paths", subject, key)
	// An unset key reads as empty. That is a fair answer for a guard, for `reads`, and
	// for a node that deals with a failure or with the first turn of a loop.
	inLoop := slices.ContainsFunc(c.Edges[u.node], func(next int) bool { return c.Reaches(next, u.node) })
	meant := !u.fillsText() || slices.ContainsFunc(found[:len(found)-1], jumps) ||
		inLoop && !slices.ContainsFunc(writers, func(v int) bool {
			return v != u.node && !c.Loops.Inside(v, u.node) && !c.Loops.Dominates(u.node, v) || !c.Reaches(v, u.node)
		})
	cause := "at " + c.Nodes[u.node].ID
	switch join := lostAt(c.Model, found, writers); {
	case join != model.None:
		fanIn := c.Nodes[join].ID
		d.Message = fmt.Sprintf("%s uses %s, which is unset if %s goes on without %s", subject, key, fanIn, words.Plural(len(writers), who, "one of "+who))
		d = d.WithHelp("a fan_in keeps only the keys of branches that succeed; set fan_in_policy: all in the params of %s", fanIn)
		cause = "join " + fanIn
	case model.Contains(c.Forks(writers[0]), found.Last().Node):
		d = d.WithHelp("branches do not see each other's keys; run %s before or after %s", c.Nodes[u.node].ID, c.Nodes[found.Last().Node].ID)
		meant = false
	case slices.ContainsFunc(found[:len(found)-1], func(move *model.Move) bool { return c.Withholds(move, key) }):
		d = d.WithHelp("if the output of %s lacks one of its writes, it fails and sets none of them", who)
		meant = true
	case slices.ContainsFunc(found[:len(found)-1], func(move *model.Move) bool { return model.Contains(writers, move.Node) }):
		d = d.WithHelp("the child workflow of %s can end without setting it", who)
	case !slices.ContainsFunc(writers, func(v int) bool { return v == u.node || c.Reaches(v, u.node) }):
		d.Message = fmt.Sprintf("%s uses %s before %s %s it", subject, key, who, words.Plural(len(writers), "sets", "set"))
		d = d.WithHelp("no edge leads from %s to %s", words.Plural(len(writers), who, "them"), c.Nodes[u.node].ID)
		meant = slices.ContainsFunc(found[:len(found)-1], jumps)
	default:
		d = d.WithHelp("only %s %s it; route this path through %s, or do without", who, words.Plural(len(writers), "sets", "set"), words.Plural(len(writers), who, "one of them"))
	}
	if meant {
		d = asHint(d)
	}
	c.show(d, shownAtUse(c, found, u, key+" unset").because(cause, key))
}

// lostAt returns the join at which a run drops the keys of some failed writer, or None.
func lostAt(m *model.Model, run model.Path, writers []int) int {
	for _, move := range run {
		if move.Fan != nil && m.Nodes[move.Node].Merges && slices.ContainsFunc(move.Fan.Failed, func(v int) bool { return model.Contains(writers, v) }) {
			return move.Node
		}
	}
	return model.None
}
