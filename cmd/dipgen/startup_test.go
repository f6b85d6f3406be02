//go:build gc && go1.26 && !go1.27

package main

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The tests run this executable again as dipgen, since the start depends on the arguments.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_DIPGEN") != "" {
		main()
	}
	m.Run()
}

func dipgen(args ...string) *exec.Cmd {
	self, _ := os.Executable()
	command := exec.Command(self, args...)
	command.Env = append(os.Environ(), "RUN_AS_DIPGEN=1")
	return command
}

// A name that an upgrade has outdated still links, and skips nothing.
func TestACommandStartsOnlyItsOwnLibraries(t *testing.T) {
	source, err := os.ReadFile("internal/quickstart/skip.go")
	libraries := regexp.MustCompile(`//go:linkname \w+ (\S+)\.\.inittask`).FindAllStringSubmatch(string(source), -1)
	if len(libraries) == 0 {
		t.Fatalf("no library is skipped: %v", err)
	}
	const store = `modernc|humanize|progressbar|colorstring`
	for name, own := range map[string]string{"check": `^$`, "codegraph": store, "mcp": store + `|modelcontextprotocol|jsonschema`} {
		command := dipgen(name, "--help")
		command.Env = append(command.Env, "GODEBUG=inittrace=1")
		trace, err := command.CombinedOutput()
		if err != nil || !bytes.Contains(trace, []byte("init os @")) {
			t.Fatalf("no trace of the start-up: %v\n%s", err, trace)
		}
		for _, library := range libraries {
			if started := bytes.Contains(trace, []byte("init "+library[1]+" @")); started != regexp.MustCompile(own).MatchString(library[1]) {
				t.Errorf("%s: %s was initialised: %v", name, library[1], started)
			}
		}
	}
}

// Code that reached a skipped library from another command would find it uninitialised.
func TestOnlyTheirCommandsImportSkippedLibraries(t *testing.T) {
	users := map[*regexp.Regexp]*regexp.Regexp{
		regexp.MustCompile(`go-graphviz|wazero`):                                                     regexp.MustCompile(`^internal/graphviz/worker`),
		regexp.MustCompile(`modelcontextprotocol|jsonschema-go|dipgen/cmd/dipgen/internal/mcp`):      regexp.MustCompile(`^internal/(cli/)?mcp`),
		regexp.MustCompile(`modernc|humanize|progressbar|colorstring|dipgen/codegraph|/graphtext"$`): regexp.MustCompile(`^(internal/(cli/)?)?(codegraph|graphtext|mcp)`),
	}
	const root = "../.."
	seen := 0
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata/") || strings.HasPrefix(path, "golden/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			for library, allowed := range users {
				if library.MatchString(imported.Path.Value) {
					if seen++; !allowed.MatchString(path) {
						t.Errorf("%s imports %s", path, imported.Path.Value)
					}
				}
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Errorf("%d imports seen: %v", seen, err)
	}
}

func TestWorkersHaveGraphviz(t *testing.T) {
	command := dipgen("compile", "--to", "svg", "-")
	command.Stdin = strings.NewReader("workflow Brew\n  start: Boil\n  exit: Boil\n  agent Boil\n    prompt: Boil water\n")
	if said, err := command.CombinedOutput(); err != nil || !bytes.Contains(said, []byte("<title>Boil</title>")) {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestTheCodeGraphHasSQLite(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "tea.go"), []byte("package tea\n\nfunc Boil() {}\n\nfunc Brew() { Boil() }\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if said, err := dipgen("--format", "json", "codegraph", "callers", "Boil", "-C", dir).CombinedOutput(); err != nil || !bytes.Contains(said, []byte("Brew")) {
		t.Errorf("%v\n%s", err, said)
	}
}
