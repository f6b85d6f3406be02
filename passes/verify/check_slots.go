package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/intent"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file computes the reaching definitions of keys such as last_response, which every node
// of a kind overwrites. It reports a use that gets the value of one node where an earlier
// node's was plainly meant.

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
			switch {
			case checked[u.node] || !c.Reached(u.node) || u.field == "reads" || !c.goesOn(lostSlot):
			case u.fillsText():
				checked[u.node] = true
				checkSlotReader(c, slot, u, readers)
			case !c.explained[u.node] && slot != stepper.HumanResponse:
				checked[u.node] = checkAwaited(c, slot, u)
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
			if earlier := describedWriter(c.Model, u, slot, writer); earlier != model.None && len(writers) == 1 && !readers[writer] {
				reportOverwritten(c, slot, u, earlier, writer)
			}
			continue
		}
		// Whoever reads the slot in between has had the earlier value. So has any agent, if it is a person's answer.
		consumed := func(v int) bool {
			return readers[v] && !isSilent(c.Model, writer) || c.Nodes[v].Work == ir.Agent && slot == stepper.HumanResponse
		}
		for _, earlier := range lastWriters(c.Model, writer, slot, consumed) {
			if earlier != writer && !readers[writer] && saysMuch(c.Model, earlier, slot) {
				reportOverwritten(c, slot, u, earlier, writer)
				return
			}
		}
	}
	printsFirst := func(crash script.Crash) bool { return crash.Text != "" }
	if len(writers) == 1 && isSilent(c.Model, writers[0]) && !slices.ContainsFunc(c.Tool(writers[0]).Output.Crashes, printsFirst) {
		writer := &c.Nodes[writers[0]]
		c.flag(lostSlot.At(u.span(c.Model), "%s uses %s, but %s prints nothing", u.subject(c.Model), slot, writer.ID).
			WithRelated(writer.Source.Span, "this sets it last").WithHelp("let %s print what %s needs, or name the file that holds it", writer.ID, c.Nodes[u.node].ID), "", "")
	}
}

// saysLittle reports whether a node leaves nothing in a slot that a prompt could want:
// a tool that prints only a fixed message (not a path), or only a marker for its own
// edges. The second of two people who answer in a row counts too.
func saysLittle(m *model.Model, v int, slot string) bool {
	if m.Nodes[v].Work != ir.Tool {
		return slot == stepper.HumanResponse
	}
	tool := m.Tool(v)
	texts := tool.Output.Success
	routes := slices.ContainsFunc(texts, func(text script.Text) bool {
		return tool.Tested[string(text.TrimRight())] != nil || tool.MarkerIn(string(text)) != ""
	})
	oneWord := !slices.ContainsFunc(texts, func(text script.Text) bool { return !text.Known() || len(strings.Fields(string(text))) > 1 })
	fixedMessage := len(texts) == 1 && texts[0].Known() && !strings.ContainsAny(strings.TrimRight(string(texts[0]), ".\n"), "./")
	return isSilent(m, v) || fixedMessage || routes && oneWord
}

// isSilent reports whether a node is a tool that prints nothing when it succeeds.
func isSilent(m *model.Model, v int) bool {
	return m.Nodes[v].Work == ir.Tool && !m.Tool(v).AlwaysFails() &&
		!slices.ContainsFunc(m.Tool(v).Output.Success, func(text script.Text) bool { return text.TrimRight() != "" })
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
	phrase := strings.FieldsFunc(leadIn(m, u), func(r rune) bool { return strings.ContainsRune(" \t\n:,.()`*\"", r) })
	for i, word := range slices.Backward(phrase) {
		id, possessive := strings.CutSuffix(word, "'s")
		cited := possessive || i > 0 && slices.Contains([]string{"of", "from", "by"}, phrase[i-1])
		if v := m.Graph.Vertex(id); cited && v != model.None && model.Contains(m.Keys.Setters(slot), v) && m.Order().RunsBefore(v, u.node) {
			return v
		}
	}
	return model.None
}

