package lint

import (
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

var unusedClassRule = &rule{codes.Rule{
	Code: "DIP117", Severity: diag.Warning,
	Summary: "a stylesheet rule selects a class that no node has",
	Trigger: "The stylesheet has a rule `.name`, and no node lists `name` in its `class`. " +
		"On a real runtime it is a hint, unless a node has a class of nearly that name.",
	Fix: "Correct the selector, add the class to a node, or remove the rule.",
	Example: oneStep + `
  agent Work
    class: coder
    prompt: Write the patch.

  stylesheet:
    .coders
      llm_model: claude-opus-4-6
`,
}, func(c *checker) {
	classes := c.everyItem(func(node *ir.Node) []string { return node.Classes })
	used := setOf(classes())
	for _, style := range c.workflow.Stylesheet {
		if class := style.Selector.Value; style.Selector.Kind == ir.SelectClass && !used[class] {
			found := c.report(style.Span, "the stylesheet selects the class %s, which no node has", quote(class))
			c.suggest(found, class, classes)
			c.hintIf(found.Help == c.advice, found)
		}
	}
}}

var unusedIDRule = &rule{codes.Rule{
	Code: "DIP118", Severity: diag.Warning,
	Summary: "a stylesheet rule selects a node that does not exist",
	Trigger: "The stylesheet has a rule `#ID`, and no node has that ID.",
	Fix:     "Correct the selector, or remove the rule. A stylesheet has no comments: `#` starts a selector.",
	Example: oneStep + `
  agent Work
    prompt: Write the patch.

  stylesheet:
    #Wrok
      llm_model: claude-opus-4-6
`,
}, func(c *checker) {
	for _, style := range c.workflow.Stylesheet {
		if id := style.Selector.Value; style.Selector.Kind == ir.SelectID && !c.declared(id) {
			c.suggest(c.report(style.Span, "the stylesheet selects the node %s, which does not exist", quote(id)), id, c.nodeIDs)
		}
	}
}}
