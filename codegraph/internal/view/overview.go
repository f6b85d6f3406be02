package view

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Part is a folder, with what lies in and below it.
type Part struct {
	Path           string
	Files, Symbols int
}

// PartsOf sums up the folders directly in dir, in order.
func (v *View) PartsOf(dir string) []Part {
	sums := map[string]Part{}
	prefix := strings.TrimPrefix(dir+"/", "./")
	for file, entry := range v.Manifest {
		rest, inside := strings.CutPrefix(file, prefix)
		if name, _, deeper := strings.Cut(rest, "/"); inside && deeper && entry.Blob != 0 && !resolve.IsManifest(file) {
			sum := sums[name]
			sums[name] = Part{file[:len(prefix)+len(name)], sum.Files + 1, sum.Symbols + entry.Symbols}
		}
	}
	return slices.SortedFunc(maps.Values(sums), func(a, b Part) int { return cmp.Compare(a.Path, b.Path) })
}

// Parts returns about as many folders as wanted, the largest first. It opens
// the largest in turn, so that src/ does not stand for a whole repository.
func (v *View) Parts(wanted int) []Part {
	closed, opened := v.PartsOf("."), []Part(nil)
	bySize := func(a, b Part) int { return cmp.Or(b.Files-a.Files, cmp.Compare(a.Path, b.Path)) }
	for len(closed) > 0 && len(opened)+len(closed) < wanted {
		slices.SortFunc(closed, bySize)
		largest := closed[0]
		inner := v.PartsOf(largest.Path)
		closed = closed[1:]
		if isTestData(largest.Path + "/") {
			inner = nil
		}
		if len(inner) != 1 || inner[0].Files != largest.Files {
			opened = append(opened, largest)
		}
		closed = append(closed, inner...)
	}
	return slices.SortedFunc(slices.Values(append(opened, closed...)), bySize)
}

// Product reports whether a file is neither a test nor a test's data.
func Product(file string) bool { return !isTestFile(file) && !isTestData(file) }

// EntryPoints returns where programs and workflows start, those nearest the root first.
func (v *View) EntryPoints() (entries []Ref) {
	for _, path := range v.Defining("main") {
		if Product(path) && v.File(path) != nil {
			entries = append(entries, slices.DeleteFunc(v.File(path).named(nil, "main"), func(ref Ref) bool { return v.Symbol(ref).Kind != "function" })...)
		}
	}
	for _, file := range v.paths(Product) {
		switch name, suffix := path.Base(file), path.Ext(file); {
		case slices.ContainsFunc(entries, func(entry Ref) bool { return entry.Path == file }):
		case suffix == ".dip", suffix == ".dot", suffix == ".rag":
			for ref, symbol := range v.File(file).All() {
				if symbol.Kind == "workflow" {
					entries = append(entries, ref)
				}
			}
		case name == "__main__.py", name == "manage.py", v.leadsProject(file):
			entries = append(entries, Ref{Path: file})
		}
	}
	slices.SortStableFunc(entries, func(a, b Ref) int { return strings.Count(a.Path, "/") - strings.Count(b.Path, "/") })
	return entries
}

// leadsProject reports whether a file has a name that projects start from, at the top of one.
func (v *View) leadsProject(file string) bool {
	dir, name := directory(file), path.Base(file)
	if stem := strings.TrimSuffix(name, path.Ext(name)); name == "__init__.py" {
		dir = directory(dir)
	} else if path.Ext(name) == ".go" || !slices.Contains([]string{"index", "main", "lib", "app", "server", "cli"}, stem) {
		return false
	}
	if path.Base(dir) == "src" {
		dir = directory(dir)
	}
	return (dir == "." || v.IsProject(dir)) && v.File(file) != nil
}

// Popular is a symbol and how many other files use it.
type Popular struct {
	Ref
	Files int
}

// MostUsed counts the uses in up to limit files, evenly spread, and returns how
// many it read of how many. Tests do not count.
func (v *View) MostUsed(limit int) (ranked []Popular, read, all int) {
	paths := v.paths(func(file string) bool { return Product(file) && !resolve.IsManifest(file) })
	read = min(limit, len(paths))
	counts := map[Ref]int{}
	for i := 0; i < read && v.Err() == nil; i++ {
		path, counted := paths[i*len(paths)/read], map[Ref]bool{}
		for _, edge := range v.Resolver.Outgoing(Ref{Path: path}) {
			target := edge.Target
			if target.Symbol == 0 || target.Path == path || counted[target] || edge.Confidence == resolve.Guess || edge.Relation == fact.RelationImports {
				continue
			}
			if kind := v.Symbol(target).Kind; kind != "field" && kind != "package" && kind != "module" {
				counted[target] = true
				counts[target]++
			}
		}
	}
	for ref, files := range counts {
		ranked = append(ranked, Popular{ref, files})
	}
	slices.SortFunc(ranked, func(a, b Popular) int { return cmp.Or(b.Files-a.Files, compareRefs(a.Ref, b.Ref)) })
	return ranked, read, len(paths)
}
