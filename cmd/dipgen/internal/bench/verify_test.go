package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"dipgen/internal/testing/shapes"
)

// BenchmarkVerify also requires that each search is complete.
func BenchmarkVerify(b *testing.B) {
	names := []string{"chain", "wide", "router", "diamonds", "loops", "nested", "dataflow"}
	dipgen, err := binary()
	if err != nil {
		b.Fatal(err)
	}
	for _, shape := range names {
		path, _ := shapeFile(b, shape, 10_000)
		var report struct{ Complete bool }
		if output, _ := exec.Command(dipgen, "verify", "--format", "json", path).Output(); json.Unmarshal(output, &report) != nil || !report.Complete {
			b.Errorf("the search of %s is not complete", shape)
		}
	}
	scaling(b, names, "verify")
}

func BenchmarkVerifyAgainstCheck(b *testing.B) {
	const largest = "../../../../../shared/corpus/tracker/examples/build_product.dip"
	if _, err := os.Stat(largest); err != nil {
		b.Skip("the corpus is absent")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(measure(b, 21, "verify", largest).cpu)/float64(measure(b, 21, "check", largest).cpu), "x-check")
}

func BenchmarkVerifyRestarts(b *testing.B) {
	cpu := func(restarts int) float64 {
		path := filepath.Join(scratch, fmt.Sprintf("restarts-%d.dip", restarts))
		text := bytes.Replace(shapes.Generate("loops", 10_000), []byte("max_restarts: 3"), fmt.Appendf(nil, "max_restarts: %d", restarts), 1)
		if err := os.WriteFile(path, text, 0o644); err != nil {
			b.Fatal(err)
		}
		return float64(measure(b, 9, "verify", path).cpu)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cpu(1000)/cpu(2), "x-at-1000-restarts")
}
