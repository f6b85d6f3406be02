package replay

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/runtimes/stepper"
)

// Taken is one step of a run, with all that it takes to make it again.
type Taken struct {
	Node    int // None if the workflow lacks it
	Outcome stepper.Outcome
	// Set and Seen are those of the attempt that can matter to a route.
	Set, Seen map[string]string
	Read      []Value
	Members   []Taken
	// Cost and Tokens take in its members and its child.
	Cost   cost.Amount
	Tokens int
}

// strange reports whether the step has a node that the workflow lacks.
func (t Taken) strange() bool {
	return t.Node == stepper.None || slices.ContainsFunc(t.Members, Taken.strange)
}

// The limits of a History.
const (
	longestHistory = 10_000
	largestHistory = 16 << 20 // bytes of values
)

// mark is a step as the model took it. Its Node is None if the model did not.
type mark struct {
	Node    int
	Outcome stepper.Outcome
	Way     stepper.Way
	To      int
}

func (f *follower) keepsHistory() bool { return f.prefix == "" && f.run.Whole }

func (f *follower) remember(at *arrival, found explanation) {
	run := f.run
	run.last = mark{Node: stepper.None}
	if len(found.states) > 0 {
		run.last = mark{at.v, at.Outcome, found.move.Way, found.move.To.Node}
	}
	if len(run.opening) < longestHistory {
		run.opening = append(run.opening, run.last)
	}
	if !f.keepsHistory() {
		return
	}
	taken := Taken{Node: at.v, Outcome: at.Outcome, Set: f.mattering(at, at.Set), Seen: f.mattering(at, at.Seen), Cost: at.step.Cost, Tokens: at.step.tokens}
	if at.Stopped && at.Outcome == stepper.Crash {
		taken.Outcome = "" // it never got to end
	}
	for _, member := range at.step.Members {
		taken.Members = append(taken.Members, Taken{Node: f.vertex(member.Node), Outcome: member.Outcome})
	}
	run.History = append(run.History, taken)
	run.Whole = len(run.History) < longestHistory && f.kept < largestHistory
}

// mattering returns those of some values that a route reads, or that decide an outcome.
func (f *follower) mattering(at *arrival, values map[string]string) map[string]string {
	var kept map[string]string
	for key, value := range values {
		decides := key == stepper.ToolMarker || key == stepper.ToolRoute
		if f.read[key] || f.read[stepper.Scoped(at.Node, key)] || decides {
			if kept == nil {
				kept = map[string]string{}
			}
			kept[key], f.kept = value, f.kept+len(value)
		}
	}
	return kept
}

// fillHistory adds what each step read. That is known only at the end, since a later
// step may rule out what was assumed of an earlier one.
func (f *follower) fillHistory() {
	if len(f.states) == 0 {
		return
	}
	for t := f.states[0].trail; t != nil; t = t.before {
		if t.step < len(f.run.History) {
			f.run.History[t.step].Read = t.read
		}
	}
}

// Scenario returns one that makes the run again, with the nodes and the status that it
// gives. It does not go into children.
func (r *Run) Scenario() (scenario stepper.Scenario, path []string, status stepper.Status, err error) {
	switch {
	case r.Status == "":
		err = errors.New("the run has not ended")
	case r.Outside:
		err = errors.New("the run was stopped from outside, which no scenario can do")
	case r.Parting != nil || slices.ContainsFunc(r.History, Taken.strange):
		err = errors.New("the run parts from the model")
	case !r.Whole:
		err = fmt.Errorf("the run is past the limit of %d steps, or of %d MiB of values", longestHistory, largestHistory>>20)
	case len(r.History) == 0:
		err = errors.New("the run has no step")
	}
	if err != nil {
		return nil, nil, "", err
	}
	script := &scripter{Machine: r.program.Machine, scenario: stepper.Scenario{}, attempts: map[int][]map[string]string{}, setBy: map[string]map[string]string{}}
	for _, taken := range r.History {
		path = append(path, r.program.Graph.ID(taken.Node))
		for _, member := range taken.Members {
			path = append(path, r.program.Graph.ID(member.Node))
		}
		script.add(taken)
	}
	scenario = script.finish()
	played, err := r.program.Play(scenario, nil)
	if err == nil && (!slices.Equal(pathOf(played.Machine, played.Visits), path) || isSuccess(string(played.Status)) != r.Succeeded()) {
		err = errors.New("no scenario was found that makes the run again, from what the log holds")
	}
	if err != nil {
		return nil, nil, "", err
	}
	return scenario, path, played.Status, nil
}

func pathOf(m *stepper.Machine, visits []stepper.Visit) (path []string) {
	for _, visit := range visits {
		path = append(append(path, m.Graph.ID(visit.Node)), pathOf(m, visit.Branches)...)
	}
	return path
}

