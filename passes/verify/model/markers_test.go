package model

import (
	"regexp"
	"slices"
	"testing"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

func TestMarkersOfAPattern(t *testing.T) {
	for pattern, want := range map[string][]string{
		"^(red|green)$": {"red", "green"}, "^tests-(pass|passed)$": {"pass", "passed"}, "^v[12]$": {"v1", "v2"},
		`^(\w+)$`: {"*"}, "(?i)ok": {"*"}, `^(empty|size-\d+)$`: {"empty", "size-*"}, `^(?:a|b): ([^ ]{2,})`: {"*", "*"},
	} {
		var got []string
		for _, form := range compileMarkers(pattern).forms {
			got = append(got, form.marker.Fill("*"))
			if !regexp.MustCompile(pattern).MatchString(form.example) {
				t.Errorf("%s does not match its example %q", pattern, form.example)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", pattern, got)
		}
	}
}

// However a value has been split, every string must lie in a part whose sample gives the same answers.
func TestSplittingLosesNoString(t *testing.T) {
	comparisons := []ir.Comparison{
		{Op: "=", Value: "ab"}, {Op: "contains", Value: "b"}, {Op: "startswith", Value: "a"}, {Op: "endswith", Value: "1"},
		{Op: "<", Value: "2"}, {Op: ">=", Value: "1"}, {Op: "matches", Value: `^\d+$`}, {Op: ir.IsSet},
	}
	for _, text := range []string{"", "ab", "a1", "b", "ab1", "0", "1", "1.5", "21", "x"} {
		for first := range comparisons {
			all := newValues()
			v := all.any
			for _, comparison := range slices.Concat(comparisons[first:], comparisons[:first])[:3] {
				parts := all.split(v, stepper.NewTest(comparison))
				i := slices.IndexFunc(parts, func(p part) bool { return p.admits(text) && comparison.Holds(p.sample) == comparison.Holds(text) })
				if i < 0 {
					t.Fatalf("%q is lost at %v, starting from %v", text, comparison, comparisons[first])
				}
				v = parts[i].value
			}
		}
	}
}
