package lsp

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/internal/testing/mangle"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir/irtest"
)

const clean = "workflow W\n  start: A\n  exit: B\n  defaults\n    on_failure: B\n  agent A\n    prompt: Go.\n  agent B\n    prompt: End.\n  edges\n    A -> B\n"

func inTemp(t *testing.T, name string) string {
	return uri.File(filepath.Join(t.TempDir(), name)).String()
}

func span(line, from, to uint32) protocol.Range {
	return protocol.Range{Start: protocol.Position{Line: line, Character: from}, End: protocol.Position{Line: line, Character: to}}
}

func renamed(at protocol.Range) protocol.TextEdit {
	return protocol.TextEdit{Range: at, NewText: "Renamed"}
}

func TestPositionsInEveryEncodingAndLineEnd(t *testing.T) {
	text := strings.NewReplacer("Go.", "茶🍵 ${ctx.node.B.x} ${oops}", "workflow", byteOrderMark+"workflow").Replace(clean)
	const ascii = uint32(len("    prompt:  ${ctx.node."))
	for unit, wide := range map[encoding]uint32{inBytes: 7, inUTF16: 3, inRunes: 2, "unheard-of": 3} {
		for _, end := range []string{"\n", "\r\n"} {
			c, file, column := start(t, unit), inTemp(t, "茶 a.dip"), ascii+wide
			c.open(file, strings.ReplaceAll(text, "\n", end))
			found := c.await(file, has("DIP106")).Diagnostics
			if !slices.ContainsFunc(found, func(d protocol.Diagnostic) bool { return d.Range == span(6, column+5, column+12) }) {
				t.Errorf("%s %q: diagnostics %v", unit, end, found)
			}
			want := []protocol.TextEdit{renamed(span(2, 8, 9)), renamed(span(4, 16, 17)), renamed(span(6, column, column+1)), renamed(span(7, 8, 9)), renamed(span(10, 9, 10))}
			if got := ask[protocol.WorkspaceEdit](c, "textDocument/rename", at(file, 6, column)).Changes[uri.URI(file)]; !slices.Equal(got, want) {
				t.Errorf("%s %q: rename %v", unit, end, got)
			}
			c.edit(file, 2, new(span(6, column+4, 1000)), "") // past the end of the line, which stays
			if got := c.await(file, lacks("DIP106")); has("DIP000")(got) {
				t.Errorf("%s %q: after the edit %v", unit, end, got)
			}
		}
	}
}

func TestRapidEditsApplyInOrder(t *testing.T) {
	c, file := start(t), inTemp(t, "a.dip")
	c.open(file, strings.Replace(clean, "Go.", "${ctx.k}", 1))
	name, sent := "k", make(chan struct{})
	go func() {
		defer close(sent)
		for i := range 200 {
			end, more := uint32(len("    prompt: ${ctx.")+len(name)), fmt.Sprint("_", i)
			c.edit(file, i+2, new(span(6, end, end)), more)
			name += more
		}
	}()
	last := int32(0)
	c.await(file, func(p protocol.PublishDiagnosticsParams) bool {
		if versionOf(p) < last {
			t.Errorf("version %d came after %d", versionOf(p), last)
		}
		last = versionOf(p)
		return last == 201
	})
	<-sent
	if got := ask[object](c, "textDocument/prepareRename", at(file, 6, 19))["placeholder"]; got != name {
		t.Errorf("the edits made %q", got)
	}
}

