package verify

import (
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
)

// maxFindings is the most findings that one check looks for.
const maxFindings = 50

// checker is what a check gets: the model, and the means to report.
type checker struct {
	*model.Model
	options Options
	bounds  *bound.Calculator
	report  *Report
	exists  func(name string) bool
	// explained marks the nodes whose routing some finding has accounted for.
	explained map[int]bool

	// Of the check that is running:
	findings int
	looked   bool // the workflow has something of its kind
	doubted  bool // it has left something open, or unsaid
	gaveUp   bool
}

func (c *checker) perform(check check) {
	if c.Budget.Cancelled() {
		return
	}
	c.findings, c.looked, c.doubted, c.gaveUp = 0, false, false, false
	c.Budget.Allow(c.UsualWork())
	check.run(c)
	if check.claim != "" && c.looked && c.findings == 0 && !c.doubted {
		c.report.Holds = append(c.report.Holds, check.claim)
	}
}

// goesOn reports whether the check should look for more findings of a rule. If
// not, it says once that the rest is unknown.
func (c *checker) goesOn(rule *codes.Rule) bool {
	switch {
	case c.gaveUp:
	case c.findings >= maxFindings:
		c.gaveUp = true
		c.unknown(rule.At(c.Workflow().Source.Span, "the search for %s stopped after %d findings", rule.Code, maxFindings))
	case c.Budget.Exhausted():
		c.gaveUp = true
		c.unknown(rule.At(c.Workflow().Source.Span, "the search for %s stopped before it had tried all nodes", rule.Code))
	}
	return !c.gaveUp
}

// search is Find for a check. If the search gives up, it records the question as unknown.
func (c *checker) search(monitor model.Monitor, rule *codes.Rule, at diag.Span, question string) model.Path {
	found, decided := c.Find(monitor)
	if found == nil && !decided && c.goesOn(rule) {
		c.unknown(rule.At(at, "too many runs to tell whether %s", question))
	}
	return found
}

// flag reports a finding that needs no run to show it. Findings with one cause
// are folded into one; name is what this one's place is then called.
func (c *checker) flag(d diag.Diagnostic, cause, name string) {
	c.findings++
	c.report.record(d, evidence{cause: cause, name: name})
}

// show reports a finding with the run that shows it or, if that did not replay, as unknown.
func (c *checker) show(d diag.Diagnostic, proof evidence) {
	c.findings++
	if proof.run == nil {
		d.Message, d.Help = "no values were found to confirm this: "+d.Message, ""
		c.unknown(d)
		return
	}
	c.report.record(d, proof)
}

// shownBy returns the evidence of a path.
func (c *checker) shownBy(p model.Path) evidence { return evidence{run: c.Trace(p), path: p} }

func (c *checker) unknown(d diag.Diagnostic) {
	c.doubted = true
	c.report.Unknown.Add(d)
}

// asHint lowers a finding that is true, but may well be meant.
func asHint(d diag.Diagnostic) diag.Diagnostic {
	d.Severity = diag.Hint
	return d
}

func nodeIDs(m *model.Model) []string {
	ids := make([]string, len(m.Nodes))
	for v := range m.Nodes {
		ids[v] = m.Nodes[v].ID
	}
	return ids
}

// names lists some nodes in a sentence.
func names(m *model.Model, nodes []int) string {
	ids := make([]string, len(nodes))
	for i, v := range nodes {
		ids[i] = m.Graph.ID(v)
	}
	return words.List(ids)
}

func edgeName(edge *ir.Edge) string { return edge.From + " -> " + edge.To }
