package kilroy

import (
	"strings"

	"dipgen/runtimes/stepper"
)

func recognise(file *stepper.Subject) (sign string) {
	// A pipeline that has been ported to fabro keeps its prompts, and gets fabro's words for outcomes.
	if file.TestedOutcome("succeeded") != "" && file.TestedOutcome("failed") != "" && file.TestedOutcome("success", "fail") == "" {
		return ""
	}
	for _, word := range []string{"KILROY_", ".kilroy/", "$base_sha", "$input."} {
		if strings.Contains(file.Text, word) {
			return word
		}
	}
	if name := file.Attribute("escalation_models", "max_agent_turns", "agent_tool", "agent_mode", "loop_count", "loop_id", "loop_until_file",
		"loop_until_file_contains", "loop_while_outcome", "concurrent_id", "loop_restart_persist_keys", "retries_before_escalation"); name != "" {
		return name
	}
	for _, node := range file.Workflow.Nodes {
		if shape := node.Attributes.Value("shape"); shape == loopBegin || shape == loopEnd || shape == regionSplit {
			return "shape=" + shape
		}
	}
	return ""
}

// recogniseProject looks for kilroy's run configuration, a workflow package, or the folder that its runs leave.
func recogniseProject(folder stepper.Folder) (sign string) {
	switch manifest := folder.Read("workflow.toml"); {
	case strings.Contains(folder.Read("run.yaml"), "\nllm:"), strings.Contains(folder.Read("run.yaml"), "\ncxdb:"):
		return "run.yaml"
	case folder.Has("graph.dot") && manifest != "" && !strings.Contains(manifest, "_version") && !strings.Contains(manifest, "[workflow]"):
		return "workflow.toml"
	case folder.Has(".kilroy"):
		return ".kilroy"
	}
	return ""
}
