package resolve_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// checkMarked checks each line that ends in `//=` and the targets of its calls.
// They are given from left to right, by qualified name, with the line for
// one that is declared twice. Guesses and calls with no target are left out.
func checkMarked(t *testing.T, texts files) {
	t.Helper()
	repo := read(texts)
	for path, facts := range repo.Sources {
		if facts.Problem != "" {
			t.Errorf("%s: %s", path, facts.Problem)
		}
		calls := map[int][]string{}
		for _, edge := range resolve.New(repo).Edges(path) {
			if edge.Relation != fact.RelationCalls || edge.Target.Path == "" || edge.Confidence == resolve.Guess {
				continue
			}
			calls[edge.Line] = append(calls[edge.Line], repo.mark(edge.Target))
			if !slices.ContainsFunc(resolve.New(repo).Incoming(edge.Target), func(in resolve.Edge) bool { return in == edge }) {
				t.Errorf("%s:%d is not among the callers of %s", path, edge.Line, repo.id(edge.Target))
			}
		}
		for i, line := range strings.Split(texts[path], "\n") {
			code, want, marked := strings.Cut(line, "//=")
			if got := strings.Join(calls[i+1], " "); marked && got != strings.TrimSpace(want) {
				t.Errorf("%s: %s\n got %s\nwant%s", path, strings.TrimSpace(code), got, want)
			}
		}
	}
}

func (r repository) mark(ref resolve.Ref) string {
	facts := r.Sources[ref.Path]
	name := facts.QualifiedName(ref.Symbol)
	for id := range facts.Symbols {
		if other := fact.SymbolID(id); other != ref.Symbol && facts.QualifiedName(other) == name {
			return fmt.Sprintf("%s@%d", name, facts.Line(facts.Symbols[ref.Symbol].Pos))
		}
	}
	return name
}
