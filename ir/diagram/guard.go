package diagram

import (
	"cmp"
	"strings"

	"dipgen/ir"
)

// shortGuard returns a condition in as few words as keep its sense.
func shortGuard(condition *ir.Condition) string {
	if condition.Predicate == nil {
		return condition.Raw
	}
	return shortPredicate(condition.Predicate)
}

func shortPredicate(predicate ir.Predicate) string {
	join := func(operands []ir.Predicate, word string) string {
		parts := make([]string, len(operands))
		for i, operand := range operands {
			parts[i] = shortPredicate(operand)
		}
		return strings.Join(parts, word)
	}
	switch predicate := predicate.(type) {
	case ir.Not:
		switch operand := predicate.Operand.(type) { // two negations cancel
		case ir.Not:
			return shortPredicate(operand.Operand)
		case ir.Comparison:
			if operand.Op == "!=" {
				operand.Op = "="
				return shortComparison(operand)
			}
		}
		return "not " + shortPredicate(predicate.Operand)
	case ir.And:
		return join(predicate, " and ")
	case ir.Or:
		return join(predicate, " or ")
	case ir.Comparison:
		return shortComparison(predicate)
	}
	return ""
}

func shortComparison(c ir.Comparison) string {
	variable, value := shortVariable(c.Variable), cmp.Or(c.Value, `""`)
	if variable == "outcome" || variable == "tool_marker" || variable == "tool_stdout" {
		switch c.Op { // a node's own result needs no name
		case "=", "==":
			return value
		case "!=":
			return "not " + value
		case "contains":
			return "…" + value + "…"
		case "startswith":
			return value + "…"
		case "endswith":
			return "…" + value
		}
	}
	return variable + " " + c.Op + " " + value
}

func shortVariable(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "ctx."), "context.")
}

// verdict returns MarkSuccess or MarkFailure if a condition holds only on that
// outcome.
func verdict(condition *ir.Condition) Marks {
	if condition == nil {
		return 0
	}
	operands, ok := condition.Predicate.(ir.And)
	if !ok {
		operands = ir.And{condition.Predicate}
	}
	for _, operand := range operands {
		not, negated := operand.(ir.Not)
		if negated {
			operand = not.Operand
		}
		c, ok := operand.(ir.Comparison)
		if !ok || shortVariable(c.Variable) != "outcome" {
			continue
		}
		success, failure := c.Holds("success") != negated, c.Holds("fail") != negated
		if success && !failure {
			return MarkSuccess
		} else if failure && !success {
			return MarkFailure
		}
	}
	return 0
}
