package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/verify/bound"
	"dipgen/runtimes/stepper"
)

// exhaustive is the plain search that verify must agree with. It unrolls every
// counter, tries every subset of branches and every value, and shares nothing
// with verify but the stepper's rules.
type exhaustive struct {
	*stepper.Machine
	rule    Requirement
	guarded map[int][]int // by gate, the nodes that must not run while it stands failed
	facts   []stepper.Fact

	worlds []*world
	ids    map[string]int
	// faults holds the length of the shortest run to each kind of fault, by a name of its own.
	faults map[string]int
	picked map[*ir.Edge]bool
	passed map[*ir.Edge]bool
	ran    map[int]bool
}

// world is all that there is to know in the middle of a run.
type world struct {
	at       stepper.Position
	context  keyValues
	counters *stepper.Counters
	merge    keyValues // of the branches that succeeded
	failed   []int     // the others
	// history holds what the properties ask of the past.
	history keyValues

	depth int
	next  []transition
}

type transition struct {
	to       int // None if the run ends
	isRetry  bool
	branches []int
}

type keyValues map[string]string

// recorder notes the keys that guards read while they are unset.
type recorder struct {
	keyValues
	unset []string
}

func (r *recorder) Read(key string, _ *stepper.Test) string {
	value, isSet := r.keyValues[key]
	if !isSet {
		r.unset = append(r.unset, key)
	}
	return value
}

// anyValue has one string of each kind that the guards of randomWorkflow tell apart.
var anyValue = map[string][]string{"k": {"a", "ab", "abx", "ax", "b", "x"}, "j": {"x"}, stepper.ToolStdout: {"a", "b", "x"}}

// explore returns nil if there are more than limit worlds.
func explore(m *stepper.Machine, rule Requirement, guarded map[int][]int, limit int) *exhaustive {
	e := &exhaustive{Machine: m, rule: rule, guarded: guarded, ids: map[string]int{}, faults: map[string]int{}, picked: map[*ir.Edge]bool{}, passed: map[*ir.Edge]bool{}, ran: map[int]bool{}}
	for v := stepper.None; v < len(m.Nodes); v++ {
		for kind := stepper.Completed; kind <= stepper.OwnFacts; kind++ {
			e.facts = append(e.facts, stepper.Fact{Kind: kind, Node: v})
		}
	}
	e.add(&world{at: stepper.Position{Node: m.Start}, context: keyValues{}, history: keyValues{}, counters: m.NewCounters(), depth: 1})
	for i := 0; i < len(e.worlds); i++ {
		e.expand(e.worlds[i])
		if len(e.worlds) > limit {
			return nil
		}
	}
	return e
}

func (e *exhaustive) add(w *world) int {
	key := fmt.Sprint(w.at, w.context, w.merge, w.failed, w.history) + string(w.counters.Project(e.facts).AppendValues(nil))
	if _, known := e.ids[key]; !known {
		e.ids[key], e.worlds = len(e.worlds), append(e.worlds, w)
	}
	return e.ids[key]
}

func (e *exhaustive) fault(w *world, words ...any) {
	if name := strings.TrimSpace(fmt.Sprintln(words...)); e.faults[name] == 0 {
		e.faults[name] = w.depth
	}
}

func (e *exhaustive) expand(w *world) {
	v := w.at.Node
	node := &e.Nodes[v]
	e.ran[v] = true
	if agent, ok := node.Config.(*ir.AgentConfig); ok && strings.Contains(agent.Prompt, "${ctx.j}") && w.context["j"] == "" {
		e.fault(w, "unset j")
	}
	if node.ID == e.rule.Node && w.history["passed"] == "" {
		e.fault(w, "rule")
	}
	for gate, targets := range e.guarded {
		if slices.Contains(targets, v) && w.history[fmt.Sprint("failed", gate)] != "" {
			e.fault(w, "gate")
		}
	}
	switch {
	case len(node.Members) > 0:
		e.fanOut(w, node.Members, keyValues{}, nil)
	case node.Merges:
		e.step(w, node.Verdict(3, len(w.failed)), w.merge, &world{merge: w.merge, failed: w.failed})
	default:
		for _, outcome := range node.Outcomes {
			for _, set := range e.results(node, outcome) {
				e.step(w, outcome, set, &world{merge: w.merge, failed: w.failed})
			}
		}
	}
}

func (e *exhaustive) fanOut(w *world, members []int, merge keyValues, failed []int) {
	if len(members) == 0 {
		e.step(w, e.Nodes[w.at.Node].Verdict(3, len(failed)), nil, &world{merge: merge, failed: failed})
		return
	}
	e.fanOut(w, members[1:], merge, append(slices.Clone(failed), members[0]))
	for _, set := range e.results(&e.Nodes[members[0]], stepper.Success) {
		e.fanOut(w, members[1:], with(merge, set), failed)
	}
}

