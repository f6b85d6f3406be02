package dipgen_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top-level directory, the others that it may use
// beside itself, diag and the leaves. A leaf is a package under internal/ that
// uses nothing but diag and other leaves.
var mayImport = map[string][]string{
	"diag":      {},
	"gen":       {},
	"grammar":   {},
	"ast":       {},
	"ir":        {},
	"lower":     {"gen", "ast", "ir"},
	"passes":    {"ir", "lower"},
	"backends":  {"ast", "ir"},
	"codegraph": {"lower", "ir"},
	"cmd":       {"internal"},
}

// forms are what a language's reader and writer share. They count as part of ir,
// and stand under internal/ so that they are no promise to users.
var forms = []string{"dipgen/ir/dipform", "dipgen/ir/dotform"}

func TestImportsFlowOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	top := func(path string) string {
		rest, ours := strings.CutPrefix(path, "dipgen/")
		if dir, _, _ := strings.Cut(rest, "/"); ours {
			return dir
		}
		return ""
	}
	var isLeaf func(path string) bool
	isLeaf = func(path string) bool {
		return top(path) == "" || top(path) == "diag" ||
			top(path) == "internal" && !slices.ContainsFunc(imports[path], func(p string) bool { return !isLeaf(p) })
	}
	for path, used := range imports {
		allowed, limited := mayImport[top(path)]
		if slices.Contains(forms, path) && slices.ContainsFunc(used, func(p string) bool { return !isLeaf(p) && p != "dipgen/ir" }) {
			t.Errorf("%s imports more than ir: %v", path, used)
		}
		for _, other := range used {
			if limited && top(other) != top(path) && !isLeaf(other) && !slices.Contains(forms, other) && !slices.Contains(allowed, top(other)) {
				t.Errorf("%s imports %s", path, other)
			}
			if strings.Contains(other, "antlr") && !slices.Contains([]string{"gen", "grammar", "lower"}, top(path)) && !strings.HasSuffix(path, "/descent") {
				t.Errorf("%s imports ANTLR, whose types must not leave lower/", path)
			}
			if top(path) == "passes" && top(other) == "lower" && path != "dipgen/passes" && path != "dipgen/passes/load" {
				t.Errorf("%s imports %s: only loading lowers", path, other)
			}
			if top(path) == "lower" && slices.Contains([]string{"os", "os/exec", "net"}, other) && !strings.HasSuffix(path, "test") {
				t.Errorf("%s imports %s: lowering does no I/O", path, other)
			}
		}
	}
}
