package diagram

import (
	"cmp"
	"path"
	"strings"

	"dipgen/ir"
)

// describe returns what stands under a node's label, and its tooltip.
func (b *workflowDiagram) describe(node *ir.Node) (caption, tooltip string) {
	w := b.graph.Workflow
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		if config.Prompt == "" && config.PromptFile == "" && (node.ID == w.Start || node.ID == w.Exit) {
			return config.Model, "" // it only marks the place
		}
		return b.graph.ModelOf(node), opening(cmp.Or(config.Prompt, config.PromptFile))
	case *ir.HumanConfig:
		return config.Mode, opening(config.Prompt)
	case *ir.ToolConfig:
		return b.commands[node], opening(cmp.Or(config.Command, config.CommandFile))
	case *ir.SubgraphConfig, *ir.ManagerLoopConfig:
		if ref, _ := node.Ref(); ref != "" {
			return path.Base(ref), ref
		}
	}
	return "", ""
}

// opening returns the start of a text that may be long.
func opening(text string) string {
	const most = 280
	text = strings.TrimSpace(text)
	count := 0
	for i := range text {
		count++
		if count > most {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}
