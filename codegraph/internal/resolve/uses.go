package resolve

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"dipgen/internal/form/fact"
)

// useIndex spares a search that visits many of a file's symbols from reading
// the whole file for each. Most files are asked once or twice, which is
// cheaper without one.
type useIndex struct {
	named   map[string][]fact.ExprID
	imports []fact.ExprID
	byPlace []fact.ExprID
	routes  map[fact.SymbolID][]fact.ExprID
}

const scansBeforeIndex = 8

// indexedUses returns nil until the file has been asked often enough.
func (f *file) indexedUses() *useIndex {
	f.scans++
	if f.scans <= scansBeforeIndex || f.uses != nil {
		return f.uses
	}
	x := &useIndex{named: map[string][]fact.ExprID{}, routes: map[fact.SymbolID][]fact.ExprID{}}
	x.byPlace = f.usesWhere(func(*fact.Expr) bool { return true })
	for _, id := range x.byPlace {
		use := &f.Exprs[id]
		switch {
		case use.Op == fact.OpImport:
			x.imports = append(x.imports, id)
		case use.Relation == fact.RelationImplicit:
			for method := range use.Methods() {
				x.named[method] = append(x.named[method], id)
			}
		default:
			x.named[use.Name] = append(x.named[use.Name], id)
		}
		if scope := &f.Scopes[use.Scope]; scope.Kind == fact.ScopeRoutes {
			x.routes[scope.Symbol] = append(x.routes[scope.Symbol], id)
		}
	}
	slices.SortFunc(x.byPlace, func(a, b fact.ExprID) int { return cmp.Compare(f.Exprs[a].Pos, f.Exprs[b].Pos) })
	f.uses = x
	return x
}

func (f *file) usesWhere(accept func(*fact.Expr) bool) (ids []fact.ExprID) {
	for i := range f.Exprs {
		if use := &f.Exprs[i]; use.Relation != 0 && accept(use) {
			ids = append(ids, fact.ExprID(i))
		}
	}
	return ids
}

func inOrder(lists ...[]fact.ExprID) []fact.ExprID {
	ids := slices.Concat(lists...)
	slices.Sort(ids)
	return slices.Compact(ids)
}

// usesNamed returns the use sites of a name, imports aside.
func (f *file) usesNamed(name string) []fact.ExprID {
	if x := f.indexedUses(); x != nil {
		return x.named[name]
	}
	return f.usesWhere(func(use *fact.Expr) bool {
		if use.Relation == fact.RelationImplicit && strings.Contains(use.Name, name) {
			return slices.Contains(slices.Collect(use.Methods()), name)
		}
		return use.Name == name && use.Op != fact.OpImport
	})
}

// imports returns the use sites that name a module or a file.
func (f *file) imports() []fact.ExprID {
	if x := f.indexedUses(); x != nil {
		return x.imports
	}
	return f.usesWhere(func(use *fact.Expr) bool { return use.Op == fact.OpImport })
}

// usesWithin returns the use sites in a symbol's text and, of a workflow's
// node, the routes that leave it.
func (f *file) usesWithin(symbol fact.SymbolID) []fact.ExprID {
	start, end := f.Symbols[symbol].Start, f.Symbols[symbol].End
	if x := f.indexedUses(); x != nil {
		return inOrder(f.usesBetween(start, end), x.routes[symbol])
	}
	return f.usesWhere(func(use *fact.Expr) bool {
		scope := &f.Scopes[use.Scope]
		return start <= use.Pos && use.Pos < end || scope.Kind == fact.ScopeRoutes && scope.Symbol == symbol
	})
}

// usesBetween returns the use sites from one offset up to another.
func (f *file) usesBetween(start, end int32) []fact.ExprID {
	x := f.indexedUses()
	if x == nil {
		return f.usesWhere(func(use *fact.Expr) bool { return start <= use.Pos && use.Pos < end })
	}
	from := func(offset int32) int {
		return sort.Search(len(x.byPlace), func(i int) bool { return f.Exprs[x.byPlace[i]].Pos >= offset })
	}
	return x.byPlace[from(start):from(end)]
}

// usesWithinNamed reports whether a symbol's text has a use site of a name.
func (f *file) usesWithinNamed(symbol fact.SymbolID, name string) bool {
	start, end := f.Symbols[symbol].Start, f.Symbols[symbol].End
	return slices.ContainsFunc(f.usesNamed(name), func(id fact.ExprID) bool {
		use := &f.Exprs[id]
		return start <= use.Pos && use.Pos < end
	})
}
