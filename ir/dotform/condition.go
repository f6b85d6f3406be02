package dotform

import (
	"strings"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// ConditionText returns a guard as Attractor runtimes read it, and whether
// reading that back gives the same spelling.
func ConditionText(condition *ir.Condition) (text string, exact bool) {
	if condition.Predicate == nil {
		// With no Problem, this is a DOT condition that .dip cannot say, kept as it came.
		return condition.Raw, condition.Problem == "" && condition.Raw != ""
	}
	p := conditionPrinter{exact: condition.Raw == condition.Predicate.String()}
	p.print(condition.Predicate, false)
	return p.String(), p.exact
}

type conditionPrinter struct {
	strings.Builder
	exact bool
}

func (p *conditionPrinter) print(predicate ir.Predicate, negated bool) {
	switch predicate := predicate.(type) {
	case ir.Or:
		p.join(predicate, " || ")
	case ir.And:
		p.join(predicate, " && ")
	case ir.Not:
		p.exact = p.exact && !negated
		p.print(predicate.Operand, !negated)
	case ir.Comparison:
		p.compare(predicate, negated)
	}
}

func (p *conditionPrinter) join(operands []ir.Predicate, separator string) {
	for i, operand := range operands {
		if i > 0 {
			p.WriteString(separator)
		}
		p.print(operand, false)
	}
}

// Every runtime has `=` and `!=`, so those two stand for `==` and `not` where they can.
func (p *conditionPrinter) compare(comparison ir.Comparison, negated bool) {
	variable, operator := contextKey(comparison.Variable), " "+comparison.Op+" "
	switch comparison.Op {
	case "=", "==", "!=":
		operator = "="
		if negated != (comparison.Op == "!=") {
			operator = "!="
		}
		p.exact = p.exact && !negated && comparison.Op != "=="
	case ir.IsSet:
		if negated {
			p.WriteString("!")
		}
		p.WriteString(bareIfPlain(variable, "_.-"))
		return
	default:
		if negated {
			p.WriteString("not ")
		}
	}
	p.exact = p.exact && Variable(variable) == comparison.Variable && !HoldsTemplate(comparison.Value)
	p.WriteString(bareIfPlain(variable, "_.-") + operator + bareIfPlain(comparison.Value, "_.-:/,+@[] "))
}

func contextKey(variable string) string {
	key, inContext := strings.CutPrefix(variable, "ctx.")
	switch {
	case !inContext:
		return variable
	case key == "outcome" || key == "preferred_label":
		return key
	}
	return "context." + key
}

// Some runtimes take quotes for part of the value, so they are a last resort.
func bareIfPlain(text, marks string) string {
	for word := range strings.SplitSeq(text, " ") {
		switch word {
		case "", "and", "or", "not", "contains", "startswith", "endswith", "in", "matches":
			return spelling.Quote(text)
		}
	}
	if !spelling.MadeOf(text, marks) {
		return spelling.Quote(text)
	}
	return text
}

// Variable returns the .dip variable that a key in a DOT condition names.
func Variable(key string) string {
	if namespace, rest, dotted := strings.Cut(key, "."); dotted {
		switch namespace {
		case "context":
			return "ctx." + rest
		case "ctx", "graph", "params", "inputs", "stack":
			return key
		}
	}
	return "ctx." + key
}

// HoldsTemplate reports whether text has a `{{ }}` that some runtimes fill in.
func HoldsTemplate(text string) bool {
	_, after, opens := strings.Cut(text, "{{")
	return opens && strings.Contains(after, "}}")
}
