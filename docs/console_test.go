package docs_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"

	"dipgen/cmd/dipgen/dipgentest"
	"dipgen/internal/testing/testrepo"
)

// replay plays a page's console blocks in order, beside a copy of examples/. Each
// command must print what the page shows. `$ cat FILE` writes the file, unless it
// is an example or a command's output.
func replay(t *testing.T, p page) error {
	manual, err := filepath.Abs(".")
	must(t, err)
	t.Chdir(t.TempDir())
	must(t, os.CopyFS("examples", os.DirFS(filepath.Join(manual, "../examples"))))
	typed := map[string]bool{}
	for _, b := range p.blocks {
		if b.language != "console" {
			continue
		}
		for step := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(b.text, "$ "), "\n"), "\n$ ") {
			command, shown, _ := strings.Cut(step+"\n", "\n")
			words, unreadable := shell.Fields(command, nil)
			must(t, unreadable)
			printed := "an error, as only cat and dipgen can be replayed"
			switch words[0] {
			case "dipgen":
				printed, _ = dipgen(words[1:]...)
			case "cat":
				if _, missing := os.Stat(words[1]); missing != nil || typed[words[1]] {
					write(t, words[1], shown)
					typed[words[1]] = true
				}
				printed = read(t, words[1])
			}
			if printed != shown {
				err = errors.Join(err, fmt.Errorf("%s prints:\n%s", command, printed))
			}
		}
	}
	pictures, _ := filepath.Glob("*.svg") // the pattern is well formed
	for _, name := range pictures {
		if shown, missing := os.ReadFile(filepath.Join(manual, name)); missing == nil && string(shown) != read(t, name) {
			err = errors.Join(err, fmt.Errorf("%s is not what the page's command draws", name))
		}
	}
	return err
}

func dipgen(args ...string) (printed string, status int) {
	var output strings.Builder
	status = dipgentest.Run(args, nil, &output, &output)
	return output.String(), status
}

// These two outputs are shown in part, or come from no command line.
func TestTheExportAndTheToolResultAreReal(t *testing.T) {
	shop := testrepo.Plain(t, nil)
	must(t, os.CopyFS(shop.Dir, os.DirFS("../codegraph/testdata/shop")))
	shop.Init()
	shown := func(path, language string) string {
		for _, b := range parse(path, read(t, path)).blocks {
			if b.language == language {
				return b.text
			}
		}
		t.Fatalf("%s has no %s block", path, language)
		return ""
	}
	export, _ := dipgen("codegraph", "export", "-C", shop.Dir)
	for line := range strings.Lines(shown("codegraph.md", "json")) {
		if !strings.Contains(export, line) {
			t.Errorf("the export has no line %s", line)
		}
	}
	var answers strings.Builder
	dipgentest.Run([]string{"mcp", "-C", shop.Dir}, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18"}}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"codegraph_call_hierarchy","arguments":{"symbol_id":"checkout"}}}
`), &answers, &answers)
	if !strings.Contains(answers.String(), fmt.Sprintf("%q", shown("mcp.md", "markdown"))) {
		t.Errorf("the server answers:\n%s", &answers)
	}
}
