package codegraph_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

// history makes random changes to a repository. Its files draw on few names,
// so that an edit of one often rebinds a name in another.
type history struct {
	*rand.Rand
	repo *testrepo.Repo
}

func pick(r *rand.Rand, from ...string) string { return from[r.IntN(len(from))] }

func (h history) path() string {
	return pick(h.Rand, "", "a/", "b/", "a/deep/") + pick(h.Rand, "x", "y") + pick(h.Rand, ".go", ".go", ".py", ".ts", ".dip")
}

func (h history) content(path string) string {
	name := func() string { return pick(h.Rand, "Load", "Save", "Send", "Parse") }
	module := pick(h.Rand, "x", "y")
	var text string
	switch filepath.Ext(path) {
	case ".go":
		text = fmt.Sprintf("package p\nimport a \"m/a\"\ntype T%s struct{}\n// Keeps %s data.\nfunc (t T%[1]s) %[3]s() { %s(); a.%s() }\nfunc %s() {}\n",
			module, name(), name(), name(), name(), name())
	case ".py":
		text = fmt.Sprintf("from .%s import %s\ndef %s(thing):\n    %[2]s()\n    thing.%[4]s()\n", module, name(), name(), name())
	case ".ts":
		text = fmt.Sprintf("import { %s as other } from './%s'\nexport function %s() { other() }\n", name(), module, name())
	default:
		text = fmt.Sprintf("workflow W\n  start: %s\n  subgraph %[1]s\n    ref: %s.dip\n", name(), module)
	}
	if h.IntN(8) == 0 {
		return text[:h.IntN(len(text))]
	}
	return text
}

// step returns the paths that it changed, if it knows them.
func (h history) step() (changed []string) {
	repo, path := h.repo, h.path()
	_, missing := os.Stat(repo.Path(path))
	switch choice := h.IntN(12); {
	case choice == 0:
		repo.Commit()
		repo.Git("switch", "--quiet", pick(h.Rand, "main", "side"))
	case choice == 1:
		repo.Commit()
	case choice == 2:
		repo.Git("reset", "--quiet", "--hard", pick(h.Rand, "HEAD", "main", "side"))
	case choice == 3:
		repo.Write(files{"go.mod": "module " + pick(h.Rand, "m", "n") + "\n", ".gitignore": pick(h.Rand, "", "b/\n", "y.*\n")})
	case choice == 4:
		repo.Must(os.RemoveAll(repo.Path(pick(h.Rand, "a/deep", "b"))))
	case choice == 5 && missing == nil:
		repo.Must(os.Remove(repo.Path(path)))
	case choice <= 8 && missing == nil: // a rename, even to another language
		to := h.path()
		repo.Must(os.MkdirAll(filepath.Dir(repo.Path(to)), 0o777))
		repo.Must(os.Rename(repo.Path(path), repo.Path(to)))
		return []string{to}
	default:
		repo.Write(files{path: h.content(path)})
		return []string{path}
	}
	return nil
}

// everything asks a branch all that can be asked, by each way into the store.
func everything(t testing.TB, graph *codegraph.Graph, branch string) string {
	view, err := graph.View(t.Context(), branch)
	if err != nil {
		t.Fatal(err)
	}
	defer view.Close()
	var all strings.Builder
	record := func(answer any) { must(0, json.NewEncoder(&all).Encode(answer)) }
	hits := must(view.Search("load save send parse data", codegraph.SearchOptions{Limit: 1000})).Hits
	for _, hit := range hits {
		record(hit)
		record(must(view.References(hit.Node.ID, codegraph.ReferenceOptions{Guesses: true})))
	}
	status := must(view.Status())
	record([]any{status.Branch, status.Languages, status.Calls, status.Problems})
	return all.String() + exported(view)
}

func fresh(t testing.TB, repo *testrepo.Repo, branch string) string {
	graph := open(t, codegraph.Options{Dir: repo.Dir, DB: filepath.Join(t.TempDir(), "fresh.db")})
	defer graph.Close()
	return everything(t, graph, branch)
}

func TestIncrementalEqualsFresh(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			h := history{rand.New(rand.NewPCG(seed, 0)), testrepo.New(t, files{"go.mod": "module m\n"})}
			for range 20 {
				path := h.path()
				h.repo.Write(files{path: h.content(path)})
			}
			h.repo.Commit()
			h.repo.Git("branch", "side")
			graph := graphOf(t, h.repo)
			for step := range 50 {
				changed := h.step()
				switch h.IntN(8) {
				case 0:
					must(graph.GC(t.Context()))
				case 1, 2:
					index(t, graph, codegraph.IndexOptions{Paths: changed})
				case 3, 4, 5:
					branch := pick(h.Rand, "", "", "", "main", "side", "HEAD")
					if got, want := everything(t, graph, branch), fresh(t, h.repo, branch); got != want {
						t.Fatalf("after step %d, on %q, the index has\n%s\nand a fresh one\n%s", step, branch, got, want)
					}
				}
			}
		})
	}
}
