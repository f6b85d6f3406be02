package rag_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"dipgen/ast"
	"dipgen/backends/blueprint"
	"dipgen/backends/rag"
	"dipgen/diag"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir"
	reader "dipgen/lower/rag"
)

func read(t *testing.T, text string) (*ast.RagFile, []*ir.Blueprint) {
	t.Helper()
	tree, graphs, found := reader.Read(&diag.File{Name: "test.rag", Text: text})
	if found.HasErrors() {
		t.Fatalf("%v\nin:\n%s", found, text)
	}
	return tree, graphs
}

func meaning(graphs []*ir.Blueprint) []byte {
	var list []blueprint.Graph
	for _, graph := range graphs {
		list = append(list, blueprint.Graph{Blueprint: graph})
	}
	return blueprint.JSON(list)
}

func comments(tree *ast.RagFile) (texts []string) {
	for _, comment := range tree.Comments {
		texts = append(texts, strings.TrimRight(comment.Text(), " \t\r"))
	}
	return texts
}

// checkLaws takes any text without a syntax error.
func checkLaws(t *testing.T, source string) {
	t.Helper()
	tree, _ := reader.Parse(&diag.File{Text: source})
	once := rag.Format(tree)
	again, mistakes := reader.Parse(&diag.File{Text: string(once)})
	if len(mistakes) > 0 {
		t.Fatalf("the output does not parse: %v\n%s\nfrom:\n%s", mistakes, once, source)
	}
	if twice := rag.Format(again); !bytes.Equal(once, twice) {
		t.Fatalf("not idempotent:\n%s\nthen:\n%s\nfrom:\n%s", once, twice, source)
	}
	before, _ := reader.Lower(tree)
	after, _ := reader.Lower(again)
	if !bytes.Equal(meaning(before), meaning(after)) {
		t.Fatalf("the Blueprint changed:\n%s\nfrom:\n%s", once, source)
	}
	if !slices.Equal(comments(tree), comments(again)) {
		t.Fatalf("the comments changed:\n%s\nfrom:\n%s", once, source)
	}
}

func TestFormatIsIdempotentAndKeepsMeaningAndComments(t *testing.T) {
	for seed := range uint64(600) {
		source := ragtest.Source(seed)
		read(t, source)
		checkLaws(t, source)
	}
}

func FuzzFormat(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(ragtest.Source(seed))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, mistakes := reader.Parse(&diag.File{Text: source}); len(mistakes) == 0 {
			checkLaws(t, source)
		}
	})
}

func TestPrintReadsBackAndIsCanonical(t *testing.T) {
	for seed := range uint64(400) {
		_, graphs := read(t, ragtest.Source(seed))
		printed := rag.Print(graphs...)
		tree, again := read(t, string(printed))
		if !bytes.Equal(meaning(graphs), meaning(again)) {
			t.Fatalf("seed %d reads back as another graph:\n%s", seed, printed)
		}
		if formatted := rag.Format(tree); !bytes.Equal(printed, formatted) {
			t.Fatalf("seed %d:\n%s\nformats as:\n%s", seed, printed, formatted)
		}
	}
}

func TestFormatLayout(t *testing.T) {
	for name, test := range map[string]struct{ source, want string }{
		"empty file":   {" \n", ""},
		"only comment": {"\n\n// a  \r\n\n\n// b", "// a\n\n// b\n"},
		"lists": {
			`graph g{join[a,b]->c join[a,]->c node n{tools[]options["x"]sends[send a"i"send b]retry{}}}`,
			"graph g {\n  join [\n    a,\n    b,\n  ] -> c\n  join [a] -> c\n\n  node n {\n    tools []\n    options [\"x\"]\n" +
				"    sends [\n      send a \"i\",\n      send b,\n    ]\n    retry {}\n  }\n}\n",
		},
		"blank lines": {
			"graph g {\n\n start a\n\n\n\n channel c r\n channel d r\n // on a\n node a {\n\n}\n a->END\n\n}\ngraph h {}",
			"graph g {\n  start a\n\n  channel c r\n  channel d r\n\n  // on a\n  node a {}\n\n  a -> END\n}\n\ngraph h {}\n",
		},
		"spelling is kept": {
			"state S{a :[ t ] ? r 007 1m30s}graph g{defaults{k : 0.20 k v}}",
			"state S {\n  a: [t]? r 007 1m30s\n}\n\ngraph g {\n  defaults {\n    k: 0.20\n    k v\n  }\n}\n",
		},
		"comments stay by their tokens": {
			"graph g { // open\nnode n { model // why\n\"m\" tools [\"a\", // first\n\"b\"] retry {\n// none\n} } // close\n}",
			"graph g { // open\n  node n {\n    // why\n    model \"m\"\n    tools [\n      \"a\", // first\n      \"b\",\n    ]\n" +
				"    retry {\n      // none\n    }\n  } // close\n}\n",
		},
	} {
		tree, _ := reader.Parse(&diag.File{Text: test.source})
		if got := string(rag.Format(tree)); got != test.want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, test.want)
		}
	}
}
