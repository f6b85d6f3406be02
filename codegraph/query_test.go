package codegraph_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func TestEverySpellingOfASymbol(t *testing.T) {
	repo := shop(t)
	view := viewOf(t, graphOf(t, repo), "")
	const save = "store/store.go:Disk.Save"
	for spelling, want := range map[string]string{
		save: save, "Disk.Save": save, "(*Disk).Save": save, "Disk::Save": save, "store.Disk.Save": save,
		"store/store.go:12": save, "store/store.go:12:16": save, "./store/store.go:12": save, repo.Path("store/store.go:12"): save,
		"store/store.go:21": "store/store.go:write",
		"store/store.go:9":  "store/store.go:Disk",
		"main":              "cmd/main.go:main",
		"cmd/main.go":       "cmd/main.go",
		"Review.Read":       "flows/review.dip:Review.Read",
	} {
		if got, err := view.Show(spelling); err != nil || got.Node.ID != want {
			t.Errorf("%s means %q (%v), want %s", spelling, got.Node.ID, err, want)
		}
	}
}

func TestNoAnswerIsAboutAnotherSymbol(t *testing.T) {
	view := viewOf(t, graphOf(t, shop(t)), "")
	candidates := func(symbol string, ambiguous bool) []codegraph.Node {
		_, err := view.Callers(symbol, codegraph.CallOptions{})
		failure, ok := errors.AsType[*codegraph.SymbolError](err)
		if !ok || failure.Ambiguous != ambiguous {
			t.Fatalf("%q gave %v", symbol, err)
		}
		return failure.Candidates
	}
	expect(t, "ambiguous", candidates("Save", true), id, "store/store.go:Saver.Save", "store/store.go:Disk.Save", "store/store.go:Cache.Save")
	expect(t, "swapped letters", candidates("chekcout", false), id, "cmd/main.go:checkout")
	expect(t, "other case", candidates("Checkout", false), id, "cmd/main.go:checkout")
	expect(t, "the end of a path", candidates("store.go:21", false), id, "store/store.go:write")
	expect(t, "no name", candidates("./...", false), id)
	for _, symbol := range []string{"", "Tape.Save", "other.checkout", "cmd/main.go:write", "cmd/main.go:2", "cmd/main.go:999", "cmd/main.go:checkout#2"} {
		candidates(symbol, false)
	}
	_, err := view.Outline("../elsewhere.go")
	wantError(t, err, "outside the root")
	_, err = view.Outline("store.go")
	wantError(t, err, "did you mean store/store.go?")
	_, err = view.Show("flows/prompts/review.md")
	wantError(t, err, "in no language")
}

func TestAGoPackageIsOneSymbol(t *testing.T) {
	repo := shop(t)
	repo.Write(files{
		"lib/log/a.go": "package log\nfunc A() {}\n", "lib/log/b.go": "package log\nfunc B() {}\n",
		"cmd/use.go": "package main\nimport \"shop/lib/log\"\nfunc use() { log.B() }\n",
	})
	view := viewOf(t, graphOf(t, repo), "")
	for _, name := range []string{"log", "lib/log", "./lib/log/"} {
		expect(t, "uses of "+name, must(view.References(name, codegraph.ReferenceOptions{})).Edges, func(e codegraph.Edge) string { return e.Path }, "cmd/use.go")
	}
	for _, name := range []string{"log", "lib"} {
		expect(t, "impact of "+name, must(view.Impact([]string{name}, codegraph.ImpactOptions{})).Callers, reached, "1 cmd/use.go:use")
	}
}

func TestReferences(t *testing.T) {
	view := viewOf(t, graphOf(t, shop(t)), "")
	expect(t, "an interface", must(view.References("Saver", codegraph.ReferenceOptions{})).Edges, link,
		"cmd/main.go:checkout references store/store.go:Saver", "store/store.go:Disk implements store/store.go:Saver")
	expect(t, "a file", must(view.References("flows/review.dip", codegraph.ReferenceOptions{})).Edges, link,
		"flows/release.dip:Release.Check imports flows/review.dip")
}

