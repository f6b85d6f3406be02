package bench

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dipgen/internal/testing/shapes"
)

// commands are those that read a workflow, with the suffixes that each does not take.
// FILE is the workflow, and EDITED the same with one prompt changed.
var commands = []struct{ line, refuses string }{
	{"validate FILE", ""}, {"lint FILE", ""}, {"check --format sarif FILE", ""}, {"fmt FILE", ""}, {"parse FILE", ""},
	{"simulate FILE", ""}, {"coverage FILE", ".rag"}, {"graph FILE", ""}, {"inputs FILE", ""}, {"roundtrip FILE", ""},
	{"export-dot FILE", ".rag"}, {"export-mermaid FILE", ""}, {"export-dip FILE", ""}, {"pack FILE", ".dot .rag"},
	{"compile --to json FILE", ""}, {"compile --to mermaid FILE", ""}, {"compile --to ascii FILE", ""}, {"compile --allow-loss --to blueprint FILE", ""},
	// Each of these needs a proof.
	{"verify FILE", ""}, {"cost FILE", ".rag"}, {"unused FILE", ".rag"}, {"optimize FILE", ".rag"}, {"doctor FILE", ".rag"}, {"diff FILE EDITED", ""},
	{"compile --allow-loss --to dot FILE", ""}, {"compile --allow-loss --to dip FILE", ""},
}

func stagesFile(b *testing.B, name string, nodes int, edits ...string) string {
	path := filepath.Join(scratch, fmt.Sprint(nodes, name))
	text := strings.NewReplacer(edits...).Replace(string(shapes.Stages(filepath.Ext(name), nodes)))
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkCommands holds each command against `check` on the same file.
func BenchmarkCommands(b *testing.B) {
	for _, suffix := range shapes.Suffixes {
		for _, nodes := range []int{40, 10_000} {
			file, edited := stagesFile(b, "stages"+suffix, nodes), stagesFile(b, "edited"+suffix, nodes, "step Work1.", "step one.")
			for _, command := range commands {
				if strings.Contains(command.refuses, suffix) {
					continue
				}
				b.Run(fmt.Sprintf("%s/%d/%s", suffix[1:], nodes, strings.TrimSuffix(command.line, " FILE")), func(b *testing.B) {
					args := strings.Fields(command.line)
					for name, path := range map[string]string{"FILE": file, "EDITED": edited} {
						if at := slices.Index(args, name); at >= 0 {
							args[at] = path
						}
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(ratio(3, cpuOf(b, args...), cpuOf(b, "check", file)), "x-check")
				})
			}
		}
	}
}

func cpuOf(b *testing.B, args ...string) func() time.Duration {
	return func() time.Duration { return measure(b, 1, args...).cpu }
}

// BenchmarkDotAgainstDip compares what `validate` spends on a byte of each language.
func BenchmarkDotAgainstDip(b *testing.B) {
	compare := func(b *testing.B, dot, dip []string) {
		perRun := ratio(9, cpuOf(b, append([]string{"validate"}, dot...)...), cpuOf(b, append([]string{"validate"}, dip...)...))
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(perRun*sizeOf(b, dip)/sizeOf(b, dot), "x-dip")
	}
	b.Run("generated", func(b *testing.B) {
		compare(b, []string{stagesFile(b, "stages.dot", 10_000)}, []string{stagesFile(b, "stages.dip", 10_000)})
	})
	b.Run("real", func(b *testing.B) {
		bySuffix := map[string][]string{}
		_ = filepath.WalkDir(os.Getenv("WORKFLOWS"), func(path string, _ fs.DirEntry, _ error) error {
			bySuffix[filepath.Ext(path)] = append(bySuffix[filepath.Ext(path)], path)
			return nil
		})
		if bySuffix[".dot"] == nil || bySuffix[".dip"] == nil {
			b.Skip("it needs .dot and .dip files in WORKFLOWS")
		}
		compare(b, bySuffix[".dot"], bySuffix[".dip"])
	})
}

func sizeOf(b *testing.B, paths []string) (size float64) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			b.Fatal(err)
		}
		size += float64(info.Size())
	}
	return size
}
