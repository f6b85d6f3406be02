package skip

import (
	"maps"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// This file finds which checkpoints a path to each node can avoid, which is the complement of
// dominance. It is a forward dataflow analysis over the model's states, with a bit for each
// checkpoint of a batch. A move clears the bits of the checkpoints that it passes, paths that
// meet join their bits, and the sweep repeats until nothing changes.

// mark is a checkpoint in one model.
type mark struct {
	node       int // None if the model lacks it
	anyOutcome bool
	guarded    bool
	edges      []*ir.Edge // those with the guard
}

// isPassedBy takes a move at one of the mark's sites.
func (m mark) isPassedBy(move *model.Move) bool {
	switch {
	case m.guarded:
		return move.Edge != nil && slices.Contains(m.edges, move.Edge)
	case move.Node == m.node:
		return m.anyOutcome || !move.Failed()
	}
	return move.Fan != nil && (m.anyOutcome || !model.Contains(move.Fan.Failed, m.node))
}

// bits has a bit for each checkpoint of a batch, and reachedBit.
type bits uint64

const (
	batchSize       = 63
	reachedBit bits = 1 << batchSize // of a checkpoint that nothing passes
)

// paths is a model, ready for questions about many checkpoints. A goal is the
// start of a node, by its vertex, or success.
type paths struct {
	*model.Model
	success int
	order   []int // the states, so that only a loop leads backwards
	first   []int // by node, its first state's place in the order

	arcs   []arc         // in that order
	moves  []*model.Move // by arc, but for those from gates
	arcsAt [][]int       // by node
	goalOf []int32       // by state, and then success

	// Of the question at hand:
	origin          int
	excluded        *detours
	byState, byGoal []bits

	work int
}

// arc is a move that takes no accident. It leads to a state or, past the last, to success.
type arc struct {
	from, to int32
	passes   bits
	back     bool
	closed   bool
}

func newPaths(m *model.Model) *paths {
	p := &paths{Model: m, success: len(m.Nodes), first: make([]int, len(m.Nodes)), arcsAt: make([][]int, len(m.Nodes))}
	p.byState, p.byGoal = make([]bits, len(m.States)+1), make([]bits, p.success+1)
	for state := range m.States {
		p.goalOf = append(p.goalOf, int32(m.States[state].At.Node))
	}
	p.goalOf = append(p.goalOf, int32(p.success))
	graph := make(digraph.Graph, len(m.States))
	for i := range m.Moves {
		if move := &m.Moves[i]; move.Target != model.None {
			graph[move.From] = append(graph[move.From], move.Target)
		}
	}
	p.order = graph.Order(0)
	place := make([]int, len(m.States))
	for i, state := range slices.Backward(p.order) {
		place[state], p.first[m.States[state].At.Node] = i, i
	}
	sentBack := map[[2]int]bool{} // by gate and the state that the exit sends the run to
	for _, state := range p.order {
		for move := range m.MovesFrom(state) {
			if move.Unlikely || move.Target == model.None && move.Way != stepper.Succeeded {
				continue
			}
			if move.Gate != model.None && move.Target != model.None && m.Reached(move.Gate) {
				sentBack[[2]int{move.Gate, move.Target}] = true
				continue
			}
			next := arc{from: int32(state), to: int32(len(m.States))}
			if move.Target != model.None {
				next.to, next.back = int32(move.Target), place[move.Target] <= place[state]
			}
			p.arcsAt[move.Node] = append(p.arcsAt[move.Node], len(p.arcs))
			p.arcs, p.moves = append(p.arcs, next), append(p.moves, move)
		}
	}
	// The exit sends a run back only for a gate that has run, so those arcs start at the gate.
	for _, back := range slices.SortedFunc(maps.Keys(sentBack), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		from := model.None
		for move := range m.MovesAt(back[0]) {
			if move.From != from {
				from, p.arcs = move.From, append(p.arcs, arc{from: int32(move.From), to: int32(back[1]), back: true})
			}
		}
	}
	return p
}

// nodesInOrder lists the nodes that run, from the start on.
func (p *paths) nodesInOrder() (nodes []int) {
	seen := make([]bool, len(p.Nodes))
	for _, state := range p.order {
		v := p.States[state].At.Node
		if seen[v] {
			continue
		}
		for _, v := range append([]int{v}, p.Nodes[v].Members...) {
			if !seen[v] {
				seen[v], nodes = true, append(nodes, v)
			}
		}
	}
	return nodes
}

// reachedWithoutFailure marks the nodes that a run gets to while all goes well.
func (p *paths) reachedWithoutFailure() []bool {
	graph := make(digraph.Graph, len(p.States))
	for i := range p.Moves {
		if move := &p.Moves[i]; move.Target != model.None && !move.Failed() {
			graph[move.From] = append(graph[move.From], move.Target)
		}
	}
	nodes := make([]bool, len(p.Nodes))
	for state, reached := range graph.Reach(0) {
		v := p.States[state].At.Node
		nodes[v] = nodes[v] || reached
	}
	return nodes
}

// narrow keeps the questions that follow to the paths from a node, or from the start if
// that is None, and away from some detours.
func (p *paths) narrow(origin int, excluded *detours) {
	p.origin, p.excluded = origin, excluded
	for i, move := range p.moves {
		p.arcs[i].closed = p.isOn(excluded, move)
	}
}

// sinceOrigin returns the end of a path, from its last move at the origin.
func (p *paths) sinceOrigin(path model.Path) model.Path {
	for i, move := range slices.Backward(path) {
		if move.Node == p.origin {
			return path[i:]
		}
	}
	return path
}

// sites lists the nodes whose moves can pass a mark.
func (p *paths) sites(m mark) []int {
	switch {
	case m.node == model.None:
		return nil
	case m.guarded:
		return []int{m.node}
	}
	return append([]int{m.node}, p.Forks(m.node)...)
}

// markArcs gives each arc the bits of the marks that it passes, and returns the arcs that have any.
func (p *paths) markArcs(marks []mark) (marked []int) {
	byNode, byEdge := map[int]bits{}, map[*ir.Edge]bits{}
	members := map[int]bits{} // by site, its marked members, if any
	var anyOutcome bits
	for i, m := range marks {
		if m.anyOutcome {
			anyOutcome |= 1 << i
		}
		for _, edge := range m.edges {
			byEdge[edge] |= 1 << i
		}
		if !m.guarded {
			byNode[m.node] |= 1 << i
		}
		for _, v := range p.sites(m) {
			own := members[v]
			if v != m.node {
				own |= 1 << i
			}
			members[v] = own
		}
	}
	for v, own := range members {
		for _, at := range p.arcsAt[v] {
			move := p.moves[at]
			passes := byEdge[move.Edge] | byNode[v]&anyOutcome
			if !move.Failed() {
				passes |= byNode[v]
			}
			if move.Fan != nil && own != 0 {
				passes |= own
				for _, member := range move.Fan.Failed {
					passes &^= own & byNode[member] &^ anyOutcome
				}
			}
			p.arcs[at].passes, marked = passes, append(marked, at)
			p.work += 10 + len(failedMembers(move))
		}
	}
	return marked
}

// avoidable returns, by goal, the checkpoints of a batch that some path to it avoids.
// The result lasts until the next call.
func (p *paths) avoidable(batch []*checkpoint, markOf func(*checkpoint) mark) []bits {
	marks := make([]mark, len(batch))
	for i, point := range batch {
		marks[i] = markOf(point)
	}
	marked := p.markArcs(marks)
	byState, byGoal, all := p.byState, p.byGoal, reachedBit|(1<<len(batch)-1)
	clear(byState)
	clear(byGoal)
	if p.origin == model.None {
		byState[0] = all
	} else {
		for move := range p.MovesAt(p.origin) {
			byState[move.From] = all
		}
	}
	for again := true; again; p.work += len(p.arcs) {
		again = false
		for _, arc := range p.arcs {
			if more := byState[arc.from] &^ arc.passes &^ byState[arc.to]; more != 0 && !arc.closed {
				byState[arc.to] |= more
				again = again || arc.back
			}
		}
	}
	for _, at := range marked {
		p.arcs[at].passes = 0
	}
	for state, goal := range p.goalOf {
		byGoal[goal] |= byState[state]
	}
	return byGoal
}

// avoiding returns the monitor for the runs that get from the origin to a goal without
// passing a mark, or taking one of some detours.
func (p *paths) avoiding(m mark, goal int, excluded *detours) model.Monitor {
	monitor, sites := model.Reaching(nil, goal), p.sites(m)
	passes := func(move *model.Move) bool {
		return p.isOn(excluded, move) || slices.Contains(sites, move.Node) && m.isPassedBy(move)
	}
	if goal == p.success {
		monitor = p.Succeeding()
		succeeds := monitor.Fault
		monitor.Fault = func(move *model.Move) bool { return succeeds(move) && !passes(move) }
	}
	monitor.Raised = p.origin == model.None
	monitor.Effect = func(move *model.Move) model.Effect {
		if passes(move) {
			return model.Lower
		} else if move.Node == p.origin {
			return model.Raise
		}
		return model.Keep
	}
	return monitor
}
