package stepper

import (
	"strings"

	"dipgen/ir"
)

// The context keys that most runtimes set, under these names or others.
const (
	OutcomeKey     = "outcome"
	PreferredLabel = "preferred_label"
	LastResponse   = "last_response"
	HumanResponse  = "human_response"
	ToolStdout     = "tool_stdout"
	ToolStderr     = "tool_stderr"
	ToolMarker     = "tool_marker"
	ToolRoute      = "tool_route"
)

// Context holds the values that guards read.
type Context interface {
	// Read returns the value of a key, which is empty if it is unset. The
	// caller will put the value to test and to nothing else, so a context that
	// stands for many values need only tell those apart that test does. With a
	// nil test, any of them will do.
	Read(key string, test *Test) string
}

// Test is one thing that the runtime asks of a value: which of Values it is or,
// if there are none, whether Comparison holds for it.
type Test struct {
	Values     []string
	Comparison ir.Comparison

	index map[string]int
}

// NewTest returns the test that a comparison makes.
func NewTest(comparison ir.Comparison) *Test {
	test := &Test{}
	switch comparison.Op {
	case "=", "==", "!=":
		test.add(comparison.Value)
	case "in":
		for item := range strings.SplitSeq(comparison.Value, ",") {
			item = strings.TrimSpace(item)
			if !test.Holds(item) {
				test.add(item)
			}
		}
	default:
		test.Comparison = comparison
	}
	return test
}

// OneOf returns the test of which of some values a key has.
func OneOf(values ...string) *Test {
	test := &Test{}
	for _, value := range values {
		if !test.Holds(value) {
			test.add(value)
		}
	}
	return test
}

func (t *Test) add(value string) {
	if t.index == nil {
		t.index = map[string]int{}
	}
	t.index[value], t.Values = len(t.Values), append(t.Values, value)
}

// Holds reports whether a value passes the test.
func (t *Test) Holds(value string) bool {
	if t.Comparison.Op != "" {
		return t.Comparison.Holds(value)
	}
	_, among := t.index[value]
	return among
}

// Key returns the context key that a variable or a `reads` entry names.
func Key(variable string) string {
	if key, cut := strings.CutPrefix(variable, "ctx."); cut {
		return key
	}
	return strings.TrimPrefix(variable, "context.")
}

// Scoped returns the key of one node's own copy of a key.
func Scoped(id, key string) string { return "node." + id + "." + key }

// Fixed returns the value of a key that no run can change. The empty key is one:
// it stands for a variable that the runtime never resolves.
func (m *Machine) Fixed(key string) (value string, fixed bool) {
	value, fixed = m.Constants[key]
	return value, fixed || key == ""
}
