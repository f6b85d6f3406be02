package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkSlots finds GEN182. A slot is a key that every node of some kind sets, so a
// reader gets the value of whichever ran last.
func checkSlots(c *checker) {
	uses := findUses(c.Model)
	for _, slot := range []string{stepper.ToolStdout, stepper.LastResponse, stepper.HumanResponse} {
		readers := map[int]bool{}
		for _, u := range uses[slot] {
			readers[u.node] = readers[u.node] || u.fillsText()
		}
		checked := map[int]bool{}
		for _, u := range uses[slot] {
			if u.fillsText() && !checked[u.node] && c.Reached(u.node) && c.goesOn(lostSlot) {
				checked[u.node] = true
				checkSlotReader(c, slot, u, readers)
			}
		}
	}
}

// lastWriters walks back from a node, along the moves in which nothing fails, to the
// nodes that can have set a slot last. It stops at a node for which stop is true.
func lastWriters(m *model.Model, v int, slot string, stop func(int) bool) (writers []int) {
	seen := map[int]bool{}
	for pending := []int{v}; len(pending) > 0 && m.Budget.Spend(1); pending = pending[1:] {
		for move := range m.MovesInto(pending[0]) {
			from := move.Node
			if seen[from] || move.Route == nil {
				continue
			}
			seen[from] = true
			if m.SetBy(move, slot) != model.Unset {
				writers = append(writers, from)
			} else if !stop(from) {
				pending = append(pending, from)
			}
		}
	}
	return writers
}

func checkSlotReader(c *checker, slot string, u use, readers map[int]bool) {
	writers := lastWriters(c.Model, u.node, slot, func(int) bool { return false })
	if named := namedWriter(c.Model, u, slot); named != model.None && len(writers) > 0 && !slices.Contains(writers, named) {
		reportOverwritten(c, slot, u, named, writers[0])
		return
	}
	for _, writer := range writers {
		if c.Nodes[writer].Merges {
			if reportMerged(c, slot, u, writer) {
				return
			}
			continue
		}
		if !saysLittle(c.Model, writer, slot) {
			continue
		}
		// Whoever reads the slot in between has had the earlier value. So has any agent, if it is a person's answer.
		consumed := func(v int) bool { return readers[v] || c.Nodes[v].Work == ir.Agent }
		for _, earlier := range lastWriters(c.Model, writer, slot, consumed) {
			if earlier != writer && !readers[writer] && saysMuch(c.Model, earlier, slot) {
				reportOverwritten(c, slot, u, earlier, writer)
				return
			}
		}
	}
}

// saysLittle reports whether a node leaves nothing in a slot that a prompt could want:
// a tool that prints nothing, or only a word for its own edges. Of two people who
// answer in a row, the second counts too.
func saysLittle(m *model.Model, v int, slot string) bool {
	if m.Nodes[v].Work != ir.Tool {
		return slot == stepper.HumanResponse
	}
	tool := m.Tool(v)
	texts := tool.Output.Success
	silent := !slices.ContainsFunc(texts, func(text script.Text) bool { return text.TrimRight() != "" })
	routes := slices.ContainsFunc(texts, func(text script.Text) bool {
		return tool.Tested[string(text.TrimRight())] != nil || tool.MarkerIn(string(text)) != ""
	})
	oneWord := !slices.ContainsFunc(texts, func(text script.Text) bool { return !text.Known() || len(strings.Fields(string(text))) > 1 })
	return len(texts) > 0 && (silent || routes && oneWord)
}

// saysMuch reports whether a node leaves something in a slot that is worth reading.
func saysMuch(m *model.Model, v int, slot string) bool {
	if m.Nodes[v].Work != ir.Tool {
		return slot == stepper.HumanResponse && m.Nodes[v].Work == ir.Human && len(m.Nodes[v].Declares) == 0
	}
	return slices.ContainsFunc(m.Tool(v).Output.Success, func(text script.Text) bool { return !text.Known() })
}

// namedWriter returns the earlier writer of a slot that a prompt names as the source
// of what it fills in, as in "the output of Plan: ${ctx.last_response}". It is None
// if there is none.
func namedWriter(m *model.Model, u use, slot string) int {
	const lookBack = 80
	for field, text := range filledTexts(&m.Nodes[u.node]) {
		before, _, found := strings.Cut(text, "${"+u.name+"}")
		if field != u.field || !found {
			continue
		}
		before = before[max(len(before)-lookBack, strings.LastIndex(before, "}")+1, 0):]
		phrase := strings.FieldsFunc(before, func(r rune) bool { return strings.ContainsRune(" \t\n:,.()`*\"", r) })
		for i, word := range slices.Backward(phrase) {
			id, possessive := strings.CutSuffix(word, "'s")
			cited := possessive || i > 0 && slices.Contains([]string{"of", "from", "by"}, phrase[i-1])
			if v := m.Graph.Vertex(id); cited && v != model.None && model.Contains(m.Keys.Setters(slot), v) && m.Order().RunsBefore(v, u.node) {
				return v
			}
		}
	}
	return model.None
}

// runThrough finds a run that gets to a reader with a slot last set by one node.
func runThrough(c *checker, slot string, writer, reader int, avoid func(*model.Move) bool) model.Path {
	found, _ := c.Find(model.Monitor{Sites: []int{reader}, Avoid: avoid, Effect: func(move *model.Move) model.Effect {
		switch {
		case c.SetBy(move, slot) == model.Unset:
			return model.Keep
		case move.Node == writer:
			return model.Raise
		}
		return model.Lower
	}})
	return found
}

func reportOverwritten(c *checker, slot string, u use, meant, writer int) {
	found := runThrough(c, slot, writer, u.node, nil)
	if found == nil {
		return
	}
	first, second := &c.Nodes[meant], &c.Nodes[writer]
	d := lostSlot.At(u.span(c.Model), "%s uses %s, but %s has overwritten what %s left there", u.subject(c.Model), slot, second.ID, first.ID).
		WithRelated(second.Source.Span, "this sets it last").WithHelp("for the value of %s, write ${ctx.%s}", first.ID, stepper.Scoped(first.ID, slot))
	if slot == stepper.HumanResponse && namedWriter(c.Model, u, slot) == model.None && !c.Order().RunsBefore(writer, u.node) {
		d = asHint(d)
	}
	c.show(d, c.shownBy(found).endingIn(fmt.Sprintf("starts with the %s of %s", slot, second.ID)))
}

// reportMerged reports a slot that several branches set before their join.
func reportMerged(c *checker, slot string, u use, join int) bool {
	found := runThrough(c, slot, join, u.node, nil)
	for _, move := range slices.Backward(found) {
		if move.Node != join || move.Fan == nil {
			continue
		}
		rivals := c.MemberWriters(move.Fan.Fork, slot)
		if len(rivals) < 2 {
			return false
		}
		d := lostSlot.At(u.span(c.Model), "%s uses %s, which after %s holds the value of only one of %s", u.subject(c.Model), slot, c.Nodes[join].ID, names(c.Model, rivals)).
			WithHelp("give each branch a key of its own under writes, or have each write a file")
		c.show(d, c.shownBy(found).endingIn(fmt.Sprintf("starts with the %s of one branch", slot)))
		return true
	}
	return false
}
