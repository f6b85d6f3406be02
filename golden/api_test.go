package golden

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"
)

// What these packages export is a promise. A line may be added to their golden
// files. Changing or removing one needs an upgrade step in CHANGELOG.md.
func TestTheGoAPIIsPinned(t *testing.T) {
	for name, dir := range map[string]string{"dipgen": "..", "ir": "../ir", "diag": "../diag", "codegraph": "../codegraph"} {
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		var declarations []string
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				declarations = append(declarations, exportsOf(t, path)...)
			}
		}
		slices.Sort(declarations)
		goldie.New(t, goldie.WithFixtureDir("promises")).Assert(t, name, []byte(strings.Join(declarations, "")))
	}
}

func exportsOf(t *testing.T, path string) (declarations []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	show := func(node any) string {
		var text bytes.Buffer
		if err := format.Node(&text, token.NewFileSet(), node); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	ast.FileExports(file)
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
			if function.Recv != nil && !ast.IsExported(strings.TrimPrefix(show(function.Recv.List[0].Type), "*")) {
				continue
			}
		}
		declarations = append(declarations, fmt.Sprintln(show(declaration)))
	}
	return declarations
}
