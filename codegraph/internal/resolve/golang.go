package resolve

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"dipgen/internal/form/fact"
)

// golang finds names by package, which is a directory's files of one package clause.
type golang struct {
	*common
	modules    map[string][]string // module path to directories
	required   map[string]bool     // the paths of other modules
	packages   map[string]*file    // by directory
	imports    map[goImport]*value
	renamed    map[*file]map[string]*value
	declared   map[packageName][]binding
	methodSets map[typeKey][]binding
	abstract   map[string][]binding // interfaces' methods, by name
	ledBy      map[string][]*value
	methods    map[string]map[string][]string // names, by directory and type
}

// goImport is an import path, as it is written in some directory.
type goImport struct{ dir, path string }

// packageName is a name at the top level of a package, or the name of one of its methods.
type packageName struct{ dir, pkg, owner, name string }

func newGolang(shared *common) *golang {
	g := &golang{
		common: shared, modules: map[string][]string{}, required: map[string]bool{}, packages: map[string]*file{},
		imports: map[goImport]*value{}, renamed: map[*file]map[string]*value{}, declared: map[packageName][]binding{},
		methodSets: map[typeKey][]binding{}, abstract: map[string][]binding{},
		ledBy: map[string][]*value{}, methods: map[string]map[string][]string{},
	}
	for _, manifest := range g.repo.Manifests() {
		if path.Base(manifest) == "go.mod" {
			g.readModule(manifest)
		}
	}
	return g
}

func (g *golang) readModule(manifest string) {
	text := []byte(g.repo.Text(manifest))
	name := modfile.ModulePath(text)
	g.modules[name] = append(g.modules[name], path.Dir(manifest))
	if parsed, err := modfile.ParseLax(manifest, text, nil); err == nil {
		for _, requirement := range parsed.Require {
			g.required[requirement.Mod.Path] = true
		}
	}
}

func (g *golang) module(from *file, use *fact.Expr) found {
	key := goImport{from.dir, use.Name}
	module := g.imports[key]
	if module == nil {
		if f := g.imported(from, use.Name); f != nil {
			module = f.bodyValue(0)
		} else {
			module = foreignType(use.Name)
			module.unsure = !isStandardPackage(use.Name) && !g.isRequired(use.Name)
		}
		g.imports[key] = module
	}
	return found{value: module}
}

// isStandardPackage also takes the name of a member, as in "net/http.Handler". A host's name has a dot.
func isStandardPackage(name string) bool {
	first, _, hasMore := strings.Cut(name, "/")
	return !hasMore || !strings.Contains(first, ".")
}

// isRequired reports whether some go.mod takes an import path from another repository.
func (g *golang) isRequired(written string) bool {
	for prefix := written; prefix != "." && prefix != "/"; prefix = path.Dir(prefix) {
		if g.required[prefix] {
			return true
		}
	}
	return false
}

// imported returns the file that stands for the package of an import path.
func (g *golang) imported(from *file, written string) *file {
	if strings.HasPrefix(written, ".") {
		return g.packageIn(path.Join(from.dir, written))
	}
	for prefix := written; prefix != "." && prefix != "/"; prefix = path.Dir(prefix) {
		if dirs := g.modules[prefix]; dirs != nil {
			return g.packageIn(path.Join(moduleAround(dirs, from.dir), written[len(prefix):]))
		}
	}
	if dirs := g.modules["std"]; dirs != nil { // the one module whose name is not in its paths
		return g.packageIn(path.Join(moduleAround(dirs, from.dir), written))
	}
	if parts := strings.SplitN(written, "/", 4); len(g.modules) == 0 && len(parts) == 4 {
		return g.packageIn(parts[3]) // before modules, host/owner/repository/ came first
	}
	return nil
}

