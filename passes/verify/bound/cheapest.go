package bound

import (
	"container/heap"
	"slices"

	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// CheapestSuccess finds, by Dijkstra's algorithm, the cheapest path of a model that
// ends in success. No real run costs less. The path is nil if there is none.
func (c *Calculator) CheapestSuccess(m *model.Model) (model.Path, float64) {
	prices := c.prices(m, func(estimate *cost.Node) float64 { return estimate.Cost.Min }, func(child *model.Model) Price {
		if c.cheapest == nil {
			c.cheapest = map[*model.Model]float64{}
		}
		if _, known := c.cheapest[child]; !known {
			_, c.cheapest[child] = c.CheapestSuccess(child)
		}
		return Price{USD: c.cheapest[child]}
	})
	reachedBy, settled := make([]*model.Move, len(m.States)), make([]bool, len(m.States))
	for queue := (&offers{{}}); queue.Len() > 0; {
		best := heap.Pop(queue).(offer)
		if settled[best.state] {
			continue
		}
		settled[best.state], reachedBy[best.state] = true, best.by
		spent := best.usd + prices[m.States[best.state].At.Node].USD
		for move := range m.MovesFrom(best.state) {
			if move.Way == stepper.Succeeded {
				return pathTo(move, reachedBy), spent
			}
			if move.Target != model.None {
				heap.Push(queue, offer{spent, move.Target, move})
			}
		}
	}
	return nil, 0
}

func pathTo(last *model.Move, reachedBy []*model.Move) (found model.Path) {
	for move := last; move != nil; move = reachedBy[move.From] {
		found = append(found, move)
	}
	slices.Reverse(found)
	return found
}

// offer is a way to a state, and what it costs.
type offer struct {
	usd   float64
	state int
	by    *model.Move
}

// offers is a priority queue. Of two that cost the same, a success comes first.
type offers []offer

func (o offers) Len() int { return len(o) }
func (o offers) Less(i, j int) bool {
	succeeds := func(i int) bool { return o[i].by != nil && o[i].by.Outcome == stepper.Success }
	return o[i].usd < o[j].usd || o[i].usd == o[j].usd && succeeds(i) && !succeeds(j)
}
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o *offers) Push(x any)   { *o = append(*o, x.(offer)) }
func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
