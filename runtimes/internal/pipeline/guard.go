package pipeline

import (
	"iter"
	"strings"

	"dipgen/ir"
)

// Comparisons yields each comparison of the edge's guard, and whether it is negated.
func (e *Edge) Comparisons() iter.Seq2[ir.Comparison, bool] {
	return (&ir.Condition{Predicate: e.When}).Comparisons()
}

// Guard returns the text of the edge's condition.
func (e *Edge) Guard() string { return strings.TrimSpace(e.Edge.Attributes.Value("condition")) }

// Clause is one part of a guard that is cut at each `&&`, and then at `!=` or `=`,
// as the spec prescribes. Op is empty for a key that stands alone.
type Clause struct{ Text, Key, Op, Value string }

// Clauses cuts a guard into its clauses.
func Clauses(guard string) []Clause {
	var clauses []Clause
	for text := range strings.SplitSeq(guard, "&&") {
		text = strings.TrimSpace(text)
		if text == "" {
			continue
		}
		clause := Clause{Text: text, Key: text}
		for _, op := range []string{"!=", "="} {
			if key, value, found := strings.Cut(text, op); found {
				clause.Key, clause.Op, clause.Value = strings.TrimSpace(key), op, strings.TrimSpace(value)
				break
			}
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

// Compare returns the test of a key, as a guard writes it, against a value.
func Compare(key, op, value string) ir.Predicate {
	return ir.Comparison{Variable: strings.TrimPrefix(key, "context."), Op: op, Value: value}
}

// Truthy returns the test that a key is set, to none of some words.
func Truthy(key string, falseWords ...string) ir.Predicate {
	tests := []ir.Predicate{Compare(key, "!=", "")}
	for _, word := range falseWords {
		tests = append(tests, Compare(key, "!=", word))
	}
	return All(tests)
}

// All returns the test that all of some tests pass.
func All(tests []ir.Predicate) ir.Predicate {
	switch len(tests) {
	case 0:
		return ir.Comparison{Op: "="} // the empty key is always empty
	case 1:
		return tests[0]
	}
	return ir.And(tests)
}

// Unknown returns a guard that may hold or not: a key of its own says which.
func Unknown(guard string) ir.Predicate { return Compare("internal."+guard, "=", "true") }

// IsPath reports whether a key is names joined by dots.
func IsPath(key string) bool {
	for name := range strings.SplitSeq(key, ".") {
		if !IsName(name) {
			return false
		}
	}
	return true
}

// IsName reports whether text is ASCII letters, digits and underscores, and starts with no digit.
func IsName(text string) bool {
	for i, b := range []byte(text) {
		if b != '_' && (b|0x20 < 'a' || b|0x20 > 'z') && (i == 0 || b < '0' || b > '9') {
			return false
		}
	}
	return text != ""
}

// Truth is what can be said of a guard when only the outcome is known.
type Truth uint8

// The truths, in order.
const (
	Never Truth = iota
	Maybe
	Always
)

// TruthOf returns whether a guard holds after an outcome, given in the runtime's word.
func TruthOf(guard ir.Predicate, outcome string) Truth {
	switch guard := guard.(type) {
	case ir.Comparison:
		if guard.Variable != "outcome" {
			return Maybe
		} else if guard.Holds(outcome) {
			return Always
		}
	case ir.Not:
		return Always - TruthOf(guard.Operand, outcome)
	case ir.And:
		truth := Always
		for _, operand := range guard {
			truth = min(truth, TruthOf(operand, outcome))
		}
		return truth
	case ir.Or:
		truth := Never
		for _, operand := range guard {
			truth = max(truth, TruthOf(operand, outcome))
		}
		return truth
	}
	return Never
}
