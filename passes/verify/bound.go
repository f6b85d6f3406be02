package verify

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/runtimes/stepper"
)

// Count is the most times that something can happen.
type Count int64

// Unbounded stands for no limit, and for one past 2⁵³, which JSON cannot carry.
const Unbounded Count = 1 << 53

func (c Count) String() string {
	if c == Unbounded {
		return "unbounded"
	}
	return strconv.FormatInt(int64(c), 10)
}

func (c Count) plus(other Count) Count { return min(c+other, Unbounded) }

func (c Count) times(other Count) Count {
	if high, low := bits.Mul64(uint64(c), uint64(other)); high == 0 && low < uint64(Unbounded) {
		return Count(low)
	}
	return Unbounded
}

// Bound is what no run exceeds.
type Bound struct {
	Nodes  []NodeBound
	Reason string // why a count is Unbounded, or why there are none

	Cost       *float64 // in USD
	CostReason string   // why it is nil
	Loop       *Loop    // the one that contributes most
}

// NodeBound limits one node.
type NodeBound struct {
	ID     string
	Visits Count // arrivals; a node's retries of itself are none
	Runs   Count // executions
}

// Loop is a way back to earlier nodes.
type Loop struct {
	Name  string // the edge or field that closes it
	Span  diag.Span
	Turns Count
}

// budget is what limits a kind of move: a fact of the ledger, the rechecks of a
// gate, or else the one move itself. Each component of the graph has its own,
// since a run that leaves a component never comes back.
type budget struct {
	component int
	fact      stepper.Fact
	move      *move
}

// budgeted is the moves that draw on one budget.
type budgeted struct {
	budget
	limit int
	count Count // the most of them in any run
	// back is one that leads back; the ranks from low to high hold all that do.
	back      *move
	low, high int
}

// bounder works out a Bound from the cycles of a sketch.
//
// It ranks the nodes so that a run goes up in rank except by moves that some
// budget limits. To arrive at a node again, a run must come down past it. So a
// node is visited at most once more than the budgets that span it allow.
type bounder struct {
	*analysis
	graph     digraph.Graph // the moves, between nodes
	component []int
	order     []int // by rank
	rank      []int
	budgets   []*budgeted
	byKey     map[budget]*budgeted
	entered   map[int]Count
	totals    []totals // by component
	endless   bool
}

type totals struct{ restarts, counted, all Count }

func (a *analysis) bound() Bound {
	if a.worst == nil {
		b := &bounder{analysis: a, graph: a.betweenNodes(), byKey: map[budget]*budgeted{}, entered: map[int]Count{}, totals: make([]totals, len(a.Nodes))}
		a.worst = new(b.compute())
	}
	return *a.worst
}

func (b *bounder) compute() Bound {
	b.component, b.order = b.graph.Components(), b.Edges.Order(b.Start)
	slices.SortStableFunc(b.order, func(u, v int) int { return cmp.Compare(b.component[u], b.component[v]) })
	b.rank = ranks(b.order)
	b.gather()
	b.countBudgets()

	visits, runs := b.visits(), make([]Count, len(b.Nodes))
	for v, node := range b.Nodes {
		if runs[v] = visits[v]; node.RetryTarget == v && slices.Contains(node.Outcomes, stepper.Retry) {
			refills := min(visits[v], b.totals[b.component[v]].restarts.plus(1))
			runs[v] = visits[v].plus(refills.times(Count(node.Retries)))
		}
	}
	bound := Bound{Nodes: make([]NodeBound, len(b.Nodes))}
	prices := b.worstPrices()
	bound.Cost, bound.CostReason = b.worstCost(runs, prices)
	bound.Loop = b.heaviestLoop(prices)

	asBranch := make([]Count, len(b.Nodes))
	for _, v := range b.Edges.Order(b.Start) {
		for _, member := range b.Nodes[v].Members {
			asBranch[member] = asBranch[member].plus(runs[v]).plus(asBranch[v])
		}
	}
	for v := range b.Nodes {
		bound.Nodes[v] = NodeBound{b.Nodes[v].ID, visits[v].plus(asBranch[v]), runs[v].plus(asBranch[v])}
		if bound.Nodes[v].Runs == Unbounded {
			bound.Reason = "the count overflows: restarts within restarts multiply past 2^53"
			if b.endless {
				bound.Reason = "a run may never end"
			}
		}
	}
	if bound.Reason != "" && bound.Cost == nil {
		bound.CostReason = bound.Reason
	}
	return bound
}

