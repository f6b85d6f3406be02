package load

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/lower"
)

// A prefix is copied into every prompt, so a small file can ask for far more
// memory than its size suggests.
const maxComposedSize = 16 * textfile.MaxSize

// LoadDirectives replaces source.Workflow by a copy that holds the text of each
// file directive, and each agent's whole prompt. Failures join its diagnostics.
func (l *Loader) LoadDirectives(source *Source) {
	if source.Workflow == nil || !hasDirectives(source.Workflow) {
		return
	}
	if source.Language == lower.Dot {
		l.adoptPrompts(source)
	}
	w := source.Workflow.Clone()
	source.Workflow = w
	text := func(id string, at *ir.Source, key, target, inline string) string {
		if target == "" {
			return inline
		}
		loaded, err := l.Directive(source.Path, target)
		if err != nil {
			source.Diagnostics.Add(codes.Unreadable.At(at.Value(key).Or(diag.WholeFile(source.Path)), "node %q %s: %v", id, key, err))
		}
		return loaded
	}
	defaults := &w.Defaults
	prefix := text("defaults", &defaults.Source, "prompt_prefix_file", defaults.PromptPrefixFile, defaults.PromptPrefix)
	suffix := text("defaults", &defaults.Source, "prompt_suffix_file", defaults.PromptSuffixFile, defaults.PromptSuffix)
	system := text("defaults", &defaults.Source, "system_prompt_file", defaults.SystemPromptFile, "")
	size := 0
	for _, node := range w.Nodes {
		switch config := node.Config.(type) {
		case *ir.ToolConfig:
			config.Command = text(node.ID, &node.Source, "command_file", config.CommandFile, config.Command)
			size += len(config.Command)
		case *ir.AgentConfig:
			body := text(node.ID, &node.Source, "prompt_file", config.PromptFile, config.Prompt)
			config.SystemPrompt = text(node.ID, &node.Source, "system_prompt_file", config.SystemPromptFile, config.SystemPrompt)
			include := text(node.ID, &node.Source, "prompt_include", config.PromptInclude, "")
			config.Prompt = compose(config, prefix, body, include, suffix)
			if config.SystemPrompt == "" {
				config.SystemPrompt = system
			}
			size += len(config.Prompt) + len(config.SystemPrompt)
		}
		if size > maxComposedSize {
			source.Diagnostics.Add(codes.Unreadable.At(node.Source.Span, "with their files and fragments, the prompts and commands pass the limit of %d MiB", maxComposedSize>>20))
			return
		}
	}
}

func compose(agent *ir.AgentConfig, prefix, body, include, suffix string) string {
	if body == "" && include == "" {
		return ""
	}
	if agent.PromptPrefix == "none" {
		prefix = ""
	}
	if agent.PromptSuffix == "none" {
		suffix = ""
	}
	return strings.Join(slices.DeleteFunc([]string{prefix, body, include, suffix}, func(part string) bool { return part == "" }), "\n\n")
}

// Directive returns the text of the prompt or script file that the file from names.
func (l *Loader) Directive(from, target string) (string, error) {
	key := from + "\x00" + target
	if text, known := l.directives[key]; known {
		return text, nil
	}
	text, err := readDirective(l.Files, from, target)
	if err != nil {
		l.Missed = append(l.Missed, l.Files.Resolve(from, target))
		return "", err
	}
	if l.directives == nil {
		l.directives = map[string]string{}
	}
	l.directives[key] = text
	l.Depend(l.Files.Resolve(from, target))
	return text, nil
}

// HasFragments reports whether any prompt of w is put together from parts.
// Such a workflow, once loaded, can be written only as Inlined.
func HasFragments(w *ir.Workflow) bool {
	d := &w.Defaults
	return d.PromptPrefix != "" || d.PromptSuffix != "" || d.PromptPrefixFile != "" || d.PromptSuffixFile != "" || d.SystemPromptFile != "" ||
		slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool {
			agent, ok := node.Config.(*ir.AgentConfig)
			return ok && agent.PromptInclude != ""
		})
}

func hasDirectives(w *ir.Workflow) bool {
	return HasFragments(w) || slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool {
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			return config.PromptFile != "" || config.SystemPromptFile != ""
		case *ir.ToolConfig:
			return config.CommandFile != ""
		}
		return false
	})
}
