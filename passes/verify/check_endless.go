package verify

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkEndless finds VER002. The bound has found the parts of the workflow that no
// budget limits; this looks for a real run that goes round in one.
func checkEndless(c *checker) {
	reported := map[int]bool{} // a node can be in several parts, once for each of its states
	isReported := func(move *model.Move) bool { return reported[move.Node] }
	var open []*model.Move
	for _, moves := range c.report.Bound.Endless {
		if slices.ContainsFunc(moves, isReported) || !c.goesOn(endlessRun) {
			continue
		}
		unattended := slices.DeleteFunc(slices.Clone(moves), func(move *model.Move) bool { return c.Nodes[move.Node].Work == ir.Human })
		if !reportLasso(c, unattended) && !reportLasso(c, moves) {
			open = append(open, moves[0])
			continue
		}
		for _, move := range moves {
			reported[move.Node] = true
		}
	}
	for _, move := range open {
		if !isReported(move) {
			reported[move.Node] = true
			c.unknown(endlessRun.At(c.PlaceOf(move).Span, "no budget was found that ends the loop through %s, nor a run that stays in it", c.Nodes[move.Node].ID))
		}
	}
}

// reportLasso looks for a run that gets to a cycle of some moves, and can repeat it.
func reportLasso(c *checker, moves []*model.Move) (reported bool) {
	const tries = 8
	if len(moves) == 0 { // every node of the loop is a person
		return false
	}
	inside := make(map[*model.Move]bool, len(moves))
	for _, move := range moves {
		inside[move] = true
	}
	pivots := closingMoves(c.Model, moves)
	for _, pivot := range pivots[:min(len(pivots), tries)] {
		found, _ := c.Find(model.Monitor{
			Sites: []int{pivot.Node}, Fault: func(move *model.Move) bool { return move == pivot },
			Effect: func(move *model.Move) model.Effect {
				switch {
				case move == pivot:
					return model.Raise
				case !inside[move] && !move.RetriesInPlace(): // spent retries may be what closes the loop
					return model.Lower
				}
				return model.Keep
			},
		})
		if found == nil {
			continue
		}
		first := len(found) - 2
		for found[first] != pivot {
			first--
		}
		if !repeats(c.Model, found, found[first+1:]) {
			continue
		}
		proof := c.shownBy(found)
		if proof.run != nil {
			proof.run.Cycle = len(found) - 1 - first
		}
		if pivot.Way != stepper.ByExhaustion {
			proof = proof.because("no cap", "the loop that "+c.PlaceOf(pivot).Name+" closes")
		}
		c.show(describeEndless(c.Model, found[first:]), proof)
		return true
	}
	return false
}

// closingMoves lists the moves that lie on a cycle of some moves, with those that
// most plainly close one first: jumps, and then edges that lead back. Of moves that differ
// only in their values, all but one come last.
func closingMoves(m *model.Model, moves []*model.Move) []*model.Move {
	local := map[int]int{} // by state
	number := func(state int) int {
		if _, met := local[state]; !met {
			local[state] = len(local)
		}
		return local[state]
	}
	graph := make(digraph.Graph, 2*len(moves))
	for _, move := range moves {
		from, to := number(move.From), number(move.Target)
		graph[from] = append(graph[from], to)
	}
	component := graph.Components()
	var jumps, backEdges, others, alike []*model.Move
	met := map[[3]int]bool{}
	for _, move := range moves {
		if component[local[move.From]] != component[local[move.Target]] || move.RetriesInPlace() {
			continue
		}
		step := [3]int{move.Node, move.To.Node, int(move.Way)}
		switch {
		case met[step]:
			alike = append(alike, move)
		case move.Way == stepper.ByExhaustion:
			jumps = append(jumps, move)
		case m.Loops.BackEdge(move.Node, move.To.Node):
			backEdges = append(backEdges, move)
		default:
			others = append(others, move)
		}
		met[step] = true
	}
	return slices.Concat(jumps, backEdges, others, alike)
}

// repeats reports whether real counters allow a cycle many more times after a run.
func repeats(m *model.Model, run, cycle model.Path) bool {
	const steps = 2000
	counters := m.NewCounters()
	model.Follow(counters, run...)
	for range max(steps/len(cycle), 3) {
		if model.Follow(counters, cycle...) != nil {
			return false
		}
	}
	return true
}

// describeEndless words a cycle, which starts and ends with the move that closes it.
func describeEndless(m *model.Model, cycle model.Path) diag.Diagnostic {
	const mostShown = 8
	var ids []string
	attended, closing := false, cycle[0]
	cycle = slices.DeleteFunc(slices.Clone(cycle), (*model.Move).RetriesInPlace)
	for i, move := range cycle {
		attended = attended || m.Nodes[move.Node].Work == ir.Human
		if i < mostShown || i == len(cycle)-1 {
			ids = append(ids, m.Nodes[move.Node].ID)
		} else if i == mostShown {
			ids = append(ids, "…")
		}
	}
	d := endlessRun.At(m.PlaceOf(closing).Span, "the run can go round %s for ever", strings.Join(ids, " → "))
	switch {
	case attended:
		d.Message += ", as long as a person keeps choosing to"
		return asHint(d).WithHelp("for a bound, declare a limit: %s %s N", limitKeyword, ids[0])
	case closing.Way == stepper.ByExhaustion:
		return d.WithHelp("%s counts no jump by %s once the retries are spent, not even under max_restarts; make %s lead away from %s",
			m.Runtime, closing.Jump.Field, closing.Jump.Target, ids[0])
	}
	if m.Runtime.Assumed && m.Order().Succeeds() {
		return asHint(d).WithHelp("%s is only assumed, and another runtime may limit this loop; name the runtime, or declare a limit: %s %s N", m.Runtime.Name, limitKeyword, ids[0])
	}
	d.Severity = diag.Warning // the loop is plainly meant, and only its cap is missing
	return d.WithHelp("nothing on %s limits this loop; give it a cap, or if a script counts its turns, declare that: %s %s N", m.Runtime.Name, limitKeyword, ids[0])
}
