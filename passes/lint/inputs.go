package lint

import (
	"iter"
	"maps"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
)

const inputPrefix = "inputs."

func inputName(input *ir.Input) string { return "input " + quote(input.Name) }

// inputPlaceholders yields the placeholders of a text that name an input.
func inputPlaceholders(text string) iter.Seq[placeholder.Placeholder] {
	return func(yield func(placeholder.Placeholder) bool) {
		for found := range placeholder.All(text) {
			if strings.HasPrefix(found.Name, inputPrefix) && !yield(found) {
				return
			}
		}
	}
}

// inputsByVariable returns the inputs by their names as placeholders and guards write them.
func (c *checker) inputsByVariable() map[string]*ir.Input {
	inputs := make(map[string]*ir.Input, len(c.workflow.Inputs))
	for _, input := range c.workflow.Inputs {
		inputs[inputPrefix+input.Name] = input
	}
	return inputs
}

var unknownInputType = &rule{codes.Rule{
	Code: "DIP155", Severity: diag.Error,
	Summary: "unknown type of input",
	Trigger: "An input's type is not one that the runtime has.",
	Fix:     "Use text, number, bool, enum, file or secret.",
	Example: oneStep + `
  inputs
    topic: string

  agent Work
    prompt: Write about ${inputs.topic}.
`,
}, func(c *checker) {
	types := c.closedSet(ir.InputFields(), "type")
	for _, input := range c.workflow.Inputs {
		if types.refuses(input.Type) {
			types.refuse(inputName(input), &input.Source, input.Type)
		}
	}
}}

var undeclaredInput = &rule{codes.Rule{
	Code: "DIP156", Severity: diag.Error,
	Summary: "an input is used and not declared",
	Trigger: "An agent's prompt or a guard names `inputs.NAME`, and the `inputs` section has no such entry.",
	Fix:     "Declare the input, or correct the name.",
	Example: oneStep + `
  agent Work
    prompt: Write about ${inputs.topic}.
`,
}, func(c *checker) {
	inputs := c.inputsByVariable()
	undeclared := func(variable string) (string, bool) {
		name, isInput := strings.CutPrefix(variable, inputPrefix)
		return name, isInput && name != "" && inputs[variable] == nil
	}
	names := func() (names []string) {
		for _, input := range c.workflow.Inputs {
			names = append(names, input.Name)
		}
		return names
	}
	for agent := range c.agents() {
		prompt := locate.Body{Source: &agent.Source, Field: "prompt"}
		for found := range inputPlaceholders(agent.config.Prompt) {
			if name, ok := undeclared(found.Name); ok {
				span := prompt.Placeholder(found.Name, inputPlaceholders)
				c.suggest(c.report(span, "the prompt of %s uses the undeclared input %s", agent, quote(name)), name, names)
			}
		}
	}
	for test := range c.tests {
		if name, ok := undeclared(test.Variable); ok {
			c.suggest(c.report(test.variable.Or(test.span), "%s tests the undeclared input %s", edgeName(test.edge), quote(name)), name, names)
		}
	}
}}

var inputInCommand = &rule{codes.Rule{
	Code: "DIP157", Severity: diag.Error,
	Summary: "a command holds an input",
	Trigger: "A tool's command holds `${inputs.…}`, even in a comment. The runtime never puts a caller's text into a script.",
	Fix:     "Declare the input as a `file` and read that, or have an agent write the value to one.",
	Example: oneStep + `
  inputs
    branch: text

  tool Work
    timeout: 5m
    command: git switch ${inputs.branch}
`,
}, func(c *checker) {
	inputs := c.inputsByVariable()
	for tool := range c.tools() {
		text := locate.Body{Source: &tool.Source, Field: "command"}
		for use := range inputPlaceholders(tool.config.Command) {
			found := c.report(text.Placeholder(use.Name, inputPlaceholders), "the command of %s holds the input %s, which is never filled in there", tool, quote(use.Name[len(inputPrefix):]))
			if input := inputs[use.Name]; input != nil && input.Type == "secret" {
				found.help("a secret in a command would show in logs and process lists; have the script read it from a file")
			}
		}
	}
}}

