package resolve

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dipgen/internal/form/fact"
)

// crates holds what Cargo.toml files and `mod` items say, once a path needs it.
type crates struct {
	packages     map[string]*cargoPackage // by directory
	named        map[string]*cargoPackage
	declarations map[*file]site // the `mod` item of a file; none for a crate's root
	roots        map[*file]*value
}

type cargoPackage struct {
	dir     string
	known   map[string]*cargoPackage // its dependencies, and itself
	outside map[string]bool          // its other dependencies
	Package struct {
		Name    string
		Edition any // a year, or a table that defers to the workspace
	}
	Features map[string][]string
	enabled  map[string]bool // by default
	Lib      struct{ Name, Path string }
	dependencyTables
	Target    map[string]dependencyTables
	Workspace dependencyTables
}

type dependencyTables struct {
	Dependencies map[string]any
	Dev          map[string]any `toml:"dev-dependencies"`
	Build        map[string]any `toml:"build-dependencies"`
}

func identifierOf(name string) string { return strings.ReplaceAll(name, "-", "_") }

func (rs *rust) packageOf(f *file) *cargoPackage {
	if rs.packages == nil {
		rs.readPackages()
	}
	return nearest(rs.packages, f.dir)
}

func (rs *rust) readPackages() {
	rs.packages, rs.named = map[string]*cargoPackage{}, map[string]*cargoPackage{}
	for _, name := range rs.repo.Manifests() {
		if path.Base(name) != "Cargo.toml" {
			continue
		}
		p := &cargoPackage{dir: path.Dir(name)}
		_ = toml.Unmarshal([]byte(rs.repo.Text(name)), p) // what a broken manifest would have explained is guessed
		rs.packages[p.dir] = p
		crate := identifierOf(p.Package.Name)
		if other := rs.named[crate]; crate != "" && (other == nil || len(p.dir) < len(other.dir)) {
			rs.named[crate] = p
		}
	}
}

func (rs *rust) library(p *cargoPackage) *file {
	return rs.file(path.Join(p.dir, cmp.Or(p.Lib.Path, "src/lib.rs")))
}

// externCrate finds a dependency, or the package's own library, by the name that code uses.
func (rs *rust) externCrate(from *file, name string) found {
	crate := foreignType(name)
	crate.unsure = !standardRoots.has(name)
	if own := rs.packageOf(from); own != nil {
		p := rs.dependency(own, name)
		if p != nil && rs.library(p) != nil {
			return found{value: rs.library(p).bodyValue(0)}
		}
		crate.unsure = crate.unsure && !own.outside[name]
	}
	return found{value: crate}
}

// dependency returns the package of the repository that another knows by a name.
func (rs *rust) dependency(own *cargoPackage, name string) *cargoPackage {
	if own.known == nil {
		own.known, own.outside = map[string]*cargoPackage{}, map[string]bool{}
		tables := []map[string]any{own.Dependencies, own.Dev, own.Build}
		for _, key := range slices.Sorted(maps.Keys(own.Target)) {
			tables = append(tables, own.Target[key].Dependencies, own.Target[key].Dev, own.Target[key].Build)
		}
		for _, table := range tables {
			for _, key := range slices.Sorted(maps.Keys(table)) {
				if p := rs.localPackage(own, key, table[key]); p != nil {
					own.known[identifierOf(key)], own.known[p.crateName()] = p, p
				} else {
					own.outside[identifierOf(key)] = true
				}
			}
		}
		own.known[own.crateName()] = own
	}
	return own.known[name]
}

func (p *cargoPackage) crateName() string { return cmp.Or(p.Lib.Name, identifierOf(p.Package.Name)) }

// localPackage returns the package of the repository that a dependency means.
func (rs *rust) localPackage(own *cargoPackage, key string, entry any) *cargoPackage {
	details, _ := entry.(map[string]any)
	if details["workspace"] == true {
		for own.Workspace.Dependencies == nil && own.dir != "." {
			own = nearest(rs.packages, path.Dir(own.dir))
			if own == nil {
				return nil
			}
		}
		details, _ = own.Workspace.Dependencies[key].(map[string]any)
	}
	if dir, ok := details["path"].(string); ok {
		return rs.packages[path.Join(own.dir, dir)]
	}
	renamed, _ := details["package"].(string)
	return rs.named[identifierOf(cmp.Or(renamed, key))]
}

