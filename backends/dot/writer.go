// Package dot writes a workflow as a DOT pipeline: losslessly for `compile`, and
// in Dippin's layout for `export-dot`. It is the compiler's inside, not an API.
package dot

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

type attribute struct {
	name, value string
	bare        bool // it gets no quotes, if it can do without
}

// attributes is the list in brackets after a node, an edge or `graph`.
type attributes []attribute

func (list *attributes) add(name, value string) {
	*list = append(*list, attribute{name: name, value: value})
}

// addSet adds an attribute unless its value is empty.
func (list *attributes) addSet(name, value string) {
	if value != "" {
		list.add(name, value)
	}
}

type writer struct {
	bytes.Buffer
	// forRuntime keeps a long string in one piece. Graphviz needs it cut, but no runtime joins the pieces.
	forRuntime bool
	// bareKeys leaves a name with dots unquoted, as the Attractor spec has it and Graphviz does not.
	bareKeys bool
}

// statement writes a node, an edge or a keyword with its attributes, on one
// line or on a line each.
func (w *writer) statement(subject string, list attributes, oneLine bool) {
	open, between, end := " [\n    ", ",\n    ", "\n  ]"
	if oneLine {
		open, between, end = " [", ", ", "]"
	}
	w.WriteString("  " + subject)
	for i, a := range list {
		if i == 0 {
			w.WriteString(open)
		} else {
			w.WriteString(between)
		}
		w.WriteString(w.key(a.name))
		w.WriteByte('=')
		w.WriteString(w.value(a))
	}
	if len(list) > 0 {
		w.WriteString(end)
	}
	w.WriteString(";\n")
}

func (w *writer) finish() ([]byte, error) {
	w.WriteString("}\n")
	return w.text()
}

func (w *writer) text() ([]byte, error) {
	if bytes.IndexByte(w.Bytes(), 0) >= 0 || !utf8.Valid(w.Bytes()) {
		return nil, errors.New("a prompt or script file is not UTF-8 text, so DOT cannot hold it")
	}
	return w.Bytes(), nil
}

func edgeSubject(from, to string) string { return dotform.ID(from) + " -> " + dotform.ID(to) }

// shape returns a node's shape: the start's, the exit's, or else its kind's.
func shape(w *ir.Workflow, node *ir.Node) string {
	switch node.ID {
	case w.Start:
		return dotform.StartShape
	case w.Exit:
		return dotform.ExitShape
	}
	return dotform.FormOf(node.Kind()).Shape
}

// fanPairs returns the ends of the routes that a parallel or fan_in list implies.
func fanPairs(node *ir.Node) (pairs [][2]string) {
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		for _, target := range config.Targets {
			pairs = append(pairs, [2]string{node.ID, target})
		}
	case *ir.FanInConfig:
		for _, source := range config.Sources {
			pairs = append(pairs, [2]string{source, node.ID})
		}
	}
	return pairs
}

// fanEdges writes the implied routes whose ends no edge joins yet.
// An edge to a name that no node has would declare that node, so it is left out.
func (w *writer) fanEdges(workflow *ir.Workflow) {
	drawn := map[[2]string]bool{}
	for _, edge := range workflow.Edges {
		drawn[[2]string{edge.From, edge.To}] = true
	}
	declared := make(map[string]bool, len(workflow.Nodes))
	for _, node := range workflow.Nodes {
		declared[node.ID] = true
	}
	for _, node := range workflow.Nodes {
		for _, pair := range fanPairs(node) {
			if !drawn[pair] && declared[pair[0]] && declared[pair[1]] {
				drawn[pair] = true
				w.statement(edgeSubject(pair[0], pair[1]), nil, true)
			}
		}
	}
}

func branchesText(parallel *ir.ParallelConfig) string {
	records := make([]string, len(parallel.Branches))
	for i, branch := range parallel.Branches {
		records[i] = dotform.Record(ir.BranchFields(), branch)
	}
	return strings.Join(records, ",")
}