func TestUnknownAndMalformedMessages(t *testing.T) {
	c, file := launch(t), inTemp(t, "a.dip")
	const hover = `{"jsonrpc":"2.0","id":"x","method":"textDocument/hover"`
	for _, step := range []struct {
		body string
		want jsonrpc2.Code
	}{
		{hover + `}`, jsonrpc2.ServerNotInitialized},
		{`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}`, 0},
		{`{"jsonrpc":"2.0","id":2,"method":"initialize","params":{}}`, jsonrpc2.InvalidRequest},
		{`{"jsonrpc":"2.0","id":3,"method":"tea/brew"}`, jsonrpc2.MethodNotFound},
		{`{"jsonrpc":`, jsonrpc2.ParseError},
		{`[1, 2]`, jsonrpc2.InvalidRequest},
		{`{"jsonrpc":"2.0","id":4,"method":7}`, jsonrpc2.InvalidRequest},
		{hover + `}`, jsonrpc2.InvalidParams},
		{hover + `,"params":{"position":{"line":-1}}}`, jsonrpc2.InvalidParams},
		{hover + `,"params":{"textDocument":{"uri":"file:///closed.dip"}}}`, jsonrpc2.InvalidParams},
	} {
		c.notify("tea/pour", object{})
		c.notify("textDocument/didChange", []int{1})
		c.send(`{"jsonrpc":"2.0","id":99,"result":null}`)
		c.send(step.body)
		if got := c.code(); got != step.want {
			t.Errorf("%s: code %d, want %d", step.body, got, step.want)
		}
	}
	c.open(file, clean)
	c.next()
	if !strings.Contains(string(c.notes[0].Params()), `"diagnostics":[]`) {
		t.Errorf("a clean file published %s", c.notes[0].Params())
	}
}

func TestCancellation(t *testing.T) {
	c, file := start(t), inTemp(t, "a.dip")
	c.open(file, clean) // the server now waits for its diagnostics, or the first answer, to be read
	c.call("textDocument/hover", at(file, 5, 8))
	c.notify("$/cancelRequest", object{"id": c.call("textDocument/hover", at(file, 5, 8))})
	c.notify("$/cancelRequest", object{"id": c.calls + 1}) // which is not asked yet
	c.call("textDocument/hover", at(file, 5, 8))
	if got := []jsonrpc2.Code{c.code(), c.code(), c.code()}; !slices.Equal(got, []jsonrpc2.Code{0, protocol.CodeRequestCancelled, 0}) {
		t.Errorf("codes %v", got)
	}
}

func TestEndings(t *testing.T) {
	frame := func(method, id string) string {
		body := fmt.Sprintf(`{"jsonrpc":"2.0",%s"method":%q,"params":{}}`, id, method)
		return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	for rest, fails := range map[string]bool{
		"": false,
		frame("shutdown", `"id":2,`) + frame("exit", "") + "never read": false,
		frame("exit", ""):                             true,
		"Content-Length: 50\r\n\r\n{":                 true,
		"Content-Length: many\r\n\r\n":                true,
		"Content-Length: 999999999999999999\r\n\r\n{": true,
	} {
		err := Serve(t.Context(), "test", strings.NewReader(frame("initialize", `"id":1,`)+rest), io.Discard, io.Discard)
		if (err != nil) != fails {
			t.Errorf("%q ended with %v", rest, err)
		}
	}
}

func TestVerifyRunsOnOpenAndSave(t *testing.T) {
	c, file := start(t), inTemp(t, "a.dip")
	c.open(file, strings.Replace(clean, "Go.", "${ctx.unset}", 1))
	c.await(file, has("VER004"))
	c.edit(file, 2, new(span(8, 12, 12)), "The ")
	if got := c.await(file, func(p protocol.PublishDiagnosticsParams) bool { return versionOf(p) == 2 }); has("VER004")(got) {
		t.Error("an edit ran the verifier")
	}
	c.notify("textDocument/didSave", at(file, 0, 0))
	c.await(file, has("VER004"))
}

func TestOpenBuffersWinOverTheDisk(t *testing.T) {
	c, dir := start(t), t.TempDir()
	file, prompt := uri.File(filepath.Join(dir, "a.dip")).String(), uri.File(filepath.Join(dir, "a.md")).String()
	c.open(file, strings.Replace(clean, "prompt: Go.", "prompt_file: a.md", 1))
	c.await(file, has("DIP000"))
	c.open(prompt, "${oops}")
	c.await(file, has("DIP106"))
	if err := os.WriteFile(filepath.Join(dir, "a.md"), []byte("${oops}"), 0o644); err != nil {
		t.Fatal(err)
	}
	c.edit(prompt, 2, nil, "\n🍵${ctx.node.B.outcome}")
	c.await(file, lacks("DIP106"))
	if got := ask[protocol.WorkspaceEdit](c, "textDocument/rename", at(file, 7, 8)).Changes[uri.URI(prompt)]; !slices.Equal(got, []protocol.TextEdit{renamed(span(1, 13, 14))}) {
		t.Errorf("the prompt's edits are %v", got)
	}
	c.notify("textDocument/didClose", at(prompt, 0, 0))
	c.await(file, has("DIP106"))
	os.Remove(filepath.Join(dir, "a.md"))
	c.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": prompt}}})
	c.await(file, has("DIP000"))
}

func TestAnEditOfAChildChecksItsParent(t *testing.T) {
	c, dir := start(t), t.TempDir()
	parent, child := uri.File(filepath.Join(dir, "a.dip")).String(), uri.File(filepath.Join(dir, "b.dip")).String()
	c.open(parent, strings.Replace(clean, "agent A\n    prompt: Go.", "subgraph A\n    ref: b.dip", 1))
	c.await(parent, has("DIP126"))
	c.open(child, clean)
	c.await(parent, lacks("DIP126"))
	if got := ask[[]protocol.Location](c, "textDocument/definition", at(parent, 6, 10)); !slices.Equal(got, []protocol.Location{{URI: uri.URI(child)}}) {
		t.Errorf("the ref leads to %v", got)
	}
}

// checkRanges fails if a range anywhere in an answer runs backwards or leaves the text.
func checkRanges(t *testing.T, value any, r *ruler) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			checkRanges(t, item, r)
		}
	case object:
		if value["start"] != nil {
			var got protocol.Range
			err := json.Unmarshal(encode(value), &got)
			start, end := r.offset(got.Start), r.offset(got.End)
			if err != nil || start > end || got.Start.Line != r.position(start).Line || got.End.Line != r.position(end).Line {
				t.Errorf("the range %v is not in %q", got, r.text)
			}
		}
		for _, item := range value {
			checkRanges(t, item, r)
		}
	}
}

