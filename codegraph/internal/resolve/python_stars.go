package resolve

import (
	"math"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// wildcardOrder starts from the last, whose names replace those of the others.
func (p *python) wildcardOrder(written []binding) []binding {
	ordered := slices.Clone(written)
	slices.Reverse(ordered)
	return ordered
}

// brought takes the names in a module's __all__, or else those without a leading underscore.
func (p *python) brought(_ binding, source *value, q query) found {
	offered := !strings.HasPrefix(q.name, "_")
	if f := source.file; f != nil {
		for _, id := range f.named(0, fact.WildcardList) {
			offered = len(f.named(f.Exprs[f.Bindings[id].Value].Scope, q.name)) > 0
		}
	}
	if !offered {
		return found{}
	}
	return memberOfAny(source, q)
}

// atTopLevel finds a name for a statement that runs while its module is loaded.
func (p *python) atTopLevel(q query) found {
	f := q.from
	if b := latest(f, f.named(0, q.name), q); b.file != nil {
		return p.unlessReplaced(b, q, b.get().From, q.pos)
	}
	return p.throughWildcardsBetween(f, 0, q, 0, q.pos)
}

// onceLoaded finds what a name means when all of a module's statements have run.
func (p *python) onceLoaded(f *file, q query) found {
	candidates, module := f.named(0, q.name), f.bodyValue(0)
	own := p.pick(f, candidates, q)
	if own.file == nil {
		return p.inModule(module, q)
	}
	var last int32
	for _, id := range candidates[max(len(candidates)-maxSiblings, 0):] {
		last = max(last, f.Bindings[id].From)
	}
	if stars := f.named(0, ""); len(stars) == 0 || f.Bindings[stars[len(stars)-1]].From < last {
		return found{binding: own}
	}
	key := memberKey{typeKey: module.key(), member: q.name}
	m, known := p.exported[key]
	if !known && p.evaluation.enter() {
		defer p.evaluation.leave()
		p.exported[key] = found{binding: own} // which is what a module that imports this one in turn sees
		m = p.unlessReplaced(own, q, last, math.MaxInt32)
		p.exported[key] = m
		if m.binding == own {
			p.evaluation.undo = append(p.evaluation.undo, func() { delete(p.exported, key) })
		}
	}
	return m
}

// unlessReplaced returns a module's own binding, or what a star import between two places puts in its stead.
func (p *python) unlessReplaced(own binding, q query, from, to int32) found {
	m := p.throughWildcardsBetween(own.file, 0, q, from, to)
	if meant := p.follow(m); meant.file != nil && meant.binding != p.follow(found{binding: own}).binding {
		return m
	}
	return found{binding: own}
}
