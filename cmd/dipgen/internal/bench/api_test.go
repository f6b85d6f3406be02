package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"dipgen"
	"dipgen/internal/testing/shapes"
	"dipgen/internal/testing/yardstick"
)

// BenchmarkAPI holds each call, with the Load before it, against the command `check`.
func BenchmarkAPI(b *testing.B) {
	calls := []struct {
		name string
		call func(*dipgen.Program)
	}{
		{"Check", func(p *dipgen.Program) { p.Check() }},
		{"Verify", func(p *dipgen.Program) { p.Verify() }},
		{"Compile", func(p *dipgen.Program) { p.Compile(b.Context(), "json", dipgen.Options{}) }},
	}
	for _, suffix := range shapes.Suffixes {
		for _, nodes := range []int{40, 10_000} {
			path := stagesFile(b, "stages"+suffix, nodes)
			for _, c := range calls {
				b.Run(fmt.Sprintf("%s/%d/%s", suffix[1:], nodes, c.name), func(b *testing.B) {
					inProcess := func() time.Duration {
						return yardstick.Time(func() {
							program, found := dipgen.Load(os.DirFS(filepath.Dir(path)), filepath.Base(path))
							if program == nil {
								b.Fatal(found)
							}
							c.call(program)
						})
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(ratio(3, inProcess, cpuOf(b, "check", path)), "x-check")
				})
			}
		}
	}
}