// gather sorts the moves that stay in their component by the budget that limits them.
func (b *bounder) gather() {
	for i := range b.moves {
		m := &b.moves[i]
		if m.to == stepper.None || b.component[m.node] != b.component[m.To.Node] {
			continue
		}
		key := budget{component: b.component[m.node]}
		spent, spends := m.spent()
		back := b.rank[m.To.Node] <= b.rank[m.node] && (m.Way != stepper.ByRetry || m.To.Node != m.node)
		switch {
		case spends:
			key.fact = spent.Fact
		case m.Way == stepper.ByRecheck:
			key.fact = stepper.Fact{Kind: stepper.GateAwaited, Node: m.Gate}
		case back || m.Way == stepper.ByExhaustion:
			key.move = m
		default:
			continue
		}
		group := b.byKey[key]
		if group == nil {
			group = &budgeted{budget: key, low: len(b.Nodes)}
			b.byKey[key], b.budgets = group, append(b.budgets, group)
		}
		if group.limit = max(group.limit, spent.Value); back {
			group.back, group.low, group.high = cmp.Or(group.back, m), min(group.low, b.rank[m.To.Node]), max(group.high, b.rank[m.node])
		}
	}
}

// countBudgets works out how often each budget can be drawn on, from how often it is refilled.
func (b *bounder) countBudgets() {
	each := func(kind stepper.FactKind, count func(*budgeted, *totals) Count) {
		for _, group := range b.budgets {
			if total := &b.totals[group.component]; group.move == nil && group.fact.Kind == kind {
				group.count = count(group, total)
				if total.counted = total.counted.plus(group.count); kind == stepper.Restarts {
					total.restarts = total.counted
				}
				total.all = total.counted
			}
		}
	}
	each(stepper.Restarts, func(g *budgeted, _ *totals) Count { return b.lives(g.fact.Node).times(Count(g.limit)) })
	each(stepper.Latch, func(g *budgeted, _ *totals) Count { return b.lives(g.fact.Node) })
	each(stepper.Retries, func(g *budgeted, total *totals) Count { return total.restarts.plus(1).times(Count(g.limit)) })
	each(stepper.GateAwaited, func(g *budgeted, _ *totals) Count { // each recheck follows a sending back
		return b.countOf(g.component, stepper.Retries, g.fact.Node).plus(b.countOf(g.component, stepper.Latch, g.fact.Node))
	})

	free := map[*move]bool{}
	for _, m := range b.freeCycles() {
		free[m], b.endless = true, true
	}
	for _, group := range b.budgets {
		if group.move == nil {
			continue
		}
		// An edge back that finds its target cleared is limited only by all else that happens.
		if group.count = Unbounded; group.move.Way == stepper.ByExhaustion {
			total := &b.totals[group.component]
			if !free[group.move] {
				group.count = total.counted.plus(1)
			}
			total.all = total.all.plus(group.count)
		}
	}
}

func (b *bounder) countOf(component int, kind stepper.FactKind, v int) Count {
	if group := b.byKey[budget{component: component, fact: stepper.Fact{Kind: kind, Node: v}}]; group != nil {
		return group.count
	}
	return 0
}

// lives returns how often a node's restart count and latch start from zero:
// once, and again for each restart of a loop around it.
func (b *bounder) lives(v int) Count {
	if v == stepper.None || b.Loops.Header[v] < 0 || !b.LoopsRefill {
		return 1
	}
	header := b.Loops.Header[v]
	if b.entered[header] == 0 {
		b.entered[header] = b.lives(header).times(Count(min(b.MaxRestarts, int(Unbounded))).plus(1))
	}
	return b.entered[header]
}

// visits sweeps up the ranks, adding each budget while it spans them.
func (b *bounder) visits() []Count {
	changes := make([][]Count, len(b.Nodes)+1)
	for _, group := range b.budgets {
		if group.back != nil {
			changes[group.low], changes[group.high+1] = append(changes[group.low], group.count), append(changes[group.high+1], -group.count)
		}
	}
	visits := make([]Count, len(b.Nodes))
	var spanning, change big.Int
	for rank, v := range b.order {
		for _, count := range changes[rank] {
			spanning.Add(&spanning, change.SetInt64(int64(count)))
		}
		if len(b.statesAt[v]) == 0 {
			continue
		}
		// A second arrival also takes a clearing, and every clearing draws on a budget.
		if visits[v] = b.totals[b.component[v]].all; spanning.IsInt64() {
			visits[v] = min(visits[v], Count(spanning.Int64()))
		}
		visits[v] = visits[v].plus(1)
	}
	return visits
}

// heaviestLoop weighs each way back by its turns and the price of the nodes that it spans.
func (b *bounder) heaviestLoop(prices []price) *Loop {
	const freeStep = 1e-9 // so that length decides where nothing costs
	below := make([]float64, len(b.order)+1)
	for rank, v := range b.order {
		below[rank+1] = below[rank] + prices[v].usd + freeStep
	}
	var loop *Loop
	heaviest := 0.0
	for _, group := range b.budgets {
		if group.back == nil || group.move != nil && group.move.Way != stepper.ByExhaustion {
			continue
		}
		if weight := float64(group.count) * (below[group.high+1] - below[group.low]); weight > heaviest*(1+1e-6) { // the first wins a tie, despite rounding
			at := b.placeOf(group.back)
			loop, heaviest = &Loop{at.name, at.span, group.count}, weight
		}
	}
	return loop
}