// A question reads the repository lazily, through the name index, and an export
// reads all of it. They must agree.
func TestReferencesAgreeWithTheExport(t *testing.T) {
	repo := testrepo.Plain(t, nil)
	repo.Must(os.CopyFS(repo.Dir, os.DirFS("../golden/code")))
	repo.Write(files{"escapes.js": "require('../../outside.json')\n"})
	view := viewOf(t, graphOf(t, repo), "")
	checked := 0
	for line := range strings.Lines(exported(view)) {
		var want struct {
			Relation, File, Target, Confidence string
			Line                               int
		}
		repo.Must(json.Unmarshal([]byte(line), &want))
		if want.Target == "" || want.Relation == "defines" || want.Confidence == "guess" {
			continue
		}
		checked++
		found, err := view.References(want.Target, codegraph.ReferenceOptions{})
		if !slices.ContainsFunc(found.Edges, func(e codegraph.Edge) bool { return e.Path == want.File && e.Line == want.Line }) {
			t.Errorf("the references lack %s(%v)", line, err)
		}
	}
	if checked < 100 {
		t.Errorf("only %d edges were checked", checked)
	}
}

func TestCallTrees(t *testing.T) {
	view := viewOf(t, graphOf(t, shop(t)), "")
	line := func(c codegraph.Call) string {
		return fmt.Sprintf("%d %s>%s via=%s cycle=%v", c.Depth, c.Caller.QualifiedName(), c.Callee.QualifiedName(), c.Via, c.Cycle)
	}
	expect(t, "callers", must(view.Callers("write", codegraph.CallOptions{})).Calls, line,
		"1 Disk.Save>write via= cycle=false",
		"2 checkout>Disk.Save via=store/store.go:Saver.Save cycle=false",
		"3 main>checkout via= cycle=false",
		"2 saveOne>Disk.Save via= cycle=false",
		"3 TestSave>saveOne via= cycle=false",
		"1 write>write via= cycle=true")
	callees := must(view.Callees("checkout", codegraph.CallOptions{}))
	expect(t, "callees", callees.Calls, line, "1 checkout>Saver.Save via= cycle=false")
	if callees.Unresolved != 1 {
		t.Errorf("%d unresolved calls, want 1: fmt.Println", callees.Unresolved)
	}
	expect(t, "routes", must(view.Callees("Read", codegraph.CallOptions{})).Calls, line, "1 Review.Read>Review.Done via= cycle=false")
}

func TestCallTreeIsNoLargerThanTheGraph(t *testing.T) {
	const layers = 40
	source := "package p\n"
	for i := range layers {
		source += fmt.Sprintf("func a%d() { a%d(); b%[2]d() }\nfunc b%[1]d() { a%[2]d(); b%[2]d() }\n", i, i+1)
	}
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{"p.go": source})), "")
	if got, want := len(must(view.Callees("a0", codegraph.CallOptions{Depth: 99})).Calls), 2+4*(layers-2); got != want {
		t.Errorf("%d calls, want %d", got, want)
	}
}

func TestGuessesAreCountedUntilAskedFor(t *testing.T) {
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{"a.py": `
class Store:
    def __init__(self): pass
    def save(self): pass

def sure(): Store().save()
def unsure(thing): thing.save()
`})), "")
	caller := func(c codegraph.Call) string { return c.Caller.Name }
	tree := must(view.Callers("save", codegraph.CallOptions{}))
	expect(t, "without guesses", tree.Calls, caller, "sure")
	if tree.OmittedGuesses != 1 {
		t.Errorf("%d guesses counted, want 1", tree.OmittedGuesses)
	}
	expect(t, "with guesses", must(view.Callers("save", codegraph.CallOptions{Guesses: true})).Calls, caller, "sure", "unsure")
	expect(t, "constructor", must(view.Callers("__init__", codegraph.CallOptions{})).Calls, caller, "sure")
}

