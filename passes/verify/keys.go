package verify

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// fanKey is where a parallel node leaves its branches' results for a fan_in.
// No guard can name it.
const fanKey = " branches"

// origin says who sets a context key.
type origin uint8

const (
	byNodes   origin = iota
	byCaller         // once, before the run
	byRuntime        // at any time, to values that are not modelled
)

func (a *analysis) originOf(key string) origin {
	namespace, _, dotted := strings.Cut(key, ".")
	switch {
	case len(a.declarers[key]) > 0 || key == fanKey:
		return byNodes
	case dotted && slices.Contains([]string{"inputs", "params", "graph"}, namespace), a.given[key]:
		return byCaller
	case dotted && slices.Contains([]string{"internal", "stack", "steer", "parallel", "response"}, namespace),
		slices.Contains([]string{stepper.OutcomeKey, "suggested_next_nodes", "turn_breach_class"}, key):
		return byRuntime
	}
	return byNodes
}

// indexKeys records which nodes set which keys.
func (a *analysis) indexKeys() {
	for v, node := range a.workflow.Nodes {
		for _, key := range a.Nodes[v].Sets {
			if known := a.declarers[key]; len(known) == 0 || known[len(known)-1] != v {
				a.declarers[key] = append(known, v)
			}
		}
		switch node.Kind() {
		case ir.Parallel:
			a.declarers[fanKey] = append(a.declarers[fanKey], v)
		case ir.Subgraph, ir.ManagerLoop:
			a.callers = append(a.callers, v)
		}
	}
	for name := range a.workflow.Vars {
		a.given[name] = true
	}
	for _, input := range a.workflow.Inputs {
		a.given[input.Name] = true
	}
}

// scope splits a key such as node.Build.tool_stdout. For any other key the node is None.
func (a *analysis) scope(key string) (v int, own string) {
	if rest, scoped := strings.CutPrefix(key, "node."); scoped {
		if v, own := a.SplitNode(rest); v != stepper.None {
			return v, own
		}
	}
	return stepper.None, key
}

// writers returns, in order, the nodes that may set a key.
func (a *analysis) writers(key string) []int {
	writers, known := a.writersOf[key]
	if known {
		return writers
	}
	if v, own := a.scope(key); v != stepper.None {
		if own == stepper.OutcomeKey || a.writes(v, own) {
			writers = []int{v}
		}
	} else {
		writers = slices.Clone(a.declarers[key])
		for _, v := range a.callers {
			if child := a.child(v); key != fanKey && (child == nil || len(child.writers(key)) > 0) {
				writers = append(writers, v)
			}
		}
		slices.Sort(writers)
	}
	a.writersOf[key] = writers
	return writers
}

func (a *analysis) writes(v int, key string) bool { return contains(a.writers(key), v) }

func contains(sorted []int, v int) bool {
	_, found := slices.BinarySearch(sorted, v)
	return found
}

// initial returns the value that a key has before the run.
func (a *analysis) initial(key string) *value {
	if a.originOf(key) == byNodes {
		return a.values.oneOf("")
	}
	name, isInput := strings.CutPrefix(key, "inputs.")
	for _, input := range a.workflow.Inputs {
		if !isInput || input.Name != name {
			continue
		}
		options := slices.Clone(input.Options)
		if input.Type == "bool" {
			options = []string{"true", "false"}
		} else if input.Type != "enum" || len(options) == 0 {
			break
		}
		if input.Default != nil {
			options = append(options, *input.Default)
		} else if !input.Required {
			options = append(options, "")
		}
		return a.values.oneOf(options...)
	}
	return a.values.any
}

// written returns the value that one of a key's writers gives it.
func (a *analysis) written(v int, outcome stepper.Outcome, key string) *value {
	_, key = a.scope(key)
	if key == stepper.OutcomeKey {
		return a.values.oneOf(string(outcome))
	}
	if a.Nodes[v].Kind() == ir.Tool {
		return a.tool(v).written(key, outcome, a.values)
	}
	if labels := a.Nodes[v].Labels[outcome]; key == stepper.PreferredLabel && labels != nil {
		return a.values.oneOf(labels...)
	}
	return a.values.any
}

// liveKeys lists for each node, in order, the keys whose present value a guard
// or fan_in may still read when a run arrives there. A state holds no others.
func (a *analysis) liveKeys() [][]string {
	readers := map[string][]int{}
	for v := range a.Nodes {
		for _, key := range a.Nodes[v].Keys {
			if _, fixed := a.Fixed(key); !fixed && key != stepper.PreferredLabel && a.originOf(key) != byRuntime {
				readers[key] = append(readers[key], v)
			}
		}
		if a.Nodes[v].Kind() == ir.FanIn {
			readers[fanKey] = append(readers[fanKey], v)
		}
	}
	live := make([][]string, len(a.Nodes))
	if len(readers) == 0 {
		return live
	}
	before := a.Flow().Reversed()
	for _, key := range sortedKeys(readers) {
		if a.originOf(key) == byNodes && len(a.writers(key)) == 0 {
			continue // it never changes
		}
		for pending := readers[key]; len(pending) > 0; pending = pending[1:] {
			v := pending[0]
			if n := len(live[v]); (n == 0 || live[v][n-1] != key) && !a.writes(v, key) && a.afford(1) {
				live[v], pending = append(live[v], key), append(pending, before[v]...)
			}
		}
	}
	return live
}
