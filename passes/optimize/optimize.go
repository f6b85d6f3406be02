// Package optimize suggests cheaper or stronger models, by Dippin's keyword
// rules. It is the compiler's inside, not an API.
package optimize

import (
	"slices"
	"strings"

	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
)

// Report lists the suggestions, and what taking the best for each node saves.
type Report struct {
	Suggestions []Suggestion `json:"suggestions"`
	Current     cost.Dollars `json:"current_cost"`
	Optimized   cost.Dollars `json:"optimized_cost"`
	Savings     cost.Dollars `json:"savings"`
	// Partial says that the amounts leave out nodes that have no price.
	Partial bool `json:"partial,omitempty"`
}

// Suggestion is another model for one node.
type Suggestion struct {
	NodeID    string       `json:"node_id"`
	Rule      string       `json:"rule"`
	Message   string       `json:"message"`
	Current   string       `json:"current_model"`
	Suggested string       `json:"suggest_model"`
	Savings   cost.Dollars `json:"savings"`
}

// agent is what the rules look at.
type agent struct {
	expensive, cheap, complex, repeats, bookkeeping bool
}

var rules = []struct {
	name, message string
	stronger      bool
	applies       func(agent) bool
}{
	{"simple-prompt-expensive-model", "a simple prompt runs on an expensive model", false, func(a agent) bool { return a.expensive && !a.complex }},
	{"high-iteration-retry", "a loop runs this node again and again", false, func(a agent) bool { return !a.cheap && a.repeats }},
	{"bookkeeping-node", "the prompt reads like bookkeeping, which a small model can do", false, func(a agent) bool { return !a.cheap && a.bookkeeping }},
	{"complex-prompt-cheap-model", "a complex prompt runs on a small model", true, func(a agent) bool { return a.cheap && a.complex }},
}

// Suggest applies every rule to every agent.
func Suggest(graph *ir.Graph, costs *cost.Report, models *catalog.Catalog) *Report {
	report := &Report{Current: costs.Total, Partial: costs.Unpriced != nil}
	for v, node := range graph.Workflow.Nodes {
		config, ok := node.Config.(*ir.AgentConfig)
		if !ok {
			continue
		}
		estimate, prompt := costs.Nodes[node.ID], strings.ToLower(config.Prompt)
		facts := agent{
			expensive: cost.NameHas(estimate.Model, "opus", "gpt-5.2", "gpt-5.4"), cheap: cost.NameHas(estimate.Model, "haiku", "mini"),
			complex: isComplex(prompt), repeats: slices.ContainsFunc(graph.In(v), ir.Arc.Loop),
			bookkeeping: count(prompt, "commit", "summary", "summarize", "cleanup", "clean up", "log", "record", "archive") > 0,
		}
		var best cost.Dollars
		for _, rule := range rules {
			if !rule.applies(facts) {
				continue
			}
			s := Suggestion{NodeID: node.ID, Rule: rule.name, Message: rule.message, Current: estimate.Model, Suggested: alternative(estimate.Provider, rule.stronger)}
			if !rule.stronger {
				s.Savings = savings(estimate, models.Lookup(estimate.Provider, s.Suggested))
				best = s.Savings // every cheaper suggestion for a node is the same model
			}
			report.Suggestions = append(report.Suggestions, s)
		}
		report.Savings = report.Savings.Plus(best.Times(float64(estimate.Counted)))
	}
	report.Optimized = report.Current.Plus(report.Savings.Times(-1))
	return report
}

func isComplex(prompt string) bool {
	const threshold = 30
	return len(prompt)/100+strings.Count(prompt, "\n")+
		5*count(prompt, "analyze", "evaluate", "compare", "reason", "trade-off")+
		4*count(prompt, "code", "implement", "refactor", "debug", "architect")+
		3*count(prompt, "json", "xml", "schema", "format", "structured", "step 1", "step 2", "first", "then", "finally") >= threshold
}

func count(prompt string, keywords ...string) int {
	present := 0
	for _, keyword := range keywords {
		if strings.Contains(prompt, keyword) {
			present++
		}
	}
	return present
}

func alternative(provider string, stronger bool) string {
	switch {
	case provider == "openai" && stronger:
		return "gpt-4o"
	case provider == "openai":
		return "gpt-4o-mini"
	case stronger:
		return "claude-sonnet-4-6"
	}
	return "claude-haiku-4-5"
}

// savings is nothing unless the node's provider prices both models.
func savings(current *cost.Node, suggested *catalog.Model) cost.Dollars {
	if current.Price == nil || current.Price.In+current.Price.Out == 0 || suggested == nil || suggested.Price == nil {
		return cost.Dollars{}
	}
	return current.Cost.Times(max(0, 1-(suggested.Price.In+suggested.Price.Out)/(current.Price.In+current.Price.Out)))
}
