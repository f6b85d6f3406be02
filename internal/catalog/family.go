package catalog

import (
	"cmp"
	"slices"
	"strings"
)

// Reference names a model by its family: [provider/]family@selector.
type Reference struct {
	Provider string
	Family   string
	Selector string // latest, sota or stable
}

// ParseReference reads model as a family reference, if it is one. A prefix in
// model beats provider.
func ParseReference(provider, model string) (Reference, bool) {
	const lowerOrDigit = "abcdefghijklmnopqrstuvwxyz0123456789"
	family, selector, _ := strings.Cut(model, "@")
	if selector != "latest" && selector != "sota" && selector != "stable" {
		return Reference{}, false
	}
	if prefix, rest, found := strings.Cut(family, "/"); found {
		if !madeOf(prefix, lowerOrDigit) {
			return Reference{}, false
		}
		provider, family = prefix, rest
	}
	return Reference{Provider(provider), family, selector}, madeOf(family, lowerOrDigit+".-")
}

func madeOf(text, letters string) bool { return text != "" && strings.Trim(text, letters) == "" }

// Member returns the model that a reference stands for today, or nil: the
// newest of its family, or for "stable" the one before it.
func (c *Catalog) Member(reference Reference) *Model {
	var members []*Model
	for _, model := range c.Models(reference.Provider) {
		if model.Family == reference.Family && model.eligible() {
			members = append(members, model)
		}
	}
	slices.SortFunc(members, func(a, b *Model) int {
		return cmp.Or(cmp.Compare(b.Rank, a.Rank), cmp.Compare(b.ID, a.ID))
	})
	switch {
	case len(members) == 0:
		return nil
	case len(members) > 1 && reference.Selector == "stable":
		return members[1]
	}
	return members[0]
}

// Families returns the families of a provider that have a Member, sorted.
func (c *Catalog) Families(provider string) []string {
	var families []string
	for _, model := range c.Models(provider) {
		if model.eligible() {
			families = append(families, model.Family)
		}
	}
	slices.Sort(families)
	return slices.Compact(families)
}

func (m *Model) eligible() bool {
	return m.Family != "" && m.Price != nil && !m.Deprecated && !m.Preview
}
