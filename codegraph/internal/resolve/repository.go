package resolve

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"dipgen/ir"
)

// Repository is one version of a tree of files. Paths are slash-separated from
// its root, lists of them are sorted, and the root directory is ".".
type Repository interface {
	// Facts returns nil for a path that is no source file.
	Facts(path string) *ir.Facts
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
	return name == "go.mod" || name == "package.json" || name == "Cargo.toml" || name == "jsconfig.json" ||
		strings.HasPrefix(name, "tsconfig") && strings.HasSuffix(name, ".json")
}

// Names returns the keys under which a Repository lists a file, sorted.
func Names(facts *ir.Facts) (defined, used []string) {
	for _, symbol := range facts.Symbols[1:] {
		defined = append(defined, symbol.Name)
	}
	slices.Sort(defined)
	uses := map[string]struct{}{}
	for i := range facts.Exprs {
		switch expr := &facts.Exprs[i]; {
		case expr.Op == ir.OpImport:
			uses[importKey(expr.Name)] = struct{}{}
		case expr.Relation != 0:
			uses[expr.Name] = struct{}{}
		}
	}
	return slices.Compact(defined), slices.Sorted(maps.Keys(uses))
}

// importKey is the word that an import path ends with: "c" for "./b/c.js". For
// a dotted Python path it is the one before, so importers ask for both.
func importKey(written string) string {
	name := path.Base(written)
	if strings.Contains(written, "/") || !strings.Contains(name, ".") {
		name, _, _ = strings.Cut(name, ".")
	}
	return name
}

// Memory is a Repository held in memory. It must not change once it is read.
type Memory struct {
	Sources   map[string]*ir.Facts
	Manifest  map[string]string // path to text
	indexOnce sync.Once
	usesOnce  sync.Once

	dirs, defining, using map[string][]string
}

func (m *Memory) Facts(path string) *ir.Facts { return m.Sources[path] }
func (m *Memory) Manifests() []string         { return slices.Sorted(maps.Keys(m.Manifest)) }
func (m *Memory) Text(path string) string     { return m.Manifest[path] }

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
		for _, symbol := range m.Sources[file].Symbols[1:] {
			if files := m.defining[symbol.Name]; len(files) == 0 || files[len(files)-1] != file {
				m.defining[symbol.Name] = append(files, file)
			}
		}
	}
}
