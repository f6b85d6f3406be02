package codegraph_test

import (
	"bufio"
	"context"
	"database/sql"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

// The test binary doubles as another process that uses a store.
const childVariable = "CODEGRAPH_TEST_CHILD"

func TestMain(m *testing.M) {
	if task := os.Getenv(childVariable); task != "" {
		runChild(task)
		return
	}
	os.Exit(m.Run())
}

func failure[T any](_ T, err error) error { return err }

var childQuestions = map[string]func(*codegraph.View) error{
	"find New": func(v *codegraph.View) error { return failure(v.Show("New")) },
	"status":   func(v *codegraph.View) error { return failure(v.Status()) },
	"export":   func(v *codegraph.View) error { return v.ExportJSONL(io.Discard) },
	"since":    func(v *codegraph.View) error { return failure(v.Impact(nil, codegraph.ImpactOptions{Since: "HEAD"})) },
	"limited callers": func(v *codegraph.View) error {
		return failure(v.Callers("fmt.Sprintf", codegraph.CallOptions{Limit: 10}))
	},
	"wide impact": func(v *codegraph.View) error {
		return failure(v.Impact([]string{"fmt.Sprintf"}, codegraph.ImpactOptions{}))
	},
}

func runChild(task string) {
	ctx := context.Background()
	fmt.Println("started")
	graph := must(codegraph.Open(ctx, codegraph.Options{DB: os.Getenv("CODEGRAPH_TEST_DB")}))
	defer graph.Close()
	if question := childQuestions[task]; question != nil {
		must(0, graph.Ask(ctx, "", question))
		return
	}
	switch task {
	case "churn": // until it is killed
		for {
			must(graph.Index(ctx, codegraph.IndexOptions{Full: true}))
			must(graph.Index(ctx, codegraph.IndexOptions{Branch: "HEAD"}))
			must(graph.GC(ctx))
		}
	case "gc":
		for range 3 {
			must(graph.GC(ctx))
		}
	case "index":
		must(graph.Index(ctx, codegraph.IndexOptions{}))
	case "open":
	case "diff":
		must(graph.Diff(ctx, "HEAD", ""))
	default: // edit a file of its own, and expect to see each edit
		for round := range 3 {
			name := fmt.Sprint(task, "Round", round)
			must(0, os.WriteFile(task+".go", []byte(goFile(name)), 0o666))
			view := must(graph.View(ctx, ""))
			must(view.Show(name))
			view.Close()
		}
	}
}

func child(repo *testrepo.Repo, task string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable()))
	cmd.Dir, cmd.Env = repo.Dir, append(os.Environ(), childVariable+"="+task)
	return cmd
}

// together runs processes at once, and fails the test if one does.
func together(t *testing.T, commands ...*exec.Cmd) {
	t.Helper()
	failures := make(chan string)
	for _, cmd := range commands {
		go func() {
			out, err := cmd.CombinedOutput()
			if err == nil {
				out = nil
			}
			failures <- string(out)
		}()
	}
	for range commands {
		if out := <-failures; out != "" {
			t.Error(out)
		}
	}
}

// manyFiles are enough for several transactions, and to seal the name index.
func manyFiles(version int) files {
	all := files{}
	for i := range 300 {
		all[fmt.Sprintf("p%d/f%d.go", i%30, i)] = fmt.Sprintf("package p\n%sfunc F%d() { F%d() }\nfunc V%[2]d_%[4]d() {}\n",
			strings.Repeat("// "+strings.Repeat("-", 60)+"\n", 30), i, (i+30)%300, version)
	}
	all["load.go"] = strings.Repeat("\n", 1<<20) + "package p\nfunc Load() { Save() }\nfunc Save() {}\n"
	return all
}

func checkWhole(t *testing.T, repo *testrepo.Repo) {
	t.Helper()
	db := must(sql.Open("sqlite", repo.Path(".git/dipgen/codegraph.db")))
	defer db.Close()
	var verdict string
	repo.Must(db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	if verdict != "ok" {
		t.Fatal(verdict)
	}
	graph := graphOf(t, repo)
	defer graph.Close()
	if got, want := everything(t, graph, ""), fresh(t, repo, ""); got != want {
		t.Fatal("the index differs from a fresh one")
	}
}

func TestKilledAtAnyMoment(t *testing.T) {
	repo := testrepo.New(t, manyFiles(0))
	start := time.Now()
	fresh(t, repo, "")
	span := time.Since(start) // so that kills fall within a run on any machine
	random := rand.New(rand.NewPCG(1, 0))
	for round := range 4 {
		if round%2 == 0 {
			repo.Must(os.RemoveAll(repo.Path(".git/dipgen")))
		} else {
			repo.Write(manyFiles(round))
		}
		for kill := range 3 {
			cmd := child(repo, "churn")
			var complaint strings.Builder
			cmd.Stderr = &complaint
			started := bufio.NewReader(must(cmd.StdoutPipe()))
			repo.Must(cmd.Start())
			started.ReadString('\n')
			time.Sleep(time.Duration(random.Float64() * float64(span) * []float64{0.1, 1, 2}[kill]))
			cmd.Process.Kill()
			cmd.Wait()
			if complaint.Len() > 0 {
				t.Fatal(complaint.String())
			}
		}
		checkWhole(t, repo)
	}
}

func TestSeveralProcessesAtOnce(t *testing.T) {
	repo := testrepo.New(t, manyFiles(0))
	other := repo.Worktree("side")
	together(t, child(repo, "One"), child(repo, "Two"), child(repo, "gc"), child(other, "Three"), child(other, "Four"))
	checkWhole(t, repo)
	if view := viewOf(t, graphOf(t, repo), ""); !defines(view, "TwoRound2") || defines(view, "ThreeRound2") {
		t.Error("want this working tree's edits and no other's")
	}
}
