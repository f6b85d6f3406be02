package codegraph_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
	"dipgen/internal/testing/yardstick"
	"dipgen/lower/code"
)

// copyOf commits a copy of a directory, and returns the bytes of its source files.
func copyOf(b *testing.B, dir string) (repo *testrepo.Repo, size int) {
	repo = testrepo.Plain(b, nil)
	repo.Must(os.CopyFS(repo.Dir, os.DirFS(dir)))
	repo.Init()
	for path := range strings.SplitSeq(repo.Git("ls-files", "-z"), "\x00") {
		if code.ForPath(path) != nil && !strings.Contains("/"+path, "/vendor/") {
			size += int(must(os.Stat(repo.Path(path))).Size())
		}
	}
	return repo, size
}

func wallTime(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func cpuOf(cmd *exec.Cmd) time.Duration {
	must(0, cmd.Run())
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkColdIndex reads Go's net packages, or the directory $CORPUS, into an empty store.
func BenchmarkColdIndex(b *testing.B) {
	repo, size := copyOf(b, cmp.Or(os.Getenv("CORPUS"), filepath.Join(testrepo.GoSource(b), "net")))
	cold := func(export bool) func() {
		return func() {
			graph := open(b, codegraph.Options{Dir: repo.Dir, DB: filepath.Join(b.TempDir(), "cold.db")})
			defer graph.Close()
			view := must(graph.View(b.Context(), ""))
			defer view.Close()
			if export {
				repo.Must(view.ExportJSONL(io.Discard))
			}
		}
	}
	report := func(b *testing.B, measure func() time.Duration) {
		b.ReportMetric(yardstick.Of(b, yardstick.Median(5, measure), size), "yardsticks")
		b.ReportMetric(0, "ns/op")
	}
	b.Run("index", func(b *testing.B) { report(b, func() time.Duration { return yardstick.Time(cold(false)) }) })
	b.Run("index+export", func(b *testing.B) { report(b, func() time.Duration { return yardstick.Time(cold(true)) }) })
	b.Run("ctags", func(b *testing.B) {
		if _, err := exec.LookPath("ctags"); err != nil {
			b.Skip("universal-ctags is not installed")
		}
		report(b, func() time.Duration {
			return cpuOf(exec.Command("ctags", "-R", "--exclude=.git", "-f", filepath.Join(b.TempDir(), "tags"), repo.Dir))
		})
	})
	b.Run("two cores", func(b *testing.B) {
		on := func(cores int) time.Duration {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
			return yardstick.Median(7, func() time.Duration { return wallTime(cold(false)) })
		}
		b.ReportMetric(float64(on(1))/float64(on(2)), "speed-up")
		b.ReportMetric(0, "ns/op")
	})
}

// BenchmarkStandardLibrary works on a copy of $GOROOT/src under git.
func BenchmarkStandardLibrary(b *testing.B) {
	repo, size := copyOf(b, testrepo.GoSource(b))
	build := child(repo, "index")
	cpu := cpuOf(build)
	graph := graphOf(b, repo)
	run := func(name string, measure func(b *testing.B)) {
		b.Run(name, func(b *testing.B) {
			measure(b)
			b.ReportMetric(0, "ns/op")
		})
	}
	run("build", func(b *testing.B) {
		b.ReportMetric(yardstick.Of(b, cpu, size), "yardsticks")
		b.ReportMetric(float64(yardstick.PeakMemory(build.ProcessState))/1e6, "peak-MB")
		b.ReportMetric(float64(must(os.Stat(repo.Path(".git/dipgen/codegraph.db"))).Size())/1e6, "store-MB")
	})
	run("nothing changed", func(b *testing.B) {
		repo.Git("status") // lets git trust its own stamps
		ours := yardstick.Median(11, func() time.Duration { return cpuOf(child(repo, "index")) })
		gits := yardstick.Median(11, func() time.Duration { return cpuOf(exec.Command("git", "-C", repo.Dir, "status")) })
		b.ReportMetric(milliseconds(ours), "cpu-ms")
		b.ReportMetric(float64(ours)/float64(gits), "x-git-status")
	})
	// Each question gets a new view, and so starts with nothing read.
	ask := func(b *testing.B, symbols []string, question func(*codegraph.View, string)) {
		next := 0
		b.ReportMetric(milliseconds(yardstick.Median(len(symbols), func() time.Duration {
			view := must(graph.View(b.Context(), ""))
			defer view.Close()
			next++
			return yardstick.Time(func() { question(view, symbols[next-1]) })
		})), "median-cpu-ms")
	}
	names, ids := sampleFunctions(b, graph)
	run("search", func(b *testing.B) {
		ask(b, names, func(view *codegraph.View, name string) {
			must(view.Search(name, codegraph.SearchOptions{}))
		})
	})
	run("callers", func(b *testing.B) {
		ask(b, ids, func(view *codegraph.View, id string) { must(view.Callers(id, codegraph.CallOptions{})) })
	})
	// ratio times two commands in turn, each in its own process.
	ratio := func(name, unit, task, other string) {
		run(name, func(b *testing.B) {
			measure := func(task string) time.Duration {
				return yardstick.Median(5, func() time.Duration { return cpuOf(child(repo, task)) })
			}
			b.ReportMetric(float64(measure(task))/float64(measure(other)), unit)
		})
	}
	ratio("status", "x-refresh", "status", "index")
	ratio("callers of Sprintf, limit 10", "x-refresh", "limited callers", "index")
	edit(repo, "net/http/cookie.go", "func readSetCookies(h Header) []*Cookie {", "func readSetCookies(h Header) []*Cookie { println()")
	ratio("diff of one line", "x-impact-since", "diff", "since")
	repo.Git("restore", ".")
	for _, task := range []string{"wide impact", "export"} {
		run(task, func(b *testing.B) {
			cmd := child(repo, task)
			b.ReportMetric(float64(cpuOf(cmd))/float64(cpu), "x-build")
			b.ReportMetric(float64(yardstick.PeakMemory(cmd.ProcessState))/1e6, "peak-MB")
		})
	}
	run("update one file", func(b *testing.B) {
		small, smallSize := copyOf(b, filepath.Join(testrepo.GoSource(b), "net"))
		inLarge, inSmall := updates(b, repo, "net/http/cookie.go"), updates(b, small, "http/cookie.go")
		var large, tenth []time.Duration
		const rounds = 101
		cpu := yardstick.Time(func() {
			for range rounds {
				large, tenth = append(large, inLarge()), append(tenth, inSmall())
			}
		})
		b.ReportMetric(milliseconds(cpu/(2*rounds)), "mean-cpu-ms")
		b.ReportMetric(milliseconds(median(large)), "median-ms")
		b.ReportMetric(float64(median(large))/float64(median(tenth)), fmt.Sprintf("x-repository-1/%d-the-size", size/smallSize))
	})
	run("branch", func(b *testing.B) {
		repo.Git("switch", "--quiet", "--create", "other")
		repo.Write(files{"net/http/cookie.go": goFile("Other")})
		repo.Commit()
		repo.Git("switch", "--quiet", "main")
		b.ReportMetric(float64(index(b, graph, codegraph.IndexOptions{Branch: "other"}).Parsed), "files-parsed")
	})
}

// sampleFunctions takes the middle function or method of files spread evenly over the repository.
func sampleFunctions(b *testing.B, graph *codegraph.Graph) (names, ids []string) {
	view := viewOf(b, graph, "")
	defer view.Close()
	paths := strings.Fields(string(must(exec.Command("git", "-C", graph.Root(), "ls-files", "*.go", ":!*_test.go", ":!*testdata*", ":!*vendor*").Output())))
	for i := 0; i < len(paths); i += len(paths) / 60 {
		outline, _ := view.Outline(paths[i])
		nodes := slices.DeleteFunc(outline.Symbols, func(n codegraph.Node) bool { return n.Kind != "function" && n.Kind != "method" })
		if len(nodes) > 0 {
			names, ids = append(names, nodes[len(nodes)/2].Name), append(ids, nodes[len(nodes)/2].ID)
		}
	}
	return names, ids
}

// updates returns a function that edits a file of some 500 lines, and times its update.
func updates(b *testing.B, repo *testrepo.Repo, path string) func() time.Duration {
	graph := graphOf(b, repo)
	index(b, graph, codegraph.IndexOptions{})
	original, edits := string(must(os.ReadFile(repo.Path(path)))), 0
	return func() time.Duration {
		edits++
		repo.Write(files{path: fmt.Sprintf("%s\nfunc edit%d() {}\n", original, edits)})
		return wallTime(func() {
			if index(b, graph, codegraph.IndexOptions{Paths: []string{path}}).Parsed != 1 {
				b.Fatal("the edit was not parsed")
			}
		})
	}
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
