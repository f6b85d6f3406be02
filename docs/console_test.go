package docs_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dipgen/internal/cli"
)

// TestConsoleSessionsAreTrue plays a page's console blocks in order. `$ cat FILE`
// makes the file, and `$ dipgen …` must print what the page shows.
func TestConsoleSessionsAreTrue(t *testing.T) {
	for _, name := range []string{"../README.md", "analyses.md", "bundles.md", "ci.md", "compile.md", "lint.md", "simulation.md", "verify.md"} {
		t.Run(name, func(t *testing.T) {
			page, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			t.Chdir(t.TempDir())
			blocks := regexp.MustCompile("(?s)```console(\n.*?)```\n").FindAllStringSubmatch(string(page), -1)
			if blocks == nil {
				t.Error("the page has no console block")
			}
			for _, block := range blocks {
				for _, step := range strings.Split(strings.TrimSuffix(block[1], "\n"), "\n$ ")[1:] {
					command, shown, _ := strings.Cut(step+"\n", "\n")
					play(t, strings.Fields(command), shown)
				}
			}
		})
	}
}

func play(t *testing.T, words []string, shown string) {
	if words[0] == "cat" {
		if err := os.MkdirAll(filepath.Dir(words[1]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(words[1], []byte(shown), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	var output bytes.Buffer
	if cli.Run(words[1:], nil, &output, &output); output.String() != shown {
		t.Errorf("%s prints:\n%s", strings.Join(words, " "), &output)
	}
}
