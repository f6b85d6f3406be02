package simulate

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/form/placeholder"
	"dipgen/internal/suggest"
	"dipgen/passes/resolve"
	"dipgen/runtimes/stepper"
)

// Names tells which names in a scenario or a test mean nothing in a workflow.
type Names struct {
	workflow *resolve.Workflow
	ids      []string
	keys     map[string]bool // those that are built in, declared or tested, without "ctx."
	children map[*resolve.Workflow]*Names
}

// NamesOf returns the names of a workflow.
func NamesOf(workflow *resolve.Workflow) *Names {
	n := &Names{workflow: workflow, keys: map[string]bool{stepper.PreferredLabel: true}, children: map[*resolve.Workflow]*Names{}}
	for _, key := range placeholder.BuiltInKeys {
		n.keys[key] = true
	}
	for _, node := range workflow.Graph.Workflow.Nodes {
		n.ids = append(n.ids, node.ID)
		for _, key := range node.Writes {
			n.keys[stepper.Key(key)] = true
		}
	}
	for _, edge := range workflow.Graph.Workflow.Edges {
		for comparison := range edge.Condition.Comparisons() {
			n.keys[stepper.Key(comparison.Variable)] = true
		}
	}
	return n
}

// inChild reads a name as "NODE/REST", and returns the names of that node's child.
// They are nil if it is no such name.
func (n *Names) inChild(name string) (names *Names, prefix, rest string) {
	id, rest, cut := strings.Cut(name, "/")
	child := n.workflow.Child(n.workflow.Graph.Lookup(id))
	if !cut || child == nil {
		return nil, "", name
	}
	if n.children[child] == nil {
		n.children[child] = NamesOf(child)
	}
	return n.children[child], id + "/", rest
}

// Has reports whether an ID is that of a node, or "NODE/ID" of one in its child.
func (n *Names) Has(id string) bool {
	if child, _, rest := n.inChild(id); child != nil {
		return child.Has(rest)
	}
	return n.workflow.Graph.Lookup(id) != nil
}

// Nearest returns the node's ID that is closest to id, or "".
func (n *Names) Nearest(id string) string {
	if child, prefix, rest := n.inChild(id); child != nil && child.Nearest(rest) != "" {
		return prefix + child.Nearest(rest)
	}
	return suggest.Nearest(id, n.ids)
}

// UnknownNode returns the first part of a scenario key, if that is plainly
// meant as a node and is none. Other dotted keys are plain context keys.
func (n *Names) UnknownNode(key string) (id string, unknown bool) {
	if child, prefix, rest := n.inChild(key); child != nil {
		id, unknown = child.UnknownNode(rest)
		return prefix + id, unknown
	}
	id, rest, dotted := strings.Cut(key, ".")
	if !dotted || n.keys[stepper.Key(key)] || placeholder.HasNamespace(key) || id == "context" || n.startsWithNode(key) {
		return "", false
	}
	return id, n.keys[rest] || n.Nearest(id) != ""
}

// startsWithNode tries every dot of a key, since a node's ID may hold some.
func (n *Names) startsWithNode(key string) bool {
	for at := range len(key) {
		if key[at] == '.' && n.workflow.Graph.Lookup(key[:at]) != nil {
			return true
		}
	}
	return false
}

// Idle says why a scenario's outcome for a node has no effect under a machine's
// runtime, or returns "" if it has.
func Idle(machine *stepper.Machine, key string, values []string) string {
	v, own := machine.SplitNode(key)
	if v == stepper.None || own != stepper.OutcomeKey || machine.Runtime.OpenContext { // there agents also make up outcomes
		return ""
	}
	node := &machine.Nodes[v]
	for _, word := range values {
		isWord := func(outcome stepper.Outcome) bool {
			return word == string(outcome) || word == machine.Runtime.Word(outcome)
		}
		possible := isWord(stepper.Success) || slices.ContainsFunc(node.Outcomes, isWord) || isWord(stepper.Crash) && node.Work != ""
		if word != "" && !possible && node.Stops == "" {
			return fmt.Sprintf("%s=%s has no effect: under %s, %s %s cannot be made to end so", key, word, machine.Runtime, node.Kind(), node.ID)
		}
	}
	return ""
}
