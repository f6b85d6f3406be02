package forecast

import (
	"slices"

	"dipgen/internal/digraph"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// worth orders ways through a workflow: the one with the least trouble is best, and of
// those the dearest.
type worth struct {
	trouble int
	usd     float64
}

func (w worth) plus(other worth) worth { return worth{w.trouble + other.trouble, w.usd + other.usd} }

func (w worth) beats(other worth) bool {
	return w.trouble < other.trouble || w.trouble == other.trouble && w.usd > other.usd
}

// weight is a node's usual cost, and a little more, so that work counts where prices do not.
func (p *priced) weight(v int) float64 {
	const little = 1e-9
	if p.Nodes[v].Work == "" && p.steps[v] == nil {
		return 0
	}
	return p.usual[v].USD + little
}

// trouble says how badly a move goes.
func (p *priced) trouble(move *model.Move) int {
	const inFailing, inStumbling, inRescue = 1 << 16, 1 << 8, 1
	trouble := 0
	if fails(move) {
		trouble = inFailing
	} else if move.Outcome != stepper.Success {
		trouble = inStumbling
	}
	if p.rescues[move.To.Node] {
		trouble += inRescue
	}
	return trouble
}

// findRescues notes where failures fall back to. A run that goes there has not gone
// well, whatever sent it.
func (p *priced) findRescues() {
	p.rescues = map[int]bool{}
	for i := range p.Moves {
		if move := &p.Moves[i]; move.Way == stepper.ByFallback || move.Way == stepper.ByExhaustion {
			p.rescues[move.To.Node] = !p.Nodes[move.To.Node].Exit
		}
	}
}

func fails(move *model.Move) bool {
	return move.Outcome == stepper.Fail || move.Outcome == stepper.Retry || move.Outcome == stepper.Crash
}

// rounds finds the best way between two nodes, along moves that lead on.
type rounds struct {
	*priced
	onward      digraph.Graph
	least       map[[2]int]int // the least trouble of the moves between two nodes
	order, rank []int
	best        []worth
	before      []int
}

func (p *priced) newRounds() *rounds {
	n := len(p.Nodes)
	return &rounds{priced: p, onward: make(digraph.Graph, n), least: map[[2]int]int{}, rank: make([]int, n), best: make([]worth, n), before: make([]int, n)}
}

func (r *rounds) add(move *model.Move) {
	ends := [2]int{move.Node, move.To.Node}
	least, met := r.least[ends]
	if !met {
		r.onward[move.Node] = append(r.onward[move.Node], move.To.Node)
	}
	if trouble := r.trouble(move); !met || trouble < least {
		r.least[ends] = trouble
	}
}

// sort ranks the nodes, once all moves are added. A move to a lower rank closes a cycle.
func (r *rounds) sort() {
	r.order = r.onward.Order(r.Start)
	for place, v := range r.order {
		r.rank[v] = place
	}
}

// between returns the nodes of the best way from head to tail, or nil.
func (r *rounds) between(head, tail int) (way []int) {
	const unreached = -2
	if r.rank[head] > r.rank[tail] {
		return nil
	}
	span := r.order[r.rank[head] : r.rank[tail]+1]
	for _, v := range span {
		r.before[v] = unreached
	}
	r.best[head], r.before[head] = worth{}, model.None
	for _, v := range span {
		for _, to := range r.onward[v] {
			if r.before[v] == unreached || r.rank[to] <= r.rank[v] || r.rank[to] > r.rank[tail] {
				continue
			}
			if through := r.best[v].plus(worth{r.least[[2]int{v, to}], r.weight(to)}); r.before[to] == unreached || through.beats(r.best[to]) {
				r.best[to], r.before[to] = through, v
			}
		}
	}
	for v := tail; r.before[tail] != unreached && v != model.None; v = r.before[v] {
		way = append(way, v)
	}
	slices.Reverse(way)
	return way
}
