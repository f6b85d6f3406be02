package tracker

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// readGuard reads a guard's text as the engine does: it cuts at ||, then at &&,
// and then each clause at one operator. Only a version with words also cuts at
// `or` and `and`. It also returns the first clause that the engine stops at,
// such as one with no operator.
func readGuard(text string, words bool) (guard ir.Predicate, malformed string) {
	ors, ands := []string{"||"}, []string{"&&"}
	if words {
		ors, ands = append(ors, " or "), append(ands, " and ")
	}
	if strings.HasSuffix(hideQuoted(text+" "), `"`) { // a quote is left open
		malformed = "`" + text + "`"
	}
	var alternatives ir.Or
	for _, alternative := range splitOutsideQuotes(text, ors) {
		var clauses ir.And
		for _, clause := range splitOutsideQuotes(alternative, ands) {
			predicate, isComparison := readClause(clause)
			if !isComparison && malformed == "" {
				malformed = "`" + clause + "`"
			}
			clauses = append(clauses, predicate)
		}
		if len(clauses) == 1 {
			alternatives = append(alternatives, clauses[0])
		} else {
			alternatives = append(alternatives, clauses)
		}
	}
	if len(alternatives) == 1 {
		return alternatives[0], malformed
	}
	return alternatives, malformed
}

func splitOutsideQuotes(text string, separators []string) []string {
	parts := []string{text}
	for _, separator := range separators {
		var finer []string
		for _, part := range parts {
			start := 0
			for piece := range strings.SplitSeq(hideQuoted(part), separator) {
				finer = append(finer, strings.TrimSpace(part[start:start+len(piece)]))
				start += len(piece) + len(separator)
			}
		}
		parts = finer
	}
	return parts
}

// operators are in the order in which the engine looks for them.
var operators = []string{
	" not contains ", " not startswith ", " not endswith ", " not in ", " not matches ",
	" contains ", " startswith ", " endswith ", " in ", " matches ", " >= ", " <= ", " > ", " < ", "!=", " == ", "=",
}

// readClause cuts a clause at the first of the operators that it has. All else
// ends up in the variable or in the value.
func readClause(clause string) (predicate ir.Predicate, isComparison bool) {
	negated := false
	for strings.HasPrefix(clause, "not ") {
		clause, negated = strings.TrimSpace(strings.TrimPrefix(clause, "not ")), !negated
	}
	unquoted := hideQuoted(clause)
	i := slices.IndexFunc(operators, func(operator string) bool { return strings.Contains(unquoted, operator) })
	if i < 0 {
		return ir.Comparison{Op: "=", Value: clause + "?"}, false
	}
	at := strings.Index(unquoted, operators[i])
	op, negatedOp := strings.CutPrefix(strings.TrimSpace(operators[i]), "not ")
	variable, value := strings.TrimSpace(clause[:at]), unquote(clause[at+len(operators[i]):])
	predicate = ir.Comparison{Variable: variable, Op: op, Value: value}
	if negated != negatedOp {
		predicate = ir.Not{Operand: predicate}
	}
	unspacedOrdering := op == "=" && (strings.HasSuffix(variable, "<") || strings.HasSuffix(variable, ">"))
	return predicate, !unspacedOrdering && fitsOperator(op, value)
}

// fitsOperator reports whether a value is the number or the pattern that an operator needs.
func fitsOperator(op, value string) bool {
	var err error
	switch op {
	case "<", "<=", ">", ">=":
		_, err = strconv.ParseFloat(strings.TrimSpace(value), 64)
	case "matches":
		_, err = regexp.Compile(value)
	}
	return err == nil || strings.Contains(value, "${")
}

// hideQuoted overwrites all that stands within double quotes.
func hideQuoted(text string) string {
	hidden, quoted, escaped := []byte(text), false, false
	for i, c := range hidden {
		if c == '"' && !escaped {
			quoted = !quoted
		} else if quoted {
			hidden[i] = '"'
		}
		escaped = c == '\\' && !escaped
	}
	return string(hidden)
}

func unquote(value string) string {
	value = strings.TrimSpace(value)
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return value
	}
	return strings.ReplaceAll(strings.ReplaceAll(value[1:len(value)-1], `\"`, `"`), `\\`, `\`)
}

// guardOf returns an edge's guard as the engine reads it, and says how that
// differs from what its author meant, if it does.
func (r *rules) guardOf(edge *ir.Edge) (guard ir.Predicate, misread, malformed string) {
	text := edge.Attributes.Value("condition")
	if !r.dot && edge.Condition != nil {
		text, guard = edge.Condition.Raw, edge.Condition.Predicate
	}
	if text == "" {
		return nil, "", ""
	}
	unquoted := hideQuoted(text)
	switch {
	case !r.wordOperators && (strings.Contains(unquoted, " and ") || strings.Contains(unquoted, " or ")):
		guard, misread = nil, "`and` and `or` as part of one comparison"
	case strings.Count(unquoted, "==") > strings.Count(unquoted, " == "):
		misread = "`==` without blanks as `=` and a value that starts with `=`"
	}
	if guard == nil {
		guard, malformed = readGuard(text, r.wordOperators)
	}
	return ir.MapComparisons(guard, r.withKey), misread, malformed
}

// withKey returns a comparison of a context key, or of "" if the engine never
// resolves its variable. A var is ${params.NAME} in a value, but nothing on the left.
func (r *rules) withKey(comparison ir.Comparison) ir.Predicate {
	comparison.Variable = stepper.Key(comparison.Variable)
	if strings.HasPrefix(comparison.Variable, "params.") || strings.ContainsAny(comparison.Variable, " =") {
		comparison.Variable = ""
	}
	for found, key := range replaced(comparison.Value) {
		if name, isAttribute := strings.CutPrefix(key, "graph."); isAttribute {
			comparison.Value = strings.Replace(comparison.Value, found.String(), r.shared(name).value, 1)
		}
	}
	return comparison
}
