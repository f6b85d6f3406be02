package pipeline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dipgen/runtimes/stepper"
)

// Turn is one step in the making. A dialect builds its move from these methods.
type Turn struct {
	*stepper.Step
	Pipeline *Pipeline
	// Node is the node that has just ended, as Result says.
	Node   *Node
	Result Result
	State  State

	answer     *Edge // of a person
	joined     *Fan  // whose last branch has just ended
	visitCount int
}

// Step implements [stepper.Rules].
func (p *Pipeline) Step(s *stepper.Step) stepper.Move {
	t := &Turn{Step: s, Pipeline: p, Node: &p.Nodes[s.At.Node], State: stateAt(s.At)}
	t.State.Restarted = false
	if t.State.Fan.Kind == NoFan && t.State.Done != (Ended{}) {
		t.State.Previous, t.State.Done = t.State.Done, Ended{}
	}
	if t.Node.Exit && t.State.Fan.Kind == NoFan {
		return stepper.End(stepper.Succeeded)
	}
	if t.Node.IsStart && s.At.Memo == nil && !t.admits(t.Node) {
		return stepper.End(stepper.OutOfVisits)
	}
	t.readResult()
	if t.Node.Role != FanOut && p.Dialect.Settle(t) {
		return t.to(stepper.GoTo(stepper.ByRetry, t.Node.Vertex))
	}
	if t.Node.Retries > 0 && t.Node.Role != FanOut {
		t.Set(stepper.Fact{Kind: stepper.Retries, Node: t.Node.Vertex}, 0)
	}
	return p.Dialect.Next(t)
}

func (t *Turn) readResult() {
	node, decided := t.Node, false
	t.Result, decided = t.Pipeline.decided(t.At)
	if decided {
		return
	}
	t.Result = Result{Outcome: t.Outcome, Labelled: node.Reports}
	switch {
	case node.Role == Human && t.Outcome == stepper.Success:
		t.Result.Labelled, t.answer = true, node.Out[0]
		if route := t.Answered(); route != nil {
			t.answer = node.Out[slices.Index(node.Routes, route)]
		}
	case !t.Result.Failed() || t.Pipeline.FailureLimit == 0:
	case t.Outcome == stepper.Retry && (node.Role == Human || !node.Invents):
		t.Result.Class = Transient
	case node.Role == Human:
		t.Result.Class = Deterministic
	default:
		t.readFailure()
	}
}

func (t *Turn) readFailure() {
	t.Result.Class = cmp.Or(t.Choice(ClassKey, Transient, OutOfBudget, CompileLoop, Structural, Canceled), Deterministic)
	if t.Result.Class == Structural {
		t.Result.Cause = OutOfScope
	} else if t.Node.Role == Tool {
		t.Result.Cause = ExitStatus
	}
	if t.Node.Varies {
		t.Result.Varies = t.Choice(VariesKey, "true") != ""
	}
}

// Choice returns the value of a context key if it is one of some values, and
// otherwise "". A key must always be asked for the same values.
func (t *Turn) Choice(key string, values ...string) string {
	test := t.Pipeline.tests[key]
	if test == nil {
		test = stepper.OneOf(slices.Clone(values)...)
		t.Pipeline.tests[key] = test
	}
	if value := t.Context.Read(key, test); test.Holds(value) {
		return value
	}
	return ""
}

// Read makes a turn the context of its node's guards.
func (t *Turn) Read(key string, test *stepper.Test) string {
	switch {
	case key == stepper.OutcomeKey:
		return t.Runtime.Word(t.Result.Outcome)
	case key == ClassKey && t.Pipeline.FailureLimit > 0:
		return t.Result.Class
	case key == PreviousNodeKey && t.Pipeline.LooksBack:
		return t.State.Previous.ID
	case key == PreviousOutcomeKey && t.Pipeline.LooksBack:
		return string(t.State.Previous.Outcome)
	case key == VisitCountKey && t.visitCount > 0:
		return strconv.Itoa(t.visitCount)
	case t.answer != nil && (key == stepper.PreferredLabel || key == AnswerKey && t.State.Fan.Kind != Region):
		return t.answer.Answer
	case t.answer != nil && key == SelectedKey && t.State.Fan.Kind != Region:
		return t.answer.Selected
	case key == stepper.PreferredLabel && !t.Result.Labelled:
		return ""
	}
	return t.Step.Read(key, test)
}

