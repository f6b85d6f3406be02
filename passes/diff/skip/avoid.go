package skip

import (
	"maps"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// mark is a checkpoint in one model.
type mark struct {
	node    int // None if the model lacks it
	guarded bool
	edges   []*ir.Edge // those with the guard
}

// isPassedBy takes a move at one of the mark's sites.
func (m mark) isPassedBy(move *model.Move) bool {
	switch {
	case m.guarded:
		return move.Edge != nil && slices.Contains(m.edges, move.Edge)
	case move.Node == m.node:
		return !move.Failed()
	}
	return move.Fan != nil && !model.Contains(move.Fan.Failed, m.node)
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
	arcs    []arc // in that order
	arcOf   map[*model.Move]int
	first   []int  // by node, its first state's place in the order
	shunned []bool // by node; nil if none is
	work    int
}

// arc is a move that takes no accident. It leads to a state or, past the last, to success.
type arc struct {
	from, to int32
	passes   bits
	back     bool
}

func newPaths(m *model.Model) *paths {
	p := &paths{Model: m, success: len(m.Nodes), arcOf: make(map[*model.Move]int, len(m.Moves)), first: make([]int, len(m.Nodes))}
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
			p.arcOf[move], p.arcs = len(p.arcs), append(p.arcs, next)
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

// handlers marks the nodes, other than an exit, that take over from a failed one.
// A failure that goes back, or on like a success, has none.
func (p *paths) handlers() []bool {
	onSuccess := map[[2]int]bool{}
	for i := range p.Moves {
		if move := &p.Moves[i]; !move.Failed() {
			onSuccess[[2]int{move.Node, move.To.Node}] = true
		}
	}
	handles := make([]bool, len(p.Nodes))
	for i := range p.Moves {
		move := &p.Moves[i]
		if to := move.To.Node; move.Target != model.None && move.Failed() && !move.Unlikely && !onSuccess[[2]int{move.Node, to}] {
			handles[to] = handles[to] || p.first[to] > p.first[move.Node] && !p.Nodes[to].Exit
		}
	}
	return handles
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

// shun leaves out from now on the paths through some nodes.
func (p *paths) shun(nodes []bool) {
	p.shunned = nodes
	for i := range p.arcs {
		if next := &p.arcs[i]; nodes[p.States[next.from].At.Node] {
			next.to = next.from
		}
	}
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

// passing returns the arcs that pass a mark.
func (p *paths) passing(m mark) (arcs []int) {
	for _, v := range p.sites(m) {
		for move := range p.MovesAt(v) {
			p.work++
			if m.isPassedBy(move) {
				if i, counts := p.arcOf[move]; counts {
					arcs = append(arcs, i)
				}
			}
		}
	}
	return arcs
}

// sameShape reports whether two versions have the same paths past the same
// checkpoints, as after most edits.
func (p *paths) sameShape(now *paths, points []*checkpoint, goals []goal) bool {
	return slices.Equal(p.arcs, now.arcs) &&
		slices.EqualFunc(p.States, now.States, func(a, b model.State) bool { return a.At.Node == b.At.Node }) &&
		!slices.ContainsFunc(goals, func(g goal) bool { return g.old != g.now }) &&
		!slices.ContainsFunc(points, func(point *checkpoint) bool { return !slices.Equal(p.passing(point.old), now.passing(point.now)) })
}

// avoidable returns, by goal, the checkpoints of a batch that some path to it avoids.
func (p *paths) avoidable(batch []*checkpoint, markOf func(*checkpoint) mark) []bits {
	var marked []int
	for i, point := range batch {
		for _, at := range p.passing(markOf(point)) {
			p.arcs[at].passes, marked = p.arcs[at].passes|1<<i, append(marked, at)
		}
	}
	byState := make([]bits, len(p.States)+1)
	byState[0] = reachedBit | (1<<len(batch) - 1)
	for again := true; again; p.work += len(p.arcs) {
		again = false
		for _, arc := range p.arcs {
			if more := byState[arc.from] &^ arc.passes &^ byState[arc.to]; more != 0 {
				byState[arc.to] |= more
				again = again || arc.back
			}
		}
	}
	for _, at := range marked {
		p.arcs[at].passes = 0
	}
	byGoal := make([]bits, p.success+1)
	byGoal[p.success] = byState[len(p.States)]
	for state := range p.States {
		byGoal[p.States[state].At.Node] |= byState[state]
	}
	return byGoal
}

// avoiding returns the monitor for the runs that get to a goal without passing a mark.
func (p *paths) avoiding(m mark, goal int) model.Monitor {
	monitor := p.Succeeding()
	if goal != p.success {
		monitor = model.Reaching(nil, goal)
	}
	sites := p.sites(m)
	monitor.Avoid = func(move *model.Move) bool {
		return p.shunned != nil && p.shunned[move.Node] || move.Node != goal && slices.Contains(sites, move.Node) && m.isPassedBy(move)
	}
	return monitor
}
