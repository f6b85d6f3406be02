package translate

import (
	"cmp"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// This file writes the minimised automaton's transitions as edges whose guards exclude each other.

func (b *builder) addRoutes() {
	b.addLeaves(b.out.Nodes[0], b.plainest(b.begin))
	for class, s := range b.classes {
		switch from := b.leavers[class]; {
		case s.branches != nil:
			b.addJoin(from, s.rows[0], s.rows[1])
		case from.Kind() == ir.Human:
			b.addOptions(from, s)
		case from.Kind() == ir.Conditional && len(s.rows) > 0:
			b.addLeaves(from, b.plainest(s.rows[0]))
		default:
			b.addOutcomes(from, s.rows)
		}
	}
}

// addLeaves routes a node that has one outcome.
func (b *builder) addLeaves(from *ir.Node, leaves []leaf) {
	for _, l := range leaves {
		b.addEdge(from, b.destination(l.to), l)
	}
	b.makeLastPlain(from)
}

func outcomeIs(op string, outcome stepper.Outcome) ir.Predicate {
	return ir.Comparison{Variable: "ctx." + stepper.OutcomeKey, Op: op, Value: string(outcome)}
}

// addOutcomes gives each outcome that has routes of its own a guard. Any other,
// even one that only the target has, goes where a failure does.
func (b *builder) addOutcomes(from *ir.Node, rows []row) {
	if len(rows) == 0 {
		return
	}
	failure := rows[max(slices.IndexFunc(rows, func(r row) bool { return r.result.Outcome == stepper.Fail }), 0)]
	var otherwise []ir.Predicate
	for _, r := range rows {
		outcome, alike := r.result.Outcome, b.signature(r) == b.signature(failure)
		switch {
		case outcome == stepper.Fail, alike && (b.dialect.NeedsPlainEdge || outcome != stepper.Success):
		case outcome == stepper.Success || b.dialect.MoreOutcomes || r.tested && !b.leadsAsSuccess(r, rows[0]):
			for _, l := range b.plainest(r) {
				b.addEdge(from, b.destination(l.to), l, outcomeIs("=", outcome))
			}
			otherwise = append(otherwise, outcomeIs("!=", outcome))
		}
	}
	if len(otherwise) > 0 && !b.dialect.MoreOutcomes {
		otherwise = []ir.Predicate{outcomeIs("=", stepper.Fail)}
	}
	for _, l := range b.plainest(failure) {
		b.addFailure(from, l, otherwise)
	}
	b.makeLastPlain(from)
}

// addJoin routes a fan_in. One that has failed may take no plain edge, so that is for a success.
func (b *builder) addJoin(from *ir.Node, success, failure row) {
	if !b.dialect.NeedsPlainEdge {
		b.addOutcomes(from, []row{success, failure})
		return
	}
	for _, l := range b.plainest(failure) {
		b.addFailure(from, l, []ir.Predicate{outcomeIs("=", stepper.Fail)})
	}
	for _, l := range b.plainest(success) {
		b.addEdge(from, b.destination(l.to), l, outcomeIs("=", stepper.Success))
	}
	b.makeLastPlain(from)
}

func (b *builder) leadsAsSuccess(r, success row) bool { return b.signature(r) == b.signature(success) }

func (b *builder) addFailure(from *ir.Node, l leaf, guard []ir.Predicate) {
	switch {
	case l.to != failed:
	case b.dialect.DiamondsRepeat && len(guard) > 0:
		b.addEdge(from, b.sink(ir.Conditional), l, outcomeIs("=", stepper.Fail))
		if from.Kind() != ir.Agent { // it has no third outcome, which the conditional would let pass
			return
		}
		guard = append(slices.Clip(guard), outcomeIs("!=", stepper.Fail))
	case !b.dialect.NeedsPlainEdge && !b.dialect.MoreOutcomes && from.Retry.FallbackTarget == "":
		return // a failure that no edge takes fails the run
	}
	b.addEdge(from, b.destination(l.to), l, guard...)
}

// makeLastPlain drops the guard of a node's last edge, which the others imply.
func (b *builder) makeLastPlain(from *ir.Node) {
	if edges := b.edges[from.ID]; len(edges) > 0 && b.dialect.NeedsPlainEdge {
		edges[len(edges)-1].Condition = nil
	}
}

// addOptions gives a human node one edge for each answer, since its edges are what a person chooses from.
func (b *builder) addOptions(from *ir.Node, s *site) {
	used := map[*ir.Node]bool{}
	for _, r := range s.rows {
		if r.result.Option == "" && r.result.Outcome != stepper.Success {
			continue
		}
		leaves := b.plainest(r)
		to := b.destination(leaves[0].to)
		if len(leaves) > 1 || used[to] { // two plain edges may not share their ends
			to = b.newNode("to_"+to.ID, &ir.ConditionalConfig{}, s.vertex)
			b.addLeaves(to, leaves)
			for _, edge := range b.edges[to.ID] {
				edge.Label = ""
			}
		}
		used[to] = true
		edge := b.addEdge(from, to, leaf{via: leaves[0].via})
		edge.Label = r.result.Option
		if edge.Label == "" && len(s.rows) > 1 {
			edge.Weight = 1 // any other answer takes the heaviest edge
		}
	}
}

func (b *builder) destination(to int) *ir.Node {
	switch to {
	case succeeded:
		return b.out.Nodes[1]
	case failed:
		return b.sink(ir.Tool)
	}
	return b.entry(to)
}

func (b *builder) addEdge(from, to *ir.Node, l leaf, tests ...ir.Predicate) *ir.Edge {
	edge := &ir.Edge{From: from.ID, To: to.ID, Source: ir.Source{Span: from.Source.Span}}
	tests = slices.Clone(tests)
	for _, answer := range l.when {
		tests = append(tests, answer.Predicate())
	}
	switch len(tests) {
	case 0:
	case 1:
		edge.Condition = ir.NewCondition(tests[0])
	default:
		edge.Condition = ir.NewCondition(ir.And(tests))
	}
	for _, written := range l.via {
		edge.Label, edge.Source.Span, edge.Extra = cmp.Or(written.Label, edge.Label), written.Source.Span, b.kept(written.Extra)
	}
	if i := slices.IndexFunc(l.via, func(written *ir.Edge) bool { return !b.carried[written] }); i >= 0 {
		edge.Comments, b.carried[l.via[i]] = l.via[i].Comments, true
	}
	b.edges[from.ID] = append(b.edges[from.ID], edge)
	return edge
}

// addDeadEdges keeps the edges that no run of the source takes, under a guard that
// never holds. Without them, the nodes behind them could not stay.
func (b *builder) addDeadEdges() {
	first := map[int]*ir.Node{b.Start: b.out.Nodes[0]}
	for class, s := range slices.Backward(b.classes) {
		first[s.vertex] = b.leavers[class]
		if s.join != nil {
			first[b.Graph.Vertex(s.join.ID)] = b.leavers[class]
		}
	}
	for v := range b.Nodes {
		for _, route := range b.Nodes[v].Routes {
			to, known := b.roots[route.To]
			if !known || !b.passed[v] || !b.isDead(route) {
				continue
			}
			b.found.Add(neverTaken.At(route.Edge.Source.Span, "%s never takes %s -> %s while its budgets last, so the output never does", b.Runtime.Name, route.Edge.From, route.Edge.To).
				WithHelp("if it is meant to be taken, mend the source first; `dipgen verify` says why it is not"))
			if from := first[v]; from != nil && from.Kind() != ir.Human && to >= 0 {
				b.addDeadEdge(from, b.destination(to), route.Edge)
			}
		}
	}
	b.attachStrays()
	for from, edges := range b.edges {
		if len(edges) == 1 && !b.dialect.MoreOutcomes && edges[0].Condition != nil && edges[0].Condition.Predicate == outcomeIs("=", stepper.Success) && !b.fallsBack(from) {
			edges[0].Condition = nil // a failure takes no plain edge either
		}
	}
}

func (b *builder) fallsBack(id string) bool {
	return b.KeepGates && len(b.Gates) > 0 && slices.ContainsFunc(b.out.Nodes, func(node *ir.Node) bool { return node.ID == id && node.Retry.FallbackTarget != "" })
}

func (b *builder) addDeadEdge(from, to *ir.Node, via ...*ir.Edge) {
	never := outcomeIs("=", stepper.Never)
	if slices.ContainsFunc(b.edges[from.ID], func(edge *ir.Edge) bool {
		return edge.To == to.ID && edge.Condition != nil && edge.Condition.Raw == never.String()
	}) {
		return
	}
	edge := b.addEdge(from, to, leaf{via: via}, never)
	if len(via) > 0 && via[0].Condition != nil {
		edge.Comments.Header = append(slices.Clip(edge.Comments.Header), "# Under "+b.Runtime.Name+" no run takes this edge, whose guard was: "+via[0].Condition.Raw)
	}
}

// attachStrays gives an edge from the start to each node that none leads to, as every runtime demands.
func (b *builder) attachStrays() {
	reached := map[string]bool{}
	byID := map[string]*ir.Node{}
	for _, node := range b.out.Nodes {
		byID[node.ID] = node
	}
	joins := map[string]*ir.Node{}
	for class, entry := range b.entries {
		joins[entry.ID] = b.leavers[class]
	}
	visit := func(root *ir.Node) {
		for todo := []*ir.Node{root}; len(todo) > 0; {
			node := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if !reached[node.ID] {
				reached[node.ID] = true
				for _, edge := range b.edges[cmp.Or(joins[node.ID], node).ID] {
					todo = append(todo, byID[edge.To])
				}
			}
		}
	}
	start := b.out.Nodes[0]
	visit(start)
	for _, node := range append(slices.Clone(b.entries), b.out.Nodes[1]) {
		if !reached[node.ID] {
			b.addDeadEdge(start, node)
			visit(node)
		}
	}
}

// markLoops marks the edges that go back, and returns how many nodes they go back to.
func markLoops(w *ir.Workflow) int {
	const unseen, open, finished = 0, 1, 2
	type step struct{ vertex, next int }
	graph, heads := ir.NewGraph(w), map[int]bool{}
	marks, path := make([]int, graph.Len()), []step{{graph.Vertex(w.Start), 0}}
	for marks[path[0].vertex] = open; len(path) > 0; {
		top := &path[len(path)-1]
		out := graph.Out(top.vertex)
		if top.next == len(out) {
			marks[top.vertex], path = finished, path[:len(path)-1]
			continue
		}
		arc := out[top.next]
		top.next++
		if marks[arc.To] == unseen {
			marks[arc.To], path = open, append(path, step{arc.To, 0})
		} else if marks[arc.To] == open && arc.Edge != nil {
			arc.Edge.Restart, heads[arc.To] = true, true
		}
	}
	return len(heads)
}
