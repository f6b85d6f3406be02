package bound

import (
	"cmp"
	"fmt"
	"slices"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
)

// This file turns counts of runs into dollars. The worst case is the longest path through the
// graph of strongly connected components, each weighed by the price of all the attempts that
// it allows. A node with a child costs as much as the child's worst run.

// Calculator bounds the workflows of one family, each of them once.
type Calculator struct {
	Catalog *catalog.Catalog
	// Limits, if set, returns the limits that a workflow's author declares.
	Limits func(*model.Model) []Limit

	bounds   map[*model.Model]*Bound
	cheapest map[*model.Model]float64
}

// Price is what one attempt of a node costs, or why that is not known.
type Price struct {
	USD     float64
	Unknown string
	// Unbounded says that it is unknown since a child may go on for ever.
	Unbounded bool
}

// Of returns the bound of a complete model.
func (c *Calculator) Of(m *model.Model) Bound {
	if c.bounds[m] != nil {
		return *c.bounds[m]
	}
	var limits []Limit
	if c.Limits != nil {
		limits = c.Limits(m)
	}
	counted, prices := countVisits(m, limits), c.WorstPrices(m)
	bound := Bound{Ends: counted.ends, Endless: counted.endless, Loop: heaviest(counted.loops, prices)}
	bound.Uncut = worstCost(m, counted.nodes, prices)
	bound.Nodes = withMembers(m, counted.nodes)
	switch {
	case !bound.Ends:
		bound.Reason = "a run may never end"
	case slices.ContainsFunc(bound.Nodes, func(node Node) bool { return node.Runs == Unbounded }):
		bound.Reason = "the count overflows: loops within loops multiply past 2^53"
	}
	bound.Ends = bound.Ends && c.childrenEnd(m)
	if bound.Uncut.Known() {
		bound.Cost = new(bound.Uncut.USD)
	} else {
		bound.Uncut.Unknown = cmp.Or(bound.Uncut.Unknown, bound.Reason)
		bound.CostReason = bound.Uncut.Unknown
	}
	c.cutByBudgets(m, &bound)
	if c.bounds == nil {
		c.bounds = map[*model.Model]*Bound{}
	}
	c.bounds[m] = &bound
	return bound
}

// childrenEnd reports whether every child that is waited for is known to end.
// A manager gives up on its own.
func (c *Calculator) childrenEnd(m *model.Model) bool {
	for v := range m.Nodes {
		if child := m.Child(v); m.Nodes[v].Work == ir.Subgraph && m.Runs(v) && (child == nil || !c.Of(child).Ends) {
			return false
		}
	}
	return true
}

// withMembers adds the runs that nodes have as members of others.
func withMembers(m *model.Model, nodes []Node) []Node {
	for _, v := range m.Edges.Order(m.Start) {
		for _, member := range m.Nodes[v].Members {
			node := &nodes[member]
			node.Product = nodes[v].Product
			if node.Runs > 0 {
				node.Product = []Factor{{node.Runs.plus(nodes[v].Runs), "the ways to get there", m.Nodes[member].Source.Span}}
			}
			node.Visits, node.Runs = node.Visits.plus(nodes[v].Runs), node.Runs.plus(nodes[v].Runs)
		}
	}
	return nodes
}

// WorstPrices returns the most that one attempt of each node can cost. That of a
// node with members includes theirs, and that of one with a child the child's worst run.
func (c *Calculator) WorstPrices(m *model.Model) []Price {
	return c.prices(m, func(estimate *cost.Node) float64 { return estimate.Cost.Max }, func(child *model.Model) Price {
		most := c.Of(child).Uncut // a child has no budget of its own
		if !most.Known() {
			return Price{most.USD, fmt.Sprintf("in %s, %s", child.Workflow().Name, most.Unknown), most.Unbounded}
		}
		return Price{USD: most.USD}
	})
}

func (c *Calculator) prices(m *model.Model, ofAgent func(*cost.Node) float64, ofChild func(*model.Model) Price) []Price {
	prices := make([]Price, len(m.Nodes))
	own := func(v int, site ir.Site) Price {
		node := &m.Nodes[v]
		ref, field := node.Ref()
		switch {
		case node.Stops != "":
			return Price{}
		case field != "" && m.Child(v) == nil:
			return Price{Unknown: fmt.Sprintf("the child %q of %s is left out", ref, node.ID)}
		case field != "":
			return ofChild(m.Child(v))
		case node.Work == ir.Agent:
			estimate := cost.Attempt(m.Machine, v, site, c.Catalog)
			if estimate.Unknown != "" {
				return Price{Unknown: estimate.Unknown}
			}
			return Price{USD: ofAgent(estimate)}
		}
		return prices[v]
	}
	for _, v := range slices.Backward(m.Edges.Order(m.Start)) {
		prices[v] = own(v, ir.Site{})
		for i, member := range m.Nodes[v].Members {
			branch := own(member, cost.MemberSite(&m.Nodes[v], i))
			prices[v] = Price{prices[v].USD + branch.USD, cmp.Or(prices[v].Unknown, branch.Unknown), prices[v].Unbounded || branch.Unbounded}
		}
	}
	return prices
}

// worstCost prices every attempt that a strongly connected component allows, and
// then takes the dearest way through the components, since a run takes only one.
func worstCost(m *model.Model, nodes []Node, prices []Price) cost.Amount {
	graph := m.BetweenNodes()
	component := graph.Components()
	own, before := make([]float64, len(nodes)), make([]float64, len(nodes))
	order, unknown := make([]int, len(nodes)), ""
	for v, price := range prices {
		switch runs := nodes[v].Runs; {
		case runs > 0 && price.Unbounded:
			return cost.Amount{Unknown: price.Unknown, Unbounded: true}
		case runs == Unbounded && price.USD > 0:
			return cost.Amount{Unbounded: true}
		case runs > 0:
			own[component[v]] += float64(runs) * price.USD
			unknown = cmp.Or(unknown, price.Unknown)
		}
		order[v] = v
	}
	slices.SortFunc(order, func(u, v int) int { return cmp.Compare(component[u], component[v]) })
	worst := 0.0
	for _, v := range order {
		through := before[component[v]] + own[component[v]]
		worst = max(worst, through)
		for _, to := range graph[v] {
			if next := component[to]; next != component[v] {
				before[next] = max(before[next], through)
			}
		}
	}
	return cost.Amount{USD: worst, Unknown: unknown}
}

// heaviest weighs each way back by its turns and the price of the nodes that it repeats.
func heaviest(loops []loop, prices []Price) *Loop {
	const (
		freeStep   = 1e-9 // so that length decides where nothing costs
		mostPriced = 200  // of a loop's nodes; the rest are taken to cost the same
	)
	var found *Loop
	most := 0.0
	for i := range loops {
		nodes := loops[i].nodes
		priced, sum := nodes[:min(len(nodes), mostPriced)], 0.0
		for _, v := range priced {
			sum += prices[v].USD + freeStep
		}
		weight := float64(loops[i].Turns) * sum * float64(len(nodes)) / float64(len(priced))
		if weight > most*(1+1e-6) { // the first wins a tie, despite rounding
			found, most = &loops[i].Loop, weight
		}
	}
	return found
}
