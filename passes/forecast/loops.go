package forecast

import (
	"slices"

	"dipgen/internal/digraph"
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Loop is a way back to an earlier node.
type Loop struct {
	Name   string `json:"name"`             // the edge or the field that closes it
	Within string `json:"within,omitempty"` // the path of the node whose child it is in
	Line   int    `json:"line,omitempty"`
	// Turn is what one more turn adds: the dearest way round, with no turn of any other loop.
	Turn  cost.Amount `json:"turn"`
	Nodes []string    `json:"nodes"`
}

// loopWork is the most nodes that are looked at for the loops of one workflow. Many long
// loops over the same nodes would otherwise take quadratic time.
const loopWork = 2_000_000

func (f *forecaster) loops(m *model.Model, within string, listed map[*model.Model]bool) []Loop {
	listed[m] = true
	loops := f.price(m).ownLoops(within)
	for v := range m.Nodes {
		if child := m.Child(v); child != nil && !listed[child] && m.Runs(v) {
			path := m.Nodes[v].ID
			if within != "" {
				path = within + "/" + path
			}
			loops = append(loops, f.loops(child, path, listed)...)
		}
	}
	return loops
}

// rounds finds the dearest way between two nodes, along the moves that lead on.
type rounds struct {
	*priced
	onward      digraph.Graph
	order, rank []int
	dearest     []float64
	before      []int
}

func (p *priced) ownLoops(within string) (loops []Loop) {
	r := &rounds{priced: p, onward: make(digraph.Graph, len(p.Nodes)), rank: make([]int, len(p.Nodes))}
	r.dearest, r.before = make([]float64, len(p.Nodes)), make([]int, len(p.Nodes))
	for i := range p.Moves {
		if move := &p.Moves[i]; move.Target != model.None && !p.turns(move) {
			r.onward[move.Node] = append(r.onward[move.Node], move.To.Node)
		}
	}
	for v := range r.onward {
		slices.Sort(r.onward[v])
		r.onward[v] = slices.Compact(r.onward[v])
	}
	r.order = r.onward.Order(p.Start)
	for place, v := range r.order {
		r.rank[v] = place
	}
	tried, byPlace, work := map[[2]int]bool{}, map[model.Place]int{}, 0
	for i := range p.Moves {
		move := &p.Moves[i]
		head, tail := move.To.Node, move.Node
		if move.Target == model.None || move.RetriesInPlace() || move.Way == stepper.ByRecheck || r.rank[head] > r.rank[tail] || tried[[2]int{head, tail}] {
			continue
		}
		tried[[2]int{head, tail}] = true
		if work += r.rank[tail] - r.rank[head]; work > loopWork {
			break
		}
		loop, place := r.round(head, tail), p.PlaceOf(move)
		loop.Name, loop.Within, loop.Line = place.Name, within, place.Span.Position().Line
		switch at, met := byPlace[place]; {
		case loop.Nodes == nil:
		case !met:
			byPlace[place], loops = len(loops), append(loops, loop)
		case loop.Turn.USD > loops[at].Turn.USD:
			loops[at] = loop
		}
	}
	return loops
}

// round returns a loop without nodes if no way leads on from head to tail.
func (r *rounds) round(head, tail int) (loop Loop) {
	const unreached = -1
	span := r.order[r.rank[head] : r.rank[tail]+1]
	for _, v := range span {
		r.dearest[v] = unreached
	}
	r.dearest[head], r.before[head] = r.weight(head), model.None
	for _, v := range span {
		for _, to := range r.onward[v] {
			if r.dearest[v] != unreached && r.rank[v] < r.rank[to] && r.rank[to] <= r.rank[tail] && r.dearest[v]+r.weight(to) > r.dearest[to] {
				r.dearest[to], r.before[to] = r.dearest[v]+r.weight(to), v
			}
		}
	}
	if r.dearest[tail] == unreached {
		return loop
	}
	for v := tail; v != model.None; v = r.before[v] {
		loop.Turn, loop.Nodes = loop.Turn.Plus(r.usual[v]), append(loop.Nodes, r.Nodes[v].ID)
	}
	slices.Reverse(loop.Nodes)
	return loop
}
