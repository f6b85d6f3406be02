package view

import (
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// Family returns the language of a file, with one name for JavaScript and all that is built on it.
func (f *File) Family() string {
	switch f.Language {
	case "typescript", "tsx", "javascript", "vue", "svelte", "astro":
		return "javascript"
	}
	return f.Language
}

// isTest goes by each language's test runners. JavaScript's tests have no
// names, so there the file stands for them.
func (v *View) isTest(ref Ref) bool {
	file, symbol := v.File(ref.Path), v.Symbol(ref)
	if symbol.Test || symbol.Setup || file == nil || !isTestFile(ref.Path) {
		return symbol.Test
	}
	switch file.Family() {
	case "go":
		return symbol.Kind == "function" && symbol.Name != "TestMain" && hasPrefix(symbol.Name, "Test", "Benchmark", "Fuzz", "Example") ||
			symbol.Kind == "method" && hasPrefix(symbol.Name, "Test") // of a suite
	case "python":
		return isCallable(symbol.Kind) && hasPrefix(symbol.Name, "test") && !isCallable(file.Symbols[symbol.Parent].Kind) && !isConftest(ref.Path)
	case "javascript":
		return ref.Symbol == 0 && (namedAsTest(ref.Path) || declaresTests(file))
	}
	return false
}

// declaresTests tells a test from the helpers beside it.
func declaresTests(file *File) bool {
	return slices.ContainsFunc(file.Exprs, func(e fact.Expr) bool {
		return e.Relation != 0 && slices.Contains([]string{"test", "it", "describe", "suite", "assert", "expect"}, e.Name)
	})
}

func hasPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func isConftest(file string) bool { return path.Base(file) == "conftest.py" }

func isTestFile(file string) bool {
	if strings.HasSuffix(file, ".go") {
		return strings.HasSuffix(file, "_test.go")
	}
	return namedAsTest(file) || isConftest(file) || inFolder(file, "test", "tests", "__tests__", "spec", "e2e")
}

func namedAsTest(file string) bool {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	return name == "tests" || name == "test" || strings.HasPrefix(name, "test_") ||
		slices.ContainsFunc([]string{"_test", ".test", ".test-d", ".spec", "-spec", "_spec", ".cy"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

// inFolder reports whether a folder on the way to a file has one of the names.
func inFolder(file string, names ...string) bool {
	for part := range strings.SplitSeq(directory(file), "/") {
		if slices.Contains(names, part) {
			return true
		}
	}
	return false
}

// isTestData reports whether tests read a file, even if it looks like source.
func isTestData(file string) bool {
	return inFolder(file, "testdata", "fixtures", "__fixtures__", "__snapshots__", "snapshots")
}
