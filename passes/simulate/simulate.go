// Package simulate follows a valid workflow by Dippin's simplified rules, and
// runs scenario tests. It executes nothing. Those rules know no retries,
// fallbacks or goal gates; Play follows the runtime's own. It is the compiler's inside, not an API.
package simulate

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
)

// MaxSteps is the most visits in one simulated run.
const MaxSteps = 500

// ErrTooManySteps ends a run that needs more.
var ErrTooManySteps = errors.New("simulation exceeded " + strconv.Itoa(MaxSteps) + " steps (possible infinite loop)")

// Options steer one run.
type Options struct {
	Scenario Scenario
	// Later holds, for some "NODE.KEY" of Scenario, its values on the second visit and after. The last repeats.
	Later map[string][]string
	// MaxNodeVisits, if above 0, forces a run out of a loop.
	MaxNodeVisits int
	// Branches, if any is a target of a parallel node, are the only ones that it runs.
	Branches []string
	// Person, if set, answers at human nodes.
	Person *Person
}

// Run follows one path from the start. After an error the result has the path so far.
func Run(graph *ir.Graph, options Options) (*Result, error) {
	r := &run{
		Result: Start("sim-0001", graph.Workflow.Name), Options: options, graph: graph,
		context: options.Scenario.initial(), own: options.Scenario.byNode(graph), visits: map[int]int{},
	}
	for v := graph.Vertex(graph.Workflow.Start); v != nowhere; v = r.leave(v) {
		if v = r.step(v); r.err != nil {
			return r.Result, r.err
		} else if v == nowhere {
			break
		} else if graph.ID(v) == graph.Workflow.Exit {
			r.End(Success)
			return r.Result, nil
		}
	}
	r.End(DeadEnd)
	return r.Result, nil
}

const nowhere = -1

type run struct {
	*Result
	Options
	graph   *ir.Graph
	context map[string]string
	own     map[string][]setting // the scenario's keys for each node
	visits  map[int]int
	typed   *string // the answer just typed at a human node
	err     error
}

// step visits v, and returns the vertex to leave by: v, or a parallel node's join.
func (r *run) step(v int) int {
	parallel, ok := r.graph.Node(v).Config.(*ir.ParallelConfig)
	if r.visit(v); !ok || r.graph.ID(v) == r.graph.Workflow.Exit {
		return v
	}
	join := r.joinOf(parallel)
	for _, target := range r.targetsOf(parallel) {
		for at := r.graph.Vertex(target); at != join && at != nowhere && r.err == nil; at = r.leave(at) {
			r.visit(at)
		}
	}
	if join != nowhere {
		r.visit(join)
	}
	return join
}

func (r *run) targetsOf(parallel *ir.ParallelConfig) []string {
	if chosen := slices.DeleteFunc(slices.Clone(parallel.Targets), func(id string) bool { return !slices.Contains(r.Branches, id) }); len(chosen) > 0 {
		return chosen
	}
	return parallel.Targets
}

// joinOf returns the first fan_in that waits only for targets of parallel.
func (r *run) joinOf(parallel *ir.ParallelConfig) int {
	targets := map[string]bool{}
	for _, id := range parallel.Targets {
		targets[id] = true
	}
	return slices.IndexFunc(r.graph.Workflow.Nodes, func(node *ir.Node) bool {
		fanIn, ok := node.Config.(*ir.FanInConfig)
		return ok && !slices.ContainsFunc(fanIn.Sources, func(id string) bool { return !targets[id] })
	})
}

func (r *run) visit(v int) {
	if len(r.Path) == MaxSteps {
		r.err = ErrTooManySteps
		return
	}
	node := r.graph.Node(v)
	r.visits[v]++
	r.typed = nil
	r.Enter(r.graph.Workflow, node)
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		r.Events = append(r.Events, Event{Event: "parallel_start", Node: node.ID, Targets: r.targetsOf(config)})
	case *ir.FanInConfig:
		r.Events = append(r.Events, Event{Event: "parallel_end", Node: node.ID, Sources: config.Sources})
	default:
		r.play(node)
	}
	r.Exit(node.ID, Success)
}

