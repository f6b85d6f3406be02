package lsp

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"go.lsp.dev/protocol"
)

// everything is what a modern editor declares about text documents.
var everything = jsontext.Value(`{
	"publishDiagnostics": {"relatedInformation": true, "versionSupport": true},
	"hover": {"contentFormat": ["markdown", "plaintext"]},
	"completion": {"completionItem": {"documentationFormat": ["markdown"]}, "completionItemKind": {"valueSet": [12, 20]}},
	"documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": [23, 24]}},
	"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}, "isPreferredSupport": true},
	"rename": {"prepareSupport": true},
	"semanticTokens": {"requests": {"full": true}, "tokenTypes": ["keyword", "function", "string"], "tokenModifiers": [], "formats": ["relative"]}
}`)

// conversation returns all that a client hears of a file with a repeated node and an unknown variable.
func conversation(t *testing.T, declared any) string {
	c, file := launch(t), inTemp(t, "a.dip")
	var heard strings.Builder
	say := func(method string, params any) { heard.Write(ask[jsontext.Value](c, method, params)) }
	say("initialize", object{"capabilities": object{"textDocument": declared}})
	c.open(file, strings.NewReplacer("  edges", "  agent B\n    fidelity: full\n  edges", "Go.", "${oops}").Replace(clean))
	heard.Write(encode(c.await(file, has("DIP008"))))
	say("textDocument/hover", at(file, 5, 8))
	say("textDocument/completion", at(file, 10, 4))
	say("textDocument/completion", at(file, 10, 14))
	say("textDocument/codeAction", at(file, 6, 14))
	for _, method := range []string{"documentSymbol", "foldingRange", "semanticTokens/full"} {
		say("textDocument/"+method, at(file, 0, 0))
	}
	return heard.String()
}

func TestAClientGetsOnlyWhatItDeclares(t *testing.T) {
	rich, bare := conversation(t, everything), conversation(t, object{})
	for _, optional := range []string{
		`"relatedInformation"`, `"version":1`, `"markdown"`, "**agent** `A`", `"kind":20`, `"kind":24`, `"children"`,
		`"isPreferred"`, `"edit"`, `"codeActionProvider"`, `"prepareProvider"`, `"tokenTypes":["keyword","string","function"]`, `"data":[0`,
	} {
		if !strings.Contains(rich, optional) || strings.Contains(bare, optional) {
			t.Errorf("%s: sent if declared: %v; if not: %v", optional, strings.Contains(rich, optional), strings.Contains(bare, optional))
		}
	}
	for _, substitute := range []string{`first declared here`, `"plaintext"`, `agent A\n`, `"containerName":"W"`} {
		if !strings.Contains(bare, substitute) {
			t.Errorf("a bare client gets no %s in %s", substitute, bare)
		}
	}
	if limited := conversation(t, object{"foldingRange": object{"rangeLimit": 2}}); strings.Count(limited, "startLine") != 2 {
		t.Errorf("a limit of 2 folds gives %s", limited)
	}
}

// A client may look its buffers up by the very text that it sent.
func TestAURIComesBackAsItWasSpelt(t *testing.T) {
	c, file := start(t), "file://"+t.TempDir()+"/a+b@c.dip"
	c.open(file, clean)
	renamed := ask[jsontext.Value](c, "textDocument/rename", at(file, 5, 8))
	if !strings.Contains(string(renamed), file) {
		t.Errorf("the edits are %s", renamed)
	}
	if found := ask[[]protocol.Location](c, "textDocument/definition", at(file, 10, 4)); len(found) != 1 {
		t.Errorf("the definitions are %v", found)
	}
}

func TestPlainTextKeepsWhatCodeHolds(t *testing.T) {
	for markdown, want := range map[string]string{
		"**agent** `A`\n\n- prompt: `**go**`": "agent A\n\n- prompt: **go**",
		"`` a `b` ``, then":                   "a `b`, then",
		"So:\n```dip\nagent A\n```":           "So:\nagent A",
		"an open ` mark":                      "an open mark",
	} {
		if got := plainText(markdown); got != want {
			t.Errorf("%q gives %q", markdown, got)
		}
	}
}
