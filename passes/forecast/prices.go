package forecast

import (
	"cmp"
	"fmt"
	"slices"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
)

// priced is a workflow with the prices of its nodes.
type priced struct {
	*model.Model
	// own has the price of one attempt of each node that costs anything by itself. That
	// of a node with a child is the child's plain run.
	own []*cost.Node
	// steps has, for each node, what it and its members are paid for.
	steps [][]charge
	usual []cost.Amount // the sum of each node's charges

	path    model.Path // of the plain run
	doubt   string     // why it is no real run, or why there is none
	report  *cost.Report
	rescues map[int]bool
}

// charge is one attempt of one node.
type charge struct {
	v          int
	estimate   *cost.Node
	byProvider map[string]cost.Dollars // of a child
}

func (f *forecaster) price(m *model.Model) *priced {
	if p := f.priced[m]; p != nil {
		return p
	}
	p := &priced{Model: m, own: make([]*cost.Node, len(m.Nodes)), steps: make([][]charge, len(m.Nodes)), usual: make([]cost.Amount, len(m.Nodes))}
	for _, v := range slices.Backward(m.Edges.Order(m.Start)) {
		p.steps[v] = f.charges(p, v, ir.Site{})
		for place, member := range m.Nodes[v].Members {
			p.steps[v] = append(p.steps[v], f.charges(p, member, cost.MemberSite(&m.Nodes[v], place))...)
		}
		for _, each := range p.steps[v] {
			p.usual[v] = p.usual[v].Plus(cost.Amount{USD: each.estimate.Cost.Expected, Unknown: each.estimate.Unknown})
		}
	}
	p.findRescues()
	p.path, p.doubt = p.plainPath()
	f.priced[m] = p
	return p
}

func (f *forecaster) charges(p *priced, v int, site ir.Site) []charge {
	const mostCharges = 100_000
	node, own := &p.Nodes[v], charge{v: v}
	switch ref, field := node.Ref(); {
	case node.Stops != "":
		return nil
	case field != "" && p.Child(v) == nil:
		own.estimate = &cost.Node{NodeID: node.ID, Kind: node.Kind(), Unknown: fmt.Sprintf("the child %q of %s is left out", ref, node.ID)}
	case field != "":
		child := f.price(p.Child(v))
		own.estimate = &cost.Node{NodeID: node.ID, Kind: node.Kind()}
		if plain := child.plain().Cost; !plain.Known() {
			own.estimate.Unknown = fmt.Sprintf("in %s, %s", child.Workflow().Name, plain.Unknown)
		}
		if table := child.table(); table != nil {
			own.estimate.Cost, own.byProvider = table.Total, table.ByProvider
		}
	case node.Work == ir.Agent:
		own.estimate = cost.Attempt(p.Machine, v, site, f.catalog)
	default: // a fork within a fork
		return slices.Clip(p.steps[v][:min(len(p.steps[v]), mostCharges)])
	}
	p.own[v] = own.estimate // a member's comes last, as its fork is before it
	return []charge{own}
}

// table returns the prices in the form that the analyses share.
func (p *priced) table() *cost.Report {
	if p.path == nil || p.report != nil {
		return p.report
	}
	report := &cost.Report{Nodes: make(map[string]*cost.Node, len(p.Nodes)), ByProvider: map[string]cost.Dollars{}}
	for v, estimate := range p.own {
		estimate = cmp.Or(estimate, &cost.Node{NodeID: p.Nodes[v].ID, Kind: p.Nodes[v].Kind()})
		report.Nodes[estimate.NodeID] = estimate
		report.Rank(estimate)
	}
	for _, move := range p.path {
		for _, each := range p.steps[move.Node] {
			estimate, listed := each.estimate, p.own[each.v]
			listed.Counted++
			if estimate.Unknown != "" && listed.Counted == 1 {
				report.Unpriced = append(report.Unpriced, estimate.NodeID)
				report.Assumptions = append(report.Assumptions, estimate.Unknown+"; the total leaves that out")
			}
			report.Total = report.Total.Plus(estimate.Cost)
			if estimate.Price != nil {
				report.ByProvider[estimate.Provider] = report.ByProvider[estimate.Provider].Plus(estimate.Cost)
			}
			for provider, share := range each.byProvider {
				report.ByProvider[provider] = report.ByProvider[provider].Plus(share)
			}
		}
	}
	p.report = report
	return report
}
