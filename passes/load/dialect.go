package load

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/lower/dot"
)

// adoptPrompts settles the prompt files of a DOT pipeline, whose runtimes allow
// more than prompt_file does. Those that stay directives are known to load.
func (l *Loader) adoptPrompts(source *Source) {
	w := source.Workflow.Clone()
	source.Workflow, source.Written = w, w
	size := 0
	for _, node := range w.Nodes {
		agent, ok := node.Config.(*ir.AgentConfig)
		if !ok || agent.PromptFile == "" || size > maxComposedSize { // LoadDirectives reports the limit
			continue
		}
		target, at := agent.PromptFile, node.Source.Value("prompt_file")
		text, err := l.projectPrompt(source.Path, target)
		if err != nil {
			agent.Prompt, agent.PromptFile = "@"+target, ""
			refusePrompt(source, node, at, err)
			continue
		}
		size += len(text)
		if !filepath.IsLocal(target) {
			source.Conversion.Add(dot.InlinedPrompt.At(at, "%q lies outside the pipeline's directory, so its text is copied into %q", target, node.ID))
			agent.Prompt, agent.PromptFile = text, ""
		}
	}
	source.Conversion.SortByPosition()
}

func refusePrompt(source *Source, node *ir.Node, at diag.Span, cause error) {
	if !errors.Is(cause, ErrOutOfReach) { // the pipeline's own runtime may well read that one
		source.Diagnostics.Add(dot.UnloadedPrompt.At(at, "the prompt of %q cannot be read: %v", node.ID, cause))
	}
	source.Conversion.Add(dot.Refused.Lose(at, "%q cannot be converted without its prompt: %v", node.ID, cause))
	node.Extra = append(node.Extra[:len(node.Extra):len(node.Extra)], ir.Attribute{Name: dotform.Refused, Value: cause.Error(), Span: at})
}

// projectPrompt reads a prompt by the rules of a directive, but lets its path
// leave the pipeline's directory for another of the same project.
func (l *Loader) projectPrompt(from, target string) (string, error) {
	switch {
	case strings.HasPrefix(target, "~") || strings.HasPrefix(target, "/") || filepath.IsAbs(target):
		return "", fmt.Errorf("path %q is not relative to the pipeline, so %w", target, ErrOutOfReach)
	case filepath.IsLocal(target):
		return l.Directive(from, target)
	}
	path := l.Files.Resolve(from, target)
	if err := l.Admit(from, path); err != nil {
		return "", fmt.Errorf("path %q: %w", target, err)
	}
	return l.Directive(path, filepath.Base(path))
}