// module finds the file of `mod name;`, or of its #[path].
func (rs *rust) module(from *file, use *fact.Expr) found {
	var inline string // the modules around it within the file
	for scope := use.Scope; scope != 0; scope = from.Scopes[scope].Parent {
		if s := &from.Scopes[scope]; s.Kind == fact.ScopeModule {
			inline = path.Join(from.Symbols[s.Symbol].Name, inline)
		}
	}
	dirs := []string{path.Join(from.dir, inline)} // of a crate's root or a mod.rs
	stem, isPath := strings.TrimSuffix(path.Base(from.path), ".rs"), strings.Contains(use.Name, ".")
	if stem != "mod" && (inline != "" || !isPath) {
		dirs = slices.Insert(dirs, 0, path.Join(from.dir, stem, inline))
	}
	for _, dir := range dirs {
		for _, suffix := range [...]string{".rs", "/mod.rs", ""} {
			if f := rs.file(path.Join(dir, use.Name) + suffix); f != nil && f != from {
				return found{value: f.bodyValue(0)}
			}
		}
	}
	return found{value: elsewhere}
}

// parentOf returns the module around another, or nil for a crate's root.
func (rs *rust) parentOf(module *value) *value {
	f := module.file
	if module.scope != 0 {
		return enclosingModule(f, module.body().Parent)
	}
	if item := rs.declarationOf(f); item.file != nil {
		return enclosingModule(item.file, item.use().Scope)
	}
	return nil
}

func (rs *rust) declarationOf(f *file) site {
	item, known := rs.declarations[f]
	if !known {
		item = rs.declarer(f)
		rs.declarations[f] = item
	}
	return item
}

func enclosingModule(f *file, scope fact.ScopeID) *value {
	scope, _ = f.enclosing(scope, fact.ScopeModule)
	return f.bodyValue(scope)
}

// declarer finds the `mod` item of a file: by its name, or else by a #[path] nearby.
func (rs *rust) declarer(f *file) site {
	name := strings.TrimSuffix(path.Base(f.path), ".rs")
	if p := rs.packageOf(f); p != nil && rs.library(p) == f {
		return site{}
	}
	if name == "mod" {
		name = path.Base(f.dir)
	}
	for _, candidate := range slices.Concat(rs.definers(name), rs.repo.Using(name)) {
		if dir := path.Dir(candidate); dir != "." && !strings.HasPrefix(f.path, dir+"/") {
			continue
		}
		if other := rs.file(candidate); other != nil && other.rules == rs.language {
			for _, id := range other.imports() {
				if use := &other.Exprs[id]; use.Space != fact.SpaceFiles && rs.module(other, use).value.file == f {
					return site{other, id}
				}
			}
		}
	}
	return site{}
}

// crateOf returns the root module of a file's crate. A file under src that
// nothing declares, as one that is included, counts as the library's.
func (rs *rust) crateOf(f *file) *value {
	if rs.roots[f] == nil {
		rs.roots[f] = rs.findCrate(f)
	}
	return rs.roots[f]
}

func (rs *rust) findCrate(f *file) *value {
	root := f.bodyValue(0)
	for range maxAncestors {
		parent := rs.parentOf(root)
		if parent == nil {
			break
		}
		root = parent
	}
	p, top := rs.packageOf(root.file), root.file.path
	if p != nil && rs.library(p) != nil && strings.HasPrefix(top, rs.library(p).dir+"/") &&
		path.Base(top) != "main.rs" && len(root.file.named(0, "main")) == 0 {
		return rs.library(p).bodyValue(0)
	}
	return root
}

// start finds the first name of a path that begins at an import, at `::` or at `extern crate`.
func (rs *rust) start(root string, q query) found {
	q.member = false
	if isPathKeyword(q.name) {
		if root == "extern" { // extern crate self as name
			q.name = "crate"
		}
		return rs.lookup(q)
	}
	if p := rs.packageOf(q.from); root != "extern" && p != nil && (p.Package.Edition == nil || p.Package.Edition == "2015") {
		if m := rs.member(rs.crateOf(q.from), q); m.ok() {
			return m
		}
	}
	if root == "use" {
		return rs.lookup(q)
	}
	return rs.externCrate(q.from, q.name)
}

func isPathKeyword(name string) bool { return name == "self" || name == "super" || name == "crate" }

func (rs *rust) importWords(f *file) []string { return rs.common.importWords(f)[:2] }
