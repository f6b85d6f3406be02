package tracker

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dipgen/internal/form/limit"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

func (v version) dialect() *stepper.Dialect {
	return &stepper.Dialect{
		Honours:     honours,
		Holes:       holes,
		Neutral:     func(test ir.Comparison) ir.Comparison { return test },
		Placeholder: placeholderFor,
		Verdict:     "End your reply with a line that says only `STATUS: success` or `STATUS: fail`.",
		Fit:         fit,
		Spell:       v.spell,
	}
}

func honours(node *ir.Node, setting string) bool {
	switch {
	case node == nil:
		return !limit.Foreign(setting)
	case setting == "timeout":
		return node.Kind() != ir.Agent
	case limit.Foreign(setting) || setting == "max_budget_usd":
		agent, isAgent := node.Config.(*ir.AgentConfig)
		return isAgent && agent.Params[setting] != ""
	}
	return setting != "max_tokens" && setting != "freeform"
}

const inputPrefix = "inputs."

// holes finds the ${…} of a text, and the $NAME of each attribute of the graph.
func holes(m *stepper.Machine, text string, in ir.Kind) (found []stepper.Hole) {
	if in == "" {
		return nil
	}
	done := 0
	for written, key := range replaced(text) {
		hole := stepper.Hole{Start: written.Start, End: written.End}
		name, isVar := strings.CutPrefix(key, "params.")
		switch value, isInitial := m.Initial[key]; {
		case key == "graph.goal":
			hole.Key, hole.Known = "goal", true
		case isVar && isInitial:
			hole.Key, hole.Value, hole.Known = inputPrefix+name, value, true
		case slices.ContainsFunc(m.Graph.Workflow.Inputs, func(input *ir.Input) bool { return inputPrefix+input.Name == key }):
			hole.Key, hole.Value, hole.Known = key, value, isInitial
		case key != "" && strings.HasPrefix(written.Name, "ctx."):
			hole.Key = written.Name
		default:
			hole.Value, hole.Known = m.Constants[key], true
		}
		found, done = append(append(found, attributeHoles(m, text[:hole.Start], done)...), hole), hole.End
	}
	return append(found, attributeHoles(m, text, done)...)
}

// attributeHoles finds each $ that the name of an attribute follows, even as the start of a longer word.
func attributeHoles(m *stepper.Machine, text string, from int) (found []stepper.Hole) {
	for {
		at := strings.IndexByte(text[from:], '$')
		if at < 0 {
			return found
		}
		hole := stepper.Hole{Start: from + at, End: from + at + 1}
		for key, value := range m.Constants {
			name := strings.TrimPrefix(key, "graph.")
			if end := hole.Start + 1 + len(name); value != "" && end > hole.End && strings.HasPrefix(text[hole.Start+1:], name) {
				hole.End, hole.Value, hole.Known = end, value, true
			}
		}
		if text[hole.Start:hole.End] == "$goal" {
			hole.Key = "goal"
		}
		from = hole.End
		if hole.Known {
			found = append(found, hole)
		}
	}
}

func placeholderFor(w *ir.Workflow, hole stepper.Hole, in ir.Kind) string {
	name, isInput := strings.CutPrefix(hole.Key, inputPrefix)
	switch {
	case in == "":
		return ""
	case hole.Key == "goal":
		return "${graph.goal}"
	case !isInput && in != ir.Tool && strings.HasPrefix(hole.Key, "ctx."):
		return "${" + hole.Key + "}"
	case !isInput:
		return ""
	case in != ir.Tool:
		return declareInput(w, name, hole)
	}
	// A command gets no inputs, but a caller can set a var too.
	if value, taken := w.Vars[name]; !hole.Known || taken && value != hole.Value {
		return ""
	}
	w.Vars = maps.Clone(w.Vars)
	if w.Vars == nil {
		w.Vars = map[string]string{}
	}
	w.Vars[name] = hole.Value
	return "${params." + name + "}"
}

