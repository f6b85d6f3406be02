package lsp

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

type object = map[string]any

// client is the editor's side of a server. The server's writes block until it reads.
type client struct {
	t      *testing.T
	in     *io.PipeWriter
	out    jsonrpc2.Stream
	ended  chan error
	calls  int64
	notes  []*jsonrpc2.Notification // read while waiting for a response
	logged bytes.Buffer
}

func launch(t *testing.T) *client {
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	c := &client{t: t, in: in, out: jsonrpc2.NewHeaderStream(stdio{Reader: out}), ended: make(chan error, 1)}
	go func() {
		c.ended <- Serve(t.Context(), "test", serverIn, serverOut, &c.logged)
		close(c.ended)
	}()
	deadline := time.AfterFunc(5*time.Minute, func() { out.CloseWithError(io.ErrNoProgress) })
	t.Cleanup(func() {
		deadline.Stop()
		in.Close()
		out.Close()
		<-c.ended
		if strings.Contains(c.logged.String(), "panic") {
			t.Error(c.logged.String())
		}
	})
	return c
}

func start(t *testing.T, encodings ...encoding) *client {
	c := launch(t)
	ask[object](c, "initialize", object{"capabilities": object{"general": object{"positionEncodings": encodings}, "textDocument": everything}})
	return c
}

func (c *client) send(body string) {
	fmt.Fprintf(c.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (c *client) notify(method string, params any) {
	c.send(string(encode(object{"jsonrpc": "2.0", "method": method, "params": params})))
}

func (c *client) call(method string, params any) int64 {
	c.calls++
	c.send(string(encode(object{"jsonrpc": "2.0", "id": c.calls, "method": method, "params": params})))
	return c.calls
}

// next returns nil for a notification, which it keeps.
func (c *client) next() *jsonrpc2.Response {
	c.t.Helper()
	m, _, err := c.out.Read(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	if note, ok := m.(*jsonrpc2.Notification); ok {
		c.notes = append(c.notes, jsonrpc2.NewNotification(strings.Clone(note.Method()), bytes.Clone(note.Params())))
	}
	response, _ := m.(*jsonrpc2.Response)
	return response
}

func (c *client) response() (response *jsonrpc2.Response) {
	for response == nil {
		response = c.next()
	}
	return response
}

// code returns that of the next response's error, or 0.
func (c *client) code() jsonrpc2.Code {
	if failure, ok := c.response().Err().(*jsonrpc2.Error); ok {
		return failure.Code
	}
	return 0
}

func ask[Result any](c *client, method string, params any) (result Result) {
	c.t.Helper()
	c.call(method, params)
	response := c.response()
	if err := response.Err(); err != nil {
		c.t.Fatalf("%s: %v", method, err)
	}
	if err := protocol.Unmarshal(response.Result(), &result); err != nil {
		c.t.Fatalf("%s: %v", method, err)
	}
	return result
}

// await reads diagnostics until those of a document pass a test.
func (c *client) await(uri string, wanted func(protocol.PublishDiagnosticsParams) bool) protocol.PublishDiagnosticsParams {
	c.t.Helper()
	for ; ; c.notes = c.notes[1:] {
		for len(c.notes) == 0 {
			c.next()
		}
		var published protocol.PublishDiagnosticsParams
		if protocol.Unmarshal(c.notes[0].Params(), &published) == nil && string(published.URI) == uri && wanted(published) {
			c.notes = c.notes[1:]
			return published
		}
	}
}

func has(code string) func(protocol.PublishDiagnosticsParams) bool {
	return func(p protocol.PublishDiagnosticsParams) bool {
		return slices.ContainsFunc(p.Diagnostics, func(d protocol.Diagnostic) bool { return d.Code == protocol.String(code) })
	}
}

func lacks(code string) func(protocol.PublishDiagnosticsParams) bool {
	return func(p protocol.PublishDiagnosticsParams) bool { return !has(code)(p) }
}

func (c *client) open(uri, text string) {
	c.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "version": 1, "text": text}})
}

func (c *client) edit(uri string, version int, at *protocol.Range, text string) {
	change := object{"text": text}
	if at != nil {
		change["range"] = at
	}
	c.notify("textDocument/didChange", object{
		"textDocument": object{"uri": uri, "version": version}, "contentChanges": []object{change},
	})
}

// at returns params that serve every request about a document.
func at(uri string, line, character uint32) object {
	cursor := protocol.Position{Line: line, Character: character}
	return object{
		"textDocument": object{"uri": uri}, "position": cursor, "range": protocol.Range{Start: cursor, End: cursor},
		"newName": "Renamed", "context": object{"includeDeclaration": true}, "options": object{"tabSize": 2, "insertSpaces": true},
	}
}

func versionOf(p protocol.PublishDiagnosticsParams) int32 {
	version, _ := p.Version.Get()
	return version
}
