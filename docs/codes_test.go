package docs_test

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"dipgen/driver"
	"dipgen/internal/codes"
)

// probes are the commands under which some example fires.
var probes = []string{
	"check",
	"compile --hints --flatten --to dip",
	"compile --hints --to dip --target dippin",
	"compile --target kilroy",
	"check --registry registry.json",
	"check --origin generated",
	"compile --origin generated --registry registry.json --to blueprint",
	"compile --hints --to rag",
	"fmt",
	"simulate",
	"test",
	"verify",
	"compile --to svg --timeout 1ns",
}

// unshowable lists the codes that no short workflow can show alone, and why.
var unshowable = map[string]string{
	"DIP138":          "it never fires",
	"GEN020":          "it needs UTF-16",
	"GEN087":          "its cause is invisible",
	"GEN290":          "it needs a baseline",
	"GEN291":          "it needs a baseline",
	"GEN300":          "it needs a log",
	"GEN301":          "it needs a log",
	"GEN302":          "it needs a log",
	"GEN083":          "it needs a huge script",
	"E-rag-too-large": "it needs a huge file",
}

func TestEveryExampleFires(t *testing.T) {
	for _, rule := range driver.Rules() {
		t.Run(rule.Code, func(t *testing.T) {
			if rule.Summary == "" || rule.Trigger == "" || rule.Fix == "" {
				t.Error("the explanation is incomplete")
			}
			if reason, listed := unshowable[rule.Code]; listed != (rule.Example == "") {
				t.Fatalf("a rule has an example, or a reason for having none; this one has %q and %q", rule.Example, reason)
			} else if listed {
				return
			}
			if rule.Code == "GEN130" && flag.Lookup("update").Value.String() != "true" {
				t.Skip("it takes millions of states, so it runs only with -update")
			}
			t.Chdir(t.TempDir())
			t.Setenv("PATH", "")
			name := writeExample(t, rule.Example)
			if !slices.ContainsFunc(probes, func(probe string) bool { return strings.Contains(run(probe, name), "["+rule.Code+"]") }) {
				t.Errorf("it does not fire on:\n%s\ncheck says:\n%s", rule.Example, run("check", name))
			}
		})
	}
}

func writeExample(t *testing.T, example string) (name string) {
	archive := txtar.Parse([]byte(example))
	switch text := string(archive.Comment); {
	case regexp.MustCompile(`(?m)^(strict )?digraph|^graph.*\{\n.* -- `).MatchString(text):
		name = "example.dot"
	case regexp.MustCompile(`(?m)^(graph|state) `).MatchString(text):
		name = "example.rag"
	default:
		name = "example.dip"
	}
	for _, file := range append([]txtar.File{{Name: name, Data: archive.Comment}, {Name: "registry.json", Data: []byte(`{"version": 1}`)}}, archive.Files...) {
		write(t, file.Name, string(file.Data))
	}
	return name
}

func run(command, file string) string {
	printed, _ := dipgen(append(strings.Fields(command), "--format", "pretty", file)...)
	return printed
}

// A rule that is missing from driver.Rules could be neither explained nor ignored.
func TestEveryCodeInTheSourceIsListedOnce(t *testing.T) {
	listed := map[string]*codes.Rule{}
	for _, rule := range driver.Rules() {
		if listed[rule.Code] != nil {
			t.Errorf("%s is both %q and %q", rule.Code, listed[rule.Code].Summary, rule.Summary)
		}
		listed[rule.Code] = rule
	}
	literal := regexp.MustCompile(`"((?:DIP|GEN|VER)\d{3}|[EW]-rag-[a-z-]+)"`)
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		if !bytes.Contains(text, []byte("codes.Rule")) {
			return err
		}
		for _, match := range literal.FindAllSubmatch(text, -1) {
			if code := string(match[1]); listed[code] == nil {
				t.Errorf("%s of %s is not in driver.Rules", code, path)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
