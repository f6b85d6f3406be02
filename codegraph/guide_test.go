package codegraph_test

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func TestOverview(t *testing.T) {
	overview := must(viewOf(t, graphOf(t, shop(t)), "").Overview())
	expect(t, "parts", overview.Parts, func(p codegraph.Part) string { return fmt.Sprint(p.Path, " ", p.Files) }, "flows 2", "store 2", "cmd 1")
	expect(t, "entry points", overview.EntryPoints, id, "cmd/main.go:main", "flows/release.dip:Release", "flows/review.dip:Review")
	expect(t, "most used", overview.MostUsed[:1], func(p codegraph.Popular) string { return fmt.Sprint(p.ID, " ", p.Files) }, "store/store.go:Saver 1")
}

func TestContext(t *testing.T) {
	view := viewOf(t, graphOf(t, shop(t)), "")
	for _, question := range []string{"Disk.Save", "how is an order written to a file?"} {
		c := must(view.Context(question))
		if !strings.HasPrefix(c.Source, "func (d *Disk) Save(") || (len(c.Related) == 0) != (question == "Disk.Save") {
			t.Errorf("%q gives %s, and %d related", question, c.Source, len(c.Related))
		}
		expect(t, "users", c.Users, func(e codegraph.Edge) string { return e.Source }, "cmd/main.go:checkout", "store/store_test.go:saveOne")
		expect(t, "callees", c.Callees, id, "store/store.go:write")
		expect(t, "tests", c.Tests, reached, "2 store/store_test.go:TestSave")
	}
	_, err := view.Context("store/store.go:Gone")
	wantError(t, err, "no symbol matches")
}

func TestUnused(t *testing.T) {
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{
		"a.go": `package main
func main() { live() }
func init() {}
func live() {}
func ping() { pong() }
func pong() { ping() }
func Offered() { serves() }
func serves() {}
type level int
func (level) String() string { return "" }
func (level) idle() {}
`,
		"b.py": `import flask, threading
app = flask.Flask("x")
@app.route("/")
def page(): pass
class Job(threading.Thread):
    def run(self): pass
class Box:
    def __len__(self): return 0
    def guessed(self): pass
    def idle(self): pass
def open_box(thing): Box(); thing.guessed()
`,
		"c.rs": "struct S;\nimpl Drop for S { fn drop(&mut self) {} }\n#[test]\nfn checks() { helper() }\nfn helper() {}\nfn stale() {}\n",
		"d.ts": "export default function Page() {}\nfunction hidden() {}\n",
	})), "")
	expect(t, "unused", must(view.Unused("")).Symbols, id,
		"a.go:ping", "a.go:pong", "a.go:level.idle", "c.rs:stale", "d.ts:hidden", "a.go:Offered", "b.py:Box.idle", "b.py:open_box")
	expect(t, "in one file", must(view.Unused("c.rs")).Symbols, id, "c.rs:stale")
}

func TestOutlineOfAFolderAndMethodsOfAType(t *testing.T) {
	repo := shop(t)
	repo.Write(files{"store/more.go": "package store\nfunc (d Disk) Close() {}\n", "store/big/big.go": "package big\n" + strings.Repeat("func init() {}\n", 400)})
	view := viewOf(t, graphOf(t, repo), "")
	outline := must(view.Outline("store"))
	expect(t, "first symbols", outline.Symbols[:2], id, "store/more.go:Disk.Close", "store/store.go:Saver")
	expect(t, "folders", outline.Folders, func(p codegraph.Part) string { return p.Path }, "store/big")
	expect(t, "methods", must(view.Show("Disk")).Methods, id, "store/store.go:Disk.Save", "store/more.go:Disk.Close")
}

func TestSearchByStartPathAndKind(t *testing.T) {
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{
		"a/a.go": "package a\nfunc Marshal() {}\nfunc Mars() {}\nfunc ParseInteger() {}\nfunc Parse() {}\ntype Marsh bool\n",
		"b/b.rs": "#[test]\npub fn load_a_config() {}\nfn load_config_from_disk() {}\nfn marshal_it() {}\n",
	})), "")
	search := func(query string, options codegraph.SearchOptions, want ...string) {
		t.Helper()
		expect(t, query, must(view.Search(query, options)).Hits, func(h codegraph.Hit) string { return h.Node.Name }, want...)
	}
	search("mars", codegraph.SearchOptions{}, "Mars", "Marsh", "Marshal", "marshal_it")
	search("mars", codegraph.SearchOptions{Path: "b"}, "marshal_it")
	search("mars", codegraph.SearchOptions{Kind: "TYPE"}, "Marsh")
	search("ParseInte", codegraph.SearchOptions{}, "ParseInteger", "Parse")
	search("load config", codegraph.SearchOptions{}, "load_config_from_disk", "load_a_config")
	_, err := view.Search("mars", codegraph.SearchOptions{Path: "c"})
	wantError(t, err, "no source file at c")
}

func TestALimitStopsTheSearchForCallers(t *testing.T) {
	all := files{"go.mod": "module m\n", "f.go": "package p\nfunc f() {}\n"}
	for i := range 30 {
		all[fmt.Sprint("c", i, ".go")] = fmt.Sprintf("package p\nfunc c%d() {%s}\n", i, strings.Repeat("f();", 10))
	}
	view := viewOf(t, graphOf(t, testrepo.Plain(t, all)), "")
	for limit, want := range map[int]string{0: "300 0 false", 5: "5 100 true", 250: "250 50 false"} {
		if tree := must(view.Callers("f", codegraph.CallOptions{Limit: limit})); fmt.Sprint(len(tree.Calls), tree.Omitted, tree.Stopped) != want {
			t.Errorf("limit %d: %d calls, %d omitted, stopped %v; want %s", limit, len(tree.Calls), tree.Omitted, tree.Stopped, want)
		}
	}
}

func TestAnAnswerSaysWhatWasNotRead(t *testing.T) {
	graph := graphOf(t, testrepo.New(t, files{
		"a.py": "def f(): pass\n", "A.java": "", "B.java": "", "c.C": "", "notes.txt": "", "broken.py": "x = = 1\n", "lib.min.js": "",
		"NUL.PY": "def g():\r    return 'the key\x00 of a table'\r\rdef h():\r    return 1\r",
	}))
	for _, branch := range []string{"", "HEAD"} {
		view := viewOf(t, graph, branch)
		if got, want := fmt.Sprint(must(view.Callers("f", codegraph.CallOptions{})).Unread), "{{3 [A.java c.C]} {1 [lib.min.js]} {1 [broken.py]}}"; got != want {
			t.Errorf("unread: %s, want %s", got, want)
		}
		if got := must(view.Show("h")); got.Node.Line != 4 || got.Source != "def h():\n    return 1\n" {
			t.Errorf("h is at line %d: %q", got.Node.Line, got.Source)
		}
	}
}
