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

// Attempt prices one attempt of an agent on the model and the turns that its runtime
// gives it. The site is that of the branch that starts it, if any.
func Attempt(m *stepper.Machine, v int, site ir.Site, models *catalog.Catalog) *Node {
	node, written := &m.Nodes[v], &ir.AgentConfig{}
	if agent, ok := node.Config.(*ir.AgentConfig); ok {
		written = agent
	}
	site.Model, site.Provider = cmp.Or(site.Model, node.Model), cmp.Or(site.Provider, node.Provider)
	provider, model := resolve.Model(m.Graph, node.Node, site, models)
	// A runtime's own limit bounds the turns, but only one that the author chose hints at the usual.
	turns := turnsUnder(written.MaxTurns)
	most := cmp.Or(node.MaxTurns, turns.Max)
	estimate := price(node.ID, written.Prompt, provider, model, Range[int]{min(turns.Min, most), min(turns.Expected, most), most}, models)
	switch {
	case model == "":
		estimate.Unknown = node.ID + " names no model"
	case estimate.Price == nil:
		estimate.Unknown = fmt.Sprintf("the model %q of %s has no price", model, node.ID)
	}
	return estimate
}

// OnceWith prices one execution of an agent on a model, as Dippin does.
func OnceWith(node *ir.Node, provider, model string, models *catalog.Catalog) *Node {
	agent := node.Config.(*ir.AgentConfig)
	return price(node.ID, agent.Prompt, provider, model, turnsUnder(agent.MaxTurns), models)
}

func turnsUnder(maxTurns int) Range[int] {
	const fewest, unlimited = 3, 10
	if maxTurns <= 0 {
		maxTurns = unlimited
	}
	return Range[int]{fewest, max(fewest, maxTurns/3), maxTurns}
}

func price(id, prompt, provider, model string, turns Range[int], models *catalog.Catalog) *Node {
	const bytesPerToken, overheadTokens = 4, 2000
	estimate := &Node{NodeID: id, Kind: ir.Agent, Provider: provider, Model: model, Turns: turns}
	tokens := &estimate.Tokens
	tokens.Prompt = len(prompt) / bytesPerToken
	tokens.InputPerTurn, tokens.OutputPerTurn = tokens.Prompt+overheadTokens, outputPerTurn(model)
	if entry := models.Resolve(provider, model); entry != nil && entry.Price != nil {
		estimate.Price = entry.Price
		estimate.Cost = Dollars{estimate.OfTurns(turns.Min), estimate.OfTurns(turns.Expected), estimate.OfTurns(turns.Max)}
	}
	return estimate
}

// OfTurns returns what some turns of an agent with a Price cost.
func (n *Node) OfTurns(turns int) float64 {
	return OfTokens(n.Price, float64(n.Tokens.InputPerTurn)*float64(turns), float64(n.Tokens.OutputPerTurn)*float64(turns))
}

// OfTokens returns what some tokens cost at a price.
func OfTokens(price *catalog.Price, input, output float64) float64 {
	return input*price.In/1e6 + output*price.Out/1e6
}

// SiteOf returns what a parallel node sets for one of its branches.
func SiteOf(fork *ir.Node, target string) ir.Site {
	if parallel, ok := fork.Config.(*ir.ParallelConfig); ok {
		for _, branch := range parallel.Branches {
			if branch.Target == target {
				return branch.Site
			}
		}
	}
	return ir.Site{}
}

// MemberSite returns what a node sets for the member at a place in its list.
func MemberSite(fork *stepper.Node, place int) ir.Site {
	if parallel, ok := fork.Config.(*ir.ParallelConfig); ok && len(parallel.Branches) == len(fork.Members) {
		return parallel.Branches[place].Site
	}
	return ir.Site{}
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
