package picture

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir/diagram"
)

// Words names the marks of a node, or those of a diff on an edge, so that no
// format relies on colour for them.
func Words(marks diagram.Marks) []string {
	var words []string
	for _, named := range []struct {
		mark diagram.Marks
		word string
	}{
		{diagram.MarkStart, "start"}, {diagram.MarkExit, "exit"}, {diagram.MarkGate, "goal gate"}, {diagram.MarkUntaken, "never"},
		{diagram.MarkAdded, "added"}, {diagram.MarkRemoved, "removed"}, {diagram.MarkChanged, "changed"},
	} {
		if marks.Has(named.mark) {
			words = append(words, named.word)
		}
	}
	return words
}

// Worst returns the most serious severity among findings, or "" if there are none.
func Worst(findings diag.List) diag.Severity {
	for _, severity := range diag.Severities() {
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
	for _, severity := range diag.Severities() {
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
func EdgeLabel(edge *diagram.Edge) string {
	label, remarks := edgeText(edge)
	return strings.TrimSpace(label + " " + remarks)
}

// WrapEdgeLabel is Wrap for an EdgeLabel. It never cuts the words for marks and
// findings, which may take one line more.
func WrapEdgeLabel(edge *diagram.Edge, limit, maxLines int, width func(string) int) []string {
	label, remarks := edgeText(edge)
	lines := Wrap(label, limit, maxLines, width)
	if remarks == "" {
		return lines
	} else if last := len(lines) - 1; last >= 0 && width(lines[last]+" "+remarks) <= limit {
		return append(lines[:last], lines[last]+" "+remarks)
	}
	return append(lines, remarks)
}

func edgeText(edge *diagram.Edge) (label, remarks string) {
	label = edge.Label
	if edge.Marks.Has(diagram.MarkLoop) {
		label = "↻ " + label
	}
	if words := Words(edge.Marks); len(words) > 0 {
		remarks = "(" + strings.Join(words, ", ") + ")"
	}
	if len(edge.Findings) > 0 {
		remarks += " [" + Codes(edge.Findings) + "]"
	}
	return strings.TrimSpace(label), OneLine(remarks)
}

// Remarks returns the short lines that stand under a node's label in a format
// made of text. Visits is the node's entry in Route.Visits.
func Remarks(node *diagram.Node, visits string) []string {
	var lines []string
	for _, remark := range []string{node.Caption, strings.Join(Words(node.Marks), ", "), node.Note, Codes(node.Findings), visits} {
		lines = append(lines, Wrap(remark, 40, 1, Columns)...)
	}
	return lines
}
