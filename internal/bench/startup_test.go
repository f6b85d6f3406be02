package bench

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"dipgen/internal/yardstick"
)

// A small workflow's check is mostly the cost of starting.
func BenchmarkSmallCheck(b *testing.B) {
	const nodesIn5KB, rounds = 66, 101
	file, size := shapeFile(b, "chain", nodesIn5KB)
	empty, err := build("dipgen/internal/bench/testdata/empty")
	if err != nil {
		b.Fatal(err)
	}
	checking, starting := measure(b, rounds, "check", file), measureProgram(b, rounds, empty)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(size), "bytes")
	b.ReportMetric(float64(checking.cpu)/float64(starting.cpu), "x-empty-program")
}

func BenchmarkCheckOnTwoCores(b *testing.B) {
	dipgen, err := binary()
	if err != nil || os.Getenv("WORKFLOWS") == "" {
		b.Skip("it needs a directory of workflows in WORKFLOWS", err)
	}
	wallTime := func(cores string) time.Duration {
		return yardstick.Median(21, func() time.Duration {
			check, began := exec.Command(dipgen, "check", os.Getenv("WORKFLOWS")), time.Now()
			check.Env = append(os.Environ(), "GOMAXPROCS="+cores)
			if said, _ := check.Output(); len(said) == 0 { // findings may make it exit 1
				b.Fatal("check printed nothing")
			}
			return time.Since(began)
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(wallTime("1"))/float64(wallTime("2")), "x-one-core")
}
