package view

import (
	"cmp"
	"hash/maphash"
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// An edit can give a name another meaning in a file that was not edited. To find
// such files without resolving them all, the search starts from the symbols whose
// outside changed, and takes the files of their users. A user that passes a type
// on, as a variable or a function's result does, has its own users taken in turn.

// link is an edge without its place. Its target is an id, or for what lies
// outside the repository the name as written.
type link struct {
	source, target string
	relation       fact.Relation
}

// linkOf leaves out guesses, and definitions, which the lists of symbols tell.
func linkOf(v *View, renamed map[string]string, edge *resolve.Edge) (link, bool) {
	if edge.Confidence == resolve.Guess || edge.Relation == fact.RelationDefines {
		return link{}, false
	}
	source, target := v.ID(edge.Source), v.ID(edge.Target)
	return link{cmp.Or(renamed[source], source), cmp.Or(renamed[target], target, edge.Name), edge.Relation}, true
}

// Edges returns the edges that only one side has, the first site of each.
func (d *Diff) Edges(base, target *View) (added, removed []resolve.Edge, err error) {
	if len(d.Files) == 0 {
		return nil, nil, nil
	}
	paths, found := d.nearby(base, target)
	if !found {
		if paths, err = d.anywhere(base, target); err != nil {
			return nil, nil, err
		}
	}
	added, removed = d.edgesIn(base, target, paths)
	return added, removed, nil
}

func (d *Diff) edgesIn(base, target *View, paths []string) (added, removed []resolve.Edge) {
	type linked struct {
		link
		edge *resolve.Edge
	}
	gather := func(v *View, renamed map[string]string) (ordered []linked, has map[link]bool) {
		has = map[link]bool{}
		for _, path := range paths {
			edges := v.Resolver.Edges(path)
			for i := range edges {
				if l, ok := linkOf(v, renamed, &edges[i]); ok && !has[l] {
					ordered, has[l] = append(ordered, linked{l, &edges[i]}), true
				}
			}
		}
		return ordered, has
	}
	lacking := func(all []linked, other map[link]bool) (edges []resolve.Edge) {
		for _, l := range all {
			if !other[l.link] {
				edges = append(edges, *l.edge)
			}
		}
		return edges
	}
	before, had := gather(base, d.renamed)
	after, has := gather(target, nil)
	return lacking(after, had), lacking(before, has)
}

// anywhere returns the edited files and those whose edges differ, by resolving every file.
func (d *Diff) anywhere(base, target *View) ([]string, error) {
	type fingerprint struct {
		path string
		sum  uint64
	}
	seed, sums := maphash.MakeSeed(), map[string]uint64{}
	for _, side := range []*View{base, target} {
		renamed := d.renamed
		if side == target {
			renamed = nil
		}
		err := EachFile(side, func(file *File, edges []resolve.Edge) fingerprint {
			print, counted := fingerprint{path: file.Path}, map[uint64]bool{}
			for i := range edges {
				l, ok := linkOf(side, renamed, &edges[i])
				if hash := maphash.Comparable(seed, l); ok && !counted[hash] {
					print.sum, counted[hash] = print.sum^hash, true
				}
			}
			return print
		}, func(print fingerprint) error {
			sums[print.path] ^= print.sum
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	for _, path := range d.Files {
		sums[path] = 1
	}
	maps.DeleteFunc(sums, func(_ string, sum uint64) bool { return sum == 0 })
	return slices.Sorted(maps.Keys(sums)), nil
}

// nearby returns the files whose edges may differ. It gives up if an edit changes
// how imports are found, or if it is as quick to resolve every file.
func (d *Diff) nearby(base, target *View) (paths []string, found bool) {
	const fewSymbols = 3000
	symbols := 0
	for _, entry := range target.Manifest {
		symbols += entry.Symbols
	}
	if symbols < fewSymbols || slices.ContainsFunc(d.Files, func(path string) bool { return movesImports(base, target, path) }) {
		return nil, false
	}
	files := map[string]bool{}
	before, after := &rebinding{view: base, files: files, seen: map[Ref]bool{}}, &rebinding{view: target, files: files, seen: map[Ref]bool{}}
	before.add(d.Removed...)
	after.add(d.Added...)
	for _, p := range slices.Concat(d.Moved, d.Changed) {
		was, is := base.Symbol(p.Before), target.Symbol(p.After)
		if p.Before.Path != p.After.Path || was.Signature != is.Signature || base.showsItsInside(p.Before) || target.showsItsInside(p.After) {
			before.add(p.Before)
			after.add(p.After)
		}
	}
	for _, path := range d.Files {
		files[path] = true
		before.addFile(target, path)
		after.addFile(base, path)
	}
	added, removed := d.edgesIn(base, target, d.Files)
	before.addEdges(removed)
	after.addEdges(added)
	most := len(target.Manifest) / 3
	if !before.spread(most) || !after.spread(most) {
		return nil, false
	}
	return slices.Sorted(maps.Keys(files)), true
}

// movesImports reports whether the edit of a file may change what any import in any file means.
func movesImports(base, target *View, file string) bool {
	before, after := base.File(file), target.File(file)
	wildcards := func(f *File) (from []string) {
		for each := range importsOf(f) {
			if each.wildcard {
				from = append(from, each.from)
			}
		}
		return slices.Sorted(slices.Values(from))
	}
	return resolve.IsManifest(file) || readByRunners(file) || isConftest(file) ||
		path.Base(file) == "__init__.py" && (before == nil) != (after == nil) ||
		!isTestFile(file) && !slices.Equal(wildcards(before), wildcards(after))
}

// rebinding is the search on one side.
type rebinding struct {
	view  *View
	files map[string]bool
	seen  map[Ref]bool
	queue []Ref
}

func (r *rebinding) add(refs ...Ref) {
	for _, ref := range refs {
		if !r.seen[ref] {
			r.seen[ref], r.queue = true, append(r.queue, ref)
		}
	}
}

// addFile starts from what an edited file offers besides its symbols.
func (r *rebinding) addFile(other *View, path string) {
	file := r.view.File(path)
	if file == nil {
		return
	}
	isGo := file.Language == "go"
	if was := other.File(path); was == nil && !(isGo && len(other.goPackageIn(directory(path))) > 0) || was != nil && was.Package != file.Package {
		r.add(Ref{Path: path})
		for ref := range file.All() {
			r.add(ref)
		}
	}
	for _, name := range changedImports(other.File(path), file) {
		for _, user := range file.naming(name) {
			r.passOn(user, name)
		}
		if !isGo && name != "" { // others may import the name from here
			for _, user := range r.view.Using(name) {
				r.files[user] = true
			}
		}
	}
}

// addEdges starts from the edges that only this side has: a base, or a name that a file passes on.
func (r *rebinding) addEdges(edges []resolve.Edge) {
	for _, edge := range edges {
		kind := r.view.Symbol(edge.Source).Kind
		switch {
		case edge.Relation == fact.RelationInherits, edge.Relation == fact.RelationImplements && edge.Confidence == resolve.Exact:
			r.add(edge.Source)
			r.add(r.view.Methods(edge.Target)...)
		case r.view.File(edge.Source.Path).Language == "go":
		case (kind == "file" || kind == "module") && edge.Target.Symbol != 0, edge.Source.Symbol != 0 && r.view.Symbol(edge.Source).Name == "__all__":
			r.add(edge.Target)
		}
	}
}

// spread reports whether it ended with at most so many files.
func (r *rebinding) spread(most int) bool {
	v := r.view
	for ; len(r.queue) > 0 && len(r.files) <= most && v.Err() == nil; r.queue = r.queue[1:] {
		ref := r.queue[0]
		for _, edge := range v.Uses(ref) {
			r.files[edge.Source.Path] = true
			r.passOn(edge.Source, edge.Name)
		}
		// A type may start or cease to implement an interface without naming it.
		for _, t := range append(v.owners(ref), ref) {
			if IsType(v.Symbol(t).Kind) {
				r.files[t.Path] = true
				for _, implementation := range v.Resolver.Implementations(t) {
					r.files[implementation.Path] = true
				}
			}
		}
	}
	return len(r.files) <= most
}

// passOn goes on from a symbol if what it does with a name may show on its outside.
func (r *rebinding) passOn(user Ref, name string) {
	v, symbol := r.view, r.view.Symbol(user)
	if user.Symbol == 0 || symbol.Kind == "module" {
		return
	}
	if !isCallable(symbol.Kind) || strings.Contains(symbol.Signature, name) || strings.HasSuffix(symbol.Signature, "…") || v.showsItsInside(user) {
		r.add(user)
	}
	if symbol.Parent != 0 && isDynamic(v.File(user.Path)) { // a method may set a field, and a closure be a result
		r.add(Ref{Path: user.Path, Symbol: symbol.Parent})
	}
}

func isDynamic(file *File) bool { return file.Language == "python" || file.Family() == "javascript" }

// showsItsInside reports whether users of a symbol may depend on more of it than its signature and its members.
func (v *View) showsItsInside(ref Ref) bool {
	file, kind := v.File(ref.Path), v.Symbol(ref).Kind
	switch {
	case !isCallable(kind):
		return file.Language != "go" || kind != "struct" && kind != "interface"
	case !isDynamic(file):
		return false
	}
	return slices.ContainsFunc(file.Bindings, func(b fact.Binding) bool {
		scope := &file.Scopes[b.Scope]
		return b.Kind == fact.BindReturn && scope.Symbol == ref.Symbol && scope.Type == 0
	})
}
