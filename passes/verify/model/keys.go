package model

import (
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// fanKey is where a node leaves its members' results for the node that joins
// them. No guard can name it.
const fanKey = " branches"

// Origin says who sets a context key.
type Origin uint8

// The origins.
const (
	ByNodes   Origin = iota
	ByCaller         // once, before the run
	ByRuntime        // at any time, to values that are not modelled
)

// Keys knows which nodes set which context keys.
type Keys struct {
	model    *Model
	setters  map[string][]int // by their own kind and fields
	clearers map[string][]int
	callers  []int // the nodes that run a child
	given    map[string]bool
	writers  map[string][]int
	guarded  map[string][]int // the nodes whose guards read each key
}

func newKeys(m *Model) *Keys {
	k := &Keys{
		model: m, callers: slices.Sorted(maps.Keys(m.children)), setters: map[string][]int{}, clearers: map[string][]int{},
		given: map[string]bool{}, writers: map[string][]int{}, guarded: map[string][]int{},
	}
	add := func(index map[string][]int, v int, keys ...string) {
		for _, key := range keys {
			if known := index[key]; len(known) == 0 || known[len(known)-1] != v {
				index[key] = append(known, v)
			}
		}
	}
	for v := range m.Nodes {
		node := &m.Nodes[v]
		add(k.setters, v, node.Sets...)
		add(k.clearers, v, node.Clears...)
		add(k.guarded, v, node.Keys...)
		if len(node.Members) > 0 {
			add(k.setters, v, fanKey)
		} else if node.Needs != nil {
			add(k.guarded, v, fanKey)
		}
	}
	for name := range m.Workflow().Vars {
		k.given[name] = true
	}
	for _, input := range m.Workflow().Inputs {
		k.given[input.Name] = true
	}
	return k
}

// Origin says who sets a key.
func (k *Keys) Origin(key string) Origin {
	namespace, _, dotted := strings.Cut(key, ".")
	runtime := k.model.Runtime
	_, initial := k.model.Initial[key]
	switch {
	case len(k.setters[key]) > 0 || key == fanKey || isSlot(key) && !runtime.OpenContext:
		return ByNodes
	case initial || k.given[key] || dotted && (namespace == "inputs" || namespace == "params" || namespace == "graph"):
		return ByCaller
	case key == stepper.OutcomeKey || runtime.OpenContext:
		return ByRuntime
	case namespace == "node" && k.hasNamesake(key):
		return ByRuntime
	case namespace == "node":
		return ByNodes
	}
	for _, kept := range runtime.Keys {
		if kept == key || strings.HasSuffix(kept, ".") && strings.HasPrefix(key, kept) {
			return ByRuntime
		}
	}
	return ByNodes
}

// hasNamesake reports whether a node's own copy of a key can be replaced by that of
// a child's node with the same ID, since a child's whole context comes back.
func (k *Keys) hasNamesake(key string) bool {
	v, _ := k.Scope(key)
	return v != None && slices.ContainsFunc(k.callers, func(caller int) bool {
		child := k.model.Child(caller)
		return child != nil && (len(child.Keys.Writers(key)) > 0 || child.Keys.hasNamesake(key))
	})
}

// isSlot reports whether a key is one that every node of some kind sets.
func isSlot(key string) bool {
	switch key {
	case stepper.LastResponse, stepper.HumanResponse, stepper.PreferredLabel,
		stepper.ToolStdout, stepper.ToolStderr, stepper.ToolMarker, stepper.ToolRoute:
		return true
	}
	return false
}

// Names returns, sorted, every key that some node's kind or fields set.
func (k *Keys) Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(k.setters)), func(key string) bool { return key == fanKey })
}

// HasChildren reports whether some node runs a child, which may set any key.
func (k *Keys) HasChildren() bool { return len(k.callers) > 0 }

// Setters returns, in order, the nodes whose kind or fields say that they set a key.
func (k *Keys) Setters(key string) []int { return k.setters[key] }

// Scope splits a key such as node.Build.tool_stdout. For any other key the node is None.
func (k *Keys) Scope(key string) (v int, own string) {
	if rest, scoped := strings.CutPrefix(key, "node."); scoped {
		if v, own := k.model.SplitNode(rest); v != None {
			return v, own
		}
	}
	return None, key
}

// Writers returns, in order, the nodes that may set a key, through a child or a
// merge of members included.
func (k *Keys) Writers(key string) []int {
	writers, known := k.writers[key]
	if known {
		return writers
	}
	if v, own := k.Scope(key); v != None {
		if k.keepsCopy(v, own) {
			writers = []int{v}
		}
	} else {
		writers = slices.Clone(k.setters[key])
		for _, v := range k.callers {
			if child := k.model.Child(v); key != fanKey && (child == nil || len(child.Keys.Writers(key)) > 0) {
				writers = append(writers, v)
			}
		}
		slices.Sort(writers)
	}
	k.writers[key] = writers
	return writers
}

// keepsCopy reports whether the runtime keeps a node's own copy of a key. A
// member's keys are kept under the node that merges them, and not under its own name.
func (k *Keys) keepsCopy(v int, key string) bool {
	m := k.model
	if len(m.forks[v]) > 0 && !slices.ContainsFunc(m.Graph.In(v), func(arc ir.Arc) bool { return !Contains(m.forks[v], arc.From) }) {
		return false
	}
	if key == stepper.OutcomeKey || k.Writes(v, key) {
		return true
	}
	return m.Nodes[v].Merges && slices.ContainsFunc(k.Writers(key), func(writer int) bool {
		return slices.ContainsFunc(m.forks[writer], func(fork int) bool { return m.Nodes[fork].Join == v })
	})
}

