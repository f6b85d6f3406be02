package view

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// addOpaque takes as changed a file whose content says nothing of what it affects.
func (s *Selection) addOpaque(file string) {
	v := s.view
	uses := v.Uses(Ref{Path: file})
	for _, edge := range uses {
		s.takeUser(0, edge, true)
	}
	switch name := strings.ToLower(path.Base(file)); {
	case isTestData(file):
		s.fallBack(file, "tests may read it", s.testedAround(file))
	case configures(name) || resolve.IsManifest(file):
		s.fallBack(file, "it configures the build or the tests", s.testedAround(file))
	case v.File(file) != nil:
		s.Add(Ref{Path: file})
		s.fallBack(file, "part of it could not be read", s.packageOf(file))
	case slices.ContainsFunc(uses, func(e resolve.Edge) bool { return e.Relation == fact.RelationImports && e.Confidence != resolve.Guess }):
	case isProse(file, name):
		s.fallbacks[s.at] = append(s.fallbacks[s.at], Fallback{Change: file, Reason: "it is taken for documentation"})
	default:
		dir := s.upFrom(file, func(dir string) bool { return len(v.Files(dir)) > 0 })
		for _, neighbour := range v.Files(dir) { // any of which may read it
			s.takeSymbols(v.File(neighbour), untraced)
		}
		s.fallBack(file, "no source file is known to read it", s.packageOf(file))
	}
}

func (s *Selection) fallBack(change, reason, folder string) {
	s.fallbacks[s.at] = append(s.fallbacks[s.at], Fallback{change, reason, folder})
	s.take(Ref{Path: folder}, anyTest, untraced)
}

// fallBackIfLoaded takes a project's tests for a script that their runner may load.
func (s *Selection) fallBackIfLoaded(script string, importers []resolve.Edge) {
	var loaders []string
	for _, edge := range importers {
		if configuresRunner(edge.Source.Path) {
			loaders = append(loaders, edge.Source.Path)
		}
	}
	if len(importers) == 0 && !s.view.isTest(Ref{Path: script}) && (readByRunners(script) || s.namedToRunner(script)) {
		loaders = append(loaders, script)
	}
	for _, loader := range loaders {
		s.fallBack(script, "a test runner may load it", s.projectOf(loader))
	}
}

func configuresRunner(file string) bool {
	return hasPrefix(path.Base(file), "vitest.", "vite.config.", "jest.config.", "playwright.config.")
}

// namedToRunner reports whether package.json has a script's path in a runner's settings or in its test command.
func (s *Selection) namedToRunner(script string) bool {
	project := s.projectOf(script)
	var manifest struct {
		Jest, Mocha, Ava json.RawMessage
		Scripts          struct{ Test json.RawMessage }
	}
	_ = json.Unmarshal([]byte(s.view.Text(path.Join(project, "package.json"))), &manifest) // a broken one names nothing
	words := strings.FieldsFunc(string(slices.Concat(manifest.Jest, manifest.Mocha, manifest.Ava, manifest.Scripts.Test)), func(r rune) bool {
		return strings.ContainsRune(`"' =`, r)
	})
	return slices.ContainsFunc(words, func(word string) bool {
		named := path.Join(project, strings.TrimPrefix(word, "<rootDir>"))
		return named == script || named+path.Ext(script) == script
	})
}

// upFrom returns the nearest folder around a file that accept takes, or else the root.
func (s *Selection) upFrom(file string, accept func(dir string) bool) string {
	dir := directory(file)
	for dir != "." && !accept(dir) {
		dir = directory(dir)
	}
	return dir
}

// projectOf returns the folder of the nearest manifest, such as a package.json.
func (s *Selection) projectOf(file string) string { return s.upFrom(file, s.view.IsProject) }

// packageOf returns the unit that a file is built and tested with: a Go package, or else its project.
func (s *Selection) packageOf(file string) string {
	return s.upFrom(file, func(dir string) bool {
		return s.view.IsProject(dir) || !isTestData(dir+"/") && slices.ContainsFunc(s.view.Files(dir), func(name string) bool { return path.Ext(name) == ".go" })
	})
}

// testedAround returns the nearest folder that holds a test file or a manifest.
func (s *Selection) testedAround(file string) string {
	return s.upFrom(file, func(dir string) bool {
		return !isTestData(dir+"/") && (s.view.IsProject(dir) || slices.ContainsFunc(s.view.Files(dir), namedAsTest))
	})
}

// IsProject reports whether a folder holds the manifest of a module, package or crate.
func (v *View) IsProject(dir string) bool {
	return slices.ContainsFunc([]string{"go.mod", "package.json", "pyproject.toml", "setup.py", "Cargo.toml"}, func(name string) bool {
		return v.Manifest[path.Join(dir, name)].Blob != 0
	})
}

// configures reports whether a file of this lower-case name picks dependencies or sets up a test runner.
func configures(name string) bool {
	return strings.Contains(name, "lock") && slices.Contains([]string{".lock", ".lockb", ".json", ".yaml"}, path.Ext(name)) ||
		hasPrefix(name, "go.sum", "go.work", "requirements", "pytest.ini", "tox.ini", "setup.cfg", "setup.py", ".babelrc", ".mocharc", ".env", "rust-toolchain")
}

// readByRunners reports whether a script that nothing imports is named like a test runner's own.
func readByRunners(file string) bool {
	name := strings.ToLower(path.Base(file))
	if path.Ext(name) == ".py" {
		return strings.Contains(strings.ToLower(file), "settings")
	}
	return strings.Contains(name, "setup") || strings.Contains(name, ".config.") || inFolder(file, "__mocks__")
}

func isProse(file, name string) bool {
	return hasPrefix(name, "readme", "changelog", "changes.", "license", "contributing", "authors", "notice", "code_of_conduct", "security.md", ".gitignore", ".editorconfig") ||
		strings.HasPrefix(file, ".github/") ||
		hasPrefix(file, "docs/", "doc/") && slices.Contains([]string{".md", ".rst", ".txt", ".png", ".jpg", ".svg", ".gif"}, path.Ext(name))
}
