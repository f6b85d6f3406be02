// Package forecast says what a workflow costs on its runtime: in a plain run, for each
// turn of each loop, and at worst. It is the compiler's inside, not an API.
//
// The runs and their counts come from the verifier's model, and every price from
// package cost. Counts are proved; dollars are estimates.
package forecast

import (
	"cmp"
	"fmt"
	"slices"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/model"
)

// Report is the forecast for one workflow, with its children.
type Report struct {
	Runtime string `json:"runtime"`
	Plain   Plain  `json:"plain"`
	Loops   []Loop `json:"loops,omitzero"` // nil until WithLoops
	Worst   Worst  `json:"worst"`

	table     *cost.Report
	findLoops func() []Loop
}

// WithLoops fills in Loops, the dearest first. They take as long as all the rest, and few callers want them.
func (r *Report) WithLoops() *Report {
	if r != nil && r.Loops == nil {
		r.Loops = append([]Loop{}, r.findLoops()...)
		slices.SortStableFunc(r.Loops, func(a, b Loop) int { return cmp.Compare(b.Turn.USD, a.Turn.USD) })
	}
	return r
}

// Table returns the price of one attempt of each node, with the plain run as the total.
// It is nil if there is no plain run, or no Report.
func (r *Report) Table() *cost.Report {
	if r == nil {
		return nil
	}
	return r.table
}

// Worst is what no run exceeds.
type Worst struct {
	Cost cost.Amount `json:"cost"` // rounded up
	// CutBy names the budget that keeps Cost below Uncut, if one does.
	CutBy string      `json:"cut_by,omitempty"`
	Uncut cost.Amount `json:"without_budgets"`
	// Parts are the nodes that can cost anything, the dearest first. One run may not pass all.
	Parts []Part `json:"parts"`
	// Assumed lists what the counts rest on, beyond the runtime's rules.
	Assumed []string `json:"assumed"`
}

// Part is the most that one node can cost: Attempts times Each.
type Part struct {
	Node string `json:"node"`
	// Attempts is at most the product of Factors. It is 0 if there is no bound.
	Attempts int64       `json:"attempts,omitempty"`
	Factors  []Factor    `json:"factors"`
	Turns    int         `json:"turns,omitempty"` // of an agent's attempt
	Each     cost.Amount `json:"each"`
	Cost     cost.Amount `json:"cost"`
}

// Factor is one level of the loops around a node.
type Factor struct {
	Times int64  `json:"times"`
	For   string `json:"for"`
	Line  int    `json:"line,omitempty"`
}

// forecaster works on the models of one family, each of them once.
type forecaster struct {
	catalog *catalog.Catalog
	bounds  *bound.Calculator
	assumed []string
	priced  map[*model.Model]*priced
}

// Of makes the forecast for the model of a workflow.
func Of(m *model.Model, models *catalog.Catalog) *Report {
	report := &Report{Runtime: m.Runtime.String(), Plain: Plain{Nodes: []string{}}, Worst: Worst{Parts: []Part{}, Assumed: []string{}}}
	if !m.Complete {
		unknown := cost.Amount{Unknown: "the workflow is too hard to analyse: " + m.WhyIncomplete()}
		report.Plain.Cost, report.Worst.Cost, report.Worst.Uncut = unknown, unknown, unknown
		report.Loops = []Loop{}
		return report
	}
	f := &forecaster{catalog: models, priced: map[*model.Model]*priced{}}
	f.bounds = &bound.Calculator{Catalog: models, Limits: f.limitsOf}
	own := f.price(m)
	report.Plain, report.table = own.plain(), own.table()
	report.findLoops = func() []Loop { return f.loops(m, "", map[*model.Model]bool{}) }
	f.worst(own, &report.Worst)
	return report
}

func (f *forecaster) limitsOf(m *model.Model) []bound.Limit {
	limits, _ := verify.LimitsOf(m) // verify reports those that are wrong
	for _, limit := range limits {
		f.assumed = append(f.assumed, limit.String())
	}
	return limits
}

func (f *forecaster) worst(p *priced, worst *Worst) {
	most := f.bounds.Of(p.Model)
	worst.Cost, worst.CutBy, worst.Uncut = roundedUp(most.Amount()), most.CutBy, roundedUp(most.Uncut)
	unlimited := 0
	for v, counted := range most.Nodes {
		estimate := p.own[v]
		if counted.Runs == 0 || estimate == nil {
			continue
		}
		part := Part{Node: counted.ID, Factors: []Factor{}, Turns: estimate.Turns.Max, Each: cost.Amount{USD: estimate.Cost.Max, Unknown: estimate.Unknown}}
		if child := p.Child(v); child != nil {
			part.Each = f.bounds.Of(child).Uncut
		}
		if part.Each == (cost.Amount{}) {
			continue
		}
		if p.Nodes[v].Work == ir.Agent && p.Nodes[v].MaxTurns == 0 {
			unlimited = estimate.Turns.Max
		}
		part.Cost = cost.Amount{Unbounded: true, Unknown: most.Reason}
		if counted.Runs < bound.Unbounded {
			part.Attempts, part.Cost = int64(counted.Runs), part.Each
			part.Cost.USD = cost.RoundUp(part.Each.USD * float64(counted.Runs))
			for _, factor := range counted.Product {
				part.Factors = append(part.Factors, Factor{int64(factor.Times), factor.Name, factor.Span.Position().Line})
			}
		}
		worst.Parts = append(worst.Parts, part)
	}
	slices.SortStableFunc(worst.Parts, func(a, b Part) int { return cmp.Compare(weight(b.Cost), weight(a.Cost)) })
	worst.Assumed = append(worst.Assumed, f.assumed...)
	if unlimited > 0 {
		worst.Assumed = append(worst.Assumed, fmt.Sprintf("an agent with no limit on its turns takes at most %d", unlimited))
	}
}

// weight puts first what keeps a sum from being known.
func weight(amount cost.Amount) float64 {
	if !amount.Known() {
		return 1e300
	}
	return amount.USD
}

func roundedUp(amount cost.Amount) cost.Amount {
	amount.USD = cost.RoundUp(amount.USD)
	return amount
}
