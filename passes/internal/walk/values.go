package walk

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// This file enumerates contexts lazily, by backtracking. Each pass through a loop's body
// replays a script of choices, and the next pass changes the last choice that has another way.

// Values stands for the contexts in which some tests have some answers. It
// answers a test only when a guard makes it, so untested keys cost nothing.
type Values struct {
	// Answers are the tests so far that could have gone either way, in order.
	Answers []Answer
	// Unsure holds a test for which no value could be found, if there was one.
	Unsure *ir.Comparison

	script  []choice // those made so far, and then those still to make
	made    int
	asked   map[ir.Comparison]bool // the Answers, once they are many
	scanned int
}

// choice is one of some ways to go on.
type choice struct{ pick, of int }

// Answer is a test of a neutral key, and whether it holds.
type Answer struct {
	ir.Comparison
	Holds bool
}

// AllValues yields contexts that between them give every possible set of answers
// to the tests that the loop's body makes.
func AllValues() iter.Seq[*Values] {
	return func(yield func(*Values) bool) {
		for values := (&Values{}); yield(values); {
			script := values.script[:values.made]
			for len(script) > 0 && script[len(script)-1].pick+1 == script[len(script)-1].of {
				script = script[:len(script)-1]
			}
			if len(script) == 0 {
				return
			}
			script[len(script)-1].pick++
			values = &Values{script: script}
		}
	}
}

// Steps returns how many steps' worth of work the tests so far have been, at least one.
func (v *Values) Steps() int { return 1 + v.scanned/scansForStep }

// The work of a test is counted in looks at an earlier answer.
const (
	scansForTest    = 10
	scansForStep    = 200
	scansForPattern = 3 * scansForStep // it is compiled each time
)

func (v *Values) choose(of int) int {
	if v.made == len(v.script) {
		v.script = append(v.script, choice{of: of})
	}
	v.made++
	return v.script[v.made-1].pick
}

func (v *Values) holds(test ir.Comparison) bool {
	v.scanned += scansForTest
	if holds, asked := v.asked[test]; asked {
		return holds
	}
	holds, follows := v.implied(test)
	if !follows {
		holds = v.choose(2) == 0
		v.answer(test, holds)
	}
	return holds
}

func (v *Values) answer(test ir.Comparison, holds bool) {
	const few = 16
	v.Answers = append(v.Answers, Answer{test, holds})
	if len(v.Answers) > few {
		if v.asked == nil {
			v.asked = map[ir.Comparison]bool{}
		}
		v.asked[test] = holds
	}
}

// among returns which of a router's many values a key has, or unnamed, in one choice.
// It cannot tell if earlier tests of the key have left its value open.
func (v *Values) among(key string, test *stepper.Test) (value string, told bool) {
	v.scanned += len(v.Answers)
	open := false
	for _, earlier := range v.Answers {
		if earlier.Variable == key && earlier.Op == "=" && earlier.Holds {
			return earlier.Value, true
		}
		open = open || earlier.Variable == key
	}
	if open {
		return "", false
	}
	if pick := v.choose(len(test.Values) + 1); pick < len(test.Values) {
		v.answer(ir.Comparison{Variable: key, Op: "=", Value: test.Values[pick]}, true)
		return test.Values[pick], true
	}
	for _, value := range test.Values {
		v.answer(ir.Comparison{Variable: key, Op: "=", Value: value}, false)
	}
	return unnamed, true
}

// implied returns the answer that earlier ones force. To miss one is safe: it
// only adds a context that cannot be.
func (v *Values) implied(test ir.Comparison) (holds, follows bool) {
	v.scanned += len(v.Answers)
	for _, earlier := range v.Answers {
		switch {
		case earlier.Variable != test.Variable:
		case earlier.Comparison == test:
			return earlier.Holds, true
		case earlier.Holds && earlier.Op == "=":
			return test.Holds(earlier.Value), true
		case test.Op == "=" && earlier.Comparison.Holds(test.Value) != earlier.Holds:
			return false, true
		case test.Op != "contains" || earlier.Op != "contains":
		case earlier.Holds && strings.Contains(earlier.Value, test.Value):
			return true, true
		case !earlier.Holds && strings.Contains(test.Value, earlier.Value):
			return false, true
		}
	}
	return false, false
}

