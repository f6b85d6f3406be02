package dipgen_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// floors lists the top-level folders from the top floor down. A package may
// import from its own folder and from any floor below it. "." is the root package.
var floors = [][]string{
	{"editors", "examples", "golden", "grammar", "make"}, // about the product, and no part of it
	{"cmd"},
	{".", "svg"},
	{"driver"},
	{"codegraph"},
	{"passes", "backends"},
	{"lower"},
	{"runtimes"},
	{"ast", "ir", "gen"},
	{"internal"},
	{"diag", "docs"}, // the command embeds the manual
}

// folder returns the top-level folder of one of our packages, or "" for a library.
func folder(path string) string {
	if path == "dipgen" {
		return "."
	}
	rest, ours := strings.CutPrefix(path, "dipgen/")
	if !ours {
		return ""
	}
	top, _, _ := strings.Cut(rest, "/")
	return top
}

// floor returns a package's row in floors, or -1.
func floor(path string) int {
	return slices.IndexFunc(floors, func(row []string) bool { return slices.Contains(row, folder(path)) })
}

// goList returns a list, such as .Imports, for each package that a pattern matches.
func goList(t *testing.T, list, pattern string) map[string][]string {
	t.Helper()
	listing, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join "+list+` " "}}`, pattern).Output()
	if err != nil {
		t.Fatal(err)
	}
	lists := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		lists[paths[0]] = paths[1:]
	}
	return lists
}

func TestImportsOnlyGoDown(t *testing.T) {
	for path, imports := range goList(t, ".Imports", "./...") {
		if floor(path) < 0 {
			t.Errorf("%s is on no floor", path)
		}
		for _, imported := range imports {
			ours, neighbour := folder(imported) != "", folder(imported) == folder(path)
			if ours && !neighbour && floor(imported) <= floor(path) {
				t.Errorf("%s imports %s, which is not on a lower floor", path, imported)
			}
		}
	}
}

func TestNoParserIsSeenAboveLowering(t *testing.T) {
	for path, imports := range goList(t, ".Imports", "./...") {
		aboveLowering := floor("dipgen/cmd") <= floor(path) && floor(path) < floor("dipgen/lower")
		for _, imported := range imports {
			if aboveLowering && (strings.Contains(imported, "antlr") || folder(imported) == "gen") {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}

func TestLoweringDoesNoIO(t *testing.T) {
	for path, imports := range goList(t, ".Imports", "./lower/...") {
		if slices.Contains(imports, "testing") {
			continue // it supports tests
		}
		for _, imported := range imports {
			if slices.Contains([]string{"os", "os/exec", "net"}, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}
