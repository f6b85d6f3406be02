package fabro

import (
	"slices"
	"strings"

	"dipgen/runtimes/stepper"
)

func recognise(file *stepper.Subject) (sign string) {
	w := file.Workflow
	for _, edge := range w.Edges {
		for comparison := range edge.Condition.Comparisons() {
			if comparison.Variable == "ctx.outcome" && (comparison.Value == "succeeded" || comparison.Value == "partially_succeeded") {
				return "outcome=" + comparison.Value
			}
		}
	}
	if name := file.Attribute("script", "max_visits", "for_each", "stdin_source", "acp.command", "stack.child_workflow", "stack.child_dot_source"); name != "" {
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
