package model

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// value is an abstract value: it stands for all the strings that a context key may
// hold at some point. It starts as wide as its writer allows, and is split only
// when a guard tests it. So a node that sets twenty keys adds no states by doing so.
//
// It has one of four forms: a list of strings, a constraint, a union, or the
// results of a fan-out.
type value struct {
	id     int
	sample string // one of the strings

	among []string

	// A constraint is those strings of wider for which test gives passes. With no
	// test it is all strings.
	wider  *value
	test   *stepper.Test
	passes bool
	depth  int // how many tests

	union []part

	fan *FanResult

	splits map[*stepper.Test][]part
}

// part is some of the strings of a value.
type part struct {
	*value
	unlikely bool // it takes an accident, such as a killed process
}

// values makes each value once, so that states can be compared by their IDs.
type values struct {
	count  int
	finite map[string]*value
	any    *value
}

func newValues() *values {
	all := &values{finite: map[string]*value{}}
	all.any = all.add(&value{sample: trace.AnythingElse})
	return all
}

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

// mostly returns a value that is one string, unless by accident.
func (all *values) mostly(text string) *value {
	key := "\x01" + text
	if all.finite[key] == nil {
		all.finite[key] = all.unionOf([]part{{value: all.oneOf(text)}, {all.any, true}})
	}
	return all.finite[key]
}

// matching returns the strings that a text with gaps stands for. sample is one of them.
func (all *values) matching(text script.Text, sample string) *value {
	pieces := text.Pieces()
	if len(pieces) == 1 {
		return all.oneOf(pieces[0])
	}
	v := all.any
	for i, piece := range pieces {
		op := "contains"
		if i == 0 {
			op = "startswith"
		} else if i == len(pieces)-1 {
			op = "endswith"
		}
		if piece != "" {
			test := stepper.NewTest(ir.Comparison{Op: op, Value: piece})
			v = all.add(&value{sample: sample, wider: v, test: test, passes: true, depth: v.depth + 1})
		}
	}
	return v
}

// unionOf joins parts. Those that are likely must come first.
func (all *values) unionOf(parts []part) *value {
	parts = withoutRepeats(parts)
	if len(parts) == 1 && !parts[0].unlikely {
		return parts[0].value
	}
	return all.add(&value{sample: parts[0].sample, union: parts})
}

func withoutRepeats(parts []part) []part {
	seen := make(map[*value]bool, len(parts))
	return slices.DeleteFunc(parts, func(p part) bool {
		repeated := seen[p.value]
		seen[p.value] = true
		return repeated
	})
}

// split divides a value into the parts that a test tells apart.
func (all *values) split(v *value, test *stepper.Test) []part {
	parts, known := v.splits[test]
	switch {
	case known:
		return parts
	case v.among != nil:
		parts = all.splitList(v, test)
	case v.union != nil:
		for _, member := range v.union {
			for _, p := range all.split(member.value, test) {
				parts = append(parts, part{p.value, p.unlikely || member.unlikely})
			}
		}
		parts = withoutRepeats(parts)
	default:
		parts = all.splitConstraint(v, test)
	}
	if v.splits == nil {
		v.splits = map[*stepper.Test][]part{}
	}
	v.splits[test] = parts
	return parts
}

func (all *values) splitList(v *value, test *stepper.Test) []part {
	var parts []part
	var passing, failing []string
	for _, text := range v.among {
		switch {
		case !test.Holds(text):
			failing = append(failing, text)
		case test.Comparison.Op == "":
			parts = append(parts, part{value: all.oneOf(text)})
		default:
			passing = append(passing, text)
		}
	}
	for _, texts := range [][]string{passing, failing} {
		if len(texts) > 0 {
			parts = append(parts, part{value: all.oneOf(texts...)})
		}
	}
	return parts
}

