package stepper

import (
	"strconv"

	"dipgen/ir"
)

// Dialect is what a conversion needs to know of a runtime, beyond its rules: how
// to read a pipeline of it in neutral terms, and how to write one.
//
// The neutral terms are those of .dip: its fields, its outcomes and its keys.
type Dialect struct {
	// Honours reports whether the runtime does what a setting says. The node is
	// nil for a setting of the whole run.
	Honours func(node *ir.Node, setting string) bool
	// Own lists the attributes of a node that no other runtime has, and that change what it does or how it ends.
	Own []string
	// Holes returns the placeholders that the runtime fills in the prompt or the
	// command of some kind of node.
	Holes func(m *Machine, text string, in ir.Kind) []Hole
	// Neutral returns a test of a context key as any runtime would make it.
	Neutral func(ir.Comparison) ir.Comparison
	// NoKeys lists what the rules read as if it were a key, although no guard can.
	NoKeys []string
	// Presumes, if set, reports whether a proof takes a key to be empty after a
	// node, as it does the class of a failure.
	Presumes func(node *Node, key string) bool
	// Counts, if set, reports whether one of the runtime's own facts steers a run.
	// The others are budgets.
	Counts func(FactKind) bool

	// Placeholder returns how a hole is written in a text of w, which it may
	// give an input or a var. It returns "" if the runtime has no such hole.
	Placeholder func(w *ir.Workflow, hole Hole, in ir.Kind) string
	// Escape, if set, keeps the runtime from finding holes in plain text.
	Escape func(text string) string
	// Verdict is the sentence that tells an agent how to report its outcome.
	Verdict string
	// Provider and Model, if set, serve an agent for which the source names none,
	// since the runtime has no default.
	Provider, Model string
	// MoreOutcomes says that a node may end in other ways than success and failure.
	MoreOutcomes bool
	// NeedsPlainEdge says that a node with guards must have an edge with none.
	NeedsPlainEdge bool
	// DiamondsRepeat says that a conditional node ends as the node before it did.
	DiamondsRepeat bool
	// Fit changes a translated workflow where the runtime would refuse or misread it.
	Fit func(w *ir.Workflow, loops Loops)
	// Spell gives the graph, the nodes and the edges their DOT attributes.
	Spell func(w *ir.Workflow)
}

// Hole is a placeholder in a text.
type Hole struct {
	Start, End int
	// Key names what fills it: "goal", "inputs.NAME", "ctx.KEY", or a name that
	// only one runtime has. It is empty if Value is all there is to say.
	Key string
	// Value, if Known, is what fills it unless the caller of the run says otherwise.
	Value string
	Known bool
}

// Loops says how many loops a workflow has, and how often it lets one turn.
type Loops struct {
	Turns int // 0 is without end
	Count int
}

const (
	// RawStdout is the neutral key of a tool's output with the blanks at its end, which ToolStdout lacks.
	RawStdout = "tool_output"
	// ResponseStart is the neutral key of the first 200 bytes of LastResponse.
	ResponseStart = "start_of_last_response"
	// Never is an outcome that no node has. It guards an edge that no run takes.
	Never Outcome = "never"
)

// Restrict returns a translated guard, which is a conjunction, in the tests that a
// runtime has. One that it lacks is taken to be false. The result is nil if that
// leaves nothing to test.
func Restrict(guard *ir.Condition, say func(ir.Comparison, bool) (ir.Predicate, bool)) *ir.Condition {
	var tests ir.And
	for comparison, negated := range guard.Comparisons() {
		if comparison.Op == "!=" {
			comparison.Op, negated = "=", !negated
		}
		if test, sayable := say(comparison, negated); sayable {
			tests = append(tests, test)
		} else if !negated {
			return ir.NewCondition(ir.Comparison{Variable: "ctx." + OutcomeKey, Op: "=", Value: string(Never)})
		}
	}
	switch len(tests) {
	case 0:
		return nil
	case 1:
		return ir.NewCondition(tests[0])
	}
	return ir.NewCondition(tests)
}

// Negated returns a comparison, or its opposite.
func Negated(comparison ir.Comparison, negated bool) ir.Predicate {
	switch {
	case !negated:
		return comparison
	case comparison.Op == "=":
		comparison.Op = "!="
		return comparison
	}
	return ir.Not{Operand: comparison}
}

// Detours puts conditional nodes on edges.
type Detours struct {
	*ir.Workflow
	ids map[string]bool
}

// Add makes an edge lead to a new conditional node, and returns that node and its edge on.
func (d *Detours) Add(edge *ir.Edge) (*ir.Node, *ir.Edge) {
	if d.ids == nil {
		d.ids = map[string]bool{}
		for _, node := range d.Nodes {
			d.ids[node.ID] = true
		}
	}
	id := edge.To + "_via" // which sorts as the target does, for a runtime that breaks ties so
	for n := 2; d.ids[id]; n++ {
		id = edge.To + "_via" + strconv.Itoa(n)
	}
	via, onward := &ir.Node{ID: id, Config: &ir.ConditionalConfig{}}, &ir.Edge{From: id, To: edge.To}
	d.ids[id], edge.To, d.Nodes, d.Edges = true, id, append(d.Nodes, via), append(d.Edges, onward)
	return via, onward
}
