package fabro

import (
	"slices"
	"strings"

	"dipgen/runtimes/stepper"
)

func recognise(file *stepper.Subject) (sign string) {
	w := file.Workflow
	if word := file.TestedOutcome("succeeded", "partially_succeeded"); word != "" {
		return "outcome=" + word
	}
	if name := file.Attribute("script", "for_each", "stdin_source", "acp.command", "stack.child_workflow", "stack.child_dot_source"); name != "" {
		return name
	}
	if slices.Contains(policies, w.Attributes.Value("on_failure")) {
		return "on_failure=" + w.Attributes.Value("on_failure")
	}
	for _, template := range []string{"{{ goal }}", "{{ inputs."} {
		if strings.Contains(file.Text, template) {
			return template
		}
	}
	if file.TestedOutcome("failed") != "" && file.TestedOutcome("success", "fail") == "" {
		return "outcome=failed"
	}
	// Other ports have this cap too, beside attributes that fabro does not read.
	if file.Attribute("tool_command", "llm_model") == "" {
		return file.Attribute("max_visits")
	}
	return ""
}

func recogniseProject(folder stepper.Folder) (sign string) {
	if manifest := folder.Read("workflow.toml"); strings.Contains(manifest, "_version") || strings.Contains(manifest, "[workflow]") {
		return "workflow.toml"
	}
	for _, name := range []string{".fabro/project.toml", ".fabro/workflows", "fabro.toml"} {
		if folder.Has(name) {
			return name
		}
	}
	return ""
}
