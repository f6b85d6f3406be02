package verify

import (
	"slices"
	"strings"

	"dipgen/runtimes/stepper"
)

// value stands for all the strings that a context key may hold at some point.
// It starts as wide as its writer allows, and is narrowed only when a guard
// tests it. So a node that sets twenty keys adds no states by doing so.
type value struct {
	id     int
	sample string // one of the strings

	among []string // all of them, or nil if there is no end to them
	// An endless value is any string with the right answers to some tests.
	wider  *value
	test   *stepper.Test
	passes bool
	depth  int // how many tests

	fan *fanResult // set instead of the above under fanKey

	splits map[*stepper.Test][]*value
}

// values makes each value once, so that states can be compared by their IDs.
type values struct {
	count  int
	finite map[string]*value
	any    *value
}

func newValues() *values {
	all := &values{finite: map[string]*value{}}
	all.any = all.add(&value{sample: anythingElse})
	return all
}

// anythingElse is how a trace shows a value that no guard names.
const anythingElse = "something else"

func (all *values) add(v *value) *value {
	all.count++
	v.id = all.count
	return v
}

func (all *values) oneOf(texts ...string) *value {
	key := strings.Join(texts, "\x00")
	if all.finite[key] == nil {
		all.finite[key] = all.add(&value{sample: texts[0], among: texts})
	}
	return all.finite[key]
}

// split divides a value into the parts that a test tells apart.
func (all *values) split(v *value, test *stepper.Test) []*value {
	parts, known := v.splits[test]
	if known {
		return parts
	}
	if v.among != nil {
		parts = all.splitFinite(v, test)
	} else {
		parts = all.splitEndless(v, test)
	}
	if v.splits == nil {
		v.splits = map[*stepper.Test][]*value{}
	}
	v.splits[test] = parts
	return parts
}

func (all *values) splitFinite(v *value, test *stepper.Test) []*value {
	var parts []*value
	var passing, failing []string
	for _, text := range v.among {
		switch {
		case !test.Holds(text):
			failing = append(failing, text)
		case test.Comparison.Op == "":
			parts = append(parts, all.oneOf(text))
		default:
			passing = append(passing, text)
		}
	}
	for _, texts := range [][]string{passing, failing} {
		if len(texts) > 0 {
			parts = append(parts, all.oneOf(texts...))
		}
	}
	return parts
}

func (all *values) splitEndless(v *value, test *stepper.Test) []*value {
	var parts []*value
	for _, text := range test.Values {
		if v.admits(text) {
			parts = append(parts, all.oneOf(text))
		}
	}
	for _, passes := range []bool{true, false} {
		if passes && test.Comparison.Op == "" {
			continue
		}
		if part := (&value{wider: v, test: test, passes: passes, depth: v.depth + 1}); part.findSample() {
			parts = append(parts, all.add(part))
		}
	}
	if len(parts) == 1 { // the answer was known already
		parts[0] = v
	}
	return parts
}

func (v *value) admits(text string) bool {
	for ; v.test != nil; v = v.wider {
		if v.test.Holds(text) != v.passes {
			return false
		}
	}
	return true
}

// findSample looks for a string in an endless value. It joins the pieces that
// must be there. The last filler is one that no guard holds, so if that string
// fails a test, every string does.
func (v *value) findSample() bool {
	var prefix, suffix string
	var pieces []string
	for part := v; part.test != nil; part = part.wider {
		switch comparison := part.test.Comparison; {
		case !part.passes:
		case comparison.Op == "contains":
			pieces = append(pieces, comparison.Value)
		case comparison.Op == "startswith" && len(comparison.Value) > len(prefix):
			prefix = comparison.Value
		case comparison.Op == "endswith" && len(comparison.Value) > len(suffix):
			suffix = comparison.Value
		}
	}
	slices.Reverse(pieces)
	pieces = slices.Concat([]string{prefix}, pieces, []string{suffix})
	const filler = "\u2026\u2063"
	plain := strings.Join(slices.DeleteFunc(slices.Clone(pieces), func(piece string) bool { return piece == "" }), " ")
	for _, v.sample = range []string{anythingElse, plain, strings.Join(pieces, "…"), strings.Join(pieces, filler)} {
		if v.sample != "" && v.admits(v.sample) {
			return true
		}
	}
	return false
}