// describedWriter returns the writer of a slot before the last, if a prompt describes
// what it fills in by a word of that node's name, as in "carry out this plan:", and
// the last writer has nothing of that word. Otherwise it is None.
func describedWriter(m *model.Model, u use, slot string, last int) int {
	const mostWords, shortest = 3, 4
	writer, phrase := &m.Nodes[last], intent.Words(leadIn(m, u))
	own := strings.ToLower(writer.ID + " " + writer.Label + " " + textOf(writer.Node))
	earlier := lastWriters(m, last, slot, func(int) bool { return false })
	// An agent is shown the reply before its own, and may pass on a better one.
	passesOn := writer.Work == ir.Agent && (soundsLikeJudge(writer.Node) || intent.HasWord(own, "refine* improve* better revis* rewrit* polish* edit* summar* merge* synthes*"))
	if len(earlier) != 1 || earlier[0] == u.node || passesOn {
		return model.None
	}
	for _, word := range intent.Words(m.Nodes[earlier[0]].ID) {
		stem := strings.TrimSuffix(word, "s")
		if len(stem) >= shortest && intent.HasWord(strings.Join(phrase[max(len(phrase)-mostWords, 0):], " "), stem+"*") && !strings.Contains(own, stem) {
			return earlier[0]
		}
	}
	return model.None
}

// leadIn returns the few words of a prompt before a placeholder.
func leadIn(m *model.Model, u use) string {
	const lookBack = 80
	for field, text := range filledTexts(&m.Nodes[u.node]) {
		if before, _, found := strings.Cut(text, "${"+u.name+"}"); field == u.field && found {
			return before[max(len(before)-lookBack, strings.LastIndex(before, "}")+1, 0):]
		}
	}
	return ""
}

// checkAwaited looks for a guard that waits for a word of which the slot's last writer
// knows nothing. If the writer before it gives that word, it is overwritten.
func checkAwaited(c *checker, slot string, u use) (reported bool) {
	route, anyNode := u.route, func(int) bool { return false }
	test, single := route.When.(ir.Comparison)
	if !single || test.Op == "in" || c.Runtime.OpenContext {
		return false
	}
	writers := []int{u.node}
	if !c.Keys.Writes(u.node, slot) {
		writers = lastWriters(c.Model, u.node, slot, anyNode)
	}
	takesRoute := func(move *model.Move) bool { return move.Route == route && !move.Unlikely }
	if len(writers) != 1 || mayGive(c.Model, writers[0], test.Value) || !c.HasMove(u.node, takesRoute) {
		return false
	}
	writer, at := &c.Nodes[writers[0]], u.span(c.Model)
	for _, earlier := range lastWriters(c.Model, writers[0], slot, anyNode) {
		if first := &c.Nodes[earlier]; !slices.Contains(first.Keys, slot) && gives(c.Model, earlier, test.Value) {
			c.flag(lostSlot.At(at, "%s waits for %q, which %s gives, but %s has overwritten %s by then", u.subject(c.Model), test.Value, first.ID, writer.ID, slot).
				WithRelated(writer.Source.Span, "this sets it last").WithHelp("test ctx.%s instead", stepper.Scoped(first.ID, slot)), "", "")
			return true
		}
	}
	if writer.Work != ir.Agent || !isAllCapitals(test.Value) {
		return false
	}
	c.flag(lostVerdict.At(at, "%s waits for %q, which the prompt of %s never asks for", u.subject(c.Model), test.Value, writer.ID).
		WithHelp("ask for that word in the prompt, or test for one that it asks for"), "", "")
	return true
}

// gives reports whether a node's prompt or script spells out a marker.
func gives(m *model.Model, v int, marker string) bool {
	if m.Nodes[v].Work == ir.Tool {
		return slices.ContainsFunc(m.Tool(v).Output.Success, func(text script.Text) bool { return strings.Contains(string(text), marker) })
	}
	return isAllCapitals(marker) && strings.Contains(textOf(m.Nodes[v].Node), marker)
}

// mayGive reports whether a node's text has all the words of a marker, or takes in
// other text that may have them.
func mayGive(m *model.Model, v int, marker string) bool {
	text := textOf(m.Nodes[v].Node)
	own := intent.Words(text)
	return text == "" || strings.Contains(text, "${") || slices.ContainsFunc(fileUses(m, v), func(u fileUse) bool { return !u.written }) ||
		!slices.ContainsFunc(intent.Words(marker), func(word string) bool { return !slices.Contains(own, word) })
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