func TestImpact(t *testing.T) {
	view := viewOf(t, graphOf(t, shop(t)), "")
	impact := func(target string, options codegraph.ImpactOptions) codegraph.Impact {
		return must(view.Impact([]string{target}, options))
	}
	near := impact("write", codegraph.ImpactOptions{Depth: 2})
	expect(t, "to depth 2", near.Callers, reached, "1 store/store.go:Disk.Save", "2 cmd/main.go:checkout", "2 store/store_test.go:saveOne")
	if near.Unexplored != 2 {
		t.Errorf("%d unexplored, want 2", near.Unexplored)
	}
	tests := impact("write", codegraph.ImpactOptions{Tests: true})
	expect(t, "tests", tests.Callers, reached, "3 store/store_test.go:TestSave")
	expect(t, "test files", tests.Files, text, "store/store_test.go")
	expect(t, "implementations", impact("Saver", codegraph.ImpactOptions{}).Implementations, id, "store/store.go:Disk")
	expect(t, "a directory", impact("store/", codegraph.ImpactOptions{}).Callers, reached, "1 cmd/main.go:checkout", "1 cmd/main.go:main")
	expect(t, "a prompt", impact("flows/prompts/review.md", codegraph.ImpactOptions{}).Callers, reached,
		"1 flows/review.dip:Review.Read", "2 flows/review.dip:Review", "3 flows/release.dip:Release.Check", "4 flows/release.dip:Release")
	_, err := view.Impact([]string{"flows/prompts/none.md"}, codegraph.ImpactOptions{})
	wantError(t, err, "no symbol matches")
}

func edit(repo *testrepo.Repo, file, old, new string) {
	content := string(must(os.ReadFile(repo.Path(file))))
	if !strings.Contains(content, old) {
		panic(file + " lacks " + old)
	}
	repo.Write(files{file: strings.Replace(content, old, new, 1)})
}

func TestImpactSince(t *testing.T) {
	repo := shop(t)
	repo.Git("switch", "--quiet", "--create", "work")
	repo.Git("switch", "--quiet", "main")
	edit(repo, "store/store.go", "return nil", "return (nil)") // main moves on, which is no change of work's
	repo.Commit()
	repo.Git("switch", "--quiet", "work")
	edit(repo, "store/store.go", "func (Cache) Save() {}", "")
	repo.Commit()
	repo.Write(files{"flows/prompts/review.md": "Be brief.\n"})

	impact := must(viewOf(t, graphOf(t, repo), "").Impact(nil, codegraph.ImpactOptions{Since: "main", Depth: 1}))
	expect(t, "changed", impact.Changed, id, "store/store.go:Cache.Save")
	expect(t, "reached", impact.Callers, reached, "1 cmd/main.go:main", "1 flows/review.dip:Review.Read")
}

func TestDiff(t *testing.T) {
	repo := testrepo.New(t, files{
		"go.mod": "module m\n",
		"a.go":   "package m\nfunc init() { kept() }\nfunc kept() {}\nfunc gone() {}\nfunc moves() { kept() }\nfunc body() {}\nfunc head() {}\n",
		"b.go":   "package m\nfunc user() { moves(); gone(); later() }\n",
	})
	repo.Write(files{
		"a.go": "package m\n\n// All is shifted.\nfunc init() {}\nfunc init() { kept() }\nfunc kept() {}\nfunc body() { kept() }\nfunc head(n int) {}\n",
		"c.go": "package m\nfunc moves() { kept() }\nfunc later() {}\n",
	})
	diff := must(graphOf(t, repo).Diff(t.Context(), "HEAD", "main"))
	change := func(c codegraph.Change) string { return c.Before.ID + " " + c.What + " " + c.ID }
	expect(t, "added", diff.Added, id, "a.go:init", "c.go:later")
	expect(t, "removed", diff.Removed, id, "a.go:gone")
	expect(t, "moved", diff.Moved, change, "a.go:moves file c.go:moves")
	expect(t, "changed", diff.Changed, change, "a.go:body body a.go:body", "a.go:head signature a.go:head")
	resolved := func(edges []codegraph.Edge) (kept []codegraph.Edge) {
		for _, edge := range edges {
			if edge.Target != "" {
				kept = append(kept, edge)
			}
		}
		return kept
	}
	// b.go is the same on both sides, and its edges are not.
	expect(t, "added edges", resolved(diff.AddedEdges), link, "a.go:body calls a.go:kept", "b.go:user calls c.go:later")
	expect(t, "removed edges", resolved(diff.RemovedEdges), link, "b.go:user calls a.go:gone")
}

// With core.autocrlf, every file of a working tree differs so from its commit.
func TestLineEndsAreNoChange(t *testing.T) {
	repo := shop(t)
	for _, name := range []string{"store/store.go", "flows/review.dip"} {
		repo.Write(files{name: "\uFEFF" + strings.ReplaceAll(string(must(os.ReadFile(repo.Path(name)))), "\n", "\r\n")})
	}
	expect(t, "changed", must(graphOf(t, repo).Diff(t.Context(), "HEAD", "")).Changed, func(c codegraph.Change) string { return c.ID })
}

