package resolve

import (
	"cmp"

	"dipgen/internal/catalog"
	"dipgen/ir"
)

// Model returns what an agent runs on: the choice of the parallel branch that
// starts it, if any, else its own, else the stylesheet's, else the default.
// Where the provider is unset or does not price the model, it is the dearest
// one that does.
func Model(graph *ir.Graph, node *ir.Node, branch ir.Site, models *catalog.Catalog) (provider, model string) {
	provider, model = cmp.Or(branch.Provider, graph.ProviderOf(node)), cmp.Or(branch.Model, graph.ModelOf(node))
	priceAt := func(provider string) float64 {
		if entry := models.Resolve(provider, model); entry != nil && entry.Price != nil {
			return entry.Price.In + entry.Price.Out
		}
		return -1
	}
	if model == "" || priceAt(provider) >= 0 {
		return provider, model
	}
	for _, other := range models.Providers() {
		if priceAt(other) > priceAt(provider) {
			provider = other
		}
	}
	return provider, model
}
