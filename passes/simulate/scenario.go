package simulate

import (
	"strings"

	"dipgen/internal/form/placeholder"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// Names tells which names in a scenario or a test mean nothing in a workflow.
type Names struct {
	graph  *ir.Graph
	ids    []string
	tested map[string]bool // the variables of guards, without "ctx."
}

// NamesOf returns the names of a workflow.
func NamesOf(graph *ir.Graph) *Names {
	n := &Names{graph: graph, tested: map[string]bool{"preferred_label": true}}
	for _, node := range graph.Workflow.Nodes {
		n.ids = append(n.ids, node.ID)
	}
	for _, key := range placeholder.BuiltInKeys {
		n.tested[key] = true
	}
	for _, edge := range graph.Workflow.Edges {
		for comparison := range edge.Condition.Comparisons() {
			n.tested[strings.TrimPrefix(comparison.Variable, "ctx.")] = true
		}
	}
	return n
}

// Nearest returns the node's ID that is closest to id, or "".
func (n *Names) Nearest(id string) string { return suggest.Nearest(id, n.ids) }

// UnknownNode returns the first part of a scenario key, if that is plainly
// meant as a node and is none. Other dotted keys are plain context keys.
func (n *Names) UnknownNode(key string) (id string, unknown bool) {
	id, rest, dotted := strings.Cut(key, ".")
	if !dotted || n.tested[key] || placeholder.HasNamespace(key) || n.startsWithNode(key) {
		return "", false
	}
	return id, n.tested[rest] || n.Nearest(id) != ""
}

// startsWithNode tries every dot of a key, since a node's ID may hold some.
func (n *Names) startsWithNode(key string) bool {
	for at := range len(key) {
		if (key[at] == '.' || key[at] == '/') && n.graph.Lookup(key[:at]) != nil {
			return true
		}
	}
	return false
}
