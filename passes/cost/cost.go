// Package cost estimates what a workflow's model calls cost, by Dippin's rules
// of thumb. Its figures bound nothing. It is the compiler's inside, not an API.
package cost

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/catalog"
	"dipgen/ir"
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

// Node is the estimate for one node. Only an agent's is not zero.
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

	Price *catalog.Price `json:"-"` // nil if the catalogue has none
}

// Report is the estimate for a workflow: every node once, whichever branch runs.
type Report struct {
	Nodes       map[string]*Node   `json:"nodes"`
	Total       Dollars            `json:"total"`
	ByProvider  map[string]Dollars `json:"by_provider"`
	TopCosts    []*Node            `json:"top_costs"`
	Assumptions []string           `json:"assumptions"`
}

// Estimate prices each node. The target of a loop edge counts several times.
func Estimate(graph *ir.Graph, models *catalog.Catalog) *Report {
	const topCount = 5
	w := graph.Workflow
	report := &Report{Nodes: make(map[string]*Node, len(w.Nodes)), ByProvider: map[string]Dollars{}}
	for v, node := range w.Nodes {
		estimate := priceOnce(w, node, models)
		if slices.ContainsFunc(graph.In(v), ir.Arc.Loop) {
			rounds, once := loopRounds(w.Defaults.MaxRestarts), estimate.Cost
			estimate.Cost = Dollars{once.Min * rounds.Min, once.Expected * rounds.Expected, once.Max * rounds.Max}
		}
		if node.Kind() == ir.Agent && estimate.Price == nil {
			report.Assumptions = append(report.Assumptions, fmt.Sprintf("unknown model %q (provider %q): cost set to $0", estimate.Model, estimate.Provider))
		}
		if estimate.Provider != "" {
			report.ByProvider[estimate.Provider] = report.ByProvider[estimate.Provider].Plus(estimate.Cost)
		}
		report.Nodes[node.ID], report.Total = estimate, report.Total.Plus(estimate.Cost)

		place, _ := slices.BinarySearchFunc(report.TopCosts, estimate, func(a, b *Node) int {
			return cmp.Or(cmp.Compare(b.Cost.Max, a.Cost.Max), strings.Compare(a.NodeID, b.NodeID))
		})
		report.TopCosts = slices.Insert(report.TopCosts, place, estimate)[:min(len(report.TopCosts)+1, topCount)]
	}
	return report
}

// priceOnce prices one execution of a node of w.
func priceOnce(w *ir.Workflow, node *ir.Node, models *catalog.Catalog) *Node {
	agent, ok := node.Config.(*ir.AgentConfig)
	if !ok {
		return &Node{NodeID: node.ID, Kind: node.Kind()}
	}
	return OnceWith(node, cmp.Or(agent.Provider, w.Defaults.Provider), cmp.Or(agent.Model, w.Defaults.Model), models)
}

// OnceWith prices one execution of an agent on a model.
func OnceWith(node *ir.Node, provider, model string, models *catalog.Catalog) *Node {
	const (
		bytesPerToken  = 4
		overheadTokens = 2000
		fewestTurns    = 3
		defaultTurns   = 10
	)
	agent := node.Config.(*ir.AgentConfig)
	estimate := &Node{NodeID: node.ID, Kind: ir.Agent, Provider: provider, Model: model}
	turns := agent.MaxTurns
	if turns <= 0 {
		turns = defaultTurns
	}
	estimate.Turns = Range[int]{fewestTurns, max(fewestTurns, turns/3), turns}
	tokens := &estimate.Tokens
	tokens.Prompt = len(agent.Prompt) / bytesPerToken
	tokens.InputPerTurn, tokens.OutputPerTurn = tokens.Prompt+overheadTokens, outputPerTurn(model)
	if entry := models.Resolve(provider, model); entry != nil && entry.Price != nil {
		estimate.Price = entry.Price
		of := func(turns int) float64 {
			return float64(tokens.InputPerTurn)*float64(turns)*entry.Price.In/1e6 + float64(tokens.OutputPerTurn)*float64(turns)*entry.Price.Out/1e6
		}
		estimate.Cost = Dollars{of(estimate.Turns.Min), of(estimate.Turns.Expected), of(estimate.Turns.Max)}
	}
	return estimate
}

// NameHas reports whether a model's name holds any of the parts, in any case.
func NameHas(model string, parts ...string) bool {
	model = strings.ToLower(model)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(model, part) })
}

func outputPerTurn(model string) int {
	switch {
	case NameHas(model, "opus"):
		return 1500
	case NameHas(model, "sonnet", "gpt-5", "codex", "gpt-4o"):
		return 1000
	case NameHas(model, "haiku", "mini"):
		return 400
	}
	return 800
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
