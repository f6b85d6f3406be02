package lower

import (
	"testing"

	"dipgen/diag"
)

func TestFirstWordsNameTheLanguageWhereNoSuffixDoes(t *testing.T) {
	for text, want := range map[string]*Language{
		"// tea\nstrict digraph G {}":     Dot,
		"// tea\ngraph brew {\n  start a": Rag,
		"state Pot // hot\n{":             Rag,
		"# graph brew {\nworkflow Brew":   Dip,
		"graph":                           Dip,
		"":                                Dip,
	} {
		if got := Of(&diag.File{Name: "<stdin>", Text: text}); got != want {
			t.Errorf("%q is read as %s, want %s", text, got.Name, want.Name)
		}
	}
	if got := Of(&diag.File{Name: "a.DIP", Text: "graph g {"}); got != Dip {
		t.Errorf("the suffix gave way to %s", got.Name)
	}
}
