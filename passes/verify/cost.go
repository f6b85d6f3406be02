package verify

import (
	"cmp"
	"container/heap"
	"fmt"
	"math"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
	"dipgen/runtimes/stepper"
)

// price is what one execution of a node costs, or why that is not known.
type price struct {
	usd     float64
	unknown string
}

// prices returns the price of each node's execution, given that of an agent
// and of a child workflow. A parallel node's is that of its branches.
func (a *analysis) prices(ofAgent func(least, most float64) float64, ofChild func(*analysis) price) []price {
	prices := make([]price, len(a.Nodes))
	own := func(v int, site ir.Site) price {
		node := a.Nodes[v].Node
		if ref, field := node.Ref(); field != "" && a.child(v) == nil {
			return price{unknown: fmt.Sprintf("the child %q of %s cannot be loaded, or runs itself", ref, node.ID)}
		} else if field != "" {
			return ofChild(a.child(v))
		}
		if node.Kind() != ir.Agent {
			return prices[v]
		}
		least, most, unknown := a.agentPrice(node, site)
		return price{ofAgent(min(least, most), most), unknown}
	}
	for _, v := range slices.Backward(a.Edges.Order(a.Start)) {
		prices[v] = own(v, ir.Site{})
		parallel, _ := a.Nodes[v].Config.(*ir.ParallelConfig)
		for i, member := range a.Nodes[v].Members {
			var site ir.Site
			if len(parallel.Branches) == len(a.Nodes[v].Members) {
				site = parallel.Branches[i].Site
			}
			branch := own(member, site)
			prices[v] = price{prices[v].usd + branch.usd, cmp.Or(prices[v].unknown, branch.unknown)}
		}
	}
	return prices
}

// agentPrice prices an agent on the model that it really gets, which a branch or the stylesheet may choose.
func (a *analysis) agentPrice(node *ir.Node, site ir.Site) (least, most float64, unknown string) {
	agent := node.Config.(*ir.AgentConfig)
	provider, model := resolve.Model(a.Graph, node, site, a.catalog)
	switch {
	case model == "" && agent.Prompt == "": // it has nothing to ask, and nobody to ask
		return 0, 0, ""
	case model == "":
		return 0, 0, node.ID + " names no model"
	}
	estimate := cost.OnceWith(node, provider, model, a.catalog)
	if estimate.Price == nil {
		return 0, 0, fmt.Sprintf("the model %q of %s has no price", model, node.ID)
	}
	return estimate.Cost.Min, estimate.Cost.Max, ""
}

func (a *analysis) worstPrices() []price {
	return a.prices(math.Max, func(child *analysis) price {
		bound := child.bound()
		if bound.Cost == nil {
			return price{unknown: fmt.Sprintf("in %s, %s", child.workflow.Name, bound.CostReason)}
		}
		return price{usd: *bound.Cost}
	})
}

// worstCost prices every execution that a component allows, and then takes the
// dearest way through the components, since a run takes only one.
func (b *bounder) worstCost(runs []Count, prices []price) (*float64, string) {
	own, before := make([]float64, len(b.Nodes)), make([]float64, len(b.Nodes))
	for v, price := range prices {
		switch {
		case runs[v] > 0 && price.unknown != "":
			return nil, price.unknown
		case runs[v] == Unbounded && price.usd > 0:
			return nil, ""
		}
		own[b.component[v]] += float64(runs[v]) * price.usd
	}
	worst := 0.0
	for _, v := range b.order {
		component := b.component[v]
		through := before[component] + own[component]
		worst = max(worst, through)
		for _, to := range b.graph[v] {
			if next := b.component[to]; next != component {
				before[next] = max(before[next], through)
			}
		}
	}
	return &worst, ""
}

