package resolve

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"sort"
	"strings"

	"dipgen/internal/form/fact"
)

// file is a source file's facts, with indexes and results that fill on demand.
type file struct {
	*fact.Facts
	path, dir string
	rules     rules

	byScope, byName []bindingID // the bindings of each scope, as written and sorted
	scopeStarts     []int32     // into both
	sorted          []bool      // by scope

	exprValues, bindingValues, bodies, results []*value

	members    map[string][]bindingID // those of types, interfaces and extensions
	symbols    map[string][]bindingID // all that define one
	calls      map[int32]fact.ListID  // arguments, by the place of the callee's name
	kinds      map[scopeAndKind][]binding
	arguments  map[fact.ScopeID]argument
	symbolsAt  []fact.SymbolID // by start
	definition []bindingID     // by symbol
	wildcards  map[fact.ScopeID]*wildcards
	methods    map[[2]string][]bindingID        // by Symbol.Owner and name
	heirs      map[typeKey][]fact.ScopeID       // by base
	extensions map[string]map[typeKey][]binding // by name and extended type
	naming     *naming
	carriers   *naming
	qualifiers []bool // by expression
	uses       *useIndex
	scans      int // of Exprs, for want of uses
}

type bindingID int32

// binding is a Binding of some file. The zero binding is none.
type binding struct {
	file *file
	id   bindingID
}

func (b binding) get() *fact.Binding   { return &b.file.Bindings[b.id] }
func (b binding) scope() *fact.Scope   { return &b.file.Scopes[b.get().Scope] }
func (b binding) symbol() *fact.Symbol { return &b.file.Symbols[b.get().Symbol] }
func (b binding) written() *fact.Expr  { return &b.file.Exprs[b.get().Value] }
func (b binding) ref() Ref             { return Ref{b.file.path, b.get().Symbol} }

// isLibrary reports whether a file is not the repository's, but describes outside libraries.
func (f *file) isLibrary() bool { return f.path == "" }

// file returns nil for a path that is no source file.
func (r *Resolver) file(name string) *file {
	f, known := r.files[name]
	if !known {
		if facts := r.repo.Facts(name); facts != nil {
			f = &file{Facts: facts, path: name, dir: path.Dir(name), rules: r.rulesFor(facts.Language)}
		}
		r.files[name] = f
	}
	return f
}

// definers lists the files that may define a name.
func (r *Resolver) definers(name string) []string {
	paths, known := r.defining[name]
	if !known {
		paths = r.repo.Defining(name)
		r.defining[name] = paths
	}
	return paths
}

// upwards yields a directory and each one above it, the root last.
func upwards(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && dir != "." {
			dir = path.Dir(dir)
		}
	}
}

// inDir returns those of the sorted paths that lie directly in dir.
func inDir(paths []string, dir string) []string {
	prefix := dir + "/"
	if dir == "." {
		prefix = ""
	}
	var within []string
	for _, name := range paths[sort.SearchStrings(paths, prefix):] {
		rest, ok := strings.CutPrefix(name, prefix)
		if !ok {
			break
		}
		if !strings.Contains(rest, "/") {
			within = append(within, name)
		}
	}
	return within
}

// bindingsIn returns the bindings of a scope, as written.
func (f *file) bindingsIn(scope fact.ScopeID) []bindingID {
	if f.scopeStarts == nil {
		f.indexScopes()
	}
	return f.byScope[f.scopeStarts[scope]:f.scopeStarts[scope+1]]
}