func declareInput(w *ir.Workflow, name string, hole stepper.Hole) string {
	at := slices.IndexFunc(w.Inputs, func(input *ir.Input) bool { return input.Name == name })
	if at < 0 {
		input := &ir.Input{Name: name, Type: "text", Required: !hole.Known}
		if hole.Known {
			input.Default = &hole.Value
		}
		at, w.Inputs = len(w.Inputs), append(w.Inputs, input)
	}
	if usual := w.Inputs[at].Default; hole.Known && (usual == nil || *usual != hole.Value) {
		return ""
	}
	return "${" + hole.Key + "}"
}

func fit(w *ir.Workflow, loops stepper.Loops) {
	if loops.Count > 0 {
		w.Defaults.MaxRestarts = loops.Turns
	}
	graph, detours := ir.NewGraph(w), stepper.Detours{Workflow: w}
	for _, edge := range w.Edges {
		if edge.Condition != nil {
			edge.Condition = stepper.Restrict(edge.Condition, say)
		}
		if edge.To == w.Exit && graph.Lookup(edge.From).Kind() == ir.Human && givesUp(&stepper.Route{Arc: ir.Arc{Edge: edge}}) {
			detours.Add(edge) // or the label would fail the run
		}
	}
	type route struct{ from, to, guard string }
	written := map[route]bool{}
	w.Edges = slices.DeleteFunc(w.Edges, func(edge *ir.Edge) bool { // two guards may differ only in what cannot be said
		own := route{edge.From, edge.To, cmp.Or(edge.Condition, &ir.Condition{}).Raw}
		repeats := written[own]
		written[own] = true
		return repeats
	})
	passFailuresToJoins(w, ir.NewGraph(w))
	shareModel(w)
}

func say(test ir.Comparison, negated bool) (ir.Predicate, bool) {
	if strings.HasPrefix(test.Variable, "ctx."+stepper.RawStdout) {
		test.Variable = "ctx." + stepper.ToolStdout
	} else if test.Variable == "ctx."+stepper.ResponseStart {
		test.Variable = "ctx." + stepper.LastResponse
	}
	known := slices.Contains([]string{"=", "contains", "startswith", "endswith", "in"}, test.Op)
	return stepper.Negated(test, negated), known && test.Value != "" && spelling.MadeOf(test.Variable, "_.-")
}

// passFailuresToJoins lets a failure reach the guards of a fan_in. The parallel
// node fails first, and would end the run.
func passFailuresToJoins(w *ir.Workflow, graph *ir.Graph) {
	joins := settingsOf(graph)
	for _, node := range w.Nodes {
		join := joins.join(node)
		if join == stepper.None || !slices.ContainsFunc(graph.Out(join), func(arc ir.Arc) bool { return arc.Guard() != nil }) {
			continue
		}
		parallel := node.Config.(*ir.ParallelConfig)
		if policy := graph.Node(join).Config.(*ir.FanInConfig).Params; policy != nil {
			maps.Copy(policy, parallel.Params)
		}
		w.Edges = append(w.Edges, &ir.Edge{From: node.ID, To: graph.ID(join), Condition: outcomeIs(stepper.Fail)})
	}
}

func outcomeIs(outcome stepper.Outcome) *ir.Condition {
	return ir.NewCondition(ir.Comparison{Variable: "ctx." + stepper.OutcomeKey, Op: "=", Value: string(outcome)})
}

// shareModel makes the commonest model the default, if every agent names one.
func shareModel(w *ir.Workflow) {
	type served struct{ provider, model string }
	var agents []*ir.AgentConfig
	counts, commonest := map[served]int{}, served{}
	for _, node := range w.Nodes {
		if agent, isAgent := node.Config.(*ir.AgentConfig); isAgent && agent.Prompt != "" {
			if agent.Model == "" || agent.Provider == "" {
				return
			}
			own := served{agent.Provider, agent.Model}
			agents, counts[own] = append(agents, agent), counts[own]+1
			if counts[own] > counts[commonest] {
				commonest = own
			}
		}
	}
	w.Defaults.Provider, w.Defaults.Model = cmp.Or(commonest.provider, w.Defaults.Provider), cmp.Or(commonest.model, w.Defaults.Model)
	for _, agent := range agents {
		if (served{agent.Provider, agent.Model}) == commonest {
			agent.Provider, agent.Model = "", ""
		}
	}
}