func TestShowReadsTheBranchThatWasAskedFor(t *testing.T) {
	repo := shop(t)
	edit(repo, "store/store.go", "func (Cache) Save() {}", "func (Cache) Save() {\r\n\tprintln()\r\n}")
	graph := graphOf(t, repo)
	for branch, want := range map[string]string{"": "func (Cache) Save() {\n\tprintln()\n}\n", "HEAD": "func (Cache) Save() {}\n"} {
		if got := must(viewOf(t, graph, branch).Show("Cache.Save")).Source; got != want {
			t.Errorf("on %q: %q, want %q", branch, got, want)
		}
	}
	view := viewOf(t, graph, "")
	edit(repo, "store/store.go", "package store", "\n\npackage store")
	_, err := view.Show("Cache.Save")
	wantError(t, err, "has changed since")
}

func TestExportSQLite(t *testing.T) {
	repo := shop(t)
	graph := graphOf(t, repo)
	view := viewOf(t, graph, "")
	path := repo.Path("graph.db")
	repo.Must(view.ExportSQLite(path))
	repo.Must(view.ExportSQLite(path))
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	var caller string
	repo.Must(db.QueryRow(`SELECT n.name FROM branches b JOIN file_manifest m USING (branch_name)
		JOIN nodes n ON n.blob_hash = m.blob_hash JOIN edges e ON e.source_symbol = n.symbol_id
		WHERE b.branch_name = 'main' AND e.relation = 'calls' AND e.target_symbol = 'cmd/main.go:checkout'`).Scan(&caller))
	if caller != "main" {
		t.Errorf("checkout is called by %q, want main", caller)
	}
	wantError(t, view.ExportSQLite(repo.Path("go.mod")), "not an earlier export")
	wantError(t, view.ExportSQLite(must(view.Status()).DB), "not an earlier export")
	wantError(t, view.ExportSQLite(repo.Path("go.mod/graph.db")), "cannot write ")
}

func TestExportSQLiteKeepsALinkAndAMode(t *testing.T) {
	repo := shop(t)
	view := viewOf(t, graphOf(t, repo), "")
	path, link := repo.Path("new/graph.db"), repo.Path("link.db")
	repo.Must(view.ExportSQLite(path))
	repo.Must(os.Chmod(path, 0o600))
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	before := must(os.Stat(path))
	repo.Must(view.ExportSQLite(link))
	if after := must(os.Stat(path)); os.SameFile(before, after) || after.Mode() != before.Mode() || !os.SameFile(after, must(os.Stat(link))) {
		t.Errorf("the linked file, now %v, should be replaced and still be %v", after.Mode(), before.Mode())
	}
}

// After a few searches for one name, the resolver groups its sites. That must change no answer.
func TestAnAnswerDoesNotDependOnEarlierQuestions(t *testing.T) {
	const types = 12
	sources := files{"go.mod": "module m\n", "face.go": "package m\nimport \"fmt\"\ntype Namer interface{ String() string }\n" +
		"func dispatch(n Namer, s fmt.Stringer) { n.String(); s.String(); unknown().String() }\n"}
	var methods []string
	for i := range types {
		sources[fmt.Sprint("t", i, ".go")] = fmt.Sprintf("package m\nimport \"fmt\"\ntype T%d int\nfunc (T%[1]d) String() string { return `` }\n"+
			"func use%[1]d(t T%[1]d) { fmt.Println(t); %s }\n", i, strings.Repeat("t.String();", 30))
		methods = append(methods, fmt.Sprint("T", i, ".String"))
	}
	graph := graphOf(t, testrepo.Plain(t, sources))
	used := viewOf(t, graph, "")
	for _, method := range methods {
		all := codegraph.ReferenceOptions{Guesses: true}
		got, want := must(used.References(method, all)).Edges, must(viewOf(t, graph, "").References(method, all)).Edges
		if !slices.Equal(got, want) || len(want) < 34 {
			t.Errorf("%s has %d uses, and %d when it is asked for first", method, len(got), len(want))
		}
	}
}
