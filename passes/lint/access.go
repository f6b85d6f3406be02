package lint

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/routes"
)

// site is an agent, or a branch that overrides one.
type site struct {
	*ir.Site
	source *ir.Source
	node   *ir.Node
	branch *ir.Branch // nil for an agent
}

func sitesOf(w *ir.Workflow) iter.Seq[site] {
	return func(yield func(site) bool) {
		for _, node := range w.Nodes {
			switch config := node.Config.(type) {
			case *ir.AgentConfig:
				if !yield(site{&config.Site, &node.Source, node, nil}) {
					return
				}
			case *ir.ParallelConfig:
				for _, branch := range config.Branches {
					if !yield(site{&branch.Site, &branch.Source, node, branch}) {
						return
					}
				}
			}
		}
	}
}

func (s site) String() string {
	if s.branch != nil {
		return "branch " + quote(s.branch.Target) + " of " + nodeName(s.node)
	}
	return nodeName(s.node)
}

// accessOf returns a tool_access as the runtime reads it.
func accessOf(s *ir.Site) string { return strings.ToLower(strings.TrimSpace(s.ToolAccess)) }

func agentWithAccess(access string) func(*ir.Node) bool {
	return func(node *ir.Node) bool {
		agent, ok := node.Config.(*ir.AgentConfig)
		return ok && accessOf(&agent.Site) == access
	}
}

var unknownToolAccess = &rule{codes.Rule{
	Code: "DIP139", Severity: diag.Warning,
	Summary: "unknown tool access",
	Trigger: "The `tool_access` of an agent or a branch is set to something other than `none`, in any letter case.",
	Fix:     "Write `none` to take the tools away, or leave the field out to keep them.",
	Example: oneStep + `
  agent Work
    tool_access: readonly
    prompt: Review the patch.
`,
}, func(c *checker) {
	for site := range sitesOf(c.workflow) {
		if access := accessOf(site.Site); access != "" && access != "none" {
			c.report(site.source.Value("tool_access"), "%s has the unknown tool_access %s", site, quote(site.ToolAccess))
		}
	}
}}

var toolsByParam = &rule{codes.Rule{
	Code: "DIP140", Severity: diag.Warning,
	Summary: "a param works against tool_access",
	Trigger: "An agent sets `tool_access`, and also `allowed_tools`, `disallowed_tools`, `permission_mode` or `tool_choice` in its `params`.",
	Fix:     "Keep one of the two: `tool_access`, or the param.",
	Example: oneStep + `
  agent Work
    tool_access: none
    params:
      allowed_tools: Bash
    prompt: Review the patch.
`,
}, func(c *checker) {
	for agent := range c.agents() {
		if accessOf(&agent.config.Site) == "" {
			continue
		}
		for _, key := range []string{"allowed_tools", "disallowed_tools", "permission_mode", "tool_choice"} {
			if _, set := agent.config.Params[key]; set {
				c.report(mapKey(&agent.Source, "params", key), "%s sets the param %s, though its tool_access decides its tools", agent, quote(key)).
					related(agent.Source.Field("tool_access"), "set here")
			}
		}
	}
}}

var restrictedFlow = &rule{codes.Rule{
	Code: "DIP147", Severity: diag.Hint,
	Summary: "a restricted agent's output reaches an agent with tools",
	Trigger: "An agent with `tool_access: none` writes a key, and an agent downstream with all its tools reads it. Instructions hidden in what the first one read can travel with the key.",
	Fix:     "Restrict the reader too, or check the value on its way.",
	Example: `workflow Demo
  start: Read
  exit: Act

  agent Read
    tool_access: none
    writes: summary
    prompt: Summarise the customer's mail.

  agent Act
    reads: summary
    prompt: Do what the summary asks.

  edges
    Read -> Act
`,
}, func(c *checker) {
	if !c.declared(c.workflow.Start) || !hasIntent(c.workflow) {
		return
	}
	flows := c.flows(agentWithAccess("none"), agentWithAccess(""))
	for i := range flows.questions {
		flows.questions[i].Apart = true
	}
	type flow struct{ reader, key, writer int }
	var shown []flow
	c.forward().Ask(flows.questions, func(answer routes.Answer) {
		if len(shown) >= c.room {
			c.leftOut += answer.Count()
			return
		}
		question := flows.questions[answer.Question]
		for source := range answer.Sources {
			shown = append(shown, flow{question.Targets[answer.Target], answer.Question, question.Sources[source]})
		}
	})
	slices.SortFunc(shown, func(a, b flow) int { return cmp.Or(a.reader-b.reader, a.key-b.key, a.writer-b.writer) })
	for _, flow := range shown {
		reader, writer := c.graph.Node(flow.reader), c.graph.Node(flow.writer)
		c.report(reader.Source.Field("reads"), "%s has tools, and reads %s from the restricted %s", nodeName(reader), quote(flows.keys[flow.key]), nodeName(writer)).
			related(writer.Source.Field("writes"), "written here")
	}
}}
