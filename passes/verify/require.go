package verify

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/runtimes/stepper"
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

// ruleIn returns what follows the keyword, if a comment starts with it.
func ruleIn(comment diag.Span) (text string, isRule bool) {
	return strings.CutPrefix(strings.TrimLeft(strings.TrimSuffix(comment.Text(), "*/"), "#/* \t"), requireKeyword)
}

// RequiredNodes returns where a comment's rule names its two nodes, if it has one.
func RequiredNodes(comment diag.Span) []diag.Span {
	text, isRule := ruleIn(comment)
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
		text, isRule := ruleIn(comment)
		if !isRule {
			continue
		}
		rule, err := ParseRequirement(text)
		if rule.span = comment; err != nil {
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
func (a *analysis) checkRequirements(rules []Requirement) {
	checked := map[string]bool{}
	for _, rule := range rules {
		if checked[rule.String()] {
			continue
		}
		checked[rule.String()] = true
		if d, faulty := rule.undeclared(a.ids(), a.workflow.Source.Span); faulty {
			a.report.add(d, nil)
		} else {
			a.checkRequirement(rule)
		}
	}
}

func (a *analysis) ids() []string {
	ids := make([]string, len(a.Nodes))
	for v := range a.Nodes {
		ids[v] = a.Nodes[v].ID
	}
	return ids
}

func (a *analysis) checkRequirement(rule Requirement) {
	node, after := a.Graph.Vertex(rule.Node), a.Graph.Vertex(rule.After)
	w := reaching(nil, append([]int{node}, a.parallels[node]...)...)
	w.effect = func(m *move) effect {
		isBranch := a.Nodes[m.node].Kind() == ir.Parallel && contains(a.parallels[after], m.node)
		switch {
		case m.node == after && m.outcome == stepper.Success, isBranch && !contains(m.fan.failed, after):
			return lower
		case m.node == after, isBranch:
			return raise
		}
		return keep
	}
	found := a.find(w)
	if found == nil {
		a.report.Proved = append(a.report.Proved, rule)
		return
	}
	at, ran := a.Nodes[node].Source.Span, false
	for _, m := range found[:len(found)-1] {
		at = a.placeOf(m).span
		ran = ran || w.effect(m) != keep
	}
	d, then := rule.broken(at, ran)
	if found.last().node != node {
		then = strings.Replace(then, "starts", "starts "+rule.Node, 1)
	}
	a.show(ruleBroken, d, a.trace(found).endingIn(then))
}
