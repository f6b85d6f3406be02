package dot_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/internal/files/textfile"
	lowerdot "dipgen/lower/dot"
	"dipgen/passes/compare"
)

func formatted(text string) (string, bool) {
	file, found := textfile.Decode("f.dot", []byte(text))
	if found.HasErrors() || len(lowerdot.SyntaxErrors(file)) > 0 {
		return "", false
	}
	tree, _, _, _ := lowerdot.Read(file)
	tokens, _ := lowerdot.Tokens(file)
	return string(dot.Format(tree, tokens)), true
}

func TestLayout(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a statement a line", `digraph G{rankdir = LR;a[shape=box,label="A"]a->b->c}`,
			"digraph G {\n  rankdir=LR;\n  a [shape=box, label=\"A\"]\n  a -> b -> c\n}\n"},
		{"a broken list gets a line for each attribute", "digraph {\na [x=1, y=2,\n\n\n z=3]\n}",
			"digraph {\n  a [\n    x=1,\n    y=2,\n\n    z=3\n  ]\n}\n"},
		{"a string's lines stay", "digraph {\n\ta [p=\"one  \n\t two\", q=<<b>\n x</b>>]\n}",
			"digraph {\n  a [p=\"one  \n\t two\", q=<<b>\n x</b>>]\n}\n"},
		{"groups", "digraph {\n{a b}->{c}\nsubgraph s\n{\n\nd;e\n\n}\n{\n}\n}",
			"digraph {\n  { a b } -> { c }\n  subgraph s {\n    d;\n    e\n  }\n  {}\n}\n"},
		{"a broken chain", "digraph {\na -> b\n-> c:p : n\n[w = -1]\n}", "digraph {\n  a -> b\n    -> c:p:n [w=-1]\n}\n"},
		{"comments", "\n// top  \n\n\n/* two\n lines */ digraph { // head\n\n// above\na /* in */ [ // list\nx=1 // last\n// below\n]\n# margin\n\n// end\n} // after",
			"// top\n\n/* two\n lines */ digraph { // head\n  // above\n  a /* in */ [ // list\n    x=1 // last\n    // below\n  ]\n# margin\n\n  // end\n} // after\n"},
		{"line ends", "digraph {\r\n a [p=\"x\r\ny\"] // c\r\n}\r\n", "digraph {\n  a [p=\"x\ny\"] // c\n}\n"},
		{"two graphs", "strict graph {a--b} digraph{}", "strict graph {\n  a -- b\n}\ndigraph {}\n"},
	} {
		if got, _ := formatted(c.text); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

// words returns a file's tokens and comments in order.
func words(file *diag.File) (all []string) {
	tokens, comments := lowerdot.Tokens(file)
	tokens = append(tokens, comments...)
	slices.SortFunc(tokens, func(a, b diag.Span) int { return int(a.Start - b.Start) })
	for _, token := range tokens {
		all = append(all, strings.TrimRight(strings.ReplaceAll(token.Text(), "\r\n", "\n"), " \t\r\f"))
	}
	return all
}

func formatsFaithfully(t *testing.T, text string) (parses bool) {
	once, parses := formatted(text)
	if !parses {
		return false
	}
	if twice, _ := formatted(once); twice != once {
		t.Fatalf("%q formats to %q, and then to %q", text, once, twice)
	}
	before, _ := textfile.Decode("f.dot", []byte(text))
	after := &diag.File{Name: "f.dot", Text: once}
	if !slices.Equal(words(before), words(after)) {
		t.Fatalf("%q formats to %q, which has other tokens or comments", text, once)
	}
	_, was, _, _ := lowerdot.Read(before)
	_, is, _, _ := lowerdot.Read(after)
	if differences := compare.Workflows(was, is); len(differences) > 0 {
		t.Fatalf("%q formats to %q: %v", text, once, differences)
	}
	return true
}

// randomDot is a graph with blanks and comments of every kind between any two tokens.
func randomDot(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rules := map[string][]string{
		"FILE":      {"digraph ID BLOCK", "strict digraph BLOCK", "digraph BLOCK digraph ID BLOCK"},
		"BLOCK":     {"{ }", "{ STATEMENT }", "{ STATEMENT STATEMENT STATEMENT }", "{ ; STATEMENT STATEMENT }"},
		"STATEMENT": {"END LIST", "END ;", "END -> END LIST ;", "END -> END -> END", "node LIST", "graph LIST LIST", "ID = VALUE ; ;"},
		"END":       {"ID", "ID", "ID", "ID", "ID , ID", "ID : ID : ID", "BLOCK", "subgraph ID BLOCK"},
		"LIST":      {"[ ]", "[ ID = VALUE ]", "[ ID = VALUE , ID = VALUE , ]", "[ ID = VALUE ID = VALUE ; ID = VALUE ]"},
		"VALUE":     {"ID", "ID", "ID : ID", "edge"},
		"ID":        {"a", "b", "prompt", "-1.5", "x-y", `"q"`, "\"two\n\tlines\"", `"}//\""`, "\"x\r\ny\"", `"s" + "t"`, "<<b>]</b>>", "é"},
	}
	var out strings.Builder
	var expand func(symbol string)
	expand = func(symbol string) {
		switch choices := rules[symbol]; {
		case choices == nil:
			out.WriteString(symbol + pick(" ", " ", " ", " ", " ", " ", " ", "\t", "\n", "\r\n", "\n\n\n ", "/* b */", "\n/* b\n */ ", "// c \n", "\n\n// d\n", "\n# e\n", " #\n\n"))
			return
		case out.Len() > 600:
			choices = choices[:1]
			fallthrough
		default:
			for part := range strings.SplitSeq(pick(choices...), " ") {
				expand(part)
			}
		}
	}
	expand("FILE")
	return out.String()
}

func TestFormatOfRandomDot(t *testing.T) {
	for seed := range uint64(1000) {
		if text := randomDot(seed); !formatsFaithfully(t, text) {
			t.Fatalf("%q does not parse", text)
		}
	}
}

func TestFormatOfRealPipelines(t *testing.T) {
	count := 0
	for _, root := range []string{"../../golden", "../../examples", "../../../shared/dialects", "../../../shared/corpus"} {
		_ = filepath.WalkDir(root, func(path string, _ os.DirEntry, _ error) error {
			if text, err := os.ReadFile(path); err == nil && slices.Contains(lowerdot.Suffixes, filepath.Ext(path)) && formatsFaithfully(t, string(text)) {
				count++
			}
			return nil
		})
	}
	t.Logf("%d files", count)
	if count == 0 {
		t.Error("no pipeline was found")
	}
}

func FuzzFormat(f *testing.F) {
	for seed := range uint64(40) {
		f.Add(randomDot(seed))
	}
	f.Fuzz(func(t *testing.T, text string) { formatsFaithfully(t, text) })
}
