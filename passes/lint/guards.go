package lint

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

const repeatedTest = "%s tests `%s` twice, on its edges to %s and to %s"

var repeatedComparison = &rule{codes.Rule{
	Code: "DIP103", Severity: diag.Warning,
	Summary: "a node's guards repeat a comparison",
	Trigger: "The same comparison stands twice among the guards out of one node, so two edges may hold at once. " +
		"On a real runtime it takes two guards that are wholly the same.",
	Fix: "Make the guards exclude each other; of two that hold, the first wins.",
	Example: toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  on success
    Work -> Work  on success  loop
`,
}, func(c *checker) {
	if c.onRealRuntime() {
		c.reportRepeatedGuards()
		return
	}
	type key struct {
		from string
		ir.Comparison
		negated bool
	}
	type place struct {
		to   string
		span diag.Span
	}
	earlier := map[key]place{}
	for test := range c.tests {
		same := key{test.edge.From, test.Comparison, test.negated}
		first, repeated := earlier[same]
		if !repeated {
			earlier[same] = place{test.edge.To, test.span}
			continue
		}
		c.report(test.span, repeatedTest, quote(test.edge.From), clip(test.String()), quote(first.to), quote(test.edge.To)).
			related(first.span, "first tested here")
	}
}}

// reportRepeatedGuards compares whole guards, since two may well share a clause and differ in another.
func (c *checker) reportRepeatedGuards() {
	type route struct{ from, guard string }
	earlier := map[route]*ir.Edge{}
	for _, edge := range c.workflow.Edges {
		if edge.Condition == nil {
			continue
		}
		same := route{edge.From, edge.Condition.Raw}
		if first := earlier[same]; first == nil {
			earlier[same] = edge
		} else {
			c.report(edge.Source.Field("when"), repeatedTest, quote(edge.From), clip(same.guard), quote(first.To), quote(edge.To)).
				related(first.Source.Field("when"), "first tested here")
		}
	}
}

var noNamespace = &rule{codes.Rule{
	Code: "DIP120", Severity: diag.Warning,
	Summary: "a guard's variable has no namespace",
	Trigger: "A variable in a guard starts with none of `ctx.`, `graph.`, `params.`, `stack.` and `inputs.`. " +
		"On a real runtime a bare key works, and is a hint.",
	Fix: "Put `ctx.` before a key of the run's context.",
	Example: toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  when outcome = success
`,
}, func(c *checker) {
	for test := range c.tests {
		if placeholder.HasNamespace(test.Variable) {
			continue
		}
		full := "ctx." + test.Variable
		found := c.report(test.variable.Or(test.span), "%s tests %s, which has no namespace", edgeName(test.edge), quote(test.Variable))
		c.hintIf(!strings.Contains(test.Variable, ".") || strings.HasPrefix(test.Variable, "node."), found) // the runtime looks such a name up all the same
		found.help("write %s, if it is a key of the run's context", clip(full))
		// What stands before a dot may be a misspelt namespace instead.
		if !strings.Contains(test.Variable, ".") || strings.HasPrefix(test.Variable, "node.") {
			c.fix(found, "write "+clip(full), diag.Edit{Span: test.variable, NewText: full})
		}
	}
}}

// reservedPrefixes start the variables that no node has to declare.
var reservedPrefixes = []string{
	"ctx.outcome", "ctx.status", "ctx.tool_stdout", "ctx.tool_stderr", "ctx.tool_marker", "ctx.tool_route",
	"ctx.internal.", "graph.", "params.",
}

var undeclaredGuardKey = &rule{codes.Rule{
	Code: "DIP121", Severity: diag.Warning,
	Summary: "a guard tests a key that its source does not write",
	Trigger: "A node lists its `writes`, and a guard out of it tests another key that the runtime does not set. " +
		"On a real runtime, a key that any node writes is exempt.",
	Fix: "Correct the variable, or add the key to the node's `writes`.",
	Example: toDone + `
  agent Work
    writes: verdict
    prompt: Judge the patch.

  edges
    Work -> Done  when ctx.verdit = good
`,
}, func(c *checker) {
	writes, written := c.listsByNode(writesOf), setOf(append(c.everyItem(writesOf)(), placeholder.BuiltInKeys...))
	for test := range c.tests {
		keys := writes[test.edge.From]
		key := test.Variable[strings.IndexByte(test.Variable, '.')+1:]
		if len(keys) == 0 || keys[key] || slices.ContainsFunc(reservedPrefixes, func(prefix string) bool { return strings.HasPrefix(test.Variable, prefix) }) {
			continue
		}
		if c.onRealRuntime() && (written[key] || !strings.HasPrefix(test.Variable, "ctx.") || strings.Contains(key, ".") || key == stepper.PreferredLabel) {
			continue
		}
		source := c.graph.Lookup(test.edge.From)
		found := c.report(test.variable.Or(test.span), "%s tests %s, which %s does not write", edgeName(test.edge), quote(test.Variable), nodeName(source))
		c.suggest(found.related(source.Source.Field("writes"), "what it writes"), key, func() []string { return source.Writes })
	}
}}

var undeclaredOutput = &rule{codes.Rule{
	Code: "DIP122", Severity: diag.Warning,
	Summary: "a guard tests for a value that its tool does not list",
	Trigger: "A tool lists its `outputs`, and a guard out of it compares any variable with another value. " +
		"On a real runtime only a test for equality of `tool_stdout` or `tool_marker` counts.",
	Fix: "Correct the value, or add it to the tool's `outputs`.",
	Example: toDone + `
  tool Work
    outputs: green, red
    timeout: 5m
    command: make status

  edges
    Work -> Done  when ctx.tool_stdout = gren
`,
}, func(c *checker) {
	outputs := c.listsByNode(outputsOf)
	for test := range c.tests {
		key := stepper.Key(test.Variable)
		if c.onRealRuntime() && (key != stepper.ToolStdout && key != stepper.ToolMarker || test.Op != "=" && test.Op != "==" && test.Op != "!=") {
			continue
		}
		if values := outputs[test.edge.From]; len(values) > 0 && !values[test.Value] {
			tool := c.graph.Lookup(test.edge.From)
			found := c.report(test.span, "%s tests for %s, which is not among the outputs of %s", edgeName(test.edge), quote(test.Value), nodeName(tool))
			c.suggest(found.related(tool.Source.Field("outputs"), "its outputs"), test.Value, func() []string { return outputsOf(tool) })
		}
	}
}}

func outputsOf(node *ir.Node) []string {
	if tool, ok := node.Config.(*ir.ToolConfig); ok {
		return tool.Outputs
	}
	return nil
}

// listsByNode returns, by ID, one list of each node that guards lead out of.
func (c *checker) listsByNode(list func(*ir.Node) []string) map[string]map[string]bool {
	sets := map[string]map[string]bool{}
	for v, node := range c.workflow.Nodes {
		if len(list(node)) > 0 && slices.ContainsFunc(c.graph.Out(v), isGuarded) {
			sets[node.ID] = setOf(list(node))
		}
	}
	return sets
}
