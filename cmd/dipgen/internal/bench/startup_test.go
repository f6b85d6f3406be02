package bench

import (
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"dipgen/internal/testing/yardstick"
)

// ratio returns the median of one time over another. They take turns, so that
// both meet the same machine.
func ratio(rounds int, over, under func() time.Duration) float64 {
	ratios := make([]float64, rounds)
	for i := range ratios {
		ratios[i] = float64(over()) / float64(under())
	}
	slices.Sort(ratios)
	return ratios[rounds/2]
}

// A small workflow's check is mostly the cost of starting.
func BenchmarkSmallCheck(b *testing.B) {
	const nodesIn5KB, rounds = 70, 41
	const target = 7 // times an empty program, at most
	file, size := shapeFile(b, "chain", nodesIn5KB)
	dipgen, _ := binary() // shapeFile has built it
	empty, err := build("dipgen/cmd/dipgen/internal/bench/testdata/empty")
	if err != nil {
		b.Fatal(err)
	}
	cpuTime := func(program string, args ...string) func() time.Duration {
		// Several in a row, or each would start on the other's caches, which slows the empty one more.
		return func() time.Duration {
			return yardstick.Median(21, func() time.Duration {
				run := exec.Command(program, args...)
				if err := run.Run(); err != nil {
					b.Fatal(err)
				}
				return run.ProcessState.UserTime() + run.ProcessState.SystemTime()
			})
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(size), "bytes")
	times := ratio(rounds, cpuTime(dipgen, "check", file), cpuTime(empty))
	b.ReportMetric(times, "x-empty-program")
	b.ReportMetric(target, "x-target")
	if times > target {
		b.Logf("the target is missed: %.1f times an empty program, not %d", times, target)
	}
}

func BenchmarkCheckOnTwoCores(b *testing.B) {
	dipgen, err := binary()
	if err != nil || os.Getenv("WORKFLOWS") == "" {
		b.Skip("it needs a directory of workflows in WORKFLOWS", err)
	}
	wallTime := func(cores string) func() time.Duration {
		return func() time.Duration {
			check, began := exec.Command(dipgen, "check", os.Getenv("WORKFLOWS")), time.Now()
			check.Env = append(os.Environ(), "GOMAXPROCS="+cores)
			if said, _ := check.Output(); len(said) == 0 { // findings may make it exit 1
				b.Fatal("check printed nothing")
			}
			return time.Since(began)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ratio(41, wallTime("1"), wallTime("2")), "x-one-core")
}
