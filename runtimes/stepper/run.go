package stepper

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dipgen/ir"
)

// routePrefix starts the line of a tool's output that names its route.
const routePrefix = "_TRACKER_ROUTE="

// Outcomes returns the outcomes that a node's kind and fields allow. It returns
// none for a parallel or fan_in node, whose branches decide.
func Outcomes(node *ir.Node) []Outcome {
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		return []Outcome{Success, Fail, Retry}
	case *ir.HumanConfig:
		if config.Mode != "yes_no" && config.Mode != "interview" && !TimeoutFails(config) { // an interview can be cancelled
			return []Outcome{Success}
		}
	case *ir.ConditionalConfig:
		return []Outcome{Success}
	case *ir.ParallelConfig, *ir.FanInConfig:
		return nil
	}
	return []Outcome{Success, Fail}
}

// TimeoutFails reports whether a human who does not answer fails the node.
func TimeoutFails(human *ir.HumanConfig) bool {
	return human.Timeout > 0 && (human.Default == "" || human.TimeoutAction == "fail")
}

// Script says how each execution turns out: it is called once for every
// execution of a node, and returns values by context key, "outcome" among them.
// What it leaves out gets the value of an uneventful success.
type Script func(v int) map[string]string

// Visit is one execution of a node.
type Visit struct {
	Node     int
	Outcome  Outcome
	Set      map[string]string // the context keys that it set, apart from the outcome
	Branches []Visit           // of a parallel node
	Move     Move              // zero for a branch
}

// Run is one run in progress.
type Run struct {
	machine    *Machine
	at         Position
	books      *Books
	values     values
	branches   []Visit // of the last parallel node
	overridden bool
	markers    map[int]*regexp.Regexp
}

type values map[string]string

func (v values) Read(key string, _ *Test) string { return v[key] }

// Begin starts a run with the values that its caller supplies.
func (m *Machine) Begin(given map[string]string) *Run {
	run := &Run{machine: m, at: Position{Node: m.Start}, books: m.NewBooks(), values: values{}, markers: map[int]*regexp.Regexp{}}
	for name, value := range m.Graph.Workflow.Vars {
		run.values["params."+name] = value
	}
	for _, input := range m.Graph.Workflow.Inputs {
		if input.Default != nil {
			run.values["inputs."+input.Name] = *input.Default
		}
	}
	maps.Copy(run.values, given)
	return run
}

// Advance executes the next node and moves on. The run must not have ended.
func (r *Run) Advance(script Script) Visit {
	node := &r.machine.Nodes[r.at.Node]
	visit := r.execute(r.at.Node, script)
	switch node.Kind() {
	case ir.Parallel:
		for _, member := range node.Members {
			visit.Branches = append(visit.Branches, r.execute(member, script))
		}
		r.branches = visit.Branches
		visit.Outcome = r.verdict(node)
	case ir.FanIn:
		for _, branch := range r.branches {
			if branch.Outcome == Success {
				r.store(branch)
			}
		}
		visit.Outcome = r.verdict(node)
	}
	r.store(visit)
	visit.Move = r.machine.Step(r.at, visit.Outcome, r.values, r.books)
	r.at = visit.Move.To
	r.overridden = r.overridden || visit.Move.Edge != nil && visit.Move.Edge.Override
	return visit
}

func (r *Run) verdict(node *Node) Outcome {
	failed := 0
	for _, branch := range r.branches {
		if branch.Outcome != Success {
			failed++
		}
	}
	return node.Verdict(len(r.branches), failed)
}

func (r *Run) store(visit Visit) {
	id := r.machine.Graph.ID(visit.Node)
	r.values[Scoped(id, OutcomeKey)] = string(visit.Outcome)
	for key, value := range visit.Set {
		r.values[key], r.values[Scoped(id, key)] = value, value
	}
}

func (r *Run) execute(v int, script Script) Visit {
	node := &r.machine.Nodes[v]
	visit := Visit{Node: v, Set: map[string]string{}}
	maps.Copy(visit.Set, script(v))
	if given := Outcome(visit.Set[OutcomeKey]); slices.Contains(Outcomes(node.Node), given) {
		visit.Outcome = given
	}
	delete(visit.Set, OutcomeKey)
	switch config := node.Config.(type) {
	case *ir.ToolConfig:
		r.runTool(config, &visit)
	case *ir.HumanConfig:
		answer(node, config, &visit)
	}
	if visit.Outcome == "" {
		visit.Outcome = Success
	}
	for _, key := range Writes(node.Node) {
		visit.offer(key, "")
	}
	return visit
}

// offer sets a key, unless the script has.
func (v *Visit) offer(key, value string) {
	if _, given := v.Set[key]; !given {
		v.Set[key] = value
	}
}

func (r *Run) runTool(tool *ir.ToolConfig, visit *Visit) {
	if visit.Outcome != Fail {
		visit.offer(ToolStdout, "success") // as in the simple simulator
	}
	stdout := strings.TrimRight(visit.Set[ToolStdout], " \t\r\n")
	visit.Set[ToolStdout] = stdout
	if tool.MarkerGrep != "" {
		if _, compiled := r.markers[visit.Node]; !compiled {
			r.markers[visit.Node], _ = regexp.Compile(tool.MarkerGrep) // a bad pattern matches nothing
		}
		visit.offer(ToolMarker, lastMarker(r.markers[visit.Node], stdout))
	}
	for _, line := range slices.Backward(strings.Split(stdout, "\n")) {
		if route, found := strings.CutPrefix(strings.TrimSpace(line), routePrefix); found {
			visit.offer(ToolRoute, route)
		}
	}
	if tool.MarkerGrep != "" && visit.Set[ToolMarker] == "" || tool.RouteRequired && visit.Set[ToolRoute] == "" {
		visit.Outcome = Fail
	}
}

func lastMarker(pattern *regexp.Regexp, stdout string) string {
	if pattern == nil {
		return ""
	}
	for _, line := range slices.Backward(strings.Split(stdout, "\n")) {
		if match := pattern.FindStringSubmatch(strings.TrimSuffix(line, "\r")); match != nil {
			return match[min(1, len(match)-1)]
		}
	}
	return ""
}

func answer(node *Node, human *ir.HumanConfig, visit *Visit) {
	label, given := visit.Set[PreferredLabel]
	if !given {
		label = usualAnswer(node, human, visit)
	}
	if !node.Answers.Holds(label) && human.Mode != "yes_no" {
		if i := slices.IndexFunc(node.Answers.Values, func(option string) bool { return strings.EqualFold(option, label) }); i >= 0 {
			label = node.Answers.Values[i]
		}
	}
	if human.Mode == "yes_no" && visit.Outcome == "" && strings.EqualFold(label, "No") {
		visit.Outcome = Fail
	}
	visit.Set[PreferredLabel] = label
	visit.offer(HumanResponse, label)
}

func usualAnswer(node *Node, human *ir.HumanConfig, visit *Visit) string {
	response, typed := visit.Set[HumanResponse]
	switch {
	case human.Mode == "interview":
		return ""
	case human.Mode == "yes_no" && visit.Outcome == Fail:
		return "No"
	case visit.Outcome == Fail:
		return ""
	case typed:
		return response
	case human.Mode == "yes_no":
		return "Yes"
	case human.Default == "" && human.Mode != "freeform" && len(node.Answers.Values) > 0:
		return node.Answers.Values[0]
	}
	return human.Default
}

// snapshot describes all that decides the rest of the run.
func (r *Run) snapshot() string { return fmt.Sprint(r.at, r.values, r.books.values, r.branches) }
