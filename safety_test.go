package dipgen_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen"
	"dipgen/diag"
)

func TestCompileLosesALimitOnlyIfAllowed(t *testing.T) {
	program, _ := dipgen.Load(fstest.MapFS{"g.rag": {Data: []byte(`graph g { start a node a { kind agent prompt "Read." tools ["read_file"] } }`)}}, "g.rag")
	for allowed, severity := range map[bool]diag.Severity{false: diag.Error, true: diag.Warning} {
		output, found := program.Compile(t.Context(), "dip", dipgen.Options{AllowLoss: allowed})
		if (output != nil) != allowed || !slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Loss && d.Severity == severity }) {
			t.Errorf("allowed %t: %q %v", allowed, output, found)
		}
	}
}

func TestNoLinkLeadsOutOfAnFS(t *testing.T) {
	const head = "workflow W\n  start: A\n  exit: A\n"
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"private/child.dip": {Data: []byte(head + "  agent A\n    prompt: CANARY\n")},
		"root/w.dip":        {Data: []byte(head + "  subgraph A\n    ref: linked/child.dip\n")},
	}); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../private", filepath.Join(dir, "root", "linked")); err != nil {
		t.Skip(err)
	}
	program, _ := dipgen.Load(os.DirFS(filepath.Join(dir, "root")), "w.dip")
	output, found := program.Compile(t.Context(), "dip", dipgen.Options{Flatten: true})
	if output != nil || !strings.Contains(found.Errors()[0].Message, "outside the project") {
		t.Errorf("%q %v", output, found)
	}
}
