package bound

import (
	"slices"

	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file combines the counts of count.go. It counts over the nodes first. If that leaves a
// loop unbounded, it counts again without the moves that no run can make, and then over the
// model's states. Every count is an upper bound, so each node keeps its lowest. Declared
// limits and the runtime's own caps apply last.

// visits is the counts of one workflow's nodes as steps of a run, which leaves out
// their runs as members of another node.
type visits struct {
	nodes   []Node
	ends    bool
	endless [][]*model.Move
	loops   []loop
}

// loop is a way back, with the nodes that it repeats.
type loop struct {
	Loop
	nodes []int
}

// countVisits takes, for each node, the best of several counts that all hold.
func countVisits(m *model.Model, declared []Limit) visits {
	refills, limits := newRefills(m), map[int]*Limit{}
	for i := range declared {
		if v := m.Graph.Vertex(declared[i].Node); v != model.None {
			limits[v] = &declared[i]
		}
	}
	var never map[*model.Move]bool
	best := countBy(&counter{Model: m, refills: refills})
	if !best.ends {
		never = impossible(m, best.endless)
		best.improve(countBy(&counter{Model: m, refills: refills, never: never}))
	}
	if !best.ends {
		best.improve(countBy(&counter{Model: m, refills: refills, never: never, byState: true}))
	}
	if len(limits) > 0 {
		best.improve(countBy(&counter{Model: m, refills: refills, never: never, limits: limits}))
	}
	refilled := refills.within(allMoves(m), true)
	for v := range best.nodes {
		node := &best.nodes[v]
		if limit := limits[v]; limit != nil && countOf(limit.Visits) < node.Visits {
			capVisits(m, v, node, Factor{countOf(limit.Visits), "the limit on " + limit.Node, limit.Span})
		}
		if steps := countOf(m.Runtime.StepLimit); steps > 0 && steps < node.Visits {
			capVisits(m, v, node, Factor{steps, "the runtime's limit on steps", m.Workflow().Source.Span})
		}
		if most, capped := ownCap(m, v, refilled); capped && most < node.Visits {
			capVisits(m, v, node, Factor{most, "the cap on its visits", m.Nodes[v].Source.Span})
		}
	}
	// Caps on single nodes may be enough to end every run.
	if !slices.ContainsFunc(best.nodes, func(node Node) bool { return node.Runs == Unbounded }) {
		best.ends, best.endless = true, nil
	}
	return best
}

// impossible finds the jumps in endless parts that need a budget to run out which no run can spend.
func impossible(m *model.Model, endless [][]*model.Move) map[*model.Move]bool {
	never := map[*model.Move]bool{}
	m.Budget.Allow(m.UsualWork())
	for _, move := range slices.Concat(endless...) {
		if move.Way != stepper.ByExhaustion {
			continue
		}
		making := model.Reaching(func(other *model.Move) bool { return other == move }, move.Node)
		making.Strict = true
		found, decided := m.Find(making)
		never[move] = found == nil && decided
	}
	return never
}

func allMoves(m *model.Model) []*model.Move {
	moves := make([]*model.Move, len(m.Moves))
	for i := range moves {
		moves[i] = &m.Moves[i]
	}
	return moves
}

func countBy(c *counter) visits {
	c.run()
	counted := visits{nodes: make([]Node, len(c.Nodes)), ends: len(c.endless) == 0 && !c.tooDeep, endless: c.endless}
	retries := make([]Count, len(c.Nodes))
	for vertex, result := range c.results {
		v := vertex
		if c.byState {
			v = c.States[vertex].At.Node
		}
		if node := &counted.nodes[v]; c.Reached(v) {
			if node.Visits == 0 {
				node.Product = result.product
			} else { // several states are one node
				node.Product = []Factor{{node.Visits.plus(result.visits), "the ways to get there", c.Nodes[v].Source.Span}}
			}
			node.Visits, retries[v] = node.Visits.plus(result.visits), retries[v].plus(result.retries)
		}
	}
	for v := range counted.nodes {
		counted.nodes[v].ID = c.Nodes[v].ID
		addRetries(c.Model, v, &counted.nodes[v], retries[v])
	}
	for i := 0; i < len(c.loops) && !c.byState; i++ {
		if span := &c.loops[i]; !span.back.RetriesInPlace() {
			place := c.placeOf(span)
			counted.loops = append(counted.loops, loop{Loop{place.Name, place.Span, span.count}, span.vertices})
		}
	}
	return counted
}

// addRetries works out a node's runs from its visits, and from how often its retry
// budget is fresh.
func addRetries(m *model.Model, v int, node *Node, fresh Count) {
	var each Count
	for move := range m.MovesAt(v) {
		if !move.RetriesInPlace() {
			continue
		}
		limit := Unbounded
		for _, entry := range move.Entries {
			if entry.Spends() && entry.Value >= m.Nodes[v].Retries {
				limit = min(limit, countOf(entry.Value))
			}
			if entry.Spends() && entry.Fact.Kind != stepper.Retries {
				fresh = node.Visits
			}
		}
		each = max(each, limit)
	}
	node.Runs = node.Visits.plus(min(fresh, node.Visits).times(each))
	if node.Runs > node.Visits {
		times := (node.Runs + node.Visits - 1) / node.Visits
		node.Product = append(slices.Clip(node.Product), Factor{times, "its retries", m.Nodes[v].Source.Field("max_retries")})
	}
}

func capVisits(m *model.Model, v int, node *Node, most Factor) {
	before := node.Runs
	node.Visits, node.Product = most.Times, []Factor{most}
	addRetries(m, v, node, node.Visits)
	node.Runs = min(node.Runs, before)
}

// ownCap finds a budget that is never refilled, and that every way into a node, or
// every way out of it, draws on.
func ownCap(m *model.Model, v int, refilled func(stepper.Fact) bool) (most Count, capped bool) {
	most = Unbounded
	for _, into := range []bool{true, false} {
		moves, extra := m.MovesAt(v), Count(1) // the last visit need not leave
		if into {
			moves = m.MovesInto(v)
			if v != m.Start {
				extra = 0
			}
		}
		var common []model.Entry
		first := true
		for move := range moves {
			if move.Target == model.None || move.RetriesInPlace() {
				continue
			}
			if first {
				common, first = slices.Clone(move.Entries), false
			}
			common = slices.DeleteFunc(common, func(entry model.Entry) bool { return !entry.Spends() || !slices.Contains(move.Entries, entry) })
			if len(common) == 0 {
				break
			}
		}
		for _, spend := range common {
			if !refilled(spend.Fact) {
				most = min(most, countOf(spend.Value).plus(extra))
			}
		}
	}
	return most, most != Unbounded
}

// improve takes over what another count knows better.
func (best *visits) improve(other visits) {
	better := 0
	for v, node := range other.nodes {
		own := &best.nodes[v]
		if node.Runs < own.Runs {
			own.Runs, own.Product = node.Runs, node.Product
			better++
		}
		own.Visits = min(own.Visits, node.Visits)
	}
	if better > 0 && other.loops != nil {
		best.loops = other.loops
	}
	if !best.ends {
		best.ends, best.endless = other.ends, other.endless
	}
}
