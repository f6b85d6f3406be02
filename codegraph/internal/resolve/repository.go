package resolve

import (
	"iter"
	"path"
	"strings"

	"dipgen/internal/form/fact"
)

// Repository is one version of a tree of files. Paths are slash-separated from
// its root, lists of them are sorted, and the root directory is ".".
type Repository interface {
	// Facts returns nil for a path that is no source file.
	Facts(path string) *fact.Facts
	// Files lists the source files directly in a directory.
	Files(dir string) []string
	// Under lists the source files and manifests at any depth below a directory.
	Under(dir string) []string
	// Defining and Using list the source files for which DefinedNames and UsedNames gave the name.
	// They may list more.
	Defining(name string) []string
	Using(name string) []string
	// Manifests lists the files for which IsManifest holds, and Text reads one.
	Manifests() []string
	Text(path string) string
}

// IsManifest reports whether a file says how imports are found, or which come from outside.
func IsManifest(file string) bool {
	switch name := path.Base(file); name {
	case "go.mod", "Cargo.toml", "package.json", "jsconfig.json",
		"pyproject.toml", "setup.cfg", "pytest.ini", ".pytest.ini", "pytest.toml", "tox.ini":
		return true
	default:
		return strings.HasPrefix(name, "tsconfig") && strings.HasSuffix(name, ".json") ||
			strings.HasPrefix(name, "requirements") && strings.HasSuffix(name, ".txt")
	}
}

// UsedNames yields the keys under which Repository.Using lists a file. They may repeat.
func UsedNames(facts *fact.Facts) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range facts.Exprs {
			switch expr := &facts.Exprs[i]; {
			case expr.Space == fact.SpaceFiles:
				if !yield(embedKey) {
					return
				}
			case expr.Relation == fact.RelationImplicit:
				for method := range expr.Methods() {
					if !yield(method) {
						return
					}
				}
			case expr.Op == fact.OpImport:
				for _, word := range pathWords(expr.Name) {
					if !yield(word) {
						return
					}
				}
			case expr.Relation != 0 && !yield(expr.Name):
				return
			}
		}
	}
}

// DefinedNames yields the keys under which Repository.Defining lists a file. They may repeat.
func DefinedNames(facts *fact.Facts) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 1; i < len(facts.Symbols); i++ {
			if !yield(facts.Symbols[i].Name) {
				return
			}
		}
		for i := range facts.Bindings {
			if b := &facts.Bindings[i]; b.Has(fact.FlagFixture) && !yield(b.Name) {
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
		if scope.Kind == fact.ScopeObject {
			continue
		}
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
