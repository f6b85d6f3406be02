package mcp

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/internal/testing/testrepo"
)

func repeat(times int, format string) string {
	var text strings.Builder
	for i := range times {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestEveryReplyFitsTheBudget(t *testing.T) {
	repo := shop(t)
	repo.Write(testrepo.Files{
		"big/big.go": "package big\nfunc hub() {\n" + repeat(600, "\tspoke%d(%d)\n") + "}\nfunc target() {}\n" +
			repeat(600, "// Spoke passes the work on.\nfunc spoke%d(int) { target() }\nfunc Spare%d() {}\n") + "var line = `" + strings.Repeat("é1 ", 50_000) + "`\n",
		"big/big_test.go": "package big\n" + repeat(2000, "func TestTheSpokeOfNumber%dAnd%d() { hub() }\n"),
		"big.dip":         "workflow W\n  start: N0\n  exit:   N300\n" + repeat(301, "  agent N%d\n    label: n%d\n") + "  edges\n" + repeat(300, "    N%d -> N%d\n"),
	})
	session := connect(t, repo)
	for _, c := range [][2]string{
		{"codegraph_overview", `{"budget": 300}`},
		{"codegraph_context", `{"query": "hub"}`},
		{"codegraph_search", `{"query": "spoke"}`},
		{"codegraph_find_references", `{"symbol_id": "target"}`},
		{"codegraph_call_hierarchy", `{"symbol_id": "target"}`},
		{"codegraph_get_impact", `{"since": "HEAD"}`},
		{"codegraph_get_impact", `{"target": "target", "command": true}`},
		{"codegraph_diff_branches", `{"base_branch": "HEAD"}`},
		{"codegraph_outline", `{"path": "big"}`},
		{"codegraph_show", `{"symbol_id": "hub"}`},
		{"codegraph_show", `{"symbol_id": "line"}`},
		{"codegraph_show", `{"symbol_id": "` + strings.Repeat("x1", 50_000) + `"}`},
		{"codegraph_unused", `{}`},
		{"workflow_check", `{"path": "big.dip"}`},
		{"workflow_verify", `{"path": "big.dip", "budget": 1500}`},
		{"workflow_format", `{"path": "big.dip"}`},
	} {
		got := call(t, session, c[0], c[1])
		if tokens := budget.Tokens(got); tokens > defaultBudget || !strings.Contains(got, "raise `") {
			t.Errorf("%s %.50s has %d tokens, or does not say how to get more:\n%.2000s", c[0], c[1], tokens, got)
		}
	}
	if got := call(t, session, "codegraph_find_references", `{"symbol_id": "target", "limit": 600}`); strings.Count(got, "calls in") != 600 {
		t.Errorf("a limit does not lift the budget:\n%.2000s", got)
	}
	if got := call(t, session, "workflow_format", `{"path": "big.dip", "budget": 100000}`); !strings.Contains(got, `N299 -\u003e N300\n"`) {
		t.Errorf("a larger budget does not bring the whole text:\n%.2000s", got)
	}
}
