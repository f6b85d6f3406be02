package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.lsp.dev/uri"

	"dipgen/internal/testing/shapes"
	"dipgen/internal/testing/yardstick"
	"dipgen/lower"
)

// BenchmarkEdit compares the server's CPU time for one edit and its diagnostics
// with that of `check`, on the largest workflow under $WORKFLOWS.
func BenchmarkEdit(b *testing.B) {
	if os.Getenv("WORKFLOWS") == "" {
		b.Skip("needs a directory in WORKFLOWS")
	}
	const edits = 100
	path := largestWorkflow(b, os.Getenv("WORKFLOWS"))
	session := func(edits int) time.Duration {
		return yardstick.Median(3, func() time.Duration { return editSession(b, path, edits) })
	}
	perEdit, check := (session(edits)-session(0))/edits, measure(b, 15, "check", path).cpu
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perEdit.Seconds()*1000, "ms/edit")
	b.ReportMetric(check.Seconds()*1000, "ms/check")
	b.ReportMetric(float64(perEdit)/float64(check), "x-check")
}

func largestWorkflow(b *testing.B, root string) (largest string) {
	var size int64
	err := filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err == nil && lower.BySuffix(path) != nil && info.Size() > size {
			largest, size = path, info.Size()
		}
		return err
	})
	if err != nil || largest == "" {
		b.Fatalf("no workflow in %s (%v)", root, err)
	}
	return largest
}

// BenchmarkEditorRequests holds each request of an editor against `check`, on a large file.
func BenchmarkEditorRequests(b *testing.B) {
	const rounds = 10
	for _, suffix := range shapes.Suffixes {
		path := stagesFile(b, "stages"+suffix, 10_000)
		text := shapes.Stages(suffix, 10_000)
		at := bytes.LastIndex(text, []byte("Work2500"))
		place := fmt.Sprintf(`{"line":%d,"character":%d}`, bytes.Count(text[:at], []byte("\n")), at-bytes.LastIndexByte(text[:at], '\n'))
		params := fmt.Sprintf(`{"textDocument":{"uri":%q},"position":%s,"range":{"start":%[2]s,"end":%[2]s},"newName":"Other",`+
			`"context":{"diagnostics":[],"triggerKind":1},"options":{"tabSize":2}}`, uri.File(path), place)
		opening, check := editorSession(b, path, func(sender) {}), measure(b, 5, "check", path).cpu
		for _, method := range []string{
			"hover", "completion", "definition", "references", "rename", "documentSymbol", "foldingRange", "semanticTokens/full", "formatting", "codeAction",
		} {
			b.Run(suffix[1:]+"/"+method, func(b *testing.B) {
				all := editorSession(b, path, func(send sender) {
					for range rounds {
						send(`"result"`, `"id":2,"method":"textDocument/%s","params":%s`, method, params)
					}
				})
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(all-opening)/rounds/float64(check), "x-check")
			})
		}
	}
}

// editSession publishes the diagnostics for each edit before it gets the next.
func editSession(b *testing.B, path string, edits int) time.Duration {
	return editorSession(b, path, func(send sender) {
		for version := 1; version <= edits; version++ {
			send(fmt.Sprintf(`"version":%d,`, version), `"method":"textDocument/didChange","params":{"textDocument":{"uri":%q,"version":%d},`+
				`"contentChanges":[{"range":{"start":{"line":0},"end":{"line":0}},"text":"\n"}]}`, uri.File(path), version)
		}
	})
}

// editorSession returns the CPU time of a language server that opens a file, and then gets what work sends.
func editorSession(b *testing.B, path string, work func(sender)) time.Duration {
	text, err := os.ReadFile(path)
	must(b, err)
	quoted, err := json.Marshal(string(text))
	must(b, err)
	return serve(b, withLengths, []string{"lsp"}, func(send sender) {
		send("capabilities", `"id":1,"method":"initialize","params":{"capabilities":{"textDocument":{"publishDiagnostics":{"versionSupport":true}}}}`)
		send(`"version":0,`, `"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"text":%s}}`, uri.File(path), quoted)
		work(send)
	})
}
