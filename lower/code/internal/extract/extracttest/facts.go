// Package extracttest helps to test the readers of source languages.
package extracttest

import (
	"slices"
	"strings"
	"testing"

	"dipgen/internal/form/fact"
)

// Summary puts a file's symbols, its calls in the order written, and its problem on one line.
func Summary(facts *fact.Facts) string {
	var words []string
	for id, symbol := range facts.Symbols[1:] {
		words = append(words, symbol.Kind+":"+facts.QualifiedName(fact.SymbolID(id+1)))
	}
	for _, use := range slices.SortedFunc(slices.Values(facts.Exprs), func(a, b fact.Expr) int { return int(a.Pos - b.Pos) }) {
		if use.Relation == fact.RelationCalls {
			words = append(words, use.Name+"()")
		}
	}
	return strings.TrimSpace(strings.Join(append(words, facts.Problem), " "))
}

// CheckPlaces checks that every symbol lies within the source, and every call is at its name.
func CheckPlaces(t *testing.T, facts *fact.Facts, source string) {
	t.Helper()
	for _, symbol := range facts.Symbols {
		if symbol.Start > symbol.Pos || symbol.Pos > symbol.End || int(symbol.End) > len(source) {
			t.Errorf("%+v is out of place", symbol)
		}
	}
	for _, use := range facts.Exprs {
		if use.Relation == fact.RelationCalls && !strings.HasPrefix(strings.TrimPrefix(source[use.Pos:], "r#"), use.Name) {
			t.Errorf("the call of %q is not at %d", use.Name, use.Pos)
		}
	}
}