func TestEveryFeatureAnywhereInCutFiles(t *testing.T) {
	features := strings.Fields("completion hover definition references prepareRename rename codeAction")
	wholeFile := strings.Fields("formatting documentSymbol foldingRange semanticTokens/full")
	c, dir := start(t), t.TempDir()
	for seed := range uint64(240) {
		random, suffix := rand.New(rand.NewPCG(seed, 1)), []string{".dip", ".dot", ".rag"}[seed%3]
		text, err := os.ReadFile("editor/testdata/tea" + suffix)
		switch w := irtest.Workflow(seed, irtest.Options{Comments: true, Directives: true}); {
		case seed%2 == 0:
		case suffix == ".dip":
			text, _ = dip.Print(w)
		case suffix == ".dot":
			text, err = dot.Compile(w)
		default:
			text = []byte(ragtest.Source(seed))
		}
		if err != nil {
			t.Fatal(err)
		}
		if random.IntN(2) == 0 {
			text = mangle.Text(random, text)
		}
		if random.IntN(2) == 0 {
			text = text[:random.IntN(len(text)+1)]
		}
		file, r := uri.File(filepath.Join(dir, "a"+suffix)).String(), newRuler(strings.ToValidUTF8(string(text), "?"), inUTF16)
		c.open(file, r.text)
		try := func(methods []string, cursor protocol.Position) {
			for _, method := range methods {
				c.call("textDocument/"+method, at(file, cursor.Line, cursor.Character))
				response := c.response()
				var answer any
				if failure, failed := response.Err().(*jsonrpc2.Error); failed && (failure.Code != requestFailed || !strings.HasSuffix(method, "ename")) {
					t.Fatalf("seed %d: %s at %v: %v\n%s", seed, method, cursor, failure, r.text)
				} else if !failed && json.Unmarshal(response.Result(), &answer) == nil {
					checkRanges(t, answer, r)
				}
			}
		}
		try(wholeFile, protocol.Position{})
		try(features, protocol.Position{Line: 1 << 30})
		for range 5 {
			try(features, r.position(random.IntN(len(r.text)+1)))
		}
		c.notes = nil
	}
}
