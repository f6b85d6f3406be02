package docs_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// page is a Markdown file, split into its fenced blocks and the rest.
type page struct {
	path, prose string
	blocks      []block
}

// block is a fenced block. Its opening line gives the language, and may name a file of the repository.
type block struct{ language, file, text string }

var fenced = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")

func parse(path, text string) page {
	p := page{path: path, prose: fenced.ReplaceAllString(text, "")}
	for _, match := range fenced.FindAllStringSubmatch(text, -1) {
		p.blocks = append(p.blocks, block{match[1], match[2], match[3]})
	}
	return p
}

var checks = map[string]func(*testing.T, page) error{
	"console": replay, "commands": checkCommands, "samples": checkSamples, "go": compileGo, "links": checkLinks,
}

// elsewhere lists the checks that another test makes.
var elsewhere = map[string]string{
	"codegraph.md/console": "TestCodegraphManual, in cmd/dipgen/internal/cli",
	"codes.md/samples":     "TestEveryExampleFires",
}

func TestEveryPageIsTrue(t *testing.T) {
	paths, _ := filepath.Glob("*.md") // the pattern is well formed
	for _, path := range append(paths, "../README.md") {
		for name, check := range checks {
			name = filepath.Base(path) + "/" + name
			if elsewhere[name] == "" {
				t.Run(name, func(t *testing.T) { must(t, check(t, parse(path, read(t, path)))) })
			}
		}
	}
}

func TestEveryCheckCanFail(t *testing.T) {
	for _, fault := range []struct{ check, text, said string }{
		{"console", "```console\n$ dipgen validate examples/release.dip\nfine\n```", "validation passed"},
		{"console", "```console\n$ cat examples/registry.json\n{}\n```", `"version"`},
		{"console", "```console\n$ dipgen compile examples/triage.dip -o review.svg\n```", "review.svg is not"},
		{"console", "```console\n$ ls\n```", "only cat and dipgen"},
		{"commands", "`dipgen chek .`", "unknown command"},
		{"commands", "`dipgen codegraph caller X`", "caller"},
		{"commands", "```yaml\n- run: dipgen check --Wall .\n```", "no --Wall"},
		{"commands", "```make\na: ; dipgen fmt -o $@\n```", "no -o"},
		{"commands", "| `compile --to png` |", "no png"},
		{"commands", "`impact --from main`", "no --from"},
		{"commands", "`--dep FILE`", "no --dep"},
		{"samples", "```dip\nworkflow W\n  start: A\n```", "DIP001"},
		{"samples", "```dip\nagent A\n  promt: Go.\n```", "promt"},
		{"samples", "```rag\ngraph g { start a }\n```", "E-rag"},
		{"samples", "```rag\nnode {\n```", "E-rag"},
		{"samples", "```dot\ndigraph { a -> }\n```", "error"},
		{"samples", "```json\n{\"a\": 1,}\n```", "invalid character"},
		{"samples", "```toml\n[a\n```", "toml:"},
		{"samples", "```\nok\n```", "no check"},
		{"samples", "So:\n\n    ok\n", "indented"},
		{"go", "```go\npackage p\nimport \"dipgen\"\nvar _ = dipgen.Lode\n```", "undefined"},
		{"go", "```diff ir/workflow.go\n-no such line\n+nor this\n```", "does not apply"},
		{"go", "```diff ir/workflow.go\n package ir\n+import \"os\"\n```", "not used"},
		{"links", "[a](absent.md)", "absent.md"},
		{"links", "[a](lint.md#absent)", "no such heading"},
	} {
		t.Run(fault.check, func(t *testing.T) {
			if err := checks[fault.check](t, parse("faulty.md", fault.text)); !strings.Contains(fmt.Sprint(err), fault.said) {
				t.Errorf("%s\ngives %v, not %q", fault.text, err, fault.said)
			}
		})
	}
}

func checkLinks(t *testing.T, p page) (err error) {
	for _, link := range regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`).FindAllStringSubmatch(inlineCode.ReplaceAllString(p.prose, ""), -1) {
		target := p.path
		if link[1] != "" {
			target = filepath.Join(filepath.Dir(p.path), link[1])
		}
		if _, missing := os.Stat(target); missing != nil {
			err = errors.Join(err, missing)
		} else if link[2] != "" && !slices.Contains(anchors(parse(target, read(t, target))), link[2]) {
			err = errors.Join(err, fmt.Errorf("%s#%s: no such heading", target, link[2]))
		}
	}
	return err
}

// anchors names a page's headings as GitHub does.
func anchors(p page) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN_ -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(p.prose, -1) {
		names = append(names, strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(heading[1], "")), " ", "-"))
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
