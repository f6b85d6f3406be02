package bench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"go.lsp.dev/uri"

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

// editSession returns the CPU time of a server that opens a file, and publishes
// diagnostics for each edit before it gets the next.
func editSession(b *testing.B, path string, edits int) time.Duration {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	dipgen, err := binary()
	must(err)
	text, err := os.ReadFile(path)
	must(err)
	server := exec.Command(dipgen, "lsp")
	in, err := server.StdinPipe()
	must(err)
	pipe, err := server.StdoutPipe()
	must(err)
	must(server.Start())

	out := bufio.NewReader(pipe)
	send := func(awaited, format string, args ...any) {
		body := fmt.Sprintf(`{"jsonrpc":"2.0",`+format+`}`, args...)
		fmt.Fprintf(in, "Content-Length: %d\r\n\r\n%s", len(body), body)
		for answer := []byte{}; !bytes.Contains(answer, []byte(awaited)); {
			var length int
			_, err := fmt.Fscanf(out, "Content-Length: %d\n\n", &length)
			must(err)
			answer = make([]byte, length)
			_, err = io.ReadFull(out, answer)
			must(err)
		}
	}
	quoted, err := json.Marshal(string(text))
	must(err)
	send("capabilities", `"id":1,"method":"initialize","params":{}`)
	send(`"version":0,`, `"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"text":%s}}`, uri.File(path), quoted)
	for version := 1; version <= edits; version++ {
		send(fmt.Sprintf(`"version":%d,`, version), `"method":"textDocument/didChange","params":{"textDocument":{"uri":%q,"version":%d},`+
			`"contentChanges":[{"range":{"start":{"line":0},"end":{"line":0}},"text":"\n"}]}`, uri.File(path), version)
	}
	in.Close()
	_, err = io.Copy(io.Discard, out)
	must(err)
	must(server.Wait())
	return server.ProcessState.UserTime() + server.ProcessState.SystemTime()
}
