package verify

import (
	"slices"
	"strings"

	"dipgen/internal/digraph"
	"dipgen/runtimes/stepper"
)

// freeCycles returns the fallbacks that lie on a cycle of the sketch in which
// nothing is counted. Edges alone form no such cycle, since the second arrival
// at a node is a restart.
func (a *analysis) freeCycles() []*move {
	free := make(digraph.Graph, len(a.states))
	var uncounted []*move
	for i := range a.moves {
		if m := &a.moves[i]; m.Way == stepper.ByExhaustion && !m.counted() {
			uncounted = append(uncounted, m)
		}
	}
	if len(uncounted) == 0 {
		return nil
	}
	for i := range a.moves {
		if m := &a.moves[i]; m.to != stepper.None && !m.counted() {
			free[m.from] = append(free[m.from], m.to)
		}
	}
	component := free.Components()
	return slices.DeleteFunc(uncounted, func(m *move) bool { return component[m.from] != component[m.to] })
}

// checkEndless finds VER002: a run that takes one fallback twice, and spends
// nothing in between, can do so for ever.
func (a *analysis) checkEndless() {
	reported := map[int]bool{}
	for _, fallback := range a.freeCycles() {
		if reported[fallback.node] || !a.wants(endlessRun) {
			continue
		}
		found := a.find(watch{sites: []int{fallback.node}, fault: func(m *move) bool { return m == fallback }, effect: func(m *move) effect {
			switch {
			case m == fallback:
				return raise
			case m.counted():
				return lower
			}
			return keep
		}})
		if found == nil {
			continue
		}
		first := len(found) - 2
		for found[first] != fallback {
			first--
		}
		var cycle []string
		for _, m := range found[first:] {
			cycle = append(cycle, a.Nodes[m.node].ID)
			reported[m.node] = reported[m.node] || m.Way == stepper.ByExhaustion
		}
		span, field, id := a.jumpSource(fallback)
		trace := a.trace(found)
		if trace != nil {
			trace.Cycle = len(cycle) - 1
		}
		a.show(endlessRun, endlessRun.At(span, "the run can go round %s for ever", strings.Join(cycle, " → ")).
			WithHelp("runtime %s counts no jump by %s once the retries are spent, not even under max_restarts; make %s lead away from %s", a.Runtime, field, id, cycle[0]), trace)
	}
}
