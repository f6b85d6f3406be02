package resolve

import (
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/form/fact"
)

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

func (m *Memory) Under(dir string) []string {
	paths := slices.Concat(slices.Collect(maps.Keys(m.Sources)), m.Manifests())
	slices.Sort(paths)
	return slices.DeleteFunc(paths, func(file string) bool { return dir != "." && !strings.HasPrefix(file, dir+"/") })
}

func (m *Memory) Defining(name string) []string {
	m.indexOnce.Do(m.index)
	return m.defining[name]
}

func (m *Memory) Using(name string) []string {
	m.usesOnce.Do(func() { // apart from the rest, since listing every edge does not need it
		m.using = map[string][]string{}
		for _, file := range slices.Sorted(maps.Keys(m.Sources)) {
			list(m.using, UsedNames(m.Sources[file]), file)
		}
	})
	return m.using[name]
}

func (m *Memory) index() {
	m.dirs, m.defining = map[string][]string{}, map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(m.Sources)) {
		m.dirs[path.Dir(file)] = append(m.dirs[path.Dir(file)], file)
		list(m.defining, DefinedNames(m.Sources[file]), file)
	}
}

// list adds a file to an index, once for each of some names.
func list(index map[string][]string, names iter.Seq[string], file string) {
	for name := range names {
		if files := index[name]; len(files) == 0 || files[len(files)-1] != file {
			index[name] = append(files, file)
		}
	}
}
