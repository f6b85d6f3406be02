package resolve_test

import (
	"cmp"
	"fmt"
	"maps"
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
			code, _, _ := strings.Cut(strings.Split(texts[path], "\n")[edge.Line-1], "//=")
			isWritten := strings.Contains(code, strings.TrimSuffix(edge.Name, "!"))
			if isWritten && !slices.Contains(resolve.New(repo).Incoming(edge.Target), edge) {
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

// checkUsers checks the symbols that use each of some others, imports aside. One
// whose every use is a guess has a question mark, and a file stands for its top level.
func checkUsers(t *testing.T, texts files, want map[string]string) {
	t.Helper()
	repo := read(texts)
	for path, facts := range repo.Sources {
		if facts.Problem != "" {
			t.Errorf("%s: %s", path, facts.Problem)
		}
	}
	for symbol, users := range want {
		wanted := resolve.Ref{Path: symbol}
		if strings.Contains(symbol, ":") {
			wanted = repo.ref(t, symbol)
		}
		isBound := map[string]bool{}
		for _, edge := range resolve.New(repo).Incoming(wanted) {
			line := strings.TrimSpace(strings.Split(texts[edge.Source.Path], "\n")[edge.Line-1])
			if wanted.Symbol != 0 && (edge.Relation == fact.RelationImports || strings.HasPrefix(line, "import ")) {
				continue
			}
			user := cmp.Or(repo.Sources[edge.Source.Path].QualifiedName(edge.Source.Symbol), edge.Source.Path)
			isBound[user] = isBound[user] || edge.Confidence != resolve.Guess
		}
		var got []string
		for _, user := range slices.Sorted(maps.Keys(isBound)) {
			if !isBound[user] {
				user += "?"
			}
			got = append(got, user)
		}
		if strings.Join(got, " ") != users {
			t.Errorf("users of %s\n got %s\nwant %s", symbol, strings.Join(got, " "), users)
		}
	}
}