func with(base, more keyValues) keyValues {
	both := maps.Clone(base)
	maps.Copy(both, more)
	return both
}

// results lists all that a node can leave in the context.
func (e *exhaustive) results(node *stepper.Node, outcome stepper.Outcome) []keyValues {
	results := []keyValues{{}}
	vary := func(key string, values ...string) {
		var varied []keyValues
		for _, result := range results {
			for _, value := range values {
				varied = append(varied, with(result, keyValues{key: value}))
			}
		}
		results = varied
	}
	for _, key := range node.Declares {
		if outcome != stepper.Retry || node.ReadsVerdict {
			vary(key, anyValue[key]...)
		}
	}
	switch config := node.Config.(type) {
	case *ir.ToolConfig:
		if len(config.Outputs) > 0 && outcome == stepper.Success {
			vary(stepper.ToolStdout, config.Outputs...)
		} else {
			vary(stepper.ToolStdout, anyValue[stepper.ToolStdout]...)
		}
	case *ir.HumanConfig:
		if labels := node.Labels[outcome]; len(labels) > 0 {
			vary(stepper.PreferredLabel, labels...)
		}
	}
	return results
}

func (e *exhaustive) step(w *world, outcome stepper.Outcome, set keyValues, next *world) {
	v := w.at.Node
	node := &e.Nodes[v]
	next.context, next.history, next.counters, next.depth = with(w.context, set), maps.Clone(w.history), w.counters.Clone(), w.depth+1
	reader := &recorder{keyValues: next.context}
	move := e.Step(w.at, outcome, reader, next.counters)
	delete(next.context, stepper.PreferredLabel)
	for _, key := range reader.unset {
		e.fault(w, "unset", key)
	}
	e.picked[move.Edge], e.passed[move.Edge] = true, e.passed[move.Edge] || !move.Way.Ends()
	e.remember(next.history, v, outcome, move)
	switch move.Way {
	case stepper.NoRoute:
		e.fault(w, "stuck", node.ID)
	case stepper.Failed:
		if e.Nodes[v].SkippedFallback != nil {
			e.fault(w, "stuck", node.ID)
		}
	case stepper.Succeeded:
		for gate := range e.guarded {
			if next.history[fmt.Sprint("failed", gate)] != "" && e.Graph.ReachBack(ir.ForwardRoutes, e.Exit)[gate] {
				e.fault(w, "gate")
			}
		}
	}
	made := transition{to: stepper.None, isRetry: move.Way == stepper.ByRetry && move.To.Node == v, branches: node.Members}
	next.at = move.To
	if !move.Way.Ends() {
		made.to = e.add(next)
	}
	w.next = append(w.next, made)
}

func (e *exhaustive) remember(history keyValues, v int, outcome stepper.Outcome, move stepper.Move) {
	note := func(name string, holds bool) {
		delete(history, name)
		if holds {
			history[name] = "yes"
		}
	}
	if e.Nodes[v].ID == e.rule.After {
		note("passed", outcome == stepper.Success)
	}
	if _, isGate := e.guarded[v]; isGate {
		note(fmt.Sprint("failed", v), outcome != stepper.Success)
	}
	if e.Nodes[v].Kind() == ir.Human && move.Edge != nil && (move.Edge.Override || move.Route.To == e.Exit) {
		for gate := range e.guarded {
			note(fmt.Sprint("failed", gate), false)
		}
	}
}

// heaviest returns the greatest sum of weights over any run, or false if some run never ends.
func (e *exhaustive) heaviest(weight func(from *world, made transition) float64) (float64, bool) {
	const unseen, open = -2, -1
	sums, ends := slices.Repeat([]float64{unseen}, len(e.worlds)), true
	var from func(id int) float64
	from = func(id int) float64 {
		if id == stepper.None || sums[id] == open {
			ends = ends && id == stepper.None
			return 0
		}
		if sums[id] == unseen {
			best := 0.0
			sums[id] = open
			for _, made := range e.worlds[id].next {
				best = max(best, weight(e.worlds[id], made)+from(made.to))
			}
			sums[id] = best
		}
		return sums[id]
	}
	return from(0), ends
}

// most returns the most visits and runs of a node.
func (e *exhaustive) most(v int) (visits, runs bound.Count) {
	count := func(retries bool) bound.Count {
		sum, _ := e.heaviest(func(w *world, made transition) float64 {
			if w.at.Node == v && (retries || !made.isRetry) || slices.Contains(made.branches, v) {
				return 1
			}
			return 0
		})
		return bound.Count(sum)
	}
	return count(false), count(true)
}