func (all *values) splitConstraint(v *value, test *stepper.Test) []part {
	var parts []part
	for _, text := range test.Values {
		if v.admits(text) {
			parts = append(parts, part{value: all.oneOf(text)})
		}
	}
	for _, passes := range []bool{true, false} {
		if passes && test.Comparison.Op == "" {
			continue
		}
		narrowed := &value{wider: v, test: test, passes: passes, depth: v.depth + 1}
		if narrowed.findSample() {
			parts = append(parts, part{value: all.add(narrowed)})
		}
	}
	if len(parts) == 0 || len(parts) == 1 && parts[0].among == nil { // the answer was known already
		return []part{{value: v}}
	}
	return parts
}

// admits reports whether a string is one of a value's.
func (v *value) admits(text string) bool {
	switch {
	case v.among != nil:
		return slices.Contains(v.among, text)
	case v.union != nil:
		return slices.ContainsFunc(v.union, func(p part) bool { return p.admits(text) })
	}
	for ; v.test != nil; v = v.wider {
		if v.test.Holds(text) != v.passes {
			return false
		}
	}
	return true
}

// findSample looks for a string in a constraint, and reports false if it has none.
// Regular expressions, and numbers that are also tested as text, are too hard to be
// sure of that. There a string that passes the last test will do, and playing the
// trace shows if it is real.
func (v *value) findSample() bool {
	candidates, certain := v.candidates()
	for _, candidate := range candidates {
		if v.admits(candidate) {
			v.sample = candidate
			return true
		}
	}
	for _, candidate := range candidates {
		if !certain && v.test.Holds(candidate) == v.passes {
			v.sample = candidate
			return true
		}
	}
	return false
}

// candidates lists strings of which a constraint admits one, if it admits any and
// the list is certain. For tests of substrings, that is the pieces which must be
// there, joined by a filler that no guard holds. For tests of order, it is the
// numbers at, between and beyond their limits.
func (v *value) candidates() (texts []string, certain bool) {
	var prefix, suffix string
	var pieces, matches []string
	var limits []float64
	testsText := false
	for c := v; c.test != nil; c = c.wider {
		comparison := c.test.Comparison
		testsText = testsText || slices.Contains([]string{"contains", "startswith", "endswith"}, comparison.Op)
		switch comparison.Op {
		case "<", "<=", ">", ">=":
			limit, _ := strconv.ParseFloat(comparison.Value, 64)
			limits = append(limits, limit)
		case "matches":
			matches = append(matches, examplesOf(comparison.Value)...)
			matches = append(matches, "0")
		case "contains":
			if c.passes {
				pieces = append(pieces, comparison.Value)
			}
		case "startswith":
			if c.passes && len(comparison.Value) > len(prefix) {
				prefix = comparison.Value
			}
		case "endswith":
			if c.passes && len(comparison.Value) > len(suffix) {
				suffix = comparison.Value
			}
		}
	}
	slices.Reverse(pieces)
	pieces = slices.Concat([]string{prefix}, pieces, []string{suffix})
	const filler = "\u2026\u2063"
	texts = []string{v.wider.sample, trace.AnythingElse}
	if plain := strings.Join(slices.DeleteFunc(slices.Clone(pieces), func(piece string) bool { return piece == "" }), " "); plain != "" {
		texts = append(texts, plain)
	}
	texts = slices.Concat(texts, numbersAround(limits), matches, []string{strings.Join(pieces, "…"), strings.Join(pieces, filler), ""})
	return texts, len(matches) == 0 && (len(limits) == 0 || !testsText)
}

func numbersAround(limits []float64) []string {
	slices.Sort(limits)
	var numbers []string
	for i, limit := range limits {
		around := []float64{limit, limit + 1, limit - 1, limit + 0.125, limit - 0.125}
		if i > 0 {
			around = append(around, (limits[i-1]+limit)/2)
		}
		for _, number := range around {
			numbers = append(numbers, strconv.FormatFloat(number, 'f', -1, 64))
		}
	}
	return numbers
}