// Writes reports whether a node may set a key.
func (k *Keys) Writes(v int, key string) bool { return Contains(k.Writers(key), v) }

// WrittenBy reports whether a move may set a key.
func (k *Keys) WrittenBy(move *Move, key string) bool {
	return k.Writes(move.Node, key) && !(move.Outcome == stepper.Retry && k.lostOnRetry(move.Node, key))
}

// lostOnRetry reports whether a node takes a key from its reply, and asks for a retry
// only when the call broke off before there was one.
func (k *Keys) lostOnRetry(v int, key string) bool {
	node := &k.model.Nodes[v]
	if node.ReadsVerdict || len(node.Declares) == 0 || !slices.Contains(node.Outcomes, stepper.Retry) {
		return false
	}
	_, own := k.Scope(key)
	return slices.Contains(node.Declares, own)
}

// hides reports whether no guard can see the value that a key had before a node.
func (k *Keys) hides(v int, key string) bool {
	node := &k.model.Nodes[v]
	leavesByRetry := node.RetryTarget != v || node.Retry.FallbackTarget != ""
	return k.Writes(v, key) && !(leavesByRetry && k.lostOnRetry(v, key))
}

// ClearedBy reports whether a move blanks a key. An attempt that asks for a retry
// has not finished, and blanks nothing.
func (k *Keys) ClearedBy(move *Move, key string) bool {
	return move.Outcome != stepper.Retry && Contains(k.clearers[key], move.Node)
}

// CanBeCleared reports whether some node blanks a key.
func (k *Keys) CanBeCleared(key string) bool { return len(k.clearers[key]) > 0 }

// inherited reports whether a key starts with the value that a parent's run gave it.
func (k *Keys) inherited(key string) bool { return k.model.Runtime.Parent != "" && key != fanKey }

// changes reports whether a key can be other than unset.
func (k *Keys) changes(key string) bool {
	return k.Origin(key) != ByNodes || len(k.Writers(key)) > 0 || k.inherited(key)
}

// live is a liveness analysis. It lists for each node, in order, the keys whose
// present value a guard or a join may still read when a run arrives there. A key
// that is live at more than longest nodes is left out. The result is nil if all
// that takes more than the model's budget.
func (k *Keys) live(longest int) [][]string {
	m := k.model
	live := make([][]string, len(m.Nodes))
	var predecessors [][]int
	for _, key := range slices.Sorted(maps.Keys(k.guarded)) {
		if _, fixed := m.Fixed(key); fixed || key == stepper.PreferredLabel || k.Origin(key) == ByRuntime || !k.changes(key) {
			continue
		}
		if predecessors == nil {
			predecessors = m.Flow().Reversed()
		}
		var marked []int
		tooLong := func() bool { return len(marked) > longest && key != fanKey }
		for pending := slices.Clone(k.guarded[key]); len(pending) > 0 && !tooLong(); pending = pending[1:] {
			v := pending[0]
			if n := len(live[v]); n > 0 && live[v][n-1] == key || k.hides(v, key) {
				continue
			}
			if !m.Budget.Spend(1) {
				return nil
			}
			live[v], marked, pending = append(live[v], key), append(marked, v), append(pending, predecessors[v]...)
		}
		if tooLong() {
			for _, v := range marked {
				live[v] = live[v][:len(live[v])-1]
			}
		}
	}
	return live
}

// initial returns the value that a key has before the run.
func (m *Model) initial(key string) *value {
	if m.Keys.Origin(key) == ByNodes && !m.Keys.inherited(key) {
		return m.values.oneOf("")
	}
	if usual, set := m.Initial[key]; set && strings.HasPrefix(key, "graph.") { // only another workflow's attribute can replace it
		return m.values.mostly(usual)
	}
	name, isInput := strings.CutPrefix(key, "inputs.")
	i := slices.IndexFunc(m.Workflow().Inputs, func(input *ir.Input) bool { return isInput && input.Name == name })
	if i < 0 {
		return m.values.any
	}
	input := m.Workflow().Inputs[i]
	options := slices.Clone(input.Options)
	if input.Type == "bool" {
		options = []string{"true", "false"}
	} else if input.Type != "enum" || len(options) == 0 {
		return m.values.any
	}
	if input.Default != nil {
		options = append(options, *input.Default)
	} else if !input.Required {
		options = append(options, "")
	}
	return m.values.oneOf(options...)
}

// written returns the value that one of a key's writers gives it.
func (m *Model) written(v int, outcome stepper.Outcome, key string) *value {
	_, key = m.Keys.Scope(key)
	switch work := m.Nodes[v].Work; {
	case key == stepper.OutcomeKey:
		return m.values.oneOf(m.Runtime.Word(outcome))
	case work == ir.Tool && (key == stepper.ToolStdout || key == stepper.ToolMarker):
		return m.Tool(v).written(key, outcome)
	case key == stepper.PreferredLabel && len(m.Nodes[v].Labels[outcome]) > 0:
		return m.values.oneOf(m.Nodes[v].Labels[outcome]...)
	}
	return m.values.any
}
