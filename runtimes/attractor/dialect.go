package attractor

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/ir"
	"dipgen/runtimes/internal/form"
	"dipgen/runtimes/stepper"
)

// newDialect writes a guard for every outcome, so that the output does not depend
// on whether a failure takes a plain edge, on which the spec contradicts itself.
func newDialect(assumed bool) *stepper.Dialect {
	d := form.Form{
		Node:   map[string]string{"model": "llm_model", "provider": "llm_provider", "command": "tool_command"},
		Output: "tool.output", NeutralOutput: stepper.RawStdout,
		Test: form.Equality, Finish: func(*ir.Workflow) {},
	}.Dialect()
	d.Holes = func(m *stepper.Machine, text string, in ir.Kind) []stepper.Hole { return holes(m, text, in, assumed) }
	d.Placeholder = func(_ *ir.Workflow, hole stepper.Hole, in ir.Kind) string {
		if hole.Key == "goal" && in == ir.Agent {
			return "$goal"
		}
		return ""
	}
	d.Verdict = `Report the outcome by writing {"outcome": "success"} or {"outcome": "fail"} to status.json in this stage's directory.`
	return d
}

var (
	ofSpec  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$goal`) })
	ofPorts = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\$goal|\$context\.(\w+(?:\.\w+)*)|\$\{ctx\.([\w.]+)\}|\$(\w+)`)
	})
)

// holes also finds what ports fill in, if the runtime is only assumed: values of
// the context, and attributes of the graph.
func holes(m *stepper.Machine, text string, in ir.Kind, assumed bool) []stepper.Hole {
	pattern := ofSpec()
	if assumed {
		pattern = ofPorts()
	}
	if in == "" || in != ir.Agent && !assumed || !strings.Contains(text, "$") {
		return nil
	}
	found := form.Holes(pattern, text, func(groups []string) stepper.Hole {
		switch {
		case groups[0] == "$goal":
			return form.GoalHole
		case groups[3] == "":
			return stepper.Hole{Key: "ctx." + groups[1] + groups[2]}
		}
		value, isAttribute := m.Constants["graph."+groups[3]]
		return stepper.Hole{Value: value, Known: isAttribute}
	})
	return slices.DeleteFunc(found, func(hole stepper.Hole) bool { return hole.Key == "" && !hole.Known })
}
