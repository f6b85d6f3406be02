package codegraph_test

import (
	"path/filepath"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func caller(c codegraph.Call) string { return c.Caller.ID }

// forked has a main and a feature that have each moved on.
func forked(t *testing.T) *testrepo.Repo {
	repo := testrepo.New(t, files{
		"go.mod": "module m\n", "core/core.go": "package core\nfunc Base() {}\n",
		"app/app.go": "package app\nimport \"m/core\"\nfunc Use() { core.Base() }\n",
	})
	repo.Git("switch", "--quiet", "--create", "feature")
	repo.Write(files{"mine.go": goFile("Mine")})
	repo.Commit()
	repo.Git("switch", "--quiet", "main")
	repo.Write(files{"theirs.go": goFile("Theirs")})
	repo.Commit()
	return repo
}

func clone(t *testing.T, repo *testrepo.Repo, flags ...string) string {
	dir := filepath.Join(t.TempDir(), "clone")
	repo.Git(append(append([]string{"clone", "--quiet"}, flags...), "file://"+filepath.ToSlash(repo.Dir), dir)...)
	return dir
}

func TestDiffOfARange(t *testing.T) {
	graph := graphOf(t, forked(t))
	for written, removed := range map[string][]string{"main...feature": nil, "main..feature": {"theirs.go:Theirs"}, "...feature": nil} {
		diff := must(graph.Diff(t.Context(), written, ""))
		expect(t, written+" adds", diff.Added, id, "mine.go:Mine")
		expect(t, written+" removes", diff.Removed, id, removed...)
	}
	expect(t, "up to the working tree", must(graph.Diff(t.Context(), "feature...", "")).Added, id, "theirs.go:Theirs")
}

func TestSparseCheckout(t *testing.T) {
	repo := forked(t)
	repo.Git("sparse-checkout", "set", "core")
	graph := graphOf(t, repo)
	view := viewOf(t, graph, "")
	expect(t, "callers", must(view.Callers("Base", codegraph.CallOptions{})).Calls, caller, "app/app.go:Use")
	expect(t, "removed", must(graph.Diff(t.Context(), "HEAD", "")).Removed, id)
	if got := must(view.Show("Use")).Source; got != "func Use() { core.Base() }\n" {
		t.Errorf("the source is %q", got)
	}
	if report := index(t, graph, codegraph.IndexOptions{Paths: []string{"app/app.go"}}); report.Removed > 0 {
		t.Error("indexing a file outside the checkout removed it")
	}
}

func TestASparsePartialCloneFetchesNothing(t *testing.T) {
	repo := forked(t)
	repo.Git("config", "uploadpack.allowFilter", "true")
	dir := clone(t, repo, "--sparse", "--filter=blob:none")
	graph := open(t, codegraph.Options{Dir: dir})
	for _, branch := range []string{"", "HEAD"} {
		expect(t, "skipped", must(viewOf(t, graph, branch).Status()).Problems, func(p codegraph.Problem) string { return p.Path }, "app/app.go", "core/core.go")
	}
	repo.Git("-C", dir, "sparse-checkout", "add", "core")
	if !defines(viewOf(t, graph, "HEAD"), "Base") {
		t.Error("a file that has been fetched since is still missing")
	}
}

func TestBareRepository(t *testing.T) {
	graph := open(t, codegraph.Options{Dir: clone(t, forked(t), "--bare")})
	for branch, name := range map[string]string{"": "Theirs", "main": "Theirs", "feature": "Mine"} {
		must(viewOf(t, graph, branch).Show(name))
	}
	expect(t, "diff", must(graph.Diff(t.Context(), "main...feature", "")).Added, id, "mine.go:Mine")
	expect(t, "dropped", must(graph.GC(t.Context())).Branches[1:], func(b codegraph.Branch) string { return b.Name })
}

func TestAShallowCloneSaysToFetchMore(t *testing.T) {
	graph := open(t, codegraph.Options{Dir: clone(t, forked(t), "--depth=1", "--no-single-branch")})
	for _, since := range []string{"origin/feature", "HEAD~1"} {
		_, err := viewOf(t, graph, "").Impact(nil, codegraph.ImpactOptions{Since: since})
		wantError(t, err, "fetch more")
	}
}
