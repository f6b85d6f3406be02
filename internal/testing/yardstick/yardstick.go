// Package yardstick gives benchmarks a unit that holds across machines: the CPU
// time per byte that go/parser takes over net/http, in the same run.
package yardstick

import (
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// Of returns how many yardsticks it is to spend cpu on so many bytes.
func Of(tb testing.TB, cpu time.Duration, bytes int) float64 {
	return float64(cpu) / float64(bytes) / nanosecondsPerByte(tb)
}

// Time returns the CPU time that this process spends while work runs, with
// that of its garbage collector.
func Time(work func()) time.Duration {
	runtime.GC()
	before := processTime()
	work()
	return processTime() - before
}

// Median returns the middle of several results of measure.
func Median(rounds int, measure func() time.Duration) time.Duration {
	times := make([]time.Duration, rounds)
	for i := range times {
		times[i] = measure()
	}
	slices.Sort(times)
	return times[rounds/2]
}

// It is measured anew for each result, so that both see the same machine load.
func nanosecondsPerByte(tb testing.TB) float64 {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		tb.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), "src", "net", "http", "*.go"))
	var sources [][]byte
	size := 0
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		sources, size = append(sources, source), size+len(source)
	}
	if size == 0 {
		tb.Fatal("the Go installation has no source of net/http")
	}
	cpu := Median(7, func() time.Duration {
		return Time(func() {
			for _, source := range sources {
				if _, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ParseComments|parser.SkipObjectResolution); err != nil {
					tb.Fatal(err)
				}
			}
		})
	})
	return float64(cpu) / float64(size)
}
