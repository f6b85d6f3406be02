package codegraph_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func goFile(function string) string { return "package p\n\nfunc " + function + "() {}\n" }

func TestOnlyNewContentIsParsed(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("A"), "b.go": goFile("B"), "copy/a.go": goFile("A")})
	graph := graphOf(t, repo)
	step := func(what string, options codegraph.IndexOptions, parsed, reused, removed int) {
		t.Helper()
		if got := index(t, graph, options); got.Parsed != parsed || got.Reused != reused || got.Removed != removed {
			t.Errorf("%s: %+v, want %d parsed, %d reused, %d removed", what, got, parsed, reused, removed)
		}
	}
	all := codegraph.IndexOptions{}
	step("first run", all, 2, 1, 0)
	step("nothing changed", all, 0, 3, 0)
	repo.Git("mv", "b.go", "renamed.go")
	step("a rename", all, 0, 3, 1)
	repo.Git("switch", "--quiet", "--create", "other")
	repo.Write(files{"a.go": goFile("Other")})
	repo.Commit()
	repo.Git("switch", "--quiet", "main")
	step("a branch that differs in one file", codegraph.IndexOptions{Branch: "other"}, 1, 2, 0)
	step("back on main", all, 0, 3, 1)
	repo.Write(files{"a.go": goFile("A2"), "b.go": goFile("B2"), "copy/new.go": goFile("New")})
	step("one file", codegraph.IndexOptions{Paths: []string{"a.go"}}, 1, 0, 0)
	step("one directory", codegraph.IndexOptions{Paths: []string{repo.Path("copy")}}, 1, 1, 0)
	repo.Must(os.Remove(repo.Path("a.go")))
	step("one deleted file", codegraph.IndexOptions{Paths: []string{"a.go"}}, 0, 0, 1)
	step("in full", codegraph.IndexOptions{Full: true}, 3, 0, 0)
	_, err := graph.Index(t.Context(), codegraph.IndexOptions{Paths: []string{"typo.go"}})
	wantError(t, err, "no such file")
}

func TestAnEditThatKeepsSizeAndTimeIsSeen(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("Aaa")})
	graph := graphOf(t, repo)
	modified := must(os.Stat(repo.Path("a.go"))).ModTime()
	for i, pause := range []time.Duration{0, 0, 0, 100 * time.Millisecond} { // a pause lets the stamp be trusted
		time.Sleep(pause)
		index(t, graph, codegraph.IndexOptions{})
		name := fmt.Sprint("Aa", i)
		repo.Write(files{"a.go": goFile(name)})
		repo.Must(os.Chtimes(repo.Path("a.go"), modified, modified))
		if !defines(viewOf(t, graph, ""), name) {
			t.Errorf("edit %d was missed", i)
		}
	}
}

func TestBranchesAndWorktreesAreApart(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("Tagged")})
	repo.Git("tag", "v1")
	repo.Write(files{"a.go": goFile("Committed")})
	repo.Commit()
	other := repo.Worktree("side")
	repo.Write(files{"a.go": goFile("Here")})
	other.Write(files{"a.go": goFile("There")})
	here, there := graphOf(t, repo), graphOf(t, other)
	for _, c := range []struct {
		graph        *codegraph.Graph
		branch, want string
	}{
		{here, "", "Here"}, {there, "", "There"}, {here, "main", "Here"}, {there, "side", "There"},
		{here, "side", "Committed"}, {there, "main", "Committed"}, {here, "HEAD", "Committed"},
		{here, "v1", "Tagged"}, {there, "main~1", "Tagged"}, {here, "", "Here"},
	} {
		expect(t, c.graph.Root()+" "+c.branch, must(viewOf(t, c.graph, c.branch).Outline("a.go")).Symbols[1:], id, "a.go:"+c.want)
	}
	if a, b := must(viewOf(t, here, "").Status()).DB, must(viewOf(t, there, "").Status()).DB; a != b || a != repo.Path(".git/dipgen/codegraph.db") {
		t.Errorf("the stores are %s and %s", a, b)
	}
	_, err := here.View(t.Context(), "sdie")
	wantError(t, err, `did you mean "side"?`)
	_, err = here.View(t.Context(), "--all")
	wantError(t, err, "no branch, tag or commit")
}

func TestNoRefresh(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("Old")})
	graph := open(t, codegraph.Options{Dir: repo.Dir, NoRefresh: true})
	_, err := graph.View(t.Context(), "")
	wantError(t, err, "has not been indexed")
	index(t, graph, codegraph.IndexOptions{})
	repo.Write(files{"a.go": goFile("New")})
	if !defines(viewOf(t, graph, ""), "Old") {
		t.Error("the view was refreshed")
	}
}

func TestRootsWithoutHistory(t *testing.T) {
	repo := testrepo.Plain(t, files{"what? #1 100%/a.go": goFile("A"), "what? #1 100%/.venv/b.go": goFile("B")})
	view := viewOf(t, open(t, codegraph.Options{Dir: repo.Path("what? #1 100%")}), "")
	if !defines(view, "A") || defines(view, "B") {
		t.Error("outside git, want A and not B")
	}
	repo.Git("init", "--quiet")
	if status := repo.Git("status", "--porcelain", "--untracked-files"); strings.Contains(status, ".dipgen") {
		t.Errorf("the store does not ignore itself:\n%s", status)
	}
	if !defines(viewOf(t, graphOf(t, repo), ""), "B") {
		t.Error("before the first commit, want B")
	}
}

