package resolve

import (
	"math"

	"dipgen/internal/form/fact"
)

// maxWildcards is how many of a scope's wildcards are searched one by one. The
// others give only what their modules bind themselves, which can be indexed.
const maxWildcards = 256

// wildcards are what one scope imports wholesale, in the order of search.
type wildcards struct {
	first []binding
	rest  map[string][]binding // by the names that they bring
}

// throughWildcards finds a name among those that a scope imports wholesale. A
// foreign module may or may not have it, so it does not answer.
func (c *common) throughWildcards(f *file, scope fact.ScopeID, q query) found {
	return c.throughWildcardsBetween(f, scope, q, 0, math.MaxInt32)
}

// throughWildcardsBetween looks only at those that come into sight between two places.
func (c *common) throughWildcardsBetween(f *file, scope fact.ScopeID, q query, from, to int32) found {
	if !f.hasWildcards(scope) {
		return found{}
	}
	all, inner := c.wildcardsOf(f, scope), q
	inner.member = true
	for _, some := range [...][]binding{all.first, all.rest[q.name]} {
		for _, wildcard := range some {
			b := wildcard.get()
			isOutOfSight := !q.member && b.Has(fact.FlagHidden) || q.public && !b.Has(fact.FlagPublic)
			if b.From < from || b.From > to || isOutOfSight {
				continue
			}
			if source := c.eval(f, wildcard.get().Value); source != nil && !source.foreign() {
				if m := c.language.brought(wildcard, source, inner); m.ok() && !m.value.foreign() {
					return m
				}
			}
		}
	}
	return found{}
}

// hasWildcards relies on their being nameless, as otherwise only a function's returns are.
func (f *file) hasWildcards(scope fact.ScopeID) bool {
	return f.Scopes[scope].Kind != fact.ScopeFunction && len(f.named(scope, "")) > 0
}

func (c *common) wildcardsOf(f *file, scope fact.ScopeID) *wildcards {
	if known := f.wildcards[scope]; known != nil {
		return known
	}
	if f.wildcards == nil {
		f.wildcards = map[fact.ScopeID]*wildcards{}
	}
	ordered := c.language.wildcardOrder(f.ofKind(scope, fact.BindWildcard))
	all := &wildcards{first: ordered[:min(len(ordered), maxWildcards)], rest: map[string][]binding{}}
	f.wildcards[scope] = all // now, since finding a module may lead back here
	indexed := map[*value]bool{}
	for _, wildcard := range ordered[len(all.first):] {
		if source := c.eval(f, wildcard.get().Value); source.is(kindModule) && source.file != nil && !indexed[source] {
			indexed[source] = true
			for _, id := range source.file.bindingsIn(source.scope) {
				name := source.file.Bindings[id].Name
				all.rest[name] = append(all.rest[name], wildcard)
			}
		}
	}
	return all
}

func (c *common) wildcardOrder(written []binding) []binding { return written }

func (c *common) brought(_ binding, source *value, q query) found { return memberOfAny(source, q) }
