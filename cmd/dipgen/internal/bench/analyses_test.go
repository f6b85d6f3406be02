package bench

import (
	"testing"

	"dipgen/internal/testing/shapes"
)

func BenchmarkDoctor(b *testing.B) { scaling(b, shapes.Graphs, "doctor") }

// Listing paths must cost about as much as reading the file, though it has 2^332 of them.
func BenchmarkAllPaths(b *testing.B) {
	file, _ := shapeFile(b, "diamonds", 1000)
	listing, reading := measure(b, 15, "simulate", "--all-paths", file), measure(b, 15, "validate", file)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(listing.cpu)/float64(reading.cpu), "x-validate")
}
