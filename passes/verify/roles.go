package verify

import (
	"strings"

	"dipgen/internal/intent"
	"dipgen/ir"
	"dipgen/passes/verify/model"
)

// This file guesses what a node is for. See package intent for what may rest on that.

// soundsLikeJudge reports whether a node's name, or the first word of its prompt, says
// that it judges the work of others.
func soundsLikeJudge(node *ir.Node) bool {
	verb, _, _ := strings.Cut(strings.TrimSpace(textOf(node)), " ")
	return intent.Judges(node.ID + " " + node.Label + " " + verb)
}

// ships reports whether a node's name or command says that it releases the work.
func ships(m *model.Model, v int) bool {
	return intent.Ships(m.Nodes[v].ID) || m.Nodes[v].Work == ir.Tool && intent.Ships(m.Tool(v).Command)
}

// handlesTrouble reports whether a node is there for when things go wrong.
func handlesTrouble(m *model.Model, v int) bool {
	id := m.Nodes[v].ID
	return stopsRun(m, v) || intent.Handles(id) && (intent.Bad(id) || !intent.Ships(id))
}

// stopsRun reports whether a node is a tool that is there to fail.
func stopsRun(m *model.Model, v int) bool {
	return m.Nodes[v].Work == ir.Tool && m.Tool(v).AlwaysFails()
}

// textOf returns a node's prompt or command.
func textOf(node *ir.Node) string {
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		return config.Prompt + "\n" + config.SystemPrompt
	case *ir.ToolConfig:
		return config.Command
	case *ir.HumanConfig:
		return config.Prompt
	}
	return ""
}
