package resolve

import (
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/fact"
)

// Repository is one version of a tree of files. Paths are slash-separated from
// its root, lists of them are sorted, and the root directory is ".".
type Repository interface {
	// Facts returns nil for a path that is no source file.
	Facts(path string) *fact.Facts
	// Files lists the source files directly in a directory.
	Files(dir string) []string
	// Defining and Using list the source files for which Names gave the name.
	// They may list more.
	Defining(name string) []string
	Using(name string) []string
	// Manifests lists the files for which IsManifest holds, and Text reads one.
	Manifests() []string
	Text(path string) string
}

// IsManifest reports whether a file says how imports are found.
func IsManifest(file string) bool {
	name := path.Base(file)
	return name == "go.mod" || name == "pyproject.toml" || name == "package.json" || name == "Cargo.toml" || name == "jsconfig.json" ||
		strings.HasPrefix(name, "tsconfig") && strings.HasSuffix(name, ".json")
}

// Names returns the keys under which a Repository lists a file, sorted.
func Names(facts *fact.Facts) (defined, used []string) {
	defined = slices.Sorted(definedNames(facts))
	uses := map[string]struct{}{}
	for i := range facts.Exprs {
		switch expr := &facts.Exprs[i]; {
		case expr.Op == fact.OpImport:
			for _, word := range pathWords(expr.Name) {
				uses[word] = struct{}{}
			}
		case expr.Relation != 0:
			uses[expr.Name] = struct{}{}
		}
	}
	return slices.Compact(defined), slices.Sorted(maps.Keys(uses))
}

func definedNames(facts *fact.Facts) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 1; i < len(facts.Symbols); i++ {
			if !yield(facts.Symbols[i].Name) {
				return
			}
		}
		for name := range baseNames(facts) {
			if !yield(heirKey(name)) {
				return
			}
		}
	}
}

// baseNames returns the names of all bases, as written and as imported.
func baseNames(facts *fact.Facts) map[string]bool {
	names := map[string]bool{}
	for _, scope := range facts.Scopes {
		for _, base := range facts.List(scope.Bases) {
			names[lastName(facts, base)] = true
		}
	}
	for i := 0; i < len(facts.Bindings) && len(names) > 0; i++ {
		if b := &facts.Bindings[i]; b.Kind == fact.BindAlias && names[b.Name] {
			names[lastName(facts, b.Value)] = true
		}
	}
	delete(names, "")
	return names
}

// heirKey is "defined" by the files in which some type has a base of this name.
func heirKey(name string) string { return "heir_of_" + name }

// lastName returns the name that an expression ends with, type arguments aside.
func lastName(facts *fact.Facts, id fact.ExprID) string {
	for facts.Exprs[id].Op == fact.OpIndex {
		id = facts.Exprs[id].X
	}
	return facts.Exprs[id].Name
}

// pathWords cuts the last part of a path at its dots: "c" and "js" for
// "./b/c.js". A path of dots alone gives ".".
func pathWords(written string) []string {
	if words := strings.FieldsFunc(path.Base(written), func(r rune) bool { return r == '.' }); len(words) > 0 {
		return words
	}
	return []string{"."}
}

// Memory is a Repository held in memory. It must not change once it is read.
type Memory struct {
	Sources   map[string]*fact.Facts
	Manifest  map[string]string // path to text
	indexOnce sync.Once
	usesOnce  sync.Once

	dirs, defining, using map[string][]string
}

func (m *Memory) Facts(path string) *fact.Facts { return m.Sources[path] }
func (m *Memory) Manifests() []string           { return slices.Sorted(maps.Keys(m.Manifest)) }
func (m *Memory) Text(path string) string       { return m.Manifest[path] }

func (m *Memory) Files(dir string) []string {
	m.indexOnce.Do(m.index)
	return m.dirs[dir]
}

func (m *Memory) Defining(name string) []string {
	m.indexOnce.Do(m.index)
	return m.defining[name]
}

func (m *Memory) Using(name string) []string {
	m.usesOnce.Do(func() { // apart from the rest, since listing every edge does not need it
		m.using = map[string][]string{}
		for _, file := range slices.Sorted(maps.Keys(m.Sources)) {
			_, used := Names(m.Sources[file])
			for _, name := range used {
				m.using[name] = append(m.using[name], file)
			}
		}
	})
	return m.using[name]
}

func (m *Memory) index() {
	m.dirs, m.defining = map[string][]string{}, map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(m.Sources)) {
		m.dirs[path.Dir(file)] = append(m.dirs[path.Dir(file)], file)
		for name := range definedNames(m.Sources[file]) {
			if files := m.defining[name]; len(files) == 0 || files[len(files)-1] != file {
				m.defining[name] = append(files, file)
			}
		}
	}
}
