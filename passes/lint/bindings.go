package lint

import (
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
)

var unboundInput = &rule{codes.Rule{
	Code: "DIP160", Severity: diag.Warning,
	Summary: "a subgraph leaves out a required input",
	Trigger: "A child workflow has a `required` input that the subgraph node does not bind, even one with a default.",
	Fix:     "Bind it in the node's `inputs` (`params` in format 1).",
	Example: oneStep + `
  subgraph Work
    ref: child.dip

-- child.dip --
` + oneStep + `
  inputs
    topic: text
      required: true

  agent Work
    prompt: Write about ${inputs.topic}.
`,
}, func(c *checker) {
	if c.Files == nil {
		return
	}
	requirements := map[*ir.Workflow]*requirement{nil: {}}
	for subgraph := range nodesOf[*ir.SubgraphConfig](c.workflow) {
		if subgraph.config.Ref == "" {
			continue
		}
		child := c.Files.Child(c.workflow, subgraph.config.Ref)
		if requirements[child] == nil {
			requirements[child] = requirementOf(child)
		}
		c.checkBinding(subgraph, requirements[child])
	}
}}

// requirement is the required inputs of a child.
type requirement struct {
	inputs []*ir.Input
	names  map[string]bool
}

func requirementOf(w *ir.Workflow) *requirement {
	required := &requirement{names: map[string]bool{}}
	for _, input := range w.Inputs {
		if input.Required {
			required.inputs, required.names[input.Name] = append(required.inputs, input), true
		}
	}
	return required
}

func (c *checker) checkBinding(subgraph node[*ir.SubgraphConfig], required *requirement) {
	bound := subgraph.config.Params
	if c.room == 0 { // count without pairing every node with every input
		c.leftOut += len(required.inputs)
		for name := range bound {
			if required.names[name] {
				c.leftOut--
			}
		}
		return
	}
	for _, input := range required.inputs {
		if _, ok := bound[input.Name]; !ok {
			c.report(locate.Key(&subgraph.Source, "inputs"), "%s does not bind the %s, which %s requires", subgraph, inputName(input), quote(subgraph.config.Ref)).
				related(input.Source.Span, "declared here")
		}
	}
}

var misspeltBinding = &rule{codes.Rule{
	Code: "GEN085", Severity: diag.Warning,
	Summary: "a subgraph misspells an input",
	Trigger: "A subgraph binds a name that its child neither declares nor mentions, and leaves out an optional input of nearly that name.",
	Fix:     "Spell the name as the child does.",
	Example: oneStep + `
  subgraph Work
    ref: child.dip
    params:
      topik: tea

-- child.dip --
` + oneStep + `
  inputs
    topic: text

  agent Work
    prompt: Write about ${inputs.topic}.
`,
}, func(c *checker) {
	declared := map[*ir.Workflow]map[string]bool{}
	for subgraph := range nodesOf[*ir.SubgraphConfig](c.workflow) {
		if c.Files == nil || subgraph.config.Ref == "" {
			continue
		}
		child := c.Files.Child(c.workflow, subgraph.config.Ref)
		if child == nil || len(child.Inputs) == 0 {
			continue
		}
		if declared[child] == nil {
			declared[child] = map[string]bool{}
			for _, input := range child.Inputs {
				declared[child][input.Name] = true
			}
		}
		for _, name := range slices.Sorted(maps.Keys(subgraph.config.Params)) {
			if !declared[child][name] && c.suggestions > 0 {
				c.suggestions--
				c.checkSpelling(subgraph, child, name)
			}
		}
	}
}}

func (c *checker) checkSpelling(subgraph node[*ir.SubgraphConfig], child *ir.Workflow, name string) {
	const shortest = 4 // shorter names are near one another by chance
	if len(name) < shortest || mayMention(child, "params."+name) {
		return
	}
	var leftOut []string
	for _, input := range child.Inputs {
		if _, bound := subgraph.config.Params[input.Name]; !bound && !input.Required {
			leftOut = append(leftOut, input.Name)
		}
	}
	if near := suggest.Nearest(name, leftOut); near != "" {
		c.report(mapKey(&subgraph.Source, "inputs", name), "%s binds %s, which is no input of %s", subgraph, quote(name), quote(subgraph.config.Ref)).
			help("did you mean %s?", quote(near))
	}
}

// mayMention allows for a child's prompt and script files, which lint does not read.
func mayMention(child *ir.Workflow, text string) bool {
	for owner, fields := range child.Owners() {
		if slices.ContainsFunc(fields, func(field *ir.Field) bool { return field.Type == ir.PathField && field.IsSet(owner) }) {
			return true
		}
	}
	file := child.Source.Span.File
	return file != nil && strings.Contains(file.Text, text)
}
