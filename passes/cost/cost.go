// Package cost holds every price: of one attempt of an agent on its runtime
// (attempt.go), and of a whole workflow by Dippin's rules of thumb (cost.go). It is the
// compiler's inside, not an API.
package cost

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/resolve"
	"dipgen/runtimes/stepper"
)

// Range is an estimate, in US dollars or in turns.
type Range[T int | float64] struct {
	Min      T `json:"min"`
	Expected T `json:"expected"`
	Max      T `json:"max"`
}

// Dollars is an estimate of money.
type Dollars = Range[float64]

// Plus returns the sum of two ranges.
func (r Range[T]) Plus(other Range[T]) Range[T] {
	return Range[T]{r.Min + other.Min, r.Expected + other.Expected, r.Max + other.Max}
}

// Times returns the range scaled.
func (r Range[T]) Times(factor T) Range[T] {
	return Range[T]{r.Min * factor, r.Expected * factor, r.Max * factor}
}

// Node is the estimate for one node. Only that of an agent or of a node with a child is not zero.
type Node struct {
	NodeID   string     `json:"node_id"`
	Model    string     `json:"model"`
	Provider string     `json:"provider"`
	Kind     ir.Kind    `json:"kind"`
	Cost     Dollars    `json:"cost"`
	Turns    Range[int] `json:"turns"`
	Tokens   struct {
		Prompt        int `json:"prompt_tokens"`
		InputPerTurn  int `json:"input_per_turn"`
		OutputPerTurn int `json:"output_per_turn"`
	} `json:"tokens"`
	// Unknown says what Cost leaves out for want of a price.
	Unknown string `json:"unknown,omitempty"`

	Price *catalog.Price `json:"-"` // nil if the catalogue has none
	// Counted is how often a report's Total has Cost in it.
	Counted int `json:"-"`
}

// Report is the estimate for a workflow. Dippin's has every node once, whichever branch runs.
type Report struct {
	Nodes       map[string]*Node   `json:"nodes"`
	Total       Dollars            `json:"total"`
	ByProvider  map[string]Dollars `json:"by_provider"`
	TopCosts    []*Node            `json:"top_costs"`
	Assumptions []string           `json:"assumptions"`
	// Unpriced lists the nodes whose cost is unknown, in whole or in part.
	Unpriced []string `json:"unpriced,omitempty"`
}

// Estimate prices each node, and a child as the node that runs it. The target of
// a loop edge counts several times.
func Estimate(w *resolve.Workflow, runtime *stepper.Runtime, models *catalog.Catalog) *Report {
	reports := map[*resolve.Workflow]*Report{}
	for _, each := range w.All() {
		reports[each] = (&estimator{each, runtime, models, reports}).estimate()
	}
	return reports[w]
}

type estimator struct {
	*resolve.Workflow
	runtime  *stepper.Runtime
	models   *catalog.Catalog
	children map[*resolve.Workflow]*Report
}

func (e *estimator) estimate() *Report {
	w := e.Graph.Workflow
	report := &Report{Nodes: make(map[string]*Node, len(w.Nodes)), ByProvider: map[string]Dollars{}}
	var branches map[string]ir.Site
	if !e.runtime.Simulator { // Dippin's own figures heed no branch
		branches = branchSites(w)
	}
	for v, node := range w.Nodes {
		rounds := Range[float64]{1, 1, 1}
		if slices.ContainsFunc(e.Graph.In(v), ir.Arc.Loop) {
			rounds = loopRounds(w.Defaults.MaxRestarts)
		}
		repeated := func(once Dollars) Dollars {
			return Dollars{once.Min * rounds.Min, once.Expected * rounds.Expected, once.Max * rounds.Max}
		}
		estimate, byProvider := e.priceOnce(node, branches[node.ID])
		estimate.Cost, estimate.Counted = repeated(estimate.Cost), 1
		if estimate.Unknown != "" {
			report.Unpriced = append(report.Unpriced, node.ID)
			report.Assumptions = append(report.Assumptions, fmt.Sprintf("%s: %s; the total leaves that out", node.ID, estimate.Unknown))
		}
		for provider, once := range byProvider {
			report.ByProvider[provider] = report.ByProvider[provider].Plus(repeated(once))
		}
		report.Nodes[node.ID], report.Total = estimate, report.Total.Plus(estimate.Cost)
		report.Rank(estimate)
	}
	return report
}

// Rank puts a node among the TopCosts, if it is dear enough.
func (r *Report) Rank(estimate *Node) {
	const topCount = 5
	place, _ := slices.BinarySearchFunc(r.TopCosts, estimate, func(a, b *Node) int {
		return cmp.Or(cmp.Compare(b.Cost.Max, a.Cost.Max), strings.Compare(a.NodeID, b.NodeID))
	})
	r.TopCosts = slices.Insert(r.TopCosts, place, estimate)[:min(len(r.TopCosts)+1, topCount)]
}

// branchSites returns what parallel branches set for their targets.
func branchSites(w *ir.Workflow) map[string]ir.Site {
	sites := map[string]ir.Site{}
	for _, node := range w.Nodes {
		if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
			for _, branch := range parallel.Branches {
				sites[branch.Target] = branch.Site
			}
		}
	}
	return sites
}

// priceOnce prices one execution of a node, and says which providers get the money.
func (e *estimator) priceOnce(node *ir.Node, branch ir.Site) (*Node, map[string]Dollars) {
	if agent, ok := node.Config.(*ir.AgentConfig); ok {
		provider, model := resolve.Model(e.Graph, node, branch, e.models)
		estimate := OnceWith(node, provider, model, e.models)
		switch w := e.Graph.Workflow; {
		case agent.Prompt == "" && (node.ID == w.Start || w.IsExit(node.ID)): // a run only passes through it
			estimate.Cost = Dollars{}
		case estimate.Price != nil:
			return estimate, map[string]Dollars{provider: estimate.Cost}
		case model != "":
			estimate.Unknown = fmt.Sprintf("unknown model %q (provider %q)", model, provider)
		case agent.Prompt != "": // without one it has nothing to ask, and nobody to ask
			estimate.Unknown = "it names no model"
		}
		return estimate, nil
	}
	estimate, call := &Node{NodeID: node.ID, Kind: node.Kind()}, e.Call(node)
	if call == nil {
		return estimate, nil
	} else if call.Child == nil {
		estimate.Unknown = "its child cannot be priced: " + call.Problem
		return estimate, nil
	}
	child := e.children[call.Child]
	estimate.Cost = child.Total
	if child.Unpriced != nil {
		estimate.Unknown = fmt.Sprintf("%s has no price for %s", call.Ref, strings.Join(child.Unpriced, ", "))
	}
	return estimate, child.ByProvider
}

func loopRounds(maxRestarts int) Range[float64] {
	switch {
	case maxRestarts <= 0:
		return Range[float64]{2, 5, 10}
	case maxRestarts == 1:
		return Range[float64]{1, 1, 1}
	}
	return Range[float64]{2, float64(max(2, maxRestarts/2)), float64(maxRestarts)}
}
