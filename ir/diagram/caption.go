package diagram

import (
	"cmp"
	"path"
	"strings"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// describe returns what stands under a node's label, and its tooltip.
func describe(g *ir.Graph, node *ir.Node) (caption, tooltip string) {
	w := g.Workflow
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		if config.Prompt == "" && config.PromptFile == "" && (node.ID == w.Start || node.ID == w.Exit) {
			return config.Model, "" // it only marks the place
		}
		return g.ModelOf(node), opening(cmp.Or(config.Prompt, config.PromptFile))
	case *ir.HumanConfig:
		return config.Mode, opening(config.Prompt)
	case *ir.ToolConfig:
		if config.CommandFile != "" {
			return path.Base(config.CommandFile), opening(cmp.Or(config.Command, config.CommandFile))
		}
		return firstCommand(config.Command), opening(config.Command)
	case *ir.SubgraphConfig, *ir.ManagerLoopConfig:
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
