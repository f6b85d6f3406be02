package dip

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/diag"
	gen "dipgen/gen/dip"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/lower/internal/harness/harnesstest"
)

func read(text string) (*ir.Workflow, diag.List) {
	workflow, _, found := Read(&diag.File{Name: "test.dip", Text: text})
	return workflow, found
}

func codesOf(found diag.List) string {
	var list []string
	for _, d := range found {
		list = append(list, d.Code)
	}
	return strings.Join(list, " ")
}

func TestLexerTableMatchesRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewDipLexer, "agent", "label", "loop", "a.b-", " ", ":", "->", "<-", "=", `"`, "'", `\`, "#", "(", "é", "$")
}

func TestValues(t *testing.T) {
	for _, c := range []struct{ field, want, codes string }{
		{`label: plain text`, "plain text", ""},
		{`label : summary:low`, "summary:low", ""},
		{`label:tight`, "tight", ""},
		{`label: don't # comment`, "don't", ""},
		{`label: a#b # c`, "a#b # c", ""},
		{`label: #f00`, "", ""},
		{`label: "a # b" # c`, "a # b", ""},
		{`label: x = 'a # b' # c`, "x = 'a # b'", ""},
		{`label: "\d \" \\ \n"`, `\d " \ \n`, ""},
		{`label: 'it''s \'`, `it's \`, ""},
		{`label: 'tis # so`, "'tis # so", ""},
		{`label: it's 9" long`, `it's 9" long`, ""},
		{`label: ${ctx.k}`, "${ctx.k}", ""},
		{`label: "日本"`, "日本", ""},
		{`label: 日本`, "", "GEN002"},
		{`label: "a" b`, "a", "GEN003"},
		{`label: 9" pan`, "", "DIP000"},
		{"label:\n\n      a  \n        b\n     c\n\n      # d\n\n    # no longer", "a  \n  b\nc\n\n# d", ""},
		{"label: # remark\r\n      a\r\n\r\n      b\r\n", "a\n\nb", ""},
		{"label:\n      \"raw\\n", `"raw\n`, ""},
		{"label :\n      a: b", "", "DIP000"},
	} {
		w, found := read("workflow W\n  agent A\n    " + c.field)
		if got := w.Nodes[0].Label; got != c.want || codesOf(found) != c.codes {
			t.Errorf("%q gives %q [%s], want %q [%s]", c.field, got, codesOf(found), c.want, c.codes)
		}
	}
}

func TestGuards(t *testing.T) {
	for attributes, want := range map[string]string{
		`when ctx.n=1`:                           "ctx.n = 1",
		`when a = 'x "y"' loop`:                  `a = "x \"y\""`,
		`when a = label label: l`:                "a = label",
		`when a = b:c`:                           "a = b : c",
		`weight: 2 when when in on choice : "c"`: "when in on",
		`on fail`:                                "ctx.outcome = fail",
	} {
		w, found := read("workflow W\n  agent A\n    label: a\n  edges\n    A -> A " + attributes)
		if len(found) > 0 || w.Edges[0].Condition.Raw != want {
			t.Errorf("%s gives %s%s", attributes, dump.Diagnostics(found), dump.Outline(w.Edges))
		}
	}
}

func TestNoWordIsReserved(t *testing.T) {
	w, found := read("workflow workflow\n  vars\n    branch: main\n    loop: x\n  agent edges\n    label: a\n  parallel agent -> else, loop\n  edges\n    edges -> else\n    \"else\" -> loop loop\n")
	if len(found) > 0 || w.Vars["branch"] != "main" || w.Nodes[0].ID != "edges" || w.Edges[1].From != "else" || !w.Edges[1].Restart {
		t.Fatal(dump.Diagnostics(found), dump.Outline(w))
	}
}

func TestRefusals(t *testing.T) {
	var deep strings.Builder
	for depth := range 1100 {
		fmt.Fprintf(&deep, "%*sk: v\n", depth+1, "")
	}
	for text, want := range map[string]string{
		"":                                             "the file has no workflow",
		"# only a comment\n":                           "the file has no workflow",
		"workflow W":                                   `nothing is indented under "workflow W"`,
		"  workflow W\n    start: A":                   "indented too far",
		"digraph G { a -> b }":                         "this file is DOT",
		"dip 0\nworkflow W\n  start: A":                "whole number from 1",
		"workflow W\n  start: A\ndip 2":                "must come first",
		"workflow W\n  edges\n  start: A":              `nothing is indented under "edges"`,
		"workflow W\n  vars\n   a: 1\n   a: 2":         "declared twice",
		"workflow W\n  agent A\n    writable_paths: ,": "must not be empty",
		"workflow W\n  manager_loop M\n    steer_context: a=1, b":           "is not key=value",
		"workflow W\n  parallel P -> A\n    branch: A":                      `has no field "branch"`,
		"workflow W\n  agent A\n    prompt: |\n      Go.":                   `takes no "|" marker`,
		"workflow W\n  agent A\n    prompt: >-\n      Go: on.":              `takes no ">-" marker`,
		"workflow W\n  manager_loop M\n    steer_context: a=1, =2":          `"=2" in steer_context is not key=value`,
		"workflow W\n" + deep.String():                                      "limit of 1000 levels",
		"workflow W\n" + strings.Repeat("  nonsense\n", 500):                "stopped after 50 syntax errors",
		"workflow W\n  agent A\n" + strings.Repeat("    unknown: 1\n", 500): "stopped after 50 syntax errors",
	} {
		_, found := read(text)
		if !found.HasErrors() || len(found) > 51 || !strings.Contains(dump.Diagnostics(found), want) {
			t.Errorf("%.60q gives %.300s, want %q", text, dump.Diagnostics(found), want)
		}
	}
}

func FuzzRead(f *testing.F) {
	seeds, _ := filepath.Glob("../../golden/*/*.dip")
	for _, seed := range seeds {
		text, _ := os.ReadFile(seed)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, found := read(text)
		for _, d := range found {
			if !d.Span.Located() || d.Span.End < d.Span.Start || int(d.Span.End) > len(text) {
				t.Fatalf("%v has no place in the file", d)
			}
		}
	})
}

func TestAFloodOfWarningsIsCutShortAndHidesNoOther(t *testing.T) {
	_, found := read("workflow W\n  agent A\n    label: a\n" + strings.Repeat("    {\n", 5*maxWarnings) + "    label: b\n")
	if len(found) != maxWarnings+2 || !strings.Contains(found[maxWarnings].Message, "left out") || found[maxWarnings+1].Code != repeatedField.Code {
		t.Errorf("%d findings, ending %v", len(found), found[max(0, len(found)-3):])
	}
}

func TestHabitsOfOtherLanguagesGetTheirOwnHelp(t *testing.T) {
	for line, want := range map[string]string{"// note": "starts with #", "parallel P -> [A, B]": "no brackets"} {
		if _, found := read("workflow W\n  " + line + "\n"); !strings.Contains(dump.Diagnostics(found), want) {
			t.Errorf("%s gives %s", line, dump.Diagnostics(found))
		}
	}
}
