package rag

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/diag"
	gen "dipgen/gen/rag"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/lower/internal/harness"
	"dipgen/lower/internal/harness/harnesstest"
)

func read(text string) ([]*ir.Blueprint, diag.List) {
	_, graphs, found := Read(&diag.File{Name: "t", Text: text})
	return graphs, found
}

func TestLexerTable(t *testing.T) {
	harnesstest.SameTokens(t, lexerTable, gen.NewRagLexer,
		"graph", "send", "s", "ms", "h", "1", ".", "-", ">", `"`, `"""`, `\`, "\n", "\r\n", " ", "//", "{", "]", ":", "é")
}

func TestMistakes(t *testing.T) {
	for _, test := range []struct{ source, want string }{
		{"graph g {\n  # a start note\n  start a\n}", `2:3 invalid-token: unexpected character "#"`},
		{"graph g { node a { prompt “hi” } }", `1:27 invalid-token: unexpected character "\u201c"`},
		{"graph g { start \ufeffa }", `1:17 invalid-token: unexpected character "\ufeff"`},
		{"graph g { defaults { k .5 } }", `1:24 invalid-token: unexpected character "."`},
		{"graph g { node a {\n prompt \"one\n two\"\n} }", "2:9 unterminated-string: the string is not closed on its line"},
		{"graph g { node a { prompt \"\"\"\n text \"\"\"\n} }", "1:27 unterminated-string: the long string is never closed"},
		{`graph g { node a { prompt "\\ \é" } }`, `1:31 invalid-escape: \é is not an escape`},
		{"graph g { node a { prompt \"\"\"\n  a\n\tb\n  \"\"\" } }", `3:1 bad-indent: this line does not begin with the indent of the closing """`},
		{"graph g { node a { promt \"x\" } }", `1:20 unexpected-token: "promt" is not an item of a node`},
		{"graph g { node a { model big } }", `1:26 unexpected-token: expected a string after "model", found "big"`},
		{"graph g { node a { tools [\"a\"\n\"b\"]\n} }", `2:1 unexpected-token: expected "]" or "," after a string, found a string`},
		{`graph g { node a { tools ["a", 5] } }`, `1:32 unexpected-token: expected a string or "]" after ",", found "5"`},
		{"graph g { node a { timeout 5min } }", `1:29 unexpected-token: "min" is not an item of a node`},
		{"graph g { a -> b -> c }", `1:18 unexpected-token: expected a name or "}" after "b", found "->"`},
		{"graph g { start -> a }", `1:17 unexpected-token: expected a name after "start", found "->"`},
		{"graph g { strat a }", `1:17 unexpected-token: expected "->" after "strat", found "a"`},
		{"graph g { node a {\n node b {}\n node c {} }", `2:2 unexpected-token: expected "}", found "node"`},
		{"graph g { node a { routes { x -> y", `1:35 unexpected-token: expected "}", found the end of the file`},
		{"graph g {} }", `1:12 unexpected-token: expected "graph" or "state" after "}", found "}"`},
		{`graph g { allow tool [] }`, `1:17 unexpected-token: "tool" is not a class of capability`},
		{"graph g { state S { a: t\n b: t r } }", `1:21 missing-reducer: field "a" has no reducer`},
		{"state S { a: t r, b: t r }", `1:17 unexpected-token: expected a name or "}" after "r", found ","`},
		{"state S {} graph g { state S {} }", `1:22 duplicate-state: state "S" is declared twice`},
		{"graph g {\n node a { prompt \"hi }\n node b { tools [\"x] }\n}", "2:18 unterminated-string: the string is not closed on its line\n" +
			"3:18 unterminated-string: the string is not closed on its line"},
		{"graph g { node a {\n tools [\"x]\n nxt b\n prompt \"one\n two, or 3.\"\n modle \"m\"\n} }", "2:9 unterminated-string: the string is not closed on its line\n" +
			`3:2 unexpected-token: "nxt" is not an item of a node` + "\n4:9 unterminated-string: the string is not closed on its line\n" +
			`6:2 unexpected-token: "modle" is not an item of a node`},
		{"graph g {\n node a {\n node b { nxt a }\n node c {\n node d {}\n}", `3:2 unexpected-token: expected "}", found "node"` + "\n" +
			`3:11 unexpected-token: "nxt" is not an item of a node` + "\n" + `5:2 unexpected-token: expected "}", found "node"`},
		{"graph g { node a { node b {} } node c {} }", `1:20 unexpected-token: expected "}", found "node"`},
		{
			"graph g {\n node a { kind 5 }\n node b {\n  bogus { x 1 }\n  next \"c\"\n }\n}",
			`2:16 unexpected-token: expected a name after "kind", found "5"` + "\n" +
				`4:3 unexpected-token: "bogus" is not an item of a node` + "\n" +
				`5:8 unexpected-token: expected a name after "next", found a string`,
		},
	} {
		_, found := read(test.source)
		var lines []string
		for _, d := range found {
			at := d.Span.Position()
			lines = append(lines, fmt.Sprintf("%d:%d %s: %s", at.Line, at.Column, strings.TrimPrefix(d.Code, "E-rag-"), d.Message))
		}
		if got := strings.Join(lines, "\n"); got != test.want {
			t.Errorf("%q:\n%s\nwant:\n%s", test.source, got, test.want)
		}
	}
}

func TestLiterals(t *testing.T) {
	for source, want := range map[string]string{
		"k 1m30s":     `k=str:"1m30s"`,
		"k: 0.5h":     `k=str:"0.5h"`,
		"k 2sx 3":     `k=num:"2" sx=num:"3"`,
		"k 1m30 x":    `k=num:"1" m30=ident:"x"`,
		"k -5s x":     `k=num:"-5" s=ident:"x"`,
		"k\u300030.0": `k=num:"30"`,

		"k \"\"\"\n\"\"\"": `k=str:""`,
		"k \"\"\" \r\n  a\\n \"\"\"\r\n \r\n    b \r\n  \"\"\"": `k=str:"a\\n \"\"\"\n\n  b "`,
	} {
		graphs, found := read("graph g { defaults { " + source + " } }")
		var pairs []string
		for _, pair := range graphs[0].Defaults {
			pairs = append(pairs, fmt.Sprintf("%s=%s:%q", pair.Key.Text, pair.Value.Kind, pair.Value.Text))
		}
		if got := strings.Join(pairs, " "); got != want || len(found) > 0 {
			t.Errorf("%q gives %s %v, want %s", source, got, found, want)
		}
	}
}

func TestReplacedItemIsNotChecked(t *testing.T) {
	graphs, found := read("graph g { node a { timeout 9999999h timeout 1s } }")
	if len(found) != 1 || found[0].Code != repeatedItem.Code || graphs[0].Nodes[0].Timeout.Text != "1s" {
		t.Errorf("got %v and %v", graphs[0].Nodes[0].Timeout, found)
	}
}

func TestErrorsAreCapped(t *testing.T) {
	for _, line := range []string{"@\n", `prompt "\d"` + "\n", "k 1s1.1s1.1s1.1s_\n"} {
		_, found := read("graph g { node a {\n" + strings.Repeat(line, 5000) + "} }")
		if len(found) < harness.MaxMistakes || len(found) > harness.MaxMistakes+1 {
			t.Errorf("%q: %d findings", line, len(found))
		}
	}
}

func TestEveryCutOfAFileIsRead(t *testing.T) {
	for seed := range uint64(2) {
		source := ragtest.Source(seed)
		for end := range len(source) {
			survive(t, source[:end])
			survive(t, source[:end]+"@"+source[end:])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, rule := range Rules {
		f.Add(rule.Example)
	}
	f.Add(ragtest.Source(1))
	f.Fuzz(survive)
}

// survive checks that any text gives located findings and a picture.
func survive(t *testing.T, text string) {
	graphs, found := read(text)
	for _, d := range found {
		if !d.Span.Located() || int(d.Span.End) > len(text) || d.Span.Start > d.Span.End {
			t.Fatalf("%q: %v has the span %d-%d", text, d, d.Span.Start, d.Span.End)
		}
	}
	drawn, boxes := diagram.OfBlueprints(graphs, found...), map[string]bool{}
	for _, box := range drawn.Nodes {
		boxes[box.ID] = true
	}
	for _, arrow := range drawn.Edges {
		if !boxes[arrow.From] || !boxes[arrow.To] {
			t.Fatalf("%q: the arrow %s -> %s lacks a box", text, arrow.From, arrow.To)
		}
	}
}
