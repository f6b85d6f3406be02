package bound

import (
	"cmp"
	"fmt"
	"slices"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
	"dipgen/passes/verify/model"
)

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
	bound.Cost, bound.CostReason = worstCost(m, counted.nodes, prices)
	bound.Nodes = withMembers(m, counted.nodes)
	switch {
	case !bound.Ends:
		bound.Reason = "a run may never end"
	case slices.ContainsFunc(bound.Nodes, func(node Node) bool { return node.Runs == Unbounded }):
		bound.Reason = "the count overflows: loops within loops multiply past 2^53"
	}
	if bound.Cost == nil {
		bound.CostReason = cmp.Or(bound.CostReason, bound.Reason)
	}
	if c.bounds == nil {
		c.bounds = map[*model.Model]*Bound{}
	}
	c.bounds[m] = &bound
	return bound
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
	return c.prices(m, func(usd cost.Dollars) float64 { return usd.Max }, func(child *model.Model) Price {
		bound := c.Of(child)
		if bound.Cost == nil {
			return Price{Unknown: fmt.Sprintf("in %s, %s", child.Workflow().Name, bound.CostReason)}
		}
		return Price{USD: *bound.Cost}
	})
}

func (c *Calculator) prices(m *model.Model, ofAgent func(cost.Dollars) float64, ofChild func(*model.Model) Price) []Price {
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
			usd, unknown := c.agentPrice(m, v, site)
			return Price{ofAgent(usd), unknown}
		}
		return prices[v]
	}
	for _, v := range slices.Backward(m.Edges.Order(m.Start)) {
		prices[v] = own(v, ir.Site{})
		parallel, _ := m.Nodes[v].Config.(*ir.ParallelConfig)
		for i, member := range m.Nodes[v].Members {
			var site ir.Site
			if parallel != nil && len(parallel.Branches) == len(m.Nodes[v].Members) {
				site = parallel.Branches[i].Site
			}
			branch := own(member, site)
			prices[v] = Price{prices[v].USD + branch.USD, cmp.Or(prices[v].Unknown, branch.Unknown)}
		}
	}
	return prices
}

// agentPrice prices an agent on the model and the turns that it really gets, from
// a branch, its own fields, the stylesheet or the runtime's defaults.
func (c *Calculator) agentPrice(m *model.Model, v int, site ir.Site) (usd cost.Dollars, unknown string) {
	node := &m.Nodes[v]
	site.Model, site.Provider = cmp.Or(site.Model, node.Model), cmp.Or(site.Provider, node.Provider)
	provider, name := resolve.Model(m.Graph, node.Node, site, c.Catalog)
	if name == "" {
		return usd, node.ID + " names no model"
	}
	var agent ir.AgentConfig
	if written, ok := node.Config.(*ir.AgentConfig); ok {
		agent = *written
	}
	agent.MaxTurns = node.MaxTurns
	estimate := cost.OnceWith(&ir.Node{ID: node.ID, Config: &agent}, provider, name, c.Catalog)
	if estimate.Price == nil {
		return usd, fmt.Sprintf("the model %q of %s has no price", name, node.ID)
	}
	usd = estimate.Cost
	usd.Min = min(usd.Min, usd.Max) // an agent may have fewer turns than the least that is usual
	return usd, ""
}

// worstCost prices every attempt that a strongly connected component allows, and
// then takes the dearest way through the components, since a run takes only one.
func worstCost(m *model.Model, nodes []Node, prices []Price) (*float64, string) {
	graph := m.BetweenNodes()
	component := graph.Components()
	own, before := make([]float64, len(nodes)), make([]float64, len(nodes))
	order := make([]int, len(nodes))
	for v, price := range prices {
		switch runs := nodes[v].Runs; {
		case runs > 0 && price.Unknown != "":
			return nil, price.Unknown
		case runs == Unbounded && price.USD > 0:
			return nil, ""
		default:
			own[component[v]] += float64(runs) * price.USD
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
	return &worst, ""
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

// Dollars writes an amount of money, with more places if it is under a cent.
func Dollars(usd float64) string {
	if 0 < usd && usd < 0.01 {
		return fmt.Sprintf("$%.4f", usd)
	}
	return fmt.Sprintf("$%.2f", usd)
}
