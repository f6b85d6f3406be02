package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"dipgen/internal/testing/shapes"
)

// sender sends the members of a JSON-RPC message, and waits for a message that holds some text.
type sender func(awaited, format string, args ...any)

// framing is how a protocol parts its messages.
type framing struct {
	frame func(body string) string
	read  func(*bufio.Reader) ([]byte, error)
}

var asLines = framing{
	func(body string) string { return body + "\n" },
	func(in *bufio.Reader) ([]byte, error) { return in.ReadBytes('\n') },
}

var withLengths = framing{
	func(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) },
	func(in *bufio.Reader) ([]byte, error) {
		var length int
		if _, err := fmt.Fscanf(in, "Content-Length: %d\n\n", &length); err != nil {
			return nil, err
		}
		body := make([]byte, length)
		_, err := io.ReadFull(in, body)
		return body, err
	},
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// serve returns the CPU time of a server, from its start to the end of a talk with it.
func serve(b *testing.B, protocol framing, args []string, talk func(sender)) time.Duration {
	dipgen, err := binary()
	must(b, err)
	server := exec.Command(dipgen, args...)
	in, err := server.StdinPipe()
	must(b, err)
	pipe, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())

	out := bufio.NewReader(pipe)
	talk(func(awaited, format string, args ...any) {
		fmt.Fprint(in, protocol.frame(fmt.Sprintf(`{"jsonrpc":"2.0",`+format+`}`, args...)))
		for answer := []byte{}; !bytes.Contains(answer, []byte(awaited)); {
			answer, err = protocol.read(out)
			must(b, err)
			if bytes.Contains(answer, []byte(`"error":{`)) || bytes.Contains(answer, []byte(`"isError":true`)) {
				b.Fatalf("%.300s", answer)
			}
		}
	})
	in.Close()
	_, err = io.Copy(io.Discard, out)
	must(b, err)
	must(b, server.Wait())
	return server.ProcessState.UserTime() + server.ProcessState.SystemTime()
}

// BenchmarkMCP holds a server that answers one call against `check`.
func BenchmarkMCP(b *testing.B) {
	for _, suffix := range shapes.Suffixes {
		for _, nodes := range []int{40, 10_000} {
			path := stagesFile(b, "stages"+suffix, nodes)
			for _, tool := range []string{"check", "verify", "format"} {
				call := func() time.Duration {
					return serve(b, asLines, []string{"mcp", "-C", filepath.Dir(path)}, func(send sender) {
						send("capabilities", `"id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"bench"}}`)
						send("", `"method":"notifications/initialized"`)
						send(`"result"`, `"id":2,"method":"tools/call","params":{"name":"workflow_%s","arguments":{"path":%q}}`, tool, filepath.Base(path))
					})
				}
				b.Run(fmt.Sprintf("%s/%d/%s", suffix[1:], nodes, tool), func(b *testing.B) {
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(ratio(3, call, cpuOf(b, "check", path)), "x-check")
				})
			}
		}
	}
}
