package graphtext

import (
	"testing"

	"dipgen/codegraph"
)

func TestALongPlaceKeepsItsFileAndLine(t *testing.T) {
	for path, want := range map[string]string{
		"store/store.go":                       "store/store.go:7",
		"services/billing/internal/tax/vat.go": "…/billing/internal/tax/vat.go:7",
	} {
		if got := shortPlace(codegraph.Node{Path: path, Line: 7}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
