// Package routes answers the questions about a node's ways out that lint, the
// analyses and the verifier share. It is part of the compiler's inside.
package routes

import (
	"slices"
	"strings"

	"dipgen/ir"
)

// Exhaustive reports whether the guards on the arcs out of a node are taken to
// cover every case: success with failure, two or more values of one variable
// and nothing else, or a comparison with its negation.
func Exhaustive(out []ir.Arc) bool {
	return isPartition(out) || HasOutcomePair(out) || hasComplement(out)
}

// HasOutcomePair reports whether one arc is for success and another for failure.
func HasOutcomePair(out []ir.Arc) bool {
	return hasOutcomePair(out, "ctx.outcome") || hasOutcomePair(out, "outcome")
}

func isPartition(out []ir.Arc) bool {
	guarded, variable := 0, ""
	for _, arc := range out {
		if arc.Guard() == nil {
			continue
		}
		test, ok := arc.Guard().Equality()
		if !ok || guarded > 0 && test.Variable != variable {
			return false
		}
		guarded, variable = guarded+1, test.Variable
	}
	return guarded >= 2
}

func hasOutcomePair(out []ir.Arc, variable string) bool {
	var success, failure bool
	for _, arc := range out {
		if test, ok := arc.Guard().Equality(); ok && test.Variable == variable {
			success, failure = success || test.Value == "success", failure || isFailure(test.Value)
		}
	}
	return success && failure
}

func hasComplement(out []ir.Arc) bool {
	negated := map[ir.Comparison]bool{}
	for _, arc := range out {
		if not, ok := predicate(arc).(ir.Not); ok {
			if test, ok := not.Operand.(ir.Comparison); ok {
				negated[test] = true
			}
		}
	}
	return slices.ContainsFunc(out, func(arc ir.Arc) bool {
		test, ok := predicate(arc).(ir.Comparison)
		return ok && negated[test]
	})
}

func predicate(arc ir.Arc) ir.Predicate {
	if arc.Guard() == nil {
		return nil
	}
	return arc.Guard().Predicate
}

func isFailure(outcome string) bool { return outcome == "fail" || outcome == "failure" }

// IsFailEdge reports whether an arc's guard is exactly "the outcome is failure".
func IsFailEdge(arc ir.Arc) bool {
	test, ok := arc.Guard().Equality()
	return ok && (test.Variable == "ctx.outcome" || test.Variable == "outcome") && isFailure(test.Value)
}

// HasFailureRoute reports whether a node, with its arcs out, says itself where
// a failure goes. The defaults' on_failure does not count.
func HasFailureRoute(node *ir.Node, out []ir.Arc) bool {
	retry := node.Retry
	return retry.FallbackTarget != "" || retry.RetryTarget != "" && retry.MaxRetries > 0 || slices.ContainsFunc(out, IsFailEdge)
}

// Markers returns, sorted, the values that a marker_grep can give, or nil if it
// is more than one literal or a group of them: ^(red|green)$.
func Markers(pattern string) []string {
	pattern = strings.TrimSuffix(strings.TrimPrefix(pattern, "^"), "$")
	markers := []string{pattern}
	if strings.HasPrefix(pattern, "(") && strings.HasSuffix(pattern, ")") {
		markers = strings.Split(pattern[1:len(pattern)-1], "|")
	}
	for _, marker := range markers {
		if marker == "" || strings.ContainsAny(marker, `.*+?[]{}()|\^$`) {
			return nil
		}
	}
	slices.Sort(markers)
	return slices.Compact(markers)
}
