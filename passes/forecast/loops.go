package forecast

import (
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Loop is a way back to an earlier node.
type Loop struct {
	Name   string `json:"name"`             // the edge or the field that closes it
	Within string `json:"within,omitempty"` // the path of the node whose child it is in
	Line   int    `json:"line,omitempty"`
	// Turn is what one more turn adds: the way round with the fewest failures, and with no
	// turn of any other loop. Of several, it is the dearest.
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

func (p *priced) ownLoops(within string) (loops []Loop) {
	r := p.newRounds()
	for i := range p.Moves {
		if move := &p.Moves[i]; move.Target != model.None && !p.turns(move) {
			r.add(move)
		}
	}
	r.sort()
	tried, byPlace, work := map[[2]int]bool{}, map[model.Place]int{}, 0
	for i := range p.Moves {
		move := &p.Moves[i]
		head, tail := move.To.Node, move.Node
		if move.Target == model.None || move.RetriesInPlace() || move.Way == stepper.ByRecheck || r.rank[head] > r.rank[tail] || tried[[2]int{head, tail}] {
			continue
		}
		tried[[2]int{head, tail}] = true
		work += r.rank[tail] - r.rank[head]
		if work > loopWork {
			break
		}
		place := p.PlaceOf(move)
		loop := Loop{Name: place.Name, Within: within, Line: place.Span.Position().Line}
		for _, v := range r.between(head, tail) {
			loop.Turn, loop.Nodes = loop.Turn.Plus(p.usual[v]), append(loop.Nodes, p.Nodes[v].ID)
		}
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