// scripter gives each value that a route read to the attempt that set it.
type scripter struct {
	*stepper.Machine
	scenario stepper.Scenario
	attempts map[int][]map[string]string  // what each attempt of a node is given
	setBy    map[string]map[string]string // by key, what its latest writer is given
	agent    map[string]string            // and the latest agent
	joinable []member
}

type member struct {
	v     int
	given map[string]string
}

func (s *scripter) add(taken Taken) {
	node, given := &s.Nodes[taken.Node], s.attempt(taken)
	if taken.Members != nil {
		s.joinable = nil
	}
	for _, branch := range taken.Members {
		if own := s.attempt(branch); branch.Outcome == stepper.Success {
			s.joinable = append(s.joinable, member{branch.Node, own})
		}
	}
	keys := slices.Concat(node.Sets, slices.Collect(maps.Keys(taken.Set)))
	for _, key := range keys {
		writer := given
		if node.Merges {
			writer = s.memberThatSets(key)
		}
		s.setBy[key], s.setBy[stepper.Scoped(node.ID, key)] = writer, writer
	}
	for _, key := range node.Clears {
		s.setBy[key] = map[string]string{}
	}
	if node.Work == ir.Agent && s.Runtime.OpenContext {
		s.agent = given
	}
	for _, read := range taken.Read {
		s.give(read, node, given)
	}
	if label, picked := taken.Seen[stepper.PreferredLabel]; picked && node.Work == ir.Human {
		given[stepper.PreferredLabel] = label
	}
}

// attempt starts what an attempt is given with what it needs to end as it did.
func (s *scripter) attempt(taken Taken) map[string]string {
	node, given := &s.Nodes[taken.Node], map[string]string{}
	s.attempts[taken.Node] = append(s.attempts[taken.Node], given)
	if len(node.Outcomes) > 1 && node.Work != "" || taken.Outcome == stepper.Crash && node.Stops == "" {
		given[stepper.OutcomeKey] = string(taken.Outcome)
	}
	for _, key := range []string{stepper.ToolMarker, stepper.ToolRoute} {
		if value, logged := taken.Set[key]; slices.Contains(node.Sets, key) {
			if !logged && taken.Outcome == stepper.Success {
				value = "unknown"
			}
			given[key] = value
		}
	}
	return given
}

func (s *scripter) memberThatSets(key string) map[string]string {
	for _, branch := range slices.Backward(s.joinable) {
		if slices.Contains(s.Nodes[branch.v].Sets, key) {
			return branch.given
		}
	}
	for _, branch := range slices.Backward(s.joinable) {
		if work := s.Nodes[branch.v].Work; work != "" && work != ir.Human {
			return branch.given
		}
	}
	return map[string]string{}
}

func (s *scripter) give(read Value, node *stepper.Node, own map[string]string) {
	key, writer := read.Key, s.setBy[read.Key]
	if rest, scoped := strings.CutPrefix(key, "node."); scoped && writer != nil {
		_, key = s.SplitNode(rest)
	}
	switch {
	case read.Value == "" && !slices.Contains(node.Keys, read.Key): // the runtime asked, and there was none
	case writer != nil:
		writer[key] = read.Value
	case !read.Assumed:
	case !slices.Contains(node.Keys, key): // the runtime asks it of the node itself
		own[key] = read.Value
	case s.agent != nil:
		s.agent[key] = read.Value
	default:
		s.scenario[key] = []string{read.Value}
	}
}

func (s *scripter) finish() stepper.Scenario {
	for v, attempts := range s.attempts {
		node, keys := &s.Nodes[v], map[string]bool{}
		for _, given := range attempts {
			for key, value := range given {
				keys[key] = keys[key] || key != stepper.OutcomeKey || value != string(stepper.Success)
			}
		}
		output := keys[stepper.LastResponse] || keys[stepper.ToolStdout]
		if output && len(node.Declares) > 0 { // or else the output would have to hold them
			keys[node.Declares[0]] = true
		}
		keys[stepper.OutcomeKey] = keys[stepper.OutcomeKey] || output && node.ReadsVerdict
		for key, needed := range keys {
			if needed {
				s.scenario[node.ID+"."+key] = listOf(attempts, key)
			}
		}
	}
	return s.scenario
}

// listOf lists what some attempts give a key, without the repeats at the end.
func listOf(attempts []map[string]string, key string) []string {
	values := make([]string, len(attempts))
	for i, given := range attempts {
		values[i] = given[key]
	}
	for n := len(values); n > 1 && values[n-1] == values[n-2]; n-- {
		values = values[:n-1]
	}
	return values
}
