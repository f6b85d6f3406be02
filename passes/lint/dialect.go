package lint

import (
	"slices"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

// keeps reports whether a node from DOT has one of some attributes that no field stands for.
func keeps(node *ir.Node, names ...string) bool {
	return slices.ContainsFunc(node.Extra, func(kept ir.Attribute) bool { return slices.Contains(names, kept.Name) })
}

// needsNoPrompt reports whether a node's type in DOT says that it calls no model,
// or is code of its own runtime.
func needsNoPrompt(node *ir.Node) bool {
	_, promptless := node.Source.Lookup(dotform.Promptless)
	return promptless || keeps(node, "type", "handler")
}
