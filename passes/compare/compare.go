// Package compare finds where two workflows differ in meaning, by the field
// table. It is the compiler's inside, not an API.
package compare

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/ir/dipform"
)

// Difference is one value that differs. An unset value is "".
type Difference struct {
	Path string `json:"path"` // such as `nodes[Review].max_turns`
	A    string `json:"before"`
	B    string `json:"after"`
}

// Setting is one value of a workflow, named by its path.
type Setting struct {
	Path, Value string
}

// Workflows compares everything but positions, comments, kept DOT attributes,
// redundant edges and a label equal to its node's ID.
func Workflows(a, b *ir.Workflow) []Difference {
	return Settings(all(a), all(b))
}

// Settings compares two lists by path, in the order of a and then of b.
func Settings(a, b []Setting) []Difference {
	remaining := make(map[string]string, len(b))
	for _, setting := range b {
		remaining[setting.Path] = setting.Value
	}
	var differences []Difference
	for _, setting := range a {
		if other := remaining[setting.Path]; other != setting.Value {
			differences = append(differences, Difference{setting.Path, setting.Value, other})
		}
		delete(remaining, setting.Path)
	}
	for _, setting := range b {
		if remaining[setting.Path] != "" {
			differences = append(differences, Difference{setting.Path, "", setting.Value})
		}
	}
	return differences
}

func all(w *ir.Workflow) []Setting {
	list := settings(Header(w))
	seen := map[string]int{}
	var order []string
	for _, node := range w.Nodes {
		path := fmt.Sprintf("nodes[%s]", node.ID)
		seen[path]++
		if seen[path] > 1 {
			path += "#" + strconv.Itoa(seen[path])
		}
		order = append(order, node.ID)
		list.addUnder(path, slices.DeleteFunc(Node(node), func(s Setting) bool { return s == Setting{"label", node.ID} }))
	}
	list.add("nodes", strings.Join(order, ", "))
	graph, count := ir.NewGraph(w), 0
	for _, edge := range w.Edges {
		if !graph.Removable(edge) {
			list.addUnder(fmt.Sprintf("edges[%d]", count), append([]Setting{{"from", edge.From}, {"to", edge.To}}, Edge(edge)...))
			count++
		}
	}
	return list
}

// Header returns the settings of w that belong to no node or edge.
func Header(w *ir.Workflow) []Setting {
	list := settings{{"name", w.Name}, {"version", strconv.Itoa(w.Version)}}
	list.addFields("", w, ir.HeaderFields())
	list.add("else", w.Else)
	list.addFields("defaults.", &w.Defaults, ir.DefaultsFields())
	list.addMap("vars", w.Vars)
	var order []string
	for _, input := range w.Inputs {
		order = append(order, input.Name)
		list.addFields("inputs["+input.Name+"].", input, ir.InputFields())
	}
	list.add("inputs", strings.Join(order, ", "))
	for i, rule := range dipform.SortedStylesheet(w) {
		list.add(fmt.Sprintf("stylesheet[%d]", i), rule.Selector.String())
		list.addMap(fmt.Sprintf("stylesheet[%d]", i), rule.Properties)
	}
	return list
}

// Node returns the settings of a node and its branches.
func Node(node *ir.Node) []Setting {
	list := settings{{"kind", string(node.Kind())}}
	list.addFields("", node, ir.NodeFields(node.Kind()))
	if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
		for i, branch := range parallel.Branches {
			list.addFields(fmt.Sprintf("branches[%d].", i), branch, ir.BranchFields())
		}
	}
	return list
}

// Edge returns the settings of an edge, apart from its ends.
func Edge(edge *ir.Edge) []Setting {
	var list settings
	list.addFields("", edge, ir.EdgeFields())
	return list
}

type settings []Setting

func (s *settings) add(path, value string) {
	if value != "" {
		*s = append(*s, Setting{path, value})
	}
}

// addPresent shows an empty value as `""`, to tell it from an unset one.
func (s *settings) addPresent(path, value string) {
	if value == "" {
		value = `""`
	}
	s.add(path, value)
}

func (s *settings) addUnder(path string, parts []Setting) {
	for _, part := range parts {
		s.add(path+"."+part.Path, part.Value)
	}
}

func (s *settings) addMap(path string, entries map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		s.addPresent(path+"."+key, entries[key])
	}
}

func (s *settings) addFields(prefix string, owner any, fields ir.Fields) {
	for _, field := range fields {
		if entries, ok := field.Pointer(owner).(*map[string]string); ok {
			s.addMap(prefix+field.Name, *entries)
		} else if field.IsSet(owner) {
			s.addPresent(prefix+field.Name, field.Text(owner))
		}
	}
}