// checkCost finds VER010.
func (a *analysis) checkCost(limit *float64) {
	if a.cut {
		return
	}
	if limit != nil {
		a.report.checkMaxCost(*limit, a.workflow.Source.Span)
	}
	cents := a.workflow.Defaults.MaxCostCents
	if cents <= 0 {
		return
	}
	if found, least := a.cheapestSuccess(); found != nil && least*100 > float64(cents) {
		d := overBudget.At(a.workflow.Defaults.Source.Field("max_cost_cents"), "even the cheapest successful run costs %s, more than the %s of max_cost_cents", Dollars(least), Dollars(float64(cents)/100)).
			WithHelp("raise max_cost_cents, or use cheaper models")
		if limit != nil {
			d.Severity = diag.Error
		}
		a.report.add(d, a.trace(found))
	}
}

// cheapestSuccess finds the cheapest path of the sketch that ends in success. No real run costs less.
func (a *analysis) cheapestSuccess() (path, float64) {
	prices := a.prices(math.Min, func(child *analysis) price {
		if child.least == nil {
			_, least := child.cheapestSuccess()
			child.least = &least
		}
		return price{usd: *child.least}
	})
	reachedBy, settled := make([]*move, len(a.states)), make([]bool, len(a.states))
	for queue := (&offers{{}}); queue.Len() > 0; {
		best := heap.Pop(queue).(offer)
		if settled[best.state] {
			continue
		}
		settled[best.state], reachedBy[best.state] = true, best.by
		spent := best.usd + prices[a.states[best.state].at.Node].usd
		moves := a.movesFrom(best.state)
		for i := range moves {
			if m := &moves[i]; m.to != stepper.None {
				heap.Push(queue, offer{spent, m.to, m})
			} else if m.Way == stepper.Succeeded {
				var found path
				for ; m != nil; m = reachedBy[m.from] {
					found = append(found, m)
				}
				slices.Reverse(found)
				return found, spent
			}
		}
	}
	return nil, 0
}

// offer is a way to a state, and what it costs.
type offer struct {
	usd   float64
	state int
	by    *move
}

type offers []offer

func (o offers) Len() int { return len(o) }
func (o offers) Less(i, j int) bool {
	succeeds := func(i int) bool { return o[i].by != nil && o[i].by.outcome == stepper.Success }
	return o[i].usd < o[j].usd || o[i].usd == o[j].usd && succeeds(i) && !succeeds(j)
}
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o *offers) Push(x any)   { *o = append(*o, x.(offer)) }
func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}

// checkMaxCost is the gate of --max-cost. A cost without a bound does not pass it.
func (r *Report) checkMaxCost(limit float64, header diag.Span) {
	bound, span := r.Bound, header
	var d diag.Diagnostic
	if bound.Loop != nil {
		span = bound.Loop.Span
	}
	switch {
	case bound.Cost == nil:
		d = overBudget.At(header, "the worst-case cost has no bound, so it may exceed %s: %s", Dollars(limit), bound.CostReason).
			WithHelp("a bound needs a model for every agent (its own, or one under defaults), a price for every model (dipgen.toml can add one), children that load, and loops that end")
	case *bound.Cost <= limit:
		return
	case bound.Loop != nil:
		d = overBudget.At(span, "the worst run may cost %s, more than the limit of %s", Dollars(*bound.Cost), Dollars(limit)).
			WithHelp("the loop that %s closes adds most, with up to %d turns; lower max_restarts, max_retries or max_turns", bound.Loop.Name, bound.Loop.Turns)
	default:
		d = overBudget.At(span, "the worst run may cost %s, more than the limit of %s", Dollars(*bound.Cost), Dollars(limit)).
			WithHelp("lower max_retries or max_turns, or use cheaper models")
	}
	d.Severity = diag.Error
	r.add(d, nil)
}

// Dollars writes an amount of money, with more places if it is under a cent.
func Dollars(usd float64) string {
	if 0 < usd && usd < 0.01 {
		return fmt.Sprintf("$%.4f", usd)
	}
	return fmt.Sprintf("$%.2f", usd)
}
