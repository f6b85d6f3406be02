package ir

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/internal/spelling"
)

// This file chooses the words of a workflow's diagram.

// describe returns what stands under a node's label, and its tooltip.
func describe(g *Graph, node *Node) (caption, tooltip string) {
	w := g.Workflow
	switch config := node.Config.(type) {
	case *AgentConfig:
		if config.Prompt == "" && config.PromptFile == "" && (node.ID == w.Start || node.ID == w.Exit) {
			return config.Model, "" // it only marks the place
		}
		return g.ModelOf(node), opening(cmp.Or(config.Prompt, config.PromptFile))
	case *HumanConfig:
		return config.Mode, opening(config.Prompt)
	case *ToolConfig:
		if config.CommandFile != "" {
			return path.Base(config.CommandFile), opening(cmp.Or(config.Command, config.CommandFile))
		}
		return firstCommand(config.Command), opening(config.Command)
	case *SubgraphConfig, *ManagerLoopConfig:
		if ref, _ := node.Ref(); ref != "" {
			return path.Base(ref), ref
		}
	}
	return "", ""
}

// firstCommand returns the first line of a script that does more than prepare.
func firstCommand(script string) string {
	firstAssignment := ""
	for line := range strings.Lines(script) {
		line = strings.TrimSpace(line)
		if rest, ok := strings.CutPrefix(line, "set -"); ok {
			_, line, _ = strings.Cut(rest, ";")
			line = strings.TrimSpace(line)
		}
		if name, _, ok := strings.Cut(line, "="); ok && spelling.MadeOf(name, "_") {
			if firstAssignment = cmp.Or(firstAssignment, line); strings.HasSuffix(line, `\`) {
				break
			}
		} else if line != "" && line[0] != '#' {
			return opening(line)
		}
	}
	return opening(firstAssignment)
}

// opening returns the start of a text that may be long.
func opening(text string) string {
	const most = 280
	text = strings.TrimSpace(text)
	count := 0
	for i := range text {
		if count++; count > most {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// shortGuard returns a condition in as few words as keep its sense.
func shortGuard(condition *Condition) string {
	if condition.Predicate == nil {
		return condition.Raw
	}
	return shortPredicate(condition.Predicate)
}

func shortPredicate(predicate Predicate) string {
	join := func(operands []Predicate, word string) string {
		parts := make([]string, len(operands))
		for i, operand := range operands {
			parts[i] = shortPredicate(operand)
		}
		return strings.Join(parts, word)
	}
	switch predicate := predicate.(type) {
	case Not:
		return "not " + shortPredicate(predicate.Operand)
	case And:
		return join(predicate, " and ")
	case Or:
		return join(predicate, " or ")
	case Comparison:
		return shortComparison(predicate)
	}
	return ""
}

func shortComparison(c Comparison) string {
	variable, value := shortVariable(c.Variable), cmp.Or(c.Value, `""`)
	if variable == "outcome" || variable == "tool_marker" || variable == "tool_stdout" {
		switch c.Op { // a node's own result needs no name
		case "=", "==":
			return value
		case "!=":
			return "not " + value
		case "contains":
			return "…" + value + "…"
		case "startswith":
			return value + "…"
		case "endswith":
			return "…" + value
		}
	}
	return variable + " " + c.Op + " " + value
}

func shortVariable(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "ctx."), "context.")
}

// verdict returns MarkSuccess or MarkFailure if a condition holds only on that
// outcome.
func verdict(condition *Condition) DiagramMarks {
	if condition == nil {
		return 0
	}
	operands, ok := condition.Predicate.(And)
	if !ok {
		operands = And{condition.Predicate}
	}
	for _, operand := range operands {
		not, negated := operand.(Not)
		if negated {
			operand = not.Operand
		}
		c, ok := operand.(Comparison)
		if !ok || shortVariable(c.Variable) != "outcome" {
			continue
		}
		success, failure := c.Holds("success") != negated, c.Holds("fail") != negated
		if success && !failure {
			return MarkSuccess
		} else if failure && !success {
			return MarkFailure
		}
	}
	return 0
}

func headerDetails(w *Workflow) []DiagramDetail {
	details := fieldDetails("", HeaderFields(), w, w.Version)
	details = append(details, fieldDetails("", DefaultsFields(), &w.Defaults, w.Version)...)
	for _, input := range w.Inputs {
		details = append(details, fieldDetails("inputs."+input.Name+".", InputFields(), input, w.Version)...)
	}
	return append(details, mapDetails("vars.", w.Vars)...)
}

func nodeDetails(node *Node, version int) []DiagramDetail {
	details := fieldDetails("", NodeFields(node.Kind()), node, version)
	if parallel, ok := node.Config.(*ParallelConfig); ok {
		for _, branch := range parallel.Branches {
			details = append(details, fieldDetails(branch.Target+".", BranchFields()[1:], branch, version)...)
		}
	}
	return details
}

func fieldDetails(prefix string, fields Fields, owner any, version int) []DiagramDetail {
	var details []DiagramDetail
	for _, field := range fields {
		if !field.IsSet(owner) {
			continue
		}
		name := prefix + field.Key(version)
		if values, ok := field.Pointer(owner).(*map[string]string); ok {
			details = append(details, mapDetails(name+".", *values)...)
			continue
		}
		text := field.Text(owner)
		details = append(details, DiagramDetail{Name: name, Value: text, Block: field.Type == BlockField || strings.Contains(text, "\n")})
	}
	return details
}

func mapDetails(prefix string, values map[string]string) []DiagramDetail {
	var details []DiagramDetail
	for _, key := range slices.Sorted(maps.Keys(values)) {
		details = append(details, DiagramDetail{Name: prefix + key, Value: values[key]})
	}
	return details
}
