package verify

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/passes/load"
	"dipgen/passes/verify/model"
)

const requireKeyword = "dipgen:require"

// Requirement is a must-pass rule: whenever Node starts, the most recent run of After succeeded.
type Requirement struct {
	Node, After string
	span        diag.Span // of its comment, if it has one
}

func (r Requirement) String() string { return r.Node + " after " + r.After }

// ParseRequirement reads "B after A".
func ParseRequirement(text string) (Requirement, error) {
	node, after, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " after ")
	if node == "" || after == "" {
		return Requirement{}, fmt.Errorf(`a must-pass rule is written "B after A", not %q`, strings.TrimSpace(text))
	}
	return Requirement{Node: strings.Trim(node, `"`), After: strings.Trim(after, `"`)}, nil
}

// directive returns what follows a keyword, if a comment starts with it.
func directive(comment diag.Span, keyword string) (text string, found bool) {
	return strings.CutPrefix(strings.TrimLeft(strings.TrimSuffix(comment.Text(), "*/"), "#/* \t"), keyword)
}

// NodesNamedIn returns where a comment's must-pass rule or limit names nodes.
func NodesNamedIn(comment diag.Span) []diag.Span {
	if text, isLimit := directive(comment, limitKeyword); isLimit {
		limit, err := parseLimit(text)
		start := int(comment.Start) + strings.Index(comment.Text(), limitKeyword) + len(limitKeyword) + strings.Index(text, limit.Node)
		if err != nil {
			return nil
		}
		return []diag.Span{comment.File.Span(start, start+len(limit.Node))}
	}
	text, isRule := directive(comment, requireKeyword)
	if !isRule {
		return nil
	}
	rule, err := ParseRequirement(text)
	node, after := strings.Index(text, rule.Node), strings.LastIndex(text, rule.After)
	if err != nil || node < 0 || after < 0 {
		return nil
	}
	start := int(comment.Start) + strings.Index(comment.Text(), requireKeyword) + len(requireKeyword)
	return []diag.Span{
		comment.File.Span(start+node, start+node+len(rule.Node)),
		comment.File.Span(start+after, start+after+len(rule.After)),
	}
}

// requirementsIn reads the rules in a file's comments, and reports those that are malformed.
func requirementsIn(source *load.Source, report *Report) []Requirement {
	var rules []Requirement
	for _, comment := range source.Comments {
		text, isRule := directive(comment, requireKeyword)
		if !isRule {
			continue
		}
		rule, err := ParseRequirement(text)
		rule.span = comment
		if err != nil {
			report.add(ruleBroken.At(comment, "%v", err), nil)
		} else {
			rules = append(rules, rule)
		}
	}
	return rules
}

// undeclared reports a rule that names something other than a node. Such a rule
// must not pass, or renaming a node would switch it off.
func (r Requirement) undeclared(ids []string, header diag.Span) (diag.Diagnostic, bool) {
	for _, id := range []string{r.Node, r.After} {
		if near := suggest.Nearest(id, ids); near != id {
			d := ruleBroken.At(r.span.Or(header), "the rule `%s` names %s, which is no node", r, id)
			if near != "" {
				d = d.WithHelp("did you mean %s?", near)
			}
			return d, true
		}
	}
	return diag.Diagnostic{}, false
}

// broken words the finding for a rule. ran says whether its first node has run at all.
func (r Requirement) broken(at diag.Span, ran bool) (d diag.Diagnostic, then string) {
	standing := "has not run"
	if ran {
		standing = "has not passed"
	}
	d = ruleBroken.At(at, "%s can start while %s %s, which breaks the rule `%s`", r.Node, r.After, standing, r).
		WithHelp("make every way to %s pass a success of %s", r.Node, r.After)
	if r.span.Located() {
		d = d.WithRelated(r.span, "the rule")
	}
	return d, fmt.Sprintf("starts, although %s %s", r.After, standing)
}

// checkRequirements finds VER009.
func checkRequirements(c *checker) {
	const work = 8_000_000 // a rule is what the user came for, so each gets far more than the usual
	checked := map[string]bool{}
	for _, rule := range slices.Concat(requirementsIn(c.Source, c.report), c.options.Require) {
		if checked[rule.String()] || c.Budget.Cancelled() {
			continue
		}
		checked[rule.String()] = true
		if c.Graph.Lookup(rule.Node) == nil || c.Graph.Lookup(rule.After) == nil {
			d, _ := rule.undeclared(nodeIDs(c.Model), c.Workflow().Source.Span)
			c.report.add(d, nil)
			continue
		}
		c.Budget.Allow(work)
		checkRequirement(c, rule)
	}
}

func checkRequirement(c *checker, rule Requirement) {
	node, after := c.Graph.Vertex(rule.Node), c.Graph.Vertex(rule.After)
	monitor := model.Reaching(nil, append([]int{node}, c.Forks(node)...)...)
	monitor.Strict = true
	monitor.Effect = func(move *model.Move) model.Effect {
		asMember := move.Fan != nil && model.Contains(c.Forks(after), move.Node)
		switch {
		case move.Node == after && !move.Failed(), asMember && !model.Contains(move.Fan.Failed, after):
			return model.Lower
		case move.Node == after, asMember:
			return model.Raise
		}
		return model.Keep
	}
	found, decided := c.Find(monitor)
	if found == nil && decided {
		c.report.Proved = append(c.report.Proved, rule)
		return
	}
	var run *Trace
	if found != nil {
		run = c.Trace(found)
	}
	if run == nil { // a rule that is not proved must not pass
		c.report.add(cutShort.At(rule.span.Or(c.Workflow().Source.Span), "the rule `%s` could be neither proved nor broken", rule).WithHelp("%s", cutShort.Fix), nil)
		return
	}
	at, ran := c.Nodes[node].Source.Span, false
	for _, move := range found[:len(found)-1] {
		at = c.PlaceOf(move).Span
		ran = ran || monitor.Effect(move) != model.Keep
	}
	d, then := rule.broken(at, ran)
	if found.Last().Node != node {
		then = strings.Replace(then, "starts", "starts "+rule.Node, 1)
	}
	c.report.record(d, evidence{run: run.EndingIn(then), path: found})
}
