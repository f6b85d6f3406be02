package driver

import (
	"slices"

	"dipgen/ir"
	"dipgen/lower"
	"dipgen/lower/dot"
	"dipgen/passes"
)

// asDippin returns a unit in the shapes and words that .dip has. What a DOT
// pipeline loses on the way joins its Conversion.
func asDippin(u *passes.Unit) *passes.Unit {
	if u.Language != lower.Dot || u.Workflow == nil {
		return u
	}
	u = u.Fork()
	adapted, lost := dot.ToDippin(u.Workflow)
	u.Workflow, u.Written = adapted, adapted.Clone()
	for _, node := range u.Written.Nodes {
		if agent, ok := node.Config.(*ir.AgentConfig); ok && agent.PromptFile != "" {
			agent.Prompt = ""
		}
	}
	u.Conversion = slices.Concat(u.Conversion, u.Ignores.Filter(lost))
	u.Conversion.SortByPosition()
	return u
}
