package dipgen_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dipgen"
	_ "dipgen/svg"
)

func TestOnlyPackageSVGLinksGraphviz(t *testing.T) {
	isGraphviz := regexp.MustCompile(`wazero|go-graphviz`).MatchString
	for path, want := range map[string]bool{
		"dipgen": false, "dipgen/ir": false, "dipgen/diag": false, "dipgen/codegraph": false, "dipgen/svg": true,
	} {
		if got := slices.ContainsFunc(goList(t, ".Deps", path)[path], isGraphviz); got != want {
			t.Errorf("%s links Graphviz: %v", path, got)
		}
	}
	if formats := dipgen.Formats(); !slices.Contains(formats, "svg") || !slices.Contains(formats, "html") {
		t.Errorf("with dipgen/svg the formats are %v", formats)
	}
}

func TestWithoutPackageSVGCompileNamesTheImport(t *testing.T) {
	printed, err := exec.Command("go", "run", "./testdata/plain").CombinedOutput()
	formats, results, _ := strings.Cut(string(printed), "\n")
	const want = `svg false
the format "svg" needs Graphviz, which this program does not link add: import _ "dipgen/svg"
html false
the format "html" needs Graphviz, which this program does not link add: import _ "dipgen/svg"
mermaid true
`
	if err != nil || results != want || strings.Contains(formats, "svg") || !strings.Contains(formats, "mermaid") {
		t.Errorf("%v\n%s", err, printed)
	}
}
