package bound

import (
	"cmp"
	"math/big"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file counts visits by building a lexicographic ranking function, as bound
// analysers for counter systems do.
//
// Take a strongly connected part of the graph that a run enters at most E times.
// A budget that no move within the part refills allows E × its limit of the moves
// that draw on it. Remove those moves, and the part falls into smaller parts that
// can be put in a row. To come back to one of them, a run must take a removed move
// that spans it. That bounds how often it is entered, and so on down to single
// nodes. A part in which nothing can be removed may go on for ever.

// deepest is how many levels of parts are followed.
const deepest = 256

// counter counts the visits of the vertices of a graph of moves. The vertices are
// either nodes or, which is slower and sometimes tighter, the model's states.
type counter struct {
	*model.Model
	refills *refills
	limits  map[int]*Limit // by node
	byState bool
	never   map[*model.Move]bool // moves that no real run makes

	results []result // by vertex
	endless [][]*model.Move
	tooDeep bool
	loops   []spanning // of the outermost parts, and those within
	local   []int      // by vertex, its number in the part at hand
}

// result is what is known of one vertex.
type result struct {
	visits  Count
	retries Count // how often its retry budget is fresh
	product []Factor
}

// part is a strongly connected part of the graph, and what is known of its surroundings.
type part struct {
	vertices []int
	moves    []*model.Move
	entries  Count
	// lives says, by kind of fact, how often one starts from zero. It counts only up to entries.
	lives   map[stepper.FactKind]Count
	product []Factor
	depth   int
}

func (p *part) livesOf(kind stepper.FactKind) Count {
	if lives, known := p.lives[kind]; known {
		return min(lives, p.entries)
	}
	return 1
}

// group is the moves of a part that draw on one budget.
type group struct {
	count Count // the most of them in a run
	moves []*model.Move
	limit *Limit // if the budget is a declared one
}

// spanning is a group's way back over a row of smaller parts.
type spanning struct {
	*group
	back      *model.Move
	low, high int
	vertices  []int // those that it spans
}

func (c *counter) from(move *model.Move) int {
	if c.byState {
		return move.From
	}
	return move.Node
}

func (c *counter) to(move *model.Move) int {
	if c.byState {
		return move.Target
	}
	return move.To.Node
}

func (c *counter) run() {
	size := len(c.Nodes)
	if c.byState {
		size = len(c.States)
	}
	c.results, c.local = make([]result, size), make([]int, size)
	whole := part{vertices: make([]int, size), entries: 1}
	for v := range size {
		whole.vertices[v] = v
	}
	for i := range c.Moves {
		// A retry in place is no visit. It matters only if it lets a loop go on.
		if move := &c.Moves[i]; move.Target != model.None && !c.never[move] && (!move.RetriesInPlace() || c.refills.reopensLoops(move)) {
			whole.moves = append(whole.moves, move)
		}
	}
	c.split(whole, whole.moves, nil)
}

func (c *counter) settle(p part) {
	for _, v := range p.vertices {
		c.results[v] = result{p.entries, p.livesOf(stepper.Retries), p.product}
	}
}

// count bounds the visits of a part's vertices.
func (c *counter) count(p part) {
	cycles := slices.ContainsFunc(p.moves, func(move *model.Move) bool { return !move.RetriesInPlace() || len(p.vertices) > 1 })
	if !cycles {
		c.settle(p)
		return
	}
	if p.depth > deepest || c.Budget.Cancelled() {
		c.tooDeep, p.entries = true, Unbounded
		c.settle(p)
		return
	}
	// Once a count has overflowed, all that is left to show is that the run ends. Loops
	// that refill the loops inside them cannot prevent that.
	refilled := c.refills.within(p.moves, p.entries != Unbounded)
	groups, kept := c.groupByLimit(p)
	if len(groups) == 0 {
		groups, kept = c.groupByBudget(p, refilled)
	}
	if len(groups) > 0 {
		c.split(p, kept, groups)
		return
	}
	// A move that needs its target not to be completed can go round only if something clears it.
	free := slices.DeleteFunc(kept, func(move *model.Move) bool { return needsFreshTarget(move, refilled) })
	if len(free) > 0 {
		c.endless, p.entries, p.lives = append(c.endless, free), Unbounded, map[stepper.FactKind]Count{stepper.Retries: Unbounded}
	}
	c.settle(p)
}

func needsFreshTarget(move *model.Move, refilled func(stepper.Fact) bool) bool {
	completed := stepper.Fact{Kind: stepper.Completed, Node: move.To.Node}
	asked := model.Entry{Entry: stepper.Entry{Op: stepper.Is, Fact: completed, Value: 1}, Answer: 0}
	return slices.Contains(move.Entries, asked) && !refilled(completed)
}

// groupByLimit takes out the moves that leave a node with a declared limit.
func (c *counter) groupByLimit(p part) (groups []*group, kept []*model.Move) {
	if len(c.limits) == 0 {
		return nil, nil
	}
	byNode := map[int]*group{}
	for _, move := range p.moves {
		limit := c.limits[move.Node]
		if limit == nil || move.RetriesInPlace() {
			kept = append(kept, move)
			continue
		}
		if byNode[move.Node] == nil {
			byNode[move.Node] = &group{count: countOf(limit.Visits), limit: limit}
			groups = append(groups, byNode[move.Node])
		}
		byNode[move.Node].moves = append(byNode[move.Node].moves, move)
	}
	return groups, kept
}

// groupByBudget takes out the moves that draw on a budget which is not refilled.
func (c *counter) groupByBudget(p part, refilled func(stepper.Fact) bool) (groups []*group, kept []*model.Move) {
	byFact := map[stepper.Fact]*group{}
	add := func(fact stepper.Fact, count Count, move *model.Move) {
		if byFact[fact] == nil {
			byFact[fact] = &group{}
			groups = append(groups, byFact[fact])
		}
		g := byFact[fact]
		g.count, g.moves = max(g.count, count), append(g.moves, move)
	}
	var rechecks []*model.Move
	stillSentBack := map[int]bool{}
	for _, move := range p.moves {
		switch spend, found := tightestSpend(move, refilled); {
		case found:
			add(spend.Fact, p.livesOf(spend.Fact.Kind).times(countOf(spend.Value)), move)
		case move.Way == stepper.ByRecheck:
			rechecks = append(rechecks, move)
		default:
			kept = append(kept, move)
			if move.Gate != model.None {
				stillSentBack[move.Gate] = true
			}
		}
	}
	// A gate is rechecked once after each time that the exit has sent the run back for it.
	for _, move := range rechecks {
		if stillSentBack[move.Gate] {
			kept = append(kept, move)
			continue
		}
		var count Count
		if p.depth > 1 { // it may have been sent back before the run entered this part
			count = p.entries
		}
		for _, kind := range []stepper.FactKind{stepper.Retries, stepper.Latch} {
			if sendings := byFact[stepper.Fact{Kind: kind, Node: move.Gate}]; sendings != nil {
				count = count.plus(sendings.count)
			}
		}
		add(stepper.Fact{Kind: stepper.GateAwaited, Node: move.Gate}, max(count, 1), move)
	}
	return groups, kept
}

// tightestSpend returns the smallest budget that a move draws on and that is not refilled.
func tightestSpend(move *model.Move, refilled func(stepper.Fact) bool) (tightest stepper.Entry, found bool) {
	for _, entry := range move.Entries {
		if entry.Spends() && (!found || entry.Value < tightest.Value) && !refilled(entry.Fact) {
			tightest, found = entry.Entry, true
		}
	}
	return tightest, found
}

// split divides a part into those that its kept moves hold together, and counts each.
func (c *counter) split(p part, kept []*model.Move, removed []*group) {
	for i, v := range p.vertices {
		c.local[v] = i
	}
	graph := make(digraph.Graph, len(p.vertices))
	for _, move := range kept {
		graph[c.local[c.from(move)]] = append(graph[c.local[c.from(move)]], c.local[c.to(move)])
	}
	component := graph.Components()
	rank := func(v int) int { return component[c.local[v]] }
	parts := make([]part, slices.Max(component)+1)
	row := slices.SortedStableFunc(slices.Values(p.vertices), func(u, v int) int { return cmp.Compare(rank(u), rank(v)) })
	starts := make([]int, len(parts)+1) // of each part in row
	for i, v := range row {
		starts[rank(v)+1] = i + 1
	}
	for i := range parts {
		starts[i+1] = max(starts[i+1], starts[i])
		parts[i].vertices = row[starts[i]:starts[i+1]]
	}
	var crossing []*model.Move
	for _, move := range kept {
		if at := rank(c.from(move)); at == rank(c.to(move)) {
			parts[at].moves = append(parts[at].moves, move)
		} else {
			crossing = append(crossing, move)
		}
	}

	var spans []spanning
	for _, g := range removed {
		span := spanning{group: g, low: len(parts), high: -1}
		for _, move := range g.moves {
			from, to := rank(c.from(move)), rank(c.to(move))
			if to <= from && (!move.RetriesInPlace() || len(parts[from].vertices) > 1) {
				span.back, span.low, span.high = cmp.Or(span.back, move), min(span.low, to), max(span.high, from)
			}
		}
		if span.back != nil {
			span.vertices = row[starts[span.low]:starts[span.high+1]]
			spans = append(spans, span)
		}
	}
	if p.entries != Unbounded {
		c.loops = append(c.loops, spans...)
	}
	lives := p.lives
	if p.depth > 0 { // a run never comes back to a part of the whole graph
		lives = c.livesAfter(p, removed, crossing)
	}
	returns, largest := sumOfSpans(spans, len(parts)), largestSpans(spans, len(parts))
	for i := range parts {
		inner := &parts[i]
		inner.entries, inner.lives, inner.product, inner.depth = p.entries.plus(returns[i]), lives, p.product, p.depth+1
		if largest[i] != nil && p.entries != Unbounded {
			inner.product = append(slices.Clip(p.product), c.factor(largest[i], (inner.entries+p.entries-1)/p.entries))
		}
	}
	for _, inner := range parts {
		c.count(inner)
	}
}

func (c *counter) factor(span *spanning, times Count) Factor {
	place := c.placeOf(span)
	return Factor{times, place.Name, place.Span}
}

func (c *counter) placeOf(span *spanning) model.Place {
	if span.limit != nil {
		return model.Place{Span: span.limit.Span, Name: "the limit on " + span.limit.Node}
	}
	return c.PlaceOf(span.back)
}

// livesAfter works out how often each kind of fact starts from zero in the smaller
// parts: once more for each removed move that can refill it. A refill by a move
// between those parts is not counted, and so may come with every entry.
func (c *counter) livesAfter(p part, removed []*group, crossing []*model.Move) map[stepper.FactKind]Count {
	lives := map[stepper.FactKind]Count{}
	for kind := range c.refills.spent {
		lives[kind] = max(p.lives[kind], 1)
		refills := func(move *model.Move) bool { return c.refills.mayRefill(move, kind) }
		for _, g := range removed {
			if slices.ContainsFunc(g.moves, refills) {
				lives[kind] = lives[kind].plus(g.count)
			}
		}
		if slices.ContainsFunc(crossing, refills) {
			lives[kind] = Unbounded
		}
	}
	return lives
}

// sumOfSpans sweeps along a row of parts, and adds up the counts that span each.
func sumOfSpans(spans []spanning, parts int) []Count {
	sums := make([]Count, parts)
	if len(spans) == 0 {
		return sums
	}
	changes := make([][]Count, parts+1)
	for _, span := range spans {
		changes[span.low], changes[span.high+1] = append(changes[span.low], span.count), append(changes[span.high+1], -span.count)
	}
	var sum, change big.Int // many counts near 2⁵³ overflow an int64
	for i := range sums {
		for _, count := range changes[i] {
			sum.Add(&sum, change.SetInt64(int64(count)))
		}
		sums[i] = Unbounded
		if sum.IsInt64() {
			sums[i] = min(Count(sum.Int64()), Unbounded)
		}
	}
	return sums
}

// largestSpans finds for each part the span over it with the highest count.
func largestSpans(spans []spanning, parts int) []*spanning {
	largest := make([]*spanning, parts)
	after := make([]int, parts) // for a part that has one, a later part that may have none
	slices.SortStableFunc(spans, func(a, b spanning) int { return cmp.Compare(b.count, a.count) })
	for i := range spans {
		span := &spans[i]
		for at := span.low; at <= span.high; {
			next := max(after[at], at+1)
			largest[at], after[at] = cmp.Or(largest[at], span), max(after[at], span.high+1)
			at = next
		}
	}
	return largest
}
