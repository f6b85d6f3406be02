package dot

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

var placeholders = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$context\.(\w+(?:\.\w+)*)|\{\{[^{}]*\}\}|\{%[^{}]*%\}`)
})

var inputTemplate = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^inputs\.(\w+)\s*(?:\|\s*default\(\s*('[^']*'|"[^"]*"|[\w.-]+)\s*\))?$`)
})

// templateMapper rewrites other runtimes' placeholders as Dippin's, and declares
// the inputs and vars that they name.
type templateMapper struct {
	*reporter
	workflow *ir.Workflow
	inputs   map[string]*ir.Input
}

func newTemplateMapper(w *ir.Workflow, report *reporter) *templateMapper {
	m := &templateMapper{reporter: report, workflow: w, inputs: map[string]*ir.Input{}}
	for _, input := range w.Inputs {
		m.inputs[input.Name] = input
	}
	return m
}

// mapTemplates rewrites the placeholders of a workflow in place.
func mapTemplates(w *ir.Workflow, report *reporter) {
	m := newTemplateMapper(w, report)
	w.Goal = m.rewrite(w.Goal, w.Source.Value("goal"), nil)
	for _, node := range w.Nodes {
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			config.SystemPrompt = m.rewrite(config.SystemPrompt, node.Source.Value("system_prompt"), nil)
			m.rewritePrompt(node, config)
		case *ir.HumanConfig:
			config.Prompt = m.rewrite(config.Prompt, node.Source.Value("prompt"), nil)
		case *ir.ToolConfig:
			config.Command = m.rewrite(config.Command, node.Source.Value("command"), node)
		case *ir.SubgraphConfig:
			for _, key := range slices.Sorted(maps.Keys(config.Params)) {
				config.Params[key] = m.rewrite(config.Params[key], node.Source.Span, nil)
			}
		}
	}
}

// rewritePrompt makes the text of a prompt file part of the workflow if it has to change.
func (m *templateMapper) rewritePrompt(node *ir.Node, agent *ir.AgentConfig) {
	at := node.Source.Value("prompt")
	if _, fromFile := node.Source.Lookup("prompt_file"); fromFile {
		at = node.Source.Value("prompt_file")
	}
	mapped := m.rewrite(agent.Prompt, at, nil)
	if agent.PromptFile != "" && mapped != agent.Prompt {
		m.report(InlinedPrompt.At(at, "%q holds templates, so its rewritten text is copied into %q", agent.PromptFile, node.ID))
		agent.PromptFile = ""
	}
	agent.Prompt = mapped
}

// declareInputs gives a workflow the inputs that its templates name, and leaves its texts as they are.
func declareInputs(w *ir.Workflow) {
	if strings.Contains(w.Source.Span.File.Text, "inputs.") {
		mapped := w.Clone()
		mapTemplates(mapped, &reporter{})
		w.Inputs = mapped.Inputs
	}
}

// rewrite maps the placeholders of a text. tool is set if the text is its command,
// into which the runtime puts no inputs and no context.
func (m *templateMapper) rewrite(text string, at diag.Span, tool *ir.Node) string {
	if !strings.Contains(text, "$context.") && !strings.Contains(text, "{{") && !strings.Contains(text, "{%") {
		return text
	}
	return placeholders().ReplaceAllStringFunc(text, func(written string) string {
		if key, named := strings.CutPrefix(written, "$"); named {
			if tool != nil {
				m.refuse(tool, at, written+" is in its command, and a .dip command gets nothing from the context")
				return written
			}
			return "${" + contextVariable(key) + "}"
		}
		expression := strings.TrimSpace(written[2 : len(written)-2])
		if written[1] == '{' && expression == "goal" {
			return "${graph.goal}"
		}
		if match := inputTemplate().FindStringSubmatch(expression); match != nil && written[1] == '{' {
			var fallback *string
			if match[2] != "" {
				fallback = new(unquote(match[2]))
			}
			if tool != nil {
				return m.variable(written, match[1], fallback, at, tool)
			}
			return m.input(match[1], fallback, at)
		}
		m.reportOnce("other", template.At(at, "%s is left as it is, and .dip will not fill it in", spelling.Excerpt(written)))
		return written
	})
}

func (m *templateMapper) input(name string, fallback *string, at diag.Span) string {
	input := m.inputs[name]
	if input == nil {
		input = &ir.Input{Name: name, Type: "text", Required: true, Source: ir.Source{Span: at}}
		m.inputs[name], m.workflow.Inputs = input, append(m.workflow.Inputs, input)
	}
	switch {
	case fallback == nil:
	case input.Default == nil:
		input.Default, input.Required = fallback, false
	case *input.Default != *fallback:
		m.reportOnce("default of "+name, template.At(at, "the input %s has the default %q here, but keeps its first, %q", name, *fallback, *input.Default))
	}
	return "${inputs." + name + "}"
}

func (m *templateMapper) variable(written, name string, fallback *string, at diag.Span, tool *ir.Node) string {
	held, declared := m.workflow.Vars[name]
	switch {
	case fallback == nil:
		m.refuse(tool, at, written+" is in its command with no default, and a .dip command gets no inputs")
	case declared && held != *fallback || !dotform.IsVariable(name):
		m.refuse(tool, at, written+" is in its command and would become a var, but the name "+name+" is taken")
	default:
		if !declared {
			setVar(m.workflow, name, *fallback, ir.FieldSource{Name: "vars." + name, Value: at})
		}
		m.reportOnce("var "+name, template.At(at, "a .dip command gets no inputs, so %s becomes a var with the value %q", name, *fallback).
			WithHelp("a caller can no longer set it"))
		return "${graph." + name + "}"
	}
	return written
}

// refuse also keeps the cause on the node, so that it outlives a conversion to DOT.
func (m *templateMapper) refuse(node *ir.Node, at diag.Span, cause string) {
	if last := len(node.Extra) - 1; last < 0 || node.Extra[last].Name != dotform.Refused {
		node.Extra = append(node.Extra, ir.Attribute{Name: dotform.Refused, Value: cause, Span: at})
		m.report(Refused.At(at, "%q cannot be converted: %s", node.ID, cause))
	}
}
