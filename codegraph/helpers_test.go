package codegraph_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

type files = testrepo.Files

// shop returns a repository with testdata/shop committed.
func shop(t testing.TB) *testrepo.Repo {
	repo := testrepo.Plain(t, nil)
	repo.Must(os.CopyFS(repo.Dir, os.DirFS("testdata/shop")))
	repo.Init()
	return repo
}

// must unwraps a result that the test depends on.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, options codegraph.Options) *codegraph.Graph {
	t.Helper()
	graph, err := codegraph.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { graph.Close() })
	return graph
}

func graphOf(t testing.TB, repo *testrepo.Repo) *codegraph.Graph {
	t.Helper()
	return open(t, codegraph.Options{Dir: repo.Dir})
}

func viewOf(t testing.TB, graph *codegraph.Graph, branch string) *codegraph.View {
	t.Helper()
	view, err := graph.View(t.Context(), branch)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(view.Close)
	return view
}

func index(t testing.TB, graph *codegraph.Graph, options codegraph.IndexOptions) codegraph.IndexReport {
	t.Helper()
	report, err := graph.Index(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func defines(view *codegraph.View, name string) bool {
	hits := must(view.Search(name, codegraph.SearchOptions{Limit: 1})).Hits
	return len(hits) == 1 && hits[0].Node.Name == name
}

func exported(view *codegraph.View) string {
	var lines strings.Builder
	must(0, view.ExportJSONL(&lines))
	return lines.String()
}

func expect[T any](t testing.TB, what string, items []T, describe func(T) string, want ...string) {
	t.Helper()
	var got []string
	for _, item := range items {
		got = append(got, strings.TrimSpace(describe(item)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n got %q\nwant %q", what, got, want)
	}
}

func id(node codegraph.Node) string { return node.ID }
func text(s string) string          { return s }

func reached(r codegraph.Reached) string { return fmt.Sprint(r.Depth, " ", r.ID) }

func link(edge codegraph.Edge) string { return edge.Source + " " + edge.Relation + " " + edge.Target }

func wantError(t testing.TB, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}