// indexScopes groups the bindings by scope, with a counting sort.
func (f *file) indexScopes() {
	starts := make([]int32, len(f.Scopes)+2)
	for i := range f.Bindings {
		starts[f.Bindings[i].Scope+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	f.byScope = make([]bindingID, len(f.Bindings))
	for i := range f.Bindings {
		next := &starts[f.Bindings[i].Scope+1]
		f.byScope[*next] = bindingID(i)
		*next++
	}
	f.scopeStarts, f.byName, f.sorted = starts, slices.Clone(f.byScope), make([]bool, len(f.Scopes))
}

// named returns the bindings of a name in one scope, as written.
func (f *file) named(scope fact.ScopeID, name string) []bindingID {
	if len(f.bindingsIn(scope)) == 0 {
		return nil
	}
	ids := f.byName[f.scopeStarts[scope]:f.scopeStarts[scope+1]]
	order := func(id bindingID, name string) int { // lengths first, which mostly settles it
		if own := f.Bindings[id].Name; len(own) != len(name) {
			return len(own) - len(name)
		}
		return strings.Compare(f.Bindings[id].Name, name)
	}
	if !f.sorted[scope] {
		f.sorted[scope] = true
		slices.SortFunc(ids, func(a, b bindingID) int { return cmp.Or(order(a, f.Bindings[b].Name), int(a-b)) })
	}
	first, ok := slices.BinarySearchFunc(ids, name, order)
	if !ok {
		return nil
	}
	ids = ids[first:]
	return ids[:sort.Search(len(ids), func(i int) bool { return f.Bindings[ids[i]].Name != name })]
}

// ofKind returns the bindings of one kind in a scope, as written.
func (f *file) ofKind(scope fact.ScopeID, kind fact.BindingKind) []binding {
	const few = 32 // among more, the answer is kept
	ids, key := f.bindingsIn(scope), scopeAndKind{scope, kind}
	if len(ids) > few {
		if all, known := f.kinds[key]; known {
			return all
		}
	}
	var all []binding
	for _, id := range ids {
		if f.Bindings[id].Kind == kind {
			all = append(all, binding{f, id})
		}
	}
	if len(ids) > few {
		if f.kinds == nil {
			f.kinds = map[scopeAndKind][]binding{}
		}
		f.kinds[key] = slices.Clip(all)
	}
	return all
}

type scopeAndKind struct {
	scope fact.ScopeID
	kind  fact.BindingKind
}

// membersNamed returns the members of this name of any type in the file.
func (f *file) membersNamed(name string) []bindingID {
	if f.members == nil {
		f.members = map[string][]bindingID{}
		for i := range f.Bindings {
			if b := &f.Bindings[i]; b.Symbol != 0 && holdsMembers(f.Scopes[b.Scope].Kind) {
				f.members[b.Name] = append(f.members[b.Name], bindingID(i))
			}
		}
	}
	return f.members[name]
}

// symbolsNamed returns the bindings of a name that define a symbol, in any scope.
func (f *file) symbolsNamed(name string) []bindingID {
	if f.symbols == nil {
		f.symbols = make(map[string][]bindingID, len(f.Symbols))
		for i := range f.Bindings {
			if b := &f.Bindings[i]; b.Symbol != 0 {
				f.symbols[b.Name] = append(f.symbols[b.Name], bindingID(i))
			}
		}
	}
	return f.symbols[name]
}

// methodsOf returns the methods of a name that are written outside their type.
func (f *file) methodsOf(owner, name string) []bindingID {
	if f.methods == nil {
		f.methods = map[[2]string][]bindingID{}
		for i := range f.Bindings {
			if b := &f.Bindings[i]; f.Symbols[b.Symbol].Owner != "" {
				key := [2]string{f.Symbols[b.Symbol].Owner, b.Name}
				f.methods[key] = append(f.methods[key], bindingID(i))
			}
		}
	}
	return f.methods[[2]string{owner, name}]
}

func holdsMembers(kind fact.ScopeKind) bool { return kind >= fact.ScopeType }

// bindingOf returns the first binding that defines a symbol, if any.
func (f *file) bindingOf(symbol fact.SymbolID) binding {
	if f.definition == nil {
		f.definition = make([]bindingID, len(f.Symbols))
		for i := len(f.Bindings) - 1; i >= 0; i-- {
			f.definition[f.Bindings[i].Symbol] = bindingID(i + 1)
		}
	}
	if symbol == 0 || f.definition[symbol] == 0 {
		return binding{}
	}
	return binding{f, f.definition[symbol] - 1}
}

// userOf returns the symbol that a use site belongs to.
func (f *file) userOf(use *fact.Expr) fact.SymbolID {
	if scope := &f.Scopes[use.Scope]; scope.Kind == fact.ScopeRoutes {
		return scope.Symbol
	}
	return f.symbolAt(use.Pos)
}

// symbolAt returns the innermost symbol around an offset.
func (f *file) symbolAt(offset int32) fact.SymbolID {
	if f.symbolsAt == nil {
		f.symbolsAt = make([]fact.SymbolID, len(f.Symbols))
		for i := range f.symbolsAt {
			f.symbolsAt[i] = fact.SymbolID(i)
		}
		byStart := func(a, b fact.SymbolID) int { return int(f.Symbols[a].Start - f.Symbols[b].Start) }
		slices.SortStableFunc(f.symbolsAt, byStart)
	}
	after := sort.Search(len(f.symbolsAt), func(i int) bool { return f.Symbols[f.symbolsAt[i]].Start > offset })
	id := f.symbolsAt[max(after-1, 0)]
	for id != 0 && offset >= f.Symbols[id].End {
		id = f.Symbols[id].Parent
	}
	return id
}

// enclosing returns the nearest scope of a kind at or around scope.
func (f *file) enclosing(scope fact.ScopeID, kind fact.ScopeKind) (fact.ScopeID, bool) {
	for f.Scopes[scope].Kind != kind && scope != 0 {
		scope = f.Scopes[scope].Parent
	}
	return scope, f.Scopes[scope].Kind == kind
}
