// Package dipform is how a workflow is spelt in .dip: the facts on which its
// reader, its writer and the passes must agree.
package dipform

import (
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
)

// Keys returns the names that may stand before a colon in a format version.
func Keys(fields ir.Fields, version int) []string {
	var keys []string
	for _, field := range fields {
		if !fieldform.Of(field).Positional {
			keys = append(keys, field.Key(version))
		}
	}
	return keys
}

// Channel returns the variable that `on VALUE` tests on edges out of n, or ""
// if n has none.
func Channel(n *ir.Node) string {
	switch config := n.Config.(type) {
	case *ir.AgentConfig:
		return "ctx.outcome"
	case *ir.ToolConfig:
		if config.MarkerGrep != "" {
			return "ctx.tool_marker"
		}
	}
	return ""
}

// Inlined returns a copy of a workflow whose files are loaded, without the file
// directives and prompt fragments that its texts now include. It means the same
// wherever it is written.
func Inlined(w *ir.Workflow) *ir.Workflow {
	clone := w.Clone()
	clone.Defaults.PromptPrefix, clone.Defaults.PromptSuffix = "", ""
	for owner, fields := range clone.Owners() {
		for _, field := range fields {
			if field.Type == ir.PathField {
				*field.Pointer(owner).(*string) = ""
			}
		}
	}
	for _, node := range clone.Nodes {
		if agent, ok := node.Config.(*ir.AgentConfig); ok {
			agent.PromptPrefix, agent.PromptSuffix = "", ""
		}
	}
	return clone
}