// Needed returns the answers without those that the others imply.
func (v *Values) Needed() []Answer {
	var settled []string
	for _, answer := range v.Answers {
		if answer.Holds && answer.Op == "=" {
			settled = append(settled, answer.Variable)
		}
	}
	return slices.DeleteFunc(slices.Clone(v.Answers), func(answer Answer) bool { return !answer.Holds && slices.Contains(settled, answer.Variable) })
}

// String returns the answer in the syntax of a .dip guard.
func (a Answer) String() string {
	if key, apart := strings.CutSuffix(a.Variable, apartMark); apart {
		return variableOf(key) + " not set alike in the two"
	}
	return a.Predicate().String()
}

// Predicate returns the guard that holds when the answer does.
func (a Answer) Predicate() ir.Predicate {
	test := a.Comparison
	test.Variable = variableOf(test.Variable)
	return stepper.Negated(test, !a.Holds)
}

func variableOf(key string) string {
	if strings.HasPrefix(key, "graph.") || strings.HasPrefix(key, "inputs.") {
		return key
	}
	return "ctx." + key
}

const (
	// unnamed is a value that no guard names.
	unnamed   = "\u2063"
	apartMark = "\u2064"
)

// context is Values as one machine reads them, after one piece of work.
type context struct {
	walker  *Walker
	values  *Values
	after   *stepper.Node
	answer  string
	cleared bool // since then
}

func (c *context) Read(key string, test *stepper.Test) string {
	dialect := c.walker.Runtime.Dialect
	switch node := c.after; {
	case test == nil:
		return placeholderOf(key)
	case c.cleared:
		return ""
	case node == nil:
	case key == stepper.PreferredLabel && node.Work == ir.Human:
		return c.answer
	case slices.Contains(node.Clears, key), dialect.Presumes != nil && dialect.Presumes(node, key):
		return ""
	}
	const fewValues = 8
	if len(test.Values) > fewValues {
		if value, told := c.values.among(c.neutral(ir.Comparison{Variable: key, Op: "="}).Variable, test); told {
			return value
		}
	}
	for _, value := range test.Values {
		value = c.expand(value)
		if c.values.holds(c.neutral(ir.Comparison{Variable: key, Op: "=", Value: value})) {
			return value
		}
	}
	if test.Comparison.Op == "" {
		return unnamed
	}
	own := ir.Comparison{Variable: key, Op: test.Comparison.Op, Value: c.expand(test.Comparison.Value)}
	if own.Op == "matches" {
		c.values.scanned += scansForPattern
	}
	neutral := c.neutral(own)
	wanted := c.values.holds(neutral)
	number, _ := strconv.ParseFloat(own.Value, 64)
	for _, sample := range []string{unnamed, "", neutral.Value, own.Value, strconv.FormatFloat(number-1, 'f', -1, 64), strconv.FormatFloat(number+1, 'f', -1, 64)} {
		if own.Holds(sample) == wanted {
			return sample
		}
	}
	if own.Op == "matches" {
		c.values.Unsure = &own
	}
	return unnamed
}

func placeholderOf(key string) string { return "${" + key + "}" }

// expand gives the placeholders in a guard's value what Read gives them.
func (c *context) expand(value string) string {
	if c.walker.Expand == nil {
		return value
	}
	return c.walker.Expand(value, func(key string) string {
		if constant, fixed := c.walker.Fixed(key); fixed {
			return constant
		}
		return placeholderOf(key)
	})
}

func (c *context) neutral(test ir.Comparison) ir.Comparison {
	test = c.walker.Runtime.Dialect.Neutral(test)
	if c.walker.Apart != nil && c.walker.Apart(test.Variable) {
		test.Variable += apartMark
	}
	return test
}