func TestOddFilesAreNamedAndStopNothing(t *testing.T) {
	repo := testrepo.New(t, files{
		".gitignore":            "ignored.go\n",
		"ignored.go":            goFile("Ignored"),
		"vendor/x/x.go":         goFile("Vendored"),
		"web/node_modules/y.js": "function Vendored() {}\n",
		"binary.go":             "\x7fELF\x00\x00\x01",
		"broken.go":             "package p\n\nfunc Before() {}\n\nfunc Broken( {\n\tx := \n}\n\nfunc After() {}\n",
		"deep.go":               "package p\nvar x = " + strings.Repeat("(\n", 100_000),
		"empty.go":              "",
		"huge.go":               strings.Repeat("\n", 8<<20+1),
		"long.go":               "package p\nvar data = \"" + strings.Repeat("x", 1<<20) + "\"\nfunc AfterLong() {}\n",
		"bundle.js":             strings.Repeat("function Vendored(){};", 50_000),
		"lib.min.js":            "function Vendored(){}",
		"new\nline 名.go":        goFile("OddName"),
		"utf16.go":              "\xff\xfe" + strings.Join(strings.Split(goFile("Wide"), ""), "\x00") + "\x00",
		"flow.dip":              "workflow W\n  agent Kept\n    prompt: hi\n  edges\n    Kept -> \n",
	})
	elsewhere := testrepo.Plain(t, files{"secret.go": goFile("Linked")})
	repo.Must(os.Symlink(elsewhere.Path("secret.go"), repo.Path("link.go")))
	repo.Write(files{"swapped/secret.go": goFile("Swapped")})
	repo.Commit()
	repo.Must(os.RemoveAll(repo.Path("swapped")))
	repo.Must(os.Symlink(elsewhere.Dir, repo.Path("swapped")))

	graph := graphOf(t, repo)
	for _, branch := range []string{"", "HEAD"} {
		view := viewOf(t, graph, branch)
		expect(t, "problems", must(view.Status()).Problems, func(p codegraph.Problem) string {
			return fmt.Sprint(p.Path, " ", p.Skipped, " ", strings.Trim(strings.Fields(p.Reason)[0], ","))
		}, "binary.go true binary", "broken.go false line", "bundle.js true minified", "deep.go false line",
			"flow.dip false line", "huge.go true larger", "lib.min.js true minified", "link.go true a", "long.go false line",
			"vendor/ true third-party", "web/node_modules/ true third-party")
		for _, name := range []string{"Before", "After", "AfterLong", "OddName", "Wide", "Kept"} {
			if !defines(view, name) {
				t.Errorf("%s is missing", name)
			}
		}
		if slices.ContainsFunc([]string{"Ignored", "Vendored", "Linked"}, func(name string) bool { return defines(view, name) }) {
			t.Error("a file was read that should not be")
		}
	}
}

func TestGC(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("Main")})
	graph := graphOf(t, repo)
	for _, branch := range []string{"kept", "deleted"} {
		repo.Git("switch", "--quiet", "--create", branch, "main")
		repo.Write(files{"b.go": goFile(branch)})
		repo.Commit()
		index(t, graph, codegraph.IndexOptions{})
	}
	repo.Git("switch", "--quiet", "main")
	repo.Git("branch", "--quiet", "-D", "deleted")
	other := repo.Worktree("side")
	other.Write(files{"c.go": goFile("Side")})
	index(t, graphOf(t, other), codegraph.IndexOptions{})
	repo.Git("worktree", "remove", "--force", other.Dir)

	report := must(graph.GC(t.Context()))
	expect(t, "dropped", report.Branches, func(b codegraph.Branch) string { return b.Name }, "side", "deleted")
	if report.Blobs != 2 {
		t.Errorf("%d blobs dropped, want 2", report.Blobs)
	}
	if got := index(t, graph, codegraph.IndexOptions{Branch: "kept"}); got.Parsed != 0 {
		t.Errorf("facts in use were dropped: %+v", got)
	}
}

func TestWatch(t *testing.T) {
	repo := testrepo.New(t, files{"a.go": goFile("A")})
	graph := open(t, codegraph.Options{Dir: repo.Dir, NoRefresh: true})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	steps := []string{"A", "InNewDirectory", "EditedThere"}
	err := graph.Watch(ctx, func(codegraph.IndexReport) {
		if !defines(viewOf(t, graph, ""), steps[0]) {
			return
		}
		steps = steps[1:]
		if len(steps) == 0 {
			cancel()
			return
		}
		repo.Write(files{"new/deep/b.go": goFile(steps[0])})
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("never saw %v: %v", steps, err)
	}
}

func TestIndexingOneFileNoticesACheckout(t *testing.T) {
	repo := shop(t)
	graph := graphOf(t, repo)
	index(t, graph, codegraph.IndexOptions{})
	repo.Git("checkout", "-b", "feature")
	repo.Write(files{"a.go": goFile("OnFeature")})
	if got := index(t, graph, codegraph.IndexOptions{Paths: []string{"a.go"}}).Branch; got != "feature" {
		t.Errorf("the file was indexed on %s", got)
	}
	if stored := viewOf(t, open(t, codegraph.Options{Dir: repo.Dir, NoRefresh: true}), ""); !defines(stored, "OnFeature") || !defines(stored, "checkout") {
		t.Error("the new branch lacks a file")
	}
}
