package lint

import (
	"errors"
	"io/fs"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

var repeatedRef = &rule{codes.Rule{
	Code: "DIP109", Severity: diag.Warning,
	Summary: "two subgraphs run the same file",
	Trigger: "A subgraph's `ref` is the same text as an earlier one's, so both write the same context keys. " +
		"On a real runtime it is a hint.",
	Fix: "Make sure that the later may overwrite what the earlier wrote, or give it a file of its own.",
	Example: `workflow Demo
  start: First
  exit: Second

  subgraph First
    ref: review.dip

  subgraph Second
    ref: review.dip

  edges
    First -> Second
`,
}, func(c *checker) {
	earlier := map[string]*ir.Node{}
	for subgraph := range nodesOf[*ir.SubgraphConfig](c.workflow) {
		if ref := subgraph.config.Ref; earlier[ref] != nil {
			c.hintIf(true, c.report(subgraph.Source.Field("ref"), "%s runs %s, as %s does", subgraph, quote(ref), nodeName(earlier[ref]))).
				related(earlier[ref].Source.Field("ref"), "first used here")
		} else if ref != "" {
			earlier[ref] = subgraph.Node
		}
	}
}}

var missingSubgraph = &rule{codes.Rule{
	Code: "DIP126", Severity: diag.Warning,
	Summary: "a subgraph's file is missing",
	Trigger: "Nothing can be found at a subgraph's `ref`.",
	Fix:     "Correct the path, which is relative to the file that holds it, or create the file.",
	Example: oneStep + `
  subgraph Work
    ref: absent.dip
`,
}, func(c *checker) {
	for subgraph := range nodesOf[*ir.SubgraphConfig](c.workflow) {
		if ref := subgraph.config.Ref; ref != "" && c.Files != nil {
			if path, err := c.Files.Stat(ref); err != nil {
				c.reportMissing(subgraph.Node, path, err)
			}
		}
	}
}}

func (c *checker) reportMissing(node *ir.Node, path string, err error) {
	ref, field := node.Ref()
	fault := "cannot be reached"
	if errors.Is(err, fs.ErrNotExist) {
		fault = "does not exist"
	}
	exists := func(name string) bool {
		_, err := c.Files.Stat(name)
		return err == nil
	}
	if c.onRealRuntime() && exists(ref+".dip") {
		return
	}
	found := c.report(node.Source.Field(field), "%s refers to %s, but %s %s", nodeName(node), quote(ref), clip(path), fault)
	if c.onRealRuntime() && strings.Contains(ref, "/") && exists("../"+ref) {
		c.hintIf(true, found).help("it is found only by a run that starts in the folder above; write the path from this file's folder")
	}
}

var brokenChild = &rule{codes.Rule{
	Code: "GEN084", Severity: diag.Warning,
	Summary: "a child workflow cannot be read",
	Trigger: "The file that a subgraph or a manager loop runs has a syntax error, so that a run would fail there. Only a file under the checked one's directory is read.",
	Fix:     "Check the child's file, and mend it.",
	Example: oneStep + `
  subgraph Work
    ref: child.dip

-- child.dip --
` + oneStep + `
  agnt Work
    prompt: Write the patch.
`,
}, func(c *checker) {
	for _, node := range c.workflow.Nodes {
		if ref, field := node.Ref(); ref != "" && c.Files != nil {
			if fault := c.Files.Fault(ref); fault != nil {
				c.report(node.Source.Field(field), "%s runs %s, which has an error: %s", nodeName(node), quote(ref), fault.Message).
					related(fault.Span, "the first error")
			}
		}
	}
}}

var missingSupervised = &rule{codes.Rule{
	Code: "DIP135", Severity: diag.Warning,
	Summary: "a manager loop has no workflow to supervise",
	Trigger: "A `manager_loop` has no `subgraph_ref`, or that file does not exist.",
	Fix:     "Set `subgraph_ref` to the child's path, relative to the file that holds it.",
	Example: oneStep + `
  manager_loop Work
    max_cycles: 10
`,
}, func(c *checker) {
	for manager := range nodesOf[*ir.ManagerLoopConfig](c.workflow) {
		if ref := manager.config.SubgraphRef; keeps(manager.Node, "stack.child_dot_source") { // fabro's child may be written in place
			continue
		} else if ref == "" {
			c.report(manager.Source.Field("subgraph_ref"), "%s has no subgraph_ref", manager)
		} else if c.Files != nil {
			if path, err := c.Files.Stat(ref); errors.Is(err, fs.ErrNotExist) {
				c.reportMissing(manager.Node, path, err)
			}
		}
	}
}}

var negativeLoopSetting = &rule{codes.Rule{
	Code: "DIP136", Severity: diag.Warning,
	Summary: "a manager loop has a negative setting",
	Trigger: "A `poll_interval` or `max_cycles` is below 0.",
	Fix:     "Use a positive value.",
	Example: oneStep + `
  manager_loop Work
    subgraph_ref: child.dip
    max_cycles: -1
`,
}, func(c *checker) {
	for manager := range nodesOf[*ir.ManagerLoopConfig](c.workflow) {
		if interval := manager.config.PollInterval; interval < 0 {
			c.report(manager.Source.Field("poll_interval"), "%s has the negative poll_interval %v", manager, interval)
		}
		if cycles := manager.config.MaxCycles; cycles < 0 {
			c.report(manager.Source.Field("max_cycles"), "%s has the negative max_cycles %d", manager, cycles)
		}
	}
}}

var endlessManager = &rule{codes.Rule{
	Code: "DIP137", Severity: diag.Warning,
	Summary: "nothing ends a manager loop",
	Trigger: "A `manager_loop` has neither a `stop_condition` nor `max_cycles`.",
	Fix:     "Set one of them, or both.",
	Example: oneStep + `
  manager_loop Work
    subgraph_ref: child.dip
`,
}, func(c *checker) {
	for manager := range nodesOf[*ir.ManagerLoopConfig](c.workflow) {
		if stop := manager.config.StopCondition; (stop == nil || stop.Raw == "") && manager.config.MaxCycles == 0 {
			c.report(manager.Source.Span, "%s has neither a stop_condition nor max_cycles", manager)
		}
	}
}}