// Again spends one of the node's retries, and reports whether it had one.
func (t *Turn) Again() bool {
	return t.Node.Retries > 0 && t.Spend(stepper.Fact{Kind: stepper.Retries, Node: t.Node.Vertex}, t.Node.Retries)
}

// GiveUp ends a failed node that is not to run again.
func (t *Turn) GiveUp() {
	if slices.Contains(t.Node.PartialAfter, t.Result.Outcome) {
		t.Result = Result{Outcome: stepper.Partial}
	} else {
		t.Result.Outcome = stepper.Fail
	}
}

// JudgeGate records whether the node, if it is a goal gate, is met.
func (t *Turn) JudgeGate(alsoMet ...stepper.Outcome) {
	if outcome := t.Result.Outcome; t.Node.Gate {
		t.Judge(t.Node.Vertex, outcome == stepper.Success || outcome == stepper.Partial || slices.Contains(alsoMet, outcome))
	}
}

func (r Result) counted() bool { return r.Class == Deterministic || r.Class == Structural }

// FailedTooOften counts a lasting failure, and reports whether it has come as often as the runtime allows.
func (t *Turn) FailedTooOften() bool {
	return t.Result.Failed() && t.Result.counted() && t.SpendsFailure(t.failures())
}

// SpendsFailure counts the turn's failure in a fact, and reports whether that is at the runtime's limit.
func (t *Turn) SpendsFailure(count stepper.Fact) bool {
	if t.Result.Varies && !t.Node.circles {
		return t.Pipeline.FailureLimit == 1
	}
	return !t.Spend(count, t.Pipeline.FailureLimit-1)
}

// Guarded returns the edges whose guards hold.
func (t *Turn) Guarded() []*Edge {
	if t.joined != nil {
		if edge := t.joined.held[slices.Index(forkOutcomes[:], t.Result.Outcome)]; edge != nil {
			return []*Edge{edge}
		}
		return nil
	}
	var edges []*Edge
	held := t.AllTrue(t)
	for _, edge := range t.Node.Out {
		if len(edges) < len(held) && edge.Route == held[len(edges)] {
			edges = append(edges, edge)
		}
	}
	return edges
}

// Chosen returns the edges that a guard, the node's label or its suggestion picks, in that order.
func (t *Turn) Chosen() ([]*Edge, stepper.Why) {
	if edges := t.Guarded(); len(edges) > 0 {
		return edges, stepper.GuardHeld
	}
	var label string
	if t.answer != nil || t.Result.Labelled && len(t.Node.labels.Values) > 0 {
		label = t.Pipeline.PlainLabel(t.Read(stepper.PreferredLabel, t.Node.labels))
	}
	if edges := t.first(func(edge *Edge) bool { return label != "" && t.Pipeline.PlainLabel(edge.Edge.Label) == label }); edges != nil {
		return edges, stepper.Answered
	}
	for id := range strings.SplitSeq(t.suggestion(), ",") {
		if edges := t.first(func(edge *Edge) bool { return edge.Edge.To == strings.TrimSpace(id) }); edges != nil {
			return edges, stepper.Suggested
		}
	}
	return nil, stepper.NotPicked
}

func (t *Turn) suggestion() string {
	switch node := t.Node; {
	case t.answer != nil:
		return t.answer.Edge.To
	case len(node.Out) > 1 && node.Role != Human && (node.Reports && t.Result.Labelled || node.Steers && !node.Reports):
		return t.Context.Read(SuggestedKey, node.targets)
	}
	return ""
}

func (t *Turn) first(matches func(*Edge) bool) []*Edge {
	for _, edge := range t.Node.Out {
		if (edge.When == nil || t.Pipeline.LabelsAnyEdge) && matches(edge) {
			return []*Edge{edge}
		}
	}
	return nil
}

// PlainEdges returns the node's edges that have no guard.
func (n *Node) PlainEdges() []*Edge {
	return slices.DeleteFunc(slices.Clone(n.Out), func(edge *Edge) bool { return edge.When != nil })
}

// Best returns the heaviest of some edges, and of those the one whose target has the least ID.
func (p *Pipeline) Best(edges []*Edge) *Edge {
	return slices.MinFunc(edges, func(a, b *Edge) int { return p.Prefer(a.Route, b.Route) })
}