var invalidConstraint = &rule{codes.Rule{
	Code: "DIP158", Severity: diag.Error,
	Summary: "an input's constraints cannot hold",
	Trigger: "An enum's default is not among its options, `min` is above `max`, `pattern` is no Go regular expression, or a constraint does not fit the input's type.",
	Fix:     "Mend or remove the constraint. `options` fits enum; `min` and `max` fit number; `pattern`, `max_length` and `multiline` fit text and secret.",
	Example: oneStep + `
  inputs
    tone: enum
      options: formal, casual
      default: friendly

  agent Work
    prompt: Write a ${inputs.tone} reply.
`,
}, func(c *checker) {
	for _, input := range c.workflow.Inputs {
		c.checkBounds(input)
		fits := func(field string, set bool, types ...string) {
			if set && !slices.Contains(types, input.Type) {
				c.report(input.Source.Field(field), "%s is of type %s, which takes no %s", inputName(input), quote(input.Type), field).
					help("%s fits only %s", field, strings.Join(types, " and "))
			}
		}
		fits("options", len(input.Options) > 0, "enum")
		fits("pattern", input.Pattern != "", "text", "secret")
		fits("max_length", input.MaxLength > 0, "text", "secret")
		fits("multiline", input.Multiline, "text", "secret")
		fits("min", input.Min != "", "number")
		fits("max", input.Max != "", "number")
	}
}}

func (c *checker) checkBounds(input *ir.Input) {
	if input.Type == "enum" && input.Default != nil && !slices.Contains(input.Options, *input.Default) {
		c.report(input.Source.Field("default"), "the default %s of %s is not among its options", quote(*input.Default), inputName(input)).
			help("add it to the options, or use one of: %s", strings.Join(input.Options, ", "))
	}
	least, minErr := strconv.ParseFloat(input.Min, 64)
	greatest, maxErr := strconv.ParseFloat(input.Max, 64)
	if input.Type == "number" && minErr == nil && maxErr == nil && least > greatest {
		c.report(input.Source.Field("min"), "the min %s of %s is above its max %s", input.Min, inputName(input), input.Max).
			help("no number lies between them; swap the two")
	}
	if _, err := syntax.Parse(input.Pattern, syntax.Perl); err != nil {
		c.report(input.Source.Field("pattern"), "the pattern of %s is invalid: %s", inputName(input), clip(strings.TrimPrefix(err.Error(), "error parsing regexp: "))).
			help("patterns have Go's syntax (RE2), without look-around or back-references")
	}
}

var unusedInput = &rule{codes.Rule{
	Code: "DIP159", Severity: diag.Warning,
	Summary: "an input is never used",
	Trigger: "No agent's prompt, command or guard names an input. A `file` or a `secret` is exempt. " +
		"On a real runtime, a system prompt, a human's prompt and a child's binding count as uses.",
	Fix: "Use it as `${inputs.NAME}`, or remove it.",
	Example: oneStep + `
  inputs
    topic: text

  agent Work
    prompt: Write an essay.
`,
}, func(c *checker) {
	unused := c.inputsByVariable()
	if len(unused) == 0 {
		return
	}
	strike := func(text string) {
		for found := range inputPlaceholders(text) {
			delete(unused, found.Name)
		}
	}
	for agent := range c.agents() {
		strike(agent.config.Prompt)
	}
	for _, node := range c.workflow.Nodes {
		if c.onRealRuntime() {
			strike(otherTexts(node))
		}
	}
	for tool := range c.tools() {
		strike(tool.config.Command)
	}
	for test := range c.tests {
		delete(unused, test.Variable)
	}
	for _, input := range c.workflow.Inputs {
		if unused[inputPrefix+input.Name] != nil && input.Type != "file" && input.Type != "secret" {
			c.report(input.Source.Span, "%s is used by no prompt, command or guard", inputName(input))
		}
	}
}}

// otherTexts joins the texts of a node that a real runtime fills in, and Dippin does not search.
func otherTexts(node *ir.Node) string {
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		return config.SystemPrompt
	case *ir.HumanConfig:
		return config.Prompt
	case *ir.SubgraphConfig:
		return strings.Join(slices.Collect(maps.Values(config.Params)), "\n")
	}
	return ""
}
