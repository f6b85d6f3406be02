package resolve

import (
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// JSX is compiled to calls that nobody writes: of what a module named jsx-runtime
// exports or, in the older way, of a function that the file imports and never names again.

var jsxFactories = words("h jsx createElement Fragment")

// elements returns a guess for each file whose JSX may call the symbol.
func (s *search) elements(bool) (edges []Edge) {
	if s.own.get().Scope != 0 || !s.home.rules.isDynamic() {
		return nil
	}
	users := map[string]bool{}
	isRuntime := isJSXRuntime(s.home.path) && s.own.symbol().Exported
	for at := range s.done {
		switch use := at.use(); {
		case use.Op == fact.OpImport:
		case isJSXRuntime(at.file.path):
			isRuntime = isRuntime || isImportOrExport(at)
		case mayHaveJSX(at.file.path) && jsxFactories.has(use.Name) && isImportOrExport(at):
			users[at.file.path] = true
		}
	}
	if isRuntime {
		for _, file := range s.repo.Under(".") {
			if mayHaveJSX(file) {
				users[file] = true
			}
		}
	}
	for _, user := range slices.Sorted(maps.Keys(users)) {
		edges = append(edges, Edge{Relation: fact.RelationCalls, Source: Ref{Path: user}, Line: 1, Name: "JSX", Confidence: Guess})
	}
	return edges
}

func mayHaveJSX(file string) bool {
	return strings.HasSuffix(file, ".tsx") || strings.HasSuffix(file, ".jsx")
}

// isJSXRuntime takes a file of that name, and any in a folder of that name.
func isJSXRuntime(file string) bool {
	isNamed := func(name string) bool { return name == "jsx-runtime" || name == "jsx-dev-runtime" }
	return isNamed(strings.TrimSuffix(path.Base(file), path.Ext(file))) || isNamed(path.Base(folderOf(file)))
}
