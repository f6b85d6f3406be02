package stepper

import (
	"strings"

	"dipgen/internal/form/placeholder"
	"dipgen/ir"
)

// The context keys that the runtime sets itself.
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

func (t *Test) add(value string) (added bool) {
	if _, known := t.index[value]; known {
		return false
	}
	if t.index == nil {
		t.index = map[string]int{}
	}
	t.index[value], t.Values = len(t.Values), append(t.Values, value)
	return true
}

// Holds reports whether a value passes the test.
func (t *Test) Holds(value string) bool {
	if t.Comparison.Op != "" {
		return t.Comparison.Holds(value)
	}
	_, among := t.index[value]
	return among
}

// NewTest returns the test that a comparison makes.
func NewTest(comparison ir.Comparison) *Test {
	test := &Test{}
	switch comparison.Op {
	case "=", "==", "!=":
		test.add(comparison.Value)
	case "in":
		for item := range strings.SplitSeq(comparison.Value, ",") {
			test.add(strings.TrimSpace(item))
		}
	default:
		test.Comparison = comparison
	}
	return test
}

// Key returns the context key that a variable or a `reads` entry names.
func Key(variable string) string {
	return strings.TrimPrefix(strings.TrimPrefix(variable, "ctx."), "context.")
}

// Scoped returns the key under which the runtime keeps one node's own copy of a key.
func Scoped(id, key string) string { return "node." + id + "." + key }

// Writes returns the keys that a node sets whenever it runs: those of its kind,
// and then those that it declares.
func Writes(node *ir.Node) []string {
	var keys []string
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		keys = []string{LastResponse}
	case *ir.HumanConfig:
		keys = []string{HumanResponse, PreferredLabel}
	case *ir.ToolConfig:
		keys = []string{ToolStdout, ToolStderr}
		if config.MarkerGrep != "" {
			keys = append(keys, ToolMarker)
		}
		if config.RouteRequired || strings.Contains(config.Command, routePrefix) {
			keys = append(keys, ToolRoute)
		}
	}
	return append(keys, Declared(node)...)
}

// Declared returns the keys that a node's own fields say it sets.
func Declared(node *ir.Node) []string {
	var keys []string
	if human, ok := node.Config.(*ir.HumanConfig); ok && human.Mode == "interview" {
		keys = append(keys, Key(human.AnswersKey))
		if human.AnswersKey == "" {
			keys[0] = "interview_answers"
		}
	}
	for _, key := range node.Writes {
		if key != "" {
			keys = append(keys, Key(key))
		}
	}
	return keys
}

// probe is a comparison, prepared.
type probe struct {
	key     string
	test    *Test
	expands []string // the keys of the placeholders in its value
}

func (m *Machine) probe(comparison ir.Comparison) *probe {
	p := m.probes[comparison]
	if p == nil {
		p = &probe{key: Key(comparison.Variable), test: NewTest(comparison)}
		expand(comparison.Value, func(key string) string {
			p.expands = append(p.expands, key)
			return ""
		})
		m.probes[comparison] = p
	}
	return p
}

// expand replaces each placeholder of a guard's value by the value of its key.
func expand(text string, value func(key string) string) string {
	var expanded strings.Builder
	done := 0
	for found := range placeholder.Matching(text, placeholder.HasNamespace) {
		expanded.WriteString(text[done:found.Start] + value(Key(found.Name)))
		done = found.End
	}
	return expanded.String() + text[done:]
}

// reader evaluates the guards of the node that has just run.
type reader struct {
	*Machine
	context Context
	outcome Outcome
	human   bool
}

func (r reader) Read(key string, test *Test) string {
	if value, fixed := r.Fixed(key); fixed {
		return value
	}
	switch {
	case key == OutcomeKey:
		return string(r.outcome)
	case key == PreferredLabel && !r.human:
		return ""
	}
	return r.context.Read(key, test)
}

// Fixed returns the value of a key that no run can change.
func (m *Machine) Fixed(key string) (value string, fixed bool) {
	name, isGraph := strings.CutPrefix(key, "graph.")
	if !isGraph {
		return "", key == ""
	}
	if value, fixed = m.Graph.Workflow.Vars[name]; !fixed && name == "goal" {
		return m.Graph.Workflow.Goal, true
	}
	return value, fixed
}

func (r reader) holds(comparison ir.Comparison) bool {
	probe := r.probe(comparison)
	test := probe.test
	if len(probe.expands) > 0 {
		comparison.Value = expand(comparison.Value, func(key string) string { return r.Read(key, nil) })
		test = r.probe(comparison).test
	}
	return comparison.Holds(r.Read(probe.key, test))
}

// Misreads reports whether the runtime takes the first `and` or `or` of an
// edge's guard, and all that follows, for part of a value. It does understand
// the && and || of DOT.
func (m *Machine) Misreads(edge *ir.Edge) bool {
	if m.rules.wordOperators || edge.Condition == nil {
		return false
	}
	switch edge.Condition.Predicate.(type) {
	case ir.And, ir.Or:
		written := edge.Source.Field("when").Text()
		return !strings.Contains(written, "&&") && !strings.Contains(written, "||")
	}
	return false
}

// misread returns what is left of such a guard: its first comparison, against a
// value that no variable has. The key is dropped, since it makes no difference.
func misread(condition *ir.Condition) ir.Predicate {
	for first, negated := range condition.Comparisons() {
		never := ir.Comparison{Op: first.Op, Value: "and"}
		if negated {
			return ir.Not{Operand: never}
		}
		return never
	}
	return nil
}
