package dot

import (
	"strconv"
	"strings"
	"testing"

	"dipgen/diag"
	gen "dipgen/gen/dot"
	"dipgen/gen/dotcondition"
	"dipgen/gen/dotstyle"
	"dipgen/ir/dotform"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestLexerTables(t *testing.T) {
	harnesstest.SameTokens(t, lexerTable, gen.NewDotLexer, "digraph", "NODE", "a", "-", ">", "<", `"`, `\`, "/*", "*/", "//", "#", "\n", " ", "1.5", "é", "[", "=")
	harnesstest.SameTokens(t, conditionTable, dotcondition.NewDotConditionLexer, "and", "&", "|", "!", "=", "in", `"`, "'", `\`, " ", "x", "(", "<")
	harnesstest.SameTokens(t, styleTable, dotstyle.NewDotStyleLexer, "*", "/", "{", "}", ":", ";", `"`, " ", "\n", "x", ",")
}

func TestSyntaxErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", `1:1 the file holds no graph`},
		{"workflow Brew", `1:1 expected "digraph", found "workflow"`},
		{"graph { a -- b }", `1:1 this graph is undirected, and a pipeline's edges need a direction`},
		{"digraph { a -- b }", `1:13 an edge of a digraph is written "->", not "--"`},
		{"digraph { a -> b", `1:16 expected a node, an edge or "}", but the file ends`},
		{"digraph { a -> }", `1:16 expected a node after "->", found "}"`},
		{"digraph { } }", `1:13 expected the end of the file after "}", found "}"`},
		{"digraph { a [x] }", `1:15 expected "=" after "x", found "]"`},
		{"digraph { a [x=] }", `1:16 expected a value after "=", found "]"`},
		{"digraph { a [x='y'] }", `1:16 unexpected character "'"`},
		{"digraph { a [x=“y”] }", `1:16 U+201C '“' looks like a space or a quote, but is neither in DOT`},
		{"digraph {\u00a0a }", `1:10 U+00A0 looks like a space or a quote, but is neither in DOT`},
		{"digraph { a:p = 1 }", `1:11 expected a single name before "="`},
		{"digraph { node -> b }", `1:16 expected "[" after "node", found "->"`},
		{`digraph { a [x="y] }`, `1:16 this string has no closing quote`},
		{"digraph { /* a }", `1:11 this comment has no closing "*/"`},
		{"digraph { a [x=<<b>] }", `1:16 this HTML string has no closing ">"`},
		{"digraph {\na [x=\"1, y=\"2\"]\nb [z=\"3\"]\nc [z=\"4\"] }", `2:14 expected "=" after "2", found "]\nb [z="`},
		{"digraph {\na [x=1\nb -> c\nd [y]\n{ e -> ; f }\n}", `3:3 expected "=" after "b", found "->"|4:5 expected "=" after "y", found "]"|5:8 expected a node after "->", found ";"`},
		{"digraph { model_stylesheet=\"\n* { a: b }\n.c { d }\" }", `3:8 expected ":" in model_stylesheet, found "}", so it is ignored`},
		{"digraph { t [shape=parallelogram, type=tool, script=x, timeout=soon] }", `1:64 timeout must be a duration such as 90s, 5m or 2d, not "soon"`},
		{`digraph { a [writable_paths=""] }`, `1:14 writable_paths must not be empty`},
	} {
		var got []string
		for _, d := range read(c.text).found {
			got = append(got, strings.TrimPrefix(d.Span.String(), "f.dot:")+" "+d.Message)
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestABrokenFileKeepsItsOtherStatements(t *testing.T) {
	w := read("digraph {\n a [x]\n b -> c\n d [prompt=\"Go.\"").workflow
	if len(w.Nodes) != 4 || len(w.Edges) != 1 {
		t.Errorf("got %d nodes and %d edges, want 4 and 1", len(w.Nodes), len(w.Edges))
	}
}

func TestLimits(t *testing.T) {
	var group strings.Builder
	for i := range 1001 {
		group.WriteString(" n" + strconv.Itoa(i))
	}
	nested := func(depth int) string {
		return "digraph {" + strings.Repeat("{", depth) + "a" + strings.Repeat("}", depth) + "}"
	}
	for text, want := range map[string]string{
		nested(1000): "",
		nested(1001): "limit of 1000 levels",
		"digraph { {" + group.String() + "} -> {" + group.String() + "} }": "limit of 1000000 edges",
		"digraph {" + strings.Repeat("{}", 4_000_000) + "}":                "limit of 8000000 tokens",
		"digraph {" + strings.Repeat("a [x]\n", 60) + "}":                  "stopped after 50 syntax errors",
	} {
		found := read(text).found
		if want == "" && len(found) > 0 || want != "" && (len(found) == 0 || !strings.Contains(found[len(found)-1].Message, want)) {
			t.Errorf("%.30q: got %.200v, want %q", text, found, want)
		}
	}
}

func TestTooManyArrowsAreRefusedUnparsed(t *testing.T) {
	tree, found := parse(&diag.File{Text: "digraph { a" + strings.Repeat("->a", maxEdges+1) + " }"})
	if len(tree.Graphs) > 0 || len(found) != 1 || !strings.Contains(found[0].Message, "limit of 1000000 edges") {
		t.Errorf("got %d graphs and %.200v", len(tree.Graphs), found)
	}
}

func TestWhichFilesAreTaken(t *testing.T) {
	for _, c := range []struct {
		text           string
		claims, sought bool
	}{
		{"// note\nstrict digraph { a [shape=Mdiamond] }", true, true},
		{"digraph { START -> b }", true, true},
		{"digraph { start_node=a; a -> b }", true, true},
		{"digraph { a [shape=circle] }", true, true},
		{"digraph { a [shape=Mdiamond] b -> }", true, true},
		{"digraph { a -> b }", true, false},
		{dotform.Banner + "\ndigraph { a [shape=Mdiamond] }", true, false},
		{"graph { start -- b }", false, false},
		{"workflow digraph", false, false},
	} {
		file := &diag.File{Text: c.text}
		if claims, sought := Claims(file), Sought(file); claims != c.claims || sought != c.sought {
			t.Errorf("%q: claimed %v, sought %v", c.text, claims, sought)
		}
	}
}
