package ir

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"dipgen/internal/form/spelling"
)

// Condition guards an edge, or stops or steers a manager loop.
type Condition struct {
	Raw       string    // in .dip syntax, with `on` expanded
	Predicate Predicate // nil if Raw is empty or does not parse
	// Problem says why Raw does not parse.
	Problem string
}

// NewCondition returns the condition whose text is predicate, printed.
func NewCondition(predicate Predicate) *Condition {
	return &Condition{Raw: predicate.String(), Predicate: predicate}
}

// Predicate is a parsed condition. It is sealed: a Comparison, Not, And or Or.
// The syntax has no parentheses, so an And holds no Or, and a Not neither.
type Predicate interface {
	// String returns the predicate in .dip syntax.
	String() string
	predicate()
}

// Comparison tests a variable against a string.
type Comparison struct {
	Variable string
	Op       string // =, ==, !=, contains, startswith, endswith or in; from DOT also <, <=, >, >=, matches and IsSet
	Value    string
}

// IsSet is the operator of a variable that stands alone. It has no Value.
const IsSet = "is set"

// Not holds when its operand does not.
type Not struct{ Operand Predicate }

// And holds when all of its two or more operands do.
type And []Predicate

// Or holds when any of its two or more operands does.
type Or []Predicate

func (Comparison) predicate() {}
func (Not) predicate()        {}
func (And) predicate()        {}
func (Or) predicate()         {}

func (c Comparison) String() string {
	variable := conditionWord(c.Variable)
	if variable == "not" {
		variable = spelling.Quote(variable)
	}
	if c.Op == IsSet {
		return variable + " " + IsSet
	}
	return variable + " " + c.Op + " " + conditionWord(c.Value)
}

func (n Not) String() string { return "not " + n.Operand.String() }
func (a And) String() string { return joinOperands(a, " and ") }
func (o Or) String() string  { return joinOperands(o, " or ") }

func conditionWord(text string) string {
	if text == "loop" { // bare, it would end the condition
		return spelling.Quote(text)
	}
	return spelling.Name(text)
}

func joinOperands(operands []Predicate, separator string) string {
	parts := make([]string, len(operands))
	for i, operand := range operands {
		parts[i] = operand.String()
	}
	return strings.Join(parts, separator)
}

// Comparisons yields each comparison of c in order, and whether an odd number
// of `not` encloses it. A nil or unparsed condition has none.
func (c *Condition) Comparisons() iter.Seq2[Comparison, bool] {
	return func(yield func(Comparison, bool) bool) {
		if c != nil {
			walkComparisons(c.Predicate, false, yield)
		}
	}
}

func walkComparisons(predicate Predicate, negated bool, yield func(Comparison, bool) bool) bool {
	var operands []Predicate
	switch predicate := predicate.(type) {
	case Comparison:
		return yield(predicate, negated)
	case Not:
		return walkComparisons(predicate.Operand, !negated, yield)
	case And:
		operands = predicate
	case Or:
		operands = predicate
	}
	for _, operand := range operands {
		if !walkComparisons(operand, negated, yield) {
			return false
		}
	}
	return true
}

// Equality returns the comparison, if c is exactly one `=` or `==`.
func (c *Condition) Equality() (Comparison, bool) {
	if c == nil {
		return Comparison{}, false
	}
	comparison, ok := c.Predicate.(Comparison)
	return comparison, ok && (comparison.Op == "=" || comparison.Op == "==")
}

// Holds reports whether the comparison is true when its variable is actual.
func (c Comparison) Holds(actual string) bool {
	switch c.Op {
	case "!=":
		return actual != c.Value
	case "contains":
		return strings.Contains(actual, c.Value)
	case "startswith":
		return strings.HasPrefix(actual, c.Value)
	case "endswith":
		return strings.HasSuffix(actual, c.Value)
	case "in":
		for item := range strings.SplitSeq(c.Value, ",") {
			if strings.TrimSpace(item) == actual {
				return true
			}
		}
		return false
	case "<", "<=", ">", ">=":
		return ordered(actual, c.Op, c.Value)
	case "matches":
		matched, _ := regexp.MatchString(c.Value, actual) // a bad pattern matches nothing
		return matched
	case IsSet:
		return actual != ""
	}
	return actual == c.Value
}

// ordered compares two numbers. It is false if either text is none.
func ordered(left, op, right string) bool {
	a, leftErr := strconv.ParseFloat(left, 64)
	b, rightErr := strconv.ParseFloat(right, 64)
	return leftErr == nil && rightErr == nil && (a < b && op[0] == '<' || a > b && op[0] == '>' || a == b && len(op) == 2)
}

// MapComparisons returns predicate with each comparison replaced.
func MapComparisons(predicate Predicate, replace func(Comparison) Predicate) Predicate {
	each := func(operands []Predicate) []Predicate {
		mapped := make([]Predicate, len(operands))
		for i, operand := range operands {
			mapped[i] = MapComparisons(operand, replace)
		}
		return mapped
	}
	switch predicate := predicate.(type) {
	case Comparison:
		return replace(predicate)
	case Not:
		return Not{Operand: MapComparisons(predicate.Operand, replace)}
	case And:
		return And(each(predicate))
	case Or:
		return Or(each(predicate))
	}
	return nil
}

// Evaluate reports whether predicate holds, given the truth of each comparison.
// A nil predicate does not hold.
func Evaluate(predicate Predicate, holds func(Comparison) bool) bool {
	switch predicate := predicate.(type) {
	case Comparison:
		return holds(predicate)
	case Not:
		return !Evaluate(predicate.Operand, holds)
	case And:
		for _, operand := range predicate {
			if !Evaluate(operand, holds) {
				return false
			}
		}
		return true
	case Or:
		for _, operand := range predicate {
			if Evaluate(operand, holds) {
				return true
			}
		}
	}
	return false
}
