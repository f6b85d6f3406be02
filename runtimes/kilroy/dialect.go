package kilroy

import (
	"regexp"
	"strings"
	"sync"

	"dipgen/ir"
	"dipgen/runtimes/internal/form"
	"dipgen/runtimes/stepper"
)

func newDialect() *stepper.Dialect {
	d := form.Form{
		Node: map[string]string{
			"model": "llm_model", "provider": "llm_provider", "command": "tool_command",
			"max_turns": "max_agent_turns", "max_tokens": "max_tokens", "backend": "",
		},
		Output: "tool.output", NeutralOutput: stepper.RawStdout + "_and_errors",
		Test: form.Equality, BoundsVisits: true, Finish: finish,
	}.Dialect()
	fit := d.Fit
	d.Fit = func(w *ir.Workflow, loops stepper.Loops) {
		guardExit(w)
		fit(w, loops)
	}
	d.Holes, d.Placeholder, d.NeedsPlainEdge, d.DiamondsRepeat = holes, placeholder, true, true
	d.Own = []string{"outputs", "escalation_models"}
	d.Provider, d.Model = "anthropic", "claude-sonnet-4.6"
	d.Verdict = `Report the outcome by writing {"status": "success"} or {"status": "fail", "failure_reason": "..."} ` +
		`to $KILROY_STAGE_STATUS_PATH (fallback: $KILROY_STAGE_STATUS_FALLBACK_PATH).`
	return d
}

// guardExit leads the plain edges to the exit through a diamond, the only node that may have one.
func guardExit(w *ir.Workflow) {
	graph, detours := ir.NewGraph(w), stepper.Detours{Workflow: w}
	var last *ir.Node
	for _, edge := range w.Edges {
		switch {
		case edge.To != w.Exit || edge.Condition != nil || edge.From == w.Start || graph.Lookup(edge.From).Kind() == ir.Conditional:
		case last == nil:
			last, _ = detours.Add(edge)
		default:
			edge.To = last.ID
		}
	}
}

func finish(w *ir.Workflow) {
	form.Set(&w.Attributes, "default_max_retry", "0") // or every tool that fails would run four times
	for _, node := range w.Nodes {
		// Without it, an agent that reports nothing fails. Elsewhere only a goal gate does.
		if agent, isAgent := node.Config.(*ir.AgentConfig); isAgent && agent.Prompt != "" && !(agent.GoalGate && agent.AutoStatus) {
			form.Set(&node.Attributes, "auto_status", "true")
			form.Set(&node.Attributes, "prompt", agent.Prompt)
		}
	}
}

var (
	inPrompt  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$(?:goal|base_sha|input\.\w+)`) })
	inCommand = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{?KILROY_\w+`) })
)

// holes counts the variables that kilroy puts in a tool's environment, which no other runtime does.
func holes(_ *stepper.Machine, text string, in ir.Kind) []stepper.Hole {
	pattern := inPrompt()
	switch {
	case in == ir.Tool:
		pattern = inCommand()
	case in != ir.Agent:
		return nil
	}
	return form.Holes(pattern, text, func(groups []string) stepper.Hole {
		if name, isInput := strings.CutPrefix(groups[0], "$input."); isInput {
			return stepper.Hole{Key: "inputs." + name}
		}
		if groups[0] == "$goal" {
			return form.GoalHole
		}
		return stepper.Hole{Key: "kilroy's " + strings.Trim(groups[0], "${")}
	})
}

func placeholder(_ *ir.Workflow, hole stepper.Hole, in ir.Kind) string {
	name, isInput := strings.CutPrefix(hole.Key, "inputs.")
	switch {
	case in != ir.Agent:
		return ""
	case hole.Key == "goal":
		return "$goal"
	case isInput && !hole.Known: // it has no defaults
		return "$input." + name
	}
	return ""
}
