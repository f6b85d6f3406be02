// Package picture holds what the backends that draw an ir.Diagram share: their
// options, the handling of text, and the order of nodes. It is part of the
// compiler's inside.
package picture

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"dipgen/diag"
	"dipgen/ir"
)

// Options say how to draw. The zero value is a light picture from top to bottom.
type Options struct {
	Rankdir string        // "TB", "LR", "BT" or "RL"
	Theme   string        // "light" or "dark"
	Timeout time.Duration // for the layout; DefaultTimeout if zero
}

// DefaultTimeout is how long a layout may take.
const DefaultTimeout = time.Minute

// Direction returns Rankdir if it is known, and otherwise "TB".
func (o Options) Direction() string {
	if slices.Contains([]string{"LR", "BT", "RL"}, o.Rankdir) {
		return o.Rankdir
	}
	return "TB"
}

// Words names the marks of a node, or those of a diff on an edge, so that no
// format relies on colour for them.
func Words(marks ir.DiagramMarks) []string {
	var words []string
	for _, named := range []struct {
		mark ir.DiagramMarks
		word string
	}{
		{ir.MarkStart, "start"}, {ir.MarkExit, "exit"}, {ir.MarkGate, "goal gate"},
		{ir.MarkAdded, "added"}, {ir.MarkRemoved, "removed"}, {ir.MarkChanged, "changed"},
	} {
		if marks.Has(named.mark) {
			words = append(words, named.word)
		}
	}
	return words
}

// Worst returns the most serious severity among findings, or "" if there are none.
func Worst(findings diag.List) diag.Severity {
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Hint} {
		if findings.Count(severity) > 0 {
			return severity
		}
	}
	return ""
}

// Codes returns the first few codes of findings, the most serious first, such
// as "DIP003 DIP110 +2".
func Codes(findings diag.List) string {
	const most = 2
	var codes []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Hint} {
		for _, finding := range findings {
			if finding.Severity == severity && !slices.Contains(codes, finding.Code) {
				codes = append(codes, finding.Code)
			}
		}
	}
	if len(codes) > most {
		codes = append(codes[:most], fmt.Sprintf("+%d", len(codes)-most))
	}
	return strings.Join(codes, " ")
}

// Finding returns a diagnostic on one line. It leaves out the place, since a
// picture must not depend on the path by which its source was named.
func Finding(finding diag.Diagnostic) string {
	return fmt.Sprintf("%s[%s]: %s", finding.Severity, finding.Code, finding.Message)
}

// EdgeLabel returns an edge's label with the words and signs for its marks and findings.
func EdgeLabel(edge *ir.DiagramEdge) string {
	label := edge.Label
	if edge.Marks.Has(ir.MarkLoop) {
		label = "↻ " + label
	}
	if words := Words(edge.Marks); len(words) > 0 {
		label += " (" + strings.Join(words, ", ") + ")"
	}
	if len(edge.Findings) > 0 {
		label += " [" + Codes(edge.Findings) + "]"
	}
	return strings.TrimSpace(label)
}

// Remarks returns the short lines that stand under a node's label in a format
// made of text. Visits is the node's entry in Route.Visits.
func Remarks(node *ir.DiagramNode, visits string) []string {
	if visits != "" {
		visits = "step " + visits
	}
	var lines []string
	for _, remark := range []string{node.Caption, strings.Join(Words(node.Marks), ", "), node.Note, Codes(node.Findings), visits} {
		lines = append(lines, Wrap(remark, 40, 1, Columns)...)
	}
	return lines
}

// Nest walks the nodes of d by cluster, each cluster's own nodes before its
// inner clusters. The depth is how many clusters enclose the item.
func Nest(d *ir.Diagram, enter func(depth int, cluster ir.DiagramCluster), node func(depth, v int), leave func(depth int)) {
	members, inner := map[string][]int{}, map[string][]ir.DiagramCluster{}
	for v, n := range d.Nodes {
		members[n.Cluster] = append(members[n.Cluster], v)
	}
	for _, cluster := range d.Clusters {
		if cluster.ID != "" {
			inner[cluster.Parent] = append(inner[cluster.Parent], cluster)
		}
	}
	var walk func(depth int, id string)
	walk = func(depth int, id string) {
		for _, v := range members[id] {
			node(depth, v)
		}
		for _, cluster := range inner[id] {
			enter(depth, cluster)
			walk(depth+1, cluster.ID)
			leave(depth)
		}
	}
	walk(0, "")
}