// moduleAround returns the innermost of dirs that holds dir, or else the first.
func moduleAround(dirs []string, start string) string {
	if len(dirs) > 1 {
		for dir := range upwards(start) {
			if slices.Contains(dirs, dir) {
				return dir
			}
		}
	}
	return dirs[0]
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (g *golang) packageIn(dir string) *file {
	chosen, known := g.packages[dir]
	if known {
		return chosen
	}
	names := g.repo.Files(dir)
	if namesake := path.Join(dir, path.Base(dir)+".go"); slices.Contains(names, namesake) {
		names = append([]string{namesake}, names...)
	}
	for _, name := range names {
		if !strings.EqualFold(path.Ext(name), ".go") || isGoTest(name) {
			continue
		}
		// A package's directory may also hold programs that are never built with it.
		if f := g.file(name); f != nil && !slices.Contains([]string{"main", "ignore", "documentation", ""}, f.Package) {
			chosen = f
			break
		}
	}
	g.packages[dir] = chosen
	return chosen
}

func isGoTest(name string) bool { return strings.HasSuffix(name, "_test.go") }

// maxTwins is more than there are platforms.
const maxTwins = 200

// inPackage finds a top-level name, or with an owner a method, in the package of home.
func (g *golang) inPackage(home *file, owner string, q query) binding {
	key := packageName{home.dir, home.Package, owner, q.name}
	candidates, known := g.declared[key]
	if !known {
		candidates = g.declarations(key)
		candidates = candidates[:min(len(candidates), maxTwins)]
		g.declared[key] = candidates
	}
	if len(candidates) == 1 && (q.from.dir == home.dir || !isGoTest(candidates[0].file.path)) {
		return candidates[0]
	}
	var best binding
	most := -1
	for _, b := range candidates {
		if fit := affinity(b.file, q.from); fit > most {
			best, most = b, fit
		}
	}
	return best
}

func (g *golang) declarations(key packageName) []binding {
	var all []binding
	for _, name := range inDir(g.definers(key.name), key.dir) {
		f := g.file(name)
		if f == nil || f.rules != g.language || f.Package != key.pkg {
			continue
		}
		ids := f.named(0, key.name)
		if key.owner != "" {
			ids = f.methodsOf(key.owner, key.name)
		}
		for _, id := range ids {
			if symbol := f.Bindings[id].Symbol; symbol != 0 && f.Symbols[symbol].Owner == key.owner {
				all = append(all, binding{f, id})
			}
		}
	}
	return all
}

// affinity ranks files that define one name under different build constraints:
// by the words that their names share with the user's, and then as Linux would.
func affinity(candidate, user *file) int {
	switch {
	case candidate == user:
		return 1 << 10
	case isGoTest(candidate.path) && candidate.dir != user.dir:
		return -1
	}
	fit := 8 * bit(isGoTest(user.path) || !isGoTest(candidate.path))
	_, suffixes, constrained := strings.Cut(strings.TrimSuffix(path.Base(candidate.path), ".go"), "_")
	for word := range strings.SplitSeq(suffixes, "_") {
		switch {
		case !constrained, word == "linux", word == "unix", word == "amd64", word == "posix":
			fit += 2
		case word != "test":
			fit--
		}
		if constrained && strings.Contains(path.Base(user.path), "_"+word) {
			fit += 16
		}
	}
	return max(fit, 0)
}

func (g *golang) global(q query) found {
	if b := g.inPackage(q.from, "", q); b.file != nil {
		return found{binding: b}
	}
	if module := g.renamedImports(q.from)[q.name]; module != nil {
		return found{value: module}
	}
	if predeclared.has(q.name) {
		return g.common.global(q)
	}
	return found{value: unsureType(q.name)} // a file that is generated, and not in the repository, may define it
}

// brought takes only exported names from a dot import.
func (g *golang) brought(_ binding, source *value, q query) found {
	if m := memberOfAny(source, q); m.file != nil && m.file.Symbols[m.get().Symbol].Exported {
		return m
	}
	return found{}
}

// renamedImports returns the imported packages whose names are not those that their paths suggest.
func (g *golang) renamedImports(f *file) map[string]*value {
	renamed, known := g.renamed[f]
	if !known {
		renamed = map[string]*value{}
		for _, b := range f.ofKind(0, fact.BindAlias) {
			if use := &f.Exprs[b.get().Value]; use.Op == fact.OpImport {
				if module := g.module(f, use).value; module.file != nil && module.file.Package != b.get().Name {
					renamed[module.file.Package] = module
				}
			}
		}
		g.renamed[f] = renamed
	}
	return renamed
}

func (g *golang) member(of *value, q query) found {
	switch {
	case of.kind == kindModule:
		return found{binding: g.inPackage(of.file, "", q)}
	case of.foreign() && isIndex(q.name):
		return found{value: derivedFrom(of)} // one of a foreign function's results
	}
	m := g.common.member(of, q)
	if under := g.underlying(of); m.file == nil && under.foreign() && (under.name == "map" || under.name == "[]") {
		q.member = false
		return g.lookup(q) // not a field but a key, in a literal of a named map or array type
	}
	return m
}

func (g *golang) own(t *value, q query) found {
	if t.file == nil {
		return g.ofForeign(t, q.name)
	}
	if b := g.pick(t.file, t.file.named(t.scope, q.name), q); b.file != nil {
		return found{binding: b, self: t, env: g.envOf(t)}
	}
	if body := t.body(); body.Symbol != 0 && body.Parent == 0 && body.Kind == fact.ScopeType {
		if b := g.inPackage(t.file, t.file.Symbols[body.Symbol].Name, q); b.file != nil {
			return found{binding: b, self: t, env: g.envOf(t)}
		}
	}
	// A defined type has the fields of the type that it is built on, but not the methods.
	switch under := g.underlying(t); {
	case under == t || under == nil || under.kind > kindInstance:
		return found{}
	case under.file == nil:
		return g.ofForeign(under, q.name)
	default:
		return found{binding: g.pick(under.file, under.file.named(under.scope, q.name), q), self: t, env: g.envOf(under)}
	}
}

// underlying goes through defined types to a struct, interface, function or foreign type.
func (g *golang) underlying(t *value) *value {
	for range maxAliases {
		switch {
		case t.is(kindParameter):
			t = g.boundOf(t)
		case t == nil || t.file == nil || t.kind > kindInstance || t.body().Type == 0:
			return t
		default:
			t = substitute(g.typeOf(t.file, t.body().Type), g.envOf(t))
		}
	}
	return nil
}

func (g *golang) bases(t *value) []*value {
	under := g.underlying(t)
	if under == nil || under.file == nil {
		return nil
	}
	return mapped(g.common.bases(under), func(base *value) *value { return substitute(base, g.envOf(under)) })
}

// ancestors goes level by level, since the shallowest member wins.
func (g *golang) ancestors(t *value) []*value {
	all := []*value{t}
	for i := 0; i < len(all) && len(all) <= maxAncestors; i++ {
		if all[i].file == nil {
			continue
		}
		for _, base := range g.bases(all[i].file.bodyValue(all[i].scope)) {
			if !hasType(all, base) {
				all = append(all, substitute(base, g.envOf(all[i])))
			}
		}
	}
	return all[1:]
}

// twins have one name in two files of a package, as only build constraints allow.
func (g *golang) twins(a, b Ref) bool {
	if folderOf(a.Path) != folderOf(b.Path) {
		return false
	}
	x, y := g.file(a.Path), g.file(b.Path)
	if x == nil || x.rules != y.rules || x.Package != y.Package || x == y && a.Symbol != b.Symbol {
		return false
	}
	return x.Symbols[a.Symbol].Name == y.Symbols[b.Symbol].Name && x.QualifiedName(a.Symbol) == y.QualifiedName(b.Symbol)
}

func (g *golang) reaches(from string, symbol Ref) bool {
	f := g.file(symbol.Path)
	isVisible := symbol.Symbol == 0 || f.Symbols[symbol.Symbol].Exported || folderOf(from) == folderOf(f.path)
	return isVisible && strings.EqualFold(path.Ext(from), ".go")
}

func (g *golang) importWords(f *file) []string {
	words := []string{pathWords(f.dir)[0]}
	for name, dirs := range g.modules {
		if slices.Contains(dirs, f.dir) {
			words = append(words, pathWords(name)[0])
		}
	}
	return words
}

// folderOf is for comparing clean paths, and much cheaper than path.Dir.
func folderOf(file string) string {
	dir, _ := path.Split(file)
	return dir
}
