// Package bench measures the built command, a whole process at a time.
package bench

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"sync"
	"testing"
	"time"

	"dipgen/internal/testing/shapes"
	"dipgen/internal/testing/yardstick"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "dipgen-bench"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func build(pkg string) (string, error) {
	path := filepath.Join(scratch, filepath.Base(pkg)+".exe")
	command := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", path, pkg)
	command.Env = append(os.Environ(), "CGO_ENABLED=0") // as releases are built
	if said, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, said)
	}
	return path, nil
}

var binary = sync.OnceValues(func() (string, error) { return build("dipgen/cmd/dipgen") })

// cost is the median CPU time, and the highest peak memory, of several runs.
type cost struct {
	cpu  time.Duration
	peak int64
}

// measure runs dipgen. An exit status of 1, for findings, is no failure.
func measure(b *testing.B, rounds int, args ...string) cost {
	dipgen, err := binary()
	if err != nil {
		b.Fatal(err)
	}
	return measureProgram(b, rounds, dipgen, args...)
}

func measureProgram(b *testing.B, rounds int, program string, args ...string) cost {
	// On Linux a child's peak starts at its parent's, so lower ours first.
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	var c cost
	c.cpu = yardstick.Median(rounds, func() time.Duration {
		run := exec.Command(program, args...)
		if err := run.Run(); err != nil {
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
				b.Fatalf("%v: %v", args, err)
			}
		}
		c.peak = max(c.peak, yardstick.PeakMemory(run.ProcessState))
		return run.ProcessState.UserTime() + run.ProcessState.SystemTime()
	})
	return c
}

// shapeFile writes a generated workflow, checks that it is valid, and returns its path and size.
func shapeFile(b *testing.B, shape string, nodes int) (string, int) {
	path := filepath.Join(scratch, fmt.Sprintf("%s-%d.dip", shape, nodes))
	if info, err := os.Stat(path); err == nil {
		return path, int(info.Size())
	}
	text := shapes.Generate(shape, nodes)
	dipgen, err := binary()
	if err = errors.Join(err, os.WriteFile(path, text, 0o644)); err == nil {
		err = exec.Command(dipgen, "validate", path).Run()
	}
	if err != nil {
		b.Fatal(err)
	}
	return path, len(text)
}

// scaling reports, for a command on each shape, its yardsticks and peak memory
// at 10,000 nodes, and how many times more CPU it takes at 100,000.
func scaling(b *testing.B, shapeNames []string, command ...string) {
	const small, large = 10_000, 100_000
	for _, shape := range shapeNames {
		b.Run(shape, func(b *testing.B) {
			smallFile, size := shapeFile(b, shape, small)
			largeFile, _ := shapeFile(b, shape, large)
			atSmall, atLarge := measure(b, 9, append(command, smallFile)...), measure(b, 3, append(command, largeFile)...)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(yardstick.Of(b, atSmall.cpu, size), "yardsticks")
			b.ReportMetric(float64(atSmall.peak)/1024/small, "KB/node")
			b.ReportMetric(float64(atLarge.cpu)/float64(atSmall.cpu), "x-at-100k")
		})
	}
}
