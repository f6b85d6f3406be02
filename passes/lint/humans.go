package lint

import (
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

var unknownMode = &rule{codes.Rule{
	Code: "DIP127", Severity: diag.Warning,
	Summary: "unknown mode of a human gate",
	Trigger: "A human node's `mode` is not one that the runtime has.",
	Fix:     "Use choice, freeform, interview or yes_no.",
	Example: oneStep + `
  human Work
    mode: confirm
`,
}, func(c *checker) {
	modes := c.closedSet(ir.NodeFields(ir.Human), "mode")
	for human := range c.humans() {
		if modes.refuses(human.config.Mode) {
			modes.refuse(human.String(), &human.Source, human.config.Mode)
		}
	}
}}

var interviewDefault = &rule{codes.Rule{
	Code: "DIP128", Severity: diag.Warning,
	Summary: "an interview has a default answer",
	Trigger: "A human node in `interview` mode sets `default`, which an interview does not use.",
	Fix:     "Remove the default, or use `mode: choice`.",
	Example: oneStep + `
  human Work
    mode: interview
    default: yes
`,
}, func(c *checker) {
	for human := range c.humans() {
		if human.config.Mode == "interview" && human.config.Default != "" {
			c.report(human.Source.Field("default"), "%s is an interview, which does not use the default %s", human, quote(human.config.Default))
		}
	}
}}

var interviewChoices = &rule{codes.Rule{
	Code: "DIP129", Severity: diag.Warning,
	Summary: "an interview has labelled edges to choose from",
	Trigger: "A human node in `interview` mode has two or more edges with a `label`. An interview's answers pick no edge.",
	Fix:     "Use `mode: choice`, or follow the interview with a node that routes.",
	Example: toDone + `
  human Work
    mode: interview

  edges
    Work -> Done  label: finish
    Work -> Work  label: again  loop
`,
}, func(c *checker) {
	for human := range c.humans() {
		if human.config.Mode != "interview" {
			continue
		}
		labelled := 0
		for _, arc := range c.graph.Out(human.vertex) {
			if arc.Edge != nil && arc.Edge.Label != "" {
				labelled++
			}
		}
		if labelled >= 2 {
			c.report(human.Source.Field("mode"), "%s is an interview, which does not choose among its %d labelled edges", human, labelled)
		}
	}
}}

var labelAsChoice = &rule{codes.Rule{
	Code: "DIP150", Severity: diag.Hint,
	Summary: "a label doubles as a human gate's routing key",
	Trigger: "An edge out of a human node has a `label` and no `choice`, so rewording the label changes the routing. Free-form and interview gates are exempt.",
	Fix:     "Add `choice:` with the answer that picks the edge.",
	Example: toDone + `
  human Work
    mode: choice

  edges
    Work -> Done  label: approve
`,
}, func(c *checker) {
	for _, edge := range c.workflow.Edges {
		if edge.Label == "" || edge.Choice != "" {
			continue
		}
		from := c.graph.Lookup(edge.From)
		if from == nil {
			continue
		}
		if human, ok := from.Config.(*ir.HumanConfig); !ok || human.Mode == "freeform" || human.Mode == "interview" {
			continue
		}
		span := edge.Source.Field("label")
		found := c.report(span, "%s is picked by its label %s, as it has no choice", edgeName(edge), quote(edge.Label))
		if _, written := edge.Source.Lookup("choice"); !written {
			span.Start = span.End
			choice := "choice: " + spelling.Name(edge.Label)
			c.fix(found, "add "+clip(choice), diag.Edit{Span: span, NewText: "  " + choice})
		}
	}
}}