// play sets what the scenario says of a node, and what it leaves to default.
func (r *run) play(node *ir.Node) {
	for _, setting := range r.own[node.ID] {
		if later, visit := r.Later[node.ID+"."+setting.key], r.visits[r.graph.Vertex(node.ID)]; len(later) > 0 && visit > 1 {
			setting.value = later[min(visit-2, len(later)-1)]
		}
		if setting.value == "" {
			delete(r.context, setting.key)
		} else {
			r.set(setting.key, setting.value)
		}
	}
	byDefault := func(key, value string) {
		if value != "" && !r.Scenario.has(key) && !r.Scenario.has(node.ID+"."+key) {
			r.set(key, value)
		}
	}
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		if config.AutoStatus {
			byDefault("outcome", Success)
		}
	case *ir.ToolConfig:
		byDefault("tool_stdout", Success)
		byDefault("outcome", Success)
		byDefault("tool_marker", firstMatch(config.MarkerGrep, r.context["tool_stdout"]))
	case *ir.HumanConfig:
		if r.Person != nil {
			r.ask(node, config)
		}
	}
}

func (r *run) set(key, value string) {
	r.context[key] = value
	r.Update(key, value)
}

func firstMatch(pattern, text string) string {
	marker, err := regexp.Compile(pattern)
	if err != nil {
		return ""
	}
	for line := range strings.SplitSeq(text, "\n") {
		if match := marker.FindString(line); match != "" {
			return match
		}
	}
	return ""
}

// leave takes a route out of v, and returns where it leads.
func (r *run) leave(v int) int {
	out := r.graph.Out(v)
	if len(out) == 0 || r.err != nil {
		return nowhere
	}
	arc := r.choose(v, out)
	r.Traverse(r.graph.ID(v), r.graph.ID(arc.To), arc.Edge)
	if r.graph.Node(arc.To) == nil { // validation lets a parallel list name an undeclared node
		return nowhere
	}
	return arc.To
}

func (r *run) choose(v int, out []ir.Arc) ir.Arc {
	isPlain := func(arc ir.Arc) bool { return arc.Guard() == nil }
	if len(out) == 1 && isPlain(out[0]) {
		return out[0]
	}
	node, pastLimit := r.graph.Node(v), r.MaxNodeVisits > 0 && r.visits[v] > r.MaxNodeVisits
	answer := r.answered(node, out)
	if answer >= 0 && !pastLimit {
		return out[answer]
	}
	if pastLimit {
		r.Update("_loop_break", node.ID)
	}
	if answer >= 0 {
		return out[otherAnswer(node, out, answer)]
	}
	// Past the limit a false guard is the way out of the loop.
	if i := slices.IndexFunc(out, func(arc ir.Arc) bool { return !isPlain(arc) && r.holds(arc.Guard()) != pastLimit }); i >= 0 {
		return out[i]
	}
	if i := slices.IndexFunc(out, isPlain); i >= 0 {
		return out[i]
	}
	if w := r.graph.Workflow; w.Else != "" && !pastLimit && !r.failed(node) {
		return ir.Arc{From: v, To: r.graph.Vertex(w.Else)}
	}
	return out[0]
}

// failed reports whether node itself set the outcome to a failure.
func (r *run) failed(node *ir.Node) bool {
	agent, _ := node.Config.(*ir.AgentConfig)
	setsOutcome := node.Kind() == ir.Tool || agent != nil && agent.AutoStatus || r.Scenario.has(node.ID+".outcome")
	outcome := r.lookup("ctx.outcome")
	return setsOutcome && (outcome == "fail" || outcome == "failure")
}

func (r *run) holds(guard *ir.Condition) bool {
	return ir.Evaluate(guard.Predicate, func(c ir.Comparison) bool { return c.Holds(r.lookup(c.Variable)) })
}

func (r *run) lookup(variable string) string {
	for _, key := range []string{strings.TrimPrefix(variable, "ctx."), variable} {
		if value, set := r.context[key]; set {
			return value
		}
	}
	if variable == "graph.goal" {
		return r.graph.Workflow.Goal
	}
	return ""
}
