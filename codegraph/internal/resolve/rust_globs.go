package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// glob returns what `use x::*` takes names from: of an enum, only its variants.
// It is kept for good, since finding x may lead back to this very import.
func (rs *rust) glob(f *file, id fact.ExprID) *value {
	source := rs.globs[site{f, id}]
	if source == nil {
		source = rs.eval(f, f.Exprs[id].X)
		switch {
		case source.is(kindType) && source.file != nil:
			source = source.withKind(kindModule)
		case source != nil && (source.kind != kindModule || source.file == nil):
			source = outside
		}
		rs.globs[site{f, id}] = source
	}
	return source
}

// wildcardOrder puts the globs of the usual build first.
func (rs *rust) wildcardOrder(written []binding) []binding {
	builtFirst := func(a, b binding) int { return bit(rs.isBuilt(b)) - bit(rs.isBuilt(a)) }
	return slices.SortedStableFunc(slices.Values(written), builtFirst)
}

// brought leaves out a module's private names, unless the glob stands within that module.
func (rs *rust) brought(glob binding, source *value, q query) found {
	mayHaveName := source.file.hasWildcards(source.scope) || len(source.file.named(source.scope, q.name)) > 0
	if source.body().Kind != fact.ScopeModule { // an enum's variants are as public as it is
		q.public = false
	} else if !q.public && mayHaveName {
		q.public = !rs.isWithin(enclosingModule(glob.file, glob.get().Scope), source)
	}
	return rs.member(source, q)
}

// isWithin also holds for a file that nothing is known to declare, as one that is included.
func (rs *rust) isWithin(module, outer *value) bool {
	for range maxAncestors {
		parent := rs.parentOf(module)
		if module.key() == outer.key() || parent == nil {
			return module.key() == outer.key() || rs.crateOf(module.file).key() != module.key()
		}
		module = parent
	}
	return false
}
