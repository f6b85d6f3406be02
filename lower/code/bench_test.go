package code_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"dipgen/internal/testing/yardstick"
	"dipgen/lower/code"
)

// corpora names each language's directory under $CORPORA, which `make accuracy` fills.
var corpora = map[string]string{"go": "go", "python": "py", "typescript": "ts", "javascript": "js", "rust": "rs", "protobuf": "proto"}

// BenchmarkExtract times the way from bytes to facts. A language without a
// corpus is timed on this project's samples, whose files are so small and
// dense that they cost more for each byte.
func BenchmarkExtract(b *testing.B) {
	for _, language := range code.Languages {
		var files [][]byte
		source := "corpus"
		if root := os.Getenv("CORPORA"); root != "" && corpora[language.Name] != "" {
			files = filesOf(b, language, filepath.Join(root, corpora[language.Name]))
		}
		if len(files) == 0 {
			source, files = "samples", samples(b, language)
		}
		if len(files) == 0 {
			continue
		}
		b.Run(language.Name+"/"+source, func(b *testing.B) {
			const enough = 2 << 20
			size := 0
			cpu := yardstick.Median(5, func() time.Duration {
				return yardstick.Time(func() {
					for size = 0; size < enough; {
						for _, data := range files {
							language.Extract(data)
							size += len(data)
						}
					}
				})
			})
			b.ReportMetric(yardstick.Of(b, cpu, size), "yardsticks")
			b.ReportMetric(float64(size)/1e6/cpu.Seconds(), "MB/cpu-s")
			b.ReportMetric(0, "ns/op")
		})
	}
}
