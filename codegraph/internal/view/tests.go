package view

import (
	"path"
	"slices"
	"strings"
)

// isTest goes by each language's test runners. JavaScript's tests have no
// names, so there the file stands for them.
func (v *View) isTest(ref Ref) bool {
	symbol := v.Symbol(ref)
	if symbol.Test || !isTestFile(ref.Path) {
		return symbol.Test
	}
	startsWith := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(symbol.Name, prefix) })
	}
	switch path.Ext(ref.Path) {
	case ".go":
		return symbol.Kind == "function" && startsWith("Test", "Benchmark", "Fuzz", "Example")
	case ".py":
		return (symbol.Kind == "function" || symbol.Kind == "method") && startsWith("test")
	case ".rs":
		return false
	}
	return ref.Symbol == 0
}

func isTestFile(file string) bool {
	dir, name := path.Split(file)
	suffix := path.Ext(name)
	name = name[:len(name)-len(suffix)]
	if suffix == ".go" {
		return strings.HasSuffix(name, "_test")
	}
	for part := range strings.SplitSeq(dir, "/") {
		if part == "test" || part == "tests" || part == "__tests__" {
			return true
		}
	}
	return name == "tests" || strings.HasPrefix(name, "test_") ||
		slices.ContainsFunc([]string{"_test", ".test", ".spec", "-spec"}, func(end string) bool { return strings.HasSuffix(name, end) })
}
