package docs_test

import (
	"bytes"
	"errors"
	"io/fs"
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
	for _, name := range []string{"../README.md", "analyses.md", "bundles.md", "ci.md", "compile.md", "dot.md", "lint.md", "pictures.md", "simulation.md", "verify.md"} {
		t.Run(name, func(t *testing.T) {
			page, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			manual, err := filepath.Abs(".")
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
			comparePictures(t, manual)
		})
	}
}

// comparePictures checks each picture of the manual that the commands have drawn again.
func comparePictures(t *testing.T, manual string) {
	names, _ := filepath.Glob("*.svg") // the pattern is well formed
	for _, name := range names {
		shown, err := os.ReadFile(filepath.Join(manual, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if drawn, drawnErr := os.ReadFile(name); errors.Join(err, drawnErr) != nil || !bytes.Equal(drawn, shown) {
			t.Errorf("%s is not what the page's command draws (%v)", name, errors.Join(err, drawnErr))
		}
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
