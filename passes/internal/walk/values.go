package walk

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Values stands for the contexts in which some tests have some answers. It
// answers a test only when a guard makes it, so untested keys cost nothing.
type Values struct {
	// Answers are the tests so far that could have gone either way, in order.
	Answers []Answer
	// Unsure holds a test for which no value could be found, if there was one.
	Unsure *ir.Comparison

	script []bool // the answers to give
}

// Answer is a test of a neutral key, and whether it holds.
type Answer struct {
	ir.Comparison
	Holds bool
}

// AllValues yields contexts that between them give every possible set of answers
// to the tests that the loop's body makes.
func AllValues() iter.Seq[*Values] {
	return func(yield func(*Values) bool) {
		var script []bool
		for {
			values := &Values{script: script}
			if !yield(values) {
				return
			}
			last := len(values.Answers) - 1
			for last >= 0 && !values.Answers[last].Holds {
				last--
			}
			if last < 0 {
				return
			}
			script = make([]bool, last+1)
			for i := range last {
				script[i] = values.Answers[i].Holds
			}
		}
	}
}

func (v *Values) holds(test ir.Comparison) bool {
	if holds, follows := v.implied(test); follows {
		return holds
	}
	place := len(v.Answers)
	v.Answers = append(v.Answers, Answer{test, place >= len(v.script) || v.script[place]})
	return v.Answers[place].Holds
}

// implied returns the answer that earlier ones force. To miss one is safe: it
// only adds a context that cannot be.
func (v *Values) implied(test ir.Comparison) (holds, follows bool) {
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
	return slices.DeleteFunc(slices.Clone(v.Answers), func(answer Answer) bool {
		return !answer.Holds && slices.ContainsFunc(v.Answers, func(other Answer) bool {
			return other.Holds && other.Op == "=" && other.Variable == answer.Variable
		})
	})
}

// String returns the answer in the syntax of a .dip guard.
func (a Answer) String() string {
	if key, apart := strings.CutSuffix(a.Variable, apartMark); apart {
		return "ctx." + key + " not set alike in the two"
	}
	return a.Predicate().String()
}

// Predicate returns the guard that holds when the answer does.
func (a Answer) Predicate() ir.Predicate {
	test := a.Comparison
	if !strings.HasPrefix(test.Variable, "graph.") && !strings.HasPrefix(test.Variable, "inputs.") {
		test.Variable = "ctx." + test.Variable
	}
	return stepper.Negated(test, !a.Holds)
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
	for _, value := range test.Values {
		if value = c.expand(value); c.values.holds(c.neutral(ir.Comparison{Variable: key, Op: "=", Value: value})) {
			return value
		}
	}
	if test.Comparison.Op == "" {
		return unnamed
	}
	own := ir.Comparison{Variable: key, Op: test.Comparison.Op, Value: c.expand(test.Comparison.Value)}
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
