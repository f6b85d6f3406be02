package codegraph_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func TestSnapshotIsMigratedInPlace(t *testing.T) {
	original := string(must(os.ReadFile("testdata/snapshot.json")))
	repo := testrepo.Plain(t, files{"graph.json": original, "graph.json.bak": "someone else's"})
	t.Setenv("CODEGRAPH_TEST_DB", "graph.json")
	together(t, child(repo, "open"), child(repo, "open"), child(repo, "open"))
	for name, want := range (files{"graph.json.bak": "someone else's", "graph.json.2.bak": original}) {
		if got := string(must(os.ReadFile(repo.Path(name)))); got != want {
			t.Errorf("%s holds %q", name, got)
		}
	}

	graph := open(t, codegraph.Options{Dir: repo.Dir, DB: repo.Path("graph.json"), NoRefresh: true})
	active := viewOf(t, graph, "")
	expect(t, "symbols", must(active.Outline("lib/lib.go")).Symbols, func(n codegraph.Node) string { return fmt.Sprint(n.ID, " ", n.StartLine, n.EndLine) },
		"lib/lib.go:Listen 3 3", "lib/lib.go:Server.Stop 5 8")
	for _, callee := range []string{"prepare", "Listen", "Server.Stop"} {
		expect(t, "callers of "+callee, must(active.Callers(callee, codegraph.CallOptions{Guesses: callee == "Server.Stop"})).Calls,
			func(c codegraph.Call) string { return c.Caller.ID }, "app/run.go:Run")
	}
	expect(t, "diff", must(graph.Diff(t.Context(), "old", "")).Added, id, "app/run.go:Run", "app/run.go:prepare")

	// Once git has the branch, the source wins.
	repo.Write(files{"a.go": goFile("FromSource"), ".gitignore": "graph.json*"})
	repo.Init()
	graph = open(t, codegraph.Options{Dir: repo.Dir, DB: repo.Path("graph.json")})
	if main := viewOf(t, graph, "main"); !defines(main, "FromSource") || defines(main, "Run") || !defines(viewOf(t, graph, "old"), "Listen") {
		t.Error("want main from the source, and old from the snapshot")
	}
}

func FuzzSnapshot(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/snapshot.json")))
	f.Add([]byte(`{"version":"1.0","manifests":{"":{"../x":"","":"h"}},"nodes":{"h":[{"name":".","start_line":-5,"end_line":99999999999}]},"edges":{"h":[{"relation":"imports"}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		repo := testrepo.Plain(t, files{"graph.json": string(data)})
		graph, err := codegraph.Open(t.Context(), codegraph.Options{Dir: repo.Dir, DB: repo.Path("graph.json"), NoRefresh: true})
		if err != nil {
			if !bytes.Equal(must(os.ReadFile(repo.Path("graph.json"))), data) {
				t.Fatal("a refused file was changed")
			}
			return
		}
		defer graph.Close()
		if view, err := graph.View(t.Context(), ""); err == nil {
			defer view.Close()
			exported(view)
		}
	})
}

func TestWhatIsNotOursIsRefusedUntouched(t *testing.T) {
	repo := shop(t)
	database := func(name, statement string) {
		db := must(sql.Open("sqlite", repo.Path(name)))
		defer db.Close()
		must(db.Exec(statement))
	}
	open(t, codegraph.Options{Dir: repo.Dir, DB: repo.Path("newer.db")}).Close()
	database("newer.db", "PRAGMA user_version = 99")
	database("foreign.db", "CREATE TABLE accounts (name)")
	repo.Write(files{"cut.json": "{\n\"version\": \"1.0\",\n\"nodes\": {", "two.json": `{"version": "2.0"}`, "package.json": `{"version": "1.0"}`})
	for name, cause := range map[string]string{
		"newer.db": "a newer dipgen", "foreign.db": "not a dipgen store",
		"cut.json": "line 3", "two.json": `"2.0"`, "package.json": "neither", "go.mod": "neither",
	} {
		before := must(os.ReadFile(repo.Path(name)))
		_, err := codegraph.Open(t.Context(), codegraph.Options{Dir: repo.Dir, DB: repo.Path(name)})
		wantError(t, err, cause)
		if !bytes.Equal(must(os.ReadFile(repo.Path(name))), before) || len(must(filepath.Glob(repo.Path(name+"?*")))) > 0 {
			t.Errorf("%s was changed, or something was left beside it", name)
		}
	}
}

// Each file of testdata/stores was written by a release, from testdata/shop in a
// directory outside git and from testdata/snapshot.json. None is ever replaced.
func TestStoresOfEarlierReleasesOpen(t *testing.T) {
	stores := must(filepath.Glob("testdata/stores/*.db"))
	if len(stores) == 0 {
		t.Fatal("no stores")
	}
	for _, name := range stores {
		repo := testrepo.Plain(t, files{".dipgen/codegraph.db": string(must(os.ReadFile(name)))})
		repo.Must(os.CopyFS(repo.Dir, os.DirFS("testdata/shop")))
		graph := graphOf(t, repo)
		if !defines(viewOf(t, graph, "old"), "Listen") {
			t.Errorf("%s lost the snapshot's branch", name)
		}
		if got, want := everything(t, graph, ""), fresh(t, repo, ""); got != want {
			t.Errorf("%s answers\n%s\nand a fresh store\n%s", name, got, want)
		}
	}
}

func TestFactsOfAnotherExtractorAreReadAgain(t *testing.T) {
	repo := shop(t)
	graph := graphOf(t, repo)
	repo.Git("branch", "side")
	index(t, graph, codegraph.IndexOptions{Branch: "side"})
	index(t, graph, codegraph.IndexOptions{})
	db := must(sql.Open("sqlite", repo.Path(".git/dipgen/codegraph.db")))
	defer db.Close()
	must(db.Exec("UPDATE blobs SET extractor = 0; UPDATE trees SET extractor = 0; UPDATE facts SET data = x'ff'"))
	if dropped := must(graph.GC(t.Context())).Branches; len(dropped) > 0 {
		t.Errorf("gc dropped %v", dropped)
	}
	stored := open(t, codegraph.Options{Dir: repo.Dir, NoRefresh: true})
	for _, branch := range []string{"side", ""} {
		if got, want := everything(t, stored, branch), fresh(t, repo, branch); got != want {
			t.Errorf("branch %q answers\n%s\nand a fresh store\n%s", branch, got, want)
		}
	}
}
