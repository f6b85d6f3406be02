package bench

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dipgen/backends/picture"
	"dipgen/backends/svg"
	"dipgen/driver"
	"dipgen/internal/testing/yardstick"
	"dipgen/passes/load"
)

// BenchmarkPictures compares, in wall time, one call that draws every workflow
// under $WORKFLOWS with a run of an installed `dot` for each of the same graphs.
func BenchmarkPictures(b *testing.B) {
	if _, err := exec.LookPath("dot"); err != nil || os.Getenv("WORKFLOWS") == "" {
		b.Skip("needs Graphviz's dot, and a directory in WORKFLOWS")
	}
	sources, graphs := plainGraphs(b, os.Getenv("WORKFLOWS"))
	wallTime := func(work func()) time.Duration {
		work() // it fills the caches of both
		return yardstick.Median(3, func() time.Duration {
			began := time.Now()
			work()
			return time.Since(began)
		})
	}
	ours := wallTime(func() {
		out := b.TempDir()
		measure(b, 1, append([]string{"compile", "--to", "svg", "--findings", "--out-dir", out}, sources...)...)
		if drawn := countFiles(b, out); drawn != len(sources) {
			b.Fatalf("%d pictures of %d workflows", drawn, len(sources))
		}
	})
	theirs := wallTime(func() {
		for _, graph := range graphs {
			if said, err := exec.Command("dot", "-Tsvg", "-O", graph).CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, said)
			}
		}
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(sources)), "pictures")
	b.ReportMetric(ours.Seconds(), "s")
	b.ReportMetric(float64(ours)/float64(theirs), "x-dot")
}

// plainGraphs returns the readable workflows under root, less those that would
// write the same picture as another, and a Graphviz file for each.
func plainGraphs(b *testing.B, root string) (sources, graphs []string) {
	found, err := driver.Search{}.Find(context.Background(), root)
	if err != nil {
		b.Fatal(err)
	}
	directory, taken := b.TempDir(), map[string]bool{}
	for i, path := range found {
		u, stem := driver.Open(load.Disk{}, path, ""), strings.TrimSuffix(path, filepath.Ext(path))
		u.Run("load")
		if !u.Readable() || taken[stem] {
			continue
		}
		graph := filepath.Join(directory, fmt.Sprintf("%d.dot", i))
		if err := os.WriteFile(graph, svg.DOT(driver.Diagram(u), picture.Options{}), 0o644); err != nil {
			b.Fatal(err)
		}
		taken[stem], sources, graphs = true, append(sources, path), append(graphs, graph)
	}
	return sources, graphs
}

func countFiles(b *testing.B, root string) (count int) {
	err := filepath.WalkDir(root, func(_ string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			count++
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return count
}
