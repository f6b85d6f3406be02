package graphtext

import (
	"testing"

	"dipgen/codegraph"
)

func TestSourceCannotDriveTheTerminal(t *testing.T) {
	var p Page
	p.Excerpt(codegraph.Excerpt{
		Node:   codegraph.Node{ID: "a\u202e.go:f", Path: "a\u202e.go", Kind: "function", Name: "f", StartLine: 1, EndLine: 3},
		Source: "func f() {\r\n\tprint(`\x1b[2J`)\r\n}\n",
	})
	if got, want := p.String(), "a\\u202e.go:1-3  function  f\nfunc f() {\n\tprint(`\\x1b[2J`)\n}\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
