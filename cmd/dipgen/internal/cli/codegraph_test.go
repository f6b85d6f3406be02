package cli

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"dipgen/internal/testing/testrepo"
)

// TestCodegraphCommands pins a session with every subcommand, in each form.
func TestCodegraphCommands(t *testing.T) {
	repo := testrepo.Plain(t, testrepo.Files{"blob.go": "\x00"})
	repo.Must(os.CopyFS(repo.Dir, os.DirFS("../../../../codegraph/testdata/shop")))
	repo.Init()
	repo.Write(testrepo.Files{
		"store/log.go": "package store\n\nfunc Log(text string) { write(\"log\", text) }\n",
		"tools.py":     "class Cart:\n    def empty(self): pass\n\ndef reset(cart): cart.empty()\n",
	})
	var session bytes.Buffer
	for command := range strings.Lines(`index
index --format json
index --branch HEAD
-C store index log.go
status
search save an order --limit 3
search checkout --limit 1 --format json
refs Disk
refs empty --format json
refs empty --guesses
callers write
callers empty
callers Disk
callers checkout --format json
callees main
callers Disk.Save --to mermaid
callers checkout --to dot
callers Save
callers chekout --format json
callers write --depth 0
callers Log --branch HEAD
impact Saver.Save --depth 1
impact flows/prompts/review.md
impact --since HEAD
impact checkout --format json
impact write --tests
impact --since HEAD --command
overview --budget 150
context write
context empty --format json
unused
-C store outline .
show Disk
callers write --limit 2
-C store search Sav --path store_test.go
impact
diff HEAD main
diff HEAD --format json
diff main nowhere
-C store outline store.go
outline blob.go
outline flows/release.dip --dump facts
-C store show store.go:12
export --to sqlite -o go.mod
export -o go.mod
gc`) {
		args := strings.Fields(command)
		if args[0] == "-C" {
			args[1] = repo.Path(args[1])
		} else {
			args = append(args, "-C", repo.Dir)
		}
		fmt.Fprintf(&session, "$ dipgen codegraph %s\n", strings.TrimSpace(command))
		if status := Run(append([]string{"codegraph"}, args...), nil, &session, &session); status != 0 {
			fmt.Fprintf(&session, "exit status %d\n", status)
		}
		session.WriteString("\n")
	}
	transcript := strings.NewReplacer(repo.Dir, "ROOT", repo.Git("rev-parse", "HEAD"), "COMMIT", repo.Git("rev-parse", "HEAD")[:12], "COMMIT").Replace(session.String())
	transcript = regexp.MustCompile(`[0-9a-f]{64}`).ReplaceAllString(transcript, "HASH")
	transcript = regexp.MustCompile(`\d+ KiB`).ReplaceAllString(transcript, "SIZE")
	goldie.New(t).Assert(t, "codegraph", []byte(transcript))
}

func TestCodegraphExport(t *testing.T) {
	repo := testrepo.Plain(t, testrepo.Files{"a \"b\".py": "class A:\n    def run(self): pass\n\na = A()\na.run()\n"})
	export := func(args ...string) string {
		var out bytes.Buffer
		if status := Run(append([]string{"codegraph", "-C", repo.Dir, "export"}, args...), nil, &out, &out); status != 0 {
			t.Fatal(out.String())
		}
		return out.String()
	}
	lines := export()
	for _, want := range []string{
		`{"type":"symbol","id":"a \"b\".py:A.run","file":"a \"b\".py","kind":"method","name":"run","line":2,"end_line":2}`,
		`{"type":"edge","relation":"calls","file":"a \"b\".py","line":5,"source":"a \"b\".py","name":"run","target":"a \"b\".py:A.run","confidence":"likely"}`,
	} {
		if !strings.Contains(lines, want+"\n") {
			t.Errorf("no line %s in\n%s", want, lines)
		}
	}
	export("-o", "graph.jsonl")
	export("-o", "graph.jsonl") // an earlier export is replaced
	if written, _ := os.ReadFile(repo.Path("graph.jsonl")); string(written) != lines {
		t.Errorf("the file holds\n%s", written)
	}
	export("-o", "graph.db")
	export("-o", "lines.db", "--to", "jsonl")
	for name, start := range map[string]string{"graph.db": "SQLite format 3", "lines.db": lines} {
		if written, _ := os.ReadFile(repo.Path(name)); !strings.HasPrefix(string(written), start) {
			t.Errorf("%s starts with %.20q", name, written)
		}
	}
	if !strings.HasPrefix(export("--to", "sqlite"), "SQLite format 3") {
		t.Error("no database on standard output")
	}
}

func TestCodegraphManual(t *testing.T) {
	repo := testrepo.Plain(t, nil)
	repo.Must(os.CopyFS(repo.Dir, os.DirFS("../../../../codegraph/testdata/shop")))
	repo.Init()
	page, err := os.ReadFile("../../../../docs/codegraph.md")
	repo.Must(err)
	examples := regexp.MustCompile("(?s)```console\n\\$ dipgen (.*?)\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(examples) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, example := range examples {
		var out bytes.Buffer
		Run(append(strings.Fields(example[1]), "-C", repo.Dir), nil, &out, &out)
		if out.String() != example[2] {
			t.Errorf("%s prints\n%s", example[1], &out)
		}
	}
	var exported bytes.Buffer
	Run([]string{"codegraph", "export", "-C", repo.Dir}, nil, &exported, &exported)
	for line := range strings.Lines(regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(string(page))[1]) {
		if !strings.Contains(exported.String(), line) {
			t.Errorf("the export has no line %s", line)
		}
	}
}

func TestCodegraphOutlineWarnsOfDamage(t *testing.T) {
	repo := testrepo.Plain(t, testrepo.Files{"sound.py": "def f(): pass\r\n", "broken.py": "def f(): pass\nx = = 1\n", "old.py": "# note\rdef f(): pass\r"})
	for file, want := range map[string]string{"sound.py": "", "broken.py": "line 2: syntax error", "old.py": ""} {
		var out, warnings bytes.Buffer
		status := Run([]string{"codegraph", "-C", repo.Dir, "outline", file}, nil, &out, &warnings)
		if got := warnings.String(); status != 0 || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: status %d, warnings %q", file, status, got)
		}
	}
}
