package lint

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/digraph"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/routes"
	"dipgen/runtimes/stepper"
)

var invalidPlaceholder = &rule{codes.Rule{
	Code: "DIP106", Severity: diag.Warning,
	Summary: "a prompt has a placeholder that nothing fills",
	Trigger: "A `${…}` in an agent's prompt has no namespace, or is of the form `node.ID.key` and names no node. " +
		"On a real runtime a name in capitals, such as `${PATH}`, is a hint.",
	Fix: "Start the name with `ctx.`, `graph.`, `params.`, `stack.` or `inputs.`, or write `ctx.node.ID.key`.",
	Example: oneStep + `
  agent Work
    prompt: Summarise ${topic}.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		prompt := locate.Body{Source: &agent.Source, Field: "prompt"}
		for found := range placeholder.All(agent.config.Prompt) {
			report := func(fault string) *finding {
				return c.report(prompt.Placeholder(found.Name, placeholder.All), "the prompt of %s has %s, which %s", agent, clip(found.String()), fault)
			}
			switch id, key, scoped := placeholder.NodeScoped(found.Name); {
			case !scoped && !placeholder.HasNamespace(found.Name):
				// A real runtime leaves a name without a dot as it is, and in capitals that is a shell's variable.
				c.hintIf(!strings.Contains(found.Name, ".") && found.Name == strings.ToUpper(found.Name), report("has no namespace"))
			case scoped && (id == "" || key == ""):
				report("is not of the form node.ID.key")
			case scoped && !c.declared(id):
				c.suggest(report("names the unknown node "+quote(id)), id, c.nodeIDs)
			}
		}
	}
}}

// everyItem returns a function that joins one list, such as the writes, of all nodes.
func (c *checker) everyItem(list func(*ir.Node) []string) func() []string {
	return func() (keys []string) {
		for _, node := range c.workflow.Nodes {
			keys = append(keys, list(node)...)
		}
		return keys
	}
}

func readsOf(node *ir.Node) []string  { return node.Reads }
func writesOf(node *ir.Node) []string { return node.Writes }

var unreadKey = &rule{codes.Rule{
	Code: "DIP107", Severity: diag.Warning,
	Summary: "a key is written and never read",
	Trigger: "A key in a node's `writes` is in no node's `reads`. Use in a prompt or a guard does not count. " +
		"On a real runtime it does, and the finding is a hint, since a parent may read the key.",
	Fix: "List the key in the `reads` of the node that uses it, or stop writing it.",
	Example: oneStep + `
  agent Work
    writes: summary
    prompt: Summarise the changes.
`,
}, func(c *checker) {
	read := setOf(c.everyItem(readsOf)())
	if c.onRealRuntime() {
		for test := range c.tests {
			read[stepper.Key(test.Variable)] = true
		}
		for agent := range c.agents() {
			for found := range placeholder.WithPrefix(agent.config.Prompt, "ctx.") {
				read[stepper.Key(found.Name)] = true
			}
		}
	}
	for _, node := range c.workflow.Nodes {
		for key, span := range items(&node.Source, "writes", node.Writes) {
			if !read[key] {
				c.hintIf(true, c.report(span, "%s writes %s, which no node reads", nodeName(node), quote(key)))
			}
		}
	}
}}

var unwrittenKey = &rule{codes.Rule{
	Code: "DIP112", Severity: diag.Warning,
	Summary: "a key is read before any node writes it",
	Trigger: "A key in a node's `reads` is in the `writes` of no node upstream, or is of the form `node.ID.key` and that node is not upstream. Loop edges do not count. " +
		"On a real runtime, inputs and the runtime's own keys are exempt, and it is a hint if the key may come from a child or from an earlier turn of a loop.",
	Fix: "List the key in the `writes` of an earlier node, or stop reading it.",
	Example: oneStep + `
  agent Work
    reads: plan
    prompt: Carry out the plan.
`,
}, func(c *checker) {
	if !c.declared(c.workflow.Start) {
		return
	}
	flows := c.flows(func(*ir.Node) bool { return true }, func(*ir.Node) bool { return true })
	supplied, given := c.suppliedReads(flows), setOf(placeholder.BuiltInKeys)
	for _, input := range c.workflow.Inputs {
		given[input.Name], given[inputPrefix+input.Name] = true, true
	}
	hasChild := slices.ContainsFunc(c.workflow.Nodes, func(node *ir.Node) bool { return node.Kind() == ir.Subgraph || node.Kind() == ir.ManagerLoop })
	var loops []int // by vertex, on first use
	inOneLoop := func(u, v int) bool {
		if loops == nil {
			loops = digraph.Graph(c.graph.Successors(ir.AllRoutes)).Components()
		}
		return loops[u] == loops[v] && !(c.isBranch(u) && c.isBranch(v))
	}
	for v, node := range c.workflow.Nodes {
		for key, span := range items(&node.Source, "reads", node.Reads) {
			if supplied[read{v, key}] || c.onRealRuntime() && given[stepper.Key(key)] {
				continue
			}
			writers := flows.questions[flows.index[key]].Sources
			switch id, _, scoped := placeholder.NodeScoped(key); {
			case scoped && c.declared(id):
				c.report(span, "%s reads %s, but %s is not upstream of it", nodeName(node), quote(key), quote(id))
			case scoped:
				c.suggest(c.report(span, "%s reads %s, but there is no node %s", nodeName(node), quote(key), quote(id)), id, c.nodeIDs)
			case len(writers) > 0:
				c.hintIf(inOneLoop(writers[0], v), c.report(span, "%s reads %s, which no node upstream writes", nodeName(node), quote(key))).
					related(c.graph.Node(writers[0]).Source.Field("writes"), "written here, which is not upstream")
			default:
				c.suggest(c.hintIf(hasChild, c.report(span, "%s reads %s, which no node writes", nodeName(node), quote(key))), key, c.everyItem(writesOf))
			}
		}
	}
}}

// read is a key in the reads of a vertex.
type read struct {
	vertex int
	key    string
}

// flows holds, for each key that is read, its writers and its readers.
type flows struct {
	keys      []string
	questions []routes.Question
	index     map[string]int
}

func (c *checker) flows(isWriter, isReader func(*ir.Node) bool) flows {
	f := flows{index: map[string]int{}}
	addOnce := func(vertices *[]int, v int) {
		if last := len(*vertices) - 1; last < 0 || (*vertices)[last] != v {
			*vertices = append(*vertices, v)
		}
	}
	for v, node := range c.workflow.Nodes {
		if len(node.Reads) == 0 || !isReader(node) {
			continue
		}
		for _, key := range node.Reads {
			if _, known := f.index[key]; !known {
				f.index[key], f.keys, f.questions = len(f.keys), append(f.keys, key), append(f.questions, routes.Question{})
			}
			addOnce(&f.questions[f.index[key]].Targets, v)
		}
	}
	for v, node := range c.workflow.Nodes {
		if len(node.Writes) == 0 || !isWriter(node) {
			continue
		}
		for _, key := range node.Writes {
			if i, isRead := f.index[key]; isRead && key != "" {
				addOnce(&f.questions[i].Sources, v)
			}
		}
	}
	return f
}

// suppliedReads returns the reads that the reader itself or a node upstream
// writes. A node is a writer of every key in its own scope.
func (c *checker) suppliedReads(f flows) map[read]bool {
	if len(f.keys) == 0 {
		return nil
	}
	supplied := make(map[read]bool, len(f.keys))
	for i, key := range f.keys {
		question := &f.questions[i]
		for _, v := range question.Sources {
			supplied[read{v, key}] = true
		}
		if id, _, scoped := placeholder.NodeScoped(key); scoped && c.declared(id) {
			question.Sources = append(question.Sources, c.graph.Vertex(id))
		}
	}
	c.forward().Ask(f.questions, func(answer routes.Answer) {
		supplied[read{f.questions[answer.Question].Targets[answer.Target], f.keys[answer.Question]}] = true
	})
	return supplied
}
