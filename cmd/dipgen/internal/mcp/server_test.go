package mcp

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func shop(t *testing.T) *testrepo.Repo {
	repo := testrepo.Plain(t, nil)
	repo.Must(os.CopyFS(repo.Dir, os.DirFS("../../../../codegraph/testdata/shop")))
	repo.Init()
	return repo
}

func connect(t *testing.T, repo *testrepo.Repo) *sdk.ClientSession {
	fromClient, toServer := io.Pipe()
	fromServer, toClient := io.Pipe()
	served := make(chan error)
	go func() {
		served <- Serve(t.Context(), codegraph.Options{Dir: repo.Path("store")}, "test", fromClient, toClient)
	}()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.IOTransport{Reader: fromServer, Writer: toServer}, nil)
	repo.Must(err)
	t.Cleanup(func() {
		session.Close()
		<-served
	})
	return session
}

// call returns a result's Markdown and then its JSON, or "error: " and its message.
func call(t *testing.T, session *sdk.ClientSession, tool, arguments string) string {
	t.Helper()
	result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		t.Fatal(err)
	}
	text := result.Content[0].(*sdk.TextContent).Text
	if result.IsError {
		return "error: " + text
	}
	structured, _ := json.Marshal(result.StructuredContent)
	return text + string(structured)
}

// toolCall is a row of testdata/calls.json, which the npm client's test also reads.
type toolCall struct {
	Tool      string
	Arguments json.RawMessage
	Want      []string
}

func TestEveryTool(t *testing.T) {
	repo := shop(t)
	repo.Write(testrepo.Files{"store/log.go": "package store\n\nfunc Log() {}\n"})
	session := connect(t, repo)
	var calls []toolCall
	data, err := os.ReadFile("testdata/calls.json")
	repo.Must(err)
	repo.Must(json.Unmarshal(data, &calls))
	for _, c := range calls {
		got := call(t, session, c.Tool, string(c.Arguments))
		for _, want := range c.Want {
			if !strings.Contains(got, want) {
				t.Errorf("%s %s lacks %q:\n%s", c.Tool, c.Arguments, want, got)
			}
		}
	}
	for tool, err := range session.Tools(t.Context(), nil) {
		repo.Must(err)
		if !slices.ContainsFunc(calls, func(c toolCall) bool { return c.Tool == tool.Name }) {
			t.Errorf("%s is never called", tool.Name)
		}
	}
	if status := repo.Git("status", "--porcelain", "--ignored"); status != "?? store/log.go" {
		t.Errorf("a tool wrote to the working tree:\n%s", status)
	}
}

func TestAnEditBetweenCallsIsSeen(t *testing.T) {
	repo := shop(t)
	session := connect(t, repo)
	for i := range 3 {
		repo.Write(testrepo.Files{"store/log.go": fmt.Sprintf("package store\n\nfunc Log%d() { write(``, ``) }\n", i)})
		if got := call(t, session, "codegraph_find_references", `{"symbol_id": "write"}`); !strings.Contains(got, fmt.Sprint("Log", i)) {
			t.Errorf("edit %d is not in\n%s", i, got)
		}
	}
}

func TestNothingOutsideTheRootIsRead(t *testing.T) {
	repo := shop(t)
	const secret = "hunter2"
	outside := testrepo.Plain(t, testrepo.Files{"x.dip": secret, "x.go": "package " + secret})
	repo.Must(os.Symlink(outside.Dir, repo.Path("link")))
	session := connect(t, repo)
	up := "../" + outside.Dir[strings.LastIndexByte(outside.Dir, '/')+1:]
	for _, dir := range []string{outside.Dir, up, "link"} {
		for tool, arguments := range map[string]string{
			"workflow_check": `{"path": "DIR/x.dip"}`, "workflow_format": `{"path": "DIR/x.dip"}`, "workflow_diff": `{"path": "DIR"}`,
			"codegraph_outline": `{"path": "DIR/x.go"}`, "codegraph_show": `{"symbol_id": "DIR/x.go"}`,
		} {
			if got := call(t, session, tool, strings.ReplaceAll(arguments, "DIR", dir)); !strings.HasPrefix(got, "error: ") || strings.Contains(got, secret) {
				t.Errorf("%s in %s gave\n%s", tool, dir, got)
			}
		}
		child := fmt.Sprintf(`{"source": "workflow W\n  start: A\n  exit: A\n  subgraph A\n    ref: %s/x.dip\n"}`, dir)
		if got := call(t, session, "workflow_check", child); strings.Contains(got, secret) {
			t.Errorf("a child in %s was read:\n%s", dir, got)
		}
	}
}

func TestOutlineWarnsOfDamage(t *testing.T) {
	repo := shop(t)
	repo.Write(testrepo.Files{"broken.py": "def f(): pass\nx = = 1\n"})
	session := connect(t, repo)
	got := call(t, session, "codegraph_outline", `{"path": "broken.py"}`)
	if !strings.Contains(got, "symbols may be missing") || !strings.Contains(got, `"problem":"line 2: syntax error`) {
		t.Errorf("a damaged file gives\n%s", got)
	}
	if got := call(t, session, "codegraph_outline", `{"path": "cmd/main.go"}`); strings.Contains(got, "missing") || strings.Contains(got, "problem") {
		t.Errorf("a sound file gives\n%s", got)
	}
}

const pipedRequests = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"codegraph_show","arguments":{"symbol_id":"checkout"}}}
{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"codegraph_show","arguments":{"symbol_id":"write"}}}
{"jsonrpc":"2.0","id":4,"method":"tools/unknown"}
`

func TestBadLinesAreRefusedAndPipedRequestsAnswered(t *testing.T) {
	repo := shop(t)
	for bad, code := range map[string]string{
		"no JSON": "-32700", `{"jsonrpc":"2.0","id":9`: "-32700", "{} {}": "-32700", "\xff\x00": "-32700",
		`"` + strings.Repeat("x", 17<<20) + `"`: "-32700",
		"{}":                                    "-32600", "[]": "-32600", "7": "-32600", `{"jsonrpc":"1.0","id":9,"method":"ping"}`: "-32600",
	} {
		var out strings.Builder
		err := Serve(t.Context(), codegraph.Options{Dir: repo.Dir}, "test", strings.NewReader(bad+"\n \r\n"+pipedRequests+bad), &out)
		if got := out.String(); err != nil || strings.Count(got, "\n") != 6 || strings.Count(got, `"code":`+code) < 2 || !strings.Contains(got, "func checkout") {
			t.Errorf("with %.40q: %v\n%s", bad, err, got)
		}
	}
}

func TestCallsMadeTogetherIndexInTurn(t *testing.T) {
	var indexing atomic.Int32
	progress := func(done, total int) {
		if done == 1 {
			if indexing.Add(1) > 1 {
				t.Error("two calls index at once")
			}
			time.Sleep(200 * time.Millisecond) // for the other to catch up
		}
		if done == total {
			indexing.Add(-1)
		}
	}
	repo := shop(t)
	repo.Must(Serve(t.Context(), codegraph.Options{Dir: repo.Dir, Progress: progress}, "test", strings.NewReader(pipedRequests), io.Discard))
}
