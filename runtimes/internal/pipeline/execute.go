package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/runtimes/stepper"
)

// RestartCountKey holds how often the run has been restarted.
const RestartCountKey = "loop_restart.iteration_count"

// Outcomes implements [stepper.Rules].
func (p *Pipeline) Outcomes(at stepper.Position) []stepper.Outcome {
	if result, decided := p.decided(at); decided {
		return []stepper.Outcome{result.Outcome}
	}
	return p.Nodes[at.Node].Outcomes
}

// decided returns the result of a node that the run so far decides.
func (p *Pipeline) decided(at stepper.Position) (Result, bool) {
	node, state := &p.Nodes[at.Node], stateAt(at)
	switch {
	case node.Repeats:
		state.Last.Outcome = cmp.Or(state.Last.Outcome, stepper.Success)
		state.Last.Varies = state.Last.Varies && state.Last.Cause != AllBranchesFailed // it gets only the general text
		return state.Last, true
	case node.Role == Human && len(node.Out) == 0:
		return Failure(NoBranches), true
	case node.Role != FanIn:
		return Result{}, false
	case state.Latest == Tally{}:
		return Failure(NoBranches), true
	case !state.Latest.AllFailed():
		return Result{Outcome: stepper.Success}, true
	case state.Latest.Lasting:
		return Result{Outcome: stepper.Fail, Class: Deterministic, Cause: AllBranchesFailed, Varies: state.Latest.Varies}, true
	}
	return Result{Outcome: stepper.Fail, Class: Transient, Cause: AllBranchesFailed}, true
}

// Execute implements [stepper.Rules].
func (p *Pipeline) Execute(x *stepper.Execution) stepper.Outcome {
	node, state := &p.Nodes[x.At.Node], stateAt(x.At)
	if state.Restarted {
		p.clearContext(x)
	}
	if state.Fan.Kind == NoFan {
		x.SetQuietly("current_node", node.ID)
	}
	outcome := p.scripted(x, node)
	keeps := state.Fan.Kind != Region && !slices.Contains(node.PartialAfter, outcome)
	given := maps.Clone(x.Given)
	if output, named := given[stepper.ToolStdout]; named && node.Role == Tool {
		given[p.OutputKey] = output
		delete(given, stepper.ToolStdout)
	}
	if node.Role == Human && outcome == stepper.Success {
		answer := p.answer(x, node)
		given[stepper.PreferredLabel], given[AnswerKey], given[SelectedKey] = answer.Answer, answer.Answer, answer.Selected
	}
	for _, key := range slices.Concat(node.Sets, node.Clears) {
		if _, named := given[key]; !named && (keeps || steers(key)) && (node.Role != Human || steers(key)) {
			x.SetQuietly(key, "")
		}
	}
	if node.Role == Agent && keeps {
		x.SetQuietly("last_stage", node.ID)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if key != stepper.OutcomeKey && (keeps || steers(key)) {
			x.Set(key, given[key])
		}
	}
	return outcome
}

// steers reports whether a key belongs to a node's result rather than to the context.
func steers(key string) bool {
	return key == stepper.PreferredLabel || key == SuggestedKey || key == ClassKey || key == VariesKey || key == UnfinishedKey
}

func (p *Pipeline) scripted(x *stepper.Execution, node *Node) stepper.Outcome {
	asked := p.OutcomeOf(strings.ToLower(x.Given[stepper.OutcomeKey]))
	switch scripted := x.Scripted(); {
	case scripted != "":
		return scripted
	case node.Reports && (asked == stepper.Skipped || node.Invents && asked != ""):
		return asked
	case node.Role == Human && asked == stepper.Retry && len(node.Out) > 0 && node.Default == nil:
		return asked
	}
	return p.Outcomes(x.At)[0]
}

// answer returns the edge that a person picks: by its label, its key or its
// target. Any other text takes the freeform edge, or else the first.
func (p *Pipeline) answer(x *stepper.Execution, node *Node) *Edge {
	if node.Default != nil && x.Given[stepper.OutcomeKey] == string(stepper.Retry) {
		return node.Default
	}
	text := cmp.Or(x.Given[stepper.PreferredLabel], x.Given[stepper.HumanResponse])
	if text == "" && p.Steering.Ask != nil {
		text, _ = p.Steering.Ask(node.Node.Node, node.Answers.Values)
		if number, err := strconv.Atoi(text); err == nil && number >= 1 && number <= len(node.Answers.Values) {
			text = node.Answers.Values[number-1]
		}
	}
	for _, names := range []func(*Edge) bool{
		func(edge *Edge) bool { return strings.EqualFold(edge.Answer, text) },
		func(edge *Edge) bool { return p.PlainLabel(edge.Answer) == p.PlainLabel(text) },
		func(edge *Edge) bool {
			return strings.EqualFold(AnswerLetter(edge.Answer), text) || edge.Edge.To == text
		},
		func(edge *Edge) bool { return edge.Freeform == (text != "") },
	} {
		if i := slices.IndexFunc(node.Out, names); i >= 0 {
			return node.Out[i]
		}
	}
	return node.Out[0]
}

// clearContext stands in for Move.ClearsContext where some keys must outlive a restart.
func (p *Pipeline) clearContext(x *stepper.Execution) {
	restarts, _ := strconv.Atoi(x.Get(RestartCountKey))
	for _, key := range slices.Sorted(maps.Keys(x.Values())) {
		if !slices.Contains(p.Persistent, key) && !x.Supplied(key) {
			x.Unset(key)
		}
	}
	x.SetQuietly(RestartCountKey, strconv.Itoa(restarts+1))
}

// cutLetter splits "[Y] Yes", "Y) Yes" and "Y - Yes" into the letter and the rest.
func cutLetter(label string) (letter, rest string) {
	label = strings.TrimSpace(label)
	switch {
	case len(label) >= 4 && label[0] == '[' && label[2:4] == "] ":
		return label[1:2], label[4:]
	case len(label) >= 3 && label[1:3] == ") ":
		return label[:1], label[3:]
	case len(label) >= 4 && label[1:4] == " - ":
		return label[:1], label[4:]
	}
	for _, first := range label {
		return string(first), label
	}
	return "", ""
}

// AnswerLetter returns the letter that a person may type for a label.
func AnswerLetter(label string) string {
	letter, _ := cutLetter(label)
	return letter
}

func plainLabel(label string) string {
	_, rest := cutLetter(label)
	return strings.ToLower(strings.TrimSpace(rest))
}
