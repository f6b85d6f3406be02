// Package catalog knows which models each provider serves, and their prices.
package catalog

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// Model is one entry of a catalogue. It must not be changed.
type Model struct {
	Provider   string
	ID         string
	Aliases    []string
	Price      *Price // nil if the model is known but its price is not
	Family     string
	Rank       int // within the family; higher is newer
	Preview    bool
	Deprecated bool
}

// Price is in US dollars for a million tokens.
type Price struct{ In, Out float64 }

// Catalog is the built-in models and any extra ones. A nil *Catalog is the
// built-in models alone. It is safe for concurrent use.
type Catalog struct {
	byProvider map[string][]*Model
	byName     map[name]*Model
}

type name struct{ provider, model string }

var standard = sync.OnceValue(func() *Catalog {
	c := &Catalog{byProvider: map[string][]*Model{}, byName: make(map[name]*Model, 2*len(builtIn))}
	for i := range builtIn {
		c.add(&builtIn[i])
	}
	return c
})

func (c *Catalog) orStandard() *Catalog {
	if c == nil {
		return standard()
	}
	return c
}

func (c *Catalog) add(model *Model) {
	c.byProvider[model.Provider] = append(c.byProvider[model.Provider], model)
	c.byName[name{model.Provider, dashed(model.ID)}] = model
	for _, alias := range model.Aliases {
		c.byName[name{model.Provider, dashed(alias)}] = model
	}
}

// Providers write versions both as 4.5 and as 4-5.
func dashed(id string) string { return strings.ReplaceAll(id, ".", "-") }

// With returns c with more models. One that c already has only sets its price.
func (c *Catalog) With(extra ...Model) *Catalog {
	if len(extra) == 0 {
		return c
	}
	c = c.orStandard()
	extended := &Catalog{byProvider: map[string][]*Model{}, byName: map[name]*Model{}}
	for _, models := range c.byProvider {
		for _, model := range models {
			extended.add(new(*model))
		}
	}
	for _, model := range extra {
		model.Provider = Provider(model.Provider)
		if known := extended.Lookup(model.Provider, model.ID); known != nil {
			known.Price = cmp.Or(model.Price, known.Price)
		} else {
			extended.add(&model)
		}
	}
	return extended
}

// ParseExtra reads the value of --extra-models, "p1:m1,m2;p2:m3". Like
// Dippin, it passes over an entry that lacks a provider or a model.
func ParseExtra(text string) (models []Model) {
	for entry := range strings.SplitSeq(text, ";") {
		provider, ids, _ := strings.Cut(entry, ":")
		for id := range strings.SplitSeq(ids, ",") {
			if model := (Model{Provider: strings.TrimSpace(provider), ID: strings.TrimSpace(id)}); model.Provider != "" && model.ID != "" {
				models = append(models, model)
			}
		}
	}
	return models
}

const openProvider = "openai-compat"

// Provider returns the usual spelling of a provider's name.
func Provider(spelling string) string {
	switch spelling {
	case "google":
		return "gemini"
	case "kimi":
		return "moonshot"
	case "xai":
		return "grok"
	case "openai-compatible":
		return openProvider
	}
	return spelling
}

// IsOpen reports whether a provider is a gateway, which may serve any model.
func IsOpen(provider string) bool { return Provider(provider) == openProvider }

// Providers returns the known providers, sorted.
func (c *Catalog) Providers() []string {
	providers := []string{openProvider}
	for provider := range c.orStandard().byProvider {
		providers = append(providers, provider)
	}
	slices.Sort(providers)
	return slices.Compact(providers)
}

// Models returns the models of a provider. The slice must not be changed.
func (c *Catalog) Models(provider string) []*Model {
	return c.orStandard().byProvider[Provider(provider)]
}

// Lookup returns the model with an ID or alias, or nil.
func (c *Catalog) Lookup(provider, model string) *Model {
	return c.orStandard().byName[name{Provider(provider), dashed(model)}]
}

// Resolve is Lookup for a model that may also be a family reference.
func (c *Catalog) Resolve(provider, model string) *Model {
	if reference, ok := ParseReference(provider, model); ok {
		return c.Member(reference)
	}
	return c.Lookup(provider, model)
}
